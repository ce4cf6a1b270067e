#include "report/ladders_summary.h"

#include "report/output.h"
#include "store/json_list.h"

static json_t *places_json(const sp_ladders_game *game)
{
    const sp_ladders_places places = sp_ladders_get_places(game);
    json_t *seats = json_array();
    for (int place = 0; place < places.count; place++) {
        seats = json_list_add(seats, json_integer(places.seats[place]));
    }
    return seats;
}

json_t *ladders_summary(const sp_ladders_game *game)
{
    const sp_ladders_position position = sp_ladders_get_position(game);
    json_t *squares = json_array();
    for (int seat = 0; seat < position.players; seat++) {
        squares = json_list_add(squares, json_integer(position.squares[seat]));
    }
    const int winner = sp_ladders_get_winner(game);
    json_t *summary = json_pack("{sI so so}", "turns", (json_int_t)sp_ladders_get_turns(game),
                                "positions", squares, "winner",
                                winner != SP_LADDERS_NOBODY ? json_integer(winner) : json_null());
    if (sp_ladders_get_order(game).places &&
        json_object_set_new(summary, "places", places_json(game)) != 0) {
        json_decref(summary);
        return NULL;
    }
    return summary;
}

sp_status ladders_summary_write(FILE *out, const sp_ladders_game *game, sp_error *error)
{
    return output_json(out, ladders_summary(game), error);
}

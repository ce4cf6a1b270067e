#include "report/ladders_summary.h"

#include "report/output.h"
#include "store/json_list.h"

json_t *ladders_summary(const sp_ladders_game *game)
{
    const sp_ladders_position position = sp_ladders_get_position(game);
    json_t *squares = json_array();
    for (int seat = 0; seat < position.players; seat++) {
        squares = json_list_add(squares, json_integer(position.squares[seat]));
    }
    json_t *winner =
        sp_ladders_is_over(game) ? json_integer(sp_ladders_get_winner(game)) : json_null();
    return json_pack("{sI so so}", "turns", (json_int_t)sp_ladders_get_turns(game), "positions",
                     squares, "winner", winner);
}

sp_status ladders_summary_write(FILE *out, const sp_ladders_game *game, sp_error *error)
{
    return output_json(out, ladders_summary(game), error);
}

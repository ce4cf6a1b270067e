#include "match/controller.h"
#include "store/lifetime.h"
#include "trophies/watch.h"

/* A game that is easier than any of these earns no trophy for skill. */
enum {
    LEAST_ROOM = 100,
    LEAST_SPEED = SNAKE_SPEED_SLOW,
    MOST_FOODS = 5,
    LONGEST_START = 10
};

static int64_t room_of(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const size_t taken = sp_snake_board_wall_count(board) + 2 * sp_snake_board_portal_count(board);
    return (int64_t)sp_snake_board_width(board) * sp_snake_board_height(board) - (int64_t)taken;
}

/* A level file can be drawn to give anything away. */
static bool has_own_level(const snake_setup *setup)
{
    if (setup->level[0] == '\0') {
        return false;
    }
    sp_snake_level *shipped = sp_snake_level_named(setup->level, NULL);
    const bool own = shipped == NULL;
    sp_snake_level_destroy(shipped);
    return own;
}

static bool takes_skill(const snake_match *m, int64_t room)
{
    const sp_snake_config config = sp_snake_get_config(m->game);
    return room >= LEAST_ROOM && m->setup.speed >= LEAST_SPEED && config.foods <= MOST_FOODS &&
           config.length <= LONGEST_START && !match_is_harmless(m) && !has_own_level(&m->setup);
}

static void read_tick(trophy_watch *w, const trophy_sink *sink, const snake_match *m)
{
    if (sp_snake_get_tick(m->game) == 1) {
        *w = (trophy_watch){.sink = w->sink, .room = room_of(m->game)};
        w->takes_skill = takes_skill(m, w->room);
    }
    w->seen = m->journal.count;
    const trophy_tick tick = {m, m->game, m->events[0], sp_snake_get_info(m->game, 0), w->room};
    for (size_t i = 0; i < trophy_count(); i++) {
        const trophy *t = trophy_at(i);
        if (t->skill && !w->takes_skill) {
            continue;
        }
        if (t->on_tick != NULL) {
            trophy_reach(sink, t, t->on_tick(t, &tick, &w->tallies[0][i]));
        }
        for (size_t n = 0; t->collect != NULL && t->collect(&tick, n) != NULL; n++) {
            trophy_collect(sink, t, t->collect(&tick, n));
        }
    }
}

/* Reads every tick of this round but the latest. */
static sp_status catch_up(trophy_watch *w, const snake_match *m, sp_error *error)
{
    const trophy_sink nobody = {0};
    snake_match again = {0};
    sp_status status = match_copy(&again, m, error);
    if (status == SP_OK) {
        status = match_seek(&again, m->journal.count - sp_snake_get_tick(m->game), error);
    }
    while (status == SP_OK && again.state == MATCH_BETWEEN_ROUNDS) {
        status = match_next_round(&again, error);
    }
    while (status == SP_OK && again.journal.count + 1 < m->journal.count) {
        status = match_replay_tick(&again, error);
        read_tick(w, &nobody, &again);
    }
    match_release(&again);
    return status;
}

sp_status trophy_watch_tick(trophy_watch *w, const snake_match *m, sp_error *error)
{
    if (w->sink.people == NULL || !lifetime_counts(&m->setup, false, m->rewound)) {
        return SP_OK;
    }
    const bool missed = sp_snake_get_tick(m->game) > 1 && w->seen + 1 != m->journal.count;
    const sp_status status = missed ? catch_up(w, m, error) : SP_OK;
    if (status == SP_OK) {
        read_tick(w, &w->sink, m);
    }
    return status;
}

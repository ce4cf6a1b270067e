#include "store/lifetime.h"
#include "trophies/watch.h"

/* A game that is shorter, or on a board with fewer snakes, earns no trophy for skill. */
enum {
    LEAST_MEAN_TURNS = 10,
    LEAST_SNAKES = 4
};

static bool takes_skill(const sp_ladders_course *course)
{
    const sp_ladders_board *board = sp_ladders_course_board(course);
    int snakes = 0;
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
        snakes += jump.to < jump.from;
    }
    return snakes >= LEAST_SNAKES && sp_ladders_course_mean_turns(course) >= LEAST_MEAN_TURNS;
}

static trophy_roll describe(const sp_ladders_game *game, const sp_ladders_roll *roll)
{
    const sp_ladders_board *board = sp_ladders_course_board(sp_ladders_get_course(game));
    trophy_roll told = {.roll = roll,
                        .position = sp_ladders_get_position(game),
                        .last_square = sp_ladders_board_squares(board),
                        .won = sp_ladders_get_winner(game) == roll->seat};
    for (int i = 0, square = roll->landed; i < roll->jumps; i++) {
        const int next = sp_ladders_board_follow(board, square);
        told.ladders += next > square;
        told.snakes += next < square;
        square = next;
    }
    return told;
}

static bool is_first_roll(const ladders_match *m)
{
    return m->count == ladders_setup_throw_size(&m->setup);
}

static void read_roll(trophy_watch *w, const trophy_sink *sink, const ladders_match *m,
                      const sp_ladders_roll *roll)
{
    if (is_first_roll(m)) {
        *w = (trophy_watch){.sink = w->sink};
    }
    w->seen = m->count;
    trophy_sink own = *sink;
    if (roll->seat != lifetime_seat(progress_current(w->sink.people), &m->setup)) {
        own.earner = m->setup.profiles[roll->seat];
        if (roll->seat >= m->setup.people || progress_find(w->sink.people, own.earner) == NULL) {
            return;
        }
    }
    const trophy_roll told = describe(m->game, roll);
    const bool skilful = takes_skill(sp_ladders_get_course(m->game));
    for (size_t i = 0; i < trophy_count(); i++) {
        const trophy *t = trophy_at(i);
        if (t->on_roll != NULL && (skilful || !t->skill)) {
            trophy_reach(&own, t, t->on_roll(t, &told, &w->tallies[roll->seat][i]));
        }
    }
}

/* Reads the rolls of the first `faces`. */
static sp_status catch_up(trophy_watch *w, const ladders_match *m, size_t faces, sp_error *error)
{
    const trophy_sink nobody = {0};
    ladders_match again = {0};
    sp_status status = ladders_match_start(&again, &m->setup, sp_ladders_get_course(m->game),
                                           m->faces, faces, error);
    while (status == SP_OK && again.count < faces) {
        sp_ladders_roll roll;
        status = ladders_match_roll(&again, &roll, error);
        if (status == SP_OK) {
            read_roll(w, &nobody, &again, &roll);
        }
    }
    ladders_match_release(&again);
    return status;
}

sp_status trophy_watch_roll(trophy_watch *w, const ladders_match *m, const sp_ladders_roll *roll,
                            sp_error *error)
{
    if (w->sink.people == NULL || ladders_match_is_assisted(m) || m->rewound) {
        return SP_OK;
    }
    const size_t before = m->count - ladders_setup_throw_size(&m->setup);
    const sp_status status = w->seen != before ? catch_up(w, m, before, error) : SP_OK;
    if (status == SP_OK) {
        read_roll(w, &w->sink, m, roll);
    }
    return status;
}

/* Playing a record again, and checking that it is true. */
#include <inttypes.h>

#include "base/fail.h"
#include "match/controller.h"
#include "record/record.h"

/* The allowance grows with the record, so that a small file cannot ask for much work. */
static sp_status check_replay_cost(const record *r, uint64_t replay_cost, sp_error *error)
{
    const uint64_t limit =
        MIN(RECORD_BASE_REPLAY_COST + RECORD_TICK_REPLAY_COST * (uint64_t)r->count,
            RECORD_MAX_REPLAY_COST);
    if (replay_cost <= limit) {
        return SP_OK;
    }
    return sp_fail(error, SP_ERR_INVALID,
                   "its rounds and rules take more than the limit of %" PRIu64 " cells searched",
                   limit);
}

/* Begins rounds until one can be played, or `last` has begun. */
static sp_status begin_rounds(const record *r, snake_match *m, int last, sp_error *error)
{
    sp_status status = check_replay_cost(r, m->replay_cost, error);
    while (status == SP_OK && m->state == MATCH_BETWEEN_ROUNDS && m->round < last) {
        status = match_next_round(m, error);
        status = status == SP_OK ? check_replay_cost(r, m->replay_cost, error) : status;
    }
    return status;
}

static sp_status play_tick(const record *r, snake_match *m, sp_error *error)
{
    if (m->state == MATCH_OVER || m->state == MATCH_WON) {
        return sp_fail(error, SP_ERR_INVALID, "move %zu comes after the end of the game",
                       m->journal.count + 1);
    }
    const sp_status status = check_replay_cost(r, m->replay_cost, error);
    return status == SP_OK ? match_replay_tick(m, error) : status;
}

sp_status record_play_snake(const record *r, size_t steps, snake_match *m, sp_error *error)
{
    sp_status status = match_start(m, &r->snake, error);
    if (status == SP_OK && !journal_load(&m->journal, r->commands, MIN(steps, r->count))) {
        status = sp_fail_memory(error);
    }
    m->rewound = r->rewound;
    while (status == SP_OK && m->journal.count < m->journal.length) {
        status = play_tick(r, m, error);
    }
    return status;
}

/* Plays every step, and begins the next round if the game had when it was recorded. */
static sp_status play_whole_snake(const record *r, snake_match *m, sp_error *error)
{
    const sp_status status = record_play_snake(r, r->count, m, error);
    return status == SP_OK ? begin_rounds(r, m, r->result.round, error) : status;
}

sp_status record_play_ladders(const record *r, size_t steps, ladders_match *m, sp_error *error)
{
    sp_status status = ladders_match_start(m, &r->ladders, r->course, r->commands, r->count, error);
    m->scripted = r->assisted;
    m->rewound = r->rewound;
    const size_t last = MIN(steps, record_length(r));
    for (size_t step = 0; status == SP_OK && step < last; step++) {
        status = ladders_match_roll(m, NULL, error);
    }
    return status;
}

sp_status record_check_limits(const record *r, sp_error *error)
{
    const bool snake = r->kind == RECORD_SNAKE;
    const size_t moves = snake ? r->count * (size_t)record_seats(r) : r->count;
    const size_t limit = snake ? RECORD_MAX_MOVES : RECORD_MAX_FACES;
    if (moves > limit) {
        return sp_fail(error, SP_ERR_INVALID, "it has %zu %s, and the limit is %zu", moves,
                       snake ? "moves" : "faces of dice", limit);
    }
    if (r->snake.food_count > RECORD_MAX_FOOD) {
        return sp_fail(error, SP_ERR_INVALID, "it lists %zu apples, and the limit is %d",
                       r->snake.food_count, RECORD_MAX_FOOD);
    }
    return check_replay_cost(r, r->replay_cost, error);
}

static sp_status compare(const record_result *stated, const record_result *played, sp_error *error)
{
    const struct {
        const char *name;
        int64_t stated, played;
    } parts[] = {
        {"time", (int64_t)stated->time, (int64_t)played->time},
        {"round", stated->round, played->round},
        {"stage", stated->stage, played->stage},
        {"points", stated->points, played->points},
        {"winner_turns", stated->winner_turns, played->winner_turns},
        {"winner", stated->winner, played->winner},
        {"finished", stated->finished, played->finished},
    };
    static const char LEAD[] = "its commands do not give its stated result";
    for (int seat = 0; seat < SP_LADDERS_MAX_PLAYERS; seat++) {
        if (stated->scores[seat] != played->scores[seat]) {
            return sp_fail(error, SP_ERR_INVALID, "%s: seat %d scores %" PRId64 ", not %" PRId64,
                           LEAD, seat, played->scores[seat], stated->scores[seat]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].stated != parts[i].played) {
            return sp_fail(error, SP_ERR_INVALID, "%s: \"%s\" comes to %" PRId64 ", not %" PRId64,
                           LEAD, parts[i].name, parts[i].played, parts[i].stated);
        }
    }
    return SP_OK;
}

sp_status record_verify(record *r, sp_error *error)
{
    sp_status status = record_check_limits(r, error);
    record_result played = {0};
    if (status == SP_OK && r->kind == RECORD_SNAKE) {
        status = play_whole_snake(r, &r->replayed, error);
        played = status == SP_OK ? record_result_of_snake(&r->replayed) : played;
    } else if (status == SP_OK) {
        ladders_match m = {0};
        status = record_play_ladders(r, record_length(r), &m, error);
        played = status == SP_OK ? record_result_of_ladders(&m) : played;
        ladders_match_release(&m);
    }
    return status == SP_OK ? compare(&r->result, &played, error) : status;
}

/* Taking turns and bumping, and simulating the games that the chain of one player cannot cover. */
#include "ladders/turn_state.h"

#include "base/fail.h"
#include "base/macros.h"
#include "ladders/best_play.h"

enum {
    TRIAL_GAMES = 32,
    MAX_GAMES = 20000,
    ENOUGH_TURNS = 8000000, /* No game of an estimate begins after this many. */
    POLL_TURNS = 1 << 16
};

static unsigned bump_others(sp_ladders_position *position, int seat)
{
    const int square = position->squares[seat];
    unsigned bumped = 0;
    for (int other = 0; square != 0 && other < position->players; other++) {
        if (other != seat && position->squares[other] == square) {
            position->squares[other] = 0;
            bumped |= 1U << other;
        }
    }
    return bumped;
}

static ALWAYS_INLINE void play(sp_turn_state *state, const sp_ladders_course *course,
                               sp_ladders_roll *roll)
{
    sp_ladders_position *position = &state->position;
    const int seat = position->next;
    state->go.square = position->squares[seat];
    if (state->go.rolls == 0) {
        state->go.began = state->go.square;
        state->turns++;
    }
    const sp_move move = sp_course_move(course, state->go, roll->total);
    roll->seat = seat;
    roll->motion = move.motion;
    roll->from = state->go.square;
    roll->landed = move.landed;
    roll->jumps = move.ride.jumps;
    roll->to = move.ride.to;
    roll->again = move.again;
    roll->bumped = 0;

    position->squares[seat] = move.ride.to;
    state->go.rolls = move.again ? state->go.rolls + 1 : 0;
    if (move.ride.to == course->last) {
        state->winner = seat;
    } else if (!move.again) {
        roll->bumped = course->rules.bump ? bump_others(position, seat) : 0;
        position->next = seat + 1 < position->players ? seat + 1 : 0;
    }
}

void sp_turn_state_play(sp_turn_state *state, const sp_ladders_course *course,
                        sp_ladders_roll *roll)
{
    play(state, course, roll);
}

/* Inlined with play(), it need not fill in the parts of the roll that nothing reads. */
static ALWAYS_INLINE void throw_and_play(sp_turn_state *state, const sp_ladders_course *course,
                                         sp_dice_shape dice, sp_rng *rng)
{
    int faces[SP_DICE_MAX_COUNT] = {0};
    sp_ladders_roll roll = {0};
    for (int die = 0; die < dice.count; die++) {
        faces[die] = 1 + (int)sp_rng_below(rng, (uint32_t)dice.sides);
        roll.total += faces[die];
    }
    if (course->rules.either_die) {
        const int square = state->position.squares[state->position.next];
        roll.total = faces[sp_best_play_die(course, square, faces)];
    }
    play(state, course, &roll);
}

void sp_turn_state_throw(sp_turn_state *state, const sp_ladders_course *course, sp_rng *rng)
{
    throw_and_play(state, course, sp_course_thrown(course), rng);
}

sp_status sp_watch_poll(const sp_ladders_watch *watch, sp_error *error)
{
    if (watch != NULL && watch->stop != NULL && watch->stop(watch->context)) {
        return sp_fail(error, SP_ERR_INVALID, "the calculation was stopped");
    }
    return SP_OK;
}

typedef struct simulation {
    const sp_ladders_course *course;
    const sp_ladders_watch *watch;
    sp_rng rng;
    uint64_t turns; /* In all its games. */
    uint64_t max_turns;
} simulation;

static sp_status simulate_game(simulation *run, const sp_ladders_position *position, int *winner,
                               sp_error *error)
{
    const sp_dice_shape dice = sp_course_thrown(run->course);
    sp_turn_state state = {.position = *position, .winner = SP_LADDERS_NOBODY, .turns = run->turns};
    while (state.winner == SP_LADDERS_NOBODY) {
        if (state.turns % POLL_TURNS == 0 && sp_watch_poll(run->watch, error) != SP_OK) {
            return SP_ERR_INVALID;
        }
        if (state.turns >= run->max_turns) {
            return sp_fail(error, SP_ERR_INVALID,
                           "%d players bump each other so often that trial games are too long: "
                           "play with fewer, or without bumping",
                           position->players);
        }
        throw_and_play(&state, run->course, dice, &run->rng);
    }
    run->turns = state.turns;
    *winner = state.winner;
    return SP_OK;
}

sp_status sp_turn_state_estimate(const sp_ladders_course *course,
                                 const sp_ladders_position *position, uint64_t seed,
                                 const sp_ladders_watch *watch, sp_ladders_chances *chances,
                                 sp_error *error)
{
    /* The last game is played out, since dropping it would favour short games. */
    simulation run = {course, watch, {seed}, 0, UINT64_C(2) * ENOUGH_TURNS};
    sp_ladders_chances tally = {0};
    for (; tally.samples < MAX_GAMES && run.turns < ENOUGH_TURNS; tally.samples++) {
        int winner = 0;
        const sp_status status = simulate_game(&run, position, &winner, error);
        if (status != SP_OK) {
            return status;
        }
        tally.win[winner]++;
    }
    for (int seat = 0; seat < position->players; seat++) {
        tally.win[seat] /= (double)tally.samples;
    }
    tally.mean_turns = (double)run.turns / (double)tally.samples;
    *chances = tally;
    return SP_OK;
}

sp_status sp_turn_state_check_crowd(const sp_ladders_course *course, int players, sp_error *error)
{
    if (!course->rules.bump || players == 1) {
        return SP_OK;
    }
    /* The seed is fixed, so that the same game is always allowed or always refused. */
    simulation run = {.course = course,
                      .max_turns = (uint64_t)players * TRIAL_GAMES * SP_LADDERS_MAX_MEAN_TURNS};
    const sp_ladders_position start = {.players = players};
    sp_status status = SP_OK;
    for (int game = 0; game < TRIAL_GAMES && status == SP_OK; game++) {
        int winner = 0;
        status = simulate_game(&run, &start, &winner, error);
    }
    return status;
}

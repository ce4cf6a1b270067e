#include "bots/lineup.h"

#include <serpentine/snake_pilot.h>

#include "base/fail.h"
#include "base/text.h"
#include "os/os.h"

static const int64_t WAITING_TURN = 10 * NS_PER_MS;

/* A game in play. */
typedef struct bout {
    lineup *players;
    snake_match *match;
    int number;
    bot_kind kinds[SP_SNAKE_MAX_SNAKES];
    sp_pilot *pilot; /* For an autopilot that is alone. Among others it is the hard rival. */
    game_result *result;
} bout;

size_t lineup_seat(const arena_terms *terms, int index, int number)
{
    return (size_t)((index + number) % terms->count);
}

static sp_status send_lines(lineup *l, const snake_match *m, int number, sp_error *error)
{
    sp_status status = SP_OK;
    for (int i = 0; status == SP_OK && i < l->terms->count; i++) {
        if (l->programs[i] != NULL) {
            status = bot_send(l->programs[i], m, lineup_seat(l->terms, i, number), error);
        }
    }
    return status;
}

/*
 * The programs are waited for in short turns, so that a slow one cannot keep a long line from
 * another. The clock is held for one that is still loading.
 */
static void await_answers(const lineup *l)
{
    const int64_t began = os_now();
    int64_t deadline = began + l->terms->timeout;
    for (bool waiting = true, in_time = true; waiting && in_time;) {
        waiting = false;
        in_time = os_now() < deadline;
        for (int i = 0; i < l->terms->count; i++) {
            bot *program = l->programs[i];
            const int64_t turn_ends = os_now() + WAITING_TURN;
            if (program == NULL || bot_wait(program, MIN(turn_ends, deadline))) {
                continue;
            }
            waiting = true;
            if (bot_is_starting(program) && os_now() - began < BOT_TIME_TO_LOAD) {
                deadline = os_now() + l->terms->timeout;
                in_time = true;
            }
        }
    }
}

static sp_dir ask_built_in(const bout *b, bot_kind kind, size_t seat)
{
    const sp_snake_game *game = b->match->game;
    if (b->pilot != NULL) {
        return sp_pilot_choose(b->pilot);
    }
    const sp_rival_strength strength = (sp_rival_strength)(kind == BOT_AUTOPILOT ? BOT_HARD : kind);
    return sp_snake_get_info(game, seat).alive
               ? sp_rival_choose(b->players->rivals, game, seat, strength)
               : SP_DIR_NONE;
}

static sp_status gather_commands(const bout *b, sp_dir *commands, sp_error *error)
{
    lineup *l = b->players;
    const sp_status status = send_lines(l, b->match, b->number, error);
    if (status != SP_OK) {
        return status;
    }
    await_answers(l);
    match_ask_rivals(b->match, l->rivals, commands); /* A stage has rivals of its own. */
    for (int i = 0; i < l->terms->count; i++) {
        const size_t seat = lineup_seat(l->terms, i, b->number);
        bot *program = l->programs[i];
        if (program == NULL) {
            commands[seat] = ask_built_in(b, b->kinds[i], seat);
            continue;
        }
        const uint64_t before = bot_timeouts(program);
        commands[seat] = bot_take(program);
        b->result->bots[i].timeouts += bot_timeouts(program) - before;
        b->result->bots[i].forfeited = bot_fault(program) != NULL;
        if (bot_cannot_start(program)) {
            return sp_fail(error, SP_ERR_SYSTEM, "the bot '%s' %s",
                           sp_quote(l->terms->names[i]).text, bot_fault(program));
        }
    }
    return SP_OK;
}

static bool is_in_the_running(const bout *b, int index)
{
    const sp_snake_game *game = b->match->game;
    const size_t seat = lineup_seat(b->players->terms, index, b->number);
    return !b->result->bots[index].forfeited &&
           (sp_snake_get_info(game, seat).alive || sp_snake_get_config(game).comeback > 0);
}

/* Returns whether forfeits have left nobody for a bot to play against. */
static bool is_walkover(const bout *b)
{
    int forfeits = 0;
    int running = 0;
    for (int i = 0; i < b->players->terms->count; i++) {
        forfeits += b->result->bots[i].forfeited;
        running += is_in_the_running(b, i);
    }
    return forfeits > 0 && running <= 1;
}

/* Returns the bot with the most apples of those in the running. A tie has no winner. */
static int leader(const bout *b)
{
    int found = MATCH_NOBODY;
    int64_t most = INT64_MIN;
    for (int i = 0; i < b->players->terms->count; i++) {
        const int64_t score = b->result->bots[i].score;
        if (is_in_the_running(b, i) && score >= most) {
            found = score > most ? i : MATCH_NOBODY;
            most = score;
        }
    }
    return found;
}

static int winner(const bout *b)
{
    const arena_terms *terms = b->players->terms;
    const sp_snake_game *game = b->match->game;
    if (terms->count == 1) {
        return sp_snake_get_state(game) == SP_SNAKE_WON ? 0 : MATCH_NOBODY;
    }
    if (sp_snake_get_state(game) == SP_SNAKE_PLAYING) {
        return leader(b);
    }
    for (int i = 0; i < terms->count; i++) {
        if ((int)lineup_seat(terms, i, b->number) == sp_snake_get_winner(game)) {
            return b->result->bots[i].forfeited ? leader(b) : i;
        }
    }
    return MATCH_NOBODY;
}

static void judge(const bout *b)
{
    const arena_terms *terms = b->players->terms;
    for (int i = 0; i < terms->count; i++) {
        b->result->bots[i].score =
            sp_snake_get_info(b->match->game, lineup_seat(terms, i, b->number)).score;
    }
    const int index = winner(b);
    if (index != MATCH_NOBODY) {
        b->result->bots[index].won = true;
    }
}

static sp_status take_seats(bout *b, sp_error *error)
{
    lineup *l = b->players;
    if (l->rivals == NULL && (l->rivals = sp_rival_create(error)) == NULL) {
        return SP_ERR_MEMORY;
    }
    for (int i = 0; i < l->terms->count; i++) {
        b->kinds[i] = bot_kind_of(l->terms->names[i]);
        if (l->programs[i] != NULL && bot_fault(l->programs[i]) != NULL) {
            bot_restart(l->programs[i]);
        } else if (l->programs[i] == NULL && b->kinds[i] == BOT_COMMAND &&
                   (l->programs[i] = bot_create(l->terms->names[i], error)) == NULL) {
            return SP_ERR_MEMORY;
        }
    }
    if (l->terms->count == 1 && b->kinds[0] == BOT_AUTOPILOT &&
        (b->pilot = sp_pilot_create(b->match->game, error)) == NULL) {
        return SP_ERR_MEMORY;
    }
    return SP_OK;
}

sp_status lineup_play(lineup *l, snake_match *m, int number, game_result *result, sp_error *error)
{
    *result = (game_result){0};
    bout b = {.players = l, .match = m, .number = number, .result = result};
    sp_status status = take_seats(&b, error);
    /* The ticks are counted here, because a puzzle does not count a move that it refuses. */
    while (status == SP_OK && m->state == MATCH_PLAYING && result->ticks < l->terms->max_ticks) {
        sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
        status = gather_commands(&b, commands, error);
        if (status != SP_OK || is_walkover(&b)) {
            break;
        }
        status = match_step(m, commands, NULL, error);
        result->ticks++;
    }
    result->stopped = m->state == MATCH_PLAYING && result->ticks == l->terms->max_ticks;
    judge(&b);
    sp_pilot_destroy(b.pilot);
    return status;
}

sp_status lineup_finish(lineup *l, snake_match *m, int number, const game_result *result,
                        sp_error *error)
{
    if (m->state == MATCH_PLAYING) {
        sp_snake_end(m->game, false);
    }
    /* The last line names the arena's winner, of whom a stopped match knows nothing. */
    snake_match shown = *m;
    shown.winner = MATCH_NOBODY;
    for (int i = 0; i < l->terms->count; i++) {
        const size_t seat = lineup_seat(l->terms, i, number);
        shown.wins[seat] = result->bots[i].won;
        shown.winner = result->bots[i].won ? (int)seat : shown.winner;
    }
    return send_lines(l, l->terms->count > 1 ? &shown : m, number, error);
}

void lineup_release(lineup *l)
{
    for (int i = 0; i < l->terms->count; i++) {
        bot_destroy(l->programs[i]);
    }
    sp_rival_destroy(l->rivals);
}

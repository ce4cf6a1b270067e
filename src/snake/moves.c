/*
 * What becomes of each snake when all move at once. Each stage judges every snake by the stage
 * before, never by a verdict just given, so seat order decides nothing.
 */
#include "snake/game.h"

/* A move that nothing has stopped yet. */
typedef struct move {
    bool going;
    bool eating;
    sp_cell from;
    sp_cell entry;   /* The cell that the head steps into. */
    sp_cell landing; /* Where it ends up, which differs after one of a pair of apples. */
} move;

static sp_crash hazard(const sp_snake_board *board, sp_cell cell)
{
    if (!sp_board_contains(board, cell)) {
        return SP_CRASH_EDGE;
    }
    if (!sp_board_is_open(board, cell)) {
        return SP_CRASH_WALL;
    }
    return sp_servings_have_poison(&board->servings, cell) ? SP_CRASH_POISON : SP_CRASH_NONE;
}

/* Works out where a command sends a head, and any crash that does not depend on a body. */
static move aim(const sp_snake_game *game, size_t snake, sp_dir command, sp_snake_event *event)
{
    const sp_snake_board *board = &game->board;
    const sp_cell head = sp_body_head(&board->bodies[snake]);
    *event = sp_game_steer(game, snake, command);
    event->cell = sp_snake_board_next(board, head, event->dir);
    event->warped = sp_board_has_portal(board, sp_board_beside(board, head, event->dir));
    const sp_crash crash = hazard(board, event->cell);
    if (crash != SP_CRASH_NONE) {
        event->crash = crash;
    }
    const sp_serving *meal = sp_servings_find(&board->servings, event->cell);
    return (move){.going = event->crash == SP_CRASH_NONE,
                  .eating = meal != NULL,
                  .from = head,
                  .entry = event->cell,
                  .landing = meal != NULL ? sp_serving_exit(meal, event->cell) : event->cell};
}

/* Heads meet on one cell, at the two ends of one pair of apples, or in swapping cells. */
static bool heads_meet(const move *a, const move *b)
{
    return a->going && b->going &&
           (sp_cell_equal(a->entry, b->entry) || sp_cell_equal(a->landing, b->entry) ||
            (sp_cell_equal(a->entry, b->from) && sp_cell_equal(b->entry, a->from)));
}

/* Returns the crash that a body on `cell` causes. Only a tail that is moving on gives way. */
static sp_crash body_crash(const sp_snake_board *board, const move *moves, size_t snake,
                           sp_cell cell)
{
    for (size_t owner = 0; owner < board->body_count; owner++) {
        const sp_body *body = &board->bodies[owner];
        const bool shifting = moves[owner].going && !moves[owner].eating;
        if (sp_body_contains(body, cell) &&
            !(shifting && sp_cell_equal(cell, sp_body_tail(body)))) {
            return owner == snake ? SP_CRASH_SELF : SP_CRASH_OTHER;
        }
    }
    return SP_CRASH_NONE;
}

static void land(const move *self, sp_snake_event *event)
{
    event->warped = event->warped || !sp_cell_equal(self->entry, self->landing);
    event->cell = self->landing;
}

static void check_bodies(const sp_snake_board *board, const move *moves, size_t snake,
                         sp_snake_event *event)
{
    const move *self = &moves[snake];
    event->crash = body_crash(board, moves, snake, self->entry);
    if (event->crash == SP_CRASH_NONE && self->eating) {
        event->crash = body_crash(board, moves, snake, self->landing);
        if (event->crash != SP_CRASH_NONE) {
            land(self, event);
        }
    }
}

/* Stops the snakes that have just crashed, and returns whether there were any. */
static bool stop_crashed(move *moves, const sp_snake_event *events, size_t count)
{
    bool stopped = false;
    for (size_t i = 0; i < count; i++) {
        if (moves[i].going && events[i].crash != SP_CRASH_NONE) {
            moves[i].going = false;
            stopped = true;
        }
    }
    return stopped;
}

static void conclude(const move *self, bool peaceful, sp_snake_event *event)
{
    if (self->going) {
        event->moved = true;
        event->ate = self->eating;
        event->meal = self->eating ? self->entry : (sp_cell){0, 0};
        land(self, event);
    } else if (peaceful) {
        event->blocked = true;
        event->crash = SP_CRASH_NONE;
    }
}

void sp_game_resolve(const sp_snake_game *game, const sp_dir *commands, sp_snake_event *events)
{
    const size_t count = game->board.body_count;
    move moves[SP_SNAKE_MAX_SNAKES] = {0};
    for (size_t i = 0; i < count; i++) {
        events[i] = (sp_snake_event){0};
        if (!game->seats[i].crashed) {
            moves[i] = aim(game, i, commands[i], &events[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t other = 0; other < i; other++) {
            if (heads_meet(&moves[i], &moves[other])) {
                events[i].crash = events[other].crash = SP_CRASH_HEAD_ON;
            }
        }
    }
    stop_crashed(moves, events, count);
    /* A snake that stops keeps its tail where it is, which may stop the one behind. */
    do {
        for (size_t i = 0; i < count; i++) {
            if (moves[i].going) {
                check_bodies(&game->board, moves, i, &events[i]);
            }
        }
    } while (stop_crashed(moves, events, count));
    for (size_t i = 0; i < count; i++) {
        conclude(&moves[i], game->config.peaceful, &events[i]);
    }
}

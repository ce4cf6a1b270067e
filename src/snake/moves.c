/*
 * What becomes of each snake when all move at once. Each stage judges every snake by the stage
 * before, never by a verdict just given, so seat order decides nothing.
 */
#include "snake/game.h"

/* Returns why a head cannot enter `cell`, which holds `item`, whatever the snakes do; or NULL. */
static const sp_snake_cause *hazard(const sp_snake_board *board, sp_cell cell,
                                    const sp_snake_item *item)
{
    if (!sp_board_contains(board, cell)) {
        return sp_cause_of(SP_CRASH_EDGE);
    }
    if (!sp_board_is_open(board, cell)) {
        return sp_cause_of(SP_CRASH_WALL);
    }
    return sp_item_has(item, SP_ITEM_KILLS) ? &item->kind->cause : NULL;
}

/* Works out where a command sends a head, and any crash that does not depend on a body. */
static void aim(const sp_snake_game *game, size_t snake, sp_dir command, sp_move *move)
{
    const sp_snake_board *board = &game->board;
    sp_snake_event *event = &move->event;
    *event = sp_game_steer(game, snake, command);
    move->from = sp_body_head(&board->bodies[snake]);
    move->entry = sp_board_beside(board, move->from, event->dir);
    event->warped = sp_board_has_portal(board, move->entry);
    if (event->warped) {
        move->entry = sp_snake_board_next(board, move->from, event->dir);
    }
    event->cell = move->landing = move->entry;

    const sp_snake_item *item = sp_board_item_at(board, move->entry);
    const sp_snake_cause *cause = hazard(board, move->entry, item);
    move->cause = cause != NULL ? cause : sp_cause_of(event->crash);
    move->going = move->cause == NULL;
    move->eating = sp_item_has(item, SP_ITEM_FEEDS);
    move->fed = move->eating;
}

/* Heads meet on one cell, where one lands and the other enters, or in swapping cells. */
static bool heads_meet(const sp_move *a, const sp_move *b)
{
    return a->going && b->going &&
           (sp_cell_equal(a->entry, b->entry) || sp_cell_equal(a->landing, b->entry) ||
            (sp_cell_equal(a->entry, b->from) && sp_cell_equal(b->entry, a->from)));
}

/* Stops a move if a body lies on `cell`. Only a tail that is moving on gives way. */
static void check_cell(const sp_snake_board *board, sp_move *moves, size_t snake, sp_cell cell)
{
    for (size_t owner = 0; owner < board->body_count; owner++) {
        const sp_body *body = &board->bodies[owner];
        const bool shifting = moves[owner].going && !moves[owner].growing;
        if (sp_body_contains(body, cell) &&
            !(shifting && sp_cell_equal(cell, sp_body_tail(body)))) {
            moves[snake].cause = sp_cause_of(owner == snake ? SP_CRASH_SELF : SP_CRASH_OTHER);
            moves[snake].obstacle = owner == snake ? -1 : (int)owner;
        }
    }
}

static void land(sp_move *move)
{
    move->event.warped = move->event.warped || !sp_cell_equal(move->entry, move->landing);
    move->event.cell = move->landing;
}

static void check_bodies(const sp_snake_board *board, sp_move *moves, size_t snake)
{
    sp_move *move = &moves[snake];
    check_cell(board, moves, snake, move->entry);
    if (move->cause == NULL && !sp_cell_equal(move->entry, move->landing)) {
        check_cell(board, moves, snake, move->landing);
        if (move->cause != NULL) {
            land(move);
        }
    }
}

/* Stops the snakes that have just crashed, and returns whether there were any. */
static bool stop_crashed(sp_move *moves, size_t count)
{
    bool stopped = false;
    for (size_t i = 0; i < count; i++) {
        if (moves[i].going && moves[i].cause != NULL) {
            moves[i].going = false;
            stopped = true;
        }
    }
    return stopped;
}

static void collide(const sp_snake_board *board, sp_move *moves)
{
    const size_t count = board->body_count;
    for (size_t i = 0; i < count; i++) {
        for (size_t other = 0; other < i; other++) {
            if (heads_meet(&moves[i], &moves[other])) {
                moves[i].cause = moves[other].cause = sp_cause_of(SP_CRASH_HEAD_ON);
                moves[i].obstacle = (int)other;
                moves[other].obstacle = (int)i;
            }
        }
    }
    stop_crashed(moves, count);
    /* A snake that stops keeps its tail where it is, which may stop the one behind. */
    do {
        for (size_t i = 0; i < count; i++) {
            if (moves[i].going) {
                check_bodies(board, moves, i);
            }
        }
    } while (stop_crashed(moves, count));
}

bool sp_game_spares(const sp_snake_game *game, size_t snake)
{
    const sp_active_rule *active = NULL;
    bool spared = false;
    SP_EACH_RULE_WITH (spare, game, active) {
        spared = spared || active->rule->spare(game, snake);
    }
    return spared;
}

static void conclude(const sp_snake_game *game, size_t snake, sp_move *move)
{
    sp_snake_event *event = &move->event;
    if (move->going) {
        event->moved = true;
        event->ate = move->eating;
        event->meal = move->eating ? move->entry : (sp_cell){0, 0};
        land(move);
        return;
    }
    event->blocked = move->spared = sp_game_spares(game, snake);
    move->eating = move->fed = move->growing = false;
    move->cause = event->blocked ? NULL : move->cause;
    event->crash = move->cause != NULL ? move->cause->crash : SP_CRASH_NONE;
}

static void steer(const sp_snake_game *game, sp_dir *commands)
{
    const sp_active_rule *active = NULL;
    SP_EACH_RULE_WITH (steer, game, active) {
        active->rule->steer(game, commands);
    }
}

bool sp_snake_can_turn(const sp_snake_game *game, size_t seat)
{
    const sp_dir turn = sp_dir_turn(game->snakes[seat].dir, 1);
    sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
    commands[seat] = turn;
    steer(game, commands);
    return commands[seat] == turn;
}

void sp_game_resolve(const sp_snake_game *game, const sp_dir *commands, sp_move *moves)
{
    const size_t count = game->board.body_count;
    const sp_active_rule *active = NULL;
    sp_dir steered[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
    for (int seat = 0; seat < game->config.snakes; seat++) {
        steered[seat] = commands[seat];
    }
    steer(game, steered);
    for (size_t i = 0; i < count; i++) {
        moves[i] = (sp_move){.obstacle = -1};
        if (game->snakes[i].cause == NULL) {
            aim(game, i, steered[i], &moves[i]);
        }
    }
    SP_EACH_RULE_WITH (aim, game, active) {
        active->rule->aim(game, moves);
    }
    for (size_t i = 0; i < count; i++) {
        moves[i].growing = moves[i].going && (moves[i].fed || game->snakes[i].growth > 0);
    }
    collide(&game->board, moves);
    for (size_t i = 0; i < count; i++) {
        if (game->snakes[i].cause == NULL) {
            conclude(game, i, &moves[i]);
        }
    }
}

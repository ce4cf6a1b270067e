/*
 * Food comes as a crate and a mark: push any crate on to any mark for the apple. A crate that can
 * no longer get to one is replaced, and so is its mark.
 */
#include <string.h>

#include "snake/places.h"
#include "snake/rules/shared.h"

enum {
    FEWEST_PUSHES = 2, /* From a new crate to its mark. */
    MOST_PUSHES = 4,
    LOST_BEYOND = 20, /* Pushes. */
    TRIES = 4         /* Of a mark, before plain food is served. */
};

const sp_item_kind SP_CRATE = {.name = "crate",
                               .traits = SP_ITEM_KILLS | SP_ITEM_PUSHED,
                               .cause = {SP_CRASH_RULE, "crate", "ran into a jammed crate"}};
const sp_item_kind SP_MARK = {.name = "mark", .traits = SP_ITEM_TARGET | SP_ITEM_FLAT};

static bool is_at_crate(const sp_snake_board *board, const sp_move *move)
{
    return move->event.dir != SP_DIR_NONE &&
           sp_item_has(sp_board_item_at(board, move->entry), SP_ITEM_PUSHED);
}

static sp_cell beyond(const sp_snake_board *board, const sp_move *move)
{
    return sp_snake_board_next(board, move->entry, move->event.dir);
}

static bool can_push(const sp_snake_board *board, const sp_move *moves, const sp_move *move)
{
    const sp_cell to = beyond(board, move);
    const sp_snake_item *item = sp_board_item_at(board, to);
    bool clear = sp_board_is_open(board, to) && !sp_board_has_body(board, to) &&
                 (item == NULL || item->kind == &SP_MARK);
    for (const sp_move *other = moves; other < moves + board->body_count; other++) {
        if (other != move && other->event.dir != SP_DIR_NONE) {
            clear = clear && !sp_cell_equal(other->entry, to) &&
                    !(is_at_crate(board, other) && sp_cell_equal(beyond(board, other), to));
        }
    }
    return clear;
}

void sp_crates_aim(const sp_snake_game *game, sp_move *moves)
{
    const sp_snake_board *board = &game->board;
    for (sp_move *move = moves; move < moves + board->body_count; move++) {
        if (move->cause == &SP_CRATE.cause && move->event.crash == SP_CRASH_NONE &&
            can_push(board, moves, move)) {
            move->cause = NULL;
            move->going = true;
        }
    }
}

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    const size_t snakes = game->board.body_count;
    return (sp_needs){.items = (size_t)game->config.foods + snakes, .changes = snakes};
}

void sp_crates_push(sp_snake_game *game, sp_move *moves)
{
    const sp_snake_board *board = &game->board;
    for (const sp_move *move = moves; move < moves + board->body_count; move++) {
        if (!move->going || !is_at_crate(board, move)) {
            continue;
        }
        const sp_cell to = beyond(board, move);
        const sp_snake_item *mark = sp_board_item_at(board, to);
        if (mark == NULL) {
            sp_game_move_item(game, sp_board_item_at(board, move->entry), to);
        } else {
            const sp_snake_item apple = {.kind = sp_snake_apple(),
                                         .cell = to,
                                         .pictured = mark->pictured,
                                         .serving = mark->pictured ? 0 : SP_NEW_SERVING};
            sp_game_clear_cell(game, move->entry);
            sp_game_clear_cell(game, to);
            sp_game_spawn(game, apple);
        }
    }
}

static uint8_t *pushes_at(const sp_snake_game *game, sp_cell cell)
{
    return sp_game_mark(game, cell);
}

static bool is_lasting_floor(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_is_open(board, cell) &&
           !sp_item_has(sp_board_item_at(board, cell), SP_ITEM_WARNS);
}

/*
 * Searches back from the `count` marks that begin the terrain's scratch. Each cell from which a
 * crate can get to one within `most` pushes is given 1 more than that number.
 */
static void count_pushes(const sp_snake_game *game, size_t count, int most)
{
    const sp_snake_board *board = &game->board;
    sp_cell *queue = board->terrain.scratch;
    for (size_t i = 0; i < count; i++) {
        *pushes_at(game, queue[i]) = 1;
    }
    for (size_t i = 0; i < count && *pushes_at(game, queue[i]) <= most; i++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const sp_cell crate = sp_board_next(board, queue[i], dir);
            if (is_lasting_floor(board, crate) && *pushes_at(game, crate) == 0 &&
                is_lasting_floor(board, sp_board_next(board, crate, dir))) {
                *pushes_at(game, crate) = (uint8_t)(*pushes_at(game, queue[i]) + 1);
                queue[count++] = crate;
            }
        }
    }
}

static void forget_pushes(const sp_snake_game *game)
{
    memset(game->obstacles.marks, 0, (size_t)sp_board_area(&game->board));
}

static void remove_lost_crates(sp_snake_game *game)
{
    const sp_item_list *list = &game->board.items;
    size_t marks = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].kind == &SP_MARK) {
            game->board.terrain.scratch[marks++] = list->items[i].cell;
        }
    }
    count_pushes(game, marks, LOST_BEYOND);
    for (size_t i = list->count; i-- > 0;) {
        if (list->items[i].kind == &SP_CRATE && !list->items[i].pictured &&
            *pushes_at(game, list->items[i].cell) == 0) {
            sp_game_remove_item(game, i, SP_CHANGE_REMOVED);
        }
    }
    forget_pushes(game);
}

/* Takes away the oldest of a kind until there are no more than `most`. */
static void remove_spare(sp_snake_game *game, const sp_item_kind *kind, size_t most)
{
    for (size_t i = 0; sp_game_count_items(game, kind) > most;) {
        if (game->board.items.items[i].kind == kind && !game->board.items.items[i].pictured) {
            sp_game_remove_item(game, i, SP_CHANGE_REMOVED);
        } else {
            i++;
        }
    }
}

/* A push can lose a crate. So can what other rules do, which is looked into now and then. */
static void react(sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    if (sp_game_has_logged(game, SP_CHANGE_MOVED, SP_ITEM_PUSHED) ||
        game->tick % LOST_BEYOND == 0) {
        remove_lost_crates(game);
    }
    remove_spare(game, &SP_MARK, sp_game_count_items(game, &SP_CRATE));
    remove_spare(game, &SP_CRATE, sp_game_count_items(game, &SP_MARK));
}

static bool is_in_the_open(const sp_snake_board *board, sp_cell cell, const void *context)
{
    (void)context;
    return sp_board_exits(board, cell) > 2;
}

static bool is_a_few_pushes_away(const sp_snake_board *board, sp_cell cell, const void *game)
{
    return *pushes_at(game, cell) > FEWEST_PUSHES && sp_board_exits(board, cell) == 4;
}

static bool serve(sp_snake_game *game)
{
    sp_rng *rng = &SP_MEMORY(game, &SP_RULE_CRATES)->rng;
    sp_snake_item mark = {.kind = &SP_MARK, .serving = SP_NEW_SERVING};
    sp_snake_item crate = {.kind = &SP_CRATE};
    bool found = false;
    for (int i = 0; i < TRIES && !found && !sp_board_is_tight(&game->board); i++) {
        if (sp_game_guess_cell(game, rng, (sp_cell){0, 0}, SP_SNAKE_MAX_SEARCHED_SIDE,
                               (sp_cell_filter){is_in_the_open, NULL}, &mark.cell)) {
            game->board.terrain.scratch[0] = mark.cell;
            count_pushes(game, 1, MOST_PUSHES);
            found = sp_game_choose_obstacle(game, rng, (sp_cell_filter){is_a_few_pushes_away, game},
                                            &crate.cell);
            forget_pushes(game);
        }
    }
    if (!found) {
        return sp_game_serve_apple(game, SP_NEW_SERVING) != NULL;
    }
    sp_game_spawn(game, mark);
    sp_game_spawn(game, crate);
    return true;
}

const sp_rule SP_RULE_CRATES = {
    .about = {.name = "crates",
              .title = "Crates",
              .summary = "Push the crate on to its mark, and an apple falls out.",
              .revision = 1,
              .traits = SP_RULE_SEARCHES | SP_RULE_SERVES,
              .kinds = (const sp_item_kind *const[]){&SP_CRATE, &SP_MARK, NULL}},
    .aim = sp_crates_aim,
    .plan = plan,
    .act = sp_crates_push,
    .react = react,
    .serve = serve,
};

/* A snake that has crashed comes back, short, in a safe place that is marked beforehand. */
#include "snake/places.h"

enum {
    LENGTH = 3,
    CLEAR_OF_HEADS = 5, /* Moves, when the place is chosen. */
    REACH = 24          /* Rows or columns from where it crashed. */
};

static const sp_item_kind NEST = {.name = "nest", .traits = SP_ITEM_FLAT};

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.items = game->board.body_count, .changes = game->board.body_count};
}

/* A body keeps its memory when it leaves the board, so this cannot fail. */
static void come_back(sp_snake_game *game, size_t snake, sp_cell cell)
{
    sp_snake_board *board = &game->board;
    sp_snake *self = &game->snakes[snake];
    self->dir = sp_game_longest_run(game, cell);
    self->cause = NULL;
    self->obstacle = -1;
    self->growth = LENGTH - 1;
    const sp_addition result = sp_body_advance(&board->bodies[snake], cell, true);
    assert(result == SP_ADDED);
    (void)result;
    if (board->vacancies.cells != NULL) {
        sp_vacancies_remove(&board->vacancies, cell);
    }
    sp_game_log(game, (sp_snake_change){.kind = SP_CHANGE_RETURNED, .snake = snake, .from = cell});
}

/* If another snake lies on the nest when its time is up, or has its head near, the nest moves. */
static void react(sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    const sp_snake_board *board = &game->board;
    for (size_t i = board->items.count; i-- > 0;) {
        sp_snake_item *item = &board->items.items[i];
        const sp_snake_item nest = *item;
        if (nest.kind == &NEST && nest.timer > 1) {
            item->timer--;
        } else if (nest.kind == &NEST && !sp_board_has_body(board, nest.cell) &&
                   !sp_board_is_near_head(board, nest.cell)) {
            sp_game_remove_item(game, i, SP_CHANGE_EXPIRED);
            come_back(game, nest.owner - 1U, nest.cell);
        } else if (nest.kind == &NEST) {
            sp_game_remove_item(game, i, SP_CHANGE_REMOVED);
        }
    }
}

static bool is_safe(const sp_snake_board *board, sp_cell cell, const void *context)
{
    (void)context;
    bool safe = sp_board_head_distance(board, cell) >= CLEAR_OF_HEADS;
    for (sp_dir dir = SP_DIR_UP; safe && dir <= SP_DIR_LEFT; dir++) {
        safe = sp_snake_board_is_free(board, sp_snake_board_next(board, cell, dir));
    }
    return safe;
}

static bool has_nest(const sp_item_list *list, size_t snake)
{
    bool found = false;
    for (size_t i = 0; i < list->count; i++) {
        found |= list->items[i].kind == &NEST && list->items[i].owner == snake + 1;
    }
    return found;
}

/* A nest that has had to move keeps its snake waiting only a quarter as long. */
static void place(sp_snake_game *game)
{
    sp_rule_memory *memory = SP_MEMORY(game, &SP_COMEBACK);
    for (size_t snake = 0; snake < game->board.body_count; snake++) {
        int64_t *has_waited = &memory->values[snake];
        *has_waited = *has_waited && !sp_game_is_alive(game, snake);
        if (sp_game_is_alive(game, snake) || has_nest(&game->board.items, snake)) {
            continue;
        }
        const sp_cell centre = game->snakes[snake].last_head;
        sp_snake_item nest = {.kind = &NEST,
                              .timer = *has_waited ? game->config.comeback / 4 + 1
                                                   : game->config.comeback,
                              .owner = (uint8_t)(snake + 1)};
        if (sp_game_guess_cell_in_reach(game, &memory->rng, centre, REACH,
                                        (sp_cell_filter){is_safe, NULL}, &nest.cell) ||
            sp_game_guess_cell_in_reach(game, &memory->rng, centre, REACH, (sp_cell_filter){0},
                                        &nest.cell)) {
            sp_game_spawn(game, nest);
            *has_waited = true;
        }
    }
}

const sp_rule SP_COMEBACK = {
    .about = {.name = "comeback"}, .plan = plan, .react = react, .place = place};

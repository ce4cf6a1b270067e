/* The board loses its outer ring from time to time, with a warning, down to a small arena. */
#include "snake/places.h"

enum {
    PERIOD = 110, /* Ticks between closings. */
    WARNING = 24, /* Ticks. */
    ARENA = 6     /* The shortest side that it leaves. */
};

static const sp_item_kind CRACK = {
    .name = "crack",
    .traits = SP_ITEM_WARNS | SP_ITEM_FLAT,
    .cause = {SP_CRASH_RULE, "closing", "got caught outside the ring"}};
static const sp_item_kind RUBBLE = {.name = "rubble", .traits = SP_ITEM_BLOCKS};

/* Returns the ring that closes on `tick`, counted inwards from 0, or -1 if none does. */
static int32_t ring_closing_at(const sp_snake_board *board, uint64_t tick)
{
    const uint64_t rings = (uint64_t)MAX(MIN(board->width, board->height) - ARENA, 0) / 2;
    return tick % PERIOD == 0 && tick > 0 && tick / PERIOD <= rings ? (int32_t)(tick / PERIOD) - 1
                                                                    : -1;
}

static int32_t ring_of(const sp_snake_board *board, sp_cell cell)
{
    return MIN(MIN(cell.row, board->height - 1 - cell.row),
               MIN(cell.col, board->width - 1 - cell.col));
}

/* Calls `visit` for each open cell of a ring, if there is a ring. */
static void each_cell(sp_snake_game *game, int32_t ring,
                      void (*visit)(sp_snake_game *game, sp_cell cell))
{
    const sp_snake_board *board = &game->board;
    for (sp_cell cell = {0, 0}; ring >= 0 && cell.row < board->height; cell.row++) {
        for (cell.col = 0; cell.col < board->width; cell.col++) {
            if (ring_of(board, cell) == ring && sp_board_is_open(board, cell)) {
                visit(game, cell);
            }
        }
    }
}

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    const sp_snake_board *board = &game->board;
    const size_t ring = 2 * ((size_t)board->width + (size_t)board->height);
    return (sp_needs){.items = ring_closing_at(board, game->tick + 1 + WARNING) >= 0 ? ring : 0,
                      .fixtures = ring_closing_at(board, game->tick + 1) >= 0 ? ring : 0,
                      .changes = board->body_count + board->items.count + SP_MOST_LATE_FOODS};
}

/* A head on the ring dies, and a body is cut short there. */
static void crush(sp_snake_game *game, int32_t ring, size_t snake, sp_move *moves)
{
    const sp_body *body = &game->board.bodies[snake];
    size_t whole = 0;
    while (whole < sp_body_length(body) &&
           ring_of(&game->board, sp_deque_at(&body->order, whole)) > ring) {
        whole++;
    }
    if (whole == 0) {
        sp_game_kill(game, snake, moves, &CRACK.cause);
    } else if (whole < sp_body_length(body)) {
        sp_game_shrink(game, snake, whole);
    }
}

static void act(sp_snake_game *game, sp_move *moves)
{
    const int32_t ring = ring_closing_at(&game->board, game->tick);
    sp_game_age_items(game, &CRACK);
    for (size_t snake = 0; ring >= 0 && snake < game->board.body_count; snake++) {
        if (sp_game_is_alive(game, snake)) {
            crush(game, ring, snake, moves);
        }
    }
}

static void crack(sp_snake_game *game, sp_cell cell)
{
    sp_game_clear_cell(game, cell);
    sp_game_spawn(game, (sp_snake_item){.kind = &CRACK, .cell = cell, .timer = WARNING});
}

static void collapse(sp_snake_game *game, sp_cell cell)
{
    sp_game_clear_cell(game, cell);
    sp_game_spawn(game, (sp_snake_item){.kind = &RUBBLE, .cell = cell});
}

static void react(sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    each_cell(game, ring_closing_at(&game->board, game->tick + WARNING), crack);
    each_cell(game, ring_closing_at(&game->board, game->tick), collapse);
}

/* Losing a ring can cut a maze into rooms. */
static void place(sp_snake_game *game)
{
    if (game->tick >= PERIOD &&
        sp_game_has_logged(game, SP_CHANGE_SPAWNED,
                           SP_ITEM_FEEDS | SP_ITEM_TARGET | SP_ITEM_BLOCKS)) {
        sp_game_rescue_food(game, &SP_MEMORY(game, &SP_RULE_CLOSING)->rng, false);
    }
}

const sp_rule SP_RULE_CLOSING = {
    .about = {.name = "closing",
              .title = "Closing",
              .summary =
                  "The board loses its outer ring, again and again. Get off the cracks in time.",
              .revision = 1,
              .traits = SP_RULE_SEARCHES | SP_RULE_DEADLY,
              .kinds = (const sp_item_kind *const[]){&CRACK, &RUBBLE, NULL}},
    .plan = plan,
    .act = act,
    .react = react,
    .place = place,
};

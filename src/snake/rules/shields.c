/* Each apple can be entered from only one or two sides. */
#include "snake/changes.h"

static const sp_snake_cause HIT_SHIELD = {SP_CRASH_RULE, "shield", "ran into an apple's shield"};

static void aim(const sp_snake_game *game, sp_move *moves)
{
    for (sp_move *move = moves; move < moves + game->board.body_count; move++) {
        const sp_snake_item *apple =
            move->going ? sp_board_item_at(&game->board, move->entry) : NULL;
        if (sp_item_has(apple, SP_ITEM_FEEDS) && sp_item_shuts_out(apple, move->event.dir)) {
            move->going = false;
            move->cause = &HIT_SHIELD;
        }
    }
}

/* Where a snake can walk round an apple, with a bit for each side. */
typedef struct surroundings {
    unsigned sides;
    unsigned corners; /* From that side to the next, clockwise. */
} surroundings;

static surroundings look_round(const sp_snake_board *board, sp_cell apple)
{
    surroundings near = {0};
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const sp_dir next = sp_dir_turn(dir, 1);
        const sp_cell beside = sp_board_beside(board, apple, dir);
        near.sides |= sp_board_is_passable(board, sp_board_next(board, apple, dir)) ? 1U << dir : 0;
        if (sp_board_is_passable(board, beside) &&
            sp_board_is_passable(board, sp_board_beside(board, beside, next)) &&
            sp_board_is_passable(board, sp_board_beside(board, apple, next))) {
            near.corners |= 1U << dir;
        }
    }
    return near;
}

/* Returns the sides that must be opened as well, so that a snake at any side can get in. */
static unsigned cut_off_sides(surroundings near, unsigned open)
{
    unsigned linked = open & near.sides;
    for (unsigned step = 0; step < 3 * 4 && linked != near.sides; step++) {
        const sp_dir dir = sp_dir_turn(SP_DIR_UP, step);
        const unsigned ends = 1U << dir | 1U << sp_dir_turn(dir, 1);
        linked |= (near.corners & 1U << dir) != 0 && (linked & ends) != 0 ? ends : 0;
    }
    return near.sides & ~linked;
}

static uint8_t choose_shields(surroundings near, sp_rng *rng)
{
    unsigned open = 1U << sp_dir_turn(SP_DIR_UP, sp_rng_below(rng, 4));
    open |= sp_rng_below(rng, 2) << sp_dir_turn(SP_DIR_UP, sp_rng_below(rng, 4));
    open &= near.sides;
    const unsigned first = sp_rng_below(rng, 4);
    for (unsigned quarters = 0; quarters < 4; quarters++) {
        open |= cut_off_sides(near, open) & 1U << sp_dir_turn(SP_DIR_UP, first + quarters);
    }
    return (uint8_t)(SP_ALL_SIDES & ~open);
}

/* Shields go up only away from heads, and come down if the apple or its surroundings have moved. */
static void place(sp_snake_game *game)
{
    const sp_snake_board *board = &game->board;
    for (size_t i = 0; i < board->items.count; i++) {
        sp_snake_item *apple = &board->items.items[i];
        if (apple->shut != 0 && sp_item_has(apple, SP_ITEM_FEEDS) &&
            cut_off_sides(look_round(board, apple->cell), ~(unsigned)apple->shut) != 0) {
            apple->shut = 0;
        }
        if (apple->shut == 0 && sp_item_has(apple, SP_ITEM_FEEDS) &&
            !sp_board_is_near_head(board, apple->cell)) {
            apple->shut = choose_shields(look_round(board, apple->cell),
                                         &SP_MEMORY(game, &SP_RULE_SHIELDS)->rng);
        }
    }
}

const sp_rule SP_RULE_SHIELDS = {
    .about = {.name = "shields",
              .title = "Shields",
              .summary = "Each apple is open on only one or two sides. Come at it from there.",
              .revision = 1},
    .aim = aim,
    .place = place,
};

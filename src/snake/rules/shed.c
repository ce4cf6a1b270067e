/* Every fifth apple the back half stays behind as a skin, which blocks until it crumbles. */
#include "snake/places.h"

enum {
    APPLES_PER_SKIN = 5,
    LIFETIME = 60,        /* Ticks, for the tip of the tail... */
    TICKS_PER_APPLE = 20, /* ...and this many more for each apple eaten, so that skins pile up... */
    MOST_APPLES = 100,    /* ...as far as this. */
    TICKS_PER_SEGMENT = 2 /* It crumbles from the tip, this slowly. */
};

static const sp_item_kind SKIN = {.name = "skin",
                                  .traits = SP_ITEM_KILLS,
                                  .cause = {SP_CRASH_RULE, "skin", "ran into a shed skin"}};

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    const sp_snake_board *board = &game->board;
    sp_needs needs = {.changes = board->body_count + board->items.count + SP_MOST_LATE_FOODS};
    for (size_t snake = 0; snake < board->body_count; snake++) {
        needs.items += moves[snake].fed ? sp_body_length(&board->bodies[snake]) / 2 + 1 : 0;
    }
    return needs;
}

static void act(sp_snake_game *game, sp_move *moves)
{
    (void)moves;
    sp_game_age_items(game, &SKIN);
}

/* The part that lies near a head falls apart at once, since that head may be following the tail. */
static void shed(sp_snake_game *game, size_t snake)
{
    const sp_snake_board *board = &game->board;
    const sp_body *body = &board->bodies[snake];
    const size_t length = sp_body_length(body);
    const size_t kept = length - length / 2;
    const int64_t apples = MIN(game->snakes[game->snakes[snake].seat].score, MOST_APPLES);
    const int32_t lifetime = LIFETIME + TICKS_PER_APPLE * (int32_t)apples;
    for (size_t i = length; i-- > kept;) {
        const sp_cell cell = sp_deque_at(&body->order, i);
        const int32_t timer = lifetime + TICKS_PER_SEGMENT * (int32_t)(length - 1 - i);
        if (sp_board_item_at(board, cell) == NULL && !sp_board_is_near_head(board, cell)) {
            sp_game_spawn(game, (sp_snake_item){.kind = &SKIN, .cell = cell, .timer = timer});
        }
    }
    sp_game_shrink(game, snake, kept);
}

static void react(sp_snake_game *game, const sp_move *moves)
{
    for (size_t snake = 0; snake < game->board.body_count; snake++) {
        const size_t seat = game->snakes[snake].seat;
        const int64_t score = game->snakes[seat].score;
        if (moves[snake].fed && sp_body_length(&game->board.bodies[snake]) > 1 &&
            score / APPLES_PER_SKIN > (score - sp_game_seat_meals(game, seat)) / APPLES_PER_SKIN) {
            shed(game, snake);
        }
    }
}

static void place(sp_snake_game *game)
{
    if (sp_game_has_logged(game, SP_CHANGE_SPAWNED, SP_ITEM_FEEDS | SP_ITEM_TARGET) &&
        sp_game_count_items(game, &SKIN) > 0) {
        sp_game_rescue_food(game, &SP_MEMORY(game, &SP_RULE_SHED)->rng, false);
    }
}

/* It counts down the apples until the next shedding. */
static size_t gauge(const sp_snake_game *game, size_t snake, sp_snake_gauge *gauges)
{
    const int left = APPLES_PER_SKIN - (int)(game->snakes[snake].score % APPLES_PER_SKIN);
    gauges[0] = (sp_snake_gauge){"shed", left, APPLES_PER_SKIN, left, left == 1};
    return 1;
}

const sp_rule SP_RULE_SHED = {
    .about = {.name = "shed",
              .title = "Shed",
              .summary =
                  "Every fifth apple you leave your back half behind. It blocks until it crumbles.",
              .revision = 1,
              .traits = SP_RULE_SEARCHES | SP_RULE_SHORTENS,
              .kinds = (const sp_item_kind *const[]){&SKIN, NULL}},
    .plan = plan,
    .act = act,
    .react = react,
    .place = place,
    .gauge = gauge,
};

/*
 * A snake loses a segment whenever its meter runs out, and starves when it has none left. The meter
 * shortens with every apple, so the length that haste wins early is what the snake lives on later.
 */
#include "snake/changes.h"

/* The first full meter, in percent of the board's width and height together, taken as ticks. */
enum {
    USUAL_METER = 55,
    LAST_METER = 125, /* At length 1, where running out is fatal. It crosses the board. */
    MAZE_EXTRA = 50   /* Percent more, where there are walls to go round. */
};

enum {
    SHORTEST_FIRST_METER = 8, /* Ticks, on however small a board. */
    SHORTEST_METER = 3,       /* Ticks, after however many apples. */
    HALVED_AFTER = 30,        /* Apples. After twice as many a third is left, and so on. */
    PANG_TICKS = 8            /* With this few left, the meter is pressing. */
};

static const sp_snake_cause STARVED = {SP_CRASH_RULE, "hunger", "starved"};

static int64_t full_meter(const sp_snake_game *game, size_t seat)
{
    const sp_snake_board *board = &game->board;
    const int share = sp_body_length(&board->bodies[seat]) > 1 ? USUAL_METER : LAST_METER;
    const int extra = board->terrain.wall_count > board->fixtures.count ? MAZE_EXTRA : 0;
    const int64_t sides = (int64_t)board->width + board->height;
    const int64_t first = MAX(sides * share * (100 + extra) / 100 / 100, SHORTEST_FIRST_METER);
    return MAX(first * HALVED_AFTER / (HALVED_AFTER + game->snakes[seat].score), SHORTEST_METER);
}

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.changes = game->board.body_count};
}

static void waste_away(sp_snake_game *game, size_t seat, sp_move *moves)
{
    for (size_t snake = 0; snake < game->board.body_count; snake++) {
        const size_t length = sp_body_length(&game->board.bodies[snake]);
        if (game->snakes[snake].seat == seat && length > 1) {
            sp_game_shrink(game, snake, length - 1);
        } else if (snake == seat) {
            sp_game_kill(game, seat, moves, &STARVED);
        }
    }
}

/* It remembers the ticks that each seat has gone without. */
static void act(sp_snake_game *game, sp_move *moves)
{
    int64_t *fasted = SP_MEMORY(game, &SP_RULE_HUNGER)->values;
    for (size_t seat = 0; seat < sp_snake_count(game); seat++) {
        if (!sp_game_is_alive(game, seat) || sp_game_seat_meals(game, seat) > 0) {
            fasted[seat] = 0;
        } else if (++fasted[seat] >= full_meter(game, seat)) {
            fasted[seat] = 0;
            waste_away(game, seat, moves);
        }
    }
}

static size_t gauge(const sp_snake_game *game, size_t snake, sp_snake_gauge *gauges)
{
    const int64_t full = full_meter(game, snake);
    const int64_t left = full - SP_MEMORY(game, &SP_RULE_HUNGER)->values[snake];
    gauges[0] = (sp_snake_gauge){"hunger", MAX(left, 1), full, 0, left <= PANG_TICKS};
    return 1;
}

const sp_rule SP_RULE_HUNGER = {
    .about = {.name = "hunger",
              .title = "Hunger",
              .summary = "Eat before the meter runs out, or lose a segment. It gets ever shorter.",
              .revision = 1,
              .traits = SP_RULE_DEADLY | SP_RULE_SHORTENS},
    .plan = plan,
    .act = act,
    .gauge = gauge,
};

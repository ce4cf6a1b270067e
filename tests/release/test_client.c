/*
 * A program written against the headers of 1.0.0, taking every liberty that they allow. It sets
 * the members of its sources one by one over garbage, and has room for just one event a seat.
 */
#include <serpentine/ladders.h>
#include <serpentine/snake.h>

#include "support/suite.h"

enum {
    GARBAGE = 0xA5
};

typedef struct calls {
    int used, checked, destroyed;
} calls;

static void note_destroyed(void *context)
{
    ((calls *)context)->destroyed++;
}

/* Serves the cells of the top row, from the second onwards. */
static sp_food_offer peek_food(void *context, const sp_snake_board *board, sp_cell *cell)
{
    *cell = (sp_cell){0, ((calls *)context)->used + 1};
    return sp_snake_board_contains(board, *cell) ? SP_FOOD_READY : SP_FOOD_BOARD_FULL;
}

static void consume_food(void *context)
{
    ((calls *)context)->used++;
}

static sp_food_source own_food(calls *seen)
{
    sp_food_source food;
    memset(&food, GARBAGE, sizeof food);
    food.context = seen;
    food.peek = peek_food;
    food.consume = consume_food;
    food.check = NULL;
    food.destroy = note_destroyed;
    return food;
}

static bool roll_threes(void *context, sp_dice_shape shape, int *faces)
{
    ((calls *)context)->used++;
    for (int i = 0; i < shape.count; i++) {
        faces[i] = 3;
    }
    return true;
}

static sp_status check_dice(void *context, sp_dice_shape shape, sp_error *error)
{
    (void)shape, (void)error;
    ((calls *)context)->checked++;
    return SP_OK;
}

static sp_dice own_dice(calls *seen)
{
    sp_dice dice;
    memset(&dice, GARBAGE, sizeof dice);
    dice.context = seen;
    dice.roll = roll_threes;
    dice.check = check_dice;
    dice.destroy = note_destroyed;
    return dice;
}

START_TEST(a_food_source_need_not_be_zeroed)
{
    calls seen = {0};
    const sp_snake_config config = {.width = 4, .height = 2};
    sp_snake_game *game = sp_snake_create(&config, own_food(&seen), NULL);
    require(game != NULL);
    for (int64_t score = 1; score <= 3; score++) {
        require(sp_snake_move(game, SP_DIR_RIGHT) == score);
    }
    require(sp_snake_get_state(game) == SP_SNAKE_WON);
    sp_snake_destroy(game);
    require(seen.used == 3 && seen.destroyed == 1);
}
END_TEST

START_TEST(dice_need_not_be_zeroed)
{
    sp_ladders_board *board = sp_ladders_board_create(12, NULL);
    require(board != NULL && sp_ladders_board_add_ladder(board, 3, 9, NULL) == SP_OK);
    const sp_ladders_rules rules = {.dice = {1, 6}};
    sp_ladders_course *course = sp_ladders_course_create(board, &rules, NULL);
    require(course != NULL);
    calls seen = {0};
    const char *const names[] = {"Ada", "Ben"};
    sp_ladders_game *game = sp_ladders_create(course, names, 2, own_dice(&seen), NULL);
    require(game != NULL);

    const sp_ladders_roll first = sp_ladders_play_turn(game).rolls[0];
    require(first.from == 0 && first.landed == 3 && first.jumps == 1 && first.to == 9);
    require(sp_ladders_play_roll(game, NULL) && sp_ladders_play_roll(game, NULL));
    require(sp_ladders_get_winner(game) == 0 && sp_ladders_get_turns(game) == 3);
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
    sp_ladders_board_destroy(board);
    require(seen.used == 3 && seen.checked == 1 && seen.destroyed == 1);
}
END_TEST

/* Walls and poison come and go in this game, and none of that may add to the events. */
static void check_events(int seats)
{
    const sp_snake_config config = {.width = 6,
                                    .height = 6,
                                    .wrap = true,
                                    .snakes = seats,
                                    .foods = 6,
                                    .walls = true,
                                    .poison = true,
                                    .peaceful = true};
    sp_food_source food;
    memset(&food, GARBAGE, sizeof food);
    require(sp_food_random(&food, 1, NULL) == SP_OK);
    sp_snake_game *game = sp_snake_create(&config, food, NULL);
    require(game != NULL);

    sp_snake_event events[SP_SNAKE_MAX_SNAKES + 1];
    memset(events, GARBAGE, sizeof events);
    for (int tick = 0; tick < 100; tick++) {
        const sp_dir dir = tick % 5 == 0 ? SP_DIR_DOWN : SP_DIR_RIGHT;
        const sp_dir commands[] = {dir, dir, dir, dir};
        require(sp_snake_step(game, commands, events) == SP_OK);
        require(events[seats - 1].dir == dir);
    }
    require(sp_snake_board_wall_count(sp_snake_get_board(game)) > 0);
    for (size_t i = (size_t)seats * sizeof *events; i < sizeof events; i++) {
        require(((const unsigned char *)events)[i] == GARBAGE);
    }
    sp_snake_destroy(game);
}

START_TEST(a_step_writes_one_event_for_each_seat)
{
    for (int seats = 1; seats <= 4; seats++) {
        check_events(seats);
    }
}
END_TEST

/* A client may have stored these as numbers, or index its own tables by them. */
START_TEST(constants_keep_their_values)
{
    static const int PAIRS[][2] = {
        {SP_ERR_INVALID, 1},     {SP_ERR_MEMORY, 2},         {SP_ERR_SYSTEM, 3},
        {SP_DIR_UP, 1},          {SP_DIR_RIGHT, 2},          {SP_DIR_DOWN, 3},
        {SP_DIR_LEFT, 4},        {SP_REVERSE_IGNORE, 1},     {SP_REVERSE_CRASH, 2},
        {SP_SNAKE_OVER, 1},      {SP_SNAKE_WON, 2},          {SP_CRASH_EDGE, 1},
        {SP_CRASH_SELF, 2},      {SP_CRASH_REVERSED, 3},     {SP_CRASH_WALL, 4},
        {SP_CRASH_POISON, 5},    {SP_CRASH_OTHER, 6},        {SP_CRASH_HEAD_ON, 7},
        {SP_MOVE_GAME_OVER, -1}, {SP_MOVE_NO_MEMORY, -2},    {SP_MOVE_INVALID, -3},
        {SP_FOOD_READY, 1},      {SP_FOOD_BOARD_FULL, 2},    {SP_FINISH_CLAMP, 1},
        {SP_FINISH_BOUNCE, 2},   {SP_JUMPS_SINGLE, 1},       {SP_MOTION_BOUNCED, 1},
        {SP_MOTION_OVERSHOT, 2}, {SP_MOTION_NOT_ENTERED, 3}, {SP_MOTION_CANCELLED, 4},
        {SP_LADDERS_NOBODY, -1}};
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        ck_assert_msg(PAIRS[i][0] == PAIRS[i][1], "constant %zu is now %d", i, PAIRS[i][0]);
    }
}
END_TEST

SUITE(a_food_source_need_not_be_zeroed, dice_need_not_be_zeroed,
      a_step_writes_one_event_for_each_seat, constants_keep_their_values)

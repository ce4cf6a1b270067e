/* What holds for every combination of mode and option, and for every day. */
#include "base/rng.h"
#include "match/snake_match.h"
#include "store/levels.h"
#include "support/snake_games.h"

enum {
    TICKS = 60,
    MOST_CELLS = 64 * 64
};

/* NULL leaves an option out. */
static const struct {
    const char *name;
    const char *values[3];
    size_t count;
} CHOICES[] = {
    {"level", {NULL, "wells"}, 2},
    {"size", {NULL, "6x5"}, 2},
    {"food", {NULL, "10"}, 2},
    {"wrap", {NULL, "on"}, 2},
    {"players", {NULL, "0", "2"}, 3},
    {"rivals", {NULL, "2"}, 2},
    {"reverse", {NULL, "allow", "crash"}, 3},
};

/* Sets the combination with this number, and returns false past the last. */
static bool choose(snake_setup *setup, size_t number)
{
    *setup = snake_setup_default();
    setup->has_seed = setup->has_day = true;
    setup->seed = number;
    setup->day = (int)number;
    setup->strength = (sp_rival_strength)(number % SP_RIVAL_STRENGTHS);
    setup->mode = (snake_mode)(number % MODE_COUNT);
    number /= MODE_COUNT;
    for (size_t i = 0; i < COUNT_OF(CHOICES); number /= CHOICES[i++].count) {
        const char *value = CHOICES[i].values[number % CHOICES[i].count];
        require(value == NULL || snake_setup_set(setup, CHOICES[i].name, value, NULL) == SP_OK);
    }
    if (snake_setup_format_spec(setup)->load_stage != NULL) {
        setup->level[0] = '\0'; /* A plain maze has no goal, and no apples. */
    }
    return number == 0;
}

static void claim(bool *taken, const sp_snake_board *board, sp_cell cell)
{
    require(sp_snake_board_contains(board, cell));
    const int32_t index = cell.row * sp_snake_board_width(board) + cell.col;
    require(index < MOST_CELLS && !taken[index]);
    taken[index] = true;
}

static void check_nothing_overlaps(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    bool taken[MOST_CELLS] = {false};
    for (size_t i = 0; i < sp_snake_board_wall_count(board); i++) {
        claim(taken, board, sp_snake_board_wall(board, i));
    }
    for (size_t i = 0; i < 2 * sp_snake_board_portal_count(board); i++) {
        claim(taken, board, sp_snake_board_portal(board, i / 2).ends[i % 2]);
    }
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        claim(taken, board, sp_snake_board_food(board, i));
    }
    for (size_t i = 0; i < sp_snake_board_poison_count(board); i++) {
        claim(taken, board, sp_snake_board_poison(board, i));
    }
    for (size_t seat = 0; seat < sp_snake_count(game); seat++) {
        const sp_snake_info snake = sp_snake_get_info(game, seat);
        for (size_t i = 0; snake.alive && i < snake.length; i++) {
            claim(taken, board, sp_snake_get_segment(game, seat, i));
        }
    }
}

/* A random move, but seldom a plainly fatal one, so that games last and boards get crowded. */
static sp_dir random_move(const sp_snake_game *game, size_t seat, sp_rng *rng)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    sp_dir dir = SP_DIR_NONE;
    for (int tries = 0; tries < 6; tries++) {
        dir = (sp_dir)(SP_DIR_UP + sp_rng_below(rng, 4));
        const sp_cell to = sp_snake_board_next(board, sp_snake_get_info(game, seat).head, dir);
        if (sp_snake_board_contains(board, to) && !sp_snake_board_has_body(board, to) &&
            !sp_snake_board_has_wall(board, to)) {
            break;
        }
    }
    return sp_rng_below(rng, 16) == 0 ? SP_DIR_NONE : dir;
}

static void advance(snake_match *m, const sp_dir *commands)
{
    sp_snake_event events[SP_SNAKE_MAX_SNAKES];
    require(match_next_round(m, NULL) == SP_OK && match_step(m, commands, events, NULL) == SP_OK);
}

/* Now and then the twin is rebuilt from its journal, which must change nothing either. */
static void play_twins(const snake_setup *setup, sp_rival *brain)
{
    snake_match m = {0};
    snake_match twin = {0};
    require(match_start(&m, setup, NULL) == SP_OK && match_start(&twin, setup, NULL) == SP_OK);
    sp_rng rng = {setup->seed};
    for (int tick = 0; tick < TICKS && m.state < MATCH_OVER; tick++) {
        sp_dir commands[SP_SNAKE_MAX_SNAKES];
        for (size_t seat = 0; seat < sp_snake_count(m.game); seat++) {
            commands[seat] = random_move(m.game, seat, &rng);
        }
        if (tick % 8 == 0) {
            match_ask_rivals(&m, brain, commands);
        }
        advance(&m, commands);
        advance(&twin, commands);
        if (tick % 16 == 15 && setup->mode != MODE_PEACEFUL) {
            require(match_rewind(&twin, 1, NULL) == SP_OK);
            advance(&twin, commands);
        }
        check_nothing_overlaps(m.game);
        require(game_equal(m.game, twin.game) && m.state == twin.state && m.lives == twin.lives);
        require(memcmp(m.wins, twin.wins, sizeof m.wins) == 0);
    }
    match_release(&m);
    match_release(&twin);
}

START_TEST(nothing_overlaps_and_a_seed_gives_one_game)
{
    sp_rival *brain = sp_rival_create(NULL);
    int played[MODE_COUNT] = {0};
    snake_setup setup;
    for (size_t number = 0; choose(&setup, number); number++) {
        if (snake_setup_check(&setup, NULL) == SP_OK) {
            require(levels_prepare(&setup, NULL) == SP_OK);
            play_twins(&setup, brain);
            played[setup.mode]++;
        }
        snake_setup_release(&setup);
    }
    sp_rival_destroy(brain);
    for (size_t mode = 0; mode < MODE_COUNT; mode++) {
        ck_assert_int_gt(played[mode], 0);
    }
}
END_TEST

START_TEST(settling_makes_any_combination_playable)
{
    const int32_t sides[] = {1, 3, 1000};
    snake_setup setup;
    for (size_t number = 0; choose(&setup, number); number++) {
        setup.rules.width = sides[number % COUNT_OF(sides)];
        snake_setup_normalise(&setup);
        require(levels_prepare(&setup, NULL) == SP_OK);
        snake_setup_release(&setup);
    }
}
END_TEST

START_TEST(the_screen_is_told_what_is_forbidden)
{
    snake_setup setup = snake_setup_default();
    ck_assert_ptr_null(snake_setup_forbids(&setup, "rivals"));
    assert_contains(snake_setup_forbids(&setup, "goal"), "sprint");
    setup.mode = MODE_PEACEFUL;
    setup.players = 0;
    setup.rivals = 2;
    assert_contains(snake_setup_forbids(&setup, "rivals"), "peaceful");
    snake_setup_normalise(&setup);
    ck_assert(setup.players == 1 && setup.rivals == 0);
}
END_TEST

static void describe_day(int day, char *text, size_t size, uint64_t *seed)
{
    snake_setup setup = snake_setup_default();
    setup.mode = MODE_DAILY;
    setup.has_day = true;
    setup.day = day;
    require(levels_prepare(&setup, NULL) == SP_OK);
    *seed = setup.seed;
    require(levels_prepare(&setup, NULL) == SP_OK && setup.seed == *seed);
    snake_setup_describe(&setup, text, size);
    snake_setup_release(&setup);
}

START_TEST(every_day_is_playable_and_unlike_the_day_before)
{
    char texts[2][128] = {""};
    for (int day = 20000; day < 21000; day++) {
        uint64_t seed = 0;
        describe_day(day, texts[day % 2], sizeof *texts, &seed);
        require(strcmp(texts[0], texts[1]) != 0);
    }
}
END_TEST

START_TEST(the_daily_games_never_change)
{
    const struct {
        uint64_t seed;
        const char *rules;
    } days[] = {
        {UINT64_C(0x98049FB6C11DE7F7), "Daily · Classic · Wells · 5 apples"},
        {UINT64_C(0x95B42E161241CDED), "Daily · Walls · 24 × 16 · 5 apples"},
        {UINT64_C(0x40BAE9F7ABAA7009), "Daily · Portals · 20 × 14 · wrap-around · 3 apples"},
        {UINT64_C(0x0ECEF0AEF80349AB), "Daily · Poison · Courtyard · wrap-around · 5 apples"},
        {UINT64_C(0xDDD40D594921A407), "Daily · Classic · Courtyard · wrap-around · 2 apples"},
        {UINT64_C(0xE1E1C5F16991BD49), "Daily · Walls · 24 × 16 · 5 apples"},
        {UINT64_C(0x639B3273D0F5F1F9), "Daily · Portals · 24 × 16"},
        {UINT64_C(0xF84CD86C36E97CAC), "Daily · Poison · Courtyard"},
    };
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        char text[128];
        uint64_t seed = 0;
        describe_day(22000 + (int)i, text, sizeof text, &seed);
        ck_assert_str_eq(text, days[i].rules);
        ck_assert_uint_eq(seed, days[i].seed);
    }
}
END_TEST

SUITE(nothing_overlaps_and_a_seed_gives_one_game, settling_makes_any_combination_playable,
      the_screen_is_told_what_is_forbidden, every_day_is_playable_and_unlike_the_day_before,
      the_daily_games_never_change)

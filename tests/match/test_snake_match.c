/* Rounds, lives, splits and rewinding. */
#include "match/moves.h"
#include "match/snake_match.h"
#include "store/levels.h"
#include "support/process.h"
#include "support/snake_games.h"

/* `options` holds names and values in turn. */
static void start(snake_match *m, const char *const *options)
{
    snake_setup setup = snake_setup_default();
    for (; *options != NULL; options += 2) {
        ck_assert_int_eq(snake_setup_set(&setup, options[0], options[1], NULL), SP_OK);
    }
    *m = (snake_match){0};
    ck_assert_int_eq(levels_prepare(&setup, NULL), SP_OK);
    ck_assert_int_eq(match_start(m, &setup, NULL), SP_OK);
    snake_setup_release(&setup);
}

/* Deals the letters to the snakes in seat order. */
static void play(snake_match *m, const char *moves)
{
    move_reader reader = {0};
    while (*moves != '\0') {
        sp_dir commands[SP_SNAKE_MAX_SNAKES];
        sp_snake_event events[SP_SNAKE_MAX_SNAKES];
        for (size_t seat = 0; seat < sp_snake_count(m->game); seat++) {
            require(move_read(&reader, *moves++, &commands[seat], NULL) == SP_OK);
        }
        require(match_step(m, commands, events, NULL) == SP_OK);
    }
}

static void next_round(snake_match *m)
{
    ck_assert_int_eq(m->state, MATCH_BETWEEN_ROUNDS);
    ck_assert_int_eq(match_next_round(m, NULL), SP_OK);
    ck_assert(m->state == MATCH_PLAYING && sp_snake_get_tick(m->game) == 0);
}

/* The strongest rival steers a lone snake until it has `score` in this game, or the game ends. */
static void fly(snake_match *m, int64_t score)
{
    sp_rival *brain = sp_rival_create(NULL);
    while (m->state == MATCH_PLAYING && sp_snake_get_info(m->game, 0).score < score) {
        const sp_dir command = sp_rival_choose(brain, m->game, 0, SP_RIVAL_HARD);
        sp_snake_event event;
        require(match_step(m, &command, &event, NULL) == SP_OK);
        require(sp_snake_get_tick(m->game) < 100000);
    }
    sp_rival_destroy(brain);
}

static void tour(snake_match *m, int64_t score)
{
    while (m->state == MATCH_PLAYING && match_score(m) < score) {
        play(m, (char[]){move_letter(game_tour(m->game)), '\0'});
    }
}

START_TEST(a_match_goes_to_the_first_with_enough_wins)
{
    snake_match m;
    start(&m, WORDS("size", "4", "players", "2", "rounds", "2", "food-at", ""));
    play(&m, "UD"); /* Both leave the board. */
    ck_assert(m.wins[0] == 0 && m.wins[1] == 0);
    next_round(&m);
    play(&m, "ULUL"); /* The second tick comes after the end. */
    next_round(&m);
    play(&m, "RD");
    ck_assert(m.wins[0] == 1 && m.wins[1] == 1 && m.winner == MATCH_NOBODY);
    next_round(&m);
    play(&m, "UL");
    ck_assert(m.state == MATCH_OVER && m.winner == 1 && m.round == 3);
    ck_assert(m.journal.count == 4 && sp_snake_get_tick(m.game) == 1);
    ck_assert_int_eq(m.journal.ticks[3], 3 << 2);

    ck_assert_int_eq(match_rewind(&m, 1, NULL), SP_OK);
    ck_assert(m.state == MATCH_PLAYING && m.winner == MATCH_NOBODY && m.wins[1] == 1);
    match_release(&m);
}
END_TEST

START_TEST(the_first_round_has_the_seed_and_later_ones_their_own)
{
    snake_match m;
    start(&m, WORDS("size", "1000", "players", "2", "seed", "7", "start", "0,0"));
    sp_snake_game *plain = game_with_seed(
        (sp_snake_config){.width = 1000, .height = 1000, .snakes = 2, .keep_start = true}, 7);
    ck_assert(sp_cell_equal(game_food(m.game), game_food(plain)));
    play(&m, "UU");
    next_round(&m);
    ck_assert(!sp_cell_equal(game_food(m.game), game_food(plain)));
    sp_snake_destroy(plain);
    match_release(&m);
}
END_TEST

START_TEST(a_campaign_banks_cleared_mazes_and_has_three_lives)
{
    snake_match m;
    start(&m, WORDS("mode", "campaign", "seed", "1"));
    const int quota = sp_snake_level_get_info(match_level(&m)).quota;
    fly(&m, INT64_MAX);
    ck_assert(match_score(&m) == quota && m.stage == 0);
    for (int lives = 3; lives > 0; lives--) {
        next_round(&m);
        ck_assert(m.lives == lives && m.stage == 1 && match_score(&m) == quota);
        ck_assert_ptr_eq(match_level(&m), m.setup.levels[1]);
        fly(&m, 1);
        while (m.state == MATCH_PLAYING) {
            play(&m, "U");
        }
    }
    ck_assert(m.state == MATCH_OVER && m.lives == 0 && match_score(&m) > quota);
    match_release(&m);
}
END_TEST

START_TEST(the_last_maze_wins_a_campaign)
{
    snake_setup setup = snake_setup_default();
    const char *text = "quota: 1\n1.\n";
    setup.mode = MODE_CAMPAIGN;
    setup.levels[setup.level_count++] = sp_snake_level_parse(text, strlen(text), "tiny", NULL);
    ck_assert_ptr_nonnull(setup.levels[0]);
    snake_match m = {0};
    ck_assert_int_eq(match_start(&m, &setup, NULL), SP_OK);
    play(&m, "R");
    ck_assert(m.state == MATCH_WON && m.lives == m.format->lives);
    snake_setup_release(&setup);
    match_release(&m);
}
END_TEST

START_TEST(a_sprint_is_split_into_fifths)
{
    snake_match m;
    start(&m, WORDS("mode", "sprint", "goal", "50", "size", "8", "start", "0,0", "seed", "1"));
    for (int split = 0; split < MATCH_SPLITS; split++) {
        tour(&m, 10 * split + 9);
        ck_assert_int_eq(m.split_count, split);
        tour(&m, 10 * split + 10);
        ck_assert(m.split_count == split + 1 && m.splits[split] == sp_snake_get_tick(m.game));
    }
    ck_assert_int_eq(m.state, MATCH_WON);
    ck_assert_int_eq(match_rewind(&m, 1, NULL), SP_OK);
    ck_assert(m.state == MATCH_PLAYING && m.split_count == MATCH_SPLITS - 1);
    match_release(&m);
}
END_TEST

START_TEST(a_rising_speed_stops_at_double)
{
    snake_match m;
    start(&m, WORDS("rising", "on", "speed", "3", "size", "6", "start", "0,0", "seed", "1"));
    const int speeds[][2] = {{4, 3}, {5, 4}, {15, 6}, {30, 6}};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        tour(&m, speeds[i][0]);
        ck_assert_int_eq(match_speed(&m), speeds[i][1]);
    }
    m.setup.rising = false;
    ck_assert_int_eq(match_speed(&m), 3);
    match_release(&m);
}
END_TEST

START_TEST(rewinding_skips_the_ticks_spent_blocked)
{
    snake_match m;
    start(&m, WORDS("mode", "peaceful", "size", "4", "start", "0,0", "food-at", "0,3"));
    play(&m, "URRRRRRR");
    ck_assert_int_eq(match_score(&m), 1);
    ck_assert_int_eq(match_rewind(&m, 1, NULL), SP_OK);
    assert_cell(game_head(m.game), 0, 2);
    ck_assert(m.rewound && match_score(&m) == 0 && m.journal.count == 3);
    ck_assert_int_eq(match_rewind(&m, UINT64_MAX, NULL), SP_OK);
    ck_assert(sp_snake_get_tick(m.game) == 0 && m.journal.count == 0);
    match_release(&m);
}
END_TEST

SUITE(a_match_goes_to_the_first_with_enough_wins,
      the_first_round_has_the_seed_and_later_ones_their_own,
      a_campaign_banks_cleared_mazes_and_has_three_lives, the_last_maze_wins_a_campaign,
      a_sprint_is_split_into_fifths, a_rising_speed_stops_at_double,
      rewinding_skips_the_ticks_spent_blocked)

/* What the pieces and settings of a level do in a game. */
#include "support/heap.h"
#include "support/rule_games.h"

#define LEGEND                                                                                     \
    "title T\napple o\npoison p\ncrate $\nmark +\nkey k\ngate G\nice ~\nhedgehog h\n"              \
    "hedgehog-down H\nexit E\narrow-up ^\narrow-right >\narrow-down v\narrow-left <\n"

static sp_snake_game *start(const char *text)
{
    return game_in_maze((sp_snake_config){0}, text, NULL, 0);
}

static const char *outcome(const sp_snake_game *game)
{
    const sp_snake_info info = sp_snake_get_info(game, 0);
    const bool won = sp_snake_get_state(game) == SP_SNAKE_WON && sp_snake_is_cleared(game);
    return !info.alive ? info.cause->name : won ? "won" : "playing";
}

START_TEST(each_piece_does_its_job)
{
    static const struct {
        const char *text, *moves, *outcome;
        int head; /* Its column. */
    } CASES[] = {
        {LEGEND "1oo\n", "R", "playing", 1},
        {LEGEND "1oo\n", "RR", "won", 2},
        {LEGEND "food 1\n1o...\n", "R", "playing", 1},
        {LEGEND "1o.#o\n", "R", "playing", 1},
        {LEGEND "1po\n", "R", "poison", 0},
        {LEGEND "1$.+\n", "RR", "playing", 2},
        {LEGEND "1$.+\n", "RRR", "won", 3},
        {LEGEND "1$~+\n", "R", "crate", 0},
        {LEGEND "1Go\n", "R", "gate", 0},
        {LEGEND "1kGo\n", "RRR", "won", 3},
        {LEGEND "1kGGo\n", "RRR", "gate", 2},
        {LEGEND "1kkGGo\n", "RRRRR", "won", 5},
        {LEGEND "1~~.o\n", "RUU", "playing", 3},
        {LEGEND "1>^vo\n", "RRRR", "won", 4},
        {LEGEND "1<o\n", "R", "arrow", 0},
        {LEGEND "1>.o\n", "RRL", "arrow", 2},
        {LEGEND "1.\n^o\n", "D", "arrow", 0},
        {LEGEND "vo\n1.\n", "U", "arrow", 0},
        {LEGEND "rules shields\n1<.o\n", "R", "arrow", 0},
        {LEGEND "h..1o\n", "LL", "hedgehog", 1},
        {LEGEND "1oE\n", "R", "playing", 1},
        {LEGEND "1Eo\n", "R", "won", 1},
        {LEGEND "goal exit 1\n1Eo\n", "RR", "playing", 2},
        {LEGEND "goal exit 1\n1Eo\n", "RRL", "won", 1},
        {LEGEND "wrap on\n1.o\n", "L", "won", 2},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        sp_snake_game *game = start(CASES[i].text);
        game_play(game, CASES[i].moves);
        ck_assert_msg(strcmp(outcome(game), CASES[i].outcome) == 0 &&
                          game_head(game).col == CASES[i].head,
                      "case %zu: %s at %d", i, outcome(game), game_head(game).col);
        sp_snake_destroy(game);
    }
}

START_TEST(keys_are_shown_and_hashed_until_they_are_used)
{
    sp_snake_game *game = start(LEGEND "1kG.o\n");
    sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
    game_play(game, "R");
    ck_assert(sp_snake_get_gauges(game, 0, gauges) == 1 && gauges[0].number == 1);
    ck_assert_str_eq(gauges[0].name, "key");
    sp_snake_game *keyless = start(LEGEND "1.G.o\n");
    game_play(keyless, "R");
    ck_assert(sp_snake_hash_position(game) != sp_snake_hash_position(keyless));
    game_play(game, "R");
    sp_snake_change change;
    ck_assert(game_change(game, SP_CHANGE_OPENED, &change) && change.item.cell.col == 2);
    ck_assert(sp_snake_get_gauges(game, 0, gauges) == 0 && game_count_items(game, "gate") == 0);
    sp_snake_destroy(game);
    sp_snake_destroy(keyless);
}

START_TEST(an_exit_counts_down_and_its_snake_beats_a_higher_score)
{
    sp_snake_game *game = game_in_maze((sp_snake_config){.snakes = 2},
                                       LEGEND "goal exit 2\n1oo...\n2..E..\n", NULL, 0);
    ck_assert_int_eq(game_item(game, "exit-shut").number, 2);
    game_ticks(game, "RR");
    ck_assert_int_eq(game_item(game, "exit-shut").number, 1);
    game_ticks(game, "RR");
    ck_assert(game_count_items(game, "exit") == 1 && game_count_items(game, "exit-shut") == 0);
    game_ticks(game, "RR");
    ck_assert(sp_snake_get_winner(game) == 1 && sp_snake_get_info(game, 1).escaped);
    sp_snake_destroy(game);
}

START_TEST(pictured_pieces_outlast_the_rules_that_share_them)
{
    sp_snake_game *game = start(LEGEND "rules crates ice hedgehogs poison peaceful\nfood 1\n"
                                       "1#.......$\n.#.~.p....\n.#..H...+.\n..........\n");
    for (int tick = 1; tick <= 200; tick++) {
        game_play(game, "U");
        const sp_snake_board *board = sp_snake_get_board(game);
        size_t pictured = 0;
        for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
            const sp_snake_item item = sp_snake_board_item(board, i);
            pictured += item.pictured;
            require(!item.pictured || item.dir == SP_DIR_NONE || item.cell.col == 4);
        }
        require(pictured == 5);
    }
    sp_snake_destroy(game);
}

START_TEST(random_food_is_never_past_a_gate_an_exit_or_against_an_arrow)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        sp_snake_game *game =
            game_in_maze((sp_snake_config){.seed = seed},
                         LEGEND "food 2\n1..G.....\n...<.....\n...E.....\n", NULL, 0);
        for (size_t i = 0; i < 2; i++) {
            require(sp_snake_board_food(sp_snake_get_board(game), i).col < 3);
        }
        sp_snake_destroy(game);
    }
}

START_TEST(a_piece_ends_the_run_that_a_snake_faces_as_a_wall_does)
{
    sp_snake_game *game = start(LEGEND "...>1...G\n####.####\n####o####\n");
    ck_assert_int_eq(sp_snake_get_info(game, 0).dir, SP_DIR_RIGHT);
    sp_snake_destroy(game);
}

START_TEST(settings_are_added_to_the_configuration)
{
    const sp_snake_config own = {.rules = sp_snake_rules_named("ice"), .length = 2};
    sp_snake_game *game =
        game_in_maze(own, "title T\nrules bonus\nlength 4\nfood 3\nwrap on\n1.......\n", NULL, 0);
    const sp_snake_config config = sp_snake_get_config(game);
    ck_assert(config.rules == (own.rules | sp_snake_rules_named("bonus")));
    ck_assert(config.length == 4 && config.foods == 3 && config.wrap);
    ck_assert(!sp_snake_has_pieces(game));
    sp_snake_destroy(game);
}

static sp_snake_game *try_to_start(sp_snake_config config, sp_error *error)
{
    static const char TEXT[] = LEGEND "rules crates\n1kG.o\n";
    sp_snake_level *level = sp_snake_level_parse(TEXT, strlen(TEXT), "maze", error);
    sp_snake_game *game = NULL;
    sp_food_source food;
    config.level = level;
    if (level != NULL && sp_food_random(&food, 1, error) == SP_OK) {
        game = sp_snake_create(&config, food, error);
    }
    sp_snake_level_destroy(level);
    return game;
}

START_TEST(a_start_on_a_piece_and_a_clash_with_the_level_are_refused)
{
    sp_error error;
    ck_assert(!try_to_start((sp_snake_config){.keep_start = true, .start = {0, 2}}, &error));
    assert_contains(error.message, "is on the maze's gate");
    ck_assert(!try_to_start((sp_snake_config){.rules = sp_snake_rules_named("order")}, &error));
    assert_contains(error.message, "order and crates do not go together");
}

START_TEST(starting_survives_every_failed_allocation)
{
    sp_snake_game *game = NULL;
    for (long successes = 0; game == NULL; successes++) {
        sp_error error = {0};
        heap_fail_after(successes);
        game = try_to_start((sp_snake_config){0}, &error);
        require(heap_recover() == (game == NULL));
        require(game != NULL || (error.status == SP_ERR_MEMORY && heap_blocks() == 0));
    }
    sp_snake_destroy(game);
}

SUITE(each_piece_does_its_job, keys_are_shown_and_hashed_until_they_are_used,
      an_exit_counts_down_and_its_snake_beats_a_higher_score,
      pictured_pieces_outlast_the_rules_that_share_them,
      random_food_is_never_past_a_gate_an_exit_or_against_an_arrow,
      a_piece_ends_the_run_that_a_snake_faces_as_a_wall_does,
      settings_are_added_to_the_configuration,
      a_start_on_a_piece_and_a_clash_with_the_level_are_refused,
      starting_survives_every_failed_allocation)

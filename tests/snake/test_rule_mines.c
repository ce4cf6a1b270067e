/* Each apple lights a mine, which blows after a while. */
#include "base/rng.h"
#include "support/snake_games.h"

/* Eats one apple of a list, whose next lies at 10,5 and gets the mine. */
static sp_snake_game *light_a_mine(int32_t length, sp_snake_item *mine)
{
    const sp_snake_config config = {.width = 40,
                                    .height = 40,
                                    .start = {7, 4},
                                    .rules = sp_snake_rules_named("mines"),
                                    .length = length};
    sp_snake_game *game = game_with_list(config, (sp_cell[]){{7, 3}, {10, 5}}, 2);
    const sp_snake_board *board = sp_snake_get_board(game);
    ck_assert_uint_eq(sp_snake_board_item_count(board), 1);
    game_play(game, "L");
    ck_assert_uint_eq(sp_snake_board_item_count(board), 2);
    *mine = sp_snake_board_item(board, 1);
    ck_assert_str_eq(mine->kind->name, "mine");
    ck_assert(abs(mine->cell.row - 10) <= 1 && abs(mine->cell.col - 5) <= 1);
    return game;
}

/* Goes round a small circle, far from the mine. */
static void wait_out(sp_snake_game *game, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_play(game, (const char *[]){"U", "L", "D", "R"}[i % 4]);
    }
}

START_TEST(a_mine_burns_down_and_goes)
{
    sp_snake_item mine;
    sp_snake_game *game = light_a_mine(1, &mine);
    const sp_snake_board *board = sp_snake_get_board(game);
    wait_out(game, mine.timer - 1);
    ck_assert(sp_snake_board_item(board, 1).id == mine.id);
    ck_assert_int_eq(sp_snake_board_item(board, 1).timer, 1);
    sp_snake_move(game, SP_DIR_NONE);
    ck_assert_uint_eq(sp_snake_board_item_count(board), 1);
    ck_assert_uint_eq(sp_snake_change_count(game), 1);
    ck_assert_int_eq(sp_snake_get_change(game, 0).kind, SP_CHANGE_EXPIRED);
    ck_assert(sp_snake_get_info(game, 0).alive);
    sp_snake_destroy(game);
}

/* Returns the segments from the head that are outside the blast. */
static size_t whole_length(const sp_snake_game *game, sp_cell mine)
{
    size_t length = 0;
    for (; length < sp_snake_get_info(game, 0).length; length++) {
        const sp_cell cell = sp_snake_get_segment(game, 0, length);
        if (abs(cell.row - mine.row) <= 1 && abs(cell.col - mine.col) <= 1) {
            break;
        }
    }
    return length;
}

/* The same moves are played with no mine, to see where the snake would have lain. */
START_TEST(a_blast_kills_a_head_and_cuts_a_body)
{
    static const char DETOUR[] = "ULLDD";
    int killed = 0;
    int cut = 0;
    sp_rng rng = {1};
    for (int trial = 0; trial < 200; trial++) {
        sp_snake_item mine;
        sp_snake_game *game = light_a_mine(6, &mine);
        sp_snake_config config = sp_snake_get_config(game);
        config.rules = 0;
        sp_snake_game *plain = game_with_list(config, (sp_cell[]){{7, 3}, {10, 5}}, 2);
        game_play(plain, "L");
        game_play(plain, DETOUR);
        game_play(game, DETOUR);
        for (int tick = (int)strlen(DETOUR); tick < mine.timer; tick++) {
            const sp_dir dir = sp_rng_below(&rng, 3) == 0 ? SP_DIR_DOWN : SP_DIR_RIGHT;
            sp_snake_move(plain, dir);
            sp_snake_move(game, dir);
        }
        const size_t whole = whole_length(plain, mine.cell);
        const sp_snake_info snake = sp_snake_get_info(game, 0);
        require(sp_snake_get_info(plain, 0).alive && snake.alive == (whole > 0));
        require(snake.alive ? snake.length == whole : strcmp(snake.cause->name, "mine") == 0);
        killed += whole == 0;
        cut += whole > 0 && whole < sp_snake_get_info(plain, 0).length;
        sp_snake_destroy(plain);
        sp_snake_destroy(game);
    }
    ck_assert(killed > 0 && cut > 0);
}

START_TEST(it_is_refused_where_nothing_kills)
{
    const sp_snake_config config = {
        .width = 9, .height = 9, .peaceful = true, .rules = sp_snake_rules_named("mines")};
    sp_food_source food;
    sp_error error;
    ck_assert_int_eq(sp_food_random(&food, 1, NULL), SP_OK);
    ck_assert_ptr_null(sp_snake_create(&config, food, &error));
    assert_contains(error.message, "peaceful and mines do not go together");
}

SUITE(a_mine_burns_down_and_goes, a_blast_kills_a_head_and_cuts_a_body,
      it_is_refused_where_nothing_kills)

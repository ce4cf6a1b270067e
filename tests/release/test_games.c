/*
 * A seed with its moves gives the game that it gave in 1.0.0. Each line of games.txt holds a digest
 * of all that the public headers show on every tick of one game. Changing how this file sets up or
 * steers a game changes the digests, so new games belong in a new file.
 */
#include <inttypes.h>

#include <serpentine/snake.h>

#include "release/games.h"
#include "support/suite.h"

enum {
    GAMES = 960,
    MAX_TICKS = 600,
    MAZES = 14,
    LISTED_FOODS = 60
};

/* The bits of a game's number, so that every combination of the switches comes up in turn. */
enum {
    WALLS = 1,
    PAIRS = 2,
    POISON = 4,
    PEACEFUL = 8,
    WRAP = 16,
    COMBINATIONS = 32
};

static const struct {
    int32_t width, height;
} SIZES[] = {{4, 4}, {5, 4}, {4, 6}, {6, 6}, {5, 5}, {7, 4}, {8, 6}, {24, 16}};

static const char *const SMALL_MAZES[] = {
    "1....3\n.#..#.\n......\n4....2\n",
    /* Portals, whose letters pair up in either case. */
    "1.....3\n.a...B.\n.......\n.b...A.\n4.....2\n",
    /* A room that nobody can reach. */
    "1..3#..\n....#..\n....###\n4..2...\n",
    /* Two rooms that only a portal joins. */
    "1..#..3\n.a.#...\n...#.a.\n4..#..2\n",
};

/* Random food guesses until it finds a free cell, so too high a count would hang it. */
static void check_free_count(const sp_snake_board *board)
{
    uint64_t count = 0;
    for (int32_t row = 0; row < sp_snake_board_height(board); row++) {
        for (int32_t col = 0; col < sp_snake_board_width(board); col++) {
            count += sp_snake_board_is_free(board, (sp_cell){row, col});
        }
    }
    require(count == sp_snake_board_free_count(board));
}

static sp_snake_config choose_config(player *p, int number)
{
    sp_snake_config config = {.walls = number & WALLS,
                              .pairs = number & PAIRS,
                              .poison = number & POISON,
                              .peaceful = number & PEACEFUL,
                              .wrap = number & WRAP,
                              .seed = (uint64_t)number * 7919};
    const int size = below(p, sizeof SIZES / sizeof *SIZES);
    config.width = SIZES[size].width;
    config.height = SIZES[size].height;
    config.start.row = below(p, config.height);
    config.start.col = below(p, config.width);
    config.reverse = (sp_reverse)below(p, SP_REVERSE_CRASH + 1);
    config.snakes = below(p, 2) == 0 ? 1 : 2 + below(p, 3);
    config.foods = below(p, 3) == 0 ? 1 : 1 + below(p, 10);
    config.goal = below(p, 10) == 0 ? 5 : 0;
    return config;
}

/* Returns NULL for an open board, as most are. */
static sp_snake_level *choose_maze(player *p)
{
    const int kind = below(p, 8);
    if (kind > 2) {
        return NULL;
    }
    sp_snake_level *maze = NULL;
    if (kind == 0) {
        maze = sp_snake_level_named(sp_snake_level_name((size_t)below(p, MAZES)), NULL);
    } else {
        const char *text = SMALL_MAZES[below(p, sizeof SMALL_MAZES / sizeof *SMALL_MAZES)];
        maze = sp_snake_level_parse(text, strlen(text), "maze", NULL);
    }
    require(maze != NULL);
    return maze;
}

static sp_food_source choose_food(player *p, const sp_snake_config *config)
{
    sp_food_source food;
    if (config->level != NULL || below(p, 5) > 0) {
        require(sp_food_random(&food, p->random, NULL) == SP_OK);
        return food;
    }
    sp_cell cells[LISTED_FOODS];
    for (size_t i = 0; i < LISTED_FOODS; i++) {
        cells[i].row = below(p, config->height);
        cells[i].col = below(p, config->width);
    }
    require(sp_food_list(&food, cells, LISTED_FOODS, NULL) == SP_OK);
    return food;
}

static sp_snake_game *start_game(player *p, int number)
{
    sp_snake_config config = choose_config(p, number);
    sp_snake_level *maze = choose_maze(p);
    config.level = maze;
    sp_error error;
    sp_snake_game *game = sp_snake_create(&config, choose_food(p, &config), &error);
    ck_assert_msg(game != NULL, "game %d: %s", number, error.message);
    sp_snake_level_destroy(maze);
    return game;
}

static void play_tick(player *p, sp_snake_game *game, uint64_t *digest)
{
    sp_dir commands[SP_SNAKE_MAX_SNAKES];
    sp_snake_event events[SP_SNAKE_MAX_SNAKES];
    const size_t seats = sp_snake_count(game);
    for (size_t seat = 0; seat < seats; seat++) {
        commands[seat] = steer(p, game, seat);
    }
    require(sp_snake_step(game, commands, events) == SP_OK);
    for (size_t seat = 0; seat < seats; seat++) {
        digest_event(digest, events[seat]);
    }
    digest_game(digest, game);
}

static void check_game(FILE *frozen, int number)
{
    player p = {.random = (uint64_t)number, .tours = number / COMBINATIONS % 2 == 0};
    p.blunders = below(&p, 4) == 0 ? 40 : 0;
    sp_snake_game *game = start_game(&p, number);
    const sp_snake_board *board = sp_snake_get_board(game);
    uint64_t digest = DIGEST_START;
    digest_game(&digest, game);
    int crowded = 0;
    while (sp_snake_get_state(game) == SP_SNAKE_PLAYING && sp_snake_get_tick(game) < MAX_TICKS) {
        play_tick(&p, game, &digest);
        check_free_count(board);
        crowded += sp_snake_board_candidate_count(board) > 0;
    }
    char line[200];
    snprintf(line, sizeof line,
             "game=%d size=%" PRId32 "x%" PRId32 " snakes=%zu ticks=%" PRIu64
             " crowded=%d state=%d free=%" PRIu64 " digest=%016" PRIx64 "\n",
             number, sp_snake_board_width(board), sp_snake_board_height(board),
             sp_snake_count(game), sp_snake_get_tick(game), crowded, (int)sp_snake_get_state(game),
             sp_snake_board_free_count(board), digest);
    assert_next_line(frozen, line);
    sp_snake_destroy(game);
}

START_TEST(every_tick_of_every_game_is_as_released)
{
    FILE *frozen = fopen(FROZEN "games.txt", "r");
    require(frozen != NULL);
    for (int number = 0; number < GAMES; number++) {
        check_game(frozen, number);
    }
    fclose(frozen);
}
END_TEST

/* This list is the campaign, the daily game's pool and a part of score keys. A name added to it
 * would also hide a player's file of that name. */
START_TEST(the_list_of_mazes_is_as_released)
{
    FILE *frozen = fopen(FROZEN "mazes.txt", "r");
    require(frozen != NULL);
    for (size_t i = 0; i < MAZES; i++) {
        sp_snake_level *maze = sp_snake_level_named(sp_snake_level_name(i), NULL);
        require(maze != NULL);
        const sp_snake_level_info info = sp_snake_level_get_info(maze);
        uint64_t digest = DIGEST_START;
        digest_text(&digest, info.text);
        char line[200];
        snprintf(line, sizeof line, "%s title=%s starts=%d quota=%d digest=%016" PRIx64 "\n",
                 sp_snake_level_name(i), info.title, info.starts, info.quota, digest);
        assert_next_line(frozen, line);
        sp_snake_level_destroy(maze);
    }
    ck_assert_ptr_null(sp_snake_level_name(MAZES));
    fclose(frozen);
}
END_TEST

SUITE(every_tick_of_every_game_is_as_released, the_list_of_mazes_is_as_released)

/*
 * A seed with its moves gives the game that it gave in 1.0.0. Each line of games.txt holds a digest
 * of all that the public headers show on every tick of one game. Changing how this file sets up or
 * steers a game changes the digests, so new games belong in a new file.
 */
#include <inttypes.h>

#include <serpentine/snake.h>

#include "support/frozen.h"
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

typedef struct player {
    uint64_t random;
    bool tours;   /* It follows a tour of the whole board, and not the food. */
    int blunders; /* How many moves in a thousand are made at random. */
} player;

/* SplitMix64. The test has its own generator so that the library's cannot change the moves. */
static int below(player *p, int bound)
{
    uint64_t z = p->random += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return (int)((z ^ z >> 31) % (uint64_t)bound);
}

static bool same_cell(sp_cell a, sp_cell b)
{
    return a.row == b.row && a.col == b.col;
}

static bool is_safe(const sp_snake_board *board, sp_cell cell)
{
    if (!sp_snake_board_contains(board, cell)) {
        return false;
    }
    for (size_t i = 0; i < sp_snake_board_poison_count(board); i++) {
        if (same_cell(sp_snake_board_poison(board, i), cell)) {
            return false;
        }
    }
    return !sp_snake_board_has_wall(board, cell) && !sp_snake_board_has_body(board, cell);
}

static bool has_way_on(const sp_snake_board *board, sp_cell cell)
{
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        if (is_safe(board, sp_snake_board_next(board, cell, dir))) {
            return true;
        }
    }
    return false;
}

/* Back and forth along the rows, and up the first column: a cycle if the height is even. */
static sp_dir tour_from(const sp_snake_board *board, sp_cell cell)
{
    if (cell.col == 0 && cell.row > 0) {
        return SP_DIR_UP;
    }
    if (cell.row % 2 == 0) {
        return cell.col + 1 < sp_snake_board_width(board) ? SP_DIR_RIGHT : SP_DIR_DOWN;
    }
    return cell.col > 1 || cell.row + 1 == sp_snake_board_height(board) ? SP_DIR_LEFT : SP_DIR_DOWN;
}

static int distance_to_food(const sp_snake_board *board, sp_cell cell)
{
    int nearest = 50;
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        const sp_cell food = sp_snake_board_food(board, i);
        const int distance = abs(food.row - cell.row) + abs(food.col - cell.col);
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

static int merit_of(const player *p, const sp_snake_game *game, size_t seat, sp_dir dir)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info snake = sp_snake_get_info(game, seat);
    const sp_cell next = sp_snake_board_next(board, snake.head, dir);
    const bool follows_tail =
        snake.length > 2 && same_cell(next, sp_snake_get_segment(game, seat, snake.length - 1));
    if (!follows_tail && !is_safe(board, next)) {
        return 0;
    }
    if (p->tours && dir == tour_from(board, snake.head)) {
        return 1000;
    }
    return (follows_tail || has_way_on(board, next) ? 400 : 200) -
           2 * distance_to_food(board, next);
}

static sp_dir steer(player *p, const sp_snake_game *game, size_t seat)
{
    if (!sp_snake_get_info(game, seat).alive || below(p, 1000) < p->blunders) {
        return (sp_dir)below(p, SP_DIR_LEFT + 1);
    }
    sp_dir best = SP_DIR_NONE;
    int most = -1;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const int merit = merit_of(p, game, seat, dir) + below(p, 6);
        if (merit > most) {
            most = merit;
            best = dir;
        }
    }
    return best;
}

static void digest_cell(uint64_t *digest, sp_cell cell)
{
    digest_number(digest, (int64_t)cell.row * 65536 + cell.col);
}

static void digest_cells(uint64_t *digest, const sp_snake_board *board, size_t count,
                         sp_cell (*cell_at)(const sp_snake_board *, size_t))
{
    digest_number(digest, (int64_t)count);
    for (size_t i = 0; i < count; i++) {
        digest_cell(digest, cell_at(board, i));
    }
}

static void digest_board(uint64_t *digest, const sp_snake_board *b)
{
    digest_cells(digest, b, sp_snake_board_food_count(b), sp_snake_board_food);
    digest_cells(digest, b, sp_snake_board_food_count(b), sp_snake_board_food_exit);
    digest_cells(digest, b, sp_snake_board_poison_count(b), sp_snake_board_poison);
    digest_cells(digest, b, sp_snake_board_wall_count(b), sp_snake_board_wall);
    digest_cells(digest, b, sp_snake_board_candidate_count(b), sp_snake_board_candidate);
    digest_number(digest, (int64_t)sp_snake_board_free_count(b));
}

static void digest_game(uint64_t *digest, const sp_snake_game *game)
{
    digest_number(digest, sp_snake_get_state(game));
    digest_number(digest, sp_snake_get_winner(game));
    digest_board(digest, sp_snake_get_board(game));
    for (size_t seat = 0; seat < sp_snake_count(game); seat++) {
        const sp_snake_info snake = sp_snake_get_info(game, seat);
        digest_cell(digest, snake.head);
        digest_number(digest, snake.dir);
        digest_number(digest, snake.score);
        digest_number(digest, snake.alive);
        digest_number(digest, (int64_t)snake.length);
        for (size_t i = 0; i < snake.length; i++) {
            digest_cell(digest, sp_snake_get_segment(game, seat, i));
        }
    }
}

static void digest_event(uint64_t *digest, sp_snake_event event)
{
    digest_number(digest, event.moved + 2 * event.ate + 4 * event.blocked + 8 * event.warped);
    digest_number(digest, event.crash);
    digest_number(digest, event.dir);
    digest_cell(digest, event.cell);
    if (event.ate) {
        digest_cell(digest, event.meal);
    }
}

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

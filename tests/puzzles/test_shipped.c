/* The puzzles that ship. */
#include <ctype.h>

#include "options/puzzles.h"
#include "options/worlds.h"
#include "support/suite.h"
#include <serpentine/snake_solver.h>

enum {
    PUZZLES = 30,
    WIDEST = 11,
    TALLEST = 8,
    MOST_STATES = 30000, /* That the solver may need, so that a hint comes at once. */
    VIEWS = 8            /* Four turns, each also mirrored. */
};

static sp_snake_level *load(int puzzle)
{
    sp_error error = {0};
    sp_snake_level *level = puzzle_load(puzzle, &error);
    ck_assert_msg(level != NULL, "%s", error.message);
    return level;
}

static sp_snake_game *start(const sp_snake_level *level)
{
    sp_error error = {0};
    sp_snake_game *game = sp_puzzle_start(level, &error);
    ck_assert_msg(game != NULL, "%s", error.message);
    return game;
}

START_TEST(each_is_whole_and_small)
{
    ck_assert_int_eq(puzzle_count(), PUZZLES);
    for (int puzzle = 0; puzzle < PUZZLES; puzzle++) {
        sp_snake_level *level = load(puzzle);
        const char *warning = sp_snake_level_warning(level, 0);
        ck_assert_msg(warning == NULL, "%s", warning);
        const sp_level_settings *settings = sp_snake_level_get_settings(level);
        ck_assert_str_eq(settings->id, puzzle_id(puzzle));
        ck_assert_str_eq(settings->world, WORLD_WORDS[1 + puzzle / PUZZLE_SET_SIZE].name);
        ck_assert_str_ne(settings->idea, "");
        const sp_snake_level_info info = sp_snake_level_get_info(level);
        ck_assert_str_ne(info.title, "");
        ck_assert_int_le(info.width, WIDEST);
        ck_assert_int_le(info.height, TALLEST);
        sp_snake_level_destroy(level);
    }
}

START_TEST(each_par_is_the_solvers)
{
    for (int puzzle = 0; puzzle < PUZZLES; puzzle++) {
        sp_snake_level *level = load(puzzle);
        sp_snake_game *game = start(level);
        sp_solver *search = sp_solver_create(game, MOST_STATES, NULL);
        ck_assert_msg(sp_solver_run(search, SIZE_MAX) == SP_SOLVER_SOLVED, "%s is not solved",
                      puzzle_id(puzzle));
        ck_assert_msg(sp_solver_par(search) == (size_t)sp_snake_level_get_settings(level)->par,
                      "the par of %s is %zu", puzzle_id(puzzle), sp_solver_par(search));
        sp_solver_destroy(search);
        sp_snake_destroy(game);
        sp_snake_level_destroy(level);
    }
}

typedef struct position {
    sp_snake_game *game;
    uint64_t hash;
    int moves;
} position;

typedef struct queue {
    position *items; /* Room for MOST_STATES. */
    size_t count;
} queue;

/* Takes the game. It is dropped if the queue already gets there in as few moves. */
static void enqueue(queue *q, sp_snake_game *game, int moves)
{
    const uint64_t hash = sp_puzzle_hash(game);
    for (size_t i = q->count; i-- > 0;) {
        if (q->items[i].hash == hash && q->items[i].moves <= moves) {
            sp_snake_destroy(game);
            return;
        }
    }
    require(q->count < MOST_STATES);
    q->items[q->count++] = (position){game, hash, moves};
}

static queue queue_from(const sp_snake_game *game, int moves)
{
    queue q = {.items = malloc(MOST_STATES * sizeof *q.items)};
    require(q.items != NULL);
    enqueue(&q, sp_snake_copy(game, NULL), moves);
    return q;
}

static void queue_release(queue *q)
{
    for (size_t i = 0; i < q->count; i++) {
        sp_snake_destroy(q->items[i].game);
    }
    free(q->items);
}

/* Adds to `meals` every way of eating one more apple as soon as can be, by move `last`. */
static void add_nearest_meals(queue *meals, position from, int last)
{
    const int64_t eaten = sp_snake_get_info(from.game, 0).score;
    queue open = queue_from(from.game, from.moves);
    for (size_t i = 0; i < open.count && open.items[i].moves < last; i++) {
        const position here = open.items[i];
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            sp_puzzle_move move;
            require(sp_puzzle_ask(here.game, dir, &move) == SP_OK);
            if (move.made && move.dir == dir) {
                sp_snake_game *next = sp_snake_copy(here.game, NULL);
                const bool ate = sp_snake_move(next, dir) > eaten;
                last = ate ? here.moves + 1 : last;
                enqueue(ate ? meals : &open, next, here.moves + 1);
            }
        }
    }
    queue_release(&open);
}

/* Returns whether always taking a shortest way to the next apple can make par, by any tie-break. */
static bool greed_makes_par(int puzzle)
{
    sp_snake_level *level = load(puzzle);
    sp_snake_game *game = start(level);
    queue meals = queue_from(game, 0);
    bool solved = false;
    for (size_t i = 0; i < meals.count && !solved; i++) {
        solved = sp_snake_get_state(meals.items[i].game) == SP_SNAKE_WON;
        add_nearest_meals(&meals, meals.items[i], sp_snake_level_get_settings(level)->par);
    }
    queue_release(&meals);
    sp_snake_destroy(game);
    sp_snake_level_destroy(level);
    return solved;
}

START_TEST(heading_for_the_nearest_apple_does_for_the_first_but_no_later_set)
{
    ck_assert(greed_makes_par(0));
    for (int puzzle = PUZZLE_SET_SIZE; puzzle < PUZZLES; puzzle++) {
        ck_assert_msg(!greed_makes_par(puzzle), "greed makes par in %s", puzzle_id(puzzle));
    }
}

typedef struct outline {
    bool open[WIDEST][WIDEST];
} outline;

/* Returns where a level has no wall. Bits 0 and 1 of `view` flip it, and bit 2 transposes it. */
static outline outline_of(const sp_snake_level *level, unsigned view)
{
    const sp_snake_level_info info = sp_snake_level_get_info(level);
    ck_assert_int_le(MAX(info.width, info.height), WIDEST);
    outline shape = {0};
    for (sp_cell cell = {0, 0}; cell.row < info.height; cell.row++) {
        for (cell.col = 0; cell.col < info.width; cell.col++) {
            const int32_t row = view & 1U ? info.height - 1 - cell.row : cell.row;
            const int32_t col = view & 2U ? info.width - 1 - cell.col : cell.col;
            shape.open[view & 4U ? col : row][view & 4U ? row : col] =
                sp_snake_level_piece(level, cell) != SP_PIECE_WALL;
        }
    }
    return shape;
}

/* Even the walls alone must differ, so moving a piece does not make a new puzzle. */
START_TEST(no_two_are_alike_however_they_are_turned_or_mirrored)
{
    sp_snake_level *levels[PUZZLES];
    for (int puzzle = 0; puzzle < PUZZLES; puzzle++) {
        levels[puzzle] = load(puzzle);
        const outline shape = outline_of(levels[puzzle], 0);
        for (int other = 0; other < puzzle; other++) {
            require(strcmp(puzzle_id(puzzle), puzzle_id(other)) != 0);
            require(strcmp(sp_snake_level_get_info(levels[puzzle]).title,
                           sp_snake_level_get_info(levels[other]).title) != 0);
            for (unsigned view = 0; view < VIEWS; view++) {
                const outline earlier = outline_of(levels[other], view);
                ck_assert_msg(memcmp(&shape, &earlier, sizeof shape) != 0, "%s has the walls of %s",
                              puzzle_id(puzzle), puzzle_id(other));
            }
        }
    }
    for (int puzzle = 0; puzzle < PUZZLES; puzzle++) {
        sp_snake_level_destroy(levels[puzzle]);
    }
}

SUITE(each_is_whole_and_small, each_par_is_the_solvers,
      heading_for_the_nearest_apple_does_for_the_first_but_no_later_set,
      no_two_are_alike_however_they_are_turned_or_mirrored)

/*
 * The solver's par against plain searches of seeded random puzzles. They share only the game with
 * it: they judge a move by playing it, and tell positions apart by writing them out in full.
 */
#include <stdlib.h>

#include <jansson.h>

#include "base/rng.h"
#include "base/text.h"
#include "support/puzzles.h"

enum {
    PUZZLES = 250,
    WIDTH = 5,
    HEIGHT = 4,
    CELLS = WIDTH * HEIGHT,
    MOST_POSITIONS = 2000,
    TEXT_SIZE = 1024,
    PUZZLES_PER_RULE = 5,
    DEEPEST = 6, /* Moves, in a search that tries every way. */
    UNSOLVABLE = -1,
    TOO_MANY = -2 /* Positions, for a quick test. */
};

/* Each puzzle has a start, an apple, and a few of these. */
static const char *const EXTRAS[] = {"o",   "o",   "oo", "#", "##", "x",  "$+", "$+",
                                     "$$+", "$++", "kG", "G", "~",  "~~", "H",  "V",
                                     "HV",  "HH",  "^",  ">", "v",  "<",  "aa"};

static void scatter(char *cells, const char *pieces, sp_rng *rng)
{
    for (; *pieces != '\0'; pieces++) {
        uint32_t cell = 0;
        do {
            cell = sp_rng_below(rng, CELLS);
        } while (cells[cell] != '.');
        cells[cell] = *pieces;
    }
}

static void draw_puzzle(char *text, uint64_t seed)
{
    sp_rng rng = {seed};
    char cells[CELLS + 1] = "";
    memset(cells, '.', CELLS);
    scatter(cells, "1o", &rng);
    for (uint32_t i = 2 + sp_rng_below(&rng, 3); i > 0; i--) {
        const char *extra = EXTRAS[sp_rng_below(&rng, COUNT_OF(EXTRAS))];
        const bool second_portal = extra[0] == 'a' && strchr(cells, 'a') != NULL;
        scatter(cells, second_portal ? "" : extra, &rng);
    }
    const uint32_t length = 1 + sp_rng_below(&rng, 4);
    sp_append(text, TEXT_SIZE, PUZZLE_LEGEND "length %u\nwrap %s\n", length,
              sp_rng_below(&rng, 8) == 0 ? "on" : "off");
    for (size_t row = 0; row < HEIGHT; row++) {
        sp_append(text, TEXT_SIZE, "%.*s\n", WIDTH, cells + row * WIDTH);
    }
}

/* Returns the game after a move, or NULL if that is not made. */
static sp_snake_game *play_move(const sp_snake_game *game, sp_dir dir)
{
    const sp_snake_info snake = sp_snake_get_info(game, 0);
    if (snake.length > 1 && abs((int)dir - (int)snake.dir) == 2) {
        return NULL;
    }
    sp_snake_game *next = sp_snake_copy(game, NULL);
    sp_snake_event event;
    require(next != NULL && sp_snake_step(next, &dir, &event) == SP_OK);
    if (event.moved && sp_snake_get_info(next, 0).alive) {
        return next;
    }
    sp_snake_destroy(next);
    return NULL;
}

/* The same, and the library has to agree. */
static sp_snake_game *after_move(const sp_snake_game *game, sp_dir dir)
{
    sp_snake_game *next = play_move(game, dir);
    sp_puzzle_move move;
    require(sp_puzzle_ask(game, dir, &move) == SP_OK && move.made == (next != NULL));
    return next;
}

/* Returns whether a position is new to `seen`. A hedgehog walks on every second tick. */
static bool is_new(json_t *seen, const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info snake = sp_snake_get_info(game, 0);
    char key[TEXT_SIZE] = {(char)('0' + sp_snake_get_tick(game) % 2), (char)('0' + snake.dir),
                           (char)('0' + snake.growth), (char)('0' + snake.keys)};
    size_t used = strlen(key);
    for (size_t i = 0; i < snake.length; i++) {
        const sp_cell cell = sp_snake_get_segment(game, 0, i);
        key[used++] = (char)('A' + cell.row * WIDTH + cell.col);
    }
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        memcpy(key + used, item.kind->name, strlen(item.kind->name));
        used += strlen(item.kind->name);
        key[used++] = (char)('A' + item.cell.row * WIDTH + item.cell.col);
        key[used++] = (char)('0' + item.dir);
    }
    return json_object_get(seen, key) == NULL && json_object_set_new(seen, key, json_true()) == 0;
}

static int par_by_breadth(const sp_snake_game *start)
{
    static sp_snake_game *queue[MOST_POSITIONS];
    json_t *seen = json_object();
    size_t count = 0;
    queue[count++] = sp_snake_copy(start, NULL);
    int par = UNSOLVABLE;
    for (size_t i = 0; i < count; i++) {
        if (par == UNSOLVABLE && sp_snake_get_state(queue[i]) == SP_SNAKE_WON) {
            par = (int)(sp_snake_get_tick(queue[i]) - sp_snake_get_tick(start));
        }
        for (sp_dir dir = SP_DIR_UP; par == UNSOLVABLE && dir <= SP_DIR_LEFT; dir++) {
            sp_snake_game *next = after_move(queue[i], dir);
            if (next != NULL && is_new(seen, next)) {
                queue[count++] = next;
                par = count == MOST_POSITIONS ? TOO_MANY : par;
            } else {
                sp_snake_destroy(next);
            }
        }
        sp_snake_destroy(queue[i]);
    }
    json_decref(seen);
    return par;
}

/* Plays the solver's solution out in `game`. Anything but a solution counts as UNSOLVABLE. */
static int par_by_solver(sp_snake_game *game, uint32_t state_limit)
{
    sp_solver *s = sp_solver_create(game, state_limit, NULL);
    const sp_solver_verdict verdict = sp_solver_run(s, SIZE_MAX);
    ck_assert(verdict != SP_SOLVER_UNKNOWN || state_limit < SP_SOLVER_STATE_LIMIT);
    const int par = verdict == SP_SOLVER_SOLVED ? (int)sp_solver_par(s) : UNSOLVABLE;
    for (int i = 0; i < par; i++) {
        puzzle_make(game, sp_solver_moves(s)[i]);
    }
    ck_assert((sp_snake_get_state(game) == SP_SNAKE_WON) == (par != UNSOLVABLE));
    sp_solver_destroy(s);
    return par;
}

/* Two in three searches begin after a few random moves. */
static void wander(sp_snake_game **game, uint64_t seed)
{
    sp_rng rng = {seed};
    for (uint64_t tries = seed % 3 * 3; tries > 0; tries--) {
        sp_snake_game *next = after_move(*game, (sp_dir)(SP_DIR_UP + sp_rng_below(&rng, 4)));
        if (next != NULL) {
            sp_snake_destroy(*game);
            *game = next;
        }
    }
}

START_TEST(the_par_is_that_of_a_breadth_first_search)
{
    int solved_with[SP_PIECE_ARROW_LEFT + 1] = {0};
    int unsolvable = 0;
    int passed_over = 0;
    for (uint64_t seed = 0; seed < PUZZLES; seed++) {
        char text[TEXT_SIZE] = "";
        draw_puzzle(text, seed);
        sp_snake_level *level = puzzle_level(text);
        sp_snake_game *game = puzzle_after(text, "");
        wander(&game, seed);
        const int expected = par_by_breadth(game);
        const int par =
            expected != TOO_MANY ? par_by_solver(game, SP_SOLVER_STATE_LIMIT) : TOO_MANY;
        passed_over += expected == TOO_MANY;
        ck_assert_msg(par == expected, "%d, not %d, for seed %d:\n%s", par, expected, (int)seed,
                      text);
        unsolvable += par == UNSOLVABLE;
        for (size_t piece = 0; piece < COUNT_OF(solved_with); piece++) {
            solved_with[piece] += par > 0 && sp_snake_level_count(level, (sp_piece)piece) > 0;
        }
        sp_snake_destroy(game);
        sp_snake_level_destroy(level);
    }
    ck_assert_int_le(passed_over, PUZZLES / 5);
    ck_assert_int_ge(unsolvable, PUZZLES / 10);
    for (size_t piece = 0; piece < COUNT_OF(solved_with); piece++) {
        ck_assert_msg(solved_with[piece] >= 5 || piece == SP_PIECE_EXIT, "too few solved with %s",
                      sp_piece_name((sp_piece)piece));
    }
}

/* Tries every way of up to DEEPEST moves, so it need not know what a rule's position is. */
static int par_by_every_way(const sp_snake_game *start)
{
    sp_snake_game *games[DEEPEST + 1] = {sp_snake_copy(start, NULL)};
    int tried[DEEPEST + 1] = {0};
    int par = DEEPEST + 1;
    for (int depth = 0; depth >= 0;) {
        par = sp_snake_get_state(games[depth]) == SP_SNAKE_WON ? MIN(par, depth) : par;
        if (depth + 1 >= par || tried[depth] == SP_DIR_LEFT) {
            sp_snake_destroy(games[depth--]);
        } else if ((games[depth + 1] = after_move(games[depth], (sp_dir)++tried[depth])) != NULL) {
            tried[++depth] = 0;
        }
    }
    return par <= DEEPEST ? par : UNSOLVABLE;
}

START_TEST(no_rule_makes_the_par_wrong)
{
    const uint32_t enough_states = 2U << 2 * DEEPEST;
    int solved = 0;
    for (size_t rule = 0; sp_snake_rule_at(rule) != NULL; rule++) {
        for (size_t i = 0; i < PUZZLES_PER_RULE; i++) {
            char text[TEXT_SIZE] = "";
            sp_append(text, sizeof text, "rules %s\n", sp_snake_rule_at(rule)->name);
            draw_puzzle(text, rule * PUZZLES_PER_RULE + i);
            sp_snake_level *level = puzzle_level(text);
            sp_snake_game *game = sp_puzzle_start(level, NULL); /* A twin may find no room. */
            const int expected = game != NULL ? par_by_every_way(game) : UNSOLVABLE;
            if (expected != UNSOLVABLE) {
                ck_assert_msg(par_by_solver(game, enough_states) == expected, "%s", text);
                solved++;
            }
            sp_snake_destroy(game);
            sp_snake_level_destroy(level);
        }
    }
    ck_assert_int_ge(solved, 30);
}

SUITE(the_par_is_that_of_a_breadth_first_search, no_rule_makes_the_par_wrong)

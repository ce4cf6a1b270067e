/* The usual answer to Snake, std::deque with std::unordered_set, for callers in C. */
#ifndef TESTS_BENCH_BASELINE_H
#define TESTS_BENCH_BASELINE_H

#include <serpentine/snake.h>

#ifdef __cplusplus
extern "C" {
#endif

struct baseline_body;

/* `cells` run from tail to head. */
struct baseline_body *baseline_body_create(const sp_cell *cells, size_t length);
void baseline_body_destroy(struct baseline_body *body);
bool baseline_body_holds(const struct baseline_body *body, sp_cell cell);

/* Moves the head to each cell in turn. Returns how many of the steps were legal. */
size_t baseline_body_follow(struct baseline_body *body, const sp_cell *cells, size_t count);

struct baseline_game;

/* The board wraps. `food` is served in order, and must outlive the game. */
struct baseline_game *baseline_game_create(int32_t width, int32_t height, sp_cell start,
                                           const sp_cell *food, size_t food_count);
void baseline_game_destroy(struct baseline_game *game);
bool baseline_game_holds(const struct baseline_game *game, sp_cell cell);

/* Returns the score, or SP_MOVE_GAME_OVER. */
int64_t baseline_game_move(struct baseline_game *game, sp_dir dir);

#ifdef __cplusplus
}
#endif

#endif

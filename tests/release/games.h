/*
 * A player, and digests of what the headers of 1.0.0 show. Any change to what they do changes the
 * frozen digests of every release.
 */
#ifndef TESTS_RELEASE_GAMES_H
#define TESTS_RELEASE_GAMES_H

#include <stdlib.h>

#include <serpentine/snake.h>

#include "support/frozen.h"

typedef struct player {
    uint64_t random;
    bool tours;   /* It follows a tour of the whole board, and not the food. */
    int blunders; /* How many moves in a thousand are made at random. */
} player;

/* SplitMix64. The test has its own generator so that the library's cannot change the moves. */
static inline int below(player *p, int bound)
{
    uint64_t z = p->random += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return (int)((z ^ z >> 31) % (uint64_t)bound);
}

static inline bool same_cell(sp_cell a, sp_cell b)
{
    return a.row == b.row && a.col == b.col;
}

static inline bool is_safe(const sp_snake_board *board, sp_cell cell)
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

static inline bool has_way_on(const sp_snake_board *board, sp_cell cell)
{
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        if (is_safe(board, sp_snake_board_next(board, cell, dir))) {
            return true;
        }
    }
    return false;
}

/* Back and forth along the rows, and up the first column: a cycle if the height is even. */
static inline sp_dir tour_from(const sp_snake_board *board, sp_cell cell)
{
    if (cell.col == 0 && cell.row > 0) {
        return SP_DIR_UP;
    }
    if (cell.row % 2 == 0) {
        return cell.col + 1 < sp_snake_board_width(board) ? SP_DIR_RIGHT : SP_DIR_DOWN;
    }
    return cell.col > 1 || cell.row + 1 == sp_snake_board_height(board) ? SP_DIR_LEFT : SP_DIR_DOWN;
}

static inline int distance_to_food(const sp_snake_board *board, sp_cell cell)
{
    int nearest = 50;
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        const sp_cell food = sp_snake_board_food(board, i);
        const int distance = abs(food.row - cell.row) + abs(food.col - cell.col);
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

static inline int merit_of(const player *p, const sp_snake_game *game, size_t seat, sp_dir dir)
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

static inline sp_dir steer(player *p, const sp_snake_game *game, size_t seat)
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

static inline void digest_cell(uint64_t *digest, sp_cell cell)
{
    digest_number(digest, (int64_t)cell.row * 65536 + cell.col);
}

static inline void digest_cells(uint64_t *digest, const sp_snake_board *board, size_t count,
                                sp_cell (*cell_at)(const sp_snake_board *, size_t))
{
    digest_number(digest, (int64_t)count);
    for (size_t i = 0; i < count; i++) {
        digest_cell(digest, cell_at(board, i));
    }
}

static inline void digest_board(uint64_t *digest, const sp_snake_board *b)
{
    digest_cells(digest, b, sp_snake_board_food_count(b), sp_snake_board_food);
    digest_cells(digest, b, sp_snake_board_food_count(b), sp_snake_board_food_exit);
    digest_cells(digest, b, sp_snake_board_poison_count(b), sp_snake_board_poison);
    digest_cells(digest, b, sp_snake_board_wall_count(b), sp_snake_board_wall);
    digest_cells(digest, b, sp_snake_board_candidate_count(b), sp_snake_board_candidate);
    digest_number(digest, (int64_t)sp_snake_board_free_count(b));
}

static inline void digest_game(uint64_t *digest, const sp_snake_game *game)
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

static inline void digest_event(uint64_t *digest, sp_snake_event event)
{
    digest_number(digest, event.moved + 2 * event.ate + 4 * event.blocked + 8 * event.warped);
    digest_number(digest, event.crash);
    digest_number(digest, event.dir);
    digest_cell(digest, event.cell);
    if (event.ate) {
        digest_cell(digest, event.meal);
    }
}

#endif

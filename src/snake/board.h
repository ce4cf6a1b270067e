/* What lies where: the snake, the food and the vacant cells. The game decides what moves. */
#ifndef SNAKE_BOARD_H
#define SNAKE_BOARD_H

#include <serpentine/snake.h>

#include "snake/body.h"
#include "snake/vacancies.h"

struct sp_snake_board {
    int32_t width;
    int32_t height;
    bool wrap;
    bool has_food;
    sp_cell food;
    sp_body body;
    sp_vacancies vacancies;
};

/* Lays out a board from a valid configuration. Release it even if this fails. */
bool sp_board_init(sp_snake_board *board, const sp_snake_config *config);
void sp_board_release(sp_snake_board *board);

/* Lists the vacant cells if `growth` more segments would crowd the board. Fails without memory. */
bool sp_board_prepare(sp_snake_board *board, size_t growth);

static inline bool sp_board_contains(const sp_snake_board *board, sp_cell cell)
{
    return (uint32_t)cell.row < (uint32_t)board->height &&
           (uint32_t)cell.col < (uint32_t)board->width;
}

/* Brings a cell that is one step off the board back in by the opposite edge. */
static inline sp_cell sp_board_wrap(const sp_snake_board *board, sp_cell cell)
{
    if (cell.row < 0 || cell.row == board->height) {
        cell.row = cell.row < 0 ? board->height - 1 : 0;
    }
    if (cell.col < 0 || cell.col == board->width) {
        cell.col = cell.col < 0 ? board->width - 1 : 0;
    }
    return cell;
}

static inline bool sp_board_has_food(const sp_snake_board *board, sp_cell cell)
{
    return board->has_food && sp_cell_equal(board->food, cell);
}

/* sp_body_advance(), keeping the list of vacant cells in step. */
static ALWAYS_INLINE sp_addition sp_board_advance(sp_snake_board *board, sp_cell cell, bool growing)
{
    if (UNLIKELY(growing) && !sp_body_contains(&board->body, cell)) {
        /* The list's order decides later food, so it is made only for a move that cannot fail. */
        if (!sp_deque_reserve(&board->body.order) || !sp_cellset_reserve(&board->body.cells) ||
            !sp_board_prepare(board, 1)) {
            return SP_NO_ROOM;
        }
    }
    const sp_cell tail = sp_body_tail(&board->body);
    const sp_addition result = sp_body_advance(&board->body, cell, growing);
    if (UNLIKELY(board->vacancies.cells != NULL) && result == SP_ADDED) {
        if (!growing) {
            sp_vacancies_add(&board->vacancies, tail);
        }
        sp_vacancies_remove(&board->vacancies, cell);
    }
    return result;
}

#endif

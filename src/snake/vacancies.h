/*
 * The list of vacant cells on a crowded board, with constant-time insertion, removal and choice.
 * It takes memory in proportion to the board, so it is made only once the snake is as large.
 * Random food indexes this list, so stored games depend on its order.
 */
#ifndef SNAKE_VACANCIES_H
#define SNAKE_VACANCIES_H

#include <serpentine/snake_board.h>

typedef struct sp_vacancies {
    sp_cell *cells; /* NULL until the list is made. */
    uint32_t
        *places; /* For each vacant cell of the board, in reading order, its index in `cells`. */
    uint32_t count;
    size_t width;
} sp_vacancies;

/* Makes an empty list with room for every cell, since any snake may shrink. On failure `list` is
 * untouched. */
bool sp_vacancies_init(sp_vacancies *list, int32_t width, int32_t height);

/* Release the copy even if this fails. */
bool sp_vacancies_copy(sp_vacancies *copy, const sp_vacancies *list, size_t area);
void sp_vacancies_release(sp_vacancies *list);

void sp_vacancies_add(sp_vacancies *list, sp_cell cell);
void sp_vacancies_remove(sp_vacancies *list, sp_cell cell);

#endif

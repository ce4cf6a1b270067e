#include "snake/board.h"

/* The board is crowded once no more than one cell in this many is vacant. */
enum {
    CROWDED_ONE_IN = 4
};

static uint64_t area(const sp_snake_board *board)
{
    return (uint64_t)board->width * (uint64_t)board->height;
}

static uint64_t vacant_count(const sp_snake_board *board)
{
    return area(board) - sp_body_length(&board->body);
}

bool sp_board_init(sp_snake_board *board, const sp_snake_config *config)
{
    *board =
        (sp_snake_board){.width = config->width, .height = config->height, .wrap = config->wrap};
    return sp_body_init(&board->body, config->start) && sp_board_prepare(board, 0);
}

void sp_board_release(sp_snake_board *board)
{
    sp_body_release(&board->body);
    sp_vacancies_release(&board->vacancies);
}

bool sp_board_prepare(sp_snake_board *board, size_t growth)
{
    const uint64_t vacant = vacant_count(board);
    if (board->vacancies.cells != NULL || vacant > area(board) / CROWDED_ONE_IN + growth) {
        return true;
    }
    /* One spare place, because the tail's cell joins the list before the head's leaves it. */
    if (!sp_vacancies_init(&board->vacancies, board->width, board->height, vacant + 1)) {
        return false;
    }
    for (sp_cell cell = {0, 0}; cell.row < board->height; cell.row++) {
        for (cell.col = 0; cell.col < board->width; cell.col++) {
            if (!sp_body_contains(&board->body, cell)) {
                sp_vacancies_add(&board->vacancies, cell);
            }
        }
    }
    return true;
}

int32_t sp_snake_board_width(const sp_snake_board *board)
{
    return board->width;
}

int32_t sp_snake_board_height(const sp_snake_board *board)
{
    return board->height;
}

bool sp_snake_board_wraps(const sp_snake_board *board)
{
    return board->wrap;
}

bool sp_snake_board_contains(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_contains(board, cell);
}

sp_cell sp_snake_board_next(const sp_snake_board *board, sp_cell cell, sp_dir dir)
{
    const sp_cell next = sp_cell_step(cell, dir);
    return board->wrap ? sp_board_wrap(board, next) : next;
}

bool sp_snake_board_has_body(const sp_snake_board *board, sp_cell cell)
{
    return sp_body_contains(&board->body, cell);
}

bool sp_snake_board_is_free(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_contains(board, cell) && !sp_body_contains(&board->body, cell) &&
           !sp_board_has_food(board, cell);
}

uint64_t sp_snake_board_free_count(const sp_snake_board *board)
{
    const bool food_in_the_open = board->has_food && !sp_body_contains(&board->body, board->food);
    return vacant_count(board) - food_in_the_open;
}

size_t sp_snake_board_candidate_count(const sp_snake_board *board)
{
    return board->vacancies.count;
}

sp_cell sp_snake_board_candidate(const sp_snake_board *board, size_t index)
{
    assert(index < board->vacancies.count);
    return board->vacancies.cells[index];
}

size_t sp_snake_board_food_count(const sp_snake_board *board)
{
    return board->has_food;
}

sp_cell sp_snake_board_food(const sp_snake_board *board, size_t index)
{
    assert(index < sp_snake_board_food_count(board));
    (void)index;
    return board->food;
}

/* A board's squares and jumps, and the rules that every jump must keep. */
#include "ladders/board.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/text.h"

static_assert(SP_LADDERS_MAX_SQUARES <= UINT16_MAX, "a square must fit in 16 bits");

/* A square starts one jump at most, so one block has room for all and adding never allocates. */
struct sp_ladders_board {
    int squares;
    char title[SP_LADDERS_TITLE_SIZE];
    size_t warning_count;
    char (*warnings)[SP_ERROR_SIZE];
    size_t jump_count;
    struct slot {
        uint16_t to;   /* By square: where its jump leads, or 0. */
        uint16_t from; /* By order of adding: where that jump starts. */
    } slots[];
};

static size_t board_bytes(int squares)
{
    return sizeof(sp_ladders_board) + ((size_t)squares + 1) * sizeof(struct slot);
}

sp_ladders_board *sp_ladders_board_create(int squares, sp_error *error)
{
    if (squares < SP_LADDERS_MIN_SQUARES || squares > SP_LADDERS_MAX_SQUARES) {
        sp_fail(error, SP_ERR_INVALID, "a board has %d to %d squares, not %d",
                SP_LADDERS_MIN_SQUARES, SP_LADDERS_MAX_SQUARES, squares);
        return NULL;
    }
    sp_ladders_board *board = sp_alloc(1, board_bytes(squares));
    if (board == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    board->squares = squares;
    return board;
}

sp_ladders_board *sp_ladders_board_copy(const sp_ladders_board *board, sp_error *error)
{
    sp_ladders_board *copy = sp_ladders_board_create(board->squares, error);
    if (copy == NULL) {
        return NULL;
    }
    memcpy(copy, board, board_bytes(board->squares));
    if (board->warnings != NULL) {
        copy->warnings = sp_duplicate(board->warnings, board->warning_count, SP_ERROR_SIZE);
        if (copy->warnings == NULL) {
            sp_free(copy);
            sp_fail_memory(error);
            return NULL;
        }
    }
    return copy;
}

void sp_ladders_board_destroy(sp_ladders_board *board)
{
    if (board != NULL) {
        sp_free(board->warnings);
    }
    sp_free(board);
}

sp_status sp_board_add_warning(sp_ladders_board *board, const char *text, sp_error *error)
{
    void *grown = sp_resize(board->warnings, board->warning_count + 1, SP_ERROR_SIZE);
    if (grown == NULL) {
        return sp_fail_memory(error);
    }
    board->warnings = grown;
    snprintf(board->warnings[board->warning_count++], SP_ERROR_SIZE, "%s", text);
    return SP_OK;
}

const char *sp_ladders_board_warning(const sp_ladders_board *board, size_t index)
{
    return index < board->warning_count ? board->warnings[index] : NULL;
}

static bool has_square(const sp_ladders_board *board, int square)
{
    return square >= 1 && square <= board->squares;
}

sp_status sp_ladders_board_add_jump(sp_ladders_board *board, int from, int to, sp_error *error)
{
    if (!has_square(board, from) || !has_square(board, to)) {
        return sp_fail(error, SP_ERR_INVALID, "square %d is off the board, which runs from 1 to %d",
                       has_square(board, from) ? to : from, board->squares);
    }
    if (from == to) {
        return sp_fail(error, SP_ERR_INVALID, "the jump from square %d leads to its own square",
                       from);
    }
    if (from == board->squares) {
        return sp_fail(error, SP_ERR_INVALID,
                       "no jump may start on square %d, because it is the last square", from);
    }
    if (board->slots[from].to != 0) {
        return sp_fail(error, SP_ERR_INVALID,
                       "square %d already has a jump, to %d, so it cannot have one to %d", from,
                       board->slots[from].to, to);
    }
    board->slots[from].to = (uint16_t)to;
    board->slots[board->jump_count++].from = (uint16_t)from;
    return SP_OK;
}

sp_status sp_ladders_board_add_snake(sp_ladders_board *board, int head, int tail, sp_error *error)
{
    if (tail > head) {
        return sp_fail(error, SP_ERR_INVALID, "a snake must lead down, but %d to %d leads up", head,
                       tail);
    }
    return sp_ladders_board_add_jump(board, head, tail, error);
}

sp_status sp_ladders_board_add_ladder(sp_ladders_board *board, int foot, int top, sp_error *error)
{
    if (top < foot) {
        return sp_fail(error, SP_ERR_INVALID, "a ladder must lead up, but %d to %d leads down",
                       foot, top);
    }
    return sp_ladders_board_add_jump(board, foot, top, error);
}

const char *sp_ladders_board_title(const sp_ladders_board *board)
{
    return board->title;
}

void sp_ladders_board_set_title(sp_ladders_board *board, const char *title)
{
    sp_utf8_tidy(board->title, sizeof board->title, title, strlen(title));
}

int sp_ladders_board_squares(const sp_ladders_board *board)
{
    return board->squares;
}

int sp_ladders_board_columns(const sp_ladders_board *board)
{
    const int squares = board->squares;
    int side = 1;
    while (side * side < squares) {
        side++;
    }
    /* A full top row is worth a board up to twice as wide as it is tall. */
    for (int columns = side; columns * columns <= 2 * squares; columns++) {
        if (squares % columns == 0) {
            return columns;
        }
    }
    return side;
}

size_t sp_ladders_board_jump_count(const sp_ladders_board *board)
{
    return board->jump_count;
}

sp_ladders_jump sp_ladders_board_jump(const sp_ladders_board *board, size_t index)
{
    assert(index < board->jump_count);
    const int from = board->slots[index].from;
    return (sp_ladders_jump){from, board->slots[from].to};
}

int sp_ladders_board_follow(const sp_ladders_board *board, int square)
{
    const int to = has_square(board, square) ? board->slots[square].to : 0;
    return to != 0 ? to : square;
}

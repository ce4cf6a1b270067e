/* A board of Snakes and Ladders that is being edited: the lines of its file, faults and all. */
#ifndef DRAFT_BOARD_DRAFT_H
#define DRAFT_BOARD_DRAFT_H

#include <serpentine/ladders_board.h>

enum {
    BOARD_DRAFT_TITLE_SIZE = SP_LADDERS_TITLE_SIZE
};

typedef enum board_entry_kind {
    ENTRY_NOTE, /* A comment alone, or a blank line. */
    ENTRY_TITLE,
    ENTRY_SIZE,
    ENTRY_JUMP
} board_entry_kind;

/* One line. */
typedef struct board_entry {
    board_entry_kind kind;
    sp_ladders_jump jump; /* Zero for any other kind. */
    const char *comment;  /* In the draft's source, with no terminator. */
    size_t comment_size;
} board_entry;

/* Start from zero. */
typedef struct board_draft {
    int squares;
    char title[BOARD_DRAFT_TITLE_SIZE];
    board_entry *entries;
    size_t count, capacity;
    char *source; /* The text that it was read from, or NULL. */
} board_draft;

void board_draft_release(board_draft *d);

/* Adds a last line. Returns false for want of memory. */
bool board_draft_add(board_draft *d, board_entry entry);

/* Removes a jump. A comment on its line stays. */
void board_draft_remove(board_draft *d, board_entry *jump);

/* Returns the latest jump that starts on a square, or else the latest that ends there, or NULL. */
board_entry *board_draft_end_at(board_draft *d, int square);

/* Removes the jumps that no longer fit. */
void board_draft_resize(board_draft *d, int squares);

/* Takes it without control characters, or spaces at either end. */
void board_draft_set_title(board_draft *d, const char *title, size_t size);

/* Makes the board, without the jumps that it refuses. Returns NULL for want of memory. */
sp_ladders_board *board_draft_board(const board_draft *d);

#endif

/* A board's draft as the text of a board file. A draft that is filled must be zero beforehand. */
#ifndef DRAFT_BOARD_DRAFT_TEXT_H
#define DRAFT_BOARD_DRAFT_TEXT_H

#include "draft/board_draft.h"

/*
 * Takes a board with the title and comments of the text that it was parsed from, which may be
 * empty. Words that the ordinary form has no place for become comments. Fails for want of memory.
 */
bool board_draft_take(board_draft *d, const sp_ladders_board *board, const char *text, size_t size);

/* Returns the text, to be freed with sp_free(), or NULL. */
char *board_draft_text(const board_draft *d);

/* Reads back what board_draft_text() wrote, whatever its faults. */
bool board_draft_restore(board_draft *d, const char *text, sp_error *error);

#endif

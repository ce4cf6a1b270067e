/* What stops a board's draft from being played by the usual rules, and on which squares. */
#ifndef DRAFT_BOARD_FAULTS_H
#define DRAFT_BOARD_FAULTS_H

#include "draft/board_draft.h"

typedef enum board_fault {
    BOARD_SOUND,
    BOARD_TWO_JUMPS,
    BOARD_JUMP_FROM_FINISH,
    BOARD_LOOP, /* From here on, the draft's text is still a board file. */
    BOARD_WALL,
    BOARD_FAULTS
} board_fault;

typedef struct board_faults {
    board_fault first;
    uint8_t at[SP_LADDERS_MAX_SQUARES + 1]; /* A board_fault for each square. */
} board_faults;

/*
 * Checks a draft and the board that was made of it, for one die with so many sides. The time is in
 * proportion to the squares. Returns false for want of memory.
 */
bool board_faults_find(board_faults *found, const board_draft *d, const sp_ladders_board *board,
                       int sides);

/* Returns NULL for BOARD_SOUND. */
const char *board_fault_reason(board_fault fault);

#endif

/* What is wrong with a draft, and where. */
#ifndef DRAFT_FAULTS_H
#define DRAFT_FAULTS_H

#include <limits.h>

#include "draft/draft.h"

enum {
    DRAFT_MAX_FAULTS = 8
};

typedef struct draft_fault {
    bool fatal; /* It cannot be played. A level with only something out of reach can. */
    bool has_cell;
    sp_cell cell;               /* The first at fault. */
    char reason[SP_ERROR_SIZE]; /* A plain sentence or two. */
} draft_fault;

typedef struct draft_faults {
    draft_fault list[DRAFT_MAX_FAULTS]; /* One of each kind, and the fatal ones first. */
    size_t count;
    uint8_t marks[SP_LEVEL_MAX_SIDE][SP_LEVEL_MAX_SIDE / CHAR_BIT];
} draft_faults;

/*
 * Finds the faults. Returns the level that the draft's text reads as, to be destroyed, or NULL if
 * one is fatal.
 */
sp_snake_level *draft_check(const draft *d, draft_faults *faults);

/* Returns whether a cell of the draft is at fault. */
bool draft_is_marked(const draft_faults *faults, sp_cell cell);

#endif

/* Where a snake could get to from the starts of a draft. */
#ifndef DRAFT_REACH_H
#define DRAFT_REACH_H

#include "draft/draft.h"

/*
 * Returns a flag for each cell, to be freed with sp_free(), or NULL. It minds walls, poison,
 * arrows, ice, keys and gates, portals and wrapping. It hopes for the best of crates and the
 * snake's body.
 */
bool *draft_reach(const draft *d);

#endif

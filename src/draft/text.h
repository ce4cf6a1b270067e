/* A draft as the text of a level file. */
#ifndef DRAFT_TEXT_H
#define DRAFT_TEXT_H

#include "draft/draft.h"

/*
 * Reads any level file, and keeps its comments. It refuses what sp_snake_level_parse() does, in the
 * same words.
 */
draft *draft_parse(const char *text, size_t size, const char *name, sp_error *error);

/* The same, but it also takes a draft that was saved with faults, if that is just as it was
 * written. */
draft *draft_open(const char *text, const char *name, sp_error *error);

/* Starts a new level from another, whose id it does not take. */
draft *draft_from_level(const sp_snake_level *level);

/* Returns the text, to be freed with sp_free(), or NULL. If it is playable, that is a level file.
 */
char *draft_text(const draft *d);

/* Reads back what draft_text() wrote, playable or not, and nothing else. */
draft *draft_restore(const char *text, sp_error *error);

#endif

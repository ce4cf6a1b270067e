/* The levels in the data folder's levels/, for the lists that show them. */
#ifndef STORE_OWN_LEVELS_H
#define STORE_OWN_LEVELS_H

#include "draft/draft.h"
#include "store/shelf.h"

typedef struct own_level {
    char path[FOLDER_PATH_SIZE];
    char title[SP_LEVEL_TITLE_SIZE]; /* Its own, or else its file's name. */
    sp_snake_level *level;           /* NULL if it cannot be read. */
    sp_error problem;                /* Why not, with the file's name and the line. */
    draft *unfinished;               /* In place of `level`, if the editor saved it with faults. */
} own_level;

/* Returns whether the editor can open it. */
static inline bool own_level_opens(const own_level *own)
{
    return own->level != NULL || own->unfinished != NULL;
}

/* Start from zero. */
typedef struct own_levels {
    own_level *list; /* In order of their files' names. */
    size_t count;
} own_levels;

/* The first lists every file, readable or not, and the second only the puzzles. */
own_levels own_levels_read(const folder *f);
own_levels own_levels_read_puzzles(const folder *f);
void own_levels_release(own_levels *levels);

/* Changes the title, keeps the comments, and names the file after it. `path` follows the file. */
sp_status own_levels_rename(const folder *f, char path[FOLDER_PATH_SIZE], const char *title,
                            sp_error *error);

#endif

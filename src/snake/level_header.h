/* The lines of a level file that are not its picture: the title, quota, size and the rest. */
#ifndef SNAKE_LEVEL_HEADER_H
#define SNAKE_LEVEL_HEADER_H

#include "snake/level_legend.h"
#include "snake/level_settings.h"

/* Where each setting is. The title and the quota themselves go into the level. */
typedef struct level_header {
    level_place title, quota, size, unknown;
    int32_t sides[2]; /* In either order, since files differ. */
    size_t side_count;
    level_legend legend;
    setting_places settings;
} level_header;

/*
 * Takes in the current line if it is a setting, and sets `*kind` to what it is. A bare title or
 * size is recognised only `above` the picture.
 */
sp_status sp_level_header_read(const level_reader *reader, level_header *header,
                               const sp_lines *lines, bool above, level_line_kind *kind);

/* Checks a stated size against the level's. */
sp_status sp_level_header_check_size(const level_reader *reader, const level_header *header);

#endif

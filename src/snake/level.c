/* The life of a level once it is read. */
#include "snake/level.h"

#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"

sp_snake_level *sp_snake_level_copy(const sp_snake_level *level, sp_error *error)
{
    sp_snake_level *copy = sp_duplicate(level, 1, sizeof *level);
    if (copy != NULL) {
        const size_t cells = (size_t)level->width * (size_t)level->height;
        copy->pieces = sp_duplicate(level->pieces, cells, sizeof *level->pieces);
        copy->text = sp_duplicate(level->text, strlen(level->text) + 1, 1);
    }
    if (copy == NULL || copy->pieces == NULL || copy->text == NULL) {
        sp_snake_level_destroy(copy);
        sp_fail_memory(error);
        return NULL;
    }
    return copy;
}

void sp_snake_level_destroy(sp_snake_level *level)
{
    if (level != NULL) {
        sp_free(level->pieces);
        sp_free(level->text);
        sp_free(level);
    }
}

sp_snake_level_info sp_snake_level_get_info(const sp_snake_level *level)
{
    return (sp_snake_level_info){.title = level->title,
                                 .text = level->text,
                                 .width = level->width,
                                 .height = level->height,
                                 .starts = level->start_count,
                                 .quota = level->quota};
}

const char *sp_snake_level_warning(const sp_snake_level *level, size_t index)
{
    return index < level->warning_count ? level->warnings[index] : NULL;
}

sp_piece sp_snake_level_piece(const sp_snake_level *level, sp_cell cell)
{
    if (cell.row < 0 || cell.row >= level->height || cell.col < 0 || cell.col >= level->width) {
        return SP_PIECE_WALL;
    }
    return (sp_piece)level->pieces[(size_t)cell.row * (size_t)level->width + (size_t)cell.col];
}

size_t sp_snake_level_count(const sp_snake_level *level, sp_piece piece)
{
    return (size_t)piece < SP_PIECE_COUNT ? level->counts[piece] : 0;
}

const sp_level_settings *sp_snake_level_get_settings(const sp_snake_level *level)
{
    return &level->settings;
}

bool sp_snake_level_is_plain(const sp_snake_level *level)
{
    return level->plain;
}

const char *sp_snake_level_layout(const sp_snake_level *level)
{
    return level->text + level->layout;
}

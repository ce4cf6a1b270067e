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
        copy->walls = sp_duplicate(level->walls, cells, sizeof *level->walls);
        copy->text = sp_duplicate(level->text, strlen(level->text) + 1, 1);
    }
    if (copy == NULL || copy->walls == NULL || copy->text == NULL) {
        sp_snake_level_destroy(copy);
        sp_fail_memory(error);
        return NULL;
    }
    return copy;
}

void sp_snake_level_destroy(sp_snake_level *level)
{
    if (level != NULL) {
        sp_free(level->walls);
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

#include "screens/snake/mix_own.h"

#include <stdlib.h>
#include <string.h>

static void drop_picture(preview **picture_of)
{
    if (*picture_of != NULL) {
        preview_release(*picture_of);
        free(*picture_of);
        *picture_of = NULL;
    }
}

void mix_own_release(mix_own *own)
{
    mix_own_show(own, 0, 0, 0);
    free((void *)own->pictures);
    own_levels_release(&own->levels);
}

static bool has_path(const own_levels *levels, const char *path)
{
    bool found = false;
    for (size_t i = 0; !found && i < levels->count; i++) {
        found = strcmp(levels->list[i].path, path) == 0;
    }
    return found;
}

int mix_own_read(mix_own *own, const folder *data)
{
    const own_levels now = own_levels_read(data);
    int newcomer = (int)now.count - 1;
    while (newcomer >= 0 && has_path(&own->levels, now.list[newcomer].path)) {
        newcomer--;
    }
    mix_own_release(own);
    *own =
        (mix_own){.levels = now, .pictures = (preview **)calloc(now.count + 1, sizeof(preview *))};
    if (own->pictures == NULL) {
        own_levels_release(&own->levels);
        return -1;
    }
    return newcomer;
}

void mix_own_show(mix_own *own, int first, int end, int scenery)
{
    for (int i = 0; i < (int)own->levels.count; i++) {
        sp_snake_level *level = own->levels.list[i].level;
        if (i < first || i >= end) {
            drop_picture(&own->pictures[i]);
        } else if (own->pictures[i] == NULL && level != NULL) {
            own->pictures[i] = calloc(1, sizeof(preview));
            if (own->pictures[i] != NULL) {
                preview_pose_level(own->pictures[i], level, own->levels.list[i].path, scenery);
            }
        }
    }
}

const preview *mix_own_picture(const mix_own *own, const own_level *level)
{
    const preview *made = own->pictures[level - own->levels.list];
    return made != NULL && made->game != NULL ? made : NULL;
}

const char *mix_own_hint(const own_level *level)
{
    if (level->unfinished != NULL) {
        return "It cannot be played yet. Edit shows what is wrong.";
    }
    if (level->level == NULL) {
        return level->problem.message;
    }
    switch (snake_level_mode(level->level)) {
    case MODE_ADVENTURE: return "Your own stage. Classic plays it for its goal, by its own rules.";
    case MODE_PUZZLE:
        return "Your own puzzle. Classic plays it a move at a time, by its own rules.";
    default: return "Your own maze.";
    }
}

#include "screens/snake/item_effects.h"

#include <string.h>

#include "snake/cell.h"
#include "ui/ui.h"

static const float EFFECT_SECONDS = 0.36F;

static void start(item_effects *effects, sp_snake_change change)
{
    if (effects->count == ITEM_EFFECTS_MAX) {
        memmove(effects->list, effects->list + 1, --effects->count * sizeof *effects->list);
    }
    effects->list[effects->count++] = (item_effect){.change = change, .latest = true};
}

void item_effects_follow(item_effects *effects, const sp_snake_game *game)
{
    size_t kept = 0;
    for (size_t i = 0; i < effects->count; i++) {
        effects->list[i].latest = false;
        if (effects->list[i].progress < 1) {
            effects->list[kept++] = effects->list[i];
        }
    }
    effects->count = kept;
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        const sp_snake_change change = sp_snake_get_change(game, i);
        if (change.item.kind != NULL) {
            start(effects, change);
        }
    }
}

bool item_effects_animate(item_effects *effects, float seconds)
{
    bool running = false;
    for (item_effect *e = effects->list; e < effects->list + effects->count; e++) {
        e->progress = lesser(e->progress + seconds / EFFECT_SECONDS, 1);
        running |= e->progress < 1;
    }
    return running;
}

const item_effect *item_effects_find(const item_effects *effects, uint64_t id, sp_change_kind kind)
{
    for (size_t i = effects->count; i-- > 0;) {
        if (effects->list[i].change.item.id == id && effects->list[i].change.kind == kind) {
            return &effects->list[i];
        }
    }
    return NULL;
}

float item_effects_scale(const item_effects *effects, uint64_t id)
{
    const item_effect *spawn = item_effects_find(effects, id, SP_CHANGE_SPAWNED);
    return spawn != NULL && spawn->progress < 1 ? ease_pop(spawn->progress) : 1;
}

float item_effects_wall_scale(const item_effects *effects, sp_cell cell)
{
    for (size_t i = 0; i < effects->count; i++) {
        const sp_snake_item *item = &effects->list[i].change.item;
        if ((item->kind->traits & SP_ITEM_BLOCKS) != 0 && sp_cell_equal(item->cell, cell)) {
            return item_effects_scale(effects, item->id);
        }
    }
    return 1;
}

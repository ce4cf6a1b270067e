#include "draft/stand_in.h"

#include <string.h>

#include "base/alloc.h"
#include "draft/text.h"
#include "snake/level_settings.h"

/* Returns the number of cells that are left for snakes and apples. */
static size_t drop_extras(draft *d, bool keep_portals)
{
    size_t counts[DRAFT_TILE_COUNT] = {0};
    for (size_t i = 0; i < draft_area(d); i++) {
        counts[d->tiles[i]]++;
    }
    size_t items = 0;
    size_t room = 0;
    for (draft_tile *tile = d->tiles; tile < d->tiles + draft_area(d); tile++) {
        const bool dropped = (draft_is_portal(*tile) && (!keep_portals || counts[*tile] != 2)) ||
                             (draft_is_start(*tile) && --counts[*tile] > 0) ||
                             (draft_is_item(*tile) && ++items > SP_LEVEL_MAX_PIECES);
        *tile = dropped ? (draft_tile)SP_PIECE_FLOOR : *tile;
        room += *tile != SP_PIECE_WALL && !draft_is_portal(*tile);
    }
    return room;
}

static void number_starts(draft *d)
{
    draft_tile next = DRAFT_START;
    for (int start = DRAFT_START; start < DRAFT_PORTAL; start++) {
        draft_tile *found = memchr(d->tiles, start, draft_area(d));
        if (found != NULL) {
            *found = next++;
        }
    }
    if (next == DRAFT_START) {
        draft_tile *floor = memchr(d->tiles, SP_PIECE_FLOOR, draft_area(d));
        *(floor != NULL ? floor : d->tiles) = DRAFT_START;
    }
}

static sp_snake_level *attempt(const draft *original, bool keep_portals)
{
    draft *d = draft_copy(original);
    if (d == NULL) {
        return NULL;
    }
    d->settings = sp_level_usual_settings();
    d->settings.wrap = original->settings.wrap;
    memcpy(d->settings.world, original->settings.world, sizeof d->settings.world);
    d->above[0] = d->below[0] = '\0';
    if (drop_extras(d, keep_portals) < 2 && !keep_portals) {
        d->tiles[0] = d->tiles[1] = SP_PIECE_FLOOR;
    }
    number_starts(d);
    char *text = draft_text(d);
    sp_snake_level *level =
        text != NULL ? sp_snake_level_parse(text, strlen(text), "draft", NULL) : NULL;
    sp_free(text);
    draft_destroy(d);
    return level;
}

/* Portals may leave no room for a snake, and a row of them may spell a setting. */
sp_snake_level *draft_stand_in(const draft *d)
{
    sp_snake_level *level = attempt(d, true);
    return level != NULL ? level : attempt(d, false);
}

sp_snake_game *draft_stand_in_game(const draft *d)
{
    sp_snake_level *level = draft_stand_in(d);
    sp_snake_game *game = NULL;
    sp_food_source food;
    if (level != NULL && sp_food_random(&food, 0, NULL) == SP_OK) {
        const sp_snake_config config = {.level = level, .snakes = level->start_count};
        game = sp_snake_create(&config, food, NULL);
    }
    sp_snake_level_destroy(level);
    return game;
}

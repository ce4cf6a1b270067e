/*
 * A world, and the wardrobe: what is accepted has all that drawing needs. For the wardrobe, a form
 * feed parts unlocks.txt from skins.txt.
 */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "ui/cosmetics.h"
#include "ui/world.h"

static void expect_sound_sprites(const world_sprites *list)
{
    expect(list->count >= 1 && list->count <= WORLD_MOST_SPRITES);
    for (size_t i = 0; i < list->count; i++) {
        expect(list->names[i][0] != '\0');
    }
}

static void read_as_world(const char *text, size_t size)
{
    world w;
    sp_error error = {0};
    if (world_read(&w, text, size, &error) != SP_OK) {
        expect_refusal(&error, "");
        return;
    }
    expect(!world_is_plain(&w) && w.tune[0] != '\0');
    expect_sound_sprites(&w.scenery);
    expect_sound_sprites(&w.decorations);
}

static void expect_sound_cosmetic(const cosmetic_list *list, const cosmetic *thing)
{
    expect(thing->kind < COSMETIC_KINDS && thing->id[0] != '\0' && thing->name[0] != '\0');
    expect_printable(thing->name);
    expect(thing->stars >= 0 && (thing->stars == 0 || thing->trophy[0] == '\0'));
    for (const cosmetic *earlier = list->at; earlier < thing; earlier++) {
        expect(strcmp(earlier->id, thing->id) != 0);
    }
    if (thing->kind == COSMETIC_SKIN && !cosmetic_is_usual(thing)) {
        expect(thing->pattern[0] != '\0');
        expect(thing->flesh_count >= 2 && thing->flesh_count <= COSMETIC_MOST_COLORS);
    }
}

static void read_as_wardrobe(char *unlocks)
{
    char *skins = unlocks + strcspn(unlocks, "\f");
    if (*skins != '\0') {
        *skins++ = '\0';
    }
    cosmetic_list list;
    sp_error error = {0};
    if (cosmetics_read(&list, unlocks, skins, &error) != SP_OK) {
        expect_refusal(&error, "");
        return;
    }
    expect(list.count <= COSMETICS_MAX);
    for (size_t i = 0; i < list.count; i++) {
        expect_sound_cosmetic(&list, &list.at[i]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_world((const char *)data, size);
    char *text = fuzz_string(data, size);
    read_as_wardrobe(text);
    free(text);
    return 0;
}

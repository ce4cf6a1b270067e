#include "ui/world.h"

#include <assert.h>
#include <string.h>

#include "base/fail.h"
#include "options/worlds.h"
#include "ui/words.h"
#include "world_files.h"

_Static_assert((int)WORLD_FILES_COUNT == (int)WORLD_COUNT, "each world has one text file");

/* Against the floor. It is a little over 3, because an outline is thinned by anti-aliasing. */
static const float LEAST_CONTRAST = 3.2F;

typedef enum field_kind {
    FIELD_COLOR,
    FIELD_NAME,
    FIELD_SPRITES
} field_kind;

static const struct field {
    const char *key;
    field_kind kind;
    size_t at;
} FIELDS[] = {
    {"name", FIELD_NAME, offsetof(world, name)},
    {"tune", FIELD_NAME, offsetof(world, tune)},
    {"bar", FIELD_COLOR, offsetof(world, bar)},
    {"on-bar", FIELD_COLOR, offsetof(world, on_bar)},
    {"muted-on-bar", FIELD_COLOR, offsetof(world, muted_on_bar)},
    {"bar-track", FIELD_COLOR, offsetof(world, bar_track)},
    {"gold", FIELD_COLOR, offsetof(world, gold)},
    {"ground", FIELD_COLOR, offsetof(world, ground)},
    {"on-ground", FIELD_COLOR, offsetof(world, on_ground)},
    {"floor", FIELD_COLOR, offsetof(world, floor[0])},
    {"other-floor", FIELD_COLOR, offsetof(world, floor[1])},
    {"wall", FIELD_COLOR, offsetof(world, wall)},
    {"shadow", FIELD_COLOR, offsetof(world, shadow)},
    {"scenery", FIELD_SPRITES, offsetof(world, scenery)},
    {"decorations", FIELD_SPRITES, offsetof(world, decorations)},
};

static bool read_sprites(const char **cursor, world_sprites *list)
{
    while (list->count < WORLD_MOST_SPRITES &&
           words_read(cursor, list->names[list->count], WORLD_NAME_SIZE)) {
        list->count++;
    }
    return list->count > 0;
}

static bool read_value(world *w, const struct field *field, const char *rest)
{
    void *value = (char *)w + field->at;
    const bool read = field->kind == FIELD_COLOR  ? words_read_color(&rest, value)
                      : field->kind == FIELD_NAME ? words_read(&rest, value, WORLD_NAME_SIZE)
                                                  : read_sprites(&rest, value);
    return read && words_ended(rest);
}

static sp_status read_line(world *w, const sp_lines *lines, bool *seen, sp_error *error)
{
    char line[WORDS_LINE_SIZE];
    if (!words_take_line(lines, line)) {
        return SP_OK;
    }
    const char *rest = line;
    char key[WORLD_NAME_SIZE] = "";
    words_read(&rest, key, sizeof key);
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if (strcmp(key, FIELDS[i].key) == 0) {
            seen[i] = true;
            return read_value(w, &FIELDS[i], rest)
                       ? SP_OK
                       : sp_fail(error, SP_ERR_INVALID, "line %zu: bad value for %s", lines->number,
                                 key);
        }
    }
    return sp_fail(error, SP_ERR_INVALID, "line %zu: unknown key", lines->number);
}

sp_status world_read(world *w, const char *text, size_t size, sp_error *error)
{
    *w = (world){0};
    bool seen[COUNT_OF(FIELDS)] = {false};
    sp_lines lines;
    sp_status status = sp_lines_open(&lines, text, size, error);
    while (status == SP_OK && sp_lines_next(&lines)) {
        status = read_line(w, &lines, seen, error);
    }
    for (size_t i = 0; status == SP_OK && i < COUNT_OF(FIELDS); i++) {
        status = seen[i] ? SP_OK : sp_fail(error, SP_ERR_INVALID, "%s is missing", FIELDS[i].key);
    }
    return status;
}

static const world *shipped_world(size_t index)
{
    static world worlds[WORLD_COUNT];
    assert(index < WORLD_COUNT);
    const char *name = WORLD_WORDS[index + 1].name;
    /* One that has yet to be read has no name. */
    for (size_t i = 0; world_is_plain(&worlds[index]) && i < WORLD_FILES_COUNT; i++) {
        const embedded_file *file = &WORLD_FILES[i];
        if (strncmp(file->name, name, strlen(name)) == 0 && file->name[strlen(name)] == '/') {
            world_read(&worlds[index], (const char *)file->bytes, file->size, NULL);
        }
    }
    return &worlds[index];
}

/* It has the tune of the world that it stands in for. */
static const world *plain_world(const theme *colors, size_t index)
{
    static world worlds[THEME_COUNT][WORLD_COUNT];
    int which = 0;
    while (theme_at(which) != colors) {
        which++;
    }
    world *w = &worlds[which][index];
    *w = (world){.bar = colors->panel,
                 .on_bar = colors->text,
                 .muted_on_bar = colors->muted,
                 .bar_track = colors->raised,
                 .gold = colors->gold,
                 .ground = colors->background,
                 .on_ground = colors->muted,
                 .floor = {colors->cells[0], colors->cells[1]},
                 .shadow = colors->shadow};
    w->wall = world_legible(w, colors->wall);
    memcpy(w->tune, shipped_world(index)->tune, sizeof w->tune);
    return w;
}

const world *world_choose(const ui_context *ui, int option, uint64_t variety)
{
    const theme *colors = ui->theme;
    const size_t index =
        option != WORLD_AUTO ? (size_t)option - 1 : (size_t)(variety % WORLD_COUNT);
    const bool always_plain = colors->sprites.light != 0 || colors->shadow == 0;
    const bool plain = always_plain || (option == WORLD_AUTO && !colors->scenic);
    return plain ? plain_world(colors, index) : shipped_world(index);
}

bool world_is_dark(const world *w)
{
    return color_luminance(w->floor[0]) < 0.18F;
}

color world_legible(const world *w, color paint)
{
    enum {
        STEPS = 16
    };
    const bool dark = world_is_dark(w);
    const vec floors = {color_luminance(w->floor[0]) + 0.05F, color_luminance(w->floor[1]) + 0.05F};
    const float limit = dark ? greater(floors.x, floors.y) * LEAST_CONTRAST
                             : lesser(floors.x, floors.y) / LEAST_CONTRAST;
    color mixed = paint;
    for (int i = 1; i <= STEPS && (color_luminance(mixed) + 0.05F < limit) == dark; i++) {
        mixed = color_mix(paint, dark ? WHITE : BLACK, (float)i / STEPS);
    }
    return mixed;
}

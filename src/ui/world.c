#include "ui/world.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/lines.h"
#include "options/worlds.h"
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

/* Copies the next word and moves past it. Fails at the end of the line, or if it is too long. */
static bool read_word(const char **cursor, char word[WORLD_NAME_SIZE])
{
    const char *start = *cursor + strspn(*cursor, " \t");
    const size_t length = strcspn(start, " \t");
    if (length == 0 || length >= WORLD_NAME_SIZE) {
        return false;
    }
    snprintf(word, WORLD_NAME_SIZE, "%.*s", (int)length, start);
    *cursor = start + length;
    return true;
}

/* Reads RRGGBB, or AARRGGBB. */
static bool read_color(const char **cursor, color *paint)
{
    char word[WORLD_NAME_SIZE];
    if (!read_word(cursor, word) || word[strspn(word, "0123456789abcdefABCDEF")] != '\0') {
        return false;
    }
    *paint = (color)strtoul(word, NULL, 16) | (strlen(word) == 6 ? BLACK : 0);
    return strlen(word) == 6 || strlen(word) == 8;
}

static bool read_sprites(const char **cursor, world_sprites *list)
{
    while (list->count < WORLD_MOST_SPRITES && read_word(cursor, list->names[list->count])) {
        list->count++;
    }
    return list->count > 0;
}

static bool read_value(world *w, const struct field *field, const char *rest)
{
    void *value = (char *)w + field->at;
    const bool read = field->kind == FIELD_COLOR  ? read_color(&rest, value)
                      : field->kind == FIELD_NAME ? read_word(&rest, value)
                                                  : read_sprites(&rest, value);
    return read && rest[strspn(rest, " \t")] == '\0';
}

static sp_status read_line(world *w, const sp_lines *lines, bool *seen, sp_error *error)
{
    char line[(WORLD_MOST_SPRITES + 2) * WORLD_NAME_SIZE];
    snprintf(line, sizeof line, "%.*s", (int)lines->size, lines->text);
    line[strcspn(line, "#")] = '\0';
    if (line[strspn(line, " \t")] == '\0') {
        return SP_OK;
    }
    const char *rest = line;
    char key[WORLD_NAME_SIZE] = "";
    read_word(&rest, key);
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

/* Level files: an accepted level is sound, and its tidy text reads back as the same level. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "snake/level.h"

static void expect_open(const sp_snake_level *level, sp_cell cell)
{
    expect(cell.row >= 0 && cell.row < level->height);
    expect(cell.col >= 0 && cell.col < level->width);
    expect(sp_snake_level_piece(level, cell) != SP_PIECE_WALL);
}

static void expect_sound(const sp_snake_level *level)
{
    expect(level->width >= 1 && level->width <= SP_LEVEL_MAX_SIDE);
    expect(level->height >= 1 && level->height <= SP_LEVEL_MAX_SIDE);
    expect(level->start_count >= 1 && level->start_count <= SP_SNAKE_MAX_SNAKES);
    expect(level->quota >= 1);
    expect_printable(level->title);
    expect_printable(level->settings.idea);
    expect(sp_level_item_count(level) <= SP_LEVEL_MAX_PIECES);
    expect(level->warning_count < SP_LEVEL_MAX_WARNINGS);
    for (size_t i = 0; sp_snake_level_warning(level, i) != NULL; i++) {
        expect_printable(sp_snake_level_warning(level, i));
    }
    for (int i = 0; i < level->start_count; i++) {
        expect_open(level, level->starts[i]);
    }
}

static void expect_same(const sp_snake_level *a, const sp_snake_level *b)
{
    expect(a->width == b->width && a->height == b->height && a->quota == b->quota);
    expect(a->start_count == b->start_count && a->portal_count == b->portal_count);
    expect(memcmp(a->pieces, b->pieces, (size_t)a->width * (size_t)a->height) == 0);
    expect(memcmp(a->starts, b->starts, (size_t)a->start_count * sizeof *a->starts) == 0);
    expect(memcmp(a->portals, b->portals, a->portal_count * sizeof *a->portals) == 0);
    expect(strcmp(a->title, b->title) == 0);
    expect(a->plain == b->plain && a->settings.food == b->settings.food);
    expect(strcmp(a->text, b->text) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    sp_error error = {0};
    sp_snake_level *level = sp_snake_level_parse((const char *)data, size, "input", &error);
    if (level == NULL) {
        expect_refusal(&error, "input:");
        return 0;
    }
    expect_sound(level);
    sp_snake_level *again = sp_snake_level_parse(level->text, strlen(level->text), "tidy", NULL);
    expect(again != NULL);
    expect(again->warning_count == 0);
    expect_same(level, again);
    sp_snake_level_destroy(again);
    sp_snake_level_destroy(level);
    return 0;
}

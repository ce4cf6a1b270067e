/* Level files: an accepted level is sound, can be played, and reads back from its tidy text. */
#include <string.h>

#include <serpentine/snake.h>

#include "fuzz/fuzz.h"
#include "snake/level.h"

enum {
    MOST_TICKS = 24
};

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

static void expect_same_settings(const sp_level_settings *a, const sp_level_settings *b)
{
    expect(strcmp(a->id, b->id) == 0 && strcmp(a->idea, b->idea) == 0);
    expect(strcmp(a->world, b->world) == 0 && a->rules == b->rules && a->wrap == b->wrap);
    expect(a->length == b->length && a->speed == b->speed && a->food == b->food);
    expect(a->has_seed == b->has_seed && a->seed == b->seed && a->par == b->par);
    expect(a->goal.kind == b->goal.kind && a->goal.amount == b->goal.amount);
    expect(a->limit == b->limit);
    expect(a->star_count == b->star_count && a->rival_count == b->rival_count);
    for (size_t i = 0; i < a->star_count; i++) {
        expect(a->stars[i].kind == b->stars[i].kind && a->stars[i].amount == b->stars[i].amount);
        expect(strcmp(a->stars[i].item, b->stars[i].item) == 0);
    }
    for (size_t i = 0; i < a->rival_count; i++) {
        expect(a->rivals[i].strength == b->rivals[i].strength);
        expect(strcmp(a->rivals[i].name, b->rivals[i].name) == 0);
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
    expect(a->plain == b->plain && strcmp(a->text, b->text) == 0);
    expect_same_settings(&a->settings, &b->settings);
}

/* The input stays a plain level file, so its first bytes double as the moves. */
static void expect_to_play(const sp_snake_level *level, const uint8_t *moves, size_t count)
{
    sp_food_source food;
    expect(sp_food_random(&food, count, NULL) == SP_OK);
    const sp_snake_config config = {.level = level, .snakes = 1 + (int)level->settings.rival_count};
    sp_error error = {0};
    sp_snake_game *game = sp_snake_create(&config, food, &error);
    if (game == NULL) {
        expect_refusal(&error, "");
        return;
    }
    for (size_t i = 0; i < MIN(count, MOST_TICKS); i++) {
        const sp_dir commands[SP_SNAKE_MAX_SNAKES] = {(sp_dir)(moves[i] % (SP_DIR_LEFT + 1))};
        sp_snake_event events[SP_SNAKE_MAX_SNAKES];
        expect(sp_snake_step(game, commands, events) == SP_OK);
        expect_open(level, sp_snake_get_info(game, 0).head);
    }
    sp_snake_destroy(game);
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
    expect_to_play(level, data, size);
    sp_snake_level_destroy(again);
    sp_snake_level_destroy(level);
    return 0;
}

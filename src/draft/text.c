#include "draft/text.h"

#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/text.h"
#include "draft/comments.h"
#include "snake/level_header.h"

enum {
    SETTINGS_SIZE = 2048 /* Over twice what the settings and the legend can take. */
};

static char symbol_of(draft_tile tile)
{
    if (draft_is_portal(tile)) {
        return (char)('a' + tile - DRAFT_PORTAL);
    }
    return (char)(draft_is_start(tile) ? '1' + tile - DRAFT_START
                                       : sp_level_piece_symbol((sp_piece)tile));
}

/* Returns DRAFT_TILE_COUNT for a character that is no symbol. */
static draft_tile tile_of(char symbol)
{
    draft_tile tile = 0;
    while (tile < DRAFT_TILE_COUNT && symbol_of(tile) != symbol) {
        tile++;
    }
    return tile;
}

/* The library's writers take a level, of which they read only the settings and the counts. */
static void write_settings(const draft *d, char text[SETTINGS_SIZE])
{
    sp_snake_level level = {.width = d->width, .height = d->height, .settings = d->settings};
    int room = -1; /* For apples, beside the snake. */
    for (size_t i = 0; i < draft_area(d); i++) {
        level.counts[d->tiles[i] < DRAFT_START ? d->tiles[i] : SP_PIECE_FLOOR]++;
        room += d->tiles[i] != SP_PIECE_WALL && !draft_is_portal(d->tiles[i]);
    }
    level.settings.food = sp_level_usual_food(&level);
    level.settings.par = draft_par(d);
    char lines[SETTINGS_SIZE] = "";
    sp_level_settings_write(&level, lines, lines, sizeof lines);
    if (d->settings.food != DRAFT_USUAL_FOOD) {
        sp_append(lines, sizeof lines, "food: %d\n", d->settings.food);
    }
    /* With a title line and a legend, the text cannot be taken for a plain maze. */
    const bool plain = lines[0] == '\0' && sp_level_item_count(&level) == 0;
    if (d->title[0] != '\0' || !plain) {
        sp_append(text, SETTINGS_SIZE, "title:%s%s\n", d->title[0] != '\0' ? " " : "", d->title);
    }
    if (d->quota > 0) {
        sp_append(text, SETTINGS_SIZE, "quota: %d\n", CLAMP(room, 1, d->quota));
    }
    if (!plain) {
        sp_append(text, SETTINGS_SIZE, "%s", lines);
        sp_level_legend_write(&level, text, SETTINGS_SIZE);
    }
}

char *draft_text(const draft *d)
{
    char settings[SETTINGS_SIZE] = "";
    write_settings(d, settings);
    const size_t picture = draft_area(d) + (size_t)d->height;
    char *text = sp_alloc(strlen(d->above) + strlen(settings) + picture + strlen(d->below) + 1, 1);
    if (text == NULL) {
        return NULL;
    }
    char *end = draft_comments_write(d, settings, text);
    for (size_t i = 0; i < draft_area(d); i++) {
        *end++ = symbol_of(d->tiles[i]);
        if ((i + 1) % (size_t)d->width == 0) {
            *end++ = '\n';
        }
    }
    memcpy(end, d->below, strlen(d->below) + 1);
    return text;
}

/* Every other line that draft_text() writes has a character that is no symbol, or is too short. */
static bool is_row(const sp_lines *lines)
{
    bool row = lines->size >= DRAFT_MIN_WIDTH && lines->size <= SP_LEVEL_MAX_SIDE;
    for (size_t i = 0; row && i < lines->size; i++) {
        row = tile_of(lines->text[i]) != DRAFT_TILE_COUNT;
    }
    return row;
}

/* Reads the lines above the picture, and stops at its first row. */
static sp_status restore_settings(draft *d, sp_lines *lines, sp_error *error)
{
    sp_snake_level level = {.settings = d->settings};
    const level_reader reader = {
        .name = "draft", .strict = true, .extended = true, .level = &level, .error = error};
    level_header header = {0};
    level_line_kind kind = LEVEL_LINE_BLANK;
    while (kind != LEVEL_LINE_ROW && sp_lines_next(lines)) {
        if (is_row(lines)) {
            memcpy(d->title, level.title, sizeof d->title);
            d->settings = level.settings;
            d->settings.has_seed = header.settings.of[SETTING_SEED].line != 0;
            d->quota = level.quota;
            return SP_OK;
        }
        if (sp_level_header_read(&reader, &header, lines, true, &kind) != SP_OK) {
            return SP_ERR_INVALID;
        }
    }
    return sp_fail(error, SP_ERR_INVALID, "line %zu: the picture should begin here", lines->number);
}

static sp_status restore_picture(draft *d, sp_lines lines, sp_error *error)
{
    int32_t height = 1;
    for (sp_lines rest = lines; sp_lines_next(&rest) && is_row(&rest); height++) {
        if (rest.size != lines.size || height == SP_LEVEL_MAX_SIDE) {
            return sp_fail(error, SP_ERR_INVALID, "line %zu: this row does not fit the picture",
                           rest.number);
        }
    }
    if (!draft_resize(d, (int32_t)lines.size, height)) {
        return sp_fail_memory(error);
    }
    for (sp_cell cell = {0, 0}; cell.row < height; cell.row++, sp_lines_next(&lines)) {
        for (cell.col = 0; cell.col < d->width; cell.col++) {
            d->tiles[draft_index(d, cell)] = tile_of(lines.text[cell.col]);
        }
    }
    return SP_OK;
}

static sp_status restore(draft *d, const char *text, sp_error *error)
{
    sp_lines start;
    sp_status status = sp_lines_open(&start, text, strlen(text), error);
    sp_lines top = start;
    status = status == SP_OK ? restore_settings(d, &top, error) : status;
    status = status == SP_OK ? restore_picture(d, top, error) : status;
    if (status == SP_OK && !draft_comments_read(d, start, top.number, true)) {
        return sp_fail_memory(error);
    }
    draft_set_par(d, d->settings.par);
    return status;
}

draft *draft_restore(const char *text, sp_error *error)
{
    draft *d = draft_create(DRAFT_MIN_WIDTH, DRAFT_MIN_HEIGHT);
    if ((d != NULL ? restore(d, text, error) : sp_fail_memory(error)) != SP_OK) {
        draft_destroy(d);
        return NULL;
    }
    return d;
}

draft *draft_from_level(const sp_snake_level *level)
{
    draft *d = draft_restore(level->text, NULL);
    if (d != NULL) {
        d->settings.id[0] = '\0';
    }
    return d;
}

/* The level's tidy text gives the cells and settings, and the file gives the comments. */
draft *draft_parse(const char *text, size_t size, const char *name, sp_error *error)
{
    sp_snake_level *level = sp_snake_level_parse(text, size, name, error);
    draft *d = level != NULL ? draft_restore(level->text, error) : NULL;
    sp_lines lines;
    if (d != NULL && sp_lines_open(&lines, text, size, NULL) == SP_OK &&
        draft_comments_read(d, lines, level->picture_line, level->extended)) {
        d->quota = draft_comments_have_key(d, "quota") ? level->quota : 0;
        d->settings.food =
            draft_comments_have_key(d, "food") ? level->settings.food : DRAFT_USUAL_FOOD;
    } else if (d != NULL) {
        draft_destroy(d);
        d = NULL;
        sp_fail_memory(error);
    }
    sp_snake_level_destroy(level);
    return d;
}

/* Restoring skips what it does not know, so only a text that comes back whole is a draft's own. */
static draft *restore_whole(const char *text)
{
    draft *d = draft_restore(text, NULL);
    char *again = d != NULL ? draft_text(d) : NULL;
    if (again == NULL || strcmp(again, text) != 0) {
        draft_destroy(d);
        d = NULL;
    }
    sp_free(again);
    return d;
}

draft *draft_open(const char *text, const char *name, sp_error *error)
{
    sp_error fault = {0};
    draft *d = draft_parse(text, strlen(text), name, &fault);
    d = d != NULL ? d : restore_whole(text);
    if (d == NULL && error != NULL) {
        *error = fault;
    }
    return d;
}

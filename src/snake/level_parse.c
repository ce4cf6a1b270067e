/* Reading a level file. One pass checks it and measures the picture, and a second copies that. */
#include "snake/level.h"

#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/lines.h"
#include "base/text.h"
#include "snake/level_line.h"

enum {
    MIN_WIDTH = 2, /* A lone # is a comment, so it cannot be a row. */
    CELLS_PER_APPLE = 25,
    MAX_DEFAULT_QUOTA = 50,
    SETTINGS_SIZE = SP_LEVEL_TITLE_SIZE + 32 /* The title and quota lines of the tidy text. */
};

/* Both count from 1, so a line of 0 means nowhere yet. */
typedef struct position {
    size_t line, column;
} position;

/* A start, or one end of a portal. */
typedef struct mark {
    position at;
    sp_cell cell;
    char symbol;
} mark;

typedef struct parser {
    sp_lines lines;
    position at; /* After a failure, the place at fault. */
    sp_snake_level *level;
    sp_error *error;

    position title, quota, picture;
    mark starts[SP_SNAKE_MAX_SNAKES];
    mark portals[SP_SNAKE_MAX_PORTALS][2]; /* By letter. */
    int open_cells;                        /* Floor and starts. */
} parser;

/* Columns count characters, as an editor does, so UTF-8's continuation bytes are left out. */
static void point_at(parser *p, const char *byte)
{
    p->at = (position){p->lines.number, 1};
    for (const char *c = p->lines.text; c < byte; c++) {
        p->at.column += ((unsigned char)*c & 0xC0U) != 0x80U;
    }
}

static sp_status claim(parser *p, position *first, const char *what)
{
    if (first->line != 0) {
        return sp_fail(p->error, SP_ERR_INVALID, "%s is already on line %zu", what, first->line);
    }
    *first = p->at;
    return SP_OK;
}

static sp_status read_title(parser *p, level_line line)
{
    if (line.size >= SP_LEVEL_TITLE_SIZE) {
        return sp_fail(p->error, SP_ERR_INVALID, "a title may have %d bytes at most",
                       SP_LEVEL_TITLE_SIZE - 1);
    }
    for (size_t i = 0; i < line.size;) {
        uint32_t character = 0;
        const size_t size = sp_utf8_decode(line.text + i, line.size - i, &character);
        if (size == 0 || sp_is_control(character)) {
            point_at(p, line.text + i);
            return sp_fail(p->error, SP_ERR_INVALID, "'%s' in the title is %s",
                           sp_quote_bytes(line.text + i, MAX(size, 1)).text,
                           size == 0 ? "not UTF-8; save the file as UTF-8" : "a control character");
        }
        i += size;
    }
    memcpy(p->level->title, line.text, line.size);
    return claim(p, &p->title, "the title");
}

static sp_status read_quota(parser *p, level_line line)
{
    const sp_quoted value = sp_quote_bytes(line.text, line.size);
    uint64_t quota = 0;
    if (!sp_parse_number(value.text, 1, INT32_MAX, &quota)) {
        return sp_fail(p->error, SP_ERR_INVALID,
                       "'%s' is not a quota; give a number of apples, as in 'quota 10'",
                       value.text);
    }
    p->level->quota = (int)quota;
    return claim(p, &p->quota, "the quota");
}

static sp_status read_start(parser *p, mark start)
{
    mark *slot = &p->starts[start.symbol - '1'];
    if (slot->at.line != 0) {
        return sp_fail(p->error, SP_ERR_INVALID, "start %c is already at line %zu, column %zu",
                       start.symbol, slot->at.line, slot->at.column);
    }
    *slot = start;
    p->open_cells++;
    return SP_OK;
}

static sp_status read_portal(parser *p, mark end)
{
    mark *ends = p->portals[sp_level_letter(end.symbol)];
    if (ends[1].at.line != 0) {
        return sp_fail(p->error, SP_ERR_INVALID,
                       "portal '%c' has a third end; use each letter exactly twice", end.symbol);
    }
    ends[ends[0].at.line == 0 ? 0 : 1] = end;
    return SP_OK;
}

static sp_status refuse_character(const parser *p, const char *text, size_t size)
{
    uint32_t character = 0;
    const size_t length = sp_utf8_decode(text, size, &character);
    return sp_fail(p->error, SP_ERR_INVALID,
                   "unknown character '%s'; draw with # for a wall, . for floor, 1 to 4 for starts "
                   "and letters for portals, and begin a comment with ;",
                   sp_quote_bytes(text, MAX(length, 1)).text);
}

static bool is_start(char symbol)
{
    return symbol >= '1' && symbol < '1' + SP_SNAKE_MAX_SNAKES;
}

static sp_status check_characters(parser *p, level_line row)
{
    for (size_t i = 0; i < row.size; i++) {
        const char symbol = row.text[i];
        if (symbol != '#' && symbol != '.' && !is_start(symbol) && sp_level_letter(symbol) < 0) {
            p->at.column += i;
            return refuse_character(p, row.text + i, row.size - i);
        }
    }
    return SP_OK;
}

static sp_status check_shape(parser *p, size_t width)
{
    const sp_snake_level *level = p->level;
    if (level->height == 0) {
        p->picture = p->at;
    } else if (p->at.line != p->picture.line + (size_t)level->height) {
        return sp_fail(p->error, SP_ERR_INVALID,
                       "line %zu cuts this row off from the picture above; keep the rows together, "
                       "and begin a comment with ;",
                       p->picture.line + (size_t)level->height);
    } else if (width != (size_t)level->width) {
        p->at.column += MIN(width, (size_t)level->width);
        return sp_fail(p->error, SP_ERR_INVALID,
                       "this row has %zu cells, but the first, on line %zu, has %d", width,
                       p->picture.line, (int)level->width);
    }
    if (width < MIN_WIDTH || width > SP_LEVEL_MAX_SIDE) {
        p->at.column += MIN(width, SP_LEVEL_MAX_SIDE);
        return sp_fail(p->error, SP_ERR_INVALID, "a picture may have %d to %d columns", MIN_WIDTH,
                       SP_LEVEL_MAX_SIDE);
    }
    if (level->height == SP_LEVEL_MAX_SIDE) {
        return sp_fail(p->error, SP_ERR_INVALID, "a picture may have %d rows at most",
                       SP_LEVEL_MAX_SIDE);
    }
    return SP_OK;
}

static sp_status read_row(parser *p, level_line row)
{
    if (check_characters(p, row) != SP_OK || check_shape(p, row.size) != SP_OK) {
        return SP_ERR_INVALID;
    }
    for (size_t i = 0; i < row.size; i++, p->at.column++) {
        const mark here = {p->at, {p->level->height, (int32_t)i}, row.text[i]};
        if (here.symbol == '.') {
            p->open_cells++;
        } else if (here.symbol != '#' &&
                   (is_start(here.symbol) ? read_start(p, here) : read_portal(p, here)) != SP_OK) {
            return SP_ERR_INVALID;
        }
    }
    p->level->width = (int32_t)row.size;
    p->level->height++;
    return SP_OK;
}

static sp_status read_line(parser *p)
{
    const level_line line = sp_level_line_read(p->lines.text, p->lines.size);
    point_at(p, line.text);
    switch (line.kind) {
    case LEVEL_LINE_TITLE: return read_title(p, line);
    case LEVEL_LINE_QUOTA: return read_quota(p, line);
    case LEVEL_LINE_ROW: return read_row(p, line);
    default: return SP_OK;
    }
}

static sp_status settle_starts(parser *p)
{
    sp_snake_level *level = p->level;
    for (int i = 0; i < SP_SNAKE_MAX_SNAKES; i++) {
        if (p->starts[i].at.line == 0) {
            continue;
        }
        if (i != level->start_count) {
            p->at = p->starts[i].at;
            return sp_fail(p->error, SP_ERR_INVALID, "there is a start %d but no start %d", i + 1,
                           level->start_count + 1);
        }
        level->starts[level->start_count++] = p->starts[i].cell;
    }
    if (level->start_count == 0) {
        p->at = p->picture;
        return sp_fail(p->error, SP_ERR_INVALID, "there is no start; put a 1 in the picture");
    }
    return SP_OK;
}

static sp_status settle_portals(parser *p)
{
    sp_snake_level *level = p->level;
    for (size_t i = 0; i < SP_SNAKE_MAX_PORTALS; i++) {
        const mark *ends = p->portals[i];
        if (ends[1].at.line != 0) {
            level->portals[level->portal_count++] = (sp_snake_portal){{ends[0].cell, ends[1].cell}};
        } else if (ends[0].at.line != 0) {
            p->at = ends[0].at;
            return sp_fail(p->error, SP_ERR_INVALID,
                           "portal '%c' is unpaired; use each letter exactly twice",
                           ends[0].symbol);
        }
    }
    return SP_OK;
}

static sp_status settle_quota(parser *p)
{
    const int room = p->open_cells - 1; /* The snake starts on one. */
    if (room == 0) {
        p->at = p->picture;
        return sp_fail(p->error, SP_ERR_INVALID, "there is no floor for an apple; draw it with .");
    }
    if (p->quota.line == 0) {
        p->level->quota = CLAMP(room / CELLS_PER_APPLE, 1, MAX_DEFAULT_QUOTA);
    } else if (p->level->quota > room) {
        p->at = p->quota;
        return sp_fail(p->error, SP_ERR_INVALID, "the quota is %d, but the floor has room for %d",
                       p->level->quota, room);
    }
    return SP_OK;
}

/* Fills in the walls and the tidy text, from lines that have passed every check. */
static sp_status copy_picture(sp_snake_level *level, sp_lines lines, sp_error *error)
{
    const size_t cells = (size_t)level->width * (size_t)level->height;
    level->walls = sp_alloc(cells, sizeof *level->walls);
    level->text = sp_alloc(SETTINGS_SIZE + cells + (size_t)level->height, 1);
    if (level->walls == NULL || level->text == NULL) {
        return sp_fail_memory(error);
    }
    const bool titled = level->title[0] != '\0';
    snprintf(level->text, SETTINGS_SIZE, "%s%s%squota: %d\n", titled ? "title: " : "", level->title,
             titled ? "\n" : "", level->quota);
    char *out = level->text + strlen(level->text);
    bool *wall = level->walls;
    while (sp_lines_next(&lines)) {
        const level_line line = sp_level_line_read(lines.text, lines.size);
        if (line.kind == LEVEL_LINE_ROW) {
            for (size_t i = 0; i < line.size; i++) {
                const int letter = sp_level_letter(line.text[i]);
                *wall++ = line.text[i] == '#';
                *out++ = (char)(letter >= 0 ? 'a' + letter : line.text[i]);
            }
            *out++ = '\n';
        }
    }
    return SP_OK;
}

static sp_status read_level(parser *p, const char *text, size_t size)
{
    if (size > SP_LEVEL_MAX_TEXT) {
        return sp_fail(p->error, SP_ERR_INVALID, "a level file may have %d bytes at most",
                       SP_LEVEL_MAX_TEXT);
    }
    if (sp_lines_open(&p->lines, text, size, p->error) != SP_OK) {
        p->at.line = p->lines.number;
        return SP_ERR_INVALID;
    }
    const sp_lines start = p->lines;
    while (sp_lines_next(&p->lines)) {
        if (read_line(p) != SP_OK) {
            return SP_ERR_INVALID;
        }
    }
    if (p->level->height == 0) {
        p->at.column = 1;
        return sp_fail(p->error, SP_ERR_INVALID, "there is no picture; draw rows such as '#.1..#'");
    }
    if (settle_starts(p) != SP_OK || settle_portals(p) != SP_OK || settle_quota(p) != SP_OK) {
        return SP_ERR_INVALID;
    }
    return copy_picture(p->level, start, p->error);
}

sp_snake_level *sp_snake_level_parse(const char *text, size_t size, const char *name,
                                     sp_error *error)
{
    parser p = {.at = {1, 1}, .level = sp_alloc(1, sizeof(sp_snake_level)), .error = error};
    const sp_status status = p.level != NULL ? read_level(&p, text, size) : sp_fail_memory(error);
    if (status == SP_OK) {
        return p.level;
    }
    sp_snake_level_destroy(p.level);
    if (status == SP_ERR_MEMORY) {
        sp_fail_context(error, "%s", sp_quote(name).text);
    } else {
        sp_fail_context(error, "%s:%zu:%zu", sp_quote(name).text, p.at.line, p.at.column);
    }
    return NULL;
}

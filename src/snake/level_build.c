#include "snake/level_build.h"

#include <string.h>

#include "base/alloc.h"
#include "base/text.h"

enum {
    CELLS_PER_APPLE = 25,
    MAX_DEFAULT_QUOTA = 50,
    HEADER_SIZE = 2048 /* Over twice what the lines above a tidy picture can take. */
};

/* How often a symbol appears, and the first cells that have it. */
typedef struct sightings {
    size_t count;
    size_t cells[3];
} sightings;

static sightings find(const level_grid *grid, int symbol)
{
    sightings found = {0};
    for (size_t i = 0; i < sp_level_grid_count(grid); i++) {
        if (grid->cells[i].symbol == symbol && found.count++ < COUNT_OF(found.cells)) {
            found.cells[found.count - 1] = i;
        }
    }
    return found;
}

static sp_status take_starts(const level_reader *reader, const level_grid *grid)
{
    sp_snake_level *level = reader->level;
    for (int i = 0; i < SP_SNAKE_MAX_SNAKES; i++) {
        const sightings start = find(grid, '1' + i);
        if (start.count == 0) {
            continue;
        }
        const level_place first = sp_level_grid_place(grid, start.cells[0]);
        if (start.count > 1) {
            return sp_level_refuse(reader, sp_level_grid_place(grid, start.cells[1]),
                                   "start %d is already at line %zu, column %zu; number the "
                                   "starts from 1 to 4, and use each once",
                                   i + 1, first.line, first.column);
        }
        if (i != level->start_count) {
            return sp_level_refuse(reader, first,
                                   "there is a start %d but no start %d; number the starts from "
                                   "1, and skip none",
                                   i + 1, level->start_count + 1);
        }
        level->starts[level->start_count++] = sp_level_grid_cell(grid, start.cells[0]);
    }
    if (level->start_count == 0) {
        return sp_level_refuse(reader, sp_level_grid_place(grid, 0),
                               "there is no start; put a 1 in the picture, with floor beside it");
    }
    return SP_OK;
}

static sp_status take_portals(const level_reader *reader, const level_grid *grid)
{
    sp_snake_level *level = reader->level;
    for (int i = 0; i < SP_SNAKE_MAX_PORTALS; i++) {
        const sightings ends = find(grid, 'a' + i);
        if (ends.count == 2) {
            level->portals[level->portal_count++] = (sp_snake_portal){
                {sp_level_grid_cell(grid, ends.cells[0]), sp_level_grid_cell(grid, ends.cells[1])}};
        } else if (ends.count > 0) {
            const size_t odd = ends.cells[ends.count == 1 ? 0 : 2];
            return sp_level_refuse(reader, sp_level_grid_place(grid, odd),
                                   "portal '%c' %s; use each letter exactly twice, draw with # for "
                                   "a wall and . for floor, and begin a comment with ;",
                                   (char)grid->cells[odd].character,
                                   ends.count == 1 ? "is unpaired" : "has a third end");
        }
    }
    return SP_OK;
}

static sp_status fill_in_quota(const level_reader *reader, const level_header *header,
                               const level_grid *grid)
{
    sp_snake_level *level = reader->level;
    /* The snake is on one of the starts. */
    const int room =
        (int)(find(grid, '.').count + sp_level_item_count(level)) + level->start_count - 1;
    if (room == 0) {
        return sp_level_refuse(reader, sp_level_grid_place(grid, 0),
                               "there is no floor for an apple; draw it with .");
    }
    if (header->quota.line == 0) {
        level->quota = CLAMP(room / CELLS_PER_APPLE, 1, MAX_DEFAULT_QUOTA);
    } else if (level->quota > room) {
        return sp_level_refuse(reader, header->quota,
                               "the quota is %d, but the floor has room for %d; lower it",
                               level->quota, room);
    }
    return SP_OK;
}

static sp_status take_pieces(const level_reader *reader, const level_grid *grid)
{
    sp_snake_level *level = reader->level;
    level->pieces = sp_alloc(sp_level_grid_count(grid), sizeof *level->pieces);
    if (level->pieces == NULL) {
        return SP_ERR_MEMORY;
    }
    size_t items = 0;
    for (size_t i = 0; i < sp_level_grid_count(grid); i++) {
        const sp_piece piece = sp_level_piece_drawn(grid->cells[i].symbol);
        level->pieces[i] = (uint8_t)piece;
        level->counts[piece]++;
        if (piece > SP_PIECE_WALL && ++items > SP_LEVEL_MAX_PIECES) {
            return sp_level_refuse(reader, sp_level_grid_place(grid, i),
                                   "a picture may have %d pieces at most, apart from walls and "
                                   "floor; remove some",
                                   SP_LEVEL_MAX_PIECES);
        }
    }
    return SP_OK;
}

/*
 * A level that is not plain always has a title line and a legend. 1.0.0 refuses those together, so
 * the text cannot be taken for a plain maze.
 */
static void write_header(sp_snake_level *level)
{
    char labels[HEADER_SIZE] = "";
    char settings[HEADER_SIZE] = "";
    sp_level_settings_write(level, labels, settings, HEADER_SIZE);
    level->plain = labels[0] == '\0' && settings[0] == '\0' && sp_level_item_count(level) == 0;
    if (level->title[0] != '\0' || !level->plain) {
        sp_append(level->text, HEADER_SIZE, "title: %s\n", level->title);
    }
    sp_append(level->text, HEADER_SIZE, "quota: %d\n%s", level->quota, labels);
    level->layout = strlen(level->text);
    if (!level->plain) {
        sp_append(level->text, HEADER_SIZE, "%s", settings);
        sp_level_legend_write(level, level->text, HEADER_SIZE);
    }
}

static sp_status write_text(const level_reader *reader, const level_grid *grid)
{
    sp_snake_level *level = reader->level;
    level->text = sp_alloc(HEADER_SIZE + sp_level_grid_count(grid) + grid->height, 1);
    if (level->text == NULL) {
        return SP_ERR_MEMORY;
    }
    write_header(level);
    char *row = level->text + strlen(level->text);
    for (size_t first = 0; first < sp_level_grid_count(grid); first += grid->width) {
        for (size_t col = 0; col < grid->width; col++) {
            row[col] = grid->cells[first + col].symbol;
        }
        if (sp_level_line_read(row, grid->width, true).kind != LEVEL_LINE_ROW) {
            return sp_level_refuse(reader, sp_level_grid_place(grid, first),
                                   "the portals of this row spell a setting; use other letters");
        }
        row[grid->width] = '\n';
        row += grid->width + 1;
    }
    return SP_OK;
}

sp_status sp_level_build(const level_reader *reader, const level_header *header,
                         const level_grid *grid)
{
    reader->level->width = (int32_t)grid->width;
    reader->level->height = (int32_t)grid->height;
    reader->level->picture_line = grid->line;
    reader->level->extended = reader->extended;
    const sp_status status = take_pieces(reader, grid);
    if (status != SP_OK) {
        return status;
    }
    if (sp_level_header_check_size(reader, header) != SP_OK || take_starts(reader, grid) != SP_OK ||
        take_portals(reader, grid) != SP_OK || fill_in_quota(reader, header, grid) != SP_OK ||
        sp_level_settings_complete(reader, &header->settings) != SP_OK) {
        return SP_ERR_INVALID;
    }
    return write_text(reader, grid);
}

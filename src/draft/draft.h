/* A level that is being edited. Unlike an sp_snake_level it may be changed, and may be invalid. */
#ifndef DRAFT_DRAFT_H
#define DRAFT_DRAFT_H

#include "snake/level.h"

/* What a cell holds: an sp_piece, one of the four starts, or an end of one pair of portals. */
typedef uint8_t draft_tile;

enum {
    DRAFT_START = SP_PIECE_COUNT, /* Start 1. The others follow. */
    DRAFT_PORTAL = DRAFT_START + SP_SNAKE_MAX_SNAKES,
    DRAFT_TILE_COUNT = DRAFT_PORTAL + SP_SNAKE_MAX_PORTALS,

    DRAFT_MIN_WIDTH = 2,
    DRAFT_MIN_HEIGHT = 1,
    DRAFT_USUAL_FOOD = -1
};

/* Read it freely. The title, rules, length and goal have setters, which keep them readable. */
typedef struct draft {
    int32_t width, height;
    draft_tile *tiles; /* In reading order. */
    char title[SP_LEVEL_TITLE_SIZE];
    sp_level_settings settings; /* Its food is DRAFT_USUAL_FOOD unless a line gives it. */
    int quota;                  /* 0 unless a line gives it. */
    uint64_t par_digest;        /* Of the puzzle that the par in its settings belongs to. */
    char *above, *below;        /* The lines round the picture, as draft/comments.h has them. */
} draft;

/* Makes one of bare floor, with no start. Like all that make a draft, it may return NULL. */
draft *draft_create(int32_t width, int32_t height);

/* It costs a byte for each cell, so a copy will do as a step of undo. */
draft *draft_copy(const draft *d);
void draft_destroy(draft *d);

/* Keeps the top left corner, and adds floor. A wall all round the edge moves with the edge. */
bool draft_resize(draft *d, int32_t width, int32_t height);

/* Takes as much as fits, without control characters, or blanks at either end. */
void draft_set_title(draft *d, const char *title);

/* Takes a word of WORLD_WORDS. */
void draft_set_world(draft *d, const char *word);

/* Turning a rule on turns off any that clash with it. */
void draft_set_rule(draft *d, sp_snake_rules rule, bool on);

/* These bring their numbers into range. */
void draft_set_length(draft *d, int length);
void draft_set_goal(draft *d, sp_level_goal goal);

/* A par holds only while the puzzle is as it was when that was set. Otherwise it is 0. */
void draft_set_par(draft *d, int par);
int draft_par(const draft *d);

size_t draft_count(const draft *d, draft_tile tile);

static inline size_t draft_area(const draft *d)
{
    return (size_t)d->width * (size_t)d->height;
}

static inline bool draft_contains(const draft *d, sp_cell cell)
{
    return cell.row >= 0 && cell.row < d->height && cell.col >= 0 && cell.col < d->width;
}

static inline size_t draft_index(const draft *d, sp_cell cell)
{
    return (size_t)cell.row * (size_t)d->width + (size_t)cell.col;
}

static inline sp_cell draft_cell(const draft *d, size_t index)
{
    return (sp_cell){(int32_t)(index / (size_t)d->width), (int32_t)(index % (size_t)d->width)};
}

/* A cell off the picture is a wall. */
static inline draft_tile draft_at(const draft *d, sp_cell cell)
{
    return draft_contains(d, cell) ? d->tiles[draft_index(d, cell)] : (draft_tile)SP_PIECE_WALL;
}

static inline bool draft_is_start(draft_tile tile)
{
    return tile >= DRAFT_START && tile < DRAFT_PORTAL;
}

static inline bool draft_is_portal(draft_tile tile)
{
    return tile >= DRAFT_PORTAL;
}

/* Returns whether it is one of the pieces that SP_LEVEL_MAX_PIECES limits. */
static inline bool draft_is_item(draft_tile tile)
{
    return tile > SP_PIECE_WALL && tile < DRAFT_START;
}

#endif

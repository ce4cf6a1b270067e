/* A world's sprites, and the scenery that is scattered round a board. */
#include <stdio.h>

#include "gfx/hash.h"
#include "ui/world.h"

/* In units. Scenery has few sizes, so that few bitmaps are made. */
static const float PLOT = 98;
static const float SIZES[] = {108, 64};
static const vec HINTS = {820, 40}; /* The line of keys, at the foot of the window. */

uint32_t world_scatter(int64_t col, int64_t row)
{
    return (uint32_t)(hash_word(hash_word(hash_word(1, (uint64_t)col), (uint64_t)row), 0) >> 32);
}

void world_draw_sprite(canvas *c, const world *w, const char *stem, rect area, float scale)
{
    char name[3 * WORLD_NAME_SIZE];
    snprintf(name, sizeof name, "worlds/%s/%s", w->name, stem);
    canvas_sprite(c, name, area, (sprite_style){.scale = scale});
}

/* Draws one thing somewhere on a plot of ground, smaller if that keeps it clear. */
static void draw_plot(canvas *c, const ui_context *ui, const world *w, rect keep_clear, int col,
                      int row)
{
    const uint32_t chance = world_scatter(col, row);
    const vec within = {(float)(chance & 0xFFU) / 255, (float)(chance >> 8 & 0xFFU) / 255};
    const vec at = {((float)col + 0.5F * (float)(row % 2) + 0.4F * within.x) * PLOT * ui->unit,
                    ((float)row + 0.2F + 0.4F * within.y) * PLOT * ui->unit};
    const char *stem = w->scenery.names[(chance >> 16 & 0xFFU) % w->scenery.count];
    const rect hints =
        rect_around((vec){ui->size.x / 2, ui->size.y}, HINTS.x * ui->unit, 2 * HINTS.y * ui->unit);
    for (size_t i = chance >> 24 < 80 ? 1 : 0; i < COUNT_OF(SIZES); i++) {
        const rect area = rect_around(at, SIZES[i] * ui->unit, SIZES[i] * ui->unit);
        if (!rect_overlaps(area, keep_clear) && !rect_overlaps(area, hints)) {
            world_draw_sprite(c, w, stem, area, 1);
            return;
        }
    }
}

void world_draw_scenery(canvas *c, const ui_context *ui, const world *w, rect keep_clear)
{
    const float plot = PLOT * ui->unit;
    canvas_rect(c, (rect){0, 0, ui->size.x, ui->size.y}, w->ground);
    for (int row = 0; w->scenery.count > 0 && (float)row * plot < ui->size.y; row++) {
        for (int col = 0; (float)col * plot < ui->size.x + plot / 2; col++) {
            draw_plot(c, ui, w, keep_clear, col, row);
        }
    }
}

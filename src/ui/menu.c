#include "ui/menu.h"

#include <stdio.h>

#include "ui/art.h"

static const color SKY_TOP = RGB(0x5CC0F2);
static const color SKY_LOW = RGB(0xA0DDF8);
static const float HORIZON = 0.56F; /* As a share of the height. Hills hide all below it. */
static const float TITLE_SIZE = 42;

enum {
    HILL_PIECES = 24
};

/* The top of a hill is a parabola. Its lengths are shares of the window's. */
typedef struct hill {
    vec summit;
    float fall; /* Across a whole width from the summit. */
    color paint;
} hill;

static const hill HILLS[] = {{{0.14F, 0.41F}, 0.62F, RGB(0x9BD66A)},
                             {{0.92F, 0.445F}, 0.72F, RGB(0x7CC455)},
                             {{0.5F, 0.835F}, 0.34F, RGB(0x4F9C40)}};

/* Its middle is in shares of the window, and its width is in units. */
typedef struct cloud {
    vec middle;
    float width;
} cloud;

static const cloud CLOUDS[] = {{{0.52F, 0.05F}, 104}, {{0.69F, 0.06F}, 70}, {{0.03F, 0.24F}, 88}};

static vec hill_top(const hill *h, vec size, int piece)
{
    const float across = (float)piece / HILL_PIECES;
    const float away = across - h->summit.x;
    return (vec){across * size.x, (h->summit.y + h->fall * away * away) * size.y};
}

static void draw_hill(canvas *c, const hill *h, vec size)
{
    vec corners[HILL_PIECES + 3];
    for (int i = 0; i <= HILL_PIECES; i++) {
        corners[i] = hill_top(h, size, i);
    }
    corners[HILL_PIECES + 1] = (vec){size.x, 2 * size.y};
    corners[HILL_PIECES + 2] = (vec){0, 2 * size.y};
    canvas_polygon(c, corners, COUNT_OF(corners), 0, h->paint);
}

void menu_draw_backdrop(canvas *c, const ui_context *ui)
{
    if (!ui->theme->scenic) {
        return;
    }
    canvas_gradient(c, (rect){0, 0, ui->size.x, HORIZON * ui->size.y}, SKY_TOP, SKY_LOW);
    for (const cloud *one = CLOUDS; one < CLOUDS + COUNT_OF(CLOUDS); one++) {
        const vec middle = {one->middle.x * ui->size.x, one->middle.y * ui->size.y};
        const float width = one->width * ui->unit;
        canvas_sprite(c, "menu/cloud", rect_around(middle, width, width / 2), SPRITE_PLAIN);
    }
    for (const hill *h = HILLS; h < HILLS + COUNT_OF(HILLS); h++) {
        draw_hill(c, h, ui->size);
    }
}

void menu_draw_sized_title(canvas *c, const ui_context *ui, vec at, float size, const char *text)
{
    const text_style style = ui_within(ui_bold(ui, size, ui->theme->title, ALIGN_LEFT),
                                       ui->size.x - at.x - 16 * ui->unit);
    text_style outline = style;
    outline.paint = ui->theme->title_edge;
    outline.outline = 0.1F * style.size;
    text_draw(c, at, outline, text);
    text_draw(c, at, style, text);
}

void menu_draw_title(canvas *c, const ui_context *ui, vec at, const char *text)
{
    menu_draw_sized_title(c, ui, at, TITLE_SIZE, text);
}

void menu_draw_card(canvas *c, const ui_context *ui, rect area)
{
    const float corner = lesser(MENU_CARD_CORNER * ui->unit, area.h / 2);
    const float shown = lesser(2 * corner, area.h); /* The card hides the rest of its shadow. */
    canvas_rounded(c, (rect){area.x, area.y + area.h - shown + 6 * ui->unit, area.w, shown}, corner,
                   ui->theme->shadow);
    canvas_rounded(c, area, corner, ui->theme->panel);
}

void menu_draw_focus(canvas *c, const ui_context *ui, rect area, float corner)
{
    const float inner = 3.5F * ui->unit;
    const float outer = 6 * ui->unit;
    canvas_outline(c, rect_grow(area, outer), corner + outer, outer - inner + 1,
                   ui->theme->focus_edge);
    canvas_outline(c, rect_grow(area, inner), corner + inner, inner, ui->theme->focus);
}

void menu_draw_tick(canvas *c, const ui_context *ui, vec at)
{
    const float u = ui->unit;
    const vec foot = {at.x - 1.5F * u, at.y + 4 * u};
    shape_disc(c, at, 11 * u, ui->theme->accent);
    shape_line(c, (vec){at.x - 5 * u, at.y}, foot, 3 * u, ui->theme->on_accent);
    shape_line(c, foot, (vec){at.x + 5 * u, at.y - 4 * u}, 3 * u, ui->theme->on_accent);
}

void menu_draw_rule(canvas *c, const ui_context *ui, rect area, const char *name)
{
    char sprite[64];
    snprintf(sprite, sizeof sprite, "rules/%s", name);
    art_sprite(c, ui->theme, sprite, area, 1);
}

/* Every trophy, earned or not, with a card about the one that is chosen. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/player.h"
#include "screens/screens.h"
#include "screens/scroller.h"
#include "screens/showcase.h"
#include "ui/art.h"
#include "ui/dialog.h"

enum {
    BUTTON_BACK = 1,
    FIRST_TILE,
    RAYS = 12
};

/* In units. */
static const float TILE_WIDTH = 124;
static const float TILE_PITCH = 112;
static const float TILE_CORNER = 16;

typedef struct trophies_screen {
    screen base;
    showcase places;
    scroller grid;
    form widgets;
    int chosen; /* The latest trophy to have had the focus. */
} trophies_screen;

static void handle(screen *base, app_context *app, const action *act)
{
    trophies_screen *self = (trophies_screen *)base;
    if (scroller_handle(&self->grid, &self->widgets, act)) {
        return;
    }
    if (app_form(app, &self->widgets, act).id == BUTTON_BACK || act->kind == ACTION_BACK) {
        app_pop(app);
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BACK = {BUTTON_BACK, "Back", "Esc", 0};
    (void)elapsed;
    trophies_screen *self = (trophies_screen *)base;
    const float u = app->ui.unit;
    self->places = showcase_layout(&app->ui, false);
    const scroller_shape shape = {.count = (int)trophy_count(),
                                  .columns = (int)lroundf(self->places.content.w / TILE_WIDTH / u),
                                  .first_id = FIRST_TILE,
                                  .ids = 1,
                                  .most_cells = FORM_MAX_WIDGETS - 1,
                                  .pitch = TILE_PITCH * u};
    scroller_arrange(&self->grid, &app->ui, self->places.content, shape, &self->widgets);
    form_clear(&self->widgets);
    for (int i = scroller_first(&self->grid); i < scroller_end(&self->grid); i++) {
        form_add(&self->widgets, (widget){.id = FIRST_TILE + i,
                                          .kind = WIDGET_TILE,
                                          .area = scroller_cell(&self->grid, i),
                                          .label = trophy_at((size_t)i)->name,
                                          .corner = TILE_CORNER * u});
    }
    dialog_add_button(&self->widgets, &BACK, self->places.main_button, true);
    const int focused = scroller_index(&self->grid, self->widgets.focus);
    self->chosen = focused >= 0 ? focused : self->chosen;
    return false;
}

/* One that is still to be earned has no colour. */
static void draw_icon(canvas *c, const theme *colors, const trophy *t, rect area, bool earned)
{
    const tint grey = {colors->muted, colors->panel};
    canvas_opacity(c, earned ? 1 : 0.6F);
    canvas_sprite(c, t->icon, area,
                  (sprite_style){.scale = 1, .tint = earned ? colors->sprites : grey});
    canvas_opacity(c, 1);
}

static void draw_meter(canvas *c, const theme *colors, rect area, int64_t reached, int64_t goal)
{
    canvas_rounded(c, area, area.h / 2, color_fade(colors->muted, 0.22F));
    if (reached > 0) {
        area.w = greater(area.w * (float)reached / (float)goal, area.h);
        canvas_rounded(c, area, area.h / 2, colors->accent);
    }
}

/* Draws a meter that ends in words such as "12 of 30". */
static void draw_progress(canvas *c, const ui_context *ui, rect row, float text_size,
                          int64_t reached, int64_t goal)
{
    char words[48];
    snprintf(words, sizeof words, "%" PRId64 " of %" PRId64, reached, goal);
    const text_style style = ui_bold(ui, text_size, ui->theme->muted, ALIGN_RIGHT);
    row.w -= text_draw(c, (vec){row.x + row.w, rect_centre(row).y}, style, words) + style.size / 2;
    draw_meter(c, ui->theme, row, reached, goal);
}

static color earned_ground(const theme *colors)
{
    return color_mix(colors->panel, colors->primary, 0.22F);
}

static void draw_tile(canvas *c, const ui_context *ui, rect area, const trophy *t,
                      const profile *who)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const bool earned = trophy_is_earned(t, who);
    const bool has_meter = !earned && t->goal > 1;
    const float x = rect_centre(area).x;
    const float bottom = area.y + area.h;
    const float side = lesser(area.h - 48 * u, 72 * u);
    canvas_rounded(c, area, TILE_CORNER * u, earned ? earned_ground(colors) : colors->raised);
    draw_icon(c, colors, t, rect_around((vec){x, area.y + (area.h - 36 * u) / 2}, side, side),
              earned);
    text_draw(c, (vec){x, bottom - 31 * u},
              ui_within(ui_bold(ui, TEXT_SMALL - 1, colors->text, ALIGN_CENTRE), area.w - 6 * u),
              t->name);
    const rect foot = rect_around((vec){x, bottom - 13 * u}, area.w - 22 * u, 6 * u);
    if (has_meter) {
        draw_progress(c, ui, foot, TEXT_SMALL - 3, trophy_progress(t, who), t->goal);
    } else {
        text_draw(c, rect_centre(foot),
                  ui_bold(ui, TEXT_SMALL - 3, earned ? colors->text : colors->muted, ALIGN_CENTRE),
                  earned ? "Earned" : "Not yet");
    }
    if (earned) {
        canvas_outline(c, area, TILE_CORNER * u, 2 * u, colors->primary);
    }
}

static void draw_rays(canvas *c, vec centre, float reach, color paint)
{
    const float step = 2 * PI / RAYS;
    for (int i = 0; i < RAYS; i++) {
        const float from = ((float)i - 0.25F) * step;
        const float to = from + step / 2;
        const vec corners[] = {centre, vec_along(centre, (vec){cosf(from), sinf(from)}, reach),
                               vec_along(centre, (vec){cosf(to), sinf(to)}, reach)};
        canvas_polygon(c, corners, COUNT_OF(corners), 0, paint);
    }
}

/* Draws the trophy as a medallion, which shines once it is earned. */
static void draw_medallion(canvas *c, const ui_context *ui, rect area, const trophy *t, bool earned)
{
    const theme *colors = ui->theme;
    const vec centre = rect_centre(area);
    const float radius = 0.36F * lesser(area.w, area.h);
    canvas_clip_rounded(c, area, TILE_CORNER * ui->unit);
    canvas_rect(c, area, earned ? earned_ground(colors) : colors->raised);
    if (earned) {
        draw_rays(c, centre, area.w + area.h, color_fade(colors->primary, 0.35F));
    }
    canvas_unclip(c);
    shape_disc(c, centre, radius, earned ? colors->primary : color_fade(colors->muted, 0.22F));
    shape_disc(c, centre, 0.89F * radius, colors->panel);
    draw_icon(c, colors, t, rect_around(centre, 1.35F * radius, 1.35F * radius), earned);
}

static void draw_card(canvas *c, const ui_context *ui, rect card, const trophy *t,
                      const profile *who)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const rect words = {card.x + 20 * u, card.y + card.h - 176 * u, card.w - 40 * u, 160 * u};
    const rect stand = {card.x + 8 * u, card.y + 8 * u, card.w - 16 * u, words.y - card.y - 12 * u};
    const bool earned = trophy_is_earned(t, who);
    draw_medallion(c, ui, stand, t, earned);
    text_drawf(c, (vec){words.x, words.y + 18 * u},
               ui_within(ui_bold(ui, TEXT_SMALL - 1, colors->accent, ALIGN_LEFT), words.w), "%s%s",
               TROPHY_GROUP_TITLES[t->group], earned ? " · Earned" : "");
    text_draw(c, (vec){words.x, words.y + 46 * u},
              ui_within(ui_bold(ui, TEXT_LARGE + 5, colors->text, ALIGN_LEFT), words.w), t->name);
    text_paragraph(c, (vec){words.x, words.y + 77 * u},
                   ui_within(ui_plain(ui, TEXT_BODY, colors->text, ALIGN_LEFT), words.w), t->how);
    if (t->skill) {
        text_draw(c, (vec){words.x, words.y + 123 * u},
                  ui_within(ui_plain(ui, TEXT_SMALL - 2, colors->muted, ALIGN_LEFT), words.w),
                  t->group == TROPHIES_LADDERS ? "Not on a short or harmless board"
                                               : "Not in a tiny, very slow or peaceful game");
    }
    draw_progress(c, ui, (rect){words.x, words.y + 142 * u, words.w, 12 * u}, TEXT_BODY,
                  trophy_progress(t, who), t->goal);
}

static void draw_total(canvas *c, const ui_context *ui, rect area, const profile *who)
{
    const float u = ui->unit;
    const float y = rect_centre(area).y;
    art_sprite(c, ui->theme, "hud/cup", rect_around((vec){area.x + 16 * u, y}, 32 * u, 32 * u), 1);
    draw_progress(c, ui, (rect){area.x + 42 * u, y - 6 * u, area.w - 42 * u, 12 * u}, TEXT_BODY,
                  trophies_earned(who), (int64_t)trophy_count());
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const trophies_screen *self = (const trophies_screen *)base;
    const ui_context *ui = &app->ui;
    const profile *who = app_profile(app);
    showcase_draw(c, ui, &self->places, "Trophies");
    for (int i = scroller_first(&self->grid); i < scroller_end(&self->grid); i++) {
        draw_tile(c, ui, scroller_cell(&self->grid, i), trophy_at((size_t)i), who);
    }
    scroller_draw(c, ui, &self->grid);
    draw_total(c, ui, self->places.note, who);
    draw_card(c, ui, self->places.card, trophy_at((size_t)self->chosen), who);
    form_draw(c, ui, &self->widgets);
}

static void destroy(screen *base)
{
    free(base);
}

screen *trophies_screen_create(app_context *app)
{
    return app_new_screen(app, sizeof(trophies_screen), (screen){handle, update, draw, destroy});
}

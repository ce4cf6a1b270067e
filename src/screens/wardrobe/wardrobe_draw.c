/* How the wardrobe looks. */
#include <inttypes.h>
#include <stdio.h>

#include "app/player.h"
#include "app/wardrobe.h"
#include "screens/snake/preview.h"
#include "screens/wardrobe/wardrobe_screen.h"
#include "ui/art.h"
#include "ui/menu.h"

/* In units. */
static const float TILE_MARGIN = 7;
static const float NAME_ROOM = 26;
static const float PRICE_ROOM = 22;
static const float METER = 5;
static const float PICTURE_CORNER = 15;

static const float LOCKED_OPACITY = 0.62F;

static const char *const TAB_TITLES[COSMETIC_KINDS] = {"Skins", "Hats", "Fruits"};

static bool is_worn(const ui_context *ui, const cosmetic *thing)
{
    return ui->outfit.worn[thing->kind] == outfit_with(ui->outfit, thing).worn[thing->kind];
}

static void draw_tab(canvas *c, const ui_context *ui, const profile *who, const widget *w,
                     bool open)
{
    const cosmetic_kind kind = (cosmetic_kind)(w->id - WARDROBE_FIRST_TAB);
    const cosmetic_list *all = cosmetics_all();
    const theme *colors = ui->theme;
    int count = 0;
    int unlocked = 0;
    bool any_new = false;
    for (const cosmetic *thing = all->at; thing < all->at + all->count; thing++) {
        if (thing->kind == kind) {
            count++;
            unlocked += wardrobe_is_unlocked(who, thing);
            any_new |= wardrobe_is_new(who, thing);
        }
    }
    canvas_rounded(c, w->area, w->corner, open ? colors->accent : colors->raised);
    text_drawf(c, rect_centre(w->area),
               ui_bold(ui, TEXT_BODY + 1, open ? colors->on_accent : colors->text, ALIGN_CENTRE),
               "%s  %d/%d", TAB_TITLES[kind], unlocked, count);
    if (any_new) {
        wardrobe_draw_new(c, ui, w->area);
    }
}

/* Draws what unlocks a thing: a star or its trophy, the count so far, and a meter under those. */
static void draw_price(canvas *c, const ui_context *ui, const profile *who, const cosmetic *thing,
                       rect area)
{
    const float u = ui->unit;
    const unlock_progress so_far = wardrobe_progress(who, thing);
    const text_style style = ui_bold(ui, TEXT_SMALL - 2, ui->theme->muted, ALIGN_LEFT);
    const rect track = {area.x, area.y + area.h - METER * u, area.w, METER * u};
    const float y = area.y + 6 * u;
    char count[48];
    snprintf(count, sizeof count, "%" PRId64 "/%" PRId64, so_far.have, so_far.need);
    const float x = rect_centre(area).x - text_width(c, style, count) / 2 + 10 * u;
    art_sprite(c, ui->theme, thing->stars > 0 ? "board/star" : "hud/cup",
               rect_around((vec){x - 11 * u, y}, 18 * u, 18 * u), 1);
    text_draw(c, (vec){x, y}, style, count);
    canvas_rounded(c, track, track.h / 2, ui->theme->raised);
    if (so_far.have > 0) {
        const float width = greater(track.w * (float)so_far.have / (float)so_far.need, track.h);
        canvas_rounded(c, (rect){track.x, track.y, width, track.h}, track.h / 2, ui->theme->accent);
    }
}

/* What is locked is hollow, which tells it apart in every theme. */
static void draw_tile(canvas *c, const ui_context *ui, const profile *who, const widget *w)
{
    const theme *colors = ui->theme;
    const cosmetic *thing = wardrobe_thing(w->id);
    const float u = ui->unit;
    const bool locked = !wardrobe_is_unlocked(who, thing);
    const bool worn = is_worn(ui, thing);
    const vec corner = {w->area.x + w->area.w - 15 * u, w->area.y + 15 * u};
    rect room = rect_grow(w->area, -TILE_MARGIN * u);
    if (locked) {
        canvas_outline(c, w->area, w->corner, 2 * u, colors->raised);
        room.h -= PRICE_ROOM * u;
        draw_price(c, ui, who, thing,
                   (rect){room.x + 3 * u, room.y + room.h, room.w - 6 * u, PRICE_ROOM * u});
    } else {
        canvas_rounded(c, w->area, w->corner,
                       worn ? color_mix(colors->panel, colors->accent, 0.2F) : colors->raised);
    }
    room.h -= NAME_ROOM * u;
    cosmetic_draw(c, ui, room, thing);
    text_draw(
        c, (vec){rect_centre(room).x, room.y + room.h + NAME_ROOM / 2 * u},
        ui_within(ui_bold(ui, TEXT_SMALL, locked ? colors->muted : colors->text, ALIGN_CENTRE),
                  w->area.w - 6 * u),
        thing->name);
    if (locked) {
        canvas_rounded(c, rect_grow(room, 2 * u), 8 * u,
                       color_fade(colors->panel, 1 - LOCKED_OPACITY));
        art_sprite(c, colors, "map/lock", rect_around(corner, 20 * u, 20 * u), 1);
    } else if (worn) {
        menu_draw_tick(c, ui, corner);
    }
}

/* The snake tries on whatever has the focus, even if it is locked. */
static void draw_card(canvas *c, const app_context *app, const wardrobe_screen *self,
                      const cosmetic *tried)
{
    const profile *who = app_profile(app);
    ui_context ui = app->ui;
    char title[COSMETIC_TITLE_SIZE];
    const char *state = "Choose a skin, a hat and a fruit";
    if (tried != NULL) {
        cosmetic_write_title(tried, title, sizeof title);
        state = !wardrobe_is_unlocked(who, tried) ? "Locked, but you can try it here"
                : is_worn(&ui, tried)             ? "Chosen"
                : ui.by_pad                       ? "Press A to choose it"
                                                  : "Click it or press Enter to choose it";
        ui.outfit = outfit_with(ui.outfit, tried);
    }
    preview_draw_view(c, &ui, self->places.picture, PICTURE_CORNER * ui.unit, PREVIEW_ROOMY,
                      &self->demo.live.view);
    showcase_draw_caption(c, &ui, &self->places, tried != NULL ? title : who->name, state);
}

static void draw_note(canvas *c, const app_context *app, const showcase *places,
                      const cosmetic *tried)
{
    const profile *who = app_profile(app);
    char text[2 * WARDROBE_TEXT_SIZE];
    if (tried != NULL && !wardrobe_is_unlocked(who, tried)) {
        wardrobe_write_how(who, tried, text, sizeof text);
        showcase_draw_note(c, &app->ui, places, text, app->ui.theme->text);
    } else if (wardrobe_next(who, text) != NULL) {
        wardrobe_draw_next(c, &app->ui, places->note, who);
    } else {
        showcase_draw_note(c, &app->ui, places, "You have unlocked everything!",
                           app->ui.theme->text);
    }
}

void wardrobe_draw(const screen *base, const app_context *app, canvas *c)
{
    const wardrobe_screen *self = (const wardrobe_screen *)base;
    const ui_context *ui = &app->ui;
    const form *f = &self->widgets;
    const cosmetic *tried = wardrobe_thing(form_focused(f)->id);
    showcase_draw(c, ui, &self->places, "Wardrobe");
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->id >= WARDROBE_FIRST_TILE) {
            draw_tile(c, ui, app_profile(app), w);
        } else if (w->id >= WARDROBE_FIRST_TAB) {
            draw_tab(c, ui, app_profile(app), w, w->id == WARDROBE_FIRST_TAB + (int)self->tab);
        }
    }
    draw_card(c, app, self, tried);
    draw_note(c, app, &self->places, tried);
    form_draw(c, ui, f);
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->id >= WARDROBE_FIRST_TILE && self->fresh[w->id - WARDROBE_FIRST_TILE]) {
            wardrobe_draw_new(c, ui, w->area);
        }
    }
}

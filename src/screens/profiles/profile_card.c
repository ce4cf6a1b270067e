#include "screens/profiles/profile_card.h"

#include <inttypes.h>

#include "app/wardrobe.h"
#include "os/os.h"
#include "screens/profiles/layout.h"
#include "store/lifetime.h"
#include "trophies/trophies.h"
#include "ui/art.h"
#include "ui/menu.h"

static void draw_number(canvas *c, vec at, text_style style, int64_t number)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, number);
    text_draw(c, at, style, text);
}

void profile_card_draw_badges(canvas *c, const ui_context *ui, rect area, const profile *p)
{
    const struct {
        const char *icon;
        int64_t count;
    } badges[] = {{"board/star", profile_stars(p)},
                  {"hud/cup", trophies_earned(p)},
                  {"menu/streak", profile_streak(p, os_today())}};
    const size_t count = COUNT_OF(badges);
    const float gap = 4 * ui->unit;
    rect pill = {area.x, area.y, (area.w + gap) / (float)count - gap, area.h};
    const float side = lesser(0.72F * pill.h, 0.33F * pill.w);
    for (size_t i = 0; i < count; i++) {
        const vec icon = {pill.x + 0.76F * side, rect_centre(pill).y};
        const float room = pill.w - 1.4F * side;
        text_style style = ui_bold(ui, TEXT_BODY, ui->theme->text, ALIGN_CENTRE);
        style.size = lesser(style.size, 0.46F * room);
        canvas_rounded(c, pill, pill.h / 2, ui->theme->raised);
        art_sprite(c, ui->theme, badges[i].icon, rect_around(icon, side, side), 1);
        draw_number(c, (vec){icon.x + side / 2 + room / 2, icon.y}, ui_within(style, room),
                    badges[i].count);
        pill.x += pill.w + gap;
    }
}

static void draw_name(canvas *c, const ui_context *ui, rect area, const profile *p, bool playing)
{
    const float side = 0.94F * area.h;
    const float left = area.x + side + 6 * ui->unit;
    const float room = area.x + area.w - left;
    const float middle = rect_centre(area).y;
    text_style style = ui_bold(ui, TEXT_LARGE + 1, ui->theme->text, ALIGN_LEFT);
    style.size *= CLAMP(0.96F * room / text_width(c, style, p->name), 0.7F, 1);
    outfit_draw_face(c, ui, (rect){area.x, area.y, side, side}, ui->outfit);
    text_draw(c, (vec){left, middle - (playing ? 9 : 0) * ui->unit}, ui_within(style, room),
              p->name);
    if (playing) {
        text_draw(c, (vec){left, middle + 11 * ui->unit},
                  ui_bold(ui, TEXT_SMALL - 2, ui->theme->accent, ALIGN_LEFT), "Playing now");
    }
}

static void draw_figures(canvas *c, const ui_context *ui, rect area, const profile *p)
{
    const float pitch = area.h / LIFETIME_FIGURES;
    const float size = lesser(TEXT_SMALL, 0.76F * pitch / ui->unit);
    const text_style label = ui_plain(ui, size, ui->theme->muted, ALIGN_LEFT);
    const text_style value = ui_bold(ui, size, ui->theme->text, ALIGN_RIGHT);
    for (lifetime_figure figure = 0; figure < LIFETIME_FIGURES; figure++) {
        const float y = area.y + ((float)figure + 0.5F) * pitch;
        const float room = area.w - text_width(c, label, lifetime_label(figure)) - 6 * ui->unit;
        text_draw(c, (vec){area.x, y}, label, lifetime_label(figure));
        draw_number(c, (vec){area.x + area.w, y}, ui_within(value, room),
                    lifetime_value(p, figure));
    }
}

void profile_card_draw(canvas *c, const ui_context *ui, rect area, const profile *p, bool playing,
                       const home_picture *backdrop)
{
    const profile_card_layout parts = profile_card_layout_of(ui, area);
    ui_context dressed = *ui;
    dressed.outfit = wardrobe_outfit(p);
    menu_draw_card(c, ui, area);
    if (parts.picture.h > 0) {
        home_picture_draw(c, &dressed, parts.picture, backdrop);
    }
    draw_name(c, &dressed, parts.name, p, playing);
    profile_card_draw_badges(c, ui, parts.badges, p);
    draw_figures(c, ui, parts.figures, p);
}

void profile_card_draw_new(canvas *c, const ui_context *ui, rect area)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const vec middle = {rect_centre(area).x, rect_centre(area).y - 30 * u};
    const vec across = {17 * u, 0};
    const vec down = {0, 17 * u};
    menu_draw_card(c, ui, area);
    shape_disc(c, middle, 40 * u, colors->primary);
    shape_line(c, vec_sub(middle, across), vec_add(middle, across), 8 * u, colors->on_primary);
    shape_line(c, vec_sub(middle, down), vec_add(middle, down), 8 * u, colors->on_primary);
    text_draw(c, (vec){middle.x, middle.y + 68 * u},
              ui_bold(ui, TEXT_LARGE + 1, colors->text, ALIGN_CENTRE), "New profile");
    text_draw(c, (vec){middle.x, middle.y + 94 * u},
              ui_plain(ui, TEXT_SMALL, colors->muted, ALIGN_CENTRE), "With stars of its own");
}

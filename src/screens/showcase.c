#include "screens/showcase.h"

#include "ui/menu.h"

/* In units. */
static const vec LARGEST_WIDE = {1152, 780};
static const vec LARGEST_TALL = {860, 1480};
static const float NARROWEST_PANEL = 524;
static const float MARGIN = 24;
static const float TOP = 12;
static const float HINTS = 48;
static const float HEADING = 70;
static const float PADDING = 20;
static const float NOTE = 46;
static const float CAPTION = 68;
static const float MINOR_BUTTON = 46;
static const float MAIN_BUTTON = 58;
static const float PICTURE_INSET = 8;

static const float CARD_SHARE = 0.38F; /* Of the width, or in a tall window of the height. */

static void cut_buttons(showcase *s, rect *r, float u, bool has_minor_buttons)
{
    s->main_button = rect_cut_bottom(r, MAIN_BUTTON * u, PADDING * u);
    if (has_minor_buttons) {
        s->minor_buttons = rect_cut_bottom(r, MINOR_BUTTON * u, MARGIN * u);
    }
}

showcase showcase_layout(const ui_context *ui, bool has_minor_buttons)
{
    const float u = ui->unit;
    const bool tall = ui->size.y > 1.25F * ui->size.x;
    const vec largest = vec_scale(tall ? LARGEST_TALL : LARGEST_WIDE, u);
    const vec room = {ui->size.x - 2 * MARGIN * u, ui->size.y - (HINTS + TOP) * u};
    rect rest = rect_around((vec){ui->size.x / 2, TOP * u + room.y / 2}, lesser(room.x, largest.x),
                            lesser(room.y, largest.y));
    const rect heading = rect_cut_top(&rest, HEADING * u, 0);
    showcase s = {.title = {heading.x, rect_centre(heading).y - 6 * u}};
    if (tall) {
        s.card = rect_cut_top(&rest, CARD_SHARE * rest.h, MARGIN * u);
        cut_buttons(&s, &rest, u, has_minor_buttons);
    } else {
        s.card = rect_cut_right(
            &rest, lesser(CARD_SHARE * rest.w, rest.w - (NARROWEST_PANEL + MARGIN) * u),
            MARGIN * u);
        cut_buttons(&s, &s.card, u, has_minor_buttons);
    }
    s.panel = rest;
    s.content = rect_grow(rest, -PADDING * u);
    s.content.h += PADDING / 2 * u;
    s.note = rect_cut_bottom(&s.content, NOTE * u, 6 * u);
    s.picture = rect_grow(s.card, -PICTURE_INSET * u);
    s.caption = rect_cut_bottom(&s.picture, (CAPTION - PICTURE_INSET) * u, 4 * u);
    return s;
}

void showcase_draw(canvas *c, const ui_context *ui, const showcase *s, const char *title)
{
    menu_draw_backdrop(c, ui);
    menu_draw_title(c, ui, s->title, title);
    menu_draw_card(c, ui, s->panel);
    menu_draw_card(c, ui, s->card);
    ui_draw_menu_hints(c, ui);
}

void showcase_draw_caption(canvas *c, const ui_context *ui, const showcase *s, const char *heading,
                           const char *detail)
{
    const rect area = rect_grow(s->caption, -12 * ui->unit);
    text_draw(c, (vec){area.x, area.y + 0.15F * area.h},
              ui_within(ui_bold(ui, TEXT_LARGE, ui->theme->text, ALIGN_LEFT), area.w), heading);
    text_draw(c, (vec){area.x, area.y + 0.88F * area.h},
              ui_within(ui_plain(ui, TEXT_SMALL + 1, ui->theme->muted, ALIGN_LEFT), area.w),
              detail);
}

/* Text that is too long for `area` keeps its beginning. */
static void draw_paragraph(canvas *c, rect area, text_style style, const char *text)
{
    const float spare = greater(area.h - text_paragraph_height(c, style, text), 0);
    const float x = style.align == ALIGN_CENTRE ? rect_centre(area).x : area.x;
    canvas_clip(c, area);
    text_paragraph(c, (vec){x, area.y + spare / 2 + 0.7F * style.size}, style, text);
    canvas_unclip(c);
}

void showcase_draw_note(canvas *c, const ui_context *ui, const showcase *s, const char *text,
                        color paint)
{
    draw_paragraph(c, s->note,
                   ui_within(ui_plain(ui, TEXT_SMALL + 1, paint, ALIGN_LEFT), s->note.w), text);
}

void showcase_draw_absence(canvas *c, const ui_context *ui, rect area, const char *text,
                           color paint)
{
    const rect inner = rect_grow(area, -PADDING * ui->unit);
    draw_paragraph(c, inner, ui_within(ui_plain(ui, TEXT_BODY, paint, ALIGN_CENTRE), inner.w),
                   text);
}

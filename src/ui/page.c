#include "ui/page.h"

#include <stdio.h>

#include "ui/menu.h"

/* In units. */
static const vec LARGEST = {1080, 680};
static const float TALLEST = 1260; /* In a tall window. */
static const float CARD_PADDING = 12;
static const float MARGIN = 24;
static const float HEADING = 58;
static const float NOTE = 50;
static const float FOOT = 46;
static const float HINTS = 42;
static const float ROW_GAP = 5;
static const float BUTTON_WIDTH = 190;

static bool is_tall(const ui_context *ui)
{
    return ui->size.y > 1.3F * ui->size.x;
}

/* Lays out all but the body, which it returns. */
static rect begin_frame(page *p, const ui_context *ui)
{
    const float u = ui->unit;
    const vec room = {ui->size.x - 2 * MARGIN * u, ui->size.y - (HINTS + MARGIN / 2) * u};
    const rect all = rect_around((vec){ui->size.x / 2, MARGIN / 2 * u + room.y / 2},
                                 lesser(room.x, LARGEST.x * u),
                                 lesser(room.y, (is_tall(ui) ? TALLEST : LARGEST.y) * u));
    const rect body = {all.x, all.y + HEADING * u, all.w, all.h - (HEADING + NOTE + FOOT) * u};
    p->gap = ROW_GAP * u;
    p->heading = (rect){all.x, all.y, all.w, HEADING * u};
    p->note = (rect){all.x, body.y + body.h, all.w, NOTE * u};
    p->foot = (rect){all.x, all.y + all.h - FOOT * u, all.w, FOOT * u};
    form_clear(&p->widgets);
    return body;
}

static void divide_body(page *p, const ui_context *ui)
{
    const float margin = MARGIN * ui->unit;
    p->rows = p->picture = begin_frame(p, ui);
    if (is_tall(ui)) {
        p->rows.h = p->picture.h = (p->rows.h - margin) / 2;
        p->picture.y += p->rows.h + margin;
    } else {
        p->rows.w = p->picture.w = (p->rows.w - margin) / 2;
        p->picture.x += p->rows.w + margin;
    }
}

void page_begin_on_cards(page *p, const ui_context *ui, int rows)
{
    divide_body(p, ui);
    p->cards[0] = p->rows;
    p->cards[1] = p->picture;
    p->rows = rect_grow(p->rows, -CARD_PADDING * ui->unit);
    p->picture = rect_grow(p->picture, -CARD_PADDING * ui->unit);
    p->pitch = (p->rows.h + p->gap) / (float)rows;
}

widget *page_add_row(page *p, widget added)
{
    added.area = (rect){p->rows.x, p->rows.y, p->rows.w, p->pitch - p->gap};
    p->rows.y += p->pitch;
    return form_add(&p->widgets, added);
}

widget *page_add_choice(page *p, int id, const char *label, const char *value, const char *hint)
{
    widget *added =
        page_add_row(p, (widget){.id = id, .kind = WIDGET_CHOICE, .label = label, .hint = hint});
    widget_set_value(added, "%s", value);
    return added;
}

widget *page_add_toggle(page *p, int id, const char *label, bool on, const char *hint)
{
    return page_add_row(
        p, (widget){
               .id = id, .kind = WIDGET_TOGGLE, .label = label, .hint = hint, .level = on ? 1 : 0});
}

void page_forbid(widget *row, const char *why_not)
{
    row->disabled = why_not != NULL;
    row->why_not = why_not;
}

widget *page_add_buttons(page *p, const ui_context *ui, const dialog_button *buttons, size_t count)
{
    const float width = BUTTON_WIDTH * ui->unit;
    rect area = {p->foot.x + p->foot.w - width, p->foot.y, width, p->foot.h};
    for (size_t i = 0; i < count; i++) {
        dialog_add_button(&p->widgets, &buttons[i], area, i == 0);
        area.x -= width + 14 * ui->unit;
    }
    return &p->widgets.widgets[p->widgets.count - count];
}

static void draw_hints(canvas *c, const ui_context *ui, const form *f)
{
    const char *choosing = ui->by_pad ? "Up and Down choose · " : "Up, Down or Tab chooses · ";
    const char *sideways = form_has_values(f) ? "Left and Right change · " : "";
    char hints[128];
    snprintf(hints, sizeof hints, "%s%s%s", f->count > 1 ? choosing : "",
             form_text_box(f) != NULL ? "Left and Right move the caret · " : sideways,
             ui->by_pad ? "A confirms · B goes back" : "Enter confirms · Esc goes back");
    ui_draw_hints(c, ui, hints);
}

static const char *explain(const form *f, char *text, size_t size)
{
    const char *why_not = form_why_not(f);
    if (why_not != NULL) {
        snprintf(text, size, "This cannot be changed: %s.", why_not);
        return text;
    }
    const widget *focused = form_focused(f);
    return focused != NULL ? focused->hint : NULL;
}

void page_draw_cards(canvas *c, const ui_context *ui, const page *p)
{
    menu_draw_backdrop(c, ui);
    for (size_t i = 0; i < COUNT_OF(p->cards); i++) {
        menu_draw_card(c, ui, p->cards[i]);
    }
}

/* It has a ground of its own, because it may lie over scenery. */
static void draw_note(canvas *c, const ui_context *ui, rect area, const char *note, color paint)
{
    const float u = ui->unit;
    text_style style = ui_within(ui_plain(ui, TEXT_SMALL, paint, ALIGN_LEFT), area.w - 32 * u);
    const float width = text_width(c, style, note);
    const bool is_long = width > style.max_width;
    style.size *= is_long ? 0.88F : 1;
    const rect ground = {area.x, area.y + (is_long ? 5 : 12) * u,
                         lesser(width, style.max_width) + 32 * u, (is_long ? 41 : 28) * u};
    canvas_rounded(c, ground, 14 * u, ui->theme->panel);
    canvas_clip(c, ground);
    text_paragraph(c, (vec){ground.x + 16 * u, ground.y + (is_long ? 11 : 14) * u}, style, note);
    canvas_unclip(c);
}

void page_draw(canvas *c, const ui_context *ui, const page *p, const char *title,
               const char *problem)
{
    char text[160];
    const char *note = problem != NULL ? problem : explain(&p->widgets, text, sizeof text);
    menu_draw_title(c, ui, (vec){p->heading.x, p->heading.y + 0.42F * p->heading.h}, title);
    if (note != NULL && note[0] != '\0') {
        draw_note(c, ui, p->note, note, problem != NULL ? ui->theme->danger : ui->theme->muted);
    }
    form_draw(c, ui, &p->widgets);
    draw_hints(c, ui, &p->widgets);
}

#include "ui/page.h"

#include <stdio.h>

#include "ui/menu.h"

/* In units. */
static const vec LARGEST = {1080, 680};
static const float MARGIN = 24;
static const float HEADING = 58;
static const float NOTE = 50;
static const float FOOT = 46;
static const float HINTS = 42;
static const float WIDEST_PITCH = 52;
static const float ROW_GAP = 5;
static const float BUTTON_WIDTH = 190;

void page_begin(page *p, const ui_context *ui, int rows, int aside_rows)
{
    const float u = ui->unit;
    const vec room = {ui->size.x - 2 * MARGIN * u, ui->size.y - (HINTS + MARGIN / 2) * u};
    const rect all = rect_around((vec){ui->size.x / 2, MARGIN / 2 * u + room.y / 2},
                                 lesser(room.x, LARGEST.x * u), lesser(room.y, LARGEST.y * u));
    const float top = all.y + HEADING * u;
    const float height = all.h - (HEADING + NOTE + FOOT) * u;
    const float column = (all.w - MARGIN * u) / 2;
    p->gap = ROW_GAP * u;
    p->pitch = lesser((height + p->gap) / (float)rows, WIDEST_PITCH * u);
    const float below = (float)aside_rows * p->pitch;
    p->heading = (rect){all.x, all.y, all.w, HEADING * u};
    p->rows = (rect){all.x, top, column, height};
    p->picture = (rect){all.x + all.w - column, top, column, height - below};
    p->aside = (rect){p->picture.x, top + height - below + p->gap, column, below};
    p->note = (rect){all.x, top + height, all.w, NOTE * u};
    p->foot = (rect){all.x, all.y + all.h - FOOT * u, all.w, FOOT * u};
    form_clear(&p->widgets);
}

void page_begin_wide(page *p, const ui_context *ui, int rows)
{
    page_begin(p, ui, rows, 0);
    p->rows.w = p->heading.w;
}

widget *page_add_row(page *p, widget added)
{
    added.area = (rect){p->rows.x, p->rows.y, p->rows.w, p->pitch - p->gap};
    p->rows.y += p->pitch;
    return form_add(&p->widgets, added);
}

widget *page_add_aside(page *p, widget added)
{
    const float width = (p->picture.w - p->gap) / 2;
    const bool row_is_full = p->aside.x > p->picture.x;
    added.area = (rect){p->aside.x, p->aside.y, width, p->pitch - p->gap};
    p->aside.x = row_is_full ? p->picture.x : p->picture.x + width + p->gap;
    p->aside.y += row_is_full ? p->pitch : 0;
    return form_add(&p->widgets, added);
}

widget *page_add_choice(page *p, int id, const char *label, const char *value, const char *hint)
{
    widget *added =
        page_add_row(p, (widget){.id = id, .kind = WIDGET_CHOICE, .label = label, .hint = hint});
    widget_set_value(added, "%s", value);
    return added;
}

widget *page_add_path(page *p, int id, text_buffer path, const char *hint)
{
    return page_add_row(p, (widget){.id = id,
                                    .kind = WIDGET_TEXT,
                                    .buffer = path,
                                    .placeholder = "Path of the file",
                                    .hint = hint});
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

void page_draw(canvas *c, const ui_context *ui, const page *p, const char *title,
               const char *problem)
{
    const theme *colors = ui->theme;
    char text[128];
    const char *note = problem != NULL ? problem : explain(&p->widgets, text, sizeof text);
    menu_draw_title(c, ui, (vec){p->heading.x, p->heading.y + 0.42F * p->heading.h}, title);
    form_draw(c, ui, &p->widgets);
    if (note != NULL) {
        const text_style style =
            ui_plain(ui, TEXT_SMALL, problem != NULL ? colors->danger : colors->muted, ALIGN_LEFT);
        canvas_clip(c, p->note);
        text_paragraph(c, (vec){p->note.x, p->note.y + 15 * ui->unit}, ui_within(style, p->note.w),
                       note);
        canvas_unclip(c);
    }
    draw_hints(c, ui, &p->widgets);
}

void page_draw_empty(canvas *c, const ui_context *ui, const page *p, const char *text)
{
    text_draw(c, rect_centre(p->rows), ui_plain(ui, TEXT_BODY, ui->theme->muted, ALIGN_CENTRE),
              text);
}

int page_step_round(int value, int step, int count)
{
    return (value + step + count) % count;
}

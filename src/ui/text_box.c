#include "ui/text_box.h"

#include <stdio.h>
#include <string.h>

enum {
    LINE_SIZE = TEXT_BOX_SIZE + LINE_EDITOR_COMPOSITION_SIZE
};

/* In units. */
static const float PADDING = 16;
static const float CARET_WIDTH = 2;
static const float CARET_HEIGHT = 20;

/* A box's text as it is shown, with any composition in it. Lengths are in pixels. */
typedef struct shown_line {
    canvas *c;
    text_style style;
    rect room;
    char text[LINE_SIZE];
    size_t caret; /* After the composition. */
    float scroll;
} shown_line;

static float width_to(const shown_line *line, size_t place)
{
    char start[LINE_SIZE];
    snprintf(start, sizeof start, "%.*s", (int)place, line->text);
    return text_width(line->c, line->style, start);
}

static float x_of(const shown_line *line, size_t place)
{
    return line->room.x - line->scroll + width_to(line, place);
}

/* It scrolls no further from `scroll` than it must to show the caret and to waste no room. */
static shown_line lay_out(canvas *c, const ui_context *ui, const widget *box, const line_editor *e,
                          float scroll)
{
    const rect control = widget_control_area(box);
    const float padding = PADDING * ui->unit;
    shown_line line = {
        .c = c,
        .style = ui_bold(ui, TEXT_BODY - 1, ui->theme->text, ALIGN_LEFT),
        .room = {control.x + padding, control.y, greater(control.w - 2 * padding, 0), control.h},
        .caret = e->caret + strlen(e->composition)};
    snprintf(line.text, sizeof line.text, "%.*s%s%s", (int)e->caret, box->buffer.text,
             e->composition, box->buffer.text + e->caret);
    const float caret = width_to(&line, line.caret);
    const float overflow = greater(text_width(c, line.style, line.text) - line.room.w, 0);
    line.scroll = clamp(clamp(scroll, caret - line.room.w, caret), 0, overflow);
    return line;
}

/* Bisects, because each measurement shapes the text afresh. */
static size_t place_nearest(const shown_line *line, float x)
{
    size_t low = 0;
    size_t high = strlen(line->text);
    while (line_editor_after(line->text, low) < high) {
        const size_t halfway = line_editor_before(line->text, (low + high) / 2 + 1);
        const size_t middle = MAX(halfway, line_editor_after(line->text, low));
        *(x_of(line, middle) <= x ? &low : &high) = middle;
    }
    return x - x_of(line, low) < x_of(line, high) - x ? low : high;
}

void text_box_follow(canvas *c, const ui_context *ui, form *f, const action *act)
{
    const widget *box = form_text_box(f);
    if (box == NULL) {
        return;
    }
    const shown_line line = lay_out(c, ui, box, &f->editing, f->scroll);
    const bool down = act->kind == ACTION_POINTER_DOWN;
    const bool placing = down ? !act->repeat : act->kind == ACTION_POINTER_MOVE;
    if (placing && f->pressed == box->id && f->editing.composition[0] == '\0') {
        line_editor_move(&f->editing, place_nearest(&line, act->pointer.x),
                         !down || act->selecting);
    }
    f->scroll = line.scroll;
}

static rect span(const shown_line *line, size_t start, size_t end, float height)
{
    const float left = x_of(line, start);
    return (rect){left, rect_centre(line->room).y - height / 2, x_of(line, end) - left, height};
}

static void draw_marks(const shown_line *line, const ui_context *ui, const line_editor *e)
{
    const color accent = ui->theme->accent;
    const float height = CARET_HEIGHT * ui->unit;
    const float stroke = CARET_WIDTH * ui->unit;
    const rect composed = span(line, e->caret, line->caret, height);
    canvas_rect(line->c,
                span(line, line_editor_selection_start(e), line_editor_selection_end(e), height),
                color_fade(accent, 0.35F));
    canvas_rect(line->c, (rect){composed.x, composed.y + height, composed.w, stroke}, accent);
    canvas_rect(line->c, (rect){composed.x + composed.w - stroke / 2, composed.y, stroke, height},
                accent);
}

/* Only what is in sight is drawn, because a path may be many windows wide. */
static void draw_text(const shown_line *line)
{
    const rect room = line->room;
    const size_t first = line_editor_before(line->text, place_nearest(line, room.x));
    const size_t last = line_editor_after(line->text, place_nearest(line, room.x + room.w));
    char seen[LINE_SIZE];
    snprintf(seen, sizeof seen, "%.*s", (int)(last - first), line->text + first);
    text_draw(line->c, (vec){x_of(line, first), rect_centre(room).y}, line->style, seen);
}

void text_box_draw(canvas *c, const ui_context *ui, const form *f, const widget *box)
{
    const bool focused = box == form_text_box(f);
    const line_editor e =
        focused && f->edited == box->id ? f->editing : line_editor_at_end(box->buffer.text);
    const shown_line line = lay_out(c, ui, box, &e, focused ? f->scroll : 0);
    const vec start = {x_of(&line, 0), rect_centre(line.room).y};
    canvas_clip(c, rect_grow(line.room, CARET_WIDTH * ui->unit));
    if (focused) {
        draw_marks(&line, ui, &e);
    }
    if (line.text[0] == '\0' && box->placeholder != NULL) {
        text_draw(c, (vec){start.x + (focused ? 6 * ui->unit : 0), start.y},
                  ui_plain(ui, TEXT_BODY - 1, ui->theme->muted, ALIGN_LEFT), box->placeholder);
    }
    draw_text(&line);
    canvas_unclip(c);
}

#include "ui/text_box.h"

#include <stdio.h>
#include <string.h>

#include "base/characters.h"

enum {
    LINE_SIZE = TEXT_BOX_SIZE + LINE_EDITOR_COMPOSITION_SIZE
};

/* In units. */
static const float PADDING = 16;
static const float CARET_WIDTH = 2;
static const float CARET_HEIGHT = 20;
static const float WARNING_SIZE = 12;
static const float WARNING_DROP = 10;
static const float WARNING_LIFT = 7;

/* A box's text as it is shown, with any composition in it. Lengths are in pixels. */
typedef struct shown_line {
    canvas *c;
    text_style style;
    rect room;
    char text[LINE_SIZE];
    size_t caret; /* After the composition. */
    float scroll;
} shown_line;

static float left_of(const shown_line *line)
{
    return line->room.x - line->scroll;
}

static float x_of(const shown_line *line, size_t place)
{
    return left_of(line) + text_caret(line->c, line->style, line->text, place);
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
    const float caret = text_caret(c, line.style, line.text, line.caret);
    const float overflow = greater(text_width(c, line.style, line.text) - line.room.w, 0);
    line.scroll = clamp(clamp(scroll, caret - line.room.w, caret), 0, overflow);
    return line;
}

static size_t place_nearest(const shown_line *line, float x)
{
    return text_place_nearest(line->c, line->style, line->text, x - left_of(line));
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

/* Fills the rows of `band` wherever the text from `start` to `end` lies. */
static void mark(const shown_line *line, size_t start, size_t end, rect band, color paint)
{
    text_span spans[TEXT_MAX_SPANS];
    const size_t count =
        start < end ? text_spans(line->c, line->style, line->text, start, end, spans) : 0;
    for (size_t i = 0; i < count; i++) {
        band.x = left_of(line) + (float)spans[i].left;
        band.w = (float)(spans[i].right - spans[i].left);
        canvas_rect(line->c, band, paint);
    }
}

static void draw_marks(const shown_line *line, const ui_context *ui, const line_editor *e)
{
    const color accent = ui->theme->accent;
    const float stroke = CARET_WIDTH * ui->unit;
    const rect caret = rect_around((vec){x_of(line, line->caret), rect_centre(line->room).y},
                                   stroke, CARET_HEIGHT * ui->unit);
    mark(line, line_editor_selection_start(e), line_editor_selection_end(e), caret,
         color_fade(accent, 0.35F));
    mark(line, e->caret, line->caret, (rect){.y = caret.y + caret.h, .h = stroke}, accent);
    canvas_rect(line->c, caret, accent);
}

static bool is_plain_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* Between two plain letters, a cut changes neither the shapes nor the order on either side. */
static bool can_cut(const char *text, size_t place)
{
    return place == 0 || text[place] == '\0' ||
           (is_plain_letter(text[place - 1]) && is_plain_letter(text[place]));
}

/* Little more than what is in sight is drawn, because a path may be many windows wide. */
static void draw_text(const shown_line *line)
{
    const rect room = line->room;
    size_t first = sp_character_before(line->text, place_nearest(line, room.x));
    size_t last = sp_character_after(line->text, place_nearest(line, room.x + room.w));
    while (!can_cut(line->text, first)) {
        first--;
    }
    while (!can_cut(line->text, last)) {
        last++;
    }
    char seen[LINE_SIZE];
    snprintf(seen, sizeof seen, "%.*s", (int)(last - first), line->text + first);
    const float left = first > 0 ? x_of(line, first) : left_of(line);
    text_draw(line->c, (vec){left, rect_centre(room).y}, line->style, seen);
}

/* The text moves up to make room for it. */
static void draw_warning(shown_line *line, const ui_context *ui)
{
    const text_style style = ui_bold(ui, WARNING_SIZE, ui->theme->text, ALIGN_LEFT);
    text_draw(line->c, (vec){line->room.x, rect_centre(line->room).y + WARNING_DROP * ui->unit},
              ui_within(style, line->room.w), "No font for some letters");
    line->room.y -= WARNING_LIFT * ui->unit;
}

void text_box_draw(canvas *c, const ui_context *ui, const form *f, const widget *box)
{
    const bool focused = box == form_text_box(f);
    const line_editor e =
        focused && f->edited == box->id ? f->editing : line_editor_at_end(box->buffer.text);
    shown_line line = lay_out(c, ui, box, &e, focused ? f->scroll : 0);
    const vec start = {left_of(&line), rect_centre(line.room).y};
    canvas_clip(c, rect_grow(line.room, CARET_WIDTH * ui->unit));
    if (text_lacks_font(c, line.style, line.text)) {
        draw_warning(&line, ui);
    }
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

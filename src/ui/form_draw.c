/* How widgets look. */
#include "ui/form.h"
#include "ui/menu.h"
#include "ui/text_box.h"

static const float PADDING = 16;
static const float CORNER = 14;
static const float WELL_MARGIN = 4; /* Round the hollow that holds a row's value. */

typedef struct brush {
    canvas *c;
    const ui_context *ui;
    const form *f;
    const widget *w;
    bool focused;
    color ink;
} brush;

static float corner_of(const ui_context *ui, const widget *w)
{
    switch (w->kind) {
    case WIDGET_BUTTON: return w->area.h / 2;
    case WIDGET_TILE: return w->corner > 0 ? w->corner : MENU_CARD_CORNER * ui->unit;
    default: return lesser(CORNER * ui->unit, w->area.h / 2);
    }
}

/* A disabled button or value is hollow, which tells it apart in every theme. */
static void draw_hollow(canvas *c, const ui_context *ui, rect pill)
{
    canvas_rounded(c, pill, pill.h / 2, ui->theme->panel);
    canvas_outline(c, pill, pill.h / 2, 1.5F * ui->unit,
                   color_mix(ui->theme->panel, ui->theme->muted, 0.35F));
}

/* Draws a button's face on its darker side, and returns the face. Pressed, it sinks. */
static rect draw_pill(canvas *c, rect area, color fill, bool pressed)
{
    const float depth = 0.09F * area.h;
    const rect face = {area.x, area.y + (pressed ? depth : 0), area.w, area.h - depth};
    canvas_rounded(c, (rect){area.x, area.y + depth, area.w, face.h}, face.h / 2,
                   color_mix(fill, BLACK, 0.22F));
    canvas_rounded(c, face, face.h / 2, fill);
    return face;
}

static void draw_label(canvas *c, const ui_context *ui, const widget *w, rect face, color ink)
{
    const char *name = w->disabled ? "" : ui_key_name(ui, w->value);
    const float room = face.w - lesser(0.7F * face.h, face.w / 5);
    const float size = clamp(0.42F * w->area.h / ui->unit, TEXT_BODY - 1, TEXT_LARGE + 3);
    const text_style key = ui_plain(ui, TEXT_SMALL - 2, ink, ALIGN_RIGHT);
    const text_style label = ui_bold(ui, size, ink, ALIGN_CENTRE);
    const vec middle = rect_centre(face);
    /* The label moves aside to make room for its key, and the key goes if that is not enough. */
    const float width = text_width(c, label, w->label);
    const float taken = text_width(c, key, name) + 9 * ui->unit;
    const bool with_key = name[0] != '\0' && width + taken <= room;
    const float shift = with_key ? greater(width / 2 + taken - room / 2, 0) : 0;
    text_draw(c, (vec){middle.x - shift, middle.y}, ui_within(label, room), w->label);
    if (with_key) {
        text_draw(c, (vec){middle.x + room / 2, middle.y}, key, name);
    }
}

static void draw_button(canvas *c, const ui_context *ui, const widget *w, bool pressed)
{
    const theme *colors = ui->theme;
    if (w->disabled) {
        draw_hollow(c, ui, w->area);
        draw_label(c, ui, w, w->area, colors->muted);
    } else if (w->primary) {
        draw_label(c, ui, w, draw_pill(c, w->area, colors->primary, pressed), colors->on_primary);
    } else if (w->on_card) {
        draw_label(c, ui, w, draw_pill(c, w->area, colors->raised, pressed), colors->text);
    } else {
        draw_label(c, ui, w, draw_pill(c, w->area, colors->button, pressed), colors->on_button);
    }
}

void form_draw_button(canvas *c, const ui_context *ui, const widget *w)
{
    draw_button(c, ui, w, false);
}

static void draw_well(const brush *b, rect control)
{
    const rect well = rect_grow(control, -WELL_MARGIN * b->ui->unit);
    if (b->w->disabled) {
        draw_hollow(b->c, b->ui, well);
    } else {
        canvas_rounded(b->c, well, well.h / 2, b->ui->theme->raised);
    }
}

/* The empty part of a switch or a slider. */
static color track_color(const theme *colors)
{
    return color_mix(colors->panel, colors->muted, 0.3F);
}

static void draw_chevron(const brush *b, vec at, float sign)
{
    const float u = b->ui->unit;
    const color paint = b->ui->theme->accent;
    const vec tip = {at.x + sign * 2.5F * u, at.y};
    shape_line(b->c, (vec){at.x - sign * 2.5F * u, at.y - 5 * u}, tip, 2.2F * u, paint);
    shape_line(b->c, (vec){at.x - sign * 2.5F * u, at.y + 5 * u}, tip, 2.2F * u, paint);
}

static void draw_choice(const brush *b, rect control)
{
    const float inset = (PADDING + 5) * b->ui->unit;
    const vec middle = rect_centre(control);
    draw_well(b, control);
    if (!b->w->disabled) {
        draw_chevron(b, (vec){control.x + inset, middle.y}, -1);
        draw_chevron(b, (vec){control.x + control.w - inset, middle.y}, 1);
    }
    const text_style style = ui_bold(b->ui, TEXT_BODY - 1, b->ink, ALIGN_CENTRE);
    text_draw(b->c, middle, ui_within(style, control.w - 2.8F * inset), b->w->value);
}

static void draw_toggle(const brush *b, rect control)
{
    const theme *colors = b->ui->theme;
    const float u = b->ui->unit;
    const bool on = b->w->level > 0;
    const vec middle = {control.x + control.w - (WELL_MARGIN + 28) * u, rect_centre(control).y};
    const color lit = b->w->disabled ? colors->muted : colors->accent;
    const color unlit = b->w->disabled ? colors->raised : track_color(colors);
    canvas_rounded(b->c, rect_around(middle, 48 * u, 26 * u), 13 * u, on ? lit : unlit);
    shape_disc(b->c, (vec){middle.x + (on ? 11 : -11) * u, middle.y}, 9.5F * u,
               on ? colors->on_accent : colors->muted);
}

static void draw_slider(const brush *b, rect control)
{
    const theme *colors = b->ui->theme;
    const float u = b->ui->unit;
    const rect track = rect_grow(control, -control.h / 2);
    const vec start = {track.x, track.y};
    const vec knob = {track.x + track.w * b->w->level, track.y};
    shape_line(b->c, start, (vec){track.x + track.w, track.y}, 8 * u, track_color(colors));
    shape_line(b->c, start, knob, 8 * u, colors->accent);
    shape_disc(b->c, knob, 11 * u, colors->accent);
    shape_disc(b->c, knob, 6 * u, colors->on_accent);
}

static void draw_row(const brush *b)
{
    const theme *colors = b->ui->theme;
    const widget *w = b->w;
    const rect control = widget_control_area(w);
    canvas_rounded(b->c, w->area, corner_of(b->ui, w), colors->panel);
    if (w->label != NULL) {
        const float padding = PADDING * b->ui->unit;
        const float room =
            w->kind == WIDGET_TOGGLE ? w->area.w - 4 * padding : control.x - w->area.x;
        const text_style style =
            ui_plain(b->ui, TEXT_BODY - 1, b->focused ? colors->text : colors->muted, ALIGN_LEFT);
        text_draw(b->c, (vec){w->area.x + padding, rect_centre(w->area).y},
                  ui_within(style, room - padding), w->label);
    }
    switch (w->kind) {
    case WIDGET_CHOICE: draw_choice(b, control); break;
    case WIDGET_TOGGLE: draw_toggle(b, control); break;
    case WIDGET_TEXT:
        draw_well(b, control);
        text_box_draw(b->c, b->ui, b->f, w);
        break;
    default: draw_slider(b, control); break;
    }
}

/* The ring may be the main button's own colour, so a line keeps the two apart. */
static void draw_focus(canvas *c, const ui_context *ui, const widget *w)
{
    const float line = w->primary ? 2 * ui->unit : 0;
    const rect area = rect_grow(w->area, line);
    if (w->primary) {
        canvas_outline(c, area, corner_of(ui, w) + line, line, ui->theme->panel);
    }
    menu_draw_focus(c, ui, area, corner_of(ui, w) + line);
}

void form_draw(canvas *c, const ui_context *ui, const form *f)
{
    const widget *focused = form_focused(f);
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        const brush b = {c, ui,           f,
                         w, w == focused, w->disabled ? ui->theme->muted : ui->theme->text};
        if (w->kind == WIDGET_BUTTON) {
            draw_button(c, ui, w, f->pressed == w->id);
        } else if (w->kind != WIDGET_TILE) {
            draw_row(&b);
        }
    }
    if (focused != NULL) {
        draw_focus(c, ui, focused);
    }
}

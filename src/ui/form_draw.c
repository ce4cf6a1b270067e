/* How widgets look. */
#include "ui/form.h"
#include "ui/menu.h"
#include "ui/text_box.h"

static const float PADDING = 16;
static const float CORNER = 10;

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
    default: return CORNER * ui->unit;
    }
}

/* A disabled widget is hollow, which tells it apart in every theme. */
static void draw_ground(const brush *b, color fill)
{
    if (b->w->disabled) {
        canvas_outline(b->c, b->w->area, corner_of(b->ui, b->w), 1.5F * b->ui->unit,
                       b->ui->theme->raised);
    } else {
        canvas_rounded(b->c, b->w->area, corner_of(b->ui, b->w), fill);
    }
}

static void draw_button(const brush *b)
{
    const theme *colors = b->ui->theme;
    const widget *w = b->w;
    const bool loud = w->primary && !w->disabled;
    const char *name = w->disabled ? "" : ui_key_name(b->ui, w->value);
    draw_ground(b, loud ? colors->primary : colors->button);
    const color ink = w->disabled ? colors->muted : loud ? colors->on_primary : colors->on_button;

    const float room = w->area.w - lesser(0.7F * w->area.h, w->area.w / 5);
    const text_style key = ui_plain(b->ui, TEXT_SMALL - 1, ink, ALIGN_RIGHT);
    const text_style label = ui_bold(b->ui, TEXT_BODY + w->primary, ink, ALIGN_CENTRE);
    const vec middle = rect_centre(w->area);
    /* The label moves off centre to make room for its key, and the key goes if that is not enough.
     */
    const float width = text_width(b->c, label, w->label);
    const float taken = text_width(b->c, key, name) + 7 * b->ui->unit;
    const bool with_key = name[0] != '\0' && width + taken <= room;
    const float shift = with_key ? greater(width / 2 + taken - room / 2, 0) : 0;
    text_draw(b->c, (vec){middle.x - shift, middle.y}, ui_within(label, room), w->label);
    if (with_key) {
        text_draw(b->c, (vec){middle.x + room / 2, middle.y}, key, name);
    }
}

static void draw_chevron(const brush *b, vec at, float sign)
{
    const float u = b->ui->unit;
    const color paint = b->focused ? b->ui->theme->accent : b->ui->theme->muted;
    const vec tip = {at.x + sign * 2.5F * u, at.y};
    shape_line(b->c, (vec){at.x - sign * 2.5F * u, at.y - 5 * u}, tip, 2.2F * u, paint);
    shape_line(b->c, (vec){at.x - sign * 2.5F * u, at.y + 5 * u}, tip, 2.2F * u, paint);
}

static void draw_choice(const brush *b, rect control)
{
    const float inset = (PADDING + 2) * b->ui->unit;
    const vec middle = rect_centre(control);
    if (!b->w->disabled) {
        draw_chevron(b, (vec){control.x + inset, middle.y}, -1);
        draw_chevron(b, (vec){control.x + control.w - inset, middle.y}, 1);
    }
    const text_style style = ui_bold(b->ui, TEXT_BODY - 1, b->ink, ALIGN_CENTRE);
    text_draw(b->c, middle, ui_within(style, control.w - 3 * inset), b->w->value);
}

static void draw_toggle(const brush *b, rect control)
{
    const theme *colors = b->ui->theme;
    const float u = b->ui->unit;
    const bool on = b->w->level > 0;
    const vec middle = {control.x + control.w - (PADDING + 18) * u, rect_centre(control).y};
    const color lit = b->w->disabled ? colors->muted : colors->accent;
    const color unlit = b->w->disabled ? colors->raised : colors->background;
    canvas_rounded(b->c, rect_around(middle, 40 * u, 22 * u), 11 * u, on ? lit : unlit);
    shape_disc(b->c, (vec){middle.x + (on ? 9 : -9) * u, middle.y}, 8 * u,
               on ? colors->on_accent : colors->muted);
}

static void draw_slider(const brush *b, rect control)
{
    const theme *colors = b->ui->theme;
    const float u = b->ui->unit;
    const rect track = rect_grow(control, -control.h / 2);
    const vec start = {track.x, track.y};
    const vec knob = {track.x + track.w * b->w->level, track.y};
    shape_line(b->c, start, (vec){track.x + track.w, track.y}, 6 * u, colors->background);
    shape_line(b->c, start, knob, 6 * u, colors->accent);
    shape_disc(b->c, knob, 8 * u, colors->text);
}

static void draw_row(const brush *b)
{
    const theme *colors = b->ui->theme;
    const widget *w = b->w;
    const rect control = widget_control_area(w);
    draw_ground(b, b->focused ? colors->raised : colors->panel);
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
    case WIDGET_TEXT: text_box_draw(b->c, b->ui, b->f, w); break;
    default: draw_slider(b, control); break;
    }
}

static void draw_item(const brush *b)
{
    const theme *colors = b->ui->theme;
    const widget *w = b->w;
    const float padding = PADDING * b->ui->unit;
    vec at = {w->area.x + w->area.w - padding, rect_centre(w->area).y};
    canvas_rounded(b->c, w->area, corner_of(b->ui, b->w),
                   b->focused ? colors->raised : colors->panel);
    at.x -= greater(text_draw(b->c, at, ui_bold(b->ui, TEXT_BODY - 1, colors->text, ALIGN_RIGHT),
                              w->value),
                    6 * padding) +
            padding;
    if (w->placeholder != NULL) {
        at.x -= text_draw(b->c, at, ui_plain(b->ui, TEXT_SMALL, colors->muted, ALIGN_RIGHT),
                          w->placeholder);
    }
    text_draw(b->c, (vec){w->area.x + padding, at.y},
              ui_within(ui_plain(b->ui, TEXT_BODY - 1, colors->text, ALIGN_LEFT),
                        at.x - w->area.x - 2 * padding),
              w->label);
}

void form_draw(canvas *c, const ui_context *ui, const form *f)
{
    const widget *focused = form_focused(f);
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        const brush b = {c, ui,           f,
                         w, w == focused, w->disabled ? ui->theme->muted : ui->theme->text};
        if (w->kind == WIDGET_BUTTON) {
            draw_button(&b);
        } else if (w->kind == WIDGET_ITEM) {
            draw_item(&b);
        } else if (w->kind != WIDGET_TILE) {
            draw_row(&b);
        }
    }
    if (focused != NULL) {
        menu_draw_focus(c, ui, focused->area, corner_of(ui, focused));
    }
}

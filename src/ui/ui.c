#include "ui/ui.h"

#include <string.h>

static const float USUAL_HEIGHT = 720;

ui_context ui_make(const theme *colors, int width, int height)
{
    const vec size = {(float)width, (float)height};
    /* A short window gives up its margins before it shrinks its text. */
    const float by_height = greater(size.y / USUAL_HEIGHT, lesser(size.y / UI_LEAST_HEIGHT, 1));
    return (ui_context){
        .theme = colors, .size = size, .unit = lesser(size.x / UI_LEAST_WIDTH, by_height)};
}

text_style ui_plain(const ui_context *ui, float size, color paint, text_align align)
{
    return (text_style){.size = size * ui->unit, .paint = paint, .align = align};
}

text_style ui_bold(const ui_context *ui, float size, color paint, text_align align)
{
    return (text_style){.size = size * ui->unit, .paint = paint, .align = align, .bold = true};
}

text_style ui_within(text_style style, float max_width)
{
    style.max_width = greater(max_width, 1);
    return style;
}

/* Scenery is of many colours, so text over it has a ground of its own. */
static void draw_aside(canvas *c, const ui_context *ui, vec middle, text_style style,
                       const char *text)
{
    if (ui->theme->scenic && text[0] != '\0') {
        const float width = lesser(text_width(c, style, text), style.max_width);
        const float height = 1.7F * style.size;
        canvas_rounded(c, rect_around(middle, width + height, height), height / 2,
                       ui->theme->panel);
    }
    text_draw(c, middle, style, text);
}

void ui_draw_hints(canvas *c, const ui_context *ui, const char *hints)
{
    const float u = ui->unit;
    const text_style style = ui_within(ui_plain(ui, TEXT_SMALL - 1, ui->theme->muted, ALIGN_CENTRE),
                                       ui->size.x - 48 * u);
    draw_aside(c, ui, (vec){ui->size.x / 2, ui->size.y - 20 * u}, style, hints);
    if (ui->muted) {
        text_style small = style;
        small.size = (TEXT_SMALL - 4) * u;
        draw_aside(c, ui, (vec){ui->size.x - 36 * u, 13 * u}, small, "MUTED");
    }
}

void ui_draw_menu_hints(canvas *c, const ui_context *ui)
{
    ui_draw_hints(c, ui,
                  ui->by_pad ? "D-pad or stick chooses · A confirms"
                             : "Arrows choose · Enter confirms · M mutes · F11 for fullscreen");
}

const char *ui_key_name(const ui_context *ui, const char *key)
{
    if (!ui->by_pad) {
        return ui->lacks_question_mark && strcmp(key, "?") == 0 ? "F1" : key;
    }
    return strcmp(key, "Esc") == 0 ? "B" : "";
}

bool ui_letter_steers(const ui_context *ui, char letter)
{
    return letter != '\0' && strchr(ui->steering_letters, letter) != NULL;
}

float ease_out(float t)
{
    const float rest = 1 - clamp(t, 0, 1);
    return 1 - rest * rest * rest;
}

float ease_in_out(float t)
{
    t = clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

float ease_pop(float t)
{
    const float rest = clamp(t, 0, 1) - 1;
    return 1 + rest * rest * (3 * rest + 2);
}

float ease_pulse(float t)
{
    t = clamp(t, 0, 1);
    return 4 * t * (1 - t);
}

#include "screens/odds/bubble.h"

void bubble_draw(canvas *c, const ui_context *ui, const bubble *words, rect target, rect bounds)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const text_style heading = ui_bold(ui, TEXT_BODY + 1, colors->panel, ALIGN_CENTRE);
    const text_style detail = ui_plain(ui, TEXT_BODY, colors->panel, ALIGN_CENTRE);
    const float text =
        greater(text_width(c, heading, words->heading), text_width(c, detail, words->detail));
    rect box = {0, target.y - 66 * u, text + 28 * u, 56 * u};
    const bool under = box.y < bounds.y;
    const float x = rect_centre(target).x;
    box.x = clamp(x - box.w / 2, bounds.x + 4 * u, bounds.x + bounds.w - box.w - 4 * u);
    box.y = under ? target.y + target.h + 10 * u : box.y;
    const vec tail = {clamp(x, box.x + 16 * u, box.x + box.w - 16 * u),
                      under ? box.y : box.y + box.h};
    canvas_rounded(c, rect_grow(box, 1.5F * u), 13 * u, colors->panel);
    shape_pointer(c, tail, (vec){0, under ? -1 : 1}, 9 * u, colors->text);
    canvas_rounded(c, box, 12 * u, colors->text);
    text_draw(c, (vec){rect_centre(box).x, box.y + 17 * u}, heading, words->heading);
    text_draw(c, (vec){rect_centre(box).x, box.y + 39 * u}, detail, words->detail);
}

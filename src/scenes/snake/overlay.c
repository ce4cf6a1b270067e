#include "scenes/snake/overlay.h"

#include <inttypes.h>

#include "ui/dialog.h"

rect overlay_head_area(const ui *look, const camera *view, const stage *s)
{
    const float side = lesser(4 * view->cell + 24 * look->unit, 140 * look->unit);
    return rect_around(camera_head(view, s), side, side);
}

/* Tries above and below the middle, and takes whichever hides less: the head counts most. */
static vec place_notice(const ui *look, const camera *view, const stage *s, vec size)
{
    const sp_snake_board *board = sp_snake_get_board(s->game);
    const rect head = overlay_head_area(look, view, s);
    const vec middle = rect_centre(view->field);
    vec best = middle;
    size_t least_hidden = SIZE_MAX;
    for (int side = -1; side <= 1; side += 2) {
        const vec at = {middle.x, middle.y + (float)side * (head.h / 2 + 0.75F * size.y)};
        const rect card = rect_around(at, size.x, size.y);
        const size_t foods = sp_snake_board_food_count(board);
        size_t hidden = rect_overlaps(card, head) ? foods + 1 : 0;
        for (size_t i = 0; i < foods; i++) {
            hidden += rect_contains(rect_grow(card, view->cell / 2),
                                    camera_centre(view, sp_snake_board_food(board, i)));
        }
        if (hidden < least_hidden) {
            least_hidden = hidden;
            best = at;
        }
    }
    return best;
}

void overlay_notice(canvas *c, const ui *look, const camera *view, const stage *s,
                    const char *title, const char *detail)
{
    const float u = look->unit;
    const text_style big =
        ui_bold(look, detail != NULL ? TEXT_LARGE + 3 : 48, look->theme->text, ALIGN_CENTRE);
    const text_style small = ui_plain(look, TEXT_BODY - 1, look->theme->muted, ALIGN_CENTRE);
    const float width =
        detail != NULL ? greater(text_width(c, big, title), text_width(c, small, detail)) + 56 * u
                       : 88 * u;

    const vec at = place_notice(look, view, s, (vec){width, 88 * u});
    dialog_draw_card(c, look, rect_around(at, width, 88 * u));
    text_draw(c, (vec){at.x, at.y - (detail != NULL ? 13 * u : 0)}, big, title);
    if (detail != NULL) {
        text_draw(c, (vec){at.x, at.y + 18 * u}, small, detail);
    }
}

void overlay_heading(canvas *c, const ui *look, const camera *view, const stage *s)
{
    const actor *snake = &s->snake;
    const vec way = dir_vector(snake->intent != SP_DIR_NONE ? snake->intent : snake->last.dir);
    const vec head = camera_head(view, s);
    const float size = clamp(view->cell, 22 * look->unit, 44 * look->unit);
    canvas_clip(c, view->field);
    for (int i = 0; i < 3; i++) {
        shape_pointer(c, vec_along(head, way, view->cell / 2 + (0.6F + 0.55F * (float)i) * size),
                      way, 0.42F * size, color_fade(look->theme->text, 0.95F - 0.3F * (float)i));
    }
    canvas_unclip(c);
}

void overlay_result(canvas *c, const ui *look, rect area, int64_t score, int64_t best, bool counts)
{
    const theme *colors = look->theme;
    const float u = look->unit;
    const bool record = counts && score > best;
    for (int i = 0; i < 2; i++) {
        const rect box = {area.x + (float)i * (area.w / 2 + 5 * u), area.y, area.w / 2 - 5 * u,
                          area.h - 18 * u};
        const float x = rect_centre(box).x;
        const bool golden = i == 1 && record;
        const char *best_label = record ? "NEW BEST" : "BEST";
        canvas_rounded(c, box, 12 * u, colors->panel);
        text_draw(
            c, (vec){x, box.y + 20 * u},
            ui_bold(look, TEXT_SMALL - 2, golden ? colors->gold : colors->muted, ALIGN_CENTRE),
            i == 0 ? "SCORE" : best_label);
        text_drawf(
            c, (vec){x, box.y + 50 * u},
            ui_within(ui_bold(look, TEXT_TITLE, golden ? colors->gold : colors->text, ALIGN_CENTRE),
                      box.w - 12 * u),
            "%" PRId64, i == 0 || record ? score : best);
    }
}

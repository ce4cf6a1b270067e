#include "screens/snake/name_tags.h"

#include "screens/snake/seats.h"

/* In units. */
static const float HEIGHT = 28;
static const float FACE_ROOM = 30;
static const float END_ROOM = 12;
static const float OVERHANG = 34; /* How far a tag may lie over the board's edge. */

enum {
    REACH = 12, /* The most steps that a tag moves each way. A step is half its height. */
    LABEL_SIZE = UI_KEY_NAMES_SIZE + 32
};

static bool is_clear(const name_tag *tags, size_t count, size_t index, rect area, float head_side)
{
    for (size_t i = 0; i < count; i++) {
        if (rect_overlaps(area, rect_around(tags[i].head, head_side, head_side)) ||
            (i < index && rect_overlaps(rect_grow(area, area.h / 16), tags[i].area))) {
            return false;
        }
    }
    return true;
}

static bool is_inside(rect area, rect bounds)
{
    return area.x >= bounds.x && area.x + area.w <= bounds.x + bounds.w && area.y >= bounds.y &&
           area.y + area.h <= bounds.y + bounds.h;
}

void name_tags_spread(name_tag *tags, size_t count, float head_side, rect bounds)
{
    for (size_t i = 0; i < count; i++) {
        const rect wanted = tags[i].area;
        float least = INFINITY;
        for (int down = -REACH; down <= REACH; down++) {
            for (int across = -REACH; across <= REACH; across++) {
                const vec shift = vec_scale((vec){(float)across, (float)down}, wanted.h / 2);
                const rect area = rect_shift(wanted, shift);
                /* A tag that must move stays near its own head. */
                const float cost =
                    vec_length(shift) + 0.9F * vec_length(vec_sub(rect_centre(area), tags[i].head));
                if (cost < least && is_inside(area, bounds) &&
                    is_clear(tags, count, i, area, head_side)) {
                    least = cost;
                    tags[i].area = area;
                }
            }
        }
    }
}

/* Behind a snake that goes up or down, and otherwise on the side away from the middle. */
static rect wanted_place(const ui_context *ui, const camera *view, const play *live, size_t snake,
                         float width)
{
    const float u = ui->unit;
    vec at = camera_head(view, &live->view.snakes[snake]);
    const float climb = dir_vector(live->view.snakes[snake].last.dir).y;
    const float outward = at.y < rect_centre(view->field).y ? -1 : 1;
    const float tail = 0.45F + 0.75F * lesser((float)snake_view_length(&live->view, snake), 3);
    at.y +=
        climb != 0 ? -climb * (tail * view->cell + 16 * u) : outward * (view->cell / 2 + 19 * u);
    at.y = clamp(at.y, view->field.y - 19 * u, view->field.y + view->field.h + 19 * u);
    at.x = clamp(at.x, width / 2, ui->size.x - width / 2);
    return rect_around(at, width, HEIGHT * u);
}

void name_tags_draw(canvas *c, const ui_context *ui, const camera *view, const play *live)
{
    const float u = ui->unit;
    const snake_setup *setup = &live->match.setup;
    const text_style style = ui_bold(ui, TEXT_SMALL - 1, ui->theme->text, ALIGN_LEFT);
    name_tag tags[SP_SNAKE_MAX_SNAKES];
    char labels[SP_SNAKE_MAX_SNAKES][LABEL_SIZE];
    size_t count = 0;
    for (size_t seat = 0; seat < sp_snake_count(live->match.game); seat++) {
        const vec head = camera_head(view, &live->view.snakes[seat]);
        if (!live->view.snakes[seat].gone && rect_contains(view->field, head)) {
            seat_write_label(ui, setup, seat, labels[seat], sizeof labels[seat]);
            const float width = text_width(c, style, labels[seat]) + (FACE_ROOM + END_ROOM) * u;
            tags[count++] = (name_tag){seat, head, wanted_place(ui, view, live, seat, width)};
        }
    }
    const rect board = rect_grow(view->field, OVERHANG * u);
    name_tags_spread(tags, count, view->cell, (rect){0, board.y, ui->size.x, board.h});
    for (const name_tag *tag = tags; tag < tags + count; tag++) {
        const vec left = {tag->area.x, rect_centre(tag->area).y};
        const vec face = {left.x + FACE_ROOM / 2 * u, left.y};
        canvas_rounded(c, tag->area, HEIGHT / 2 * u, ui->theme->panel);
        seat_draw_face(c, ui, rect_around(face, 24 * u, 24 * u), setup, tag->seat);
        text_draw(c, (vec){left.x + FACE_ROOM * u, left.y}, style, labels[tag->seat]);
    }
}

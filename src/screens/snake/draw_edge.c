/* The edge of the board: a wall where it kills, and an open verge with arrows where it wraps. */
#include "screens/snake/layers.h"

static const float PLAIN_EDGE = 10; /* In units. */
static const float VERGE_OPACITY = 0.42F;

/* One of the four sides, as a row of equal places that keeps step with the board's cells. */
typedef struct side {
    vec outward;
    rect first; /* The first place, which may be out of sight. */
    vec step;
    int count;
} side;

static side side_of(const scene *on, sp_dir which)
{
    const bool upright = which == SP_DIR_LEFT || which == SP_DIR_RIGHT;
    const camera *view = on->view;
    const camera_axis *axis = upright ? &view->y : &view->x;
    const float pitch = view->cell >= on->edge ? view->cell / roundf(view->cell / on->edge)
                                               : view->cell * roundf(on->edge / view->cell);
    const float from = upright ? on->floor.y - view->field.y : on->floor.x - view->field.x;
    const double passed = round(axis->origin * view->cell + from) / pitch;
    const float early = (float)(passed - floor(passed + 1e-3)) * pitch;
    const float length = (upright ? on->floor.h : on->floor.w) + early;
    const rect b = on->board;
    side s = {.outward = dir_vector(which), .count = (int)ceilf(length / pitch - 0.3F)};
    if (upright) {
        const float x = which == SP_DIR_LEFT ? b.x - on->edge : b.x + b.w;
        s.first = (rect){x, on->floor.y - early, on->edge, pitch};
        s.step = (vec){0, pitch};
    } else {
        const float y = which == SP_DIR_UP ? b.y - on->edge : b.y + b.h;
        s.first = (rect){on->floor.x - early, y, pitch, on->edge};
        s.step = (vec){pitch, 0};
    }
    s.count += axis->scrolls && (float)s.count * pitch < length;
    return s;
}

static rect place_on(const side *s, int index)
{
    return rect_shift(s->first, vec_scale(s->step, (float)index));
}

static void draw_blocks(const scene *on, sp_dir which)
{
    const side s = side_of(on, which);
    for (int i = 0; i < s.count; i++) {
        scene_draw_block(on, "edge", place_on(&s, i), 1);
    }
}

static void draw_corners(const scene *on, float y)
{
    const rect b = on->board;
    scene_draw_block(on, "wall", (rect){b.x - on->edge, y, on->edge, on->edge}, 1);
    scene_draw_block(on, "wall", (rect){b.x + b.w, y, on->edge, on->edge}, 1);
}

/* Blocks are drawn from the top down, so that each stands in front of the one behind. */
static void draw_wall(const scene *on)
{
    if (!scene_has_blocks(on)) {
        const float width = lesser(on->edge, roundf(PLAIN_EDGE * on->ui->unit));
        canvas_outline(on->c, rect_grow(on->board, width), width, width, on->place->wall);
        return;
    }
    if (!camera_follows(on->view)) { /* The blocks' art spills a little out of the frame. */
        canvas_unclip(on->c);
    }
    draw_blocks(on, SP_DIR_UP);
    draw_corners(on, on->board.y - on->edge);
    draw_blocks(on, SP_DIR_LEFT);
    draw_blocks(on, SP_DIR_RIGHT);
    draw_blocks(on, SP_DIR_DOWN);
    draw_corners(on, on->board.y + on->board.h);
}

static void draw_arrow(const scene *on, vec at, vec way)
{
    const float size = 0.15F * on->edge;
    const color paint = color_mix(on->place->ground, on->place->on_ground, 0.55F);
    for (int hand = -1; hand <= 1; hand += 2) {
        shape_line(on->c, vec_local(at, way, size / 2, 0),
                   vec_local(at, way, -size / 2, (float)hand * size), greater(0.55F * size, 1),
                   paint);
    }
}

/* Where the view runs on across the edge, a dotted line shows where that is. */
static void draw_seam(const scene *on, sp_dir which)
{
    const bool upright = which == SP_DIR_LEFT;
    const camera_axis *axis = upright ? &on->view->x : &on->view->y;
    const side s = side_of(on, which);
    const float offset = (float)camera_offset(axis, 0) * on->view->cell;
    for (int i = 0; axis->loops && i < s.count; i++) {
        const vec middle = rect_centre(place_on(&s, i));
        const vec at = upright ? (vec){on->view->field.x + offset, middle.y}
                               : (vec){middle.x, on->view->field.y + offset};
        shape_disc(on->c, at, 0.07F * on->edge,
                   color_fade(world_legible(on->place, on->place->floor[0]), 0.6F));
    }
}

static void draw_verge(const scene *on)
{
    canvas_outline(on->c, rect_grow(on->board, on->edge), on->edge, on->edge,
                   color_fade(on->place->floor[0], VERGE_OPACITY));
    for (sp_dir which = SP_DIR_UP; which <= SP_DIR_LEFT; which++) {
        const side s = side_of(on, which);
        for (int i = 0; i < s.count; i++) {
            draw_arrow(on, rect_centre(place_on(&s, i)), s.outward);
        }
    }
    draw_seam(on, SP_DIR_UP);
    draw_seam(on, SP_DIR_LEFT);
}

void scene_draw_edge(const scene *on, bool wraps)
{
    canvas_clip(on->c, on->frame);
    if (wraps) {
        draw_verge(on);
    } else {
        draw_wall(on);
    }
    canvas_unclip(on->c);
}

void layer_edge(const scene *on)
{
    scene_draw_edge(on, sp_snake_board_wraps(scene_board(on)));
}

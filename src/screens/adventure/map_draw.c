/* What stands on the map: the worlds' signs, the stages with their stars, and the snake. */
#include "screens/adventure/map.h"
#include "screens/adventure/stars.h"
#include "ui/art.h"
#include "ui/attire.h"
#include "ui/menu.h"

/* In units. */
static const float DISC_DEPTH = 5;
static const vec STARS_PILL = {84, 28};
static const float HEAD_RADIUS = 23;
static const float BODY_RADIUS = 16;
static const float FACE_SIDE = 76;
static const float PEEK = 43; /* From the edge of a stage to the middle of the head. */

static const float SIGN_HOP_SECONDS = 0.6F;
static const color LOCKED = RGB(0x6E7280);

enum {
    ROSETTE_PETALS = 14,
    BURST_STARS = 10,
    BODY_PIECES = 28
};

static void draw_sign(canvas *c, const ui_context *ui, const map *m, int world_index)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const float since = map_since_entered(m, world_index);
    const int needed = journey_stars_to_enter(world_index);
    const bool locked = since < 0 && m->progress.star_count < needed;
    const rect area = rect_shift(map_sign_area(&m->layout, world_index),
                                 (vec){0, -22 * u * ease_pulse(since / SIGN_HOP_SECONDS)});
    const float middle = rect_centre(area).x;
    const vec line = {middle + 13 * u, area.y + 0.72F * area.h};
    const text_style small = ui_bold(ui, TEXT_SMALL, colors->muted, ALIGN_CENTRE);
    menu_draw_card(c, ui, area);
    text_draw(c, (vec){middle, area.y + 0.33F * area.h},
              ui_bold(ui, TEXT_LARGE, colors->text, ALIGN_CENTRE), journey_world_name(world_index));
    const float width =
        locked ? text_drawf(c, line, small, "%d to enter", needed)
               : text_drawf(c, line, small, "%d/%d", journey_world_stars(&m->progress, world_index),
                            ADVENTURE_WORLD_STAGES * JOURNEY_STAGE_STARS);
    stars_draw_one(c, ui, (vec){line.x - width / 2 - 14 * u, line.y - u}, 22, true);
    if (locked) {
        art_sprite(c, colors, "map/lock",
                   rect_around((vec){area.x + area.w - 8 * u, area.y + 4 * u}, 40 * u, 40 * u), 1);
    }
}

static void draw_earned(canvas *c, const ui_context *ui, vec at, unsigned stars)
{
    const float u = ui->unit;
    canvas_rounded(c, rect_around(at, STARS_PILL.x * u, STARS_PILL.y * u), STARS_PILL.y / 2 * u,
                   ui->theme->panel);
    for (int i = 0; i < JOURNEY_STAGE_STARS; i++) {
        stars_draw_one(c, ui, (vec){at.x + (float)(i - 1) * 24 * u, at.y}, 24, stars >> i & 1U);
    }
}

static void draw_rosette(canvas *c, vec at, float radius, color paint)
{
    for (int i = 0; i < ROSETTE_PETALS; i++) {
        const vec out = vec_from_angle(2 * PI * (float)i / ROSETTE_PETALS);
        shape_disc(c, vec_along(at, out, 0.8F * radius), 0.2F * radius, paint);
    }
    shape_disc(c, at, 0.85F * radius, paint);
}

/* Stars fly out from a stage as `t` goes from 0 to 1. */
static void draw_burst(canvas *c, const ui_context *ui, vec at, float t)
{
    const float side = 30 * ui->unit;
    for (int i = 0; t > 0 && t < 1 && i < BURST_STARS; i++) {
        const vec out = vec_from_angle(2 * PI * (float)i / BURST_STARS);
        const vec star = vec_along(at, out, (40 + 56 * ease_out(t)) * ui->unit);
        art_sprite(c, ui->theme, "map/star", rect_around(star, side, side), 1 - t * t);
    }
}

static color disc_paint(const ui_context *ui, int stage, bool open)
{
    const world *w = map_world(ui, journey_world_of(stage));
    if (world_is_plain(w)) {
        return open ? ui->theme->primary : ui->theme->raised;
    }
    return open ? w->wall : LOCKED;
}

static void draw_stage(canvas *c, const ui_context *ui, const map *m, int stage)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const bool open = map_unlocking(m, stage) > 0;
    const float opened = map_unlocking(m, stage);
    const rect whole = map_stage_area(&m->layout, stage);
    const rect area = rect_grow(whole, 9 * u * ease_pulse(opened));
    const vec at = rect_centre(area);
    const color paint = disc_paint(ui, stage, open);
    float radius = area.w / 2;
    shape_disc(c, (vec){at.x, at.y + DISC_DEPTH * u}, radius, colors->shadow);
    if (stage == m->chosen) {
        shape_disc(c, at, radius + 11 * u, colors->focus_edge);
        shape_disc(c, at, radius + 8 * u, colors->focus);
    }
    if (journey_is_set_piece(stage)) {
        draw_rosette(c, at, radius + 4 * u, open ? colors->panel : color_mix(paint, WHITE, 0.5F));
        radius -= 8 * u;
    }
    const vec top = {at.x, at.y - DISC_DEPTH / 2 * u};
    shape_disc(c, at, radius, color_mix(paint, BLACK, 0.28F));
    shape_ellipse(c, top, (vec){1, 0}, (vec){radius - u / 2, radius - DISC_DEPTH / 2 * u}, paint);
    text_drawf(c, top, ui_bold(ui, TEXT_TITLE, theme_ink_on(paint), ALIGN_CENTRE), "%d",
               stage % ADVENTURE_WORLD_STAGES + 1);
    if (journey_is_set_piece(stage)) {
        canvas_sprite(c, "board/crown",
                      rect_around(vec_along(at, (vec){0.82F, -0.86F}, area.w / 2), 54 * u, 54 * u),
                      (sprite_style){.scale = 1, .angle = 0.7F, .tint = colors->sprites});
    }
    const vec foot = {at.x, whole.y + whole.h + 12 * u};
    if (open) {
        draw_earned(c, ui, foot, m->progress.stars[stage]);
    } else {
        art_sprite(c, colors, "map/lock", rect_around((vec){at.x, foot.y - 12 * u}, 28 * u, 28 * u),
                   1);
    }
    draw_burst(c, ui, at, opened);
}

static void draw_body(canvas *c, const map_layout *l, const traveller *snake, color paint)
{
    const float way = snake->head < snake->tail ? -1 : 1;
    rib from = {0};
    for (int i = 0; i <= BODY_PIECES; i++) {
        const float share = (float)i / BODY_PIECES;
        rib to = map_road(l, lerp(snake->tail, snake->head, share));
        to.along = vec_scale(to.along, way);
        to.radius = BODY_RADIUS * l->unit * lerp(0.35F, 1, ease_out(share));
        if (i == 0) {
            shape_ribbon_cap(c, to, false, paint);
        } else {
            shape_ribbon(c, from, to, paint);
        }
        from = to;
    }
}

/* It is drawn over the stages that it passes. */
static void draw_sliding_snake(canvas *c, const ui_context *ui, const map *m)
{
    const traveller *snake = &m->snake;
    const attire dress = attire_of(ui->theme, 0, ui->outfit, false);
    const rib road = map_road(&m->layout, snake->head);
    const vec facing = vec_scale(road.along, snake->head < snake->tail ? -1 : 1);
    draw_body(c, &m->layout, snake, dress.colors.head);
    art_snake_head(c, ui->theme,
                   &(face){.at = road.at,
                           .facing = facing,
                           .gaze = facing,
                           .radius = HEAD_RADIUS * ui->unit,
                           .paint = dress.colors.head,
                           .hat = dress.hat});
}

/* It is drawn behind its stage, into which its tail follows it. */
static void draw_peeking_snake(canvas *c, const ui_context *ui, const map *m)
{
    const traveller *snake = &m->snake;
    const rect stage = map_stage_area(&m->layout, map_snake_stage(m));
    const float rise = (stage.h / 2 + PEEK * ui->unit) * ease_pop(snake->peek);
    const vec at = vec_add(rect_centre(stage), (vec){0, -rise});
    draw_body(c, &m->layout, snake, attire_of(ui->theme, 0, ui->outfit, false).colors.head);
    outfit_draw_face(c, ui, rect_around(at, FACE_SIDE * ui->unit, FACE_SIDE * ui->unit),
                     ui->outfit);
}

void map_draw(canvas *c, const ui_context *ui, const map *m)
{
    const rect window = {0, 0, ui->size.x, ui->size.y};
    const rect near = rect_grow(window, 100 * ui->unit);
    map_draw_land(c, ui, &m->layout, map_paved(m));
    for (int i = 0; i < JOURNEY_WORLDS; i++) {
        if (rect_overlaps(near, map_sign_area(&m->layout, i))) {
            draw_sign(c, ui, m, i);
        }
    }
    if (m->snake.peek > 0) {
        draw_peeking_snake(c, ui, m);
    }
    for (int stage = 0; stage < JOURNEY_STAGES; stage++) {
        if (rect_overlaps(near, map_stage_area(&m->layout, stage))) {
            draw_stage(c, ui, m, stage);
        }
    }
    if (m->snake.peek <= 0) {
        draw_sliding_snake(c, ui, m);
    }
    for (int i = 1; i < JOURNEY_WORLDS; i++) {
        if (map_since_entered(m, i) > 0) {
            art_confetti(c, ui, window, map_since_entered(m, i));
        }
    }
}

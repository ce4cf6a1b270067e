/* What marks a meal, a prize, an arrival, a crash and a new best. Reduced motion stills it all. */
#include <inttypes.h>
#include <stdio.h>

#include "screens/snake/layers.h"
#include "ui/art.h"

static const float SMALLEST_MARK = 24; /* In units, however small the cells. */

enum {
    CRUMBS = 10,
    SPARKLES = 6,
    DIZZY_STARS = 3,
    BURST_STARS = 12
};

/* Returns the length that marks are measured in: a cell, unless that is tiny. */
static float mark_size(const scene *on)
{
    return greater(on->view->cell, lesser(SMALLEST_MARK * on->ui->unit, 2 * on->edge));
}

static void draw_mark(const scene *on, const char *name, vec at, float side, float scale)
{
    art_sprite(on->c, on->ui->theme, name, rect_around(at, side, side), scale);
}

static void draw_crumbs(const scene *on, const actor *snake)
{
    const theme *colors = on->ui->theme;
    const float cell = on->view->cell;
    const float t = on->ui->reduced_motion ? 1 : snake->since_meal / MEAL_SECONDS;
    for (int i = 0; t < 1 && i < CRUMBS; i++) {
        const vec way = vec_from_angle(2 * PI * (float)i / CRUMBS + (float)(snake->meal.row % 5));
        const float reach = (0.35F + ease_out(t) * (i % 2 == 0 ? 1 : 0.65F)) * cell;
        vec at = vec_along(camera_centre(on->view, snake->meal), way, reach);
        at.y += 0.35F * t * t * cell;
        shape_disc(on->c, at, 0.13F * cell * (1 - t * t), i % 3 == 0 ? colors->eye : colors->apple);
    }
}

static void draw_sparkle(const scene *on, const actor *snake)
{
    const float t = snake->since_prize / PRIZE_SECONDS;
    const float size = mark_size(on);
    const bool still = on->ui->reduced_motion;
    for (int i = 0; t < 1 && i < SPARKLES; i++) {
        const vec way = vec_from_angle(2 * PI * (float)i / SPARKLES);
        const float reach = (still ? 0.9F : 0.4F + 1.1F * ease_out(t)) * size;
        draw_mark(on, "board/star", vec_along(camera_centre(on->view, snake->prize), way, reach),
                  0.5F * size, still ? 1 : 1 - t * t);
    }
}

static void draw_points(const scene *on, const actor *snake)
{
    const float t = snake->since_points / POINTS_SECONDS;
    if (t >= 1 || snake->points <= 0) {
        return;
    }
    const float size = (snake->bonus ? 1.25F : 1) * mark_size(on);
    vec at = camera_centre(on->view, snake->scored);
    at.y -= (on->ui->reduced_motion ? 0.9F : 0.5F + 0.8F * ease_out(t)) * size;
    at.y = greater(at.y, on->frame.y + 0.4F * size);
    char text[24];
    snprintf(text, sizeof text, "+%" PRId64, snake->points);
    const float opacity = clamp(4 * (1 - t), 0, 1);
    text_style style = {.size = roundf(0.72F * size), .bold = true, .align = ALIGN_CENTRE};
    style.paint = color_fade(on->ui->theme->pupil, opacity * opacity);
    for (int i = 0; i < 8; i++) {
        const vec way = vec_from_angle((float)i * PI / 4);
        text_draw(on->c, vec_along(at, way, greater(0.06F * size, 1)), style, text);
    }
    style.paint = color_fade(snake->bonus ? on->ui->theme->goal : on->ui->theme->eye, opacity);
    text_draw(on->c, at, style, text);
}

/* A ring closes on the head, so that the eye finds it after a teleport or a comeback. */
static void draw_arrival(const scene *on, size_t index)
{
    const actor *snake = &on->s->snakes[index];
    const float t = snake->since_warp / WARP_SECONDS;
    if (t < 1) {
        const float size = mark_size(on);
        const float radius = on->ui->reduced_motion ? 1 : lerp(2.6F, 0.8F, ease_out(t));
        const color paint = world_legible(on->place, scene_skin(on, index).head);
        shape_ring(on->c, camera_centre(on->view, trail_at(&snake->path, 0)->cell), radius * size,
                   0.14F * size, color_fade(paint, 3 * (1 - t)));
    }
}

/* It is on the near side of what was hit, which may be the edge. */
static void draw_impact(const scene *on, const actor *snake)
{
    const float size = lesser(mark_size(on), 1.4F * EDGE_UNITS * on->ui->unit);
    const float t = on->ui->reduced_motion ? 1 : snake->since_crash / CRASH_SECONDS;
    const vec at = vec_along(camera_centre(on->view, snake->last.cell), dir_vector(snake->last.dir),
                             0.28F * size - 0.5F * on->view->cell);
    if (t < 1) {
        shape_ring(on->c, at, (0.4F + 1.5F * ease_out(t)) * size, 0.14F * size,
                   color_fade(on->ui->theme->eye, 1 - t));
    }
    draw_mark(on, "board/impact", at, 0.95F * size, t < 0.5F ? ease_pop(2 * t) : 1);
}

static void draw_dizziness(const scene *on, const actor *snake)
{
    const float size = mark_size(on);
    const float t = on->ui->reduced_motion ? 1 : lesser(snake->since_crash / DAZE_SECONDS, 1);
    const vec head = camera_head(on->view, snake);
    const float above = snake->last.dir == SP_DIR_UP ? -0.6F : 0.68F; /* Clear of the impact. */
    for (int i = 0; i < DIZZY_STARS; i++) {
        const vec way = vec_from_angle(2 * PI * (ease_out(t) + (float)i / DIZZY_STARS) - PI / 2);
        const vec at = {head.x + 0.55F * size * way.x, head.y + size * (0.2F * way.y - above)};
        draw_mark(on, "board/star", at, 0.42F * size, lesser(5 * t, 1));
    }
}

static void draw_new_best(const scene *on, const actor *snake)
{
    const float t = on->s->since_best / BEST_SECONDS;
    const float size = mark_size(on);
    const vec head = camera_head(on->view, snake);
    const bool still = on->ui->reduced_motion;
    for (int i = 0; !still && i < BURST_STARS; i++) {
        const vec way = vec_from_angle(2 * PI * (float)i / BURST_STARS);
        const float reach = (0.6F + ease_out(t) * (i % 2 == 0 ? 2.8F : 1.8F)) * size;
        draw_mark(on, "board/star", vec_along(head, way, reach), 0.7F * size, 1 - t * t);
    }
    draw_mark(on, "board/crown", (vec){head.x, head.y - 0.85F * size}, size,
              still ? 1 : ease_pop(5 * t) * lesser(8 * (1 - t), 1));
}

void layer_moments(const scene *on, size_t snake)
{
    const actor *a = &on->s->snakes[snake];
    if (camera_sees(on->view, a->meal, a->meal)) {
        draw_crumbs(on, a);
    }
    if (camera_sees(on->view, a->prize, a->prize)) {
        draw_sparkle(on, a);
    }
    if (camera_sees(on->view, a->scored, a->scored)) {
        draw_points(on, a);
    }
    draw_arrival(on, snake);
    if (snake_view_has_hit(on->s, snake)) {
        draw_impact(on, a);
    }
    if (a->last.crash != SP_CRASH_NONE) {
        draw_dizziness(on, a);
    }
    if (snake == 0 && on->s->since_best < BEST_SECONDS) {
        draw_new_best(on, a);
    }
}

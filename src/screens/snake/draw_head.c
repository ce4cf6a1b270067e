/* A snake's colours, and its head: where that is drawn, and the look on its face. */
#include "screens/snake/draw.h"
#include "screens/snake/layers.h"
#include "ui/art.h"

static const float HEAD_RADIUS = 0.48F; /* In cells. */
static const float GULP_SECONDS = 0.3F;
static const float TWIN_PALENESS = 0.38F;

attire snake_attire(const ui_context *ui, const snake_view *s, size_t snake)
{
    const size_t seat = sp_snake_get_info(s->game, snake).seat;
    const outfit worn = seat == 0 && s->dressed ? ui->outfit : (outfit){0};
    attire a = attire_of(ui->theme, s->skins[seat], worn, sp_snake_count(s->game) > 1);
    if (seat != snake) {
        a.colors.head = color_mix(a.colors.head, ui->theme->eye, TWIN_PALENESS);
        a.colors.tail = color_mix(a.colors.tail, ui->theme->eye, TWIN_PALENESS);
        a.band_count = 0;
        a.pattern = a.hat = NULL;
    }
    return a;
}

/* On a dark floor the flesh stands out, and on a light one the outline does. */
attire scene_attire(const scene *on, size_t snake)
{
    attire a = snake_attire(on->ui, on->s, snake);
    if (world_is_dark(on->place)) {
        a.colors.head = world_legible(on->place, a.colors.head);
        a.colors.tail = world_legible(on->place, a.colors.tail);
        for (size_t i = 0; i < a.band_count; i++) {
            a.bands[i] = world_legible(on->place, a.bands[i]);
        }
    }
    return a;
}

skin scene_skin(const scene *on, size_t snake)
{
    return scene_attire(on, snake).colors;
}

color scene_outline(const scene *on, color flesh)
{
    const color darker = color_mix(flesh, on->ui->theme->pupil, 0.5F);
    return world_is_dark(on->place) ? darker : world_legible(on->place, darker);
}

static vec gaze_from(const scene *on, sp_dir intent, const face *head)
{
    const sp_snake_board *board = scene_board(on);
    if (intent != SP_DIR_NONE) {
        return dir_vector(intent);
    }
    vec gaze = head->facing;
    float nearest = INFINITY;
    for (size_t i = 0; !head->worried && i < sp_snake_board_food_count(board); i++) {
        const vec apart = vec_sub(camera_centre(on->view, sp_snake_board_food(board, i)), head->at);
        if (vec_length(apart) < nearest) {
            nearest = vec_length(apart);
            gaze = vec_unit(apart);
        }
    }
    return gaze;
}

static face face_of(const scene *on, size_t index)
{
    const actor *snake = &on->s->snakes[index];
    const bool crashed = snake->last.crash != SP_CRASH_NONE;
    const bool lively = !crashed && !on->ui->reduced_motion;
    const bool content = !crashed && sp_snake_get_state(on->s->game) == SP_SNAKE_WON;
    const float gulp = lively ? ease_pulse(snake->since_meal / GULP_SECONDS) : 0;
    const attire dress = scene_attire(on, index);
    return (face){.facing = vec_from_angle(snake->angle),
                  .radius = HEAD_RADIUS * (1 + 0.16F * gulp) * on->view->cell,
                  .tongue = lively && !snake->worried ? snake_view_tongue(on->s) : 0,
                  .mouth = snake->mouth,
                  .blink = content  ? 1
                           : lively ? greater(snake_view_blink(on->s), gulp)
                                    : 0,
                  .worried = snake->worried && snake->since_meal >= GULP_SECONDS,
                  .dazed = crashed,
                  .paint = dress.colors.head,
                  .outline = scene_outline(on, dress.colors.head),
                  .hat = dress.hat};
}

void layer_head(const scene *on, size_t snake)
{
    const actor *a = &on->s->snakes[snake];
    const float cell = on->view->cell;
    face head = face_of(on, snake);
    const vec course = dir_vector(trail_at(&a->path, 0)->dir);
    const vec arriving =
        vec_along(camera_centre(on->view, trail_at(&a->path, 0)->cell), course, -a->lag * cell);
    const vec leaving = vec_along(camera_centre(on->view, trail_at(&a->path, 1)->cell), course,
                                  (1 - a->lag) * cell);
    const float knock = head.dazed && !on->ui->reduced_motion
                            ? 0.25F * ease_pulse(a->since_crash / (0.4F * CRASH_SECONDS))
                            : 0;
    /* The two differ only across a seam or a portal, where the head is seen on both sides. */
    const bool split = a->lag > 0 && vec_length(vec_sub(arriving, leaving)) > cell / 2;
    const float radius = head.radius;
    for (int side = 0; side <= split; side++) {
        if (a->last.warped) {
            head.radius = radius * ease_out(side == 0 ? 1 - a->lag : a->lag);
        }
        head.at = vec_along(side == 0 ? arriving : leaving, dir_vector(a->last.dir), knock * cell);
        head.at = vec_along(head.at, a->nudge, on->ui->reduced_motion ? 0 : cell);
        head.gaze = gaze_from(on, a->intent, &head);
        art_snake_head(on->c, on->ui->theme, &head);
    }
}

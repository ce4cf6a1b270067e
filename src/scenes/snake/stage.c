#include "scenes/snake/stage.h"

#include "scenes/art.h"
#include "snake/cell.h"

static const float LONG_AGO = 1000;
static const float SWING_RATE = 32; /* The head closes on its course at this rate a second. */
static const float LEAD = 0.55F;    /* How far it turns ahead of a waiting turn, in radians. */
static const float TONGUE_SECONDS = 2.6F;

vec dir_vector(sp_dir dir)
{
    const sp_cell delta = sp_dir_delta(dir);
    return (vec){(float)delta.col, (float)delta.row};
}

static float angle_of(sp_dir dir)
{
    return ((float)dir - SP_DIR_RIGHT) * PI / 2;
}

/* Returns the shorter way round from one angle to another. */
static float angle_between(float from, float to)
{
    return remainderf(to - from, 2 * PI);
}

bool stage_reset(stage *s, const sp_snake_game *game)
{
    const sp_dir dir = sp_snake_get_info(game, 0).dir;
    *s = (stage){.game = game,
                 .snake = {.path = s->snake.path,
                           .last = {.dir = dir},
                           .angle = angle_of(dir),
                           .since_meal = LONG_AGO}};
    return trail_reset(&s->snake.path, game, 0, dir);
}

void stage_release(stage *s)
{
    trail_release(&s->snake.path);
}

/* A snake that has yet to move lies straight behind whichever way it first goes. */
static bool set_off(actor *a, const sp_snake_game *game, sp_dir dir)
{
    a->angle = angle_of(dir);
    if (!trail_reset(&a->path, game, 0, dir)) {
        return false;
    }
    a->path.chunks[0].steps[a->path.end - 1].made_up = !a->last.moved;
    return true;
}

bool stage_follow(stage *s, const sp_snake_event *event)
{
    actor *a = &s->snake;
    a->last = *event;
    if (event->ate) {
        a->meal = event->cell;
        a->since_meal = 0;
    }
    if (sp_snake_get_tick(s->game) == 1) {
        return set_off(a, s->game, event->dir);
    }
    return !event->moved || trail_advance(&a->path, event);
}

static bool swing_head(actor *a, float seconds)
{
    float course = angle_of(a->last.dir);
    if (a->intent != SP_DIR_NONE) {
        course += clamp(angle_between(course, angle_of(a->intent)), -LEAD, LEAD);
    }
    const float remaining = angle_between(a->angle, course) * expf(-SWING_RATE * seconds);
    const bool swinging = fabsf(remaining) > 0.01F;
    a->angle = swinging ? course - remaining : course;
    return swinging;
}

bool stage_animate(stage *s, float seconds)
{
    const sp_snake_state state = sp_snake_get_state(s->game);
    s->since_start = lesser(s->since_start + seconds, LONG_AGO);
    s->snake.since_meal = lesser(s->snake.since_meal + seconds, LONG_AGO);
    s->tongue_phase = fmodf(s->tongue_phase + seconds / TONGUE_SECONDS, 1);
    bool running = swing_head(&s->snake, seconds) || s->since_start < MEAL_SECONDS ||
                   s->snake.since_meal < MEAL_SECONDS;
    if (state != SP_SNAKE_PLAYING) {
        s->since_end = lesser(s->since_end + seconds, LONG_AGO);
        running |= s->since_end < (state == SP_SNAKE_WON ? CONFETTI_SECONDS : CRASH_SECONDS);
    }
    return running;
}

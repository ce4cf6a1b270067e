#include "screens/snake/snake_view.h"

#include <string.h>

#include "snake/cell.h"
#include "ui/art.h"

static const float LONG_AGO = 1000;
static const float POP_SECONDS = 0.32F;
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

static float age_of(const snake_view *s, sp_cell cell, float otherwise)
{
    for (size_t i = 0; i < s->item_count; i++) {
        if (sp_cell_equal(s->items[i].cell, cell)) {
            return s->items[i].age;
        }
    }
    return otherwise;
}

/* Lists what is on the board now. Whatever was not there before is `new_age` old. */
static void take_stock(snake_view *s, float new_age)
{
    const sp_snake_board *board = sp_snake_get_board(s->game);
    arrival items[SNAKE_VIEW_MAX_ITEMS];
    size_t count = 0;
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        items[count++].cell = sp_snake_board_food(board, i);
    }
    for (size_t i = 0; i < sp_snake_board_poison_count(board); i++) {
        items[count++].cell = sp_snake_board_poison(board, i);
    }
    if (sp_snake_board_wall_count(board) > 0) {
        items[count++].cell = sp_snake_board_wall(board, sp_snake_board_wall_count(board) - 1);
    }
    for (size_t i = 0; i < count; i++) {
        items[i].age = age_of(s, items[i].cell, new_age);
    }
    memcpy(s->items, items, count * sizeof *items);
    s->item_count = count;
}

float snake_view_growth(const snake_view *s, sp_cell cell)
{
    return ease_pop(age_of(s, cell, LONG_AGO) / POP_SECONDS);
}

bool snake_view_reset(snake_view *s, const sp_snake_game *game)
{
    const bool ended = sp_snake_get_state(game) != SP_SNAKE_PLAYING;
    s->game = game;
    s->count = sp_snake_count(game);
    s->focus = s->item_count = 0;
    s->since_end = 0;
    take_stock(s, LONG_AGO);
    bool ok = true;
    for (size_t i = 0; ok && i < s->count; i++) {
        const sp_snake_info info = sp_snake_get_info(game, i);
        s->snakes[i] = (actor){.path = s->snakes[i].path,
                               .last = {.dir = info.dir},
                               .angle = angle_of(info.dir),
                               .since_meal = LONG_AGO,
                               .since_crash = info.alive ? 0 : LONG_AGO,
                               .gone = !info.alive && (!ended || info.length == 0)};
        ok = trail_reset(&s->snakes[i].path, game, i, info.dir);
    }
    return ok;
}

void snake_view_release(snake_view *s)
{
    for (size_t i = 0; i < COUNT_OF(s->snakes); i++) {
        trail_release(&s->snakes[i].path);
    }
}

/* A snake that has yet to move lies straight behind whichever way it first goes. */
static bool set_off(actor *a, const sp_snake_game *game, size_t seat)
{
    a->angle = angle_of(a->last.dir);
    if (!trail_reset(&a->path, game, seat, a->last.dir)) {
        return false;
    }
    a->path.chunks[0].steps[a->path.end - 1].made_up = !a->last.moved;
    return true;
}

static bool follow(actor *a, const sp_snake_game *game, size_t seat, const sp_snake_event *event)
{
    a->last = *event;
    a->gone = event->crash != SP_CRASH_NONE && sp_snake_get_state(game) == SP_SNAKE_PLAYING;
    if (event->ate) {
        a->meal = event->meal;
        a->since_meal = 0;
    }
    if (sp_snake_get_tick(game) == 1 && !a->gone && !event->warped) {
        return set_off(a, game, seat);
    }
    return !event->moved || trail_advance(&a->path, event);
}

bool snake_view_follow(snake_view *s, const sp_snake_event *events)
{
    bool ok = true;
    for (size_t i = 0; ok && i < s->count; i++) {
        ok = s->snakes[i].gone || follow(&s->snakes[i], s->game, i, &events[i]);
    }
    for (size_t i = 0; i < s->count && snake_view_focus(s)->gone; i++) {
        s->focus = i;
    }
    take_stock(s, 0);
    return ok;
}

static bool swing_head(actor *a, float seconds)
{
    const sp_dir heading = a->last.blocked ? trail_at(&a->path, 0)->dir : a->last.dir;
    float course = angle_of(heading);
    if (a->intent != SP_DIR_NONE) {
        course += clamp(angle_between(course, angle_of(a->intent)), -LEAD, LEAD);
    }
    const float remaining = angle_between(a->angle, course) * expf(-SWING_RATE * seconds);
    const bool swinging = fabsf(remaining) > 0.01F;
    a->angle = swinging ? course - remaining : course;
    return swinging;
}

/* Returns whether it is still younger than `span`. */
static bool grow_older(float *age, float seconds, float span)
{
    *age = lesser(*age + seconds, LONG_AGO);
    return *age < span;
}

bool snake_view_animate(snake_view *s, float seconds, float progress)
{
    const sp_snake_state state = sp_snake_get_state(s->game);
    bool running = false;
    s->tongue_phase = fmodf(s->tongue_phase + seconds / TONGUE_SECONDS, 1);
    for (actor *a = s->snakes; a < s->snakes + s->count; a++) {
        a->lag = a->last.moved ? 1 - progress : 0;
        running |= swing_head(a, seconds);
        running |= grow_older(&a->since_meal, seconds, MEAL_SECONDS);
        running |= a->last.crash != SP_CRASH_NONE &&
                   grow_older(&a->since_crash, seconds, (a->gone ? 2 : 1) * CRASH_SECONDS);
    }
    for (size_t i = 0; i < s->item_count; i++) {
        running |= grow_older(&s->items[i].age, seconds, POP_SECONDS);
    }
    if (state != SP_SNAKE_PLAYING) {
        running |= grow_older(&s->since_end, seconds,
                              state == SP_SNAKE_WON ? CONFETTI_SECONDS : CRASH_SECONDS);
    }
    return running;
}

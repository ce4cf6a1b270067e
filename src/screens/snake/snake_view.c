#include "screens/snake/snake_view.h"

#include "base/text.h"
#include "gfx/hash.h"
#include "screens/snake/seats.h"
#include "snake/game.h"
#include "ui/art.h"

static const float LONG_AGO = 1000;
static const float SWING_RATE = 32; /* The head closes on its course at this rate a second. */
static const float LEAD = 0.55F;    /* How far it turns ahead of a waiting turn, in radians. */
static const float IDLE_SECONDS = 3;
static const float JAW_RATE = 9; /* Openings or closings of the mouth a second. */

enum {
    STARTING_CELLS = 3 /* The most that a snake is drawn over before it has grown. */
};

vec dir_vector(sp_dir dir)
{
    const sp_cell delta = sp_dir_delta(dir);
    return (vec){(float)delta.col, (float)delta.row};
}

float dir_angle(sp_dir dir)
{
    return ((float)dir - SP_DIR_RIGHT) * PI / 2;
}

/* Returns the shorter way round from one angle to another. */
static float angle_between(float from, float to)
{
    return remainderf(to - from, 2 * PI);
}

/* Shows a snake as it lies, with no effect running. */
static bool place(actor *a, const sp_snake_game *game, size_t snake)
{
    const bool ended = sp_snake_get_state(game) != SP_SNAKE_PLAYING;
    const sp_snake_info info = sp_snake_get_info(game, snake);
    *a = (actor){.path = a->path,
                 .last = {.dir = info.dir},
                 .angle = dir_angle(info.dir),
                 .since_meal = LONG_AGO,
                 .since_prize = LONG_AGO,
                 .since_points = LONG_AGO,
                 .since_warp = LONG_AGO,
                 .since_crash = info.alive ? 0 : LONG_AGO,
                 .gone = !info.alive && (!ended || info.length == 0),
                 .uncut = a->uncut,
                 .since_cut = LONG_AGO};
    return trail_reset(&a->path, game, snake, info.dir);
}

static void default_skins(snake_view *s)
{
    bool chosen = false;
    for (size_t seat = 0; seat < COUNT_OF(s->skins); seat++) {
        chosen |= s->skins[seat] != 0;
    }
    for (size_t seat = 0; !chosen && seat < COUNT_OF(s->skins); seat++) {
        s->skins[seat] = seat;
    }
}

bool snake_view_reset(snake_view *s, const sp_snake_game *game)
{
    default_skins(s);
    s->game = game;
    s->count = sp_snake_count_all(game);
    s->focus = s->effects.count = 0;
    s->lag = s->since_end = s->idle_phase = 0;
    s->since_best = LONG_AGO;
    bool ok = true;
    for (size_t i = 0; ok && i < s->count; i++) {
        ok = place(&s->snakes[i], game, i);
    }
    return ok;
}

void snake_view_release(snake_view *s)
{
    for (size_t i = 0; i < COUNT_OF(s->snakes); i++) {
        trail_release(&s->snakes[i].path);
        trail_release(&s->snakes[i].uncut);
    }
}

/* The mazes that ship go through the worlds in order, in a campaign and out of it. */
static uint64_t variety_of_stage(int stage)
{
    return (uint64_t)(stage * WORLD_COUNT / snake_campaign_length());
}

static uint64_t variety_of(const snake_setup *setup, int stage)
{
    if (snake_setup_format(setup) == FORMAT_CAMPAIGN) {
        return variety_of_stage(stage);
    }
    if (snake_setup_format(setup) == FORMAT_DAILY) {
        return (uint64_t)setup->day;
    }
    for (int i = 0; i < snake_campaign_length(); i++) {
        if (sp_same_word(setup->level, sp_snake_level_name((size_t)i))) {
            return variety_of_stage(i);
        }
    }
    return 0; /* So a level file looks as it does in the editor, whatever it is called. */
}

void snake_view_set_world(snake_view *s, const snake_setup *setup, int stage)
{
    s->world = snake_setup_world(setup, stage);
    s->dressed = setup->players > 0;
    s->exact = snake_setup_format(setup) == FORMAT_PUZZLE;
    s->variety = variety_of(setup, stage);
    for (size_t seat = 0; seat < COUNT_OF(s->skins); seat++) {
        s->skins[seat] = seat_skin(setup, seat);
    }
}

void snake_view_celebrate(snake_view *s)
{
    s->since_best = 0;
}

static bool is_free(const sp_snake_board *board, sp_cell cell)
{
    return cell.row >= 0 && cell.row < sp_snake_board_height(board) && cell.col >= 0 &&
           cell.col < sp_snake_board_width(board) && sp_snake_board_is_free(board, cell);
}

double snake_view_length(const snake_view *s, size_t snake)
{
    const actor *a = &s->snakes[snake];
    const bool growing = (a->grew || a->last.ate) && !a->gone;
    const double cells = (double)a->path.length - (growing ? s->lag : 0);
    const size_t wanted = (size_t)CLAMP(sp_snake_get_config(s->game).length, 1, STARTING_CELLS);
    if (s->exact || sp_snake_get_tick(s->game) >= wanted) {
        return cells;
    }
    size_t spare = 0;
    while (spare + 1 < wanted &&
           is_free(sp_snake_get_board(s->game), trail_at(&a->path, a->path.length + spare)->cell)) {
        spare++;
    }
    return fmax(cells, fmin(cells + (double)spare, (double)wanted));
}

bool snake_view_has_hit(const snake_view *s, size_t snake)
{
    return s->snakes[snake].last.crash != SP_CRASH_NONE &&
           sp_snake_get_info(s->game, snake).cause != &SP_TWIN_CRASHED;
}

/* Night falls over the first moves, so that a player has seen what there is to remember. */
static const float DUSK = 0.55F;
static const float DUSK_TICKS = 4;

float snake_view_darkness(const snake_view *s)
{
    if ((sp_snake_get_rules(s->game) & sp_snake_rules_with(SP_RULE_HIDES)) == 0) {
        return 0;
    }
    const bool playing = sp_snake_get_state(s->game) == SP_SNAKE_PLAYING;
    const float ticks = (float)sp_snake_get_tick(s->game);
    return playing ? lesser(DUSK + ticks * (1 - DUSK) / DUSK_TICKS, 1)
                   : greater(1 - s->since_end / CRASH_SECONDS, 0);
}

float snake_view_presence(const actor *snake)
{
    return snake->gone ? greater(1 - snake->since_crash / DAZE_SECONDS, 0) : 1;
}

static bool has_changed(const sp_snake_game *game, size_t snake, sp_change_kind kind)
{
    bool found = false;
    for (size_t i = 0; !found && i < sp_snake_change_count(game); i++) {
        const sp_snake_change change = sp_snake_get_change(game, i);
        found = change.kind == kind && change.snake == snake;
    }
    return found;
}

/* A snake that has yet to move lies straight behind whichever way it first goes. */
static bool set_off(actor *a, const sp_snake_game *game, size_t snake)
{
    a->angle = dir_angle(a->last.dir);
    if (!trail_reset(&a->path, game, snake, a->last.dir)) {
        return false;
    }
    a->path.chunks[0].steps[a->path.end - 1].made_up = !a->last.moved;
    return true;
}

static bool turn_round(actor *a, const sp_snake_game *game, size_t snake)
{
    a->last.dir = sp_snake_get_info(game, snake).dir;
    a->angle = dir_angle(a->last.dir);
    return trail_reset(&a->path, game, snake, a->last.dir);
}

static bool follow_body(actor *a, const sp_snake_game *game, size_t snake)
{
    const size_t length =
        a->gone ? a->path.length + a->grew : sp_snake_get_info(game, snake).length;
    if (!a->gone && has_changed(game, snake, SP_CHANGE_SHRANK)) {
        if (!trail_copy(&a->uncut, &a->path)) {
            return false;
        }
        a->kept = a->path.length = length;
        a->since_cut = 0;
    }
    if (a->turned) {
        return turn_round(a, game, snake);
    }
    if (sp_snake_get_tick(game) == 1 && !a->gone && !a->last.warped) {
        return set_off(a, game, snake);
    }
    return !a->last.moved || trail_advance(&a->path, &a->last, length);
}

static void show_points(actor *a, int64_t points, sp_cell cell, bool bonus)
{
    a->points = points;
    a->scored = cell;
    a->bonus = bonus;
    a->since_points = 0;
}

/* All the points of one tick are shown as one sum. */
static void follow_gains(actor *a, const sp_snake_game *game, size_t snake)
{
    int64_t points = 0;
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        const sp_snake_change change = sp_snake_get_change(game, i);
        if (change.snake != snake) {
            continue;
        }
        if (change.kind == SP_CHANGE_EATEN) {
            points += change.item.kind->points;
            show_points(a, points, change.item.cell, false);
        } else if (change.kind == SP_CHANGE_SCORED) {
            points += (int64_t)change.count;
            show_points(a, points, change.from, true);
        } else if (change.kind == SP_CHANGE_TAKEN || change.kind == SP_CHANGE_OPENED) {
            a->prize = change.item.cell;
            a->since_prize = 0;
        }
    }
}

static bool come_back(actor *a, const sp_snake_game *game, size_t snake)
{
    const bool ok = place(a, game, snake);
    a->since_warp = 0;
    return ok;
}

static bool follow(actor *a, const sp_snake_game *game, size_t snake, const sp_snake_event *event)
{
    if (a->gone) { /* Unless it has come back, there is nothing to follow. */
        return !sp_snake_get_info(game, snake).alive || come_back(a, game, snake);
    }
    follow_gains(a, game, snake);
    a->last = *event;
    a->grew = has_changed(game, snake, SP_CHANGE_GREW);
    a->turned = has_changed(game, snake, SP_CHANGE_TURNED);
    a->gone = has_changed(game, snake, SP_CHANGE_LEFT);
    if (event->ate) {
        a->meal = event->meal;
        a->since_meal = 0;
    }
    if (event->warped) {
        a->since_warp = 0;
    }
    return follow_body(a, game, snake);
}

bool snake_view_follow(snake_view *s, const sp_snake_event *events)
{
    bool ok = true;
    for (size_t i = 0; ok && i < s->count; i++) {
        ok = follow(&s->snakes[i], s->game, i, &events[i]);
        if (i < s->focus && has_changed(s->game, i, SP_CHANGE_RETURNED)) {
            s->focus = i;
        }
    }
    for (size_t i = 0; i < s->count && snake_view_focus(s)->gone; i++) {
        s->focus = i;
    }
    item_effects_follow(&s->effects, s->game);
    return ok;
}

static bool swing_head(actor *a, sp_dir heading, float seconds)
{
    float course = dir_angle(heading);
    if (a->intent != SP_DIR_NONE) {
        course += clamp(angle_between(course, dir_angle(a->intent)), -LEAD, LEAD);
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

/* Lets a snake react to what is round it. Returns whether its mouth is still moving. */
static bool react(actor *a, const sp_snake_game *game, size_t snake, float seconds)
{
    const bool alert =
        sp_snake_get_state(game) == SP_SNAKE_PLAYING && sp_snake_get_info(game, snake).alive;
    const bool hungry = alert && senses_food(game, snake);
    const bool biting = a->last.ate && a->lag > 0.4F; /* The head has yet to reach its meal. */
    const float gape = hungry || biting ? 1 : 0;
    a->mouth += clamp(gape - a->mouth, -JAW_RATE * seconds, JAW_RATE * seconds);
    a->worried = alert && !hungry && senses_danger(game, snake);
    a->passage = alert ? senses_passage(game, snake) : (passage){0};
    return fabsf(gape - a->mouth) > 0.001F;
}

static float idle_pulse(const snake_view *s, float start, float length)
{
    const float t = (s->idle_phase - start) / length;
    return t > 0 && t < 1 ? ease_pulse(t) : 0;
}

float snake_view_tongue(const snake_view *s)
{
    return idle_pulse(s, 0.22F, 0.2F);
}

float snake_view_blink(const snake_view *s)
{
    return idle_pulse(s, 0.8F, 0.07F);
}

bool snake_view_animate(snake_view *s, float seconds, float progress)
{
    const sp_snake_state state = sp_snake_get_state(s->game);
    bool running = item_effects_animate(&s->effects, seconds);
    running |= grow_older(&s->since_best, seconds, BEST_SECONDS);
    s->lag = 1 - progress;
    s->idle_phase = fmodf(s->idle_phase + seconds / IDLE_SECONDS, 1);
    running |= snake_view_blink(s) > 0; /* So that a pause never leaves the eyes shut. */
    for (size_t i = 0; i < s->count; i++) {
        actor *a = &s->snakes[i];
        a->lag = a->last.moved && !a->turned && !a->gone ? s->lag : 0;
        running |= swing_head(a, sp_snake_get_info(s->game, i).dir, seconds);
        running |= grow_older(&a->since_cut, seconds, CUT_SECONDS);
        running |= grow_older(&a->since_meal, seconds, MEAL_SECONDS);
        running |= grow_older(&a->since_prize, seconds, PRIZE_SECONDS);
        running |= grow_older(&a->since_points, seconds, POINTS_SECONDS);
        running |= grow_older(&a->since_warp, seconds, WARP_SECONDS);
        running |= react(a, s->game, i, seconds);
        a->passage = s->exact ? (passage){0} : a->passage;
        running |=
            a->last.crash != SP_CRASH_NONE && grow_older(&a->since_crash, seconds, DAZE_SECONDS);
    }
    if (state != SP_SNAKE_PLAYING) {
        running |= grow_older(&s->since_end, seconds,
                              state == SP_SNAKE_WON ? CONFETTI_SECONDS : CRASH_SECONDS);
    }
    return running;
}

#include "screens/snake/overlay.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "match/objectives.h"
#include "screens/daily/challenge_play.h"
#include "screens/snake/draw.h"
#include "screens/snake/lesson.h"
#include "screens/snake/name_tags.h"
#include "screens/snake/result.h"
#include "screens/snake/skip.h"
#include "ui/dialog.h"

/* In units. */
static const float NOTICE_HEIGHT = 80;
static const float FOOT_HEIGHT = 40;
static const float SKIP_WIDTH = 340;

enum {
    ARROWS = 3
};

/* What the game is waiting for. With no title there is none, and with no detail it is a number. */
typedef struct notice {
    char title[72];
    char detail[sizeof(objective_text)];
} notice;

/* Writes which round it is, and what wins it if that is not just to stay alive. */
static void write_task(const snake_match *m, char *text, size_t size)
{
    const bool several = sp_snake_count(m->game) > 1;
    const bool has_rounds = several && m->setup.rounds > 1;
    const int64_t goal = match_goal(m);
    char task[48] = "";
    if (goal > 0) {
        snprintf(task, sizeof task, "%s %" PRId64 " apple%s", several ? "First to" : "Eat", goal,
                 goal == 1 ? "" : "s");
    } else if (m->setup.time_seconds > 0) {
        snprintf(task, sizeof task, "Most apples in %d s", m->setup.time_seconds);
    }
    if (has_rounds) {
        snprintf(text, size, "Round %d%s%s", m->round + 1, task[0] != '\0' ? ": " : "", task);
    } else {
        snprintf(text, size, "%s", task[0] != '\0' ? task : "Ready?");
    }
}

static notice notice_of(const ui_context *ui, const play *live)
{
    const snake_match *m = &live->match;
    notice n = {0};
    if (live->phase == PHASE_READY) {
        write_task(m, n.title, sizeof n.title);
        challenge_write_targets(live, n.title, sizeof n.title);
        snprintf(n.detail, sizeof n.detail, "%s%s",
                 m->format->has_medals ? "Eat apples to win a medal · " : "",
                 ui->by_pad ? "Press a direction to start" : "Press a direction, or swipe");
    } else if (live->phase == PHASE_PAUSED) {
        n = ui->by_pad ? (notice){"Paused", "Press A to go on"}
                       : (notice){"Paused", "Press Space or click to go on"};
    } else if (live->phase == PHASE_COUNTDOWN) {
        n.title[0] = (char)('0' + play_beat(live));
    }
    return n;
}

/* Returns the row or column that is `pixels` from the field's near edge. */
static int32_t line_at(const camera_axis *axis, float pixels, float cell)
{
    const int64_t line = (int64_t)floor(axis->origin + pixels / cell) % axis->cells;
    return (int32_t)(line < 0 ? line + axis->cells : line);
}

static float arrow_size(const ui_context *ui, const camera *view)
{
    return clamp(view->cell, 22 * ui->unit, 44 * ui->unit);
}

static vec heading_of(const actor *snake)
{
    return dir_vector(snake->intent != SP_DIR_NONE ? snake->intent : snake->last.dir);
}

/* Returns the middle of one of the arrows ahead of a head. */
static vec arrow_at(const ui_context *ui, const camera *view, const actor *snake, int index)
{
    return vec_along(camera_head(view, snake), heading_of(snake),
                     view->cell / 2 + (0.6F + 0.55F * (float)index) * arrow_size(ui, view));
}

/* Returns whether an area lies wholly on free cells, clear of every head and its arrows. */
static bool covers_nothing(const ui_context *ui, const camera *view, const snake_view *s, rect area)
{
    const rect inside = rect_shift(area, (vec){-view->field.x, -view->field.y});
    bool clear = inside.x >= 0 && inside.y >= 0 && inside.x + inside.w < view->field.w &&
                 inside.y + inside.h < view->field.h;
    for (const actor *a = s->snakes; clear && a < s->snakes + s->count; a++) {
        clear = !rect_contains(rect_grow(area, 2 * view->cell), camera_head(view, a)) &&
                !rect_contains(rect_grow(area, arrow_size(ui, view) / 2),
                               arrow_at(ui, view, a, ARROWS - 1));
    }
    for (int row = 0; clear && (float)(row - 1) * view->cell < inside.h; row++) {
        for (int col = 0; clear && (float)(col - 1) * view->cell < inside.w; col++) {
            const float x = inside.x + lesser((float)col * view->cell, inside.w);
            const float y = inside.y + lesser((float)row * view->cell, inside.h);
            const sp_cell cell = {line_at(&view->y, y, view->cell),
                                  line_at(&view->x, x, view->cell)};
            clear = sp_snake_board_is_free(sp_snake_get_board(s->game), cell);
        }
    }
    return clear;
}

/* Draws a notice above or below the middle of the board. Returns false if there is no room. */
static bool draw_on_board(canvas *c, const ui_context *ui, const camera *view, const snake_view *s,
                          const notice *n)
{
    static const float PLACES[] = {0.27F, 0.73F, 0.5F, 0.15F, 0.85F};
    const float u = ui->unit;
    const bool worded = n->detail[0] != '\0';
    const text_style big = ui_bold(ui, worded ? TEXT_LARGE + 5 : 48, ui->theme->text, ALIGN_CENTRE);
    const text_style small = ui_plain(ui, TEXT_BODY - 1, ui->theme->muted, ALIGN_CENTRE);
    const float width =
        worded ? greater(text_width(c, big, n->title), text_width(c, small, n->detail)) + 52 * u
               : NOTICE_HEIGHT * u;
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        const vec at = {rect_centre(view->field).x, view->field.y + PLACES[i] * view->field.h};
        const rect area = rect_around(at, width, NOTICE_HEIGHT * u);
        if (covers_nothing(ui, view, s, area)) {
            dialog_draw_card(c, ui, area);
            text_draw(c, (vec){at.x, at.y - (worded ? 13 * u : 0)}, big, n->title);
            text_draw(c, (vec){at.x, at.y + 18 * u}, small, n->detail);
            return true;
        }
    }
    return false;
}

static vec foot_of(const ui_context *ui)
{
    return (vec){ui->size.x / 2, ui->size.y - FOOT_HEIGHT / 2 * ui->unit};
}

/* Draws a line of text on a pill in the colours of the bar. */
static void draw_pill(canvas *c, const world *place, vec at, text_style style, const char *text)
{
    const float whole = text_width(c, style, text);
    const float width = style.max_width > 0 ? lesser(whole, style.max_width) : whole;
    const rect pill = rect_around(at, width + 1.6F * style.size, 1.8F * style.size);
    style.paint = place->on_bar;
    canvas_rounded(c, pill, pill.h / 2, place->bar);
    text_draw(c, at, style, text);
}

static void draw_foot_pill(canvas *c, const ui_context *ui, const snake_view *s, const char *line)
{
    draw_pill(c, snake_view_world(ui, s), foot_of(ui),
              ui_within(ui_bold(ui, TEXT_BODY + 2, ui->theme->text, ALIGN_CENTRE),
                        ui->size.x - 48 * ui->unit),
              line);
}

static void draw_at_foot(canvas *c, const ui_context *ui, const snake_view *s, const notice *n)
{
    char line[sizeof *n + 8];
    const bool worded = n->detail[0] != '\0';
    snprintf(line, sizeof line, "%s%s%s", n->title, worded ? " · " : "", n->detail);
    draw_foot_pill(c, ui, s, line);
}

/* A patch of bare ground keeps the scenery from behind them. */
static void draw_hints(canvas *c, const ui_context *ui, const snake_view *s, const char *hints)
{
    const world *place = snake_view_world(ui, s);
    const float u = ui->unit;
    const text_style style =
        ui_within(ui_bold(ui, TEXT_SMALL, place->on_ground, ALIGN_CENTRE), ui->size.x - 24 * u);
    canvas_rounded(c, rect_around(foot_of(ui), text_width(c, style, hints) + 28 * u, 28 * u),
                   14 * u, place->ground);
    text_draw(c, foot_of(ui), style, hints);
}

/* Draws arrows ahead of a head, to show which way it will go. */
static void draw_heading(canvas *c, const ui_context *ui, const camera *view, const actor *snake,
                         color paint)
{
    canvas_clip(c, view->field);
    for (int i = 0; i < ARROWS; i++) {
        shape_pointer(c, arrow_at(ui, view, snake, i), heading_of(snake),
                      0.42F * arrow_size(ui, view), color_fade(paint, 0.95F - 0.3F * (float)i));
    }
    canvas_unclip(c);
}

static void draw_ghost_label(canvas *c, const ui_context *ui, const camera *view,
                             const snake_view *phantom)
{
    const vec head = camera_head(view, phantom->snakes);
    if (rect_contains(view->field, head)) {
        canvas_opacity(c, 0.8F); /* Whatever it passes over must show through. */
        draw_pill(c, snake_view_world(ui, phantom),
                  (vec){head.x, head.y - view->cell / 2 - 14 * ui->unit},
                  ui_bold(ui, TEXT_SMALL - 3, ui->theme->text, ALIGN_CENTRE), "Ghost");
        canvas_opacity(c, 1);
    }
}

void overlay_draw_labels(canvas *c, const ui_context *ui, const camera *view, const play *live,
                         const ghost *rival_run)
{
    const bool held = live->phase == PHASE_PAUSED || live->phase == PHASE_COUNTDOWN;
    const bool several = sp_snake_count(live->match.game) > 1;
    const color ink = world_legible(snake_view_world(ui, &live->view), ui->theme->text);
    if (ghost_stands_apart(rival_run, &live->match)) {
        draw_ghost_label(c, ui, view, ghost_view(rival_run));
    }
    const bool named = several && (held || live->phase == PHASE_READY);
    const bool jumped = live->phase == PHASE_RUNNING && live->delays.hold > 0;
    for (size_t i = 0; i < live->view.count; i++) {
        if (!live->view.snakes[i].gone && (held || named || jumped)) {
            draw_heading(c, ui, view, &live->view.snakes[i], ink);
        }
    }
    if (named) {
        name_tags_draw(c, ui, view, live);
    }
}

/* The autopilot is not suggested where it would cost the player stars or a medal. */
static bool suggests_autopilot(const snake_match *m)
{
    return m->setup.players == 1 && snake_setup_stage(&m->setup) == NULL && !m->format->has_medals;
}

static void draw_play_hints(canvas *c, const ui_context *ui, const play *live)
{
    const snake_setup *setup = &live->match.setup;
    const bool pad = ui->by_pad;
    const char *extra = "";
    char keys[2 * UI_KEY_NAMES_SIZE + 32] = "";
    char hints[sizeof keys + 128];
    if (live->piloted) {
        extra = ui_letter_steers(ui, 'v')
                    ? "Tab takes the controls · + and − change the speed · "
                    : "Tab takes the controls · + and − change the speed · V shows the plan · ";
        extra = pad ? "Y takes the controls · Shoulders change the speed · " : extra;
    } else if (match_is_harmless(&live->match)) {
        extra = ui_letter_steers(ui, 'z') ? "Backspace rewinds · " : "Z or Backspace rewinds · ";
        extra = pad ? "X rewinds · " : extra;
    } else if (suggests_autopilot(&live->match)) {
        extra = pad ? "Y for the autopilot · " : "Tab for the autopilot · ";
    }
    if (setup->players == 1 && !live->piloted) {
        snprintf(keys, sizeof keys, "%s or %s to steer · ", pad ? "D-pad" : ui->key_names[0],
                 pad ? "stick" : ui->key_names[1]);
    }
    snprintf(hints, sizeof hints, "%s%s%s", keys, extra,
             pad ? "Start pauses · B for the menu" : "Space pauses · Esc for the menu");
    draw_hints(c, ui, &live->view, hints);
}

/* Nobody knows when a round will end, so the progress is what has been played so far. */
static void draw_skip(canvas *c, const ui_context *ui, const camera *view, const play *live)
{
    const snake_match *m = &live->match;
    const float u = ui->unit;
    const vec at = rect_centre(view->field);
    const int seconds = (int)match_seconds(m);
    int left = 0;
    for (size_t seat = 0; seat < sp_snake_count(m->game); seat++) {
        left += sp_snake_get_info(m->game, seat).alive;
    }
    dialog_draw_card(c, ui, rect_around(at, SKIP_WIDTH * u, NOTICE_HEIGHT * u));
    text_draw(c, (vec){at.x, at.y - 13 * u},
              ui_bold(ui, TEXT_LARGE + 5, ui->theme->text, ALIGN_CENTRE), "Skipping to the result");
    text_drawf(c, (vec){at.x, at.y + 18 * u},
               ui_plain(ui, TEXT_BODY - 1, ui->theme->muted, ALIGN_CENTRE),
               "%d:%02d played · %d snakes left", seconds / 60, seconds % 60, left);
    draw_hints(c, ui, &live->view, ui->by_pad ? "B stops skipping" : "Esc stops skipping");
}

static void draw_knockout(canvas *c, const ui_context *ui, const play *live, const char *knockout)
{
    const char *offer =
        ui->by_pad ? " · Any button skips to the result" : " · Any key skips to the result";
    char line[WIDGET_TEXT_SIZE + 40];
    snprintf(line, sizeof line, "%s%s", knockout, skip_is_offered(live) ? offer : "");
    draw_foot_pill(c, ui, &live->view, line);
}

/*
 * The picture goes where it covers nothing: on the board, or under it in a tall window. Failing
 * that, it goes in the half that the head is not in.
 */
static void draw_lesson(canvas *c, const ui_context *ui, const camera *view, const play *live)
{
    static const float ACROSS[] = {0.5F, 0.7F, 0.3F};
    static const float DOWN[] = {0.22F, 0.78F, 0.5F};
    const rect field = view->field;
    const vec size = vec_scale(LESSON_SIZE, ui->unit);
    const bool low = camera_head(view, live->view.snakes).y >= rect_centre(field).y;
    vec at = {rect_centre(field).x, field.y + DOWN[low ? 0 : 1] * field.h};
    const rect bounds = snake_board_bounds(ui, view);
    const float under = bounds.y + bounds.h + 16 * ui->unit;
    if (under + size.y <= ui->size.y - FOOT_HEIGHT * ui->unit) {
        at.y = under + size.y / 2;
    }
    for (size_t i = 0; i < COUNT_OF(ACROSS) * COUNT_OF(DOWN); i++) {
        const vec spot = {field.x + ACROSS[i / COUNT_OF(DOWN)] * field.w,
                          field.y + DOWN[i % COUNT_OF(DOWN)] * field.h};
        if (covers_nothing(ui, view, &live->view, rect_around(spot, size.x, size.y))) {
            at = spot;
            break;
        }
    }
    lesson_draw(c, ui, at, objective_words(match_level(&live->match), OBJECTIVE_GOAL).text);
}

/* The title and goal are on the board if they fit there, and the stage's idea is at the foot. */
static void draw_stage_start(canvas *c, const ui_context *ui, const camera *view, const play *live)
{
    const snake_setup *setup = &live->match.setup;
    const sp_snake_level *level = match_level(&live->match);
    const char *title = sp_snake_level_get_info(level).title;
    const char *idea = snake_setup_stage(setup)->idea;
    notice n = {0};
    sp_utf8_copy(n.title, sizeof n.title, title[0] != '\0' ? title : "Ready?");
    sp_utf8_copy(n.detail, sizeof n.detail, objective_words(level, OBJECTIVE_GOAL).text);
    if (snake_setup_shipped_stage(setup) == 0 && live->stars_held == 0) {
        draw_lesson(c, ui, view, live);
    } else if (!draw_on_board(c, ui, view, &live->view, &n) && idea[0] == '\0') {
        draw_at_foot(c, ui, &live->view, &n);
        return;
    }
    char line[SP_LEVEL_IDEA_SIZE + 32];
    const size_t length = strlen(idea);
    const int shown = (int)length - (length > 0 && idea[length - 1] == '.');
    snprintf(line, sizeof line, "%.*s%sPress a direction to start", shown, idea,
             shown > 0 ? " · " : "");
    const text_style style = ui_bold(ui, TEXT_BODY + 2, ui->theme->text, ALIGN_CENTRE);
    const bool fits = text_width(c, style, line) <= ui->size.x - 48 * ui->unit;
    draw_foot_pill(c, ui, &live->view, fits ? line : idea);
}

void overlay_draw_retry(canvas *c, const ui_context *ui, const play *live)
{
    draw_foot_pill(c, ui, &live->view, ui->by_pad ? "A tries again" : "Space tries again");
}

static void draw_rule(canvas *c, const ui_context *ui, const play *live, const sp_snake_rule *rule)
{
    char line[256];
    snprintf(line, sizeof line, "%s: %s", rule->title, rule->summary);
    draw_foot_pill(c, ui, &live->view, line);
}

void overlay_draw_prompts(canvas *c, const ui_context *ui, const camera *view, const play *live,
                          const sp_snake_rule *explained)
{
    const notice n = notice_of(ui, live);
    char knockout[WIDGET_TEXT_SIZE];
    if (skip_is_running(live)) {
        draw_skip(c, ui, view, live);
    } else if (live->phase == PHASE_READY && snake_setup_stage(&live->match.setup) != NULL) {
        draw_stage_start(c, ui, view, live);
    } else if (n.title[0] != '\0' && !draw_on_board(c, ui, view, &live->view, &n)) {
        draw_at_foot(c, ui, &live->view, &n);
    } else if (result_knockout(live, knockout, sizeof knockout)) {
        draw_knockout(c, ui, live, knockout);
    } else if (explained != NULL) {
        draw_rule(c, ui, live, explained);
    } else {
        draw_play_hints(c, ui, live);
    }
}

void overlay_draw_card_hints(canvas *c, const ui_context *ui, const play *live)
{
    draw_hints(c, ui, &live->view,
               ui->by_pad ? "D-pad or stick chooses · A confirms"
                          : "Arrows choose · Enter confirms · M mutes · F11 for fullscreen");
}

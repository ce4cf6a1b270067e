/* Drawing a puzzle in play: the board and its signs, the tools, and the line at the foot. */
#include <stdio.h>

#include "base/text.h"
#include "screens/puzzles/bar.h"
#include "screens/puzzles/puzzle_screen.h"
#include "screens/snake/draw.h"

/* In units. */
static const float TOOL_CORNER = 20;
static const float TOOL_DEPTH = 5;
static const float AWARD_RADIUS = 130;

static const char *const WAYS[] = {
    [SP_DIR_UP] = "up", [SP_DIR_RIGHT] = "right", [SP_DIR_DOWN] = "down", [SP_DIR_LEFT] = "left"};

typedef struct note {
    char text[3 * WIDGET_TEXT_SIZE];
} note;

#define SAY(words, ...) sp_append((words).text, sizeof(words).text, __VA_ARGS__)

static note hint_note(const puzzle_screen *self)
{
    const advice hint = self->hint.said;
    const int par = puzzle_screen_par(self);
    const int over = attempt_moves(&self->attempt) + (int)hint.count - par;
    note words = {""};
    switch (self->hint.asked ? hint.kind : ADVICE_SOLVED) {
    case ADVICE_THINKING: SAY(words, "Thinking… Press Hint again to stop"); break;
    case ADVICE_MOVE:
        SAY(words, "Go %s", WAYS[hint.move]);
        if (par > 0 && over > 0) {
            SAY(words, ". The best way from here is %d over par", over);
        }
        break;
    case ADVICE_UNDO:
        SAY(words, "It cannot be solved from here. Undo %zu move%s", hint.count,
            hint.count == 1 ? "" : "s");
        break;
    case ADVICE_UNSOLVABLE: SAY(words, "This puzzle has no solution"); break;
    case ADVICE_NO_MEMORY:
    case ADVICE_UNKNOWN: SAY(words, "There are too many ways to search for a hint"); break;
    default: break;
    }
    return words;
}

static note news_of(const puzzle_screen *self)
{
    note words = hint_note(self);
    if (words.text[0] == '\0' && hint_job_says(&self->par_finder, ADVICE_UNSOLVABLE)) {
        SAY(words, "This puzzle has no solution");
    } else if (words.text[0] == '\0' && self->attempt.stuck) {
        SAY(words, "No move left. Undo, or restart");
    }
    return words;
}

bool puzzle_screen_has_news(const puzzle_screen *self)
{
    return news_of(self).text[0] != '\0';
}

static note guidance_of(const puzzle_screen *self, const ui_context *ui)
{
    const snake_match *m = &self->attempt.live.match;
    const size_t growth = sp_snake_get_info(m->game, 0).growth;
    const char *idea = sp_snake_level_get_settings(match_level(m))->idea;
    note words = {""};
    SAY(words, "%s", idea[0] != '\0' ? idea : "Eat every apple.");
    if (growth > 1) {
        SAY(words, " You grow on your next %zu moves.", growth);
    } else if (growth > 0) {
        SAY(words, " You grow on your next move.");
    }
    if (self->on_trial) {
        SAY(words, " %s goes back to the editor.", ui_key_name(ui, "Esc"));
    }
    return words;
}

static void draw_pill(canvas *c, const ui_context *ui, rect strip, color ground, color ink,
                      const char *text)
{
    text_style style =
        ui_within(ui_bold(ui, TEXT_BODY + 2, ink, ALIGN_CENTRE), strip.w - 1.4F * strip.h);
    if (text_width(c, style, text) > style.max_width) {
        style.size = TEXT_SMALL * ui->unit;
    }
    const float width = lesser(text_width(c, style, text), style.max_width) + strip.h;
    const rect pill = rect_around(rect_centre(strip), width, 0.8F * strip.h);
    canvas_rounded(c, pill, pill.h / 2, ground);
    text_draw(c, rect_centre(pill), style, text);
}

/* The idea is all that a puzzle teaches, so it is as large as a stage's. */
static void draw_note(canvas *c, const ui_context *ui, const puzzle_screen *self)
{
    const world *place = snake_view_world(ui, &self->attempt.live.view);
    const rect strip = self->places.note;
    const note news = news_of(self);
    if (news.text[0] != '\0') {
        draw_pill(c, ui, strip, ui->theme->primary, ui->theme->on_primary, news.text);
    } else if (!attempt_is_solved(&self->attempt)) {
        draw_pill(c, ui, strip, place->bar, place->on_bar, guidance_of(self, ui).text);
    }
    ui_draw_hints(c, ui, ""); /* It still says whether the sound is muted. */
}

/* A snake with growth to come wears its count by the tail, which stays where it is until then. */
static void draw_growth(canvas *c, const ui_context *ui, const camera *view,
                        const sp_snake_game *game)
{
    const sp_snake_info snake = sp_snake_get_info(game, 0);
    if (snake.growth == 0 || sp_snake_get_state(game) != SP_SNAKE_PLAYING) {
        return;
    }
    const float radius = greater(0.18F * view->cell, 11 * ui->unit);
    const vec tail = camera_centre(view, sp_snake_get_segment(game, 0, snake.length - 1));
    const vec at = vec_local(tail, dir_vector(snake.dir), -0.38F * view->cell, -0.36F * view->cell);
    shape_disc(c, at, 1.14F * radius, ui->theme->text);
    shape_disc(c, at, radius, ui->theme->panel);
    text_drawf(c, at,
               ui_within(ui_bold(ui, 1.15F * radius / ui->unit, ui->theme->text, ALIGN_CENTRE),
                         1.8F * radius),
               "+%zu", snake.growth);
}

static void draw_hint(canvas *c, const ui_context *ui, const camera *view, sp_cell head, sp_dir dir)
{
    const theme *colors = ui->theme;
    const vec way = dir_vector(dir);
    const float radius = greater(0.24F * view->cell, 10 * ui->unit);
    const vec at = vec_along(camera_centre(view, head), way, 0.72F * view->cell);
    shape_disc(c, at, 1.14F * radius, colors->on_primary);
    shape_disc(c, at, radius, colors->primary);
    shape_line(c, vec_along(at, way, -0.48F * radius), at, 0.32F * radius, colors->on_primary);
    shape_pointer(c, vec_along(at, way, 0.2F * radius), way, 0.85F * radius, colors->on_primary);
}

static void draw_icon(canvas *c, puzzle_tool tool, vec at, float side, color ink)
{
    canvas_sprite(c, PUZZLE_TOOLS[tool].sprite, rect_around(at, side, side),
                  (sprite_style){.scale = 1, .tint = {ink, ink}});
}

/* Returns whether a tool is the one to reach for now. */
static bool is_urged(const puzzle_screen *self, puzzle_tool tool)
{
    return tool == TOOL_UNDO ? self->attempt.stuck || hint_job_says(&self->hint, ADVICE_UNDO)
                             : tool == TOOL_HINT && hint_job_says(&self->hint, ADVICE_THINKING);
}

static void draw_tool(canvas *c, const ui_context *ui, const puzzle_screen *self, puzzle_tool tool)
{
    const theme *colors = ui->theme;
    const tool_spec *spec = &PUZZLE_TOOLS[tool];
    const bool usable = puzzle_screen_can_use(self, tool);
    const bool urged = usable && is_urged(self, tool);
    const color ground = urged ? colors->primary : colors->panel;
    const color ink = urged ? colors->on_primary : usable ? colors->text : colors->muted;
    const rect base = self->places.tools[tool];
    const float u = base.h / 92;
    const float sunk = self->held == tool || !usable ? 0.6F * TOOL_DEPTH * u : 0;
    const rect face = {base.x, base.y + sunk, base.w, base.h - TOOL_DEPTH * u};
    const vec middle = rect_centre(face);
    canvas_rounded(c, (rect){base.x, face.y, base.w, base.h - sunk}, TOOL_CORNER * u,
                   color_mix(ground, BLACK, 0.25F));
    canvas_rounded(c, face, TOOL_CORNER * u, ground);
    draw_icon(c, tool, (vec){middle.x, middle.y - 19 * u}, 32 * u,
              usable ? ink : color_mix(ink, ground, 0.55F));
    text_draw(c, (vec){middle.x, middle.y + 11 * u},
              ui_bold(ui, TEXT_BODY * u / ui->unit, ink, ALIGN_CENTRE), spec->label);
    const char *key = ui_letter_steers(ui, spec->letter) ? "" : spec->key;
    text_draw(
        c, (vec){middle.x, middle.y + 30 * u},
        ui_bold(ui, (TEXT_SMALL - 2) * u / ui->unit, urged ? ink : colors->muted, ALIGN_CENTRE),
        ui->by_pad ? spec->pad_button : key);
}

static void draw_bar(canvas *c, const ui_context *ui, const puzzle_screen *self)
{
    const world *place = snake_view_world(ui, &self->attempt.live.view);
    const rect leave = self->places.tools[TOOL_LEAVE];
    canvas_rect(c, self->places.bar, place->bar);
    shape_disc(c, rect_centre(leave), leave.w / 2, place->bar_track);
    shape_ring(c, rect_centre(leave), leave.w / 2 - ui->unit, 2 * ui->unit,
               color_fade(place->on_bar, 0.35F));
    draw_icon(c, TOOL_LEAVE, rect_centre(leave), 0.56F * leave.w, place->on_bar);
    puzzle_bar_draw(c, ui, &self->attempt.live, puzzle_screen_par(self), self->places.row);
}

void puzzle_screen_draw(const screen *base, const app_context *app, canvas *c)
{
    const puzzle_screen *self = (const puzzle_screen *)base;
    const ui_context *ui = &app->ui;
    const play *live = &self->attempt.live;
    const camera view = puzzle_screen_camera(self, ui);
    world_draw_scenery(c, ui, snake_view_world(ui, &live->view), snake_board_bounds(ui, &view));
    snake_draw_board(c, ui, view, &live->view, NULL);
    if (camera_follows(&view)) {
        snake_draw_guides(c, ui, &view, &live->view);
    }
    draw_growth(c, ui, &view, live->match.game);
    if (hint_job_says(&self->hint, ADVICE_MOVE)) {
        draw_hint(c, ui, &view, sp_snake_get_info(live->match.game, 0).head, self->hint.said.move);
    }
    draw_bar(c, ui, self);
    draw_note(c, ui, self);
    if (self->entrance > 0) {
        puzzle_card_draw(c, ui, self);
        return;
    }
    for (puzzle_tool tool = 0; tool < TOOL_LEAVE; tool++) {
        draw_tool(c, ui, self, tool);
    }
    if (attempt_is_solved(&self->attempt)) {
        puzzle_draw_award(c, ui, puzzle_screen_grade(self), rect_centre(view.field),
                          AWARD_RADIUS * ui->unit, self->since_solved);
    }
}

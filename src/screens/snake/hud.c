#include "screens/snake/hud.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "screens/daily/challenge_play.h"
#include "screens/puzzles/bar.h"
#include "screens/snake/draw.h"
#include "screens/snake/hud_gauges.h"
#include "screens/snake/seats.h"
#include "screens/snake/stage_bar.h"
#include "screens/versus/games.h"
#include "ui/art.h"

/* In units. */
static const float ROW = 74;
static const float SECOND_ROW = 56;
static const float MARGIN = 20;
static const float WIDEST = 1100;
static const float WIDEST_METER = 340;
static const float METER_HEIGHT = 14;
static const float GAUGE_HEIGHT = 28;
static const float SEAT_WIDTH = 128;
static const float CLOCK_WIDTH = 92;
static const float CHIP_WIDTH = 100;
static const float PAUSE_WIDTH = 64;

/* A title may be this much wider than its room, since text shrinks a little to fit. */
static const float TITLE_SQUEEZE = 1.12F;

/* A clock that counts down changes colour with this much left. */
static const int64_t URGENT_TENTHS = 100;

typedef struct bar {
    canvas *c;
    const ui_context *ui;
    const world *place;
    const play *live;
    const best_run *best;
    float y; /* The middle of the first row. */
} bar;

static float extra_height(const ui_context *ui)
{
    return hud_is_tall(ui) ? SECOND_ROW * ui->unit : 0;
}

rect hud_board_room(const ui_context *ui)
{
    rect room = snake_board_room(ui);
    room.y += extra_height(ui);
    room.h -= extra_height(ui);
    return room;
}

void hud_draw_scenery(canvas *c, const ui_context *ui, const snake_view *s)
{
    const camera view = camera_aim(s, hud_board_room(ui), ui->unit);
    world_draw_scenery(c, ui, snake_view_world(ui, s), snake_board_bounds(ui, &view));
}

static rect content_area(const ui_context *ui)
{
    const float width = lesser(ui->size.x - 2 * MARGIN * ui->unit, WIDEST * ui->unit);
    return (rect){(ui->size.x - width) / 2, 0, width, ROW * ui->unit};
}

rect hud_pause_area(const ui_context *ui)
{
    const rect content = content_area(ui);
    const float width = PAUSE_WIDTH * ui->unit;
    return (rect){content.x + content.w - width + 10 * ui->unit, 0, width, content.h};
}

void hud_draw_pause(canvas *c, const ui_context *ui, const snake_view *s, bool paused)
{
    const world *place = snake_view_world(ui, s);
    const float u = ui->unit;
    const vec at = rect_centre(hud_pause_area(ui));
    shape_disc(c, at, 22 * u, place->bar_track);
    shape_ring(c, at, 21 * u, 2 * u, color_fade(place->on_bar, 0.35F));
    if (paused) {
        shape_pointer(c, (vec){at.x + u, at.y}, (vec){1, 0}, 16 * u, place->on_bar);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        canvas_rounded(c, rect_around((vec){at.x + 5 * u * (float)side, at.y}, 6 * u, 18 * u),
                       2 * u, place->on_bar);
    }
}

static void draw_icon(const bar *b, const char *name, float x, float size)
{
    const float side = size * b->ui->unit;
    art_sprite(b->c, b->ui->theme, name, rect_around((vec){x, b->y}, side, side), 1);
}

static float bump_of(const ui_context *ui, const actor *snake)
{
    return ui->reduced_motion ? 0 : ease_pulse(snake->since_meal / (0.6F * MEAL_SECONDS));
}

/* Like the other parts of the bar, it returns where it ends. */
static float draw_score(const bar *b, vec at, size_t seat, float size)
{
    const actor *snake = &b->live->view.snakes[seat];
    const float bump = bump_of(b->ui, snake);
    const color paint =
        snake->gone ? b->place->muted_on_bar : color_mix(b->place->on_bar, b->place->gold, bump);
    return at.x + text_drawf(b->c, (vec){at.x, at.y - 5 * b->ui->unit * bump},
                             ui_bold(b->ui, size, paint, ALIGN_LEFT), "%" PRId64,
                             sp_snake_get_info(b->live->match.game, seat).score);
}

static bool has_points(const snake_match *m)
{
    return (sp_snake_get_rules(m->game) & sp_snake_rules_with(SP_RULE_POINTS)) != 0;
}

/* Draws a star and a seat's points, if the rules give any, in text of `size`. */
static float draw_points(const bar *b, vec at, size_t seat, float size)
{
    const snake_match *m = &b->live->match;
    if (!has_points(m)) {
        return at.x;
    }
    const float side = 1.15F * size * b->ui->unit;
    art_sprite(b->c, b->ui->theme, "hud/points",
               rect_around((vec){at.x + 0.85F * side, at.y}, side, side), 1);
    at.x += 1.4F * side;
    return at.x + text_drawf(b->c, at, ui_bold(b->ui, size, b->place->gold, ALIGN_LEFT), "%" PRId64,
                             sp_snake_get_info(m->game, seat).points);
}

static float draw_lone_score(const bar *b, float x)
{
    const float u = b->ui->unit;
    const snake_match *m = &b->live->match;
    art_fruit(b->c, b->ui->theme, b->ui->outfit, (vec){x + 22 * u, b->y}, 50 * u,
              1 + 0.2F * bump_of(b->ui, b->live->view.snakes));
    x = draw_score(b, (vec){x + 52 * u, b->y}, 0, 38);
    if (match_goal(m) > 0) {
        x += text_drawf(b->c, (vec){x, b->y + 5 * u},
                        ui_bold(b->ui, 23, b->place->muted_on_bar, ALIGN_LEFT), " / %" PRId64,
                        match_goal(m));
    }
    x = challenge_draw_next(b->c, b->ui, b->live, (vec){x, b->y});
    x = draw_points(b, (vec){x, b->y}, 0, 30);
    for (int i = 0; i < m->format->lives; i++) {
        x += (i == 0 ? 42 : 28) * u;
        draw_icon(b, i < m->lives ? "hud/life" : "hud/lost-life", x - 13 * u, 26);
    }
    return x;
}

static void draw_seat(const bar *b, rect area, size_t seat)
{
    const float u = b->ui->unit;
    const snake_match *m = &b->live->match;
    const float left = area.x + 46 * u;
    const float width = area.x + area.w - 4 * u - left;
    seat_draw_face(b->c, b->ui, (rect){area.x, 9 * u, 42 * u, 42 * u}, &m->setup, seat);
    const float dot = lesser(3.4F, 15 / greater((float)m->setup.rounds, 1)) * u;
    snake_draw_wins(b->c,
                    (vec){area.x + 21 * u - 1.4F * dot * (float)(m->setup.rounds - 1), 62 * u}, dot,
                    m, seat, b->place->gold);
    text_draw(b->c, (vec){left, 15 * u},
              ui_within(ui_bold(b->ui, TEXT_SMALL - 2, b->place->muted_on_bar, ALIGN_LEFT), width),
              seat_name(&m->setup, seat));
    const float end = draw_score(b, (vec){left, 38 * u}, seat, has_points(m) ? 22 : 28);
    draw_points(b, (vec){end, 39 * u}, seat, 13);
    hud_draw_gauges(b->c, b->ui, b->place, (rect){left, 53 * u, width, 18 * u}, m->game, seat);
}

static float draw_seats(const bar *b, float x)
{
    const float u = b->ui->unit;
    const size_t count = sp_snake_count(b->live->match.game);
    const float room = hud_pause_area(b->ui).x - (CLOCK_WIDTH + 8) * u - x;
    const float width = lesser(SEAT_WIDTH * u, room / (float)count);
    for (size_t seat = 0; seat < count; seat++) {
        draw_seat(b, (rect){x + width * (float)seat, 0, width, ROW * u}, seat);
    }
    return x + width * (float)count;
}

/*
 * Returns the seconds left in a stage or a round against the clock, and otherwise those that have
 * passed.
 */
static double clock_seconds(const snake_match *m)
{
    const sp_level_settings *stage = snake_setup_stage(&m->setup);
    if (stage != NULL) {
        return (double)(stage_last_tick(stage) - (int64_t)sp_snake_get_tick(m->game)) /
               stage->speed;
    }
    const uint64_t limit = sp_snake_get_config(m->game).time_limit;
    return limit > 0 ? match_seconds_of(m, (int64_t)(limit - sp_snake_get_tick(m->game)))
                     : match_seconds(m);
}

/* This and the next are drawn leftwards from `x`. Digits change, so the clock has a fixed place. */
static float draw_clock(const bar *b, float x)
{
    const int64_t tenths = (int64_t)(clock_seconds(&b->live->match) * 10 + 0.5);
    const bool counts_down = sp_snake_get_config(b->live->match.game).time_limit > 0 ||
                             snake_setup_stage(&b->live->match.setup) != NULL;
    const bool urgent = counts_down && tenths <= URGENT_TENTHS;
    const int64_t minutes = tenths / 600;
    char text[48];
    if (minutes < 10) {
        snprintf(text, sizeof text, "%d:%02d.%d", (int)minutes, (int)(tenths / 10 % 60),
                 (int)(tenths % 10));
    } else {
        snprintf(text, sizeof text, "%" PRId64 ":%02d", minutes, (int)(tenths / 10 % 60));
    }
    const float width = CLOCK_WIDTH * b->ui->unit;
    text_draw(b->c, (vec){x - width, b->y},
              ui_within(ui_bold(b->ui, 27, urgent ? b->place->gold : b->place->on_bar, ALIGN_LEFT),
                        width),
              text);
    return x - width;
}

static float draw_best(const bar *b, float x)
{
    const float u = b->ui->unit;
    const snake_match *m = &b->live->match;
    const bool beaten = best_run_is_beaten(b->best, b->live);
    char text[32];
    match_write_figure(m, beaten ? match_figure(m) : b->best->figure, text, sizeof text);
    x -= 22 * u + text_draw(b->c, (vec){x - 22 * u, b->y},
                            ui_bold(b->ui, 23, beaten ? b->place->gold : b->place->muted_on_bar,
                                    ALIGN_RIGHT),
                            text);
    draw_icon(b, "hud/cup", x - 21 * u, 30);
    return x - 36 * u;
}

void hud_write_title(const snake_match *m, int pilot_speed, char *text, size_t size)
{
    const versus_game *preset = versus_game_of(&m->setup);
    char rules[192];
    if (preset != NULL) {
        snprintf(rules, sizeof rules, "%s", preset->title);
    } else if (m->format->has_stages) {
        snprintf(rules, sizeof rules, "Maze %d of %zu · %s", m->stage + 1, m->setup.level_count,
                 sp_snake_level_get_info(match_level(m)).title);
    } else {
        snake_setup_title(&m->setup, rules, sizeof rules);
    }
    if (m->setup.first_to > 0) {
        snprintf(text, size, "First to %d · %s", m->setup.first_to, rules);
    } else if (m->setup.time_seconds > 0) {
        snprintf(text, size, "Most apples · %s", rules);
    } else if (m->setup.players == 0 && sp_snake_count(m->game) == 1) {
        snprintf(text, size, "%s · %s", seat_name(&m->setup, 0), rules);
    } else if (pilot_speed > 0) {
        snprintf(text, size, "%s · autopilot, %d moves a second", rules, pilot_speed);
    } else if (m->setup.rising || snake_speed_name(m->setup.speed) == NULL) {
        snprintf(text, size, "%s · speed %d", rules, match_speed(m));
    } else {
        snprintf(text, size, "%s · %s speed", rules, snake_speed_name(m->setup.speed));
    }
}

/* Drops whole parts from the end of a title until it fits, but never the first. */
static void shorten_title(canvas *c, text_style style, char *title, float room)
{
    static const char JOINT[] = " · ";
    while (text_width(c, style, title) > room && strstr(title, JOINT) != NULL) {
        char *last = strstr(title, JOINT);
        while (strstr(last + 1, JOINT) != NULL) {
            last = strstr(last + 1, JOINT);
        }
        *last = '\0';
    }
}

static int64_t top_score(const sp_snake_game *game)
{
    int64_t top = 0;
    for (size_t seat = 0; seat < sp_snake_count(game); seat++) {
        top = MAX(top, sp_snake_get_info(game, seat).score);
    }
    return top;
}

/* Snakes that only try to outlive each other have nothing for a meter to show. */
static bool has_meter(const snake_match *m)
{
    return sp_snake_count(m->game) == 1 || match_goal(m) > 0 ||
           sp_snake_get_config(m->game).time_limit > 0;
}

/* Returns how far the game is towards its time limit, its goal, the best score or a full board. */
static float progress_of(const bar *b)
{
    const snake_match *m = &b->live->match;
    const uint64_t limit = sp_snake_get_config(m->game).time_limit;
    if (limit > 0) {
        return (float)sp_snake_get_tick(m->game) / (float)limit;
    }
    if (match_goal(m) > 0) {
        return (float)top_score(m->game) / (float)match_goal(m);
    }
    if (b->best != NULL && b->best->figure > 0) {
        return (float)match_figure(m) / (float)b->best->figure;
    }
    float taken = 0;
    for (size_t i = 0; i < sp_snake_count_all(m->game); i++) {
        taken += (float)sp_snake_get_info(m->game, i).length;
    }
    return taken / (taken + (float)sp_snake_board_free_count(sp_snake_get_board(m->game)));
}

/* A lone snake's gauges take the place of its progress. */
static void draw_meters(const bar *b, rect track)
{
    const sp_snake_game *game = b->live->match.game;
    const rect area = rect_around(rect_centre(track), track.w, GAUGE_HEIGHT * b->ui->unit);
    if (sp_snake_count(game) > 1 || !hud_draw_gauges(b->c, b->ui, b->place, area, game, 0)) {
        hud_draw_meter(b->c, b->place, track, progress_of(b));
    }
}

/*
 * Writes the lead over a ghost, or else the latest split against the best. Returns if it is ahead.
 */
static bool write_lead(const bar *b, const ghost *rival_run, char *text, size_t size)
{
    const snake_match *m = &b->live->match;
    double gap = 0;
    if (rival_run != NULL && ghost_is_racing(rival_run)) {
        return ghost_write_lead(rival_run, m, text, size);
    }
    if (b->best != NULL && best_run_gap(b->best, m, m->split_count - 1, &gap)) {
        snprintf(text, size, "%s%.2f s", gap < 0 ? "−" : "+", fabs(gap));
    }
    return gap < 0;
}

/* Draws between `left` and `right`, as near the middle of the window as the title allows. */
static void draw_middle(const bar *b, const ghost *rival_run, float left, float right, float y)
{
    const float u = b->ui->unit;
    char title[256];
    hud_write_title(&b->live->match, b->live->piloted ? play_speed(b->live) : 0, title,
                    sizeof title);
    const text_style style = ui_bold(b->ui, TEXT_BODY + 1, b->place->on_bar, ALIGN_CENTRE);
    shorten_title(b->c, style, title, TITLE_SQUEEZE * (right - left));
    const float width =
        lesser(right - left, greater(text_width(b->c, style, title), WIDEST_METER * u));
    const vec at = {clamp(b->ui->size.x / 2, left + width / 2, right - width / 2), y};
    if (!has_meter(&b->live->match)) {
        text_draw(b->c, at, ui_within(style, right - left), title);
        return;
    }
    text_draw(b->c, (vec){at.x, at.y - 14 * u}, ui_within(style, right - left), title);
    rect track =
        rect_around((vec){at.x, at.y + 13 * u}, lesser(width, WIDEST_METER * u), METER_HEIGHT * u);
    char lead[32] = "";
    const bool ahead = write_lead(b, rival_run, lead, sizeof lead);
    if (lead[0] != '\0') {
        track.w -= (CHIP_WIDTH + 8) * u;
        const rect chip = {track.x + track.w + 8 * u, at.y + 2 * u, CHIP_WIDTH * u, 23 * u};
        canvas_rounded(b->c, chip, chip.h / 2, ahead ? b->place->gold : b->place->bar_track);
        text_draw(b->c, rect_centre(chip),
                  ui_within(ui_bold(b->ui, TEXT_SMALL, ahead ? b->place->bar : b->place->on_bar,
                                    ALIGN_CENTRE),
                            chip.w - 12 * u),
                  lead);
    }
    draw_meters(b, track);
}

static void draw_scores(const bar *b, const ghost *rival_run, rect content, float right)
{
    const float u = b->ui->unit;
    const bool several = sp_snake_count(b->live->match.game) > 1;
    const float left = (several ? draw_seats : draw_lone_score)(b, content.x) + MARGIN * u;
    if (!several && b->best != NULL && b->best->figure > 0) {
        right = draw_best(b, right);
    }
    if (hud_is_tall(b->ui)) {
        draw_middle(b, rival_run, content.x, content.x + content.w,
                    content.h + 0.4F * SECOND_ROW * u);
    } else {
        draw_middle(b, rival_run, left, right - MARGIN * u, b->y);
    }
}

void hud_draw(canvas *c, const ui_context *ui, const play *live, const best_run *best,
              const ghost *rival_run)
{
    const float u = ui->unit;
    const rect content = content_area(ui);
    const bar b = {c, ui, snake_view_world(ui, &live->view), live, best, content.h / 2};
    canvas_rect(c, (rect){0, 0, ui->size.x, content.h + extra_height(ui)}, b.place->bar);
    if (snake_setup_format(&live->match.setup) == FORMAT_PUZZLE) {
        puzzle_bar_draw(c, ui, live, sp_snake_level_get_settings(match_level(&live->match))->par,
                        content);
        return;
    }
    const float right = draw_clock(&b, hud_pause_area(ui).x - 4 * u);
    if (snake_setup_stage(&live->match.setup) != NULL) {
        const rect second_row = {content.x, content.h - 6 * u, content.w, SECOND_ROW * u};
        stage_bar_draw(c, ui, live, (rect){content.x, 0, right - 14 * u - content.x, content.h},
                       hud_is_tall(ui) ? &second_row : NULL);
    } else {
        draw_scores(&b, rival_run, content, right);
    }
    if (ui->muted) {
        text_draw(c, (vec){ui->size.x - 6 * u, 8 * u},
                  ui_bold(ui, TEXT_SMALL - 5, b.place->muted_on_bar, ALIGN_RIGHT), "MUTED");
    }
}

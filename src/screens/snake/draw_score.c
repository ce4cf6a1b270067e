/* The line above the board. */
#include <inttypes.h>
#include <stdio.h>

#include "screens/snake/draw.h"
#include "ui/art.h"

static const float LEAST_WIDTH = 780; /* In units: it overhangs a narrow board. */

/* Where the next thing goes, from left to right. */
typedef struct pen {
    canvas *c;
    const ui_context *ui;
    vec at;
} pen;

static void write_small(pen *p, color paint, const char *text)
{
    const float u = p->ui->unit;
    p->at.x += text_draw(p->c, (vec){p->at.x, p->at.y + 6 * u},
                         ui_bold(p->ui, TEXT_SMALL, paint, ALIGN_LEFT), text) +
               18 * u;
}

static float bump_of(const ui_context *ui, const actor *snake)
{
    return ui->reduced_motion ? 0 : ease_pulse(snake->since_meal / (0.6F * MEAL_SECONDS));
}

static void write_score(pen *p, const actor *snake, float size, int64_t score)
{
    const theme *colors = p->ui->theme;
    const float bump = bump_of(p->ui, snake);
    const color paint = snake->gone ? colors->muted : color_mix(colors->text, colors->accent, bump);
    p->at.x += text_drawf(p->c, (vec){p->at.x, p->at.y - 5 * p->ui->unit * bump},
                          ui_bold(p->ui, size, paint, ALIGN_LEFT), "%" PRId64, score) +
               10 * p->ui->unit;
}

static void write_lives(pen *p, const snake_match *m)
{
    const theme *colors = p->ui->theme;
    const float u = p->ui->unit;
    for (int i = 0; i < m->format->lives; i++) {
        art_heart(p->c, (vec){p->at.x + 9 * u, p->at.y + 5 * u}, 9 * u,
                  i < m->lives ? colors->apple : colors->raised);
        p->at.x += 23 * u;
    }
    p->at.x += 12 * u;
}

static void write_lone_score(pen *p, const play *live, int64_t best)
{
    const theme *colors = p->ui->theme;
    const float u = p->ui->unit;
    const snake_match *m = &live->match;
    const int64_t goal = sp_snake_get_config(m->game).goal;
    char text[64];
    art_item(p->c, colors, sp_snake_apple()->name, (vec){p->at.x + 14 * u, p->at.y}, 34 * u,
             1 + 0.23F * bump_of(p->ui, live->view.snakes));
    p->at.x += 40 * u;
    write_score(p, live->view.snakes, TEXT_TITLE + 2, sp_snake_get_info(m->game, 0).score);
    snprintf(text, sizeof text, "of %" PRId64, goal);
    write_small(p, colors->muted, goal > 0 ? text : "");
    p->at.x -= goal > 0 ? 0 : 10 * u;
    if (m->format->lives > 0) {
        write_lives(p, m);
    }
    const bool by_ticks = m->format->unit == SCORE_TICKS;
    if (by_ticks) {
        snprintf(text, sizeof text, "%" PRIu64 " TICKS", sp_snake_get_tick(m->game));
        const float next = p->at.x + 104 * u; /* Its width changes at every tick. */
        write_small(p, colors->text, text);
        p->at.x = greater(p->at.x, next);
    }
    const int64_t counted = play_counts(live) && !by_ticks ? match_score(m) : 0;
    snprintf(text, sizeof text, "BEST %" PRId64, MAX(best, counted));
    if (best > 0 || (best == 0 && !by_ticks)) {
        write_small(p, counted > best && best > 0 ? colors->gold : colors->muted, text);
    }
}

static void write_scores(pen *p, const play *live)
{
    const float u = p->ui->unit;
    const snake_match *m = &live->match;
    for (size_t seat = 0; seat < sp_snake_count(live->match.game); seat++) {
        const float next = p->at.x + 96 * u;
        snake_draw_badge(p->c, p->ui, (vec){p->at.x + 13 * u, p->at.y - 2 * u}, 13 * u, seat);
        snake_draw_wins(p->c, p->ui, (vec){p->at.x + 3 * u, p->at.y + 21 * u}, 3.2F * u, m, seat);
        p->at.x += 33 * u;
        p->at.y -= 2 * u;
        write_score(p, &live->view.snakes[seat], TEXT_LARGE + 5,
                    sp_snake_get_info(m->game, seat).score);
        p->at = (vec){greater(p->at.x, next), p->at.y + 2 * u};
    }
}

void snake_draw_badge(canvas *c, const ui_context *ui, vec at, float radius, size_t seat)
{
    const text_style style = {
        .size = 1.2F * radius, .paint = ui->theme->on_accent, .bold = true, .align = ALIGN_CENTRE};
    shape_disc(c, at, radius, ui->theme->skins[seat].head);
    text_drawf(c, at, style, "%zu", seat + 1);
}

void snake_draw_wins(canvas *c, const ui_context *ui, vec at, float radius, const snake_match *m,
                     size_t seat)
{
    const bool has_rounds = m->setup.rounds > 1 && !match_is_harmless(m);
    for (int i = 0; has_rounds && i < m->setup.rounds; i++) {
        const vec centre = {at.x + 2.8F * radius * (float)i, at.y};
        if (i < m->wins[seat]) {
            shape_disc(c, centre, radius, ui->theme->gold);
        } else {
            shape_ring(c, centre, 0.85F * radius, 0.3F * radius, ui->theme->muted);
        }
    }
}

static void describe(const play *live, char *text, size_t size)
{
    const snake_match *m = &live->match;
    char rules[192];
    if (m->format->has_stages) {
        snprintf(rules, sizeof rules, "Maze %d of %zu · %s", m->stage + 1, m->setup.level_count,
                 sp_snake_level_get_info(match_level(m)).title);
    } else {
        snake_setup_describe(&m->setup, rules, sizeof rules);
    }
    if (live->piloted) {
        snprintf(text, size, "%s · autopilot, %d moves a second", rules, play_speed(live));
    } else if (!m->setup.rising && snake_speed_name(m->setup.speed) != NULL) {
        snprintf(text, size, "%s · %s speed", rules, snake_speed_name(m->setup.speed));
    } else {
        snprintf(text, size, "%s · speed %d", rules, match_speed(m));
    }
}

void snake_draw_score(canvas *c, const ui_context *ui, const camera *view, const play *live,
                      int64_t best)
{
    const float u = ui->unit;
    const float width = greater(view->field.w, LEAST_WIDTH * u);
    const float right = rect_centre(view->field).x + width / 2;
    pen p = {c, ui, {right - width, view->field.y - 40 * u}};
    if (sp_snake_count(live->match.game) > 1) {
        write_scores(&p, live);
    } else {
        write_lone_score(&p, live, best);
    }
    char summary[256];
    describe(live, summary, sizeof summary);
    text_draw(c, (vec){right, p.at.y + 6 * u},
              ui_within(ui_plain(ui, TEXT_BODY - 1, ui->theme->muted, ALIGN_RIGHT), right - p.at.x),
              summary);
}

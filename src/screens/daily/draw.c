#include "screens/daily/draw.h"

#include <inttypes.h>

#include "app/player.h"
#include "options/rule_set.h"
#include "options/snake_challenge.h"
#include "options/worlds.h"
#include "screens/daily/calendar.h"
#include "screens/daily/challenge_play.h"
#include "screens/daily/medal_art.h"
#include "ui/art.h"
#include "ui/menu.h"

static const char *const WEEKDAYS[WEEK_DAYS] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};

static void draw_title(canvas *c, const app_context *app, const daily_page *page)
{
    const ui_context *ui = &app->ui;
    const float u = ui->unit;
    const rect area = page->layout.title;
    const snake_setup *setup = &page->setup;
    const int64_t best = app_mark(app, PROGRESS_CHALLENGES, progress_date(setup->day).text);
    float width = area.w;
    if (best > 0) {
        const vec right = {area.x + area.w, area.y + 14 * u};
        width -=
            36 * u + text_drawf(c, right, ui_bold(ui, TEXT_LARGE, ui->theme->text, ALIGN_RIGHT),
                                "%" PRId64, best);
        art_sprite(c, ui->theme, "hud/cup",
                   rect_around((vec){area.x + width + 18 * u, right.y}, 28 * u, 28 * u), 1);
    }
    text_draw(c, (vec){area.x, area.y + 13 * u},
              ui_within(ui_bold(ui, TEXT_LARGE + 5, ui->theme->text, ALIGN_LEFT), width),
              setup->day == page->today ? "Today's challenge"
                                        : calendar_day_title(setup->day).text);
    text_drawf(c, (vec){area.x, area.y + 40 * u},
               ui_within(ui_plain(ui, TEXT_SMALL, ui->theme->muted, ALIGN_LEFT), area.w),
               "%s · Most apples in %d minutes, one life%s", WORLD_WORDS[setup->world].title,
               CHALLENGE_TICKS / SNAKE_SPEED_NORMAL / 60, setup->rules.wrap ? " · Edges wrap" : "");
}

/* A summary that is too long for one line is smaller, and may take two. */
static void draw_rule(canvas *c, const ui_context *ui, vec at, float width,
                      const sp_snake_rule *rule)
{
    const float u = ui->unit;
    const float x = at.x + 48 * u;
    text_style summary =
        ui_within(ui_plain(ui, TEXT_SMALL, ui->theme->muted, ALIGN_LEFT), at.x + width - x);
    if (text_width(c, summary, rule->summary) > summary.max_width) {
        summary.size = (TEXT_SMALL - 2) * u;
    }
    const float top = at.y - text_paragraph_height(c, summary, rule->summary) / 2;
    menu_draw_rule(c, ui, rect_around((vec){at.x + 20 * u, at.y}, 36 * u, 36 * u), rule->name);
    text_draw(c, (vec){x, top + u}, ui_bold(ui, TEXT_BODY, ui->theme->text, ALIGN_LEFT),
              rule->title);
    text_paragraph(c, (vec){x, top + 19 * u}, summary, rule->summary);
}

static void draw_rules(canvas *c, const ui_context *ui, rect area, sp_snake_rules rules)
{
    const sp_snake_rule *listed[CHALLENGE_MOST_RULES];
    int count = 0;
    while (count < CHALLENGE_MOST_RULES && rules != 0) {
        listed[count++] = rule_set_take(&rules);
    }
    for (int i = 0; i < count; i++) {
        const float y = area.y + area.h * ((float)i + 0.5F) / (float)count;
        draw_rule(c, ui, (vec){area.x, y}, area.w, listed[i]);
    }
}

void daily_draw_challenge(canvas *c, const app_context *app, const daily_page *page)
{
    const ui_context *ui = &app->ui;
    const daily_layout *l = &page->layout;
    menu_draw_card(c, ui, l->challenge);
    draw_title(c, app, page);
    preview_draw_view(c, ui, l->picture, 14 * ui->unit, PREVIEW_BORDERED, &page->picture.view);
    draw_rules(c, ui, l->rules, snake_setup_rules(&page->setup));
    medal_draw_targets(c, ui, l->medals, &page->targets,
                       challenge_medal_of_day(app, page->setup.day));
}

static void draw_day(canvas *c, const app_context *app, const daily_page *page, int day, int number)
{
    const ui_context *ui = &app->ui;
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const rect area = daily_layout_day(&page->layout, ui, day);
    const bool chosen = day == page->setup.day;
    const medal won = challenge_medal_of_day(app, day);
    const vec label = {rect_centre(area).x, area.y + 15 * u};
    const vec below = {label.x, area.y + (area.h + 24 * u) / 2};
    if (day <= page->today) {
        canvas_rounded(c, area, 10 * u, chosen ? colors->primary : colors->raised);
    }
    if (day == page->today && !chosen) {
        canvas_outline(c, area, 10 * u, 2.5F * u, colors->accent);
    }
    const color ink = chosen ? colors->on_primary : colors->text;
    text_drawf(c, label,
               ui_bold(ui, TEXT_SMALL, day > page->today ? colors->muted : ink, ALIGN_CENTRE), "%d",
               number);
    if (won != MEDAL_NONE) {
        medal_draw(c, ui, below, lesser(lesser(area.w - 4 * u, area.h - 28 * u), 44 * u), won, 1);
    } else if (app_mark(app, PROGRESS_CHALLENGES, progress_date(day).text) > 0) {
        shape_disc(c, below, 4 * u, ink);
    }
}

static void draw_footer(canvas *c, const app_context *app, const daily_page *page)
{
    const rect area = page->layout.footer;
    const ui_context *ui = &app->ui;
    const vec at = rect_centre(area);
    const int streak = app_streak(app);
    const text_style bold =
        ui_within(ui_bold(ui, TEXT_BODY + 2, ui->theme->text, ALIGN_CENTRE), area.w);
    const vec first = {at.x, at.y - 9 * ui->unit};
    if (streak > 0) {
        text_drawf(c, first, bold, "Streak: %d day%s", streak, streak == 1 ? "" : "s");
    } else {
        text_draw(c, first, bold, "Score today to start a streak");
    }
    text_draw(c, (vec){at.x, at.y + 16 * ui->unit},
              ui_within(ui_plain(ui, TEXT_SMALL, ui->theme->muted, ALIGN_CENTRE), area.w),
              calendar_next_challenge(page->today).text);
}

void daily_draw_calendar(canvas *c, const app_context *app, const daily_page *page)
{
    const ui_context *ui = &app->ui;
    const daily_layout *l = &page->layout;
    const month open = month_of(page->month_day);
    menu_draw_card(c, ui, l->calendar);
    text_draw(
        c, rect_centre(l->month_title),
        ui_within(ui_bold(ui, TEXT_LARGE + 1, ui->theme->text, ALIGN_CENTRE), l->month_title.w),
        calendar_month_title(open.first).text);
    for (int i = 0; i < WEEK_DAYS; i++) {
        const float x = l->weekdays.x + l->weekdays.w * ((float)i + 0.5F) / WEEK_DAYS;
        text_draw(c, (vec){x, rect_centre(l->weekdays).y},
                  ui_bold(ui, TEXT_SMALL - 1, ui->theme->muted, ALIGN_CENTRE), WEEKDAYS[i]);
    }
    for (int i = 0; i < open.length; i++) {
        draw_day(c, app, page, open.first + i, i + 1);
    }
    draw_footer(c, app, page);
}

void daily_draw_step(canvas *c, const ui_context *ui, const widget *button, int step)
{
    const float opacity = button->disabled ? 0.3F : 1;
    canvas_rounded(c, button->area, button->area.h / 2, color_fade(ui->theme->raised, opacity));
    shape_pointer(c, rect_centre(button->area), (vec){(float)step, 0}, 13 * ui->unit,
                  color_fade(ui->theme->text, opacity));
}

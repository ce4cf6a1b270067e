#include "screens/daily/layout.h"

#include "screens/daily/calendar.h"

/* In units. */
static const vec LARGEST_WIDE = {1100, 720};
static const vec LARGEST_TALL = {760, 1440};
static const vec BACK = {130, 42};
static const float MARGIN = 24;
static const float HINTS = 50;
static const float GAP = 18;
static const float PADDING = 18;
static const float TITLE = 50;
static const float RULE = 50;
static const float WRAPPED_RULE = 60; /* In a card that is narrower than ROOMY. */
static const float ROOMY = 520;
static const float MEDALS = 58;
static const float PLAY = 52;
static const float STEP = 44;
static const float WEEKDAYS = 24;
static const float FOOTER = 50;
static const float DAY_GAP = 6;

static const float CHALLENGE_SHARE = 0.56F;

static void place_challenge(daily_layout *l, int rules, float u)
{
    rect room = rect_grow(l->challenge, -PADDING * u);
    l->title = rect_cut_top(&room, TITLE * u, 8 * u);
    l->play = rect_cut_bottom(&room, PLAY * u, 14 * u);
    l->medals = rect_cut_bottom(&room, MEDALS * u, 6 * u);
    const float rule = room.w < ROOMY * u ? WRAPPED_RULE : RULE;
    l->rules = rect_cut_bottom(&room, (float)rules * rule * u, 6 * u);
    l->picture = room;
}

static void place_calendar(daily_layout *l, float u)
{
    rect room = rect_grow(l->calendar, -PADDING * u);
    rect top = rect_cut_top(&room, STEP * u, 10 * u);
    l->earlier = rect_cut_left(&top, STEP * u, 0);
    l->month_title = rect_cut_left(&top, top.w - STEP * u, 0);
    l->later = top;
    l->weekdays = rect_cut_top(&room, WEEKDAYS * u, 2 * u);
    l->footer = rect_cut_bottom(&room, FOOTER * u, 6 * u);
    l->days = room;
}

daily_layout daily_layout_of(const ui_context *ui, int rules)
{
    const float u = ui->unit;
    const bool tall = ui->size.y > 1.45F * ui->size.x;
    const vec largest = tall ? LARGEST_TALL : LARGEST_WIDE;
    const vec all = {ui->size.x - 2 * MARGIN * u, ui->size.y - (HINTS + MARGIN / 2) * u};
    rect room = rect_around((vec){ui->size.x / 2, MARGIN / 2 * u + all.y / 2},
                            lesser(all.x, largest.x * u), lesser(all.y, largest.y * u));
    daily_layout l = {.back = rect_cut_top(&room, BACK.y * u, GAP * u)};
    l.heading = rect_cut_left(&l.back, l.back.w - BACK.x * u, 0);
    l.challenge = tall ? rect_cut_top(&room, CHALLENGE_SHARE * room.h, GAP * u)
                       : rect_cut_left(&room, CHALLENGE_SHARE * room.w, GAP * u);
    l.calendar = room;
    place_challenge(&l, rules, u);
    place_calendar(&l, u);
    return l;
}

rect daily_layout_day(const daily_layout *l, const ui_context *ui, int day)
{
    const month page = month_of(day);
    const int blanks = weekday_of(page.first);
    const int weeks = (blanks + page.length + WEEK_DAYS - 1) / WEEK_DAYS;
    const int week = (blanks + day - page.first) / WEEK_DAYS;
    const vec pitch = {l->days.w / WEEK_DAYS, l->days.h / (float)weeks};
    return rect_grow((rect){l->days.x + (float)weekday_of(day) * pitch.x,
                            l->days.y + (float)week * pitch.y, pitch.x, pitch.y},
                     -DAY_GAP / 2 * ui->unit);
}

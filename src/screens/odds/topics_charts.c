/* The topics that are charts: the length of a game, and the experiment. */
#include <stdio.h>

#include "base/text.h"
#include "screens/ladders/draw.h"
#include "screens/odds/bubble.h"
#include "screens/odds/numbers.h"
#include "screens/odds/topics.h"

/* The figures of a length, in the order in which they are shown. */
static const struct {
    const char *name, *meaning;
} MEASURES[] = {{"Mean", "the average"},
                {"Median", "half end by then"},
                {"Fewest", "the luckiest game"},
                {"Likeliest", "the most common"}};

enum {
    MEASURE_COUNT = COUNT_OF(MEASURES)
};

static const double MOST_STRETCH = 12; /* Of the scale, to hold the bars of a few games. */

static number_text exact_measure(const odds_screen *s, size_t measure)
{
    const sp_ladders_lengths *l = &s->exact.figures.lengths;
    const size_t whole[] = {l->median, l->fewest, l->mode};
    return measure == 0 ? number_amount(l->mean) : number_whole(whole[measure - 1]);
}

static number_text played_measure(const tally *t, size_t measure)
{
    const size_t whole[] = {t->median, t->fewest, t->likeliest};
    if (t->games == 0) {
        return (number_text){"–"};
    }
    return measure == 0 ? number_amount(t->mean) : number_whole(whole[measure - 1]);
}

static chart_view view_of(const odds_screen *s, const ui_context *ui)
{
    const chart *ch = &s->exact.lengths;
    const double played = s->topic == ODDS_EXPERIMENT ? s->trial.results.tallest : 0;
    return chart_view_of(ch, ui, s->layout.picture,
                         CLAMP(played, ch->tallest, MOST_STRETCH * ch->tallest));
}

static int count_bars(const odds_screen *s)
{
    return s->exact.lengths.bars;
}

static int bar_at(const odds_screen *s, const ui_context *ui, vec point)
{
    const chart_view view = view_of(s, ui);
    return chart_bar_at(&view, point);
}

static size_t last_turn_of(const chart *ch, int bar)
{
    return ch->start + (size_t)(bar + 1) * ch->span;
}

static bubble bubble_of(const chart *ch, int bar)
{
    const size_t last = last_turn_of(ch, bar);
    bubble words = {0};
    if (ch->span > 1) {
        sp_append(words.heading, sizeof words.heading, "%s to ",
                  number_whole(last + 1 - ch->span).text);
    }
    sp_append(words.heading, sizeof words.heading, "%s turn%s", number_whole(last).text,
              last == 1 ? "" : "s");
    return words;
}

static void draw_lengths(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const sp_ladders_lengths *l = &s->exact.figures.lengths;
    const chart_view view = view_of(s, ui);
    const bool median_first = (double)l->median <= l->mean;
    chart_draw_axes(c, ui, &view);
    chart_draw_bars(c, ui, &view, view.data->exact, s->pointed);
    chart_draw_flag(c, ui, &view, (double)l->median, "Median", median_first);
    chart_draw_flag(c, ui, &view, l->mean, "Mean", !median_first);
    if (s->pointed >= 0) {
        const double share = view.data->exact[s->pointed];
        double ended = 0;
        for (size_t turns = 0; turns <= last_turn_of(view.data, s->pointed) && turns < l->count;
             turns++) {
            ended += l->chance[turns];
        }
        bubble words = bubble_of(view.data, s->pointed);
        snprintf(words.detail, sizeof words.detail, "%s of games · %s are over by then",
                 number_percent(share).text, number_percent(ended).text);
        bubble_draw(c, ui, &words, chart_bar_area(&view, s->pointed, share), view.card);
    }
}

static void draw_measure(canvas *c, const ui_context *ui, const odds_screen *s, size_t measure,
                         rect tile)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const vec left = {tile.x + 10 * u, tile.y + 0.36F * tile.h};
    const float room = tile.w - 20 * u;
    canvas_rounded(c, tile, 12 * u, colors->raised);
    const text_style name = ui_bold(ui, TEXT_SMALL, colors->text, ALIGN_LEFT);
    const float taken = text_draw(c, left, name, MEASURES[measure].name);
    text_draw(c, (vec){left.x + room, left.y},
              ui_within(ui_bold(ui, clamp(tile.w / u / 5.6F, TEXT_LARGE, TEXT_TITLE),
                                colors->accent, ALIGN_RIGHT),
                        room - taken),
              exact_measure(s, measure).text);
    text_draw(c, (vec){left.x, tile.y + 0.75F * tile.h},
              ui_within(ui_plain(ui, TEXT_SMALL - 1, colors->muted, ALIGN_LEFT), room),
              MEASURES[measure].meaning);
}

static void draw_seat(canvas *c, const ui_context *ui, const odds_screen *s, int seat, rect row)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const float middle = rect_centre(row).y;
    const double share = s->exact.chances.win[seat];
    rect track = {row.x + 0.48F * row.w, middle - 5 * u, 0.52F * row.w - 62 * u, 10 * u};
    char name[SP_LADDERS_NAME_SIZE];
    ladders_setup_name(&s->setup, seat, name);
    ladders_draw_token(c, colors, (vec){row.x + 0.45F * row.h, middle}, 0.42F * row.h,
                       ladders_setup_token(&s->setup, seat));
    text_draw(c, (vec){row.x + row.h + 4 * u, middle},
              ui_within(ui_plain(ui, TEXT_BODY, colors->text, ALIGN_LEFT),
                        track.x - row.x - row.h - 8 * u),
              name);
    canvas_rounded(c, track, 5 * u, colors->raised);
    track.w *= (float)share;
    canvas_rounded(c, track, lesser(5 * u, track.w / 2), colors->accent);
    text_drawf(c, (vec){row.x + row.w, middle}, ui_bold(ui, TEXT_BODY, colors->text, ALIGN_RIGHT),
               "%.1f%%", 100 * share);
}

static void draw_seats(canvas *c, const ui_context *ui, const odds_screen *s, rect area)
{
    const float u = ui->unit;
    const study *exact = &s->exact;
    const bool known = exact->has_chances && exact->chances_status == SP_OK;
    text_draw(c, (vec){area.x, area.y + 10 * u},
              ui_within(ui_bold(ui, TEXT_BODY, ui->theme->text, ALIGN_LEFT), area.w),
              known && exact->chances.samples > 0 ? "Chance to win (an estimate)"
                                                  : "Chance to win");
    rect row = {area.x, area.y + 26 * u, area.w,
                lesser((area.h - 22 * u) / (float)exact->start.players, 40 * u)};
    for (int seat = 0; known && seat < exact->start.players; seat++) {
        draw_seat(c, ui, s, seat, row);
        row.y += row.h;
    }
    if (!known) {
        text_draw(c, (vec){row.x, row.y + 12 * u},
                  ui_within(ui_plain(ui, TEXT_BODY, ui->theme->muted, ALIGN_LEFT), area.w),
                  exact->has_chances ? "These games are too long to tell." : "Working it out…");
    }
}

static void draw_length_detail(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const float u = ui->unit;
    const rect area = s->layout.detail;
    const vec pitch = {(area.w + 8 * u) / 2, clamp(0.2F * area.h, 60 * u, 76 * u)};
    for (size_t i = 0; i < MEASURE_COUNT; i++) {
        draw_measure(c, ui, s, i,
                     (rect){area.x + (i % 2 == 0 ? 0 : pitch.x), area.y + (i < 2 ? 0 : pitch.y),
                            pitch.x - 8 * u, pitch.y - 8 * u});
    }
    const float taken = 2 * pitch.y + 4 * u;
    draw_seats(c, ui, s, (rect){area.x, area.y + taken, area.w, area.h - taken});
}

const odds_topic LENGTH_TOPIC = {
    .tab = "Length",
    .heading = "How long is a game?",
    .meaning = "The exact chance of each number of turns, for one player alone. Point at a bar to "
               "read it.",
    .count = count_bars,
    .item_at = bar_at,
    .draw_picture = draw_lengths,
    .draw_detail = draw_length_detail,
};

static void draw_experiment(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const tally *t = &s->trial.results;
    const chart_view view = view_of(s, ui);
    chart_draw_axes(c, ui, &view);
    chart_draw_bars(c, ui, &view, t->shares, s->pointed);
    chart_draw_exact_line(c, ui, &view);
    const vec corner = {view.plot.x + view.plot.w, view.plot.y + 26 * ui->unit};
    if (t->games > 0) {
        text_drawf(c, corner, ui_bold(ui, TEXT_TITLE, ui->theme->accent, ALIGN_RIGHT), "%s game%s",
                   number_whole(t->games).text, t->games == 1 ? "" : "s");
    }
    if (s->pointed >= 0) {
        const double exact = view.data->exact[s->pointed];
        const double share = t->shares[s->pointed];
        bubble words = bubble_of(view.data, s->pointed);
        snprintf(words.detail, sizeof words.detail, "%s played (%s) · exact %s",
                 number_whole(t->counts[s->pointed]).text, number_percent(share).text,
                 number_percent(exact).text);
        bubble_draw(c, ui, &words, chart_bar_area(&view, s->pointed, fmax(share, exact)),
                    view.card);
    }
}

static void draw_comparison(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const rect area = s->layout.detail;
    const float pitch =
        lesser((area.h - 2 * (ODDS_BUTTON_HEIGHT + ODDS_GAP) * u) / (MEASURE_COUNT + 1), 44 * u);
    const float played = area.x + 0.66F * area.w;
    const float exact = area.x + area.w - 10 * u;
    const text_style label = ui_plain(ui, TEXT_BODY, colors->muted, ALIGN_RIGHT);
    float y = area.y + pitch / 2;
    text_draw(c, (vec){played, y}, label, "Played");
    text_draw(c, (vec){exact, y}, label, "Exact");
    for (size_t i = 0; i < MEASURE_COUNT; i++) {
        y += pitch;
        if (i % 2 == 0) {
            canvas_rounded(c, (rect){area.x, y - pitch / 2, area.w, pitch}, 10 * u, colors->raised);
        }
        text_draw(c, (vec){area.x + 10 * u, y}, ui_bold(ui, TEXT_BODY, colors->text, ALIGN_LEFT),
                  MEASURES[i].name);
        text_draw(c, (vec){played, y}, ui_bold(ui, TEXT_LARGE, colors->accent, ALIGN_RIGHT),
                  played_measure(&s->trial.results, i).text);
        text_draw(c, (vec){exact, y}, ui_bold(ui, TEXT_LARGE, colors->text, ALIGN_RIGHT),
                  exact_measure(s, i).text);
    }
}

const odds_topic EXPERIMENT_TOPIC = {
    .tab = "Experiment",
    .heading = "Do real games agree?",
    .meaning = "The computer plays alone. Add games, and watch the bars settle onto the line.",
    .count = count_bars,
    .item_at = bar_at,
    .draw_picture = draw_experiment,
    .draw_detail = draw_comparison,
};

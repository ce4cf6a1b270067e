#include "screens/odds/chart.h"

#include "screens/odds/numbers.h"

static const double RARE = 0.005;  /* The share of games that may lie past the last bar. */
static const double UNSEEN = 1e-6; /* The same before the first. */
static const float HEADROOM = 92;  /* In units. It holds the flags, and a bubble under them. */

/* Returns the least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is `least` or more. */
static double round_step(double least)
{
    const double power = pow(10, floor(log10(least)));
    const double times = least / power;
    return power * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
}

static size_t whole_step(double least)
{
    return (size_t)lround(round_step(fmax(least, 1)));
}

/* Returns the first length by which `share` of the games have ended. */
static size_t length_reaching(const sp_ladders_lengths *lengths, double share)
{
    size_t turns = 0;
    for (double ended = 0; ended < share && turns + 1 < lengths->count;) {
        ended += lengths->chance[++turns];
    }
    return turns;
}

chart chart_of(const sp_ladders_lengths *lengths)
{
    const size_t first = length_reaching(lengths, UNSEEN);
    const size_t last = length_reaching(lengths, 1 - RARE);
    const size_t skipped = first > last / 3 && first > CHART_MAX_BARS ? first - 1 : 0;
    chart ch = {.span = whole_step((double)(last - skipped) / (CHART_MAX_BARS - 2))};
    ch.start = skipped - skipped % ch.span;
    ch.bars = (int)((last - ch.start + ch.span - 1) / ch.span);
    for (size_t turns = 1; turns < lengths->count; turns++) {
        const int bar = chart_bar_of(&ch, turns);
        if (bar >= 0) {
            ch.exact[bar] += lengths->chance[turns];
            ch.tallest = fmax(ch.tallest, ch.exact[bar]);
        }
    }
    return ch;
}

int chart_bar_of(const chart *ch, size_t turns)
{
    const bool shown = turns > ch->start && turns <= ch->start + (size_t)ch->bars * ch->span;
    return shown ? (int)((turns - ch->start - 1) / ch->span) : -1;
}

chart_view chart_view_of(const chart *ch, const ui_context *ui, rect card, double tallest)
{
    const float u = ui->unit;
    const rect plot = {card.x + 70 * u, card.y + 54 * u, card.w - 100 * u, card.h - 120 * u};
    return (chart_view){ch, card, plot, tallest * (double)(plot.h / (plot.h - HEADROOM * u))};
}

static float pitch_of(const chart_view *view)
{
    return view->plot.w / (float)view->data->bars;
}

static float x_of(const chart_view *view, double turns)
{
    const double bars = (turns - 0.5 - (double)view->data->start) / (double)view->data->span;
    return view->plot.x + (float)bars * pitch_of(view);
}

static float y_of(const chart_view *view, double share)
{
    return view->plot.y + view->plot.h * (float)(1 - fmin(share / view->top, 1));
}

int chart_bar_at(const chart_view *view, vec point)
{
    if (!rect_contains(view->plot, (vec){point.x, rect_centre(view->plot).y})) {
        return -1;
    }
    return MIN((int)((point.x - view->plot.x) / pitch_of(view)), view->data->bars - 1);
}

rect chart_bar_area(const chart_view *view, int bar, double share)
{
    const float pitch = pitch_of(view);
    const float left = roundf(view->plot.x + (float)bar * pitch);
    const float right = roundf(view->plot.x + (float)(bar + 1) * pitch);
    const float gap = pitch < 4 ? 0 : roundf(0.14F * pitch);
    const float top = y_of(view, share);
    return (rect){left, top, right - left - gap, y_of(view, 0) - top};
}

void chart_draw_axes(canvas *c, const ui_context *ui, const chart_view *view)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const rect plot = view->plot;
    const float thin = greater(u, 1);
    const float base = y_of(view, 0);
    const double rise = round_step(view->top / 7);
    for (int line = 0; line * rise <= fmin(view->top, 1.001); line++) {
        const float y = y_of(view, line * rise);
        canvas_rect(c, (rect){plot.x, y, plot.w, line == 0 ? 2 * thin : thin},
                    line == 0 ? colors->muted : color_mix(colors->panel, colors->muted, 0.22F));
        text_drawf(c, (vec){plot.x - 9 * u, y}, ui_plain(ui, TEXT_BODY, colors->muted, ALIGN_RIGHT),
                   "%g%%", 100 * line * rise);
    }
    const size_t range = (size_t)view->data->bars * view->data->span;
    const size_t run = whole_step((double)range / (double)greater(plot.w / (64 * u), 1));
    for (size_t turns = (view->data->start / run + 1) * run; turns <= view->data->start + range;
         turns += run) {
        const float x = x_of(view, (double)turns);
        canvas_rect(c, (rect){x - thin, base, 2 * thin, 7 * u}, colors->muted);
        text_draw(c, (vec){x, base + 20 * u}, ui_plain(ui, TEXT_BODY, colors->muted, ALIGN_CENTRE),
                  number_whole(turns).text);
    }
    text_draw(c, (vec){view->card.x + 20 * u, view->card.y + 28 * u},
              ui_bold(ui, TEXT_BODY, colors->text, ALIGN_LEFT), "Share of games");
    text_draw(c, (vec){rect_centre(plot).x, base + 45 * u},
              ui_bold(ui, TEXT_BODY, colors->text, ALIGN_CENTRE),
              "Turns that one player takes to finish");
}

static color bar_color(const theme *colors)
{
    return color_mix(colors->accent, colors->panel, 0.3F);
}

void chart_draw_bars(canvas *c, const ui_context *ui, const chart_view *view, const double *shares,
                     int pointed)
{
    if (pointed >= 0) {
        canvas_rect(c, chart_bar_area(view, pointed, view->top), color_fade(ui->theme->text, 0.1F));
    }
    for (int bar = 0; bar < view->data->bars; bar++) {
        canvas_rect(c, chart_bar_area(view, bar, shares[bar]),
                    bar == pointed ? ui->theme->text : bar_color(ui->theme));
    }
}

void chart_draw_exact_line(canvas *c, const ui_context *ui, const chart_view *view)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    vec last = {0};
    for (int bar = 0; bar < view->data->bars; bar++) {
        const rect area = chart_bar_area(view, bar, view->data->exact[bar]);
        const vec top = {view->plot.x + ((float)bar + 0.45F) * pitch_of(view), area.y};
        if (bar > 0) {
            shape_line(c, last, top, 3 * u, colors->text);
        }
        if (area.w > 10 * u) {
            shape_disc(c, top, 4.5F * u, colors->text);
        }
        last = top;
    }
    const text_style style = ui_plain(ui, TEXT_BODY, colors->text, ALIGN_RIGHT);
    vec at = {view->plot.x + view->plot.w, view->card.y + 28 * u};
    at.x -= text_draw(c, at, style, "Exact odds") + 10 * u;
    shape_line(c, at, (vec){at.x - 22 * u, at.y}, 3 * u, colors->text);
    at.x -= 44 * u;
    at.x -= text_draw(c, at, style, "Games played") + 16 * u;
    canvas_rounded(c, rect_around(at, 16 * u, 16 * u), 3 * u, bar_color(colors));
}

void chart_draw_flag(canvas *c, const ui_context *ui, const chart_view *view, double turns,
                     const char *label, bool on_left)
{
    const float u = ui->unit;
    const rect plot = view->plot;
    const text_style style = ui_bold(ui, TEXT_SMALL, ui->theme->text, ALIGN_CENTRE);
    const float x = clamp(x_of(view, turns), plot.x, plot.x + plot.w);
    rect flag = {0, plot.y - 6 * u, text_width(c, style, label) + 16 * u, 24 * u};
    flag.x = clamp(on_left ? x - flag.w : x, view->card.x + 4 * u,
                   view->card.x + view->card.w - flag.w - 4 * u);
    canvas_rounded(c, flag, 5 * u, ui->theme->raised);
    text_draw(c, rect_centre(flag), style, label);
    for (int dash = 0; (float)dash * 11 * u < plot.h; dash++) {
        canvas_rect(c, (rect){x - u, flag.y + (float)dash * 11 * u, 2 * u, 6 * u}, ui->theme->text);
    }
}

#include "screens/snake/standings.h"

#include <ctype.h>
#include <inttypes.h>

#include "screens/snake/draw.h"
#include "screens/snake/seats.h"
#include "ui/art.h"

/* In units. */
static const float ROW_HEIGHT = 52;
static const float PODIUM_HEIGHT = 214;
static const float TOP_STEP = 114;
static const float STEP_DROP = 15;
static const float WIDEST_STEP = 116;
static const float GAP = 14;

static bool is_you(const snake_match *m, size_t seat)
{
    return m->setup.players == 1 && seat == 0;
}

static int64_t apples_of(const snake_match *m, size_t seat)
{
    return sp_snake_get_info(m->game, seat).score;
}

static const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

void standings_write_crash(const snake_match *m, size_t seat, char *text, size_t size)
{
    const sp_snake_info snake = sp_snake_get_info(m->game, seat);
    const bool head_on = snake.cause->crash == SP_CRASH_HEAD_ON;
    if (snake.cause->crash == SP_CRASH_SELF) {
        snprintf(text, size, "ran into %s own body", is_you(m, seat) ? "your" : "their");
        return;
    }
    if (snake.obstacle < 0 || (!head_on && snake.cause->crash != SP_CRASH_OTHER)) {
        snprintf(text, size, "%s", snake.cause->phrase);
        return;
    }
    const size_t other = sp_snake_get_info(m->game, (size_t)snake.obstacle).seat;
    snprintf(text, size, head_on ? "met %s head on" : "ran into %s",
             is_you(m, other) ? "you" : seat_name(&m->setup, other));
}

static int64_t most_apples(const snake_match *m)
{
    int64_t most = 0;
    for (size_t seat = 0; seat < sp_snake_count(m->game); seat++) {
        const int64_t apples = apples_of(m, seat);
        most = MAX(most, apples);
    }
    return most;
}

/* Returns whether the round went by apples, and not to the last snake alive. */
static bool went_by_apples(const snake_match *m)
{
    return sp_snake_get_state(m->game) == SP_SNAKE_WON;
}

void standings_write_fate(const snake_match *m, size_t seat, char *text, size_t size)
{
    const bool won = sp_snake_get_winner(m->game) == (int)seat;
    const int64_t behind = most_apples(m) - apples_of(m, seat);
    if (won && went_by_apples(m)) {
        const bool raced = match_goal(m) > 0 && apples_of(m, seat) >= match_goal(m);
        snprintf(text, size, "%s", raced ? "Got there first" : "Ate the most");
    } else if (!sp_snake_get_info(m->game, seat).alive) {
        standings_write_crash(m, seat, text, size);
        text[0] = (char)toupper((unsigned char)text[0]);
    } else if (won) {
        snprintf(text, size, "The last one alive");
    } else if (behind > 0) {
        snprintf(text, size, "%" PRId64 " apple%s behind", behind, plural(behind));
    } else {
        snprintf(text, size, "Tied for the lead");
    }
}

static bool is_ahead(const snake_match *m, size_t a, size_t b)
{
    return m->wins[a] != m->wins[b] ? m->wins[a] > m->wins[b] : apples_of(m, a) > apples_of(m, b);
}

int standings_place(const snake_match *m, size_t seat)
{
    int place = 1;
    for (size_t other = 0; other < sp_snake_count(m->game); other++) {
        place += is_ahead(m, other, seat);
    }
    return place;
}

/* Returns where a seat comes in the list, from 0. Those that share a place go by seat. */
static size_t position_of(const snake_match *m, size_t seat)
{
    size_t position = 0;
    for (size_t other = 0; other < sp_snake_count(m->game); other++) {
        position += is_ahead(m, other, seat) || (other < seat && !is_ahead(m, seat, other));
    }
    return position;
}

/* Says what ended the round. A snake that crashed in its last tick is still on the board. */
static void write_ending(const snake_match *m, char *text, size_t size)
{
    const sp_snake_config config = sp_snake_get_config(m->game);
    if (config.goal > 0 && most_apples(m) >= config.goal) {
        snprintf(text, size, "The race was to %" PRId64 " apple%s", match_goal(m),
                 plural(match_goal(m)));
    } else if (sp_snake_is_cleared(m->game)) {
        snprintf(text, size, "The maze is cleared");
    } else if (went_by_apples(m)) {
        const bool timed = sp_snake_get_tick(m->game) == config.time_limit;
        snprintf(text, size, "%s", timed ? "Time is up" : "The board is full");
    } else {
        snprintf(text, size, "The match ended in round %d", m->round + 1);
    }
    for (size_t seat = 0; !went_by_apples(m) && seat < sp_snake_count(m->game); seat++) {
        const sp_snake_info snake = sp_snake_get_info(m->game, seat);
        if (!snake.alive && snake.length > 0) {
            char crash[64];
            standings_write_crash(m, seat, crash, sizeof crash);
            snprintf(text, size, "%s %s", seat_name(&m->setup, seat), crash);
            return;
        }
    }
}

static void write_title(const snake_match *m, char *text, size_t size)
{
    const int winner = sp_snake_get_winner(m->game);
    if (winner < 0) {
        snprintf(text, size, "A draw");
    } else if (is_you(m, (size_t)winner)) {
        snprintf(text, size, "%s", match_is_finished(m) ? "You win!" : "Your round");
    } else {
        snprintf(text, size, match_is_finished(m) ? "%s wins!" : "Round to %s",
                 seat_name(&m->setup, (size_t)winner));
    }
}

float standings_describe(dialog *box, const snake_match *m)
{
    write_title(m, box->title, sizeof box->title);
    if (match_is_finished(m)) {
        write_ending(m, box->detail, sizeof box->detail);
        return PODIUM_HEIGHT + GAP;
    }
    snprintf(box->detail, sizeof box->detail, "%d win%s the match", m->setup.rounds,
             m->setup.rounds == 1 ? " takes" : "s take");
    return (float)sp_snake_count(m->game) * ROW_HEIGHT + GAP;
}

/* Draws a seat's points, if the rules give any. */
static void draw_points(canvas *c, vec at, text_style style, const snake_match *m, size_t seat)
{
    const int64_t points = sp_snake_get_info(m->game, seat).points;
    if ((sp_snake_get_rules(m->game) & sp_snake_rules_with(SP_RULE_POINTS)) != 0) {
        text_drawf(c, at, style, "%" PRId64 " point%s", points, plural(points));
    }
}

static void draw_row(canvas *c, const ui_context *ui, rect row, const snake_match *m, size_t seat)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const float y = rect_centre(row).y;
    const float x = row.x + 50 * u;
    char fate[WIDGET_TEXT_SIZE];
    standings_write_fate(m, seat, fate, sizeof fate);
    canvas_rounded(c, row, 12 * u, colors->raised);
    if ((int)seat == sp_snake_get_winner(m->game)) {
        canvas_outline(c, row, 12 * u, 2.5F * u, colors->gold);
    }
    seat_draw_face(c, ui, rect_around((vec){row.x + 26 * u, y}, 38 * u, 38 * u), &m->setup, seat);
    text_draw(c, (vec){x, y - 10 * u}, ui_bold(ui, TEXT_BODY, colors->text, ALIGN_LEFT),
              seat_name(&m->setup, seat));
    snake_draw_wins(c, (vec){x + 84 * u, y - 10 * u}, 4.5F * u, m, seat, colors->text);
    text_draw(c, (vec){x, y + 11 * u},
              ui_within(ui_plain(ui, TEXT_SMALL, colors->text, ALIGN_LEFT), row.w - 130 * u), fate);
    draw_points(c, (vec){row.x + row.w - 76 * u, y - 10 * u},
                ui_plain(ui, TEXT_SMALL - 1, colors->text, ALIGN_RIGHT), m, seat);
    art_sprite(c, colors, "items/apple",
               rect_around((vec){row.x + row.w - 22 * u, y}, 28 * u, 28 * u), 1);
    text_drawf(c, (vec){row.x + row.w - 39 * u, y},
               ui_bold(ui, TEXT_LARGE, colors->text, ALIGN_RIGHT), "%" PRId64, apples_of(m, seat));
}

/* Draws a seat on its step, which stands on the foot of `column`. */
static void draw_step(canvas *c, const ui_context *ui, rect column, const snake_match *m,
                      size_t seat)
{
    static const char *const PLACES[SP_SNAKE_MAX_SNAKES] = {"1st", "2nd", "3rd", "4th"};
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const int place = standings_place(m, seat);
    const float height = (TOP_STEP - STEP_DROP * (float)(place - 1)) * u;
    const rect step = {column.x, column.y + column.h - height, column.w, height};
    const float x = rect_centre(step).x;
    const bool by_wins = m->setup.rounds > 1 && !match_is_harmless(m);
    const int64_t figure = by_wins ? m->wins[seat] : apples_of(m, seat);
    canvas_rounded(c, step, 10 * u, colors->raised);
    if ((int)seat == m->winner) {
        canvas_outline(c, step, 10 * u, 3 * u, colors->gold);
        art_sprite(c, colors, "hud/cup",
                   rect_around((vec){x, step.y + step.h - 27 * u}, 38 * u, 38 * u), 1);
    }
    text_draw(c, (vec){x, step.y - 82 * u},
              ui_within(ui_bold(ui, TEXT_BODY, colors->text, ALIGN_CENTRE), step.w),
              seat_name(&m->setup, seat));
    seat_draw_face(c, ui, rect_around((vec){x, step.y - 38 * u}, 64 * u, 64 * u), &m->setup, seat);
    text_draw(c, (vec){x, step.y + 17 * u}, ui_bold(ui, TEXT_LARGE, colors->text, ALIGN_CENTRE),
              PLACES[place - 1]);
    const text_style small =
        ui_within(ui_plain(ui, TEXT_SMALL, colors->text, ALIGN_CENTRE), step.w - 6 * u);
    text_drawf(c, (vec){x, step.y + 38 * u}, small, "%" PRId64 " %s%s", figure,
               by_wins ? "win" : "apple", plural(figure));
    draw_points(c, (vec){x, step.y + 56 * u}, small, m, seat);
}

static void draw_podium(canvas *c, const ui_context *ui, rect area, const snake_match *m)
{
    /* The winner stands between the second and the third. */
    static const float COLUMNS[SP_SNAKE_MAX_SNAKES] = {1, 0, 2, 3};
    const float u = ui->unit;
    const size_t seats = sp_snake_count(m->game);
    const float width = lesser(area.w / (float)seats, WIDEST_STEP * u);
    const float left = rect_centre(area).x - width * (float)seats / 2;
    for (size_t seat = 0; seat < seats; seat++) {
        const float x = left + width * COLUMNS[position_of(m, seat)];
        draw_step(c, ui, (rect){x + 2 * u, area.y, width - 4 * u, (PODIUM_HEIGHT - 4) * u}, m,
                  seat);
    }
}

void standings_draw(canvas *c, const ui_context *ui, rect area, const snake_match *m)
{
    if (match_is_finished(m)) {
        draw_podium(c, ui, area, m);
        return;
    }
    for (size_t seat = 0; seat < sp_snake_count(m->game); seat++) {
        const float y = area.y + (float)position_of(m, seat) * ROW_HEIGHT * ui->unit;
        draw_row(c, ui, (rect){area.x, y, area.w, (ROW_HEIGHT - 4) * ui->unit}, m, seat);
    }
}

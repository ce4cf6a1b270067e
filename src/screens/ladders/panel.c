/* The heading, the players and the log. */
#include "screens/ladders/panel.h"

#include "report/rule_words.h"
#include "screens/ladders/draw.h"

static void describe_win(const ladders_play *live, char *text, size_t size)
{
    snprintf(text, size, "Rolled %d, and got home in %llu turn%s", live->winning_roll.total,
             (unsigned long long)live->home.turns[0], live->home.turns[0] == 1 ? "" : "s");
}

/* Says what the game is waiting for, or else what its rules are. */
static void describe_moment(const ladders_play *live, char text[RULE_WORDS_SIZE])
{
    const size_t size = RULE_WORDS_SIZE;
    const int steps = roll_animation_steps(&live->view);
    const bool several = ladders_play_dice(live).count > 1;
    switch (ladders_play_asks(live)) {
    case ASK_FACE:
        if (live->told_count > 0) {
            snprintf(text, size, "That one is %d. Now tap what the next die shows",
                     live->told[live->told_count - 1]);
        } else {
            snprintf(text, size, "Throw, then tap %s",
                     several ? "what each die shows" : "what came up");
        }
        break;
    case ASK_CHOICE: snprintf(text, size, "Pick a die, or tap its square"); break;
    case ASK_SQUARE:
        if (live->help.counted == 0) {
            snprintf(text, size, "Count %d, and tap where you land", steps);
        } else if (live->help.counted < steps) {
            snprintf(text, size, "Let’s count together: %d…", live->help.counted);
        } else {
            snprintf(text, size, "That makes %d! Now tap square %d", steps, live->view.roll.landed);
        }
        break;
    default:
        rule_words_summary(sp_ladders_course_rules(sp_ladders_get_course(live->match.game)), text);
    }
}

void panel_draw_heading(canvas *c, const ui_context *ui, rect area, const ladders_play *live)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const int seat = ladders_play_seat(live);
    const float indent = 68 * u;
    const vec title = {area.x + indent, area.y + 14 * u};
    const text_style big =
        ui_within(ui_bold(ui, TEXT_TITLE - 5, colors->text, ALIGN_LEFT), area.w - indent);
    const text_style small =
        ui_within(ui_plain(ui, TEXT_SMALL - 1, colors->muted, ALIGN_LEFT), big.max_width);
    const char *ending = !live->untold && live->view.roll.again ? " goes again" : "’s turn";
    char detail[RULE_WORDS_SIZE];
    if (ladders_play_has_ended(live)) {
        ending = " wins!";
        describe_win(live, detail, sizeof detail);
    } else {
        describe_moment(live, detail);
    }
    ladders_draw_token(c, colors, (vec){area.x + 29 * u, area.y + 30 * u}, 24 * u,
                       ladders_play_animal(live, seat));
    const float name =
        text_draw(c, title, ui_within(big, big.max_width - text_width(c, big, ending)),
                  sp_ladders_get_name(live->match.game, seat));
    text_draw(c, (vec){title.x + name, title.y}, big, ending);
    canvas_clip(c, area);
    text_paragraph(c, (vec){title.x, area.y + 42 * u}, small, detail);
    canvas_unclip(c);
}

static void draw_bar(canvas *c, const ui_context *ui, vec from, float length, float share,
                     color paint)
{
    const float width = 8 * ui->unit;
    shape_line(c, from, (vec){from.x + length, from.y}, width, ui->theme->frame);
    if (share > 0.002F) {
        shape_line(c, from, (vec){from.x + length * share, from.y}, width, paint);
    }
}

/* Only a finished game is certain, so a chance is never rounded to 0% or 100%. */
static void describe_chance(const forecast_point *odds, int seat, char *text, size_t size)
{
    const float percent = 100 * odds->win[seat];
    const char *sign = odds->estimate ? "about " : "";
    if (percent < 1 || percent > 99) {
        sign = percent < 1 ? "under " : "over ";
    }
    snprintf(text, size, "%s%.0f%% to win", sign, clamp(percent, 1, 99));
}

/* Players who are still on their way share a place if they share a square. */
static int shared_place(const ladders_play *live, int seat)
{
    int ahead = ladders_play_place(live, seat);
    for (int other = 0; other < seat && !ladders_play_is_home(live, seat); other++) {
        ahead -= live->view.shown.squares[other] == live->view.shown.squares[seat];
    }
    return ahead;
}

static void draw_player(canvas *c, const ui_context *ui, rect row, const ladders_play *live,
                        int seat, const forecast_point *odds)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const int square = live->view.shown.squares[seat];
    const float middle = rect_centre(row).y;
    const bool is_placed = ladders_play_has_ended(live) || ladders_play_is_home(live, seat);
    const bool has_bar = odds != NULL || is_placed;
    const float spread = has_bar ? lesser(0.21F * row.h, 13 * u) : 0;
    const float left = row.x + 56 * u;
    const float right = row.x + row.w - 14 * u;
    canvas_rounded(c, row, 12 * u, color_mix(colors->panel, colors->raised, 0.6F));
    if (seat == ladders_play_seat(live)) {
        canvas_rounded(c, row, 12 * u, color_fade(colors->accent, 0.16F));
        canvas_outline(c, row, 12 * u, 2.5F * u, colors->accent);
    }
    ladders_draw_token(c, colors, (vec){row.x + 29 * u, middle}, lesser(19 * u, 0.36F * row.h),
                       ladders_play_animal(live, seat));

    char note[48] = "";
    float share = (float)square / (float)sp_ladders_board_squares(live->view.layout.board);
    if (is_placed) {
        snprintf(note, sizeof note, "%s", panel_place_name(shared_place(live, seat)));
    } else if (odds != NULL) {
        describe_chance(odds, seat, note, sizeof note);
        share = live->bars[seat];
    }
    const text_style small = ui_plain(ui, TEXT_SMALL - 1, colors->muted, ALIGN_RIGHT);
    const vec corner = {right, middle - spread};
    float taken = square > 0 ? text_drawf(c, corner, small, "square %d", square)
                             : text_draw(c, corner, small, "at the start");
    if (live->wins[seat] > 0) {
        taken +=
            10 * u + text_drawf(c, (vec){right - taken - 10 * u, corner.y},
                                ui_bold(ui, TEXT_SMALL - 1, colors->text, ALIGN_RIGHT), "%d win%s",
                                live->wins[seat], live->wins[seat] == 1 ? "" : "s");
    }
    text_draw(c, (vec){left, corner.y},
              ui_within(ui_bold(ui, TEXT_BODY - 1, colors->text, ALIGN_LEFT),
                        right - left - taken - 8 * u),
              sp_ladders_get_name(live->match.game, seat));
    text_draw(c, (vec){right, middle + spread},
              ui_plain(ui, TEXT_SMALL - 1, colors->text, ALIGN_RIGHT), note);
    if (has_bar) {
        draw_bar(c, ui, (vec){left + 4 * u, middle + spread}, right - left - 136 * u, share,
                 ladders_play_color(live, colors, seat));
    }
}

void panel_draw_players(canvas *c, const ui_context *ui, rect area, const ladders_play *live)
{
    const sp_ladders_position *position = &live->view.shown;
    const float pitch = area.h / (float)position->players;
    const bool contest =
        !live->match.setup.hides_chances && position->players > 1 && live->home.count == 0;
    for (int seat = 0; seat < position->players; seat++) {
        const int place = ladders_play_has_ended(live) ? ladders_play_place(live, seat) : seat;
        draw_player(c, ui,
                    (rect){area.x, area.y + (float)place * pitch, area.w, pitch - 4 * ui->unit},
                    live, seat, contest ? forecast_latest(&live->odds) : NULL);
    }
}

void panel_draw_log(canvas *c, const ui_context *ui, rect area, const ladders_play *live)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    float y = area.y + 14 * u;
    if (area.h < 40 * u) {
        return;
    }
    if (live->log_count == 0) {
        text_paragraph(c, (vec){area.x, y},
                       ui_within(ui_plain(ui, TEXT_SMALL, colors->muted, ALIGN_LEFT), area.w),
                       "Race to the castle. Ladders take you up, and snakes gulp you down.");
    }
    for (size_t i = 0; i < live->log_count; i++) {
        const text_style style =
            ui_within(ui_plain(ui, TEXT_SMALL, i == 0 ? colors->text : colors->muted, ALIGN_LEFT),
                      area.w - 26 * u);
        const float height = text_paragraph_height(c, style, live->log[i].text);
        if (i > 0 && y + height > area.y + area.h + 10 * u) {
            break;
        }
        ladders_draw_token(c, colors, (vec){area.x + 10 * u, y}, 9 * u,
                           ladders_play_animal(live, live->log[i].seat));
        text_paragraph(c, (vec){area.x + 26 * u, y}, style, live->log[i].text);
        y += height + 6 * u;
    }
}

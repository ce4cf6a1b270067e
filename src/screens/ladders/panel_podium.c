/* The podium, on which a game for places ends. */
#include "screens/ladders/draw.h"
#include "screens/ladders/panel.h"
#include "ui/art.h"
#include "ui/dialog.h"

/* In units. */
static const float WIDEST_STEP = 124;
static const float HEIGHT = 232;
static const float TALLEST_STEP = 128;
static const float STEP_DROP = 17; /* From each place to the next. */
static const float PADDING = 18;

const char *panel_place_name(int place)
{
    static const char *const NAMES[SP_LADDERS_MAX_PLAYERS] = {"1st", "2nd", "3rd",
                                                              "4th", "5th", "6th"};
    return NAMES[place];
}

static void draw_step(canvas *c, const ui_context *ui, rect step, const ladders_play *live,
                      int seat)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const int place = ladders_play_place(live, seat);
    const float middle = rect_centre(step).x;
    const float radius = lesser(28 * u, 0.34F * step.w);
    const color ink = place == 0 ? colors->on_square : colors->text;
    canvas_rounded(c, step, 10 * u,
                   place == 0
                       ? colors->goal
                       : color_mix(colors->raised, ladders_play_color(live, colors, seat), 0.2F));
    text_draw(c, (vec){middle, step.y + 14 * u},
              ui_within(ui_bold(ui, TEXT_SMALL - 1, ink, ALIGN_CENTRE), step.w - 8 * u),
              sp_ladders_get_name(live->match.game, seat));
    text_draw(c, (vec){middle, step.y + step.h / 2 + 9 * u},
              ui_bold(ui, place < 3 ? TEXT_TITLE - 2 : TEXT_BODY, ink, ALIGN_CENTRE),
              panel_place_name(place));
    const vec at = {middle, step.y - 1.1F * radius};
    ladders_draw_token(c, colors, at, radius, ladders_play_animal(live, seat));
    if (place == 0) {
        art_sprite(c, colors, "ladders/crown",
                   rect_around((vec){middle, at.y - 1.15F * radius}, 1.4F * radius, 1.4F * radius),
                   1);
    }
}

void panel_draw_podium(canvas *c, const ui_context *ui, rect room, const ladders_play *live)
{
    const float u = ui->unit;
    const int players = live->view.shown.players;
    const float pitch = lesser(WIDEST_STEP * u, (room.w - 3 * PADDING * u) / (float)players);
    const vec middle = {rect_centre(room).x, room.y + room.h - (HEIGHT / 2 + PADDING) * u};
    const rect card = rect_around(middle, pitch * (float)players + 2 * PADDING * u, HEIGHT * u);
    dialog_draw_card(c, ui, card);
    for (int seat = 0; seat < players; seat++) {
        /* The winner stands in the middle, and the others to the left and right in turn. */
        const int place = ladders_play_place(live, seat);
        const int column = players / 2 + (place % 2 == 0 ? place / 2 : -(place + 1) / 2);
        const float height = (TALLEST_STEP - STEP_DROP * (float)place) * u;
        draw_step(c, ui,
                  (rect){card.x + PADDING * u + (float)column * pitch + 2 * u,
                         card.y + card.h - PADDING * u - height, pitch - 4 * u, height},
                  live, seat);
    }
}

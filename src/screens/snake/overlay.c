#include "screens/snake/overlay.h"

#include <inttypes.h>

#include "screens/snake/draw.h"
#include "ui/dialog.h"

rect overlay_head_area(const ui_context *ui, const camera *view, const snake_view *s)
{
    const float side = lesser(4 * view->cell + 24 * ui->unit, 140 * ui->unit);
    return rect_around(camera_head(view, snake_view_focus(s)), side, side);
}

/* Tries above, below and in the middle, and takes whichever hides least: heads count most. */
static vec place_notice(const ui_context *ui, const camera *view, const snake_view *s, vec size)
{
    const sp_snake_board *board = sp_snake_get_board(s->game);
    const rect head = overlay_head_area(ui, view, s);
    const vec middle = rect_centre(view->field);
    vec best = middle;
    size_t least_hidden = SIZE_MAX;
    static const float PLACES[] = {-1, 1, 0};
    for (size_t place = 0; place < COUNT_OF(PLACES); place++) {
        const vec at = {middle.x, middle.y + PLACES[place] * (head.h / 2 + 0.75F * size.y)};
        const rect card = rect_around(at, size.x, size.y);
        const size_t foods = sp_snake_board_food_count(board);
        size_t hidden = card.y < view->field.y; /* The score is just above the board. */
        for (const actor *a = s->snakes; a < s->snakes + s->count; a++) {
            hidden += rect_overlaps(card, rect_around(camera_head(view, a), head.w, head.h))
                          ? foods + 2
                          : 0;
        }
        for (size_t i = 0; i < foods; i++) {
            hidden += rect_contains(rect_grow(card, view->cell / 2),
                                    camera_centre(view, sp_snake_board_food(board, i)));
        }
        if (hidden < least_hidden) {
            least_hidden = hidden;
            best = at;
        }
    }
    return best;
}

static void draw_notice(canvas *c, const ui_context *ui, const camera *view, const snake_view *s,
                        const char *title, const char *detail)
{
    const float u = ui->unit;
    const text_style big =
        ui_bold(ui, detail != NULL ? TEXT_LARGE + 3 : 48, ui->theme->text, ALIGN_CENTRE);
    const text_style small = ui_plain(ui, TEXT_BODY - 1, ui->theme->muted, ALIGN_CENTRE);
    const float width =
        detail != NULL ? greater(text_width(c, big, title), text_width(c, small, detail)) + 56 * u
                       : 88 * u;

    const vec at = place_notice(ui, view, s, (vec){width, 88 * u});
    dialog_draw_card(c, ui, rect_around(at, width, 88 * u));
    text_draw(c, (vec){at.x, at.y - (detail != NULL ? 13 * u : 0)}, big, title);
    if (detail != NULL) {
        text_draw(c, (vec){at.x, at.y + 18 * u}, small, detail);
    }
}

/* Draws arrows ahead of a head, to show which way it will go. */
static void draw_heading(canvas *c, const ui_context *ui, const camera *view, const actor *snake)
{
    const vec way = dir_vector(snake->intent != SP_DIR_NONE ? snake->intent : snake->last.dir);
    const vec head = camera_head(view, snake);
    const float size = clamp(view->cell, 22 * ui->unit, 44 * ui->unit);
    canvas_clip(c, view->field);
    for (int i = 0; i < 3; i++) {
        shape_pointer(c, vec_along(head, way, view->cell / 2 + (0.6F + 0.55F * (float)i) * size),
                      way, 0.42F * size, color_fade(ui->theme->text, 0.95F - 0.3F * (float)i));
    }
    canvas_unclip(c);
}

/* Tells each person which snake is theirs, and which keys steer it. */
static void draw_label(canvas *c, const ui_context *ui, const camera *view, const play *live,
                       size_t seat)
{
    const float u = ui->unit;
    const int players = live->match.setup.players;
    const char *keys = players == 1 ? "You" : ui->key_names[seat];
    const char *text = (int)seat < players ? keys : "Rival";
    const text_style style = ui_bold(ui, TEXT_SMALL - 1, ui->theme->text, ALIGN_LEFT);
    vec at = camera_head(view, &live->view.snakes[seat]);
    if (!rect_contains(view->field, at)) {
        return;
    }
    /* Behind a snake that goes up or down, and otherwise on the side away from the middle. */
    const float climb = dir_vector(live->view.snakes[seat].last.dir).y;
    const float outward = at.y < rect_centre(view->field).y ? -1 : 1;
    at.y +=
        climb != 0 ? -climb * (1.2F * view->cell + 16 * u) : outward * (view->cell / 2 + 19 * u);
    const rect tag = rect_around(at, text_width(c, style, text) + 42 * u, 28 * u);
    canvas_rounded(c, tag, 14 * u, ui->theme->frame);
    snake_draw_badge(c, ui, (vec){tag.x + 14 * u, at.y}, 10 * u, seat);
    text_draw(c, (vec){tag.x + 30 * u, at.y}, style, text);
}

static void draw_phase(canvas *c, const ui_context *ui, const camera *view, const play *live)
{
    const snake_setup *setup = &live->match.setup;
    const snake_view *s = &live->view;
    if (live->phase == PHASE_READY) {
        char title[WIDGET_TEXT_SIZE] = "Ready?";
        if (sp_snake_count(live->match.game) > 1 && setup->rounds > 1) {
            snprintf(title, sizeof title, "Round %d", live->match.round + 1);
        } else if (live->match.format->has_stages) {
            const int64_t goal = sp_snake_get_config(s->game).goal;
            snprintf(title, sizeof title, "Eat %" PRId64 " apple%s", goal, goal == 1 ? "" : "s");
        }
        draw_notice(c, ui, view, s, title, "Press a direction to start");
    } else if (live->phase == PHASE_PAUSED) {
        draw_notice(c, ui, view, s, "Paused",
                    ui->by_pad ? "Press A to go on" : "Press Space to go on");
    } else if (live->phase == PHASE_COUNTDOWN) {
        const char beat[] = {(char)('1' + (live->countdown - 1) / COUNTDOWN_BEAT), '\0'};
        draw_notice(c, ui, view, s, beat, NULL);
    }
}

void overlay_draw(canvas *c, const ui_context *ui, const camera *view, const play *live,
                  bool with_notice)
{
    const bool held = live->phase == PHASE_PAUSED || live->phase == PHASE_COUNTDOWN;
    const bool several = sp_snake_count(live->match.game) > 1;
    for (size_t i = 0; i < live->view.count; i++) {
        if (!live->view.snakes[i].gone && (held || (several && live->phase == PHASE_READY))) {
            draw_heading(c, ui, view, &live->view.snakes[i]);
            if (several) {
                draw_label(c, ui, view, live, sp_snake_get_info(live->match.game, i).seat);
            }
        }
    }
    if (with_notice) {
        draw_phase(c, ui, view, live);
    }
}

void overlay_draw_hints(canvas *c, const ui_context *ui, const play *live)
{
    const snake_setup *setup = &live->match.setup;
    const bool pad = ui->by_pad;
    const char *extra = "";
    char keys[2 * UI_KEY_NAMES_SIZE + 32] = "";
    char hints[sizeof keys + 128];
    if (live->piloted) {
        extra = ui_letter_steers(ui, 'v')
                    ? "Tab takes the controls · + and − change the speed · "
                    : "Tab takes the controls · + and − change the speed · V shows the plan · ";
        extra = pad ? "Y takes the controls · Shoulders change the speed · " : extra;
    } else if (match_is_harmless(&live->match)) {
        extra = ui_letter_steers(ui, 'z') ? "Backspace rewinds · " : "Z or Backspace rewinds · ";
        extra = pad ? "X rewinds · " : extra;
    } else if (setup->players == 1) {
        extra = pad ? "Y for the autopilot · " : "Tab for the autopilot · ";
    }
    if (setup->players == 1 && !live->piloted) {
        snprintf(keys, sizeof keys, "%s or %s to steer · ", pad ? "D-pad" : ui->key_names[0],
                 pad ? "stick" : ui->key_names[1]);
    }
    snprintf(hints, sizeof hints, "%s%s%s", keys, extra,
             pad ? "Start pauses · B for the menu" : "Space pauses · Esc or a click for the menu");
    ui_draw_hints(c, ui, hints);
}

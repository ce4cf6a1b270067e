#include "screens/ladders/controls.h"

#include "screens/ladders/draw.h"

enum {
    FACES_IN_TWO_ROWS = 8,
    MOST_FACES = 12 /* On a page, with the button that turns it. */
};

/* In units. */
static const float ROW = 36;
static const float GAP = 10;
static const float FACES = 152;

static const char *go_label(const ladders_play *live)
{
    switch (ladders_play_asks(live)) {
    case ASK_ROLL: return "Roll";
    case ASK_SQUARE:
        if (live->help.cursor == live->view.roll.landed && live->help.counted > 0) {
            return "Move there";
        }
        return live->help.has_cursor ? "This square" : "Count with me";
    default: return ladders_play_has_ended(live) ? "Rematch" : "Hurry";
    }
}

static void add_faces(controls *k, rect area, int sides, float u)
{
    const bool paged = sides > MOST_FACES;
    const int per_page = paged ? MOST_FACES - 1 : sides;
    const int first = k->face_page % ((sides + per_page - 1) / per_page) * per_page + 1;
    const int rows = sides <= FACES_IN_TWO_ROWS ? 2 : 3;
    const int columns = (per_page + paged + rows - 1) / rows;
    const vec pitch = {area.w / (float)columns, area.h / (float)rows};
    for (int i = 0; i < per_page + paged; i++) {
        const int row = i / columns;
        const rect cell = rect_grow((rect){area.x + (float)(i % columns) * pitch.x,
                                           area.y + (float)row * pitch.y, pitch.x, pitch.y},
                                    -3 * u);
        if (i == per_page) {
            form_add(
                &k->buttons,
                (widget){.id = CONTROL_MORE_FACES, .area = cell, .label = "More", .repeats = true});
        } else if (first + i <= sides) {
            form_add(&k->buttons, (widget){.id = CONTROL_FACE + first + i,
                                           .kind = WIDGET_TILE,
                                           .area = cell,
                                           .corner = 12 * u,
                                           .shortcut = (char)(first + i <= 9 ? '0' + first + i : 0),
                                           .repeats = true});
        }
    }
}

/* Each of the two dice is a button, which says where it leads. */
static void add_choices(controls *k, rect area, float u)
{
    area.w = (area.w - GAP * u) / GUIDE_CHOICES;
    for (int die = 0; die < GUIDE_CHOICES; die++) {
        form_add(&k->buttons,
                 (widget){.id = CONTROL_CHOICE + die,
                          .kind = WIDGET_TILE,
                          .area = rect_shift(area, (vec){(float)die * (area.w + GAP * u), 0}),
                          .corner = 12 * u});
    }
}

static void add_dice(controls *k, rect area, const ladders_play *live, float u)
{
    const float width = ladders_play_dice(live).count > 1 ? 0.4F * area.w : 1.1F * area.h;
    const char *key = ladders_play_asks(live) == ASK_SQUARE ? NULL : "Space";
    k->dice = (rect){area.x, area.y - 4 * u, width, area.h + 8 * u};
    dialog_add_button(
        &k->buttons, &(dialog_button){CONTROL_GO, go_label(live), key, 0},
        (rect){area.x + width + GAP * u, area.y + 6 * u, area.w - width - GAP * u, area.h - 12 * u},
        true);
    if (!ladders_play_has_ended(live)) {
        form_add(&k->buttons, (widget){.id = CONTROL_DICE, .kind = WIDGET_TILE, .area = k->dice});
    }
}

widget *controls_arrange(controls *k, const ui_context *ui, panel *places, const ladders_play *live,
                         const dialog_button row[CONTROLS_IN_ROW])
{
    const float u = ui->unit;
    const ladders_ask asked = ladders_play_asks(live);
    rect area = places->controls;
    area.h -= (ROW + GAP) * u;
    if (live->match.setup.real_dice && !ladders_play_has_ended(live)) {
        places->log.y += FACES * u - area.h;
        places->log.h -= FACES * u - area.h;
        area.h = FACES * u;
    }
    form_clear(&k->buttons);
    k->dice = (rect){0};
    if (asked == ASK_FACE) {
        add_faces(k, area, ladders_play_dice(live).sides, u);
    } else {
        const rect strip =
            rect_around(rect_centre(area), area.w, places->controls.h - (ROW + GAP) * u);
        if (asked == ASK_CHOICE) {
            add_choices(k, strip, u);
        } else {
            add_dice(k, strip, live, u);
        }
    }
    return dialog_add_row(&k->buttons, row, CONTROLS_IN_ROW,
                          (rect){area.x, area.y + area.h + GAP * u, area.w, ROW * u}, GAP * u);
}

static void draw_choice(canvas *c, const ui_context *ui, rect area, const ladders_play *live,
                        int die)
{
    const int landing = live->help.landings[die];
    const text_style style = ui_bold(ui, TEXT_BODY, ui->theme->text, ALIGN_CENTRE);
    const vec at = {area.x + (area.w + 0.9F * area.h) / 2, rect_centre(area).y};
    if (landing == live->view.roll.from) {
        text_draw(c, at, style, "Stay");
    } else {
        text_drawf(c, at, style, "To %d", landing);
    }
}

void controls_draw(canvas *c, const ui_context *ui, const controls *k, const ladders_play *live)
{
    const theme *colors = ui->theme;
    const sp_dice_shape one = {1, ladders_play_dice(live).sides};
    for (const widget *w = k->buttons.widgets; w < k->buttons.widgets + k->buttons.count; w++) {
        if (w->id < CONTROL_CHOICE || w->id >= CONTROL_OTHERS) {
            continue;
        }
        const bool is_choice = w->id < CONTROL_FACE;
        const int number =
            is_choice ? live->view.roll.faces[w->id - CONTROL_CHOICE] : w->id - CONTROL_FACE;
        rect area = rect_grow(w->area, -2 * ui->unit);
        canvas_rounded(c, w->area, w->corner, colors->raised);
        if (is_choice) {
            area.w = area.h;
            draw_choice(c, ui, w->area, live, w->id - CONTROL_CHOICE);
        }
        ladders_draw_dice(c, colors, area, one, &number, 0);
    }
    form_draw(c, ui, &k->buttons);
}

bool controls_point_at_board(controls *k, app_context *app, const panel *places, ladders_play *live,
                             const action *act)
{
    const viewport view = panel_viewport(places, &app->ui, live);
    if (act->kind == ACTION_ARROW && ladders_play_asks(live) == ASK_SQUARE) {
        guide_move(&live->help, &view.layout, act->arrow);
        k->buttons.focus = CONTROL_GO;
        return true;
    }
    if (act->kind == ACTION_POINTER_DOWN && rect_contains(view.field, act->pointer)) {
        const vec position = vec_scale(vec_sub(act->pointer, view.origin), 1 / view.cell);
        ladders_play_tap(live, grid_square_at(&view.layout, position), &app->error);
        return true;
    }
    return false;
}

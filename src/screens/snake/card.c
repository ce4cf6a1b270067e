#include "screens/snake/card.h"

#include "app/wardrobe.h"
#include "match/objectives.h"
#include "screens/snake/hud.h"
#include "screens/snake/result.h"
#include "screens/snake/stage_result.h"
#include "screens/versus/games.h"

/* In units. */
static const float WIDTH = 392;
static const float PADDING = 22;
static const float HEADING = 104;
static const float MAIN_HEIGHT = 54;
static const float ROW_HEIGHT = 44;
static const float GAP = 13;
static const float UNLOCK_HEIGHT = 44;

/* In a tall window, extras may not take a card past this share of the board's room. */
static const float TALL_SHARE = 0.66F;
static const float LONG_LABEL_EXTRA = 26;

static const float ENTRANCE_SECONDS = 0.22F;

enum {
    FRONT = 3 /* The main button and two others. */
};

/* The buttons that make sense now, the most useful first. */
typedef struct offer {
    dialog_button buttons[CARD_MORE];
    size_t count;
} offer;

static void add(offer *o, card_button id, const char *label, const char *key, char shortcut)
{
    o->buttons[o->count++] = (dialog_button){(int)id, label, key, shortcut};
}

/* Adds the main button of a result, and the other way to go on, if there is one. */
static void offer_ways_on(offer *o, card *self, const attempts *a)
{
    const snake_match *m = &a->live.match;
    if (!match_is_finished(m)) {
        add(o, CARD_NEXT_ROUND, sp_snake_count(m->game) > 1 ? "Next round" : "Go on", "Space", 0);
        add(o, CARD_RESTART, "Restart", "R", 'r');
    } else if (ghost_is_racing(&a->rival_run)) {
        add(o, CARD_RESTART, "Race again", "Space", 'r');
        add(o, CARD_NEW_GAME, "New game", "N", 'n');
    } else if (m->format->has_stages && m->state == MATCH_OVER && m->stage > 0) {
        snprintf(self->main_label, sizeof self->main_label, "Try maze %d again", m->stage + 1);
        add(o, CARD_SAME_MAZE, self->main_label, "Space", 'r');
        add(o, CARD_FIRST_MAZE, "First maze", "N", 'n');
    } else if (sp_snake_count(m->game) > 1) {
        add(o, CARD_RESTART, "Rematch", "Space", 'r');
    } else {
        add(o, m->format->has_stages ? CARD_FIRST_MAZE : CARD_RESTART, "Play again", "Space", 'r');
    }
}

static bool is_stage(const attempts *a)
{
    return snake_setup_stage(&a->live.match.setup) != NULL;
}

static bool is_on_map(const attempts *a)
{
    return snake_setup_shipped_stage(&a->live.match.setup) >= 0;
}

static void offer_other_speed(offer *o, const attempts *a)
{
    if (objective_is_slowed(&a->live.match)) {
        add(o, CARD_FULL_SPEED, "Full speed", NULL, 0);
    } else if (stage_tries_offer_slower(&a->tries, &a->live)) {
        add(o, CARD_SLOWER, "Slower", NULL, 0);
    }
}

/* A stage that is cleared leads on, and one that is not is tried again. */
static void offer_stage(offer *o, const attempts *a)
{
    const snake_match *m = &a->live.match;
    const bool leads_on = m->state == MATCH_WON && is_on_map(a);
    const bool leads_to_map = leads_on && a->tries.next < 0;
    if (!match_is_finished(m)) {
        add(o, CARD_RESUME, "Resume", "Esc", 0);
    } else if (leads_on) {
        add(o, leads_to_map ? CARD_MAP : CARD_NEXT_STAGE, leads_to_map ? "Map" : "Next stage",
            "Space", 0);
    }
    if (!leads_on || !objective_is_slowed(m)) { /* A slow run has no more to earn. */
        add(o, CARD_RESTART, "Retry", o->count == 0 ? "Space" : "R", 'r');
    }
    offer_other_speed(o, a);
    if (is_on_map(a) && !leads_to_map) {
        add(o, CARD_MAP, "Map", NULL, 0);
    }
}

static offer offer_of(card *self, const attempts *a)
{
    const snake_match *m = &a->live.match;
    const bool ended = a->live.phase == PHASE_ENDED;
    offer o = {0};
    if (is_stage(a)) {
        offer_stage(&o, a);
    } else if (ended) {
        offer_ways_on(&o, self, a);
    } else {
        add(&o, CARD_RESUME, "Resume", "Esc", 0);
        add(&o, CARD_RESTART, "Restart", "R", 'r');
    }
    if (versus_game_of(&m->setup) != NULL) {
        add(&o, CARD_VERSUS, "Games", "V", 'v');
    }
    if (m->format->has_medals) {
        if (ended && play_counts(&a->live)) {
            add(&o, CARD_COPY, "Copy result", "C", 'c');
        }
        add(&o, CARD_CALENDAR, "Calendar", "L", 'l');
    }
    add(&o, CARD_HOME, "Home", "H", 'h');
    if (ended && m->setup.players == 1 && !is_stage(a)) {
        add(&o, CARD_SCORES, "Scores", "B", 'b');
    }
    if (!is_on_map(a)) {
        add(&o, CARD_SETUP, "Set-up", "U", 'u');
    }
    if (ended) {
        add(&o, CARD_LAST_SECONDS, "Slow motion", "O", 'o');
    }
    if (match_is_finished(m) && ghost_can_race(m)) {
        add(&o, CARD_RACE, "Race this run", "G", 'g');
    }
    add(&o, CARD_SETTINGS, "Settings", "T", 't');
    add(&o, CARD_HELP, "Help", "?", '/');
    add(&o, CARD_QUIT, "Quit", "Q", 'q');
    return o;
}

/* Returns where a card comes to rest: beside the board, or under it in a tall window. */
static rect resting_place(const ui_context *ui, float height)
{
    const rect room = hud_board_room(ui);
    const float width = WIDTH * ui->unit;
    rect place = rect_around(rect_centre(room), width, height);
    if (hud_is_tall(ui)) {
        place.y = room.y + room.h - height;
    } else {
        place.x = ui->size.x - width - PADDING * ui->unit;
    }
    return place;
}

static float height_of(float extra_height, size_t rows)
{
    return HEADING + extra_height + MAIN_HEIGHT + (float)rows * (ROW_HEIGHT + GAP) + PADDING;
}

static void place(card *self, const ui_context *ui, float extra_height, size_t rows)
{
    const float u = ui->unit;
    const rect rest = resting_place(ui, height_of(extra_height, rows) * u);
    const vec outside =
        hud_is_tall(ui) ? (vec){0, ui->size.y - rest.y} : (vec){ui->size.x - rest.x, 0};
    const rect area = rect_shift(rest, vec_scale(outside, 1 - ease_out(self->entrance)));
    self->box.area = area;
    self->box.extra = (rect){area.x + PADDING * u, area.y + HEADING * u, area.w - 2 * PADDING * u,
                             extra_height * u};
}

/* Of three buttons abreast, the first takes room from the last. */
static void widen_first(widget row[FRONT], float extra)
{
    row[0].area.w += extra;
    row[1].area.x += extra;
    row[2].area.x += extra;
    row[2].area.w -= extra;
}

/* Adds the main button, and under it the others, `across` to a row. */
static void add_buttons(dialog *box, float u, const dialog_button *first,
                        const dialog_button *others, size_t count, size_t across)
{
    rect row = {box->extra.x, box->extra.y + box->extra.h, box->extra.w, MAIN_HEIGHT * u};
    form_clear(&box->buttons);
    dialog_add_button(&box->buttons, first, row, true);
    for (size_t i = 0; i < count; i += across) {
        row = (rect){row.x, row.y + row.h + GAP * u, row.w, ROW_HEIGHT * u};
        widget *added =
            dialog_add_row(&box->buttons, &others[i], MIN(count - i, across), row, GAP * u);
        if (across == FRONT && added->id == CARD_COPY) {
            widen_first(added, LONG_LABEL_EXTRA * u);
        }
    }
}

/* A game with no move is not saved. */
static bool has_begun(const snake_match *m)
{
    return m->round > 0 || sp_snake_get_tick(m->game) > 0;
}

static float describe(dialog *box, const attempts *a)
{
    if (a->live.phase == PHASE_ENDED) {
        return (is_stage(a) ? stage_result_describe : result_describe)(box, a);
    }
    snprintf(box->title, sizeof box->title, "Paused");
    snprintf(box->detail, sizeof box->detail, "%s",
             has_begun(&a->live.match) ? "If you leave, you can resume it from Home"
                                       : "The game has not begun");
    return 0;
}

/* The end of a match names the next unlock, if there is one and the card has room for it. */
static bool names_unlock(const ui_context *ui, const attempts *a, float extra_height)
{
    char words[WARDROBE_TEXT_SIZE];
    const float board = hud_board_room(ui).h; /* Its edge lies outside that. */
    const float room = hud_is_tall(ui) ? TALL_SHARE * board : board + 2 * PADDING * ui->unit;
    return match_is_finished(&a->live.match) &&
           height_of(extra_height + UNLOCK_HEIGHT, 1) * ui->unit <= room &&
           wardrobe_next(progress_current(&a->store->people), words) != NULL;
}

bool card_update(card *self, const ui_context *ui, const attempts *a, bool shown, int64_t elapsed)
{
    const offer o = offer_of(self, a);
    const float extra_height = describe(&self->box, a);
    const float step = ui->reduced_motion ? 1 : timing_seconds(elapsed) / ENTRANCE_SECONDS;
    self->entrance = shown ? lesser(self->entrance + step, 1) : 0;
    self->age = shown ? lesser(self->age + timing_seconds(elapsed), STAGE_STARS_SECONDS) : 0;
    self->unlock_height = names_unlock(ui, a, extra_height) ? UNLOCK_HEIGHT : 0;
    if (self->turned_over) {
        const size_t count = o.count - FRONT;
        place(self, ui, 0, (count + 1) / 2);
        add_buttons(&self->box, ui->unit, &(dialog_button){CARD_MORE, "Back", "Esc", 0},
                    o.buttons + FRONT, count, 2);
    } else {
        dialog_button row[] = {o.buttons[1], o.buttons[2], {CARD_MORE, "More", NULL, 0}};
        row[0].key = row[1].key = NULL; /* Three abreast, they have no room for their keys. */
        place(self, ui, extra_height + self->unlock_height, 1);
        add_buttons(&self->box, ui->unit, o.buttons, row, COUNT_OF(row), COUNT_OF(row));
    }
    return self->entrance < 1 ||
           (objective_stars(&a->live.match) != 0 && self->age < STAGE_STARS_SECONDS);
}

rect card_board_room(const card *self, const ui_context *ui)
{
    rect room = hud_board_room(ui);
    const float shown = ease_out(self->entrance);
    if (hud_is_tall(ui)) {
        room.h -= (self->box.area.h + 2 * PADDING * ui->unit) * shown;
    } else {
        room.w -= (WIDTH + PADDING) * ui->unit * shown;
    }
    return room;
}

static card_button find_pressed(card *self, app_context *app, const attempts *a, const action *act)
{
    const offer o = offer_of(self, a);
    const bool ended = a->live.phase == PHASE_ENDED;
    if (act->kind == ACTION_BACK && self->turned_over) {
        return CARD_MORE;
    }
    if (act->kind == ACTION_BACK) {
        const card_button way_out = is_on_map(a) ? CARD_MAP : CARD_HOME;
        return ended ? way_out : CARD_RESUME;
    }
    if (ended && !self->turned_over && act->letter == ' ') {
        return (card_button)o.buttons[0].id; /* As its label says, wherever the focus is. */
    }
    for (const dialog_button *b = o.buttons; b < o.buttons + o.count; b++) {
        if (b->shortcut != '\0' && act->letter == b->shortcut) {
            cues_add(&app->sounds, SOUND_MENU);
            return (card_button)b->id;
        }
    }
    return (card_button)app_form(app, &self->box.buttons, act).id;
}

card_button card_choose(card *self, app_context *app, const attempts *a, const action *act)
{
    const card_button pressed = act->repeat ? CARD_NOTHING : find_pressed(self, app, a, act);
    if (pressed != CARD_NOTHING) {
        self->turned_over = pressed == CARD_MORE && !self->turned_over;
        self->box.buttons.focus = 0;
    }
    return pressed;
}

void card_draw(canvas *c, const ui_context *ui, const card *self, const attempts *a)
{
    dialog_draw(c, ui, &self->box);
    if (a->live.phase != PHASE_ENDED || self->turned_over) {
        return;
    }
    rect area = self->box.extra;
    area.h -= self->unlock_height * ui->unit;
    if (is_stage(a)) {
        stage_result_draw(c, ui, area, a, self->age);
    } else {
        result_draw(c, ui, area, a);
    }
    if (self->unlock_height > 0) {
        wardrobe_draw_next(
            c, ui,
            (rect){area.x, area.y + area.h - 4 * ui->unit, area.w, (UNLOCK_HEIGHT - 8) * ui->unit},
            progress_current(&a->store->people));
    }
}

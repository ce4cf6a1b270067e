/* The settings screen. Each change takes effect at once. */
#include <stdlib.h>
#include <string.h>

#include "app/player.h"
#include "base/text.h"
#include "platform/keys.h"
#include "screens/option_row.h"
#include "screens/screens.h"
#include "ui/page.h"

enum {
    WAYS = 4,
    BINDINGS = KEY_SETS * WAYS
};

enum {
    BUTTON_DONE = 1,
    BUTTON_USUAL_KEYS,
    FIRST_BINDING,
    FIRST_OPTION = FIRST_BINDING + BINDINGS /* And one more for each row of the table. */
};

static const char *const WAY_TITLES[WAYS] = {"Up", "Right", "Down", "Left"};

typedef struct settings_screen {
    screen base;
    page sheet;
    char name[SP_LADDERS_NAME_SIZE];       /* As typed, which may not be valid. */
    char first_name[SP_LADDERS_NAME_SIZE]; /* As it was when the screen opened. */
    key_label labels[BINDINGS];
    int waiting;                /* The id of the binding that takes the next key, or 0. */
    char notice[SP_ERROR_SIZE]; /* Stands in for the hint until the next press. */
    bool refused;               /* The notice is of something that was not done. */
} settings_screen;

static char *binding(settings *prefs, int index)
{
    return prefs->keys[index / WAYS][index % WAYS];
}

/* A key that steers by default may always do so, even where its letter has another job. */
static const char *objection_to(const keyboard *layout, const char *key)
{
    settings usual = settings_default();
    for (int index = 0; index < BINDINGS; index++) {
        if (sp_same_word(binding(&usual, index), key)) {
            return NULL;
        }
    }
    return keys_check_on(layout, key);
}

/* A key that is in use changes places with the old one, so no way is ever left without a key. */
static void bind_key(settings_screen *self, app_context *app, int index, const char *key)
{
    settings *prefs = &app->prefs;
    const key_label label = keys_label(&app->layout, key);
    const char *objection = objection_to(&app->layout, key);
    if (objection != NULL) {
        snprintf(self->notice, sizeof self->notice, "%s cannot steer: %s", label.text, objection);
        self->refused = true;
        return;
    }
    char *changed = binding(prefs, index);
    for (int other = 0; other < BINDINGS; other++) {
        if (other != index && sp_same_word(binding(prefs, other), key)) {
            memmove(binding(prefs, other), changed, SETTINGS_KEY_SIZE);
            snprintf(self->notice, sizeof self->notice,
                     "%s was in use, so the keys are swapped: player %d's %s is now %s.",
                     label.text, other / WAYS + 1, WAY_TITLES[other % WAYS],
                     self->labels[index].text);
        }
    }
    snprintf(changed, SETTINGS_KEY_SIZE, "%s", key);
}

static bool is_press(const action *act)
{
    switch (act->kind) {
    case ACTION_REDRAW:
    case ACTION_POINTER_MOVE:
    case ACTION_POINTER_UP: return false;
    default: return !act->repeat;
    }
}

static void capture(settings_screen *self, app_context *app, const action *act)
{
    app->key_taken = true;
    if (!is_press(act)) {
        return;
    }
    if (act->key[0] != '\0' && act->kind != ACTION_BACK) {
        bind_key(self, app, self->waiting - FIRST_BINDING, act->key);
        cues_add(&app->sounds, SOUND_MENU);
    }
    self->waiting = 0;
}

/* An empty box stands for the usual name. One that is taken leaves the name as it was. */
static void take_name(settings_screen *self, app_context *app)
{
    const settings usual = settings_default();
    const bool empty = self->name[strspn(self->name, " ")] == '\0';
    const int64_t id = app_profile(app)->id;
    char name[SP_LADDERS_NAME_SIZE];
    const char *why_not =
        progress_check_name(&app->store.people, id, empty ? usual.name : self->name, name);
    app_rename_profile(app, id, why_not == NULL ? name : self->first_name);
    self->refused = why_not != NULL && !empty;
    self->notice[0] = '\0';
    if (self->refused) {
        snprintf(self->notice, sizeof self->notice, "It stays %s, because %s.", self->first_name,
                 why_not);
    }
}

static int id_of(const option_spec *option)
{
    return FIRST_OPTION + (int)(option - SETTINGS_OPTIONS.rows);
}

static void change_option(settings_screen *self, app_context *app, form_event event)
{
    const option_spec *option = &SETTINGS_OPTIONS.rows[event.id - FIRST_OPTION];
    if (option->type == &OPTION_NAME) {
        take_name(self, app);
    } else {
        option_row_apply(option, &app->prefs, event);
    }
}

static void restore_keys(settings_screen *self, settings *prefs)
{
    const settings usual = settings_default();
    memcpy(prefs->keys, usual.keys, sizeof prefs->keys);
    snprintf(self->notice, sizeof self->notice, "Every player has the default keys again.");
}

static void handle(screen *base, app_context *app, const action *act)
{
    settings_screen *self = (settings_screen *)base;
    settings *prefs = &app->prefs;
    if (is_press(act)) {
        self->notice[0] = '\0';
        self->refused = false;
    }
    if (self->waiting != 0) {
        capture(self, app, act);
        return;
    }
    const form_event event = app_form(app, &self->sheet.widgets, act);
    if (event.id >= FIRST_OPTION) {
        change_option(self, app, event);
        return;
    }
    switch (act->kind == ACTION_BACK ? BUTTON_DONE : event.id) {
    case 0: break;
    case BUTTON_USUAL_KEYS: restore_keys(self, prefs); break;
    case BUTTON_DONE: app_pop(app); break;
    default: self->waiting = event.id; break;
    }
}

static void add_rows(settings_screen *self, const settings *prefs)
{
    page *p = &self->sheet;
    for (size_t i = 0; i < SETTINGS_OPTIONS.count; i++) {
        const option_spec *option = &SETTINGS_OPTIONS.rows[i];
        if (option->type == &OPTION_NAME) {
            page_add_row(p,
                         (widget){.id = id_of(option),
                                  .kind = WIDGET_TEXT,
                                  .label = option->label,
                                  .buffer = {self->name, sizeof self->name, SP_LADDERS_NAME_LENGTH},
                                  .placeholder = prefs->name,
                                  .hint = option->hint});
        } else if (option->label != NULL) {
            option_row_add(p, id_of(option), option, prefs);
        }
    }
}

/* Each player has two rows, the first for Up and Down and the second for Left and Right. */
static rect binding_area(const page *p, int index)
{
    static const vec PLACES[WAYS] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    const int seat = index / WAYS;
    const vec place = PLACES[index % WAYS];
    const float badge = p->pitch;
    const float column = (p->picture.w - badge + p->gap) / 2;
    const float block = (p->picture.h - p->pitch + 2 * p->gap) / KEY_SETS;
    const float row = (block - 2 * p->gap) / 2;
    return (rect){p->picture.x + badge + place.x * column,
                  p->picture.y + p->pitch + (float)seat * block + place.y * row, column - p->gap,
                  row - p->gap};
}

static void add_bindings(settings_screen *self, app_context *app)
{
    static const arrow READING_ORDER[WAYS] = {ARROW_UP, ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT};
    for (int i = 0; i < BINDINGS; i++) {
        const int index = i / WAYS * WAYS + (int)READING_ORDER[i % WAYS];
        const bool waiting = self->waiting == FIRST_BINDING + index;
        self->labels[index] = keys_label(&app->layout, binding(&app->prefs, index));
        form_add(&self->sheet.widgets,
                 (widget){.id = FIRST_BINDING + index,
                          .kind = WIDGET_BUTTON,
                          .area = binding_area(&self->sheet, index),
                          .label = waiting ? "Press a key" : self->labels[index].text,
                          .hint = waiting ? "Press the new key, or Esc to keep the old one."
                                          : "Choose it, and then press the new key.",
                          .primary = waiting,
                          .on_card = true});
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BUTTONS[] = {{BUTTON_DONE, "Done", "Esc", 0},
                                            {BUTTON_USUAL_KEYS, "Default keys", NULL, 0}};
    (void)elapsed;
    settings_screen *self = (settings_screen *)base;
    page_begin_on_cards(&self->sheet, &app->ui, option_row_count(SETTINGS_OPTIONS));
    add_rows(self, &app->prefs);
    add_bindings(self, app);
    page_add_buttons(&self->sheet, &app->ui, BUTTONS, COUNT_OF(BUTTONS));
    for (size_t i = 0; self->notice[0] != '\0' && i < self->sheet.widgets.count; i++) {
        self->sheet.widgets.widgets[i].hint = self->notice;
    }
    return false;
}

static void draw_seat(canvas *c, const ui_context *ui, const page *p, int seat)
{
    const rect first = binding_area(p, seat * WAYS + ARROW_UP);
    const rect last = binding_area(p, seat * WAYS + ARROW_LEFT);
    const rect tab = {p->picture.x, first.y, first.x - p->picture.x - p->gap,
                      last.y + last.h - first.y};
    const char label[] = {'P', (char)('1' + seat), '\0'};
    const color paint = ui->theme->skins[seat].head;
    canvas_rounded(c, tab, 14 * ui->unit, paint);
    text_draw(c, rect_centre(tab), ui_bold(ui, TEXT_BODY, theme_ink_on(paint), ALIGN_CENTRE),
              label);
}

static void draw_way(canvas *c, const ui_context *ui, rect area, int way, color paint)
{
    static const vec STEPS[WAYS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const float u = ui->unit;
    const vec middle = {area.x + 18 * u, rect_centre(area).y};
    const vec reach = {STEPS[way].x * 5.5F * u, STEPS[way].y * 5.5F * u};
    const vec tip = vec_add(middle, reach);
    shape_line(c, vec_sub(middle, reach), tip, 2 * u, paint);
    shape_line(c, vec_add(middle, (vec){reach.y, reach.x}), tip, 2 * u, paint);
    shape_line(c, vec_sub(middle, (vec){reach.y, reach.x}), tip, 2 * u, paint);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const settings_screen *self = (const settings_screen *)base;
    const rect keys = self->sheet.picture;
    page_draw_cards(c, &app->ui, &self->sheet);
    text_draw(c, (vec){keys.x + 6 * app->ui.unit, keys.y + self->sheet.pitch / 2.5F},
              ui_bold(&app->ui, TEXT_LARGE, app->ui.theme->text, ALIGN_LEFT), "Steering keys");
    for (int seat = 0; seat < KEY_SETS; seat++) {
        draw_seat(c, &app->ui, &self->sheet, seat);
    }
    page_draw(c, &app->ui, &self->sheet, "Settings", self->refused ? self->notice : NULL);
    for (int index = 0; index < BINDINGS; index++) {
        const theme *colors = app->ui.theme;
        draw_way(c, &app->ui, binding_area(&self->sheet, index), index % WAYS,
                 self->waiting == FIRST_BINDING + index ? colors->on_primary : colors->muted);
    }
}

static void destroy(screen *base)
{
    free(base);
}

screen *settings_screen_create(app_context *app)
{
    settings_screen *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        memcpy(self->name, app->prefs.name, sizeof self->name);
        memcpy(self->first_name, self->name, sizeof self->name);
        self->sheet.widgets.focus = id_of(option_find(SETTINGS_OPTIONS, "theme"));
    }
    return (screen *)self;
}

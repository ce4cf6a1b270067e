/* The settings screen. Each change takes effect at once. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/keys.h"
#include "screens/screens.h"
#include "ui/page.h"

enum {
    WAYS = 4,
    BINDINGS = KEY_SETS * WAYS,
    ROWS = 8,
    VOLUME_STEP = 5
};

enum {
    ROW_NAME = 1,
    ROW_VOLUME,
    ROW_SOUND,
    ROW_THEME,
    ROW_MOTION,
    ROW_TWO_KEYS,
    ROW_FULLSCREEN,
    ROW_WINDOW,
    BUTTON_DONE,
    BUTTON_USUAL_KEYS,
    FIRST_BINDING
};

static const char *const THEME_TITLES[THEME_COUNT] = {"Dark", "Light", "High contrast", "LCD"};
static const char *const WAY_TITLES[WAYS] = {"Up", "Right", "Down", "Left"};
static const int WIDTHS[] = {0, 640, 800, 1024, 1280, 1600, 1920, 2560};
static const int HEIGHTS[COUNT_OF(WIDTHS)] = {0, 480, 600, 768, 720, 900, 1080, 1440};

typedef struct settings_screen {
    screen base;
    page sheet;
    char name[SP_LADDERS_NAME_SIZE]; /* As typed. The settings have the last one that was valid. */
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

static void take_name(const settings_screen *self, settings *prefs)
{
    const char *start = self->name + strspn(self->name, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    char trimmed[SP_LADDERS_NAME_SIZE];
    snprintf(trimmed, sizeof trimmed, "%.*s", (int)length, start);
    const bool valid = sp_ladders_check_names(&(const char *){trimmed}, 1, NULL) == SP_OK;
    snprintf(prefs->name, sizeof prefs->name, "%s", valid ? trimmed : settings_default().name);
}

static void step_window(settings *prefs, int step)
{
    const int width = page_step_through(WIDTHS, COUNT_OF(WIDTHS), prefs->width, step);
    for (size_t i = 0; i < COUNT_OF(WIDTHS); i++) {
        if (WIDTHS[i] == width) {
            prefs->width = width;
            prefs->height = HEIGHTS[i];
        }
    }
}

static void set_volume(settings *prefs, form_event event)
{
    const int volume = event.kind == FORM_SLIDE ? (int)lroundf(event.level * SETTINGS_LOUDEST)
                                                : prefs->volume + event.step * VOLUME_STEP;
    prefs->volume = CLAMP(volume, 0, SETTINGS_LOUDEST);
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
    switch (act->kind == ACTION_BACK ? BUTTON_DONE : event.id) {
    case 0: break;
    case ROW_NAME: take_name(self, prefs); break;
    case ROW_VOLUME: set_volume(prefs, event); break;
    case ROW_SOUND: prefs->muted = !prefs->muted; break;
    case ROW_THEME: prefs->theme = page_step_round(prefs->theme, event.step, THEME_COUNT); break;
    case ROW_MOTION: prefs->reduced_motion = !prefs->reduced_motion; break;
    case ROW_TWO_KEYS: prefs->two_keys = !prefs->two_keys; break;
    case ROW_FULLSCREEN: prefs->fullscreen = !prefs->fullscreen; break;
    case ROW_WINDOW: step_window(prefs, event.step); break;
    case BUTTON_USUAL_KEYS: restore_keys(self, prefs); break;
    case BUTTON_DONE: app_pop(app); break;
    default: self->waiting = event.id; break;
    }
}

static void add_rows(settings_screen *self, const settings *prefs)
{
    page *p = &self->sheet;
    page_add_row(p, (widget){.id = ROW_NAME,
                             .kind = WIDGET_TEXT,
                             .label = "Name",
                             .buffer = {self->name, sizeof self->name, SP_LADDERS_NAME_LENGTH},
                             .placeholder = prefs->name,
                             .hint = "Type the name that goes on Snake's scores."});
    page_add_row(p, (widget){.id = ROW_VOLUME,
                             .kind = WIDGET_SLIDER,
                             .label = "Volume",
                             .hint = "How loud the effects are.",
                             .level = (float)prefs->volume / SETTINGS_LOUDEST});
    page_add_toggle(p, ROW_SOUND, "Sound", !prefs->muted, "M switches this on any screen.");
    page_add_choice(p, ROW_THEME, "Theme", THEME_TITLES[prefs->theme],
                    "The colours of both games and every menu.");
    page_add_toggle(p, ROW_MOTION, "Reduced motion", prefs->reduced_motion,
                    "Nothing moves that need not.");
    page_add_toggle(p, ROW_TWO_KEYS, "Two-key steering", prefs->two_keys,
                    "Left and Right turn the snake to its own left and right.");
    page_add_toggle(p, ROW_FULLSCREEN, "Fullscreen", prefs->fullscreen,
                    "F11 switches this on any screen.");
    widget *window = page_add_choice(p, ROW_WINDOW, "Window size", "Automatic",
                                     "The size of the window when it is not fullscreen.");
    if (prefs->width > 0) {
        widget_set_value(window, "%d × %d", prefs->width, prefs->height);
    }
}

/* Each player has two rows, the first for Up and Down and the second for Left and Right. */
static rect binding_area(const page *p, int index)
{
    static const vec PLACES[WAYS] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    const int seat = index / WAYS;
    const vec place = PLACES[index % WAYS];
    const float badge = 0.8F * p->pitch;
    const float column = (p->picture.w - badge + p->gap) / 2;
    const float row = p->pitch - p->gap;
    return (rect){p->picture.x + badge + place.x * column,
                  p->picture.y + (float)seat * 2 * p->pitch + place.y * (row + p->gap / 2),
                  column - p->gap, row - p->gap / 2};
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
                          .primary = waiting});
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BUTTONS[] = {{BUTTON_DONE, "Done", "Esc", 0},
                                            {BUTTON_USUAL_KEYS, "Default keys", NULL, 0}};
    (void)elapsed;
    settings_screen *self = (settings_screen *)base;
    page_begin(&self->sheet, &app->ui, ROWS, 0);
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
    canvas_rounded(c, tab, 10 * ui->unit, ui->theme->skins[seat].head);
    text_draw(c, rect_centre(tab), ui_bold(ui, TEXT_SMALL, ui->theme->on_accent, ALIGN_CENTRE),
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
    page_draw(c, &app->ui, &self->sheet, "Settings", self->refused ? self->notice : NULL);
    for (int seat = 0; seat < KEY_SETS; seat++) {
        draw_seat(c, &app->ui, &self->sheet, seat);
    }
    for (int index = 0; index < BINDINGS; index++) {
        const theme *colors = app->ui.theme;
        draw_way(c, &app->ui, binding_area(&self->sheet, index), index % WAYS,
                 self->waiting == FIRST_BINDING + index ? colors->on_accent : colors->muted);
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
        self->sheet.widgets.focus = ROW_THEME;
    }
    return (screen *)self;
}

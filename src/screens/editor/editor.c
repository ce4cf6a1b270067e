/* The editor's frame as a screen: its commands, and its history. */
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/text.h"
#include "options/option_types.h"
#include "screens/editor/editor_parts.h"
#include "screens/screens.h"

PRINTF_LIKE(3, 4) static void say(editor *e, bool bad, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(e->notice, sizeof e->notice, format, arguments);
    va_end(arguments);
    sp_utf8_drop_broken_tail(e->notice);
    e->notice_tone = bad ? TONE_FAULT : TONE_GOOD;
}

static void follow_history(editor *e, app_context *app)
{
    e->notice[0] = '\0';
    editor_files_follow(&e->files, history_present(&e->steps), &app->store.warnings);
}

static bool add_step(editor *e, app_context *app, snapshot next, bool amending)
{
    if (!history_add(&e->steps, next, amending)) {
        sp_fail_memory(&app->error);
        return false;
    }
    follow_history(e, app);
    return true;
}

bool editor_commit(editor *e, app_context *app, bool amending)
{
    const snapshot before = history_present(&e->steps);
    char *text = e->kind->write(e->document);
    if (text != NULL && strcmp(text, before.text) == 0) {
        sp_free(text);
        return false;
    }
    return add_step(e, app, (snapshot){text, before.work}, amending);
}

void editor_restore(editor *e, app_context *app)
{
    e->kind->restore(e->document, history_present(&e->steps).text, &app->error);
}

static bool add_work(editor *e, app_context *app)
{
    e->view.zoom = 0;
    return add_step(e, app, (snapshot){e->kind->write(e->document), ++e->works}, false);
}

/* The first stays under the sheet until the next edit. */
static void say_assumed(editor *e, app_context *app, const notes *assumed)
{
    if (assumed->count > 0) {
        say(e, false, "%s", assumed->lines[0]);
        e->notice_tone = TONE_UNSURE;
    }
    for (size_t i = 1; i < assumed->count; i++) {
        toasts_say(&app->messages, "%s", assumed->lines[i]);
    }
}

void editor_begin(editor *e, app_context *app, const char *text, const char *name)
{
    sp_error problem = {0};
    notes assumed = {0};
    if (!e->kind->read(e->document, text, strlen(text), name, &assumed, &problem)) {
        say(e, true, "%s", problem.message);
    } else if (add_work(e, app)) {
        say_assumed(e, app, &assumed);
    }
}

/* A file that is absent leaves the document as it is. */
static bool read_file(editor *e, const char *path, shelf_file *file, notes *assumed,
                      sp_error *error)
{
    char *text = NULL;
    const bool read =
        shelf_read(e->kind->files, path, file, &text, error) == SP_OK &&
        (text == NULL || e->kind->read(e->document, text, strlen(text), path, assumed, error));
    free(text);
    return read;
}

void editor_open(editor *e, app_context *app, const char *path)
{
    sp_error problem = {0};
    shelf_file file = {0};
    notes assumed = {0};
    if (!read_file(e, path, &file, &assumed, &problem)) {
        say(e, true, "%s", problem.message);
    } else if (add_work(e, app)) {
        e->files.pinned = false;
        editor_files_adopt(&e->files, &file, history_present(&e->steps));
        follow_history(e, app);
        say_assumed(e, app, &assumed);
    }
}

static void step_history(editor *e, app_context *app, int step)
{
    if (history_can_step(&e->steps, step)) {
        history_step(&e->steps, step);
        editor_restore(e, app);
        follow_history(e, app);
    }
}

static void say_saved(editor *e)
{
    if (e->verdict.playable) {
        say(e, false, "Saved as %s", sp_quote(e->files.file.path).text);
    } else {
        say(e, false, "Saved, but it cannot be played yet. %s", e->verdict.text);
        e->notice_tone = TONE_UNSURE;
    }
}

/* What could not be read back stays unsaved work. */
static void save(editor *e, app_context *app)
{
    sp_error problem = {0};
    e->kind->check(e->document, true, &e->verdict);
    if (!e->verdict.playable && !e->kind->reads_faults) {
        say(e, true, "It cannot be saved yet. %s", e->verdict.text);
    } else if (editor_files_save(&e->files, history_present(&e->steps), e->kind->name(e->document),
                                 &problem) != SP_OK) {
        say(e, true, "Not saved: %s", problem.message);
    } else {
        follow_history(e, app);
        say_saved(e);
        cues_add_named(&app->sounds, "star");
    }
}

static void paste(editor *e, app_context *app, const char *text)
{
    if (text[0] == '\0') {
        say(e, true, "There is no text on the clipboard.");
    } else {
        editor_begin(e, app, text, "clipboard");
    }
}

static void play_document(editor *e, app_context *app)
{
    e->kind->check(e->document, true, &e->verdict);
    if (!e->verdict.playable) {
        say(e, true, "It cannot be played yet. %s", e->verdict.text);
        return;
    }
    sp_error problem = {0};
    screen *trial = e->kind->play(e, app, &problem);
    if (trial == NULL) {
        say(e, true, "It cannot be played: %s", problem.message);
    } else {
        e->notice[0] = '\0';
        editor_files_flush(&e->files, &app->store.warnings);
        app_push(app, trial);
    }
}

static void leave(editor *e, app_context *app)
{
    if (e->files.is_unsaved) {
        toasts_say(&app->messages, "Your %s is not saved yet. The editor keeps it for next time.",
                   e->kind->noun);
    }
    if (app->depth > 1) {
        app_pop(app);
    } else {
        app_replace(app, home_screen_create(app));
    }
}

static void press(editor *e, app_context *app, int id)
{
    editor_finish_stroke(e, app);
    switch (id) {
    case EDITOR_SHEET: break;
    case EDITOR_MIRROR:
        e->stroke.mirror = (e->stroke.mirror + 1) % MAX(e->kind->mirror_count, 1);
        break;
    case EDITOR_UNDO: step_history(e, app, -1); break;
    case EDITOR_REDO: step_history(e, app, 1); break;
    case EDITOR_DETAILS: app_push(app, e->kind->details(e, app)); break;
    case EDITOR_NEW: app_push(app, e->kind->start_afresh(e, app)); break;
    case EDITOR_COPY:
        app_copy(app, history_present(&e->steps).text);
        say(e, false, "Copied as text. Paste it into a chat, or into another editor.");
        break;
    case EDITOR_PASTE: app->wants_paste = true; break;
    case EDITOR_SAVE: save(e, app); break;
    case EDITOR_BACK: leave(e, app); break;
    case EDITOR_PLAY: play_document(e, app); break;
    default:
        if (id >= EDITOR_FIRST_SWATCH) {
            e->stroke.swatch = id - EDITOR_FIRST_SWATCH;
            e->has_painted = false;
        } else {
            e->stroke.tool = id - EDITOR_FIRST_TOOL;
        }
        e->widgets.focus = EDITOR_SHEET;
        break;
    }
}

static int command_of_letter(char letter)
{
    for (size_t i = 0; editor_command_at(i) != NULL; i++) {
        if (editor_command_at(i)->letter == letter) {
            return editor_command_at(i)->id;
        }
    }
    return 0;
}

static int shortcut_of_letter(const editor *e, const action *act)
{
    const int swatches = e->kind->swatch_count;
    const int tools = e->kind->tool_count;
    const char letter = act->letter;
    if (letter == '-' || letter == '+' || letter == '=') {
        const int step = letter == '-' ? -1 : 1;
        return swatches > 0 ? EDITOR_FIRST_SWATCH + (e->stroke.swatch + swatches + step) % swatches
                            : EDITOR_FIRST_TOOL + (e->stroke.tool + tools + step) % tools;
    }
    if (act->from_pad) {
        return EDITOR_UNDO; /* Its one other button with a letter. */
    }
    const bool names_tool = letter >= '1' && letter < '1' + tools;
    return names_tool ? EDITOR_FIRST_TOOL + letter - '1' : command_of_letter(letter);
}

/* Returns the widget that an action presses wherever the focus is, or 0. */
static int shortcut_of(const editor *e, const action *act)
{
    int id = 0;
    if (act->chord != '\0') {
        id = act->chord == 'z' && act->selecting ? EDITOR_REDO : command_of_letter(act->chord);
    } else if (act->kind == ACTION_LETTER) {
        id = shortcut_of_letter(e, act);
    } else if (act->kind == ACTION_PAUSE) {
        id = EDITOR_PLAY;
    }
    const bool repeats = id == EDITOR_UNDO || id == EDITOR_REDO || id >= EDITOR_FIRST_SWATCH;
    return act->repeat && !repeats ? 0 : id;
}

/* Tab goes round the parts of the screen, and the arrows move within one. */
static void focus_next_part(editor *e, int step)
{
    const int stops[] = {EDITOR_SHEET, EDITOR_FIRST_SWATCH + e->stroke.swatch,
                         EDITOR_FIRST_TOOL + e->stroke.tool, EDITOR_PLAY};
    const int count = (int)COUNT_OF(stops);
    const int focus = e->widgets.focus;
    int part = 2;
    if (focus == EDITOR_SHEET) {
        part = 0;
    } else if (focus >= EDITOR_FIRST_SWATCH) {
        part = 1;
    } else if (focus == EDITOR_PLAY || focus == EDITOR_BACK) {
        part = 3;
    }
    part = option_step_round(part, step, count);
    e->widgets.focus = stops[part == 1 && e->kind->swatch_count == 0 ? part + step : part];
}

static void go_back(editor *e, app_context *app, const action *act)
{
    if (e->drawing != STROKE_NONE) {
        editor_cancel_stroke(e, app);
    } else if (act->from_pad && e->widgets.focus != EDITOR_SHEET) {
        e->widgets.focus = EDITOR_SHEET;
    } else if (!act->repeat) {
        leave(e, app);
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    editor *e = (editor *)base;
    int id = shortcut_of(e, act);
    if (id != 0) {
        cues_add(&app->sounds, SOUND_MENU);
    } else if (action_is_shortcut(act, '/')) {
        editor_finish_stroke(e, app);
        editor_files_flush(&e->files, &app->store.warnings);
        app_push(app, e->kind->help(app));
    } else if (act->kind == ACTION_PASTE) {
        editor_finish_stroke(e, app);
        paste(e, app, act->pasted);
    } else if (act->kind == ACTION_BACK) {
        go_back(e, app, act);
    } else if (act->kind == ACTION_NEXT || act->kind == ACTION_PREVIOUS) {
        editor_finish_stroke(e, app);
        focus_next_part(e, act->kind == ACTION_NEXT ? 1 : -1);
        e->shows_cursor = true;
    } else if (act->chord == '\0' && !editor_handle_drawing(e, app, act)) {
        id = app_form(app, &e->widgets, act).id;
    }
    if (id != 0) {
        press(e, app, id);
    }
}

bool editor_update_checks(editor *e, app_context *app)
{
    const bool checking = e->kind->check(e->document, e->drawing == STROKE_NONE, &e->verdict);
    return unsaved_writer_update(&e->files.unsaved, &app->store.warnings) || checking;
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    (void)elapsed;
    editor *e = (editor *)base;
    const bool busy = editor_update_checks(e, app);
    editor_arrange(e, &app->ui);
    app->messages.at_foot = true;
    return busy;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    editor_draw((const editor *)base, &app->ui, c);
}

static void destroy(screen *base)
{
    editor *e = (editor *)base;
    unsaved_writer_close(&e->files.unsaved, &(notes){0});
    history_release(&e->steps);
    if (e->document != NULL) {
        e->kind->destroy(e->document);
    }
    free(e);
}

/* The first step is the file, or an empty document. */
static bool open_first(editor *e, app_context *app, const char *path, sp_error *error)
{
    shelf_file file = {0};
    notes assumed = {0};
    if (path != NULL && !read_file(e, path, &file, &assumed, error)) {
        return false;
    }
    if (!history_add(&e->steps, (snapshot){e->kind->write(e->document), 0}, false)) {
        sp_fail_memory(error);
        return false;
    }
    editor_files_adopt(&e->files, &file, history_present(&e->steps));
    say_assumed(e, app, &assumed);
    return true;
}

static void recover(editor *e, app_context *app)
{
    editor_files *files = &e->files;
    shelf_file file = files->file;
    char *text = unsaved_writer_recover(&files->unsaved, &file, &app->store.warnings);
    if (text != NULL && e->kind->restore(e->document, text, NULL)) {
        const bool same_file = files->file.path[0] != '\0';
        files->file = file;
        files->work = same_file ? e->works : ++e->works;
        if (add_step(e, app, (snapshot){e->kind->write(e->document), files->work}, false)) {
            toasts_say(&app->messages, "This is your unsaved work from last time.");
        }
    } else if (text != NULL) {
        unsaved_writer_close(&files->unsaved,
                             &app->store.warnings); /* So that nothing replaces it. */
    }
    free(text);
}

screen *editor_create(app_context *app, const editor_kind *kind, const char *path, sp_error *error)
{
    editor *e = app_new_screen(app, sizeof *e, (screen){handle, update, draw, destroy});
    if (e == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    e->kind = kind;
    e->files = (editor_files){.unsaved = {.data = &app->store.data, .files = kind->files},
                              .pinned = path != NULL && app->depth == 0};
    e->widgets.focus = EDITOR_SHEET;
    e->shows_cursor = true;
    e->document = kind->create(app, error);
    if (e->document == NULL || !open_first(e, app, path, error)) {
        destroy(&e->base);
        return NULL;
    }
    recover(e, app);
    kind->measure(e->document, &e->cursor.col, &e->cursor.row);
    e->cursor = (sp_cell){e->cursor.row / 2, e->cursor.col / 2};
    return &e->base;
}

bool editor_is(const screen *s)
{
    return s->handle == handle;
}

#include "store/settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "store/settings_text.h"

static const char FILE_NAME[] = "settings.ini";
static const char LOCK_NAME[] = "settings.lock";
static const char PREAMBLE[] =
    "; Serpentine's settings. Edit freely: the game keeps your comments and layout.\n"
    "; A key that is left out has its default. Put a value with ; or # in \"quotes\".\n";

settings settings_default(void)
{
    settings s = {.keys = {{"Up", "Right", "Down", "Left"},
                           {"W", "D", "S", "A"},
                           {"I", "L", "K", "J"},
                           {"Keypad 8", "Keypad 6", "Keypad 5", "Keypad 4"}},
                  .snake = snake_setup_default(),
                  .ladders = ladders_setup_default()};
    s.snake.rules.length = SNAKE_SCREEN_LENGTH;
    option_reset_all(SETTINGS_OPTIONS, &s);
    return s;
}

static bool differs(const settings *a, const settings *b, setting key)
{
    return strcmp(setting_format(a, key).text, setting_format(b, key).text) != 0;
}

/* A missing file counts as unreadable here, and folder_handle_unread() tells the two apart. */
static file_verdict read_bytes(settings_text *t, sp_error *error)
{
    size_t size = 0;
    char *bytes = file_read(t->path, SETTINGS_FILE_LIMIT, &size, error);
    if (bytes == NULL) {
        return error->status == SP_ERR_INVALID ? FILE_DAMAGED : FILE_UNREADABLE;
    }
    const bool binary = strlen(bytes) != size;
    memcpy(t->bytes, bytes, size + 1);
    free(bytes);
    if (binary) {
        sp_fail(error, SP_ERR_INVALID, "%s: it is not UTF-8 text", sp_quote(t->path).text);
        return FILE_DAMAGED;
    }
    return FILE_GOOD;
}

static file_verdict check_version(settings_text *t, sp_error *error)
{
    uint64_t version = 0;
    settings_text_scan(t, NULL);
    if (t->places[SETTING_VERSION].line == 0 ||
        !sp_parse_number(settings_text_get(t, SETTING_VERSION).text, SETTINGS_VERSION + 1,
                         UINT64_MAX, &version)) {
        return FILE_GOOD;
    }
    sp_fail(error, SP_ERR_INVALID, "%s: it is from a newer version", sp_quote(t->path).text);
    return FILE_NEWER;
}

/* Returns the text, to be freed, or NULL. */
static settings_text *open_text(const char *path, file_verdict *verdict, sp_error *error)
{
    settings_text *t = calloc(1, sizeof *t);
    if (t == NULL) {
        sp_fail_memory(error);
        *verdict = FILE_UNREADABLE;
        return NULL;
    }
    t->path = path;
    *verdict = read_bytes(t, error);
    *verdict = *verdict == FILE_GOOD ? check_version(t, error) : *verdict;
    return t;
}

/* Warns about a key, and from then on takes it as absent. */
static void drop(settings_text *t, setting key, sp_error *problem, notes *n)
{
    sp_fail_context(problem, "%s", setting_name(key));
    settings_text_warn(t, t->places[key].line, problem->message, n);
    t->places[key].line = 0;
}

/* A set-up with no length is as 1.0.0 stored it, and its snake starts at length 1. */
static bool has_set_up_without_length(const settings_text *t)
{
    bool any = false;
    for (setting key = setting_first(SETTINGS_SNAKE); key < setting_first(SETTINGS_LADDERS);
         key++) {
        any |= t->places[key].line != 0;
    }
    return any && t->places[setting_find("snake", "length")].line == 0;
}

static settings read_keys(settings_text *t, key_check *check, notes *n)
{
    settings s = settings_default();
    if (has_set_up_without_length(t)) {
        s.snake.rules.length = 1;
    }
    for (setting key = SETTING_VERSION; key < setting_first(SETTINGS_END); key++) {
        sp_error problem;
        if (t->places[key].line != 0 &&
            setting_set(&s, key, settings_text_get(t, key).text, check, &problem) != SP_OK) {
            drop(t, key, &problem, n);
        }
    }
    return s;
}

/* Drops a changed binding that shares its key with another. Returns whether there was one. */
static bool drop_conflict(settings_text *t, const settings *s, notes *n)
{
    const settings usual = settings_default();
    for (setting key = setting_first(SETTINGS_SNAKE) - 1; key >= setting_first(SETTINGS_STEERING);
         key--) {
        const option_text name = setting_format(s, key);
        for (setting other = setting_first(SETTINGS_STEERING);
             other < setting_first(SETTINGS_SNAKE); other++) {
            if (other != key && sp_same_word(name.text, setting_format(s, other).text) &&
                differs(s, &usual, key)) {
                sp_error problem;
                sp_fail(&problem, SP_ERR_INVALID, "'%s' is already %s in [%s]",
                        sp_quote(name.text).text, setting_name(other), setting_section(other));
                drop(t, key, &problem, n);
                return true;
            }
        }
    }
    return false;
}

static bool ladders_is_sound_without(settings_text *t, setting key)
{
    const int line = t->places[key].line;
    t->places[key].line = 0;
    const settings trial = read_keys(t, NULL, NULL);
    t->places[key].line = line;
    return ladders_setup_check(&trial.ladders, NULL) == SP_OK;
}

/* Drops the last key that alone spoils the set-up, or else the last that was changed. */
static bool drop_ladders_clash(settings_text *t, const settings *s, notes *n)
{
    sp_error problem;
    if (ladders_setup_check(&s->ladders, &problem) == SP_OK) {
        return false;
    }
    const settings usual = settings_default();
    setting blamed = SETTING_NONE;
    for (setting key = setting_first(SETTINGS_END) - 1; key >= setting_first(SETTINGS_LADDERS);
         key--) {
        if (t->places[key].line != 0 && differs(s, &usual, key)) {
            const bool cures = ladders_is_sound_without(t, key);
            blamed = cures || blamed == SETTING_NONE ? key : blamed;
            if (cures) {
                break;
            }
        }
    }
    drop(t, blamed, &problem, n);
    return true;
}

/* Leaves only what the file holds of a set-up, with no options that clash. */
static settings normalised(const settings *s)
{
    settings result = *s;
    result.snake.food = NULL;
    result.snake.food_count = 0;
    result.snake.level_count = 0;
    snake_setup_normalise(&result.snake);
    result.snake.given = 0;
    result.ladders.has_squares = ladders_setup_is_random(&result.ladders);
    return result;
}

static void warn_of_normalising(settings_text *t, const settings *typed, const settings *result,
                                notes *n)
{
    /* To spell the same rules by their preset is no change. */
    settings respelt = *typed;
    snake_setup_use_preset(&respelt.snake);
    for (setting key = setting_first(SETTINGS_SNAKE); key < setting_first(SETTINGS_LADDERS);
         key++) {
        if (t->places[key].line != 0 && differs(typed, result, key) &&
            differs(&respelt, result, key)) {
            const char *reason = snake_setup_forbids(&result->snake, setting_name(key));
            sp_error problem;
            sp_fail(&problem, SP_ERR_INVALID, "using %s, because %s",
                    sp_quote(setting_format(result, key).text).text,
                    reason != NULL ? reason : "the value does not suit the other options");
            drop(t, key, &problem, n);
        }
    }
}

static settings interpret(settings_text *t, key_check *check, notes *n)
{
    settings_text_scan(t, n);
    settings typed = read_keys(t, check, n);
    while (drop_conflict(t, &typed, n) || drop_ladders_clash(t, &typed, n)) {
        typed = read_keys(t, check, n);
    }
    const settings result = normalised(&typed);
    warn_of_normalising(t, &typed, &result, n);
    return result;
}

static settings load(const folder *f, key_check *check, bool may_set_aside, notes *n)
{
    settings s = settings_default();
    char path[FOLDER_PATH_SIZE];
    if (!folder_path(f, FILE_NAME, path)) {
        return s;
    }
    file_verdict verdict = FILE_MISSING;
    sp_error cause = {0};
    settings_text *t = open_text(path, &verdict, &cause);
    if (verdict == FILE_GOOD) {
        s = interpret(t, check, n);
    } else if (may_set_aside) {
        (void)folder_handle_unread(path, verdict, &cause, n);
    }
    free(t);
    return s;
}

settings settings_load(const folder *f, key_check *check, notes *n)
{
    return load(f, check, true, n);
}

settings settings_peek(const folder *f)
{
    return load(f, NULL, false, &(notes){0});
}

static void put_key(settings_text *t, setting key, const settings *now, notes *n)
{
    sp_error cause;
    if (settings_text_put(t, key, setting_format(now, key).text, &cause) != SP_OK) {
        notes_add(n, "%s: %s is not stored: %s", sp_quote(t->path).text, setting_name(key),
                  cause.message);
    }
}

/* With no `before` it puts every key that 1.0.0 knows, since that warns of any other. */
static void put_keys(settings_text *t, const settings *before, const settings *now, notes *n)
{
    for (setting key = SETTING_VERSION; key < setting_first(SETTINGS_END); key++) {
        const bool wanted = before != NULL ? differs(before, now, key)
                                           : (setting_option(key)->traits & OPTION_IN_1_0) != 0;
        if (wanted) {
            put_key(t, key, now, n);
        }
    }
}

/* The file may spell the old game in another way, so these two keys change together. */
static void put_mode_and_rules(settings_text *t, const settings *before, const settings *now,
                               notes *n)
{
    const setting keys[] = {setting_find("snake", "mode"), setting_find("snake", "rules")};
    const bool changed = differs(before, now, keys[0]) || differs(before, now, keys[1]);
    for (size_t i = 0; changed && i < COUNT_OF(keys); i++) {
        if (t->places[keys[i]].line != 0 && !differs(before, now, keys[i])) {
            put_key(t, keys[i], now, n);
        }
    }
}

bool settings_differ(const settings *a, const settings *b)
{
    const settings first = normalised(a);
    const settings second = normalised(b);
    setting key = SETTING_VERSION;
    while (key < setting_first(SETTINGS_END) && !differs(&first, &second, key)) {
        key++;
    }
    return key < setting_first(SETTINGS_END);
}

static bool rewrite(const char *path, const settings *from, const settings *to, notes *n)
{
    file_verdict verdict = FILE_MISSING;
    sp_error cause = {0};
    settings_text *t = open_text(path, &verdict, &cause);
    const bool fresh =
        verdict != FILE_GOOD && folder_handle_unread(path, verdict, &cause, n) && t != NULL;
    if (fresh) { /* It starts from the defaults, because `from` may hold one run's flags. */
        const settings usual = settings_default();
        memcpy(t->bytes, PREAMBLE, sizeof PREAMBLE);
        put_keys(t, NULL, &usual, n);
    }
    bool done = verdict == FILE_NEWER;
    if (fresh || verdict == FILE_GOOD) {
        put_keys(t, from, to, n);
        put_mode_and_rules(t, from, to, n);
        if (has_set_up_without_length(t) && to->snake.rules.length != 1) {
            put_key(t, setting_find("snake", "length"), to, n);
        }
        done = file_replace(t->path, t->bytes, strlen(t->bytes), &cause) == SP_OK;
        if (!done) {
            folder_note_unwritable(n, &cause);
        }
    }
    free(t);
    return done;
}

bool settings_save(const folder *f, const settings *before, const settings *now, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    os_lock lock;
    if (!settings_differ(before, now)) {
        return true;
    }
    if (!folder_path_to_write(f, FILE_NAME, path, n) || !folder_lock(f, LOCK_NAME, &lock, n)) {
        return false;
    }
    const settings from = normalised(before);
    const settings to = normalised(now);
    const bool done = rewrite(path, &from, &to, n);
    os_lock_release(&lock);
    return done;
}

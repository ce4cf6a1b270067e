/* The settings screen, by keyboard, pad and mouse. */
#include "screens/screens.h"
#include "store/files.h"
#include "support/headless.h"
#include "support/scratch.h"

/* The focus starts on the theme. These are the arrows from there. */
#define TO_NAME "UUUU"
#define TO_FIRST_KEY "DDDDD"

static headless *open_settings(const char *keys)
{
    headless *h = headless_create();
    headless_show(h, settings_screen_create(&h->app));
    headless_keys(h, keys);
    return h;
}

static void press(headless *h, const char *key, char letter)
{
    action act = {.kind = ACTION_LETTER, .letter = letter};
    snprintf(act.key, sizeof act.key, "%s", key);
    headless_send(h, act);
}

START_TEST(every_row_changes_its_setting)
{
    headless *h = open_settings("LUUULDRD\nDD\nD\nD\nDRR");
    const settings *prefs = &h->app.prefs;
    ck_assert_int_eq(prefs->theme, settings_default().theme - 1);
    ck_assert_int_eq(prefs->music, settings_default().music + 5);
    ck_assert_int_eq(prefs->volume, settings_default().volume - 5);
    ck_assert(prefs->muted && prefs->reduced_motion && prefs->two_keys && prefs->fullscreen);
    ck_assert(prefs->width == 800 && prefs->height == 600);
    headless_keys(h, "\033");
    ck_assert(!app_running(&h->app));
    headless_destroy(h);
}

START_TEST(the_name_is_trimmed_and_never_empty)
{
    headless *h = open_settings(TO_NAME);
    for (size_t i = 0; i < strlen("Player"); i++) {
        headless_send(h, (action){.kind = ACTION_ERASE});
    }
    ck_assert_str_eq(h->app.prefs.name, "Player");
    headless_send(h, (action){.kind = ACTION_TEXT, .text = " Zoë "});
    ck_assert_str_eq(h->app.prefs.name, "Zoë");
    headless_destroy(h);
}

START_TEST(a_free_key_is_bound_and_a_taken_one_is_swapped)
{
    headless *h = open_settings(TO_FIRST_KEY "\n");
    headless_send(h, (action){.kind = ACTION_CONFIRM, .key = "Return", .repeat = true});
    press(h, "T", 't');
    ck_assert_str_eq(h->app.prefs.keys[0][ARROW_UP], "T");
    headless_keys(h, "\n");
    press(h, "A", 'a');
    ck_assert_str_eq(h->app.prefs.keys[0][ARROW_UP], "A");
    ck_assert_str_eq(h->app.prefs.keys[1][ARROW_LEFT], "T");

    headless_click(h, (vec){880, 650}); /* Default keys. */
    const settings usual = settings_default();
    ck_assert_mem_eq(h->app.prefs.keys, usual.keys, sizeof usual.keys);
    headless_destroy(h);
}

START_TEST(a_key_with_another_job_is_refused_and_does_not_do_it)
{
    headless *h = open_settings(TO_FIRST_KEY "\n");
    press(h, "M", 'm');
    ck_assert_str_eq(h->app.prefs.keys[0][ARROW_UP], "Up");
    ck_assert(!h->app.prefs.muted);
    headless_destroy(h);
}

START_TEST(escape_a_pad_or_a_click_cancels_the_wait)
{
    static const action CANCELS[] = {{.kind = ACTION_BACK, .key = "Escape"},
                                     {.kind = ACTION_CONFIRM},
                                     {.kind = ACTION_POINTER_DOWN}};
    for (size_t i = 0; i < COUNT_OF(CANCELS); i++) {
        headless *h = open_settings(TO_FIRST_KEY "\n");
        headless_send(h, CANCELS[i]);
        press(h, "T", 't');
        ck_assert(app_running(&h->app));
        ck_assert_str_eq(h->app.prefs.keys[0][ARROW_UP], "Up");
        headless_destroy(h);
    }
}

/* Changes the settings in a folder. Returns the file's text, to be freed. */
static char *store(const folder *data, const settings *now)
{
    char path[FOLDER_PATH_SIZE];
    const settings before = settings_load(data, NULL, &(notes){0});
    ck_assert(settings_save(data, &before, now, &(notes){0}));
    ck_assert(folder_path(data, "settings.ini", path));
    char *text = file_read(path, SIZE_MAX / 2, &(size_t){0}, NULL);
    ck_assert_ptr_nonnull(text);
    return text;
}

START_TEST(a_new_file_holds_the_theme_and_the_graphics_only_once_they_are_set)
{
    const folder data = scratch_folder();
    settings now = settings_default();
    ck_assert_ptr_eq(theme_at(now.theme), theme_default());
    now.muted = true;
    char *text = store(&data, &now);
    ck_assert(strstr(text, "theme") == NULL && strstr(text, "graphics") == NULL);
    free(text);

    now.theme = 0;
    snprintf(now.graphics, sizeof now.graphics, "no card");
    text = store(&data, &now);
    ck_assert_ptr_nonnull(strstr(text, "theme = dark"));
    free(text);
    const settings read = settings_load(&data, NULL, &(notes){0});
    ck_assert(!settings_differ(&read, &now));
    scratch_remove(&data);
}

SUITE(a_new_file_holds_the_theme_and_the_graphics_only_once_they_are_set,
      every_row_changes_its_setting, the_name_is_trimmed_and_never_empty,
      a_free_key_is_bound_and_a_taken_one_is_swapped,
      a_key_with_another_job_is_refused_and_does_not_do_it,
      escape_a_pad_or_a_click_cancels_the_wait)

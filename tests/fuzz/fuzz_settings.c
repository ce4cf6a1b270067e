/* The settings file: any text gives usable settings, and what is saved into it reads back. */
#include <stdio.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "store/settings_keys.h"

#define FILE_NAME "settings.ini"

static settings load(notes *n)
{
    const settings s = settings_load(fuzz_folder(), NULL, n);
    for (size_t i = 0; i < n->count; i++) {
        expect_printable(n->lines[i]);
    }
    return s;
}

static void expect_usable(const settings *s)
{
    expect(s->name[0] != '\0');
    expect_printable(s->name);
    expect(s->volume >= 0 && s->volume <= SETTINGS_LOUDEST);
    expect(s->theme >= 0 && s->theme < SETTINGS_THEMES);
    expect(snake_setup_check(&s->snake, NULL) == SP_OK);
    expect(ladders_setup_check(&s->ladders, NULL) == SP_OK);
}

/* A save may be refused, but only with a note. */
static void expect_to_be_kept(const settings *before, const settings *now)
{
    notes n = {0};
    settings_save(fuzz_folder(), before, now, &n);
    expect(n.unwritable[0] == '\0');
    if (n.count > 0) {
        expect_printable(n.lines[0]);
        return;
    }
    const settings again = load(&n);
    for (setting key = SETTING_VERSION; key < setting_first(SETTINGS_END); key++) {
        expect(strcmp(setting_format(now, key).text, setting_format(&again, key).text) == 0);
    }
}

/* Changes keys that clash with no other, so nothing else in the file has a reason to change. */
static settings changed(const settings *s)
{
    settings result = *s;
    snprintf(result.name, sizeof result.name, "\"%d\" ; #", s->volume);
    result.volume = (s->volume + 1) % SETTINGS_LOUDEST;
    result.fullscreen = !s->fullscreen;
    return result;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char path[FOLDER_PATH_SIZE];
    fuzz_store(FILE_NAME, data, size, path);
    notes n = {0};
    const settings typed = load(&n);
    expect_usable(&typed);

    char aside[FOLDER_PATH_SIZE];
    expect(folder_path(fuzz_folder(), FILE_NAME ".damaged-1", aside));
    if (remove(aside) == 0) {
        expect(n.count == 1);
        return 0;
    }
    const settings edited = changed(&typed);
    expect_to_be_kept(&typed, &edited);

    /* Saved into an empty file, every value that was typed is spelt afresh. */
    const settings usual = settings_default();
    fuzz_store(FILE_NAME, data, 0, path);
    expect_to_be_kept(&usual, &typed);
    return 0;
}

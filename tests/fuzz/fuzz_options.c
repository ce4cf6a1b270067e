/*
 * The command line, with an argument on each line of the input. It is only parsed: no command runs,
 * so no path in it is ever opened.
 */
#include <stdlib.h>
#include <string.h>

#include "cli/options.h"
#include "fuzz/fuzz.h"
#include "store/settings.h"

enum {
    MAX_ARGUMENTS = 64
};

/* Each argument has a block of its own, so that a sanitizer sees any read past its end. */
static int split(const char *text, size_t size, char *argv[MAX_ARGUMENTS + 1])
{
    int argc = 0;
    argv[argc++] = strdup("serpentine");
    for (size_t at = 0; at < size && argc < MAX_ARGUMENTS;) {
        const char *end = memchr(text + at, '\n', size - at);
        const size_t length = end != NULL ? (size_t)(end - text) - at : size - at;
        argv[argc] = calloc(length + 1, 1);
        expect(argv[argc] != NULL);
        strncpy(argv[argc], text + at, length);
        argc++;
        at += length + 1;
    }
    argv[argc] = NULL;
    return argc;
}

static void expect_sound_snake(snake_setup *setup)
{
    char description[SP_ERROR_SIZE];
    expect(snake_setup_check(setup, NULL) == SP_OK);
    snake_setup_describe(setup, description, sizeof description);
    expect_printable(description);
    snake_setup_normalise(setup);
    expect(snake_setup_check(setup, NULL) == SP_OK);
}

static void expect_sound_ladders(const ladders_setup *setup)
{
    expect(ladders_setup_check(setup, NULL) == SP_OK);
    const int seats = setup->people + setup->computers;
    expect(seats >= 1 && seats <= SP_LADDERS_MAX_PLAYERS);
    for (int seat = 0; seat < seats; seat++) {
        char name[SP_LADDERS_NAME_SIZE];
        ladders_setup_name(setup, seat, name);
        expect(name[0] != '\0');
        expect_printable(name);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *argv[MAX_ARGUMENTS + 1];
    const int argc = split((const char *)data, size, argv);
    options parsed;
    sp_error error = {0};
    if (options_parse(&parsed, argc, argv, &error) != SP_OK) {
        expect_refusal(&error, "");
    } else if (!parsed.help && !parsed.version) {
        expect(parsed.theme >= -1 && parsed.theme < SETTINGS_THEMES);
        expect_sound_snake(&parsed.snake);
        expect_sound_ladders(&parsed.ladders);
    }
    options_release(&parsed);
    for (int i = 0; i < argc; i++) {
        free(argv[i]);
    }
    return 0;
}

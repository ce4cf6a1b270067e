#include "support/desktop.h"

#include <signal.h>

#include "os/os.h"
#include "support/suite.h"

enum {
    MAX_WORDS = 64
};

typedef struct digits {
    char text[16];
} digits;

static digits digits_of(int number)
{
    digits result;
    snprintf(result.text, sizeof result.text, "%d", number);
    return result;
}

outcome desktop_xdotool(const desktop *d, const char *const *args)
{
    process tool;
    process_start(&tool, "xdotool", args, WORDS("DISPLAY", d->display));
    const outcome result = process_finish(&tool);
    assert_status(result, 0);
    return result;
}

static void start_server(desktop *d)
{
    /* It picks a free display, and prints the number once it is ready for clients. */
    process_start(
        &d->server, "Xvfb",
        WORDS("-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset"),
        NULL);
    snprintf(d->display, sizeof d->display, ":%s", process_read_line(&d->server));
}

static void find_window(desktop *d)
{
    const int64_t deadline = os_now() + PROCESS_PATIENCE_SECONDS * NS_PER_SECOND;
    /* This polls because xdotool's --sync looks only twice a second, and never gives up. */
    while (os_now() < deadline) {
        process search;
        process_start(&search, "xdotool", WORDS("search", "--onlyvisible", "--name", "Serpentine"),
                      WORDS("DISPLAY", d->display));
        const outcome found = process_finish(&search);
        if (found.status == 0) {
            snprintf(d->window, sizeof d->window, "%.*s", (int)strcspn(found.out, "\n"), found.out);
            return;
        }
        os_sleep(20 * NS_PER_MS);
    }
    ck_abort_msg("no window appeared: %.900s", process_terminate(&d->game).err);
}

static void start_game(desktop *d, const char *const *args, const char *const *env)
{
    /* Without the last, SDL drops a click that comes just after the focus. */
    const char *settings[MAX_WORDS] = {
        "DISPLAY", d->display, "SDL_RENDER_DRIVER", "software", "SDL_MOUSE_FOCUS_CLICKTHROUGH",
        "1"};
    for (size_t used = 6; env != NULL && *env != NULL; used++) {
        require(used + 1 < MAX_WORDS);
        settings[used] = *env++;
    }
    process_start(&d->game, PROGRAM, args, settings);
    find_window(d);
    desktop_focus(d, true);
}

void desktop_open(desktop *d, const char *const *args, const char *const *env)
{
    *d = (desktop){0};
    start_server(d);
    start_game(d, args, env);
}

void desktop_open_on(desktop *d, const char *layout, const char *const *args,
                     const char *const *env)
{
    *d = (desktop){0};
    start_server(d);
    process tool;
    process_start(&tool, "setxkbmap", WORDS(layout), WORDS("DISPLAY", d->display));
    const outcome result = process_finish(&tool);
    assert_status(result, 0);
    start_game(d, args, env);
}

static void shut_down(desktop *d, const outcome *game, int status)
{
    json_decref(d->trace);
    process_terminate(&d->server);
    assert_status(*game, status);
}

void desktop_close(desktop *d)
{
    const outcome game = process_terminate(&d->game);
    shut_down(d, &game, 0);
}

void desktop_await_exit(desktop *d)
{
    const outcome game = process_finish(&d->game);
    shut_down(d, &game, 0);
}

void desktop_kill(desktop *d)
{
    require(kill(d->game.pid, SIGKILL) == 0);
    const outcome game = process_finish(&d->game);
    shut_down(d, &game, 128 + SIGKILL);
}

void desktop_keys(const desktop *d, const char *keys)
{
    char names[PROCESS_LINE_SIZE];
    snprintf(names, sizeof names, "%s", keys);
    const char *args[MAX_WORDS] = {"key"};
    size_t used = 1;
    for (const char *name = strtok(names, " "); name != NULL; name = strtok(NULL, " ")) {
        require(used + 1 < MAX_WORDS);
        args[used++] = name;
    }
    desktop_xdotool(d, args);
}

void desktop_keys_at_once(const desktop *d, const char *keys)
{
    process_suspend(&d->game);
    desktop_keys(d, keys);
    process_resume(&d->game);
}

void desktop_keys_until_traced(const desktop *d, const char *keys)
{
    const int64_t deadline = os_now() + PROCESS_PATIENCE_SECONDS * NS_PER_SECOND;
    while (!process_has_output(&d->game)) {
        ck_assert_msg(os_now() < deadline, "'%s' led to no trace line", keys);
        desktop_keys(d, keys);
    }
}

void desktop_click(const desktop *d, int x, int y)
{
    const digits across = digits_of(x);
    const digits down = digits_of(y);
    desktop_xdotool(
        d, WORDS("mousemove", "--window", d->window, across.text, down.text, "click", "1"));
}

void desktop_resize(const desktop *d, int width, int height)
{
    const digits across = digits_of(width);
    const digits down = digits_of(height);
    desktop_xdotool(d, WORDS("windowsize", d->window, across.text, down.text));
}

void desktop_focus(const desktop *d, bool focused)
{
    /* Window 0 is X's None. */
    desktop_xdotool(d, WORDS("windowfocus", focused ? d->window : "0"));
}

static json_t *parse(const char *text)
{
    json_t *json = json_loads(text, 0, NULL);
    ck_assert_msg(json != NULL, "'%.900s' is not JSON", text);
    return json;
}

static json_t *parse_pattern(const char *pattern)
{
    char text[PROCESS_LINE_SIZE];
    snprintf(text, sizeof text, "%s", pattern);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    return parse(text);
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the pattern. */
static bool meets(const json_t *value, json_t *pattern)
{
    bool met = value != NULL && json_typeof(value) == json_typeof(pattern);
    if (json_is_object(pattern)) {
        for (void *at = json_object_iter(pattern); met && at != NULL;
             at = json_object_iter_next(pattern, at)) {
            met =
                meets(json_object_get(value, json_object_iter_key(at)), json_object_iter_value(at));
        }
        return met;
    }
    if (json_is_array(pattern)) {
        met = met && json_array_size(value) == json_array_size(pattern);
        for (size_t i = 0; met && i < json_array_size(pattern); i++) {
            met = meets(json_array_get(value, i), json_array_get(pattern, i));
        }
        return met;
    }
    return json_equal(value, pattern);
}

static bool next_line_meets(desktop *d, const char *pattern)
{
    json_decref(d->trace);
    d->trace = parse(process_read_line(&d->game));
    json_t *wanted = parse_pattern(pattern);
    const bool met = meets(d->trace, wanted);
    json_decref(wanted);
    return met;
}

void desktop_await(desktop *d, const char *pattern)
{
    const int64_t deadline = os_now() + PROCESS_PATIENCE_SECONDS * NS_PER_SECOND;
    while (!next_line_meets(d, pattern)) {
        ck_assert_msg(os_now() < deadline, "no line met %s; the last was %.900s", pattern,
                      d->game.line);
    }
}

void desktop_expect(desktop *d, const char *pattern)
{
    const bool met = next_line_meets(d, pattern);
    ck_assert_msg(met, "%.900s does not meet %s", d->game.line, pattern);
}

int desktop_number(const desktop *d, const char *key)
{
    const json_t *number = json_object_get(d->trace, key);
    ck_assert_msg(json_is_integer(number), "%.900s has no number '%s'", d->game.line, key);
    return (int)json_integer_value(number);
}

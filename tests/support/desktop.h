/* The real program in a real window, on an X server of its own, driven by real input events. */
#ifndef TESTS_SUPPORT_DESKTOP_H
#define TESTS_SUPPORT_DESKTOP_H

#include <jansson.h>

#include "support/process.h"

typedef struct desktop {
    process server, game;
    char display[16], window[24]; /* As xdotool spells them. */
    json_t *trace;                /* The latest --trace line read, or NULL. */
} desktop;

/* Starts the server and the game, and returns once the window has the focus. `env` is as for
 * process_start; the renderer is the software one unless that says otherwise. */
void desktop_open(desktop *d, const char *const *args, const char *const *env);

/* The same, with a keyboard layout as setxkbmap names it. */
void desktop_open_on(desktop *d, const char *layout, const char *const *args,
                     const char *const *env);

/* Each checks that the game exits with status 0: when told to, or of its own accord. */
void desktop_close(desktop *d);
void desktop_await_exit(desktop *d);

/* Ends the game with SIGKILL, so that it has no chance to store anything. */
void desktop_kill(desktop *d);

/* Runs xdotool on this display. */
outcome desktop_xdotool(const desktop *d, const char *const *args);

/* Presses and releases keys in turn. They have X's names, with spaces between: "Up w Escape". */
void desktop_keys(const desktop *d, const char *keys);

/* The same, but the game finds them all waiting in one frame, however busy the machine is. */
void desktop_keys_at_once(const desktop *d, const char *keys);

/* Presses them again and again until there is a trace line to read. */
void desktop_keys_until_traced(const desktop *d, const char *keys);

void desktop_click(const desktop *d, int x, int y);
void desktop_resize(const desktop *d, int width, int height);
void desktop_focus(const desktop *d, bool focused);

/* A pattern is JSON with ' for ", and a line meets it if it has all that the pattern has:
 * "{'state':'over','snakes':[{'score':2}]}". */

/* Reads trace lines up to the first that meets the pattern. */
void desktop_await(desktop *d, const char *pattern);

/* Reads one trace line, which must meet the pattern. */
void desktop_expect(desktop *d, const char *pattern);

/* Returns a number from the latest trace line. */
int desktop_number(const desktop *d, const char *key);

#endif

/*
 * The screens with no window, on a clock that moves only when a test says so. It stands in for
 * app/loop.c. Any failure of the program fails the test.
 */
#ifndef TESTS_SUPPORT_HEADLESS_H
#define TESTS_SUPPORT_HEADLESS_H

#include <jansson.h>

#include "app/app.h"
#include "os/os.h"
#include "support/suite.h"

typedef struct headless {
    app_context app;
    int frame_rate; /* Frames a second: 60 until a test changes it. */
    int64_t now;
    bool moving; /* What the latest frame reported. If not, the real loop would sleep. */

    canvas *surface;
    outbox trace; /* The lines that are not yet in `lines`. */
    json_t *lines;
} headless;

/* Starts with an empty 1280x720 window. */
headless *headless_create(void);
void headless_destroy(headless *h);

/* Pushes a screen that was made for `h->app`, and runs its first frame. */
void headless_show(headless *h, screen *shown);

/* Creates one that shows Snake. `options` are flags such as "size=9x9;food-at=0,1 0,2". */
headless *headless_snake(const char *options);

/* Each of these is followed by a frame, and takes no time. */
void headless_resize(headless *h, int width, int height);
void headless_send(headless *h, action act);
void headless_click(headless *h, vec point);

/* Presses a key for each character: U, R, D and L are arrows, \n is Enter and \033 is Esc. */
void headless_keys(headless *h, const char *keys);

/* Runs one frame, `elapsed` nanoseconds after the last. */
void headless_frame(headless *h, int64_t elapsed);

/* Runs frames at the frame rate. The last is cut short, so that exactly `duration` passes. */
void headless_run(headless *h, int64_t duration);

/* Runs frames until nothing moves. Returns false if something still does after `limit`. */
bool headless_settle(headless *h, int64_t limit);

/* The same with no limit, for a screen that waits for another thread. */
void headless_finish_work(headless *h);

/* The picture lasts until the next one is drawn. */
picture headless_draw(headless *h);

/* Draws, and returns a checksum of the picture from row `top` down. */
uint64_t headless_checksum(headless *h, int top);

/* Returns an array of every line traced so far, which `h` owns. */
json_t *headless_trace(headless *h);

/* Returns a value from the latest line, or NULL. */
json_t *headless_latest(headless *h, const char *key);

#endif

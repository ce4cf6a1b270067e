/* The stack of screens, and what they share. It needs no window, so tests drive it directly. */
#ifndef APP_APP_H
#define APP_APP_H

#include <stdio.h>

#include "app/autosave.h"
#include "app/toast.h"
#include "base/queue.h"
#include "platform/action.h"
#include "platform/keys.h"
#include "platform/sound.h"
#include "report/outbox.h"
#include "store/settings.h"
#include "ui/form.h"

typedef struct app app;
typedef struct scene scene;

/* A screen's struct begins with one of these. Only the top screen is called. */
struct scene {
    void (*handle)(scene *self, app *host, const action *act);
    /*
     * Lets `elapsed` nanoseconds pass, and lays the screen out. Returns whether anything is still
     * moving: if not, the program sleeps until the next action.
     */
    bool (*update)(scene *self, app *host, int64_t elapsed);
    void (*draw)(const scene *self, const app *host, canvas *c);
    void (*destroy)(scene *self);
};

enum {
    APP_MAX_SCENES = 8
};

struct app {
    ui look;
    settings prefs;     /* In force now. A screen changes them, and the window follows. */
    bool prefs_touched; /* They may have changed since they were last stored. */
    int64_t prefs_due;  /* When they may next be stored. */
    keeper store;
    toasts messages;
    cues sounds;
    keyboard layout;
    bool key_taken; /* The screen has used this key for something else, so it is no shortcut. */
    char copied[TEXT_BOX_SIZE]; /* Text on its way to the clipboard, or empty. */
    snake_setup snake;          /* The latest choices for each game. */
    ladders_setup ladders;
    outbox *trace;    /* Where a game prints its lines, or NULL. */
    sp_queue *script; /* Directions from standard input, or NULL. */
    bool in_play;     /* A game is moving in this frame, so the screen must stay on. */
    bool shown;       /* Whether the first frame is up. */
    sp_error error;   /* Why the program is stopping, if it is for a failure. */

    scene *stack[APP_MAX_SCENES];
    size_t depth;
    size_t leaving;          /* The transition asked for: this many screens go, */
    scene *arriving;         /* and then this one comes. */
    const form *form_in_use; /* The top screen's latest to be given an action, or NULL. */
    canvas *surface;         /* The latest to be drawn on, which measures text, or NULL. */
    int64_t last_frame;
    bool moving;
    bool closed;
};

void app_init(app *host, int width, int height);

/* Reads the settings and scores in a data folder, and stores everything there from now on. */
void app_load(app *host, folder data);

/* Stores the settings soon after they change. Returns whether that is still to be done. */
bool app_store_settings(app *host, int64_t now);

/* Closes every screen, and waits until all is stored. */
void app_close(app *host);
void app_release(app *host);

/* Returns false once the last screen has gone, or something has failed. */
bool app_running(const app *host);

void app_resize(app *host, int width, int height);
void app_handle(app *host, const action *act);

/* form_handle(), with the sound of a menu, the clipboard, and the mouse in text boxes. */
form_event app_form(app *host, form *f, const action *act);

/* Returns the text box that has the focus, or NULL. */
const widget *app_text_box(const app *host);

/* Brings the top screen up to `now`, in nanoseconds. Returns whether anything is still moving. */
bool app_advance(app *host, int64_t now);

sp_status app_draw(app *host, canvas *c, picture *frame);

/*
 * Transitions, which take effect once the callback that asked has returned. A screen that could
 * not be made is NULL, and has left its cause in `error`.
 */
void app_push(app *host, scene *next);
void app_replace(app *host, scene *next);
void app_pop(app *host);
void app_quit(app *host);

/* Allocates a zeroed screen of `size` bytes that begins with `callbacks`, or records the failure.
 */
void *app_new_scene(app *host, size_t size, scene callbacks);

#endif

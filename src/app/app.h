/* The stack of screens, and what they share. It needs no window, so tests drive it directly. */
#ifndef APP_APP_H
#define APP_APP_H

#include <stdio.h>

#include "app/autosave.h"
#include "app/job.h"
#include "app/toast.h"
#include "app/trophy_toast.h"
#include "base/queue.h"
#include "platform/action.h"
#include "platform/keys.h"
#include "platform/sound.h"
#include "report/outbox.h"
#include "store/settings.h"
#include "ui/form.h"

typedef struct app_context app_context;
typedef struct screen screen;

/* A screen's struct begins with one of these. Only the top screen is called. */
struct screen {
    void (*handle)(screen *self, app_context *app, const action *act);
    /*
     * Lets `elapsed` nanoseconds pass, and lays the screen out. Returns whether anything is still
     * moving: if not, the program sleeps until the next action, or until a message is due to go.
     */
    bool (*update)(screen *self, app_context *app, int64_t elapsed);
    void (*draw)(const screen *self, const app_context *app, canvas *c);
    void (*destroy)(screen *self);
};

enum {
    APP_MAX_SCREENS = 8
};

struct app_context {
    ui_context ui;
    settings prefs;     /* In force now. A screen changes them, and the window follows. */
    bool prefs_touched; /* They may have changed since they were last stored. */
    int64_t prefs_due;  /* When they may next be stored. */
    autosave store;
    job bots_leaving; /* Stops the bots of the latest game to be left. */
    toasts messages;
    trophy_toasts trophy_news;
    cues sounds;
    music tune; /* The menus', unless the top screen sets another as it updates. */
    keyboard layout;
    bool key_taken;    /* The screen has used this key for something else, so it is no shortcut. */
    char *copied;      /* Text on its way to the clipboard, or NULL. Owned. */
    bool wants_paste;  /* A screen sets it, and is sent ACTION_PASTE. */
    snake_setup snake; /* The latest choices for each game. */
    ladders_setup ladders;
    outbox *trace;     /* Where a game prints its lines, or NULL. */
    bool trace_bodies; /* Those of Snake list every segment. */
    sp_queue *script;  /* Directions from standard input, or NULL. */
    bool in_play;      /* A game is moving in this frame, so the screen must stay on. */
    bool shown;        /* Whether the first frame is up. */
    sp_error error;    /* Why the program is stopping, if it is for a failure. */
    /* What opens a file that is dropped on the window, whichever screen is up. It may be NULL. */
    void (*open_dropped)(app_context *app, const char *path);

    screen *stack[APP_MAX_SCREENS];
    size_t depth;
    size_t leaving;          /* The transition asked for: this many screens go, */
    screen *arriving;        /* and then this one comes. */
    const form *form_in_use; /* The top screen's form that last took an action, or NULL. */
    canvas *surface;         /* The last frame's canvas, for measuring text, or NULL. */
    int64_t last_frame;
    bool moving;
    bool closed;
};

void app_init(app_context *app, int width, int height);

/*
 * Reads the settings, scores and profiles in a data folder, and stores everything there from now
 * on.
 */
void app_load(app_context *app, folder data);

/* Stores the settings soon after they change. Returns whether that is still to be done. */
bool app_store_settings(app_context *app, int64_t now);

/* Closes every screen, and waits until all is stored. */
void app_close(app_context *app);
void app_release(app_context *app);

/* Returns false once the last screen has gone, or something has failed. */
bool app_running(const app_context *app);

void app_resize(app_context *app, int width, int height);
void app_handle(app_context *app, const action *act);

/* form_handle(), with the sound of a menu, the clipboard, and the mouse in text boxes. */
form_event app_form(app_context *app, form *f, const action *act);

/* Sends text of any length to the clipboard. */
void app_copy(app_context *app, const char *text);

/* Returns the text box that has the focus, or NULL. */
const widget *app_text_box(const app_context *app);

/* Brings the top screen up to `now`, in nanoseconds. Returns whether anything is still moving. */
bool app_advance(app_context *app, int64_t now);

sp_status app_draw(app_context *app, canvas *c, picture *frame);

/*
 * Transitions, which take effect once the callback that asked has returned. A screen that could
 * not be made is NULL, and has left its cause in `error`.
 */
void app_push(app_context *app, screen *next);
void app_replace(app_context *app, screen *next);
void app_pop(app_context *app);
void app_quit(app_context *app);

/*
 * Allocates a zeroed screen of `size` bytes that begins with `callbacks`, or records the failure.
 */
void *app_new_screen(app_context *app, size_t size, screen callbacks);

#endif

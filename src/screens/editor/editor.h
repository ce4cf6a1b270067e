/*
 * The frame of an editor: its palette, tools, cursor, undo, files, clipboard and status line. It
 * knows no game. What it edits is a document, which it reaches only through an editor_kind.
 */
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "app/app.h"
#include "screens/editor/editor_files.h"
#include "screens/editor/history.h"
#include "screens/editor/sheet.h"

typedef struct editor editor;

/* An entry of the palette. */
typedef struct editor_swatch {
    const char *label, *hint;
} editor_swatch;

/* How a tool follows a drag. */
typedef enum tool_reach {
    TOOL_TRAILS, /* Each step adds to the last. */
    TOOL_SPANS,  /* Only where it began and where it is now count. */
    TOOL_TAPS,   /* It acts once. */
    TOOL_ZOOMS   /* It changes only the view. */
} tool_reach;

typedef struct editor_tool {
    const char *label, *hint;
    const char *icon; /* A file of assets/editor. */
    tool_reach reach;
} editor_tool;

typedef struct editor_stroke {
    int tool, swatch;
    int mirror; /* An index into the kind's mirrors. */
    bool erasing;
    sp_cell from, to;
} editor_stroke;

typedef enum editor_tone {
    TONE_GOOD,
    TONE_UNSURE,
    TONE_FAULT
} editor_tone;

/* What the checks have found. */
typedef struct editor_verdict {
    editor_tone tone;
    bool playable;
    char text[SP_ERROR_SIZE];
} editor_verdict;

typedef struct editor_kind {
    const char *title;
    const char *noun; /* Such as "level". */
    const char *key_hints, *pad_hints;
    const shelf *files;
    const editor_tool *tools, *mirrors; /* It may have no mirrors. The first is for none. */
    int tool_count, mirror_count, swatch_count;
    editor_swatch (*swatch)(int index); /* With no swatches, figures take the palette's place. */
    bool erases_by_tap;                 /* Whichever tool is chosen. */

    void *(*create)(const app_context *app, sp_error *error);
    void (*destroy)(void *document);
    char *(*write)(const void *document); /* For sp_free(). NULL for want of memory. */
    /*
     * The first takes what `write` gave, whatever its faults. The second takes a file, and its
     * error begins with `name` and the line. On failure the document is unchanged.
     */
    bool (*restore)(void *document, const char *text, sp_error *error);
    bool (*read)(void *document, const char *text, size_t size, const char *name, notes *assumed,
                 sp_error *error);
    bool reads_faults;                         /* Whether `read` too takes whatever `write` gave. */
    const char *(*name)(const void *document); /* Its title, which may be empty. */
    void (*measure)(const void *document, int32_t *width, int32_t *height);
    void (*paint)(void *document, const editor_stroke *stroke);

    /*
     * Brings the checks up to date. Slow ones may begin only `between_strokes`. Returns whether any
     * is under way.
     */
    bool (*check)(void *document, bool between_strokes, editor_verdict *verdict);
    const char *(*fault_at)(const void *document, sp_cell cell); /* The reason, or NULL. */

    void (*draw)(const void *document, canvas *c, const ui_context *ui, const sheet *on);
    void (*draw_swatch)(const void *document, canvas *c, const ui_context *ui, int index,
                        rect area);
    void (*draw_figures)(const editor *e, canvas *c, const ui_context *ui, rect area);

    /* Each makes a screen that is pushed over the editor, and pops itself. */
    screen *(*play)(editor *e, app_context *app, sp_error *problem); /* Or NULL, with the reason. */
    screen *(*details)(editor *e, app_context *app);
    screen *(*start_afresh)(editor *e, app_context *app);
    screen *(*help)(app_context *app);
} editor_kind;

/* The ids of widgets. */
enum {
    EDITOR_SHEET = 1,
    EDITOR_MIRROR,
    EDITOR_UNDO,
    EDITOR_REDO,
    EDITOR_DETAILS,
    EDITOR_NEW,
    EDITOR_COPY,
    EDITOR_PASTE,
    EDITOR_SAVE,
    EDITOR_BACK,
    EDITOR_PLAY,
    EDITOR_FIRST_TOOL,
    EDITOR_FIRST_SWATCH = EDITOR_FIRST_TOOL + 10
};

typedef struct editor_places {
    vec title;
    rect name, palette, bar, table, status;
} editor_places;

/* What is drawing now. */
typedef enum stroke_source {
    STROKE_NONE,
    STROKE_BY_MOUSE,
    STROKE_BY_KEYS
} stroke_source;

struct editor {
    screen base;
    const editor_kind *kind;
    void *document;
    editor_verdict verdict;
    history steps;
    unsigned works; /* How many pieces of work have been begun. */
    editor_files files;
    char notice[SP_ERROR_SIZE]; /* What has just happened. The next edit clears it. */
    editor_tone notice_tone;

    editor_stroke stroke; /* What is chosen, and the ends of any stroke under way. */
    stroke_source drawing;
    sp_cell cursor;
    bool shows_cursor;
    bool has_painted; /* The cell under the cursor was just painted, so no preview covers it. */
    sheet view;
    editor_places places;
    form widgets;
};

/*
 * Opens `path`, which need not exist, or for NULL a new document. Either gives way to the unsaved
 * work that was left of it. If the file cannot be read it returns NULL, with the cause in `error`.
 */
screen *editor_create(app_context *app, const editor_kind *kind, const char *path, sp_error *error);

/*
 * Makes the document's changes a step that can be undone, or if `amending` part of the last.
 * Returns whether there were any.
 */
bool editor_commit(editor *e, app_context *app, bool amending);

/*
 * Each begins another piece of work, as a step that can be undone: from a text, which `name` stands
 * for in a failure, or from a file, to which it is then saved. A failure becomes the notice.
 */
void editor_begin(editor *e, app_context *app, const char *text, const char *name);
void editor_open(editor *e, app_context *app, const char *path);

/* Returns whether a screen is an editor, of any kind. */
bool editor_is(const screen *s);

/* Runs the checks and keeps unsaved work. A screen over the editor calls it as it updates. */
bool editor_update_checks(editor *e, app_context *app);

#endif

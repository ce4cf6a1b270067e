/* The maze editor: a level of Snake as a document of the editor's frame. */
#ifndef SCREENS_EDITOR_MAZE_H
#define SCREENS_EDITOR_MAZE_H

#include "draft/faults.h"
#include "screens/editor/editor.h"
#include "screens/editor/par_search.h"
#include "ui/world.h"

enum {
    MAZE_SWATCHES = DRAFT_PORTAL + 1 /* Every piece and start, and one for all the portals. */
};

typedef struct maze_document {
    draft *cells;
    bool checked; /* The rest is up to date. */
    draft_faults faults;
    sp_snake_level *level; /* NULL while it cannot be played. */
    par_search search;
} maze_document;

extern const editor_kind MAZE_EDITOR;

/* Call one after any change to the draft: the second if it has no bearing on play. */
void maze_note_change(maze_document *m);
void maze_note_cosmetic_change(maze_document *m);

/* Returns a level with nothing in it but a start, or NULL. */
draft *maze_blank(void);

draft_tile maze_swatch_tile(int index);

/* Returns the draft's world, as an index into WORLD_WORDS. */
int maze_world(const sp_level_settings *lines);

void maze_draw_draft(const draft *d, canvas *c, const ui_context *ui, const sheet *on);
void maze_draw(const void *document, canvas *c, const ui_context *ui, const sheet *on);
void maze_draw_swatch(const void *document, canvas *c, const ui_context *ui, int index, rect area);

screen *maze_trial_screen_create(editor *e, app_context *app, sp_error *problem);
screen *maze_details_screen_create(editor *e, app_context *app);
screen *maze_picker_screen_create(editor *e, app_context *app);

#endif

/* The board editor: a board of Snakes and Ladders as a document of the editor's frame. */
#ifndef SCREENS_EDITOR_BOARD_H
#define SCREENS_EDITOR_BOARD_H

#include "draft/board_faults.h"
#include "screens/editor/course_job.h"
#include "screens/editor/editor.h"
#include "screens/ladders/grid.h"

enum {
    BOARD_BLANK_SQUARES = 100
};

typedef enum board_tool {
    BOARD_DRAW,
    BOARD_DELETE,
    BOARD_ZOOM
} board_tool;

typedef struct board_document {
    board_draft lines;
    sp_ladders_board *board; /* As it is drawn: without the jumps that no board can have. */
    grid layout;
    board_faults faults;
    course_job length;
    bool out_of_memory; /* The board is behind the draft. */
} board_document;

extern const editor_kind BOARD_EDITOR;

/* Call it after any change to the draft's size or jumps. */
void board_note_change(board_document *b);

/* Returns 0 for a cell that has no square. */
int board_square_at(const board_document *b, sp_cell cell);

void board_draw(const void *document, canvas *c, const ui_context *ui, const sheet *on);
void board_draw_figures(const editor *e, canvas *c, const ui_context *ui, rect area);

/* Writes what a board has, as in "100 squares · 9 ladders · 10 snakes". */
void board_describe(const sp_ladders_board *board, char *text, size_t size);

screen *board_trial_screen_create(editor *e, app_context *app, sp_error *problem);
screen *board_details_screen_create(editor *e, app_context *app);
screen *board_picker_screen_create(editor *e, app_context *app);

#endif

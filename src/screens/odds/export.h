/*
 * Saving the tables or the board to print, on another thread, and the card that says how it went.
 */
#ifndef SCREENS_ODDS_EXPORT_H
#define SCREENS_ODDS_EXPORT_H

#include "app/app.h"
#include "report/ladders_csv.h"
#include "screens/odds/study.h"
#include "store/shelf.h"
#include "ui/dialog.h"

typedef enum export_kind {
    EXPORT_TABLES,
    EXPORT_PAGE
} export_kind;

/* Start from zero. */
typedef struct odds_export {
    bool shown; /* The card is up, and takes all input. */
    dialog card;

    job worker; /* The rest belongs to it while it is busy. */
    export_kind kind;
    const folder *data;
    const char *title;
    const study *source;
    shelf_file saved[LADDERS_TABLE_COUNT];
    size_t count;
    sp_error problem;
} odds_export;

/* What it is given must outlive the export. For the tables, the study must have its figures. */
void export_start(odds_export *e, export_kind kind, const folder *data, const char *title,
                  const study *source);

void export_handle(odds_export *e, app_context *app, const action *act);

/* Returns whether it is still writing. */
bool export_update(odds_export *e, const ui_context *ui);

void export_draw(canvas *c, const ui_context *ui, const odds_export *e);

/* Waits for any writing to end. */
void export_finish(odds_export *e);

#endif

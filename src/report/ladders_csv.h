/* The odds of Snakes and Ladders as tables for a spreadsheet. Scripts rely on the columns. */
#ifndef REPORT_LADDERS_CSV_H
#define REPORT_LADDERS_CSV_H

#include <serpentine/ladders_figures.h>

#include "options/option.h"

typedef enum ladders_table {
    LADDERS_TABLE_TURNS,
    LADDERS_TABLE_SQUARES,
    LADDERS_TABLE_JUMPS,
    LADDERS_TABLE_COUNT
} ladders_table;

/* Their names, for a flag or for a file. */
extern const option_word LADDERS_TABLES[LADDERS_TABLE_COUNT + 1];

/*
 * Returns a table with a header row, to be freed, or NULL for lack of memory. A figure that does
 * not exist is an empty cell. Unless `title` is NULL it fills a last column, "board", always as
 * text.
 */
char *ladders_csv(ladders_table table, const sp_ladders_board *board,
                  const sp_ladders_figures *figures, const char *title, sp_error *error);

#endif

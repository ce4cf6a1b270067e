/* How a game of Snakes and Ladders stands, as one line of JSON. Scripts rely on the keys. */
#ifndef REPORT_LADDERS_SUMMARY_H
#define REPORT_LADDERS_SUMMARY_H

#include <stdio.h>

#include <jansson.h>

#include <serpentine/ladders.h>

/* Returns NULL for lack of memory. */
json_t *ladders_summary(const sp_ladders_game *game);

/* Writes and flushes the line. */
sp_status ladders_summary_write(FILE *out, const sp_ladders_game *game, sp_error *error);

#endif

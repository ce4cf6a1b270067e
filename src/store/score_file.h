/* The scores as JSON. docs/data-folder.md describes the format. */
#ifndef STORE_SCORE_FILE_H
#define STORE_SCORE_FILE_H

#include "store/scores.h"

#define SCORE_FILE_NAME "scores.json"
#define SCORE_REPLAYS "replays/"

/* Returns "apples", "ticks", "turns" or "points". */
const char *score_unit_name(score_unit unit);

/* Returns whether a name is that of a file directly inside the folder of replays. */
bool score_names_a_replay(const char *name);

/* Returns the array of tables, each with its true unit, or NULL for lack of memory. */
json_t *score_file_tables(const scores *s);

/* Replaces `s`, with nothing on failure. It changes no file. A failure begins with the path. */
file_verdict score_file_read(scores *s, const char *path, sp_error *error);

sp_status score_file_write(const scores *s, const char *path, sp_error *error);

#endif

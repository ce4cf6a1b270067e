/* Each game's own part of a record file: its "setup" and its "commands". */
#ifndef STORE_RECORD_GAMES_H
#define STORE_RECORD_GAMES_H

#include "record/record.h"
#include "store/fields.h"

/* Each reads or writes, as `file` says. Reading starts from zero, and checks the set-up. */
void record_snake_fields(fields file, record *r);
void record_ladders_fields(fields file, record *r);

/* Each returns whether a version 2 "setup" uses what this version lacks, and names it in `news`. */
bool record_snake_news(const json_t *setup, sp_error *news);
bool record_ladders_news(const json_t *setup, sp_error *news);

#endif

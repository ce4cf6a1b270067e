/* The scores in the data folder. Every change is made under a lock, to what was read under it. */
#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "os/folders.h"
#include "os/os.h"
#include "store/record_file.h"
#include "store/score_file.h"
#include "store/score_tables.h"

#define LOCK_NAME "scores.lock"

void scores_release(scores *s)
{
    free(s->tables);
    *s = (scores){0};
}

/* Like load(), for a caller that holds the lock. */
static bool load_locked(scores *s, const char *path, notes *n)
{
    sp_error cause = {0};
    const file_verdict verdict = score_file_read(s, path, &cause);
    return verdict == FILE_GOOD || folder_handle_unread(path, verdict, &cause, n);
}

/* Returns false if there is a file that must not be written over. */
static bool load(scores *s, const folder *f, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    if (!folder_path(f, SCORE_FILE_NAME, path)) {
        scores_release(s);
        return true;
    }
    sp_error cause = {0};
    const file_verdict verdict = score_file_read(s, path, &cause);
    if (verdict != FILE_DAMAGED) {
        return verdict == FILE_GOOD || folder_handle_unread(path, verdict, &cause, n);
    }
    /* Look again under the lock: by now another copy may have put a sound file in its place. */
    os_lock lock;
    if (!folder_lock(f, LOCK_NAME, &lock, n)) {
        return folder_handle_unread(path, FILE_UNREADABLE, &cause, n);
    }
    const bool writable = load_locked(s, path, n);
    os_lock_release(&lock);
    return writable;
}

void scores_load(scores *s, const folder *f, notes *n)
{
    load(s, f, n);
}

static bool replay_path(const folder *f, const score_row *row, char path[FOLDER_PATH_SIZE])
{
    return score_names_a_replay(row->replay) && folder_path(f, row->replay, path);
}

static void remove_replay(const folder *f, const score_row *row)
{
    char path[FOLDER_PATH_SIZE];
    if (replay_path(f, row, path)) {
        os_remove(path);
    }
}

/* Names the row's replay, unless it cannot be stored. Returns whether this made a new file. */
static bool write_replay(const folder *f, const record *r, score_row *row, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    snprintf(row->replay, sizeof row->replay, SCORE_REPLAYS "%016" PRIx64 ".json", row->game);
    if (folder_path_to_write(f, row->replay, path, n)) {
        if (!os_is_absent(path)) {
            return false;
        }
        sp_error cause = {0};
        if (record_write(r, path, &cause) == SP_OK) {
            return true;
        }
        folder_note_unwritable(n, &cause);
    }
    row->replay[0] = '\0';
    return false;
}

/* A replay is written before its row and removed after it, so no crash leaves a row without. */
static bool store_locked(scores *s, const folder *f, const record *r, score_claim *claim, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    if (!folder_path_to_write(f, SCORE_FILE_NAME, path, n) || !load_locked(s, path, n)) {
        return false;
    }
    const bool new_replay = score_tables_admit(s, claim) && write_replay(f, r, &claim->row, n);
    score_table fallen = {0};
    sp_error cause = {0};
    const sp_status status = score_tables_enter(s, claim, &fallen)
                                 ? score_file_write(s, path, &cause)
                                 : sp_fail_memory(&cause);
    if (status != SP_OK) {
        folder_note_unwritable(n, &cause);
        if (new_replay) {
            remove_replay(f, &claim->row);
        }
        score_file_read(s, path, &cause);
        return false;
    }
    for (size_t i = 0; i < fallen.count; i++) {
        remove_replay(f, &fallen.rows[i]);
    }
    return true;
}

record_credit scores_credit(const char *name)
{
    record_credit credit = {.day = os_today()};
    sp_utf8_copy(credit.name, sizeof credit.name, name);
    os_local_date(credit.date);
    return credit;
}

static score_claim claim_of(const record *r)
{
    score_claim claim = score_claim_of(r, r->credit.name, r->credit.day);
    memcpy(claim.row.date, r->credit.date, sizeof claim.row.date);
    claim.today = os_today();
    return claim;
}

bool scores_may_rank(const record *r)
{
    return claim_of(r).row.figure > 0;
}

bool scores_submit(scores *s, const folder *f, const record *r, notes *n)
{
    score_claim claim = claim_of(r);
    /* Scores only get better, so a claim that gains nothing now needs no lock. */
    const bool writable = load(s, f, n);
    if (!score_tables_gain(s, &claim)) {
        return true;
    }
    os_lock lock;
    if (!writable || !folder_lock(f, LOCK_NAME, &lock, n)) {
        return false;
    }
    const bool stored = store_locked(s, f, r, &claim, n);
    os_lock_release(&lock);
    return stored;
}

int64_t scores_best(const scores *s, const snake_setup *setup)
{
    const score_table rules = score_rules_of_snake(setup);
    const score_table *table = score_tables_find(s, rules.key);
    return table != NULL ? table->rows[0].figure : 0;
}

int scores_streak(const scores *s)
{
    const int age = os_today() - s->daily_last;
    return age == 0 || age == 1 ? s->daily_streak : 0;
}

bool scores_open_replay(const folder *f, const score_row *row, record *r, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    if (!replay_path(f, row, path) || os_is_absent(path)) {
        notes_add(n, "The replay of that game is missing.");
        return false;
    }
    return record_open(r, path, RECORD_VERIFIED, n);
}

void scores_peek_replay(const folder *f, const score_row *row, record *r)
{
    char path[FOLDER_PATH_SIZE];
    if (replay_path(f, row, path)) {
        record_read(r, path, NULL);
    }
}

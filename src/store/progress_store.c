#include "store/progress_store.h"

#include "base/fail.h"
#include "os/os.h"
#include "store/lifetime.h"
#include "store/progress_file.h"
#include "store/score_tables.h"

#define LOCK_NAME "progress.lock"

/* Returns false if there is a file that must not be written over. */
static bool load_locked(progress *all, const char *path, notes *n)
{
    sp_error cause = {0};
    const file_verdict verdict = progress_file_read(all, path, &cause);
    return verdict == FILE_GOOD || folder_handle_unread(path, verdict, &cause, n);
}

bool progress_load(progress *all, const folder *f, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    if (!folder_path(f, PROGRESS_FILE_NAME, path)) {
        progress_release(all);
        return false;
    }
    sp_error cause = {0};
    const file_verdict verdict = progress_file_read(all, path, &cause);
    os_lock lock;
    if (verdict == FILE_DAMAGED && folder_lock(f, LOCK_NAME, &lock, n)) {
        load_locked(all, path, n); /* By now another copy may have put a sound file in its place. */
        os_lock_release(&lock);
    } else if (verdict != FILE_GOOD) {
        folder_handle_unread(path, verdict == FILE_DAMAGED ? FILE_UNREADABLE : verdict, &cause, n);
    }
    return all->count > 0;
}

static void inherit_day(profile *p, int day)
{
    profile_earn(p, PROGRESS_DAYS, progress_date(day).text, 1);
}

/* After a wrong clock the stored streak is of no use, but the daily tables still show the days. */
static void inherit_streak(profile *p, const scores *s)
{
    const int today = os_today();
    if (s->daily_last > today) {
        const int last = score_tables_played_on(s, today) ? today : today - 1;
        for (int day = last; score_tables_played_on(s, day); day--) {
            inherit_day(p, day);
        }
        return;
    }
    const int days = MIN(s->daily_streak, PROGRESS_MAX_MARKS / 2);
    for (int day = MAX(s->daily_last - days + 1, 0); day <= s->daily_last; day++) {
        inherit_day(p, day);
    }
}

void progress_inherit(progress *all, const char *name, const scores *s)
{
    const progress_change first = change_of(CHANGE_ADD, PROGRESS_FIRST_ID, name);
    const progress_change mazes = lifetime_change(first.id, LIFETIME_MAZES, s->stages_cleared);
    progress_release(all);
    progress_apply(all, &first);
    progress_apply(all, &mazes);
    inherit_streak(&all->profiles[0], s);
    all->current = first.id;
}

/* Makes the changes to `all`, or to a copy of `known` if there was no file, and writes it. */
static sp_status write_changed(progress *all, const progress *known,
                               const progress_changes *changes, const char *path, sp_error *error)
{
    if (all->count == 0 && !progress_copy(all, known)) {
        return sp_fail_memory(error);
    }
    progress_apply_all(all, changes);
    return progress_file_write(all, path, error);
}

bool progress_submit(progress *known, const folder *f, const progress_changes *changes, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    os_lock lock;
    if (!folder_path_to_write(f, PROGRESS_FILE_NAME, path, n) ||
        !folder_lock(f, LOCK_NAME, &lock, n)) {
        return false;
    }
    progress all = {0};
    sp_error cause = {0};
    const bool stored =
        load_locked(&all, path, n) && write_changed(&all, known, changes, path, &cause) == SP_OK;
    os_lock_release(&lock);
    if (cause.status != SP_OK) {
        folder_note_unwritable(n, &cause);
    }
    progress_release(stored ? known : &all);
    if (stored) {
        *known = all;
    }
    return stored;
}

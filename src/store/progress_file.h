/* The profiles as JSON. docs/data-folder.md describes it. */
#ifndef STORE_PROGRESS_FILE_H
#define STORE_PROGRESS_FILE_H

#include "store/files.h"
#include "store/progress.h"

#define PROGRESS_FILE_NAME "progress.json"

/* Replaces `all`, which is left with no profile unless the file is good. */
file_verdict progress_file_read(progress *all, const char *path, sp_error *error);

sp_status progress_file_write(const progress *all, const char *path, sp_error *error);

/* Returns a profile as the file holds it, or NULL for lack of memory. */
json_t *progress_file_profile(const profile *p);

#endif

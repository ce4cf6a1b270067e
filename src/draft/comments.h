/*
 * The lines round a draft's picture. A comment or a blank line is held as it was. A setting is held
 * as its key alone, so that it is written back in its place among the comments.
 */
#ifndef DRAFT_COMMENTS_H
#define DRAFT_COMMENTS_H

#include "base/lines.h"
#include "draft/draft.h"

/*
 * Takes them from a file that has just been opened, and whose picture begins at `picture_line`.
 * Unless it is `extended`, its lines for pieces and later settings did not count.
 */
bool draft_comments_read(draft *d, sp_lines lines, size_t picture_line, bool extended);

/* Returns whether the file had a line for a setting. */
bool draft_comments_have_key(const draft *d, const char *key);

/* Writes the lines above the picture, with those of `settings` among them. Returns their end. */
char *draft_comments_write(const draft *d, const char *settings, char *text);

#endif

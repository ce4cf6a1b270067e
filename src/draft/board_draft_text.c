#include "draft/board_draft_text.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/text.h"
#include "ladders/board_reader.h"
#include "ladders/board_title.h"

/* A title that would be read as something else is written as a comment that begins so. */
static const char TITLE_TAG[] = TITLE_COMMENT " ";

enum {
    LINE_ROOM = 32 /* For all of a line but its title and comment. */
};

static bool starts_with(const char *text, size_t size, const char *start)
{
    return size >= strlen(start) && memcmp(text, start, strlen(start)) == 0;
}

static bool is_comment(const char *text, size_t size)
{
    return starts_with(text, size, "#") || starts_with(text, size, "//");
}

/* Returns a note of the first comment in a line, at or after `from`. */
static board_entry comment_from(const sp_lines *line, const char *from)
{
    const char *end = line->text + line->size;
    while (from < end && !is_comment(from, (size_t)(end - from))) {
        from++;
    }
    return (board_entry){.comment = from, .comment_size = (size_t)(end - from)};
}

static board_entry comment_of(const sp_lines *line)
{
    board_tokens tokens = sp_board_tokens_open(line->text, line->size);
    const char *after = line->text;
    for (board_token token; sp_board_tokens_next(&tokens, &token);) {
        after = token.text + token.size;
    }
    return comment_from(line, after);
}

static board_entry whole_line(const sp_lines *line)
{
    return (board_entry){.comment = line->text, .comment_size = line->size};
}

/* A line with more words than a title holds is kept as a comment, so that none is lost. */
static bool fits_in_title(const char *start, const char *end)
{
    while (end > start && end[-1] == ' ') {
        end--;
    }
    return end - start < BOARD_DRAFT_TITLE_SIZE;
}

/* Makes the draft's first title of what comes before the note, or of a note that is tagged. */
static board_entry take_title(board_draft *d, const sp_lines *line, board_entry note)
{
    const bool tagged = starts_with(line->text, line->size, TITLE_TAG);
    const char *start = line->text + (tagged ? strlen(TITLE_TAG) : 0);
    const size_t size = (size_t)((tagged ? line->text + line->size : note.comment) - start);
    if (d->title[0] != '\0' || !fits_in_title(start, start + size)) {
        return whole_line(line);
    }
    board_draft_set_title(d, start, size);
    if (d->title[0] == '\0') {
        return whole_line(line);
    }
    note.kind = ENTRY_TITLE;
    note.comment_size = tagged ? 0 : note.comment_size;
    return note;
}

typedef struct taking {
    board_draft *into;
    const sp_ladders_board *board;
    board_reader reader; /* At or past the line in hand, while there is `more`. */
    bool more;
    size_t jumps;      /* How many have been taken. */
    size_t title_line; /* The number of the one that gave the board its title, or 0. */
    bool sized;
} taking;

static bool take_jump(taking *t, board_entry entry)
{
    entry.kind = ENTRY_JUMP;
    entry.jump = sp_ladders_board_jump(t->board, t->jumps++);
    return board_draft_add(t->into, entry);
}

/* A pair of numbers may be counts, and so not on the board. */
static bool is_at_next_jump(const taking *t)
{
    if (t->reader.line.type != LINE_JUMPS || t->jumps == sp_ladders_board_jump_count(t->board)) {
        return false;
    }
    const sp_ladders_jump next = sp_ladders_board_jump(t->board, t->jumps);
    return next.from == t->reader.jump.from && next.to == t->reader.jump.to;
}

static bool take_words(taking *t, const sp_lines *line, board_entry note)
{
    const board_line_type type = t->reader.line.type;
    if (is_at_next_jump(t)) {
        return take_jump(t, t->reader.rest.skipped_cells != 0 ? whole_line(line) : note);
    }
    if (type == LINE_SIZE && !t->sized) {
        t->sized = true;
        note.kind = ENTRY_SIZE;
    } else if (line->number == t->title_line && fits_in_title(line->text, note.comment)) {
        note.kind = ENTRY_TITLE;
    } else if ((type == LINE_TITLE || type == LINE_LIKELY_SIZE) && t->jumps == 0 &&
               t->title_line == 0) {
        note = take_title(t->into, line, note);
    } else if (type == LINE_TITLE || type == LINE_LIKELY_SIZE || type == LINE_HEADING ||
               type == LINE_PLAYERS) {
        note = whole_line(line);
    } else if (note.comment_size == 0) {
        return true; /* A count, which editing would make untrue. */
    }
    return board_draft_add(t->into, note);
}

static bool take_line(taking *t, const sp_lines *line)
{
    board_entry note = comment_of(line);
    if (!t->more || t->reader.lines.number != line->number) {
        if (line->number != t->title_line ||
            !fits_in_title(line->text + MIN(line->size, strlen(TITLE_TAG)),
                           line->text + line->size)) {
            return board_draft_add(t->into, note);
        }
        /* A title from below the jumps is written on top, as one with no line is. */
        return t->jumps > 0 || board_draft_add(t->into, (board_entry){.kind = ENTRY_TITLE});
    }
    for (; t->more && t->reader.lines.number == line->number; note.comment_size = 0) {
        if (!take_words(t, line, note)) {
            return false;
        }
        t->more = sp_board_reader_next(&t->reader);
    }
    return true;
}

static bool open_source(board_draft *d, const char *text, size_t size, sp_lines *lines)
{
    d->source = sp_duplicate(text, size, 1);
    return d->source != NULL && sp_lines_open(lines, d->source, size, NULL) == SP_OK;
}

bool board_draft_take(board_draft *d, const sp_ladders_board *board, const char *text, size_t size)
{
    sp_lines lines = {0};
    bool taken = open_source(d, text, size, &lines);
    taking t = {.into = d, .board = board, .reader.lines = lines};
    d->squares = sp_ladders_board_squares(board);
    t.title_line = taken ? sp_board_title_read(t.reader, d->title) : 0;
    t.more = taken && sp_board_reader_next(&t.reader);
    while (taken && sp_lines_next(&lines)) {
        taken = take_line(&t, &lines);
    }
    while (taken && t.jumps < sp_ladders_board_jump_count(board)) {
        taken = take_jump(&t, (board_entry){0});
    }
    if (!taken) {
        board_draft_release(d);
    }
    return taken;
}

static bool reads_as_title(const char *title)
{
    char text[BOARD_DRAFT_TITLE_SIZE + LINE_ROOM];
    const size_t size = (size_t)snprintf(text, sizeof text, "%s\nsize 4\n", title);
    sp_ladders_board *board = sp_ladders_board_parse(text, size, "", NULL);
    const bool plain =
        board != NULL && sp_ladders_board_warning(board, 0) == NULL &&
        strcmp(sp_ladders_board_title(board), title) == 0 &&
        comment_from(&(sp_lines){.text = text, .size = size}, text).comment_size == 0;
    sp_ladders_board_destroy(board);
    return plain;
}

/* A comment that would be read as the title gets a second sign. */
static char *write_comment(char *start, board_entry entry)
{
    char *end = start + snprintf(start, LINE_ROOM, "%s",
                                 is_comment(entry.comment, entry.comment_size) ? "" : "# ");
    memcpy(end, entry.comment, entry.comment_size);
    end += entry.comment_size;
    if (sp_board_title_is_comment(start, (size_t)(end - start))) {
        memmove(start + 1, start, (size_t)(end++ - start));
    }
    return end;
}

static char *write_entry(char *end, const board_draft *d, board_entry entry)
{
    const char *const start = end;
    const char *gap = "  ";
    if (entry.kind == ENTRY_JUMP) {
        end += snprintf(end, LINE_ROOM, "%s %d %d",
                        entry.jump.to > entry.jump.from ? "ladder" : "snake", entry.jump.from,
                        entry.jump.to);
    } else if (entry.kind == ENTRY_SIZE) {
        end += snprintf(end, LINE_ROOM, "size %d", d->squares);
    } else if (entry.kind == ENTRY_TITLE && d->title[0] != '\0') {
        const bool plain = reads_as_title(d->title);
        end += snprintf(end, LINE_ROOM + sizeof d->title, "%s%s", plain ? "" : TITLE_TAG, d->title);
        gap = plain ? gap : "\n";
    } else if (entry.kind == ENTRY_TITLE && entry.comment_size == 0) {
        return end;
    }
    if (entry.comment_size > 0) {
        end += snprintf(end, LINE_ROOM, "%s", end > start ? gap : "");
        end = write_comment(end, entry);
    }
    *end = '\n';
    return end + 1;
}

char *board_draft_text(const board_draft *d)
{
    size_t room = (d->count + 3) * LINE_ROOM + sizeof d->title;
    size_t titles = 0;
    bool sized = false;
    for (size_t i = 0; i < d->count; i++) {
        room += d->entries[i].comment_size;
        titles += d->entries[i].kind == ENTRY_TITLE;
        sized |= d->entries[i].kind == ENTRY_SIZE;
    }
    char *text = sp_alloc(room + titles * sizeof d->title, 1);
    if (text == NULL) {
        return NULL;
    }
    char *end = titles > 0 ? text : write_entry(text, d, (board_entry){.kind = ENTRY_TITLE});
    for (size_t i = 0; i <= d->count; i++) {
        if (!sized && (i == d->count || d->entries[i].kind == ENTRY_JUMP)) {
            end = write_entry(end, d, (board_entry){.kind = ENTRY_SIZE});
            sized = true;
        }
        end = i < d->count ? write_entry(end, d, d->entries[i]) : end;
    }
    return text;
}

/* Reads the two numbers after a word. Any that is missing is 0. */
static sp_ladders_jump numbers_after(const sp_lines *line, const char *word)
{
    uint64_t numbers[2] = {0};
    char copy[LINE_ROOM] = "";
    if (starts_with(line->text, line->size, word)) {
        memcpy(copy, line->text, MIN(line->size, sizeof copy - 1));
        const char *at = copy + strlen(word);
        for (size_t i = 0; i < COUNT_OF(numbers) && *at == ' '; i++) {
            at++;
            numbers[i] = sp_scan_number(&at, SP_LADDERS_MAX_SQUARES, &numbers[i]) ? numbers[i] : 0;
        }
    }
    return (sp_ladders_jump){(int)numbers[0], (int)numbers[1]};
}

/* A drag restores the draft at every square, so this does without the parser's many passes. */
static board_entry restore_line(board_draft *d, const sp_lines *line)
{
    board_entry entry = comment_from(line, line->text);
    const sp_ladders_jump jump =
        numbers_after(line, line->size > 0 && line->text[0] == 'l' ? "ladder" : "snake");
    const int squares = numbers_after(line, "size").from;
    if (jump.from > 0 && jump.to > 0) {
        entry.kind = ENTRY_JUMP;
        entry.jump = jump;
    } else if (squares > 0) {
        entry.kind = ENTRY_SIZE;
        d->squares = squares;
    } else if (entry.comment != line->text || starts_with(line->text, line->size, TITLE_TAG)) {
        entry = take_title(d, line, entry);
    }
    return entry;
}

bool board_draft_restore(board_draft *d, const char *text, sp_error *error)
{
    sp_lines lines = {0};
    if (sp_lines_open(&lines, text, strlen(text), error) != SP_OK) {
        return false;
    }
    bool taken = open_source(d, text, strlen(text), &lines);
    int highest = SP_LADDERS_MIN_SQUARES;
    while (taken && sp_lines_next(&lines)) {
        const board_entry entry = restore_line(d, &lines);
        highest = MAX(highest, MAX(entry.jump.from, entry.jump.to));
        taken = board_draft_add(d, entry);
    }
    if (taken && d->squares >= highest) {
        return true;
    }
    if (taken) {
        sp_fail(error, SP_ERR_INVALID, "this is not the draft of a board");
    } else {
        sp_fail_memory(error);
    }
    board_draft_release(d);
    return false;
}

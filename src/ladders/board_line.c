/* A line is cut into fields, and then judged by the fields that it has. */
#include "ladders/board_line.h"

#include <limits.h>
#include <stdbool.h>
#include <string.h>

#include "base/macros.h"
#include "base/text.h"

/* What people and spreadsheets put around fields, with curly quotes and unusual spaces. */
static const char *const GAPS[] = {" ",      ":",      "|",      "=",      "(",      ")",
                                   "[",      "]",      "\"",     "'",      "\u2018", "\u2019",
                                   "\u201C", "\u201D", "\u00A0", "\u2009", "\u202F", "\u3000",
                                   "\u200B", "\uFE0F", "\uFEFF"};
static const char *const ARROWS[] = {"-->",    "->",     ">",      "\u2192", "\u21D2",
                                     "\u2794", "\u27A1", "\u27F6", "\u2013", "\u2014"};
static const char *const COMMENTS[] = {"#", "//"};
static const char *const CELL_BREAKS[] = {",", ";", "\t"};
static const char *const CELL_ERRORS[] = {"#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"};
static const char *const SIZE_WORDS[] = {"board size", "size", "squares"};
static const char *const SNAKE_WORDS[] = {"snakes", "snake"};
static const char *const LADDER_WORDS[] = {"ladders", "ladder"};
static const char *const LINK_WORDS[] = {"to"};
static const char *const START_HEADINGS[] = {"from", "start", "source", "head"};
static const char *const END_HEADINGS[] = {"to", "end", "destination", "tail"};

/* The zero of each script whose digits could hide a jump in a title. */
static const uint32_t ZEROS[] = {'0', 0x660, 0x6F0, 0x966, 0xFF10};

enum {
    DATE_PARTS = 3,
    MAX_COLUMNS = 3 /* A keyword and two squares. */
};

typedef struct cursor {
    const char *at, *end;
    bool arrow, cell_break; /* Whether it has passed one. */
} cursor;

typedef struct field {
    int value;      /* Or -1 if it is not a whole number that an int holds. */
    int digit_runs; /* "10x10" has two. */
    bool numeric;   /* A digit comes before any letter. */
    bool whole;     /* It has only the digits 0 to 9. */
} field;

/* The fields that follow a line's keyword. */
typedef struct tally {
    int fields, numbers, digit_runs;
    bool starts_numeric, any_numeric, too_large;
    bool end_heading, backwards; /* A heading for the end, and then one for the start. */
    int values[2];
} tally;

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* Moves past the first of `options` that comes next. A word matches whole, in any case. */
static bool take(cursor *c, const char *const *options, size_t count)
{
    const size_t left = (size_t)(c->end - c->at);
    for (size_t i = 0; i < count; i++) {
        const size_t size = strlen(options[i]);
        char next[16] = "";
        memcpy(next, c->at, MIN(left, MIN(size, sizeof next - 1)));
        const bool runs_on = is_letter(next[0]) && size < left && is_letter(c->at[size]);
        if (!runs_on && sp_same_word(next, options[i])) {
            c->at += size;
            return true;
        }
    }
    return false;
}

#define TAKE(c, options) take(c, options, COUNT_OF(options))

/* The same test, without moving. */
#define SEES(c, options) take((cursor[]){c}, options, COUNT_OF(options))

/* A hyphen joins "16-6" and "16 - 6", but in "16 -6" it is a minus sign. */
static bool take_hyphen(cursor *c, bool after_field)
{
    const bool before_digit = c->end - c->at > 1 && is_digit(c->at[1]);
    if (c->at == c->end || *c->at != '-' || (before_digit && !after_field)) {
        return false;
    }
    c->at++;
    return true;
}

/* Moves to the next field. Returns false if the line has no more. */
static bool skip_gaps(cursor *c, bool after_field)
{
    for (;; after_field = false) {
        if (TAKE(c, ARROWS) || take_hyphen(c, after_field)) {
            c->arrow = true;
        } else if (!SEES(*c, CELL_ERRORS) && SEES(*c, COMMENTS)) {
            c->at = c->end;
        } else if (TAKE(c, CELL_BREAKS)) {
            c->cell_break = true;
        } else if (!TAKE(c, GAPS)) {
            return c->at < c->end;
        }
    }
}

static bool ends_field(cursor c)
{
    return c.at == c.end || SEES(c, GAPS) || SEES(c, CELL_BREAKS) || SEES(c, ARROWS) ||
           SEES(c, COMMENTS);
}

/* Moves past one character. Returns whether it is a digit in any script. */
static bool take_character(cursor *c)
{
    uint32_t character = 0;
    const size_t size = sp_utf8_decode(c->at, (size_t)(c->end - c->at), &character);
    c->at += MAX(size, 1);
    for (size_t i = 0; i < COUNT_OF(ZEROS); i++) {
        if (character >= ZEROS[i] && character <= ZEROS[i] + 9) {
            return true;
        }
    }
    return false;
}

/* Returns whether the second half of "16-6" comes next, and not the rest of "2024-01-31". */
static bool splits_pair(cursor c)
{
    if (!take_hyphen(&c, true)) {
        return false;
    }
    while (c.at < c.end && is_digit(*c.at)) {
        c.at++;
    }
    return ends_field(c);
}

static int append_digit(int value, char digit)
{
    const bool fits = value >= 0 && value <= (INT_MAX - 9) / 10;
    return fits ? value * 10 + (digit - '0') : -1;
}

static field take_field(cursor *c)
{
    field f = {.whole = true};
    bool lettered = false;
    bool in_digits = false;
    do {
        const char byte = *c->at;
        const bool digit = take_character(c);
        f.whole = f.whole && is_digit(byte);
        f.value = f.whole ? append_digit(f.value, byte) : -1;
        f.numeric = f.numeric || (digit && !lettered);
        f.digit_runs += digit && !in_digits;
        lettered = lettered || is_letter(byte);
        in_digits = digit;
    } while (!ends_field(*c) && !(f.whole && splits_pair(*c)));
    return f;
}

static void tally_add(tally *t, field f)
{
    if (t->fields++ == 0) {
        t->starts_numeric = f.numeric;
    }
    if (f.whole && t->numbers++ < (int)COUNT_OF(t->values)) {
        t->values[t->numbers - 1] = f.value;
    }
    t->too_large = t->too_large || (f.whole && f.value < 0);
    if (f.digit_runs != DATE_PARTS) {
        t->digit_runs += f.digit_runs;
        t->any_numeric = t->any_numeric || f.numeric;
    }
}

/* Reads the rest of the line. "30 squares" changes `kind`, since it gives a size. */
static tally take_fields(cursor *c, board_line_kind *kind)
{
    tally t = {0};
    while (skip_gaps(c, t.fields > 0)) {
        const bool after_number = t.fields == 1 && t.numbers == 1;
        const bool may_be_size = *kind == LINE_JUMP || *kind == LINE_SIZE;
        if (after_number && TAKE(c, LINK_WORDS)) {
            c->arrow = true;
        } else if (after_number && may_be_size && TAKE(c, SIZE_WORDS)) {
            *kind = LINE_SIZE;
        } else {
            t.backwards = t.backwards || (t.end_heading && SEES(*c, START_HEADINGS));
            t.end_heading = t.end_heading || SEES(*c, END_HEADINGS);
            tally_add(&t, take_field(c));
        }
    }
    return t;
}

static board_line_kind take_keyword(cursor *c)
{
    if (TAKE(c, SIZE_WORDS)) {
        return LINE_SIZE;
    }
    if (TAKE(c, SNAKE_WORDS)) {
        return LINE_SNAKE;
    }
    return TAKE(c, LADDER_WORDS) ? LINE_LADDER : LINE_JUMP;
}

static const char *jump_fault(const tally *t)
{
    if (t->numbers < t->fields) {
        return "has something that is not a whole number";
    }
    if (t->too_large) {
        return "has a number that is too large";
    }
    if (t->numbers == 2) {
        return NULL;
    }
    return t->numbers < 2 ? "has only one square" : "has more than two numbers";
}

/* A spoilt jump, such as "snak 16 6" or "NaN,6", must not pass for a title. */
static bool is_like_a_jump(const tally *t, bool in_a_table)
{
    const bool half_a_pair = in_a_table && t->fields == 2 && t->numbers == 1;
    return t->starts_numeric || half_a_pair || (t->any_numeric && t->digit_runs >= 2);
}

board_line sp_board_line_read(const char *text, size_t size)
{
    cursor c = {.at = text, .end = text + size};
    if (!skip_gaps(&c, false)) {
        return (board_line){.kind = LINE_BLANK};
    }
    board_line_kind kind = take_keyword(&c);
    const tally t = take_fields(&c, &kind);
    board_line line = {kind, {t.values[0], t.values[1]}, NULL};
    const bool lone_number = t.fields == 1 && t.numbers == 1 && !t.too_large;

    if (kind == LINE_SIZE) {
        line.kind = lone_number ? LINE_SIZE : LINE_BAD_SIZE;
    } else if (t.backwards && t.fields <= MAX_COLUMNS) {
        line.kind = LINE_BAD_JUMP;
        line.fault = "puts the end of a jump before its start";
    } else if (!is_like_a_jump(&t, c.cell_break || kind != LINE_JUMP)) {
        line.kind = LINE_PROSE;
    } else if (kind == LINE_JUMP && lone_number && !c.arrow) {
        line.kind = LINE_COUNT;
    } else {
        line.fault = jump_fault(&t);
        line.kind = line.fault == NULL ? kind : LINE_BAD_JUMP;
    }
    return line;
}

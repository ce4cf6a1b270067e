#include "ladders/board_tokens.h"

#include <limits.h>
#include <string.h>

#include "base/macros.h"
#include "base/text.h"

enum {
    MAX_SPELLINGS = 10,
    THOUSANDS_DIGITS = 3 /* "1.000" may be one or a thousand. */
};

/* What people and spreadsheets put around tokens, with curly quotes and unusual spaces. */
static const struct {
    unsigned mark;
    const char *spellings[MAX_SPELLINGS];
} MARKS[] = {
    {0, {" ", "\u00A0", "\u2009", "\u202F", "\u3000", "\u200B", "\uFE0F", "\uFEFF"}},
    {0, {"'", "\u2018", "\u2019", "\u201C", "\u201D"}},
    {MARK_QUOTE, {"\""}},
    {MARK_COMMA, {",", ";", "\t"}},
    {MARK_BAR, {"|"}},
    {MARK_COLON, {":", "="}},
    {MARK_OPEN, {"(", "[", "{"}},
    {MARK_CLOSE, {")", "]", "}"}},
    {MARK_ARROW,
     {"-->", "->", ">", "\u2192", "\u21D2", "\u2794", "\u27A1", "\u27F6", "\u2013", "\u2014"}},
};
static const char DIGITS[] = "0123456789";
static const char *const BULLETS[] = {"* ", "+ ", "\u2022"};
static const char *const COMMENTS[] = {"#", "//"};
static const char *const CELL_ERRORS[] = {"#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"};

/* The zero of each script whose digits could hide a jump in a title. */
static const uint32_t ZEROS[] = {'0', 0x660, 0x6F0, 0x966, 0xFF10};

/* The words that may touch a number, as in "size30", "16to6" and "6x6". */
static const unsigned TOUCHES_NUMBER = MEANS_ANY_SIZE | MEANS_KIND | MEANS_END | MEANS_TIMES;

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_upper(char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || is_upper(byte);
}

static bool is_one_of(char byte, const char *bytes)
{
    return byte != '\0' && strchr(bytes, byte) != NULL;
}

static size_t left(const board_tokens *t)
{
    return (size_t)(t->end - t->at);
}

/* Returns a byte that is still to come, or a zero past the end. */
static char peek(const board_tokens *t, size_t ahead)
{
    return (char)(ahead < left(t) ? t->at[ahead] : '\0');
}

static void skip_all(board_tokens *t, const char *bytes)
{
    while (is_one_of(peek(t, 0), bytes)) {
        t->at++;
    }
}

/* Returns the size of the first of `options` that comes next, or 0. A NULL ends them early. */
static size_t match(const board_tokens *t, const char *const *options, size_t count)
{
    for (size_t i = 0; i < count && options[i] != NULL; i++) {
        const size_t size = peek(t, 0) == options[i][0] ? strlen(options[i]) : 0;
        if (size > 0 && size <= left(t) && memcmp(t->at, options[i], size) == 0) {
            return size;
        }
    }
    return 0;
}

#define MATCH(t, options) match(t, options, COUNT_OF(options))

static bool take_mark(board_tokens *t, unsigned *mark)
{
    for (size_t row = 0; row < COUNT_OF(MARKS); row++) {
        const size_t size = MATCH(t, MARKS[row].spellings);
        if (size > 0) {
            t->at += size;
            *mark = MARKS[row].mark;
            return true;
        }
    }
    return false;
}

static bool at_break(board_tokens t)
{
    unsigned mark = 0;
    return left(&t) == 0 || MATCH(&t, COMMENTS) > 0 || take_mark(&t, &mark);
}

static board_word word_ahead(const board_tokens *t)
{
    return sp_board_word_find(t->at, left(t));
}

/* A hyphen joins "16-6" and "16 - 6", but is a sign in "16 -6" and part of "30-square". */
static bool take_hyphen(board_tokens *t, bool touches_token, unsigned *mark)
{
    if (peek(t, 0) != '-' || (is_digit(peek(t, 1)) && !touches_token) ||
        (is_letter(peek(t, 1)) && word_ahead(t).size > 0)) {
        return false;
    }
    t->at++;
    *mark = MARK_ARROW;
    return true;
}

/* Returns whether the "#" of "Snake #1: 16 6" comes next, which begins no comment. */
static bool at_label(board_tokens t)
{
    if (!(t.previous & MEANS_KIND) || peek(&t, 0) != '#' || !is_digit(peek(&t, 1))) {
        return false;
    }
    t.at++;
    skip_all(&t, DIGITS);
    while (left(&t) > 0 && !is_digit(*t.at)) {
        t.at++;
    }
    return left(&t) > 0;
}

/* Moves to the next token, and returns the marks on the way. */
static unsigned take_marks(board_tokens *t)
{
    const char *const start = t->at;
    unsigned marks = 0;
    unsigned mark = 0;
    while (take_mark(t, &mark) || take_hyphen(t, t->previous != 0 && t->at == start, &mark)) {
        marks |= mark;
        t->quoted = t->quoted != (mark == MARK_QUOTE);
        t->cell += !t->quoted && (mark & (MARK_COMMA | MARK_BAR)) != 0;
    }
    if (at_label(*t)) {
        t->at++;
    } else if (MATCH(t, COMMENTS) > 0 && MATCH(t, CELL_ERRORS) == 0) {
        t->at = t->end;
    }
    return marks;
}

/* Returns whether the second half of "16-6" comes next, and not the rest of "2024-01-31". */
static bool at_second_half(board_tokens t)
{
    if (peek(&t, 0) != '-') {
        return false;
    }
    t.at++;
    skip_all(&t, DIGITS);
    skip_all(&t, ".");
    return at_break(t);
}

static int append_digit(int value, char digit)
{
    const bool fits = value >= 0 && value <= (INT_MAX - 9) / 10;
    return fits ? value * 10 + (digit - '0') : -1;
}

/* Takes a whole number, which a spreadsheet may write as "14.0" and a sentence as "14.". */
static bool take_number(board_tokens *t, board_token *token)
{
    board_tokens after = *t;
    int value = 0;
    for (; is_digit(peek(&after, 0)); after.at++) {
        value = append_digit(value, *after.at);
    }
    if (after.at == t->at) {
        return false;
    }
    if (peek(&after, 0) == '.') {
        const char *const fraction = ++after.at;
        skip_all(&after, "0");
        if (after.at - fraction == THOUSANDS_DIGITS) {
            return false;
        }
    }
    if (!at_break(after) && !at_second_half(after) &&
        !(word_ahead(&after).meaning & TOUCHES_NUMBER)) {
        return false;
    }
    *t = after;
    *token =
        (board_token){.meaning = MEANS_NUMBER, .value = value, .digit_runs = 1, .numeric = true};
    return true;
}

/* Moves past the word if it stands alone, or is part of a name such as "board_size" or "endPos". */
static bool take_whole(board_tokens *t, board_word word)
{
    board_tokens after = *t;
    after.at += word.size;
    const char next = peek(&after, 0);
    const bool touches = is_digit(next) && (word.meaning & TOUCHES_NUMBER) &&
                         !(word.meaning & MEANS_INITIAL) &&
                         (t->previous == 0 || t->previous == MEANS_NUMBER);
    const bool new_word = is_upper(next) && !is_upper(after.at[-1]);
    const bool joined = is_one_of(next, "_-/.") && is_letter(peek(&after, 1));
    if (joined) {
        after.at++;
    } else {
        skip_all(&after, ".!-");
    }
    if (!touches && !new_word && !joined && !at_break(after)) {
        return false;
    }
    *t = after;
    return true;
}

/* The longest word is tried first, but "endSquare" begins with "end", and not with "ends". */
static bool take_word(board_tokens *t, board_token *token)
{
    board_word word = word_ahead(t);
    while (word.size > 0 && !take_whole(t, word)) {
        word = sp_board_word_find(t->at, word.size - 1);
    }
    token->meaning = word.meaning;
    return word.size > 0;
}

/* Moves past one character. Returns whether it is a digit in any script. */
static bool take_character(board_tokens *t)
{
    uint32_t character = 0;
    const size_t size = sp_utf8_decode(t->at, left(t), &character);
    t->at += MAX(size, 1);
    for (size_t i = 0; i < COUNT_OF(ZEROS); i++) {
        if (character >= ZEROS[i] && character <= ZEROS[i] + 9) {
            return true;
        }
    }
    return false;
}

static void take_unknown(board_tokens *t, board_token *token)
{
    bool lettered = false;
    bool in_digits = false;
    token->meaning = MEANS_UNKNOWN;
    do {
        lettered = lettered || is_letter(*t->at);
        const bool digit = take_character(t);
        token->numeric = token->numeric || (digit && !lettered);
        token->digit_runs += digit && !in_digits;
        in_digits = digit;
    } while (!at_break(*t));
}

/* A spreadsheet's first line may name its separator, as in "sep=;". */
static bool names_separator(const board_tokens *t)
{
    static const char *const OPENING[] = {"sep="};
    const size_t size = MATCH(t, OPENING);
    return size > 0 && left(t) == size + 1 && is_one_of(peek(t, size), ",;\t|");
}

board_tokens sp_board_tokens_open(const char *text, size_t size)
{
    board_tokens t = {.at = text, .end = text + size};
    t.at = names_separator(&t) ? t.end : t.at;
    skip_all(&t, " ");
    board_tokens numbered = t;
    skip_all(&numbered, DIGITS);
    if (numbered.at > t.at && peek(&numbered, 0) == '.' && is_one_of(peek(&numbered, 1), " \t")) {
        t.at = numbered.at + 1;
    } else {
        t.at += MATCH(&t, BULLETS);
    }
    return t;
}

board_tokens sp_board_tokens_open_comment(const char *text, size_t size)
{
    board_tokens t = sp_board_tokens_open(text, size);
    while (MATCH(&t, COMMENTS) > 0) {
        t.at += MATCH(&t, COMMENTS);
    }
    return t;
}

bool sp_board_tokens_next(board_tokens *tokens, board_token *token)
{
    do {
        const unsigned marks = take_marks(tokens);
        const char *const text = tokens->at;
        tokens->marks |= marks;
        if (left(tokens) == 0) {
            return false;
        }
        *token = (board_token){0};
        if (!take_number(tokens, token) && !take_word(tokens, token)) {
            take_unknown(tokens, token);
        }
        token->text = text;
        token->size = (size_t)(tokens->at - text);
        token->marks = marks;
        tokens->previous = token->meaning;
    } while (tokens->skipped_cells & sp_board_tokens_cell_bit(tokens));
    return true;
}

uint64_t sp_board_tokens_cell_bit(const board_tokens *tokens)
{
    return tokens->cell < sizeof(uint64_t) * CHAR_BIT ? UINT64_C(1) << tokens->cell : 0;
}

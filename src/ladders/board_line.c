/* A line's tokens are tallied, and the line is then judged by the tally. */
#include "ladders/board_line.h"

#include "base/macros.h"

enum {
    DATE_PARTS = 3
};

typedef struct tally {
    unsigned first, seen; /* The first token's meaning, and all meanings together. */
    unsigned marks;
    size_t tokens, numbers, last_cell;
    int values[2];
    board_token stray; /* The first that has no place in a jump. */
    bool too_large;

    unsigned role; /* The latest since a number. */
    board_roles roles;
    bool labelled;
    bool opened;    /* A bracket came just before the latest number. */
    bool unlinked;  /* No arrow, colon or bracket shows which numbers belong together. */
    bool ungrouped; /* Nor do commas, as they do in "3,22 16,6". */

    board_token last; /* Not counting fillers. */
    bool sized;       /* A number stands beside a word for the size. */
    bool multiplied;

    /* These count anything with digits, but no date. */
    int digit_runs;
    size_t numerics;
    bool starts_numeric; /* At once, or after "snake" or "ladder". */
} tally;

static bool has_only(const tally *t, unsigned meanings)
{
    return (t->seen & ~meanings) == 0;
}

static bool starts_with_kind(const tally *t)
{
    return (t->first & MEANS_KIND) && !(t->first & MEANS_INITIAL);
}

static void tally_number(tally *t, board_token token)
{
    const bool linked = (token.marks & MARK_ARROW) || (t->role & MEANS_END);
    const bool second = t->numbers % 2 == 1;
    t->ungrouped = t->ungrouped || linked || second != ((token.marks & MARK_COMMA) != 0);
    if (second) {
        t->unlinked = t->unlinked || !(linked || t->opened || (token.marks & MARK_COLON));
    } else if (t->numbers > 0) {
        t->unlinked = t->unlinked || linked;
    }
    if (t->numbers < COUNT_OF(t->values)) {
        t->values[t->numbers] = token.value;
    }
    t->roles = (board_roles){t->roles.second, t->role};
    t->role = 0;
    t->opened = (token.marks & MARK_OPEN) != 0;
    t->too_large = t->too_large || token.value < 0;
    t->sized = t->sized || (t->last.meaning & MEANS_ANY_SIZE);
    t->multiplied = t->multiplied || (t->numbers == 1 && t->last.meaning == MEANS_TIMES);
    t->numbers++;
}

static void tally_token(tally *t, board_token token)
{
    if (t->tokens == 0 || (t->tokens == 1 && starts_with_kind(t))) {
        t->starts_numeric = token.numeric;
    }
    t->first = t->tokens++ == 0 ? token.meaning : t->first;
    if (t->last.meaning == MEANS_NUMBER) {
        const unsigned label_ends = MARK_CLOSE | (starts_with_kind(t) ? MARK_COLON : 0);
        t->labelled = t->labelled || (t->numbers == 1 && (token.marks & label_ends));
        t->sized = t->sized || ((token.meaning & MEANS_ANY_SIZE) && !(token.marks & MARK_COMMA));
    }
    if (token.meaning == MEANS_NUMBER) {
        tally_number(t, token);
    }
    if (token.digit_runs != DATE_PARTS) {
        t->digit_runs += token.digit_runs;
        t->numerics += token.numeric;
    }
    if (t->stray.size == 0 && !(token.meaning & MEANS_PART_OF_JUMP)) {
        t->stray = token;
    }
    t->role = token.meaning & MEANS_ROLE ? token.meaning : t->role;
    t->last = token.meaning == MEANS_FILLER ? t->last : token;
    t->seen |= token.meaning;
}

/* Returns the size that the line states, as "30 squares" or "board 6 x 5" does, or else -1. */
static int stated_size(const tally *t)
{
    if (t->too_large || (size_t)t->digit_runs > t->numbers) {
        return -1;
    }
    if (t->numbers == 1 && t->sized) {
        return t->values[0];
    }
    const bool grid = t->numbers == 2 && t->multiplied &&
                      MAX(t->values[0], t->values[1]) <= SP_LADDERS_MAX_SQUARES;
    const bool of_board = t->values[0] == t->values[1] || t->seen & (MEANS_ANY_SIZE | MEANS_BOARD);
    return grid && of_board ? t->values[0] * t->values[1] : -1;
}

/* A spoilt jump, such as "snak 16 6" or "NaN,6", must not pass for a title. */
static bool is_like_a_jump(const tally *t)
{
    const bool named = starts_with_kind(t);
    const bool half_a_pair =
        t->numbers == 1 && ((t->tokens - named == 2 && (named || (t->marks & MARK_COMMA))) ||
                            (named && (t->roles.second & MEANS_START)));
    const bool typed_row =
        t->tokens == 3 && t->last_cell >= 2 && (t->seen & MEANS_KIND) && !(t->seen & MEANS_PLURAL);
    return t->starts_numeric || half_a_pair ||
           (t->numerics > 0 && (t->digit_runs >= 2 || typed_row));
}

static bool is_heading(const tally *t)
{
    const bool named = (t->seen & MEANS_KIND) && !(t->seen & MEANS_INITIAL);
    const bool announced = (t->seen & MEANS_PLURAL) && (t->marks & MARK_COLON);
    return t->digit_runs == 0 && (announced || (named && has_only(t, MEANS_PART_OF_JUMP)));
}

static bool is_total(const tally *t, unsigned kind)
{
    const bool counted =
        (t->seen & MEANS_PLURAL) ||
        (t->first == MEANS_NUMBER && t->values[0] == 1 && !(t->marks & MARK_COMMA));
    return kind != 0 && t->numbers == 1 && !t->too_large && counted &&
           has_only(t, kind | MEANS_PLURAL | MEANS_TOTAL | MEANS_NUMBER | MEANS_FILLER);
}

static bool is_about_players(const tally *t)
{
    const bool plain = has_only(t, MEANS_PLAYERS | MEANS_TOTAL | MEANS_NUMBER | MEANS_FILLER);
    return t->numbers < 2 && (t->seen & MEANS_PLAYERS) && (plain || t->first == MEANS_PLAYERS);
}

static const char *jump_fault(const tally *t, size_t squares)
{
    if (t->stray.size > 0) {
        return t->stray.digit_runs > 0 ? "is not a whole number" : "is no part of a jump";
    }
    if (t->too_large) {
        return "has a number that is too large";
    }
    if (squares < 2) {
        return "has only one square";
    }
    if (squares > 2 && (squares % 2 == 1 || (t->unlinked && t->ungrouped))) {
        return "has more than two numbers";
    }
    if ((t->seen & MEANS_KIND) == MEANS_KIND) {
        return "names both a snake and a ladder";
    }
    if ((t->roles.first & MEANS_END) && !(t->roles.second & (MEANS_START | MEANS_TOP))) {
        return "does not say where the jump starts";
    }
    return NULL;
}

static board_line_type type_of(const tally *t, unsigned kind)
{
    if (t->tokens == 0) {
        return LINE_BLANK;
    }
    if (stated_size(t) >= 0) {
        const bool plain = has_only(t, MEANS_SIZE | MEANS_NUMBER | MEANS_TIMES);
        return plain ? LINE_SIZE : LINE_LIKELY_SIZE;
    }
    if (t->first == MEANS_SIZE) {
        return LINE_BAD_SIZE;
    }
    if (is_about_players(t)) {
        return LINE_PLAYERS;
    }
    if (is_heading(t)) {
        return LINE_HEADING;
    }
    if (is_total(t, kind)) {
        return LINE_TOTAL;
    }
    if (!is_like_a_jump(t)) {
        return LINE_TITLE;
    }
    const bool lone = t->tokens == 1 && t->numbers == 1 && !t->too_large;
    return lone && !(t->marks & MARK_ARROW) ? LINE_COUNT : LINE_JUMPS;
}

static void describe_jumps(const tally *t, board_line *line)
{
    line->labelled = t->labelled && t->numbers == 3;
    line->fault = jump_fault(t, t->numbers - line->labelled);
    line->type = line->fault == NULL ? LINE_JUMPS : LINE_BAD_JUMP;
    line->stray = t->stray;
    line->pairs = t->numbers / 2;
    line->bare = t->tokens == 2 && !(t->marks & (MARK_ARROW | MARK_COLON));
    line->roles = t->roles;
}

static void describe_title(const tally *t, board_line *line)
{
    const bool sizeable =
        t->numbers == 1 ? t->values[0] >= SP_LADDERS_MIN_SQUARES : t->numerics > 0;
    line->may_be_size = sizeable || (t->seen & MEANS_ANY_SIZE);
    line->may_be_columns = ((t->first & MEANS_END) && (t->seen & MEANS_START)) ||
                           (t->seen & MEANS_ROLE) == MEANS_HEIGHT ||
                           (t->tokens == 2 && t->last.meaning == MEANS_DISTANCE);
}

board_line sp_board_line_read(board_tokens tokens)
{
    tally t = {0};
    for (board_token token; sp_board_tokens_next(&tokens, &token);) {
        tally_token(&t, token);
    }
    t.marks = tokens.marks;
    t.last_cell = tokens.cell;

    board_line line = {.kind = (t.seen & MEANS_KIND) == MEANS_KIND ? 0 : t.seen & MEANS_KIND};
    line.has_roles = (t.seen & MEANS_ROLE) != 0;
    line.type = type_of(&t, line.kind);
    line.number = stated_size(&t) >= 0 ? stated_size(&t) : t.values[0];
    if (line.type == LINE_JUMPS) {
        describe_jumps(&t, &line);
    } else if (line.type == LINE_TITLE) {
        describe_title(&t, &line);
    }
    return line;
}

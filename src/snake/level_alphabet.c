#include "snake/level_alphabet.h"

#include <string.h>

#include "base/text.h"

enum {
    ASCII_COUNT = 128
};

/* In every set of characters here, a small letter stands for its capital too. */
static const char NUMBERED_STARTS[] = "1234";
static const char PLAIN_FLOOR[] = ". -_0·•░□⬜\u00A0";
static const char SOLID_WALLS[] = "#█▓▒▀▄▌▐■⬛🧱"
                                  "─│┌┐└┘├┤┬┴┼╭╮╰╯╴╵╶╷"
                                  "━┃┏┓┗┛┣┫┳┻╋╸╹╺╻"
                                  "═║╔╗╚╝╠╣╦╩╬";

/* Where there is no start 1, the first of these to appear just once is the start. */
static const char STARTS[] = "@spha2";
static const char SURE_STARTS[] = "@s";

/* There too, one of these that appears just once is a way out or a prize, which Snake has not. */
static const char GOALS[] = "egfbxt$*3";

/* For signs and walls, NULL means the first character of the picture, unless that is floor. */
typedef struct alphabet {
    const char *signs; /* A picture is in this alphabet if it has `fewest` of these. */
    size_t fewest;     /* Three for a letter, since two are a pair of portals. */
    bool framed;       /* They must also make its whole edge, and under half of the rest. */
    const char *walls;
    const char *floor;      /* Besides the plain floor that is not a wall here. */
    const char *assumption; /* For a picture that might be meant the other way round. */
} alphabet;

/* The first that fits is used. */
static const alphabet ALPHABETS[] = {
    {SOLID_WALLS, 1, false, SOLID_WALLS, "", NULL},
    {"|+", 2, false, "|+-_=", "", NULL},
    {"x", 3, false, "x", "o", NULL},
    {"w", 3, false, "w", "o", NULL},
    {"%", 1, false, "%", "", NULL},
    {"*", 3, false, "*", "", NULL},
    {"=", 1, false, "=", "", NULL},
    {"@", 3, false, "@t", "", NULL},
    {"░", 1, true, "░", "", NULL},
    {"0", 1, true, "0", "1", "0 was taken as wall, since it makes the edge"},
    {"1", 3, false, "1", "", "1 was taken as wall, and 0 as floor"},
    {NULL, 3, true, NULL, "", "the character that makes the edge was taken as wall"},
    {"0", 1, false, "", "", "0 was taken as floor, and no character as wall"},
    {"", 0, false, "", "", NULL},
};

int sp_level_letter(uint32_t character)
{
    if (character >= 'a' && character <= 'z') {
        return (int)character - 'a';
    }
    return character >= 'A' && character <= 'Z' ? (int)character - 'A' : -1;
}

static uint32_t small(uint32_t character)
{
    const int letter = sp_level_letter(character);
    return letter >= 0 ? (uint32_t)('a' + letter) : character;
}

static bool is_in(const char *set, uint32_t character)
{
    if (character < ASCII_COUNT) {
        return strchr(set, (int)small(character)) != NULL;
    }
    return strstr(set, sp_utf8_encode(small(character)).text) != NULL;
}

bool sp_level_is_plain_floor(uint32_t character)
{
    return is_in(PLAIN_FLOOR, character);
}

bool sp_level_draws_with(uint32_t character)
{
    bool drawn = is_in(PLAIN_FLOOR, character) || is_in(NUMBERED_STARTS, character) ||
                 is_in(STARTS, character) || is_in(GOALS, character);
    for (size_t i = 0; !drawn && i < COUNT_OF(ALPHABETS); i++) {
        const alphabet *a = &ALPHABETS[i];
        drawn = (a->walls != NULL && is_in(a->walls, character)) || is_in(a->floor, character);
    }
    return drawn;
}

static bool is_among(const char *set, const level_grid *grid, uint32_t character)
{
    if (set != NULL) {
        return is_in(set, character);
    }
    return small(character) == small(grid->cells[0].character) && !is_in(PLAIN_FLOOR, character);
}

static bool fits(const alphabet *a, const level_grid *grid)
{
    size_t signs = 0;
    size_t edge = 0;
    for (size_t i = 0; i < sp_level_grid_count(grid); i++) {
        const size_t row = i / grid->width;
        const size_t col = i % grid->width;
        const bool on_edge =
            row == 0 || col == 0 || row == grid->height - 1 || col == grid->width - 1;
        const bool sign = is_among(a->signs, grid, grid->cells[i].character);
        if (a->framed && on_edge && !sign) {
            return false;
        }
        signs += sign;
        if (!a->framed && signs >= a->fewest) {
            return true;
        }
        edge += on_edge;
    }
    const size_t inner = sp_level_grid_count(grid) - edge;
    return signs >= a->fewest && (!a->framed || 2 * (signs - edge) < inner);
}

/* What the characters of one picture mean. */
typedef struct legend {
    const alphabet *alphabet;
    size_t counts[ASCII_COUNT]; /* Of each ASCII character that is not a wall, capitals as small
                                   letters. */
    bool numbered;              /* It has a start 1. */
    uint32_t start;             /* What stands for the start if not, or 0. */
} legend;

static size_t count_of(const legend *l, uint32_t character)
{
    return character < COUNT_OF(l->counts) ? l->counts[small(character)] : 0;
}

/* Once or twice, a digit is a start and a letter is a portal. */
static bool is_floor(const legend *l, uint32_t character)
{
    return is_in(PLAIN_FLOOR, character) ||
           (is_in(l->alphabet->floor, character) && count_of(l, character) > 2);
}

static legend make_legend(const level_grid *grid)
{
    legend l = {.alphabet = ALPHABETS};
    while (!fits(l.alphabet, grid)) {
        l.alphabet++;
    }
    for (size_t i = 0; i < sp_level_grid_count(grid); i++) {
        const uint32_t character = grid->cells[i].character;
        if (character < COUNT_OF(l.counts) && !is_among(l.alphabet->walls, grid, character)) {
            l.counts[small(character)]++;
        }
    }
    l.numbered = count_of(&l, '1') > 0 && !is_floor(&l, '1');
    for (const char *start = STARTS; !l.numbered && l.start == 0 && *start != '\0'; start++) {
        const size_t count = count_of(&l, (uint32_t)*start);
        /* A second @ can be nothing else, so it is left to be reported as a second start. */
        l.start = count == 1 || (count > 1 && *start == '@') ? (uint32_t)*start : 0;
    }
    return l;
}

static bool is_goal(const legend *l, uint32_t character)
{
    return !l->numbered && is_in(GOALS, character) && count_of(l, character) == 1;
}

/* Returns 0 for a character that the game's own alphabet does not have. */
static char own_symbol(uint32_t character)
{
    const bool own = character == '#' || character == '.' || is_in(NUMBERED_STARTS, character) ||
                     sp_level_letter(character) >= 0;
    return (char)(own ? small(character) : 0);
}

static char symbol_of(const legend *l, const level_grid *grid, uint32_t character)
{
    if (is_among(l->alphabet->walls, grid, character)) {
        return '#';
    }
    if (small(character) == l->start) {
        return '1';
    }
    if (is_floor(l, character) || is_goal(l, character)) {
        return '.';
    }
    return own_symbol(character);
}

static void warn_of_guesses(const level_reader *reader, const level_grid *grid, const legend *l)
{
    if (l->alphabet->assumption != NULL) {
        sp_level_warn(reader, sp_level_grid_place(grid, 0),
                      "%s; draw with # for a wall and . for floor to say otherwise",
                      l->alphabet->assumption);
    }
    bool goal_told = false;
    for (size_t i = 0; i < sp_level_grid_count(grid); i++) {
        const uint32_t character = grid->cells[i].character;
        if (small(character) == l->start && !is_in(SURE_STARTS, character)) {
            sp_level_warn(reader, sp_level_grid_place(grid, i),
                          "'%c' was taken as the start; mark the start with @ to say otherwise",
                          (char)character);
        } else if (is_goal(l, character) && !goal_told) {
            goal_told = true;
            sp_level_warn(reader, sp_level_grid_place(grid, i),
                          "'%c' and any other mark for a goal were taken as floor, since a maze "
                          "has no goal; draw them as floor or wall",
                          (char)character);
        }
    }
}

sp_status sp_level_translate(const level_reader *reader, const level_grid *grid)
{
    const legend l = reader->strict ? (legend){0} : make_legend(grid);
    for (size_t i = 0; i < sp_level_grid_count(grid); i++) {
        level_cell *cell = &grid->cells[i];
        if (cell->symbol != 0) {
            continue; /* The level's own legend has given it a meaning. */
        }
        cell->symbol = (char)(reader->strict ? own_symbol(cell->character)
                                             : symbol_of(&l, grid, cell->character));
        if (cell->symbol == 0) {
            return sp_level_refuse(reader, sp_level_grid_place(grid, i),
                                   "unknown character '%s'; draw with # for a wall, . for floor, 1 "
                                   "to 4 for starts and letters for portals, and begin a comment "
                                   "with ;",
                                   sp_quote(sp_utf8_encode(cell->character).text).text);
        }
    }
    if (!reader->strict) {
        warn_of_guesses(reader, grid, &l);
    }
    return SP_OK;
}

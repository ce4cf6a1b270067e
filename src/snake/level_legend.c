#include "snake/level_legend.h"

#include "base/text.h"
#include "snake/level_alphabet.h"
#include "snake/level_grid.h"

/* Records hold the symbols, so they never change. None is a letter, which would be a portal. */
static const struct {
    const char *name;
    char symbol;
} PIECES[SP_PIECE_COUNT] = {
    [SP_PIECE_FLOOR] = {"floor", '.'},
    [SP_PIECE_WALL] = {"wall", '#'},
    [SP_PIECE_APPLE] = {"apple", '@'},
    [SP_PIECE_POISON] = {"poison", '!'},
    [SP_PIECE_CRATE] = {"crate", '$'},
    [SP_PIECE_MARK] = {"mark", '+'},
    [SP_PIECE_KEY] = {"key", '?'},
    [SP_PIECE_GATE] = {"gate", '%'},
    [SP_PIECE_ICE] = {"ice", '~'},
    [SP_PIECE_HEDGEHOG] = {"hedgehog", '&'},
    [SP_PIECE_HEDGEHOG_DOWN] = {"hedgehog-down", '|'},
    [SP_PIECE_EXIT] = {"exit", '*'},
    [SP_PIECE_ARROW_UP] = {"arrow-up", '^'},
    [SP_PIECE_ARROW_RIGHT] = {"arrow-right", '>'},
    [SP_PIECE_ARROW_DOWN] = {"arrow-down", '_'},
    [SP_PIECE_ARROW_LEFT] = {"arrow-left", '<'},
};

const char *sp_piece_name(sp_piece piece)
{
    return (size_t)piece < SP_PIECE_COUNT ? PIECES[piece].name : NULL;
}

int sp_level_piece_named(level_line word)
{
    int piece = SP_PIECE_COUNT - 1;
    while (piece >= 0 && !sp_level_line_is(word, PIECES[piece].name)) {
        piece--;
    }
    return piece;
}

char sp_level_piece_symbol(sp_piece piece)
{
    return PIECES[piece].symbol;
}

sp_piece sp_level_piece_drawn(char symbol)
{
    for (size_t piece = 0; piece < SP_PIECE_COUNT; piece++) {
        if (PIECES[piece].symbol == symbol) {
            return (sp_piece)piece;
        }
    }
    return SP_PIECE_FLOOR;
}

/* Returns 0 unless the value is one printable character. */
static uint32_t only_character(level_line value)
{
    uint32_t character = 0;
    uint32_t style = 0;
    size_t used = value.size > 0 ? sp_utf8_decode(value.text, value.size, &character) : 0;
    if (used > 0 && used < value.size) {
        const size_t more = sp_utf8_decode(value.text + used, value.size - used, &style);
        used += style == SP_LEVEL_EMOJI_STYLE ? more : 0;
    }
    return used == value.size && !sp_is_control(character) ? character : 0;
}

sp_status sp_level_legend_read(const level_reader *reader, level_legend *legend,
                               const sp_lines *lines, sp_piece piece, level_line value)
{
    const level_meaning meaning = {only_character(value), piece, sp_level_place(lines, value.text)};
    const sp_quoted shown = sp_quote_bytes(value.text, value.size);
    if (meaning.character == 0) {
        return sp_level_refuse(reader, meaning.at,
                               "'%s' is not one character; write it as in '%s %c'", shown.text,
                               PIECES[piece].name, PIECES[piece].symbol);
    }
    if (meaning.character == ';') {
        return sp_level_refuse(reader, meaning.at, "';' begins a comment; use another character");
    }
    for (const level_meaning *m = legend->meanings; m < legend->meanings + legend->count; m++) {
        if (m->character == meaning.character) {
            return sp_level_refuse(reader, meaning.at,
                                   "'%s' is already the %s, on line %zu; use another character",
                                   shown.text, PIECES[m->piece].name, m->at.line);
        }
    }
    if (legend->count == SP_LEVEL_MAX_MEANINGS) {
        return sp_level_refuse(reader, meaning.at,
                               "a level may give %d characters a meaning at most; remove some",
                               SP_LEVEL_MAX_MEANINGS);
    }
    legend->meanings[legend->count++] = meaning;
    return SP_OK;
}

/* Returns whether any cell had the character. */
static bool give_meaning(const level_grid *grid, uint32_t character, sp_piece piece)
{
    bool found = false;
    for (level_cell *cell = grid->cells; cell < grid->cells + sp_level_grid_count(grid); cell++) {
        if (cell->character == character && cell->symbol == 0) {
            cell->symbol = PIECES[piece].symbol;
            cell->character = piece == SP_PIECE_WALL ? '#' : '.';
            found = true;
        }
    }
    return found;
}

/* A letter that the picture lacks stands for its other case, unless that has a meaning too. */
void sp_level_legend_apply(const level_legend *legend, const level_grid *grid)
{
    bool found[SP_LEVEL_MAX_MEANINGS];
    for (size_t i = 0; i < legend->count; i++) {
        found[i] = give_meaning(grid, legend->meanings[i].character, legend->meanings[i].piece);
    }
    for (size_t i = 0; i < legend->count; i++) {
        const level_meaning *meaning = &legend->meanings[i];
        if (!found[i] && sp_level_letter(meaning->character) >= 0) {
            give_meaning(grid, meaning->character ^ ('a' ^ 'A'), meaning->piece);
        }
    }
}

void sp_level_legend_write(const sp_snake_level *level, char *text, size_t size)
{
    for (size_t piece = 0; piece < SP_PIECE_COUNT; piece++) {
        if (piece == SP_PIECE_FLOOR || (piece != SP_PIECE_WALL && level->counts[piece] > 0)) {
            sp_append(text, size, "%s %c\n", PIECES[piece].name, PIECES[piece].symbol);
        }
    }
}

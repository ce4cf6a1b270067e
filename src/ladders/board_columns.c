#include "ladders/board_columns.h"

/* Keeps the first and the latest meaning that is among `wanted`. */
static void note_role(board_roles *roles, unsigned meaning, unsigned wanted)
{
    if (meaning & wanted) {
        *(roles->first == 0 ? &roles->first : &roles->second) = meaning;
    }
}

static bool are_opposite(board_roles roles, unsigned pair)
{
    return ((roles.first | roles.second) & pair) == pair && (roles.first & pair) &&
           (roles.second & pair);
}

/* Returns a bit for each cell that has an unknown word, or nothing at the start of the row. */
static uint64_t other_cells(board_tokens tokens)
{
    const unsigned known = MEANS_PART_OF_JUMP & ~(unsigned)MEANS_FILLER;
    uint64_t named = 1;
    uint64_t unknown = 0;
    uint64_t needed = 0;
    uint64_t numbered = 0; /* "from2" may hold more jumps, which must not vanish. */
    for (board_token token; sp_board_tokens_next(&tokens, &token);) {
        const uint64_t cell = sp_board_tokens_cell_bit(&tokens);
        named |= cell;
        unknown |= token.meaning & MEANS_PART_OF_JUMP ? 0 : cell;
        needed |= token.meaning & known ? cell : 0;
        numbered |= token.digit_runs > 0 ? cell : 0;
    }
    return (unknown | (named & ~needed)) & ~numbered;
}

bool sp_board_columns_read(board_tokens tokens, board_columns *columns)
{
    board_roles directions = {0};
    board_roles heights = {0};
    bool wordy = false;
    tokens.skipped_cells = other_cells(tokens);
    for (board_token token; sp_board_tokens_next(&tokens, &token);) {
        if (!(token.meaning & MEANS_PART_OF_JUMP)) {
            return false;
        }
        wordy = wordy || token.meaning == MEANS_FILLER;
        note_role(&directions, token.meaning, MEANS_DIRECTION);
        note_role(&heights, token.meaning, MEANS_HEIGHT);
    }
    /* Heights come first, for the sake of "from top to bottom". */
    const bool by_height = are_opposite(heights, MEANS_HEIGHT);
    /* "Back to the start" is a title, and must not turn the jumps round. */
    const bool sentence = wordy && tokens.cell == 0 && (directions.first & MEANS_END);
    if (!by_height && (sentence || !are_opposite(directions, MEANS_DIRECTION))) {
        return false;
    }
    *columns = (board_columns){by_height ? heights : directions, tokens.skipped_cells, tokens.cell};
    return true;
}

bool sp_board_roles_are_heights(board_roles roles, sp_ladders_jump written)
{
    return are_opposite(roles, MEANS_HEIGHT) &&
           ((roles.first & MEANS_TOP) != 0) == (written.from > written.to);
}

sp_ladders_jump sp_board_roles_apply(board_roles roles, unsigned kind, sp_ladders_jump written)
{
    const bool reversed = kind != 0 && sp_board_roles_are_heights(roles, written)
                              ? (kind == MEANS_SNAKE) != (written.from > written.to)
                              : (roles.first & MEANS_END) && (roles.second & MEANS_START);
    return reversed ? (sp_ladders_jump){written.to, written.from} : written;
}

#include "draft/board_draft.h"

#include "base/alloc.h"
#include "base/text.h"

void board_draft_release(board_draft *d)
{
    sp_free(d->entries);
    sp_free(d->source);
    *d = (board_draft){0};
}

bool board_draft_add(board_draft *d, board_entry entry)
{
    if (d->count == d->capacity) {
        const size_t capacity = 2 * d->capacity + 32;
        board_entry *larger = sp_resize(d->entries, capacity, sizeof *larger);
        if (larger == NULL) {
            return false;
        }
        d->entries = larger;
        d->capacity = capacity;
    }
    d->entries[d->count++] = entry;
    return true;
}

/* Returns whether anything is left of the line. */
static bool strike_out(board_entry *jump)
{
    jump->kind = ENTRY_NOTE;
    jump->jump = (sp_ladders_jump){0};
    return jump->comment_size > 0;
}

void board_draft_remove(board_draft *d, board_entry *jump)
{
    if (!strike_out(jump)) {
        d->count--;
        memmove(jump, jump + 1, (size_t)(d->entries + d->count - jump) * sizeof *jump);
    }
}

board_entry *board_draft_end_at(board_draft *d, int square)
{
    board_entry *starting = NULL;
    board_entry *ending = NULL;
    for (size_t i = 0; i < d->count; i++) {
        starting = d->entries[i].jump.from == square ? &d->entries[i] : starting;
        ending = d->entries[i].jump.to == square ? &d->entries[i] : ending;
    }
    return starting != NULL ? starting : ending;
}

void board_draft_resize(board_draft *d, int squares)
{
    size_t kept = 0;
    for (size_t i = 0; i < d->count; i++) {
        board_entry entry = d->entries[i];
        if ((entry.jump.from < squares && entry.jump.to <= squares) || strike_out(&entry)) {
            d->entries[kept++] = entry;
        }
    }
    d->count = kept;
    d->squares = squares;
}

void board_draft_set_title(board_draft *d, const char *title, size_t size)
{
    sp_utf8_tidy(d->title, sizeof d->title, title, size);
}

sp_ladders_board *board_draft_board(const board_draft *d)
{
    sp_ladders_board *board = sp_ladders_board_create(d->squares, NULL);
    for (size_t i = 0; board != NULL && i < d->count; i++) {
        if (d->entries[i].kind == ENTRY_JUMP) {
            sp_ladders_board_add_jump(board, d->entries[i].jump.from, d->entries[i].jump.to, NULL);
        }
    }
    return board;
}

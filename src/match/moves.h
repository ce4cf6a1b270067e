/* Directions as the letters U, D, L and R. */
#ifndef MATCH_MOVES_H
#define MATCH_MOVES_H

#include <serpentine/error.h>
#include <serpentine/snake_board.h>

char move_letter(sp_dir dir);

/* Reads moves a byte at a time, wherever the bytes come from. Start from zero. */
typedef struct move_reader {
    uint64_t bytes;
    uint64_t moves;
} move_reader;

/*
 * Reads one byte into `*dir`. White space, commas and an opening byte order mark give SP_DIR_NONE.
 * Anything else but a move, in either case, is an error.
 */
sp_status move_read(move_reader *reader, char byte, sp_dir *dir, sp_error *error);

#endif

/* Recognising a board that was written in a format that is not read. */
#ifndef LADDERS_BOARD_FOREIGN_H
#define LADDERS_BOARD_FOREIGN_H

#include "base/lines.h"

/* Returns the format's name, and moves `lines` to where it shows. Returns NULL for plain text. */
const char *sp_board_foreign_format(sp_lines *lines);

#endif

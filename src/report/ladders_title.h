/* What a board is called at the top of a page or in a table. */
#ifndef REPORT_LADDERS_TITLE_H
#define REPORT_LADDERS_TITLE_H

#include "options/ladders_setup.h"

typedef struct ladders_title {
    char text[SP_LADDERS_TITLE_SIZE];
} ladders_title;

/* Returns the board's own title, or else its name: "Garden", "Random board 7", or its file's. */
ladders_title ladders_title_of(const ladders_setup *setup, const sp_ladders_board *board);

#endif

/* The boards that the set-up offers: those that ship, a random one, the player's, and a file. */
#ifndef SCREENS_LADDERS_SETUP_BOARDS_H
#define SCREENS_LADDERS_SETUP_BOARDS_H

#include "options/ladders_setup.h"
#include "store/own_boards.h"

/* Places in the list. The player's own boards follow, and a file is last. */
enum {
    BOARDS_SHIPPED = 4,
    BOARDS_RANDOM = BOARDS_SHIPPED,
    BOARDS_FIRST_OWN
};

/* Start from zero. */
typedef struct board_list {
    sp_ladders_board *shipped[BOARDS_SHIPPED];
    own_boards own;
    bool typing;                        /* The board is a path, even while that is still empty. */
    char path[LADDERS_BOARD_NAME_SIZE]; /* As typed. It is kept while another board is chosen. */
} board_list;

typedef struct board_entry {
    const char *title;
    const char *remark; /* A few words for its tile, or NULL. */
    const char *hint;
    const sp_ladders_board *board; /* NULL if it has no picture. */
} board_entry;

void board_list_open(board_list *list, const folder *data, const ladders_setup *setup,
                     sp_error *error);
void board_list_release(board_list *list);

/* Reads the player's boards again. A new one is chosen, and one that has gone is given up. */
void board_list_refresh(board_list *list, const folder *data, ladders_setup *setup);

int board_list_file(const board_list *list);
int board_list_chosen(const board_list *list, const ladders_setup *setup);
void board_list_choose(board_list *list, ladders_setup *setup, int place);
board_entry board_list_entry(const board_list *list, int place);

/* Returns NULL unless the board at `place` is one of the player's. */
const own_board *board_list_own(const board_list *list, int place);

#endif

/* Naming any number of squares in a message of limited length. */
#ifndef LADDERS_SQUARE_LIST_H
#define LADDERS_SQUARE_LIST_H

enum {
    SP_SQUARES_NAMED = 6
};

/* Start from zero. */
typedef struct sp_square_list {
    int first[SP_SQUARES_NAMED];
    int count;
} sp_square_list;

typedef struct sp_square_names {
    char text[128];
} sp_square_names;

void sp_square_list_add(sp_square_list *list, int square);

/* Gives "square 9", "squares 9, 8 and 7", or the first few "and 12 more". */
sp_square_names sp_square_list_name(const sp_square_list *list);

#endif

#include "screens/ladders/setup_boards.h"

#include <stdio.h>

#include "base/text.h"
#include "screens/typed_path.h"

/* A title in any case is also the board's name. The shortest game comes first. */
static const board_entry BUILT_IN[BOARDS_FIRST_OWN] = {
    {"Garden", "for small children", "A few minutes, with more ladders than snakes.", NULL},
    {"River", NULL, "A quick game, with two snakes guarding the last row.", NULL},
    {"Classic", NULL, "The traditional board of 100 squares.", NULL},
    {"Summit", NULL, "A long climb, with the longest snakes near the top.", NULL},
    {"Random", NULL, "A board that nobody has seen before, of any size.", NULL}};

int board_list_file(const board_list *list)
{
    return BOARDS_FIRST_OWN + (int)list->own.count;
}

int board_list_chosen(const board_list *list, const ladders_setup *setup)
{
    if (list->typing) {
        return board_list_file(list);
    }
    for (int place = 0; place < BOARDS_FIRST_OWN; place++) {
        if (sp_same_word(setup->board, BUILT_IN[place].title)) {
            return place;
        }
    }
    const int own = own_boards_find(&list->own, setup->board);
    return own >= 0 ? BOARDS_FIRST_OWN + own : board_list_file(list);
}

const own_board *board_list_own(const board_list *list, int place)
{
    const bool is_own = place >= BOARDS_FIRST_OWN && place < board_list_file(list);
    return is_own ? &list->own.list[place - BOARDS_FIRST_OWN] : NULL;
}

/* Returns the name as the flag spells it. */
static const char *built_in_name(int place)
{
    size_t i = 0;
    while (sp_ladders_board_name(i) != NULL &&
           !sp_same_word(sp_ladders_board_name(i), BUILT_IN[place].title)) {
        i++;
    }
    return sp_ladders_board_name(i) != NULL ? sp_ladders_board_name(i) : "random";
}

void board_list_choose(board_list *list, ladders_setup *setup, int place)
{
    const own_board *own = board_list_own(list, place);
    list->typing = place == board_list_file(list);
    if (list->typing) {
        typed_path_resolve(list->path, setup->board, sizeof setup->board);
    } else {
        snprintf(setup->board, sizeof setup->board, "%s",
                 own != NULL ? own->path : built_in_name(place));
    }
    setup->has_squares &= place == BOARDS_RANDOM;
}

board_entry board_list_entry(const board_list *list, int place)
{
    const own_board *own = board_list_own(list, place);
    if (own != NULL) {
        return (board_entry){own->title, NULL,
                             own->board != NULL ? "Your own board." : own->problem.message,
                             own->board};
    }
    if (place == board_list_file(list)) {
        return (board_entry){"From a file", NULL, "A board file from anywhere else.", NULL};
    }
    board_entry entry = BUILT_IN[place];
    entry.board = place < BOARDS_SHIPPED ? list->shipped[place] : NULL;
    return entry;
}

void board_list_open(board_list *list, const folder *data, const ladders_setup *setup,
                     sp_error *error)
{
    for (int place = 0; place < BOARDS_SHIPPED; place++) {
        list->shipped[place] = sp_ladders_board_named(built_in_name(place), error);
    }
    list->own = own_boards_read(data);
    list->typing = board_list_chosen(list, setup) == board_list_file(list);
    snprintf(list->path, sizeof list->path, "%s", list->typing ? setup->board : "");
}

void board_list_refresh(board_list *list, const folder *data, ladders_setup *setup)
{
    const bool was_own = board_list_own(list, board_list_chosen(list, setup)) != NULL;
    own_boards before = list->own;
    list->own = own_boards_read(data);
    int newcomer = (int)list->own.count - 1;
    while (newcomer >= 0 && own_boards_find(&before, list->own.list[newcomer].path) >= 0) {
        newcomer--;
    }
    own_boards_release(&before);
    if (newcomer >= 0) {
        board_list_choose(list, setup, BOARDS_FIRST_OWN + newcomer);
    } else if (was_own && own_boards_find(&list->own, setup->board) < 0) {
        board_list_choose(list, setup, 0);
    }
}

void board_list_release(board_list *list)
{
    for (int place = 0; place < BOARDS_SHIPPED; place++) {
        sp_ladders_board_destroy(list->shipped[place]);
    }
    own_boards_release(&list->own);
}

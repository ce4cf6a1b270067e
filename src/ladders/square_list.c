/* Naming squares in messages. */
#include "ladders/square_list.h"

#include <stdio.h>

void sp_square_list_add(sp_square_list *list, int square)
{
    if (list->count < SP_SQUARES_NAMED) {
        list->first[list->count] = square;
    }
    list->count++;
}

sp_square_names sp_square_list_name(const sp_square_list *list)
{
    sp_square_names names;
    const size_t size = sizeof names.text;
    size_t used = (size_t)snprintf(names.text, size, "%s %d",
                                   list->count == 1 ? "square" : "squares", list->first[0]);
    for (int i = 1; i < list->count && i < SP_SQUARES_NAMED; i++) {
        used += (size_t)snprintf(names.text + used, size - used, "%s%d",
                                 i + 1 == list->count ? " and " : ", ", list->first[i]);
    }
    if (list->count > SP_SQUARES_NAMED) {
        snprintf(names.text + used, size - used, " and %d more", list->count - SP_SQUARES_NAMED);
    }
    return names;
}

/* Building a JSON array with one check for lack of memory, at the end. */
#ifndef STORE_JSON_LIST_H
#define STORE_JSON_LIST_H

#include <jansson.h>

/* Appends `item` and returns the array. If either is NULL it frees both and returns NULL. */
static inline json_t *json_list_add(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

#endif

/* Counting the saves in a data folder. */
#ifndef TESTS_SUPPORT_SAVES_H
#define TESTS_SUPPORT_SAVES_H

#include <stdlib.h>

#include "store/saves.h"

static inline size_t saves_count(const folder *f, record_kind kind)
{
    const save_list list = saves_list(f, kind);
    free(list.entries);
    return list.count;
}

#endif

#include "snake/vacancies.h"

#include <assert.h>

#include "base/alloc.h"
#include "snake/cell.h"

static uint32_t *place_of(const sp_vacancies *list, sp_cell cell)
{
    return &list->places[(size_t)cell.row * list->width + (size_t)cell.col];
}

bool sp_vacancies_init(sp_vacancies *list, int32_t width, int32_t height)
{
    const uint64_t area = (uint64_t)width * (uint64_t)height;
    if (area > UINT32_MAX) {
        return false;
    }
    sp_vacancies made = {.cells = sp_alloc((size_t)area, sizeof(sp_cell)),
                         .places = sp_alloc((size_t)area, sizeof(uint32_t)),
                         .width = (size_t)width};
    if (made.cells == NULL || made.places == NULL) {
        sp_vacancies_release(&made);
        return false;
    }
    *list = made;
    return true;
}

bool sp_vacancies_copy(sp_vacancies *copy, const sp_vacancies *list, size_t area)
{
    *copy = *list;
    copy->cells = sp_duplicate_part(list->cells, list->count, area, sizeof *list->cells);
    copy->places = sp_duplicate_part(list->places, area, area, sizeof *list->places);
    return list->cells == NULL || (copy->cells != NULL && copy->places != NULL);
}

void sp_vacancies_release(sp_vacancies *list)
{
    sp_free(list->cells);
    sp_free(list->places);
    *list = (sp_vacancies){0};
}

void sp_vacancies_add(sp_vacancies *list, sp_cell cell)
{
    *place_of(list, cell) = list->count;
    list->cells[list->count++] = cell;
}

void sp_vacancies_remove(sp_vacancies *list, sp_cell cell)
{
    const uint32_t place = *place_of(list, cell);
    assert(place < list->count && sp_cell_equal(list->cells[place], cell));
    const sp_cell last = list->cells[--list->count];
    list->cells[place] = last;
    *place_of(list, last) = place;
}

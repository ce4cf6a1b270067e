#include "snake/level_start.h"

#include "base/alloc.h"

static const sp_cell STEPS[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

typedef struct area {
    size_t size;
    size_t start; /* The cell with the longest run. */
    size_t run;
} area;

/* Moves `*index` one step, unless that is not onto floor. */
static bool step_onto_floor(const level_grid *grid, size_t *index, sp_cell step)
{
    const sp_cell from = sp_level_grid_cell(grid, *index);
    const int32_t row = from.row + step.row;
    const int32_t col = from.col + step.col;
    if (row < 0 || col < 0 || (size_t)row >= grid->height || (size_t)col >= grid->width) {
        return false;
    }
    const size_t to = (size_t)row * grid->width + (size_t)col;
    if (grid->cells[to].symbol != '.') {
        return false;
    }
    *index = to;
    return true;
}

static size_t run_from(const level_grid *grid, size_t index, sp_cell step)
{
    size_t run = 0;
    while (step_onto_floor(grid, &index, step)) {
        run++;
    }
    return run;
}

static area explore(const level_grid *grid, size_t first, bool *seen, size_t *queue)
{
    area found = {.size = 1, .start = first};
    queue[0] = first;
    seen[first] = true;
    for (size_t i = 0; i < found.size; i++) {
        for (size_t way = 0; way < COUNT_OF(STEPS); way++) {
            size_t next = queue[i];
            if (!step_onto_floor(grid, &next, STEPS[way])) {
                /* A longest run begins against a wall, so only those are measured. */
                const size_t run =
                    run_from(grid, next, (sp_cell){-STEPS[way].row, -STEPS[way].col});
                found = run > found.run ? (area){found.size, next, run} : found;
            } else if (!seen[next]) {
                seen[next] = true;
                queue[found.size++] = next;
            }
        }
    }
    return found;
}

static sp_status find_largest(const level_grid *grid, area *largest)
{
    const size_t count = sp_level_grid_count(grid);
    bool *seen = sp_alloc(count, sizeof *seen);
    size_t *queue = sp_alloc(count, sizeof *queue);
    const bool allocated = seen != NULL && queue != NULL;
    for (size_t i = 0; allocated && i < count; i++) {
        if (grid->cells[i].symbol == '.' && !seen[i]) {
            const area found = explore(grid, i, seen, queue);
            *largest = found.size > largest->size ? found : *largest;
        }
    }
    sp_free(seen);
    sp_free(queue);
    return allocated ? SP_OK : SP_ERR_MEMORY;
}

sp_status sp_level_supply_start(const level_reader *reader, const level_grid *grid)
{
    for (size_t i = 0; i < sp_level_grid_count(grid); i++) {
        if (grid->cells[i].symbol >= '1' && grid->cells[i].symbol < '1' + SP_SNAKE_MAX_SNAKES) {
            return SP_OK;
        }
    }
    area largest = {0};
    if (find_largest(grid, &largest) != SP_OK) {
        return SP_ERR_MEMORY;
    }
    if (largest.run == 0) {
        return SP_OK;
    }
    grid->cells[largest.start].symbol = '1';
    const sp_cell start = sp_level_grid_cell(grid, largest.start);
    sp_level_warn(reader, sp_level_grid_place(grid, largest.start),
                  "there is no start, so cell %d,%d is used unless the game is given another; "
                  "mark the start with @ to choose it",
                  (int)start.row, (int)start.col);
    return SP_OK;
}

#include "options/puzzles.h"

#include <assert.h>

#include "options/catalogue.h"
#include "puzzle_files.h"

static const embedded_file *file_of(int puzzle)
{
    assert(puzzle >= 0 && puzzle < PUZZLE_FILES_COUNT);
    return &PUZZLE_FILES[puzzle];
}

int puzzle_count(void)
{
    return PUZZLE_FILES_COUNT;
}

const char *puzzle_id(int puzzle)
{
    return catalogue_id(file_of(puzzle));
}

sp_snake_level *puzzle_load(int puzzle, sp_error *error)
{
    return catalogue_load(file_of(puzzle), error);
}

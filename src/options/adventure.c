#include "options/adventure.h"

#include <assert.h>

#include "adventure_files.h"
#include "options/catalogue.h"

static const embedded_file *file_of(int stage)
{
    assert(stage >= 0 && stage < ADVENTURE_FILES_COUNT);
    return &ADVENTURE_FILES[stage];
}

int adventure_stage_count(void)
{
    return ADVENTURE_FILES_COUNT;
}

const char *adventure_stage_id(int stage)
{
    return catalogue_id(file_of(stage));
}

sp_snake_level *adventure_stage_load(int stage, sp_error *error)
{
    return catalogue_load(file_of(stage), error);
}

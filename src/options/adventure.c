#include "options/adventure.h"

#include <assert.h>
#include <string.h>

#include "adventure_files.h"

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
    const char *name = file_of(stage)->name;
    return name + strspn(name, "0123456789") + 1;
}

sp_snake_level *adventure_stage_load(int stage, sp_error *error)
{
    const embedded_file *file = file_of(stage);
    return sp_snake_level_parse((const char *)file->bytes, file->size, file->name, error);
}

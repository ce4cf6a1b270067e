/* Level files that are built in, and named NN-id.txt so that they sort into their order. */
#ifndef OPTIONS_CATALOGUE_H
#define OPTIONS_CATALOGUE_H

#include <string.h>

#include <serpentine/snake_level.h>

#include "base/embedded.h"

static inline const char *catalogue_id(const embedded_file *file)
{
    return file->name + strspn(file->name, "0123456789") + 1;
}

static inline sp_snake_level *catalogue_load(const embedded_file *file, sp_error *error)
{
    return sp_snake_level_parse((const char *)file->bytes, file->size, file->name, error);
}

#endif

/* A file from assets/ that the build has compiled in, so that the program runs from any folder. */
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include <stddef.h>

typedef struct embedded_file {
    const char *name; /* Without its extension. Only a sprite's has its folder. */
    const unsigned char *bytes;
    size_t size;
} embedded_file;

#endif

/* Stands in for libFuzzer with any compiler: it gives the target each file that is named. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"

enum {
    MAX_INPUT = 1 << 24
};

/* The copy has no terminator, so that a sanitizer sees any read past the end. */
static void replay(const char *bytes, size_t size)
{
    uint8_t *exact = malloc(MAX(size, 1));
    expect(exact != NULL);
    memcpy(exact, bytes, size);
    LLVMFuzzerTestOneInput(exact, size);
    free(exact);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fprintf(stderr, "usage: %s FILE...\n", argv[0]);
        return EXIT_FAILURE;
    }
    for (int i = 1; i < argc; i++) {
        sp_error error;
        size_t size = 0;
        char *bytes = file_read(argv[i], MAX_INPUT, &size, &error);
        fprintf(stderr, "%s\n", bytes != NULL ? argv[i] : error.message);
        if (bytes == NULL) {
            return EXIT_FAILURE;
        }
        replay(bytes, size);
        free(bytes);
    }
    return EXIT_SUCCESS;
}

/* A build tool. It copies a template, and puts the commands in place of the marked line. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "formats.h"

enum {
    LINE_SIZE = 512
};

typedef struct format {
    const char *suffix;
    void (*write)(FILE *out);
} format;

static const format FORMATS[] = {{"6", format_man}, {"bash", format_bash}, {"zsh", format_zsh}};

static bool expand(const format *f, FILE *in, const char *path)
{
    FILE *out = fopen(path, "w");
    if (!out) {
        return false;
    }
    char line[LINE_SIZE];
    while (fgets(line, sizeof line, in)) {
        if (strstr(line, "@COMMANDS@")) {
            f->write(out);
        } else {
            fputs(line, out);
        }
    }
    const bool copied = !ferror(in) && !ferror(out);
    return fclose(out) == 0 && copied;
}

static int write_page(const format *f, const char *source, const char *path)
{
    FILE *in = fopen(source, "r");
    if (!in) {
        perror(source);
        return EXIT_FAILURE;
    }
    const bool written = expand(f, in, path);
    if (!written) {
        perror(path);
    }
    fclose(in);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 4 && i < COUNT_OF(FORMATS); i++) {
        if (strcmp(argv[1], FORMATS[i].suffix) == 0) {
            return write_page(&FORMATS[i], argv[2], argv[3]);
        }
    }
    fputs("Usage: serpentine_write_manual 6|bash|zsh TEMPLATE OUTPUT\n", stderr);
    return EXIT_FAILURE;
}

/* Runs the sections named on the command line, or all of them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "bench/bench.h"

typedef struct section {
    const char *name;
    const char *title;
    void (*run)(void);
} section;

static const section SECTIONS[] = {
    {"ladders", "The odds of Snakes and Ladders, against their time budgets", bench_ladders},
};

static const section *find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (strcmp(SECTIONS[i].name, name) == 0) {
            return &SECTIONS[i];
        }
    }
    return NULL;
}

static void run(const section *chosen)
{
    printf("%s: %s\n", chosen->name, chosen->title);
    fflush(stdout);
    chosen->run();
    putchar('\n');
}

static int refuse(const char *name)
{
    fprintf(stderr, "bench: there is no section '%s'. The sections are:\n", name);
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        fprintf(stderr, "  %-8s %s\n", SECTIONS[i].name, SECTIONS[i].title);
    }
    return 2;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (find(argv[i]) == NULL) {
            return refuse(argv[i]);
        }
    }
    for (int i = 1; i < argc; i++) {
        run(find(argv[i]));
    }
    for (size_t i = 0; argc == 1 && i < COUNT_OF(SECTIONS); i++) {
        run(&SECTIONS[i]);
    }
    return EXIT_SUCCESS;
}

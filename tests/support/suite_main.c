/* The entry point of each test program, which runs the suite that its argument names. */
#include <stdio.h>

#include "support/suite.h"

static suite_entry *registered;

void suite_register(suite_entry *entry)
{
    entry->next = registered;
    registered = entry;
}

int main(int argc, char **argv)
{
    for (const suite_entry *entry = registered; entry != NULL; entry = entry->next) {
        if (argc == 2 && strcmp(argv[1], entry->name) == 0) {
            return entry->run();
        }
    }
    fprintf(stderr, "usage: %s SUITE, which is one of:\n", argv[0]);
    for (const suite_entry *entry = registered; entry != NULL; entry = entry->next) {
        fprintf(stderr, "  %s\n", entry->name);
    }
    return EXIT_FAILURE;
}

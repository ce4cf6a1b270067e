/* Each test file is one suite: its tests, and then a SUITE that lists them. */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include <check.h>

#include "base/macros.h"
#include "support/system.h"

typedef struct suite_entry {
    const char *name;
    int (*run)(void); /* Returns an exit status. */
    struct suite_entry *next;
} suite_entry;

/* Lets main() find a suite by its name. The entry must last as long as the program. */
void suite_register(suite_entry *entry);

int suite_run(const char *name, const TTest *const *tests, size_t count);

/* A test that is left off the list is an unused variable, which the compiler reports. */
#define SUITE(...)                                                                                 \
    static int run_this_suite(void)                                                                \
    {                                                                                              \
        const TTest *const tests[] = {__VA_ARGS__};                                                \
        return suite_run(SUITE_NAME, tests, COUNT_OF(tests));                                      \
    }                                                                                              \
    __attribute__((constructor)) static void register_this_suite(void)                             \
    {                                                                                              \
        static suite_entry this_suite = {.name = SUITE_NAME, .run = run_this_suite};               \
        suite_register(&this_suite);                                                               \
    }

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "'%.900s' lacks '%s'", text, part)

/* An assertion for hot loops. Check's own write to a pipe even when they pass. */
#define require(condition) ((condition) ? (void)0 : suite_fail(__FILE__, __LINE__, #condition))

_Noreturn void suite_fail(const char *file, int line, const char *condition);

#endif

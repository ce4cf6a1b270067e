/* Each test file is one program: its tests, and then a SUITE that lists them. */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include <check.h>

#include "base/macros.h"

int suite_run(const char *name, const TTest *const *tests, size_t count);

/* A test that is left off the list is an unused variable, which the compiler reports. */
#define SUITE(...)                                                                                 \
    int main(void)                                                                                 \
    {                                                                                              \
        const TTest *const tests[] = {__VA_ARGS__};                                                \
        return suite_run(SUITE_NAME, tests, COUNT_OF(tests));                                      \
    }

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "'%.900s' lacks '%s'", text, part)

/* An assertion for hot loops. Check's own write to a pipe even when they pass. */
#define require(condition) ((condition) ? (void)0 : suite_fail(__FILE__, __LINE__, #condition))

_Noreturn void suite_fail(const char *file, int line, const char *condition);

#endif

#include "support/suite.h"

#include <stdio.h>

/* Only a guard against a hang: no test measures speed. */
static const double TIMEOUT_SECONDS = 240;

int suite_run(const char *name, const TTest *const *tests, size_t count)
{
    Suite *suite = suite_create(name);
    for (size_t i = 0; i < count; i++) {
        if (tests[i]->fn == NULL) {
            printf("Left out: %s.%s\n", name, tests[i]->name);
            continue;
        }
        /* A case for each test, so that CK_RUN_CASE can pick one by name. */
        TCase *single = tcase_create(tests[i]->name);
        tcase_set_timeout(single, TIMEOUT_SECONDS);
        tcase_add_test(single, tests[i]);
        suite_add_tcase(suite, single);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

void suite_fail(const char *file, int line, const char *condition)
{
    ck_abort_msg("%s:%d: %s is false", file, line, condition);
    abort();
}

/* Starting a match of Snake for a test. */
#ifndef TESTS_SUPPORT_MATCHES_H
#define TESTS_SUPPORT_MATCHES_H

#include "match/controller.h"
#include "store/levels.h"
#include "support/suite.h"

/* `rules` are added to the options, which are names and values in turn. */
static inline snake_match match_of(sp_snake_rules rules, const char *const *options)
{
    snake_setup setup = snake_setup_default();
    for (; *options != NULL; options += 2) {
        ck_assert_int_eq(snake_setup_set(&setup, options[0], options[1], NULL), SP_OK);
    }
    setup.rules.rules |= rules;
    snake_match m = {0};
    ck_assert_int_eq(levels_prepare(&setup, NULL), SP_OK);
    ck_assert_int_eq(match_start(&m, &setup, NULL), SP_OK);
    snake_setup_release(&setup);
    return m;
}

#endif

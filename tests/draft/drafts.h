/* Drafts from and to the text that a test writes out. */
#ifndef TESTS_DRAFT_DRAFTS_H
#define TESTS_DRAFT_DRAFTS_H

#include "base/alloc.h"
#include "draft/text.h"
#include "support/suite.h"

static inline draft *drawn(const char *text)
{
    sp_error error = {0};
    draft *d = draft_restore(text, &error);
    ck_assert_msg(d != NULL, "%s", error.message);
    return d;
}

static inline void assert_text(const draft *d, const char *expected)
{
    char *text = draft_text(d);
    ck_assert_str_eq(text, expected);
    sp_free(text);
}

#endif

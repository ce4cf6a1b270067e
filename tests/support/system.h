/* What differs for a test between POSIX and Windows. */
#ifndef TESTS_SUPPORT_SYSTEM_H
#define TESTS_SUPPORT_SYSTEM_H

#include <stdlib.h>

#ifdef _WIN32

/* In a SUITE, this marks a test that cannot run on Windows. The suite prints the reason there. */
#define POSIX_ONLY(test, reason) (&(const TTest){.name = #test ": " reason})

/* An empty value unsets the variable. */
static inline int setenv(const char *name, const char *value, int overwrite)
{
    return overwrite || getenv(name) == NULL ? _putenv_s(name, value) : 0;
}

static inline int unsetenv(const char *name)
{
    return _putenv_s(name, "");
}

#else

#define POSIX_ONLY(test, reason) test

#endif

#endif

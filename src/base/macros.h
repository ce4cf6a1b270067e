/* Small conveniences that C11 lacks. */
#ifndef BASE_MACROS_H
#define BASE_MACROS_H

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* These evaluate their arguments more than once. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MAX(low, MIN(value, high))

/* To MinGW's GCC, "printf" means Microsoft's older formats, though it links one that has C11's. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_FORMATS gnu_printf
#else
#define PRINTF_FORMATS printf
#endif

#if defined(__GNUC__)
#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(PRINTF_FORMATS, format_index, first_argument)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define PRINTF_LIKE(format_index, first_argument)
#define ALWAYS_INLINE inline
#define UNLIKELY(condition) (condition)
#endif

#endif

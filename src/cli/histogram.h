/* The lengths of games, as bars in a terminal. */
#ifndef CLI_HISTOGRAM_H
#define CLI_HISTOGRAM_H

#include <stddef.h>

/* `share[n]` is the share of games that take n turns, for n from `fewest` to below `count`. */
void histogram_print(const double *share, size_t fewest, size_t count);

#endif

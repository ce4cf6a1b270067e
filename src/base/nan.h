/* Tells a figure that is missing, which is kept as NAN. */
#ifndef BASE_NAN_H
#define BASE_NAN_H

#include <math.h>
#include <stdbool.h>

/* MinGW's isnan() warns of a conversion to float that it never makes. */
static inline bool is_nan(double figure)
{
    return isunordered(figure, figure);
}

#endif

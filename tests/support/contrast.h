/* Contrast as WCAG defines it, worked out apart from the game's own code. */
#ifndef TESTS_SUPPORT_CONTRAST_H
#define TESTS_SUPPORT_CONTRAST_H

#include "gfx/geometry.h"

static inline double contrast_channel(color paint, int shift)
{
    const double level = (double)(paint >> shift & 0xFFU) / 255;
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

static inline double contrast_luminance(color paint)
{
    return 0.2126 * contrast_channel(paint, 16) + 0.7152 * contrast_channel(paint, 8) +
           0.0722 * contrast_channel(paint, 0);
}

/* From 1, for equal brightness, to 21. */
static inline double contrast_between(color a, color b)
{
    const double ratio = (contrast_luminance(a) + 0.05) / (contrast_luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

#endif

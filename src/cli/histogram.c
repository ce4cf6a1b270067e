#include "cli/histogram.h"

#include <stdio.h>

#include "base/macros.h"

enum {
    MOST_BARS = 16
};

static const char LONGEST_BAR[] = "##################################################";

/* The tail of game lengths is long and thin, so all that lies past this share makes one bar. */
static const double SHARE_IN_DETAIL = 0.99;

static size_t turns_in_a_bar(const double *share, size_t fewest, size_t count)
{
    size_t end = fewest;
    for (double sum = 0; end < count && sum < SHARE_IN_DETAIL; end++) {
        sum += share[end];
    }
    return MAX((end - fewest + MOST_BARS - 1) / MOST_BARS, 1);
}

static void print_bar(const char *label, double share, double tallest)
{
    const int length = (int)(share / tallest * (double)(sizeof LONGEST_BAR - 1));
    printf("  %13s %5.1f%%%s%.*s\n", label, 100 * share, length > 0 ? " " : "", length,
           LONGEST_BAR);
}

void histogram_print(const double *share, size_t fewest, size_t count)
{
    const size_t width = turns_in_a_bar(share, fewest, count);
    double heights[MOST_BARS + 1] = {0};
    double tallest = 0;
    size_t bars = 0;
    for (size_t turns = fewest; turns < count; turns++) {
        const size_t bar = MIN((turns - fewest) / width, MOST_BARS);
        heights[bar] += share[turns];
        tallest = MAX(tallest, heights[bar]);
        bars = bar + 1;
    }
    for (size_t bar = 0; bar < bars; bar++) {
        const size_t first = fewest + bar * width;
        char label[48];
        if (bar == MOST_BARS || width == 1) {
            snprintf(label, sizeof label, "%zu%s", first, bar == MOST_BARS ? "+" : "");
        } else {
            snprintf(label, sizeof label, "%zu-%zu", first, first + width - 1);
        }
        print_bar(label, heights[bar], tallest);
    }
}

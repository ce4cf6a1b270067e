#include "screens/figures.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* Returns the ticks a second that a table's key names, or 0 if it names none. */
static uint64_t starting_speed(const score_table *table)
{
    static const char LEAD[] = " speed=";
    const char *at = strstr(table->key, LEAD);
    uint64_t speed = 0;
    if (at == NULL) {
        return 0;
    }
    at += strlen(LEAD);
    return sp_scan_number(&at, SNAKE_SPEED_MAX, &speed) ? speed : 0;
}

figure_text figure_describe(const score_table *table, int64_t figure)
{
    static const char *const UNITS[] = {[SCORE_APPLES] = "apple",
                                        [SCORE_TICKS] = "move",
                                        [SCORE_TURNS] = "turn",
                                        [SCORE_POINTS] = "point"};
    const uint64_t speed = table->unit == SCORE_TICKS ? starting_speed(table) : 0;
    figure_text result;
    if (speed > 0) {
        snprintf(result.text, sizeof result.text, "%.2f s", (double)figure / (double)speed);
    } else {
        snprintf(result.text, sizeof result.text, "%" PRId64 " %s%s", figure, UNITS[table->unit],
                 figure == 1 ? "" : "s");
    }
    return result;
}

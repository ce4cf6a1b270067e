#include "screens/daily/calendar.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "os/folders.h"
#include "os/os.h"

enum {
    LONGEST_MONTH = 31,
    FIRST_WEEKDAY = 3 /* 1970 began on a Thursday. */
};

static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};
static const char *const WEEKDAYS[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday"};

month month_of(int day)
{
    const int first = day - (os_calendar_of_day(day).tm_mday - 1);
    return (month){first, LONGEST_MONTH - (os_calendar_of_day(first + LONGEST_MONTH).tm_mday - 1)};
}

int weekday_of(int day)
{
    return (day + FIRST_WEEKDAY) % WEEK_DAYS;
}

date_text calendar_month_title(int day)
{
    const struct tm date = os_calendar_of_day(day);
    date_text title;
    snprintf(title.text, sizeof title.text, "%s %d", MONTHS[date.tm_mon], 1900 + date.tm_year);
    return title;
}

date_text calendar_day_title(int day)
{
    const struct tm date = os_calendar_of_day(day);
    date_text title;
    snprintf(title.text, sizeof title.text, "%s %d %s", WEEKDAYS[weekday_of(day)], date.tm_mday,
             MONTHS[date.tm_mon]);
    return title;
}

date_text calendar_next_challenge(int today)
{
    char date[OS_DATE_SIZE];
    char moment[OS_TIME_SIZE];
    os_local_date(date);
    os_local_time((today + 1) * OS_SECONDS_PER_DAY * NS_PER_SECOND, moment);
    date_text line;
    snprintf(line.text, sizeof line.text, "Next challenge %s at %s",
             strncmp(moment, date, strlen(date)) == 0 ? "today" : "tomorrow",
             moment + strlen("YYYY-MM-DD "));
    return line;
}

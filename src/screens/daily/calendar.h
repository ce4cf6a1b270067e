/* Months and weeks, for days counted from 1970-01-01 in UTC. Weeks begin on Monday. */
#ifndef SCREENS_DAILY_CALENDAR_H
#define SCREENS_DAILY_CALENDAR_H

enum {
    WEEK_DAYS = 7
};

typedef struct month {
    int first; /* Its first day. */
    int length;
} month;

typedef struct date_text {
    char text[64];
} date_text;

month month_of(int day);

/* Returns 0 for a Monday, and 6 for a Sunday. */
int weekday_of(int day);

/* These give "December 2026" and "Tuesday 29 December". */
date_text calendar_month_title(int day);
date_text calendar_day_title(int day);

/* Says when the next challenge comes, by the player's own clock. */
date_text calendar_next_challenge(int today);

#endif

#include "os/folders.h"

#include "os/os.h"
#include "os/system.h"

int os_today(void)
{
    return (int)(os_wall_clock() / NS_PER_SECOND / OS_SECONDS_PER_DAY);
}

static void write_date(int64_t seconds, bool local, char date[OS_DATE_SIZE])
{
    struct tm parts;
    if (!os_split_time((time_t)seconds, local, &parts) ||
        strftime(date, OS_DATE_SIZE, "%Y-%m-%d", &parts) == 0) {
        date[0] = '\0';
    }
}

void os_local_date(char date[OS_DATE_SIZE])
{
    write_date(os_wall_clock() / NS_PER_SECOND, true, date);
}

void os_date_of_day(int day, char date[OS_DATE_SIZE])
{
    write_date(day * OS_SECONDS_PER_DAY, false, date);
}

struct tm os_calendar_of_day(int day)
{
    struct tm parts;
    return os_split_time((time_t)(day * OS_SECONDS_PER_DAY), false, &parts) ? parts
                                                                            : (struct tm){0};
}

void os_local_time(int64_t moment, char text[OS_TIME_SIZE])
{
    struct tm parts;
    if (!os_split_time((time_t)(moment / NS_PER_SECOND), true, &parts) ||
        strftime(text, OS_TIME_SIZE, "%Y-%m-%d %H:%M", &parts) == 0) {
        text[0] = '\0';
    }
}

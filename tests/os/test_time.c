/* The clock, dates, seeds and threads. */
#include "os/folders.h"
#include "os/os.h"
#include "support/suite.h"

START_TEST(a_sleep_is_never_short)
{
    const int64_t before = os_now();
    os_sleep(-NS_PER_SECOND);
    os_sleep(3 * NS_PER_MS);
    ck_assert_int_ge(os_now() - before, 2 * NS_PER_MS); /* The timer may keep another clock. */
}
END_TEST

START_TEST(every_day_has_its_date)
{
    static const struct {
        int day;
        const char *date;
    } DAYS[] = {{-1, "1969-12-31"},
                {0, "1970-01-01"},
                {19782, "2024-02-29"},
                {24856, "2038-01-20"},
                {2932896, "9999-12-31"}};
    for (size_t i = 0; i < COUNT_OF(DAYS); i++) {
        char date[OS_DATE_SIZE];
        os_date_of_day(DAYS[i].day, date);
        ck_assert_str_eq(date, DAYS[i].date);
    }
    ck_assert_int_eq(os_calendar_of_day(19782).tm_wday, 4);
}
END_TEST

START_TEST(seeds_differ_from_call_to_call)
{
    uint64_t last = os_fresh_seed();
    for (int i = 0; i < 1000; i++) {
        const uint64_t seed = os_fresh_seed();
        require(seed != last);
        last = seed;
    }
}
END_TEST

static void use_much_stack(void *sum)
{
    enum {
        PAGE = 4096
    };
    volatile char bytes[4 << 20];
    for (size_t i = sizeof bytes; i > 0; i -= PAGE) {
        bytes[i - 1] = 1;
        *(int *)sum += bytes[i - 1];
    }
}

START_TEST(every_thread_has_a_large_stack)
{
    int pages = 0;
    use_much_stack(&pages);
    os_thread_join(os_thread_start(use_much_stack, &pages));
    ck_assert_int_eq(pages, 2048);
}
END_TEST

SUITE(a_sleep_is_never_short, every_day_has_its_date, seeds_differ_from_call_to_call,
      every_thread_has_a_large_stack)

#include "options/values.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"

sp_status value_refuse(const char *text, const char *accepted, sp_error *error)
{
    return sp_fail(error, SP_ERR_INVALID, "'%s' is not %s", sp_quote(text).text, accepted);
}

sp_status value_number(const char *text, uint64_t min, uint64_t max, uint64_t *value,
                       sp_error *error)
{
    uint64_t number = 0;
    if (!sp_parse_number(text, min, max, &number)) {
        return sp_fail(error, SP_ERR_INVALID,
                       "'%s' is not a whole number from %" PRIu64 " to %" PRIu64,
                       sp_quote(text).text, min, max);
    }
    *value = number;
    return SP_OK;
}

sp_status value_int(const char *text, int min, int max, int *value, sp_error *error)
{
    uint64_t number = 0;
    const sp_status status = value_number(text, (uint64_t)min, (uint64_t)max, &number, error);
    if (status == SP_OK) {
        *value = (int)number;
    }
    return status;
}

sp_status value_word(const char *text, const char *const *words, int *index, sp_error *error)
{
    char accepted[SP_ERROR_SIZE / 2] = "";
    for (int i = 0; words[i] != NULL; i++) {
        if (sp_same_word(text, words[i])) {
            *index = i;
            return SP_OK;
        }
        const char *joint = words[i + 1] == NULL ? " or " : ", ";
        const size_t used = strlen(accepted);
        snprintf(accepted + used, sizeof accepted - used, "%s%s", i > 0 ? joint : "", words[i]);
    }
    return value_refuse(text, accepted, error);
}

sp_status value_switch(const char *text, bool *value, sp_error *error)
{
    static const char *const WORDS[] = {"off", "on", "no", "yes", "false", "true", "0", "1", NULL};
    int index = 0;
    if (value_word(text, WORDS, &index, NULL) != SP_OK) {
        return value_refuse(text, "on or off", error);
    }
    *value = index % 2 == 1;
    return SP_OK;
}

sp_status value_size(const char *text, int32_t max, int32_t *width, int32_t *height,
                     sp_error *error)
{
    const char *at = text;
    uint64_t across = 0;
    bool valid = sp_scan_number(&at, (uint64_t)max, &across);
    uint64_t down = across;
    if (valid && (*at == 'x' || *at == 'X')) {
        at++;
        valid = sp_scan_number(&at, (uint64_t)max, &down);
    }
    if (!valid || *at != '\0' || across == 0 || down == 0) {
        return sp_fail(error, SP_ERR_INVALID,
                       "'%s' is not a size such as 30x20 or 30, each side from 1 to %" PRId32,
                       sp_quote(text).text, max);
    }
    *width = (int32_t)across;
    *height = (int32_t)down;
    return SP_OK;
}

static int days_in_month(uint64_t year, uint64_t month)
{
    static const int DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month - 1] + (month == 2 && leap);
}

/* Reads exactly `digits` digits, which give 1 to `max`, and the byte `end` after them. */
static bool scan_field(const char **cursor, int digits, uint64_t max, char end, uint64_t *value)
{
    const char *start = *cursor;
    return sp_scan_number(cursor, max, value) && *value > 0 && *cursor - start == digits &&
           *(*cursor)++ == end;
}

sp_status value_date(const char *text, int *day, sp_error *error)
{
    enum {
        FIRST_YEAR = 1970,
        LAST_YEAR = 9999,
        MONTHS = 12
    };
    const char *at = text;
    uint64_t year = 0;
    uint64_t month = 0;
    uint64_t date = 0;
    if (!scan_field(&at, 4, LAST_YEAR, '-', &year) || year < FIRST_YEAR ||
        !scan_field(&at, 2, MONTHS, '-', &month) ||
        !scan_field(&at, 2, (uint64_t)days_in_month(year, month), '\0', &date)) {
        return value_refuse(text, "a date such as 2030-01-31 (YYYY-MM-DD, from 1970)", error);
    }
    *day = (int)date - 1;
    for (uint64_t past = 0; past < (year - FIRST_YEAR) * MONTHS + month - 1; past++) {
        *day += days_in_month(FIRST_YEAR + past / MONTHS, past % MONTHS + 1);
    }
    return SP_OK;
}

const void *value_find(const char *name, const void *rows, size_t count, size_t row_size)
{
    for (size_t i = 0; i < count; i++) {
        const void *row = (const char *)rows + i * row_size;
        if (sp_same_word(name, *(const char *const *)row)) {
            return row;
        }
    }
    return NULL;
}

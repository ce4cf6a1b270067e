#include "screens/odds/numbers.h"

#include <stdio.h>

#include "base/text.h"

number_text number_whole(size_t count)
{
    size_t group = 1;
    while (count / group >= 1000) {
        group *= 1000;
    }
    number_text written;
    snprintf(written.text, sizeof written.text, "%zu", count / group);
    for (group /= 1000; group > 0; group /= 1000) {
        sp_append(written.text, sizeof written.text, ",%03zu", count / group % 1000);
    }
    return written;
}

number_text number_amount(double amount)
{
    if (amount >= 999.95 || amount <= 0) {
        return number_whole((size_t)(amount + 0.5));
    }
    number_text written;
    snprintf(written.text, sizeof written.text, "%.*f", amount < 0.995 ? 2 : 1, amount);
    return written;
}

number_text number_percent(double share)
{
    if (share <= 0) {
        return (number_text){"0%"};
    }
    if (share < 0.00005) {
        return (number_text){"under 0.01%"};
    }
    number_text written = number_amount(100 * share);
    sp_append(written.text, sizeof written.text, "%%");
    return written;
}

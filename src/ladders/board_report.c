#include "ladders/board_report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "ladders/board.h"

enum {
    SHOWN_BYTES = 60 /* Of a line, so that there is room for the way out. */
};

PRINTF_LIKE(4, 0)
static void compose(char message[SP_ERROR_SIZE], const char *name, const sp_lines *line,
                    const char *format, va_list arguments)
{
    char shown[SHOWN_BYTES + 1] = "";
    const sp_quoted whole = sp_quote_bytes(line->text, line->size);
    sp_append(shown, sizeof shown, "%s", whole.text);
    sp_utf8_drop_broken_tail(shown);

    char rest[SP_ERROR_SIZE];
    vsnprintf(rest, sizeof rest, format, arguments);
    message[0] = '\0';
    sp_append(message, SP_ERROR_SIZE, "%s:%zu: '%s%s' %s", sp_quote(name).text, line->number, shown,
              strlen(shown) < strlen(whole.text) ? "..." : "", rest);
    sp_utf8_drop_broken_tail(message);
}

bool sp_board_refuse(board_report *report, const sp_lines *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    compose(report->error->message, report->name, line, format, arguments);
    va_end(arguments);
    report->error->status = SP_ERR_INVALID;
    return false;
}

void sp_board_warn(board_report *report, board_topic topic, const sp_lines *line,
                   const char *format, ...)
{
    if (report->warnings[topic][0] == '\0') {
        va_list arguments;
        va_start(arguments, format);
        compose(report->warnings[topic], report->name, line, format, arguments);
        va_end(arguments);
    }
}

bool sp_board_locate(board_report *report, size_t line)
{
    if (line == 0 || report->error->status == SP_ERR_MEMORY) {
        sp_fail_context(report->error, "%s", sp_quote(report->name).text);
    } else {
        sp_fail_context(report->error, "%s:%zu", sp_quote(report->name).text, line);
    }
    return false;
}

bool sp_board_hand_over(board_report *report, sp_ladders_board *board)
{
    for (size_t topic = 0; topic < TOPIC_COUNT; topic++) {
        const char *warning = report->warnings[topic];
        if (warning[0] != '\0' && sp_board_add_warning(board, warning, report->error) != SP_OK) {
            return sp_board_locate(report, 0);
        }
    }
    return true;
}

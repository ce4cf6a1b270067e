/* Writing a board in the plainest form of a board file. */
#include <serpentine/ladders_board.h>

#include <stdarg.h>
#include <stdio.h>

#include "base/macros.h"
#include "ladders/board_title.h"

typedef struct writer {
    char *text;
    size_t size;
    size_t length; /* Of the whole text, which may be more than fits. */
} writer;

static void add(writer *w, const char *format, ...) PRINTF_LIKE(2, 3);

static void add(writer *w, const char *format, ...)
{
    const size_t room = w->length < w->size ? w->size - w->length : 0;
    va_list arguments;
    va_start(arguments, format);
    w->length += (size_t)vsnprintf(room > 0 ? w->text + w->length : NULL, room, format, arguments);
    va_end(arguments);
}

size_t sp_ladders_board_write(const sp_ladders_board *board, char *text, size_t size)
{
    writer w = {.size = size};
    w.text = text;
    if (sp_ladders_board_title(board)[0] != '\0') {
        add(&w, TITLE_COMMENT " %s\n", sp_ladders_board_title(board));
    }
    add(&w, "size %d\n", sp_ladders_board_squares(board));
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
        add(&w, "%s %d %d\n", jump.to > jump.from ? "ladder" : "snake", jump.from, jump.to);
    }
    return w.length;
}

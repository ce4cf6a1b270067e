/*
 * Jansson takes over half a microsecond for each cell, so a long snake or a maze would cost many
 * times the rest of a tick. The line is therefore made without bodies and walls, which are written
 * into its text.
 */
#include "bots/bot_line.h"

#include <stdlib.h>
#include <string.h>

#include "report/trace.h"

/* Only a snake's object begins so, because a quote within a string is escaped. */
static const char SNAKE_START[] = "{\"head\":";
static const char WALLS_START[] = "\"walls\":[";

/* Writes a row or column so that it ends at `end`, and returns where it begins. */
static char *number_before(char *end, int32_t number)
{
    do {
        *--end = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    return end;
}

/* Writes the cell at `index` of a list. */
static bool write_cell(sp_cell cell, size_t index, json_dump_callback_t put, void *context)
{
    char text[sizeof ",[2147483647,2147483647]"];
    char *start = text + sizeof text;
    *--start = ']';
    start = number_before(start, cell.col);
    *--start = ',';
    start = number_before(start, cell.row);
    *--start = '[';
    if (index > 0) {
        *--start = ',';
    }
    return put(start, (size_t)(text + sizeof text - start), context) == 0;
}

static bool write_body(const sp_snake_game *game, size_t snake, json_dump_callback_t put,
                       void *context)
{
    static const char KEY[] = "\"body\":[";
    bool whole = put(KEY, strlen(KEY), context) == 0;
    const size_t length = sp_snake_get_info(game, snake).length;
    for (size_t i = 0; whole && i < length; i++) {
        whole = write_cell(sp_snake_get_segment(game, snake, i), i, put, context);
    }
    return whole && put("],", 2, context) == 0;
}

/* Writes the end of a line, from its last snake on, with the walls in their place. */
static bool write_rest(const sp_snake_board *board, const char *rest, json_dump_callback_t put,
                       void *context)
{
    const char *gap = strstr(rest, WALLS_START) + strlen(WALLS_START);
    bool whole = put(rest, (size_t)(gap - rest), context) == 0;
    for (size_t i = 0; whole && i < sp_snake_board_wall_count(board); i++) {
        whole = write_cell(sp_snake_board_wall(board, i), i, put, context);
    }
    return whole && put(gap, strlen(gap), context) == 0 && put("\n", 1, context) == 0;
}

bool bot_line_write(const snake_match *m, size_t seat, json_dump_callback_t put, void *context)
{
    json_t *line = trace_outline(m);
    const bool made = json_object_set_new(line, "you", json_integer((json_int_t)seat)) == 0;
    char *text = made ? json_dumps(line, JSON_COMPACT) : NULL;
    json_decref(line);
    bool whole = text != NULL;
    const char *rest = text;
    size_t snake = 0;
    for (const char *brace; whole && (brace = strstr(rest, SNAKE_START)) != NULL;
         rest = brace + 1) {
        whole = put(rest, (size_t)(brace + 1 - rest), context) == 0 &&
                write_body(m->game, snake++, put, context);
    }
    whole = whole && write_rest(sp_snake_get_board(m->game), rest, put, context);
    free(text);
    return whole;
}

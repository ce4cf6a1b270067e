#include "report/ladders_story.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/macros.h"

enum {
    MOST_JUMPS_SHOWN = 4, /* A longer chain is cut short in the middle. */
    MOST_WORDING = 256    /* Bytes in a line, apart from names. */
};

_Static_assert(SP_LADDERS_MAX_PLAYERS *SP_LADDERS_NAME_SIZE + MOST_WORDING <= LADDERS_STORY_SIZE,
               "a line must have room for every name");

PRINTF_LIKE(2, 3) static void append(char *line, const char *format, ...)
{
    const size_t used = strlen(line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + used, LADDERS_STORY_SIZE - used, format, arguments);
    va_end(arguments);
}

static void tell_jumps(const sp_ladders_board *board, const sp_ladders_roll *roll, char *line)
{
    if (roll->jumps > 1) {
        append(line, "took %d jumps", roll->jumps);
    } else {
        append(line, "%s", roll->to > roll->landed ? "climbed a ladder" : "slid down a snake");
    }
    append(line, ": %d → %d", roll->from, roll->landed);
    int square = roll->landed;
    for (int jump = 1; jump < MIN(roll->jumps, MOST_JUMPS_SHOWN); jump++) {
        square = sp_ladders_board_follow(board, square);
        append(line, " → %d", square);
    }
    append(line, "%s → %d", roll->jumps > MOST_JUMPS_SHOWN ? " → …" : "", roll->to);
}

static void tell_move(const sp_ladders_board *board, const sp_ladders_roll *roll, char *line)
{
    const int last = sp_ladders_board_squares(board);
    const bool bounced = roll->motion == SP_MOTION_BOUNCED;
    if (roll->jumps > 0) {
        append(line, "%s and ", bounced ? ", bounced back" : "");
        tell_jumps(board, roll, line);
    } else if (bounced) {
        append(line, " and bounced back: %d → %d → %d", roll->from, last, roll->to);
    } else {
        append(line, "%s: %d → %d", roll->to == last ? " and finished" : "", roll->from, roll->to);
    }
}

static void tell_bumps(const sp_ladders_game *game, unsigned bumped, char *line)
{
    const char *joint = ", sending ";
    for (int seat = 0; seat < SP_LADDERS_MAX_PLAYERS; seat++) {
        if ((bumped >> seat & 1U) != 0) {
            append(line, "%s%s", joint, sp_ladders_get_name(game, seat));
            joint = " and ";
        }
    }
    append(line, " back to the start");
}

void ladders_story_roll(const sp_ladders_game *game, const sp_ladders_roll *roll,
                        char line[LADDERS_STORY_SIZE])
{
    const sp_ladders_course *course = sp_ladders_get_course(game);
    const sp_ladders_board *board = sp_ladders_course_board(course);
    const sp_dice_shape dice = sp_ladders_course_rules(course).dice;
    snprintf(line, LADDERS_STORY_SIZE, "%s rolled ", sp_ladders_get_name(game, roll->seat));
    if (sp_ladders_course_rules(course).either_die) {
        append(line, "%d and %d, chose ", roll->faces[0], roll->faces[1]);
    }
    append(line, "%d", roll->total);
    switch (roll->motion) {
    case SP_MOTION_ADVANCED:
    case SP_MOTION_BOUNCED: tell_move(board, roll, line); break;
    case SP_MOTION_OVERSHOT:
        append(line, " but needs exactly %d to finish: stays on %d",
               sp_ladders_board_squares(board) - roll->from, roll->from);
        break;
    case SP_MOTION_NOT_ENTERED:
        append(line, " but needs %d to enter", dice.count * dice.sides);
        break;
    case SP_MOTION_CANCELLED:
        append(line, " a third time, which cancels the turn: back to %d", roll->to);
        break;
    }
    if (roll->bumped != 0) {
        tell_bumps(game, roll->bumped, line);
    }
    if (roll->again) {
        append(line, ", and goes again");
    }
}

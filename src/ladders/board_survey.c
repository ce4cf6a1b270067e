#include "ladders/board_survey.h"

#include "base/macros.h"

static bool are_counts(sp_ladders_jump numbers, int some, int others)
{
    return (numbers.from == some && numbers.to == others) ||
           (numbers.from == others && numbers.to == some);
}

static board_opening judge_pair(board_reader r, int highest)
{
    if (!r.line.bare || r.section != 0 || r.columns.roles.first != 0) {
        return OPENING_PLAIN;
    }
    const sp_ladders_jump numbers = r.written;
    int ladders = 0;
    int snakes = 0;
    bool in_order = true;
    bool was_ladder = false;
    while (sp_board_reader_next(&r)) {
        if (r.line.type == LINE_JUMPS) {
            const bool ladder = r.jump.to > r.jump.from;
            const int before = ladders + snakes;
            in_order = in_order && (before == 0 || before == numbers.from || ladder == was_ladder);
            was_ladder = ladder;
            ladders += ladder;
            snakes += !ladder;
        }
    }
    if (!are_counts(numbers, ladders, snakes)) {
        const bool size_and_count = numbers.from == highest && numbers.to == ladders + snakes;
        return size_and_count ? OPENING_MAYBE_COUNTS : OPENING_PLAIN;
    }
    return in_order ? OPENING_TWO_COUNTS : OPENING_MAYBE_COUNTS;
}

static board_opening judge_number(board_reader r, int highest)
{
    const int number = r.line.number;
    int jumps = 0;
    bool counted_again = false;
    while (!counted_again && sp_board_reader_next(&r)) {
        jumps += r.line.type == LINE_JUMPS;
        counted_again = r.line.type == LINE_COUNT;
    }
    if (jumps == number || highest == 0) {
        return OPENING_PLAIN;
    }
    if (number >= MAX(highest, SP_LADDERS_MIN_SQUARES)) {
        return OPENING_SIZE;
    }
    return jumps == 0 && counted_again ? OPENING_BOARD_COUNT : OPENING_PLAIN;
}

board_survey sp_board_survey_take(board_reader reader)
{
    board_survey survey = {0};
    board_reader opening = {0};
    while (sp_board_reader_next(&reader)) {
        const board_line_type type = reader.line.type;
        if (survey.opening_line == 0 && (type == LINE_JUMPS || type == LINE_COUNT)) {
            survey.opening_line = reader.lines.number;
            opening = reader;
        }
        if (type == LINE_JUMPS) {
            survey.highest = MAX(survey.highest, MAX(reader.jump.from, reader.jump.to));
        } else if (type == LINE_HEADING && survey.highest > 0) {
            survey.has_sections = true;
        }
    }
    if (opening.line.type == LINE_JUMPS) {
        survey.opening = judge_pair(opening, survey.highest);
    } else if (opening.line.type == LINE_COUNT) {
        survey.opening = judge_number(opening, survey.highest);
    }
    return survey;
}

bool sp_board_lists_players(board_reader reader)
{
    const board_line first = reader.line;
    if (first.type != LINE_COUNT && first.type != LINE_PLAYERS) {
        return false;
    }
    int names = 0;
    while (sp_board_reader_next(&reader)) {
        if (reader.line.type != LINE_TITLE) {
            return false;
        }
        names++;
    }
    return first.type == LINE_PLAYERS || (names > 0 && names == first.number);
}

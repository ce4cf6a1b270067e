/* What each format decides for itself, and which choices only it has. */
#include "options/adventure.h"
#include "options/puzzles.h"
#include "options/snake_setup.h"

static const char CAMPAIGN_MAZES[] = "a campaign has mazes of its own";
static const char DATED_BOARD[] = "the date picks the seed, board and food";
static const char DATED_RULES[] = "the date picks the rules";

const format_spec SNAKE_FORMATS[FORMAT_COUNT] = {
    [FORMAT_SPRINT] = {.brings = {[BRINGS_GOAL] = "a sprint has a goal of its own"}},
    [FORMAT_CAMPAIGN] = {.brings = {[BRINGS_RULES] = "a campaign has rules of its own",
                                    [BRINGS_LEVEL] = CAMPAIGN_MAZES,
                                    [BRINGS_BOARD] = CAMPAIGN_MAZES,
                                    [BRINGS_SEATS] = "a campaign is for one player"},
                         .stage_count = snake_campaign_length},
    [FORMAT_DAILY] = {.brings = {[BRINGS_RULES] = DATED_RULES,
                                 [BRINGS_LEVEL] = DATED_BOARD,
                                 [BRINGS_BOARD] = DATED_BOARD,
                                 [BRINGS_FOOD] = DATED_BOARD,
                                 [BRINGS_SEATS] = "the daily game is for one player"},
                      .has_date = true},
    [FORMAT_ADVENTURE] = {.brings = {[BRINGS_RULES] = "a stage has rules of its own",
                                     [BRINGS_BOARD] = "a stage has a board of its own",
                                     [BRINGS_FOOD] = "a stage has its own seed, edges and food",
                                     [BRINGS_SEATS] =
                                         "a stage is for one player and its own rivals",
                                     [BRINGS_LENGTH] = "a stage has a length of its own"},
                          .stage_count = adventure_stage_count,
                          .load_stage = adventure_stage_load,
                          .is_stage = true},
    [FORMAT_CHALLENGE] = {.brings = {[BRINGS_RULES] = DATED_RULES,
                                     [BRINGS_LEVEL] = DATED_BOARD,
                                     [BRINGS_BOARD] = DATED_BOARD,
                                     [BRINGS_FOOD] = DATED_BOARD,
                                     [BRINGS_SEATS] = "the challenge is for one player",
                                     [BRINGS_LENGTH] = "everyone starts it at the same length"},
                          .has_date = true},
    [FORMAT_PUZZLE] = {.brings = {[BRINGS_RULES] = "a puzzle has rules of its own",
                                  [BRINGS_BOARD] = "a puzzle has a board of its own",
                                  [BRINGS_FOOD] = "a puzzle has its own seed, edges and food",
                                  [BRINGS_SEATS] = "a puzzle is for one player",
                                  [BRINGS_LENGTH] = "a puzzle has a length of its own",
                                  [BRINGS_REVERSE] =
                                      "in a puzzle a move straight back is not made"},
                       .stage_count = puzzle_count,
                       .load_stage = puzzle_load,
                       .is_puzzle = true},
};

const format_spec *snake_setup_format_spec(const snake_setup *setup)
{
    return &SNAKE_FORMATS[snake_setup_format(setup)];
}

int snake_format_stages(const format_spec *format)
{
    return format->stage_count != NULL ? format->stage_count() : 0;
}

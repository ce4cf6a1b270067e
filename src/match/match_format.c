#include "match/match_format.h"

#define WON_BY_FILLING                                                                             \
    .won_title = "Board filled!", .won_detail = "There is no room left for another apple"

static const match_format FORMATS[FORMAT_COUNT] = {
    [FORMAT_ENDLESS] = {.unit = SCORE_APPLES, WON_BY_FILLING},
    [FORMAT_SPRINT] = {.has_splits = true,
                       .unit = SCORE_TICKS,
                       .won_title = "Finished!",
                       .won_detail = "You ate every apple of the sprint"},
    [FORMAT_CAMPAIGN] = {.lives = 3,
                         .has_stages = true,
                         .unit = SCORE_APPLES,
                         .won_title = "Campaign won!",
                         .won_detail = "You cleared the last maze"},
    [FORMAT_DAILY] = {.has_streak = true, .unit = SCORE_APPLES, WON_BY_FILLING},
    [FORMAT_ADVENTURE] = {.unit = SCORE_APPLES,
                          .won_title = "Stage clear!",
                          .won_detail = "You reached the goal"},
    [FORMAT_CHALLENGE] = {.has_streak = true,
                          .has_medals = true,
                          .unit = SCORE_APPLES,
                          .won_title = "Time's up!",
                          .won_detail = "You lasted to the end"},
    [FORMAT_PUZZLE] = {.refuses_crashes = true,
                       .unit = SCORE_APPLES,
                       .won_title = "Solved!",
                       .won_detail = "You ate every apple"},
};

static const match_format ENDLESS_FOR_POINTS = {.unit = SCORE_POINTS, WON_BY_FILLING};

const match_format *match_format_of(const snake_setup *setup)
{
    const snake_format format = snake_setup_format(setup);
    const sp_snake_level *maze = snake_setup_maze(setup, 0);
    const sp_snake_rules rules =
        snake_setup_rules(setup) | (maze != NULL ? sp_snake_level_get_settings(maze)->rules : 0);
    const bool points = (rules & sp_snake_rules_with(SP_RULE_POINTS)) != 0;
    return format == FORMAT_ENDLESS && points ? &ENDLESS_FOR_POINTS : &FORMATS[format];
}

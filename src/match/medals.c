#include "match/medals.h"

#include "base/fail.h"
#include "base/macros.h"
#include "match/match_format.h"
#include "match/reference.h"
#include "options/snake_challenge.h"

_Static_assert((int)CHALLENGE_TICKS == (int)REFERENCE_MAX_TICKS, "it plays the whole challenge");

/* Each is a share of the reference player's score, within bounds. Like that player, it is fixed. */
static const struct {
    const char *title;
    int percent, most;
} MEDALS[MEDAL_COUNT] = {[MEDAL_NONE] = {"No medal", 0, 0},
                         [MEDAL_BRONZE] = {"Bronze", 15, 10},
                         [MEDAL_SILVER] = {"Silver", 40, 32},
                         [MEDAL_GOLD] = {"Gold", 75, 60}};

medal_targets medal_targets_for(int reference_score)
{
    medal_targets targets = {.highest = MEDAL_GOLD};
    for (medal m = MEDAL_BRONZE; m < MEDAL_COUNT; m++) {
        const int share = MIN(reference_score * MEDALS[m].percent / 100, MEDALS[m].most);
        targets.apples[m] = MAX(share, targets.apples[m - 1] + 1);
    }
    return targets;
}

sp_status medal_targets_of(const snake_setup *setup, medal_targets *targets, sp_error *error)
{
    *targets = (medal_targets){0};
    if (!match_format_of(setup)->has_medals) {
        return SP_OK;
    }
    reference_run run;
    sp_snake_game *game = snake_setup_start(setup, NULL);
    const bool played = game != NULL && reference_play(game, &run, NULL) == SP_OK;
    sp_snake_destroy(game);
    if (!played) {
        return sp_fail_memory(error); /* A prepared set-up can lack nothing else. */
    }
    *targets = medal_targets_for(run.score);
    targets->highest = setup->speed < SNAKE_SPEED_NORMAL ? MEDAL_BRONZE : MEDAL_GOLD;
    return SP_OK;
}

medal medal_earned(const medal_targets *targets, int64_t apples)
{
    medal earned = targets->highest;
    while (earned > MEDAL_NONE && apples < targets->apples[earned]) {
        earned--;
    }
    return earned;
}

medal medal_next(const medal_targets *targets, int64_t apples)
{
    const medal earned = medal_earned(targets, apples);
    return earned < targets->highest ? (medal)(earned + 1) : MEDAL_NONE;
}

const char *medal_title(medal which)
{
    return MEDALS[which].title;
}

#include "screens/snake/stage_tries.h"

#include "app/player.h"
#include "match/objectives.h"
#include "screens/adventure/journey.h"

void stage_tries_begin(stage_tries *tries, const app_context *app, play *live)
{
    const int stage = snake_setup_shipped_stage(&live->match.setup);
    tries->entered = match_is_finished(&live->match);
    tries->next = -1;
    live->stars_held = 0;
    if (stage >= 0) {
        live->stars_held = (unsigned)app_mark(app, PROGRESS_STARS, adventure_stage_id(stage));
        tries->failures = app_mark(app, PROGRESS_TRIES, adventure_stage_id(stage));
    }
}

void stage_tries_follow(stage_tries *tries, app_context *app, const play *live)
{
    const snake_match *m = &live->match;
    const sp_level_settings *stage = snake_setup_stage(&m->setup);
    if (stage == NULL || tries->entered || !match_is_finished(m)) {
        return;
    }
    const bool won = m->state == MATCH_WON;
    tries->entered = true;
    tries->failures += !won && play_counts(live);
    if (stage_earns(live)) {
        app_earn(app, won ? PROGRESS_STARS : PROGRESS_TRIES, stage->id,
                 won ? objective_stars(m) : 1);
    }
    const int shipped = snake_setup_shipped_stage(&m->setup);
    if (shipped >= 0) {
        const journey so_far = journey_of(app_profile(app));
        tries->next = journey_after(&so_far, shipped);
    }
}

bool stage_tries_offer_slower(const stage_tries *tries, const play *live)
{
    const snake_match *m = &live->match;
    return tries->failures >= STAGE_FAILURES_FOR_SLOWER && live->stars_held == 0 &&
           m->state != MATCH_WON && m->setup.speed > 1 && !objective_is_slowed(m);
}

bool stage_earns(const play *live)
{
    return play_counts(live) && snake_setup_shipped_stage(&live->match.setup) >= 0;
}

unsigned stage_shown_stars(const play *live)
{
    return live->assisted ? 0 : objective_stars(&live->match);
}

unsigned stage_new_stars(const play *live)
{
    return stage_earns(live) ? objective_stars(&live->match) & ~live->stars_held : 0;
}

bool stage_is_newly_perfect(const play *live)
{
    const unsigned gained = stage_new_stars(live);
    return gained != 0 && (gained | live->stars_held) == (1U << OBJECTIVES_MAX) - 1;
}

#include "screens/snake/attempts.h"

#include <inttypes.h>

#include "app/player.h"
#include "screens/daily/challenge_play.h"
#include "store/levels.h"
#include "store/lifetime.h"

static const int64_t SAVE_INTERVAL = 3 * NS_PER_SECOND;

void attempts_save(attempts *a, sp_error *error)
{
    record game = {0};
    if (a->live.changed &&
        record_of_snake(&game, &a->live.match, a->live.assisted, error) == SP_OK) {
        autosave_post(a->store, &game, a->id);
    }
    record_release(&game);
    a->live.changed = false;
    a->unsaved_for = 0;
}

static void find_targets(attempts *a, app_context *app)
{
    best_run_find(&a->best, a->store, &a->live.match);
    medal_targets_of(&a->live.match.setup, &a->live.medals, &app->error);
}

static void start(attempts *a, app_context *app, const snake_setup *setup)
{
    attempts_save(a, &app->error);
    if (a->live.phase == PHASE_ENDED) {
        best_run_offer(&a->best, &a->live); /* The folder may not have taken it. */
    }
    a->id = saves_new_id(RECORD_SNAKE);
    a->celebrated = false;
    record_release(&a->handed_over);
    if (play_start(&a->live, setup, &app->error) == SP_OK) {
        find_targets(a, app);
        stage_tries_begin(&a->tries, app, &a->live);
    }
}

void attempts_start(attempts *a, app_context *app)
{
    sp_error problem;
    ghost_release(&a->rival_run);
    if (levels_prepare(&a->setup, &problem) == SP_OK) {
        start(a, app, &a->setup);
    } else {
        app->error = problem;
    }
}

static void start_race(attempts *a, app_context *app)
{
    start(a, app, &a->rival_run.live.match.setup);
    a->live.piloted = false;
}

void attempts_race(attempts *a, app_context *app, const snake_match *run)
{
    if (ghost_start(&a->rival_run, run, &app->error) == SP_OK) {
        start_race(a, app);
    }
}

/* The save is kept, but choosing its stage or day again must not lead back into it. */
static void abandon_save(attempts *a, sp_error *error)
{
    const save_id old = a->id;
    a->id = saves_new_abandoned_id(RECORD_SNAKE);
    a->live.changed = true;
    attempts_save(a, error);
    autosave_drop(a->store, old);
}

void attempts_retry(attempts *a, app_context *app)
{
    const snake_match *m = &a->live.match;
    bool eaten = m->round > 0;
    for (size_t seat = 0; seat < sp_snake_count(m->game); seat++) {
        eaten |= sp_snake_get_info(m->game, seat).score > 0;
    }
    attempts_save(a, &app->error);
    if (!eaten) {
        autosave_drop(a->store, a->id); /* It is not worth a row among the saves. */
    } else if (!match_is_finished(m) &&
               (m->format->has_medals || snake_setup_stage(&m->setup) != NULL)) {
        abandon_save(a, &app->error);
    }
    (ghost_is_racing(&a->rival_run) ? start_race : attempts_start)(a, app);
}

void attempts_resume(attempts *a, app_context *app, record *game, save_id id)
{
    if (play_resume_record(&a->live, game, &app->error) == SP_OK) {
        a->id = id;
        find_targets(a, app);
        stage_tries_begin(&a->tries, app, &a->live);
        a->celebrated = best_run_is_beaten(&a->best, &a->live);
    }
}

void attempts_swap_pilot(attempts *a, app_context *app)
{
    play *live = &a->live;
    play_swap_pilot(live);
    a->setup.autopilot &= live->piloted;
    record_release(&a->handed_over);
    if (live->piloted && play_counts(live)) {
        record_of_snake(&a->handed_over, &live->match, false, &app->error);
    }
}

/* The autopilot's first move ends the person's game, so that is when their score is entered. */
static void keep_score(attempts *a, app_context *app)
{
    record *game = &a->handed_over;
    if (game->commands == NULL || !a->live.assisted) {
        return;
    }
    game->credit = autosave_credit(a->store);
    if (scores_may_rank(game)) {
        const int64_t score = a->live.kept_score = score_figure(
            &game->snake, game->result.scores[0], game->result.points, game->result.time);
        a->best.figure = MAX(a->best.figure, score);
        toasts_say(&app->messages,
                   "The autopilot has taken over. Your score of %" PRId64
                   " is kept, and the rest of this game does not count.",
                   score);
        autosave_score(a->store, game);
    } else {
        toasts_say(&app->messages, "The autopilot has taken over, so this game does not count.");
    }
    record_release(game);
}

/* With no earlier score, the first apple would be a new best, and that is nothing to cheer. */
static void celebrate_best(attempts *a, app_context *app)
{
    if (!a->celebrated && a->best.figure > 0 && best_run_is_beaten(&a->best, &a->live)) {
        a->celebrated = true;
        snake_view_celebrate(&a->live.view);
        cues_add_named(&app->sounds, "new-best");
    }
}

/* A snake can shrink again, and a record does not tell how long it was. */
static void note_length(const attempts *a, app_context *app)
{
    const snake_match *m = &a->live.match;
    if (a->live.changed && lifetime_counts(&m->setup, a->live.assisted, m->rewound) &&
        match_score(m) > 0) {
        const int64_t length = (int64_t)sp_snake_get_info(m->game, 0).length;
        autosave_change(a->store, lifetime_change(app_profile(app)->id, LIFETIME_LONGEST, length));
    }
}

bool attempts_update(attempts *a, app_context *app, int64_t elapsed)
{
    play *live = &a->live;
    bool moving = false;
    live->trace = app->trace;
    live->trace_bodies = app->trace_bodies;
    live->script = app->script;
    live->sounds = &app->sounds;
    live->bots.leaving = &app->bots_leaving;
    live->trophies.sink = app_trophy_sink(app);
    notes warnings = {0};
    const bool awaited = bot_seats_update(&live->bots, &live->match.setup, elapsed, &warnings);
    toasts_warn(&app->messages, &warnings);
    play_update(live, elapsed, &moving, &app->error);
    moving |= awaited;
    keep_score(a, app);
    celebrate_best(a, app);
    note_length(a, app);
    stage_tries_follow(&a->tries, app, live);
    challenge_award(app, live);
    moving |= ghost_follow(&a->rival_run, live, elapsed, &app->error);
    a->unsaved_for += elapsed;
    if (live->phase != PHASE_RUNNING || a->unsaved_for >= SAVE_INTERVAL) {
        attempts_save(a, &app->error);
    }
    return moving;
}

void attempts_release(attempts *a)
{
    attempts_save(a, NULL);
    autosave_leave(a->store);
    record_release(&a->handed_over);
    ghost_release(&a->rival_run);
    play_release(&a->live);
    snake_setup_release(&a->setup);
}

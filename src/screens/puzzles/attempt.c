#include "screens/puzzles/attempt.h"

#include <serpentine/snake_puzzle.h>

#include "base/fail.h"
#include "screens/snake/play_sound.h"

static const float GLIDE_SECONDS = 0.09F;

static void cue(const puzzle_attempt *a, const char *name)
{
    if (a->live.sounds != NULL) {
        cues_add_named(a->live.sounds, name);
    }
}

static void note_position(puzzle_attempt *a)
{
    a->position++;
    a->live.changed = true;
    a->since_bump = BUMP_SECONDS;
    a->stuck = sp_puzzle_is_stuck(a->live.match.game);
}

/* Shows a position that was not reached by a move. */
static sp_status jump(puzzle_attempt *a, sp_error *error)
{
    a->glide = 1;
    note_position(a);
    return snake_view_reset(&a->live.view, a->live.match.game) ? SP_OK : sp_fail_memory(error);
}

sp_status attempt_start(puzzle_attempt *a, const snake_setup *setup, sp_error *error)
{
    const sp_status status = play_start(&a->live, setup, error);
    return status == SP_OK ? jump(a, error) : status;
}

sp_status attempt_resume(puzzle_attempt *a, record *game, sp_error *error)
{
    sp_status status = play_resume_record(&a->live, game, error);
    const match_journal *journal = &a->live.match.journal;
    for (size_t i = 0; status == SP_OK && i < journal->count; i++) {
        if (!puzzle_history_add(&a->history, match_unpack(journal->ticks[i], 0))) {
            status = sp_fail_memory(error);
        }
    }
    status = status == SP_OK ? jump(a, error) : status;
    a->live.changed = false;
    return status;
}

void attempt_release(puzzle_attempt *a)
{
    puzzle_history_release(&a->history);
    play_release(&a->live);
}

static sp_status show_move(puzzle_attempt *a, sp_error *error)
{
    play *live = &a->live;
    if (live->sounds != NULL) {
        cues_add(live->sounds, SOUND_TURN);
        play_sound_tick(live);
    }
    a->glide = 0;
    note_position(a);
    return snake_view_follow(&live->view, live->match.events) ? SP_OK : sp_fail_memory(error);
}

sp_status attempt_move(puzzle_attempt *a, sp_dir dir, sp_error *error)
{
    if (attempt_is_solved(a)) {
        return SP_OK;
    }
    const int before = attempt_moves(a);
    const sp_status status = match_step(&a->live.match, &dir, NULL, error);
    if (status != SP_OK) {
        return status;
    }
    if (attempt_moves(a) > before) {
        return puzzle_history_add(&a->history, dir) ? show_move(a, error) : sp_fail_memory(error);
    }
    if (a->bump != dir || a->since_bump >= BUMP_SECONDS) { /* A held key must not rattle. */
        a->bump = dir;
        a->since_bump = 0;
        cue(a, "bump");
    }
    return SP_OK;
}

/* Brings the match to where the history says that the player stands. */
static sp_status follow_history(puzzle_attempt *a, sp_error *error)
{
    snake_match *m = &a->live.match;
    const puzzle_history *h = &a->history;
    const size_t start = puzzle_history_start(h);
    sp_status status = match_seek(m, MIN(h->done - start, m->journal.count), error);
    match_forget_future(m);
    for (size_t i = start + m->journal.count; status == SP_OK && i < h->done; i++) {
        status = match_step(m, &h->steps[i], NULL, error);
    }
    cue(a, "undo");
    return status == SP_OK ? jump(a, error) : status;
}

sp_status attempt_undo(puzzle_attempt *a, sp_error *error)
{
    if (!attempt_can_undo(a)) {
        return SP_OK;
    }
    a->history.done--;
    return follow_history(a, error);
}

sp_status attempt_restart(puzzle_attempt *a, sp_error *error)
{
    if (attempt_moves(a) == 0) {
        return SP_OK;
    }
    return puzzle_history_add(&a->history, PUZZLE_RESTART) ? follow_history(a, error)
                                                           : sp_fail_memory(error);
}

sp_status attempt_redo(puzzle_attempt *a, sp_error *error)
{
    if (!attempt_can_redo(a)) {
        return SP_OK;
    }
    const sp_dir step = a->history.steps[a->history.done];
    return step == PUZZLE_RESTART ? attempt_restart(a, error) : attempt_move(a, step, error);
}

bool attempt_animate(puzzle_attempt *a, float seconds)
{
    snake_view *view = &a->live.view;
    a->glide = lesser(a->glide + seconds / GLIDE_SECONDS, 1);
    a->since_bump = lesser(a->since_bump + seconds, BUMP_SECONDS);
    const bool bumping = a->since_bump < BUMP_SECONDS;
    view->snakes[0].intent = bumping ? a->bump : SP_DIR_NONE;
    view->snakes[0].nudge =
        vec_scale(dir_vector(a->bump), 0.16F * ease_pulse(a->since_bump / BUMP_SECONDS));
    const bool running = snake_view_animate(view, seconds, ease_out(a->glide));
    return running || bumping || a->glide < 1 || snake_view_tongue(view) > 0;
}

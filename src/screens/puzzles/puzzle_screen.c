/* The screen on which a puzzle is played: its input, and what it stores. */
#include "screens/puzzles/puzzle_screen.h"

#include <stdlib.h>

#include "app/player.h"
#include "options/puzzles.h"
#include "report/trace.h"
#include "screens/puzzles/standing.h"
#include "screens/screens.h"
#include "store/levels.h"

/* In seconds. The tick or crown has the window to itself before the card comes. */
static const float MOMENT = 1.2F;
static const float ENTRANCE = 0.22F;

const tool_spec PUZZLE_TOOLS[TOOL_COUNT] = {
    [TOOL_UNDO] = {"Undo", "puzzle/undo", "Z", "X", 'z', '-', ACTION_ERASE, true},
    [TOOL_REDO] = {"Redo", "puzzle/redo", "Y", "RB", 'y', '+', ACTION_LETTER, true},
    [TOOL_RESTART] = {"Restart", "puzzle/restart", "R", "Select", 'r', 'c', ACTION_LETTER, false},
    [TOOL_HINT] = {"Hint", "puzzle/hint", "H", "Y", 'h', 0, ACTION_NEXT, false},
    [TOOL_LEAVE] = {"Leave", "puzzle/leave", "Esc", "B", 0, 0, ACTION_BACK, false},
};

int puzzle_screen_par(const puzzle_screen *self)
{
    if (self->shipped >= 0) {
        return sp_snake_level_get_settings(match_level(&self->attempt.live.match))->par;
    }
    return hint_job_says(&self->par_finder, ADVICE_MOVE) ? (int)self->par_finder.said.count : 0;
}

puzzle_grade puzzle_screen_grade(const puzzle_screen *self)
{
    if (!attempt_is_solved(&self->attempt)) {
        return PUZZLE_UNSOLVED;
    }
    return attempt_moves(&self->attempt) <= puzzle_screen_par(self) ? PUZZLE_CROWNED
                                                                    : PUZZLE_SOLVED;
}

bool puzzle_screen_can_use(const puzzle_screen *self, puzzle_tool tool)
{
    switch (tool) {
    case TOOL_UNDO: return attempt_can_undo(&self->attempt);
    case TOOL_REDO: return attempt_can_redo(&self->attempt);
    case TOOL_RESTART: return attempt_moves(&self->attempt) > 0;
    case TOOL_HINT: return !attempt_is_solved(&self->attempt);
    default: return true;
    }
}

static void leave(const puzzle_screen *self, app_context *app)
{
    if (self->on_trial) {
        app_pop(app);
    } else {
        app_replace(app, puzzles_return_screen_create(app, &self->attempt.live.match.setup));
    }
}

static void use(puzzle_screen *self, app_context *app, puzzle_tool tool)
{
    if (!puzzle_screen_can_use(self, tool)) {
        return;
    }
    switch (tool) {
    case TOOL_UNDO: attempt_undo(&self->attempt, &app->error); break;
    case TOOL_REDO: attempt_redo(&self->attempt, &app->error); break;
    case TOOL_RESTART: attempt_restart(&self->attempt, &app->error); break;
    case TOOL_HINT:
        cues_add(&app->sounds, SOUND_MENU);
        (hint_job_says(&self->hint, ADVICE_THINKING) ? hint_job_cancel : hint_job_ask)(&self->hint);
        break;
    case TOOL_LEAVE: leave(self, app); break;
    default: break;
    }
}

static puzzle_tool tool_of_key(const action *act)
{
    for (puzzle_tool tool = 0; tool < TOOL_COUNT; tool++) {
        const tool_spec *spec = &PUZZLE_TOOLS[tool];
        const int letter = act->from_pad ? spec->pad_letter : spec->letter;
        const bool pressed = act->kind == ACTION_LETTER ? letter != '\0' && act->letter == letter
                                                        : act->kind == spec->kind;
        if (pressed && (spec->repeats || !act->repeat)) {
            return tool;
        }
    }
    return TOOL_COUNT;
}

/* The card covers all the tools but the way out. */
static puzzle_tool tool_at(const puzzle_screen *self, vec point)
{
    puzzle_tool tool = self->entrance > 0 ? TOOL_LEAVE : 0;
    while (tool < TOOL_COUNT && !rect_contains(self->places.tools[tool], point)) {
        tool++;
    }
    return tool;
}

/* Returns the way to a point that is in the head's row or column, or else SP_DIR_NONE. */
static sp_dir way_to(const puzzle_screen *self, const ui_context *ui, vec point)
{
    const camera view = puzzle_screen_camera(self, ui);
    const sp_cell head = sp_snake_get_info(self->attempt.live.match.game, 0).head;
    const vec apart = vec_scale(vec_sub(point, camera_centre(&view, head)), 1 / view.cell);
    const bool on_board = rect_contains(rect_grow(view.field, view.cell), point);
    for (sp_dir dir = SP_DIR_UP; on_board && dir <= SP_DIR_LEFT; dir++) {
        const vec way = dir_vector(dir);
        if (vec_dot(apart, way) > 0.5F && fabsf(vec_dot(apart, vec_right(way))) <= 0.5F) {
            return dir;
        }
    }
    return SP_DIR_NONE;
}

static void handle_pointer(puzzle_screen *self, app_context *app, const action *act)
{
    const puzzle_tool under = tool_at(self, act->pointer);
    if (act->kind == ACTION_POINTER_DOWN) {
        self->held = under;
        self->tapping = under == TOOL_COUNT;
    }
    sp_dir dir = swipe_follow(&self->drag, act, app->ui.unit);
    self->tapping &= dir == SP_DIR_NONE;
    if (act->kind == ACTION_POINTER_UP && self->tapping) {
        dir = way_to(self, &app->ui, act->pointer);
    }
    if (dir != SP_DIR_NONE && self->held == TOOL_COUNT) {
        attempt_move(&self->attempt, dir, &app->error);
    }
    if (act->kind == ACTION_POINTER_UP) {
        use(self, app, under == self->held ? under : TOOL_COUNT);
        self->held = TOOL_COUNT;
        self->tapping = false;
    }
}

static void show_replay(const snake_match *m, app_context *app)
{
    record game = {0};
    if (record_of_snake(&game, m, false, &app->error) == SP_OK &&
        match_copy(&game.replayed, m, &app->error) == SP_OK) {
        app_push(app, replay_screen_create(app, &game, false));
    }
    record_release(&game);
}

static void press(puzzle_screen *self, app_context *app, puzzle_button button)
{
    self->card.buttons.focus = button != PUZZLE_BUTTON_NONE ? 0 : self->card.buttons.focus;
    switch (button) {
    case PUZZLE_BUTTON_NEXT: {
        const snake_setup next = standing_setup(puzzle_card_next(self, app));
        app_replace(app, continued_screen_create(app, &next));
        break;
    }
    case PUZZLE_BUTTON_RETRY: use(self, app, TOOL_RESTART); break;
    case PUZZLE_BUTTON_REPLAY: show_replay(&self->attempt.live.match, app); break;
    case PUZZLE_BUTTON_LEAVE: leave(self, app); break;
    default: break;
    }
}

/* Until the card has come, an arrow may be left over from the solution, and a click brings it. */
static void handle_card(puzzle_screen *self, app_context *app, const action *act)
{
    if (act->kind == ACTION_POINTER_DOWN) {
        self->since_solved = greater(self->since_solved, MOMENT);
    }
    const bool steers = act->kind == ACTION_ARROW || action_is_pointer(act);
    if (!act->repeat && (self->entrance > 0 || !steers)) {
        press(self, app, (puzzle_button)app_form(app, &self->card.buttons, act).id);
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    puzzle_screen *self = (puzzle_screen *)base;
    const puzzle_tool tool = tool_of_key(act);
    const bool solved = attempt_is_solved(&self->attempt);
    self->attempt.live.sounds = &app->sounds;
    if (action_is_shortcut(act, '/')) {
        app_push(app, puzzle_help_screen_create(app));
    } else if (self->on_trial && act->kind == ACTION_PAUSE && !act->repeat) {
        leave(self, app); /* The key that began the trial ends it too. */
    } else if (tool == TOOL_LEAVE && hint_job_says(&self->hint, ADVICE_THINKING)) {
        hint_job_cancel(&self->hint);
    } else if (tool != TOOL_COUNT && puzzle_screen_can_use(self, tool)) {
        use(self, app, tool);
    } else if (action_is_pointer(act) &&
               (!solved || self->held != TOOL_COUNT ||
                (act->kind == ACTION_POINTER_DOWN && tool_at(self, act->pointer) != TOOL_COUNT))) {
        handle_pointer(self, app, act);
    } else if (solved) {
        self->drag.held = false;
        handle_card(self, app, act);
    } else if (act->kind == ACTION_ARROW) {
        app->key_taken = true;
        attempt_move(&self->attempt, (sp_dir)(SP_DIR_UP + act->arrow), &app->error);
    }
}

/* A script's moves come one at a time, each once the last has been seen. */
static bool follow_script(puzzle_screen *self, app_context *app)
{
    const controller script = controller_script(app->script);
    puzzle_attempt *a = &self->attempt;
    const bool waiting = app->script != NULL && !attempt_is_solved(a) &&
                         script.is_ready(script.context, &a->live.match);
    sp_dir dir = SP_DIR_NONE;
    if (waiting && a->glide >= 1 && !outbox_is_full(app->trace) &&
        script.choose(script.context, &a->live.match, 0, &dir, &app->error) == SP_OK) {
        a->live.assisted = true;
        attempt_move(a, dir, &app->error);
    }
    return waiting;
}

/* A puzzle that is back at its start is not worth a row among the saves. */
static void save(puzzle_screen *self, app_context *app)
{
    const play *live = &self->attempt.live;
    record game = {0};
    if (attempt_moves(&self->attempt) == 0 && self->attempt.history.count > 0) {
        autosave_drop(&app->store, self->id);
    } else if (record_of_snake(&game, &live->match, live->assisted, &app->error) == SP_OK) {
        autosave_post(&app->store, &game, self->id);
    }
    record_release(&game);
}

static void reward(const puzzle_screen *self, app_context *app)
{
    const puzzle_grade grade = puzzle_screen_grade(self);
    cues_add_named(&app->sounds, grade == PUZZLE_CROWNED ? "new-best" : "star");
    if (self->shipped >= 0 && !self->on_trial && !self->attempt.live.assisted) {
        app_earn(app, PROGRESS_PUZZLES, puzzle_id(self->shipped), grade);
    }
}

static void follow_position(puzzle_screen *self, app_context *app)
{
    play *live = &self->attempt.live;
    self->seen = self->attempt.position;
    self->since_solved = self->entrance = 0;
    self->card.buttons.focus = 0;
    hint_job_cancel(&self->hint);
    if (app->trace != NULL) {
        outbox_add(app->trace, trace_line(&live->match, false, app->trace_bodies), &app->error);
    }
    if (live->changed && attempt_is_solved(&self->attempt)) {
        reward(self, app);
    }
    if (live->changed && !self->on_trial) {
        save(self, app);
    }
    live->changed = false;
}

/* Returns whether there is work left. */
static bool update_jobs(puzzle_screen *self, app_context *app)
{
    const sp_snake_level *level = match_level(&self->attempt.live.match);
    const puzzle_history *h = &self->attempt.history;
    const size_t start = puzzle_history_start(h);
    const sp_dir *moves = h->steps != NULL ? h->steps + start : NULL;
    const bool hinting = hint_job_update(&self->hint, level, moves, h->done - start, &app->error);
    return hint_job_update(&self->par_finder, level, NULL, 0, &app->error) || hinting;
}

/* Returns whether the card has yet to come to rest. */
static bool update_card(puzzle_screen *self, const app_context *app, float seconds)
{
    const bool solved = attempt_is_solved(&self->attempt);
    if (solved) {
        self->since_solved = lesser(self->since_solved + seconds, MOMENT + ENTRANCE);
        self->entrance = clamp((self->since_solved - MOMENT) / ENTRANCE, 0, 1);
    }
    const bool resting = self->since_solved >= MOMENT + ENTRANCE;
    if (resting || (app->ui.reduced_motion && self->entrance > 0)) {
        self->entrance = 1;
    }
    self->places = puzzle_layout_of(&app->ui, self->entrance);
    puzzle_card_arrange(self, app);
    return solved && !resting;
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    puzzle_screen *self = (puzzle_screen *)base;
    play *live = &self->attempt.live;
    live->sounds = &app->sounds;
    bool moving = self->seen == self->attempt.position && follow_script(self, app);
    if (self->seen != self->attempt.position) {
        follow_position(self, app);
        moving = true;
    }
    moving |= attempt_animate(&self->attempt, timing_seconds(elapsed));
    moving |= update_jobs(self, app);
    moving |= update_card(self, app, timing_seconds(elapsed));
    app->tune = (music){.tune = snake_view_world(&app->ui, &live->view)->tune};
    app->trophy_news.displaced = puzzle_screen_has_news(self);
    return moving;
}

static void destroy(screen *base)
{
    puzzle_screen *self = (puzzle_screen *)base;
    if (!self->on_trial) {
        autosave_leave(self->store);
    }
    hint_job_release(&self->hint);
    hint_job_release(&self->par_finder);
    attempt_release(&self->attempt);
    free(self);
}

static puzzle_screen *create(app_context *app, save_id id)
{
    puzzle_screen *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, puzzle_screen_draw, destroy});
    if (self != NULL) {
        self->store = &app->store;
        self->id = id;
        self->held = TOOL_COUNT;
    }
    return self;
}

/* Only a puzzle that ships has had its stated par proved. */
static void find_par(puzzle_screen *self, app_context *app)
{
    self->shipped = app->error.status == SP_OK
                        ? snake_setup_shipped_puzzle(&self->attempt.live.match.setup)
                        : -1;
    if (self->shipped < 0) {
        hint_job_ask(&self->par_finder);
    }
}

screen *puzzle_screen_create(app_context *app, const snake_setup *setup)
{
    puzzle_screen *self = create(app, saves_new_id(RECORD_SNAKE));
    snake_setup prepared = {0};
    if (self != NULL && snake_setup_copy(&prepared, setup, &app->error) == SP_OK &&
        levels_prepare(&prepared, &app->error) == SP_OK) {
        attempt_start(&self->attempt, &prepared, &app->error);
        find_par(self, app);
        for (size_t i = 0; snake_setup_warning(&prepared, i) != NULL; i++) {
            toasts_say(&app->messages, "%s", snake_setup_warning(&prepared, i));
        }
    }
    snake_setup_release(&prepared);
    return (screen *)self;
}

screen *puzzle_trial_screen_create(app_context *app, const snake_setup *setup)
{
    puzzle_screen *self = (puzzle_screen *)puzzle_screen_create(app, setup);
    if (self != NULL) {
        self->on_trial = true;
    }
    return (screen *)self;
}

screen *puzzle_resumed_screen_create(app_context *app, record *game, save_id id)
{
    puzzle_screen *self = create(app, id);
    if (self != NULL) {
        attempt_resume(&self->attempt, game, &app->error);
        find_par(self, app);
    }
    return (screen *)self;
}

#include "screens/ladders/ladders_play.h"

#include <string.h>

#include "base/fail.h"
#include "report/ladders_summary.h"
#include "ui/art.h"

static const float COMPUTER_PAUSE = 0.55F; /* In seconds. */
static const float BAR_RATE = 9;           /* A bar closes on its chance at this rate a second. */

static void show_as_it_stands(ladders_play *t)
{
    t->log_count = 0;
    t->told_count = 0;
    t->untold = t->traced = false;
    t->at_rest = 0;
    t->home = sp_ladders_get_places(t->match.game);
    roll_animation_reset(&t->view, t->match.game);
}

static sp_status begin(ladders_play *t, const ladders_setup *setup, const sp_ladders_course *course,
                       const record *game, sp_error *error)
{
    forecast_release(&t->odds);
    const sp_status status =
        ladders_match_start(&t->match, setup, course, game != NULL ? game->commands : NULL,
                            game != NULL ? game->count : 0, error);
    if (status != SP_OK) {
        return status;
    }
    t->changed = game == NULL;
    show_as_it_stands(t);
    return forecast_add(&t->odds, t->match.game) ? SP_OK : sp_fail_memory(error);
}

sp_status ladders_play_start(ladders_play *t, const ladders_setup *setup,
                             const sp_ladders_course *course, sp_error *error)
{
    return begin(t, setup, course, NULL, error);
}

void ladders_play_release(ladders_play *t)
{
    forecast_release(&t->odds);
    ladders_match_release(&t->match);
}

bool ladders_play_has_ended(const ladders_play *t)
{
    return sp_ladders_is_over(t->match.game) && !t->untold;
}

static bool is_computer(const ladders_play *t, int seat)
{
    return seat >= t->match.setup.people;
}

/* In a replay nobody is asked anything. */
static bool is_persons_turn(const ladders_play *t)
{
    return t->rolling == ROLL_FOR_COMPUTERS && !is_computer(t, t->view.shown.next);
}

static bool offers_choice(const ladders_match *m)
{
    return m->setup.rules.either_die && m->thrown.faces[0] != m->thrown.faces[1];
}

ladders_ask ladders_play_asks(const ladders_play *t)
{
    if (t->view.act == ROLL_ACT_WAIT) {
        return offers_choice(&t->match) ? ASK_CHOICE : ASK_SQUARE;
    }
    if (t->untold || ladders_play_has_ended(t) || !is_persons_turn(t)) {
        return ASK_NOTHING;
    }
    return t->match.setup.real_dice ? ASK_FACE : ASK_ROLL;
}

int ladders_play_seat(const ladders_play *t)
{
    if (ladders_play_has_ended(t)) {
        return t->home.seats[0];
    }
    return t->untold ? t->view.roll.seat : t->view.shown.next;
}

/* Returns how many came home before a seat. For one that is not home, that is all who are. */
static int home_before(const ladders_play *t, int seat)
{
    int before = 0;
    while (before < t->home.count && t->home.seats[before] != seat) {
        before++;
    }
    return before;
}

bool ladders_play_is_home(const ladders_play *t, int seat)
{
    return home_before(t, seat) < t->home.count;
}

int ladders_play_place(const ladders_play *t, int seat)
{
    const sp_ladders_position *shown = &t->view.shown;
    int place = home_before(t, seat);
    for (int other = 0; !ladders_play_is_home(t, seat) && other < shown->players; other++) {
        const int lead = shown->squares[other] - shown->squares[seat];
        place += !ladders_play_is_home(t, other) && (lead > 0 || (lead == 0 && other < seat));
    }
    return place;
}

int ladders_play_animal(const ladders_play *t, int seat)
{
    return ladders_setup_token(&t->match.setup, seat);
}

/* The first animals have colours of their own, and the rest share out those that are left. */
color ladders_play_color(const ladders_play *t, const theme *colors, int seat)
{
    const int animal = ladders_play_animal(t, seat);
    if (animal < THEME_SKINS) {
        return colors->tokens[animal];
    }
    unsigned taken = 0;
    int earlier = 0;
    for (int other = 0; other < t->view.shown.players; other++) {
        taken |= 1U << ladders_play_animal(t, other);
        earlier += other < seat && ladders_play_animal(t, other) >= THEME_SKINS;
    }
    int spare = THEME_SKINS - 1;
    while (spare > 0 && ((taken >> spare & 1U) != 0 || earlier-- > 0)) {
        spare--;
    }
    return colors->tokens[spare];
}

sp_dice_shape ladders_play_dice(const ladders_play *t)
{
    const sp_ladders_rules *rules = &t->match.setup.rules;
    return (sp_dice_shape){sp_ladders_dice_thrown(rules), rules->dice.sides};
}

const world *ladders_world(const ui_context *ui, const ladders_setup *setup)
{
    return world_choose(ui, setup->world, ladders_setup_is_random(setup) ? setup->seed : 0);
}

music ladders_play_music(const ladders_play *t, const ui_context *ui)
{
    int lead = 0;
    for (int seat = 0; seat < t->view.shown.players; seat++) {
        lead = MAX(lead, t->view.shown.squares[seat]);
    }
    const int last = sp_ladders_board_squares(t->view.layout.board);
    return (music){ladders_world(ui, &t->match.setup)->tune, (float)lead / (float)last,
                   ladders_play_has_ended(t)};
}

/* Plays the throw that waits, and begins to show it from the tumble. */
static sp_status move(ladders_play *t, int die, sp_error *error)
{
    sp_ladders_roll roll;
    const sp_status status = ladders_match_move(&t->match, die, &roll, error);
    if (status != SP_OK) {
        return status;
    }
    roll_animation_begin(&t->view, t->match.game, &roll);
    t->untold = t->changed = true;
    return trophy_watch_roll(&t->trophies, &t->match, &roll, error);
}

/* The same for dice that already lie still. */
static sp_status set_off(ladders_play *t, int die, sp_error *error)
{
    const sp_status status = move(t, die, error);
    t->view.heard.wanted = 0;
    roll_animation_settle(&t->view);
    return status;
}

static sp_ladders_roll preview(const ladders_match *m, int die)
{
    sp_ladders_throw thrown = m->thrown;
    sp_ladders_roll roll = {0};
    thrown.die = die;
    sp_ladders_preview(m->game, &thrown, &roll);
    return roll;
}

/* Throws the dice, or takes the `faces` of real ones. The move waits if a person has a say in it.
 */
static sp_status throw_dice(ladders_play *t, const int *faces, sp_error *error)
{
    ladders_match *m = &t->match;
    const sp_status status = ladders_match_throw(m, faces, error);
    if (status != SP_OK) {
        return status;
    }
    const sp_ladders_roll roll = preview(m, m->thrown.die);
    const bool has_steps = roll.motion == SP_MOTION_ADVANCED || roll.motion == SP_MOTION_BOUNCED;
    if (!is_persons_turn(t) || !(offers_choice(m) || (m->setup.counting && has_steps))) {
        return faces != NULL ? set_off(t, m->thrown.die, error) : move(t, m->thrown.die, error);
    }
    t->help =
        (guide){.landings = {preview(m, 0).landed, preview(m, 1).landed}, .cursor = roll.from};
    roll_animation_begin(&t->view, m->game, &roll);
    t->untold = t->view.waits = true;
    if (faces != NULL) {
        roll_animation_settle(&t->view);
    }
    return SP_OK;
}

sp_status ladders_play_press(ladders_play *t, sp_error *error)
{
    const ladders_ask asked = ladders_play_asks(t);
    if (asked == ASK_SQUARE) {
        return ladders_play_tap(t, t->help.cursor, error);
    }
    if (t->view.waits) {
        roll_animation_settle(&t->view);
    } else if (t->untold) {
        roll_animation_skip(&t->view);
    } else if (asked != ASK_FACE && !ladders_play_has_ended(t)) {
        return throw_dice(t, NULL, error);
    }
    return SP_OK;
}

sp_status ladders_play_tell_face(ladders_play *t, int number, sp_error *error)
{
    if (ladders_play_asks(t) != ASK_FACE) {
        return SP_OK;
    }
    t->told[t->told_count] = number;
    t->told_count = (t->told_count + 1) % ladders_play_dice(t).count;
    return t->told_count == 0 ? throw_dice(t, t->told, error) : SP_OK;
}

sp_status ladders_play_choose(ladders_play *t, int die, sp_error *error)
{
    return ladders_play_asks(t) == ASK_CHOICE ? set_off(t, die, error) : SP_OK;
}

sp_status ladders_play_tap(ladders_play *t, int square, sp_error *error)
{
    if (ladders_play_asks(t) != ASK_SQUARE) {
        const int die = square == t->help.landings[1];
        return square > 0 && square == t->help.landings[die] ? ladders_play_choose(t, die, error)
                                                             : SP_OK;
    }
    if (square == t->view.roll.landed) {
        return set_off(t, t->match.thrown.die, error);
    }
    guide_count(&t->help, &t->view);
    return SP_OK;
}

static void add_to_log(ladders_play *t, const sp_ladders_roll *roll)
{
    t->log_count = MIN(t->log_count + 1, LADDERS_LOG_LINES);
    memmove(t->log + 1, t->log, (t->log_count - 1) * sizeof *t->log);
    t->log[0].seat = roll->seat;
    ladders_story_roll(t->match.game, roll, t->log[0].text);
}

bool ladders_play_can_undo(const ladders_play *t)
{
    return t->told_count > 0 || ladders_match_can_undo(&t->match);
}

/* Writes the log afresh, by playing the match's throws in another. */
static sp_status retell(ladders_play *t, sp_error *error)
{
    const ladders_match *m = &t->match;
    ladders_match again = {0};
    sp_status status = ladders_match_start(&again, &m->setup, sp_ladders_get_course(m->game),
                                           m->faces, m->count, error);
    while (status == SP_OK && again.count < m->count) {
        status = ladders_match_roll(&again, &t->view.roll, error);
        add_to_log(t, &t->view.roll);
    }
    ladders_match_release(&again);
    return status;
}

sp_status ladders_play_undo(ladders_play *t, sp_error *error)
{
    if (t->told_count > 0 || !ladders_match_can_undo(&t->match)) {
        t->told_count = 0;
        return SP_OK;
    }
    const sp_status status = ladders_match_undo(&t->match, error);
    forecast_rewind(&t->odds, (size_t)sp_ladders_get_turns(t->match.game));
    show_as_it_stands(t);
    t->changed = true;
    return status == SP_OK ? retell(t, error) : status;
}

void ladders_play_toggle_chances(ladders_play *t)
{
    t->match.setup.hides_chances = !t->match.setup.hides_chances;
    t->changed = true;
}

/* The log and the odds wait for the show, so that they give nothing away. */
static sp_status tell(ladders_play *t, sp_error *error)
{
    const sp_ladders_roll *roll = &t->view.roll;
    t->untold = t->traced = false;
    t->at_rest = 0;
    add_to_log(t, roll);
    const bool was_open = t->home.count == 0;
    t->home = sp_ladders_get_places(t->match.game);
    t->winning_roll = was_open ? *roll : t->winning_roll;
    return !was_open || roll->again || forecast_add(&t->odds, t->match.game)
               ? SP_OK
               : sp_fail_memory(error);
}

sp_status ladders_play_seek(ladders_play *t, const record *game, size_t throws, sp_error *error)
{
    sp_status status = begin(t, &game->ladders, game->course, game, error);
    for (size_t i = 0; status == SP_OK && i < throws; i++) {
        status = ladders_match_throw(&t->match, NULL, error);
        status = status == SP_OK ? move(t, t->match.thrown.die, error) : status;
        roll_animation_skip(&t->view);
        status = status == SP_OK ? tell(t, error) : status;
    }
    t->match.scripted = game->assisted;
    t->match.rewound = game->rewound;
    t->view.heard = (cues){0};
    t->changed = false;
    return status;
}

static bool move_bars(ladders_play *t, float seconds)
{
    const forecast_point *latest = forecast_latest(&t->odds);
    bool moving = false;
    for (size_t seat = 0; latest != NULL && seat < COUNT_OF(t->bars); seat++) {
        const float left = (latest->win[seat] - t->bars[seat]) * expf(-BAR_RATE * seconds);
        moving |= fabsf(left) > 0.002F;
        t->bars[seat] = latest->win[seat] - (fabsf(left) > 0.002F ? left : 0);
    }
    return moving;
}

static bool rolls_by_itself(const ladders_play *t)
{
    return !t->untold && !ladders_play_has_ended(t) &&
           (t->rolling == ROLL_FOR_ALL ||
            (t->rolling == ROLL_FOR_COMPUTERS && is_computer(t, t->view.shown.next)));
}

sp_status ladders_play_update(ladders_play *t, app_context *app, float seconds, bool *moving)
{
    sp_status status = SP_OK;
    t->view.reduced_motion = app->ui.reduced_motion;
    *moving = ladders_play_asks(t) == ASK_SQUARE && guide_advance(&t->help, &t->view, seconds);
    *moving |= roll_animation_advance(&t->view, seconds);
    if (t->untold && t->view.act == ROLL_ACT_AT_REST) {
        const int were_home = t->home.count;
        status = tell(t, &app->error);
        app->sounds.wanted |= t->home.count > were_home ? 1U << SOUND_WIN : 0;
        if (ladders_play_has_ended(t) && t->rolling == ROLL_FOR_COMPUTERS &&
            t->view.shown.players > 1) {
            t->wins[t->home.seats[0]]++;
        }
    }
    if (t->view.heard.wanted != 0) {
        app->sounds = (cues){app->sounds.wanted | t->view.heard.wanted, t->view.heard.rise};
        t->view.heard.wanted = 0;
    }
    *moving |= forecast_update(&t->odds);
    *moving |= move_bars(t, seconds);
    if (status == SP_OK && app->trace != NULL && !t->traced) {
        t->traced = true;
        status = outbox_add(app->trace, ladders_summary(t->match.game), &app->error);
    }
    t->at_rest = lesser(t->at_rest + seconds, CONFETTI_SECONDS);
    *moving |= rolls_by_itself(t) || (ladders_play_has_ended(t) && t->at_rest < CONFETTI_SECONDS);
    app->in_play = (t->untold && t->view.act != ROLL_ACT_WAIT) || rolls_by_itself(t);
    if (status == SP_OK && rolls_by_itself(t) && t->at_rest >= COMPUTER_PAUSE &&
        !outbox_is_full(app->trace)) {
        status = ladders_play_press(t, &app->error);
    }
    return status;
}

#include "screens/ladders/ladders_play.h"

#include <string.h>

#include "base/fail.h"
#include "report/ladders_summary.h"
#include "ui/art.h"

static const float COMPUTER_PAUSE = 0.55F; /* In seconds. */
static const float BAR_RATE = 9;           /* A bar closes on its chance at this rate a second. */

static void show_as_it_stands(ladders_play *live)
{
    live->log_count = 0;
    live->told_count = 0;
    live->untold = live->traced = false;
    live->at_rest = 0;
    live->home = sp_ladders_get_places(live->match.game);
    roll_animation_reset(&live->view, live->match.game);
}

static sp_status begin(ladders_play *live, const ladders_setup *setup,
                       const sp_ladders_course *course, const record *game, sp_error *error)
{
    forecast_release(&live->odds);
    const sp_status status =
        ladders_match_start(&live->match, setup, course, game != NULL ? game->commands : NULL,
                            game != NULL ? game->count : 0, error);
    if (status != SP_OK) {
        return status;
    }
    live->changed = game == NULL;
    show_as_it_stands(live);
    return forecast_add(&live->odds, live->match.game) ? SP_OK : sp_fail_memory(error);
}

sp_status ladders_play_start(ladders_play *live, const ladders_setup *setup,
                             const sp_ladders_course *course, sp_error *error)
{
    return begin(live, setup, course, NULL, error);
}

void ladders_play_release(ladders_play *live)
{
    forecast_release(&live->odds);
    ladders_match_release(&live->match);
}

bool ladders_play_has_ended(const ladders_play *live)
{
    return sp_ladders_is_over(live->match.game) && !live->untold;
}

static bool is_computer(const ladders_play *live, int seat)
{
    return seat >= live->match.setup.people;
}

/* In a replay nobody is asked anything. */
static bool is_persons_turn(const ladders_play *live)
{
    return live->rolling == ROLL_FOR_COMPUTERS && !is_computer(live, live->view.shown.next);
}

static bool offers_choice(const ladders_match *m)
{
    return m->setup.rules.either_die && m->thrown.faces[0] != m->thrown.faces[1];
}

ladders_ask ladders_play_asks(const ladders_play *live)
{
    if (live->view.act == ROLL_ACT_WAIT) {
        return offers_choice(&live->match) ? ASK_CHOICE : ASK_SQUARE;
    }
    if (live->untold || ladders_play_has_ended(live) || !is_persons_turn(live)) {
        return ASK_NOTHING;
    }
    return live->match.setup.real_dice ? ASK_FACE : ASK_ROLL;
}

int ladders_play_seat(const ladders_play *live)
{
    if (ladders_play_has_ended(live)) {
        return live->home.seats[0];
    }
    return live->untold ? live->view.roll.seat : live->view.shown.next;
}

/* Returns how many came home before a seat. For one that is not home, that is all who are. */
static int home_before(const ladders_play *live, int seat)
{
    int before = 0;
    while (before < live->home.count && live->home.seats[before] != seat) {
        before++;
    }
    return before;
}

bool ladders_play_is_home(const ladders_play *live, int seat)
{
    return home_before(live, seat) < live->home.count;
}

int ladders_play_place(const ladders_play *live, int seat)
{
    const sp_ladders_position *shown = &live->view.shown;
    int place = home_before(live, seat);
    for (int other = 0; !ladders_play_is_home(live, seat) && other < shown->players; other++) {
        const int lead = shown->squares[other] - shown->squares[seat];
        place += !ladders_play_is_home(live, other) && (lead > 0 || (lead == 0 && other < seat));
    }
    return place;
}

int ladders_play_animal(const ladders_play *live, int seat)
{
    return ladders_setup_token(&live->match.setup, seat);
}

/* The first animals have colours of their own, and the rest share out those that are left. */
color ladders_play_color(const ladders_play *live, const theme *colors, int seat)
{
    const int animal = ladders_play_animal(live, seat);
    if (animal < THEME_SKINS) {
        return colors->tokens[animal];
    }
    unsigned taken = 0;
    int earlier = 0;
    for (int other = 0; other < live->view.shown.players; other++) {
        taken |= 1U << ladders_play_animal(live, other);
        earlier += other < seat && ladders_play_animal(live, other) >= THEME_SKINS;
    }
    int spare = THEME_SKINS - 1;
    while (spare > 0 && ((taken >> spare & 1U) != 0 || earlier-- > 0)) {
        spare--;
    }
    return colors->tokens[spare];
}

sp_dice_shape ladders_play_dice(const ladders_play *live)
{
    const sp_ladders_rules *rules = &live->match.setup.rules;
    return (sp_dice_shape){sp_ladders_dice_thrown(rules), rules->dice.sides};
}

const world *ladders_world(const ui_context *ui, const ladders_setup *setup)
{
    return world_choose(ui, setup->world, ladders_setup_is_random(setup) ? setup->seed : 0);
}

music ladders_play_music(const ladders_play *live, const ui_context *ui)
{
    int lead = 0;
    for (int seat = 0; seat < live->view.shown.players; seat++) {
        lead = MAX(lead, live->view.shown.squares[seat]);
    }
    const int last = sp_ladders_board_squares(live->view.layout.board);
    return (music){ladders_world(ui, &live->match.setup)->tune, (float)lead / (float)last,
                   ladders_play_has_ended(live)};
}

/* Plays the throw that waits, and begins to show it from the tumble. */
static sp_status move(ladders_play *live, int die, sp_error *error)
{
    sp_ladders_roll roll;
    const sp_status status = ladders_match_move(&live->match, die, &roll, error);
    if (status != SP_OK) {
        return status;
    }
    roll_animation_begin(&live->view, live->match.game, &roll);
    live->untold = live->changed = true;
    return trophy_watch_roll(&live->trophies, &live->match, &roll, error);
}

/* The same for dice that already lie still. */
static sp_status set_off(ladders_play *live, int die, sp_error *error)
{
    const sp_status status = move(live, die, error);
    live->view.heard.wanted = 0;
    roll_animation_end_tumble(&live->view);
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

/*
 * Throws the dice, or takes the `faces` of real ones. The move waits if a person has a say in it.
 */
static sp_status throw_dice(ladders_play *live, const int *faces, sp_error *error)
{
    ladders_match *m = &live->match;
    const sp_status status = ladders_match_throw(m, faces, error);
    if (status != SP_OK) {
        return status;
    }
    const sp_ladders_roll roll = preview(m, m->thrown.die);
    const bool has_steps = roll.motion == SP_MOTION_ADVANCED || roll.motion == SP_MOTION_BOUNCED;
    if (!is_persons_turn(live) || !(offers_choice(m) || (m->setup.counting && has_steps))) {
        return faces != NULL ? set_off(live, m->thrown.die, error)
                             : move(live, m->thrown.die, error);
    }
    live->help =
        (guide){.landings = {preview(m, 0).landed, preview(m, 1).landed}, .cursor = roll.from};
    roll_animation_begin(&live->view, m->game, &roll);
    live->untold = live->view.waits = true;
    if (faces != NULL) {
        roll_animation_end_tumble(&live->view);
    }
    return SP_OK;
}

sp_status ladders_play_press(ladders_play *live, sp_error *error)
{
    const ladders_ask asked = ladders_play_asks(live);
    if (asked == ASK_SQUARE) {
        return ladders_play_tap(live, live->help.cursor, error);
    }
    if (live->view.waits) {
        roll_animation_end_tumble(&live->view);
    } else if (live->untold) {
        roll_animation_skip(&live->view);
    } else if (asked != ASK_FACE && !ladders_play_has_ended(live)) {
        return throw_dice(live, NULL, error);
    }
    return SP_OK;
}

sp_status ladders_play_tell_face(ladders_play *live, int number, sp_error *error)
{
    if (ladders_play_asks(live) != ASK_FACE) {
        return SP_OK;
    }
    live->told[live->told_count] = number;
    live->told_count = (live->told_count + 1) % ladders_play_dice(live).count;
    return live->told_count == 0 ? throw_dice(live, live->told, error) : SP_OK;
}

sp_status ladders_play_choose(ladders_play *live, int die, sp_error *error)
{
    return ladders_play_asks(live) == ASK_CHOICE ? set_off(live, die, error) : SP_OK;
}

sp_status ladders_play_tap(ladders_play *live, int square, sp_error *error)
{
    if (ladders_play_asks(live) != ASK_SQUARE) {
        const int die = square == live->help.landings[1];
        return square > 0 && square == live->help.landings[die]
                   ? ladders_play_choose(live, die, error)
                   : SP_OK;
    }
    if (square == live->view.roll.landed) {
        return set_off(live, live->match.thrown.die, error);
    }
    guide_count(&live->help, &live->view);
    return SP_OK;
}

static void add_to_log(ladders_play *live, const sp_ladders_roll *roll)
{
    live->log_count = MIN(live->log_count + 1, LADDERS_LOG_LINES);
    memmove(live->log + 1, live->log, (live->log_count - 1) * sizeof *live->log);
    live->log[0].seat = roll->seat;
    ladders_story_roll(live->match.game, roll, live->log[0].text);
}

bool ladders_play_can_undo(const ladders_play *live)
{
    return live->told_count > 0 || ladders_match_can_undo(&live->match);
}

/* Writes the log afresh, by playing the match's throws in another. */
static sp_status retell(ladders_play *live, sp_error *error)
{
    const ladders_match *m = &live->match;
    ladders_match again = {0};
    sp_status status = ladders_match_start(&again, &m->setup, sp_ladders_get_course(m->game),
                                           m->faces, m->count, error);
    while (status == SP_OK && again.count < m->count) {
        status = ladders_match_roll(&again, &live->view.roll, error);
        add_to_log(live, &live->view.roll);
    }
    ladders_match_release(&again);
    return status;
}

sp_status ladders_play_undo(ladders_play *live, sp_error *error)
{
    if (live->told_count > 0 || !ladders_match_can_undo(&live->match)) {
        live->told_count = 0;
        return SP_OK;
    }
    const sp_status status = ladders_match_undo(&live->match, error);
    forecast_rewind(&live->odds, (size_t)sp_ladders_get_turns(live->match.game));
    show_as_it_stands(live);
    live->changed = true;
    return status == SP_OK ? retell(live, error) : status;
}

void ladders_play_toggle_chances(ladders_play *live)
{
    live->match.setup.hides_chances = !live->match.setup.hides_chances;
    live->changed = true;
}

/* The log and the odds wait for the animation, so that they give nothing away. */
static sp_status tell(ladders_play *live, sp_error *error)
{
    const sp_ladders_roll *roll = &live->view.roll;
    live->untold = live->traced = false;
    live->at_rest = 0;
    add_to_log(live, roll);
    const bool was_open = live->home.count == 0;
    live->home = sp_ladders_get_places(live->match.game);
    live->winning_roll = was_open ? *roll : live->winning_roll;
    return !was_open || roll->again || forecast_add(&live->odds, live->match.game)
               ? SP_OK
               : sp_fail_memory(error);
}

sp_status ladders_play_seek(ladders_play *live, const record *game, size_t throws, sp_error *error)
{
    sp_status status = begin(live, &game->ladders, game->course, game, error);
    for (size_t i = 0; status == SP_OK && i < throws; i++) {
        status = ladders_match_throw(&live->match, NULL, error);
        status = status == SP_OK ? move(live, live->match.thrown.die, error) : status;
        roll_animation_skip(&live->view);
        status = status == SP_OK ? tell(live, error) : status;
    }
    live->match.scripted = game->assisted;
    live->match.rewound = game->rewound;
    live->view.heard = (cues){0};
    live->changed = false;
    return status;
}

static bool move_bars(ladders_play *live, float seconds)
{
    const forecast_point *latest = forecast_latest(&live->odds);
    bool moving = false;
    for (size_t seat = 0; latest != NULL && seat < COUNT_OF(live->bars); seat++) {
        const float left = (latest->win[seat] - live->bars[seat]) * expf(-BAR_RATE * seconds);
        moving |= fabsf(left) > 0.002F;
        live->bars[seat] = latest->win[seat] - (fabsf(left) > 0.002F ? left : 0);
    }
    return moving;
}

static bool rolls_by_itself(const ladders_play *live)
{
    return !live->untold && !ladders_play_has_ended(live) &&
           (live->rolling == ROLL_FOR_ALL ||
            (live->rolling == ROLL_FOR_COMPUTERS && is_computer(live, live->view.shown.next)));
}

sp_status ladders_play_update(ladders_play *live, app_context *app, float seconds, bool *moving)
{
    sp_status status = SP_OK;
    live->view.reduced_motion = app->ui.reduced_motion;
    *moving =
        ladders_play_asks(live) == ASK_SQUARE && guide_advance(&live->help, &live->view, seconds);
    *moving |= roll_animation_advance(&live->view, seconds);
    if (live->untold && live->view.act == ROLL_ACT_AT_REST) {
        const int were_home = live->home.count;
        status = tell(live, &app->error);
        app->sounds.wanted |= live->home.count > were_home ? 1U << SOUND_WIN : 0;
        if (ladders_play_has_ended(live) && live->rolling == ROLL_FOR_COMPUTERS &&
            live->view.shown.players > 1) {
            live->wins[live->home.seats[0]]++;
        }
    }
    if (live->view.heard.wanted != 0) {
        app->sounds = (cues){app->sounds.wanted | live->view.heard.wanted, live->view.heard.rise};
        live->view.heard.wanted = 0;
    }
    *moving |= forecast_update(&live->odds);
    *moving |= move_bars(live, seconds);
    if (status == SP_OK && app->trace != NULL && !live->traced) {
        live->traced = true;
        status = outbox_add(app->trace, ladders_summary(live->match.game), &app->error);
    }
    live->at_rest = lesser(live->at_rest + seconds, CONFETTI_SECONDS);
    *moving |=
        rolls_by_itself(live) || (ladders_play_has_ended(live) && live->at_rest < CONFETTI_SECONDS);
    app->in_play = (live->untold && live->view.act != ROLL_ACT_WAIT) || rolls_by_itself(live);
    if (status == SP_OK && rolls_by_itself(live) && live->at_rest >= COMPUTER_PAUSE &&
        !outbox_is_full(app->trace)) {
        status = ladders_play_press(live, &app->error);
    }
    return status;
}

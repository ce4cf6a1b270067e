/* What the window does for the rules: slow time, turns held on ice, sounds and hints. */
#include "base/rng.h"
#include "screens/screens.h"
#include "screens/snake/hint.h"
#include "screens/snake/play.h"
#include "support/headless.h"
#include "support/scratch.h"

#define TICK (100 * NS_PER_MS)

static void start(play *p, const char *rules, uint64_t seed)
{
    snake_setup setup = snake_setup_default();
    const char *const options[][2] = {
        {"size", "9x9"}, {"speed", "10"}, {"length", "12"}, {"wrap", "on"}, {"rules", rules}};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        ck_assert_int_eq(snake_setup_set(&setup, options[i][0], options[i][1], NULL), SP_OK);
    }
    setup.rules.seed = seed;
    setup.has_seed = true;
    ck_assert_int_eq(play_start(p, &setup, NULL), SP_OK);
    snake_setup_release(&setup);
}

/* Plays a tick in a random direction, which is a safe one if it comes upon that. */
static void wander(play *p, sp_rng *rng)
{
    sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
    int tries = 0;
    do {
        commands[0] = (sp_dir)(SP_DIR_UP + (int)sp_rng_below(rng, 4));
    } while (++tries < 20 && pace_needs_turn(p->match.game, commands, 0));
    play_steer(p, 0, commands[0], false);
    ck_assert_int_eq(play_tick(p, NULL), SP_OK);
    steering_init(&p->keys[0]);
}

/* Wanders through game after game until one is as `wanted`, and leaves that running. */
static void wander_until(play *p, const char *rules, bool (*wanted)(const sp_snake_game *))
{
    sp_rng rng = {1};
    for (uint64_t seed = 1; seed < 2000; seed++) {
        start(p, rules, seed);
        for (int i = 0; i < 1000 && p->match.state == MATCH_PLAYING; i++) {
            if (wanted(p->match.game)) {
                p->phase = PHASE_RUNNING;
                return;
            }
            wander(p, &rng);
        }
    }
    ck_abort_msg("no game came to that");
}

static int64_t await_tick(play *p)
{
    int64_t waited = 0;
    bool moving = false;
    for (const uint64_t before = sp_snake_get_tick(p->match.game);
         sp_snake_get_tick(p->match.game) == before; waited += NS_PER_MS) {
        require(waited < NS_PER_SECOND && play_update(p, NS_PER_MS, &moving, NULL) == SP_OK);
    }
    return waited;
}

/* Returns whether, after a tick with no turn, the snake is `alive` and `can_turn`. */
static bool leads_to(const sp_snake_game *game, bool alive, bool can_turn)
{
    const sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
    sp_snake_game *copy = sp_snake_copy(game, NULL);
    require(copy != NULL && sp_snake_step(copy, commands, NULL) == SP_OK);
    const bool so = sp_snake_get_info(copy, 0).alive == alive &&
                    (!alive || sp_snake_can_turn(copy, 0) == can_turn);
    sp_snake_destroy(copy);
    return so;
}

static bool is_slowed(const sp_snake_game *game)
{
    return sp_snake_get_pace(game) < 100 && leads_to(game, true, true);
}

static bool slides_to_firm_ground(const sp_snake_game *game)
{
    return !sp_snake_can_turn(game, 0) && leads_to(game, true, true);
}

static bool slides_to_a_crash(const sp_snake_game *game)
{
    return !sp_snake_can_turn(game, 0) && leads_to(game, false, false);
}

START_TEST(slow_time_makes_a_tick_longer)
{
    play p = {0};
    wander_until(&p, "powerups", is_slowed);
    const int64_t expected = TICK * 100 / sp_snake_get_pace(p.match.game);
    const int64_t waited = await_tick(&p);
    ck_assert_int_ge(waited, expected);
    ck_assert_int_le(waited, expected + NS_PER_MS);
    play_release(&p);
}

START_TEST(a_turn_made_on_ice_waits_for_firm_ground)
{
    play p = {0};
    wander_until(&p, "ice", slides_to_firm_ground);
    const sp_dir course = sp_snake_get_info(p.match.game, 0).dir;
    play_steer(&p, 0, SP_DIR_RIGHT, true);
    const sp_dir turn = steering_peek(&p.keys[0]);
    ck_assert(turn != SP_DIR_NONE && turn != course);
    await_tick(&p);
    ck_assert_int_eq(p.match.events[0].dir, course);
    await_tick(&p);
    ck_assert_int_eq(p.match.events[0].dir, turn);
    play_release(&p);
}

START_TEST(a_crash_that_ice_makes_certain_gets_no_grace)
{
    play p = {0};
    wander_until(&p, "ice", slides_to_a_crash);
    ck_assert_int_eq(await_tick(&p), TICK);
    ck_assert_int_eq(p.phase, PHASE_ENDED);
    play_release(&p);
}

START_TEST(keys_steer_the_seat_that_chose_them)
{
    snake_setup setup = snake_setup_default();
    ck_assert_int_eq(steering_seat(&setup, 3), 0);
    ck_assert_int_eq(steering_seat(&setup, -1), -1);
    setup.players = 2;
    ck_assert_int_eq(steering_seat(&setup, 1), 1);
    setup.controls[0] = 2;
    setup.controls[1] = 4;
    ck_assert_int_eq(steering_seat(&setup, 0), -1);
    ck_assert_int_eq(steering_seat(&setup, 1), 0);
    ck_assert_int_eq(steering_seat(&setup, 3), 1);
}

START_TEST(a_rule_with_no_item_sounds_at_the_start)
{
    play p = {0};
    cues heard = {0};
    cues owl = {0};
    cues_add_named(&owl, "dark-start");
    start(&p, "dark", 1);
    p.sounds = &heard;
    for (int tick = 1; tick <= 2; tick++) {
        heard = (cues){0};
        ck_assert_int_eq(play_tick(&p, NULL), SP_OK);
        ck_assert_int_eq((heard.wanted & owl.wanted) != 0, tick == 1);
    }
    play_release(&p);
}

START_TEST(a_hint_is_shown_once_and_a_game_has_three_at_most)
{
    headless *h = headless_create();
    const sp_snake_rules ice = sp_snake_rules_named("ice");
    rule_hints hints = hint_new_rules(&h->app, ice);
    ck_assert_ptr_eq(hint_current(&hints), sp_snake_rules_first(ice));
    hints.played = 6 * NS_PER_SECOND;
    ck_assert_ptr_null(hint_current(&hints));
    ck_assert_uint_eq(h->app.prefs.rules_met, ice);
    ck_assert(h->app.prefs_touched);
    hints = hint_new_rules(&h->app, ice);
    ck_assert_ptr_null(hint_current(&hints));
    hints = hint_new_rules(&h->app, 0xF);
    ck_assert_int_eq(hints.count, 3);
    ck_assert(hint_wait(&hints, 6 * NS_PER_SECOND) && hint_current(&hints) == hints.rules[1]);
    ck_assert(!hint_wait(&hints, 60 * NS_PER_SECOND) && hint_current(&hints) == hints.rules[2]);
    ck_assert_int_eq(hint_new_rules(&h->app, 0xF).count, 1);
    ck_assert_uint_eq(h->app.messages.queue.count, 0); /* A toast would cover the bar. */
    headless_destroy(h);
}

START_TEST(a_hint_comes_however_a_game_was_begun_unless_the_autopilot_plays)
{
    for (int piloted = 0; piloted <= 1; piloted++) {
        headless *h = headless_create();
        snake_setup setup = snake_setup_default();
        ck_assert_int_eq(snake_setup_set(&setup, "rules", "ice", NULL), SP_OK);
        setup.autopilot = piloted;
        app_push(&h->app, snake_game_screen_create(&h->app, &setup));
        ck_assert_uint_eq(h->app.prefs.rules_met, piloted ? 0 : sp_snake_rules_named("ice"));
        snake_setup_release(&setup);
        headless_destroy(h);
    }
}

static const char *allow_any_key(const char *name)
{
    (void)name;
    return NULL;
}

START_TEST(the_settings_remember_every_rule_that_was_met)
{
    const folder data = scratch_folder();
    const settings before = settings_default();
    settings now = before;
    notes said = {0};
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        now.rules_met |= sp_snake_rules_named(sp_snake_rule_at(i)->name);
    }
    ck_assert(settings_save(&data, &before, &now, &said));
    ck_assert_uint_eq(settings_load(&data, allow_any_key, &said).rules_met, now.rules_met);
    ck_assert_uint_eq(said.count, 0);
    scratch_remove(&data);
}

SUITE(a_hint_comes_however_a_game_was_begun_unless_the_autopilot_plays,
      slow_time_makes_a_tick_longer, a_turn_made_on_ice_waits_for_firm_ground,
      a_crash_that_ice_makes_certain_gets_no_grace, keys_steer_the_seat_that_chose_them,
      a_rule_with_no_item_sounds_at_the_start, a_hint_is_shown_once_and_a_game_has_three_at_most,
      the_settings_remember_every_rule_that_was_met)

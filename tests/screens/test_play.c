/* Play in real time under rules that reshape a snake or add one, and the card's words for a crash.
 */
#include "screens/snake/result.h"
#include "support/matches.h"
#include "support/process.h"

static void start(play *p, const char *rule, const char *const *options)
{
    sp_error error = {0};
    snake_match m = match_of(sp_snake_rules_named(rule), options);
    ck_assert_int_eq(play_start(p, &m.setup, &error), SP_OK);
    match_release(&m);
}

static void tick(play *p)
{
    sp_error error = {0};
    ck_assert_int_eq(play_tick(p, &error), SP_OK);
}

/* Sets off in one direction, and checks what the card says of the crash. */
static void assert_crash(play *p, sp_dir dir, const char *detail)
{
    play_steer(p, 0, dir, false);
    while (p->phase != PHASE_ENDED) {
        tick(p);
    }
    dialog card = {0};
    result_describe(&card, &(attempts){.live = *p});
    ck_assert_str_eq(card.title, "Game over");
    ck_assert_str_eq(card.detail, detail);
    play_release(p);
}

START_TEST(the_card_says_who_crashed_and_how)
{
    play alone = {0};
    start(&alone, "", WORDS("seed", "1"));
    assert_crash(&alone, SP_DIR_UP, "You ran into the edge");

    play twinned = {0};
    start(&twinned, "mirror", WORDS("seed", "1", "size", "9", "start", "4,4"));
    assert_crash(&twinned, SP_DIR_DOWN, "Your twin ran into the edge");
}
END_TEST

START_TEST(waiting_turns_are_dropped_when_a_snake_turns_round)
{
    play p = {0};
    start(&p, "flip", WORDS("start", "5,5", "food-at", "5,6 0,0"));
    play_steer(&p, 0, SP_DIR_RIGHT, false);
    play_steer(&p, 0, SP_DIR_UP, false);
    tick(&p);
    ck_assert_int_eq(match_score(&p.match), 1);
    ck_assert_int_eq(steering_peek(&p.keys[0]), SP_DIR_NONE);
    play_release(&p);
}
END_TEST

static bool was_heard(const cues *sounds, const char *name)
{
    cues one = {0};
    cues_add_named(&one, name);
    return (sounds->wanted & one.wanted) != 0;
}

START_TEST(a_tick_is_heard_by_what_it_changed)
{
    static const char *const HEARD[][2] = {
        {"flip", "turned"}, {"walls", "wall-spawned"}, {"portals", "teleport"}};
    for (size_t i = 0; i < COUNT_OF(HEARD); i++) {
        cues sounds = {0};
        play p = {.sounds = &sounds};
        start(&p, HEARD[i][0], WORDS("seed", "1", "autopilot", "on"));
        while (match_score(&p.match) < 3 && p.phase != PHASE_ENDED) {
            tick(&p);
        }
        for (size_t other = 0; other < COUNT_OF(HEARD); other++) {
            ck_assert(was_heard(&sounds, HEARD[other][1]) == (other == i));
        }
        play_release(&p);
    }
}
END_TEST

SUITE(a_tick_is_heard_by_what_it_changed, the_card_says_who_crashed_and_how,
      waiting_turns_are_dropped_when_a_snake_turns_round)

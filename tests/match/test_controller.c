/* Controllers, and holding a tick for one. */
#include "support/matches.h"
#include "support/process.h"

START_TEST(a_controller_that_is_not_ready_holds_the_tick_and_loses_no_move)
{
    snake_match m = match_of(0, WORDS("seed", "1", "players", "2"));
    sp_queue moves[2];
    sp_queue_init(&moves[0]);
    sp_queue_init(&moves[1]);
    const controller seats[] = {controller_script(&moves[0]), controller_script(&moves[1])};
    bool held = false;
    sp_queue_push(&moves[0], SP_DIR_UP);
    ck_assert_int_eq(match_tick(&m, seats, &held, NULL), SP_OK);
    ck_assert(held && sp_snake_get_tick(m.game) == 0);
    sp_queue_push(&moves[1], SP_DIR_DOWN);
    ck_assert_int_eq(match_tick(&m, seats, &held, NULL), SP_OK);
    ck_assert(!held && m.events[0].dir == SP_DIR_UP && m.events[1].dir == SP_DIR_DOWN);
    match_release(&m);
}
END_TEST

START_TEST(a_replay_holds_at_the_end_of_its_journal)
{
    snake_match m = match_of(0, WORDS("seed", "1"));
    const controller seat = controller_replay();
    const uint8_t tick = match_pack(SP_DIR_DOWN, 0);
    require(journal_load(&m.journal, &tick, 1));
    bool held = false;
    ck_assert_int_eq(match_tick(&m, &seat, &held, NULL), SP_OK);
    ck_assert(!held && m.events[0].dir == SP_DIR_DOWN);
    ck_assert_int_eq(match_tick(&m, &seat, &held, NULL), SP_OK);
    ck_assert(held && sp_snake_get_tick(m.game) == 1);
    match_release(&m);
}
END_TEST

SUITE(a_controller_that_is_not_ready_holds_the_tick_and_loses_no_move,
      a_replay_holds_at_the_end_of_its_journal)

/* Seeking and rewinding from checkpoints give just what playing from the start does. */
#include <string.h>

#include "support/matches.h"
#include "support/process.h"

enum {
    TICKS = 400
};

static const char *const *const GAMES[] = {
    WORDS("seed", "1", "mode", "sprint", "size", "10"),
    WORDS("seed", "2", "mode", "campaign"),
    WORDS("seed", "3", "mode", "walls", "size", "8", "rivals", "2", "rounds", "9"),
    WORDS("seed", "4", "mode", "peaceful", "size", "5"),
};

/* Plays with checkpoints close together, and keeps a copy from before each tick and at the end. */
static size_t play_and_copy(snake_match *m, snake_match *copies)
{
    sp_rival *brain = NULL;
    const controller computer = controller_rival(&brain);
    const controller seats[] = {computer, computer, computer, computer};
    m->setup.strength = SP_RIVAL_EASY;
    require(match_copy(&copies[0], m, NULL) == SP_OK);
    for (bool held = false; m->journal.count < TICKS && m->state < MATCH_OVER;) {
        require(match_next_round(m, NULL) == SP_OK);
        m->checkpoints.due = m->journal.count % 23 == 0 ? 0 : UINT64_MAX;
        require(match_tick(m, seats, &held, NULL) == SP_OK);
        const checkpoint_list kept = m->checkpoints;
        m->checkpoints = checkpoints_none();
        require(match_copy(&copies[m->journal.count], m, NULL) == SP_OK);
        m->checkpoints = kept;
    }
    sp_rival_destroy(brain);
    return m->journal.count;
}

static void assert_same(const snake_match *a, const snake_match *b)
{
    require(sp_snake_hash(a->game) == sp_snake_hash(b->game));
    require(a->journal.count == b->journal.count && a->state == b->state);
    require(a->round == b->round && a->stage == b->stage && a->lives == b->lives);
    require(a->winner == b->winner && memcmp(a->wins, b->wins, sizeof a->wins) == 0);
    require(a->banked == b->banked && a->split_count == b->split_count);
    require(memcmp(a->splits, b->splits, (size_t)a->split_count * sizeof *a->splits) == 0);
    require(a->active_ticks == b->active_ticks && a->replay_cost == b->replay_cost);
}

static void release_all(snake_match *copies)
{
    for (size_t i = 0; i <= TICKS; i++) {
        match_release(&copies[i]);
    }
}

START_TEST(a_seek_gives_the_match_as_it_was)
{
    static snake_match copies[TICKS + 1];
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        snake_match played = match_of(0, GAMES[game]);
        const size_t length = play_and_copy(&played, copies);
        snake_match m = {0};
        require(match_copy(&m, &played, NULL) == SP_OK);
        match_release(&played);
        ck_assert_uint_gt(m.checkpoints.count, 2);
        for (size_t step = length + 1; step-- > 0;) {
            require(match_seek(&m, step, NULL) == SP_OK);
            assert_same(&m, &copies[step]);
        }
        require(match_seek(&m, SIZE_MAX, NULL) == SP_OK);
        assert_same(&m, &copies[length]);
        match_release(&m);
        release_all(copies);
    }
}
END_TEST

START_TEST(a_rewind_stays_in_its_round_and_drops_later_checkpoints)
{
    static snake_match copies[TICKS + 1];
    snake_match m = match_of(0, GAMES[2]);
    play_and_copy(&m, copies);
    const int round = m.round;
    ck_assert_int_gt(round, 0);
    while (sp_snake_get_tick(m.game) > 1) {
        const size_t step = m.journal.count - 1;
        require(match_rewind(&m, 1, NULL) == SP_OK);
        assert_same(&m, &copies[step]);
        require(m.journal.length == step &&
                m.checkpoints.items[m.checkpoints.count - 1].step <= step);
    }
    require(match_rewind(&m, UINT64_MAX, NULL) == SP_OK);
    ck_assert(m.round == round && m.state == MATCH_PLAYING && sp_snake_get_tick(m.game) == 0);
    match_release(&m);
    release_all(copies);
}
END_TEST

START_TEST(a_different_move_replaces_the_rest_of_the_journal)
{
    snake_match m = match_of(0, WORDS("seed", "1", "wrap", "on"));
    for (int i = 0; i < 5; i++) {
        m.checkpoints.due = 0;
        require(match_step(&m, &(sp_dir){SP_DIR_RIGHT}, NULL, NULL) == SP_OK);
    }
    require(match_seek(&m, 1, NULL) == SP_OK);
    require(match_step(&m, &(sp_dir){SP_DIR_RIGHT}, NULL, NULL) == SP_OK);
    ck_assert(m.journal.length == 5 && m.checkpoints.count == 5);
    require(match_step(&m, &(sp_dir){SP_DIR_UP}, NULL, NULL) == SP_OK);
    ck_assert(m.journal.length == 3 && m.checkpoints.count == 3);
    match_release(&m);
}
END_TEST

START_TEST(checkpoints_stay_within_their_memory_and_evenly_spread)
{
    snake_match m = match_of(0, WORDS("seed", "1", "mode", "walls", "size", "200"));
    const size_t room = CHECKPOINTS_MAX_BYTES / sp_snake_copy_size(m.game);
    checkpoint_list list = checkpoints_start();
    for (size_t i = 0; i < 2 * room; i++) {
        require(checkpoints_add(&list, (checkpoint){.game = m.game, .work = list.due}));
        require(list.bytes <= CHECKPOINTS_MAX_BYTES);
    }
    ck_assert_uint_ge(list.count, room / 2);
    for (size_t i = 1; i < list.count; i++) {
        require(list.items[i].work - list.items[i - 1].work <= list.spacing);
    }
    checkpoints_release(&list);
    match_release(&m);
}
END_TEST

SUITE(a_seek_gives_the_match_as_it_was, a_rewind_stays_in_its_round_and_drops_later_checkpoints,
      a_different_move_replaces_the_rest_of_the_journal,
      checkpoints_stay_within_their_memory_and_evenly_spread)

/* Real dice, choices, undo and places in a match, and what its record and score make of them. */
#include <string.h>

#include "store/lifetime.h"
#include "store/score_claim.h"
#include "support/suite.h"

static ladders_match start(const ladders_setup *setup)
{
    sp_ladders_board *board = sp_ladders_board_named("classic", NULL);
    sp_ladders_course *course = sp_ladders_course_create(board, &setup->rules, NULL);
    ladders_match m = {0};
    require(course != NULL && ladders_match_start(&m, setup, course, NULL, 0, NULL) == SP_OK);
    sp_ladders_course_destroy(course);
    sp_ladders_board_destroy(board);
    return m;
}

static sp_ladders_roll roll(ladders_match *m)
{
    sp_ladders_roll played;
    require(ladders_match_roll(m, &played, NULL) == SP_OK);
    return played;
}

static void play_own(ladders_match *m, const int *faces, int die)
{
    require(ladders_match_throw(m, faces, NULL) == SP_OK);
    require(ladders_match_move(m, die, NULL, NULL) == SP_OK);
}

static int square_of(const ladders_match *m, int seat)
{
    return sp_ladders_get_position(m->game).squares[seat];
}

/* Plays to the end, releases the match, and returns its verified record. */
static record finish(ladders_match *m)
{
    while (!sp_ladders_is_over(m->game)) {
        roll(m);
    }
    record r = {0};
    require(record_of_ladders(&r, m, NULL) == SP_OK && record_verify(&r, NULL) == SP_OK);
    ladders_match_release(m);
    return r;
}

static score_claim claim(ladders_match *m)
{
    record r = finish(m);
    const score_claim made = score_claim_of(&r, "", 0);
    record_release(&r);
    return made;
}

START_TEST(real_dice_are_played_and_replayed_but_earn_nothing)
{
    ladders_setup setup = ladders_setup_default();
    setup.real_dice = true;
    ladders_match m = start(&setup);
    sp_error error = {0};
    ck_assert_int_eq(ladders_match_throw(&m, (int[]){7}, &error), SP_ERR_INVALID);
    assert_contains(error.message, "a face that the dice lack");
    play_own(&m, (int[]){1}, 0);
    play_own(&m, (int[]){4}, 0);
    ck_assert(square_of(&m, 0) == 38 && square_of(&m, 1) == 14);

    record r = finish(&m);
    ck_assert(r.commands[0] == 1 && r.commands[1] == 4);
    ck_assert_int_eq(score_claim_of(&r, "", 0).row.figure, 0);
    ck_assert_uint_eq(lifetime_earnings(&(profile){.id = 1}, &r).count, 0);
    record_release(&r);
}
END_TEST

START_TEST(undo_mends_a_slip_with_real_dice_and_the_computer_rolls_the_same)
{
    ladders_setup setup = ladders_setup_default();
    setup.real_dice = true;
    setup.people = setup.computers = 1;
    ladders_match m = start(&setup);
    play_own(&m, (int[]){1}, 0);
    const int computers = roll(&m).total;
    require(ladders_match_undo(&m, NULL) == SP_OK);
    ck_assert(m.count == 0 && !ladders_match_can_undo(&m));
    play_own(&m, (int[]){2}, 0);
    ck_assert_int_eq(square_of(&m, 0), 2);
    ck_assert_int_eq(roll(&m).total, computers);
    ladders_match_release(&m);
}
END_TEST

START_TEST(undoing_at_any_time_gives_the_same_game_and_score)
{
    ladders_setup setup = ladders_setup_default();
    setup.rules.six_again = setup.rules.bump = true;
    setup.computers = 1;
    for (setup.seed = 0; setup.seed < 12; setup.seed++) {
        setup.first = (int)(setup.seed % 3);
        ladders_match plain = start(&setup);
        ladders_match undone = start(&setup);
        for (int step = 1; step < 80 && !sp_ladders_is_over(undone.game); step++) {
            roll(&undone);
            if (step % 5 == 0 && ladders_match_can_undo(&undone)) {
                const size_t before = undone.count;
                require(ladders_match_undo(&undone, NULL) == SP_OK && undone.count < before);
                require(sp_ladders_is_between_turns(undone.game));
                require(sp_ladders_get_position(undone.game).next < setup.people);
            }
        }
        record expected = finish(&plain);
        record got = finish(&undone);
        ck_assert(got.count == expected.count && !got.rewound);
        ck_assert_mem_eq(got.commands, expected.commands, got.count);
        record_release(&expected);
        record_release(&got);
    }
}
END_TEST

START_TEST(a_choice_is_waited_for_and_kept)
{
    ladders_setup setup = ladders_setup_default();
    setup.rules.either_die = true;
    ladders_match m = start(&setup);
    ck_assert_int_eq(ladders_match_move(&m, 0, NULL, NULL), SP_ERR_INVALID);
    require(ladders_match_throw(&m, (int[]){3, 1}, NULL) == SP_OK);
    ck_assert(m.waiting && m.thrown.die == 1 && square_of(&m, 0) == 0);
    ck_assert_int_eq(ladders_match_throw(&m, NULL, NULL), SP_ERR_INVALID);
    require(ladders_match_move(&m, 0, NULL, NULL) == SP_OK);

    record r = finish(&m);
    require(record_play_ladders(&r, 1, &m, NULL) == SP_OK);
    ck_assert_int_eq(square_of(&m, 0), 3);
    r.commands[2] = 5;
    sp_error error = {0};
    ck_assert_int_eq(record_verify(&r, &error), SP_ERR_INVALID);
    assert_contains(error.message, "throw 1 moves by a face that neither die shows");
    record_release(&r);
    ladders_match_release(&m);
}
END_TEST

START_TEST(a_choice_has_its_own_scores_and_undoing_one_is_not_ranked)
{
    ladders_setup setup = ladders_setup_default();
    ladders_match m = start(&setup);
    const score_claim plain = claim(&m);
    setup.rules.either_die = true;
    m = start(&setup);
    const score_claim chosen = claim(&m);
    ck_assert_int_gt(chosen.row.figure, 0);
    assert_contains(chosen.rules.title, "pick one of two dice");
    ck_assert_str_ne(chosen.rules.key, plain.rules.key);

    m = start(&setup);
    const sp_ladders_roll first = roll(&m);
    require(ladders_match_undo(&m, NULL) == SP_OK);
    const sp_ladders_roll again = roll(&m);
    ck_assert_mem_eq(again.faces, first.faces, sizeof first.faces);
    ck_assert_int_eq(claim(&m).row.figure, 0);
}
END_TEST

START_TEST(everyone_comes_home_and_the_winner_scores_as_without_places)
{
    ladders_setup setup = ladders_setup_default();
    setup.people = 4;
    for (setup.seed = 0; setup.seed < 24; setup.seed++) {
        setup.first = (int)(setup.seed % 4);
        setup.rules.bump = setup.rules.six_again = setup.seed % 3 == 0;
        setup.places = false;
        ladders_match m = start(&setup);
        const score_claim expected = claim(&m);
        setup.places = true;
        m = start(&setup);
        require(roll(&m).seat == setup.first);
        while (!sp_ladders_is_over(m.game)) {
            require(roll(&m).from < 100);
        }
        const sp_ladders_places places = sp_ladders_get_places(m.game);
        require(places.count == 4 && !ladders_match_can_undo(&m));
        for (int place = 0; place < 4; place++) {
            require(square_of(&m, place) == 100);
            require(place == 0 || places.turns[place] >= places.turns[place - 1]);
        }
        const score_claim got = claim(&m);
        ck_assert(got.row.figure > 0 && got.row.figure == expected.row.figure);
        ck_assert_str_eq(got.row.name, expected.row.name);
        ck_assert_str_eq(got.rules.key, expected.rules.key);
    }
}
END_TEST

START_TEST(no_two_seats_share_a_token)
{
    ladders_setup setup = ladders_setup_default();
    setup.tokens[0] = setup.tokens[1] = LADDERS_TOKEN_COUNT - 1;
    ck_assert_int_eq(ladders_setup_token(&setup, 0), LADDERS_TOKEN_COUNT - 1);
    ck_assert_int_eq(ladders_setup_token(&setup, 1), 0);
    ck_assert_int_eq(ladders_setup_token(&setup, 2), 2);
}
END_TEST

START_TEST(a_profile_earns_from_the_seat_that_picked_it)
{
    ladders_setup setup = ladders_setup_default();
    const profile ada = {.id = 7, .name = "Ada"};
    ck_assert_int_eq(lifetime_seat(&ada, &setup), 0);
    setup.profiles[0] = 3;
    ck_assert_int_eq(lifetime_seat(&ada, &setup), SP_LADDERS_NOBODY);
    setup.profiles[1] = ada.id;
    ck_assert_int_eq(lifetime_seat(&ada, &setup), 1);
}
END_TEST

SUITE(real_dice_are_played_and_replayed_but_earn_nothing,
      undo_mends_a_slip_with_real_dice_and_the_computer_rolls_the_same,
      undoing_at_any_time_gives_the_same_game_and_score, a_choice_is_waited_for_and_kept,
      a_choice_has_its_own_scores_and_undoing_one_is_not_ranked,
      everyone_comes_home_and_the_winner_scores_as_without_places, no_two_seats_share_a_token,
      a_profile_earns_from_the_seat_that_picked_it)

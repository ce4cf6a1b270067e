/* What Snakes and Ladders does without memory. */
#include <serpentine/ladders_experiment.h>
#include <serpentine/ladders_figures.h>

#include "ladders/courses.h"
#include "support/heap.h"

static sp_status start_game(const sp_ladders_course *course, bool scripted, sp_error *error)
{
    const int total = 2;
    sp_dice dice;
    const sp_status status =
        scripted ? sp_dice_scripted(&dice, &total, 1, error) : sp_dice_fair(&dice, 1, error);
    if (status != SP_OK) {
        return status;
    }
    sp_ladders_game *game = game_on(course, 2, dice, error);
    const bool started = game != NULL;
    sp_ladders_destroy(game);
    return started ? SP_OK : error->status;
}

static sp_status do_everything(const sp_ladders_board *board, bool variant, sp_error *error)
{
    sp_ladders_course *course =
        sp_ladders_course_create(board, &D6(.bump = variant, .either_die = variant), error);
    if (course == NULL) {
        return error->status;
    }
    sp_ladders_lengths lengths;
    sp_status status = sp_ladders_solve_lengths(course, &lengths, error);
    if (status == SP_OK) {
        sp_ladders_lengths_release(&lengths);
        /* No game reaches square 16, so it is checked afresh. */
        const sp_ladders_position position = {2, {16, 99}, 0};
        sp_ladders_chances chances;
        status = sp_ladders_solve_chances(course, &position, 1, NULL, &chances, error);
    }
    if (status == SP_OK) {
        status = start_game(course, variant, error);
    }
    sp_ladders_course_destroy(course);
    return status;
}

START_TEST(every_failed_allocation_is_reported_and_leaks_nothing)
{
    sp_ladders_board *board = classic();
    const long blocks = heap_blocks();
    for (int variant = 0; variant <= 1; variant++) {
        bool failed = true;
        for (long successes = 0; failed; successes++) {
            sp_error error = {0};
            heap_fail_after(successes);
            const sp_status status = do_everything(board, variant, &error);
            failed = heap_recover();
            require(status == (failed ? SP_ERR_MEMORY : SP_OK) && error.status == status);
            require(heap_blocks() == blocks && (failed || successes > 0));
        }
    }
    sp_ladders_board_destroy(board);
}
END_TEST

static sp_status study(const sp_ladders_course *course, sp_error *error)
{
    sp_ladders_figures figures;
    sp_ladders_experiment experiment;
    require(sp_ladders_experiment_start(&experiment, course, 2, 1, error) == SP_OK);
    sp_status status = sp_ladders_solve_figures(course, NULL, &figures, error);
    if (status == SP_OK) {
        sp_ladders_figures_release(&figures);
        status = sp_ladders_experiment_play(&experiment, 10, UINT64_MAX, error);
    }
    sp_ladders_experiment_release(&experiment);
    return status;
}

START_TEST(the_figures_and_an_experiment_report_every_failed_allocation)
{
    sp_ladders_course *course = course_on(board_with(12, JUMPS(3, 9, 11, 2)), PLAIN);
    const long blocks = heap_blocks();
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        sp_error error = {0};
        heap_fail_after(successes);
        const sp_status status = study(course, &error);
        failed = heap_recover();
        require(failed ? status == SP_ERR_MEMORY : status == SP_OK);
        require(error.status == status && heap_blocks() == blocks);
    }
    sp_ladders_course_destroy(course);
}
END_TEST

START_TEST(playing_allocates_nothing)
{
    sp_ladders_course *course = course_on(classic(), D6(.six_again = true, .bump = true));
    sp_ladders_game *game = game_on(course, 6, fair(1), NULL);
    heap_fail_after(0);
    while (!sp_ladders_is_over(game)) {
        require(sp_ladders_play_turn(game).count > 0);
    }
    ck_assert(!heap_recover());
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
    ck_assert_int_eq(heap_blocks(), 0);
}
END_TEST

SUITE(the_figures_and_an_experiment_report_every_failed_allocation,
      every_failed_allocation_is_reported_and_leaks_nothing, playing_allocates_nothing)

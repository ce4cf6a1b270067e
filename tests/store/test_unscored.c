/* Finished games that wait for their scores to be stored. */
#include "os/os.h"
#include "store/data_folder.h"
#include "store/unscored.h"

static score_fate submit(scores *s, const folder *f)
{
    record r = data_snake(NULL, 3, true);
    r.credit = (record_credit){"Ada", 0, "1970-01-01"};
    const score_fate fate = unscored_submit(s, f, &r, &(notes){0});
    record_release(&r);
    return fate;
}

START_TEST(a_game_that_is_scored_does_not_wait)
{
    const folder f = data_create();
    scores s = {0};
    require(submit(&s, &f) == SCORE_STORED && s.count == 1 && !unscored_any(&f));
    scores_release(&s);
    data_destroy(f);
}
END_TEST

START_TEST(a_game_waits_until_the_scores_can_be_written)
{
    const folder f = data_create();
    scores s = {0};
    data_put(&f, "scores.json", "{\"format\": \"serpentine-scores\", \"version\": 999}");
    require(submit(&s, &f) == SCORE_WAITING);
    unscored_retry(&s, &f, &(notes){0});
    require(s.count == 0 && unscored_any(&f));

    require(os_remove(data_path_of(&f, "scores.json").text));
    unscored_retry(&s, &f, &(notes){0});
    require(s.count == 1 && s.tables[0].count == 1 && !unscored_any(&f));
    ck_assert_str_eq(s.tables[0].rows[0].name, "Ada");
    ck_assert_str_eq(s.tables[0].rows[0].date, "1970-01-01");
    scores_release(&s);
    data_destroy(f);
}
END_TEST

START_TEST(a_game_that_cannot_be_written_is_not_said_to_wait)
{
    const folder f = data_create();
    scores s = {0};
    data_block(&f);
    require(submit(&s, &f) == SCORE_UNWRITTEN);
    scores_release(&s);
    data_destroy(f);
}
END_TEST

SUITE(a_game_that_is_scored_does_not_wait, a_game_waits_until_the_scores_can_be_written,
      a_game_that_cannot_be_written_is_not_said_to_wait)

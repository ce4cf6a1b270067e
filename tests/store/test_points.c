/* A game whose rules give points is ranked by them. */
#include "store/data_folder.h"
#include "store/score_file.h"

static const char *first_unit(const json_t *tables)
{
    return json_string_value(json_object_get(json_array_get(tables, 0), "unit"));
}

START_TEST(points_rank_and_are_stored_as_1_0_0_can_read_them)
{
    const folder f = data_create();
    scores s = {0};
    notes n = {0};
    record games[] = {data_snake(WORDS("rules", "bonus"), 3, true),
                      data_snake(WORDS("rules", "bonus"), 20, true)};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        games[i].credit = scores_credit("Ada");
        ck_assert(scores_submit(&s, &f, &games[i], &n));
    }
    const record_result best = games[1].result;
    ck_assert_int_gt(best.points, best.scores[0]);
    scores_load(&s, &f, &n);
    require(s.count == 1);
    ck_assert(s.tables[0].count == 2 && s.tables[0].unit == SCORE_POINTS);
    ck_assert_int_eq(scores_best(&s, &games[1].snake), best.points);
    ck_assert(scores_open_replay(&f, &s.tables[0].rows[0], &games[0], &n));
    ck_assert_int_eq(games[0].result.points, best.points);

    json_t *file = json_load_file(data_path_of(&f, SCORE_FILE_NAME).text, 0, NULL);
    json_t *listed = score_file_tables(&s);
    ck_assert_str_eq(first_unit(json_object_get(file, "tables")), "apples");
    ck_assert_str_eq(first_unit(listed), "points");
    json_decref(listed);
    json_decref(file);
    record_release(&games[0]);
    record_release(&games[1]);
    scores_release(&s);
    data_destroy(f);
}
END_TEST

START_TEST(a_record_that_claims_other_points_is_refused)
{
    record r = data_snake(WORDS("rules", "bonus"), 3, true);
    sp_error error = {0};
    r.result.points++;
    ck_assert_int_eq(record_verify(&r, &error), SP_ERR_INVALID);
    assert_contains(error.message, "\"points\"");
    record_release(&r);
}
END_TEST

SUITE(points_rank_and_are_stored_as_1_0_0_can_read_them,
      a_record_that_claims_other_points_is_refused)

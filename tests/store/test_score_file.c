/* What a file of scores may not say. Each case is a sound file with one change. */
#include "store/data_folder.h"
#include "store/score_file.h"

static const char SOUND[] =
    "{'format':'serpentine-scores','version':1,'stages_cleared':0,'daily_last':0,'daily_streak':0,"
    "'tables':[{'key':'k','title':'t','unit':'apples','rows':["
    "{'name':'Ada','date':'2030-01-31','figure':9,'game':'0123456789abcdef','replay':''},"
    "{'name':'Ben','date':'2030-02-01','figure':5,'game':'fedcba9876543210','replay':''}]}]}";

static const struct {
    const char *before, *after, *cause;
} DAMAGE[] = {
    {"'stages_cleared':0", "'stages_cleared':-1", "\"stages_cleared\" is not a number"},
    {"'tables'", "'chairs'", "\"tables\" is not a list"},
    {"'title'", "'label'", "table 1: Object item not found: title"},
    {"'apples'", "'pears'", "'pears' is not"},
    {"'rows':[", "'rows':[],'more':[", "does not have 1 to 10 rows"},
    {"'name'", "'alias'", "not found: name"},
    {"2030-01-31", "the last day of January", "date is too long"},
    {"'figure':9", "'figure':0", "not above 0"},
    {"'figure':9", "'figure':4", "out of order"},
    {"0123456789abcdef", "0123", "16 hexadecimal digits"},
};

static file_verdict read_changed(scores *s, const char *before, const char *after, sp_error *error)
{
    const char *at = strstr(SOUND, before);
    require(at != NULL);
    char text[2 * sizeof SOUND];
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - SOUND), SOUND, after, at + strlen(before));
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    const folder f = data_create();
    data_put(&f, SCORE_FILE_NAME, text);
    const file_verdict verdict = score_file_read(s, data_path_of(&f, SCORE_FILE_NAME).text, error);
    data_destroy(f);
    return verdict;
}

START_TEST(damage_is_refused_with_its_cause)
{
    for (size_t i = 0; i < COUNT_OF(DAMAGE); i++) {
        scores s = {0};
        sp_error error = {0};
        ck_assert_int_eq(read_changed(&s, "", "", &error), FILE_GOOD);
        ck_assert(s.count == 1 && s.tables[0].count == 2);
        ck_assert_int_eq(read_changed(&s, DAMAGE[i].before, DAMAGE[i].after, &error), FILE_DAMAGED);
        assert_contains(error.message, DAMAGE[i].cause);
        ck_assert(s.count == 0 && s.tables == NULL);
    }
}

SUITE(damage_is_refused_with_its_cause)

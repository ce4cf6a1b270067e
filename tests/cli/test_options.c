/* What the program accepts and refuses on its command line. */
#include "cli/options.h"
#include "support/process.h"
#include "support/suite.h"

static void assert_refused(const char *const *args, const char *subject, const char *detail)
{
    const outcome result = process_run(args, NULL, NULL);
    assert_contains(result.err, subject);
    assert_contains(result.err, detail);
    assert_status(result, 2);
    ck_assert_str_eq(result.out, "");
}

START_TEST(a_bad_value_is_named_with_its_flag_and_what_is_accepted)
{
    const struct {
        const char *flag, *accepted;
        const char *const *values;
    } flags[] = {
        {"--size", "1 to 2147483647",
         WORDS("0", "0x5", "5x0", "-3x4", "4x-3", "2147483648x1", "1x99999999999999999999", "big",
               "5x", "5x5x5", "2.5", "")},
        {"--width", "1 to 2147483647", WORDS("0", "-1", "2147483648", "wide")},
        {"--height", "1 to 2147483647", WORDS("0", "-1", "4294967297", "7up")},
        {"--speed", "1 to 60", WORDS("0", "61", "warp")},
        {"--seed", "0 to 18446744073709551615", WORDS("-1", "18446744073709551616", "lucky")},
        {"--start", "row,column", WORDS("3", "-1,0", "a,b", "1,2,3", "2147483648,0")},
        {"--start", "rows 0 to 15 and columns 0 to 23", WORDS("16,0", "0,24")},
        {"--food-at", "row,column", WORDS("3", "0,-1", "1;2", "0,99999999999")},
        {"--food-at", "rows 0 to 15 and columns 0 to 23", WORDS("16,0", "0,24")},
        {"--mode", "sprint, campaign, daily", WORDS("zen", "")},
        {"--level", "meadow", WORDS("nowhere")},
        {"--food", "1 to 10", WORDS("0", "11")},
        {"--players", "0 to 4", WORDS("5", "Ada")},
        {"--rivals", "0 to 4", WORDS("5", "-1")},
        {"--strength", "easy, normal or hard", WORDS("brutal")},
        {"--rounds", "1 to 9", WORDS("0", "10")},
        {"--goal", "25, 50 or 100", WORDS("30")},
        {"--stage", "from 1 to", WORDS("0", "65")},
        {"--date", "YYYY-MM-DD", WORDS("2030-02-30", "today")},
        {"--reverse", "allow, ignore or crash", WORDS("bounce")},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        for (const char *const *value = flags[i].values; *value != NULL; value++) {
            char subject[64];
            const bool quoted = strstr(flags[i].accepted, "rows") == NULL;
            snprintf(subject, sizeof subject, quoted ? "%s: '%s'" : "%s: %s", flags[i].flag,
                     *value);
            assert_refused(WORDS(flags[i].flag, *value), subject, flags[i].accepted);
            assert_refused(WORDS("snake", "run", "--moves", "R", flags[i].flag, *value), subject,
                           flags[i].accepted);
        }
    }
}
END_TEST

START_TEST(a_bad_command_line_is_explained)
{
    const struct {
        const char *const *args;
        const char *subject, *detail;
    } mistakes[] = {
        {WORDS("--colour"), "'--colour'", "unknown flag"},
        {WORDS("-z"), "'-z'", "unknown flag"},
        {WORDS("--siz", "9"), "'--siz'", "unknown flag"},
        {WORDS("--size"), "--size", "needs a value"},
        {WORDS("--wrap=yes"), "--wrap", "takes no value"},
        {WORDS("chess"), "'chess'", "unknown command"},
        {WORDS("--mute", "ladders"), "'ladders'", "before the flags"},
        {WORDS("--size", "30", "20"), "'20'", "stray argument"},
        {WORDS("--moves", "R"), "--moves", "belongs to 'snake run'"},
        {WORDS("--dice", "2d6"), "--dice", "belongs to 'ladders'"},
        {WORDS("ladders", "--wrap"), "--wrap", "belongs to 'snake'"},
        {WORDS("snake", "run"), "--moves", "missing"},
        {WORDS("snake", "run", "--moves", "RRX"), "move 3 is 'X'", "U, D, L or R"},
        {WORDS("--food-at", "0,0 2,0", "--size", "3x2"), "--food-at: 2,0", "3x2 board"},
        {WORDS("--size", "\x1B[2J%s"), "--size", "'\\x1B[2J%s'"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        assert_refused(mistakes[i].args, mistakes[i].subject, mistakes[i].detail);
    }
}
END_TEST

START_TEST(help_and_version_go_to_standard_output)
{
    const struct {
        const char *const *args, *const *parts;
    } questions[] = {
        {WORDS("--help"), WORDS("Usage: serpentine", "snake run", "--size", "--width", "--height",
                                "--speed", "--seed", "--start", "--food-at", "--wrap", "--reverse",
                                "--trace", "--stdin", "--fullscreen", "--version")},
        {WORDS("-h"), WORDS("Usage: serpentine")},
        {WORDS("snake", "--help"), WORDS("Usage: serpentine snake [", "--stdin")},
        {WORDS("snake", "run", "--help"), WORDS("Usage: serpentine snake run", "--moves MOVES")},
        {WORDS("ladders", "--help"),
         WORDS("Usage: serpentine ladders [", "--board", "--fullscreen")},
        {WORDS("ladders", "run", "--help"), WORDS("Usage: serpentine ladders run", "--rolls")},
        {WORDS("ladders", "odds", "--help"), WORDS("Usage: serpentine ladders odds", "--json")},
    };
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        const outcome help = process_run(questions[i].args, NULL, NULL);
        assert_status(help, 0);
        ck_assert_str_eq(help.err, "");
        for (const char *const *part = questions[i].parts; *part != NULL; part++) {
            assert_contains(help.out, *part);
        }
    }

    const outcome version = process_run(WORDS("--version"), NULL, NULL);
    assert_status(version, 0);
    int matched = 0;
    sscanf(version.out, "serpentine %*[0-9].%*[0-9].%*[0-9]\n%n", &matched);
    ck_assert_msg(matched > 0 && version.out[matched] == '\0', "bad version: %.90s", version.out);
}
END_TEST

START_TEST(no_display_is_a_clear_error)
{
    const outcome result = process_run(WORDS("--size", "30x20", "--trace"), NULL, NULL);
    assert_status(result, 1);
    assert_contains(result.err, "serpentine: ");
    assert_contains(result.err, "display");
    ck_assert_str_eq(result.out, "");
}
END_TEST

static bool opens_home(char *first, char *second)
{
    char *argv[] = {(char[]){"serpentine"}, first, second, NULL};
    options parsed;
    const int argc = 1 + (first != NULL) + (second != NULL);
    ck_assert(options_parse(&parsed, argc, argv, NULL) == SP_OK);
    options_release(&parsed);
    return parsed.home;
}

START_TEST(the_home_screen_opens_unless_a_game_is_asked_for)
{
    char fullscreen[] = "--fullscreen";
    ck_assert(opens_home(NULL, NULL));
    ck_assert(opens_home(fullscreen, NULL));
    char requests[][16] = {"snake", "ladders", "--size=9", "--seed=1", "--trace", "--stdin"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        ck_assert_msg(!opens_home(requests[i], fullscreen), "%s", requests[i]);
    }
}
END_TEST

SUITE(the_home_screen_opens_unless_a_game_is_asked_for,
      a_bad_value_is_named_with_its_flag_and_what_is_accepted, a_bad_command_line_is_explained,
      help_and_version_go_to_standard_output, no_display_is_a_clear_error)

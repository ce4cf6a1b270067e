/* Reading the pieces and settings of a level. */
#include <stdlib.h>

#include <serpentine/snake_level.h>

#include "base/macros.h"
#include "base/text.h"
#include "support/suite.h"

#define ROOM "#####\n#1.2#\n#...#\n#####\n"

static const char FULL[] = "title Back door\nid Back-Door\nidea Go round, then in.\nworld desert\n"
                           "Rules: ice, bonus\nlength 3\nspeed=7\nwrap on\nfood 2\nseed 12\n"
                           "goal exit 4\nlimit 90\nstar time 30\nstar take 2 key\n"
                           "rival hard Fang\nwall X\nfloor _\napple o\npoison p\ncrate $\nmark +\n"
                           "key k\ngate =\nice ~\nhedgehog h\nhedgehog-down H\nexit E\n"
                           "arrow-up ^\narrow-right >\narrow-down v\narrow-left ←\n"
                           "_Xop$+k=\n~hHE^>v←\n1a..a..2\n";

static sp_snake_level *parse(const char *text)
{
    sp_error error = {0};
    sp_snake_level *level = sp_snake_level_parse(text, strlen(text), "maze", &error);
    ck_assert_msg(level != NULL, "%s", error.message);
    return level;
}

static void assert_is_full(const sp_snake_level *level)
{
    for (int32_t i = 0; sp_piece_name((sp_piece)i) != NULL; i++) {
        ck_assert_int_eq(sp_snake_level_piece(level, (sp_cell){i / 8, i % 8}), i);
        ck_assert_uint_eq(sp_snake_level_count(level, (sp_piece)i), i == SP_PIECE_FLOOR ? 9 : 1);
    }
    const sp_level_settings *s = sp_snake_level_get_settings(level);
    ck_assert_str_eq(s->id, "back-door");
    ck_assert_str_eq(s->idea, "Go round, then in.");
    ck_assert_str_eq(s->world, "desert");
    ck_assert(s->rules == (sp_snake_rules_named("ice") | sp_snake_rules_named("bonus")));
    ck_assert(s->length == 3 && s->speed == 7 && s->wrap && s->food == 2 && s->limit == 90);
    ck_assert(s->has_seed && s->seed == 12 && s->goal.kind == SP_GOAL_EXIT && s->goal.amount == 4);
    ck_assert(s->star_count == 2 && s->stars[0].kind == SP_STAR_TIME && s->stars[0].amount == 30);
    ck_assert(s->stars[1].kind == SP_STAR_TAKE && strcmp(s->stars[1].item, "key") == 0);
    ck_assert(s->rival_count == 1 && s->rivals[0].strength == 2);
    ck_assert_str_eq(s->rivals[0].name, "fang");
    ck_assert(!sp_snake_level_is_plain(level) && sp_snake_level_warning(level, 0) == NULL);
}

START_TEST(every_piece_and_setting_is_read_and_reads_back)
{
    sp_snake_level *level = parse(FULL);
    sp_snake_level *again = parse(sp_snake_level_get_info(level).text);
    assert_is_full(level);
    assert_is_full(again);
    ck_assert_str_eq(sp_snake_level_get_info(again).text, sp_snake_level_get_info(level).text);
    sp_snake_level_destroy(level);
    sp_snake_level_destroy(again);
}

START_TEST(the_tidy_text_keeps_only_what_differs_from_the_defaults)
{
    static const char *const CASES[][2] = {
        {"length 3\nspeed 8\n1.\n", "title: \nquota: 1\nlength: 3\nfloor .\n1.\n"},
        {"title A\nwall X\nspeed 8\n1.X\n", "title: A\nquota: 1\n1.#\n"},
        {"title A\nApple O\nfood 0\n1o\n", "title: A\nquota: 1\nfloor .\napple @\n1@\n"},
        {"title A\napple 🍎\nfood 1\n@  🍎#\n",
         "title: A\nquota: 1\nfood: 1\nfloor .\napple @\n1..@#\n"},
        {"title,A,\nkey,k,\n1,.,k\n", "title: A\nquota: 1\nfloor .\nkey ?\n1.?\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        for (size_t form = 0; form < 2; form++) {
            sp_snake_level *level = parse(CASES[i][form]);
            ck_assert_str_eq(sp_snake_level_get_info(level).text, CASES[i][1]);
            sp_snake_level_destroy(level);
        }
    }
}

START_TEST(what_loaded_as_a_plain_maze_still_does_and_says_so)
{
    static const char *const TEXTS[] = {"length 3\n" ROOM, "title A\nlength: 3\nwrap: on\n" ROOM};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        sp_snake_level *level = parse(TEXTS[i]);
        ck_assert(sp_snake_level_is_plain(level));
        assert_contains(sp_snake_level_warning(level, 0), "to make it count");
        sp_snake_level_destroy(level);
    }
}

static void assert_refused(const char *text, const char *expected)
{
    sp_error error = {0};
    ck_assert_msg(sp_snake_level_parse(text, strlen(text), "maze", &error) == NULL, "%s", text);
    assert_contains(error.message, expected);
}

START_TEST(a_bad_line_is_refused_with_its_place_and_cause)
{
    static const char *const CASES[][2] = {
        {"length 0", "2:8: '0' is not a number from 1 to 65536"},
        {"lenght 3", "2:1: 'lenght 3' is not a row or a setting"},
        {"length\u00A03", "it has a no-break space"},
        {"length 3 4", "2:10: '4' is not part of this setting"},
        {"length 3\nlength 4", "3:8: 'length' is already on line 2"},
        {"id a_b\nlength 2", "2:4: 'a_b' is not a word"},
        {"idea a\033b\nlength 2", "2:7: '\\x1B' in the idea is a control character"},
        {"rules ice, lava", "2:12: 'lava' is not the name of a rule"},
        {"rules order crates", "2:13: crates does not go with a rule before it"},
        {"goal win", "2:6: 'win' is not eat, survive, exit, outlast or race"},
        {"goal eat", "2:9: this line needs a number"},
        {"goal exit", "2:6: the picture has no exit"},
        {"goal outlast", "2:6: this goal needs a rival"},
        {"food 0\ngoal eat 3", "3:6: this goal needs 3 apples, but the picture gives 0"},
        {"star take 1 apple", "2:13: 'apple' is not a prize"},
        {"star eat 1\nstar eat 2\nstar eat 3", "4:6: a level may have 2 lines for stars"},
        {"rival easy Fang\nrival easy Coil", "3:7: this rival has no start; put a 3"},
        {"rival Fang", "2:7: 'Fang' is not easy, normal or hard"},
        {"apple oo", "2:7: 'oo' is not one character"},
        {"apple o\nkey o", "3:5: 'o' is already the apple, on line 2"},
        {"apple ;", "2:7: ';' begins a comment"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char text[256] = "";
        sp_append(text, sizeof text, "title A\n%s\n" ROOM, CASES[i][0]);
        assert_refused(text, CASES[i][1]);
    }
}

START_TEST(the_pieces_are_limited)
{
    char text[2 * SP_LEVEL_MAX_PIECES] = "title A\nice ~\n";
    for (int i = 0; i < SP_LEVEL_MAX_PIECES; i++) {
        sp_append(text, sizeof text, i % 8 == 7 ? "~\n" : "~");
    }
    const size_t full = strlen(text);
    sp_append(text, sizeof text, "1.......\n");
    sp_snake_level_destroy(parse(text));
    text[full + 2] = '~';
    assert_refused(text, "131:3: a picture may have 1024 pieces at most");
}

SUITE(every_piece_and_setting_is_read_and_reads_back,
      the_tidy_text_keeps_only_what_differs_from_the_defaults,
      what_loaded_as_a_plain_maze_still_does_and_says_so,
      a_bad_line_is_refused_with_its_place_and_cause, the_pieces_are_limited)

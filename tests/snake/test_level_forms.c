/* Mazes as people and other programs draw them, and what is said when a reading is a guess. */
#include <stdio.h>
#include <stdlib.h>

#include <serpentine/snake_level.h>

#include "base/macros.h"
#include "store/files.h"
#include "support/suite.h"

#define ROOM "quota: 1\n######\n#1...#\n#....#\n######\n"
#define SMALL "quota: 1\n####\n#1.#\n####\n"

typedef struct form {
    const char *text;
    const char *tidy;
    const char *warnings[3]; /* A part of each, in order. */
} form;

static void assert_reads(const char *text, size_t size, const form *expected)
{
    sp_error error = {0};
    sp_snake_level *level = sp_snake_level_parse(text, size, "maze", &error);
    ck_assert_msg(level != NULL, "%s in %s", error.message, expected->text);
    ck_assert_int_eq(error.status, SP_OK);
    ck_assert_str_eq(sp_snake_level_get_info(level).text, expected->tidy);
    size_t i = 0;
    for (; expected->warnings[i] != NULL; i++) {
        ck_assert_msg(sp_snake_level_warning(level, i) != NULL, "no warning for %s",
                      expected->text);
        assert_contains(sp_snake_level_warning(level, i), expected->warnings[i]);
    }
    ck_assert_pstr_eq(sp_snake_level_warning(level, i), NULL);
    sp_snake_level_destroy(level);
}

static void assert_all_read(const form *forms, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        assert_reads(forms[i].text, strlen(forms[i].text), &forms[i]);
    }
}

START_TEST(the_sample_files_are_read)
{
    static const form FILES[] = {
        {"maze-box-walls.txt", ROOM, {NULL}},
        {"maze-dashes.txt", ROOM, {NULL}},
        {"maze-size-line.txt", ROOM, {NULL}},
        {"maze-x-walls.txt", ROOM, {NULL}},
        {"maze-no-start.txt", ROOM, {"maze:2:2: there is no start, so cell 1,1 is used"}},
        {"maze-zero-one.txt", ROOM, {"maze:1:1: 1 was taken as wall", "there is no start"}},
        {"maze-s-start.txt", "quota: 1\n######\n#.1..#\n#....#\n######\n", {NULL}},
        {"maze-sheet.csv", "quota: 1\n#####\n#1..#\n#...#\n#####\n", {NULL}},
        {"maze-spaces.txt", "quota: 1\n#######\n#1....#\n#..#..#\n#######\n", {NULL}},
        {"maze-header.nsnake",
         "title: Pond\nquota: 1\n#######\n#.1...#\n#.....#\n#######\n",
         {NULL}},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char path[sizeof SAMPLES + 64];
        snprintf(path, sizeof path, "%s/levels/%s", SAMPLES, FILES[i].text);
        size_t size = 0;
        char *text = file_read(path, SP_LEVEL_MAX_TEXT, &size, NULL);
        ck_assert_ptr_nonnull(text);
        assert_reads(text, size, &FILES[i]);
        free(text);
    }
}
END_TEST

START_TEST(a_plain_form_is_read_without_a_word)
{
    static const char *const TEXTS[] = {
        "xxxx\nxs_x\nxxxx",
        "XXXX\nX@ X\nXXXX",
        "WWWW\nWS-W\nWWWW",
        "****\n*1 *\n****",
        "%%%%\n%S.%\n%%%%",
        "@@@@\n@S.T\n@@@@",
        "maze = [\n  ['#', '#', '#', '#'],\n  ['#', 'S', ' ', '#'],\n  ['#', '#', '#', '#']\n]",
        "+--+\n|S |\n+--+",
        "████\n█@░█\n████",
        "⬛\uFE0F⬛⬛⬛\n⬛1⬜\uFE0F⬛\n⬛⬛⬛⬛",
        "  ####  \r\n  #1 #\r\n  #### \r\n",
        "# # # #\n# @ . #\n# # # #",
        "#;#;#;#\n#;1;;#\n#;#;#;#",
        "#\t#\t#\t#\n#\t1\t\t#\n#\t#\t#\t#",
        "#, #, #, #,\n#, 1, ., #,\n#, #, #, #,",
        "\"#\",\"#\",\"#\",\"#\"\n\"#\",\"1\",\"\",\"#\"\n#,#,#,#",
        "```text\n####\n#1.#\n####\n```",
        "4x3\n####\n#1.#\n####",
        "3,4,,\n#,#,#,#\n#,1,,#\n#,#,#,#",
        "3\n4\n####\n#1.#\n####",
        "type octile\nHeight 3\nWidth: 4\nmap\n####\n#1.#\n####",
        "author = me\n[Map]\n####\n#1.#\n####\nEND",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_reads(TEXTS[i], strlen(TEXTS[i]), &(form){TEXTS[i], SMALL, {NULL}});
    }
    static const form FORMS[] = {
        {"XaOOX\nXOSaX", "quota: 1\n#a..#\n#.1a#\n", {NULL}},
        {"# aa.#\n#.1..#\n", "quota: 1\n#.aa.#\n#.1..#\n", {NULL}},
        {"  ## \n#1  #\n", "quota: 1\n..##.\n#1..#\n", {NULL}},
        {";;\n#;1;#\n;;#", "quota: 1\n...\n#1#\n..#\n", {NULL}},
        {"Name,\"Pond\",,\n#,1,,#", "title: Pond\nquota: 1\n#1.#\n", {NULL}},
    };
    assert_all_read(FORMS, COUNT_OF(FORMS));
}
END_TEST

START_TEST(every_guess_is_told)
{
    static const form FORMS[] = {
        {"1,1,1,1\n1,2,0,1\n1,1,1,1",
         SMALL,
         {"1 was taken as wall", ":2:3: '2' was taken as the start"}},
        {"000000\n011110\n011110\n000000", ROOM, {"0 was taken as wall", "no start"}},
        {"0000\n01.0\n0000", SMALL, {"0 was taken as wall"}},
        {"OOOO\nO1.o\nOOOO", SMALL, {"the character that makes the edge"}},
        {"010\n000", "quota: 1\n.1.\n...\n", {"0 was taken as floor"}},
        {"####\n#SE#\n####", SMALL, {":2:3: 'E' and any other mark for a goal"}},
        {"####\n#AB#\n####", SMALL, {"'A' was taken as the start", "'B'"}},
        {"My maze\n####\n#1.#\n####",
         "title: My maze\n" SMALL,
         {":1:1: this line was taken as the title"}},
        {"speed = 5\nlives: 3\n####\n#1.#\n####", SMALL, {":1:1: 'speed = 5' was ignored"}},
        {"####\n#1\n\n####",
         "quota: 1\n####\n#1..\n....\n####\n",
         {":2:3: this row and any other"}},
        {"# # #\n# 1 #", "quota: 1\n#.#.#\n#.1.#\n", {":1:1: every space was taken as floor"}},
        {"# @ #\n##  #", "quota: 1\n#.1.#\n##..#\n", {":1:1: this line was taken as a row"}},
        {"#1  #\n# aa.", "quota: 1\n#1..#\n#.aa.\n", {":2:1: this line was taken as a row"}},
        {"# by\n#1   #", "quota: 1\n#1...#\n", {":1:1: this line was taken as a comment"}},
        {"#...#.#\n#####.#\n#..##.#\n#..##..",
         "quota: 1\n#...#1#\n#####.#\n#..##.#\n#..##..\n",
         {":1:6: there is no start, so cell 0,5"}},
    };
    assert_all_read(FORMS, COUNT_OF(FORMS));
}
END_TEST

START_TEST(the_own_form_keeps_its_meaning)
{
    static const form FORMS[] = {
        {"x1.x\ns..S", "quota: 1\nx1.x\ns..s\n", {NULL}},
        {"12\n..", "quota: 1\n12\n..\n", {NULL}},
        {" #1.\n#..", "quota: 1\n#1.\n#..\n", {NULL}},
        {"# aa..\n#1...#", "quota: 1\n#1...#\n", {":1:1: this line was taken as a comment"}},
        {"#1...#\n# aa..", "quota: 1\n#1...#\n", {":2:1: this line was taken as a comment"}},
    };
    assert_all_read(FORMS, COUNT_OF(FORMS));
}
END_TEST

START_TEST(what_cannot_be_read_is_placed_and_named)
{
    static const char *const CASES[][2] = {
        {"5 4\n####\n#1.#\n####", "maze:1:1: this size does not fit the picture, which has 4 col"},
        {"#S #\nHave fun.", ":2:1: 'Have fun.' is not a row or a setting"},
        {"size big\n#1.#", ":1:6: 'big' is not a size"},
        {"size 4x2\nsize 4x2\n#1.#", ":2:6: the size is already on line 1"},
        {"#,1,..,#", ":1:6: this cell has a second character"},
        {"#,1,.,#\n#,.,#", ":2:6: this row has 3 cells"},
        {"#@ @#", ":1:4: start 1 is already at line 1, column 2"},
        {"#1 E#", ":1:4: portal 'E' is unpaired"},
        {"#1 \xDB", ":1:4: '\\xDB' is not UTF-8"},
        {"q,u,o,t,a\n1,.,.,.,.\na,t,o,u,q", ":1:1: the portals of this row spell a setting"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        sp_error error;
        ck_assert_ptr_null(sp_snake_level_parse(CASES[i][0], strlen(CASES[i][0]), "maze", &error));
        assert_contains(error.message, CASES[i][1]);
    }
}
END_TEST

SUITE(the_sample_files_are_read, a_plain_form_is_read_without_a_word, every_guess_is_told,
      the_own_form_keeps_its_meaning, what_cannot_be_read_is_placed_and_named)

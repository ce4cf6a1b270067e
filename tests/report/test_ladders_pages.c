/* The tables and the page that a board of Snakes and Ladders is saved as. */
#include <stdio.h>

#include "ladders/courses.h"
#include "report/ladders_csv.h"
#include "report/ladders_svg.h"
#include "report/ladders_title.h"

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

/* Half of all games take the ladder and win at once. The rest need one turn more, or two. */
static char *small_table(ladders_table table, const char *title)
{
    const sp_ladders_rules rules = {.dice = {1, 2}, .finish = SP_FINISH_CLAMP};
    sp_ladders_course *course = course_on(board_with(4, JUMPS(1, 4)), rules);
    sp_ladders_figures figures;
    require(sp_ladders_solve_figures(course, NULL, &figures, NULL) == SP_OK);
    char *text = ladders_csv(table, sp_ladders_course_board(course), &figures, title, NULL);
    sp_ladders_figures_release(&figures);
    sp_ladders_course_destroy(course);
    return text;
}

START_TEST(each_table_has_a_header_and_the_exact_figures)
{
    static const char *const expected[LADDERS_TABLE_COUNT] = {
        "turn,chance,chance_by_then\n1,0.5,0.5\n2,0.25,0.75\n3,0.25,1\n",
        "square,visits,turns_to_go\n0,0,1.75\n1,0,\n2,0.5,1.5\n3,0.25,1\n4,1,0\n",
        "from,to,mean_without,turns_added,kind\n1,4,2.875,-1.125,ladder\n"};
    for (ladders_table table = 0; table < LADDERS_TABLE_COUNT; table++) {
        char *text = small_table(table, NULL);
        ck_assert_str_eq(text, expected[table]);
        free(text);
    }
}
END_TEST

START_TEST(a_title_is_never_a_formula)
{
    static const char *const cases[][2] = {
        {"Year 3 - \"big\"", ",\"Year 3 - \"\"big\"\"\"\n"},
        {"=1+1", ",\"'=1+1\"\n"},
        {"\t\r +1", ",\"'+1\"\n"},
        {"-1", ",\"'-1\"\n"},
        {"@SUM(A1)", ",\"'@SUM(A1)\"\n"},
        {"a;=1\n=2", ",\"a;'=1 =2\"\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char *text = small_table(LADDERS_TABLE_JUMPS, cases[i][0]);
        assert_contains(text, "kind,board\n");
        assert_contains(text, cases[i][1]);
        free(text);
    }
}
END_TEST

START_TEST(the_page_has_every_square_and_jump)
{
    sp_ladders_board *board = classic();
    char *page = ladders_svg(board, "Classic", NULL);
    assert_contains(page, "width=\"188mm\" height=\"250mm\"");
    require(count_of(page, "class=\"square ") == 100 && count_of(page, "<text x=") == 101);
    require(count_of(page, "class=\"ladder\"") == 9 && count_of(page, "class=\"snake ") == 10);
    require(count_of(page, "<g ") == count_of(page, "</g>") && count_of(page, "nan") == 0);
    /* Square 1 is at the bottom left, and 100 at the top left. */
    assert_contains(page, "x=\"7\" y=\"928\">1<");
    assert_contains(page, "x=\"7\" y=\"28\">100<");
    free(page);
    sp_ladders_board_destroy(board);
}
END_TEST

START_TEST(a_title_is_never_markup)
{
    sp_ladders_board *board = board_with(4, NULL);
    char *page = ladders_svg(board, "<b>Tom & %s</b>\x1b\xff\xef\xbf\xbf", NULL);
    ck_assert_uint_eq(count_of(page, ">&lt;b&gt;Tom &amp; %s&lt;/b&gt; ?\?</"), 2);
    free(page);
    sp_ladders_board_destroy(board);
}
END_TEST

START_TEST(a_board_with_no_title_goes_by_its_name)
{
    static const char *const cases[][2] = {
        {"garden", "Garden"}, {"random", "Random board 7"}, {"a.b/my race.txt", "my race"}};
    sp_ladders_board *board = board_with(4, NULL);
    ladders_setup setup = {.seed = 7};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        snprintf(setup.board, sizeof setup.board, "%s", cases[i][0]);
        const ladders_title title = ladders_title_of(&setup, board);
        ck_assert_str_eq(title.text, cases[i][1]);
    }
    sp_ladders_board_set_title(board, "Ours");
    require(strcmp(ladders_title_of(&setup, board).text, "Ours") == 0);
    sp_ladders_board_destroy(board);
}
END_TEST

SUITE(each_table_has_a_header_and_the_exact_figures, a_title_is_never_a_formula,
      the_page_has_every_square_and_jump, a_title_is_never_markup,
      a_board_with_no_title_goes_by_its_name)

/* A search that stops at its limit. The command's tests have the other verdicts. */
#include <string.h>

#include "report/solution.h"
#include "support/suite.h"

static void assert_report(uint32_t state_limit, bool json, const char *start)
{
    static const char ROW[] = "apple o\n1......o\n";
    sp_snake_level *level = sp_snake_level_parse(ROW, strlen(ROW), "row", NULL);
    require(level != NULL);
    sp_snake_game *game = sp_puzzle_start(level, NULL);
    require(game != NULL);
    sp_solver *search = sp_solver_create(game, state_limit, NULL);
    FILE *out = tmpfile();
    require(search != NULL && out != NULL);

    ck_assert_int_eq(solution_report(out, search, json, NULL), SP_OK);
    char line[100] = "";
    require(fseek(out, 0, SEEK_SET) == 0 && fgets(line, sizeof line, out) != NULL);
    ck_assert_msg(strstr(line, start) == line, "%s", line);

    fclose(out);
    sp_solver_destroy(search);
    sp_snake_destroy(game);
    sp_snake_level_destroy(level);
}

START_TEST(at_its_limit_the_solver_says_that_it_does_not_know)
{
    assert_report(3, true, "{\"solvable\":null}\n");
    assert_report(3, false, "Not known: the solver stopped at its limit");
    assert_report(100, true, "{\"solvable\":true,\"par\":7,");
}

SUITE(at_its_limit_the_solver_says_that_it_does_not_know)

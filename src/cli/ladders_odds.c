/* `ladders odds`: how long a game lasts and who is likely to win, as text, JSON or CSV. */
#include <inttypes.h>

#include <serpentine/ladders_figures.h>

#include "base/nan.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/histogram.h"
#include "report/ladders_csv.h"
#include "report/output.h"
#include "store/json_list.h"

typedef struct odds {
    int players;
    bool assumes_best_play;
    sp_ladders_figures figures; /* The text needs only their lengths. */
    sp_ladders_chances chances;
} odds;

static json_t *json_reals(const double *values, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        list = json_list_add(list, json_real(values[i]));
    }
    return list;
}

static json_t *json_jumps(const sp_ladders_board *board, const double *mean_without)
{
    json_t *list = json_array();
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
        json_t *mean = is_nan(mean_without[i]) ? json_null() : json_real(mean_without[i]);
        list = json_list_add(
            list, json_pack("{si si so}", "from", jump.from, "to", jump.to, "mean_without", mean));
    }
    return list;
}

static sp_status write_json(const sp_ladders_board *board, const odds *found, sp_error *error)
{
    json_t *win = json_reals(found->chances.win, (size_t)found->players);
    const sp_ladders_figures *figures = &found->figures;
    const sp_ladders_lengths *lengths = &figures->lengths;
    json_t *line = json_pack(
        "{sf sI sI so sI sb sI so so so sb}", "mean_turns", lengths->mean, "fewest_turns",
        (json_int_t)lengths->fewest, "median_turns", (json_int_t)lengths->median, "win", win,
        "mode_turns", (json_int_t)lengths->mode, "estimate", found->chances.samples > 0, "samples",
        (json_int_t)found->chances.samples, "chance", json_reals(lengths->chance, lengths->count),
        "visits", json_reals(figures->visits, (size_t)figures->squares + 1), "jumps",
        json_jumps(board, figures->mean_without), "assumes_best_play", found->assumes_best_play);
    return output_json(stdout, line, error);
}

static void print_board(const ladders_setup *setup, const sp_ladders_course *course)
{
    printf("Board: %s, %d squares", sp_quote(setup->board).text,
           sp_ladders_board_squares(sp_ladders_course_board(course)));
    if (ladders_setup_is_random(setup)) {
        printf(", seed %" PRIu64, setup->seed);
    }
    putchar('\n');
    if (setup->rules.either_die) {
        puts("These odds assume that everyone picks the die that leaves them the fewest turns.");
    }
}

static void print_lengths(const sp_ladders_lengths *lengths)
{
    puts("\nTurns for one player alone");
    printf("  Mean      %9.2f\n", lengths->mean);
    printf("  Median    %6zu\n", lengths->median);
    printf("  Likeliest %6zu\n", lengths->mode);
    printf("  Fewest    %6zu\n", lengths->fewest);
}

static void print_chances(const ladders_setup *setup, const odds *found)
{
    if (found->chances.samples > 0) {
        printf("\nChance to win (an estimate from %zu simulated games)\n", found->chances.samples);
    } else {
        puts("\nChance to win");
    }
    /* An estimate is not good for as many digits. */
    const int digits = found->chances.samples > 0 ? 1 : 3;
    for (int seat = 0; seat < found->players; seat++) {
        char name[SP_LADDERS_NAME_SIZE];
        ladders_setup_name(setup, seat, name);
        printf("  %7.*f%%  %s\n", digits, 100 * found->chances.win[seat], name);
    }
}

static sp_status report(const ladders_setup *setup, const sp_ladders_course *course, bool json,
                        sp_error *error)
{
    odds found = {.players = setup->people + setup->computers,
                  .assumes_best_play = setup->rules.either_die};
    sp_ladders_lengths *lengths = &found.figures.lengths;
    const sp_ladders_position start = {.players = found.players};
    /* The same question gets the same estimate, unless a seed asks for another. */
    const uint64_t seed = setup->has_seed ? setup->seed : 0;
    sp_status status = sp_ladders_solve_chances(course, &start, seed, NULL, &found.chances, error);
    if (status == SP_OK) {
        status = json ? sp_ladders_solve_figures(course, NULL, &found.figures, error)
                      : sp_ladders_solve_lengths(course, lengths, error);
    }
    if (status != SP_OK) {
        return status;
    }
    if (json) {
        status = write_json(sp_ladders_course_board(course), &found, error);
    } else {
        print_board(setup, course);
        print_lengths(lengths);
        print_chances(setup, &found);
        puts("\nShare of games by length, in turns for one player alone");
        histogram_print(lengths->chance, lengths->fewest, lengths->count);
        status = output_flush(stdout, error);
    }
    sp_ladders_figures_release(&found.figures);
    return status;
}

static sp_status write_csv(const sp_ladders_course *course, ladders_table table, sp_error *error)
{
    sp_ladders_figures figures;
    const sp_status status = sp_ladders_solve_figures(course, NULL, &figures, error);
    if (status != SP_OK) {
        return status;
    }
    char *text = ladders_csv(table, sp_ladders_course_board(course), &figures, NULL, error);
    sp_ladders_figures_release(&figures);
    return output_text(stdout, text, error);
}

int command_ladders_odds(const options *given, sp_error *error)
{
    ladders_setup setup = given->ladders;
    int status = EXIT_SUCCESS;
    sp_ladders_course *course = command_load_course(&setup, &status, error);
    if (course == NULL) {
        return status;
    }
    const sp_status written = given->table >= 0
                                  ? write_csv(course, (ladders_table)given->table, error)
                                  : report(&setup, course, given->json, error);
    sp_ladders_course_destroy(course);
    return written == SP_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

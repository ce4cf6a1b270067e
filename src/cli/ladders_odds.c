/* `ladders odds`: how long a game lasts and who is likely to win, as a table or as JSON. */
#include <inttypes.h>

#include <serpentine/ladders_odds.h>

#include "base/macros.h"
#include "base/text.h"
#include "cli/commands.h"
#include "report/output.h"
#include "store/json_list.h"

enum {
    MOST_BARS = 16
};

static const char LONGEST_BAR[] = "##################################################";

/* The tail of game lengths is long and thin, so all that lies past this share makes one bar. */
static const double SHARE_IN_DETAIL = 0.99;

typedef struct odds {
    int players;
    sp_ladders_lengths lengths;
    sp_ladders_chances chances;
} odds;

static sp_status write_json(const odds *found, sp_error *error)
{
    json_t *win = json_array();
    for (int seat = 0; seat < found->players; seat++) {
        win = json_list_add(win, json_real(found->chances.win[seat]));
    }
    const sp_ladders_lengths *lengths = &found->lengths;
    json_t *line =
        json_pack("{sf sI sI so sI sb sI}", "mean_turns", lengths->mean, "fewest_turns",
                  (json_int_t)lengths->fewest, "median_turns", (json_int_t)lengths->median, "win",
                  win, "mode_turns", (json_int_t)lengths->mode, "estimate",
                  found->chances.samples > 0, "samples", (json_int_t)found->chances.samples);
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

static size_t turns_in_a_bar(const sp_ladders_lengths *lengths)
{
    size_t end = lengths->fewest;
    for (double share = 0; end < lengths->count && share < SHARE_IN_DETAIL; end++) {
        share += lengths->chance[end];
    }
    return MAX((end - lengths->fewest + MOST_BARS - 1) / MOST_BARS, 1);
}

static void print_bar(const char *label, double share, double tallest)
{
    const int length = (int)(share / tallest * (double)(sizeof LONGEST_BAR - 1));
    printf("  %13s %5.1f%%%s%.*s\n", label, 100 * share, length > 0 ? " " : "", length,
           LONGEST_BAR);
}

static void print_histogram(const sp_ladders_lengths *lengths)
{
    const size_t width = turns_in_a_bar(lengths);
    double shares[MOST_BARS + 1] = {0};
    double tallest = 0;
    size_t bars = 0;
    for (size_t turns = lengths->fewest; turns < lengths->count; turns++) {
        const size_t bar = MIN((turns - lengths->fewest) / width, MOST_BARS);
        shares[bar] += lengths->chance[turns];
        tallest = MAX(tallest, shares[bar]);
        bars = bar + 1;
    }
    puts("\nShare of games by length, in turns for one player alone");
    for (size_t bar = 0; bar < bars; bar++) {
        const size_t first = lengths->fewest + bar * width;
        char label[48];
        if (bar == MOST_BARS || width == 1) {
            snprintf(label, sizeof label, "%zu%s", first, bar == MOST_BARS ? "+" : "");
        } else {
            snprintf(label, sizeof label, "%zu-%zu", first, first + width - 1);
        }
        print_bar(label, shares[bar], tallest);
    }
}

static sp_status report(const ladders_setup *setup, const sp_ladders_course *course, bool json,
                        sp_error *error)
{
    odds found = {.players = setup->people + setup->computers};
    const sp_ladders_position start = {.players = found.players};
    /* The same question gets the same estimate, unless a seed asks for another. */
    const uint64_t seed = setup->has_seed ? setup->seed : 0;
    sp_status status = sp_ladders_solve_chances(course, &start, seed, NULL, &found.chances, error);
    if (status == SP_OK) {
        status = sp_ladders_solve_lengths(course, &found.lengths, error);
    }
    if (status != SP_OK) {
        return status;
    }
    if (json) {
        status = write_json(&found, error);
    } else {
        print_board(setup, course);
        print_lengths(&found.lengths);
        print_chances(setup, &found);
        print_histogram(&found.lengths);
        status = output_flush(stdout, error);
    }
    sp_ladders_lengths_release(&found.lengths);
    return status;
}

int command_ladders_odds(const options *given, sp_error *error)
{
    ladders_setup setup = given->ladders;
    int status = EXIT_SUCCESS;
    sp_ladders_course *course = command_load_course(&setup, &status, error);
    if (course != NULL && report(&setup, course, given->json, error) != SP_OK) {
        status = EXIT_FAILURE;
    }
    sp_ladders_course_destroy(course);
    return status;
}

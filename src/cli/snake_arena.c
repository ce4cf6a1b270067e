/* `snake arena`: bots play many games, and it reports how each did. */
#include <inttypes.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "bots/arena.h"
#include "cli/commands.h"
#include "os/os.h"
#include "report/output.h"
#include "store/json_list.h"

enum {
    PROGRESS_WIDTH = 40,
    NAME_SIZE = 4096
};

/* The space keeps it apart from whatever a bot prints next. */
static void show_progress(int played, int games)
{
    fprintf(stderr, "\r%d of %d games played. ", played, games);
}

static void clear_progress(void)
{
    if (os_is_terminal(stderr)) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    }
}

static void warn_of_forfeit(const char *name, int number, const char *fault)
{
    clear_progress();
    output_say("warning: the bot '%s' forfeits game %d: it %s", sp_quote(name).text, number + 1,
               fault);
}

static json_t *standing_json(const char *name, const arena_standing *s)
{
    char valid[NAME_SIZE];
    sp_utf8_copy(valid, sizeof valid, name);
    return json_pack("{ss si sf sf sI si}", "name", valid, "wins", s->wins, "mean_score",
                     s->mean_score, "standard_error", s->standard_error, "timeouts",
                     (json_int_t)s->timeouts, "forfeits", s->forfeits);
}

static sp_status print_json(const arena_plan *plan, const arena_result *result, sp_error *error)
{
    json_t *bots = json_array();
    for (int i = 0; i < plan->terms.count; i++) {
        bots = json_list_add(bots, standing_json(plan->terms.names[i], &result->bots[i]));
    }
    return output_json(stdout,
                       json_pack("{si so si si sI si si}", "games", plan->games, "bots", bots,
                                 "draws", result->draws, "stopped", result->stopped, "max_ticks",
                                 (json_int_t)result->max_ticks, "worst_game",
                                 result->worst_number + 1, "worst_seat",
                                 (int)lineup_seat(&plan->terms, 0, result->worst_number)),
                       error);
}

/* The names come last, so that a long command leaves the columns straight. */
static sp_status print_table(const arena_plan *plan, const arena_result *result, sp_error *error)
{
    puts("   Wins  Mean score  Standard error  Timeouts  Forfeits  Bot");
    for (int i = 0; i < plan->terms.count; i++) {
        const arena_standing *s = &result->bots[i];
        printf("%7d  %10.1f  %14.1f  %8" PRIu64 "  %8d  %s\n", s->wins, s->mean_score,
               s->standard_error, s->timeouts, s->forfeits, sp_quote(plan->terms.names[i]).text);
    }
    printf("Games: %d, of which %d had no winner and %d stopped at tick %" PRIu64 "\n", plan->games,
           result->draws, result->stopped, result->max_ticks);
    if (plan->keeps_worst) {
        printf("Recorded: game %d, in which the first bot is player %zu\n",
               result->worst_number + 1, lineup_seat(&plan->terms, 0, result->worst_number) + 1);
    }
    return output_flush(stdout, error);
}

static int play(const arena_plan *plan, const options *given, sp_error *error)
{
    arena_result result;
    sp_status status = arena_play(plan, &result, error);
    clear_progress();
    if (status == SP_OK) {
        status = (given->json ? print_json : print_table)(plan, &result, error);
    }
    if (status == SP_OK && plan->keeps_worst) {
        return command_write_record(given, &result.worst, status, error);
    }
    record_release(&result.worst);
    return exit_status(status);
}

int command_snake_arena(const options *given, sp_error *error)
{
    snake_setup setup;
    arena_plan plan = {.setup = &setup,
                       .terms = {.names = given->bots,
                                 .count = given->bot_count,
                                 .max_ticks = (uint64_t)given->max_ticks,
                                 .timeout = given->timeout * NS_PER_MS},
                       .games = USUAL_GAMES,
                       .keeps_worst = given->record != NULL,
                       .on_progress = os_is_terminal(stderr) ? show_progress : NULL,
                       .on_forfeit = warn_of_forfeit};
    if (command_read_batch(given, &plan.games, &plan.threads, error) != SP_OK) {
        return EXIT_USAGE;
    }
    int status = command_prepare_snake(&setup, given, error);
    if (status == EXIT_SUCCESS) {
        status = command_check_record(given, error);
    }
    if (status == EXIT_SUCCESS) {
        status = play(&plan, given, error);
    }
    snake_setup_release(&setup);
    return status;
}

/* `ladders run`: plays a game with fair dice or a list of rolls, and tells how it went. */
#include <inttypes.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "cli/commands.h"
#include "record/ladders_story.h"
#include "store/ladders_summary.h"
#include "store/output.h"

static const char SEPARATORS[] = ", \t\r\n";

/* Every roll is checked before any is played, so that a typing slip prints no partial result. */
static sp_status read_rolls(const char *text, sp_dice_shape dice, int *totals, size_t *count,
                            sp_error *error)
{
    const int highest = dice.count * dice.sides;
    for (text += strspn(text, SEPARATORS); *text != '\0'; text += strspn(text, SEPARATORS)) {
        const char *word = text;
        const size_t length = strcspn(word, SEPARATORS);
        uint64_t total = 0;
        if (!sp_scan_number(&text, (uint64_t)highest, &total) || text != word + length ||
            (int)total < dice.count) {
            return sp_fail(error, SP_ERR_INVALID,
                           "--rolls: roll %zu is '%s', but %dd%d makes totals from %d to %d",
                           *count + 1, sp_quote_bytes(word, length).text, dice.count, dice.sides,
                           dice.count, highest);
        }
        totals[(*count)++] = (int)total;
    }
    return SP_OK;
}

static sp_ladders_game *start_scripted(const ladders_setup *setup, const sp_ladders_course *course,
                                       const char *rolls, sp_error *error)
{
    int *totals = calloc(strlen(rolls) / strlen("1 ") + 1, sizeof *totals);
    if (totals == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    size_t count = 0;
    sp_dice dice;
    const bool ready = read_rolls(rolls, setup->rules.dice, totals, &count, error) == SP_OK &&
                       sp_dice_scripted(&dice, totals, count, error) == SP_OK;
    free(totals);
    return ready ? ladders_setup_start_with(setup, course, dice, error) : NULL;
}

static void print_turn(const sp_ladders_game *game, const sp_ladders_turn *turn)
{
    printf("%" PRIu64 ".", sp_ladders_get_turns(game));
    for (size_t i = 0; i < turn->count; i++) {
        char line[LADDERS_STORY_SIZE];
        ladders_story_roll(game, &turn->rolls[i], line);
        printf("%s %s", i > 0 ? ";" : "", line);
    }
    putchar('\n');
}

static sp_status play_aloud(sp_ladders_game *game, sp_error *error)
{
    for (sp_ladders_turn turn = sp_ladders_play_turn(game); turn.count > 0 && !ferror(stdout);
         turn = sp_ladders_play_turn(game)) {
        print_turn(game, &turn);
    }
    if (sp_ladders_is_over(game)) {
        printf("%s wins.\n", sp_ladders_get_name(game, sp_ladders_get_winner(game)));
    }
    return output_flush(stdout, error);
}

static sp_status play_for_json(sp_ladders_game *game, sp_error *error)
{
    while (sp_ladders_play_roll(game, NULL)) {
    }
    return ladders_summary_write(stdout, game, error);
}

int command_ladders_run(const options *given, sp_error *error)
{
    ladders_setup setup = given->ladders;
    int status = EXIT_SUCCESS;
    sp_ladders_course *course = command_load_course(&setup, &status, error);
    if (course == NULL) {
        return status;
    }
    sp_ladders_game *game = given->rolls != NULL
                                ? start_scripted(&setup, course, given->rolls, error)
                                : ladders_setup_start(&setup, course, error);
    sp_ladders_course_destroy(course);
    if (game == NULL) {
        return exit_status(error->status);
    }
    status = exit_status(given->json ? play_for_json(game, error) : play_aloud(game, error));
    sp_ladders_destroy(game);
    return status;
}

/* `ladders run`: plays a game with fair dice or a list of rolls, and tells how it went. */
#include <inttypes.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "cli/commands.h"
#include "report/ladders_story.h"
#include "report/ladders_summary.h"
#include "report/output.h"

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

static sp_status check_pairs(const ladders_setup *setup, size_t count, sp_error *error)
{
    if (setup->rules.either_die && count % 2 != 0) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--rolls: with --either-die each throw is two faces, but there are %zu",
                       count);
    }
    return SP_OK;
}

/* Starts a match whose dice first show the totals in `rolls`, and gives their number in `count`. */
static sp_status start_scripted(ladders_match *m, const ladders_setup *setup,
                                const sp_ladders_course *course, const char *rolls, size_t *count,
                                sp_error *error)
{
    const sp_dice_shape shape = setup->rules.dice;
    const size_t most = strlen(rolls) / strlen("1 ") + 1;
    int *totals = calloc(most, sizeof *totals);
    uint8_t *faces = calloc(most, ladders_setup_throw_size(setup));
    sp_dice dice = {0};
    *count = 0;
    if (totals == NULL || faces == NULL) {
        sp_fail_memory(error);
    } else if (read_rolls(rolls, shape, totals, count, error) == SP_OK &&
               check_pairs(setup, *count, error) == SP_OK &&
               sp_dice_scripted(&dice, totals, *count, error) == SP_OK) {
        size_t used = 0;
        for (int shown[SP_DICE_MAX_COUNT]; dice.roll(dice.context, shape, shown);) {
            for (int i = 0; i < shape.count; i++) {
                faces[used++] = (uint8_t)shown[i];
            }
            /* After a pair, a chosen face of 0 asks for the best. */
            used += setup->rules.either_die && used % ladders_setup_throw_size(setup) == 2;
        }
        *count = used / ladders_setup_throw_size(setup);
        dice.destroy(dice.context);
        ladders_match_start(m, setup, course, faces, used, error);
        m->scripted = true;
    }
    free(faces);
    free(totals);
    return m->game != NULL ? SP_OK : error->status;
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

static void print_places(const sp_ladders_game *game)
{
    static const char *const ENDS[SP_LADDERS_MAX_PLAYERS] = {"wins",      "is second", "is third",
                                                             "is fourth", "is fifth",  "is sixth"};
    const sp_ladders_places places = sp_ladders_get_places(game);
    for (int place = 0; place < places.count; place++) {
        printf("%s %s.\n", sp_ladders_get_name(game, places.seats[place]), ENDS[place]);
    }
}

/* Plays to the end, or for `throws`. With `aloud` it tells each turn, even one that is cut short.
 */
static sp_status play(ladders_match *m, size_t throws, bool aloud, sp_error *error)
{
    sp_ladders_turn turn = {0};
    for (; throws > 0 && !sp_ladders_is_over(m->game) && !ferror(stdout); throws--) {
        sp_ladders_roll *roll = &turn.rolls[turn.count++];
        if (ladders_match_roll(m, roll, error) != SP_OK) {
            return error->status;
        }
        if (!roll->again || throws == 1 || sp_ladders_is_over(m->game)) {
            if (aloud) {
                print_turn(m->game, &turn);
            }
            turn.count = 0;
        }
    }
    if (!aloud) {
        return ladders_summary_write(stdout, m->game, error);
    }
    print_places(m->game);
    return output_flush(stdout, error);
}

int command_ladders_run(const options *given, sp_error *error)
{
    ladders_setup setup = given->ladders;
    int status = EXIT_SUCCESS;
    sp_ladders_course *course = command_load_course(&setup, &status, error);
    if (course == NULL) {
        return status;
    }
    ladders_match m = {0};
    size_t throws = SIZE_MAX;
    status = exit_status(given->rolls != NULL
                             ? start_scripted(&m, &setup, course, given->rolls, &throws, error)
                             : ladders_match_start(&m, &setup, course, NULL, 0, error));
    sp_ladders_course_destroy(course);
    if (status == EXIT_SUCCESS) {
        status = command_check_record(given, error);
    }
    if (status == EXIT_SUCCESS) {
        status = exit_status(play(&m, throws, !given->json, error));
    }
    if (status == EXIT_SUCCESS) {
        status = command_record_ladders(given, &m, error);
    }
    ladders_match_release(&m);
    return status;
}

/* `snake run`: plays moves from a flag or a pipe, and answers each. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/fail.h"
#include "cli/commands.h"
#include "match/controller.h"
#include "match/moves.h"
#include "report/output.h"
#include "report/trace.h"

typedef struct runner {
    snake_match match;
    controller seats[SP_SNAKE_MAX_SNAKES];
    sp_queue moves[SP_SNAKE_MAX_SNAKES]; /* Each person's, dealt in turn. */
    sp_rival *rivals;
    bool trace, bodies;
    move_reader reader;
    uint64_t answers;
} runner;

static sp_status read_move(move_reader *reader, char byte, sp_dir *dir, sp_error *error)
{
    const sp_status status = move_read(reader, byte, dir, error);
    if (status != SP_OK) {
        sp_fail_context(error, "--moves");
    }
    return status;
}

static sp_status answer(runner *run, sp_error *error)
{
    const snake_match *m = &run->match;
    if (run->trace) {
        return trace_write(stdout, m, run->bodies, error);
    }
    const char *joint = run->answers++ > 0 ? " " : "";
    for (size_t seat = 0; seat < sp_snake_count(m->game); seat++, joint = ",") {
        const sp_snake_info snake = sp_snake_get_info(m->game, seat);
        const int64_t score = seat == 0 ? match_score(m) : snake.score;
        printf("%s%" PRId64, joint, snake.alive ? score : SP_MOVE_GAME_OVER);
    }
    return ferror(stdout) ? output_flush(stdout, error) : SP_OK;
}

static sp_status play_byte(runner *run, char byte, sp_error *error)
{
    sp_dir dir = SP_DIR_NONE;
    const sp_status status = read_move(&run->reader, byte, &dir, error);
    if (status != SP_OK || dir == SP_DIR_NONE) {
        return status;
    }
    const uint64_t people = (uint64_t)MAX(run->match.setup.players, 1);
    sp_queue_push(&run->moves[(run->reader.moves - 1) % people], (uint8_t)dir);
    bool held = false;
    if (match_tick(&run->match, run->seats, &held, error) != SP_OK) {
        return error->status;
    }
    return held ? SP_OK : answer(run, error);
}

static sp_status play_input(runner *run, sp_error *error)
{
    sp_status status = SP_OK;
    for (int byte = 0; status == SP_OK && (byte = getchar()) != EOF;) {
        status = play_byte(run, (char)byte, error);
    }
    if (status == SP_OK && ferror(stdin)) {
        return sp_fail(error, SP_ERR_SYSTEM, "cannot read the moves: %s", strerror(errno));
    }
    return status;
}

static sp_status play(runner *run, const char *moves, sp_error *error)
{
    sp_status status = run->trace ? trace_write(stdout, &run->match, run->bodies, error) : SP_OK;
    if (status == SP_OK && moves == NULL) {
        status = play_input(run, error);
    }
    for (; status == SP_OK && moves != NULL && *moves != '\0'; moves++) {
        status = play_byte(run, *moves, error);
    }
    if (!run->trace && (status == SP_OK || run->answers > 0)) {
        putchar('\n');
    }
    return status == SP_OK ? output_flush(stdout, error) : status;
}

/* What was played is recorded even if the moves or the output then fail. */
static int play_and_record(runner *run, const options *given, const char *moves, sp_error *error)
{
    const sp_status status = play(run, moves, error);
    const int recorded = command_record_snake(given, &run->match, status == SP_OK ? error : NULL);
    return status == SP_OK ? recorded : exit_status(status);
}

static int play_match(const snake_setup *setup, const options *given, const char *moves,
                      sp_error *error)
{
    runner run = {.trace = given->trace, .bodies = given->bodies};
    for (int seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        sp_queue_init(&run.moves[seat]);
        run.seats[seat] = seat < setup->players ? controller_script(&run.moves[seat])
                                                : controller_rival(&run.rivals);
    }
    const sp_status status = match_start(&run.match, setup, error);
    match_forgo_checkpoints(&run.match);
    const int outcome =
        status == SP_OK ? play_and_record(&run, given, moves, error) : exit_status(status);
    sp_rival_destroy(run.rivals);
    match_release(&run.match);
    return outcome;
}

/* Moves in a flag are all checked first, so that a typing slip prints no partial result. */
static sp_status check_moves(const char *moves, sp_error *error)
{
    move_reader reader = {0};
    sp_status status = SP_OK;
    for (sp_dir dir; status == SP_OK && *moves != '\0'; moves++) {
        status = read_move(&reader, *moves, &dir, error);
    }
    return status;
}

int command_snake_run(const options *given, sp_error *error)
{
    const char *moves = strcmp(given->moves, "-") == 0 ? NULL : given->moves;
    if (moves != NULL && check_moves(moves, error) != SP_OK) {
        return EXIT_USAGE;
    }
    snake_setup setup;
    int status = command_prepare_snake(&setup, given, error);
    if (status == EXIT_SUCCESS) {
        status = command_check_record(given, error);
    }
    if (status == EXIT_SUCCESS) {
        status = play_match(&setup, given, moves, error);
    }
    snake_setup_release(&setup);
    return status;
}

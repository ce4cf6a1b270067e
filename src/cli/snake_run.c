/* `snake run`: plays moves from a flag or a pipe, and answers each. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/fail.h"
#include "cli/commands.h"
#include "os/os.h"
#include "record/moves.h"
#include "store/output.h"
#include "store/trace.h"

typedef struct runner {
    sp_snake_game *game;
    bool trace;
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

static sp_status play_byte(runner *run, char byte, sp_error *error)
{
    sp_dir dir = SP_DIR_NONE;
    const sp_status status = read_move(&run->reader, byte, &dir, error);
    if (status != SP_OK || dir == SP_DIR_NONE) {
        return status;
    }
    const int64_t result = sp_snake_move(run->game, dir);
    if (result == SP_MOVE_NO_MEMORY) {
        return sp_fail_memory(error);
    }
    if (run->trace) {
        return trace_write(stdout, run->game, false, error);
    }
    printf("%s%" PRId64, run->answers++ > 0 ? " " : "", result);
    return ferror(stdout) ? output_flush(stdout, error) : SP_OK;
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
    sp_status status = run->trace ? trace_write(stdout, run->game, false, error) : SP_OK;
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
    snake_setup setup = given->snake;
    if (!setup.has_seed) {
        setup.seed = os_fresh_seed();
    }
    runner run = {.game = snake_setup_start(&setup, error), .trace = given->trace};
    if (run.game == NULL) {
        return exit_status(error->status);
    }
    const sp_status status = play(&run, moves, error);
    sp_snake_destroy(run.game);
    return exit_status(status);
}

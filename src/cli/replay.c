/* `replay --json`: plays a record again with no window, and prints how it ends. */
#include "cli/commands.h"
#include "report/ladders_summary.h"
#include "report/trace.h"
#include "store/record_file.h"

static sp_status replay_ladders(const record *r, sp_error *error)
{
    ladders_match m = {0};
    sp_status status = record_play_ladders(r, record_length(r), &m, error);
    if (status == SP_OK) {
        status = ladders_summary_write(stdout, m.game, error);
    }
    ladders_match_release(&m);
    return status;
}

int command_replay(const options *given, sp_error *error)
{
    record r = {0};
    if (record_read(&r, given->file, error) != FILE_GOOD) {
        return EXIT_FAILURE;
    }
    const sp_status status = r.kind == RECORD_SNAKE
                                 ? trace_write(stdout, &r.replayed, given->bodies, error)
                                 : replay_ladders(&r, error);
    record_release(&r);
    return status == SP_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

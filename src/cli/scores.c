/* `serpentine scores`. It only reads, so a damaged file is an error here and stays where it is. */
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "os/folders.h"
#include "report/output.h"
#include "store/score_file.h"

static void print_table(const score_table *table)
{
    const char *unit = score_unit_name(table->unit);
    printf("%s\n", sp_quote(table->title).text);
    for (size_t i = 0; i < table->count; i++) {
        const score_row *row = &table->rows[i];
        const int letters = (int)strlen(unit) - (row->figure == 1 ? 1 : 0); /* Less the "s". */
        printf("%4zu. %6" PRId64 " %-6.*s  %s  %s\n", i + 1, row->figure, letters, unit,
               sp_quote(row->date).text, sp_quote(row->name).text);
    }
}

static sp_status print_readable(const scores *s, sp_error *error)
{
    if (s->count == 0) {
        printf("No scores yet.\n");
    }
    for (size_t i = 0; i < s->count; i++) {
        printf("%s", i > 0 ? "\n" : "");
        print_table(&s->tables[i]);
    }
    const int streak = scores_streak(s);
    if (s->stages_cleared > 0 || streak > 0) {
        printf("\n");
    }
    if (s->stages_cleared > 0) {
        printf("Campaign: %d of %d mazes cleared\n", s->stages_cleared, snake_campaign_length());
    }
    if (streak > 0) {
        printf("Daily streak: %d day%s\n", streak, streak == 1 ? "" : "s");
    }
    return output_flush(stdout, error);
}

static sp_status print_json(const scores *s, sp_error *error)
{
    return output_json(stdout,
                       json_pack("{so si si}", "tables", score_file_tables(s), "stages_cleared",
                                 s->stages_cleared, "daily_streak", scores_streak(s)),
                       error);
}

int command_scores(const options *given, sp_error *error)
{
    const folder data = folder_find();
    scores best = {0};
    char path[FOLDER_PATH_SIZE];
    if (folder_path(&data, SCORE_FILE_NAME, path) && !os_is_absent(path) &&
        score_file_read(&best, path, error) != FILE_GOOD) {
        return EXIT_FAILURE;
    }
    const sp_status status = given->json ? print_json(&best, error) : print_readable(&best, error);
    scores_release(&best);
    return status == SP_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

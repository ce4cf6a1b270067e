/* `serpentine scores`. It only reads, so a damaged file is an error here and stays where it is. */
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "os/folders.h"
#include "os/os.h"
#include "report/output.h"
#include "report/rule_words.h"
#include "store/json_list.h"
#include "store/lifetime.h"
#include "store/progress_file.h"
#include "store/progress_store.h"
#include "store/score_file.h"
#include "store/settings.h"
#include "trophies/trophies.h"

static void print_table(const score_table *table)
{
    const char *unit = score_unit_name(table->unit);
    char title[RULE_WORDS_SIZE];
    rule_words_score_title(table->title, title);
    printf("%s\n", sp_quote(title).text);
    for (size_t i = 0; i < table->count; i++) {
        const score_row *row = &table->rows[i];
        const int letters = (int)strlen(unit) - (row->figure == 1 ? 1 : 0); /* Less the "s". */
        printf("%4zu. %6" PRId64 " %-6.*s  %s  %s\n", i + 1, row->figure, letters, unit,
               sp_quote(row->date).text, sp_quote(row->name).text);
    }
}

static void print_count(const char *lead, int64_t count, const char *one, const char *several)
{
    printf("%s%" PRId64 " %s", lead, count, count == 1 ? one : several);
}

static void print_profile(const profile *p, bool playing)
{
    printf("\n%s%s\n", sp_quote(p->name).text, playing ? " (playing)" : "");
    print_count("  ", profile_stars(p), "star", "stars");
    print_count(", ", trophies_earned(p), "trophy", "trophies");
    print_count(", ", profile_count(p, PROGRESS_MEDALS, 1), "medal", "medals");
    print_count(", a streak of ", profile_streak(p, os_today()), "day", "days");
    for (lifetime_figure figure = 0; figure < LIFETIME_FIGURES; figure++) {
        printf("%s%s %" PRId64, figure == 0 ? "\n  " : " · ", lifetime_label(figure),
               lifetime_value(p, figure));
    }
    printf("\n");
}

/* `people` has no profile until progress.json has been written. */
static sp_status print_readable(const scores *s, const progress *people, sp_error *error)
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
    for (size_t i = 0; i < people->count; i++) {
        const profile *p = &people->profiles[i];
        print_profile(p, people->count > 1 && p->id == people->current);
    }
    return output_flush(stdout, error);
}

/* It has what the file holds, and the figures that take working out. */
static json_t *profile_json(const profile *p)
{
    json_t *json = progress_file_profile(p);
    json_t *figures = json_pack("{sI si si si}", "stars", (json_int_t)profile_stars(p), "trophies",
                                trophies_earned(p), "stages_cleared", lifetime_mazes(p),
                                "daily_streak", profile_streak(p, os_today()));
    const bool whole = json_object_update(json, figures) == 0;
    json_decref(figures);
    if (!whole) {
        json_decref(json);
    }
    return whole ? json : NULL;
}

static sp_status print_json(const scores *s, const progress *people, sp_error *error)
{
    json_t *list = json_array();
    for (size_t i = 0; i < people->count; i++) {
        list = json_list_add(list, profile_json(&people->profiles[i]));
    }
    return output_json(stdout,
                       json_pack("{so si si s{sI so}}", "tables", score_file_tables(s),
                                 "stages_cleared", s->stages_cleared, "daily_streak",
                                 scores_streak(s), "progress", "current",
                                 (json_int_t)people->current, "profiles", list),
                       error);
}

static bool is_stored(const folder *data, const char *name, char path[FOLDER_PATH_SIZE])
{
    return folder_path(data, name, path) && !os_is_absent(path);
}

static bool read_files(const folder *data, scores *best, progress *people, sp_error *error)
{
    char path[FOLDER_PATH_SIZE];
    if (is_stored(data, SCORE_FILE_NAME, path) && score_file_read(best, path, error) != FILE_GOOD) {
        return false;
    }
    return !is_stored(data, PROGRESS_FILE_NAME, path) ||
           progress_file_read(people, path, error) == FILE_GOOD;
}

int command_scores(const options *given, sp_error *error)
{
    const folder data = folder_find();
    scores best = {0};
    progress people = {0};
    bool done = read_files(&data, &best, &people, error);
    if (done && given->json && people.count == 0) {
        progress_inherit(&people, settings_peek(&data).name, &best);
    }
    done = done && (given->json ? print_json : print_readable)(&best, &people, error) == SP_OK;
    scores_release(&best);
    progress_release(&people);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

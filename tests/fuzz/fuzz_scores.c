/* The scores file: accepted scores are in order, name no stray file, and read back unchanged. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "store/score_file.h"
#include "store/score_tables.h"

/* A row's replay is deleted when the row falls, so it must stay inside the folder of replays. */
static void expect_confined(const char *replay)
{
    const size_t lead = strlen(SCORE_REPLAYS);
    expect(replay[0] == '\0' ||
           (strncmp(replay, SCORE_REPLAYS, lead) == 0 && strchr(replay + lead, '/') == NULL));
}

static void expect_sound(const score_table *table)
{
    expect(table->count >= 1 && table->count <= SCORES_KEPT);
    for (size_t i = 0; i < table->count; i++) {
        const score_row *row = &table->rows[i];
        expect(row->figure > 0);
        expect(i == 0 || !score_beats(table->unit, row->figure, row[-1].figure));
        expect_confined(row->replay);
    }
}

static void expect_same(const score_table *a, const score_table *b)
{
    expect(strcmp(a->key, b->key) == 0 && strcmp(a->title, b->title) == 0);
    expect(a->unit == b->unit && a->count == b->count);
    for (size_t i = 0; i < a->count; i++) {
        const score_row *x = &a->rows[i];
        const score_row *y = &b->rows[i];
        expect(strcmp(x->name, y->name) == 0 && strcmp(x->date, y->date) == 0);
        expect(x->figure == y->figure && x->game == y->game && strcmp(x->replay, y->replay) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char path[FOLDER_PATH_SIZE];
    fuzz_store(SCORE_FILE_NAME, data, size, path);
    scores first = {0};
    sp_error error = {0};
    if (score_file_read(&first, path, &error) != FILE_GOOD) {
        expect_refusal(&error, path);
        expect(first.count == 0);
        return 0;
    }
    scores second = {0};
    expect(score_file_write(&first, path, NULL) == SP_OK);
    expect(score_file_read(&second, path, NULL) == FILE_GOOD);
    expect(first.count == second.count && first.stages_cleared == second.stages_cleared);
    expect(first.daily_last == second.daily_last && first.daily_streak == second.daily_streak);
    for (size_t i = 0; i < first.count; i++) {
        expect_sound(&first.tables[i]);
        expect_same(&first.tables[i], &second.tables[i]);
    }
    scores_release(&second);
    scores_release(&first);
    return 0;
}

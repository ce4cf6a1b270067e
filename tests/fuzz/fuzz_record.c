/* Record files: an accepted record can be described, and is written and read back unchanged. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "options/ladders_options.h"
#include "options/snake_options.h"
#include "store/record_file.h"

static void expect_same_options(option_table table, const void *a, const void *b)
{
    for (const option_spec *row = table.rows; row < table.rows + table.count; row++) {
        expect(row->stored == NULL ||
               strcmp(option_format(row, a).text, option_format(row, b).text) == 0);
    }
}

static void expect_same_snake(const snake_setup *a, const snake_setup *b)
{
    expect_same_options(SNAKE_OPTIONS, a, b);
    expect(snake_setup_rules(a) == snake_setup_rules(b));
    expect(a->variant == b->variant && a->day == b->day);
    expect(strcmp(a->level, b->level) == 0);
    expect(a->food_count == b->food_count && (a->food == NULL) == (b->food == NULL));
    expect(a->food == NULL || memcmp(a->food, b->food, a->food_count * sizeof *a->food) == 0);
    expect(a->level_count == b->level_count);
    for (size_t i = 0; i < a->level_count; i++) {
        expect(strcmp(sp_snake_level_get_info(a->levels[i]).text,
                      sp_snake_level_get_info(b->levels[i]).text) == 0);
    }
}

static void expect_same_ladders(const record *a, const record *b)
{
    expect_same_options(LADDERS_OPTIONS, &a->ladders, &b->ladders);
    expect(a->ladders.people == b->ladders.people);
    expect(strcmp(a->ladders.board, b->ladders.board) == 0);
    expect(memcmp(a->ladders.names, b->ladders.names, sizeof a->ladders.names) == 0);
    expect_same_jumps(sp_ladders_course_board(a->course), sp_ladders_course_board(b->course));
}

static void expect_same(const record *a, const record *b)
{
    expect(a->kind == b->kind && a->assisted == b->assisted && a->rewound == b->rewound);
    expect(a->count == b->count && memcmp(a->commands, b->commands, a->count) == 0);
    expect(a->result.finished == b->result.finished && a->result.time == b->result.time);
    expect(memcmp(a->result.scores, b->result.scores, sizeof a->result.scores) == 0);
    if (a->kind == RECORD_SNAKE) {
        expect_same_snake(&a->snake, &b->snake);
    } else {
        expect_same_ladders(a, b);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char path[FOLDER_PATH_SIZE];
    fuzz_store("record.json", data, size, path);
    record first = {0};
    sp_error error = {0};
    if (record_read(&first, path, &error) != FILE_GOOD) {
        expect_refusal(&error, path);
        return 0;
    }
    char description[SP_ERROR_SIZE];
    record_describe(&first, description, sizeof description);
    expect_printable(description);

    record second = {0};
    expect(record_write(&first, path, NULL) == SP_OK);
    expect(record_read(&second, path, NULL) == FILE_GOOD);
    expect_same(&first, &second);
    record_release(&second);
    record_release(&first);
    return 0;
}

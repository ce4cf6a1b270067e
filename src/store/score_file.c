#include "store/score_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/values.h"
#include "store/json_list.h"
#include "store/score_tables.h"

#define FORMAT "serpentine-scores"

enum {
    VERSION = 1,
    MAX_BYTES = 32 << 20,
    MAX_DAY = 3000000, /* Past the year 9999. */
    DIGEST_DIGITS = 16,
    ROW_VALUES = 6, /* The object and its members. */
    TABLE_VALUES = 5 + SCORES_KEPT * ROW_VALUES
};

_Static_assert((SCORES_MAX_TABLES + 1) * TABLE_VALUES < FILE_MAX_VALUES,
               "the fullest file must read back");

static const char *const UNIT_NAMES[] = {"apples", "ticks", "turns", "points", NULL};

const char *score_unit_name(score_unit unit)
{
    return UNIT_NAMES[unit];
}

/* Returns whether `text` is a digest in hexadecimal, and then just `ending`. */
static bool is_digest(const char *text, const char *ending)
{
    return strspn(text, "0123456789abcdef") == DIGEST_DIGITS &&
           strcmp(text + DIGEST_DIGITS, ending) == 0;
}

bool score_names_a_replay(const char *name)
{
    const size_t prefix = strlen(SCORE_REPLAYS);
    return strncmp(name, SCORE_REPLAYS, prefix) == 0 && is_digest(name + prefix, ".json");
}

static json_t *row_json(const score_row *row)
{
    char game[DIGEST_DIGITS + 1];
    snprintf(game, sizeof game, "%016" PRIx64, row->game);
    return json_pack("{ss ss sI ss ss}", "name", row->name, "date", row->date, "figure",
                     (json_int_t)row->figure, "game", game, "replay", row->replay);
}

static json_t *table_json(const score_table *table, score_unit unit)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < table->count; i++) {
        rows = json_list_add(rows, row_json(&table->rows[i]));
    }
    return json_pack("{ss ss ss so}", "key", table->key, "title", table->title, "unit",
                     score_unit_name(unit), "rows", rows);
}

/* 1.0.0 takes a file with an unknown unit for damaged, so there only the key tells of points. */
static json_t *tables_json(const scores *s, score_unit for_points)
{
    json_t *tables = json_array();
    for (size_t i = 0; i < s->count; i++) {
        const score_unit unit = s->tables[i].unit == SCORE_POINTS ? for_points : s->tables[i].unit;
        tables = json_list_add(tables, table_json(&s->tables[i], unit));
    }
    return tables;
}

json_t *score_file_tables(const scores *s)
{
    return tables_json(s, SCORE_POINTS);
}

sp_status score_file_write(const scores *s, const char *path, sp_error *error)
{
    json_t *json =
        json_pack("{ss si si si si so}", "format", FORMAT, "version", VERSION, "stages_cleared",
                  s->stages_cleared, "daily_last", s->daily_last, "daily_streak", s->daily_streak,
                  "tables", tables_json(s, SCORE_APPLES));
    return file_replace_json(path, json, error);
}

static bool copy_whole(char *copy, size_t size, const char *text)
{
    return (size_t)snprintf(copy, size, "%s", text) < size;
}

static sp_status refuse_shape(const json_error_t *fault, sp_error *error)
{
    return sp_fail(error, SP_ERR_INVALID, "%s", sp_quote(fault->text).text);
}

static sp_status read_row(score_row *row, json_t *json, sp_error *error)
{
    const char *name = NULL;
    const char *date = NULL;
    const char *game = NULL;
    const char *replay = NULL;
    json_int_t figure = 0;
    json_error_t fault;
    if (json_unpack_ex(json, &fault, 0, "{ss ss sI ss ss}", "name", &name, "date", &date, "figure",
                       &figure, "game", &game, "replay", &replay) != 0) {
        return refuse_shape(&fault, error);
    }
    if (!copy_whole(row->name, sizeof row->name, name) ||
        !copy_whole(row->date, sizeof row->date, date)) {
        return sp_fail(error, SP_ERR_INVALID, "a name or date is too long");
    }
    if (figure <= 0) {
        return sp_fail(error, SP_ERR_INVALID, "a figure is not above 0");
    }
    if (!is_digest(game, "")) {
        return value_refuse(game, "16 hexadecimal digits", error);
    }
    if (replay[0] != '\0' && !score_names_a_replay(replay)) {
        return value_refuse(replay, "the name of a replay", error);
    }
    copy_whole(row->replay, sizeof row->replay, replay);
    row->figure = figure;
    row->game = strtoull(game, NULL, 16);
    return SP_OK;
}

static sp_status read_rows(score_table *table, const json_t *rows, sp_error *error)
{
    table->count = json_array_size(rows);
    if (table->count == 0 || table->count > SCORES_KEPT) {
        return sp_fail(error, SP_ERR_INVALID, "it does not have 1 to %d rows", SCORES_KEPT);
    }
    for (size_t i = 0; i < table->count; i++) {
        if (read_row(&table->rows[i], json_array_get(rows, i), error) != SP_OK) {
            return SP_ERR_INVALID;
        }
        if (i > 0 && score_beats(table->unit, table->rows[i].figure, table->rows[i - 1].figure)) {
            return sp_fail(error, SP_ERR_INVALID, "its rows are out of order");
        }
    }
    return SP_OK;
}

static sp_status read_table(score_table *table, json_t *json, sp_error *error)
{
    const char *key = NULL;
    const char *title = NULL;
    const char *unit_name = NULL;
    json_t *rows = NULL;
    json_error_t fault;
    if (json_unpack_ex(json, &fault, 0, "{ss ss ss so}", "key", &key, "title", &title, "unit",
                       &unit_name, "rows", &rows) != 0) {
        return refuse_shape(&fault, error);
    }
    if (!copy_whole(table->key, sizeof table->key, key) ||
        !copy_whole(table->title, sizeof table->title, title)) {
        return sp_fail(error, SP_ERR_INVALID, "its key or title is too long");
    }
    int unit = 0;
    if (value_word(unit_name, UNIT_NAMES, &unit, error) != SP_OK) {
        return SP_ERR_INVALID;
    }
    table->unit = score_rules_rank_points(table) ? SCORE_POINTS : (score_unit)unit;
    return read_rows(table, rows, error);
}

static sp_status read_count(const json_t *json, const char *key, int max, int *count,
                            sp_error *error)
{
    const json_t *value = json_object_get(json, key);
    const json_int_t number = json_integer_value(value);
    if (!json_is_integer(value) || number < 0 || number > max) {
        return sp_fail(error, SP_ERR_INVALID, "\"%s\" is not a number from 0 to %d", key, max);
    }
    *count = (int)number;
    return SP_OK;
}

static sp_status read_scores(scores *s, const json_t *json, sp_error *error)
{
    if (read_count(json, "stages_cleared", SNAKE_MAX_STAGES, &s->stages_cleared, error) != SP_OK ||
        read_count(json, "daily_last", MAX_DAY, &s->daily_last, error) != SP_OK ||
        read_count(json, "daily_streak", MAX_DAY, &s->daily_streak, error) != SP_OK) {
        return SP_ERR_INVALID;
    }
    const json_t *tables = json_object_get(json, "tables");
    const size_t count = json_array_size(tables);
    if (!json_is_array(tables) || count > SCORES_MAX_TABLES) {
        return sp_fail(error, SP_ERR_INVALID, "\"tables\" is not a list of %d at most",
                       SCORES_MAX_TABLES);
    }
    s->tables = calloc(MAX(count, 1), sizeof *s->tables);
    if (s->tables == NULL) {
        return sp_fail_memory(error);
    }
    for (; s->count < count; s->count++) {
        if (read_table(&s->tables[s->count], json_array_get(tables, s->count), error) != SP_OK) {
            sp_fail_context(error, "table %zu", s->count + 1);
            return SP_ERR_INVALID;
        }
    }
    return SP_OK;
}

file_verdict score_file_read(scores *s, const char *path, sp_error *error)
{
    scores_release(s);
    json_t *json = NULL;
    const file_verdict verdict = file_read_json(path, FORMAT, VERSION, MAX_BYTES, &json, error);
    if (verdict != FILE_GOOD) {
        return verdict;
    }
    const sp_status status = read_scores(s, json, error);
    json_decref(json);
    if (status == SP_OK) {
        return FILE_GOOD;
    }
    scores_release(s);
    sp_fail_context(error, "%s", sp_quote(path).text);
    return status == SP_ERR_INVALID ? FILE_DAMAGED : FILE_UNREADABLE;
}

#include "store/record_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "store/json_list.h"
#include "store/record_games.h"
#include "store/record_options.h"

enum {
    FIRST_VERSION = 1, /* Written whenever 1.0.0 would play the same game. */
    VERSION = 2
};

static const char FORMAT[] = "serpentine-record";
static const char *const GAMES[] = {"snake", "ladders", NULL};

static void score_fields(fields f, int64_t *scores, size_t seats)
{
    if (!f.reading) {
        json_t *array = json_array();
        for (size_t seat = 0; seat < seats; seat++) {
            array = json_list_add(array, json_integer(scores[seat]));
        }
        field_put(f, "scores", array);
        return;
    }
    const size_t count = MIN(seats, SP_LADDERS_MAX_PLAYERS);
    const json_t *array = field_get_array(f, "scores", count, count);
    for (size_t seat = 0; seat < json_array_size(array); seat++) {
        if (!json_is_integer(json_array_get(array, seat))) {
            field_refuse(f, "scores", "an array of whole numbers");
        }
        scores[seat] = json_integer_value(json_array_get(array, seat));
    }
}

static void result_fields(fields f, record *r)
{
    record_result *result = &r->result;
    field_bool(f, "finished", &result->finished);
    result->winner = field_int(f, "winner", -1, SP_LADDERS_MAX_PLAYERS - 1, result->winner);
    result->time = (uint64_t)field_number(f, "time", 0, INT64_MAX, (int64_t)result->time);
    if (r->kind == RECORD_SNAKE) {
        result->round = field_int(f, "round", 0, INT32_MAX, result->round);
        result->stage = field_int(f, "stage", 0, SNAKE_MAX_STAGES - 1, result->stage);
    }
    if (r->kind == RECORD_SNAKE && match_format_of(&r->snake)->unit == SCORE_POINTS) {
        result->points = field_number(f, "points", 0, INT64_MAX, result->points);
    }
    if (r->kind == RECORD_LADDERS && r->ladders.places) {
        result->winner_turns = field_number(f, "winner_turns", 0, INT64_MAX, result->winner_turns);
    }
    score_fields(f, result->scores, (size_t)record_seats(r));
}

static void credit_fields(fields f, record_credit *credit)
{
    field_text(f, "name", credit->name, sizeof credit->name);
    credit->day = field_int(f, "day", 0, INT32_MAX, credit->day);
    field_text(f, "date", credit->date, sizeof credit->date);
}

static void record_fields(fields file, record *r)
{
    r->kind = (record_kind)field_word(file, "game", GAMES, (int)r->kind);
    field_bool(file, "assisted", &r->assisted);
    field_bool(file, "rewound", &r->rewound);
    if (r->kind == RECORD_SNAKE) {
        record_snake_fields(file, r);
    } else {
        record_ladders_fields(file, r);
    }
    result_fields(field_object(file, "result"), r);
    if (file.reading ? json_object_get(file.object, "credit") != NULL : record_has_credit(r)) {
        credit_fields(field_object(file, "credit"), &r->credit);
    }
}

/* Returns a line of JSON with no terminator, to be freed. `error` must start clear. */
static char *encode(const record *r, size_t *size, sp_error *error)
{
    json_t *json = json_pack("{ss si}", "format", FORMAT, "version", FIRST_VERSION);
    record view = *r; /* Writing may spell the same set-up in another way. */
    record_fields((fields){.object = json, .error = error}, &view);
    if (record_has_needs(json_object_get(json, "setup"))) {
        json_integer_set(json_object_get(json, "version"), VERSION);
    }
    *size = error->status == SP_OK ? json_dumpb(json, NULL, 0, JSON_COMPACT) : 0;
    char *text = *size > 0 ? malloc(*size + 1) : NULL;
    if (text != NULL && json_dumpb(json, text, *size, JSON_COMPACT) == *size) {
        text[(*size)++] = '\n';
    } else {
        sp_fail_memory(error);
    }
    json_decref(json);
    return text;
}

typedef sp_status file_writer(const char *path, const char *bytes, size_t size, sp_error *error);

static sp_status write_with(file_writer *writer, const record *r, const char *path, sp_error *error)
{
    sp_error cause = {0};
    size_t size = 0;
    char *text = record_check_limits(r, &cause) == SP_OK ? encode(r, &size, &cause) : NULL;
    if (cause.status == SP_OK && size > RECORD_MAX_BYTES) {
        sp_fail(&cause, SP_ERR_INVALID, "it is larger than the limit of %d bytes",
                RECORD_MAX_BYTES);
    }
    const sp_status status = cause.status == SP_OK
                                 ? writer(path, text, size, error)
                                 : sp_fail(error, cause.status, "%s: cannot record the game: %s",
                                           sp_quote(path).text, cause.message);
    free(text);
    return status;
}

sp_status record_write(const record *r, const char *path, sp_error *error)
{
    return write_with(file_replace, r, path, error);
}

sp_status record_send(const record *r, const char *path, sp_error *error)
{
    return write_with(file_send, r, path, error);
}

bool record_store(const record *r, const folder *f, const char *name, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    sp_error cause = {0};
    if (!folder_path_to_write(f, name, path, n)) {
        return false;
    }
    if (record_write(r, path, &cause) != SP_OK) {
        folder_note_unwritable(n, &cause);
        return false;
    }
    os_touch(path);
    return true;
}

static bool is_newer(json_t *json, sp_error *news)
{
    json_t *setup = json_object_get(json, "setup");
    if (json_integer_value(json_object_get(json, "version")) == FIRST_VERSION) {
        json_object_del(setup, "needs"); /* To version 1 it is an unknown key, and ignored. */
        return false;
    }
    const char *game = json_string_value(json_object_get(json, "game"));
    return game != NULL && strcmp(game, GAMES[RECORD_SNAKE]) == 0
               ? record_snake_news(setup, news)
               : record_ladders_news(setup, news);
}

static file_verdict read_file(record *r, const char *path, record_trust trust, sp_error *error)
{
    record_release(r);
    json_t *json = NULL;
    const file_verdict verdict =
        file_read_json(path, FORMAT, VERSION, RECORD_MAX_BYTES, &json, error);
    if (verdict != FILE_GOOD) {
        return verdict;
    }
    sp_error cause = {0};
    if (is_newer(json, &cause)) {
        json_decref(json);
        sp_fail(error, SP_ERR_INVALID,
                "%s: it is from a newer version of Serpentine (it needs %s), and is left untouched",
                sp_quote(path).text, cause.message);
        return FILE_NEWER;
    }
    record_fields((fields){.object = json, .reading = true, .error = &cause}, r);
    json_decref(json);
    if (cause.status == SP_OK && (trust == RECORD_AS_STATED || record_verify(r, &cause) == SP_OK)) {
        return FILE_GOOD;
    }
    record_release(r);
    sp_fail(error, cause.status, "%s: %s", sp_quote(path).text, cause.message);
    return cause.status == SP_ERR_MEMORY ? FILE_UNREADABLE : FILE_DAMAGED;
}

file_verdict record_read(record *r, const char *path, sp_error *error)
{
    return read_file(r, path, RECORD_VERIFIED, error);
}

bool record_open(record *r, const char *path, record_trust trust, notes *n)
{
    sp_error cause = {0};
    const file_verdict verdict = read_file(r, path, trust, &cause);
    if (verdict != FILE_GOOD) {
        folder_handle_unread(path, verdict, &cause, n);
    }
    return verdict == FILE_GOOD;
}

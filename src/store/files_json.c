/* Opening a stored JSON file, within limits, and writing one. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "store/files.h"

/* Jansson takes a hundred bytes and more for a value, so a size limit alone is not enough. */
static sp_status check_shape(const char *text, size_t size, sp_error *error)
{
    size_t values = 1;
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        const char byte = text[i];
        if (byte == '"') {
            quoted = !quoted;
        } else if (quoted) {
            i += byte == '\\';
        } else if (byte == ']' || byte == '}') {
            depth--;
        } else if (byte == '[' || byte == '{' || byte == ',') {
            depth += byte != ',';
            if (depth > FILE_MAX_DEPTH) {
                return sp_fail(error, SP_ERR_INVALID, "it nests deeper than the limit of %d",
                               FILE_MAX_DEPTH);
            }
            if (++values > FILE_MAX_VALUES) {
                return sp_fail(error, SP_ERR_INVALID, "it has more than the limit of %d values",
                               FILE_MAX_VALUES);
            }
        }
    }
    return SP_OK;
}

static file_verdict parse(const char *text, size_t size, json_t **json, sp_error *error)
{
    static const char BOM[] = "\xEF\xBB\xBF";
    const size_t skipped = strncmp(text, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0;
    if (check_shape(text, size, error) != SP_OK) {
        return FILE_DAMAGED;
    }
    json_error_t cause;
    errno = 0;
    *json = json_loadb(text + skipped, size - skipped, JSON_REJECT_DUPLICATES, &cause);
    if (*json != NULL) {
        return FILE_GOOD;
    }
    /* Jansson reports some failed allocations as bad syntax, which would condemn a sound file. */
    if (errno == ENOMEM || json_error_code(&cause) == json_error_out_of_memory) {
        sp_fail_memory(error);
        return FILE_UNREADABLE;
    }
    sp_fail(error, SP_ERR_INVALID, "line %d: it is not valid JSON: %s", cause.line,
            sp_quote(cause.text).text);
    return FILE_DAMAGED;
}

static file_verdict check_format(const json_t *json, const char *format, int version,
                                 sp_error *error)
{
    const char *stated = json_string_value(json_object_get(json, "format"));
    const json_int_t written = json_integer_value(json_object_get(json, "version"));
    if (stated == NULL || strcmp(stated, format) != 0) {
        sp_fail(error, SP_ERR_INVALID, "its \"format\" is not \"%s\"", format);
        return FILE_DAMAGED;
    }
    if (written < 1) {
        sp_fail(error, SP_ERR_INVALID, "its \"version\" is not a whole number from 1");
        return FILE_DAMAGED;
    }
    if (written > version) {
        sp_fail(error, SP_ERR_INVALID,
                "it is from a newer version of Serpentine (format version %lld"
                "; this one reads up to %d), and is left untouched",
                (long long)written, version);
        return FILE_NEWER;
    }
    return FILE_GOOD;
}

file_verdict file_read_json(const char *path, const char *format, int version, size_t limit,
                            json_t **json, sp_error *error)
{
    *json = NULL;
    size_t size = 0;
    sp_error cause = {0};
    char *text = file_read(path, limit, &size, &cause);
    if (text == NULL) {
        const bool missing = cause.status == SP_ERR_SYSTEM && (errno == ENOENT || errno == ENOTDIR);
        sp_fail(error, cause.status, "%s", cause.message);
        if (cause.status == SP_ERR_INVALID) {
            return FILE_DAMAGED;
        }
        return missing ? FILE_MISSING : FILE_UNREADABLE;
    }
    file_verdict verdict = parse(text, size, json, error);
    free(text);
    if (verdict == FILE_GOOD) {
        verdict = check_format(*json, format, version, error);
    }
    if (verdict != FILE_GOOD) {
        sp_fail_context(error, "%s", sp_quote(path).text);
        json_decref(*json);
        *json = NULL;
    }
    return verdict;
}

sp_status file_replace_json(const char *path, json_t *json, sp_error *error)
{
    char *text = json_dumps(json, JSON_INDENT(1));
    json_decref(json);
    if (text == NULL) {
        return sp_fail_memory(error);
    }
    const size_t length = strlen(text);
    text[length] = '\n';
    const sp_status status = file_replace(path, text, length + 1, error);
    free(text);
    return status;
}

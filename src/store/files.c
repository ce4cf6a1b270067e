#include "store/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/os.h"

enum {
    FIRST_CAPACITY = 4096
};

static const int64_t READER_PATIENCE = 3 * NS_PER_SECOND;

/* Reads one byte past the limit at most. It does not ask for the size, which a pipe lacks. */
static char *read_stream(FILE *in, size_t limit, size_t *size)
{
    char *bytes = NULL;
    size_t capacity = 0;
    for (*size = 0; *size == capacity && *size <= limit;) {
        capacity = MIN(MAX(2 * capacity, FIRST_CAPACITY), limit + 1);
        char *larger = realloc(bytes, capacity + 1);
        if (larger == NULL) {
            free(bytes);
            return NULL;
        }
        bytes = larger;
        *size += fread(bytes + *size, 1, capacity - *size, in);
        bytes[*size] = '\0';
    }
    return bytes;
}

char *file_read(const char *path, size_t limit, size_t *size, sp_error *error)
{
    FILE *in = os_open_to_read(path);
    char *bytes = in != NULL ? read_stream(in, limit, size) : NULL;
    const int cause = errno;
    sp_status status = SP_OK;
    if (in == NULL || ferror(in)) {
        status = sp_fail(error, SP_ERR_SYSTEM, "%s: cannot read it: %s", sp_quote(path).text,
                         strerror(cause));
    } else if (bytes == NULL) {
        status = sp_fail_memory(error);
    } else if (*size > limit) {
        status = sp_fail(error, SP_ERR_INVALID, "%s: it is larger than the limit of %zu bytes",
                         sp_quote(path).text, limit);
    }
    if (in != NULL) {
        fclose(in);
    }
    if (status != SP_OK) {
        free(bytes);
        errno = cause;
        return NULL;
    }
    return bytes;
}

static sp_status report_write(const char *path, int failure, sp_error *error)
{
    return failure == 0 ? SP_OK
                        : sp_fail(error, SP_ERR_SYSTEM, "%s: cannot write it: %s",
                                  sp_quote(path).text, strerror(failure));
}

sp_status file_replace(const char *path, const char *bytes, size_t size, sp_error *error)
{
    return report_write(path, os_replace_file(path, bytes, size), error);
}

sp_status file_send(const char *path, const char *bytes, size_t size, sp_error *error)
{
    const int failure = os_write_stream(path, bytes, size, READER_PATIENCE);
    return failure == ETIMEDOUT
               ? sp_fail(error, SP_ERR_SYSTEM, "%s: cannot write it: nobody reads it",
                         sp_quote(path).text)
               : report_write(path, failure, error);
}

sp_status file_check_writable(const char *path, sp_error *error)
{
    return report_write(path, os_check_replaceable(path), error);
}

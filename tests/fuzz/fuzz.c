/* What the fuzz targets share. */
#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/scratch.h"

void fuzz_fail(const char *file, int line, const char *property)
{
    fprintf(stderr, "%s:%d: expected %s\n", file, line, property);
    abort();
}

void expect_printable(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        uint32_t character = 0;
        const size_t length = sp_utf8_decode(text, left, &character);
        expect(length > 0 && !sp_is_control(character));
        text += length;
        left -= length;
    }
}

void expect_refusal(const sp_error *error, const char *lead)
{
    expect(error->status == SP_ERR_INVALID);
    expect(strlen(error->message) > strlen(lead));
    expect(strncmp(error->message, lead, strlen(lead)) == 0);
    expect_printable(error->message);
}

void expect_same_jumps(const sp_ladders_board *a, const sp_ladders_board *b)
{
    expect(sp_ladders_board_squares(a) == sp_ladders_board_squares(b));
    expect(sp_ladders_board_jump_count(a) == sp_ladders_board_jump_count(b));
    for (size_t i = 0; i < sp_ladders_board_jump_count(a); i++) {
        expect(sp_ladders_board_jump(a, i).from == sp_ladders_board_jump(b, i).from);
        expect(sp_ladders_board_jump(a, i).to == sp_ladders_board_jump(b, i).to);
    }
}

char *fuzz_string(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    expect(text != NULL);
    strncpy(text, (const char *)data, size);
    return text;
}

static void remove_folder(void)
{
    scratch_remove(fuzz_folder());
}

const folder *fuzz_folder(void)
{
    static folder scratch; /* libFuzzer gives a target no other place to keep it. */
    if (scratch.path[0] == '\0') {
        scratch = scratch_folder();
        expect(atexit(remove_folder) == 0);
    }
    return &scratch;
}

void fuzz_store(const char *name, const uint8_t *data, size_t size, char path[FOLDER_PATH_SIZE])
{
    expect(folder_path(fuzz_folder(), name, path));
    (void)remove(path); /* Truncating a file makes some file systems flush it. */
    FILE *file = fopen(path, "wb");
    expect(file != NULL);
    expect(fwrite(data, 1, size, file) == size);
    expect(fclose(file) == 0);
}

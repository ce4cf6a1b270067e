/* What the fuzz targets share. A broken property aborts, so that libFuzzer keeps the input. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdint.h>

#include <serpentine/ladders_board.h>

#include "store/folder.h"

/* Each target defines it, and either libFuzzer or replay.c calls it. It returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define expect(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))

_Noreturn void fuzz_fail(const char *file, int line, const char *property);

/* Expects UTF-8 with no control characters, which is safe to print. */
void expect_printable(const char *text);

/* Expects an error that blames the input, in a printable message that begins with `lead`. */
void expect_refusal(const sp_error *error, const char *lead);

/* Expects two boards of one size, with the same jumps in the same order. */
void expect_same_jumps(const sp_ladders_board *a, const sp_ladders_board *b);

/* Returns the input as a string, to be freed. It ends at the first zero byte, if there is one. */
char *fuzz_string(const uint8_t *data, size_t size);

/* Returns this process's scratch folder, which is removed when it exits. */
const folder *fuzz_folder(void);

/* Stores the input as the file `name` in the scratch folder, and gives its path. */
void fuzz_store(const char *name, const uint8_t *data, size_t size, char path[FOLDER_PATH_SIZE]);

#endif

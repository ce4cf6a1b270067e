/* Compares today's results with those that a release gave, in its folder of samples. */
#ifndef TESTS_SUPPORT_FROZEN_H
#define TESTS_SUPPORT_FROZEN_H

#include <stdint.h>
#include <stdio.h>

#include <jansson.h>

#define FROZEN SAMPLES "/release-1.0.0/"
#define FROZEN_1_1 SAMPLES "/release-1.1.0/"

/* A digest is 64-bit FNV-1a. It begins as DIGEST_START, and each call adds to it. */
#define DIGEST_START UINT64_C(0xCBF29CE484222325)

void digest_text(uint64_t *digest, const char *text);
void digest_number(uint64_t *digest, int64_t number);

/* Fails the test unless the file's next line is `line`, which includes its newline. */
void assert_next_line(FILE *frozen, const char *line);

/* Returns the JSON value in a file, to be freed. */
json_t *frozen_load(const char *path);

/* Returns a copy of `value` in which each object, at any depth, has only the keys that the object
 * in the same place in `released` has. Keys that were added since then are thus left out. */
json_t *released_part(json_t *value, json_t *released);

/* Fails the test, naming `what`, unless the released part of `value` equals `released`. */
void assert_as_released(json_t *value, json_t *released, const char *what);

#endif

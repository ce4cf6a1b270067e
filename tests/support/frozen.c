#include "support/frozen.h"

#include "support/suite.h"

static void digest_byte(uint64_t *digest, uint8_t byte)
{
    *digest = (*digest ^ byte) * UINT64_C(0x100000001B3);
}

void digest_text(uint64_t *digest, const char *text)
{
    for (; *text != '\0'; text++) {
        digest_byte(digest, (uint8_t)*text);
    }
}

void digest_number(uint64_t *digest, int64_t number)
{
    for (unsigned shift = 0; shift < 64; shift += 8) {
        digest_byte(digest, (uint8_t)((uint64_t)number >> shift));
    }
}

void assert_next_line(FILE *frozen, const char *line)
{
    char released[256];
    require(fgets(released, sizeof released, frozen) != NULL);
    ck_assert_msg(strcmp(line, released) == 0, "the release gave\n%sbut now it is\n%s", released,
                  line);
}

json_t *frozen_load(const char *path)
{
    json_error_t error;
    json_t *value = json_load_file(path, 0, &error);
    ck_assert_msg(value != NULL, "%s: %s", path, error.text);
    return value;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the frozen value. */
json_t *released_part(json_t *value, json_t *released)
{
    if (json_is_object(value) && json_is_object(released)) {
        json_t *part = json_object();
        const char *key = NULL;
        json_t *member = NULL;
        json_object_foreach(released, key, member)
        {
            json_object_set_new(part, key, released_part(json_object_get(value, key), member));
        }
        return part;
    }
    if (json_is_array(value) && json_is_array(released)) {
        json_t *part = json_array();
        for (size_t i = 0; i < json_array_size(value); i++) {
            json_array_append_new(
                part, released_part(json_array_get(value, i), json_array_get(released, i)));
        }
        return part;
    }
    return json_incref(value);
}

void assert_as_released(json_t *value, json_t *released, const char *what)
{
    require(value != NULL && released != NULL);
    json_t *part = released_part(value, released);
    if (!json_equal(part, released)) {
        ck_abort_msg("%.300s: the release gave\n%.800s\nbut now it is\n%.800s", what,
                     json_dumps(released, JSON_COMPACT | JSON_ENCODE_ANY),
                     json_dumps(part, JSON_COMPACT | JSON_ENCODE_ANY));
    }
    json_decref(part);
}

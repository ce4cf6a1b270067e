#include "base/characters.h"

#include "base/text.h"
#include "base/unicode_ranges.h"

enum {
    LONGEST_CODE = 4, /* In bytes. */
    NON_JOINER = 0x200C,
    JOINER = 0x200D,
    AS_TEXT = 0xFE0E,
    AS_EMOJI = 0xFE0F
};

#define IS_IN(edges, code) is_in(edges, COUNT_OF(edges), code)

static bool is_in(const uint32_t *edges, size_t count, uint32_t code)
{
    size_t passed = 0;
    for (size_t limit = code < edges[0] ? 0 : count; passed < limit;) {
        const size_t middle = (passed + limit) / 2;
        if (edges[middle] <= code) {
            passed = middle + 1;
        } else {
            limit = middle;
        }
    }
    return passed % 2 == 1;
}

uint32_t sp_code_take(const char *text, size_t *place)
{
    uint32_t code = '?';
    /* Decoding stops at the terminator, which continues nothing. */
    const size_t length = sp_utf8_decode(text + *place, LONGEST_CODE, &code);
    *place += code == 0 ? 0 : MAX(length, 1);
    return code;
}

size_t sp_character_after(const char *text, size_t place)
{
    uint32_t base = sp_code_take(text, &place); /* The latest code point that is no mark. */
    uint32_t previous = base;
    bool half_a_flag = IS_IN(FLAG_LETTERS, base);
    bool linked = false;
    for (size_t next = place; text[place] != '\0'; place = next) {
        const uint32_t code = sp_code_take(text, &next);
        if (IS_IN(COMBINING, code)) {
            linked = code != NON_JOINER && (linked || IS_IN(VIRAMAS, code));
        } else if ((linked && IS_IN(CONSONANTS, base) && IS_IN(CONSONANTS, code)) ||
                   (previous == JOINER && IS_IN(PICTOGRAPHS, base) && IS_IN(PICTOGRAPHS, code)) ||
                   (half_a_flag && IS_IN(FLAG_LETTERS, code))) {
            base = code;
            linked = false;
        } else {
            break;
        }
        half_a_flag = false;
        previous = code;
    }
    return place;
}

size_t sp_characters_within(const char *text, size_t most)
{
    size_t length = 0;
    for (size_t next = 0;
         text[length] != '\0' && (next = sp_character_after(text, length)) <= most;) {
        length = next;
    }
    return length;
}

size_t sp_character_before(const char *text, size_t place)
{
    return place > 0 ? sp_characters_within(text, place - 1) : 0;
}

size_t sp_characters_count(const char *text)
{
    size_t count = 0;
    for (size_t at = 0; text[at] != '\0'; at = sp_character_after(text, at)) {
        count += !IS_IN(COMBINING, sp_code_take(text + at, &(size_t){0}));
    }
    return count;
}

bool sp_character_is_emoji(const char *text)
{
    size_t at = 0;
    const uint32_t first = sp_code_take(text, &at);
    const uint32_t second = sp_code_take(text, &at);
    const bool skin_tone = IS_IN(COMBINING, second) && IS_IN(EMOJI, second);
    return second == AS_EMOJI || (IS_IN(EMOJI, first) && second != AS_TEXT) ||
           (IS_IN(PICTOGRAPHS, first) && skin_tone);
}

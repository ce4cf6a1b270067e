#include "gfx/direction.h"

#include <stdlib.h>
#include <string.h>

#include <fribidi.h>

#include "base/characters.h"

enum {
    ELLIPSIS = 0x2026
};

static bool has_letter(const char *text, bool leftwards)
{
    for (size_t at = 0; text[at] != '\0';) {
        const FriBidiCharType type = fribidi_get_bidi_type(sp_code_take(text, &at));
        if (FRIBIDI_IS_LETTER(type) && (FRIBIDI_IS_RTL(type) != 0) == leftwards) {
            return true;
        }
    }
    return false;
}

bool direction_is_leftwards(const char *text)
{
    return has_letter(text, true) && !has_letter(text, false);
}

/* Latin punctuation, and the blocks from General Punctuation to Arrows. */
static bool is_english_punctuation(uint32_t code, FriBidiCharType type)
{
    const bool english = code <= 0xFF || (code >= 0x2010 && code <= 0x21FF);
    return english && code != ' ' && !FRIBIDI_IS_LETTER(type) && !FRIBIDI_IS_NUMBER(type);
}

static bool is_after_leftward_letter(const FriBidiCharType *types, size_t i)
{
    while (i > 0 && !FRIBIDI_IS_LETTER(types[i - 1])) {
        i--;
    }
    return i > 0 && FRIBIDI_IS_RTL(types[i - 1]);
}

/*
 * Unicode would draw "NAME 12" as "12 EMAN", and "ONE, TWO" as "OWT ,ENO". So a number that is not
 * joined to a letter, and punctuation before a space, are given the sentence's direction. The stop
 * after an initial is part of the name, and so is the ellipsis that cuts it short.
 */
static FriBidiCharType type_in_sentence(const FriBidiChar *codes, const FriBidiCharType *types,
                                        size_t i)
{
    const FriBidiCharType type = fribidi_get_bidi_type(codes[i]);
    if (type == FRIBIDI_TYPE_EN && codes[i] <= '9') {
        const bool joined =
            i > 0 && (FRIBIDI_IS_RTL(types[i - 1]) || types[i - 1] == FRIBIDI_TYPE_EN);
        return joined ? type : FRIBIDI_TYPE_LTR;
    }
    if (codes[i] == ELLIPSIS) {
        return is_after_leftward_letter(types, i) ? FRIBIDI_TYPE_RTL : type;
    }
    const bool after_initial = codes[i] == '.' && (i == 1 || (i > 1 && codes[i - 2] == ' '));
    const bool parts = codes[i + 1] == ' ' && is_english_punctuation(codes[i], type);
    return parts && !after_initial ? FRIBIDI_TYPE_LTR : type;
}

uint8_t *direction_levels(const char *text)
{
    if (!has_letter(text, true)) {
        return NULL;
    }
    const size_t size = strlen(text) + 1;
    FriBidiChar *codes = calloc(size, sizeof *codes);
    FriBidiCharType *types = calloc(size, sizeof *types);
    FriBidiLevel *levels = calloc(size, sizeof *levels);
    uint8_t *by_byte = NULL;
    if (codes != NULL && types != NULL && levels != NULL) {
        size_t count = 0;
        for (size_t at = 0; text[at] != '\0';) {
            codes[count++] = sp_code_take(text, &at);
        }
        for (size_t i = 0; i < count; i++) {
            types[i] = type_in_sentence(codes, types, i);
        }
        FriBidiParType line = FRIBIDI_PAR_LTR;
        if (fribidi_get_par_embedding_levels_ex(types, NULL, (FriBidiStrIndex)count, &line,
                                                levels) > 0) {
            by_byte = calloc(size, 1);
        }
        for (size_t i = 0, at = 0; by_byte != NULL && i < count; i++, sp_code_take(text, &at)) {
            by_byte[at] = (uint8_t)levels[i];
        }
    }
    free(codes);
    free(types);
    free(levels);
    return by_byte;
}

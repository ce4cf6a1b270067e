#include "gfx/system_fonts.h"

#include <stdlib.h>
#include <string.h>

#include <SDL.h>
#include <hb.h>

#include "base/characters.h"
#include "gfx/hash.h"

enum {
    ANSWER_COUNT = 512
};

typedef struct opened_file {
    font_file file;
    system_face *face; /* NULL if it could not be read. */
    struct opened_file *next;
} opened_file;

typedef struct answer {
    uint64_t question; /* 0 in a vacant entry. */
    system_face *face;
} answer;

struct system_fonts {
    font_finder *finder;
    opened_file *opened;
    answer answers[ANSWER_COUNT];
};

system_fonts *system_fonts_create(void)
{
    return calloc(1, sizeof(system_fonts));
}

void system_fonts_destroy(system_fonts *cache)
{
    while (cache->opened != NULL) {
        opened_file *first = cache->opened;
        cache->opened = first->next;
        system_face_close(first->face);
        free(first);
    }
    font_finder_destroy(cache->finder);
    free(cache);
}

static font_taste taste_of_locale(void)
{
    static const struct {
        const char *language, *country;
        font_taste taste;
    } LOCALES[] = {{"ja", NULL, TASTE_JAPANESE},
                   {"ko", NULL, TASTE_KOREAN},
                   {"zh", "TW", TASTE_TRADITIONAL_CHINESE},
                   {"zh", "HK", TASTE_TRADITIONAL_CHINESE},
                   {"zh", "MO", TASTE_TRADITIONAL_CHINESE}};
    font_taste taste = TASTE_SIMPLIFIED_CHINESE;
    SDL_Locale *first = SDL_GetPreferredLocales();
    for (size_t i = 0; first != NULL && first->language != NULL && i < SDL_arraysize(LOCALES);
         i++) {
        const char *country = LOCALES[i].country;
        if (strcmp(first->language, LOCALES[i].language) == 0 &&
            (country == NULL || (first->country != NULL && strcmp(first->country, country) == 0))) {
            taste = LOCALES[i].taste;
        }
    }
    SDL_free(first);
    return taste;
}

font_taste system_fonts_taste(const char *line)
{
    for (size_t at = 0; line[at] != '\0';) {
        const hb_script_t script =
            hb_unicode_script(hb_unicode_funcs_get_default(), sp_code_take(line, &at));
        if (script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA) {
            return TASTE_JAPANESE;
        }
        if (script == HB_SCRIPT_HANGUL) {
            return TASTE_KOREAN;
        }
    }
    return taste_of_locale();
}

static system_face *face_of(system_fonts *cache, font_file file)
{
    for (const opened_file *known = cache->opened; known != NULL; known = known->next) {
        if (known->file.index == file.index && strcmp(known->file.path, file.path) == 0) {
            return known->face;
        }
    }
    opened_file *added = malloc(sizeof *added);
    if (added == NULL) {
        return NULL;
    }
    *added = (opened_file){file, system_face_open(file), cache->opened};
    cache->opened = added;
    return added->face;
}

system_face *system_fonts_find(system_fonts *cache, uint32_t code, font_taste taste)
{
    const uint64_t question = 1 + (uint64_t)code * TASTE_COUNT + taste;
    answer *entry = &cache->answers[hash_word(0, question) % ANSWER_COUNT];
    if (entry->question != question) {
        cache->finder = cache->finder != NULL ? cache->finder : font_finder_create();
        const font_file file =
            cache->finder != NULL ? font_finder_find(cache->finder, code, taste) : (font_file){0};
        *entry = (answer){question, file.path != NULL ? face_of(cache, file) : NULL};
    }
    return entry->face;
}

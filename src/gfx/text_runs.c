#include "gfx/text_runs.h"

#include <stdlib.h>
#include <string.h>

#include <hb.h>

#include "base/characters.h"
#include "base/macros.h"
#include "gfx/direction.h"

typedef struct splitter {
    font_sources sources;
    const char *text;
    font_style style;
    font_taste taste;   /* TASTE_COUNT until it is needed. */
    hb_script_t script; /* Of the latest run. */
    text_runs made;
} splitter;

/* Joiners, selectors and tags need no glyph, and no font is asked for a control. */
static bool is_invisible(uint32_t code)
{
    const bool selector =
        (code >= 0xFE00 && code <= 0xFE0F) || (code >= 0xE0000 && code <= 0xE0FFF);
    return code < ' ' || (code >= 0x200B && code <= 0x200F) || code == 0x061C || code == 0x2060 ||
           selector;
}

/* Returns the first code point of a run that its font lacks, or 0. */
static uint32_t first_lacking(const splitter *s, text_run run)
{
    for (size_t at = run.start; at < run.end;) {
        const uint32_t code = sp_code_take(s->text, &at);
        if (!is_invisible(code) &&
            !(run.face != NULL
                  ? system_face_has(run.face, code)
                  : bundled_fonts_have(s->sources.bundled, run.family, s->style, code))) {
            return code;
        }
    }
    return 0;
}

static bool try_bundled(const splitter *s, text_run *run)
{
    for (int family = 0; family < TYPEFACE_COUNT; family++) {
        run->face = NULL;
        run->family = (typeface)family;
        if (first_lacking(s, *run) == 0) {
            return true;
        }
    }
    return false;
}

/* Tries the font for each code point in turn, since a letter's may not have its marks. */
static bool try_system(const splitter *s, text_run *run, font_taste taste)
{
    for (size_t at = run->start; at < run->end;) {
        run->face = system_fonts_find(s->sources.system, sp_code_take(s->text, &at), taste);
        if (run->face != NULL && first_lacking(s, *run) == 0) {
            return true;
        }
    }
    return false;
}

/* Gives a font to a run of one character. Returns false if it must make do with a box. */
static bool choose_font(splitter *s, text_run *run)
{
    if (sp_character_is_emoji(s->text + run->start) && try_system(s, run, TASTE_EMOJI)) {
        return true;
    }
    if (try_bundled(s, run)) {
        return true;
    }
    s->taste = s->taste != TASTE_COUNT ? s->taste : system_fonts_taste(s->text);
    return try_system(s, run, s->taste);
}

static hb_script_t script_at(const char *text, size_t place)
{
    return hb_unicode_script(hb_unicode_funcs_get_default(), sp_code_take(text, &place));
}

static void add(splitter *s, text_run run)
{
    text_run *last = s->made.count > 0 ? &s->made.runs[s->made.count - 1] : NULL;
    const hb_script_t script = run.face != NULL ? script_at(s->text, run.start) : HB_SCRIPT_COMMON;
    bool joins = last != NULL && last->face == run.face && last->level == run.level;
    if (run.face != NULL) {
        joins = joins && (script == s->script || script == HB_SCRIPT_COMMON);
    } else {
        /* The bundled typefaces are drawn only rightwards. */
        joins = joins && last->family == run.family && run.level % 2 == 0 &&
                run.end - last->start < BUNDLED_TEXT_SIZE;
    }
    if (joins) {
        last->end = run.end;
    } else {
        s->made.runs[s->made.count++] = run;
        s->script = script;
    }
}

static void reverse(text_run *runs, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        const text_run kept = runs[i];
        runs[i] = runs[count - 1 - i];
        runs[count - 1 - i] = kept;
    }
}

/* From the highest level down to 1, each stretch at that level or above is reversed. */
static void put_in_order(text_run *runs, size_t count)
{
    int highest = 0;
    for (size_t i = 0; i < count; i++) {
        highest = MAX(highest, runs[i].level);
    }
    for (int level = highest; level > 0; level--) {
        for (size_t first = 0, end = 0; end <= count; end++) {
            if (end == count || runs[end].level < level) {
                reverse(runs + first, end - first);
                first = end + 1;
            }
        }
    }
}

/* A letter under hundreds of marks is taken a code point at a time. */
static size_t end_of_character(const char *text, size_t start)
{
    size_t end = sp_character_after(text, start);
    if (end - start >= BUNDLED_TEXT_SIZE) {
        end = start;
        sp_code_take(text, &end);
    }
    return end;
}

text_runs text_runs_split(font_sources sources, const char *text, font_style style)
{
    splitter s = {.sources = sources, .text = text, .style = style, .taste = TASTE_COUNT};
    s.made.runs = malloc((strlen(text) + 1) * sizeof *s.made.runs);
    if (s.made.runs == NULL) {
        return s.made;
    }
    uint8_t *levels = direction_levels(text);
    for (size_t at = 0; text[at] != '\0';) {
        text_run run = {.start = at,
                        .end = end_of_character(text, at),
                        .level = levels != NULL ? levels[at] : 0};
        if (!choose_font(&s, &run)) {
            run.face = NULL;
            s.made.lacks_font = true;
        }
        add(&s, run);
        at = run.end;
    }
    free(levels);
    put_in_order(s.made.runs, s.made.count);
    return s.made;
}

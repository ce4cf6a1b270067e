#include "gfx/typeset.h"

#include <stdlib.h>

#include "base/characters.h"
#include "base/fail.h"
#include "base/macros.h"
#include "gfx/text_runs.h"

/* Other scripts reach further than Latin, so they get this share of the size on every side. */
static const float SYSTEM_MARGIN = 0.4F;

struct typesetter {
    font_sources sources;
};

/* A line that is split into runs, and a cursor that visits them from left to right. */
typedef struct walk {
    typesetter *t;
    const char *text;
    font_style style;
    text_runs split;
    size_t visited;
    text_run run;
    int left, right; /* Of the run. */
} walk;

typesetter *typesetter_create(sp_error *error)
{
    typesetter *t = calloc(1, sizeof *t);
    if (t == NULL || (t->sources.system = system_fonts_create()) == NULL) {
        sp_fail_memory(error);
        free(t);
        return NULL;
    }
    t->sources.bundled = bundled_fonts_create(error);
    if (t->sources.bundled == NULL) {
        system_fonts_destroy(t->sources.system);
        free(t);
        return NULL;
    }
    return t;
}

void typesetter_destroy(typesetter *t)
{
    bundled_fonts_destroy(t->sources.bundled);
    system_fonts_destroy(t->sources.system);
    free(t);
}

static walk walk_begin(typesetter *t, const char *text, font_style style)
{
    return (walk){
        .t = t, .text = text, .style = style, .split = text_runs_split(t->sources, text, style)};
}

static void walk_end(walk *w)
{
    free(w->split.runs);
}

static bool is_leftwards(const walk *w)
{
    return w->run.level % 2 == 1;
}

static system_text system_part(const walk *w)
{
    return (system_text){w->run.face, w->style, w->text, w->run.start, w->run.end, is_leftwards(w)};
}

static bundled_text bundled_part(const walk *w, size_t end)
{
    return (bundled_text){w->run.family, w->style, w->text + w->run.start, end - w->run.start};
}

/* Returns the width of the run's text before `place`. */
static int advance_to(const walk *w, size_t place)
{
    return w->run.face != NULL ? system_face_advance(system_part(w), place)
                               : bundled_fonts_width(w->t->sources.bundled, bundled_part(w, place));
}

static bool walk_next(walk *w)
{
    if (w->visited == w->split.count) {
        return false;
    }
    w->run = w->split.runs[w->visited++];
    w->left = w->right;
    w->right += advance_to(w, w->run.end);
    return true;
}

static int x_of(const walk *w, size_t place)
{
    return is_leftwards(w) ? w->right - advance_to(w, place) : w->left + advance_to(w, place);
}

int typeset_width(typesetter *t, const char *text, font_style style)
{
    walk w = walk_begin(t, text, style);
    while (walk_next(&w)) {
    }
    walk_end(&w);
    return w.right;
}

static void paint(walk *w, lettering *line)
{
    uint8_t *rgba = NULL;
    while (walk_next(w)) {
        const int left = line->margin + w->left;
        if (w->run.face != NULL) {
            system_face_paint(system_part(w), left, line, &rgba);
        } else {
            bundled_fonts_paint(w->t->sources.bundled, bundled_part(w, w->run.end), left, line);
        }
    }
    if (rgba != NULL) {
        line->emoji = (bitmap){.id = line->id, .width = line->width, .height = line->height};
        bitmap_load(&line->emoji, rgba, (size_t)line->width * sizeof *line->emoji.pixels);
        free(rgba);
    }
}

bool typeset_render(typesetter *t, const char *text, font_style style, lettering *line)
{
    walk painting = walk_begin(t, text, style);
    walk measuring = painting;
    int margin = 0;
    while (walk_next(&measuring)) {
        margin =
            measuring.run.face != NULL ? (int)ceilf(SYSTEM_MARGIN * (float)style.size) : margin;
    }
    const lettering empty = bundled_fonts_empty_line(t->sources.bundled, style);
    *line = (lettering){.id = line->id,
                        .width = measuring.right + 2 * (style.outline + margin),
                        .height = empty.height + 2 * margin,
                        .ascent = empty.ascent + margin,
                        .margin = margin};
    if (line->width > 0 && line->height > 0) {
        line->coverage = calloc((size_t)line->width, (size_t)line->height);
    }
    if (line->coverage != NULL) {
        paint(&painting, line);
    }
    walk_end(&painting);
    return line->coverage != NULL;
}

int typeset_caret(typesetter *t, const char *text, font_style style, size_t place)
{
    const size_t byte = place > 0 ? place - 1 : 0;
    walk w = walk_begin(t, text, style);
    bool found = false;
    while (!found && walk_next(&w)) {
        found = w.run.start <= byte && byte < w.run.end;
    }
    const int x = found ? x_of(&w, place) : 0;
    walk_end(&w);
    return x;
}

/* Bisects, because each measurement shapes the text afresh. */
static size_t place_in_run(const walk *w, float x)
{
    const float wanted = is_leftwards(w) ? (float)w->right - x : x - (float)w->left;
    size_t low = w->run.start;
    size_t high = w->run.end;
    while (sp_character_after(w->text, low) < high) {
        const size_t halfway = low + sp_characters_within(w->text + low, (high - low) / 2);
        const size_t middle = MAX(halfway, sp_character_after(w->text, low));
        *((float)advance_to(w, middle) <= wanted ? &low : &high) = middle;
    }
    return wanted - (float)advance_to(w, low) < (float)advance_to(w, high) - wanted ? low : high;
}

size_t typeset_place_nearest(typesetter *t, const char *text, font_style style, float x)
{
    walk w = walk_begin(t, text, style);
    while (walk_next(&w) && (float)w.right <= x) {
    }
    const size_t place = w.visited > 0 ? place_in_run(&w, x) : 0;
    walk_end(&w);
    return place;
}

size_t typeset_spans(typesetter *t, const char *text, font_style style, size_t start, size_t end,
                     text_span spans[TEXT_MAX_SPANS])
{
    size_t count = 0;
    walk w = walk_begin(t, text, style);
    while (walk_next(&w)) {
        if (MAX(start, w.run.start) >= MIN(end, w.run.end)) {
            continue;
        }
        const int from = x_of(&w, MAX(start, w.run.start));
        const int to = x_of(&w, MIN(end, w.run.end));
        if (count == 0 || (spans[count - 1].right < MIN(from, to) && count < TEXT_MAX_SPANS)) {
            spans[count++].left = MIN(from, to);
        }
        spans[count - 1].right = MAX(from, to);
    }
    walk_end(&w);
    return count;
}

bool typeset_lacks_font(typesetter *t, const char *text, font_style style)
{
    walk w = walk_begin(t, text, style);
    walk_end(&w);
    return w.split.lacks_font;
}

#include "platform/tune.h"

#include <string.h>

#include "base/fail.h"
#include "base/lines.h"
#include "base/text.h"

enum {
    MAX_WORDS = 128,
    WHOLE_OCTAVE = (1 << OCTAVE) - 1
};

typedef struct reader {
    tune *tune;
    tune_part *part; /* The one that bars are added to. */
    char words[MAX_WORDS][TUNE_WORD_SIZE];
    int word_count;
    sp_error *error;
} reader;

/* A name that is followed by a whole number. */
typedef struct number_field {
    const char *name;
    int *value;
    unsigned min, max;
} number_field;

static sp_status refuse(const reader *r, const char *word, const char *fault)
{
    return sp_fail(r->error, SP_ERR_INVALID, "'%s' %s", sp_quote(word).text, fault);
}

static sp_status split_words(reader *r, const sp_lines *line)
{
    r->word_count = 0;
    for (size_t at = 0; at < line->size && line->text[at] != '#';) {
        size_t size = 0;
        while (at + size < line->size && strchr(" \t", line->text[at + size]) == NULL) {
            size++;
        }
        if (size >= TUNE_WORD_SIZE || r->word_count == MAX_WORDS) {
            return sp_fail(r->error, SP_ERR_INVALID, "a line holds up to %d words of %d letters",
                           MAX_WORDS, TUNE_WORD_SIZE - 1);
        }
        if (size > 0) {
            memcpy(r->words[r->word_count], line->text + at, size);
            r->words[r->word_count++][size] = '\0';
        }
        at += size + 1;
    }
    return SP_OK;
}

/* Reads a letter with any sharp or flat, as semitones above C, and moves past it. */
static bool scan_letter(const char **cursor, int *semitones)
{
    static const int FROM_A[] = {9, 11, 0, 2, 4, 5, 7};
    const char *at = *cursor;
    if (at[0] < 'A' || at[0] > 'G') {
        return false;
    }
    const int accidental = (at[1] == '#') - (at[1] == 'b');
    *semitones = FROM_A[at[0] - 'A'] + accidental;
    *cursor += accidental != 0 ? 2 : 1;
    return true;
}

/* Reads a letter and an octave, and moves past them. It fails on a note outside the scale. */
static bool scan_pitch(const tune *t, const char **cursor, uint8_t *pitch)
{
    int semitones = 0;
    uint64_t octave = 0;
    if (!scan_letter(cursor, &semitones) || !sp_scan_number(cursor, 8, &octave)) {
        return false;
    }
    *pitch = (uint8_t)(((int)octave + 1) * OCTAVE + semitones);
    return (t->scale >> *pitch % OCTAVE & 1) != 0;
}

static int find_chord(const tune *t, const char *name)
{
    for (int i = 0; i < t->chord_count; i++) {
        if (strcmp(name, t->chords[i].name) == 0) {
            return i;
        }
    }
    return -1;
}

static bool scan_note(const reader *r, const char **cursor, tune_note *n)
{
    if (**cursor == 'x') {
        n->pitch = n->last_pitch = (uint8_t)r->part->instrument->pitch;
        ++*cursor;
        return true;
    }
    if (**cursor >= '1' && **cursor <= '0' + TUNE_CHORD_NOTES) {
        n->chord_note = (uint8_t)(*(*cursor)++ - '0');
        return r->tune->progression.count > 0;
    }
    if (!scan_pitch(r->tune, cursor, &n->pitch)) {
        return false;
    }
    n->last_pitch = n->pitch;
    if (**cursor != '>') {
        return true;
    }
    ++*cursor;
    return scan_pitch(r->tune, cursor, &n->last_pitch);
}

static sp_status add_note(reader *r, tune_note n)
{
    if (r->tune->note_count == TUNE_MAX_NOTES) {
        return sp_fail(r->error, SP_ERR_INVALID, "a tune holds up to %d notes", TUNE_MAX_NOTES);
    }
    r->tune->notes[r->tune->note_count++] = n;
    r->part->count++;
    return SP_OK;
}

/* Lengthens the notes that end where the step starts. */
static sp_status hold_notes(reader *r, tune_note step)
{
    bool held = false;
    for (int i = 0; i < r->part->count; i++) {
        tune_note *n = &r->tune->notes[r->part->first + i];
        if (n->start + n->length == step.start) {
            n->length = (int16_t)(n->length + step.length);
            held = true;
        }
    }
    return held ? SP_OK : refuse(r, "-", "has no note to hold");
}

/* `step` has only its start and length. */
static sp_status read_step(reader *r, const char *word, tune_note step)
{
    if (strcmp(word, "-") == 0) {
        return hold_notes(r, step);
    }
    if (r->part == &r->tune->progression) {
        const int chord = find_chord(r->tune, word);
        step.pitch = (uint8_t)chord;
        return chord >= 0 ? add_note(r, step) : refuse(r, word, "is not one of the chords");
    }
    if (strcmp(word, ".") == 0) {
        return SP_OK;
    }
    for (const char *cursor = word;; cursor++) {
        tune_note n = step;
        if (!scan_note(r, &cursor, &n) || (*cursor != '+' && *cursor != '\0')) {
            return refuse(r, word, "is not a note of the scale or of a chord");
        }
        const sp_status status = add_note(r, n);
        if (status != SP_OK || *cursor == '\0') {
            return status;
        }
    }
}

static sp_status read_bar(reader *r, int first_word, int steps)
{
    if (steps == 0 || TUNE_TICKS_PER_BAR % steps != 0) {
        return sp_fail(r->error, SP_ERR_INVALID, "a bar cannot have %d steps", steps);
    }
    if (r->part->bars == TUNE_MAX_BARS) {
        return sp_fail(r->error, SP_ERR_INVALID, "a part holds up to %d bars", TUNE_MAX_BARS);
    }
    const int length = TUNE_TICKS_PER_BAR / steps;
    sp_status status = SP_OK;
    for (int i = 0; i < steps && status == SP_OK; i++) {
        const int start = r->part->bars * TUNE_TICKS_PER_BAR + i * length;
        status = read_step(r, r->words[first_word + i],
                           (tune_note){.start = (int16_t)start, .length = (int16_t)length});
    }
    r->part->bars++;
    r->tune->bars = MAX(r->tune->bars, r->part->bars);
    return status;
}

/* The first word is a bar line. The end of the line ends a bar too. */
static sp_status read_bars(reader *r)
{
    if (r->part == NULL) {
        return refuse(r, "|", "comes before any part");
    }
    sp_status status = SP_OK;
    for (int first = 1, end = 1; first < r->word_count && status == SP_OK; first = ++end) {
        while (end < r->word_count && strcmp(r->words[end], "|") != 0) {
            end++;
        }
        status = read_bar(r, first, end - first);
    }
    return status;
}

/* Reads pairs of a name and a number, from the word at `first` to the end of the line. */
static sp_status read_numbers(reader *r, int first, const number_field *fields, size_t count)
{
    for (int i = first; i < r->word_count; i += 2) {
        const number_field *f = fields;
        while (f < fields + count && strcmp(f->name, r->words[i]) != 0) {
            f++;
        }
        if (f == fields + count) {
            return refuse(r, r->words[i], "is not a known word");
        }
        uint64_t value = 0;
        if (i + 1 == r->word_count || !sp_parse_number(r->words[i + 1], f->min, f->max, &value)) {
            return sp_fail(r->error, SP_ERR_INVALID, "'%s' takes a number from %u to %u", f->name,
                           f->min, f->max);
        }
        *f->value = (int)value;
    }
    return SP_OK;
}

static sp_status read_tune_numbers(reader *r)
{
    tune *t = r->tune;
    const number_field fields[] = {
        {"tempo", &t->tempo, 40, 1200}, {"beats", &t->beats, 1, 12}, {"rise", &t->rise, 0, 15}};
    return read_numbers(r, 0, fields, COUNT_OF(fields));
}

static sp_status read_part(reader *r)
{
    tune *t = r->tune;
    const instrument *played = r->word_count > 1 ? instrument_named(r->words[1]) : NULL;
    if (played == NULL) {
        return refuse(r, "part", "needs the name of an instrument");
    }
    if (t->part_count == TUNE_MAX_PARTS) {
        return sp_fail(r->error, SP_ERR_INVALID, "a tune holds up to %d parts", TUNE_MAX_PARTS);
    }
    tune_part *p = r->part = &t->parts[t->part_count++];
    *p = (tune_part){.instrument = played, .first = t->note_count, .volume = 100};
    const number_field fields[] = {{"volume", &p->volume, 0, 100},
                                   {"from", &p->from, 0, 100},
                                   {"paused", &p->paused, 0, 100},
                                   {"reverb", &p->reverb, 0, 100},
                                   {"octave", &p->octave, 0, 3}};
    return read_numbers(r, 2, fields, COUNT_OF(fields));
}

static sp_status read_progression(reader *r)
{
    if (r->part != NULL || r->word_count > 1) {
        return refuse(r, "progression", "comes once, on a line of its own, before the parts");
    }
    r->part = &r->tune->progression;
    return SP_OK;
}

static sp_status read_chord(reader *r)
{
    tune *t = r->tune;
    if (r->word_count != 2 + TUNE_CHORD_NOTES || t->chord_count == TUNE_MAX_CHORDS) {
        return sp_fail(r->error, SP_ERR_INVALID,
                       "a tune holds up to %d chords, each with a name and %d notes",
                       TUNE_MAX_CHORDS, TUNE_CHORD_NOTES);
    }
    tune_chord *chord = &t->chords[t->chord_count++];
    memcpy(chord->name, r->words[1], sizeof chord->name);
    for (int i = 0; i < TUNE_CHORD_NOTES; i++) {
        const char *cursor = r->words[2 + i];
        if (!scan_pitch(t, &cursor, &chord->pitches[i]) || *cursor != '\0') {
            return refuse(r, r->words[2 + i], "is not a note of the scale");
        }
    }
    return SP_OK;
}

/* Reads a word that is a note with no octave, as 0 to 11 semitones above C. */
static bool parse_letter(const char *word, int *semitones)
{
    const bool read = scan_letter(&word, semitones) && *word == '\0';
    *semitones = (*semitones + OCTAVE) % OCTAVE;
    return read;
}

static sp_status read_scale(reader *r)
{
    r->tune->scale = 0;
    for (int i = 1; i < r->word_count; i++) {
        int semitones = 0;
        if (!parse_letter(r->words[i], &semitones)) {
            return refuse(r, r->words[i], "is not a note without an octave");
        }
        r->tune->scale |= 1U << semitones;
    }
    return SP_OK;
}

static sp_status read_effects_key(reader *r)
{
    int semitones = 0;
    if (r->word_count != 2 || !parse_letter(r->words[1], &semitones)) {
        return refuse(r, "effects", "takes one note without an octave");
    }
    r->tune->effects_key = semitones > OCTAVE / 2 ? semitones - OCTAVE : semitones;
    return SP_OK;
}

static sp_status read_line(reader *r, const sp_lines *line)
{
    static const struct {
        const char *word;
        sp_status (*read)(reader *r);
    } KINDS[] = {{"|", read_bars},      {"part", read_part},   {"progression", read_progression},
                 {"chord", read_chord}, {"scale", read_scale}, {"effects", read_effects_key}};
    const sp_status status = split_words(r, line);
    if (status != SP_OK || r->word_count == 0) {
        return status;
    }
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (strcmp(r->words[0], KINDS[i].word) == 0) {
            return KINDS[i].read(r);
        }
    }
    return read_tune_numbers(r);
}

static sp_status check_lengths(const tune *t, sp_error *error)
{
    if (t->part_count == 0) {
        return sp_fail(error, SP_ERR_INVALID, "there is no part");
    }
    if (t->progression.bars != 0 && t->progression.bars != t->bars) {
        return sp_fail(error, SP_ERR_INVALID, "the progression has %d of the tune's %d bars",
                       t->progression.bars, t->bars);
    }
    for (int i = 0; i < t->part_count; i++) {
        const tune_part *p = &t->parts[i];
        if (p->bars == 0 || t->bars % p->bars != 0) {
            return sp_fail(error, SP_ERR_INVALID, "the %s's %d bars do not divide the tune's %d",
                           p->instrument->name, p->bars, t->bars);
        }
    }
    return SP_OK;
}

sp_status tune_parse(tune *t, const char *text, size_t size, sp_error *error)
{
    *t = (tune){.tempo = 120, .beats = 4, .scale = WHOLE_OCTAVE};
    reader r = {.tune = t, .error = error};
    sp_lines line;
    sp_status status = sp_lines_open(&line, text, size, error);
    while (status == SP_OK && sp_lines_next(&line)) {
        status = read_line(&r, &line);
    }
    if (status != SP_OK) {
        sp_fail_context(error, "line %zu", line.number);
        return status;
    }
    return check_lengths(t, error);
}

const tune_chord *tune_chord_at(const tune *t, int tick)
{
    const tune_note *change = &t->notes[t->progression.first];
    while (change->start + change->length <= tick) {
        change++;
    }
    return &t->chords[change->pitch];
}

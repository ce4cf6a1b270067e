#include "store/progress.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/characters.h"
#include "base/macros.h"
#include "base/text.h"
#include "options/adventure.h"
#include "options/puzzles.h"
#include "os/folders.h"

typedef enum merging {
    MERGE_BITS,
    MERGE_ADD,
    MERGE_HIGHEST
} merging;

static const struct {
    const char *name;
    merging merge;
} SECTIONS[PROGRESS_SECTIONS] = {
    [PROGRESS_STARS] = {"stars", MERGE_BITS},
    [PROGRESS_TRIES] = {"tries", MERGE_ADD},
    [PROGRESS_MEDALS] = {"medals", MERGE_HIGHEST},
    [PROGRESS_CHALLENGES] = {"challenges", MERGE_HIGHEST},
    [PROGRESS_TROPHIES] = {"trophies", MERGE_HIGHEST},
    [PROGRESS_TOTALS] = {"totals", MERGE_ADD},
    [PROGRESS_BESTS] = {"bests", MERGE_HIGHEST},
    [PROGRESS_DAYS] = {"days", MERGE_HIGHEST},
    [PROGRESS_SEEN] = {"seen", MERGE_HIGHEST},
    [PROGRESS_PUZZLES] = {"puzzles", MERGE_HIGHEST},
};

const char *progress_section_name(progress_section section)
{
    return SECTIONS[section].name;
}

progress_key progress_date(int day)
{
    progress_key key;
    os_date_of_day(day, key.text);
    return key;
}

int64_t profile_mark(const profile *p, progress_section section, const char *key)
{
    return json_integer_value(json_object_get(p->marks[section], key));
}

static int count_bits(int64_t bits)
{
    int count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

int64_t progress_merge(progress_section section, int64_t old, int64_t value)
{
    const merging way = SECTIONS[section].merge;
    value = MIN(value, PROGRESS_MAX_MARK);
    if (way == MERGE_ADD) {
        return MIN(old + value, PROGRESS_MAX_MARK);
    }
    return way == MERGE_BITS ? old | value : MAX(old, value);
}

int profile_count(const profile *p, progress_section section, int64_t least)
{
    int count = 0;
    json_t *marks = p->marks[section];
    for (void *at = json_object_iter(marks); at != NULL; at = json_object_iter_next(marks, at)) {
        count += json_integer_value(json_object_iter_value(at)) >= least;
    }
    return count;
}

static int64_t stars_of_stage(const profile *p, int stage)
{
    const int64_t mark = profile_mark(p, PROGRESS_STARS, adventure_stage_id(stage));
    return count_bits(mark % (1 << ADVENTURE_STAGE_STARS));
}

int64_t profile_stars(const profile *p)
{
    int64_t stars = 0;
    for (int stage = 0; stage < adventure_stage_count(); stage++) {
        stars += stars_of_stage(p, stage);
    }
    return stars;
}

int profile_perfect_stages(const profile *p)
{
    int count = 0;
    for (int stage = 0; stage < adventure_stage_count(); stage++) {
        count += stars_of_stage(p, stage) == ADVENTURE_STAGE_STARS;
    }
    return count;
}

int profile_puzzles(const profile *p, puzzle_grade least)
{
    int count = 0;
    for (int puzzle = 0; puzzle < puzzle_count(); puzzle++) {
        count += profile_mark(p, PROGRESS_PUZZLES, puzzle_id(puzzle)) >= least;
    }
    return count;
}

static bool played_on(const profile *p, int day)
{
    return day >= 0 && profile_mark(p, PROGRESS_DAYS, progress_date(day).text) > 0;
}

/* It counts back from today, so a day that a wrong clock put in the future does no harm. */
int profile_streak(const profile *p, int today)
{
    const int last = played_on(p, today) ? today : today - 1;
    int days = 0;
    while (played_on(p, last - days)) {
        days++;
    }
    return days;
}

bool progress_is_key(const char *text)
{
    size_t length = 0;
    while (text[length] >= ' ' && text[length] <= '~') {
        length++;
    }
    return text[length] == '\0' && length > 0 && length < PROGRESS_KEY_SIZE;
}

static size_t count_marks(const profile *p)
{
    size_t count = 0;
    for (size_t i = 0; i < PROGRESS_SECTIONS; i++) {
        count += json_object_size(p->marks[i]);
    }
    return count;
}

bool profile_earn(profile *p, progress_section section, const char *key, int64_t value)
{
    if (value <= 0) {
        return true;
    }
    const int64_t old = profile_mark(p, section, key);
    if (!progress_is_key(key) || (old == 0 && count_marks(p) >= PROGRESS_MAX_MARKS)) {
        return false;
    }
    if (p->marks[section] == NULL) {
        p->marks[section] = json_object();
    }
    const int64_t mark = progress_merge(section, old, value);
    return json_object_set_new(p->marks[section], key, json_integer(mark)) == 0;
}

const profile *progress_find(const progress *all, int64_t id)
{
    for (size_t i = 0; i < all->count; i++) {
        if (all->profiles[i].id == id) {
            return &all->profiles[i];
        }
    }
    return NULL;
}

const profile *progress_current(const progress *all)
{
    assert(all->count > 0);
    const profile *found = progress_find(all, all->current);
    return found != NULL ? found : &all->profiles[0];
}

const char *progress_check_name(const progress *all, int64_t id, const char *typed,
                                char name[SP_LADDERS_NAME_SIZE])
{
    const char *start = typed + strspn(typed, " ");
    size_t length = sp_characters_within(start, SP_LADDERS_NAME_SIZE - 1);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    snprintf(name, SP_LADDERS_NAME_SIZE, "%.*s", (int)length, start);
    if (sp_ladders_check_names(&(const char *){name}, 1, NULL) != SP_OK) {
        return "a name needs a letter or two";
    }
    for (size_t i = 0; i < all->count; i++) {
        if (all->profiles[i].id != id && sp_same_word(all->profiles[i].name, name)) {
            return "another profile has that name";
        }
    }
    return NULL;
}

bool progress_copy(progress *copy, const progress *all)
{
    progress_release(copy);
    *copy = *all;
    bool whole = true;
    for (size_t i = 0; i < all->count; i++) {
        for (size_t section = 0; section < PROGRESS_SECTIONS; section++) {
            const json_t *marks = all->profiles[i].marks[section];
            copy->profiles[i].marks[section] = json_deep_copy(marks);
            whole &= json_object_size(copy->profiles[i].marks[section]) == json_object_size(marks);
        }
    }
    return whole;
}

void progress_remove(progress *all, const profile *p)
{
    const size_t index = (size_t)(p - all->profiles);
    for (size_t section = 0; section < PROGRESS_SECTIONS; section++) {
        json_decref(p->marks[section]);
    }
    all->count--;
    memmove(all->profiles + index, all->profiles + index + 1, (all->count - index) * sizeof *p);
}

void progress_release(progress *all)
{
    while (all->count > 0) {
        progress_remove(all, &all->profiles[all->count - 1]);
    }
    *all = (progress){0};
}

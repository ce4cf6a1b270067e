/* A profile in memory, with a watch that awards it trophies. */
#ifndef TESTS_TROPHIES_CABINET_H
#define TESTS_TROPHIES_CABINET_H

#include "support/suite.h"
#include "trophies/watch.h"

typedef struct cabinet {
    progress people;
    trophy_watch watch;
} cabinet;

static inline void cabinet_earn(void *context, int64_t profile_id, const char *key, int64_t value)
{
    cabinet *c = context;
    require(profile_id == c->people.profiles->id);
    require(profile_earn(c->people.profiles, PROGRESS_TROPHIES, key, value));
}

/* Forgets the game so far, as closing the program does. */
static inline void cabinet_reopen(cabinet *c)
{
    c->watch = (trophy_watch){.sink = {.people = &c->people, .earn = cabinet_earn, .context = c}};
}

static inline void cabinet_open(cabinet *c)
{
    c->people = (progress){.profiles = {{.id = PROGRESS_FIRST_ID, .name = "Ada"}},
                           .count = 1,
                           .current = PROGRESS_FIRST_ID};
    cabinet_reopen(c);
}

static inline int64_t cabinet_progress(const cabinet *c, const char *id)
{
    require(trophy_find(id) != NULL);
    return trophy_progress(trophy_find(id), c->people.profiles);
}

static inline bool cabinet_has(const cabinet *c, const char *id)
{
    return cabinet_progress(c, id) == trophy_find(id)->goal;
}

/* Returns the progress of every trophy for skill, added up. */
static inline int64_t cabinet_skill(const cabinet *c)
{
    int64_t sum = 0;
    for (size_t i = 0; i < trophy_count(); i++) {
        sum += trophy_at(i)->skill ? cabinet_progress(c, trophy_at(i)->id) : 0;
    }
    return sum;
}

#endif

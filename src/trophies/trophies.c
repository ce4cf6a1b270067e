#include "trophies/trophies.h"

#include <stdio.h>
#include <string.h>

#include "base/macros.h"

const trophy *trophy_find(const char *id)
{
    for (size_t i = 0; i < trophy_count(); i++) {
        if (strcmp(trophy_at(i)->id, id) == 0) {
            return trophy_at(i);
        }
    }
    return NULL;
}

int64_t trophy_progress(const trophy *t, const profile *who)
{
    const int64_t mark = profile_mark(who, PROGRESS_TROPHIES, t->id);
    return MIN(mark, t->goal);
}

bool trophy_is_earned(const trophy *t, const profile *who)
{
    return trophy_progress(t, who) == t->goal;
}

int trophies_earned(const profile *who)
{
    int earned = 0;
    for (size_t i = 0; i < trophy_count(); i++) {
        earned += trophy_is_earned(trophy_at(i), who);
    }
    return earned;
}

static const profile *earner_of(const trophy_sink *sink)
{
    return sink->earner != 0 ? progress_find(sink->people, sink->earner)
                             : progress_current(sink->people);
}

void trophy_reach(const trophy_sink *sink, const trophy *t, int64_t figure)
{
    const int64_t reached = MIN(figure, t->goal);
    if (sink->people != NULL && reached > 0 && reached > trophy_progress(t, earner_of(sink))) {
        sink->earn(sink->context, earner_of(sink)->id, t->id, reached);
    }
}

/* Each name in a collection is a mark of its own, "ID/NAME", so that two copies' finds merge. */
static progress_key key_of_find(const trophy *t, const char *name)
{
    progress_key key;
    snprintf(key.text, sizeof key.text, "%s/%s", t->id, name);
    return key;
}

static int64_t count_finds(const trophy *t, const profile *who)
{
    const progress_key prefix = key_of_find(t, "");
    json_t *marks = who->marks[PROGRESS_TROPHIES];
    int64_t count = 0;
    for (void *at = json_object_iter(marks); at != NULL; at = json_object_iter_next(marks, at)) {
        count += strncmp(json_object_iter_key(at), prefix.text, strlen(prefix.text)) == 0;
    }
    return count;
}

void trophy_collect(const trophy_sink *sink, const trophy *t, const char *name)
{
    if (sink->people == NULL || trophy_is_earned(t, earner_of(sink))) {
        return;
    }
    const progress_key key = key_of_find(t, name);
    if (profile_mark(earner_of(sink), PROGRESS_TROPHIES, key.text) == 0) {
        sink->earn(sink->context, earner_of(sink)->id, key.text, 1);
    }
    trophy_reach(sink, t, count_finds(t, earner_of(sink)));
}

void trophies_read_marks(const trophy_sink *sink, int today)
{
    for (size_t i = 0; i < trophy_count(); i++) {
        const trophy *t = trophy_at(i);
        if (t->on_marks != NULL && !trophy_is_earned(t, earner_of(sink))) {
            trophy_reach(sink, t, t->on_marks(t, earner_of(sink), today));
        }
    }
}

#include "store/progress_change.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

progress_change change_of(change_kind kind, int64_t id, const char *text)
{
    progress_change change = {.kind = kind, .id = id};
    sp_utf8_copy(change.text, sizeof change.text, text);
    return change;
}

progress_change change_of_mark(int64_t id, progress_section section, const char *key, int64_t value)
{
    progress_change change = change_of(CHANGE_MARK, id, key);
    change.section = section;
    change.value = CLAMP(value, 0, PROGRESS_MAX_MARK);
    return change;
}

static change_effect add_profile(progress *all, const progress_change *change)
{
    if (all->count == PROGRESS_MAX_PROFILES) {
        return CHANGE_REFUSED;
    }
    profile *added = &all->profiles[all->count++];
    *added = (profile){.id = change->id};
    memcpy(added->name, change->text, sizeof added->name);
    return CHANGE_MADE;
}

static change_effect delete_profile(progress *all, const profile *p)
{
    if (all->count == 1) {
        return CHANGE_NEEDLESS;
    }
    progress_remove(all, p);
    all->current = progress_current(all)->id;
    return CHANGE_MADE;
}

static change_effect earn(profile *p, const progress_change *change)
{
    const int64_t old = profile_mark(p, change->section, change->text);
    if (progress_merge(change->section, old, change->value) == old) {
        return CHANGE_NEEDLESS;
    }
    return profile_earn(p, change->section, change->text, change->value) ? CHANGE_MADE
                                                                         : CHANGE_REFUSED;
}

static change_effect replace(char *name, size_t size, const char *text)
{
    if (strcmp(name, text) == 0) {
        return CHANGE_NEEDLESS;
    }
    sp_utf8_copy(name, size, text);
    return CHANGE_MADE;
}

static change_effect dress(profile *p, const progress_change *change)
{
    if (change->text[0] != '\0' && !progress_is_key(change->text)) {
        return CHANGE_REFUSED;
    }
    return replace(p->look[change->part], PROGRESS_KEY_SIZE, change->text);
}

change_effect progress_apply(progress *all, const progress_change *change)
{
    const profile *found = progress_find(all, change->id);
    if (found == NULL) {
        return change->kind == CHANGE_ADD ? add_profile(all, change) : CHANGE_NEEDLESS;
    }
    profile *p = &all->profiles[found - all->profiles];
    switch (change->kind) {
    case CHANGE_MARK: return earn(p, change);
    case CHANGE_LOOK: return dress(p, change);
    case CHANGE_RENAME: return replace(p->name, sizeof p->name, change->text);
    case CHANGE_DELETE: return delete_profile(all, p);
    case CHANGE_SWITCH: all->current = p->id; return CHANGE_MADE;
    default: return CHANGE_NEEDLESS;
    }
}

void progress_apply_all(progress *all, const progress_changes *list)
{
    for (const progress_change *change = list->first; change != NULL; change = change->next) {
        progress_apply(all, change);
    }
}

static bool same_mark(const progress_change *a, const progress_change *b)
{
    return a->kind == CHANGE_MARK && b->kind == CHANGE_MARK && a->id == b->id &&
           a->section == b->section && strcmp(a->text, b->text) == 0;
}

/* Takes over `added`. Merging keeps the list short while the file cannot be written. */
static void append(progress_changes *list, progress_change *added)
{
    progress_change **link = &list->first;
    for (; *link != NULL; link = &(*link)->next) {
        if (same_mark(*link, added)) {
            (*link)->value = progress_merge(added->section, (*link)->value, added->value);
            free(added);
            return;
        }
    }
    added->next = NULL;
    *link = added;
}

bool progress_changes_add(progress_changes *list, const progress_change *change)
{
    progress_change *added = malloc(sizeof *added);
    if (added == NULL) {
        return false;
    }
    *added = *change;
    append(list, added);
    return true;
}

void progress_changes_take(progress_changes *list, progress_changes *later)
{
    while (later->first != NULL) {
        progress_change *moved = later->first;
        later->first = moved->next;
        append(list, moved);
    }
}

void progress_changes_release(progress_changes *list)
{
    while (list->first != NULL) {
        progress_change *gone = list->first;
        list->first = gone->next;
        free(gone);
    }
}

#include "store/progress_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/values.h"
#include "store/fields.h"
#include "store/json_list.h"

#define FORMAT "serpentine-progress"

enum {
    VERSION = 1, /* A new section raises it, since an older release would drop that section. */
    MAX_BYTES = 32 << 20,
    OTHER_VALUES = 100 /* More than a profile has, apart from its marks. */
};

_Static_assert((PROGRESS_MAX_MARKS + OTHER_VALUES) * PROGRESS_MAX_PROFILES < FILE_MAX_VALUES,
               "the fullest file must read back");

static const char *const LOOK_NAMES[LOOK_PARTS] = {"skin", "hat", "fruit"};

/* Reads or writes all but the marks. */
static void move_details(fields f, profile *p)
{
    p->id = field_number(f, "id", PROGRESS_FIRST_ID, PROGRESS_MAX_MARK, p->id);
    field_text(f, "name", p->name, sizeof p->name);
    const fields look = field_object(f, "look");
    for (look_part part = 0; part < LOOK_PARTS; part++) {
        field_text(look, LOOK_NAMES[part], p->look[part], sizeof p->look[part]);
    }
}

json_t *progress_file_profile(const profile *p)
{
    profile shown = *p;
    const fields f = {.object = json_object(), .error = &(sp_error){0}};
    move_details(f, &shown);
    const fields marks = field_object(f, "marks");
    for (progress_section section = 0; section < PROGRESS_SECTIONS; section++) {
        if (fields_ok(f)) {
            field_put(marks, progress_section_name(section),
                      p->marks[section] != NULL ? json_incref(p->marks[section]) : json_object());
        }
    }
    if (!fields_ok(f)) {
        json_decref(f.object);
        return NULL;
    }
    return f.object;
}

sp_status progress_file_write(const progress *all, const char *path, sp_error *error)
{
    json_t *list = json_array();
    for (size_t i = 0; i < all->count; i++) {
        list = json_list_add(list, progress_file_profile(&all->profiles[i]));
    }
    return file_replace_json(path,
                             json_pack("{ss si sI so}", "format", FORMAT, "version", VERSION,
                                       "current", (json_int_t)progress_current(all)->id, "profiles",
                                       list),
                             error);
}

static void read_section(fields f, profile *p, progress_section section)
{
    for (void *at = json_object_iter(f.object); at != NULL && fields_ok(f);
         at = json_object_iter_next(f.object, at)) {
        const char *key = json_object_iter_key(at);
        if (!progress_is_key(key)) {
            value_refuse(key, "the name of a mark", f.error);
        }
        const int64_t value = field_number(f, key, 0, PROGRESS_MAX_MARK, 0);
        if (fields_ok(f) && !profile_earn(p, section, key, value)) {
            sp_fail_memory(f.error);
        }
    }
}

/* A section that is absent has no marks. */
static void read_marks(fields f, profile *p)
{
    size_t count = 0;
    for (progress_section section = 0; section < PROGRESS_SECTIONS && fields_ok(f); section++) {
        const char *name = progress_section_name(section);
        const json_t *marks = json_object_get(f.object, name);
        count += json_object_size(marks);
        if (count > PROGRESS_MAX_MARKS) {
            sp_fail(f.error, SP_ERR_INVALID, "it has more than the limit of %d marks",
                    PROGRESS_MAX_MARKS);
        } else if (marks != NULL) {
            read_section(field_object(f, name), p, section);
        }
    }
}

static void read_profile(fields f, progress *all)
{
    profile *p = &all->profiles[all->count++];
    move_details(f, p);
    if (fields_ok(f) && progress_find(all, p->id) != p) {
        field_refuse(f, "id", "its own");
    }
    if (fields_ok(f)) {
        sp_ladders_check_names(&(const char *){p->name}, 1, f.error);
    }
    read_marks(field_object(f, "marks"), p);
    if (!fields_ok(f)) {
        sp_fail_context(f.error, "profile %zu", all->count);
    }
}

static void read_progress(fields f, progress *all)
{
    all->current = field_number(f, "current", PROGRESS_FIRST_ID, PROGRESS_MAX_MARK, 0);
    const json_t *list = field_get_array(f, "profiles", 1, PROGRESS_MAX_PROFILES);
    for (size_t i = 0; i < json_array_size(list) && fields_ok(f); i++) {
        read_profile((fields){json_array_get(list, i), true, f.error}, all);
    }
    if (fields_ok(f)) {
        all->current = progress_current(all)->id;
    }
}

file_verdict progress_file_read(progress *all, const char *path, sp_error *error)
{
    progress_release(all);
    json_t *json = NULL;
    const file_verdict verdict = file_read_json(path, FORMAT, VERSION, MAX_BYTES, &json, error);
    if (verdict != FILE_GOOD) {
        return verdict;
    }
    sp_error fault = {0};
    read_progress((fields){json, true, &fault}, all);
    json_decref(json);
    if (fault.status == SP_OK) {
        return FILE_GOOD;
    }
    progress_release(all);
    sp_fail(error, fault.status, "%s", fault.message);
    sp_fail_context(error, "%s", sp_quote(path).text);
    return fault.status == SP_ERR_INVALID ? FILE_DAMAGED : FILE_UNREADABLE;
}

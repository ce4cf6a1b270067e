#include "ui/cosmetics.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/lines.h"
#include "base/text.h"
#include "ui/words.h"
#include "wardrobe_files.h"

static const char *const KIND_WORDS[COSMETIC_KINDS] = {"skin", "hat", "fruit"};

/* Returns what is wrong with the line, or NULL. */
typedef const char *row_reader(cosmetic_list *list, const char *line);

/* Returns the count if there is none. */
static size_t index_of(const cosmetic_list *list, const char *id)
{
    size_t i = 0;
    while (i < list->count && strcmp(list->at[i].id, id) != 0) {
        i++;
    }
    return i;
}

static const char *read_unlock(cosmetic_list *list, const char *line)
{
    cosmetic thing = {0};
    char kind[COSMETIC_WORD_SIZE];
    if (!words_read(&line, kind, sizeof kind) || !words_read(&line, thing.id, sizeof thing.id) ||
        !words_read(&line, thing.trophy, sizeof thing.trophy) || words_ended(line)) {
        return "a kind, an id, an unlock and a name are needed";
    }
    while (thing.kind < COSMETIC_KINDS && strcmp(kind, KIND_WORDS[thing.kind]) != 0) {
        thing.kind++;
    }
    if (thing.kind == COSMETIC_KINDS) {
        return "the kind must be skin, hat or fruit";
    }
    if (index_of(list, thing.id) < list->count) {
        return "the id is already in use";
    }
    if (list->count == COSMETICS_MAX) {
        return "the wardrobe is full";
    }
    uint64_t stars = 0;
    if (sp_parse_number(thing.trophy, 0, INT_MAX, &stars)) {
        thing.stars = (int)stars;
        thing.trophy[0] = '\0';
    }
    sp_utf8_tidy(thing.name, sizeof thing.name, line, strlen(line));
    if (thing.name[0] == '\0') {
        return "the name has nothing to show";
    }
    list->at[list->count++] = thing;
    return NULL;
}

static const char *read_skin(cosmetic_list *list, const char *line)
{
    char id[COSMETIC_WORD_SIZE] = "";
    words_read(&line, id, sizeof id);
    const size_t index = index_of(list, id);
    if (index == list->count || list->at[index].kind != COSMETIC_SKIN) {
        return "no skin has that id";
    }
    cosmetic *thing = &list->at[index];
    bool read = words_read(&line, thing->pattern, sizeof thing->pattern) &&
                words_read_color(&line, &thing->pattern_colors.dark) &&
                words_read_color(&line, &thing->pattern_colors.light);
    while (read && !words_ended(line)) {
        read = thing->flesh_count < COSMETIC_MOST_COLORS &&
               words_read_color(&line, &thing->flesh[thing->flesh_count++]);
    }
    return read && thing->flesh_count >= 2
               ? NULL
               : "a pattern, its two colours, and two to six colours of flesh are needed";
}

static sp_status read_table(cosmetic_list *list, const char *text, row_reader *read_row,
                            sp_error *error)
{
    sp_lines lines;
    sp_status status = sp_lines_open(&lines, text, strlen(text), error);
    while (status == SP_OK && sp_lines_next(&lines)) {
        char line[WORDS_LINE_SIZE];
        const char *fault = words_take_line(&lines, line) ? read_row(list, line) : NULL;
        if (fault != NULL) {
            status = sp_fail(error, SP_ERR_INVALID, "line %zu: %s", lines.number, fault);
        }
    }
    return status;
}

sp_status cosmetics_read(cosmetic_list *list, const char *unlocks, const char *skins,
                         sp_error *error)
{
    list->count = 0;
    sp_status status = read_table(list, unlocks, read_unlock, error);
    status = status == SP_OK ? read_table(list, skins, read_skin, error) : status;
    for (const cosmetic *thing = list->at; status == SP_OK && thing < list->at + list->count;
         thing++) {
        if (thing->kind == COSMETIC_SKIN && !cosmetic_is_usual(thing) && thing->flesh_count == 0) {
            status = sp_fail(error, SP_ERR_INVALID, "the skin %s has no colours",
                             sp_quote(thing->id).text);
        }
    }
    return status;
}

const cosmetic_list *cosmetics_all(void)
{
    static cosmetic_list all;
    if (all.count == 0) {
        cosmetics_read(&all, (const char *)WARDROBE_FILES[0].bytes,
                       (const char *)WARDROBE_FILES[1].bytes, NULL);
    }
    return &all;
}

const cosmetic *cosmetic_find(cosmetic_kind kind, const char *id)
{
    const cosmetic_list *all = cosmetics_all();
    const size_t index = index_of(all, id);
    return index < all->count && all->at[index].kind == kind ? &all->at[index] : NULL;
}

void cosmetic_write_title(const cosmetic *thing, char *text, size_t size)
{
    snprintf(text, size, "%s%s", thing->name, thing->kind == COSMETIC_SKIN ? " skin" : "");
}

outfit outfit_with(outfit before, const cosmetic *thing)
{
    before.worn[thing->kind] = cosmetic_is_usual(thing) ? NULL : thing;
    return before;
}

/*
 * inih finds the sections and keys. It has no quotes, and most builds of it split long lines, so it
 * is fed the head of each line, and values are taken from the text itself.
 */
#include "store/settings_text.h"

#include <stdio.h>
#include <string.h>

#include <ini.h>

#include "base/fail.h"
#include "base/text.h"

static const char BOM[] = "\xEF\xBB\xBF";
static const char BLANKS[] = " \t";
static const char LINE_ENDS[] = "\r\n";

typedef struct scan {
    settings_text *text;
    notes *warnings;
    const char *line, *next;
    int number;
    bool understood; /* The line that was last handed out. */
} scan;

void settings_text_warn(const settings_text *t, int line, const char *problem, notes *n)
{
    if (n != NULL) {
        notes_add(n, "%s:%d: %s", sp_quote(t->path).text, line, problem);
    }
}

static bool is_comment_or_end(char c)
{
    return strchr(";#\r\n", c) != NULL;
}

/* Returns what follows the closing quote, or NULL if this is not a quoted value. */
static const char *skip_quoted(const char *value)
{
    const char quote = value[0];
    if (quote != '"' && quote != '\'') {
        return NULL;
    }
    for (const char *at = value + 1; strchr(LINE_ENDS, *at) == NULL; at++) {
        if (at[0] == quote && at[1] != quote) {
            return is_comment_or_end(at[1 + strspn(at + 1, BLANKS)]) ? at + 1 : NULL;
        }
        at += *at == quote;
    }
    return NULL;
}

/* A comment begins only where a word would, so "C#" is a name. */
static const char *skip_value(const char *value)
{
    const char *end = skip_quoted(value);
    if (end != NULL) {
        return end;
    }
    end = value;
    for (const char *word = value; !is_comment_or_end(*word); word = end + strspn(end, BLANKS)) {
        end = word + strcspn(word, " \t\r\n");
    }
    return end;
}

/* inih reports only the first bad line, so each is judged when it asks for the next. */
static char *next_line(char *buffer, int size, void *user)
{
    scan *s = user;
    if (!s->understood) {
        settings_text_warn(s->text, s->number, "this is not a [section] or key = value",
                           s->warnings);
    }
    if (*s->next == '\0') {
        return NULL;
    }
    s->line = s->next + strspn(s->next, BLANKS); /* Indented, it would continue the last value. */
    const size_t length = strcspn(s->line, LINE_ENDS);
    s->next = s->line + length;
    s->next += *s->next == '\r';
    s->next += *s->next == '\n';
    s->number++;
    s->understood =
        is_comment_or_end(*s->line) || (*s->line == '[' && memchr(s->line, ']', length) != NULL);
    snprintf(buffer, (size_t)size, "%.*s\n", (int)MIN(length, (size_t)size - 3), s->line);
    return buffer;
}

static setting find_key(const char *section, const char *name)
{
    char trimmed[32];
    section += strspn(section, BLANKS);
    size_t length = strlen(section);
    while (length > 0 && strchr(BLANKS, section[length - 1]) != NULL) {
        length--;
    }
    snprintf(trimmed, sizeof trimmed, "%.*s", (int)length, section);
    return setting_find(trimmed, name);
}

static int take_key(void *user, const char *section, const char *name, const char *head)
{
    scan *s = user;
    const char *start = s->line + strcspn(s->line, "=:\r\n");
    if (head == NULL || strchr(LINE_ENDS, *start) != NULL) {
        return 1;
    }
    start += 1 + strspn(start + 1, BLANKS);
    const char *end = skip_value(start);
    const setting key = find_key(section, name);
    sp_error problem;
    s->understood = true;
    if (key == SETTING_COUNT) {
        sp_fail(&problem, SP_ERR_INVALID, "'%s' is not a key of [%s]", sp_quote(name).text,
                sp_quote(section).text);
    } else if (s->text->places[key].line != 0) {
        sp_fail(&problem, SP_ERR_INVALID, "%s is already set on line %d", setting_name(key),
                s->text->places[key].line);
    } else {
        s->text->places[key] = (setting_place){s->number, (size_t)(start - s->text->bytes),
                                               (size_t)(end - s->text->bytes)};
        return 1;
    }
    settings_text_warn(s->text, s->number, problem.message, s->warnings);
    return 1;
}

void settings_text_scan(settings_text *t, notes *n)
{
    const size_t mark = strncmp(t->bytes, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0;
    scan s = {.text = t, .warnings = n, .next = t->bytes + mark, .understood = true};
    memset(t->places, 0, sizeof t->places);
    (void)ini_parse_stream(next_line, &s, take_key, &s);
}

setting_value settings_text_get(const settings_text *t, setting key)
{
    const char *start = t->bytes + t->places[key].start;
    const bool quoted = skip_quoted(start) != NULL;
    const char *end = t->bytes + t->places[key].end - quoted;
    setting_value value;
    size_t length = 0;
    for (const char *at = start + quoted; at < end; at += 1 + (quoted && *at == *start)) {
        if (length == sizeof value.text - 1) {
            return (setting_value){""}; /* Cut short, it could pass for another value. */
        }
        value.text[length++] = *at;
    }
    value.text[length] = '\0';
    return value;
}

typedef struct quoted_value {
    char text[2 * SETTINGS_VALUE_SIZE + 2];
} quoted_value;

static quoted_value quote_if_needed(const char *value)
{
    const size_t length = strlen(value);
    const bool needed = length == 0 || strpbrk(value, ";#\"'\t") != NULL || value[0] == ' ' ||
                        value[length - 1] == ' ';
    quoted_value out = {"\""};
    char *to = out.text + needed;
    for (const char *at = value; *at != '\0'; at++) {
        *to++ = *at;
        if (*at == '"') {
            *to++ = '"';
        }
    }
    *to = needed ? '"' : '\0';
    return out;
}

static sp_status splice(settings_text *t, size_t start, size_t end, const char *with,
                        sp_error *error)
{
    const size_t size = strlen(t->bytes);
    const size_t added = strlen(with);
    if (size - (end - start) + added > SETTINGS_FILE_LIMIT) {
        return sp_fail(error, SP_ERR_INVALID, "the file would be over %d bytes",
                       SETTINGS_FILE_LIMIT);
    }
    memmove(t->bytes + start + added, t->bytes + end, size - end + 1);
    memmove(t->bytes + start, with, added);
    settings_text_scan(t, NULL);
    return SP_OK;
}

/* Returns the end of the line of the last key in the same section, or 0 if there is none. */
static size_t end_of_section(const settings_text *t, setting key)
{
    size_t last = 0;
    for (setting other = SETTING_VERSION; other < SETTING_COUNT; other++) {
        if (strcmp(setting_section(other), setting_section(key)) == 0) {
            last = MAX(last, t->places[other].end);
        }
    }
    return last > 0 ? last + strcspn(t->bytes + last, LINE_ENDS) : 0;
}

static sp_status add_key(settings_text *t, setting key, const char *value, sp_error *error)
{
    const char *eol = strstr(t->bytes, "\r\n") != NULL ? "\r\n" : "\n";
    char comment[128] = "";
    char lines[sizeof(quoted_value) + 2 * sizeof comment];
    if (setting_comment(key) != NULL) {
        snprintf(comment, sizeof comment, "; %s%s", setting_comment(key), eol);
    }
    size_t at = end_of_section(t, key);
    if (at > 0) {
        snprintf(lines, sizeof lines, "%s%s%s = %s", eol, comment, setting_name(key), value);
    } else {
        at = strlen(t->bytes);
        snprintf(lines, sizeof lines, "%s[%s]%s%s%s = %s%s", eol, setting_section(key), eol,
                 comment, setting_name(key), value, eol);
    }
    return splice(t, at, at, lines, error);
}

sp_status settings_text_put(settings_text *t, setting key, const char *value, sp_error *error)
{
    if (strpbrk(value, LINE_ENDS) != NULL) {
        return sp_fail(error, SP_ERR_INVALID, "'%s' has a line break", sp_quote(value).text);
    }
    const quoted_value quoted = quote_if_needed(value);
    const setting_place place = t->places[key];
    if (place.line == 0) {
        return add_key(t, key, quoted.text, error);
    }
    /* A comment that touched the old value would become part of the new one. */
    const bool touching = t->bytes[place.end] == ';' || t->bytes[place.end] == '#';
    if (touching && splice(t, place.end, place.end, " ", error) != SP_OK) {
        return SP_ERR_INVALID;
    }
    return splice(t, place.start, place.end, quoted.text, error);
}

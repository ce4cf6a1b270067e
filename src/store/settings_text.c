#include "store/settings_text.h"

#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"

static const char BOM[] = "\xEF\xBB\xBF";
static const char BLANKS[] = " \t";
static const char LINE_ENDS[] = "\r\n";
static const char NO_BREAK_SPACE[] = "\xC2\xA0";

/* The name of a section or key. One that is too long for it matches none. */
typedef struct ini_name {
    char text[64];
} ini_name;

typedef struct scan {
    settings_text *text;
    notes *warnings;
    int number; /* Of the line. */
    ini_name section;
} scan;

/* A no-break space cannot be seen in the text that a problem quotes, so it is named. */
void settings_text_warn(const settings_text *t, int line, const char *problem, notes *n)
{
    if (n != NULL) {
        const char *unseen = strstr(problem, NO_BREAK_SPACE) != NULL
                                 ? "type a plain space for the no-break space: "
                                 : "";
        notes_add(n, "%s:%d: %s%s", sp_quote(t->path).text, line, unseen, problem);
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

static ini_name trimmed(const char *start, const char *end)
{
    start += strspn(start, BLANKS);
    while (end > start && strchr(BLANKS, end[-1]) != NULL) {
        end--;
    }
    ini_name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)(end - start), start);
    return name;
}

static void take_key(scan *s, ini_name name, const char *start)
{
    const setting key = setting_find(s->section.text, name.text);
    sp_error problem;
    if (key == SETTING_NONE && s->section.text[0] == '\0') {
        sp_fail(&problem, SP_ERR_INVALID, "'%s' needs a section above it, such as [general]",
                sp_quote(name.text).text);
    } else if (key == SETTING_NONE) {
        sp_fail(&problem, SP_ERR_INVALID, "'%s' is not a key of [%s]", sp_quote(name.text).text,
                sp_quote(s->section.text).text);
    } else if (s->text->places[key].line != 0) {
        sp_fail(&problem, SP_ERR_INVALID, "%s is already set on line %d", setting_name(key),
                s->text->places[key].line);
    } else {
        s->text->places[key] = (setting_place){s->number, (size_t)(start - s->text->bytes),
                                               (size_t)(skip_value(start) - s->text->bytes)};
        return;
    }
    settings_text_warn(s->text, s->number, problem.message, s->warnings);
}

static void scan_line(scan *s, const char *line)
{
    if (is_comment_or_end(*line)) {
        return;
    }
    const char *mark = line + strcspn(line, *line == '[' ? "]\r\n" : "=:\r\n");
    if (strchr(LINE_ENDS, *mark) != NULL) {
        sp_error problem;
        sp_fail(&problem, SP_ERR_INVALID, "'%s' is not a [section] or key = value",
                sp_quote_bytes(line, (size_t)(mark - line)).text);
        settings_text_warn(s->text, s->number, problem.message, s->warnings);
    } else if (*line == '[') {
        s->section = trimmed(line + 1, mark);
    } else {
        take_key(s, trimmed(line, mark), mark + 1 + strspn(mark + 1, BLANKS));
    }
}

void settings_text_scan(settings_text *t, notes *n)
{
    scan s = {.text = t, .warnings = n};
    memset(t->places, 0, sizeof t->places);
    const char *line = t->bytes + (strncmp(t->bytes, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0);
    while (*line != '\0') {
        s.number++;
        scan_line(&s, line + strspn(line, BLANKS));
        line += strcspn(line, LINE_ENDS);
        line += *line == '\r';
        line += *line == '\n';
    }
}

option_text settings_text_get(const settings_text *t, setting key)
{
    const char *start = t->bytes + t->places[key].start;
    const bool quoted = skip_quoted(start) != NULL;
    const char *end = t->bytes + t->places[key].end - quoted;
    option_text value;
    size_t length = 0;
    for (const char *at = start + quoted; at < end; at += 1 + (quoted && *at == *start)) {
        if (length == sizeof value.text - 1) {
            return (option_text){""}; /* Cut short, it could pass for another value. */
        }
        value.text[length++] = *at;
    }
    value.text[length] = '\0';
    return value;
}

typedef struct quoted_value {
    char text[2 * OPTION_TEXT_SIZE + 2];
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
    for (setting other = SETTING_VERSION; other < setting_first(SETTINGS_END); other++) {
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
    const option_spec *option = setting_option(key);
    if (option->comment != NULL) {
        snprintf(comment, sizeof comment, "; %s%s", option->comment, eol);
    } else if (option->type == &OPTION_WORD) {
        char words[sizeof comment - sizeof "; .\r\n"] = "";
        option_list_words(option, words, sizeof words);
        snprintf(comment, sizeof comment, "; %s.%s", words, eol);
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

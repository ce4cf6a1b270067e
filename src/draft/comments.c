#include "draft/comments.h"

#include <string.h>

#include "base/alloc.h"
#include "snake/level_alphabet.h"
#include "snake/level_legend.h"
#include "snake/level_settings.h"

static const char COMMENT_SIGN[] = "; ";

static level_line whole(const char *text)
{
    return (level_line){.text = text, .size = strlen(text)};
}

static char *add_line(char *end, level_line line)
{
    memcpy(end, line.text, line.size);
    end[line.size] = '\n';
    return end + line.size + 1;
}

static char *add_key(char *end, level_line key)
{
    for (size_t i = 0; i < key.size; i++) {
        const int letter = sp_level_letter((unsigned char)key.text[i]);
        *end++ = (char)(letter >= 0 ? 'a' + letter : key.text[i]);
    }
    return add_line(end, whole(""));
}

/* Returns the key of a line that counted as a setting, and an empty one for any other line. */
static level_line key_of(const sp_lines *lines, bool extended)
{
    const level_line_kind kind = sp_level_line_read(lines->text, lines->size, false).kind;
    if (kind == LEVEL_LINE_TITLE || kind == LEVEL_LINE_QUOTA) {
        return whole(kind == LEVEL_LINE_TITLE ? "title" : "quota");
    }
    level_line key;
    const bool paired = sp_level_line_split(lines->text, lines->size, false, &key).text != NULL;
    const bool known = sp_level_is_setting(key) || sp_level_piece_named(key) >= 0;
    return extended && paired && known ? key : whole("");
}

/*
 * A line such as "author: Ada" becomes a comment, which no way of reading can mistake. A size, a
 * bare title and the marks round a picture are dropped.
 */
static char *add_other(char *end, const sp_lines *lines)
{
    const level_line line = {.text = lines->text, .size = lines->size};
    if (sp_level_line_read(line.text, line.size, true).kind != LEVEL_LINE_ROW) {
        return add_line(end, line);
    }
    level_line key;
    const level_line_kind kind = sp_level_line_read(line.text, line.size, false).kind;
    const level_line value = sp_level_line_split(line.text, line.size, false, &key);
    if (kind == LEVEL_LINE_UNKNOWN || (kind == LEVEL_LINE_NOTE && key.size > 0 && value.size > 0)) {
        memcpy(end, COMMENT_SIGN, sizeof COMMENT_SIGN);
        return add_line(end + strlen(COMMENT_SIGN), line);
    }
    return end;
}

bool draft_comments_read(draft *d, sp_lines lines, size_t picture_line, bool extended)
{
    const size_t room = 2 * lines.rest_size + sizeof "title\n"; /* No line doubles in length. */
    char *above = sp_alloc(room, 1);
    char *below = sp_alloc(room, 1);
    char *above_end = above;
    char *below_end = below;
    while (above != NULL && below != NULL && sp_lines_next(&lines)) {
        const bool is_above = lines.number < picture_line;
        if (!is_above && lines.number < picture_line + (size_t)d->height) {
            continue;
        }
        const level_line key = key_of(&lines, extended);
        if (key.size > 0) {
            above_end = add_key(above_end, key);
        } else if (is_above) {
            above_end = add_other(above_end, &lines);
        } else {
            below_end = add_other(below_end, &lines);
        }
    }
    sp_free(d->above);
    sp_free(d->below);
    d->above = above;
    d->below = below;
    return above != NULL && below != NULL;
}

/* Every line here ends with a line feed. */
static const char *next_line(const char *line)
{
    return strchr(line, '\n') + 1;
}

static level_line line_at(const char *line)
{
    return (level_line){.text = line, .size = strcspn(line, "\n")};
}

static bool is_key(const char *line)
{
    return sp_level_letter((unsigned char)line[0]) >= 0;
}

/* Returns the first line that holds the key of a setting, or NULL. */
static const char *place_of(const draft *d, const char *setting)
{
    const size_t size = strcspn(setting, ": ");
    for (const char *line = d->above; *line != '\0'; line = next_line(line)) {
        if (strncmp(line, setting, size) == 0 && line[size] == '\n') {
            return line;
        }
    }
    return NULL;
}

bool draft_comments_have_key(const draft *d, const char *key)
{
    return place_of(d, key) != NULL;
}

static char *add_settings(char *end, const draft *d, const char *settings, const char *place)
{
    for (const char *setting = settings; *setting != '\0'; setting = next_line(setting)) {
        end = place_of(d, setting) == place ? add_line(end, line_at(setting)) : end;
    }
    return end;
}

/* Settings that the file did not have go after its last, or else after its comments. */
static const char *place_for_new(const draft *d)
{
    const char *after_key = NULL;
    const char *after_comment = d->above;
    for (const char *line = d->above; *line != '\0'; line = next_line(line)) {
        after_key = is_key(line) ? next_line(line) : after_key;
        after_comment = *line != '\n' ? next_line(line) : after_comment;
    }
    return after_key != NULL ? after_key : after_comment;
}

char *draft_comments_write(const draft *d, const char *settings, char *text)
{
    const char *for_new = place_for_new(d);
    for (const char *line = d->above;; line = next_line(line)) {
        text = line == for_new ? add_settings(text, d, settings, NULL) : text;
        if (*line == '\0') {
            return text;
        }
        text = is_key(line) ? add_settings(text, d, settings, line) : add_line(text, line_at(line));
    }
}

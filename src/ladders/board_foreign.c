#include "ladders/board_foreign.h"

#include <string.h>

#include "base/macros.h"
#include "ladders/board_tokens.h"

/* Formats that are known by how the whole text begins and ends. */
static const struct {
    const char *name, *opening;
    char closing;
} WRAPPED[] = {
    {"rich text", "{\\rtf", '}'},
    {"JSON", "{", '}'},
    {"XML or HTML", "<", '>'},
};

/* Trims spaces, and the brackets of a JSON array. */
static void trim(const char **text, size_t *size)
{
    static const char AROUND[] = " \t\r\n[]";
    for (; *size > 0 && strchr(AROUND, **text) != NULL; (*size)--) {
        (*text)++;
    }
    while (*size > 0 && strchr(AROUND, (*text)[*size - 1]) != NULL) {
        (*size)--;
    }
}

static const char *wrapped_format(const char *text, size_t size)
{
    trim(&text, &size);
    for (size_t i = 0; i < COUNT_OF(WRAPPED); i++) {
        const size_t opening = strlen(WRAPPED[i].opening);
        if (size > opening && memcmp(text, WRAPPED[i].opening, opening) == 0 &&
            text[size - 1] == WRAPPED[i].closing) {
            return WRAPPED[i].name;
        }
    }
    return NULL;
}

/* Returns whether the line is an item that gives half of a jump, as "- from: 58" does. */
static bool is_yaml_item(const sp_lines *lines)
{
    board_tokens tokens = sp_board_tokens_open(lines->text, lines->size);
    board_token key;
    board_token value;
    return tokens.at < tokens.end && *tokens.at == '-' && sp_board_tokens_next(&tokens, &key) &&
           (key.meaning & (MEANS_ROLE | MEANS_TYPE)) && sp_board_tokens_next(&tokens, &value) &&
           (value.marks & MARK_COLON) && (value.meaning & (MEANS_NUMBER | MEANS_KIND)) &&
           !sp_board_tokens_next(&tokens, &value);
}

const char *sp_board_foreign_format(sp_lines *lines)
{
    const char *wrapped = wrapped_format(lines->rest, lines->rest_size);
    for (sp_lines ahead = *lines; sp_lines_next(&ahead);) {
        if (wrapped != NULL ? ahead.size > 0 : is_yaml_item(&ahead)) {
            *lines = ahead;
            return wrapped != NULL ? wrapped : "YAML";
        }
    }
    return NULL;
}

#include "ui/line_editor.h"

#include <string.h>

#include "base/characters.h"
#include "base/text.h"
#include "gfx/direction.h"

line_editor line_editor_at_end(const char *text)
{
    return (line_editor){.caret = strlen(text), .anchor = strlen(text)};
}

size_t line_editor_selection_start(const line_editor *e)
{
    return MIN(e->caret, e->anchor);
}

size_t line_editor_selection_end(const line_editor *e)
{
    return MAX(e->caret, e->anchor);
}

void line_editor_move(line_editor *e, size_t place, bool selecting)
{
    e->caret = place;
    e->anchor = selecting ? e->anchor : place;
}

static bool parts_words(char byte)
{
    return byte == ' ' || byte == '/';
}

static size_t word_before(const char *text, size_t place)
{
    while (place > 0 && parts_words(text[place - 1])) {
        place--;
    }
    while (place > 0 && !parts_words(text[place - 1])) {
        place--;
    }
    return place;
}

static size_t word_after(const char *text, size_t place)
{
    while (parts_words(text[place])) {
        place++;
    }
    while (text[place] != '\0' && !parts_words(text[place])) {
        place++;
    }
    return place;
}

static size_t neighbour(const char *text, size_t place, bool backwards, bool by_word)
{
    if (by_word) {
        return backwards ? word_before(text, place) : word_after(text, place);
    }
    return backwards ? sp_character_before(text, place) : sp_character_after(text, place);
}

static void step(line_editor *e, const char *text, const action *act)
{
    const bool backwards = (act->arrow == ARROW_LEFT) != direction_is_leftwards(text);
    if (e->caret != e->anchor && !act->selecting) {
        line_editor_move(
            e, backwards ? line_editor_selection_start(e) : line_editor_selection_end(e), false);
    } else {
        line_editor_move(e, neighbour(text, e->caret, backwards, act->by_word), act->selecting);
    }
}

static bool erase_selection(line_editor *e, char *text)
{
    const size_t start = line_editor_selection_start(e);
    const size_t end = line_editor_selection_end(e);
    memmove(text + start, text + end, strlen(text + end) + 1);
    line_editor_move(e, start, false);
    return end > start;
}

static bool erase(line_editor *e, char *text, bool backwards, bool by_word)
{
    if (e->caret == e->anchor) {
        e->caret = neighbour(text, e->caret, backwards, by_word);
    }
    return erase_selection(e, text);
}

/* Puts `length` bytes at the caret, unless the line would then be too long. */
static bool put(line_editor *e, text_buffer line, const char *bytes, size_t length)
{
    if (strlen(line.text) + length >= line.size) {
        return false;
    }
    char *gap = line.text + e->caret;
    const size_t rest = strlen(gap) + 1;
    memmove(gap + length, gap, rest);
    memcpy(gap, bytes, length);
    if (line.limit < line.size && sp_characters_count(line.text) > line.limit) {
        memmove(gap, gap + length, rest);
        return false;
    }
    line_editor_move(e, e->caret + length, false);
    return true;
}

/* The selection goes only when there is something to put in its place. */
static bool insert(line_editor *e, text_buffer line, const char *typed)
{
    bool changed = false;
    uint32_t code = 0;
    for (size_t length = 0; (length = sp_utf8_decode(typed, strlen(typed), &code)) > 0;
         typed += length) {
        if (sp_is_control(code)) {
            continue;
        }
        length = sp_character_after(typed, 0);
        changed |= erase_selection(e, line.text);
        if (!put(e, line, typed, length)) {
            break;
        }
        changed = true;
    }
    return changed;
}

static bool compose(line_editor *e, char *text, const char *composition)
{
    const text_buffer line = {e->composition, sizeof e->composition, sizeof e->composition};
    e->composition[0] = '\0';
    return insert(&(line_editor){0}, line, composition) && erase_selection(e, text);
}

static bool apply(line_editor *e, text_buffer line, const action *act)
{
    switch (act->kind) {
    case ACTION_TEXT: e->composition[0] = '\0'; return insert(e, line, act->text);
    case ACTION_COMPOSE: return compose(e, line.text, act->text);
    case ACTION_ERASE: return erase(e, line.text, true, act->by_word);
    case ACTION_DELETE: return erase(e, line.text, false, act->by_word);
    case ACTION_CUT: return erase_selection(e, line.text);
    case ACTION_ARROW: step(e, line.text, act); break;
    case ACTION_HOME: line_editor_move(e, 0, act->selecting); break;
    case ACTION_END: line_editor_move(e, strlen(line.text), act->selecting); break;
    case ACTION_SELECT_ALL: *e = (line_editor){.caret = strlen(line.text)}; break;
    default: break;
    }
    return false;
}

bool line_editor_apply(line_editor *e, text_buffer line, const action *act)
{
    const bool changed = apply(e, line, act);
    if (changed && e->caret > 0) {
        /* What is now on either side of the caret may have become one character. */
        const size_t start = sp_character_before(line.text, e->caret);
        line_editor_move(e, sp_character_after(line.text, start), false);
    }
    return changed;
}

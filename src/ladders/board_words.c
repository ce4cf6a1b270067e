#include "ladders/board_words.h"

#include "base/macros.h"

enum {
    MAX_SPELLINGS = 12
};

static const struct {
    unsigned meaning;
    const char *spellings[MAX_SPELLINGS];
} WORDS[] = {
    {MEANS_SNAKE, {"snake", "chute", "slide", "serpent", "serpiente", "schlange", "\U0001F40D"}},
    {MEANS_SNAKE | MEANS_PLURAL,
     {"snakes", "chutes", "slides", "serpents", "serpientes", "schlangen"}},
    {MEANS_SNAKE | MEANS_INITIAL, {"s", "c"}},
    {MEANS_LADDER, {"ladder", "\u00E9chelle", "\u00C9chelle", "escalera", "leiter", "\U0001FA9C"}},
    {MEANS_LADDER | MEANS_PLURAL,
     {"ladders", "\u00E9chelles", "\u00C9chelles", "escaleras", "leitern"}},
    {MEANS_LADDER | MEANS_INITIAL, {"l"}},

    {MEANS_START, {"from", "start", "starts", "begin", "source", "src", "origin", "von", "de"}},
    {MEANS_END, {"to", "up to", "down to", "nach", "\u00E0"}},
    {MEANS_END, {"end", "ends", "finish", "destination", "dest", "dst", "target"}},
    {MEANS_START | MEANS_TOP, {"head", "mouth"}},
    {MEANS_END | MEANS_BOTTOM, {"tail"}},
    {MEANS_TOP, {"top", "high", "upper"}},
    {MEANS_BOTTOM, {"bottom", "foot", "base", "low", "lower"}},
    {MEANS_TYPE, {"type", "kind"}},

    {MEANS_SIZE, {"size", "board size", "squares"}},
    {MEANS_LIKELY_SIZE, {"boardsize", "-square", "cells", "spaces", "tiles", "fields", "boxes"}},
    {MEANS_LIKELY_SIZE, {"last square", "final square", "goal", "felder", "cases", "casillas"}},
    {MEANS_BOARD, {"board", "grid"}},
    {MEANS_TIMES, {"x", "\u00D7", "by"}},
    {MEANS_PLAYERS, {"players"}},
    {MEANS_TOTAL, {"total", "count"}},
    {MEANS_DISTANCE, {"length", "distance", "offset", "move", "steps"}},

    {MEANS_FILLER, {"a", "an", "the", "and", "or", "&", "of", "at", "on", "is", "are", "has"}},
    {MEANS_FILLER, {"square", "cell", "space", "tile", "position", "positions", "pos", "point"}},
    {MEANS_FILLER, {"number", "num", "list", "there", "you", "jump", "jumps"}},
    {MEANS_FILLER, {"go", "goes", "going", "leads", "takes", "climb", "climbs", "back"}},
    {MEANS_FILLER, {"if", "land", "then", "add", "put"}},
};

static int lower_case(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

/* Returns the size of `spelling` if the text begins with it, or else 0. */
static size_t match(const char *text, size_t size, const char *spelling)
{
    size_t same = 0;
    while (same < size && spelling[same] != '\0' && lower_case(text[same]) == spelling[same]) {
        same++;
    }
    return spelling[same] == '\0' ? same : 0;
}

board_word sp_board_word_find(const char *text, size_t size)
{
    board_word longest = {0};
    for (size_t row = 0; row < COUNT_OF(WORDS); row++) {
        for (size_t i = 0; i < MAX_SPELLINGS && WORDS[row].spellings[i] != NULL; i++) {
            const size_t matched = match(text, size, WORDS[row].spellings[i]);
            if (matched > longest.size) {
                longest = (board_word){WORDS[row].meaning, matched};
            }
        }
    }
    return longest;
}

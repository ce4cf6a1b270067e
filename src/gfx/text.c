#include "gfx/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/characters.h"
#include "base/text.h"

enum {
    LINE_SIZE = 320
};

static const float CAPITAL_HEIGHT = 0.705F; /* Nunito's, as a share of its size. */
static const float LINE_SPACING = 1.4F;
static const float MOST_SHRINKING = 0.85F;

static font_style font_of(text_style style)
{
    return (font_style){(int)greater(style.size + 0.5F, 1), (int)ceilf(style.outline), style.bold};
}

float text_width(canvas *c, text_style style, const char *text)
{
    return (float)fonts_measure(canvas_fonts(c), text, font_of(style));
}

float text_caret(canvas *c, text_style style, const char *text, size_t place)
{
    return (float)typeset_caret(fonts_typesetter(canvas_fonts(c)), text, font_of(style), place);
}

size_t text_place_nearest(canvas *c, text_style style, const char *text, float x)
{
    return typeset_place_nearest(fonts_typesetter(canvas_fonts(c)), text, font_of(style), x);
}

size_t text_spans(canvas *c, text_style style, const char *text, size_t start, size_t end,
                  text_span spans[TEXT_MAX_SPANS])
{
    return typeset_spans(fonts_typesetter(canvas_fonts(c)), text, font_of(style), start, end,
                         spans);
}

bool text_lacks_font(canvas *c, text_style style, const char *text)
{
    return typeset_lacks_font(fonts_typesetter(canvas_fonts(c)), text, font_of(style));
}

static bool fits(canvas *c, text_style style, const char *text)
{
    return style.max_width <= 0 || text_width(c, style, text) <= style.max_width;
}

static void shorten(canvas *c, text_style style, const char *text, char line[LINE_SIZE])
{
    static const char ELLIPSIS[] = "…";
    size_t kept = MIN(strlen(text), LINE_SIZE - sizeof ELLIPSIS);
    snprintf(line, LINE_SIZE, "%.*s", (int)kept, text);
    do {
        kept = sp_character_before(text, kept);
        memcpy(line + kept, ELLIPSIS, sizeof ELLIPSIS);
    } while (kept > 0 && !fits(c, style, line));
}

/* The digits are equally far apart, but the ink of some overhangs, which would shake a number. */
static float steady_width(canvas *c, text_style style, const char *text)
{
    char zeroed[LINE_SIZE];
    sp_utf8_copy(zeroed, sizeof zeroed, text);
    for (char *digit = zeroed; (digit = strpbrk(digit, "123456789")) != NULL;) {
        *digit = '0';
    }
    return text_width(c, style, zeroed);
}

float text_draw(canvas *c, vec at, text_style style, const char *text)
{
    char shortened[LINE_SIZE];
    if (!fits(c, style, text)) {
        style.size *= MOST_SHRINKING;
    }
    if (!fits(c, style, text)) {
        shorten(c, style, text, shortened);
        text = shortened;
    }
    const font_style font = font_of(style);
    const lettering *line = text[0] != '\0' ? fonts_render(canvas_fonts(c), text, font) : NULL;
    if (line == NULL) {
        return 0;
    }
    const float width = steady_width(c, style, text);
    const vec origin = {at.x - width * (float)style.align / ALIGN_RIGHT - (float)font.outline,
                        at.y + CAPITAL_HEIGHT * (float)font.size / 2};
    canvas_lettering(c, line, origin, style.paint);
    return width;
}

float text_drawf(canvas *c, vec at, text_style style, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    sp_utf8_drop_broken_tail(line);
    return text_draw(c, at, style, line);
}

static bool is_beside_arrow(const char *text, int space)
{
    static const char ARROW[] = "→";
    const size_t size = sizeof ARROW - 1;
    return strncmp(text + space + 1, ARROW, size) == 0 ||
           ((size_t)space >= size && strncmp(text + space - size, ARROW, size) == 0);
}

/* Returns the length of as many words as fit on a line, and of one word at least. */
static int line_length(canvas *c, text_style style, const char *text)
{
    char line[LINE_SIZE];
    int length = (int)strcspn(text, " ");
    int clean_break = 0;
    while (text[length] != '\0') {
        clean_break = is_beside_arrow(text, length) ? clean_break : length;
        const int longer = length + 1 + (int)strcspn(text + length + 1, " ");
        if (snprintf(line, sizeof line, "%.*s", longer, text) >= LINE_SIZE ||
            !fits(c, style, line)) {
            return clean_break > 0 ? clean_break : length;
        }
        length = longer;
    }
    return length;
}

float text_paragraph(canvas *c, vec at, text_style style, const char *text)
{
    float height = 0;
    while (*text != '\0') {
        const int length = line_length(c, style, text);
        text_drawf(c, (vec){at.x, at.y + height}, style, "%.*s", length, text);
        text += length;
        text += strspn(text, " ");
        height += style.size * LINE_SPACING;
    }
    return height;
}

float text_paragraph_height(canvas *c, text_style style, const char *text)
{
    style.paint = 0; /* The canvas drops what is transparent. */
    return text_paragraph(c, (vec){0, 0}, style, text);
}

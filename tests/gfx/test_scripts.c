/*
 * Text in the system's fonts. It needs some font for each of Arabic, Hebrew, Hindi and emoji, as
 * cmake/bootstrap installs, and assumes nothing of which.
 */
#include "gfx/text.h"
#include "support/no_fonts.h"
#include "support/suite.h"

#define ALI "علي"
#define DANA "דנה"

static const text_style STYLE = {.size = 40, .paint = WHITE};

static canvas *begin(void)
{
    canvas *c = canvas_create(NULL);
    canvas_begin(c, 300, 100, BLACK);
    return c;
}

/* Returns where a part of a line lies, which must be in one piece. */
static text_span span_of(canvas *c, const char *text, const char *part)
{
    const size_t start = (size_t)(strstr(text, part) - text);
    text_span spans[TEXT_MAX_SPANS];
    ck_assert_uint_eq(text_spans(c, STYLE, text, start, start + strlen(part), spans), 1);
    return spans[0];
}

START_TEST(each_script_has_a_font)
{
    canvas *c = begin();
    ck_assert_msg(!text_lacks_font(c, STYLE, ALI DANA "प्रिया👩\u200D🚀❤\uFE0F"),
                  "fonts are missing: cmake/bootstrap test installs them");
    canvas_destroy(c);
}

START_TEST(only_a_letter_that_is_not_bundled_makes_it_look_for_fonts)
{
    for (int foreign = 0; foreign <= 1; foreign++) {
        const folder f = no_fonts_begin();
        canvas *c = begin();
        const char *text = foreign ? "Zoë " ALI : "Zoë Ξένια Юля → 12 · …";
        ck_assert_float_gt(text_draw(c, (vec){0, 50}, STYLE, text), 0);
        ck_assert(text_lacks_font(c, STYLE, text) == foreign);
        canvas_destroy(c);
        ck_assert(no_fonts_end(&f) == foreign);
    }
}

START_TEST(letters_are_shaped_together)
{
    static const char *const JOINED_AND_APART[][2] = {
        {"سسس", "س\u200Cس\u200Cس"}, {"क्ष", "क्\u200Cष"}, {"👩\u200D🚀", "👩🚀"}, {"🇮🇳", "🇮 🇳"}};
    canvas *c = begin();
    for (size_t i = 0; i < COUNT_OF(JOINED_AND_APART); i++) {
        ck_assert_float_lt(text_width(c, STYLE, JOINED_AND_APART[i][0]),
                           0.9F * text_width(c, STYLE, JOINED_AND_APART[i][1]));
    }
    canvas_destroy(c);
}

START_TEST(a_name_reads_leftwards_and_leaves_its_sentence_in_order)
{
    /* A line, and then parts of it from left to right. */
    static const char *const LINES[][5] = {
        {(ALI " rolled 4"), "ي", "ع", "rolled", "4"},
        {(ALI " 12"), ALI, "1", "2"},
        {("3. " DANA " (12)"), "3", DANA, "(", "12"},
        {(ALI ", " DANA), ALI, ",", DANA},
        {(ALI " · " DANA " 7"), ALI, "·", DANA, "7"},
        {(ALI " " DANA " won"), DANA, ALI, "won"},
        {("د. " ALI ": 5"), ALI, "د", ":", "5"},
        {(ALI "-" DANA "!"), DANA, "-", ALI, "!"},
        {(ALI "…"), "…", ALI},
        {(ALI "٤٢"), "٤", "٢", ALI},
    };
    canvas *c = begin();
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        const char *const *line = LINES[i];
        for (size_t j = 2; j < COUNT_OF(LINES[i]) && line[j] != NULL; j++) {
            ck_assert_msg(span_of(c, line[0], line[j - 1]).right <=
                              span_of(c, line[0], line[j]).left,
                          "in '%s', '%s' is not left of '%s'", line[0], line[j - 1], line[j]);
        }
    }
    canvas_destroy(c);
}

START_TEST(the_caret_goes_leftwards_through_a_name_and_the_mouse_finds_it)
{
    static const char NAME[] = "سلام " DANA; /* Its second and third letters are one glyph. */
    canvas *c = begin();
    float previous = text_caret(c, STYLE, NAME, 0);
    ck_assert_float_eq(previous, text_width(c, STYLE, NAME));
    for (size_t place = 0; NAME[place] != '\0';) {
        place += NAME[place] == ' ' ? 1 : 2;
        const float x = text_caret(c, STYLE, NAME, place);
        ck_assert_float_lt(x, previous);
        ck_assert_uint_eq(text_place_nearest(c, STYLE, NAME, x + 1), place);
        previous = x;
    }
    ck_assert_float_eq(previous, 0);
    canvas_destroy(c);
}

START_TEST(a_selection_across_a_change_of_direction_is_in_two_pieces)
{
    canvas *c = begin();
    text_span spans[TEXT_MAX_SPANS];
    ck_assert_uint_eq(text_spans(c, STYLE, "ab" DANA, 1, strlen("abד"), spans), 2);
    ck_assert_int_eq(spans[1].left, span_of(c, "ab" DANA, "ד").left);
    canvas_destroy(c);
}

typedef struct ink {
    int grey, coloured; /* Counts of pixels. */
} ink;

static ink ink_of(text_style style, const char *text)
{
    canvas *c = begin();
    text_draw(c, (vec){20, 50}, style, text);
    picture drawn;
    ck_assert_int_eq(canvas_finish(c, &drawn, NULL), SP_OK);
    ink found = {0};
    for (int i = 0; i < drawn.width * drawn.height; i++) {
        const uint32_t pixel = drawn.pixels[i];
        const bool grey = (pixel & 0xFFU) == (pixel >> 8 & 0xFFU);
        found.grey += grey && pixel != BLACK;
        found.coloured += !grey;
    }
    canvas_destroy(c);
    return found;
}

START_TEST(emoji_keep_their_colours_and_letters_take_the_paint)
{
    const ink snake = ink_of(STYLE, "🐍");
    ck_assert(snake.coloured > 400 && snake.coloured < 50 * 50);
    const ink solid = ink_of(STYLE, ALI);
    ck_assert(solid.grey > 200 && solid.coloured == 0);
    text_style outlined = STYLE;
    outlined.outline = 3;
    ck_assert_int_gt(ink_of(outlined, ALI).grey, solid.grey);
}

START_TEST(a_name_is_cut_to_fit_between_characters)
{
    canvas *c = begin();
    text_style style = STYLE;
    style.max_width = 10;
    const float ellipsis = text_draw(c, (vec){0, 0}, style, "WWWW");
    style.max_width = 1.5F * text_width(c, STYLE, "क्ष्मी…");
    const float whole = text_draw(c, (vec){0, 0}, style, "क्ष्मीWWWWWWWW");
    for (int room = 10; room < (int)whole; room++) {
        style.max_width = (float)room;
        const float width = text_draw(c, (vec){0, 0}, style, "क्ष्मीWWWWWWWW");
        ck_assert(width == ellipsis || width > 0.8F * text_width(c, STYLE, "क्ष्मी…"));
    }
    canvas_destroy(c);
}

SUITE(each_script_has_a_font,
      POSIX_ONLY(only_a_letter_that_is_not_bundled_makes_it_look_for_fonts,
                 "it watches fontconfig"),
      letters_are_shaped_together, a_name_reads_leftwards_and_leaves_its_sentence_in_order,
      the_caret_goes_leftwards_through_a_name_and_the_mouse_finds_it,
      a_selection_across_a_change_of_direction_is_in_two_pieces,
      POSIX_ONLY(emoji_keep_their_colours_and_letters_take_the_paint, "Wine lacks Windows's emoji"),
      a_name_is_cut_to_fit_between_characters)

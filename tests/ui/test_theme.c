/* Text must be readable: WCAG 2 asks for a contrast of 4.5:1. */
#include "support/suite.h"
#include "ui/theme.h"

static const double LEAST_CONTRAST = 4.5;

static double linear(uint32_t channel)
{
    const double level = (channel & 0xFFU) / 255.0;
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

static double luminance(color c)
{
    return 0.2126 * linear(c >> 16) + 0.7152 * linear(c >> 8) + 0.0722 * linear(c);
}

static double contrast(color a, color b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

static void expect_readable(color ink, color ground)
{
    ck_assert_msg((ink & ground) >> 24 == 0xFF, "%08X on %08X is not opaque", ink, ground);
    ck_assert_msg(contrast(ink, ground) >= LEAST_CONTRAST, "%08X on %08X is only %.2f:1", ink,
                  ground, contrast(ink, ground));
}

START_TEST(the_measure_gives_known_ratios)
{
    ck_assert_double_eq_tol(contrast(BLACK, WHITE), 21, 0.01);
    ck_assert_double_eq_tol(contrast(WHITE, RGB(0x777777)), 4.48, 0.01);
    ck_assert_double_eq_tol(contrast(WHITE, RGB(0x0000FF)), 8.59, 0.01);
}

START_TEST(every_ink_is_readable_on_every_surface)
{
    for (int index = 0; index < THEME_COUNT; index++) {
        const theme *t = theme_at(index);
        const color inks[] = {t->text, t->muted, t->accent, t->danger, t->gold};
        const color grounds[] = {t->background, t->frame,    t->panel,
                                 t->raised,     t->cells[0], t->cells[1]};
        for (size_t i = 0; i < COUNT_OF(inks); i++) {
            for (size_t j = 0; j < COUNT_OF(grounds); j++) {
                expect_readable(inks[i], grounds[j]);
            }
        }
    }
}

START_TEST(the_accent_ink_is_readable_on_accents_and_skins)
{
    for (int index = 0; index < THEME_COUNT; index++) {
        const theme *t = theme_at(index);
        expect_readable(t->on_accent, t->accent);
        for (size_t i = 0; i < THEME_SKINS; i++) {
            expect_readable(t->on_accent, t->skins[i].head);
        }
    }
}

START_TEST(the_numbers_of_squares_and_tokens_are_readable)
{
    for (int index = 0; index < THEME_COUNT; index++) {
        const theme *t = theme_at(index);
        expect_readable(t->on_square, t->squares[0]);
        expect_readable(t->on_square, t->squares[1]);
        expect_readable(t->on_square, t->goal);
        for (size_t i = 0; i < THEME_SKINS; i++) {
            expect_readable(t->on_token, t->tokens[i]);
        }
    }
}

SUITE(the_numbers_of_squares_and_tokens_are_readable, the_measure_gives_known_ratios,
      every_ink_is_readable_on_every_surface, the_accent_ink_is_readable_on_accents_and_skins)

/* Text must be readable, which for WCAG 2 is a contrast of 4.5:1, and snakes must differ. */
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

START_TEST(buttons_titles_toasts_and_skins_have_a_readable_ink)
{
    for (int index = 0; index < THEME_COUNT; index++) {
        const theme *t = theme_at(index);
        expect_readable(t->on_accent, t->accent);
        expect_readable(t->on_accent, t->danger);
        expect_readable(t->on_primary, t->primary);
        expect_readable(t->on_button, t->button);
        expect_readable(t->title, t->scenic ? t->title_edge : t->background);
        expect_readable(t->focus, t->focus_edge);
        for (size_t i = 0; i < THEME_SKINS; i++) {
            expect_readable(theme_ink_on(t->skins[i].head), t->skins[i].head);
        }
    }
}

/* Full vision, and Machado, Oliveira and Fernandes's (2009) protan, deutan and tritan at its worst.
 */
static const double VISIONS[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}};

typedef struct lab {
    double l, a, b;
} lab;

static double compress(double share)
{
    return share > 0.008856 ? cbrt(share) : 7.787 * share + 16.0 / 116;
}

/* Returns a colour in CIELAB, as it looks with that vision. */
static lab see(color c, size_t vision)
{
    double rgb[3];
    for (size_t i = 0; i < 3; i++) {
        const double *row = VISIONS[vision][i];
        const double mixed =
            row[0] * linear(c >> 16) + row[1] * linear(c >> 8) + row[2] * linear(c);
        rgb[i] = fmin(fmax(mixed, 0), 1);
    }
    const double x = compress((0.4124 * rgb[0] + 0.3576 * rgb[1] + 0.1805 * rgb[2]) / 0.9505);
    const double y = compress(0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2]);
    const double z = compress((0.0193 * rgb[0] + 0.1192 * rgb[1] + 0.9505 * rgb[2]) / 1.089);
    return (lab){116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

/* Returns the least difference that any vision sees. One of about 2 is just noticeable. */
static double difference(color first, color second)
{
    double least = HUGE_VAL;
    for (size_t vision = 0; vision < COUNT_OF(VISIONS); vision++) {
        const lab p = see(first, vision);
        const lab q = see(second, vision);
        least = fmin(least, hypot(p.l - q.l, hypot(p.a - q.a, p.b - q.b)));
    }
    return least;
}

START_TEST(the_simulation_confuses_a_blue_with_a_violet)
{
    ck_assert_double_lt(difference(RGB(0x62A8F8), RGB(0xB88AF5)), 5);
    ck_assert_double_eq_tol(difference(BLACK, WHITE), 100, 0.5);
}

START_TEST(the_four_seats_stay_apart_with_any_colour_blindness)
{
    for (int index = 0; index < THEME_COUNT; index++) {
        const theme *t = theme_at(index);
        const bool one_ink = t->sprites.light != 0; /* It has only shades to work with. */
        for (size_t i = 0; i < 4; i++) {
            for (size_t j = 0; j < i; j++) {
                const double apart = fmin(difference(t->skins[i].head, t->skins[j].head),
                                          difference(t->skins[i].tail, t->skins[j].tail));
                ck_assert_msg(apart >= (one_ink ? 8 : 20), "theme %d, seats %zu and %zu: %.1f",
                              index, j, i, apart);
            }
        }
    }
}

START_TEST(the_numbers_of_squares_are_readable)
{
    for (int index = 0; index < THEME_COUNT; index++) {
        const theme *t = theme_at(index);
        expect_readable(t->on_square, t->squares[0]);
        expect_readable(t->on_square, t->squares[1]);
        expect_readable(t->on_square, t->goal);
    }
}

SUITE(the_numbers_of_squares_are_readable, the_measure_gives_known_ratios,
      every_ink_is_readable_on_every_surface, buttons_titles_toasts_and_skins_have_a_readable_ink,
      the_simulation_confuses_a_blue_with_a_violet,
      the_four_seats_stay_apart_with_any_colour_blindness)

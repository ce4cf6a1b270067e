/* Sprites land where they are put, in the style asked for, from a cache of bounded size. */
#include "gfx/canvas.h"
#include "support/suite.h"

enum {
    SIDE = 120, /* The apple's own size, so that its file says what each pixel should be. */
    PIXELS = SIDE * SIDE
};

static const char APPLE[] = "items/apple";
static const color APPLE_RED = RGB(0xF5443C);
static const color FLOOR = RGB(0x000080);
static const rect WHOLE = {0, 0, SIDE, SIDE};

static canvas *begin(void)
{
    canvas *c = canvas_create(NULL);
    require(c != NULL);
    canvas_begin(c, SIDE, SIDE, FLOOR);
    return c;
}

typedef struct snapshot {
    color at[SIDE][SIDE];
} snapshot;

static snapshot finish(canvas *c)
{
    picture frame = {0};
    snapshot copy;
    require(canvas_finish(c, &frame, NULL) == SP_OK);
    memcpy(&copy, frame.pixels, sizeof copy);
    canvas_destroy(c);
    return copy;
}

static snapshot paint(const char *name, rect area, sprite_style style)
{
    canvas *c = begin();
    canvas_sprite(c, name, area, style);
    return finish(c);
}

static int count(snapshot seen, color wanted)
{
    int found = 0;
    for (int i = 0; i < PIXELS; i++) {
        found += seen.at[i / SIDE][i % SIDE] == wanted;
    }
    return found;
}

static double share_covered(snapshot seen)
{
    return 1 - (double)count(seen, FLOOR) / PIXELS;
}

START_TEST(a_sprite_is_named_by_its_path)
{
    ck_assert(sprite_exists(APPLE));
    ck_assert(!sprite_exists("apple") && !sprite_exists("items/apple.svg"));
    ck_assert_int_eq(count(paint("apple", WHOLE, SPRITE_PLAIN), FLOOR), PIXELS);
}

START_TEST(a_sprite_is_stretched_over_any_rectangle)
{
    const snapshot whole = paint(APPLE, WHOLE, SPRITE_PLAIN);
    ck_assert_uint_eq(whole.at[70][60], APPLE_RED);
    ck_assert_uint_eq(whole.at[0][0], FLOOR);
    const snapshot wide = paint(APPLE, (rect){0, 60, SIDE, 60}, SPRITE_PLAIN);
    ck_assert_uint_eq(wide.at[92][24], APPLE_RED);
    ck_assert_double_eq_tol(share_covered(wide), share_covered(whole) / 2, 0.02);
    const snapshot huge = paint(APPLE, rect_around((vec){0, 60}, 20000, 60), SPRITE_PLAIN);
    ck_assert_uint_eq(huge.at[65][60], APPLE_RED);
}

START_TEST(shifting_mirroring_and_turning_move_whole_pixels)
{
    const snapshot plain = paint(APPLE, WHOLE, SPRITE_PLAIN);
    const snapshot shifted = paint(APPLE, rect_shift(WHOLE, (vec){-50.3F, -40.3F}), SPRITE_PLAIN);
    const snapshot mirrored = paint(APPLE, WHOLE, (sprite_style){.scale = 1, .mirrored = true});
    const snapshot turned = paint(APPLE, WHOLE, (sprite_style){.scale = 1, .angle = PI / 2});
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const color wanted = plain.at[y][x];
            require(x < 50 || y < 40 || shifted.at[y - 40][x - 50] == wanted);
            require(mirrored.at[y][SIDE - 1 - x] == wanted);
            const int red = (int)(turned.at[x][SIDE - 1 - y] >> 16 & 0xFFU);
            require(abs(red - (int)(wanted >> 16 & 0xFFU)) <= 3);
        }
    }
}

START_TEST(scale_clip_and_opacity_apply)
{
    const double whole = share_covered(paint(APPLE, WHOLE, SPRITE_PLAIN));
    ck_assert_double_eq_tol(share_covered(paint(APPLE, WHOLE, (sprite_style){.scale = 0.5F})),
                            whole / 4, 0.01);
    ck_assert_int_eq(count(paint(APPLE, WHOLE, (sprite_style){.scale = 0}), FLOOR), PIXELS);
    canvas *c = begin();
    canvas_clip(c, (rect){0, 0, 60, SIDE});
    canvas_opacity(c, 0.5F);
    canvas_sprite(c, APPLE, WHOLE, SPRITE_PLAIN);
    const snapshot seen = finish(c);
    ck_assert_uint_eq(seen.at[70][60], FLOOR);
    ck_assert_double_eq_tol(seen.at[70][59] >> 16 & 0xFFU, 0xF5 / 2.0, 2);
}

START_TEST(a_tint_replaces_white_and_black)
{
    const tint colors = {RGB(0x102030), RGB(0xE0C040)};
    const snapshot seen = paint("board/portal", WHOLE, (sprite_style){.scale = 1, .tint = colors});
    ck_assert_uint_eq(seen.at[60][18], colors.light);
    ck_assert_uint_eq(seen.at[60][28], colors.dark);
}

START_TEST(the_cache_keeps_what_is_in_use_and_stays_within_its_bound)
{
    sprites *cache = sprites_create(NULL);
    const uint32_t *in_use = sprites_render(cache, APPLE, 40, 40)->pixels;
    for (int i = 0; i < SPRITE_CACHE_COUNT + 40; i++) {
        const bool large = i % 80 == 0;
        require(sprites_render(cache, APPLE, 1 + i, large ? SPRITE_MAX_SIDE : 1) != NULL);
        require(sprites_render(cache, APPLE, 40, 40)->pixels == in_use);
        sprites_next_frame(cache);
        require(sprites_size(cache) <= SPRITE_CACHE_BYTES);
    }
    for (int i = 0; i < SPRITE_CACHE_COUNT; i++) {
        require(sprites_render(cache, APPLE, 2, 2 + i) != NULL);
    }
    ck_assert_ptr_null(sprites_render(cache, APPLE, 3, 3));
    sprites_destroy(cache);
}

SUITE(a_sprite_is_named_by_its_path, a_sprite_is_stretched_over_any_rectangle,
      shifting_mirroring_and_turning_move_whole_pixels, scale_clip_and_opacity_apply,
      a_tint_replaces_white_and_black, the_cache_keeps_what_is_in_use_and_stays_within_its_bound)

/* The canvas repaints only what changed, and nobody can tell. */
#include "base/rng.h"
#include "gfx/shapes.h"
#include "gfx/text.h"
#include "os/os.h"
#include "support/suite.h"

/* Several tiles each way, the last of them partial. */
enum {
    WIDTH = 300,
    HEIGHT = 200,
    SHAPES = 12
};

static const rect EVERYWHERE = {-1e9F, -1e9F, 2e9F, 2e9F};

static canvas *create(void)
{
    sp_error error = {0};
    canvas *c = canvas_create(&error);
    ck_assert_msg(c != NULL, "%s", error.message);
    return c;
}

static picture finish(canvas *c)
{
    sp_error error = {0};
    picture frame = {0};
    require(canvas_finish(c, &frame, &error) == SP_OK);
    return frame;
}

static int count_pixels(picture frame, color wanted)
{
    int count = 0;
    for (int i = 0; i < frame.width * frame.height; i++) {
        count += frame.pixels[i] == wanted;
    }
    return count;
}

static float random_up_to(sp_rng *rng, float most)
{
    return most * (float)sp_rng_below(rng, 10000) / 10000;
}

/* The seed's low bits change one property alone, which the canvas must notice. */
static void draw_shape(canvas *c, uint64_t seed)
{
    sp_rng rng = {seed >> 4};
    const float x = random_up_to(&rng, WIDTH + 40) - 20;
    const vec at = {x + (seed & 1 ? 0.1F : 0), random_up_to(&rng, HEIGHT + 40) - 20};
    const float size = random_up_to(&rng, 90);
    const vec facing = vec_from_angle(random_up_to(&rng, 2 * PI));
    const color paint = (color)sp_rng_next(&rng) ^ (seed & 2 ? 0x8000U : 0);
    const float radius = seed & 4 ? 4 : 9;
    const rect area = rect_around(at, 2 * size, size);
    switch (sp_rng_below(&rng, 12)) {
    case 0: canvas_rect(c, area, paint); break;
    case 1: canvas_rounded(c, area, radius, paint); break;
    case 2: canvas_outline(c, area, radius, seed & 8 ? 2 : 3, paint); break;
    case 3: shape_pointer(c, at, facing, size, paint); break;
    case 4: shape_line(c, at, vec_along(at, facing, size), radius, paint); break;
    case 5: canvas_sprite(c, seed & 4 ? "items/apple" : "items/mine", area, SPRITE_PLAIN); break;
    case 6:
        canvas_sprite(c, "items/apple", area,
                      (sprite_style){radius / 9, facing.x, seed & 8, {BLACK, paint}});
        break;
    case 7: canvas_gradient(c, rect_grow(area, size), paint | BLACK, seed & 4 ? WHITE : 0); break;
    case 8: canvas_rounded(c, rect_grow(area, size), 5 * radius, paint | BLACK); break;
    case 9: shape_pointer(c, at, facing, 4 * size, paint | BLACK); break;
    case 10: canvas_outline(c, rect_grow(area, size), radius, 3, paint); break;
    default: text_drawf(c, at, (text_style){.size = 20, .paint = paint}, "%d", (int)(seed & 8));
    }
}

static picture draw_shapes(canvas *c, const uint64_t *seeds, rect clip, float rounding)
{
    canvas_begin(c, WIDTH, HEIGHT, BLACK);
    canvas_clip_rounded(c, clip, rounding);
    for (size_t i = 0; i < SHAPES; i++) {
        draw_shape(c, seeds[i]);
    }
    return finish(c);
}

static void change_one_thing(uint64_t *seeds, sp_rng *rng)
{
    const uint32_t i = sp_rng_below(rng, SHAPES - 1);
    const uint64_t old = seeds[i];
    switch (sp_rng_below(rng, 4)) {
    case 0: seeds[i] = sp_rng_next(rng); break;
    case 1:
        seeds[i] = seeds[i + 1];
        seeds[i + 1] = old;
        break;
    default: seeds[i] ^= 1U << sp_rng_below(rng, 4);
    }
}

/* Copies only what a frame says has changed, as the window does. */
static void copy_changes(uint32_t *screen, picture frame)
{
    for (const pixel_box *box = frame.changes; box < frame.changes + frame.change_count; box++) {
        for (int y = box->top; y < box->bottom; y++) {
            const int start = y * WIDTH + box->left;
            memcpy(screen + start, frame.pixels + start,
                   (size_t)(box->right - box->left) * sizeof *screen);
        }
    }
}

START_TEST(repainting_the_changes_equals_painting_afresh)
{
    canvas *kept = create();
    canvas *fresh = create();
    uint32_t screen[WIDTH * HEIGHT] = {0};
    uint64_t seeds[SHAPES] = {0};
    sp_rng rng = {1};
    for (int round = 0; round < 600; round++) {
        change_one_thing(seeds, &rng);
        const rect clip = round % 20 < 5 ? (rect){0, 30, 270, 170} : EVERYWHERE;
        const float rounding = round % 20 < 2 ? 0 : 30 * (float)(round % 3 + 1);
        copy_changes(screen, draw_shapes(kept, seeds, clip, rounding));
        canvas_begin(fresh, 1, 1, WHITE); /* A change of size forgets the last frame. */
        finish(fresh);
        require(memcmp(screen, draw_shapes(fresh, seeds, clip, rounding).pixels, sizeof screen) ==
                0);
    }
    canvas_destroy(kept);
    canvas_destroy(fresh);
}

START_TEST(several_threads_paint_what_one_does)
{
    const int side = 1100;
    canvas *canvases[] = {create(), create()};
    canvas_share_work(canvases[1], os_run_on_cores);
    picture frames[COUNT_OF(canvases)];
    for (size_t i = 0; i < COUNT_OF(canvases); i++) {
        canvas_begin(canvases[i], side, side, BLACK);
        canvas_clip_rounded(canvases[i], (rect){0, 0, 1000, 1000}, 300);
        shape_disc(canvases[i], (vec){400, 400}, 600, WHITE);
        for (uint64_t seed = 0; seed < 40; seed++) {
            draw_shape(canvases[i], seed << 4);
        }
        frames[i] = finish(canvases[i]);
    }
    ck_assert_mem_eq(frames[0].pixels, frames[1].pixels, sizeof(color) * (size_t)(side * side));
    canvas_destroy(canvases[0]);
    canvas_destroy(canvases[1]);
}

START_TEST(a_hidden_change_costs_nothing)
{
    canvas *c = create();
    for (int frame = 0; frame < 2; frame++) {
        canvas_begin(c, WIDTH, HEIGHT, BLACK);
        shape_disc(c, (vec){150, 90 + (float)frame}, 20, WHITE);
        canvas_rounded(c, (rect){10, 10, 280, 180}, 20, RGB(0x808080U));
        ck_assert_int_eq(finish(c).change_count > 0, frame == 0);
    }
    canvas_destroy(c);
}

static int area_repainted(canvas *c, float dot_x)
{
    canvas_begin(c, WIDTH, HEIGHT, BLACK);
    shape_disc(c, (vec){dot_x, 20}, 5, WHITE);
    const picture frame = finish(c);
    int area = 0;
    for (const pixel_box *box = frame.changes; box < frame.changes + frame.change_count; box++) {
        area += (box->right - box->left) * (box->bottom - box->top);
    }
    return area;
}

START_TEST(a_frame_costs_only_what_moved)
{
    canvas *c = create();
    ck_assert_int_eq(area_repainted(c, 20), (intmax_t)WIDTH * HEIGHT);
    ck_assert_int_eq(area_repainted(c, 20), 0);
    const int nudged = area_repainted(c, 21);
    ck_assert_int_gt(nudged, 0);
    ck_assert_int_lt(nudged, WIDTH * HEIGHT / 10);
    canvas_destroy(c);
}

START_TEST(a_clip_hides_the_outside_and_leaves_the_inside_alone)
{
    canvas *whole = create();
    canvas *cut = create();
    const rect clip = {70, 45, 131, 90};
    sp_rng rng = {2};
    for (int round = 0; round < 30; round++) {
        uint64_t seeds[SHAPES];
        for (size_t i = 0; i < SHAPES; i++) {
            seeds[i] = sp_rng_next(&rng);
        }
        const uint32_t *all = draw_shapes(whole, seeds, EVERYWHERE, 0).pixels;
        const uint32_t *some = draw_shapes(cut, seeds, clip, 0).pixels;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++, all++, some++) {
                require(*some == (rect_contains(clip, (vec){(float)x, (float)y}) ? *all : BLACK));
            }
        }
    }
    canvas_destroy(whole);
    canvas_destroy(cut);
}

/* Returns the area painted white, in which a soft edge counts in part, and starts a new frame. */
static float take_ink(canvas *c)
{
    const picture frame = finish(c);
    uint32_t levels = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        levels += frame.pixels[i] & 0xFFU;
    }
    canvas_begin(c, WIDTH, HEIGHT, BLACK);
    return (float)levels / 255;
}

START_TEST(shapes_cover_their_area)
{
    canvas *c = create();
    canvas_begin(c, WIDTH, HEIGHT, BLACK);
    canvas_clip(c, (rect){0, 0, 1, 1});
    canvas_unclip(c);
    canvas_rect(c, (rect){60.4F, 59.6F, 10, 20}, WHITE);
    ck_assert_float_eq(take_ink(c), 200);
    canvas_outline(c, (rect){200, 10, 20, 20}, 0, 2, WHITE);
    ck_assert_float_eq_tol(take_ink(c), 20 * 20 - 16 * 16, 1);
    canvas_polygon(c, (vec[]){{50, 10}, {90, 50}, {50, 90}, {10, 50}}, 4, 0, WHITE);
    ck_assert_float_eq_tol(take_ink(c), 3200, 8);
    shape_disc(c, (vec){150, 130}, 50, WHITE);
    ck_assert_float_eq_tol(take_ink(c), PI * 50 * 50, 8);
    canvas_clip_rounded(c, (rect){0, 0, 200, 150}, 40);
    canvas_rect(c, EVERYWHERE, RGB(0x808080U));
    canvas_rect(c, EVERYWHERE, WHITE);
    ck_assert_float_eq_tol(take_ink(c), 200 * 150 - (4 - PI) * 40 * 40, 8);
    canvas_gradient(c, (rect){0, 0, 10, 128}, BLACK, WHITE);
    ck_assert_float_eq_tol(take_ink(c), 640, 8);
    canvas_destroy(c);
}

START_TEST(empty_and_distant_shapes_paint_nothing)
{
    const rect areas[] = {{20, 20, 0, 9},
                          {20, 20, 9, 0},
                          {20, 20, -9, -9},
                          {WIDTH + 1, 0, 9, 9},
                          {-1e12F, 1e12F, 9, 9}};
    canvas *c = create();
    canvas_begin(c, WIDTH, HEIGHT, BLACK);
    canvas_polygon(c, (vec[]){{9, 9}, {9, 9}, {9, 9}}, 3, 0, WHITE);
    shape_disc(c, (vec){9, 9}, 0, WHITE);
    text_draw(c, (vec){9, 9}, (text_style){.size = 20, .paint = WHITE}, "");
    for (size_t i = 0; i < COUNT_OF(areas); i++) {
        canvas_rect(c, areas[i], WHITE);
        canvas_rounded(c, areas[i], 3, WHITE);
        canvas_clip(c, areas[i]);
        canvas_rect(c, EVERYWHERE, WHITE);
        canvas_unclip(c);
    }
    ck_assert_int_eq(count_pixels(finish(c), BLACK), (intmax_t)WIDTH * HEIGHT);
    canvas_destroy(c);
}

START_TEST(any_size_is_painted_to_its_edges)
{
    const int sizes[][2] = {{1, 1}, {1, 700}, {700, 1}, {64, 64}, {65, 63}, {63, 65}, {1, 1}};
    canvas *c = create();
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        canvas_begin(c, sizes[i][0], sizes[i][1], BLACK);
        shape_disc(c, (vec){0, 0}, 5000, WHITE);
        ck_assert_int_eq(count_pixels(finish(c), WHITE), (intmax_t)sizes[i][0] * sizes[i][1]);
    }
    canvas_destroy(c);
}

SUITE(several_threads_paint_what_one_does, a_hidden_change_costs_nothing,
      repainting_the_changes_equals_painting_afresh, a_frame_costs_only_what_moved,
      a_clip_hides_the_outside_and_leaves_the_inside_alone, shapes_cover_their_area,
      empty_and_distant_shapes_paint_nothing, any_size_is_painted_to_its_edges)

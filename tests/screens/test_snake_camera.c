/* Where Snake's board and head appear, measured from the pixels that a player would see. */
#include "screens/snake/draw.h"
#include "support/headless.h"

#define TICK (100 * NS_PER_MS)

static const struct {
    int width, height;
} WINDOWS[] = {{480, 360}, {1280, 720}, {701, 1003}, {2560, 1440}};

typedef struct sighting {
    rect field; /* A box round the squares. */
    float cell; /* The width of the widest square. */
    vec head;   /* The middle of the eyes. */
} sighting;

static color pixel(const picture *frame, int x, int y)
{
    return frame->pixels[(size_t)y * (size_t)frame->width + (size_t)x];
}

/* The soft edge of another shape may have a square's colour, but not over two pixels by two. */
static bool in_square(const picture *frame, const theme *colors, int x, int y)
{
    const color here = pixel(frame, x, y);
    return (here == colors->cells[0] || here == colors->cells[1]) &&
           pixel(frame, x + 1, y) == here && pixel(frame, x, y + 1) == here &&
           pixel(frame, x + 1, y + 1) == here;
}

static sighting look_at(headless *h)
{
    const picture frame = headless_draw(h);
    const theme *colors = h->app.ui.theme;
    pixel_box box = {frame.width, frame.height, 0, 0};
    int widest = 0;
    vec eyes = {0, 0};
    float eye_pixels = 0;
    for (int y = 0; y + 1 < frame.height; y++) {
        for (int x = 0, run = 0; x + 1 < frame.width; x++) {
            run = in_square(&frame, colors, x, y) ? run + 1 : 0;
            if (run > 0) {
                box = (pixel_box){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x + 2), y + 2};
                widest = MAX(widest, run + 1);
            } else if (pixel(&frame, x, y) == colors->eye && y < box.bottom + widest &&
                       x < box.right) {
                eyes = vec_add(eyes, (vec){(float)x, (float)y});
                eye_pixels++;
            }
        }
    }
    return (sighting){.field = {(float)box.left, (float)box.top, (float)(box.right - box.left),
                                (float)(box.bottom - box.top)},
                      .cell = (float)widest,
                      .head = vec_scale(eyes, 1 / greater(eye_pixels, 1))};
}

static float cells_between(const sighting *seen, vec point)
{
    return vec_length(vec_sub(seen->head, point)) / seen->cell;
}

/* In the dark theme the squares have the theme's own colours, and nothing decorates them. */
static headless *on_plain_board(const char *options)
{
    headless *h = headless_snake(options);
    h->app.prefs.theme = 0;
    h->app.ui.theme = theme_at(0);
    return h;
}

static headless *settled(const char *options)
{
    headless *h = on_plain_board(options);
    ck_assert(headless_settle(h, NS_PER_SECOND));
    return h;
}

START_TEST(a_small_board_is_whole_square_and_centred)
{
    headless *h = settled("size=30x20;food-at=0,0");
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        headless_resize(h, WINDOWS[i].width, WINDOWS[i].height);
        const vec window = h->app.ui.size;
        const sighting seen = look_at(h);
        ck_assert_float_eq(seen.field.w, 30 * seen.cell);
        ck_assert_float_eq(seen.field.h, 20 * seen.cell);
        ck_assert_float_eq_tol(rect_centre(seen.field).x, window.x / 2, 1);
        ck_assert_float_ge(greater(seen.field.w / window.x, seen.field.h / window.y), 0.7F);
    }
    headless_destroy(h);
}

START_TEST(twice_the_pixels_give_the_same_layout)
{
    headless *h = settled("size=900x900;food-at=0,0");
    const sighting plain = look_at(h);
    headless_resize(h, 2560, 1440);
    const sighting dense = look_at(h);
    ck_assert_float_eq(dense.cell, 2 * plain.cell);
    ck_assert_float_eq_tol(dense.field.w, 2 * plain.field.w, 4);
    ck_assert_float_eq_tol(dense.field.h, 2 * plain.field.h, 4);
    headless_destroy(h);
}

START_TEST(cells_stay_readable_on_any_board)
{
    const char *const boards[] = {"size=1x1", "size=200x200", "size=1x5000", "size=5000x1",
                                  "size=2147483647x2147483647"};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        headless *h = on_plain_board(boards[i]);
        headless_resize(h, 640, 480);
        ck_assert_float_ge(look_at(h).cell, 10);
        headless_destroy(h);
    }
}

START_TEST(an_edge_is_a_pixel_thick_in_the_smallest_window)
{
    headless *h = settled("size=12x8;food-at=0,0");
    headless_resize(h, 2, 3);
    const camera view = {.cell = 1, .field = {0, 0, 2, 2}};
    ck_assert_float_eq(snake_board_bounds(&h->app.ui, &view).w, 4);
    ck_assert_int_eq(headless_draw(h).width, 2);
    headless_destroy(h);
}

START_TEST(the_head_glides_over_a_board_that_fits)
{
    headless *h = settled("size=12x8;speed=10;start=4,2;food-at=0,0");
    headless_keys(h, "R");
    headless_run(h, 2 * TICK);
    sighting before = look_at(h);
    for (int quarter = 0; quarter < 8; quarter++) {
        headless_run(h, TICK / 4);
        const sighting after = look_at(h);
        ck_assert_float_eq(after.field.x, before.field.x);
        ck_assert_float_eq_tol((after.head.x - before.head.x) / after.cell, 0.25F, 0.05F);
        before = after;
    }
    headless_destroy(h);
}

START_TEST(the_camera_follows_the_head)
{
    const char *const games[] = {
        "size=900x900;speed=10;food-at=0,0",
        "size=900x900;speed=10;food-at=450,450;wrap=on;start=880,880",
        "size=2147483647x2147483647;speed=10;food-at=0,0;start=2147483000,2147483000"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        headless *h = settled(games[i]);
        for (const char *const *key = (const char *[]){"R", "D", "L", NULL}; *key != NULL; key++) {
            headless_keys(h, *key);
            headless_run(h, 40 * TICK + TICK / 3);
            const sighting seen = look_at(h);
            ck_assert_float_lt(cells_between(&seen, rect_centre(seen.field)), 2.5F);
        }
        headless_destroy(h);
    }
}

START_TEST(the_camera_stops_at_a_wall)
{
    headless *h = settled("size=900x900;start=0,0;food-at=0,5");
    const sighting seen = look_at(h);
    const vec corner_cell = {seen.field.x + seen.cell / 2, seen.field.y + seen.cell / 2};
    ck_assert_float_lt(cells_between(&seen, corner_cell), 0.5F);
    ck_assert_float_gt(seen.field.w, 0.9F * h->app.ui.size.x);
    headless_destroy(h);
}

static bool shows_plain_square(headless *h, int row, int col)
{
    const sighting seen = look_at(h);
    const picture frame = headless_draw(h);
    return in_square(&frame, h->app.ui.theme, (int)(seen.field.x + ((float)col + 0.9F) * seen.cell),
                     (int)(seen.field.y + ((float)row + 0.5F) * seen.cell));
}

START_TEST(a_new_tail_crosses_only_an_edge_that_wraps)
{
    headless *solid = settled("size=20x12;start=2,0;food-at=0,9");
    headless *wrapping = settled("size=20x12;start=2,0;food-at=0,9;wrap=on");
    ck_assert(shows_plain_square(solid, 2, 19));
    ck_assert(!shows_plain_square(wrapping, 2, 19));
    headless_destroy(solid);
    headless_destroy(wrapping);
}

START_TEST(nothing_covers_the_head_during_a_break)
{
    const char *const breaks[] = {"p", "pp"};
    for (size_t i = 0; i < COUNT_OF(breaks); i++) {
        headless *h = settled("size=900x900;speed=10;food-at=0,0");
        headless_keys(h, "R");
        headless_run(h, 5 * TICK);
        const sighting playing = look_at(h);
        headless_keys(h, breaks[i]);
        headless_run(h, TICK);
        ck_assert_float_lt(cells_between(&playing, look_at(h).head), 0.25F);
        headless_destroy(h);
    }
}

SUITE(a_small_board_is_whole_square_and_centred, an_edge_is_a_pixel_thick_in_the_smallest_window,
      twice_the_pixels_give_the_same_layout, cells_stay_readable_on_any_board,
      the_head_glides_over_a_board_that_fits, the_camera_follows_the_head,
      the_camera_stops_at_a_wall, a_new_tail_crosses_only_an_edge_that_wraps,
      nothing_covers_the_head_during_a_break)

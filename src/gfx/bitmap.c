#include "gfx/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

enum {
    OPAQUE = 255,
    FRACTION_BITS = 24
};

/* Multiplies all four channels by `level` / 255, two at a time. */
static inline uint32_t dim(uint32_t pixel, uint32_t level)
{
    const uint32_t pairs = 0x00FF00FFU;
    const uint32_t weight = level + (level >> 7);
    return ((pixel & pairs) * weight >> 8 & pairs) | ((pixel >> 8 & pairs) * weight & ~pairs);
}

/* Converts a row, and measures it. Flat art has long runs of one colour, each converted once. */
static bitmap_row load_row(uint32_t *pixels, const uint8_t *rgba, int width)
{
    bitmap_row row = {0};
    for (int x = 0, solid_begin = 0; x < width;) {
        const uint8_t *bytes = &rgba[4 * (size_t)x];
        const uint32_t rgb = (uint32_t)bytes[0] << 16 | (uint32_t)bytes[1] << 8 | bytes[2];
        const uint32_t pixel = (uint32_t)bytes[3] << 24 | dim(rgb, bytes[3]);
        uint8_t given[4];
        memcpy(given, bytes, sizeof given);
        const int begin = x;
        do {
            pixels[x++] = pixel;
        } while (x < width && memcmp(&rgba[4 * (size_t)x], given, sizeof given) == 0);
        if (pixel != 0) {
            row.begin = row.end == 0 ? begin : row.begin;
            row.end = x;
        }
        solid_begin = pixel >> 24 == OPAQUE ? solid_begin : x;
        if (x - solid_begin > row.solid_end - row.solid_begin) {
            row.solid_begin = solid_begin;
            row.solid_end = x;
        }
    }
    return row;
}

void bitmap_load(bitmap *image, const uint8_t *rgba, size_t pitch)
{
    image->pixels = malloc((size_t)image->width * (size_t)image->height * sizeof *image->pixels);
    image->rows = malloc((size_t)image->height * sizeof *image->rows);
    if (image->pixels == NULL || image->rows == NULL) {
        bitmap_release(image);
        return;
    }
    uint32_t *row = image->pixels;
    for (int y = 0; y < image->height; y++, row += image->width, rgba += pitch) {
        image->rows[y] = load_row(row, rgba, image->width);
    }
}

void bitmap_release(bitmap *image)
{
    free(image->pixels);
    free(image->rows);
    image->pixels = NULL;
    image->rows = NULL;
}

static inline uint32_t recolor(uint32_t pixel, tint with)
{
    const uint32_t white = MIN(MIN(pixel >> 16 & 0xFFU, pixel >> 8 & 0xFFU), pixel & 0xFFU);
    const uint32_t light = dim(with.light & ~BLACK, white);
    return (pixel & BLACK) | (light + dim(with.dark & ~BLACK, (pixel >> 24) - white));
}

/* Tints and fades pixels. Flat art has long runs of one colour, so it keeps its latest answer. */
typedef struct brush {
    tint tint;
    uint32_t opacity;
    uint32_t given, made;
} brush;

static inline void paint_pixel(uint32_t *under, uint32_t pixel, brush *b)
{
    if (pixel != b->given) {
        b->given = pixel;
        b->made = dim(b->tint.light != 0 ? recolor(pixel, b->tint) : pixel, b->opacity);
    }
    if (b->made >= BLACK) {
        *under = b->made;
    } else if (b->made != 0) {
        *under = BLACK | (b->made + dim(*under, OPAQUE - (b->made >> 24)));
    }
}

static void paint_shifted(const raster *target, const bitmap *image, const bitmap_pose *pose,
                          uint32_t opacity)
{
    const pixel_box clip = target->clip;
    const int left = (int)(pose->centre.x - (float)image->width / 2);
    const int top = (int)(pose->centre.y - (float)image->height / 2);
    brush b = {.tint = pose->tint, .opacity = opacity};
    const bool unchanged = opacity == OPAQUE && pose->tint.light == 0;
    for (int y = MAX(clip.top, top); y < MIN(clip.bottom, top + image->height); y++) {
        uint32_t *to = target->pixels + (size_t)y * target->stride;
        const uint32_t *from = image->pixels + (size_t)(y - top) * (size_t)image->width;
        const bitmap_row row = image->rows[y - top];
        const int end = MIN(row.end, clip.right - left);
        const int solid_end = unchanged ? MIN(row.solid_end, end) : 0;
        for (int x = MAX(row.begin, clip.left - left); x < end;) {
            if (x >= row.solid_begin && x < solid_end) {
                memcpy(&to[left + x], &from[x], (size_t)(solid_end - x) * sizeof *to);
                x = solid_end;
            } else {
                paint_pixel(&to[left + x], from[x], &b);
                x++;
            }
        }
    }
}

static inline uint32_t pixel_at(const bitmap *image, int x, int y)
{
    const bool inside = x >= 0 && x < image->width && y >= 0 && y < image->height;
    return inside ? image->pixels[(size_t)y * (size_t)image->width + (size_t)x] : 0;
}

/* A place in a bitmap, in fixed point. The middle of its first pixel is at (1, 1). */
typedef struct place {
    int64_t x, y;
} place;

/* Mixes the four pixels round a place. */
static inline uint32_t sample(const bitmap *image, place at)
{
    const uint64_t x = (uint64_t)at.x >> FRACTION_BITS;
    const uint64_t y = (uint64_t)at.y >> FRACTION_BITS;
    const uint64_t width = (uint64_t)image->width;
    uint32_t near[4];
    if (x - 1 < width - 1 && y - 1 < (uint64_t)image->height - 1) {
        const uint32_t *last = &image->pixels[y * width + x];
        near[0] = *(last - width - 1);
        near[1] = *(last - width);
        near[2] = *(last - 1);
        near[3] = *last;
    } else if (x <= width && y <= (uint64_t)image->height) {
        for (int i = 0; i < 4; i++) {
            near[i] = pixel_at(image, (int)x - 1 + i % 2, (int)y - 1 + i / 2);
        }
    } else {
        return 0;
    }
    if (((near[0] ^ near[1]) | (near[0] ^ near[2]) | (near[0] ^ near[3])) == 0) {
        return near[0];
    }
    const uint32_t right = (uint32_t)at.x >> (FRACTION_BITS - 8) & 0xFFU;
    const uint32_t down = (uint32_t)at.y >> (FRACTION_BITS - 8) & 0xFFU;
    return color_weigh(color_weigh(near[0], near[1], right), color_weigh(near[2], near[3], right),
                       down);
}

static int64_t fixed(double value)
{
    return llround(value * (1 << FRACTION_BITS));
}

static void paint_resampled(const raster *target, const bitmap *image, const bitmap_pose *pose,
                            uint32_t opacity)
{
    const pixel_box clip = target->clip;
    const bitmap source = *image; /* A copy, which writing a pixel cannot be thought to change. */
    brush b = {.tint = pose->tint, .opacity = opacity};
    const place rightwards = {fixed(pose->across.x), fixed(pose->down.x)};
    const double left = 0.5 - pose->centre.x;
    for (int y = clip.top; y < clip.bottom; y++) {
        uint32_t *to = target->pixels + (size_t)y * target->stride;
        const double top = y + 0.5 - pose->centre.y;
        /* Counting from the picture's left edge gives the same pixels however it is clipped. */
        place at = {fixed((source.width + 1) / 2.0 + left * pose->across.x + top * pose->across.y) +
                        clip.left * rightwards.x,
                    fixed((source.height + 1) / 2.0 + left * pose->down.x + top * pose->down.y) +
                        clip.left * rightwards.y};
        for (int x = clip.left; x < clip.right; x++, at.x += rightwards.x, at.y += rightwards.y) {
            paint_pixel(&to[x], sample(&source, at), &b);
        }
    }
}

void bitmap_paint(const raster *target, const bitmap *image, const bitmap_pose *pose,
                  uint32_t opacity)
{
    if (image->pixels == NULL) {
        return;
    }
    if (pose->across.x == 1 && pose->across.y == 0 && pose->down.y == 1) {
        paint_shifted(target, image, pose, opacity);
    } else {
        paint_resampled(target, image, pose, opacity);
    }
}

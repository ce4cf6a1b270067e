#include "gfx/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

enum {
    OPAQUE = 255
};

/* Multiplies all four channels by `level` / 255, two at a time. */
static inline uint32_t dim(uint32_t pixel, uint32_t level)
{
    const uint32_t pairs = 0x00FF00FFU;
    const uint32_t weight = level + (level >> 7);
    return ((pixel & pairs) * weight >> 8 & pairs) | ((pixel >> 8 & pairs) * weight & ~pairs);
}

static bitmap_row measure_row(const uint32_t *pixels, int width)
{
    bitmap_row row = {0};
    for (int x = 0, run = 0; x < width; x++) {
        if (pixels[x] != 0) {
            row.begin = row.end == 0 ? x : row.begin;
            row.end = x + 1;
        }
        run = pixels[x] >> 24 == OPAQUE ? run + 1 : 0;
        if (run > row.solid_end - row.solid_begin) {
            row.solid_begin = x + 1 - run;
            row.solid_end = x + 1;
        }
    }
    return row;
}

bool bitmap_load(bitmap *image, const color *colors, size_t stride)
{
    image->pixels = malloc((size_t)image->width * (size_t)image->height * sizeof *image->pixels);
    image->rows = malloc((size_t)image->height * sizeof *image->rows);
    if (image->pixels == NULL || image->rows == NULL) {
        bitmap_release(image);
        return false;
    }
    uint32_t *row = image->pixels;
    for (int y = 0; y < image->height; y++, row += image->width, colors += stride) {
        for (int x = 0; x < image->width; x++) {
            row[x] = (colors[x] & BLACK) | dim(colors[x] & ~BLACK, colors[x] >> 24);
        }
        image->rows[y] = measure_row(row, image->width);
    }
    return true;
}

void bitmap_release(bitmap *image)
{
    free(image->pixels);
    free(image->rows);
    *image = (bitmap){0};
}

static inline uint32_t recolor(uint32_t pixel, tint with)
{
    const uint32_t white = MIN(MIN(pixel >> 16 & 0xFFU, pixel >> 8 & 0xFFU), pixel & 0xFFU);
    const uint32_t light = dim(with.light & ~BLACK, white);
    return (pixel & BLACK) | (light + dim(with.dark & ~BLACK, (pixel >> 24) - white));
}

static inline void paint_pixel(uint32_t *under, uint32_t pixel, tint with, uint32_t opacity)
{
    if (pixel != 0) {
        pixel = dim(with.light != 0 ? recolor(pixel, with) : pixel, opacity);
        *under = BLACK | (pixel + dim(*under, OPAQUE - (pixel >> 24)));
    }
}

static void paint_shifted(const raster *target, const bitmap *image, const bitmap_pose *pose,
                          uint32_t opacity)
{
    const pixel_box clip = target->clip;
    const int left = (int)(pose->centre.x - (float)image->width / 2);
    const int top = (int)(pose->centre.y - (float)image->height / 2);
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
                paint_pixel(&to[left + x], from[x], pose->tint, opacity);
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

/* Mixes the four pixels round a point, where a pixel's middle is at whole numbers. */
static inline uint32_t sample(const bitmap *image, vec at)
{
    const vec corner = {floorf(at.x), floorf(at.y)};
    const int x = (int)corner.x;
    const int y = (int)corner.y;
    const float right = at.x - corner.x;
    return color_mix(color_mix(pixel_at(image, x, y), pixel_at(image, x + 1, y), right),
                     color_mix(pixel_at(image, x, y + 1), pixel_at(image, x + 1, y + 1), right),
                     at.y - corner.y);
}

static void paint_resampled(const raster *target, const bitmap *image, const bitmap_pose *pose,
                            uint32_t opacity)
{
    const pixel_box clip = target->clip;
    const vec middle = {(float)(image->width - 1) / 2, (float)(image->height - 1) / 2};
    for (int y = clip.top; y < clip.bottom; y++) {
        uint32_t *to = target->pixels + (size_t)y * target->stride;
        for (int x = clip.left; x < clip.right; x++) {
            const vec offset = vec_sub((vec){(float)x + 0.5F, (float)y + 0.5F}, pose->centre);
            const vec at = {vec_dot(offset, pose->across), vec_dot(offset, pose->down)};
            paint_pixel(&to[x], sample(image, vec_add(middle, at)), pose->tint, opacity);
        }
    }
}

void bitmap_paint(const raster *target, const bitmap *image, const bitmap_pose *pose,
                  uint32_t opacity)
{
    if (pose->across.x == 1 && pose->across.y == 0 && pose->down.y == 1) {
        paint_shifted(target, image, pose, opacity);
    } else {
        paint_resampled(target, image, pose, opacity);
    }
}

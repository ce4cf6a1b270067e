#include "gfx/system_face.h"

#include <stdlib.h>

#include <ft2build.h>

#include <freetype/freetype.h>
#include <freetype/ftstroke.h>
#include <hb.h>

#include "base/macros.h"

enum {
    SUBPIXELS = 64, /* Both libraries count in these. */
    CHANNELS = 4,
    OPAQUE = 255,
    INSTANCE_SHIFT = 16 /* From this bit up, a face's index names an instance of a variable font. */
};

struct system_face {
    FT_Library library;
    FT_Face glyphs;
    hb_font_t *font;
    hb_buffer_t *shaped;
};

system_face *system_face_open(font_file file)
{
    system_face *face = calloc(1, sizeof *face);
    if (face == NULL || FT_Init_FreeType(&face->library) != 0 ||
        FT_New_Face(face->library, file.path, file.index, &face->glyphs) != 0) {
        system_face_close(face);
        return NULL;
    }
    const unsigned instance = (unsigned)file.index >> INSTANCE_SHIFT;
    hb_blob_t *bytes = hb_blob_create_from_file(file.path);
    hb_face_t *tables = hb_face_create(bytes, (unsigned)file.index - (instance << INSTANCE_SHIFT));
    face->font = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_blob_destroy(bytes);
    if (instance > 0) {
        hb_font_set_var_named_instance(face->font, instance - 1);
    }
    face->shaped = hb_buffer_create();
    return face;
}

void system_face_close(system_face *face)
{
    if (face != NULL) {
        hb_buffer_destroy(face->shaped);
        hb_font_destroy(face->font);
        FT_Done_FreeType(face->library);
        free(face);
    }
}

bool system_face_has(const system_face *face, uint32_t code)
{
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(face->font, code, &glyph);
}

/* From left to right. A glyph's cluster is the place in the line of the text that it shows. */
typedef struct glyph_list {
    const hb_glyph_info_t *glyphs;
    const hb_glyph_position_t *positions;
    unsigned count;
} glyph_list;

static glyph_list shape(system_text part)
{
    hb_buffer_t *buffer = part.face->shaped;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, part.line, -1, (unsigned)part.start, (int)(part.end - part.start));
    hb_buffer_set_direction(buffer, part.leftwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_guess_segment_properties(buffer);
    hb_font_set_scale(part.face->font, part.style.size * SUBPIXELS, part.style.size * SUBPIXELS);
    hb_shape(part.face->font, buffer, NULL, 0);
    return (glyph_list){hb_buffer_get_glyph_infos(buffer, NULL),
                        hb_buffer_get_glyph_positions(buffer, NULL), hb_buffer_get_length(buffer)};
}

int system_face_advance(system_text part, size_t place)
{
    const glyph_list list = shape(part);
    /* The place may be inside a ligature, whose width is then shared out. */
    size_t start = part.start;
    size_t end = part.end;
    for (unsigned i = 0; i < list.count; i++) {
        const size_t cluster = list.glyphs[i].cluster;
        start = cluster <= place ? MAX(start, cluster) : start;
        end = cluster > place ? MIN(end, cluster) : end;
    }
    const float share = (float)(place - start) / (float)(end - start);
    float advance = 0;
    for (unsigned i = 0; i < list.count && end > start; i++) {
        const size_t cluster = list.glyphs[i].cluster;
        if (cluster <= start) {
            advance += (float)list.positions[i].x_advance * (cluster < start ? 1 : share);
        }
    }
    return (int)lroundf(advance / SUBPIXELS);
}

/* A font of pictures has only certain sizes. Returns what they must be scaled by, or else 1. */
static float choose_size(FT_Face glyphs, int size)
{
    if (FT_IS_SCALABLE(glyphs) || glyphs->num_fixed_sizes == 0) {
        FT_Set_Pixel_Sizes(glyphs, 0, (FT_UInt)size);
        return 1;
    }
    int largest = 0;
    for (int i = 1; i < glyphs->num_fixed_sizes; i++) {
        if (glyphs->available_sizes[i].y_ppem > glyphs->available_sizes[largest].y_ppem) {
            largest = i;
        }
    }
    FT_Select_Size(glyphs, largest);
    return (float)(size * SUBPIXELS) / (float)glyphs->available_sizes[largest].y_ppem;
}

static const uint8_t *row_of(const FT_Bitmap *image, int y)
{
    return image->buffer + (ptrdiff_t)y * image->pitch;
}

/* Coverage adds up, so that no seam shows where two letters join. */
static void paint_grey(const FT_Bitmap *image, int left, int top, lettering *line)
{
    for (int y = MAX(-top, 0); y < MIN((int)image->rows, line->height - top); y++) {
        uint8_t *to = line->coverage + (size_t)(top + y) * (size_t)line->width;
        for (int x = MAX(-left, 0); x < MIN((int)image->width, line->width - left); x++) {
            to[left + x] = (uint8_t)MIN(to[left + x] + row_of(image, y)[x], OPAQUE);
        }
    }
}

/* Averages a box of premultiplied blue, green, red and alpha into `rgba`, unless that is denser. */
static void average(const FT_Bitmap *image, pixel_box box, uint8_t *rgba)
{
    uint64_t sums[CHANNELS] = {0};
    for (int y = box.top; y < MIN(box.bottom, (int)image->rows); y++) {
        for (int i = box.left * CHANNELS; i < MIN(box.right, (int)image->width) * CHANNELS; i++) {
            sums[i % CHANNELS] += row_of(image, y)[i];
        }
    }
    const uint64_t alpha =
        sums[3] / ((uint64_t)(box.right - box.left) * (uint64_t)(box.bottom - box.top));
    if (sums[3] > 0 && alpha > rgba[3]) {
        for (int i = 0; i < 3; i++) {
            rgba[i] = (uint8_t)MIN(sums[2 - i] * OPAQUE / sums[3], OPAQUE);
        }
        rgba[3] = (uint8_t)alpha;
    }
}

static void paint_colours(const FT_Bitmap *image, int left, int top, float scale,
                          const lettering *line, uint8_t *rgba)
{
    const int width = MIN((int)ceilf((float)image->width * scale), line->width - left);
    const int height = MIN((int)ceilf((float)image->rows * scale), line->height - top);
    for (int y = MAX(-top, 0); y < height; y++) {
        for (int x = MAX(-left, 0); x < width; x++) {
            pixel_box box = {(int)((float)x / scale), (int)((float)y / scale),
                             (int)((float)(x + 1) / scale), (int)((float)(y + 1) / scale)};
            box.right = MAX(box.right, box.left + 1);
            box.bottom = MAX(box.bottom, box.top + 1);
            const size_t pixel = (size_t)(top + y) * (size_t)line->width + (size_t)(left + x);
            average(image, box, rgba + pixel * CHANNELS);
        }
    }
}

static void paint_outline(const system_face *face, int reach, int x, int y, lettering *line)
{
    FT_Stroker stroker = NULL;
    FT_Glyph glyph = NULL;
    if (FT_Stroker_New(face->library, &stroker) == 0 &&
        FT_Get_Glyph(face->glyphs->glyph, &glyph) == 0) {
        FT_Stroker_Set(stroker, (FT_Fixed)reach * SUBPIXELS, FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        if (FT_Glyph_Stroke(&glyph, stroker, true) == 0 &&
            FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, NULL, true) == 0) {
            const FT_BitmapGlyphRec *drawn = (const FT_BitmapGlyphRec *)glyph;
            paint_grey(&drawn->bitmap, x + drawn->left, y - drawn->top, line);
        }
    }
    FT_Done_Glyph(glyph);
    FT_Stroker_Done(stroker);
}

static void paint_solid(FT_GlyphSlot slot, float scale, int x, int y, lettering *line,
                        uint8_t **rgba)
{
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) {
        return;
    }
    const int left = x + (int)lroundf((float)slot->bitmap_left * scale);
    const int top = y - (int)lroundf((float)slot->bitmap_top * scale);
    if (slot->bitmap.pixel_mode == FT_PIXEL_MODE_GRAY) {
        paint_grey(&slot->bitmap, left, top, line);
    } else if (slot->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA) {
        *rgba =
            *rgba != NULL ? *rgba : calloc((size_t)line->width * CHANNELS, (size_t)line->height);
        if (*rgba != NULL) {
            paint_colours(&slot->bitmap, left, top, scale, line, *rgba);
        }
    }
}

void system_face_paint(system_text part, int left, lettering *line, uint8_t **rgba)
{
    FT_Face glyphs = part.face->glyphs;
    const bool coloured = FT_HAS_COLOR(glyphs);
    if (coloured && part.style.outline > 0) {
        return;
    }
    const glyph_list list = shape(part);
    const float scale = choose_size(glyphs, part.style.size);
    const FT_Int32 flags = FT_LOAD_NO_HINTING | (coloured ? FT_LOAD_COLOR : FT_LOAD_NO_BITMAP);
    int pen = (left + part.style.outline) * SUBPIXELS;
    for (unsigned i = 0; i < list.count; pen += list.positions[i++].x_advance) {
        const int x = pen + list.positions[i].x_offset;
        const int y = list.positions[i].y_offset;
        FT_Set_Transform(glyphs, NULL, &(FT_Vector){x % SUBPIXELS, y % SUBPIXELS});
        if (FT_Load_Glyph(glyphs, list.glyphs[i].codepoint, flags) != 0) {
            continue;
        }
        if (part.style.outline > 0) {
            paint_outline(part.face, part.style.outline, x / SUBPIXELS,
                          line->ascent - y / SUBPIXELS, line);
        } else {
            paint_solid(glyphs->glyph, scale, x / SUBPIXELS, line->ascent - y / SUBPIXELS, line,
                        rgba);
        }
    }
}

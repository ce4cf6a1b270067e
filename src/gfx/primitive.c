#include "gfx/primitive.h"

/* Within this many pixels of an edge, anti-aliasing may be at work. */
static const float SOFT_EDGE = 1;

static rect rect_of(pixel_box box)
{
    return (rect){(float)box.left, (float)box.top, (float)(box.right - box.left),
                  (float)(box.bottom - box.top)};
}

static primitive_cover rounded_covers(const primitive *p, rect box)
{
    const rect area = p->rounded.area;
    const float radius = lesser(p->rounded.radius, lesser(area.w, area.h) / 2);
    const vec offset = vec_sub(rect_centre(box), rect_centre(area));
    /* How far the box's farthest corner is beyond the centres of the shape's round corners. */
    const vec far = {fabsf(offset.x) + (box.w - area.w) / 2 + radius,
                     fabsf(offset.y) + (box.h - area.h) / 2 + radius};
    const float depth = radius - (far.x > 0 && far.y > 0 ? vec_length(far) : greater(far.x, far.y));
    if (depth < p->rounded.border + SOFT_EDGE) {
        return COVERS_SOME;
    }
    return p->rounded.border > 0 ? COVERS_NONE : COVERS_ALL;
}

static primitive_cover polygon_covers(const raster_edge *edges, size_t count, rect box)
{
    const vec centre = rect_centre(box);
    primitive_cover cover = COVERS_ALL;
    for (const raster_edge *edge = edges; edge < edges + count; edge++) {
        const float depth = edge->a * centre.x + edge->b * centre.y + edge->c;
        const float reach = (fabsf(edge->a) * box.w + fabsf(edge->b) * box.h) / 2 + SOFT_EDGE;
        if (depth < -reach) {
            return COVERS_NONE;
        }
        cover = depth < reach ? COVERS_SOME : cover;
    }
    return cover;
}

primitive_cover primitive_covers(const primitive *p, const primitive_store *store, pixel_box box)
{
    switch (p->kind) {
    case PRIMITIVE_FILL:
    case PRIMITIVE_GRADIENT: return COVERS_ALL;
    case PRIMITIVE_ROUNDED: return rounded_covers(p, rect_of(box));
    case PRIMITIVE_POLYGON:
        return polygon_covers(store->edges + p->polygon.first_edge, p->polygon.count, rect_of(box));
    default: return COVERS_SOME;
    }
}

bool primitive_is_opaque(const primitive *p)
{
    const color least =
        p->kind == PRIMITIVE_GRADIENT ? p->gradient.from & p->gradient.to : p->paint;
    return least >= BLACK;
}

static void paint_corner(const primitive *p, uint32_t *saved, const raster *target)
{
    const pixel_box clip = target->clip;
    const size_t width = (size_t)(p->bounds.right - p->bounds.left);
    for (int y = clip.top; y < clip.bottom; y++) {
        uint32_t *row = target->pixels + (size_t)y * target->stride;
        uint32_t *kept = saved + (size_t)(y - p->bounds.top) * width;
        for (int x = clip.left; x < clip.right; x++) {
            if (p->kind == PRIMITIVE_SAVE_CORNER) {
                kept[x - p->bounds.left] = row[x];
            } else {
                const vec at = vec_sub((vec){(float)x + 0.5F, (float)y + 0.5F}, p->corner.centre);
                row[x] = color_mix(row[x], kept[x - p->bounds.left],
                                   vec_length(at) - p->corner.radius + 0.5F);
            }
        }
    }
}

void primitive_paint(const primitive *p, const primitive_store *store, const raster *target)
{
    switch (p->kind) {
    case PRIMITIVE_FILL: raster_fill(target, p->paint); break;
    case PRIMITIVE_GRADIENT: raster_gradient(target, p->gradient); break;
    case PRIMITIVE_ROUNDED:
        raster_rounded(target, p->rounded.area, p->rounded.radius, p->rounded.border, p->paint);
        break;
    case PRIMITIVE_POLYGON:
        raster_polygon(target, store->edges + p->polygon.first_edge, p->polygon.count, p->paint);
        break;
    case PRIMITIVE_MASK: raster_mask(target, p->mask.coverage, p->mask.place, p->paint); break;
    case PRIMITIVE_SPRITE:
        bitmap_paint(target, p->sprite.image, &p->sprite.pose, p->paint >> 24);
        break;
    case PRIMITIVE_SAVE_CORNER:
    case PRIMITIVE_RESTORE_CORNER:
        paint_corner(p, store->corners + p->corner.first_pixel, target);
        break;
    }
}

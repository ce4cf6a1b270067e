#include "gfx/shapes.h"

#include "base/macros.h"

void shape_disc(canvas *c, vec centre, float radius, color paint)
{
    canvas_rounded(c, rect_around(centre, 2 * radius, 2 * radius), radius, paint);
}

void shape_ring(canvas *c, vec centre, float radius, float width, color paint)
{
    canvas_outline(c, rect_around(centre, 2 * radius, 2 * radius), radius, width, paint);
}

int shape_quarter_pieces(float radius)
{
    /* A chord then strays from its arc by no more than a quarter of a pixel. */
    return (int)clamp(1.1F * sqrtf(greater(radius, 0)) + 1, 2, 16);
}

/* Writes `pieces` + 1 corners of the half ellipse that bulges along `along`, clockwise. */
static vec *half_ellipse(vec *corners, int pieces, vec centre, vec along, vec radii)
{
    for (int i = 0; i <= pieces; i++) {
        const float angle = PI * (float)i / (float)pieces;
        *corners++ = vec_local(centre, along, radii.x * sinf(angle), -radii.y * cosf(angle));
    }
    return corners;
}

/* Two half ellipses, back to back and joined by straight sides. */
static void oval(canvas *c, vec back, vec front, vec along, vec radii, color paint)
{
    const int wanted = 2 * shape_quarter_pieces(greater(radii.x, radii.y));
    const int pieces = MIN(wanted, CANVAS_MAX_CORNERS / 2 - 1);
    vec corners[CANVAS_MAX_CORNERS];
    vec *end = half_ellipse(corners, pieces, front, along, radii);
    end = half_ellipse(end, pieces, back, vec_scale(along, -1), radii);
    canvas_polygon(c, corners, (size_t)(end - corners), 0, paint);
}

void shape_ellipse(canvas *c, vec centre, vec along, vec radii, color paint)
{
    oval(c, centre, centre, along, radii, paint);
}

void shape_line(canvas *c, vec from, vec to, float width, color paint)
{
    oval(c, from, to, vec_unit(vec_sub(to, from)), (vec){width / 2, width / 2}, paint);
}

void shape_pointer(canvas *c, vec centre, vec facing, float size, color paint)
{
    const vec corners[] = {vec_local(centre, facing, 0.55F * size, 0),
                           vec_local(centre, facing, -0.35F * size, 0.55F * size),
                           vec_local(centre, facing, -0.35F * size, -0.55F * size)};
    canvas_polygon(c, corners, COUNT_OF(corners), 0, paint);
}

static vec left_end(rib r)
{
    return vec_along(r.at, vec_right(r.along), -r.radius);
}

static vec right_end(rib r)
{
    return vec_along(r.at, vec_right(r.along), r.radius);
}

void shape_ribbon(canvas *c, rib from, rib to, color paint)
{
    vec corners[] = {left_end(from), left_end(to), right_end(to), right_end(from)};
    /* In a bend tighter than the band is wide, the two ribs cross: stop at the crossing. */
    for (size_t side = 0; side < 2; side++) {
        vec *back = &corners[side == 0 ? 0 : 3];
        vec *front = &corners[side == 0 ? 1 : 2];
        const float overshoot = vec_dot(vec_sub(*back, to.at), to.along);
        if (overshoot > 0) {
            const float gap = greater(vec_dot(vec_sub(to.at, from.at), to.along), 0);
            *back = *front = vec_lerp(from.at, *back, gap / (gap + overshoot));
        }
    }
    const uint32_t both_ribs = 1U << 1 | 1U << 3;
    canvas_polygon(c, corners, COUNT_OF(corners), both_ribs, paint);
}

void shape_ribbon_cap(canvas *c, rib end, bool finish, color paint)
{
    const int wanted = 2 * shape_quarter_pieces(end.radius);
    const int pieces = MIN(wanted, CANVAS_MAX_CORNERS - 1);
    vec corners[CANVAS_MAX_CORNERS];
    half_ellipse(corners, pieces, end.at, vec_scale(end.along, finish ? 1 : -1),
                 (vec){end.radius, end.radius});
    corners[0] = finish ? left_end(end) : right_end(end);
    corners[pieces] = finish ? right_end(end) : left_end(end);
    canvas_polygon(c, corners, (size_t)pieces + 1, 1U << pieces, paint);
}

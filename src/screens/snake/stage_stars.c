#include "screens/snake/stage_stars.h"

#include "screens/adventure/stars.h"

/* In seconds. */
static const float FIRST_POP = 0.2F;
static const float POP_INTERVAL = 0.3F;
static const float POP_LENGTH = 0.4F;

enum {
    SPARKS = 8
};

/* Returns how far a popping star has come in: up to 0 before it begins, and from 1 at rest. */
static float pop_of(star_row row, int index)
{
    float start = FIRST_POP;
    for (int i = 0; i < index; i++) {
        start += (row.popping >> i & 1U) != 0 ? POP_INTERVAL : 0;
    }
    return (row.popping >> index & 1U) != 0 ? (row.age - start) / POP_LENGTH : 0;
}

int star_row_popped(star_row row)
{
    int popped = 0;
    for (int i = 0; i < row.count; i++) {
        popped += pop_of(row, i) > 0;
    }
    return popped;
}

static void draw_sparks(canvas *c, const ui_context *ui, rect star, float pop)
{
    for (int i = 0; pop < 1 && i < SPARKS; i++) {
        const float angle = 2 * PI * (float)i / SPARKS;
        const vec way =
            vec_scale((vec){cosf(angle), sinf(angle)}, star.w * (0.35F + 0.35F * ease_out(pop)));
        stars_draw_scaled(c, ui, rect_shift(star, way), true, 0.25F * (1 - pop));
    }
}

void star_row_draw(canvas *c, const ui_context *ui, star_row row, vec centre, float side)
{
    for (int i = 0; i < row.count; i++) {
        const float offset = (float)i - (float)(row.count - 1) / 2;
        const float size = side * (1 - 0.2F * fabsf(offset));
        const rect area = rect_around(
            (vec){centre.x + 0.95F * side * offset, centre.y + 0.1F * side * fabsf(offset)}, size,
            size);
        const float pop = pop_of(row, i);
        stars_draw_scaled(c, ui, area, (row.held >> i & 1U) != 0, 1);
        if (pop > 0 && ui->reduced_motion) {
            stars_draw_scaled(c, ui, area, true, 1);
        } else if (pop > 0) {
            draw_sparks(c, ui, area, pop);
            stars_draw_scaled(c, ui, area, true, ease_pop(pop) + 0.2F * ease_pulse(pop));
        }
    }
}

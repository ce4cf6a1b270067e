/* The dots for rounds won, which the bar and the card share. */
#include "screens/snake/draw.h"

void snake_draw_wins(canvas *c, vec at, float radius, const snake_match *m, size_t seat,
                     color paint)
{
    const bool has_rounds = m->setup.rounds > 1 && !match_is_harmless(m);
    for (int i = 0; has_rounds && i < m->setup.rounds; i++) {
        const vec centre = {at.x + 2.8F * radius * (float)i, at.y};
        if (i < m->wins[seat]) {
            shape_disc(c, centre, radius, paint);
        } else {
            shape_ring(c, centre, 0.85F * radius, 0.3F * radius, paint);
        }
    }
}

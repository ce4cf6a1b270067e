#include "screens/ladders/guide.h"

/* In seconds. A very long roll hurries, to fit the longest time. */
static const float BEAT = 0.55F;
static const float LONGEST_COUNT = 8;

void guide_move(guide *g, const grid *layout, arrow way)
{
    static const vec STEPS[] = {[ARROW_UP] = {0, -1},
                                [ARROW_RIGHT] = {1, 0},
                                [ARROW_DOWN] = {0, 1},
                                [ARROW_LEFT] = {-1, 0}};
    const int next =
        g->cursor == 0
            ? 1
            : grid_square_at(layout, vec_add(grid_centre(layout, g->cursor), STEPS[way]));
    g->cursor = next != 0 ? next : g->cursor;
    g->has_cursor = true;
}

static void count_one(guide *g, roll_animation *anim)
{
    anim->heard.rise = g->counted++;
    cues_add(&anim->heard, SOUND_HOP);
    g->cursor = roll_animation_step(anim, g->counted);
    g->since = 0;
}

void guide_count(guide *g, roll_animation *anim)
{
    if (g->counted == 0 || g->counted == roll_animation_steps(anim)) {
        g->counted = 0;
        count_one(g, anim);
    }
}

bool guide_advance(guide *g, roll_animation *anim, float seconds)
{
    const int steps = roll_animation_steps(anim);
    const bool counting = g->counted > 0 && g->counted < steps;
    g->since += seconds;
    if (counting && g->since >= lesser(BEAT, LONGEST_COUNT / (float)steps)) {
        count_one(g, anim);
    }
    anim->watched = g->cursor;
    return counting;
}

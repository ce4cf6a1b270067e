#include "screens/adventure/journey.h"

#include <stdio.h>

#include "base/macros.h"
#include "options/worlds.h"

/* Each is about half of the stars that lie before it. */
static const int STARS_TO_ENTER[JOURNEY_WORLDS] = {0, 10, 22, 36, 50};

static int count_stars(unsigned stars)
{
    int count = 0;
    for (int i = 0; i < JOURNEY_STAGE_STARS; i++) {
        count += (int)(stars >> i & 1U);
    }
    return count;
}

/* Returns how many stages there are, up to and including the furthest that is cleared. */
static int passed(const journey *j)
{
    int count = JOURNEY_STAGES;
    while (count > 0 && j->stars[count - 1] == 0) {
        count--;
    }
    return count;
}

journey journey_of(const profile *p)
{
    const int stages = MIN(adventure_stage_count(), JOURNEY_STAGES);
    journey j = {0};
    for (int stage = 0; stage < stages; stage++) {
        const int64_t mark = profile_mark(p, PROGRESS_STARS, adventure_stage_id(stage));
        j.stars[stage] = (unsigned)(mark % (1 << JOURNEY_STAGE_STARS));
        j.star_count += count_stars(j.stars[stage]);
        j.cleared += j.stars[stage] != 0;
    }
    j.open = passed(&j);
    const int most = MIN(j.open + JOURNEY_OPEN_AHEAD, stages);
    while (j.open < most && j.star_count >= STARS_TO_ENTER[journey_world_of(j.open)]) {
        j.open++;
    }
    return j;
}

int journey_stars_to_enter(int world_index)
{
    return STARS_TO_ENTER[world_index];
}

int journey_world_stars(const journey *j, int world_index)
{
    int count = 0;
    for (int i = 0; i < ADVENTURE_WORLD_STAGES; i++) {
        count += count_stars(j->stars[world_index * ADVENTURE_WORLD_STAGES + i]);
    }
    return count;
}

int journey_next(const journey *j)
{
    if (passed(j) < j->open) {
        return passed(j);
    }
    int next = 0;
    for (int stage = 1; stage < j->open; stage++) {
        next = count_stars(j->stars[stage]) < count_stars(j->stars[next]) ? stage : next;
    }
    return next;
}

int journey_after(const journey *j, int stage)
{
    return stage + 1 < j->open ? stage + 1 : -1;
}

snake_setup journey_setup(int stage)
{
    snake_setup setup = snake_setup_default();
    setup.mode = MODE_ADVENTURE;
    setup.stage = stage;
    return setup;
}

const char *journey_world_name(int world_index)
{
    return WORLD_WORDS[world_index + 1].title;
}

journey_name journey_stage_name(int stage)
{
    journey_name name;
    snprintf(name.text, sizeof name.text, "%s %d", journey_world_name(journey_world_of(stage)),
             stage % ADVENTURE_WORLD_STAGES + 1);
    return name;
}

/* What moves on the map: the stages that open, and the snake. */
#include "screens/adventure/map.h"
#include "ui/art.h"

/* In seconds. */
static const float FIRST_OPENING = 0.3F; /* From when the map is shown. */
static const float PAVING = 0.4F;        /* The road reaches a stage, */
static const float UNLOCKING = 0.5F;     /* and then its lock falls. */
static const float PEEKING = 0.25F;

/* In steps of the road, and seconds. */
static const float LEAST_SPEED = 3.5F;
static const float HURRY = 4; /* The speed that each step of the distance adds. */
static const float LENGTH = 0.9F;

static float since_paving_began(const map *m, int stage)
{
    if (stage >= m->progress.open) {
        return -INFINITY;
    }
    return stage < m->known ? INFINITY
                            : m->since_shown - FIRST_OPENING - (float)(stage - m->known) * PAVING;
}

float map_paved(const map *m)
{
    float paved = 0;
    for (int stage = 0; stage < m->progress.open; stage++) {
        paved = lerp(paved, map_step_of(stage), clamp(since_paving_began(m, stage) / PAVING, 0, 1));
    }
    return paved;
}

float map_unlocking(const map *m, int stage)
{
    return clamp((since_paving_began(m, stage) - PAVING) / UNLOCKING, 0, 1);
}

float map_since_entered(const map *m, int world_index)
{
    return since_paving_began(m, world_index * ADVENTURE_WORLD_STAGES);
}

int map_snake_stage(const map *m)
{
    int stage = m->chosen;
    while (stage > 0 && map_unlocking(m, stage) <= 0) {
        stage--;
    }
    return stage;
}

static float approach(float from, float to, float most)
{
    return fabsf(to - from) <= most ? to : from + copysignf(most, to - from);
}

static bool move_snake(traveller *snake, float goal, float seconds)
{
    const float stride = (LEAST_SPEED + HURRY * fabsf(goal - snake->head)) * seconds;
    snake->head = approach(snake->head, goal, stride);
    snake->tail = clamp(snake->tail, snake->head - LENGTH, snake->head + LENGTH);
    if (snake->head != goal) {
        snake->peek = 0;
        return true;
    }
    snake->tail = approach(snake->tail, goal, stride);
    snake->peek = approach(snake->peek, 1, seconds / PEEKING);
    return snake->tail != goal || snake->peek < 1;
}

static bool is_opening(const map *m)
{
    const int last = m->progress.open - 1;
    return map_unlocking(m, last) < 1 ||
           map_since_entered(m, journey_world_of(last)) < CONFETTI_SECONDS;
}

void map_stop_moving(map *m)
{
    m->known = m->progress.open;
    const float step = map_step_of(map_snake_stage(m));
    m->snake = (traveller){step, step, 1};
}

bool map_advance(map *m, float seconds)
{
    m->since_shown += seconds;
    const bool opening = is_opening(m);
    m->known = opening ? m->known : m->progress.open;
    return move_snake(&m->snake, map_step_of(map_snake_stage(m)), seconds) || opening;
}

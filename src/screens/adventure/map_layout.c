#include "screens/adventure/map_layout.h"

/* In units. */
static const float LEAD_IN = 130;     /* Of map before the first world, and after the last. */
static const float FIRST_STAGE = 165; /* From a border. */
static const float MARGIN = 24;
static const float HEADING = 84;
static const float HINTS = 46;
static const float HEADROOM = 84; /* Above a stage, for the snake that waits there. */
static const float FOOTROOM = 84; /* Below a stage, for its stars. */
static const float WIDEST_SWAY = 230;
static const float STAGE_SIDE = 70;
static const float SET_PIECE_SIDE = 88;
static const float STARS_HEIGHT = 26;
static const vec WIDE_CARD = {1040, 124};
static const vec TALL_CARD = {806, 310};
static const vec BACK_BUTTON = {124, 46};
static const vec SIGN = {150, 62};
static const float SIGN_FROM_ROAD = 128;

enum {
    WORLD_STEPS = ADVENTURE_WORLD_STAGES + 1
};

/* How far across each stage is, from -1 to 1. The road crosses every border at 0. */
static const float BENDS[JOURNEY_WORLDS][ADVENTURE_WORLD_STAGES] = {
    {0.55F, 0.05F, -0.75F, -0.5F, 0.35F, 0.9F, 0.3F, -0.35F},
    {0.4F, 0.95F, 0.45F, -0.35F, -0.9F, -0.45F, 0.45F, 0.55F},
    {0.3F, -0.6F, -0.9F, -0.1F, 0.8F, 0.15F, -0.65F, 0.2F},
    {0.55F, 0.9F, 0.05F, -0.8F, -0.2F, 0.7F, 0.85F, 0.15F},
    {0.45F, -0.3F, -0.9F, -0.2F, 0.75F, 0.9F, 0.1F, -0.55F}};

map_layout map_layout_of(const ui_context *ui, float scroll)
{
    const float u = ui->unit;
    map_layout l = {.unit = u, .tall = ui->size.y > ui->size.x};
    const vec card = vec_scale(l.tall ? TALL_CARD : WIDE_CARD, u);
    l.heading = (rect){MARGIN * u, 0, ui->size.x - 2 * MARGIN * u, HEADING * u};
    l.back = (rect){l.heading.x, (HEADING - BACK_BUTTON.y) / 2 * u, BACK_BUTTON.x * u,
                    BACK_BUTTON.y * u};
    l.card = rect_around((vec){ui->size.x / 2, ui->size.y - HINTS * u - card.y / 2},
                         lesser(card.x, l.heading.w), card.y);

    /* In a tall window the card and the heading hide the two ends of the view. */
    const float seen = (l.tall ? ui->size.y : ui->size.x) / u;
    const float behind = l.tall ? seen - l.card.y / u : 0;
    const float beyond = l.tall ? HEADING : 0;
    l.most_scroll = greater(map_border(JOURNEY_WORLDS) + 2 * LEAD_IN + behind + beyond - seen, 0);
    l.first = roundf((clamp(scroll, 0, l.most_scroll) - LEAD_IN - behind) * u) / u;
    l.last = l.first + seen;
    l.ahead = (seen - behind - beyond) / 2;
    if (l.tall) {
        l.forward = (vec){0, -1};
        l.sideways = (vec){1, 0};
        l.origin = (vec){roundf(ui->size.x / 2), ui->size.y + l.first * u};
        l.sway = WIDEST_SWAY;
    } else {
        const float top = (HEADING + HEADROOM) * u;
        const float bottom = l.card.y - FOOTROOM * u;
        l.forward = (vec){1, 0};
        l.sideways = (vec){0, 1};
        l.origin = (vec){-l.first * u, roundf((top + bottom) / 2)};
        l.sway = lesser((bottom - top) / 2 / u, WIDEST_SWAY);
    }
    return l;
}

vec map_point(const map_layout *l, float along, float across)
{
    return vec_along(vec_along(l->origin, l->forward, along * l->unit), l->sideways,
                     across * l->unit);
}

float map_border(int world_index)
{
    return (float)(world_index * MAP_WORLD_LENGTH);
}

float map_step_of_border(int world_index)
{
    return (float)(world_index * WORLD_STEPS);
}

float map_step_of(int stage)
{
    return map_step_of_border(journey_world_of(stage)) +
           (float)(stage % ADVENTURE_WORLD_STAGES + 1);
}

/* Returns the place of a whole step: along in x, and across in y, from -1 to 1. */
static vec knot(int step)
{
    const float pitch = (MAP_WORLD_LENGTH - 2 * FIRST_STAGE) / (ADVENTURE_WORLD_STAGES - 1);
    const int world_index = step / WORLD_STEPS;
    const int stage = step % WORLD_STEPS - 1;
    if (stage < 0) {
        return (vec){map_border(world_index), 0};
    }
    return (vec){map_border(world_index) + FIRST_STAGE + pitch * (float)stage,
                 BENDS[world_index][stage]};
}

/* The road meets a border squarely. */
static vec slope(int step)
{
    return step % WORLD_STEPS == 0 ? (vec){1.5F * FIRST_STAGE, 0}
                                   : vec_scale(vec_sub(knot(step + 1), knot(step - 1)), 0.5F);
}

/* Between two steps the road is a cubic Bézier curve. */
rib map_road(const map_layout *l, float step)
{
    const int from = CLAMP((int)step, 0, JOURNEY_WORLDS * WORLD_STEPS - 1);
    const float t = step - (float)from;
    vec p[] = {knot(from), vec_along(knot(from), slope(from), 1.0F / 3),
               vec_along(knot(from + 1), slope(from + 1), -1.0F / 3), knot(from + 1)};
    for (size_t i = 0; i < COUNT_OF(p); i++) {
        p[i] = map_point(l, p[i].x, p[i].y * l->sway);
    }
    const vec middle = vec_lerp(p[1], p[2], t);
    const vec back = vec_lerp(vec_lerp(p[0], p[1], t), middle, t);
    const vec front = vec_lerp(middle, vec_lerp(p[2], p[3], t), t);
    return (rib){.at = vec_lerp(back, front, t), .along = vec_unit(vec_sub(front, back))};
}

rect map_stage_area(const map_layout *l, int stage)
{
    const float side = (journey_is_set_piece(stage) ? SET_PIECE_SIDE : STAGE_SIDE) * l->unit;
    return rect_around(map_road(l, map_step_of(stage)).at, side, side);
}

rect map_sign_area(const map_layout *l, int world_index)
{
    const float across = -SIGN_FROM_ROAD - (l->tall ? (SIGN.x - SIGN.y) / 2 : 0);
    return rect_around(map_point(l, map_border(world_index), across), SIGN.x * l->unit,
                       SIGN.y * l->unit);
}

int map_stage_at(const map_layout *l, vec point)
{
    for (int stage = 0; stage < JOURNEY_STAGES; stage++) {
        rect area = rect_grow(map_stage_area(l, stage), 6 * l->unit);
        area.h += STARS_HEIGHT * l->unit;
        if (rect_contains(area, point)) {
            return stage;
        }
    }
    return -1;
}

float map_scroll_to(const map_layout *l, int stage)
{
    return clamp(knot((int)map_step_of(stage)).x + LEAD_IN - l->ahead, 0, l->most_scroll);
}

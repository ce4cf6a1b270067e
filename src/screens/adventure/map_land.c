/* The land under the map's stages: each world's ground and scenery, the borders and the road. */
#include <stdio.h>

#include "screens/adventure/map.h"
#include "ui/art.h"

/* In units. */
static const vec BORDER_TILE = {160, 320}; /* Along and across. The art repeats across. */
static const float CROSSING_SIDE = 170;
static const float COTTAGE_SIDE = 116; /* Where the road begins. */
static const float ROAD_RADIUS = 13;
static const vec CLEARING = {112, 92};
static const float PLOT = 88; /* At most one piece of scenery stands on each. */
static const float SCENERY_SIDES[] = {112, 72};
static const float DECORATION_SIDE = 52;

static const color ROAD = RGB(0xFFF5D8);

enum {
    ROAD_PIECES = 10, /* To a step. */
    ROAD_PROBES = 4,  /* To a step, when scenery looks for room. */
    ROAD_DOTS = 6     /* To a step, where the road is not yet open. */
};

typedef struct land {
    canvas *c;
    const ui_context *ui;
    const map_layout *l;
} land;

const world *map_world(const ui_context *ui, int world_index)
{
    return world_choose(ui, world_index + 1, 0);
}

static int world_at(float along)
{
    return CLAMP((int)(along / MAP_WORLD_LENGTH), 0, JOURNEY_WORLDS - 1);
}

/* Returns the part of the window that is at least so far along the map. */
static rect from_along(const land *on, float along)
{
    const vec size = on->ui->size;
    const vec at = map_point(on->l, clamp(along, on->l->first, on->l->last), 0);
    return on->l->tall ? (rect){0, 0, size.x, at.y} : (rect){at.x, 0, size.x - at.x, size.y};
}

/* Returns how far across the map the window reaches, either way. */
static float reach_across(const land *on)
{
    const float middle = vec_dot(on->l->origin, on->l->sideways);
    return greater(middle, vec_dot(on->ui->size, on->l->sideways) - middle) / on->l->unit;
}

/* Returns whether a square is clear of a world's road, stages, sign and borders. */
static bool has_room(const land *on, int world_index, float along, rect area)
{
    const float u = on->l->unit;
    const rect body = rect_grow(area, -0.1F * area.w);
    const int nearest = CLAMP((int)roundf(along / MAP_WORLD_LENGTH), 0, JOURNEY_WORLDS - 1);
    const float from_border = fabsf(along - map_border(nearest)) * u - body.w / 2;
    bool room = from_border > 0.36F * BORDER_TILE.x * u &&
                !rect_overlaps(body, map_sign_area(on->l, nearest));
    for (int i = 0; room && i < ADVENTURE_WORLD_STAGES; i++) {
        const rect stage = map_stage_area(on->l, world_index * ADVENTURE_WORLD_STAGES + i);
        room = !rect_overlaps(body,
                              rect_around(rect_centre(stage), stage.w + 24 * u, stage.h + 64 * u));
    }
    for (int i = 0; room && i <= (ADVENTURE_WORLD_STAGES + 1) * ROAD_PROBES; i++) {
        const float step = map_step_of_border(world_index) + (float)i / ROAD_PROBES;
        room = !rect_contains(rect_grow(body, 22 * u), map_road(on->l, step).at);
    }
    return room;
}

static void draw_plot(const land *on, int col, int row)
{
    const float u = on->l->unit;
    const uint32_t chance = world_scatter(col, row);
    const float along =
        ((float)col + 0.5F * (float)(row & 1) + (float)(chance & 0xFFU) / 700) * PLOT;
    const float across = ((float)row + (float)(chance >> 8 & 0xFFU) / 700) * PLOT;
    const vec at = map_point(on->l, along, across);
    const int index = world_at(along);
    const world *w = map_world(on->ui, index);
    const uint32_t pick = chance >> 16 & 0xFFU;
    const uint32_t kind = chance >> 29;
    /*
     * Of eight plots, three try for large scenery, two for small, and the rest have only
     * decorations.
     */
    for (size_t i = kind / 3; kind < 5 && i < COUNT_OF(SCENERY_SIDES); i++) {
        const rect area = rect_around(at, SCENERY_SIDES[i] * u, SCENERY_SIDES[i] * u);
        if (has_room(on, index, along, area)) {
            world_draw_sprite(on->c, w, w->scenery.names[pick % w->scenery.count], area, 1);
            return;
        }
    }
    world_draw_sprite(on->c, w, w->decorations.names[pick % w->decorations.count],
                      rect_around(at, DECORATION_SIDE * u, DECORATION_SIDE * u), 1);
}

/* It goes down the screen, so that what is nearer stands in front. */
static void draw_scenery(const land *on)
{
    const int rows = (int)(reach_across(on) / PLOT) + 2;
    const int first = (int)floorf(on->l->first / PLOT) - 2;
    const int cols = (int)((on->l->last - on->l->first) / PLOT) + 4;
    const int across = 2 * rows;
    for (int i = 0; i < cols * across; i++) {
        draw_plot(on, first + (on->l->tall ? cols - 1 - i / across : i % cols),
                  (on->l->tall ? i % across : i / cols) - rows);
    }
}

/* Draws one of a world's sprites that face the way that the journey goes. */
static void draw_facing(const land *on, const world *w, const char *stem, rect area)
{
    char name[3 * WORLD_NAME_SIZE];
    snprintf(name, sizeof name, "worlds/%s/%s", w->name, stem);
    canvas_sprite(on->c, name, area,
                  (sprite_style){.scale = 1, .angle = on->l->tall ? -PI / 2 : 0});
}

static void draw_border(const land *on, int world_index)
{
    const map_layout *l = on->l;
    const world *w = map_world(on->ui, world_index);
    const vec middle = map_point(l, map_border(world_index), 0);
    if (world_is_plain(w)) {
        const vec half = vec_scale(l->sideways, reach_across(on) * l->unit);
        shape_line(on->c, vec_sub(middle, half), vec_add(middle, half), 6 * l->unit, w->wall);
        return;
    }
    /* The tiles overlap a little, so that no seam shows. */
    const vec tile = vec_scale(BORDER_TILE, l->unit);
    const int count = (int)(reach_across(on) / BORDER_TILE.y) + 1;
    for (int i = -count; i <= count; i++) {
        const vec at = vec_along(middle, l->sideways, (float)i * (floorf(tile.y) - 2));
        draw_facing(on, w, "border", rect_around(at, tile.x, tile.y));
    }
}

static bool is_in_view(const land *on, vec point)
{
    const rect window = {0, 0, on->ui->size.x, on->ui->size.y};
    return rect_contains(rect_grow(window, CROSSING_SIDE * on->l->unit), point);
}

/* Round the stages the ground is paler, like the floor of their boards. */
static void draw_clearings(const land *on)
{
    for (int stage = 0; stage < JOURNEY_STAGES; stage++) {
        const world *w = map_world(on->ui, journey_world_of(stage));
        const rib road = map_road(on->l, map_step_of(stage));
        if (is_in_view(on, road.at)) {
            shape_ellipse(on->c, road.at, road.along, vec_scale(CLEARING, on->l->unit),
                          color_mix(w->ground, w->floor[1], 0.55F));
        }
    }
}

/* Draws the road from its start to the step `end`, as one band. */
static void draw_band(const land *on, float end, float radius, color paint)
{
    rib from = map_road(on->l, 0);
    from.radius = radius * on->l->unit;
    shape_ribbon_cap(on->c, from, false, paint);
    for (int i = 1; (float)(i - 1) < end * ROAD_PIECES; i++) {
        rib to = map_road(on->l, lesser((float)i / ROAD_PIECES, end));
        to.radius = from.radius;
        if (is_in_view(on, to.at)) {
            shape_ribbon(on->c, from, to, paint);
        }
        from = to;
    }
    shape_ribbon_cap(on->c, from, true, paint);
}

static void draw_road(const land *on, float paved)
{
    const bool plain = world_is_plain(map_world(on->ui, 0));
    const color paint = plain ? on->ui->theme->muted : ROAD;
    const color verge = plain ? 0 : color_fade(BLACK, 0.16F);
    const float u = on->l->unit;
    for (int i = (int)(paved * ROAD_DOTS); (float)i < map_step_of(JOURNEY_STAGES - 1) * ROAD_DOTS;
         i++) {
        const vec at = map_road(on->l, (float)i / ROAD_DOTS).at;
        if (is_in_view(on, at)) {
            shape_disc(on->c, at, 8 * u, verge);
            shape_disc(on->c, at, 5.5F * u, paint);
        }
    }
    draw_band(on, paved, ROAD_RADIUS + 3.5F, verge);
    draw_band(on, paved, plain ? ROAD_RADIUS / 2 : ROAD_RADIUS, paint);
}

void map_draw_land(canvas *c, const ui_context *ui, const map_layout *l, float paved)
{
    const land on = {c, ui, l};
    const int first = world_at(l->first - BORDER_TILE.x);
    const int last = world_at(l->last + BORDER_TILE.x);
    const bool plain = world_is_plain(map_world(ui, 0));
    for (int i = first; !plain && i <= last; i++) {
        canvas_rect(c, from_along(&on, i > first ? map_border(i) : l->first),
                    map_world(ui, i)->ground);
    }
    if (!plain) {
        draw_clearings(&on);
        draw_scenery(&on);
    }
    for (int i = first + 1; i <= last; i++) {
        draw_border(&on, i);
    }
    draw_road(&on, paved);
    art_sprite(c, ui->theme, "ladders/cottage",
               rect_around(map_point(l, 0, -12), COTTAGE_SIDE * l->unit, COTTAGE_SIDE * l->unit),
               1);
    for (int i = first + 1; !plain && i <= last; i++) {
        const float side = CROSSING_SIDE * l->unit;
        draw_facing(&on, map_world(ui, i), "crossing",
                    rect_around(map_point(l, map_border(i), 0), side, side));
    }
}

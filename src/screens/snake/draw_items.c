/* A maze's portals, and the items. An item is drawn from its kind's sprite, traits and fields. */
#include <stdio.h>

#include "screens/snake/draw.h"
#include "screens/snake/layers.h"
#include "ui/art.h"

static const float PORTAL_SIDE = 1.3F;   /* In cells. */
static const float PAIRED_SCALE = 0.72F; /* Of an item that lies in a portal. */
static const float WALKER_SIDE = 1.25F;  /* In cells. Its art faces right. */

/* How high an item lies. */
typedef enum tier {
    TIER_FLAT,
    TIER_STANDING,
    TIER_PASSABLE /* A snake can pass through it, and must not hide it. */
} tier;

static tier tier_of(const sp_item_kind *kind)
{
    if ((kind->traits & SP_ITEM_FLAT) != 0) {
        return TIER_FLAT;
    }
    const unsigned solid = SP_ITEM_FEEDS | SP_ITEM_KILLS | SP_ITEM_BLOCKS | SP_ITEM_PRIZE;
    return (kind->traits & solid) != 0 ? TIER_STANDING : TIER_PASSABLE;
}

/* Pairs are told apart by colour and by letter. */
static color pair_color(const scene *on, size_t pair)
{
    const color own = on->ui->theme->skins[1 + pair % (THEME_SKINS - 1)].head;
    return world_is_dark(on->place) ? world_legible(on->place, own) : own;
}

/* Draws a disc on a corner of the cell round `centre`. Returns where its label goes. */
static vec draw_badge(const scene *on, vec centre, float scale, color rim)
{
    const float size = scale * on->view->cell;
    const vec at = {centre.x + 0.3F * size, centre.y + 0.3F * size};
    shape_disc(on->c, at, 0.29F * size, rim);
    shape_disc(on->c, at, 0.24F * size, on->ui->theme->eye);
    return at;
}

static text_style badge_style(const scene *on)
{
    return (text_style){.size = 0.38F * on->view->cell,
                        .paint = on->ui->theme->pupil,
                        .bold = true,
                        .align = ALIGN_CENTRE};
}

static void draw_letter(const scene *on, vec centre, float scale, size_t pair)
{
    const vec at = draw_badge(on, centre, scale, pair_color(on, pair));
    text_drawf(on->c, at, badge_style(on), "%c", (int)('A' + pair));
}

static void draw_portal(const scene *on, vec centre, float scale, size_t pair)
{
    const float side = PORTAL_SIDE * on->view->cell;
    const tint colors = {scene_hole(on), pair_color(on, pair)};
    canvas_sprite(on->c, "board/portal", rect_around(centre, side, side),
                  (sprite_style){.scale = scale, .tint = colors});
}

void scene_draw_portal(const scene *on, vec centre, size_t pair)
{
    draw_portal(on, centre, 1, pair);
    draw_letter(on, centre, 1, pair);
}

/* Returns the number of pairs that are older than the item `id`. */
static size_t pairs_before(const sp_snake_board *board, uint64_t id)
{
    size_t pairs = 0;
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        pairs += item.id < item.partner && item.id < id;
    }
    return pairs;
}

void snake_draw_item(canvas *c, const ui_context *ui, const sp_item_kind *kind, vec centre,
                     float cell, float scale)
{
    if (kind == sp_snake_apple()) {
        art_fruit(c, ui->theme, ui->outfit, centre, cell, scale);
    } else {
        art_item(c, ui->theme, kind->name, centre, cell, scale);
    }
}

static void draw_art(const scene *on, const sp_snake_item *item, vec at, float scale)
{
    canvas_opacity(on->c, scene_item_opacity(item));
    if (item->dir == SP_DIR_NONE) {
        snake_draw_item(on->c, on->ui, item->kind, at, on->view->cell,
                        item->partner != 0 ? PAIRED_SCALE * scale : scale);
    } else {
        const float side = WALKER_SIDE * on->view->cell;
        char name[64];
        snprintf(name, sizeof name, "items/%s", item->kind->name);
        canvas_sprite(on->c, name, rect_around(at, side, side),
                      (sprite_style){.scale = scale,
                                     .angle = dir_angle(item->dir),
                                     .tint = on->ui->theme->sprites});
    }
    canvas_opacity(on->c, 1);
}

/* One that has crossed an edge does not glide. */
vec scene_item_centre(const scene *on, const sp_snake_item *item)
{
    const vec at = camera_centre(on->view, item->cell);
    const item_effect *move = item_effects_find(&on->s->effects, item->id, SP_CHANGE_MOVED);
    const vec from = move != NULL && move->latest ? camera_centre(on->view, move->change.from) : at;
    return vec_length(vec_sub(from, at)) < 2 * on->view->cell ? vec_lerp(at, from, on->s->lag) : at;
}

static void draw_item(const scene *on, const sp_snake_item *item)
{
    const sp_snake_board *board = scene_board(on);
    const vec at = scene_item_centre(on, item);
    const float scale = item_effects_scale(&on->s->effects, item->id);
    const bool paired = item->partner != 0;
    const size_t pair = paired ? pairs_before(board, MIN(item->id, item->partner)) : 0;
    if (paired) {
        draw_portal(on, at, scale, pair);
    }
    scene_draw_signs_under(on, item, at, scale);
    draw_art(on, item, at, scale);
    scene_draw_signs_over(on, item, at, scale);
    if (paired && pairs_before(board, UINT64_MAX) > 1) {
        draw_letter(on, at, scale, pair);
    } else if (item->kind->blast > 0) {
        const vec label = draw_badge(on, at, scale, on->ui->theme->apple);
        text_drawf(on->c, label, badge_style(on), "%d", (int)item->timer);
    }
}

/* Returns how large to draw an item that has left the board, or 0 for any other effect. */
static float leaving_scale(const item_effect *effect, float lag)
{
    switch (effect->change.kind) {
    case SP_CHANGE_TAKEN:
    case SP_CHANGE_EATEN: /* The rules have taken it by the time the head starts towards it. */
        return effect->latest ? ease_out(lag) : 0;
    case SP_CHANGE_OPENED:
    case SP_CHANGE_REMOVED:
    case SP_CHANGE_EXPIRED: return 1 - ease_out(effect->progress);
    default: return 0;
    }
}

static void draw_tier(const scene *on, tier wanted)
{
    const sp_snake_board *board = scene_board(on);
    const snake_view *s = on->s;
    for (const item_effect *e = s->effects.list; e < s->effects.list + s->effects.count; e++) {
        const sp_snake_item *item = &e->change.item;
        if (tier_of(item->kind) == wanted) {
            draw_art(on, item, camera_centre(on->view, item->cell), leaving_scale(e, s->lag));
        }
    }
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        if (tier_of(item.kind) == wanted && camera_sees(on->view, item.cell, item.cell)) {
            draw_item(on, &item);
        }
    }
}

void layer_flat_items(const scene *on)
{
    draw_tier(on, TIER_FLAT);
}

void layer_items(const scene *on)
{
    const sp_snake_board *board = scene_board(on);
    const camera *view = on->view;
    for (size_t i = 0; i < 2 * sp_snake_board_portal_count(board); i++) {
        const vec at = camera_centre(view, sp_snake_board_portal(board, i / 2).ends[i % 2]);
        scene_draw_portal(on, at, i / 2);
    }
    draw_tier(on, TIER_STANDING);
}

void layer_passable_items(const scene *on)
{
    draw_tier(on, TIER_PASSABLE);
}

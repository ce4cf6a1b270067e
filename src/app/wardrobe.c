#include "app/wardrobe.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "trophies/trophies.h"

_Static_assert((int)LOOK_SKIN == COSMETIC_SKIN && (int)LOOK_HAT == COSMETIC_HAT &&
                   (int)LOOK_FRUIT == COSMETIC_FRUIT && (int)LOOK_PARTS == COSMETIC_KINDS,
               "a look has a part for each kind");

unlock_progress wardrobe_progress(const profile *p, const cosmetic *thing)
{
    const trophy *prize = trophy_find(thing->trophy);
    if (prize != NULL) {
        return (unlock_progress){trophy_progress(prize, p), prize->goal};
    }
    const int64_t stars = profile_stars(p);
    return (unlock_progress){MIN(stars, thing->stars), thing->stars};
}

bool wardrobe_is_unlocked(const profile *p, const cosmetic *thing)
{
    const unlock_progress so_far = wardrobe_progress(p, thing);
    return so_far.have == so_far.need;
}

bool wardrobe_is_new(const profile *p, const cosmetic *thing)
{
    return !cosmetic_is_usual(thing) && profile_mark(p, PROGRESS_SEEN, thing->id) == 0 &&
           wardrobe_is_unlocked(p, thing);
}

bool wardrobe_has_new(const profile *p)
{
    const cosmetic_list *all = cosmetics_all();
    bool any = false;
    for (size_t i = 0; !any && i < all->count; i++) {
        any = wardrobe_is_new(p, &all->at[i]);
    }
    return any;
}

const cosmetic *wardrobe_watch(unlock_watch *watch, const profile *p)
{
    const cosmetic_list *all = cosmetics_all();
    const bool arriving = watch->profile != p->id;
    if (arriving) {
        *watch = (unlock_watch){.profile = p->id};
    }
    for (size_t i = 0; i < all->count; i++) {
        if (!watch->had[i] && wardrobe_is_unlocked(p, &all->at[i])) {
            watch->had[i] = true;
            if (!arriving) {
                return &all->at[i];
            }
        }
    }
    return NULL;
}

outfit wardrobe_outfit(const profile *p)
{
    outfit chosen = {0};
    for (cosmetic_kind kind = 0; kind < COSMETIC_KINDS; kind++) {
        const cosmetic *thing = cosmetic_find(kind, p->look[kind]);
        if (thing != NULL && wardrobe_is_unlocked(p, thing)) {
            chosen = outfit_with(chosen, thing);
        }
    }
    return chosen;
}

static void write_stars_left(unlock_progress so_far, char *text, size_t size)
{
    const int64_t left = so_far.need - so_far.have;
    sp_append(text, size, "%" PRId64 " more star%s", left, left == 1 ? "" : "s");
}

void wardrobe_write_how(const profile *p, const cosmetic *thing, char *text, size_t size)
{
    const trophy *prize = trophy_find(thing->trophy);
    if (prize != NULL) {
        snprintf(text, size, "%s trophy “%s”: %s.", TROPHY_GROUP_TITLES[prize->group], prize->name,
                 prize->how);
    } else {
        snprintf(text, size, "Earn ");
        write_stars_left(wardrobe_progress(p, thing), text, size);
        sp_append(text, size, " in the adventure.");
    }
}

/* The fewest stars come first, and after all the stars, the trophy that is nearest to won. */
static double distance(const profile *p, const cosmetic *thing)
{
    const unlock_progress so_far = wardrobe_progress(p, thing);
    return thing->stars > 0 ? -1.0 / thing->stars : 1 - (double)so_far.have / (double)so_far.need;
}

const cosmetic *wardrobe_next(const profile *p, char text[WARDROBE_TEXT_SIZE])
{
    const cosmetic_list *all = cosmetics_all();
    const cosmetic *next = NULL;
    for (const cosmetic *thing = all->at; thing < all->at + all->count; thing++) {
        if (!wardrobe_is_unlocked(p, thing) &&
            (next == NULL || distance(p, thing) < distance(p, next))) {
            next = thing;
        }
    }
    text[0] = '\0';
    if (next == NULL) {
        return NULL;
    }
    const trophy *prize = trophy_find(next->trophy);
    char title[COSMETIC_TITLE_SIZE];
    cosmetic_write_title(next, title, sizeof title);
    if (prize != NULL) {
        sp_append(text, WARDROBE_TEXT_SIZE, "%s trophy", prize->name);
    } else {
        write_stars_left(wardrobe_progress(p, next), text, WARDROBE_TEXT_SIZE);
    }
    sp_append(text, WARDROBE_TEXT_SIZE, ": %s", title);
    return next;
}

void wardrobe_draw_next(canvas *c, const ui_context *ui, rect area, const profile *p)
{
    char text[WARDROBE_TEXT_SIZE];
    const cosmetic *next = wardrobe_next(p, text);
    if (next == NULL) {
        return;
    }
    const float lead = area.h + 8 * ui->unit;
    const text_style style =
        ui_within(ui_bold(ui, TEXT_BODY, ui->theme->text, ALIGN_LEFT), area.w - lead);
    const float x = area.x + greater(style.max_width - text_width(c, style, text), 0) / 2;
    cosmetic_draw(c, ui, (rect){x, area.y, area.h, area.h}, next);
    text_draw(c, (vec){x + lead, rect_centre(area).y}, style, text);
}

void wardrobe_draw_new(canvas *c, const ui_context *ui, rect marked)
{
    const float u = ui->unit;
    const rect tag = {marked.x - 4 * u, marked.y - 11 * u, 46 * u, 20 * u};
    canvas_rounded(c, rect_grow(tag, 2 * u), tag.h / 2 + 2 * u, ui->theme->panel);
    canvas_rounded(c, tag, tag.h / 2, ui->theme->danger);
    text_draw(c, rect_centre(tag), ui_bold(ui, TEXT_SMALL - 2, ui->theme->on_accent, ALIGN_CENTRE),
              "NEW");
}

#include "app/wardrobe.h"

#include <inttypes.h>
#include <stdio.h>

_Static_assert((int)LOOK_SKIN == COSMETIC_SKIN && (int)LOOK_HAT == COSMETIC_HAT &&
                   (int)LOOK_FRUIT == COSMETIC_FRUIT && (int)LOOK_PARTS == COSMETIC_KINDS,
               "a look has a part for each kind");

unlock_progress wardrobe_progress(const profile *p, const cosmetic *thing)
{
    const int64_t stars = profile_sum(p, PROGRESS_STARS);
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

const cosmetic *wardrobe_next(const profile *p, char text[WARDROBE_TEXT_SIZE])
{
    const cosmetic_list *all = cosmetics_all();
    const int64_t stars = profile_sum(p, PROGRESS_STARS);
    const cosmetic *next = NULL;
    for (const cosmetic *thing = all->at; thing < all->at + all->count; thing++) {
        if (thing->stars > stars && (next == NULL || thing->stars < next->stars)) {
            next = thing;
        }
    }
    text[0] = '\0';
    if (next != NULL) {
        char title[COSMETIC_TITLE_SIZE];
        cosmetic_write_title(next, title, sizeof title);
        snprintf(text, WARDROBE_TEXT_SIZE, "%" PRId64 " more star%s: %s", next->stars - stars,
                 next->stars - stars == 1 ? "" : "s", title);
    }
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

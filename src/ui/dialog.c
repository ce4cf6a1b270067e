#include "ui/dialog.h"

#include "ui/menu.h"

/* In units. */
static const float WIDTH = 392;
static const float PADDING = 22;
static const float HEADING = 104;
static const float BUTTON_HEIGHT = 44;
static const float BUTTON_GAP = 11;
static const float MARGIN = 14;

/*
 * Returns a place for a card of `size`: the middle of the window, unless that covers `keep_clear`.
 */
static rect place_card(const ui_context *ui, vec size, rect keep_clear)
{
    const vec middle = vec_scale(ui->size, 0.5F);
    rect place = rect_around(middle, size.x, size.y);
    if (keep_clear.w <= 0 || !rect_overlaps(place, keep_clear)) {
        return place;
    }
    const vec obstacle = rect_centre(keep_clear);
    const float margin = MARGIN * ui->unit;
    if (ui->size.x - 2 * size.x >= ui->size.y - 2 * size.y) {
        place.x = obstacle.x > middle.x ? keep_clear.x - size.x : keep_clear.x + keep_clear.w;
        place.x = clamp(place.x, margin, ui->size.x - size.x - margin);
    } else {
        place.y = obstacle.y > middle.y ? keep_clear.y - size.y : keep_clear.y + keep_clear.h;
        place.y = clamp(place.y, margin, ui->size.y - size.y - margin);
    }
    return place;
}

widget *dialog_add_button(form *f, const dialog_button *button, rect area, bool primary)
{
    widget *added = form_add(f, (widget){.id = button->id,
                                         .area = area,
                                         .label = button->label,
                                         .shortcut = button->shortcut,
                                         .primary = primary});
    widget_set_value(added, "%s", button->key != NULL ? button->key : "");
    return added;
}

widget *dialog_add_row(form *f, const dialog_button *buttons, size_t count, rect area, float gap)
{
    area.w = (area.w + gap) / (float)count - gap;
    for (size_t i = 0; i < count; i++) {
        dialog_add_button(f, &buttons[i], rect_shift(area, (vec){(float)i * (area.w + gap), 0}),
                          false);
    }
    return &f->widgets[f->count - count];
}

void dialog_arrange(dialog *d, const ui_context *ui, const dialog_button *buttons, size_t count,
                    float extra_height, rect keep_clear)
{
    const float u = ui->unit;
    const size_t rows = 1 + count / 2;
    const float column = (float)rows * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP;
    const vec size = {WIDTH * u, (HEADING + extra_height + column + PADDING) * u};
    d->area = place_card(ui, size, keep_clear);
    d->extra = (rect){d->area.x + PADDING * u, d->area.y + HEADING * u, (WIDTH - 2 * PADDING) * u,
                      extra_height * u};
    rect row = {d->extra.x, d->extra.y + d->extra.h, d->extra.w, BUTTON_HEIGHT * u};
    form_clear(&d->buttons);
    dialog_add_button(&d->buttons, buttons, row, true);
    for (size_t i = 1; i < count; i += 2) {
        row.y += (BUTTON_HEIGHT + BUTTON_GAP) * u;
        dialog_add_row(&d->buttons, &buttons[i], MIN(count - i, 2), row, BUTTON_GAP * u);
    }
    for (size_t i = 0; i < count; i++) {
        d->buttons.widgets[i].on_card = true;
    }
}

void dialog_draw_veil(canvas *c, const ui_context *ui)
{
    const theme *colors = ui->theme;
    canvas_rect(c, (rect){0, 0, ui->size.x, ui->size.y},
                colors->scenic ? color_fade(colors->text, 0.45F)
                               : color_fade(colors->background, 0.72F));
}

void dialog_draw_card(canvas *c, const ui_context *ui, rect area)
{
    menu_draw_card(c, ui, area);
    canvas_outline(c, area, MENU_CARD_CORNER * ui->unit, 1.5F * ui->unit, ui->theme->raised);
}

void dialog_draw(canvas *c, const ui_context *ui, const dialog *d)
{
    const theme *colors = ui->theme;
    const float middle = rect_centre(d->area).x;
    dialog_draw_card(c, ui, d->area);
    text_draw(c, (vec){middle, d->area.y + 42 * ui->unit},
              ui_within(ui_bold(ui, TEXT_TITLE - 2, colors->text, ALIGN_CENTRE), d->extra.w),
              d->title);
    text_draw(c, (vec){middle, d->area.y + 76 * ui->unit},
              ui_within(ui_plain(ui, TEXT_BODY - 1, colors->muted, ALIGN_CENTRE), d->extra.w),
              d->detail);
    form_draw(c, ui, &d->buttons);
}

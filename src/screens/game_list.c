#include "screens/game_list.h"

#include <string.h>

#include "ui/art.h"
#include "ui/dialog.h"

/* In units. */
static const float HEADER = 44;
static const float PITCH = 80;
static const float CORNER = 14;
static const float INSET = 6;
static const vec BUTTON = {112, 42};

static const float PICTURE_SHAPE = 1.45F;

static void add_row(game_list *l, const ui_context *ui, int index, const game_row *row)
{
    const float u = ui->unit;
    const int id = GAME_LIST_FIRST + 2 * index;
    const rect cell = scroller_cell(&l->scroll, index);
    widget *tile = form_add(&l->widgets, (widget){.id = id,
                                                  .kind = WIDGET_TILE,
                                                  .area = cell,
                                                  .corner = CORNER * u,
                                                  .hint = row->hint,
                                                  .disabled = row->name[0] == '\0'});
    tile->why_not = tile->disabled ? "it has no replay" : NULL;
    if (row->button != NULL) {
        const vec middle = {cell.x + cell.w - BUTTON.x / 2 * u, rect_centre(cell).y};
        tile->area.w -= (BUTTON.x + 2 * INSET) * u;
        dialog_add_button(&l->widgets, &(dialog_button){id + 1, row->button, NULL, 0},
                          rect_around(middle, BUTTON.x * u, BUTTON.y * u), false)
            ->hint = row->button_hint;
    }
}

static void arrange(game_list *l, const ui_context *ui, const widget *header, int count)
{
    l->places = showcase_layout(ui, false);
    rect rest = l->places.content;
    form_clear(&l->widgets);
    if (header != NULL) {
        form_add(&l->widgets, *header)->area = (rect){rest.x, rest.y, rest.w, HEADER * ui->unit};
        rest.y += (HEADER + 2 * INSET) * ui->unit;
        rest.h -= (HEADER + 2 * INSET) * ui->unit;
    }
    const scroller_shape shape = {count, 1, GAME_LIST_FIRST, 2, GALLERY_SIZE, PITCH * ui->unit};
    scroller_arrange(&l->scroll, ui, rest, shape, &l->widgets);
}

bool game_list_update(game_list *l, const ui_context *ui, const widget *header, int count,
                      game_describer *describe, const void *context, notes *n)
{
    static const dialog_button BACK = {GAME_LIST_BACK, "Back", "Esc", 0};
    arrange(l, ui, header, count);
    const int first = scroller_first(&l->scroll);
    const int shown = scroller_end(&l->scroll) - first;
    const char *names[GALLERY_SIZE];
    for (int i = 0; i < shown; i++) {
        describe(context, first + i, &l->rows[i]);
        names[i] = l->rows[i].name;
    }
    const bool working = gallery_update(&l->pictures, names, (size_t)shown, n);
    for (int i = 0; i < shown; i++) {
        describe(context, first + i, &l->rows[i]); /* Its picture may just have come. */
        add_row(l, ui, first + i, &l->rows[i]);
    }
    dialog_add_button(&l->widgets, &BACK, l->places.main_button, true);
    const int focused = scroller_index(&l->scroll, form_focused(&l->widgets)->id);
    l->featured = focused >= 0 ? focused : MAX(MIN(l->featured, first + shown - 1), first);
    return working;
}

static void draw_rank(canvas *c, const ui_context *ui, vec at, int rank)
{
    const theme *colors = ui->theme;
    shape_disc(c, at, 15 * ui->unit, rank == 1 ? colors->primary : colors->panel);
    text_drawf(
        c, at,
        ui_bold(ui, TEXT_BODY - 1, rank == 1 ? colors->on_primary : colors->text, ALIGN_CENTRE),
        "%d", rank);
}

void game_list_fit_heading(canvas *c, text_style style, char *heading)
{
    static const char BETWEEN[] = " · ";
    for (char *at = heading + strlen(heading); at > heading; at--) {
        if (strncmp(at, BETWEEN, strlen(BETWEEN)) == 0 &&
            text_width(c, style, heading) > style.max_width) {
            *at = '\0';
        }
    }
}

static void draw_row(canvas *c, const ui_context *ui, const game_list *l, rect area,
                     const game_row *row)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const float middle = rect_centre(area).y;
    rect frame = rect_grow(area, -INSET * u);
    frame.w = PICTURE_SHAPE * frame.h;
    canvas_rounded(c, area, CORNER * u, colors->raised);
    if (row->rank > 0) {
        draw_rank(c, ui, (vec){area.x + 24 * u, middle}, row->rank);
        frame.x += 42 * u;
    }
    thumbnail_draw(c, ui, frame, gallery_find(&l->pictures, row->name));
    const float x = frame.x + frame.w + 14 * u;
    const float room = area.x + area.w - x - 10 * u;
    const text_style bold = ui_within(ui_bold(ui, TEXT_BODY + 2, colors->text, ALIGN_LEFT), room);
    game_row fitted = *row;
    game_list_fit_heading(c, bold, fitted.heading);
    text_draw(c, (vec){x, middle - 12 * u}, bold, fitted.heading);
    text_draw(c, (vec){x, middle + 14 * u},
              ui_within(ui_plain(ui, TEXT_SMALL, colors->muted, ALIGN_LEFT), room), row->detail);
}

static void draw_card(canvas *c, const ui_context *ui, const game_list *l)
{
    const game_row *row = &l->rows[l->featured - scroller_first(&l->scroll)];
    thumbnail_draw(c, ui, l->places.picture, gallery_find(&l->pictures, row->name));
    game_row fitted = *row;
    game_list_fit_heading(c, ui_within(ui_bold(ui, TEXT_LARGE, 0, ALIGN_LEFT), l->places.caption.w),
                          fitted.heading);
    showcase_draw_caption(c, ui, &l->places, fitted.heading, row->detail);
}

static void draw_absence(canvas *c, const ui_context *ui, const showcase *s, const game_absence *a)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const rect frame = rect_grow(s->card, -INSET * u);
    const float side = floorf(0.55F * lesser(frame.w, frame.h));
    const vec middle = rect_centre(s->content);
    const float width = lesser(s->content.w - 40 * u, 480 * u);
    canvas_rounded(c, frame, CORNER * u, colors->raised);
    shape_disc(c, rect_centre(frame), 0.78F * side, colors->panel);
    art_sprite(c, colors, a->sprite, rect_around(rect_centre(frame), side, side), 1);
    text_draw(c, (vec){middle.x, middle.y - 30 * u},
              ui_within(ui_bold(ui, TEXT_LARGE + 6, colors->accent, ALIGN_CENTRE), width),
              a->heading);
    text_paragraph(c, (vec){middle.x, middle.y + 14 * u},
                   ui_within(ui_plain(ui, TEXT_BODY + 1, colors->text, ALIGN_CENTRE), width),
                   a->text);
}

static void draw_notes(canvas *c, const ui_context *ui, rect area, const char *hint,
                       const char *note)
{
    text_draw(c, (vec){area.x, area.y + (note != NULL ? 0.25F : 0.5F) * area.h},
              ui_within(ui_plain(ui, TEXT_SMALL + 1, ui->theme->muted, ALIGN_LEFT), area.w),
              hint != NULL ? hint : "");
    text_draw(c, (vec){area.x, area.y + 0.75F * area.h},
              ui_within(ui_bold(ui, TEXT_SMALL + 1, ui->theme->text, ALIGN_LEFT), area.w),
              note != NULL ? note : "");
}

void game_list_draw(canvas *c, const ui_context *ui, const game_list *l, const char *title,
                    const char *note, const game_absence *absence)
{
    const form *f = &l->widgets;
    showcase_draw(c, ui, &l->places, title);
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->kind == WIDGET_TILE) {
            const int place = scroller_index(&l->scroll, w->id) - scroller_first(&l->scroll);
            draw_row(c, ui, l, w->area, &l->rows[place]);
        }
    }
    if (l->scroll.shape.count > 0) {
        draw_card(c, ui, l);
    } else {
        draw_absence(c, ui, &l->places, absence);
    }
    scroller_draw(c, ui, &l->scroll);
    draw_notes(c, ui, l->places.note, form_focused(f)->hint, note);
    form_draw(c, ui, f);
}

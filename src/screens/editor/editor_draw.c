/* How the editor's frame looks. */
#include "base/text.h"
#include "screens/editor/editor_parts.h"
#include "ui/menu.h"

/* In units. */
static const float TITLE_SIZE = 36;
static const float LABEL = 20; /* The foot of a tile. */
static const float LABEL_SIZE = 13;
static const float ICON = 28;

static const color GOOD = RGB(0x23863B);

static void draw_label(canvas *c, const ui_context *ui, rect tile, color ink, const char *label)
{
    text_draw(c, (vec){rect_centre(tile).x, tile.y + tile.h - 0.58F * LABEL * ui->unit},
              ui_within(ui_bold(ui, LABEL_SIZE, ink, ALIGN_CENTRE), tile.w - 2 * ui->unit), label);
}

static void draw_swatch(const editor *e, const ui_context *ui, canvas *c, const widget *w)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const int index = w->id - EDITOR_FIRST_SWATCH;
    const bool chosen = index == e->stroke.swatch;
    const float side = floorf(0.8F * lesser(w->area.w, w->area.h - LABEL * u));
    const vec middle = {rect_centre(w->area).x, w->area.y + (w->area.h - LABEL * u) / 2 + 3 * u};
    canvas_rounded(c, w->area, w->corner,
                   chosen ? color_mix(colors->panel, colors->accent, 0.2F) : colors->raised);
    if (chosen) {
        canvas_outline(c, w->area, w->corner, 3 * u, colors->accent);
    }
    e->kind->draw_swatch(e->document, c, ui, index, rect_around(middle, side, side));
    draw_label(c, ui, w->area, colors->text, e->kind->swatch(index).label);
}

static void draw_tool(const editor *e, const ui_context *ui, canvas *c, const widget *w)
{
    const theme *colors = ui->theme;
    const editor_tool *button = editor_button_of(e, w->id);
    const bool lit = w->id == EDITOR_FIRST_TOOL + e->stroke.tool ||
                     (w->id == EDITOR_MIRROR && e->stroke.mirror > 0);
    const color ink = lit ? colors->on_accent : colors->text;
    const float side = floorf(ICON * ui->unit);
    char sprite[48];
    snprintf(sprite, sizeof sprite, "editor/%s", button->icon);
    if (lit || w->id >= EDITOR_FIRST_TOOL || w->id == EDITOR_MIRROR) {
        canvas_rounded(c, w->area, w->corner, lit ? colors->accent : colors->raised);
    }
    canvas_opacity(c, w->disabled ? 0.35F : 1);
    canvas_sprite(
        c, sprite,
        rect_around((vec){rect_centre(w->area).x, w->area.y + 0.37F * w->area.h}, side, side),
        (sprite_style){.scale = 1, .tint = {ink, ink}});
    draw_label(c, ui, w->area, ink, button->label);
    canvas_opacity(c, 1);
}

static void draw_name(const editor *e, const ui_context *ui, canvas *c)
{
    const float u = ui->unit;
    const rect area = e->places.name;
    const char *name = e->kind->name(e->document);
    char facts[64];
    snprintf(facts, sizeof facts, "%d × %d%s", (int)e->view.width, (int)e->view.height,
             e->files.is_unsaved ? " · not saved" : "");
    const text_style small = ui_plain(ui, TEXT_SMALL - 1, ui->theme->muted, ALIGN_RIGHT);
    const float aside = text_width(c, small, facts) + 12 * u;
    const text_style large =
        ui_within(ui_bold(ui, TEXT_BODY + 1, ui->theme->text, ALIGN_LEFT), area.w - aside - 32 * u);
    name = name[0] != '\0' ? name : "Untitled";
    const float width = lesser(text_width(c, large, name), large.max_width) + aside + 32 * u;
    const float y = rect_centre(area).y;
    canvas_rounded(c, (rect){area.x, y - 18 * u, width, 36 * u}, 18 * u, ui->theme->panel);
    text_draw(c, (vec){area.x + 16 * u, y}, large, name);
    text_draw(c, (vec){area.x + width - 16 * u, y}, small, facts);
}

static void draw_badge(canvas *c, const ui_context *ui, vec at, float radius, editor_tone tone)
{
    const theme *colors = ui->theme;
    const color paints[] = {colors->scenic ? GOOD : colors->accent, colors->muted, colors->danger};
    const color ink = theme_ink_on(paints[tone]);
    shape_disc(c, at, radius, paints[tone]);
    if (tone == TONE_GOOD) {
        const vec foot = {at.x - 0.12F * radius, at.y + 0.36F * radius};
        shape_line(c, (vec){at.x - 0.45F * radius, at.y}, foot, 0.27F * radius, ink);
        shape_line(c, foot, (vec){at.x + 0.45F * radius, at.y - 0.36F * radius}, 0.27F * radius,
                   ink);
    } else {
        const text_style style = {
            .size = 1.5F * radius, .paint = ink, .bold = true, .align = ALIGN_CENTRE};
        text_draw(c, at, style, tone == TONE_FAULT ? "!" : "?");
    }
}

/* A light line round it sets it off from any floor. */
static void draw_ring(canvas *c, rect square, float width, color paint, color edge)
{
    const float corner = 0.2F * square.w;
    canvas_outline(c, rect_grow(square, 1.5F * width), corner + 1.5F * width, 2 * width, edge);
    canvas_outline(c, rect_grow(square, width), corner + width, width, paint);
}

static void draw_faults(const editor *e, const ui_context *ui, canvas *c)
{
    const sheet *on = &e->view;
    const sp_cell first = sheet_cell_at(on, (vec){-INFINITY, -INFINITY});
    const sp_cell last = sheet_cell_at(on, (vec){INFINITY, INFINITY});
    for (int32_t row = first.row; row <= last.row; row++) {
        for (int32_t col = first.col; col <= last.col; col++) {
            const sp_cell cell = {row, col};
            if (e->kind->fault_at(e->document, cell) != NULL) {
                const rect square = rect_grow(sheet_square(on, cell), -0.04F * on->cell);
                const float radius = clamp(0.2F * on->cell, 5 * ui->unit, 10 * ui->unit);
                canvas_rounded(c, square, 0.2F * on->cell, color_fade(ui->theme->danger, 0.25F));
                canvas_outline(c, square, 0.2F * on->cell, 2 * ui->unit, ui->theme->danger);
                if (on->cell > 3 * radius) {
                    draw_badge(c, ui, (vec){square.x + square.w - radius, square.y + radius},
                               radius, TONE_FAULT);
                }
            }
        }
    }
}

/* Until it is pressed, the cursor shows faintly what it would paint. */
static void draw_cursor(const editor *e, const ui_context *ui, canvas *c)
{
    const rect square = sheet_square(&e->view, e->cursor);
    if (e->kind->swatch_count > 0 && !e->has_painted &&
        e->kind->fault_at(e->document, e->cursor) == NULL) {
        canvas_opacity(c, 0.45F);
        e->kind->draw_swatch(e->document, c, ui, e->stroke.swatch, square);
        canvas_opacity(c, 1);
    }
    draw_ring(c, square, 3 * ui->unit, ui->theme->focus, ui->theme->focus_edge);
}

static void draw_sheet(const editor *e, const ui_context *ui, canvas *c)
{
    e->kind->draw(e->document, c, ui, &e->view);
    draw_faults(e, ui, c);
    if (e->shows_cursor && e->widgets.focus == EDITOR_SHEET &&
        rect_overlaps(e->view.field, sheet_square(&e->view, e->cursor))) {
        draw_cursor(e, ui, c);
    }
}

/* What has just happened comes first, then the fault under the cursor, and then the verdict. */
static void draw_status(const editor *e, const ui_context *ui, canvas *c)
{
    const float u = ui->unit;
    const rect area = e->places.status;
    const char *fault = e->shows_cursor ? e->kind->fault_at(e->document, e->cursor) : NULL;
    const char *text = fault != NULL ? fault : e->verdict.text;
    editor_tone tone = fault != NULL ? TONE_FAULT : e->verdict.tone;
    if (e->notice[0] != '\0') {
        text = e->notice;
        tone = e->notice_tone;
    }
    const color ink = tone == TONE_FAULT ? ui->theme->danger : ui->theme->text;
    text_style style = ui_within(ui_plain(ui, TEXT_BODY, ink, ALIGN_LEFT), area.w - 62 * u);
    vec at = {area.x + 46 * u, rect_centre(area).y};
    menu_draw_card(c, ui, area);
    draw_badge(c, ui, (vec){area.x + 24 * u, at.y}, 13 * u, tone);
    if (text_width(c, style, text) > style.max_width) {
        style.size = (TEXT_SMALL - 1) * u;
    }
    if (text_paragraph_height(c, style, text) > 2 * style.size) {
        at.y -= 0.68F * style.size;
    }
    canvas_clip(c, rect_grow(area, -2 * u));
    text_paragraph(c, at, style, text);
    canvas_unclip(c);
}

static const char *hints_of(const editor *e, const ui_context *ui)
{
    const widget *focused = form_focused(&e->widgets);
    if (e->drawing == STROKE_BY_KEYS) {
        return ui->by_pad ? "Move to the other end · A finishes · B cancels"
                          : "Move to the other end · Space finishes · Esc cancels";
    }
    if (focused->hint != NULL) {
        return focused->hint;
    }
    return ui->by_pad ? e->kind->pad_hints : e->kind->key_hints;
}

void editor_draw(const editor *e, const ui_context *ui, canvas *c)
{
    const form *f = &e->widgets;
    menu_draw_backdrop(c, ui);
    menu_draw_sized_title(c, ui, e->places.title, TITLE_SIZE, e->kind->title);
    draw_name(e, ui, c);
    menu_draw_card(c, ui, e->places.palette);
    menu_draw_card(c, ui, e->places.bar);
    menu_draw_card(c, ui, e->places.table);
    if (e->kind->swatch_count == 0) {
        e->kind->draw_figures(e, c, ui, e->places.palette);
    }
    draw_sheet(e, ui, c);
    draw_status(e, ui, c);
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->id >= EDITOR_FIRST_SWATCH) {
            draw_swatch(e, ui, c, w);
        } else if (w->kind == WIDGET_BUTTON && f->focus == EDITOR_SHEET) {
            form_draw_button(c, ui, w);
        } else if (w->kind == WIDGET_TILE && w->id != EDITOR_SHEET) {
            draw_tool(e, ui, c, w);
        }
    }
    if (f->focus != EDITOR_SHEET) { /* The sheet has the cursor in place of a focus ring. */
        form_draw(c, ui, f);
    }
    ui_draw_hints(c, ui, hints_of(e, ui));
}

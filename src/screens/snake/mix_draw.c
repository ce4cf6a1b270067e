/* How Mix looks. */
#include "screens/snake/mix.h"

#include <inttypes.h>

#include "base/text.h"
#include "screens/thumbnail.h"
#include "ui/art.h"
#include "ui/menu.h"

/* In units. A tile that is lower than the usual has less of each, and smaller text. */
static const float USUAL_TILE = 86;
static const float TILE_TITLE = 30;
static const float TILE_MARGIN = 8;
static const float SMALLEST_TITLE = 12;

static const float LONGEST_TITLE = 5.8F; /* A rule's, as a multiple of the size of its text. */
static const float DIMMED = 0.35F;

/* What cannot be changed is hollow, which tells it apart in every theme. */
static void draw_ground(canvas *c, const ui_context *ui, const widget *w, color fill)
{
    if (w->disabled) {
        canvas_outline(c, w->area, w->corner, 2 * ui->unit, ui->theme->raised);
    } else {
        canvas_rounded(c, w->area, w->corner, fill);
    }
}

/* Returns the largest size of text, in units, at which each of a row's names fits its place. */
static float name_size(canvas *c, const ui_context *ui, const mix_row *row, rect area)
{
    const float usual = TEXT_BODY - 1;
    const text_style style = ui_bold(ui, usual, ui->theme->text, ALIGN_CENTRE);
    float scale = 1;
    for (int i = 0; i < row->count; i++) {
        const float room = mix_name_area(row, area, i).w - 14 * ui->unit;
        scale = lesser(scale, room / text_width(c, style, row->names[i]));
    }
    return usual * scale;
}

static void draw_row(canvas *c, const ui_context *ui, const mix_screen *self, const widget *w)
{
    const theme *colors = ui->theme;
    const mix_row row = mix_choices_row(&self->choices, (mix_row_kind)(w->id - MIX_FIRST_ROW));
    const bool locked = w->disabled;
    text_draw(c, (vec){self->places.content.x + 2 * ui->unit, rect_centre(w->area).y},
              ui_bold(ui, TEXT_BODY, colors->muted, ALIGN_LEFT), row.label);
    const float size = name_size(c, ui, &row, w->area);
    draw_ground(c, ui, w, colors->raised);
    for (int i = 0; i < row.count; i++) {
        const rect area = rect_grow(mix_name_area(&row, w->area, i), -3 * ui->unit);
        color ink = locked ? colors->muted : colors->text;
        if (i == row.chosen) {
            canvas_rounded(c, area, area.h / 2, locked ? colors->muted : colors->accent);
            ink = locked ? colors->panel : colors->on_accent;
        }
        text_draw(c, rect_centre(area), ui_bold(ui, size, ink, ALIGN_CENTRE), row.names[i]);
    }
}

static float tile_scale(const ui_context *ui, rect area)
{
    return lesser(area.h / (USUAL_TILE * ui->unit), 1);
}

text_style mix_tile_style(const ui_context *ui, rect area)
{
    const float room = area.w - 2 * ui->unit;
    const float size =
        lesser((TEXT_BODY - 1) * tile_scale(ui, area), room / ui->unit / LONGEST_TITLE);
    return ui_within(ui_bold(ui, greater(size, SMALLEST_TITLE), ui->theme->text, ALIGN_CENTRE),
                     room);
}

/* A tile shows `maze`, or if that is NULL its sprite. */
static void draw_tile(canvas *c, const ui_context *ui, const widget *w, const mix_tile *tile,
                      const preview *maze)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const rect area = w->area;
    const float scale = tile_scale(ui, area);
    const float margin = TILE_MARGIN * u * scale * scale;
    const float title = TILE_TITLE * u * scale;
    const rect frame = {area.x + margin, area.y + margin, area.w - 2 * margin,
                        area.h - margin - title};
    const float side = floorf(lesser(frame.w, frame.h));
    draw_ground(c, ui, w,
                tile->on ? color_mix(colors->panel, colors->accent, 0.2F) : colors->raised);
    canvas_opacity(c, w->disabled && !tile->on ? DIMMED : 1);
    if (maze != NULL) {
        thumbnail_draw_snake(c, ui, frame, &maze->view);
    } else {
        art_sprite(c, colors, tile->sprite, rect_around(rect_centre(frame), side, side), 1);
    }
    canvas_opacity(c, 1);
    text_style style = mix_tile_style(ui, area);
    style.paint = w->disabled ? colors->muted : colors->text;
    text_draw(c, (vec){rect_centre(area).x, area.y + area.h - 0.55F * title}, style, tile->title);
    if (tile->on) {
        menu_draw_tick(c, ui, (vec){area.x + area.w - 7 * u - margin, area.y + 7 * u + margin});
    }
}

static const char *maze_title(const sp_snake_level *maze)
{
    const char *title = maze != NULL ? sp_snake_level_get_info(maze).title : "";
    return title[0] != '\0' ? title : "From a file";
}

static void draw_cell(canvas *c, const ui_context *ui, const mix_screen *self, const widget *w)
{
    const int index = w->id - MIX_FIRST_CELL;
    if (self->page == MIX_MAIN) {
        const mix_tile tile = mix_tile_at(&self->shown, index);
        draw_tile(c, ui, w, &tile, NULL);
        return;
    }
    mix_tile tile = {.title = maze_title(NULL),
                     .sprite = "mix/file",
                     .on = index == mix_choices_maze(&self->choices)};
    const own_level *own = mix_choices_own(&self->choices, index);
    const preview *shown = NULL;
    if (own != NULL) {
        tile.title = own->title;
        shown = mix_own_picture(&self->own, own);
    } else if (index < snake_campaign_length()) {
        tile.title = self->mazes[index].title;
        shown = &self->mazes[index].picture;
    }
    draw_tile(c, ui, w, &tile, shown);
}

static const char *chosen_title(const mix_screen *self)
{
    const own_level *own = mix_choices_own(&self->choices, mix_choices_maze(&self->choices));
    return own != NULL ? own->title : maze_title(snake_setup_maze(&self->shown, self->shown.stage));
}

static void draw_maze_row(canvas *c, const ui_context *ui, const mix_screen *self, const widget *w)
{
    const theme *colors = ui->theme;
    const float inset = w->area.h / 2;
    const float middle = rect_centre(w->area).y;
    draw_ground(c, ui, w, colors->raised);
    text_draw(c, (vec){w->area.x + inset, middle},
              ui_within(ui_bold(ui, TEXT_BODY - 1, colors->text, ALIGN_LEFT), w->area.w / 2),
              chosen_title(self));
    char aside[WIDGET_TEXT_SIZE] = "Choose…";
    if (snake_setup_format(&self->shown) == FORMAT_CAMPAIGN) {
        snprintf(aside, sizeof aside, "Maze %d of %d…", self->shown.stage + 1,
                 snake_campaign_length());
    }
    text_draw(c, (vec){w->area.x + w->area.w - inset, middle},
              ui_bold(ui, TEXT_BODY - 1, colors->muted, ALIGN_RIGHT), aside);
}

static void draw_widget(canvas *c, const ui_context *ui, const mix_screen *self, const widget *w)
{
    if (w->id == MIX_OPEN_MAZES) {
        draw_maze_row(c, ui, self, w);
    } else if (w->id >= MIX_FIRST_CELL) {
        draw_cell(c, ui, self, w);
    } else {
        draw_row(c, ui, self, w);
    }
}

static void write_heading(const mix_screen *self, char *text, size_t size)
{
    const mix_row play_row = mix_choices_row(&self->choices, MIX_PLAY);
    const char *format = play_row.names[play_row.chosen];
    sp_append(text, size, "%s",
              play_row.chosen > 0 ? format : ""); /* Classic goes without saying. */
    for (int i = 0; i < mix_tile_count(); i++) {
        const mix_tile tile = mix_tile_at(&self->shown, i);
        if (tile.on) {
            sp_append(text, size, "%s%s", text[0] != '\0' ? " · " : "", tile.title);
        }
    }
    if (text[0] == '\0') {
        sp_append(text, size, "%s", format);
    }
}

static void write_detail(const mix_screen *self, char *text, size_t size)
{
    const snake_setup *setup = &self->shown;
    const sp_snake_level *maze = snake_setup_maze(setup, setup->stage);
    if (maze != NULL) {
        sp_append(text, size, "%s", chosen_title(self));
    } else {
        sp_append(text, size, "%" PRId32 " × %" PRId32, setup->rules.width, setup->rules.height);
    }
    if (snake_speed_name(setup->speed) != NULL) {
        sp_append(text, size, " · %s speed", snake_speed_name(setup->speed));
    } else {
        sp_append(text, size, " · speed %d", setup->speed);
    }
    if (self->best > 0) {
        sp_append(text, size, " · best %s", self->best_text.text);
    }
}

static void draw_card(canvas *c, const ui_context *ui, const mix_screen *self)
{
    const showcase *places = &self->places;
    if (self->problem.status != SP_OK) {
        showcase_draw_absence(c, ui, places->card, self->problem.message, ui->theme->danger);
        return;
    }
    char title[512] = "";
    char detail[256] = "";
    write_heading(self, title, sizeof title);
    write_detail(self, detail, sizeof detail);
    thumbnail_draw_snake(c, ui, places->picture, &self->demo.live.view);
    showcase_draw_caption(c, ui, places, title, detail);
}

static const char *usual_hint(const mix_screen *self)
{
    return snake_setup_forbids(&self->shown, "rules") != NULL
               ? "This game has rules of its own."
               : "Switch on any rules that you like.";
}

static void draw_note(canvas *c, const ui_context *ui, const mix_screen *self)
{
    const widget *focused = form_focused(&self->widgets);
    const char *warning = snake_setup_warning(&self->shown, 0);
    char why[160];
    if (focused->why_not != NULL) {
        const bool is_tile = self->page == MIX_MAIN && focused->id >= MIX_FIRST_CELL;
        const char *clash =
            is_tile ? mix_tile_at(&self->shown, focused->id - MIX_FIRST_CELL).clash : NULL;
        snprintf(why, sizeof why, "Not with %s: %s.", clash != NULL ? clash : "this mix",
                 focused->why_not);
        warning = why;
    }
    const char *hint = focused->hint != NULL ? focused->hint : usual_hint(self);
    showcase_draw_note(c, ui, &self->places, warning != NULL ? warning : hint,
                       warning != NULL ? ui->theme->danger : ui->theme->muted);
}

void mix_draw(const mix_screen *self, const ui_context *ui, canvas *c)
{
    static const char *const TITLES[] = {"Mix your own", "Choose a maze", "More options"};
    const form *f = &self->widgets;
    showcase_draw(c, ui, &self->places, TITLES[self->page]);
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->kind == WIDGET_TILE) {
            draw_widget(c, ui, self, w);
        }
    }
    scroller_draw(c, ui, &self->list);
    draw_card(c, ui, self);
    draw_note(c, ui, self);
    form_draw(c, ui, f);
}

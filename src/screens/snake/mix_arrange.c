/* Which widgets each page of Mix has, and where. */
#include "screens/snake/mix.h"

#include <string.h>

#include "base/text.h"
#include "ui/dialog.h"

/* In units. */
static const float ROW = 38;
static const float GAP = 8;
static const float LABEL = 70;
static const float NARROWEST_TILE = 72;
static const float LOWEST_TILE = 52;
static const float TILE_CORNER = 14;
static const float DRAW_BUTTON = 210;
static const float MAZE_TILE = 150;
static const float MAZE_PITCH = 108;

static const float TILE_ASPECT = 0.92F; /* A tile's height, as a share of its width, at most. */
static const float MORE_SHARE = 0.6F;   /* Of the row that it shares with Back. */

enum {
    MOST_CELLS = FORM_MAX_WIDGETS - 20, /* What a form can hold beside the other widgets. */
    NAME_PADDING = 2                    /* The room round a name, in letters. */
};

static rect take_row(rect *rest, const ui_context *ui)
{
    return rect_cut_top(rest, ROW * ui->unit, GAP * ui->unit);
}

static rect past_label(rect row, const ui_context *ui)
{
    return (rect){row.x + LABEL * ui->unit, row.y, row.w - LABEL * ui->unit, row.h};
}

rect mix_name_area(const mix_row *row, rect widget_area, int index)
{
    float edges[MIX_MOST_NAMES + 1] = {0};
    for (int i = 0; i < row->count; i++) {
        edges[i + 1] = edges[i] + (float)(strlen(row->names[i]) + NAME_PADDING);
    }
    const float scale = widget_area.w / edges[row->count];
    return (rect){widget_area.x + edges[index] * scale, widget_area.y,
                  (edges[index + 1] - edges[index]) * scale, widget_area.h};
}

/* More options has every option with a label, but those that the main page has in full. */
static const option_spec *rare_option(int index)
{
    static const char *const COMMON[] = {"mode", "level", "world", "wrap"};
    for (size_t i = 0; i < SNAKE_OPTIONS.count; i++) {
        const option_spec *option = &SNAKE_OPTIONS.rows[i];
        bool rare = option->label != NULL;
        for (size_t j = 0; j < COUNT_OF(COMMON); j++) {
            rare &= !sp_same_word(option->name, COMMON[j]);
        }
        if (rare && index-- == 0) {
            return option;
        }
    }
    return NULL;
}

const option_spec *mix_option_of(const mix_screen *self, int id)
{
    if (id >= MIX_FIRST_CELL) {
        return self->page == MIX_MORE ? rare_option(id - MIX_FIRST_CELL) : NULL;
    }
    return id >= MIX_FIRST_DETAIL ? &SNAKE_OPTIONS.rows[id - MIX_FIRST_DETAIL] : NULL;
}

/* A maze has sides of its own. */
static option_view show_option(const option_spec *option, const snake_setup *setup)
{
    const sp_snake_level *maze = snake_setup_maze(setup, setup->stage);
    snake_setup sized = *setup;
    if (maze != NULL) {
        sized.rules.width = sp_snake_level_get_info(maze).width;
        sized.rules.height = sp_snake_level_get_info(maze).height;
    }
    return option_show(option, &sized);
}

static void add_option(mix_screen *self, int id, rect area)
{
    const option_spec *option = mix_option_of(self, id);
    const option_view view = show_option(option, &self->shown);
    const char *why_not = mix_choices_forbid(&self->choices, option);
    const bool is_detail = id < MIX_FIRST_CELL;
    widget *added = form_add(&self->widgets, (widget){.id = id,
                                                      .kind = WIDGET_CHOICE,
                                                      .area = area,
                                                      .label = is_detail ? NULL : option->label,
                                                      .hint = view.hint,
                                                      .why_not = why_not,
                                                      .disabled = why_not != NULL});
    if (is_detail && option->words == NULL) {
        widget_set_value(added, "%s %s", option->label, view.title);
    } else {
        widget_set_value(added, "%s", view.title);
    }
}

static void add_details(mix_screen *self, const ui_context *ui, const mix_row *row, rect area)
{
    int count = 0;
    while (row->details[count] != NULL) {
        count++;
    }
    const float pitch = (area.w + GAP * ui->unit) / (float)count;
    for (int i = 0; i < count; i++) {
        const ptrdiff_t place = option_find(SNAKE_OPTIONS, row->details[i]) - SNAKE_OPTIONS.rows;
        add_option(self, MIX_FIRST_DETAIL + (int)place,
                   (rect){area.x + (float)i * pitch, area.y, pitch - GAP * ui->unit, area.h});
    }
}

static void add_rows(mix_screen *self, const ui_context *ui, rect *rest)
{
    for (mix_row_kind kind = MIX_PLAY; kind < MIX_ROWS; kind++) {
        const mix_row row = mix_choices_row(&self->choices, kind);
        form_add(&self->widgets, (widget){.id = MIX_FIRST_ROW + (int)kind,
                                          .kind = WIDGET_TILE,
                                          .area = past_label(take_row(rest, ui), ui),
                                          .hint = row.hint,
                                          .why_not = row.why_not,
                                          .disabled = row.why_not != NULL,
                                          .corner = ROW / 2 * ui->unit,
                                          .repeats = true});
        if (row.has_maze) {
            form_add(&self->widgets, (widget){.id = MIX_OPEN_MAZES,
                                              .kind = WIDGET_TILE,
                                              .area = past_label(take_row(rest, ui), ui),
                                              .corner = ROW / 2 * ui->unit,
                                              .hint = "Choose a maze from their pictures."});
        } else if (row.details[0] != NULL) {
            add_details(self, ui, &row, past_label(take_row(rest, ui), ui));
        }
    }
}

static void arrange_list(mix_screen *self, const ui_context *ui, rect area, int count, int columns,
                         float pitch)
{
    const scroller_shape shape = {count, columns, MIX_FIRST_CELL, 1, MOST_CELLS, pitch};
    scroller_arrange(&self->list, ui, area, shape, &self->widgets);
}

static void add_cell(mix_screen *self, const ui_context *ui, int index, const char *hint,
                     const char *why_not)
{
    form_add(&self->widgets, (widget){.id = MIX_FIRST_CELL + index,
                                      .kind = WIDGET_TILE,
                                      .area = scroller_cell(&self->list, index),
                                      .hint = hint,
                                      .why_not = why_not,
                                      .disabled = why_not != NULL,
                                      .corner = TILE_CORNER * ui->unit,
                                      .repeats = true});
}

/* The tiles are as large as lets them all be seen, and scroll once they are at their smallest. */
static void add_tiles(mix_screen *self, const ui_context *ui, rect area)
{
    const int count = mix_tile_count();
    const int most = MAX((int)(area.w / (NARROWEST_TILE * ui->unit)), 1);
    int columns = most;
    float pitch = LOWEST_TILE * ui->unit;
    for (int across = 1; across <= most; across++) {
        const int rows = (count + across - 1) / across;
        const float fit = lesser(area.h / (float)rows, TILE_ASPECT * area.w / (float)across);
        if (fit > pitch) {
            columns = across;
            pitch = fit;
        }
    }
    arrange_list(self, ui, area, count, columns, pitch);
    for (int i = scroller_first(&self->list); i < scroller_end(&self->list); i++) {
        const mix_tile tile = mix_tile_at(&self->shown, i);
        add_cell(self, ui, i, tile.hint, tile.why_not);
    }
}

static const char *maze_hint(const mix_choices *m, int maze)
{
    const own_level *own = mix_choices_own(m, maze);
    if (own != NULL) {
        return mix_own_hint(own);
    }
    return maze < snake_campaign_length() ? "They run from gentle to hard."
                                          : "A level file from anywhere else.";
}

static void add_own_buttons(mix_screen *self, const ui_context *ui, const own_level *own, rect row)
{
    static const dialog_button BUTTONS[] = {{MIX_EDIT, "Edit", NULL, 0},
                                            {MIX_RENAME, "Rename", NULL, 0},
                                            {MIX_DELETE, "Delete", NULL, 0}};
    widget *first = dialog_add_row(&self->widgets, BUTTONS, COUNT_OF(BUTTONS), row, GAP * ui->unit);
    for (widget *w = first; w < first + COUNT_OF(BUTTONS); w++) {
        w->on_card = true;
        w->hint = mix_own_hint(own);
        w->disabled = !own_level_opens(own) && w->id != MIX_DELETE;
    }
}

static void add_mazes(mix_screen *self, const ui_context *ui, rect area)
{
    mix_choices *m = &self->choices;
    if (self->widgets.focus == MIX_PATH) {
        self->list.top = self->list.rows; /* The file's tile is the last. */
    }
    area.h -= m->from_file ? (ROW + GAP) * ui->unit : 0;
    arrange_list(self, ui, area, mix_choices_typed_maze(m) + 1,
                 MAX((int)(area.w / (MAZE_TILE * ui->unit)), 1), MAZE_PITCH * ui->unit);
    for (int i = scroller_first(&self->list); i < scroller_end(&self->list); i++) {
        add_cell(self, ui, i, maze_hint(m, i), mix_choices_forbid_maze(m, i));
    }
    const own_level *own = mix_choices_own(m, mix_choices_maze(m));
    const rect row = {area.x, area.y + area.h + GAP * ui->unit, area.w, ROW * ui->unit};
    if (own != NULL) {
        add_own_buttons(self, ui, own, row);
    } else if (m->from_file) {
        form_add(&self->widgets, (widget){.id = MIX_PATH,
                                          .kind = WIDGET_TEXT,
                                          .area = row,
                                          .buffer = {m->path, sizeof m->path, sizeof m->path},
                                          .placeholder = "Path of the file",
                                          .hint = "Type or paste the path of a level file."});
    }
}

static void add_rare_options(mix_screen *self, const ui_context *ui, rect area)
{
    int count = 0;
    while (rare_option(count) != NULL) {
        count++;
    }
    arrange_list(self, ui, area, count, 1, (ROW + GAP / 2) * ui->unit);
    for (int i = scroller_first(&self->list); i < scroller_end(&self->list); i++) {
        add_option(self, MIX_FIRST_CELL + i, scroller_cell(&self->list, i));
    }
}

static void add_buttons(mix_screen *self, const ui_context *ui)
{
    static const dialog_button MORE = {MIX_OPEN_MORE, "More options", NULL, 0};
    static const dialog_button BACK = {MIX_BACK, "Back", "Esc", 0};
    static const dialog_button DONE = {MIX_BACK, "Done", "Esc", 0};
    static const dialog_button START = {MIX_START, "Start", NULL, 0};
    rect rest = self->places.minor_buttons;
    if (self->page == MIX_MAIN) {
        const rect more = {rest.x, rest.y, MORE_SHARE * rest.w, rest.h};
        dialog_add_button(&self->widgets, &MORE, more, false);
        rest.x += more.w + 1.5F * GAP * ui->unit;
        rest.w -= more.w + 1.5F * GAP * ui->unit;
    }
    dialog_add_button(&self->widgets, self->page == MIX_MAIN ? &BACK : &DONE, rest, false);
    /* A file may be mended while the screen is open, so Start stays ready to read it again. */
    dialog_add_button(&self->widgets, &START, self->places.main_button, true)->disabled =
        self->problem.status != SP_OK && !self->choices.from_file;
}

/* It stands level with the title. */
static void add_way_to_editor(mix_screen *self, const ui_context *ui)
{
    static const dialog_button DRAW = {MIX_DRAW, "Draw a maze", "E", 'e'};
    const showcase *at = &self->places;
    const float width = DRAW_BUTTON * ui->unit;
    const vec middle = {at->card.x + at->card.w - width / 2, at->title.y};
    dialog_add_button(&self->widgets, &DRAW, rect_around(middle, width, at->minor_buttons.h), false)
        ->hint = "Make a maze or a puzzle of your own.";
}

void mix_arrange(mix_screen *self, const ui_context *ui)
{
    self->places = showcase_layout(ui, true);
    rect rest = self->places.content;
    form_clear(&self->widgets);
    if (self->page == MIX_MAZES) {
        add_mazes(self, ui, rest);
    } else if (self->page == MIX_MORE) {
        add_rare_options(self, ui, rest);
    } else {
        add_rows(self, ui, &rest);
        add_tiles(self, ui, (rect){rest.x, rest.y + 6 * ui->unit, rest.w, rest.h - 6 * ui->unit});
    }
    add_way_to_editor(self, ui);
    add_buttons(self, ui);
}

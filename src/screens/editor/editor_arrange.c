/* The editor's widgets, and where they are. In a tall window the palette is under the sheet. */
#include "screens/editor/editor_parts.h"
#include "ui/dialog.h"

/* In units. */
static const float MARGIN = 18;
static const float GAP = 12;
static const float HEADING = 50;
static const float HINTS = 44;
static const float BAR = 70;
static const float STATUS = 46;
static const float PADDING = 8;
static const float TILE_GAP = 5;
static const float TILE_CORNER = 14;
static const float SWATCH = 74; /* The most that one takes, across. */
static const float FIGURES = 184;
static const float BLOCK_ROW = 62;
static const float TITLE_WIDTH = 222;
static const float PLAY_WIDTH = 170;
static const float BACK_WIDTH = 130;
static const vec LARGEST = {1500, 1500};

enum {
    SWATCH_LINES = 3, /* Columns, or in a tall window rows. */
    BLOCK_ROWS = 4    /* Of a bar that stands beside the sheet. */
};

static const editor_command COMMANDS[] = {
    {EDITOR_MIRROR, 'r', {0}},
    {EDITOR_UNDO, 'z', {"Undo", "Takes back the last change. Z", .icon = "undo"}},
    {EDITOR_REDO, 'y', {"Redo", "Makes that change again. Y", .icon = "redo"}},
    {EDITOR_DETAILS,
     't',
     {"Details", "The title, the size and any other settings. T", .icon = "details"}},
    {EDITOR_NEW, 'n', {"New", "Start from nothing, or from one that is ready. N", .icon = "new"}},
    {EDITOR_COPY, 'c', {"Copy", "Copies it as text, to send in a chat. Ctrl+C", .icon = "copy"}},
    {EDITOR_PASTE, 'v', {"Paste", "Opens one that was copied as text. Ctrl+V", .icon = "paste"}},
    {EDITOR_SAVE, 's', {"Save", "Saves it as a text file. Ctrl+S", .icon = "save"}},
};

const editor_command *editor_command_at(size_t index)
{
    return index < COUNT_OF(COMMANDS) ? &COMMANDS[index] : NULL;
}

const editor_tool *editor_button_of(const editor *e, int id)
{
    if (id >= EDITOR_FIRST_TOOL) {
        return &e->kind->tools[id - EDITOR_FIRST_TOOL];
    }
    return id == EDITOR_MIRROR ? &e->kind->mirrors[e->stroke.mirror]
                               : &COMMANDS[id - EDITOR_MIRROR].button;
}

static widget *add_tile(editor *e, const ui_context *ui, int id, rect area, const char *hint)
{
    return form_add(&e->widgets, (widget){.id = id,
                                          .kind = WIDGET_TILE,
                                          .area = rect_grow(area, -TILE_GAP / 2 * ui->unit),
                                          .hint = hint,
                                          .corner = TILE_CORNER * ui->unit,
                                          .repeats = id != EDITOR_PASTE});
}

static void add_swatches(editor *e, const ui_context *ui, int columns)
{
    const rect area = rect_grow(e->places.palette, -PADDING * ui->unit);
    const int rows = (e->kind->swatch_count + columns - 1) / columns;
    const float width = area.w / (float)columns;
    const float height = lesser(area.h / (float)rows, 1.25F * width);
    for (int i = 0; i < e->kind->swatch_count; i++) {
        const int row = i / columns;
        const rect place = {area.x + (float)(i % columns) * width, area.y + (float)row * height,
                            width, height};
        add_tile(e, ui, EDITOR_FIRST_SWATCH + i, place, e->kind->swatch(i).hint);
    }
}

static void add_command(editor *e, const ui_context *ui, int id, rect area)
{
    widget *added = add_tile(e, ui, id, area, editor_button_of(e, id)->hint);
    if ((id == EDITOR_UNDO || id == EDITOR_REDO) &&
        !history_can_step(&e->steps, id == EDITOR_UNDO ? -1 : 1)) {
        added->disabled = true;
        added->why_not = added->hint;
    }
}

/* The bar as rows: the tools, then undo and redo, and then the rest. */
static void add_block(editor *e, const ui_context *ui)
{
    static const int ROWS[BLOCK_ROWS - 1][3] = {{EDITOR_UNDO, EDITOR_REDO},
                                                {EDITOR_DETAILS, EDITOR_NEW},
                                                {EDITOR_COPY, EDITOR_PASTE, EDITOR_SAVE}};
    rect rest = rect_grow(e->places.bar, -PADDING * ui->unit);
    const float height = rest.h / BLOCK_ROWS;
    rect row = rect_cut_top(&rest, height, 0);
    for (int i = 0; i < e->kind->tool_count; i++) {
        add_command(e, ui, EDITOR_FIRST_TOOL + i,
                    rect_cut_left(&row, rest.w / (float)e->kind->tool_count, 0));
    }
    for (size_t r = 0; r < COUNT_OF(ROWS); r++) {
        const int count = ROWS[r][2] != 0 ? 3 : 2;
        row = rect_cut_top(&rest, height, 0);
        for (int i = 0; i < count; i++) {
            add_command(e, ui, ROWS[r][i], rect_cut_left(&row, rest.w / (float)count, 0));
        }
    }
}

static void add_bar(editor *e, const ui_context *ui)
{
    const editor_kind *kind = e->kind;
    const size_t first = kind->mirror_count > 0 ? 0 : 1;
    const float parting = PADDING * ui->unit;
    rect rest = rect_grow(e->places.bar, -PADDING / 2 * ui->unit);
    rect_cut_left(&rest, 0, parting / 2);
    const size_t tiles = (size_t)kind->tool_count + COUNT_OF(COMMANDS) - first;
    const float width = (rest.w - 2.5F * parting) / (float)tiles;
    for (int i = 0; i < kind->tool_count; i++) {
        add_tile(e, ui, EDITOR_FIRST_TOOL + i, rect_cut_left(&rest, width, 0), kind->tools[i].hint);
    }
    for (size_t i = first; i < COUNT_OF(COMMANDS); i++) {
        const int id = COMMANDS[i].id;
        rect_cut_left(&rest, 0, id == EDITOR_UNDO || id == EDITOR_DETAILS ? parting : 0);
        add_command(e, ui, id, rect_cut_left(&rest, width, 0));
    }
}

void editor_arrange(editor *e, const ui_context *ui)
{
    static const dialog_button PLAY = {EDITOR_PLAY, "Play", "P", 0};
    static const dialog_button BACK = {EDITOR_BACK, "Back", "Esc", 0};
    const float u = ui->unit;
    const bool tall = ui->size.y > ui->size.x;
    const bool has_swatches = e->kind->swatch_count > 0;
    const bool has_block = !has_swatches && !tall;
    const int along = (e->kind->swatch_count + SWATCH_LINES - 1) / SWATCH_LINES;
    const vec room = {ui->size.x - 2 * MARGIN * u, ui->size.y - (GAP + HINTS) * u};
    rect rest = rect_around((vec){ui->size.x / 2, GAP * u + room.y / 2},
                            lesser(room.x, LARGEST.x * u), lesser(room.y, LARGEST.y * u));
    editor_places *at = &e->places;
    rect heading = rect_cut_top(&rest, HEADING * u, GAP * u);
    const rect play_area = rect_cut_right(&heading, PLAY_WIDTH * u, GAP * u);
    const rect back_area = rect_cut_right(&heading, BACK_WIDTH * u, GAP * u);
    at->title = (vec){heading.x + 4 * u, rect_centre(heading).y};
    rect_cut_left(&heading, TITLE_WIDTH * u, GAP * u);
    at->name = heading;
    at->palette =
        tall
            ? rect_cut_bottom(
                  &rest, has_swatches ? lesser(0.24F * rest.h, SWATCH_LINES * 96 * u) : FIGURES * u,
                  GAP * u)
            : rect_cut_left(&rest,
                            lesser(0.25F * rest.w, SWATCH_LINES * SWATCH * u + 2 * PADDING * u),
                            GAP * u);
    at->bar = has_block
                  ? rect_cut_top(&at->palette, (BLOCK_ROWS * BLOCK_ROW + 2 * PADDING) * u, GAP * u)
                  : rect_cut_top(&rest, BAR * u, GAP * u);
    at->status = rect_cut_bottom(&rest, STATUS * u, GAP * u);
    at->table = rest;

    int32_t width = 0;
    int32_t height = 0;
    e->kind->measure(e->document, &width, &height);
    sheet_arrange(&e->view, rect_grow(at->table, -PADDING * u), u, width, height);
    e->cursor = sheet_clamp(&e->view, e->cursor);

    form_clear(&e->widgets);
    form_add(&e->widgets, (widget){.id = EDITOR_SHEET, .kind = WIDGET_TILE, .area = at->table});
    if (has_swatches) {
        add_swatches(e, ui, tall ? along : SWATCH_LINES);
    }
    (has_block ? add_block : add_bar)(e, ui);
    dialog_add_button(&e->widgets, &BACK, rect_grow(back_area, -3 * u), false);
    dialog_add_button(&e->widgets, &PLAY, play_area, true);
}

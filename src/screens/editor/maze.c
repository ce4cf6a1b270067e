#include "screens/editor/maze.h"

#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "draft/paint.h"
#include "draft/text.h"
#include "options/worlds.h"
#include "screens/screens.h"

enum {
    BLANK_WIDTH = 15,
    BLANK_HEIGHT = 9,
    BLANK_START_COLUMN = 3
};

enum {
    PEN,
    LINE,
    BOX,
    FILL
};

static const editor_tool TOOLS[] = {
    [PEN] = {"Pen", "Paints wherever you drag, or with Shift and the arrows. 1", "pen",
             TOOL_TRAILS},
    [LINE] = {"Line", "Draws a straight line, from end to end. 2", "line", TOOL_SPANS},
    [BOX] = {"Box", "Draws the edge of a box, from corner to corner. 3", "box", TOOL_SPANS},
    [FILL] = {"Fill", "Fills all the cells that are alike and joined. 4", "fill", TOOL_TAPS}};

static const editor_tool MIRRORS[] = {
    [DRAFT_MIRROR_NONE] = {"Mirror", "Repeats whatever you draw on the other side. R",
                           .icon = "mirror-off"},
    [DRAFT_MIRROR_ACROSS] = {"Across", "Left and right are drawn alike. R",
                             .icon = "mirror-across"},
    [DRAFT_MIRROR_DOWN] = {"Down", "Top and bottom are drawn alike. R", .icon = "mirror-down"},
    [DRAFT_MIRROR_BOTH] = {"Both", "All four quarters are drawn alike. R", .icon = "mirror-both"}};

static const char ARROW_HINT[] = "An arrow cannot be entered against its way.";
static const char START_HINT[] = "Where another player or a rival starts.";

static const struct {
    draft_tile tile;
    editor_swatch words;
} SWATCHES[MAZE_SWATCHES] = {
    {SP_PIECE_WALL, {"Wall", "Nothing gets through a wall."}},
    {SP_PIECE_FLOOR, {"Floor", "Bare floor rubs out whatever was there."}},
    {DRAFT_START, {"Start", "Where the snake starts."}},
    {SP_PIECE_APPLE, {"Apple", "With apples and no goal, a level is a puzzle: eat them all."}},
    {SP_PIECE_POISON, {"Poison", "Poison is fatal, and stays."}},
    {DRAFT_PORTAL, {"Portal", "Portals come in pairs. Paint one end, and then the other."}},
    {SP_PIECE_CRATE, {"Crate", "Push a crate on to a mark for an apple."}},
    {SP_PIECE_MARK, {"Mark", "Where a crate has to go."}},
    {SP_PIECE_ICE, {"Ice", "A snake cannot turn on ice."}},
    {SP_PIECE_KEY, {"Key", "A key opens one gate."}},
    {SP_PIECE_GATE, {"Gate", "A gate is fatal to a snake with no key."}},
    {SP_PIECE_EXIT, {"Exit", "Entering an exit wins."}},
    {SP_PIECE_HEDGEHOG, {"Hedgehog", "This hedgehog walks from side to side."}},
    {SP_PIECE_ARROW_UP, {"Up", ARROW_HINT}},
    {SP_PIECE_HEDGEHOG_DOWN, {"Hedgehog", "This hedgehog walks up and down."}},
    {SP_PIECE_ARROW_LEFT, {"Left", ARROW_HINT}},
    {SP_PIECE_ARROW_DOWN, {"Down", ARROW_HINT}},
    {SP_PIECE_ARROW_RIGHT, {"Right", ARROW_HINT}},
    {DRAFT_START + 1, {"Start 2", START_HINT}},
    {DRAFT_START + 2, {"Start 3", START_HINT}},
    {DRAFT_START + 3, {"Start 4", START_HINT}},
};

static editor_swatch swatch(int index)
{
    return SWATCHES[index].words;
}

draft_tile maze_swatch_tile(int index)
{
    return SWATCHES[index].tile;
}

int maze_world(const sp_level_settings *lines)
{
    for (int i = 0; i <= WORLD_COUNT; i++) {
        if (sp_same_word(lines->world, WORLD_WORDS[i].name)) {
            return i;
        }
    }
    return WORLD_AUTO;
}

draft *maze_blank(void)
{
    draft *d = draft_create(BLANK_WIDTH, BLANK_HEIGHT);
    if (d != NULL) {
        draft_pen(d, (draft_brush){.tile = DRAFT_START},
                  (sp_cell){BLANK_HEIGHT / 2, BLANK_START_COLUMN});
    }
    return d;
}

void maze_note_cosmetic_change(maze_document *m)
{
    sp_snake_level_destroy(m->level);
    m->level = NULL;
    m->checked = false;
}

static void forget_checks(maze_document *m)
{
    par_search_reset(&m->search);
    maze_note_cosmetic_change(m);
}

void maze_note_change(maze_document *m)
{
    m->cells->settings.par = 0; /* The par that a file stated may no longer be true. */
    forget_checks(m);
}

static void *create(const app_context *app, sp_error *error)
{
    (void)app;
    maze_document *m = calloc(1, sizeof *m);
    if (m == NULL || (m->cells = maze_blank()) == NULL) {
        free(m);
        sp_fail_memory(error);
        return NULL;
    }
    return m;
}

static void destroy(void *document)
{
    maze_document *m = document;
    forget_checks(m);
    draft_destroy(m->cells);
    free(m);
}

static char *write_text(const void *document)
{
    return draft_text(((const maze_document *)document)->cells);
}

static bool take(maze_document *m, draft *cells)
{
    if (cells != NULL) {
        draft_destroy(m->cells);
        m->cells = cells;
        forget_checks(m);
    }
    return cells != NULL;
}

static bool read_text(void *document, const char *text, size_t size, const char *name,
                      notes *assumed, sp_error *error)
{
    sp_snake_level *level = sp_snake_level_parse(text, size, name, NULL);
    for (size_t i = 0; level != NULL && sp_snake_level_warning(level, i) != NULL; i++) {
        notes_add(assumed, "%s", sp_snake_level_warning(level, i));
    }
    sp_snake_level_destroy(level);
    return take(document, draft_open(text, name, error));
}

static bool restore(void *document, const char *text, sp_error *error)
{
    return take(document, draft_restore(text, error));
}

static const char *name(const void *document)
{
    return ((const maze_document *)document)->cells->title;
}

static void measure(const void *document, int32_t *width, int32_t *height)
{
    const maze_document *m = document;
    *width = m->cells->width;
    *height = m->cells->height;
}

/* A pen that is dragged would strew portals, so it sets down only one. */
static bool use_pen(draft *d, draft_brush brush, sp_cell from, sp_cell to)
{
    if (from.row == to.row && from.col == to.col) {
        return draft_pen(d, brush, to);
    }
    return !draft_is_portal(brush.tile) && draft_line(d, brush, from, to);
}

static void paint(void *document, const editor_stroke *s)
{
    maze_document *m = document;
    const draft_brush brush = {s->erasing ? (draft_tile)SP_PIECE_FLOOR
                                          : maze_swatch_tile(s->swatch),
                               (draft_mirror)s->mirror};
    bool changed = false;
    switch (s->tool) {
    case PEN: changed = use_pen(m->cells, brush, s->from, s->to); break;
    case LINE: changed = draft_line(m->cells, brush, s->from, s->to); break;
    case BOX:
        changed = draft_box(m->cells, brush, s->from, s->to, brush.tile == SP_PIECE_FLOOR);
        break;
    default: changed = draft_fill(m->cells, brush, s->to); break;
    }
    if (changed) {
        maze_note_change(m);
    }
}

static void judge(editor_verdict *verdict, editor_tone tone, const char *text)
{
    verdict->tone = tone;
    snprintf(verdict->text, sizeof verdict->text, "%s", text);
}

static void judge_puzzle(editor_verdict *verdict, sp_solver_verdict found, const par_search *search)
{
    if (found == SP_SOLVER_SEARCHING) {
        judge(verdict, TONE_UNSURE, "A puzzle. Looking for the fewest moves…");
    } else if (found == SP_SOLVER_SOLVED) {
        judge(verdict, TONE_GOOD, "");
        sp_append(verdict->text, sizeof verdict->text, "A puzzle with a par of %zu move%s.",
                  search->par, search->par == 1 ? "" : "s");
    } else if (found == SP_SOLVER_UNSOLVABLE) {
        judge(verdict, TONE_FAULT, "This puzzle has no solution.");
    } else {
        judge(verdict, TONE_UNSURE,
              "This puzzle has too many positions to search, so its par is not known.");
    }
}

static bool check(void *document, bool between_strokes, editor_verdict *verdict)
{
    maze_document *m = document;
    if (!m->checked) {
        m->level = draft_check(m->cells, &m->faults);
        m->checked = true;
    }
    verdict->playable = m->level != NULL;
    if (m->faults.count > 0 || m->level == NULL) {
        judge(verdict, TONE_FAULT, m->faults.list[0].reason);
    } else if (sp_puzzle_fault(m->level) == NULL) {
        const bool searching = between_strokes || m->search.start != NULL;
        const sp_solver_verdict found =
            searching ? par_search_poll(&m->search, m->level) : SP_SOLVER_SEARCHING;
        judge_puzzle(verdict, found, &m->search);
        return searching && found == SP_SOLVER_SEARCHING;
    } else if (m->cells->settings.goal.kind != SP_GOAL_NONE) {
        judge(verdict, TONE_GOOD, "A stage, ready to play.");
    } else {
        judge(verdict, TONE_GOOD,
              sp_snake_level_count(m->level, SP_PIECE_APPLE) == 0 &&
                      draft_count(m->cells, SP_PIECE_EXIT) == 0
                  ? "A maze, ready to play. Add apples to make it a puzzle."
                  : "A maze, ready to play.");
    }
    return false;
}

/*
 * A fault names only its first cell, so any other takes the reason of a fault on its kind of tile.
 */
static const char *fault_at(const void *document, sp_cell cell)
{
    const maze_document *m = document;
    if (!draft_contains(m->cells, cell) || !draft_is_marked(&m->faults, cell)) {
        return NULL;
    }
    const draft_tile tile = draft_at(m->cells, cell);
    const char *reason = NULL;
    for (const draft_fault *f = m->faults.list; f < m->faults.list + m->faults.count; f++) {
        const draft_tile first = draft_at(m->cells, f->cell);
        if (f->has_cell && (first == tile || (draft_is_portal(first) && draft_is_portal(tile)))) {
            return f->reason;
        }
        reason = f->reason;
    }
    return reason;
}

const editor_kind MAZE_EDITOR = {
    .title = "Maze editor",
    .noun = "level",
    .key_hints = "Drag or Space paints · Right button or Backspace erases · + and − change the "
                 "piece · Tab for the tools",
    .pad_hints = "A paints · X erases · Shoulders change the piece · Y for the tools · Start plays",
    .files = &LEVEL_SHELF,
    .tools = TOOLS,
    .tool_count = COUNT_OF(TOOLS),
    .mirrors = MIRRORS,
    .mirror_count = COUNT_OF(MIRRORS),
    .swatch_count = MAZE_SWATCHES,
    .swatch = swatch,
    .create = create,
    .destroy = destroy,
    .reads_faults = true,
    .help = puzzle_help_screen_create,
    .write = write_text,
    .restore = restore,
    .read = read_text,
    .name = name,
    .measure = measure,
    .paint = paint,
    .check = check,
    .fault_at = fault_at,
    .draw = maze_draw,
    .draw_swatch = maze_draw_swatch,
    .play = maze_trial_screen_create,
    .details = maze_details_screen_create,
    .start_afresh = maze_picker_screen_create,
};

#include "screens/editor/board.h"

#include <stdlib.h>

#include "base/fail.h"
#include "base/text.h"
#include "draft/board_draft_text.h"
#include "screens/screens.h"

static const float TOUCHING =
    0.6F; /* In squares, from a square's spot to a jump that crosses it. */

static const editor_tool TOOLS[] = {
    [BOARD_DRAW] = {"Draw",
                    "Drag up for a ladder and down for a snake, or drag an end to move it. 1",
                    "line", TOOL_SPANS},
    [BOARD_DELETE] = {"Delete", "Takes away the snake or ladder that you press. 2", "delete",
                      TOOL_TAPS},
    [BOARD_ZOOM] = {"Zoom", "Goes closer to where you press, and at the closest goes back. 3",
                    "zoom", TOOL_ZOOMS}};

void board_note_change(board_document *b)
{
    sp_ladders_board *board = board_draft_board(&b->lines);
    const int highest_throw = b->length.rules.dice.count * b->length.rules.dice.sides;
    b->out_of_memory =
        board == NULL || !board_faults_find(&b->faults, &b->lines, board, highest_throw);
    if (board != NULL) {
        sp_ladders_board_destroy(b->board);
        b->board = board;
        b->layout = grid_of(board);
    }
    b->length.is_asked = false;
}

int board_square_at(const board_document *b, sp_cell cell)
{
    const int square = grid_square(&b->layout, cell.row, cell.col);
    return square >= 1 && square <= b->lines.squares ? square : 0;
}

static void *create(const app_context *app, sp_error *error)
{
    board_document *b = calloc(1, sizeof *b);
    if (b != NULL) {
        b->length.rules = ladders_setup_rules(&app->ladders);
        b->lines.squares = BOARD_BLANK_SQUARES;
        board_note_change(b);
    }
    if (b == NULL || b->board == NULL) {
        free(b);
        sp_fail_memory(error);
        return NULL;
    }
    return b;
}

static void destroy(void *document)
{
    board_document *b = document;
    course_job_release(&b->length);
    sp_ladders_board_destroy(b->board);
    board_draft_release(&b->lines);
    free(b);
}

static char *write_text(const void *document)
{
    return board_draft_text(&((const board_document *)document)->lines);
}

static void take(board_document *b, const board_draft *lines)
{
    board_draft_release(&b->lines);
    b->lines = *lines;
    board_note_change(b);
}

static bool read_text(void *document, const char *text, size_t size, const char *name,
                      notes *assumed, sp_error *error)
{
    board_draft lines = {0};
    sp_ladders_board *board = sp_ladders_board_parse(text, size, name, error);
    const bool read = board != NULL && board_draft_take(&lines, board, text, size);
    if (read) {
        take(document, &lines);
    } else if (board != NULL) {
        sp_fail_memory(error);
    }
    for (size_t i = 0; read && sp_ladders_board_warning(board, i) != NULL; i++) {
        notes_add(assumed, "%s", sp_ladders_board_warning(board, i));
    }
    sp_ladders_board_destroy(board);
    return read;
}

static bool restore(void *document, const char *text, sp_error *error)
{
    board_draft lines = {0};
    const bool restored = board_draft_restore(&lines, text, error);
    if (restored) {
        take(document, &lines);
    }
    return restored;
}

static const char *name(const void *document)
{
    return ((const board_document *)document)->lines.title;
}

static void measure(const void *document, int32_t *width, int32_t *height)
{
    const board_document *b = document;
    *width = b->layout.columns;
    *height = b->layout.rows;
}

static float distance_to(const grid *g, int square, sp_ladders_jump jump)
{
    const vec start = grid_spot(g, jump.from);
    const vec span = vec_sub(grid_spot(g, jump.to), start);
    const vec offset = vec_sub(grid_spot(g, square), start);
    const float along =
        (offset.x * span.x + offset.y * span.y) / greater(span.x * span.x + span.y * span.y, 1);
    return vec_length(vec_sub(offset, vec_scale(span, clamp(along, 0, 1))));
}

static board_entry *jump_across(board_document *b, int square)
{
    board_entry *nearest = NULL;
    float least = TOUCHING;
    for (size_t i = 0; i < b->lines.count; i++) {
        board_entry *entry = &b->lines.entries[i];
        const float distance =
            entry->kind == ENTRY_JUMP ? distance_to(&b->layout, square, entry->jump) : least;
        if (distance < least) {
            least = distance;
            nearest = entry;
        }
    }
    return nearest;
}

static void delete_at(board_document *b, int square)
{
    board_entry *found = board_draft_end_at(&b->lines, square);
    found = found != NULL ? found : jump_across(b, square);
    if (found != NULL) {
        board_draft_remove(&b->lines, found);
        board_note_change(b);
    }
}

/* A drag from an end moves that end, and any other makes a jump. */
static void drag(board_document *b, int from, int to)
{
    board_entry *held = board_draft_end_at(&b->lines, from);
    bool done = true;
    if (held == NULL) {
        done = board_draft_add(&b->lines, (board_entry){.kind = ENTRY_JUMP, .jump = {from, to}});
    } else if (held->jump.from != to && held->jump.to != to) {
        *(held->jump.from == from ? &held->jump.from : &held->jump.to) = to;
    }
    board_note_change(b);
    b->out_of_memory |= !done;
}

static void paint(void *document, const editor_stroke *s)
{
    board_document *b = document;
    const int from = board_square_at(b, s->from);
    const int pointed = board_square_at(b, s->to);
    const int to = pointed != 0 ? pointed : b->lines.squares;
    if (from != 0 && (s->erasing || s->tool == BOARD_DELETE)) {
        delete_at(b, from);
    } else if (from != 0 && from != to) {
        drag(b, from, to);
    }
}

static bool check(void *document, bool between_strokes, editor_verdict *verdict)
{
    (void)between_strokes;
    board_document *b = document;
    const board_fault fault = b->faults.first;
    const char *problem =
        b->out_of_memory ? "There is not enough memory." : board_fault_reason(fault);
    const bool working = problem == NULL && !course_job_poll(&b->length, b->board);
    *verdict = (editor_verdict){.playable = fault == BOARD_SOUND || fault >= BOARD_LOOP};
    if (problem != NULL) {
        verdict->tone = TONE_FAULT;
        sp_append(verdict->text, sizeof verdict->text, "%s", problem);
    } else if (b->length.mean > 0) {
        sp_append(verdict->text, sizeof verdict->text, "%s",
                  sp_ladders_board_jump_count(b->board) > 0
                      ? "Ready to play. Drag an end to move it."
                      : "Drag up the board for a ladder, or down for a snake.");
    } else if (working) {
        verdict->tone = TONE_UNSURE;
        sp_append(verdict->text, sizeof verdict->text, "Working out how long a game takes…");
    } else {
        verdict->tone = TONE_FAULT;
        sp_append(verdict->text, sizeof verdict->text,
                  "By these rules a game might never end. Delete a snake, or add a ladder.");
    }
    return working;
}

static const char *fault_at(const void *document, sp_cell cell)
{
    const board_document *b = document;
    return board_fault_reason((board_fault)b->faults.at[board_square_at(b, cell)]);
}

const editor_kind BOARD_EDITOR = {
    .title = "Board editor",
    .noun = "board",
    .key_hints = "Drag, or Space at each end, draws · Right button or Backspace deletes · Tab for "
                 "the tools",
    .pad_hints = "A at each end draws · X deletes · Shoulders change the tool · Y for the tools · "
                 "Start plays",
    .files = &BOARD_SHELF,
    .tools = TOOLS,
    .tool_count = COUNT_OF(TOOLS),
    .erases_by_tap = true,
    .create = create,
    .destroy = destroy,
    .help = board_help_screen_create,
    .write = write_text,
    .restore = restore,
    .read = read_text,
    .name = name,
    .measure = measure,
    .paint = paint,
    .check = check,
    .fault_at = fault_at,
    .draw = board_draw,
    .draw_figures = board_draw_figures,
    .play = board_trial_screen_create,
    .details = board_details_screen_create,
    .start_afresh = board_picker_screen_create,
};

/* Drawing on the editor's sheet, with the mouse or with a cursor. */
#include <string.h>

#include "screens/editor/editor_parts.h"

static tool_reach reach_of(const editor *e)
{
    const bool taps = e->stroke.erasing && e->kind->erases_by_tap;
    return taps ? TOOL_TAPS : e->kind->tools[e->stroke.tool].reach;
}

static void zoom_or_return(editor *e)
{
    sheet_zoom(&e->view, e->view.zoom < e->view.closest ? 1 : -e->view.zoom, e->cursor);
}

static void begin_stroke(editor *e, stroke_source drawing, bool erasing)
{
    e->stroke.erasing = erasing;
    if (reach_of(e) == TOOL_ZOOMS) {
        zoom_or_return(e);
        return;
    }
    e->drawing = drawing;
    e->has_painted = true;
    e->notice[0] = '\0';
    e->stroke.from = e->stroke.to = e->cursor;
    e->kind->paint(e->document, &e->stroke);
}

void editor_finish_stroke(editor *e, app_context *app)
{
    if (e->drawing != STROKE_NONE) {
        e->drawing = STROKE_NONE;
        editor_commit(e, app, false);
        cues_add(&app->sounds, SOUND_TURN);
    }
}

void editor_cancel_stroke(editor *e, app_context *app)
{
    e->drawing = STROKE_NONE;
    editor_restore(e, app);
}

/* Any stroke under way follows the cursor. */
static void move_cursor(editor *e, app_context *app, sp_cell to)
{
    const bool moved = to.row != e->cursor.row || to.col != e->cursor.col;
    e->cursor = to;
    e->has_painted &= !moved || e->drawing != STROKE_NONE;
    if (!moved || e->drawing == STROKE_NONE || reach_of(e) == TOOL_TAPS) {
        return;
    }
    if (reach_of(e) == TOOL_SPANS) {
        editor_restore(e, app);
    } else {
        e->stroke.from = e->stroke.to;
    }
    e->stroke.to = to;
    e->kind->paint(e->document, &e->stroke);
}

static bool handle_mouse(editor *e, app_context *app, const action *act)
{
    const bool over = rect_contains(e->view.field, act->pointer);
    const bool down = act->kind == ACTION_POINTER_DOWN || act->kind == ACTION_RIGHT_DOWN;
    const bool up = act->kind == ACTION_POINTER_UP || act->kind == ACTION_RIGHT_UP;
    const bool taken = e->drawing == STROKE_BY_MOUSE || (over && (down || e->widgets.pressed == 0));
    e->shows_cursor = taken || e->drawing != STROKE_NONE;
    if (!taken) {
        return false;
    }
    e->widgets.focus = EDITOR_SHEET;
    if (down) {
        editor_finish_stroke(e, app);
    }
    move_cursor(e, app, sheet_cell_at(&e->view, act->pointer));
    if (down) {
        begin_stroke(e, STROKE_BY_MOUSE, act->kind == ACTION_RIGHT_DOWN);
    } else if (up) {
        editor_finish_stroke(e, app);
    }
    return true;
}

/* A tool that spans takes a press for each end. */
static void press_key(editor *e, app_context *app, bool erasing)
{
    const bool beginning = e->drawing == STROKE_NONE;
    if (beginning) {
        begin_stroke(e, STROKE_BY_KEYS, erasing);
    }
    if (!beginning || reach_of(e) != TOOL_SPANS) {
        editor_finish_stroke(e, app);
    }
}

/* With Shift held, a tool that trails draws as the cursor goes. */
static void press_arrow(editor *e, app_context *app, const action *act)
{
    const bool trails = act->selecting && e->drawing == STROKE_NONE && reach_of(e) == TOOL_TRAILS;
    const sp_cell next = {e->cursor.row + (act->arrow == ARROW_DOWN) - (act->arrow == ARROW_UP),
                          e->cursor.col + (act->arrow == ARROW_RIGHT) - (act->arrow == ARROW_LEFT)};
    if (trails) {
        begin_stroke(e, STROKE_BY_KEYS, false);
    }
    move_cursor(e, app, sheet_clamp(&e->view, next));
    sheet_show(&e->view, e->cursor);
    if (trails) {
        editor_finish_stroke(e, app);
    }
}

static bool handle_key(editor *e, app_context *app, const action *act)
{
    const bool erases = act->kind == ACTION_ERASE || strcmp(act->key, "Delete") == 0;
    if (act->kind == ACTION_ARROW) {
        press_arrow(e, app, act);
    } else if (act->kind == ACTION_CONFIRM || erases) {
        if (!act->repeat) {
            press_key(e, app, erases);
        }
    } else if (act->kind == ACTION_WHEEL) {
        sheet_zoom(&e->view, act->arrow == ARROW_UP ? 1 : -1, e->cursor);
    } else if (strcmp(act->key, "PageUp") == 0 || strcmp(act->key, "PageDown") == 0) {
        sheet_zoom(&e->view, strcmp(act->key, "PageUp") == 0 ? 1 : -1, e->cursor);
    } else {
        return false;
    }
    e->shows_cursor = true;
    return true;
}

bool editor_handle_drawing(editor *e, app_context *app, const action *act)
{
    if (action_is_pointer(act) || act->kind == ACTION_RIGHT_DOWN || act->kind == ACTION_RIGHT_UP) {
        return handle_mouse(e, app, act);
    }
    if (act->kind == ACTION_FOCUS_LOST) {
        editor_finish_stroke(e, app);
    }
    if (e->drawing != STROKE_NONE) {
        e->widgets.focus = EDITOR_SHEET;
    }
    e->shows_cursor |= act->kind == ACTION_ARROW;
    return e->widgets.focus == EDITOR_SHEET && handle_key(e, app, act);
}

#include "screens/scroller.h"

static const float GAP = 8; /* In units, as are the next two. */
static const float BAR_REACH = 20;
static const float BAR_WIDTH = 6;
static const float MOST_STRETCH = 1.35F;

int scroller_index(const scroller *s, int id)
{
    const scroller_shape *shape = &s->shape;
    const int index =
        shape->count > 0 && id >= shape->first_id ? (id - shape->first_id) / shape->ids : -1;
    return index < shape->count ? index : -1;
}

static int row_of(const scroller *s, int id)
{
    const int index = scroller_index(s, id);
    return index >= 0 ? index / s->shape.columns : -1;
}

static void set_top(scroller *s, int top)
{
    s->top = CLAMP(top, 0, MAX(s->rows - s->shown, 0));
}

void scroller_arrange(scroller *s, const ui_context *ui, rect area, scroller_shape shape,
                      const form *f)
{
    s->shape = shape;
    s->area = area;
    s->gap = GAP * ui->unit;
    s->bar = (rect){area.x + area.w, area.y, BAR_REACH * ui->unit, area.h};
    s->rows = (shape.count + shape.columns - 1) / shape.columns;
    const float height = area.h + s->gap;
    const int most = MIN(s->rows, shape.most_cells / shape.columns);
    s->shown = MAX((int)lesser(height / shape.pitch, (float)most), 1);
    s->pitch = lesser(height / (float)s->shown, MOST_STRETCH * shape.pitch);
    const int focused = row_of(s, f->focus);
    set_top(s, focused >= 0 ? CLAMP(s->top, focused - s->shown + 1, focused) : s->top);
}

int scroller_first(const scroller *s)
{
    return s->top * s->shape.columns;
}

int scroller_end(const scroller *s)
{
    return MIN((s->top + s->shown) * s->shape.columns, s->shape.count);
}

rect scroller_cell(const scroller *s, int index)
{
    const float across = (s->area.w + s->gap) / (float)s->shape.columns;
    const int row = index / s->shape.columns - s->top;
    return (rect){s->area.x + (float)(index % s->shape.columns) * across,
                  s->area.y + (float)row * s->pitch, across - s->gap, s->pitch - s->gap};
}

void scroller_add_tiles(const scroller *s, form *f, float corner)
{
    for (int i = scroller_first(s); i < scroller_end(s); i++) {
        form_add(f, (widget){.id = s->shape.first_id + i,
                             .kind = WIDGET_TILE,
                             .area = scroller_cell(s, i),
                             .corner = corner});
    }
}

/* A focus that would be left behind comes along. */
static void scroll_to(scroller *s, form *f, int top)
{
    const int focused = row_of(s, f->focus);
    set_top(s, top);
    if (focused >= 0 && (focused < s->top || focused >= s->top + s->shown)) {
        const int row = CLAMP(focused, s->top, s->top + s->shown - 1);
        f->focus = s->shape.first_id + row * s->shape.columns * s->shape.ids;
    }
}

static bool drag(scroller *s, form *f, const action *act)
{
    if (act->kind == ACTION_POINTER_DOWN) {
        s->dragging = s->rows > s->shown && rect_contains(s->bar, act->pointer);
    }
    if (!s->dragging) {
        return false;
    }
    const float along = clamp((act->pointer.y - s->bar.y) / s->bar.h, 0, 1);
    scroll_to(s, f, (int)lroundf(along * (float)s->rows - (float)s->shown / 2));
    s->dragging = act->kind != ACTION_POINTER_UP;
    return true;
}

/* Returns the widget out of view that `act` moves the focus to, or 0. */
static int id_beyond_view(const scroller *s, const form *f, const action *act)
{
    const widget *from = form_focused(f);
    const int row = from != NULL ? row_of(s, from->id) : -1;
    if (row < 0) {
        return 0;
    }
    const scroller_shape *shape = &s->shape;
    const int stride = shape->columns * shape->ids;
    const int last = shape->first_id + (shape->count - 1) * shape->ids;
    const bool at_top = row == s->top && row > 0;
    const bool at_bottom = row == s->top + s->shown - 1 && row < s->rows - 1;
    const int cell = from->id - (from->id - shape->first_id) % shape->ids;
    const bool ends_list = from + 1 == f->widgets + f->count || row_of(s, from[1].id) < 0;
    const bool is_arrow = act->kind == ACTION_ARROW;
    if (at_top && is_arrow && act->arrow == ARROW_UP) {
        return cell - stride;
    }
    if (at_bottom && is_arrow && act->arrow == ARROW_DOWN) {
        return MIN(cell + stride, last);
    }
    if (at_top && act->kind == ACTION_PREVIOUS && from->id == shape->first_id + row * stride) {
        return cell - shape->ids;
    }
    return at_bottom && act->kind == ACTION_NEXT && ends_list ? cell + shape->ids : 0;
}

bool scroller_handle(scroller *s, form *f, const action *act)
{
    if (action_is_pointer(act)) {
        return drag(s, f, act);
    }
    if (act->kind == ACTION_WHEEL && s->rows > s->shown) {
        scroll_to(s, f, s->top + (act->arrow == ARROW_DOWN ? 1 : -1));
        return true;
    }
    const int beyond = id_beyond_view(s, f, act);
    f->focus = beyond != 0 ? beyond : f->focus;
    return beyond != 0;
}

void scroller_draw(canvas *c, const ui_context *ui, const scroller *s)
{
    if (s->rows <= s->shown) {
        return;
    }
    const float width = BAR_WIDTH * ui->unit;
    const rect track = rect_around(rect_centre(s->bar), width, s->bar.h);
    const float length = greater(track.h * (float)s->shown / (float)s->rows, 4 * width);
    const float down = (track.h - length) * (float)s->top / (float)(s->rows - s->shown);
    canvas_rounded(c, track, width / 2, ui->theme->raised);
    canvas_rounded(c, (rect){track.x, track.y + down, width, length}, width / 2, ui->theme->muted);
}

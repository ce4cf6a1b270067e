/* How widgets answer the keyboard and the mouse. */
#include "ui/form.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

static const form_event NOTHING = {.kind = FORM_NOTHING};

void form_clear(form *f)
{
    f->count = 0;
}

widget *form_add(form *f, widget added)
{
    assert(f->count < FORM_MAX_WIDGETS && added.id > 0 && added.buffer.size <= TEXT_BOX_SIZE);
    f->widgets[f->count] = added;
    return &f->widgets[f->count++];
}

void widget_set_value(widget *w, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(w->value, sizeof w->value, format, arguments);
    va_end(arguments);
    sp_utf8_drop_broken_tail(w->value);
}

rect widget_control_area(const widget *w)
{
    const float label = w->label != NULL ? w->area.w * 0.42F : 0;
    return (rect){w->area.x + label, w->area.y, w->area.w - label, w->area.h};
}

static bool takes_focus(const widget *w)
{
    return !w->disabled || w->why_not != NULL;
}

const widget *form_focused(const form *f)
{
    const widget *first = NULL;
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (takes_focus(w) && w->id == f->focus) {
            return w;
        }
        first = first == NULL && !w->disabled ? w : first;
    }
    return first;
}

const widget *form_text_box(const form *f)
{
    const widget *focused = form_focused(f);
    return focused != NULL && focused->kind == WIDGET_TEXT && !focused->disabled ? focused : NULL;
}

static const widget *widget_at(const form *f, vec point)
{
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (rect_contains(w->area, point)) {
            return w;
        }
    }
    return NULL;
}

const char *form_why_not(const form *f)
{
    const widget *focused = form_focused(f);
    return focused != NULL && focused->disabled ? focused->why_not : NULL;
}

static const widget *next_in_order(const form *f, const widget *from, bool backwards)
{
    size_t index = (size_t)(from - f->widgets);
    do {
        index = (index + (backwards ? f->count - 1 : 1)) % f->count;
    } while (!takes_focus(&f->widgets[index]));
    return &f->widgets[index];
}

/* Returns the distance between two intervals, or 0 if they overlap. */
static float gap(float a, float a_size, float b, float b_size)
{
    return greater(greater(a - b - b_size, b - a - a_size), 0);
}

static bool steps(const widget *w)
{
    return w->kind == WIDGET_CHOICE || w->kind == WIDGET_TOGGLE || w->kind == WIDGET_SLIDER;
}

/* Goes round in order, past the widgets that Left and Right would reach. */
static void focus_round(form *f, const widget *from, bool backwards)
{
    const widget *to = from;
    do {
        to = next_in_order(f, to, backwards);
    } while (to != from && !steps(from) &&
             gap(from->area.y, from->area.h, to->area.y, to->area.h) == 0);
    f->focus = to->id;
}

/* Moves to the nearest widget that way. Up and down go round in order when there is none. */
static void focus_towards(form *f, const widget *from, arrow way)
{
    const bool vertical = way == ARROW_UP || way == ARROW_DOWN;
    const float sign = way == ARROW_UP || way == ARROW_LEFT ? -1 : 1;
    const rect a = from->area;
    const widget *best = NULL;
    float best_cost = INFINITY;
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        const vec apart = vec_sub(rect_centre(w->area), rect_centre(a));
        const float across = gap(a.x, a.w, w->area.x, w->area.w);
        const float down = gap(a.y, a.h, w->area.y, w->area.h);
        const bool within = rect_contains(a, rect_centre(w->area)); /* A button on a tile. */
        const bool that_way = vertical ? sign * apart.y > (within ? 0 : a.h / 2) && across == 0
                                       : sign * apart.x > a.w / 2 && across > 0;
        const float cost = vertical ? down : across + 4 * down;
        if (takes_focus(w) && that_way && cost < best_cost) {
            best = w;
            best_cost = cost;
        }
    }
    if (best != NULL) {
        f->focus = best->id;
    } else if (vertical) {
        focus_round(f, from, way == ARROW_UP);
    }
}

static form_event step(const widget *w, bool backwards)
{
    return (form_event){.kind = FORM_STEP, .id = w->id, .step = backwards ? -1 : 1};
}

static form_event press(const widget *w)
{
    return steps(w) ? step(w, false) : (form_event){.kind = FORM_PRESS, .id = w->id};
}

static form_event slide(const widget *w, vec point)
{
    const rect track = rect_grow(widget_control_area(w), -w->area.h / 2);
    return (form_event){
        .kind = FORM_SLIDE, .id = w->id, .level = clamp((point.x - track.x) / track.w, 0, 1)};
}

static form_event click(const widget *w, vec point)
{
    const rect control = widget_control_area(w);
    if (w->kind == WIDGET_CHOICE) {
        return rect_contains(control, point) ? step(w, point.x < rect_centre(control).x) : NOTHING;
    }
    return w->kind == WIDGET_TEXT || w->kind == WIDGET_SLIDER ? NOTHING : press(w);
}

/* The second half of a double click counts only where the first did, on what is meant for it. */
static void press_button(form *f, const widget *under, const action *act)
{
    const bool again = under != NULL && under->id == f->clicked;
    if (under == NULL || (act->repeat && !again)) {
        f->pressed = f->clicked = 0;
        return;
    }
    bool held = !act->repeat || under->repeats || under->kind == WIDGET_CHOICE;
    if (under->kind == WIDGET_SLIDER) {
        held = rect_contains(widget_control_area(under), act->pointer);
    } else if (under->kind == WIDGET_TEXT && act->repeat) {
        line_editor_apply(&f->editing, under->buffer, &(action){.kind = ACTION_SELECT_ALL});
    }
    f->focus = f->clicked = under->id;
    f->pressed = held && !under->disabled ? under->id : 0;
}

static form_event handle_pointer(form *f, const widget *focused, const action *act)
{
    const widget *pointed = widget_at(f, act->pointer);
    const widget *under = pointed != NULL && takes_focus(pointed) ? pointed : NULL;
    if (act->kind == ACTION_POINTER_UP) {
        const bool clicked = under != NULL && under->id == f->pressed;
        f->pressed = 0;
        return clicked ? click(under, act->pointer) : NOTHING;
    }
    if (act->kind == ACTION_POINTER_DOWN) {
        press_button(f, under, act);
        focused = form_focused(f);
    } else if (under != NULL && f->pressed == 0 && form_text_box(f) == NULL) {
        focused = under; /* A nudged mouse must not interrupt typing. */
    }
    f->focus = focused->id;
    const bool dragging = f->pressed == focused->id && focused->kind == WIDGET_SLIDER;
    return dragging ? slide(focused, act->pointer) : NOTHING;
}

static const widget *find_shortcut(const form *f, char letter)
{
    for (const widget *w = f->widgets; letter != '\0' && w < f->widgets + f->count; w++) {
        if (w->shortcut == letter) {
            return w;
        }
    }
    return NULL;
}

static form_event handle_shortcut(form *f, const widget *w, const action *act)
{
    if (!takes_focus(w) || act->repeat) {
        return NOTHING;
    }
    f->focus = w->id;
    return press(w);
}

bool form_has_values(const form *f)
{
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (!w->disabled && steps(w)) {
            return true;
        }
    }
    return false;
}

static bool is_sideways(const action *act)
{
    return act->kind == ACTION_ARROW && (act->arrow == ARROW_LEFT || act->arrow == ARROW_RIGHT);
}

bool form_is_typing(const form *f, const action *act)
{
    return form_text_box(f) != NULL &&
           (act->letter != '\0' || act->kind == ACTION_ERASE || is_sideways(act) ||
            (act->kind >= ACTION_TEXT && act->kind <= ACTION_CUT));
}

static form_event handle_action(form *f, const widget *focused, const action *act)
{
    if (form_is_typing(f, act)) {
        /* A key's letter is not used: the same press also arrives as text. */
        const bool changed =
            act->letter == '\0' && line_editor_apply(&f->editing, focused->buffer, act);
        return changed ? (form_event){.kind = FORM_EDIT, .id = focused->id} : NOTHING;
    }
    /* This comes first, because on some layouts the same key steers. */
    const widget *named = find_shortcut(f, act->letter);
    if (named != NULL) {
        return handle_shortcut(f, named, act);
    }
    switch (act->kind) {
    case ACTION_POINTER_MOVE:
    case ACTION_POINTER_DOWN:
    case ACTION_POINTER_UP: return handle_pointer(f, focused, act);
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        f->focus = next_in_order(f, focused, act->kind == ACTION_PREVIOUS)->id;
        break;
    case ACTION_WHEEL: return steps(focused) ? step(focused, act->arrow == ARROW_DOWN) : NOTHING;
    case ACTION_ARROW:
        if (steps(focused) && is_sideways(act)) {
            return step(focused, act->arrow == ARROW_LEFT);
        }
        focus_towards(f, focused, act->arrow);
        break;
    case ACTION_CONFIRM:
        if (focused->kind == WIDGET_TEXT) {
            f->focus = next_in_order(f, focused, false)->id;
            break;
        }
        return act->repeat ? NOTHING : press(focused);
    default: break;
    }
    return NOTHING;
}

/* A text box that gains the focus has its caret at the end. */
static void follow_focus(form *f)
{
    const widget *focused = form_focused(f);
    if (focused != NULL && f->edited != focused->id) {
        f->edited = focused->id;
        f->editing = line_editor_at_end(focused->kind == WIDGET_TEXT ? focused->buffer.text : "");
        f->scroll = 0;
    }
}

static bool is_disabled(const form *f, int id)
{
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->id == id) {
            return w->disabled;
        }
    }
    return false;
}

form_event form_handle(form *f, const action *act)
{
    const widget *focused = form_focused(f);
    if (focused == NULL) {
        return NOTHING;
    }
    follow_focus(f);
    const form_event event = handle_action(f, focused, act);
    follow_focus(f);
    return is_disabled(f, event.id) ? NOTHING : event;
}

void form_copy(const form *f, char text[TEXT_BOX_SIZE])
{
    const widget *box = form_text_box(f);
    const size_t start = line_editor_selection_start(&f->editing);
    const size_t length = line_editor_selection_end(&f->editing) - start;
    if (box != NULL && box->id == f->edited && length > 0) {
        snprintf(text, TEXT_BOX_SIZE, "%.*s", (int)length, box->buffer.text + start);
    }
}

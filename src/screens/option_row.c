#include "screens/option_row.h"

#include "options/option_types.h"

enum {
    SLIDER_STEP = 5
};

int option_row_count(option_table table)
{
    int count = 0;
    for (size_t i = 0; i < table.count; i++) {
        count += table.rows[i].label != NULL;
    }
    return count;
}

widget *option_row_add(page *p, int id, const option_spec *option, const void *owner)
{
    const option_view view = option_show(option, owner);
    const bool is_switch = option->type == &OPTION_SWITCH || option->type == &OPTION_OFF_SWITCH;
    if (is_switch && option->words == NULL) {
        return page_add_toggle(p, id, option->label, option_is_on(option, owner), view.hint);
    }
    widget *row = page_add_choice(p, id, option->label, view.title, view.hint);
    if ((option->traits & OPTION_SLIDER) != 0) {
        row->kind = WIDGET_SLIDER;
        row->level = (float)option_int(option, owner) / (float)option->max;
    }
    return row;
}

void option_row_apply(const option_spec *option, void *owner, form_event event)
{
    if ((option->traits & OPTION_SLIDER) == 0) {
        option_step(option, owner, event.step);
        return;
    }
    const int value = event.kind == FORM_SLIDE
                          ? (int)lroundf(event.level * (float)option->max)
                          : option_int(option, owner) + event.step * SLIDER_STEP;
    option_put_int(option, owner, CLAMP(value, option->min, option->max));
}

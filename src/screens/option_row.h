/* A row of an option table as a widget. */
#ifndef SCREENS_OPTION_ROW_H
#define SCREENS_OPTION_ROW_H

#include "options/option.h"
#include "ui/page.h"

/* Counts the options that have a label, and so a place on a form. */
int option_row_count(option_table table);

widget *option_row_add(page *p, int id, const option_spec *option, const void *owner);
void option_row_apply(const option_spec *option, void *owner, form_event event);

#endif

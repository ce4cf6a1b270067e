/* The options of Snakes and Ladders as widgets. */
#ifndef SCENES_LADDERS_SETUP_FORM_H
#define SCENES_LADDERS_SETUP_FORM_H

#include "record/ladders_setup.h"
#include "ui/page.h"

/* The screen's own widgets have ids below this. */
enum {
    LADDERS_FORM_FIRST_ID = 10
};

/* Begins the page, and adds a widget for each option. */
void ladders_form_arrange(page *p, const ui *look, const ladders_setup *setup);

void ladders_form_apply(ladders_setup *setup, form_event event, const action *act);

#endif

/* The options of Snakes and Ladders as widgets. */
#ifndef SCREENS_LADDERS_SETUP_FORM_H
#define SCREENS_LADDERS_SETUP_FORM_H

#include "options/ladders_setup.h"
#include "ui/page.h"

/* The screen's own widgets have ids below this. */
enum {
    LADDERS_FORM_FIRST_ID = 10
};

typedef struct ladders_form {
    ladders_setup *setup;
    bool from_file;                     /* The board is a path, even while that is still empty. */
    char path[LADDERS_BOARD_NAME_SIZE]; /* As typed. It is kept while another board is chosen. */
} ladders_form;

ladders_form ladders_form_of(ladders_setup *setup);

/* Begins the page, and adds a widget for each option. */
void ladders_form_arrange(page *p, const ui_context *ui, ladders_form *f);

/* Draws each person's token before the box for their name. */
void ladders_form_draw_tokens(canvas *c, const ui_context *ui, const page *p);

void ladders_form_apply(ladders_form *f, form_event event);

#endif

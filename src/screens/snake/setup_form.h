/* The options of Snake as widgets. One that makes no sense beside the others is disabled. */
#ifndef SCREENS_SNAKE_SETUP_FORM_H
#define SCREENS_SNAKE_SETUP_FORM_H

#include "options/snake_setup.h"
#include "ui/page.h"

/* The screen's own widgets have ids below this. */
enum {
    SNAKE_FORM_FIRST_ID = 10
};

typedef struct snake_form {
    snake_setup *setup;
    snake_setup wanted; /* As it was before any run of changes of mode, which would lose choices. */
    bool from_file;     /* The maze is a path, even while that is still empty. */
    char path[SNAKE_LEVEL_NAME_SIZE]; /* As typed. It is kept while another maze is chosen. */
    int stages;                       /* How many mazes a campaign may begin at. */
} snake_form;

snake_form snake_form_of(snake_setup *setup, int stages);

/* Begins the page, and adds a widget for each option. `shown` is the set-up once prepared. */
void snake_form_arrange(page *p, const ui_context *ui, snake_form *f, const snake_setup *shown);

void snake_form_apply(snake_form *f, form_event event);

#endif

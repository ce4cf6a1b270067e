/* The state of the set-up screen, for the files that lay it out, draw it and answer it. */
#ifndef SCREENS_LADDERS_SETUP_H
#define SCREENS_LADDERS_SETUP_H

#include "app/app.h"
#include "app/job.h"
#include "options/option.h"
#include "screens/ladders/setup_boards.h"
#include "screens/scroller.h"
#include "screens/showcase.h"
#include "ui/world.h"

/* What the panel shows. */
typedef enum setup_page {
    SETUP_MAIN,
    SETUP_BOARDS,
    SETUP_SEAT,
    SETUP_WORLDS,
    SETUP_RULES
} setup_page;

/* The ids of widgets. Each that is a first begins a run of SETUP_RUN, but the last has no end. */
enum {
    SETUP_START = 1,
    SETUP_BACK,
    SETUP_OPEN_BOARDS,
    SETUP_OPEN_WORLDS,
    SETUP_OPEN_RULES,
    SETUP_ODDS,
    SETUP_DRAW,
    SETUP_SHUFFLE,
    SETUP_PATH,
    SETUP_EDIT,
    SETUP_RENAME,
    SETUP_DELETE,
    SETUP_ADD,
    SETUP_REMOVE,
    SETUP_NAME,
    SETUP_GUEST,
    SETUP_COMPUTER,
    SETUP_RUN = 100,
    SETUP_FIRST_SEAT = SETUP_RUN,
    SETUP_FIRST_PROFILE = 2 * SETUP_RUN,
    SETUP_FIRST_TOKEN = 3 * SETUP_RUN,
    SETUP_FIRST_WORLD = 4 * SETUP_RUN,
    SETUP_FIRST_OPTION = 5 * SETUP_RUN, /* By its row in the table of options. */
    SETUP_FIRST_BOARD = 6 * SETUP_RUN
};

/* What a tile shows. It has one picture at most, which on a low tile stands beside the title. */
typedef struct setup_tile {
    char title[WIDGET_TEXT_SIZE];
    char remark[WIDGET_TEXT_SIZE];
    char sprite[WIDGET_TEXT_SIZE];
    const sp_ladders_board *board;
    const world *place;
    bool on;
    bool hollow; /* It stands for something that could be added. */
} setup_tile;

typedef struct setup_heading {
    const char *text;
    vec at;
} setup_heading;

/* A board as the worker found it. */
typedef struct setup_trial {
    ladders_setup setup;
    sp_ladders_board *board;   /* NULL if it could not be read. */
    sp_ladders_course *course; /* NULL if it cannot be played. */
    sp_error problem;
} setup_trial;

typedef struct setup_screen {
    screen base;
    ladders_setup before; /* What to go back to, if no game is started. */
    board_list boards;
    bool boards_stale; /* Another screen may have changed the player's boards. */

    job worker;
    setup_trial pending, latest;
    bool stale;  /* The choices have changed since the worker last began. */
    int waiting; /* SETUP_START or SETUP_ODDS, while that waits for the worker, or 0. */
    bool chosen; /* Start was pressed here, so these choices are the ones to remember. */
    int64_t unseen;

    setup_page page;
    int seat; /* The one that SETUP_SEAT is about. */
    showcase places;
    form widgets;
    setup_tile tiles[FORM_MAX_WIDGETS]; /* One for each widget. */
    setup_heading headings[3];
    size_t heading_count;
    scroller list;
} setup_screen;

void setup_arrange(setup_screen *self, app_context *app);
void setup_draw(const setup_screen *self, const app_context *app, canvas *c);

/* Returns why the choices cannot be played, or NULL. */
static inline const char *setup_problem(const setup_screen *self)
{
    return self->latest.problem.status != SP_OK ? self->latest.problem.message : NULL;
}

#endif

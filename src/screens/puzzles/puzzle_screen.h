/* What the files of the screen on which a puzzle is played share. */
#ifndef SCREENS_PUZZLES_PUZZLE_SCREEN_H
#define SCREENS_PUZZLES_PUZZLE_SCREEN_H

#include "app/app.h"
#include "screens/puzzles/attempt.h"
#include "screens/puzzles/hint_job.h"
#include "screens/puzzles/layout.h"
#include "screens/snake/camera.h"
#include "screens/snake/swipe.h"
#include "ui/dialog.h"

#define PUZZLE_ZOOM 1.35F /* Its cells may be this much larger than those of other games. */

typedef struct puzzle_screen {
    screen base;
    puzzle_attempt attempt;
    bool on_trial; /* It lies over the editor, and stores nothing. */
    autosave *store;
    save_id id;
    int shipped; /* Which of the puzzles that ship it is, or -1. */
    hint_job hint;
    hint_job par_finder; /* It asks about the start. */
    unsigned seen;       /* The attempt's position, when it was last traced and judged. */

    puzzle_layout places;
    swipe drag;
    bool tapping;     /* The pointer is down on the board, and has not swiped. */
    puzzle_tool held; /* The one that the pointer is down on. */

    float since_solved;
    float entrance; /* How far the card has slid in, from 0 to 1. */
    dialog card;
} puzzle_screen;

/* What a tool is called, and what presses it. */
typedef struct tool_spec {
    const char *label, *sprite;
    const char *key, *pad_button; /* Their names. */
    char letter, pad_letter;
    action_kind kind; /* Another way to press it, unless it is ACTION_LETTER. */
    bool repeats;
} tool_spec;

extern const tool_spec PUZZLE_TOOLS[TOOL_COUNT];

/* Returns 0 while it is not known. */
int puzzle_screen_par(const puzzle_screen *self);

puzzle_grade puzzle_screen_grade(const puzzle_screen *self);
bool puzzle_screen_can_use(const puzzle_screen *self, puzzle_tool tool);

static inline camera puzzle_screen_camera(const puzzle_screen *self, const ui_context *ui)
{
    return camera_aim(&self->attempt.live.view, self->places.board, PUZZLE_ZOOM * ui->unit);
}

/* Returns whether the line at the foot has more to say than which keys move. */
bool puzzle_screen_has_news(const puzzle_screen *self);

void puzzle_screen_draw(const screen *base, const app_context *app, canvas *c);

/* The card of a puzzle that has been solved. */
typedef enum puzzle_button {
    PUZZLE_BUTTON_NONE,
    PUZZLE_BUTTON_NEXT,
    PUZZLE_BUTTON_RETRY,
    PUZZLE_BUTTON_REPLAY,
    PUZZLE_BUTTON_LEAVE
} puzzle_button;

/* Returns the puzzle that the card leads on to, or -1. */
int puzzle_card_next(const puzzle_screen *self, const app_context *app);

void puzzle_card_arrange(puzzle_screen *self, const app_context *app);
void puzzle_card_draw(canvas *c, const ui_context *ui, const puzzle_screen *self);

/* Draws a tick or a crown on a shining disc, `age` seconds after it was earned. */
void puzzle_draw_award(canvas *c, const ui_context *ui, puzzle_grade grade, vec at, float radius,
                       float age);

#endif

/* A game of Snakes and Ladders in real time: whose go it is, its animation and log. No drawing. */
#ifndef SCREENS_LADDERS_LADDERS_PLAY_H
#define SCREENS_LADDERS_LADDERS_PLAY_H

#include "app/app.h"
#include "report/ladders_story.h"
#include "screens/ladders/forecast.h"
#include "screens/ladders/guide.h"
#include "trophies/watch.h"
#include "ui/world.h"

enum {
    LADDERS_LOG_LINES = 8
};

typedef struct log_line {
    int seat;
    char text[LADDERS_STORY_SIZE];
} log_line;

/* Whose dice are thrown without being asked. */
typedef enum ladders_play_rolling {
    ROLL_FOR_COMPUTERS,
    ROLL_FOR_ALL,
    ROLL_FOR_NOBODY
} ladders_play_rolling;

/* What the game is waiting for a person to do. */
typedef enum ladders_ask {
    ASK_NOTHING,
    ASK_ROLL,
    ASK_FACE,   /* Say what a real die shows. */
    ASK_CHOICE, /* Pick one of two dice. */
    ASK_SQUARE  /* Count, and point at the square that the roll reaches. */
} ladders_ask;

/* Start from zero. */
typedef struct ladders_play {
    ladders_match match;
    ladders_play_rolling rolling;
    roll_animation view;
    forecast odds;
    trophy_watch trophies;
    float bars[SP_LADDERS_MAX_PLAYERS]; /* The chances as drawn, which glide to the latest. */
    log_line log[LADDERS_LOG_LINES];    /* The newest first. */
    size_t log_count;
    bool untold;   /* A roll is being shown, and has yet to reach the log. */
    bool changed;  /* Since it was last saved. */
    float at_rest; /* Seconds since the last roll was shown. */
    bool traced;
    guide help;
    int told[SP_DICE_MAX_COUNT]; /* What a person's real dice show, as far as they have said. */
    int told_count;
    sp_ladders_places home; /* Those who have been shown to reach the castle. */
    sp_ladders_roll winning_roll;
    int wins[SP_LADDERS_MAX_PLAYERS]; /* The tally of this game and its rematches. */
} ladders_play;

/* Starts a game, or starts again. */
sp_status ladders_play_start(ladders_play *live, const ladders_setup *setup,
                             const sp_ladders_course *course, sp_error *error);

/*
 * Starts a record's game, and plays its first `throws` at once. Its later ones are still to come.
 */
sp_status ladders_play_seek(ladders_play *live, const record *game, size_t throws, sp_error *error);

void ladders_play_release(ladders_play *live);

/* Returns whether the winning move has been shown. */
bool ladders_play_has_ended(const ladders_play *live);

ladders_ask ladders_play_asks(const ladders_play *live);

/* Returns the seat whose turn is being shown, or at the end the winner's. */
int ladders_play_seat(const ladders_play *live);

/* Returns whether a seat has been shown to reach the castle. */
bool ladders_play_is_home(const ladders_play *live, int seat);

/* Returns a seat's place, from 0: by who came home first, then by square, and then by seat. */
int ladders_play_place(const ladders_play *live, int seat);

int ladders_play_animal(const ladders_play *live, int seat);

/* Returns the colour of a seat's bar and line. No two seats have the same. */
color ladders_play_color(const ladders_play *live, const theme *colors, int seat);

/* Returns the dice that make a throw. */
sp_dice_shape ladders_play_dice(const ladders_play *live);

/* Returns the world that a set-up's game stands in. If it is automatic, the board decides. */
const world *ladders_world(const ui_context *ui, const ladders_setup *setup);

/* Returns the world's music, which builds as the leader nears the finish. */
music ladders_play_music(const ladders_play *live, const ui_context *ui);

/* Hurries the roll that is being shown, taps the square under the cursor, or rolls. */
sp_status ladders_play_press(ladders_play *live, sp_error *error);

/* Each of these three does nothing unless the game asks for it. A wrong square begins a count. */
sp_status ladders_play_tell_face(ladders_play *live, int number, sp_error *error);
sp_status ladders_play_choose(ladders_play *live, int die, sp_error *error);
sp_status ladders_play_tap(ladders_play *live, int square, sp_error *error);

bool ladders_play_can_undo(const ladders_play *live);

/* Takes back the last turn that a person began, if there is one, and the computers' since. */
sp_status ladders_play_undo(ladders_play *live, sp_error *error);

void ladders_play_toggle_chances(ladders_play *live);

/* Lets time pass, in which computers roll. `*moving` says if there is more to come. */
sp_status ladders_play_update(ladders_play *live, app_context *app, float seconds, bool *moving);

#endif

/* Snake in real time: waiting, ticking, pausing and counting back in. It draws nothing. */
#ifndef SCREENS_SNAKE_PLAY_H
#define SCREENS_SNAKE_PLAY_H

#include "app/timing.h"
#include "match/controller.h"
#include "match/medals.h"
#include "platform/sound.h"
#include "record/record.h"
#include "report/outbox.h"
#include "screens/snake/bot_seats.h"
#include "screens/snake/pace.h"
#include "screens/snake/snake_view.h"
#include "screens/snake/steering.h"
#include "trophies/watch.h"

typedef enum play_phase {
    PHASE_READY, /* Waiting for the first direction. */
    PHASE_RUNNING,
    PHASE_WAITING, /* In a peaceful game, blocked or rewound: waiting for another direction. */
    PHASE_PAUSED,
    PHASE_COUNTDOWN,
    PHASE_ENDED /* The round, and perhaps the match. */
} play_phase;

enum {
    COUNTDOWN_BEATS = 3,
    PLAY_TOP_SPEED = 4096 /* Ticks a second, for the autopilot. */
};

#define COUNTDOWN_BEAT (400 * NS_PER_MS)

/* Start from zero. */
typedef struct play {
    snake_match match;
    medal_targets medals; /* Zero, unless its owner sets them. */
    play_phase phase;
    ticker clock;
    pace delays;
    int64_t countdown; /* Nanoseconds left. */
    steering keys[SP_SNAKE_MAX_SNAKES];
    sp_queue *script; /* Directions for the first snake, one a tick, or NULL. */
    bool scripted;    /* Its latest direction came from the script. */
    sp_rival *rivals; /* NULL until it is needed. */
    bot_seats bots;
    sp_pilot *autopilot; /* NULL until it is needed in this game. */
    bool piloted;        /* It has the first snake's controls. */
    int hurry;           /* Its speed is doubled this many times. */
    int64_t watched;     /* Nanoseconds for which the round has been left to the rivals. */
    bool skipping;       /* The rest of this round is being skipped, or has been. */
    bool assisted;       /* It or the script has made a move in this match. */
    bool replaying;      /* Every command comes from the match's journal. */
    int64_t kept_score;  /* What a person had scored when the autopilot first took over. */
    unsigned stars_held; /* Those of its stage that the player had before this game. */
    bool changed;        /* Since it was last saved. */
    cues *sounds;        /* May be NULL. */
    int streak;          /* Apples eaten soon after one another. */
    outbox *trace;       /* May be NULL. */
    bool trace_bodies;
    const char *traced; /* The state in this game's latest line, or NULL before its first. */
    trophy_watch trophies;
    snake_view view;
} play;

/* Refuses a prepared set-up that cannot be played on one screen. */
sp_status play_check(const snake_setup *setup, sp_error *error);

/* Starts a match, or starts again, from a set-up that has been through levels_prepare(). */
sp_status play_start(play *p, const snake_setup *setup, sp_error *error);
void play_release(play *p);

/* Takes over a match that has been played, to show it again. Seek before anything else. */
void play_take_replay(play *p, snake_match *played);

/* In a replay, goes to just after its first `ticks`, and pauses. */
sp_status play_seek(play *p, size_t ticks, sp_error *error);

/* Takes over the match of a record that has been verified, and pauses. */
sp_status play_resume_record(play *p, record *game, sp_error *error);

/* Plays one tick now, whatever the clock says, unless a controller is not ready. */
sp_status play_tick(play *p, sp_error *error);

sp_status play_next_round(play *p, sp_error *error);

/*
 * Steers the snake that a set of keys belongs to. A lone person has them all. With `turning`, left
 * and right turn the snake from where it is heading.
 */
void play_steer(play *p, int key_set, sp_dir dir, bool turning);

/* Takes back a few moves, if the game is peaceful. */
sp_status play_rewind(play *p, sp_error *error);

/* Gives the controls to the autopilot, or takes them back after a countdown. */
void play_swap_pilot(play *p);

/* Doubles the autopilot's speed for a `step` of 1, and halves it for -1. */
void play_hurry(play *p, int step);

/* Returns the number that a countdown shows, or 0 once it has run out. */
int play_beat(const play *p);

/* Returns whether every person is out of a round in which no snake comes back. */
bool play_is_left_to_rivals(const play *p);

/* Returns the ticks a second. */
int play_speed(const play *p);

/* Returns whether the score can be a best. */
bool play_counts(const play *p);

/* Each does nothing in a phase where it makes no sense. */
void play_pause(play *p);
void play_resume(play *p);

/* Lets time pass, and plays the ticks that fall in it. `*moving` says if there is more to come. */
sp_status play_update(play *p, int64_t elapsed, bool *moving, sp_error *error);

#endif

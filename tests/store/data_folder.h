/* A data folder that lasts for one test, and games to put in it. */
#ifndef TESTS_STORE_DATA_FOLDER_H
#define TESTS_STORE_DATA_FOLDER_H

#include <stdio.h>

#include "os/folders.h"
#include "record/record.h"
#include "store/boards.h"
#include "store/folder.h"
#include "store/levels.h"
#include "support/process.h"
#include "support/suite.h"

typedef struct data_path {
    char text[FOLDER_PATH_SIZE];
} data_path;

/* Points XDG_DATA_HOME at a new, empty folder. The data folder itself does not yet exist. */
static inline folder data_create(void)
{
    const folder home = scratch_folder();
    require(setenv("XDG_DATA_HOME", home.path, 1) == 0);
    return folder_find();
}

static inline void data_destroy(folder f)
{
    *strrchr(f.path, '/') = '\0';
    scratch_remove(&f);
}

/* Makes the folders on the way. */
static inline data_path data_path_of(const folder *f, const char *name)
{
    data_path path;
    notes n = {0};
    require(folder_path_to_write(f, name, path.text, &n));
    return path;
}

static inline void data_put(const folder *f, const char *name, const char *text)
{
    require(file_replace(data_path_of(f, name).text, text, strlen(text), NULL) == SP_OK);
}

static inline bool data_holds(const folder *f, const char *name, const char *text)
{
    size_t size = 0;
    char *found = file_read(data_path_of(f, name).text, 1 << 20, &size, NULL);
    const bool same = found != NULL && strcmp(found, text) == 0;
    free(found);
    return same;
}

/* Puts a file where the folder should be, which stops even a user who may write anywhere. */
static inline void data_block(const folder *f)
{
    require(file_replace(f->path, "x", 1, NULL) == SP_OK);
}

/*
 * Returns a move towards a crash, after `ticks` of trying. That is straight on, but a board that
 * wraps, as some daily ones do, may have nothing to hit. There the snake grows and then circles.
 */
static inline sp_dir data_move_to_crash(sp_rival *brain, const sp_snake_game *game, int ticks)
{
    enum {
        MOST_STRAIGHT = 1000,
        CIRCLE = 4
    };
    if (ticks < MOST_STRAIGHT) {
        return SP_DIR_NONE;
    }
    if (sp_snake_get_info(game, 0).length <= CIRCLE) {
        return sp_rival_choose(brain, game, 0, SP_RIVAL_NORMAL);
    }
    return (sp_dir)(SP_DIR_UP + ticks % CIRCLE);
}

/* Plays Snake well up to `apples`, and then, to `finish`, crashes. Options come in pairs. */
static inline record data_snake(const char *const *options, int64_t apples, bool finish)
{
    snake_setup setup = snake_setup_default();
    require(snake_setup_set(&setup, "seed", "1", NULL) == SP_OK);
    setup.given = 0;
    for (; options != NULL && options[0] != NULL; options += 2) {
        require(snake_setup_set(&setup, options[0], options[1], NULL) == SP_OK);
    }
    snake_match m = {0};
    sp_rival *brain = sp_rival_create(NULL);
    require(levels_prepare(&setup, NULL) == SP_OK && match_start(&m, &setup, NULL) == SP_OK);
    int crashing = 0;
    while ((m.state == MATCH_PLAYING || m.state == MATCH_BETWEEN_ROUNDS) &&
           (finish || match_score(&m) < apples)) {
        sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
        sp_snake_event events[SP_SNAKE_MAX_SNAKES];
        require(match_next_round(&m, NULL) == SP_OK);
        commands[0] = match_score(&m) < apples ? sp_rival_choose(brain, m.game, 0, SP_RIVAL_NORMAL)
                                               : data_move_to_crash(brain, m.game, crashing++);
        require(match_step(&m, commands, events, NULL) == SP_OK);
    }
    record r = {0};
    require(record_of_snake(&r, &m, false, NULL) == SP_OK);
    sp_rival_destroy(brain);
    match_release(&m);
    snake_setup_release(&setup);
    return r;
}

/* Plays Snakes and Ladders for up to `rolls`. */
static inline record data_ladders(const char *const *options, int rolls)
{
    ladders_setup setup = ladders_setup_default();
    require(ladders_setup_set(&setup, "seed", "1", NULL) == SP_OK);
    for (; options != NULL && options[0] != NULL; options += 2) {
        require(ladders_setup_set(&setup, options[0], options[1], NULL) == SP_OK);
    }
    sp_ladders_course *course = boards_load_course(&setup, NULL);
    ladders_match m = {0};
    require(course != NULL && ladders_match_start(&m, &setup, course, NULL, 0, NULL) == SP_OK);
    for (; rolls > 0 && !sp_ladders_is_over(m.game); rolls--) {
        sp_ladders_roll roll;
        require(ladders_match_roll(&m, &roll, NULL) == SP_OK);
    }
    record r = {0};
    require(record_of_ladders(&r, &m, NULL) == SP_OK);
    ladders_match_release(&m);
    sp_ladders_course_destroy(course);
    return r;
}

#endif

/* The pictures on the home screen's tiles. They are drawn as the games themselves are. */
#ifndef SCREENS_MENUS_HOME_PICTURES_H
#define SCREENS_MENUS_HOME_PICTURES_H

#include "app/app.h"
#include "screens/snake/preview.h"

enum {
    HOME_SCENE_OPTIONS = 5
};

typedef struct home_picture home_picture;
typedef void home_painter(canvas *c, const ui_context *ui, rect area, const home_picture *p);

/* What a picture shows: a game of Snake, a drawing, or the drawing over the game. */
typedef struct home_scene {
    struct {
        const char *name, *value;
    } options[HOME_SCENE_OPTIONS];          /* As flags spell them. */
    const char *moves[SP_SNAKE_MAX_SNAKES]; /* Each snake's, which it grows to cover. */
    home_painter *draw;
} home_scene;

/* Start from zero. */
struct home_picture {
    preview snake;
    sp_ladders_board *board;
    home_painter *draw;
};

/* Replaces the picture. */
sp_status home_picture_pose(home_picture *p, const home_scene *scene, sp_error *error);

void home_picture_release(home_picture *p);
void home_picture_draw(canvas *c, const ui_context *ui, rect area, const home_picture *p);

home_painter home_draw_pieces; /* Walls and pieces round the snake, on a board of 8 by 7. */
home_painter home_draw_puzzle; /* The same, on a board of 5 by 5. */
home_painter home_draw_stopwatch;
home_painter home_draw_calendar; /* It shows the date of today's daily game. */
home_painter home_draw_rules;
home_painter home_draw_ladders;

#endif

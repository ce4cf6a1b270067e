/* The colours of everything. Text has a contrast of at least 4.5:1 on whatever it is drawn on. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "gfx/geometry.h"

enum {
    THEME_SKINS = 6
};

/* A snake's colours. The four seats' stay apart for every common kind of colour blindness. */
typedef struct skin {
    color head, tail, spots;
} skin;

typedef struct theme {
    bool scenic; /* Menus stand on hills under a sky, and boards in their worlds. */
    color background, frame, panel, raised;
    color text, muted, accent, on_accent, danger, gold;
    color primary, on_primary; /* The main button. */
    color button, on_button;   /* The other buttons. */
    color focus, focus_edge;   /* The focus ring, and the line round it. */
    color title, title_edge;   /* A menu's title, and its outline. */
    color cells[2];
    color shadow;
    color wall;
    color apple, eye, pupil;
    tint sprites;
    skin skins[THEME_SKINS];
    color squares[2], goal, on_square, wood, wood_edge; /* The board of Snakes and Ladders. */
    color tokens[THEME_SKINS];
} theme;

enum {
    THEME_COUNT = 5
};

/* Dark, light, high contrast, LCD and bright. */
const theme *theme_at(int index);
const theme *theme_default(void);

/* Returns the relative luminance, as WCAG defines it. */
float color_luminance(color paint);

/* Returns black or white, whichever is easier to read on `ground`. */
color theme_ink_on(color ground);

#endif

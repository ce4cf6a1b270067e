/* How both games are played. */
#include <stdlib.h>

#include "scenes/screens.h"
#include "ui/page.h"

enum {
    BUTTON_BACK = 1,
    MOST_KEYS = 7
};

typedef struct topic {
    const char *title;
    const char *story;
    const char *keys[MOST_KEYS][2]; /* With no name, the keys that steer. */
} topic;

static const topic TOPICS[] = {
    {"Snake",
     "Steer to the apples. Each makes you longer, and hitting an edge, a wall or a snake ends the "
     "game. Fill the board to win. The set-up screen has eight modes, mazes, rivals and room for "
     "four people.",
     {{NULL, "Steer"},
      {"Space or P", "Pause"},
      {"Esc or a click", "Menu"},
      {"Tab", "Autopilot on or off"},
      {"V, + and −", "Its plan and its speed"},
      {"Z", "Rewind a peaceful game"},
      {"Pad X, Y", "Rewind, autopilot"}}},
    {"Snakes and Ladders",
     "Take turns to roll and move. A ladder takes you up, and a snake's head takes you down. The "
     "first to the last square wins, and the bars show everybody's chance of that as you go.",
     {{"Space or a click", "Roll, or skip the move"},
      {"C", "Hide or show the chances"},
      {"Esc", "Menu"},
      {"", ""},
      {"M, F11", "Mute and fullscreen, anywhere"},
      {"Pad A, B", "Confirm, go back"},
      {"Pad Start", "Pause"}}},
};

typedef struct help_screen {
    scene base;
    page sheet;
} help_screen;

static void handle(scene *base, app *host, const action *act)
{
    const int id = app_form(host, &((help_screen *)base)->sheet.widgets, act).id;
    if (act->kind == ACTION_BACK || id == BUTTON_BACK) {
        app_pop(host);
    }
}

static bool update(scene *base, app *host, int64_t elapsed)
{
    static const dialog_button BACK = {BUTTON_BACK, "Back", "Esc", 0};
    (void)elapsed;
    page *p = &((help_screen *)base)->sheet;
    page_begin(p, &host->look, 1, 0);
    page_add_buttons(p, &host->look, &BACK, 1)->hint =
        "Games are saved as you play. Leave at any time, and continue from the home screen.";
    return false;
}

static void draw_topic(canvas *c, const ui *look, rect area, const topic *t)
{
    const theme *colors = look->theme;
    const float u = look->unit;
    const rect inner = rect_grow(area, -22 * u);
    canvas_rounded(c, area, 16 * u, colors->panel);
    text_draw(c, (vec){inner.x, inner.y + 10 * u},
              ui_bold(look, TEXT_LARGE, colors->accent, ALIGN_LEFT), t->title);
    text_paragraph(c, (vec){inner.x, inner.y + 46 * u},
                   ui_within(ui_plain(look, TEXT_BODY - 1, colors->text, ALIGN_LEFT), inner.w),
                   t->story);
    for (size_t i = 0; i < MOST_KEYS; i++) {
        const float y = inner.y + 190 * u + (float)i * (inner.h - 200 * u) / (MOST_KEYS - 1);
        text_draw(c, (vec){inner.x, y},
                  ui_within(ui_bold(look, TEXT_SMALL, colors->text, ALIGN_LEFT), 0.38F * inner.w),
                  t->keys[i][0] != NULL ? t->keys[i][0] : look->key_names[0]);
        text_draw(c, (vec){inner.x + 0.4F * inner.w, y},
                  ui_within(ui_plain(look, TEXT_SMALL, colors->muted, ALIGN_LEFT), 0.6F * inner.w),
                  t->keys[i][1]);
    }
}

static void draw(const scene *base, const app *host, canvas *c)
{
    const page *p = &((const help_screen *)base)->sheet;
    draw_topic(c, &host->look, p->rows, &TOPICS[0]);
    draw_topic(c, &host->look, p->picture, &TOPICS[1]);
    page_draw(c, &host->look, p, "How to play", NULL);
}

static void destroy(scene *base)
{
    free(base);
}

scene *help_scene(app *host)
{
    return app_new_scene(host, sizeof(help_screen), (scene){handle, update, draw, destroy});
}

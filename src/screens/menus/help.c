/* How both games are played. */
#include <stdlib.h>

#include "screens/screens.h"
#include "ui/page.h"

enum {
    BUTTON_BACK = 1,
    MOST_KEYS = 6
};

typedef struct control {
    const char *keys; /* NULL for those that steer. */
    const char *pad;
    const char *job;
    char letter;           /* If the key with this letter steers, */
    const char *otherwise; /* then these are the keys. */
} control;

typedef struct topic {
    const char *title;
    const char *story;
    control controls[MOST_KEYS];
} topic;

static const topic TOPICS[] = {
    {"Snake",
     "Steer to the apples. Each makes you longer, and hitting an edge, a wall or a snake ends the "
     "game. Fill the board to win. The set-up screen has eight modes, mazes, rivals and room for "
     "four people.",
     {{NULL, "D-pad", "Steer", 0, NULL},
      {"Space or P", "Start", "Pause", 'p', "Space"},
      {"Esc or click", "B", "Menu", 0, NULL},
      {"Tab", "Y", "Autopilot on or off", 0, NULL},
      {"+ and −, V", "Shoulders", "Its speed, its plan", 'v', "+ and −"},
      {"Z", "X", "Rewind if peaceful", 'z', "Backspace"}}},
    {"Snakes and Ladders",
     "Take turns to roll and move. A ladder takes you up, and a snake's head takes you down. The "
     "first to the last square wins, and the bars show everybody's chance of that as you go.",
     {{"Space or click", "A", "Roll, or skip", 0, NULL},
      {"C", "Select", "Chances on or off", 0, NULL},
      {"Esc", "B", "Menu", 0, NULL},
      {"", "", "", 0, NULL},
      {"M", "", "Mute", 0, NULL},
      {"F11", "", "Fullscreen", 0, NULL}}},
};

typedef struct help_screen {
    screen base;
    page sheet;
} help_screen;

static void handle(screen *base, app_context *app, const action *act)
{
    const int id = app_form(app, &((help_screen *)base)->sheet.widgets, act).id;
    if (act->kind == ACTION_BACK || id == BUTTON_BACK) {
        app_pop(app);
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BACK = {BUTTON_BACK, "Back", "Esc", 0};
    (void)elapsed;
    page *p = &((help_screen *)base)->sheet;
    page_begin(p, &app->ui, 1, 0);
    page_add_buttons(p, &app->ui, &BACK, 1)->hint =
        "Games are saved as you play. Leave at any time, and continue from the home screen.";
    return false;
}

static void draw_control(canvas *c, const ui_context *ui, rect row, const control *shown,
                         text_style names)
{
    const text_style quiet = ui_plain(ui, TEXT_SMALL, ui->theme->muted, ALIGN_LEFT);
    const char *keys = ui_letter_steers(ui, shown->letter) ? shown->otherwise : shown->keys;
    text_draw(c, (vec){row.x, row.y}, ui_within(quiet, 0.42F * row.w), shown->job);
    text_draw(c, (vec){row.x + 0.43F * row.w, row.y}, ui_within(names, 0.33F * row.w),
              keys != NULL ? keys : ui->key_names[0]);
    text_draw(c, (vec){row.x + 0.78F * row.w, row.y}, names, shown->pad);
}

static void draw_topic(canvas *c, const ui_context *ui, rect area, const topic *t)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const rect inner = rect_grow(area, -22 * u);
    canvas_rounded(c, area, 16 * u, colors->panel);
    text_draw(c, (vec){inner.x, inner.y + 10 * u},
              ui_bold(ui, TEXT_LARGE, colors->accent, ALIGN_LEFT), t->title);
    text_paragraph(c, (vec){inner.x, inner.y + 46 * u},
                   ui_within(ui_plain(ui, TEXT_BODY - 1, colors->text, ALIGN_LEFT), inner.w),
                   t->story);
    const float pitch = (inner.h - 200 * u) / MOST_KEYS;
    rect row = {inner.x, inner.y + 190 * u, inner.w, 0};
    draw_control(c, ui, row, &(control){"KEYS", "GAMEPAD", "", 0, NULL},
                 ui_bold(ui, TEXT_SMALL - 3, colors->muted, ALIGN_LEFT));
    for (size_t i = 0; i < MOST_KEYS; i++) {
        row.y += pitch;
        draw_control(c, ui, row, &t->controls[i],
                     ui_bold(ui, TEXT_SMALL, colors->text, ALIGN_LEFT));
    }
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const page *p = &((const help_screen *)base)->sheet;
    draw_topic(c, &app->ui, p->rows, &TOPICS[0]);
    draw_topic(c, &app->ui, p->picture, &TOPICS[1]);
    page_draw(c, &app->ui, p, "How to play", NULL);
}

static void destroy(screen *base)
{
    free(base);
}

screen *help_screen_create(app_context *app)
{
    return app_new_screen(app, sizeof(help_screen), (screen){handle, update, draw, destroy});
}

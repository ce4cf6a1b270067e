/* How the games, the puzzles, the editors and the odds work, and then pages of Snake's rules. */
#include <stdlib.h>

#include "base/macros.h"
#include "options/option_types.h"
#include "options/snake_choices.h"
#include "screens/screens.h"
#include "ui/menu.h"
#include "ui/page.h"

enum {
    BUTTON_BACK = 1,
    BUTTON_TURN,
    MOST_KEYS = 6,
    RULES_PER_CARD = 4,
    RULES_PER_PAGE = 2 * RULES_PER_CARD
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
     "Steer or swipe to the apples. Each makes you longer, and hitting an edge, a wall or a snake "
     "ends the game. Fill the board to win. Mix your own has rules, mazes, rivals and room for "
     "four "
     "people.",
     {{NULL, "D-pad", "Steer", 0, NULL},
      {"Space or P", "Start", "Pause", 'p', "Space"},
      {"Esc or click", "B", "Menu", 0, NULL},
      {"Tab", "Y", "Autopilot on or off", 0, NULL},
      {"+ and −, V", "Shoulders", "Its speed and route", 'v', "+ and −"},
      {"Z", "X", "Rewind, in Peaceful", 'z', "Backspace"}}},
    {"Snakes and Ladders",
     "Take turns to roll and move. A ladder takes you up, and a snake's head takes you down. The "
     "first to the last square wins, and the bars show everybody's chance of that as you go.",
     {{"Space or click", "A", "Roll or hurry", 0, NULL},
      {"C", "Select", "Chances on or off", 0, NULL},
      {"Backspace", "X", "Take back a turn", 0, NULL},
      {"Esc", "B", "Menu", 0, NULL},
      {"? or F1", "", "This help", 0, NULL},
      {"M, F11", "", "Mute, fullscreen", 0, NULL}}},
    {"Puzzles",
     "Nothing moves until you do. Eat every apple to solve a puzzle. Do it in par, the fewest "
     "moves possible, to win a crown. Undo and hints cost nothing.",
     {{NULL, "D-pad", "Move", 0, NULL},
      {"Z", "X", "Undo", 'z', "Backspace"},
      {"Y", "R shoulder", "Redo", 'y', "Click Redo"},
      {"R", "Select", "Restart", 'r', "Click Restart"},
      {"H or Tab", "Y", "Hint", 'h', "Tab"},
      {"Esc", "B", "Back to the list", 0, NULL}}},
    {"Maze editor",
     "Press Draw a maze in Mix your own. Pick a piece and paint: faults are marked in red, and "
     "apples make it a puzzle. What you save is listed in Mix or Puzzles.",
     {{"Space or drag", "A", "Paint", 0, NULL},
      {"Backspace", "X", "Erase", 0, NULL},
      {"+ and −", "Shoulders", "Change the piece", 0, NULL},
      {"Ctrl+Z", "Select", "Undo", 0, NULL},
      {"Tab", "Y", "Tools and Save", 0, NULL},
      {"P", "Start", "Play, come back", 0, NULL}}},
    {"Board editor",
     "Press Draw a board in Snakes and Ladders. Drag up for a ladder and down for a snake, and "
     "watch the length of a game change. What you save is listed under Yours.",
     {{"Space or drag", "A", "Draw or move", 0, NULL},
      {"Backspace", "X", "Delete", 0, NULL},
      {"+ and −", "Shoulders", "Change the tool", 0, NULL},
      {"Ctrl+Z", "Select", "Undo", 0, NULL},
      {"Tab", "Y", "Tools and Save", 0, NULL},
      {"P", "Start", "Play, come back", 0, NULL}}},
    {"Odds",
     "Press Odds in Snakes and Ladders to see how long a game takes, where turns end and what each "
     "jump is worth. Experiment plays real games to compare.",
     {{"1 to 6", "D-pad", "Change the topic", 0, NULL},
      {"Arrows", "D-pad", "Read a figure", 0, NULL},
      {"Enter or click", "A", "Press a button", 0, NULL},
      {"T", "", "Save the tables", 't', "Click it"},
      {"P", "", "Save to print", 'p', "Click it"},
      {"Esc", "B", "Back to set-up", 0, NULL}}},
};

/* A page has two topics, side by side. */
enum {
    PAGE_GAMES,
    PAGE_PUZZLES,
    PAGE_BOARDS,
    FIRST_PAGE_OF_RULES
};

static const char *const PAGE_HINTS[] = {
    [PAGE_GAMES] = "The next page has puzzles and the maze editor.",
    [PAGE_PUZZLES] = "The next page has the board editor and the odds.",
    [PAGE_BOARDS] = "The next page has Snake's rules.",
    [FIRST_PAGE_OF_RULES] = "Switch on any of these in Mix your own."};

typedef struct help_screen {
    screen base;
    page sheet;
    int shown; /* The page, from 0. */
} help_screen;

static int count_pages(void)
{
    return FIRST_PAGE_OF_RULES + (snake_choices_rule_count() + RULES_PER_PAGE - 1) / RULES_PER_PAGE;
}

static void handle(screen *base, app_context *app, const action *act)
{
    help_screen *self = (help_screen *)base;
    const form_event event = app_form(app, &self->sheet.widgets, act);
    if (act->kind == ACTION_BACK || event.id == BUTTON_BACK) {
        app_pop(app);
    } else if (event.id == BUTTON_TURN) {
        self->shown = option_step_round(self->shown, event.step, count_pages());
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BACK = {BUTTON_BACK, "Back", "Esc", 0};
    (void)elapsed;
    help_screen *self = (help_screen *)base;
    page *p = &self->sheet;
    page_begin_on_cards(p, &app->ui, 1);
    widget *turner = form_add(
        &p->widgets, (widget){.id = BUTTON_TURN,
                              .kind = WIDGET_CHOICE,
                              .area = {p->foot.x, p->foot.y, 300 * app->ui.unit, p->foot.h},
                              .hint = PAGE_HINTS[MIN(self->shown, FIRST_PAGE_OF_RULES)]});
    widget_set_value(turner, "Page %d of %d", self->shown + 1, count_pages());
    page_add_buttons(p, &app->ui, &BACK, 1)->hint =
        "Games are saved as you play. Leave at any time, and continue from the home screen.";
    return false;
}

static void draw_control(canvas *c, const ui_context *ui, rect row, const control *shown,
                         text_style names)
{
    const text_style quiet = ui_plain(ui, TEXT_SMALL, ui->theme->muted, ALIGN_LEFT);
    const char *keys = ui_letter_steers(ui, shown->letter) ? shown->otherwise : shown->keys;
    text_draw(c, (vec){row.x, row.y}, ui_within(quiet, 0.40F * row.w), shown->job);
    text_draw(c, (vec){row.x + 0.43F * row.w, row.y}, ui_within(names, 0.31F * row.w),
              keys != NULL ? keys : ui->key_names[0]);
    text_draw(c, (vec){row.x + 0.78F * row.w, row.y}, names, shown->pad);
}

static void draw_topic(canvas *c, const ui_context *ui, rect area, const topic *t)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const rect inner = rect_grow(area, -12 * u);
    text_draw(c, (vec){inner.x, inner.y + 10 * u},
              ui_bold(ui, TEXT_LARGE + 3, colors->accent, ALIGN_LEFT), t->title);
    text_paragraph(c, (vec){inner.x, inner.y + 48 * u},
                   ui_within(ui_plain(ui, TEXT_BODY - 1, colors->text, ALIGN_LEFT), inner.w),
                   t->story);
    const float pitch = (inner.h - 190 * u) / MOST_KEYS;
    rect row = {inner.x, inner.y + 176 * u, inner.w, 0};
    draw_control(c, ui, row, &(control){"KEYS", "GAMEPAD", "", 0, NULL},
                 ui_bold(ui, TEXT_SMALL - 3, colors->muted, ALIGN_LEFT));
    for (size_t i = 0; i < MOST_KEYS; i++) {
        row.y += pitch;
        if (i % 2 == 0) {
            canvas_rounded(c, (rect){area.x, row.y - pitch / 2, area.w, pitch}, 12 * u,
                           colors->raised);
        }
        draw_control(c, ui, row, &t->controls[i],
                     ui_bold(ui, TEXT_SMALL, colors->text, ALIGN_LEFT));
    }
}

static void draw_rule(canvas *c, const ui_context *ui, rect row, const sp_snake_rule *rule)
{
    const float u = ui->unit;
    const float side = lesser(row.h - 12 * u, 76 * u);
    const rect icon = {row.x + 4 * u, rect_centre(row).y - side / 2, side, side};
    const float left = icon.x + side + 14 * u;
    const text_style summary =
        ui_within(ui_plain(ui, TEXT_SMALL - 1, ui->theme->muted, ALIGN_LEFT), row.x + row.w - left);
    const float top = rect_centre(row).y - text_paragraph_height(c, summary, rule->summary) / 2;
    canvas_rounded(c, icon, 16 * u, ui->theme->raised);
    menu_draw_rule(c, ui, rect_grow(icon, -5 * u), rule->name);
    text_draw(c, (vec){left, top}, ui_bold(ui, TEXT_BODY + 1, ui->theme->text, ALIGN_LEFT),
              rule->title);
    text_paragraph(c, (vec){left, top + 22 * u}, summary, rule->summary);
}

/* They go to the two cards in turn, so that a short page is spread over both. */
static void draw_rules(canvas *c, const ui_context *ui, const page *p, size_t first)
{
    for (size_t i = 0; i < RULES_PER_PAGE && sp_snake_rule_at(first + i) != NULL; i++) {
        const size_t place = i / 2;
        rect row = i % 2 == 0 ? p->rows : p->picture;
        row.h /= RULES_PER_CARD;
        row.y += (float)place * row.h;
        draw_rule(c, ui, row, sp_snake_rule_at(first + i));
    }
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const help_screen *self = (const help_screen *)base;
    const page *p = &self->sheet;
    page_draw_cards(c, &app->ui, p);
    const bool has_topics = self->shown < FIRST_PAGE_OF_RULES;
    if (has_topics) {
        const topic *pair = &TOPICS[2 * (size_t)self->shown];
        draw_topic(c, &app->ui, p->rows, &pair[0]);
        draw_topic(c, &app->ui, p->picture, &pair[1]);
    } else {
        draw_rules(c, &app->ui, p, (size_t)(self->shown - FIRST_PAGE_OF_RULES) * RULES_PER_PAGE);
    }
    page_draw(c, &app->ui, p, has_topics ? "How to play" : "Snake's rules", NULL);
}

static void destroy(screen *base)
{
    free(base);
}

screen *help_screen_create(app_context *app)
{
    return app_new_screen(app, sizeof(help_screen), (screen){handle, update, draw, destroy});
}

static screen *open_at(app_context *app, int shown)
{
    screen *made = help_screen_create(app);
    if (made != NULL) {
        ((help_screen *)made)->shown = shown;
    }
    return made;
}

screen *puzzle_help_screen_create(app_context *app)
{
    return open_at(app, PAGE_PUZZLES);
}

screen *board_help_screen_create(app_context *app)
{
    return open_at(app, PAGE_BOARDS);
}

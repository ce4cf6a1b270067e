#include "screens/snake/setup_form.h"

#include <ctype.h>
#include <stdio.h>

#include "base/text.h"
#include "screens/typed_path.h"

enum {
    ROW_MODE = SNAKE_FORM_FIRST_ID,
    ROW_MAZE,
    ROW_WIDTH,
    ROW_HEIGHT,
    ROW_SPEED,
    ROW_RISING,
    ROW_EDGES,
    ROW_FOOD,
    ROW_REVERSE,
    ROW_GOAL,
    ROW_PLAYERS, /* This and the next three stand under the picture. */
    ROW_RIVALS,
    ROW_STRENGTH,
    ROW_ROUNDS,
    ROW_PATH /* In place of the width. */
};

static int shipped_count(void)
{
    size_t count = 0;
    while (sp_snake_level_name(count) != NULL) {
        count++;
    }
    return (int)count;
}

/* No maze comes first, then those that ship, then a file. */
static int maze_choice(const snake_form *f)
{
    const int shipped = shipped_count();
    for (int i = 0; !f->from_file && i < shipped; i++) {
        if (sp_same_word(f->setup->level, sp_snake_level_name((size_t)i))) {
            return i + 1;
        }
    }
    return f->from_file || f->setup->level[0] != '\0' ? shipped + 1 : 0;
}

snake_form snake_form_of(snake_setup *setup, int stages)
{
    snake_form f = {.setup = setup, .wanted = *setup, .stages = stages};
    f.from_file = maze_choice(&f) > shipped_count();
    snprintf(f.path, sizeof f.path, "%s", f.from_file ? setup->level : "");
    return f;
}

static void only_if_allowed(widget *row, const snake_setup *setup, const char *option)
{
    page_forbid(row, snake_setup_forbids(setup, option));
}

static void add_board_rows(page *p, snake_form *f, const snake_setup *shown)
{
    const snake_setup *setup = f->setup;
    const bool campaign = setup->mode == MODE_CAMPAIGN;
    const sp_snake_level *level =
        shown->level_count > 0 ? shown->levels[campaign ? shown->stage : 0] : NULL;
    const sp_snake_level_info maze =
        level != NULL
            ? sp_snake_level_get_info(level)
            : (sp_snake_level_info){"None", "", shown->rules.width, shown->rules.height, 0, 0};
    widget *row = page_add_choice(
        p, ROW_MAZE, campaign ? "First maze" : "Maze", f->from_file ? "From a file" : maze.title,
        campaign ? "Begin at any maze that you have reached."
                 : "Walls and portals, from gentle to hard, or your own file.");
    if (campaign) {
        page_forbid(row, f->stages == 1 ? "no maze has been cleared yet" : NULL);
    } else {
        only_if_allowed(row, setup, "level");
    }
    if (f->from_file) {
        page_add_path(p, ROW_PATH, (text_buffer){f->path, sizeof f->path, sizeof f->path},
                      "Type or paste the path of a level file.");
        page_forbid(page_add_choice(p, ROW_HEIGHT, "Size", "The maze's own", NULL),
                    "the file sets the size");
        return;
    }
    only_if_allowed(page_add_number(p, ROW_WIDTH, "Width", maze.width, "Cells across."), setup,
                    "width");
    only_if_allowed(page_add_number(p, ROW_HEIGHT, "Height", maze.height, "Cells down."), setup,
                    "height");
}

static void add_rule_rows(page *p, const snake_setup *setup, const snake_setup *shown)
{
    static const char *const REVERSALS[][2] = {
        {"Allowed", "Turning straight back is a move like any other, and soon a fatal one."},
        {"Ignored", "The snake keeps going if you turn straight back."},
        {"Fatal", "Turning straight back ends the game."}};
    const sp_snake_config *rules = &shown->rules;
    widget *speed = page_add_number(p, ROW_SPEED, "Speed", setup->speed, "Moves a second.");
    if (snake_speed_name(setup->speed) != NULL) {
        widget_set_value(speed, "%d (%s)", setup->speed, snake_speed_name(setup->speed));
    }
    only_if_allowed(page_add_choice(p, ROW_RISING, "Pace", shown->rising ? "Rising" : "Steady",
                                    shown->rising ? "The speed rises with the score."
                                                  : "The speed stays the same."),
                    setup, "rising");
    only_if_allowed(page_add_choice(p, ROW_EDGES, "Edges", rules->wrap ? "Wrap round" : "Solid",
                                    rules->wrap ? "Leave by one edge, and come back by the other."
                                                : "The edges of the board stop the snake."),
                    setup, "wrap");
    only_if_allowed(page_add_number(p, ROW_FOOD, "Apples", MAX(rules->foods, 1),
                                    "How many are on the board at once, for as long as they fit."),
                    setup, "food");
    only_if_allowed(page_add_choice(p, ROW_REVERSE, "Turning back", REVERSALS[rules->reverse][0],
                                    REVERSALS[rules->reverse][1]),
                    setup, "reverse");
    only_if_allowed(
        page_add_number(p, ROW_GOAL, "Sprint to", setup->goal, "The apples that finish a sprint."),
        setup, "goal");
}

static void add_seat_rows(page *p, const snake_setup *setup)
{
    static const char *const STRENGTHS[][2] = {
        {"Easy", "Rivals head for food, and are easily caught out."},
        {"Normal", "Rivals keep out of trouble."},
        {"Hard", "Rivals fight for room, and will try to cut you off."}};
    page_move_aside(p);
    only_if_allowed(page_add_number(p, ROW_PLAYERS, "People", setup->players,
                                    "Up to four share the keyboard. Settings has each one's keys."),
                    setup, "players");
    only_if_allowed(page_add_number(p, ROW_RIVALS, "Rivals", setup->rivals,
                                    "Computer snakes. The last snake alive takes the round."),
                    setup, "rivals");
    only_if_allowed(page_add_choice(p, ROW_STRENGTH, "Strength", STRENGTHS[setup->strength][0],
                                    STRENGTHS[setup->strength][1]),
                    setup, "strength");
    only_if_allowed(page_add_number(p, ROW_ROUNDS, "Rounds to win", setup->rounds,
                                    "The first to win this many rounds takes the match."),
                    setup, "rounds");
}

void snake_form_arrange(page *p, const ui_context *ui, snake_form *f, const snake_setup *shown)
{
    const mode_spec *mode = &SNAKE_MODES[f->setup->mode];
    page_begin(p, ui, ROW_PLAYERS - ROW_MODE, ROW_PATH - ROW_PLAYERS);
    widget *row = page_add_choice(p, ROW_MODE, "Mode", mode->title, mode->explanation);
    if (f->setup->mode == MODE_DAILY) {
        widget_set_value(row, "%s: %s", mode->title, snake_setup_mode(shown)->name);
    }
    add_board_rows(p, f, shown);
    add_rule_rows(p, f->setup, shown);
    add_seat_rows(p, f->setup);
}

static int step_side(int side, int step)
{
    static const int LARGE[] = {40, 50, 60, 80, 100, 150, 200, 256, 500, 1000};
    if (side < LARGE[0] || (side == LARGE[0] && step < 0)) {
        return MAX(side + step, 4);
    }
    return page_step_through(LARGE, COUNT_OF(LARGE), side, step);
}

static void step_maze(snake_form *f, int step)
{
    snake_setup *setup = f->setup;
    if (setup->mode == MODE_CAMPAIGN) {
        setup->stage = page_step_round(setup->stage, step, f->stages);
        return;
    }
    const int shipped = shipped_count();
    const int choice = page_step_round(maze_choice(f), step, shipped + 2);
    f->from_file = choice > shipped;
    if (f->from_file) {
        typed_path_resolve(f->path, setup->level, sizeof setup->level);
    } else {
        snprintf(setup->level, sizeof setup->level, "%s",
                 choice > 0 ? sp_snake_level_name((size_t)choice - 1) : "");
    }
}

static void step_seats(snake_setup *setup, int row, int step)
{
    switch (row) {
    case ROW_PLAYERS:
        page_step_seats(&setup->players, &setup->rivals, step, SP_SNAKE_MAX_SNAKES);
        break;
    case ROW_RIVALS:
        page_step_seats(&setup->rivals, &setup->players, step, SP_SNAKE_MAX_SNAKES);
        break;
    case ROW_STRENGTH:
        setup->strength =
            (rival_strength)page_step_round((int)setup->strength, step, RIVAL_STRENGTHS);
        break;
    default: setup->rounds += step; break;
    }
}

/* Settling the set-up afterwards brings each number back into its range. */
void snake_form_apply(snake_form *f, form_event event)
{
    static const int GOALS[] = {25, 50, 100};
    snake_setup *setup = f->setup;
    sp_snake_config *rules = &setup->rules;
    const int step = event.step;
    switch (event.id) {
    case ROW_MODE:
        f->wanted.mode = (snake_mode)page_step_round((int)setup->mode, step, MODE_COUNT);
        *setup = f->wanted;
        break;
    case ROW_MAZE: step_maze(f, step); break;
    case ROW_PATH: typed_path_resolve(f->path, setup->level, sizeof setup->level); break;
    case ROW_WIDTH: rules->width = step_side(rules->width, step); break;
    case ROW_HEIGHT: rules->height = step_side(rules->height, step); break;
    case ROW_SPEED: setup->speed += step; break;
    case ROW_RISING: setup->rising = !setup->rising; break;
    case ROW_EDGES: rules->wrap = !rules->wrap; break;
    case ROW_FOOD: rules->foods += step; break;
    case ROW_REVERSE:
        rules->reverse =
            (sp_reverse)page_step_round((int)rules->reverse, step, SP_REVERSE_CRASH + 1);
        break;
    case ROW_GOAL:
        setup->goal = page_step_through(GOALS, COUNT_OF(GOALS), setup->goal, step);
        break;
    default: step_seats(setup, event.id, step); break;
    }
    snake_setup_normalise(setup);
    if (event.id == ROW_MODE) {
        f->from_file = snake_form_of(setup, f->stages).from_file;
    } else {
        f->wanted = *setup;
    }
}

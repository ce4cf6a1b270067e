/* The page for all of a level that is not painted: its title, size, world, goal and rules. */
#include <stdlib.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/option_types.h"
#include "options/snake_choices.h"
#include "options/worlds.h"
#include "screens/editor/details_page.h"
#include "screens/editor/maze.h"
#include "ui/menu.h"

/* The ids of widgets. */
enum {
    ROW_WORLD = DETAILS_FIRST_ROW,
    ROW_WIDTH,
    ROW_HEIGHT,
    ROW_LENGTH,
    ROW_GOAL,
    ROW_AMOUNT,
    ROW_RIVALS,
    ROW_FOOD,
    ROW_WRAP,
    FIRST_RULE
};

enum {
    ROWS = 1 + FIRST_RULE - DETAILS_FIRST_ROW, /* The title is one. */
    MOST_FOOD = 9,
    MOST_RULE_COLUMNS = 7
};

static const float NARROWEST_RULE = 60; /* In units. */
static const float RULES_SHARE = 0.46F; /* Of the height of the picture's card. */

static const struct {
    const char *title;
    const char *unit; /* What its amount counts, or NULL if it has none. */
    int usual, step;
} GOALS[] = {[SP_GOAL_NONE] = {"None", NULL, 0, 0},
             [SP_GOAL_EAT] = {"Eat apples", "Apples", 10, 1},
             [SP_GOAL_SURVIVE] = {"Survive", "Seconds", 30, 5},
             [SP_GOAL_EXIT] = {"Reach the exit", "Apples first", 0, 1},
             [SP_GOAL_OUTLAST] = {"Outlast the rivals", NULL, 0, 0},
             [SP_GOAL_RACE] = {"Win a race", "Apples", 10, 1}};

typedef struct details_screen {
    screen base;
    details_page common;
    maze_document *maze;
    draft *unresized; /* As it was before a run of changes of size, which would lose cells. */
    char title[SP_LEVEL_TITLE_SIZE];
    sheet view;
} details_screen;

static void resize(details_screen *self, int32_t width, int32_t height, sp_error *error)
{
    maze_document *m = self->maze;
    self->unresized = self->unresized != NULL ? self->unresized : draft_copy(m->cells);
    draft *next = self->unresized != NULL ? draft_copy(self->unresized) : NULL;
    if (next == NULL || !draft_resize(next, CLAMP(width, DRAFT_MIN_WIDTH, SP_LEVEL_MAX_SIDE),
                                      CLAMP(height, DRAFT_MIN_HEIGHT, SP_LEVEL_MAX_SIDE))) {
        draft_destroy(next);
        sp_fail_memory(error);
        return;
    }
    draft_destroy(m->cells);
    m->cells = next;
}

static void step_rivals(sp_level_settings *lines, int step)
{
    const int count = CLAMP((int)lines->rival_count + step, 0, SP_LEVEL_MAX_RIVALS);
    if (count > (int)lines->rival_count) {
        sp_level_rival *added = &lines->rivals[count - 1];
        *added = (sp_level_rival){.strength = SP_RIVAL_NORMAL};
        snprintf(added->name, sizeof added->name, "%s", SNAKE_RIVALS[count]);
    }
    lines->rival_count = (size_t)count;
}

static void step_goal(draft *d, int step)
{
    const int kind = option_step_round((int)d->settings.goal.kind, step, COUNT_OF(GOALS));
    draft_set_goal(d, (sp_level_goal){(sp_goal_kind)kind, GOALS[kind].usual});
}

static void set(details_screen *self, int id, int step)
{
    draft *d = self->maze->cells;
    sp_level_settings *lines = &d->settings;
    const sp_level_goal goal = lines->goal;
    switch (id) {
    case DETAILS_TITLE: draft_set_title(d, self->title); break;
    case ROW_WORLD:
        draft_set_world(
            d, WORLD_WORDS[option_step_round(maze_world(lines), step, WORLD_COUNT + 1)].name);
        break;
    case ROW_LENGTH: draft_set_length(d, lines->length + step); break;
    case ROW_GOAL: step_goal(d, step); break;
    case ROW_AMOUNT:
        draft_set_goal(d, (sp_level_goal){goal.kind, goal.amount + step * GOALS[goal.kind].step});
        break;
    case ROW_RIVALS: step_rivals(lines, step); break;
    case ROW_FOOD: lines->food = CLAMP(lines->food + step, DRAFT_USUAL_FOOD, MOST_FOOD); break;
    case ROW_WRAP: lines->wrap ^= true; break;
    default: {
        const sp_snake_rules rule = (sp_snake_rules)1 << (id - FIRST_RULE);
        draft_set_rule(d, rule, (lines->rules & rule) == 0);
        break;
    }
    }
}

static void change(details_screen *self, app_context *app, form_event event)
{
    const draft *d = self->maze->cells;
    if (event.id == ROW_WIDTH || event.id == ROW_HEIGHT) {
        resize(self, d->width + (event.id == ROW_WIDTH ? event.step : 0),
               d->height + (event.id == ROW_HEIGHT ? event.step : 0), &app->error);
    } else {
        draft_destroy(self->unresized);
        self->unresized = NULL;
        set(self, event.id, event.step);
    }
    if (event.id != DETAILS_TITLE && event.id != ROW_WORLD) {
        maze_note_change(self->maze);
    } else {
        maze_note_cosmetic_change(self->maze);
    }
    details_page_commit(&self->common, app, event.id);
}

static void handle(screen *base, app_context *app, const action *act)
{
    details_screen *self = (details_screen *)base;
    const form_event event = details_page_handle(&self->common, app, act);
    if (event.id != 0) {
        change(self, app, event);
    }
}

static widget *add_number(page *p, int id, const char *label, int number, const char *hint)
{
    widget *added = page_add_choice(p, id, label, "", hint);
    widget_set_value(added, "%d", number);
    return added;
}

static void add_rows(details_screen *self)
{
    page *p = &self->common.rows;
    const draft *d = self->maze->cells;
    const sp_level_settings *lines = &d->settings;
    const char *unit = GOALS[lines->goal.kind].unit;
    page_add_choice(p, ROW_WORLD, "World", WORLD_WORDS[maze_world(lines)].title,
                    "The scenery and the music.");
    add_number(p, ROW_WIDTH, "Width", d->width, "Columns come and go on the right.");
    add_number(p, ROW_HEIGHT, "Height", d->height, "Rows come and go at the bottom.");
    add_number(p, ROW_LENGTH, "Length", lines->length, "How long the snake is to begin with.");
    page_add_choice(p, ROW_GOAL, "Goal", GOALS[lines->goal.kind].title,
                    "With a goal it is a stage. With none it is a maze, or with apples a puzzle.");
    page_forbid(add_number(p, ROW_AMOUNT, unit != NULL ? unit : "Amount", lines->goal.amount,
                           "How many the goal asks for."),
                unit != NULL ? NULL : "the goal counts nothing");
    add_number(p, ROW_RIVALS, "Rivals", (int)lines->rival_count,
               "They play in a stage, and each needs a start.");
    widget *food =
        add_number(p, ROW_FOOD, "Random apples", lines->food,
                   "How many at once. Automatic is 1, or 0 with apples, crates or an exit.");
    if (lines->food == DRAFT_USUAL_FOOD) {
        widget_set_value(food, "Automatic");
    }
    page_add_toggle(p, ROW_WRAP, "Wrap", lines->wrap,
                    "Leave by one edge, and come back by the other.");
}

static void add_rules(details_screen *self, const ui_context *ui, rect area)
{
    const int count = snake_choices_rule_count();
    const int columns = CLAMP((int)(area.w / (NARROWEST_RULE * ui->unit)), 1, MOST_RULE_COLUMNS);
    const int rows = (count + columns - 1) / columns;
    const vec size = {area.w / (float)columns, area.h / (float)rows};
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        const rect place = {area.x + (float)(i % columns) * size.x, area.y + (float)row * size.y,
                            size.x, size.y};
        form_add(&self->common.rows.widgets, (widget){.id = FIRST_RULE + i,
                                                      .kind = WIDGET_TILE,
                                                      .area = rect_grow(place, -2 * ui->unit),
                                                      .hint = sp_snake_rule_at((size_t)i)->summary,
                                                      .corner = 12 * ui->unit,
                                                      .repeats = true});
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    (void)elapsed;
    details_screen *self = (details_screen *)base;
    const ui_context *ui = &app->ui;
    page *p = &self->common.rows;
    details_page_begin(&self->common, ui, ROWS, self->title, sizeof self->title,
                       "What the level is called in the lists.");
    rect above = p->picture;
    above.h *= 1 - RULES_SHARE;
    add_rows(self);
    add_rules(self, ui, (rect){above.x, above.y + above.h, above.w, p->picture.h - above.h});
    above.h -= 2 * p->gap;
    sheet_arrange(&self->view, above, ui->unit, self->maze->cells->width,
                  self->maze->cells->height);
    return details_page_end(&self->common, app);
}

static void draw_rule(canvas *c, const ui_context *ui, const widget *w, sp_snake_rules rules)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const size_t index = (size_t)(w->id - FIRST_RULE);
    const sp_snake_rule *rule = sp_snake_rule_at(index);
    const bool on = (rules >> index & 1U) != 0;
    const rect area = w->area;
    const float side = floorf(lesser(area.w - 8 * u, area.h - 20 * u));
    const vec middle = rect_centre(area);
    canvas_rounded(c, area, w->corner,
                   on ? color_mix(colors->panel, colors->accent, 0.2F) : colors->raised);
    menu_draw_rule(c, ui, rect_around((vec){middle.x, middle.y - 7 * u}, side, side), rule->name);
    text_draw(c, (vec){middle.x, area.y + area.h - 10 * u},
              ui_within(ui_bold(ui, TEXT_SMALL - 4, colors->text, ALIGN_CENTRE), area.w),
              rule->title);
    if (on) {
        menu_draw_tick(c, ui, (vec){area.x + area.w - 10 * u, area.y + 10 * u});
    }
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const details_screen *self = (const details_screen *)base;
    const form *f = &self->common.rows.widgets;
    page_draw_cards(c, &app->ui, &self->common.rows);
    maze_draw(self->maze, c, &app->ui, &self->view);
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->id >= FIRST_RULE) {
            draw_rule(c, &app->ui, w, self->maze->cells->settings.rules);
        }
    }
    const bool just_changed = form_focused(f)->id == self->common.changed;
    details_page_draw(&self->common, c, &app->ui, just_changed);
}

static void destroy(screen *base)
{
    draft_destroy(((details_screen *)base)->unresized);
    free(base);
}

screen *maze_details_screen_create(editor *e, app_context *app)
{
    details_screen *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->common.owner = e;
        self->maze = e->document;
        sp_utf8_copy(self->title, sizeof self->title, self->maze->cells->title);
    }
    return (screen *)self;
}

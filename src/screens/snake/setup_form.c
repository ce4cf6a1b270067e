#include "screens/snake/setup_form.h"

#include <stdio.h>

#include "base/text.h"
#include "options/snake_choices.h"
#include "screens/option_row.h"
#include "screens/typed_path.h"

enum {
    ROW_PATH = SNAKE_FORM_FIRST_ID, /* In place of the width. */
    FIRST_OPTION,                   /* And one more for each row of the table. */
    FIRST_RULE = FIRST_OPTION + 100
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

static bool is_named(const option_spec *option, const char *name)
{
    return sp_same_word(option->name, name);
}

static void add_maze_row(page *p, int id, const option_spec *option, const snake_form *f,
                         const snake_setup *shown)
{
    const sp_snake_level *maze = snake_setup_maze(shown, shown->stage);
    const char *title = maze != NULL ? sp_snake_level_get_info(maze).title : "None";
    if (snake_setup_format(f->setup) == FORMAT_CAMPAIGN) {
        page_forbid(
            page_add_choice(p, id, "First maze", title, "Begin at any maze that you have reached."),
            f->stages == 1 ? "no maze has been cleared yet" : NULL);
    } else {
        page_forbid(page_add_choice(p, id, option->label, f->from_file ? "From a file" : title,
                                    option->hint),
                    snake_setup_forbids(f->setup, option->name));
    }
}

static void add_option(page *p, int id, const option_spec *option, snake_form *f,
                       const snake_setup *shown)
{
    if (is_named(option, "level")) {
        add_maze_row(p, id, option, f, shown);
    } else if (f->from_file && is_named(option, "width")) {
        page_add_path(p, ROW_PATH, (text_buffer){f->path, sizeof f->path, sizeof f->path},
                      "Type or paste the path of a level file.");
    } else if (f->from_file && is_named(option, "height")) {
        page_forbid(page_add_choice(p, id, "Size", "The maze's own", NULL),
                    "the file sets the size");
    } else {
        page_forbid(option_row_add(p, id, option, shown),
                    snake_setup_forbids(f->setup, option->name));
    }
}

static size_t rule_count(void)
{
    size_t count = 0;
    while (sp_snake_rule_at(count) != NULL) {
        count++;
    }
    return count;
}

static void add_rules(page *p, const snake_setup *shown)
{
    for (size_t i = 0; i < rule_count(); i++) {
        const sp_snake_rules rule = (sp_snake_rules)1 << i;
        const widget toggle = {.id = FIRST_RULE + (int)i,
                               .kind = WIDGET_TOGGLE,
                               .label = sp_snake_rule_at(i)->title,
                               .hint = sp_snake_rule_at(i)->summary,
                               .level = (snake_setup_rules(shown) & rule) != 0 ? 1 : 0};
        page_forbid(page_add_aside(p, toggle), snake_choices_forbid_rule(shown, rule));
    }
}

void snake_form_arrange(page *p, const ui_context *ui, snake_form *f, const snake_setup *shown)
{
    snake_setup sized = *shown;
    const sp_snake_level *maze = snake_setup_maze(shown, shown->stage);
    if (maze != NULL) {
        sized.rules.width = sp_snake_level_get_info(maze).width;
        sized.rules.height = sp_snake_level_get_info(maze).height;
    }
    page_begin(p, ui, option_row_count(SNAKE_OPTIONS), (int)(rule_count() + 1) / 2);
    for (size_t i = 0; i < SNAKE_OPTIONS.count; i++) {
        if (SNAKE_OPTIONS.rows[i].label != NULL) {
            add_option(p, FIRST_OPTION + (int)i, &SNAKE_OPTIONS.rows[i], f, &sized);
        }
    }
    add_rules(p, shown);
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

/* It starts again from what was wanted, so passing a mode that forbids a choice does not lose it.
 */
static void step_mode(snake_form *f, const option_spec *option, int step)
{
    option_step(option, &f->wanted, step);
    *f->setup = f->wanted;
    snake_setup_normalise(f->setup);
    f->from_file = snake_form_of(f->setup, f->stages).from_file;
}

void snake_form_apply(snake_form *f, form_event event)
{
    snake_setup *setup = f->setup;
    if (event.id >= FIRST_RULE) {
        snake_choices_switch_rule(setup, (sp_snake_rules)1 << (event.id - FIRST_RULE));
    } else if (event.id == ROW_PATH) {
        typed_path_resolve(f->path, setup->level, sizeof setup->level);
    } else {
        const option_spec *option = &SNAKE_OPTIONS.rows[event.id - FIRST_OPTION];
        if (is_named(option, "mode")) {
            step_mode(f, option, event.step);
            return;
        }
        if (is_named(option, "level")) {
            step_maze(f, event.step);
        } else {
            snake_choices_step(setup, option, event.step);
        }
    }
    snake_setup_normalise(setup);
    f->wanted = *setup;
}

#include "screens/ladders/setup_form.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "options/ladders_options.h"
#include "options/option_types.h"
#include "screens/ladders/draw.h"
#include "screens/ladders/rule_words.h"
#include "screens/option_row.h"
#include "screens/typed_path.h"

enum {
    ROW_BOARD = LADDERS_FORM_FIRST_ID,
    ROW_SOURCE,                   /* The size of a random board, or the path of a file. */
    FIRST_OPTION,                 /* And one more for each row of the table. */
    ROW_NAME = FIRST_OPTION + 100 /* And one more for each seat. */
};

static int shipped_count(void)
{
    size_t count = 0;
    while (sp_ladders_board_name(count) != NULL) {
        count++;
    }
    return (int)count;
}

/* The boards that ship come first, then a random one, then a file. */
static int board_choice(const ladders_setup *setup)
{
    const int shipped = shipped_count();
    for (int i = 0; i < shipped; i++) {
        if (sp_same_word(setup->board, sp_ladders_board_name((size_t)i))) {
            return i;
        }
    }
    return ladders_setup_is_random(setup) ? shipped : shipped + 1;
}

ladders_form ladders_form_of(ladders_setup *setup)
{
    ladders_form f = {.setup = setup, .from_file = board_choice(setup) > shipped_count()};
    snprintf(f.path, sizeof f.path, "%s", f.from_file ? setup->board : "");
    return f;
}

static void set_capitalised(widget *w, const char *value)
{
    widget_set_value(w, "%s", value);
    w->value[0] = (char)toupper((unsigned char)w->value[0]);
}

static void add_board_rows(page *p, ladders_form *f)
{
    const ladders_setup *setup = f->setup;
    const option_spec *option = option_find(LADDERS_OPTIONS, "board");
    set_capitalised(page_add_choice(p, ROW_BOARD, option->label, "", option->hint),
                    f->from_file ? "From a file" : setup->board);
    if (f->from_file) {
        page_add_path(p, ROW_SOURCE, (text_buffer){f->path, sizeof f->path, sizeof f->path},
                      "Type the path of a text file with one jump a line, such as \"16 6\".");
        return;
    }
    widget *squares = option_row_add(p, ROW_SOURCE, option_find(LADDERS_OPTIONS, "squares"), setup);
    page_forbid(squares,
                ladders_setup_is_random(setup) ? NULL : "only a random board has a size to choose");
    if (squares->disabled) {
        widget_set_value(squares, "Fixed");
    }
}

/* These are the rows that follow the board's two. */
static void add_option_rows(page *p, const ladders_setup *setup)
{
    ladders_setup shown = *setup;
    shown.rules = ladders_setup_rules(setup);
    const option_spec *end = LADDERS_OPTIONS.rows + LADDERS_OPTIONS.count;
    for (const option_spec *row = option_find(LADDERS_OPTIONS, "squares") + 1; row < end; row++) {
        if (row->label == NULL) {
            continue;
        }
        widget *added =
            option_row_add(p, FIRST_OPTION + (int)(row - LADDERS_OPTIONS.rows), row, &shown);
        if (row->words == LADDERS_FINISHES) {
            set_capitalised(added, rule_words_finish(shown.rules.finish));
        }
    }
}

static void add_names(page *p, ladders_setup *setup)
{
    static const char *const DEFAULTS[] = {"Player 1", "Player 2", "Player 3",
                                           "Player 4", "Player 5", "Player 6"};
    for (int seat = 0; seat < setup->people; seat++) {
        const text_buffer name = {setup->names[seat], SP_LADDERS_NAME_SIZE, SP_LADDERS_NAME_LENGTH};
        widget *box = page_add_aside(p, (widget){.id = ROW_NAME + seat,
                                                 .kind = WIDGET_TEXT,
                                                 .buffer = name,
                                                 .placeholder = DEFAULTS[seat],
                                                 .hint = "Type a name."});
        box->area.x += box->area.h; /* Room for the token. */
        box->area.w -= box->area.h;
    }
}

void ladders_form_arrange(page *p, const ui_context *ui, ladders_form *f)
{
    ladders_setup *setup = f->setup;
    page_begin(p, ui, option_row_count(LADDERS_OPTIONS), (setup->people + 1) / 2);
    add_board_rows(p, f);
    add_option_rows(p, setup);
    add_names(p, setup);
}

void ladders_form_draw_tokens(canvas *c, const ui_context *ui, const page *p)
{
    for (size_t i = 0; i < p->widgets.count; i++) {
        const widget *box = &p->widgets.widgets[i];
        if (box->id >= ROW_NAME) {
            const vec at = {box->area.x - box->area.h / 2, rect_centre(box->area).y};
            ladders_draw_token(c, ui->theme, at, 0.38F * box->area.h, box->id - ROW_NAME);
        }
    }
}

static void step_board(ladders_form *f, int step)
{
    ladders_setup *setup = f->setup;
    const int shipped = shipped_count();
    const int choice =
        page_step_round(f->from_file ? shipped + 1 : board_choice(setup), step, shipped + 2);
    f->from_file = choice > shipped;
    if (f->from_file) {
        typed_path_resolve(f->path, setup->board, sizeof setup->board);
    } else {
        snprintf(setup->board, sizeof setup->board, "%s",
                 choice < shipped ? sp_ladders_board_name((size_t)choice) : "random");
    }
    setup->has_squares = false;
}

static void step_option(ladders_setup *setup, const option_spec *option, form_event event)
{
    setup->rules = ladders_setup_rules(setup); /* The finish steps from the one that is shown. */
    option_row_apply(option, setup, event);
    if (option_member(option, setup) == &setup->people) {
        option_fit_seats(setup->people, &setup->computers, SP_LADDERS_MAX_PLAYERS);
    } else if (option_member(option, setup) == &setup->computers) {
        option_fit_seats(setup->computers, &setup->people, SP_LADDERS_MAX_PLAYERS);
    }
}

void ladders_form_apply(ladders_form *f, form_event event)
{
    ladders_setup *setup = f->setup;
    if (event.id == ROW_BOARD) {
        step_board(f, event.step);
    } else if (event.id == ROW_SOURCE && f->from_file) {
        typed_path_resolve(f->path, setup->board, sizeof setup->board);
    } else if (event.id == ROW_SOURCE) {
        step_option(setup, option_find(LADDERS_OPTIONS, "squares"), event);
    } else if (event.id > ROW_SOURCE && event.id < ROW_NAME) {
        step_option(setup, &LADDERS_OPTIONS.rows[event.id - FIRST_OPTION], event);
    }
}

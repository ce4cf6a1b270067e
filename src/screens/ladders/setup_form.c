#include "screens/ladders/setup_form.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "screens/typed_path.h"

enum {
    ROW_BOARD = LADDERS_FORM_FIRST_ID,
    ROW_SOURCE, /* The size of a random board, or the path of a file. */
    ROW_DICE,
    ROW_SIDES,
    ROW_FINISH,
    ROW_JUMPS,
    ROW_AGAIN,
    ROW_ENTER,
    ROW_BUMP,
    ROW_PEOPLE,
    ROW_COMPUTERS,
    ROW_NAME /* And one more for each seat. */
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

static void add_board_rows(page *p, ladders_form *f)
{
    const ladders_setup *setup = f->setup;
    widget *board =
        page_add_choice(p, ROW_BOARD, "Board", f->from_file ? "From a file" : setup->board,
                        "A board that comes with the game, a random one, or your own.");
    board->value[0] = (char)toupper((unsigned char)board->value[0]);
    if (f->from_file) {
        page_add_path(p, ROW_SOURCE, (text_buffer){f->path, sizeof f->path, sizeof f->path},
                      "Type the path of a text file with one jump a line, such as \"16 6\".");
        return;
    }
    widget *squares = page_add_choice(p, ROW_SOURCE, "Squares", "Fixed", "A random board's size.");
    page_forbid(squares,
                ladders_setup_is_random(setup) ? NULL : "only a random board has a size to choose");
    if (!squares->disabled) {
        widget_set_value(squares, "%d", setup->squares);
    }
}

static void add_rule_rows(page *p, sp_ladders_rules rules)
{
    static const char *const FINISHES[][2] = {
        {"Exact", "It takes the exact roll to finish. A higher one is wasted."},
        {"Clamp", "Any roll that reaches the last square wins."},
        {"Bounce", "A roll past the last square counts back from it."}};
    static const char *const JUMPS[][2] = {
        {"Chain", "A snake or ladder that ends on another is followed on."},
        {"Single", "A roll takes one snake or ladder at most."}};
    page_add_number(p, ROW_DICE, "Dice", rules.dice.count, "How many dice are thrown together.");
    page_add_number(p, ROW_SIDES, "Sides", rules.dice.sides, "How many sides each die has.");
    page_add_choice(p, ROW_FINISH, "Finish", FINISHES[rules.finish][0], FINISHES[rules.finish][1]);
    page_add_choice(p, ROW_JUMPS, "Jumps", JUMPS[rules.jumps][0], JUMPS[rules.jumps][1]);
    page_add_toggle(p, ROW_AGAIN, "Highest roll goes again", rules.six_again,
                    "The highest roll earns another. A third in a row cancels the turn.");
    page_add_toggle(p, ROW_ENTER, "Highest roll to enter", rules.six_to_enter,
                    "Nobody leaves the start without the highest roll.");
    page_add_toggle(p, ROW_BUMP, "Bumping", rules.bump,
                    "Landing on a player sends them back to the start.");
}

static void add_names(page *p, ladders_setup *setup)
{
    static const char *const DEFAULTS[] = {"Player 1", "Player 2", "Player 3",
                                           "Player 4", "Player 5", "Player 6"};
    for (int seat = 0; seat < setup->people; seat++) {
        const text_buffer name = {setup->names[seat], SP_LADDERS_NAME_SIZE, SP_LADDERS_NAME_LENGTH};
        page_add_aside(p, (widget){.id = ROW_NAME + seat,
                                   .kind = WIDGET_TEXT,
                                   .buffer = name,
                                   .placeholder = DEFAULTS[seat],
                                   .hint = "Type a name."});
    }
}

void ladders_form_arrange(page *p, const ui_context *ui, ladders_form *f)
{
    ladders_setup *setup = f->setup;
    page_begin(p, ui, ROW_NAME - ROW_BOARD, (setup->people + 1) / 2);
    add_board_rows(p, f);
    add_rule_rows(p, ladders_setup_rules(setup));
    page_add_number(p, ROW_PEOPLE, "People", setup->people,
                    "Up to six play in all. Names go in the boxes under the board.");
    page_add_number(p, ROW_COMPUTERS, "Computers", setup->computers,
                    "Computers sit after the people, and roll by themselves.");
    add_names(p, setup);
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

static void step_rule(ladders_setup *setup, int row, int step)
{
    static const int SIDES[] = {2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50, 100};
    sp_ladders_rules *rules = &setup->rules;
    switch (row) {
    case ROW_DICE: rules->dice.count = CLAMP(rules->dice.count + step, 1, SP_DICE_MAX_COUNT); break;
    case ROW_SIDES:
        rules->dice.sides = page_step_through(SIDES, COUNT_OF(SIDES), rules->dice.sides, step);
        break;
    case ROW_FINISH:
        rules->finish = (sp_ladders_finish)page_step_round((int)ladders_setup_rules(setup).finish,
                                                           step, SP_FINISH_BOUNCE + 1);
        setup->has_finish = true;
        break;
    case ROW_JUMPS:
        rules->jumps = rules->jumps == SP_JUMPS_CHAIN ? SP_JUMPS_SINGLE : SP_JUMPS_CHAIN;
        break;
    case ROW_AGAIN: rules->six_again = !rules->six_again; break;
    case ROW_ENTER: rules->six_to_enter = !rules->six_to_enter; break;
    default: rules->bump = !rules->bump; break;
    }
}

void ladders_form_apply(ladders_form *f, form_event event)
{
    static const int SQUARES[] = {4,  9,   16,  20,  25,  30,  36,  42,   49,   56,   64,   72,
                                  81, 100, 120, 144, 225, 400, 900, 1600, 2500, 4900, 10000};
    ladders_setup *setup = f->setup;
    if (event.id == ROW_PEOPLE) {
        page_step_seats(&setup->people, &setup->computers, event.step, SP_LADDERS_MAX_PLAYERS);
    } else if (event.id == ROW_COMPUTERS) {
        page_step_seats(&setup->computers, &setup->people, event.step, SP_LADDERS_MAX_PLAYERS);
    } else if (event.id == ROW_BOARD) {
        step_board(f, event.step);
    } else if (event.id == ROW_SOURCE && f->from_file) {
        typed_path_resolve(f->path, setup->board, sizeof setup->board);
    } else if (event.id == ROW_SOURCE) {
        setup->squares = page_step_through(SQUARES, COUNT_OF(SQUARES), setup->squares, event.step);
    } else if (event.id > ROW_SOURCE && event.id < ROW_NAME) {
        step_rule(setup, event.id, event.step);
    }
}

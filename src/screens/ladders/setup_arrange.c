/* Which widgets each page of the set-up has, and where. */
#include "screens/ladders/setup.h"

#include <stdio.h>

#include "base/text.h"
#include "options/ladders_options.h"
#include "options/worlds.h"
#include "screens/ladders/ladders_play.h"
#include "screens/ladders/setup_seats.h"
#include "ui/dialog.h"

/* In units. */
static const float ROW = 38;
static const float GAP = 8;
static const float HEADING = 28;
static const float TILE_CORNER = 14;
static const float BOARD_TILE = 150;
static const float BOARD_PITCH = 124;
static const float DRAW_BUTTON = 210;
static const float ODDS_BUTTON = 140;

/* Of the main page's height, and then of its width. */
static const float BOARDS_SHARE = 0.37F;
static const float SEATS_SHARE = 0.34F;
static const float FIRST_BOARD_SHARE = 0.225F;
static const float RULES_SHARE = 0.6F; /* Of the row that it shares with Back. */

enum {
    MOST_BOARDS = 24, /* In view at once. */
    THREE_ACROSS = 3,
    FOUR_ACROSS = 4
};

/* The options that are pictures on the main page. Each has a sprite of its name. */
static const char *const SWITCHES[] = {"counting", "real-dice", "places", "either-die"};

static const char *const HOUSE_RULES[] = {"dice-count", "dice-sides", "finish",
                                          "jumps",      "six-again",  "six-to-enter",
                                          "bump",       "first",      "hide-chances"};

/* A page as it is being laid out. */
typedef struct layout {
    setup_screen *screen;
    const ui_context *ui;
    ladders_setup *setup;
    rect rest; /* What is left of the panel. */
    float gap;
} layout;

static rect take(layout *l, float height)
{
    return rect_cut_top(&l->rest, height, l->gap);
}

static void add_heading(layout *l, const char *text)
{
    const rect strip = take(l, HEADING * l->ui->unit - l->gap);
    l->screen->headings[l->screen->heading_count++] =
        (setup_heading){text, {strip.x + 2 * l->ui->unit, rect_centre(strip).y + l->ui->unit}};
}

static rect cell(const layout *l, rect area, int columns, int rows, int index)
{
    const vec pitch = {(area.w + l->gap) / (float)columns, (area.h + l->gap) / (float)rows};
    const int row = index / columns;
    return (rect){area.x + (float)(index % columns) * pitch.x, area.y + (float)row * pitch.y,
                  pitch.x - l->gap, pitch.y - l->gap};
}

/* Returns the tile of the next widget to be added, emptied but for its title. */
static setup_tile *next_tile(layout *l, const char *title)
{
    setup_tile *tile = &l->screen->tiles[l->screen->widgets.count];
    *tile = (setup_tile){0};
    sp_utf8_copy(tile->title, sizeof tile->title, title);
    return tile;
}

static setup_tile *add_tile(layout *l, widget added, const char *title, const char *sprite)
{
    setup_tile *tile = next_tile(l, title);
    if (sprite != NULL) {
        snprintf(tile->sprite, sizeof tile->sprite, "ladders/%s", sprite);
    }
    added.kind = WIDGET_TILE;
    added.corner = TILE_CORNER * l->ui->unit;
    added.disabled = added.why_not != NULL;
    form_add(&l->screen->widgets, added);
    return tile;
}

static widget *add_button(layout *l, dialog_button button, rect area, const char *hint)
{
    widget *added = dialog_add_button(&l->screen->widgets, &button, area, false);
    added->on_card = rect_contains(l->screen->places.panel, rect_centre(area));
    added->hint = hint;
    return added;
}

static int option_id(const option_spec *option)
{
    return SETUP_FIRST_OPTION + (int)(option - LADDERS_OPTIONS.rows);
}

/* Some rules read better with the game's own numbers and names. */
static void reword(const ladders_setup *setup, const void *member, widget *row, setup_tile *tile)
{
    const sp_ladders_rules *rules = &setup->rules;
    if (member == &rules->six_again || member == &rules->six_to_enter) {
        snprintf(tile->title, sizeof tile->title, "Throw %d to %s",
                 rules->dice.count * rules->dice.sides,
                 member == &rules->six_again ? "go again" : "start");
    }
    if (member == &setup->first) {
        ladders_setup_name(setup, setup->first, row->value);
    }
    if (rules->either_die && (member == &rules->six_again || member == &rules->dice.count)) {
        row->disabled = true;
        row->why_not = "This does not go with picking one of two dice.";
    }
}

static void add_option(layout *l, const char *name, rect area)
{
    const option_spec *option = option_find(LADDERS_OPTIONS, name);
    ladders_setup shown = *l->setup;
    shown.rules = ladders_setup_rules(l->setup);
    const option_view view = option_show(option, &shown);
    const bool is_switch = option->type == &OPTION_SWITCH;
    setup_tile *tile = next_tile(l, option->label);
    widget *row = form_add(&l->screen->widgets,
                           (widget){.id = option_id(option),
                                    .kind = is_switch ? WIDGET_TOGGLE : WIDGET_CHOICE,
                                    .area = area,
                                    .label = tile->title,
                                    .hint = view.hint,
                                    .level = is_switch && option_is_on(option, &shown) ? 1 : 0});
    widget_set_value(row, "%s", view.title);
    reword(&shown, option_member(option, &shown), row, tile);
}

static int chosen_board(const layout *l)
{
    return board_list_chosen(&l->screen->boards, l->setup);
}

static void add_board(layout *l, int place, rect area)
{
    const board_entry entry = board_list_entry(&l->screen->boards, place);
    setup_tile *tile =
        add_tile(l, (widget){.id = SETUP_FIRST_BOARD + place, .area = area, .hint = entry.hint},
                 entry.title, place == BOARDS_RANDOM ? "random" : "file");
    sp_utf8_copy(tile->remark, sizeof tile->remark, entry.remark != NULL ? entry.remark : "");
    tile->board = entry.board;
    tile->on = place == chosen_board(l);
}

/* Adds what can be done with the chosen board, which is not one that ships. */
static void add_board_row(layout *l, rect row)
{
    board_list *boards = &l->screen->boards;
    const own_board *own = board_list_own(boards, chosen_board(l));
    if (own != NULL) {
        add_button(l, (dialog_button){SETUP_EDIT, "Edit", NULL, 0}, cell(l, row, 3, 1, 0),
                   "Move this board's snakes and ladders.");
        add_button(l, (dialog_button){SETUP_RENAME, "Rename", NULL, 0}, cell(l, row, 3, 1, 1),
                   "Give this board another name.");
        add_button(l, (dialog_button){SETUP_DELETE, "Delete", NULL, 0}, cell(l, row, 3, 1, 2),
                   "Delete this board. You will be asked first.");
    } else if (chosen_board(l) == BOARDS_RANDOM) {
        add_option(l, "squares", cell(l, row, 2, 1, 0));
        add_button(l, (dialog_button){SETUP_SHUFFLE, "New board", "N", 'n'}, cell(l, row, 2, 1, 1),
                   "Make another random board.");
    } else {
        form_add(&l->screen->widgets,
                 (widget){.id = SETUP_PATH,
                          .kind = WIDGET_TEXT,
                          .area = row,
                          .buffer = {boards->path, sizeof boards->path, sizeof boards->path},
                          .placeholder = "Path of the file",
                          .hint = "Type or paste the path of a board file, or drop one here."});
    }
}

/* The last tile leads to the rest, and shows the chosen board if that is one of them. */
static void add_board_strip(layout *l, rect area)
{
    const float first = FIRST_BOARD_SHARE * area.w;
    const rect rest = {area.x + first + l->gap, area.y, area.w - first - l->gap, area.h};
    add_board(l, 0, (rect){area.x, area.y, first, area.h});
    for (int place = 1; place < BOARDS_FIRST_OWN; place++) {
        add_board(l, place, cell(l, rest, BOARDS_FIRST_OWN, 1, place - 1));
    }
    const widget more = {.id = SETUP_OPEN_BOARDS,
                         .area = cell(l, rest, BOARDS_FIRST_OWN, 1, BOARDS_FIRST_OWN - 1),
                         .hint = "The boards that you have drawn, or one from a file."};
    setup_tile *tile = add_tile(l, more, "Yours…", "file");
    tile->on = chosen_board(l) >= BOARDS_FIRST_OWN;
    tile->board = tile->on ? board_list_entry(&l->screen->boards, chosen_board(l)).board : NULL;
}

static void add_seats(layout *l, rect area)
{
    const ladders_setup *setup = l->setup;
    const int count = seating_count(setup);
    const int columns = count == THREE_ACROSS ? FOUR_ACROSS : THREE_ACROSS;
    const int rows = count < columns ? 1 : 2;
    for (int seat = 0; seat < count; seat++) {
        char name[SP_LADDERS_NAME_SIZE];
        ladders_setup_name(setup, seat, name);
        const widget place = {.id = SETUP_FIRST_SEAT + seat,
                              .area = cell(l, area, columns, rows, seat),
                              .hint = "Choose who sits here, and their animal."};
        add_tile(l, place, name, LADDERS_TOKENS[ladders_setup_token(setup, seat)].name);
    }
    if (count < SP_LADDERS_MAX_PLAYERS) {
        const widget place = {.id = SETUP_ADD,
                              .area = cell(l, area, columns, rows, count),
                              .hint = "Up to six can play, and any of them can be the computer."};
        add_tile(l, place, "Add a player", "add")->hollow = true;
    }
}

static const world *world_of(const layout *l, int option)
{
    ladders_setup there = *l->setup;
    there.world = option;
    return ladders_world(l->ui, &there);
}

static void add_switches(layout *l, rect area)
{
    const int count = (int)COUNT_OF(SWITCHES);
    for (int i = 0; i < count; i++) {
        const option_spec *option = option_find(LADDERS_OPTIONS, SWITCHES[i]);
        const widget place = {.id = option_id(option),
                              .area = cell(l, area, count + 1, 1, i),
                              .hint = option->hint,
                              .repeats = true};
        add_tile(l, place, option->label, option->name)->on = option_is_on(option, l->setup);
    }
    const widget place = {.id = SETUP_OPEN_WORLDS,
                          .area = cell(l, area, count + 1, 1, count),
                          .hint = "Choose the scenery and the music."};
    add_tile(l, place, "World…", NULL)->place = world_of(l, l->setup->world);
}

static void add_main_page(layout *l)
{
    const float u = l->ui->unit;
    const bool has_row = chosen_board(l) >= BOARDS_SHIPPED;
    const float height = l->rest.h - (3 * HEADING + 2 * GAP + (has_row ? ROW + GAP : 0)) * u;
    add_heading(l, "Board");
    add_board_strip(l, take(l, BOARDS_SHARE * height));
    if (has_row) {
        add_board_row(l, take(l, ROW * u));
    }
    add_heading(l, "Players");
    add_seats(l, take(l, SEATS_SHARE * height));
    add_heading(l, "Ways to play");
    add_switches(l, l->rest);
}

static void add_boards_page(layout *l)
{
    setup_screen *self = l->screen;
    const float u = l->ui->unit;
    const rect area = take(l, l->rest.h - (ROW + GAP) * u);
    const scroller_shape shape = {board_list_file(&self->boards) + 1,
                                  MAX((int)(area.w / (BOARD_TILE * u)), 1),
                                  SETUP_FIRST_BOARD,
                                  1,
                                  MOST_BOARDS,
                                  BOARD_PITCH * u};
    scroller_arrange(&self->list, l->ui, area, shape, &self->widgets);
    for (int place = scroller_first(&self->list); place < scroller_end(&self->list); place++) {
        add_board(l, place, scroller_cell(&self->list, place));
    }
    if (chosen_board(l) >= BOARDS_SHIPPED) {
        add_board_row(l, l->rest);
    }
}

static void add_name_row(layout *l, rect row)
{
    setup_screen *self = l->screen;
    const rect last = cell(l, row, FOUR_ACROSS, 1, FOUR_ACROSS - 1);
    char name[SP_LADDERS_NAME_SIZE];
    ladders_setup_name(l->setup, self->seat, name);
    const bool is_person = self->seat < l->setup->people;
    const text_buffer buffer = {is_person ? l->setup->names[self->seat] : next_tile(l, name)->title,
                                SP_LADDERS_NAME_SIZE, SP_LADDERS_NAME_LENGTH};
    form_add(&self->widgets, (widget){.id = SETUP_NAME,
                                      .kind = WIDGET_TEXT,
                                      .area = {row.x, row.y, row.w - last.w - l->gap, row.h},
                                      .buffer = buffer,
                                      .placeholder = "Type a name",
                                      .hint = "Type a name, or pick somebody below.",
                                      .disabled = !is_person});
    add_button(l, (dialog_button){SETUP_REMOVE, "Remove", NULL, 0}, last, "Empty this seat.")
        ->disabled = seating_count(l->setup) == 1;
}

static void add_sitters(layout *l, const progress *people)
{
    const int seat = l->screen->seat;
    const int count = (int)people->count + 2;
    const int rows = (count + FOUR_ACROSS - 1) / FOUR_ACROSS;
    const rect area = take(l, (float)rows * (ROW + GAP) * l->ui->unit);
    const bool is_person = seat < l->setup->people;
    const widget guest = {.id = SETUP_GUEST,
                          .area = cell(l, area, FOUR_ACROSS, rows, 0),
                          .hint = "Somebody with no profile, who can type a name."};
    const widget computer = {.id = SETUP_COMPUTER,
                             .area = cell(l, area, FOUR_ACROSS, rows, 1),
                             .hint = "Computers sit after the people, and roll by themselves."};
    add_tile(l, guest, "Guest", NULL)->on = is_person && l->setup->profiles[seat] == 0;
    add_tile(l, computer, "Computer", "computer")->on = !is_person;
    for (int i = 0; i < (int)people->count; i++) {
        const int holder = seating_find_profile(l->setup, people->profiles[i].id);
        const widget place = {.id = SETUP_FIRST_PROFILE + i,
                              .area = cell(l, area, FOUR_ACROSS, rows, i + 2),
                              .hint = "One of this computer's profiles.",
                              .why_not = holder >= 0 && holder != seat ? "They already have a seat."
                                                                       : NULL};
        add_tile(l, place, people->profiles[i].name, NULL)->on = holder == seat;
    }
}

static void add_seat_page(layout *l, const progress *people)
{
    add_heading(l, "Who sits here?");
    add_name_row(l, take(l, (ROW + GAP) * l->ui->unit));
    add_sitters(l, people);
    add_heading(l, "Which animal?");
    for (int token = 0; token < LADDERS_TOKEN_COUNT; token++) {
        const int holder = seating_find_token(l->setup, token);
        const bool taken = holder >= 0 && holder != l->screen->seat;
        const widget place = {
            .id = SETUP_FIRST_TOKEN + token,
            .area = cell(l, l->rest, FOUR_ACROSS, LADDERS_TOKEN_COUNT / FOUR_ACROSS, token),
            .hint = taken ? "Somebody has this one. Pick it to swap." : "Move this animal."};
        setup_tile *tile =
            add_tile(l, place, LADDERS_TOKENS[token].title, LADDERS_TOKENS[token].name);
        tile->on = holder == l->screen->seat;
        tile->hollow = taken;
        if (taken) {
            ladders_setup_name(l->setup, holder, tile->title);
        }
    }
}

static void add_worlds_page(layout *l)
{
    for (int i = 0; i <= WORLD_COUNT; i++) {
        const widget place = {
            .id = SETUP_FIRST_WORLD + i,
            .area = cell(l, l->rest, THREE_ACROSS, WORLD_COUNT / THREE_ACROSS + 1, i),
            .hint = i == WORLD_AUTO ? "The meadow, or a surprise on a random board."
                                    : "A world changes the scenery and the music, not the game."};
        setup_tile *tile = add_tile(l, place, WORLD_WORDS[i].title, "random");
        tile->place = i != WORLD_AUTO ? world_of(l, i) : NULL;
        tile->on = i == l->setup->world;
    }
}

static void add_rules_page(layout *l)
{
    const int count = (int)COUNT_OF(HOUSE_RULES);
    for (int i = 0; i < count; i++) {
        add_option(l, HOUSE_RULES[i], cell(l, l->rest, 1, count, i));
    }
}

/* Odds and the editor stand level with the title. */
static void add_buttons(layout *l)
{
    static const dialog_button START = {SETUP_START, "Start", NULL, 0};
    setup_screen *self = l->screen;
    const showcase *at = &self->places;
    const float u = l->ui->unit;
    const float gap = 1.5F * l->gap;
    rect rest = at->minor_buttons;
    const rect draw = {at->card.x + at->card.w - DRAW_BUTTON * u, at->title.y - rest.h / 2,
                       DRAW_BUTTON * u, rest.h};
    add_button(l, (dialog_button){SETUP_ODDS, "Odds", "O", 'o'},
               (rect){draw.x - gap - ODDS_BUTTON * u, draw.y, ODDS_BUTTON * u, draw.h},
               "See how long this game takes, and who is likeliest to win.")
        ->disabled = setup_problem(self) != NULL;
    add_button(l, (dialog_button){SETUP_DRAW, "Draw a board", "E", 'e'}, draw,
               "Put the snakes and ladders where you like.");
    if (self->page == SETUP_MAIN) {
        const rect rules = {rest.x, rest.y, RULES_SHARE * rest.w, rest.h};
        add_button(l, (dialog_button){SETUP_OPEN_RULES, "House rules", NULL, 0}, rules,
                   "The dice, how to finish, bumping and more.");
        rest.x += rules.w + gap;
        rest.w -= rules.w + gap;
    }
    add_button(l, (dialog_button){SETUP_BACK, self->page == SETUP_MAIN ? "Back" : "Done", "Esc", 0},
               rest, NULL);
    /* A file may be mended while the screen is open, so Start stays ready to read it again. */
    dialog_add_button(&self->widgets, &START, at->main_button, true)->disabled =
        setup_problem(self) != NULL && chosen_board(l) < BOARDS_FIRST_OWN;
}

void setup_arrange(setup_screen *self, app_context *app)
{
    self->places = showcase_layout(&app->ui, true);
    self->heading_count = 0;
    form_clear(&self->widgets);
    layout l = {self, &app->ui, &app->ladders, self->places.content, GAP * app->ui.unit};
    switch (self->page) {
    case SETUP_MAIN: add_main_page(&l); break;
    case SETUP_BOARDS: add_boards_page(&l); break;
    case SETUP_SEAT: add_seat_page(&l, &app->store.people); break;
    case SETUP_WORLDS: add_worlds_page(&l); break;
    case SETUP_RULES: add_rules_page(&l); break;
    }
    add_buttons(&l);
}

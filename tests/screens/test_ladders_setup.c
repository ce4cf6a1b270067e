/* The set-up of Snakes and Ladders, by mouse alone and by arrows alone. */
#include "app/player.h"
#include "gfx/hash.h"
#include "options/ladders_options.h"
#include "screens/editor/editor.h"
#include "screens/ladders/draw.h"
#include "screens/ladders/setup.h"
#include "screens/ladders/setup_seats.h"
#include "screens/screens.h"
#include "support/headless.h"
#include "support/scratch.h"

static setup_screen *screen_of(headless *h)
{
    return (setup_screen *)h->app.stack[0];
}

static headless *opened(const folder *data)
{
    headless *h = headless_create();
    if (data != NULL) {
        app_load(&h->app, *data);
    }
    headless_show(h, ladders_setup_screen_create(&h->app, false));
    headless_finish_work(h);
    return h;
}

static void tap(headless *h, int id)
{
    const form *f = &screen_of(h)->widgets;
    size_t i = 0;
    while (i < f->count && f->widgets[i].id != id) {
        i++;
    }
    ck_assert_msg(i < f->count, "widget %d is not on the page", id);
    const rect area = f->widgets[i].area;
    headless_click(h, (vec){area.x + 0.9F * area.w, rect_centre(area).y});
    headless_finish_work(h);
}

static int option(const char *name)
{
    return SETUP_FIRST_OPTION + (int)(option_find(LADDERS_OPTIONS, name) - LADDERS_OPTIONS.rows);
}

static void type(headless *h, const char *text)
{
    action typed = {.kind = ACTION_TEXT};
    snprintf(typed.text, sizeof typed.text, "%s", text);
    headless_send(h, typed);
}

START_TEST(a_family_sets_up_by_mouse)
{
    headless *h = opened(NULL);
    app_add_profile(&h->app, "Mia");
    const int taps[] = {
        SETUP_FIRST_BOARD,  SETUP_FIRST_SEAT,        SETUP_COMPUTER,        SETUP_BACK,
        SETUP_ADD,          SETUP_FIRST_PROFILE + 1, SETUP_FIRST_TOKEN + 7, SETUP_BACK,
        option("counting"), option("places"),        SETUP_OPEN_WORLDS,     SETUP_FIRST_WORLD + 4,
        SETUP_BACK,         SETUP_OPEN_RULES,        option("bump"),        SETUP_START};
    for (size_t i = 0; i < COUNT_OF(taps); i++) {
        tap(h, taps[i]);
    }
    const ladders_setup *kept = &h->app.prefs.ladders;
    ck_assert_uint_eq(json_array_size(headless_latest(h, "positions")), 3);
    ck_assert_str_eq(kept->board, "garden");
    ck_assert_str_eq(kept->names[1], "Mia");
    ck_assert(kept->people == 2 && kept->profiles[1] == app_profile(&h->app)->id);
    ck_assert(kept->counting && kept->places && kept->rules.bump && kept->world == 4);
    ck_assert_int_eq(ladders_setup_token(kept, 0), 1);
    ck_assert_int_eq(ladders_setup_token(kept, 1), 7);
    ck_assert_int_eq(ladders_setup_token(kept, 2), 0);
    headless_destroy(h);
}

START_TEST(a_seat_follows_its_profile_until_a_name_is_typed)
{
    headless *h = opened(NULL);
    ladders_setup *setup = &h->app.ladders;
    tap(h, SETUP_FIRST_SEAT);
    tap(h, SETUP_FIRST_PROFILE);
    tap(h, SETUP_BACK);
    tap(h, SETUP_FIRST_SEAT + 1);
    tap(h, SETUP_FIRST_PROFILE);
    ck_assert_int_eq(setup->profiles[1], 0);
    app_rename_profile(&h->app, setup->profiles[0], "Ola");
    seating_follow_profiles(setup, &h->app.store.people);
    ck_assert_str_eq(setup->names[0], "Ola");
    tap(h, SETUP_BACK);
    tap(h, SETUP_FIRST_SEAT);
    type(h, "f");
    ck_assert_str_eq(setup->names[0], "Olaf");
    ck_assert_int_eq(setup->profiles[0], 0);
    headless_destroy(h);
}

START_TEST(a_taken_animal_is_swapped_and_the_last_player_stays)
{
    headless *h = opened(NULL);
    ladders_setup *setup = &h->app.ladders;
    setup->first = 1;
    tap(h, SETUP_FIRST_SEAT);
    tap(h, SETUP_FIRST_TOKEN + 1);
    ck_assert(ladders_setup_token(setup, 0) == 1 && ladders_setup_token(setup, 1) == 0);
    tap(h, SETUP_REMOVE);
    tap(h, SETUP_FIRST_SEAT);
    tap(h, SETUP_REMOVE);
    ck_assert(setup->people == 1 && ladders_setup_token(setup, 0) == 0);
    ck_assert_int_eq(ladders_setup_check(setup, NULL), SP_OK);
    headless_destroy(h);
}

START_TEST(a_choice_of_dice_puts_aside_what_clashes)
{
    headless *h = opened(NULL);
    h->app.ladders.rules = (sp_ladders_rules){.dice = {3, 6}, .six_again = true};
    tap(h, option("either-die"));
    ck_assert(h->app.ladders.rules.either_die);
    ck_assert_int_eq(ladders_setup_check(&h->app.ladders, NULL), SP_OK);
    headless_destroy(h);
}

START_TEST(an_own_board_is_listed_renamed_and_deleted)
{
    const folder data = scratch_folder();
    shelf_file file = {0};
    require(shelf_save(&data, &BOARD_SHELF, &file, "My hill", "size 20\nladder 2 9\n", NULL) ==
            SP_OK);
    headless *h = opened(&data);
    const own_boards *own = &screen_of(h)->boards.own;
    ck_assert_str_eq(own->list[0].title, "My hill");
    tap(h, SETUP_OPEN_BOARDS);
    tap(h, SETUP_FIRST_BOARD + BOARDS_FIRST_OWN);
    ck_assert_int_eq(sp_ladders_board_squares(screen_of(h)->latest.board), 20);
    tap(h, SETUP_EDIT);
    ck_assert(editor_is(h->app.stack[h->app.depth - 1]));
    headless_keys(h, "\033");
    headless_finish_work(h);
    tap(h, SETUP_RENAME);
    type(h, "Big dune");
    headless_keys(h, "\n");
    headless_finish_work(h);
    ck_assert_ptr_nonnull(strstr(h->app.ladders.board, "/boards/big-dune.txt"));
    tap(h, SETUP_DELETE);
    headless_keys(h, "\t\n");
    headless_finish_work(h);
    ck_assert_uint_eq(own->count, 0);
    ck_assert_ptr_null(setup_problem(screen_of(h)));
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(odds_and_the_editor_open_and_lead_back)
{
    headless *h = opened(NULL);
    tap(h, SETUP_FIRST_BOARD);
    const int buttons[] = {SETUP_DRAW, SETUP_ODDS};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        tap(h, buttons[i]);
        ck_assert_uint_eq(h->app.depth, 2);
        ck_assert(editor_is(h->app.stack[1]) == (buttons[i] == SETUP_DRAW));
        headless_keys(h, "\033");
        ck_assert_uint_eq(h->app.depth, 1);
        ck_assert_str_eq(h->app.ladders.board, "garden");
    }
    headless_destroy(h);
}

/* Counts the widgets that arrows lead to, from the first. */
static size_t count_reached(headless *h)
{
    const form *f = &screen_of(h)->widgets;
    int found[FORM_MAX_WIDGETS] = {f->widgets[0].id};
    size_t count = 1;
    for (size_t i = 0; i < 4 * count; i++) {
        form moved = *f;
        moved.focus = found[i / 4];
        form_handle(&moved, &(action){.kind = ACTION_ARROW, .arrow = (arrow)(i % 4)});
        size_t known = 0;
        while (known < count && found[known] != moved.focus) {
            known++;
        }
        found[known] = moved.focus;
        count += known == count;
    }
    return count;
}

START_TEST(everything_is_apart_in_the_window_and_in_reach_of_arrows)
{
    static const int SIZES[][2] = {{640, 480}, {1280, 720}, {720, 1280}};
    headless *h = opened(NULL);
    const form *f = &screen_of(h)->widgets;
    h->app.ladders.computers = 3;
    tap(h, SETUP_FIRST_BOARD + BOARDS_RANDOM);
    for (size_t i = 0; i < COUNT_OF(SIZES) * (SETUP_RULES + 1); i++) {
        screen_of(h)->page = (setup_page)(i / COUNT_OF(SIZES));
        headless_resize(h, SIZES[i % COUNT_OF(SIZES)][0], SIZES[i % COUNT_OF(SIZES)][1]);
        for (size_t a = 0; a < f->count; a++) {
            const rect r = f->widgets[a].area;
            require(r.x >= 0 && r.y >= 0 && r.x + r.w <= h->app.ui.size.x &&
                    r.y + r.h <= h->app.ui.size.y && r.h >= 36 * h->app.ui.unit);
            for (size_t b = 0; b < a; b++) {
                require(!rect_overlaps(r, f->widgets[b].area));
            }
        }
        ck_assert_uint_eq(count_reached(h), f->count);
    }
    headless_destroy(h);
}

START_TEST(every_shipped_board_is_offered_and_every_animal_has_its_own_picture)
{
    headless *h = opened(NULL);
    ck_assert_ptr_null(sp_ladders_board_name(BOARDS_SHIPPED));
    headless_draw(h);
    uint64_t pictures[LADDERS_TOKEN_COUNT + 1];
    for (int token = 0; token <= LADDERS_TOKEN_COUNT; token++) {
        picture drawn;
        canvas_begin(h->surface, 40, 40, BLACK);
        if (token < LADDERS_TOKEN_COUNT) {
            ladders_draw_token(h->surface, h->app.ui.theme, (vec){20, 20}, 15, token);
        }
        require(canvas_finish(h->surface, &drawn, NULL) == SP_OK);
        pictures[token] = hash_bytes(1, drawn.pixels, sizeof(uint32_t[40][40]));
        for (int other = 0; other < token; other++) {
            ck_assert_uint_ne(pictures[token], pictures[other]);
        }
    }
    headless_destroy(h);
}

SUITE(a_family_sets_up_by_mouse, a_seat_follows_its_profile_until_a_name_is_typed,
      a_taken_animal_is_swapped_and_the_last_player_stays, a_choice_of_dice_puts_aside_what_clashes,
      an_own_board_is_listed_renamed_and_deleted, odds_and_the_editor_open_and_lead_back,
      everything_is_apart_in_the_window_and_in_reach_of_arrows,
      every_shipped_board_is_offered_and_every_animal_has_its_own_picture)

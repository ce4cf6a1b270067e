/* The Versus screen: its games, who gets which seat and colour, and where things lie. */
#include "screens/screens.h"
#include "screens/snake/hud.h"
#include "screens/snake/seats.h"
#include "screens/versus/layout.h"
#include "screens/versus/lobby.h"
#include "support/headless.h"
#include "support/scratch.h"

enum {
    ARROWS,
    WASD,
    IJKL
};

static headless *at_versus(const folder *data)
{
    headless *h = headless_create();
    app_load(&h->app, *data);
    headless_show(h, versus_screen_create(&h->app));
    return h;
}

static void steer(headless *h, int key_set, arrow way)
{
    headless_send(h, (action){.kind = ACTION_ARROW, .arrow = way, .key_set = key_set});
}

static void press_pad(headless *h, int pad, action_kind kind)
{
    headless_send(h, (action){.kind = kind, .key_set = pad, .from_pad = true});
}

/* Plays a tick of the game that has begun, and leaves. Returns it as saved, to be released. */
static record saved_game(headless *h, const folder *data)
{
    for (int frames = 0; json_integer_value(headless_latest(h, "tick")) == 0; frames++) {
        ck_assert_int_lt(frames, 100);
        for (int key_set = 0; key_set < KEY_SETS; key_set++) {
            steer(h, key_set, ARROW_DOWN);
        }
        headless_run(h, NS_PER_SECOND / 10);
    }
    headless_destroy(h);
    record game = {0};
    const save_list list = saves_list(data, RECORD_SNAKE);
    ck_assert_uint_eq(list.count, 1);
    ck_assert(saves_open(data, list.entries[0].id, RECORD_VERIFIED, &game, &(notes){0}));
    free(list.entries);
    scratch_remove(data);
    return game;
}

START_TEST(every_game_can_be_played_by_any_number_of_people)
{
    for (const versus_game *game = VERSUS_GAMES; game < VERSUS_GAMES + VERSUS_GAME_COUNT; game++) {
        lobby seated = lobby_default();
        for (int key_set = 0; key_set < KEY_SETS; key_set++) {
            lobby_join(&seated, key_set, false);
            snake_setup setup = lobby_setup(&seated, game->seats);
            sp_error error = {0};
            ck_assert_msg(versus_game_apply(game, &setup, &error) == SP_OK &&
                              snake_setup_check(&setup, &error) == SP_OK &&
                              snake_setup_try(&setup, &error) == SP_OK,
                          "%s: %s", game->title, error.message);
            ck_assert_int_eq(snake_setup_snakes(&setup), MAX(game->seats, key_set + 1));
            ck_assert_ptr_eq(versus_game_of(&setup), game);
            snake_setup_release(&setup);
        }
    }
}

START_TEST(enter_alone_starts_a_duel)
{
    const folder data = scratch_folder();
    headless *h = at_versus(&data);
    headless_keys(h, "\n");
    record game = saved_game(h, &data);
    ck_assert_int_eq(game.snake.rivals, 1);
    ck_assert_int_eq(game.snake.rules.width, 20);
    ck_assert_int_eq(game.snake.rules.length, 3);
    ck_assert_str_eq(seat_name(&game.snake, 0), "You");
    ck_assert_str_eq(seat_name(&game.snake, 1), "Fang");
    record_release(&game);
}

START_TEST(the_mouse_alone_sets_a_game_up)
{
    const folder data = scratch_folder();
    headless *h = at_versus(&data);
    const versus_layout l = versus_layout_of(&h->app.ui);
    headless_click(h, rect_centre(l.rivals));
    headless_click(h, vec_add(rect_centre(l.strength), (vec){0.4F * l.strength.w, 0}));
    headless_click(h, rect_centre(versus_swatch(&h->app.ui, l.seats[0], 1)));
    headless_click(h, rect_centre(l.games[2]));
    record game = saved_game(h, &data);
    ck_assert_int_eq(game.snake.time_seconds, 45);
    ck_assert_int_eq(game.snake.rivals, 2);
    ck_assert_int_eq(game.snake.strength, SP_RIVAL_HARD);
    for (size_t seat = 0; seat < 3; seat++) {
        ck_assert_uint_eq(seat_skin(&game.snake, seat), seat + 1);
    }
    record_release(&game);
}

START_TEST(people_join_and_leave_by_their_own_keys_and_wasd_has_the_left_seat)
{
    const folder data = scratch_folder();
    headless *h = at_versus(&data);
    steer(h, ARROWS, ARROW_RIGHT);
    steer(h, WASD, ARROW_UP);
    steer(h, IJKL, ARROW_UP);
    steer(h, IJKL, ARROW_DOWN);
    steer(h, WASD, ARROW_LEFT);
    headless_keys(h, "\n");
    record game = saved_game(h, &data);
    ck_assert_int_eq(game.snake.first_to, 10);
    ck_assert_int_eq(game.snake.players, 2);
    ck_assert_int_eq(game.snake.rivals, 2);
    ck_assert_int_eq(game.snake.controls[0], 1 + WASD);
    ck_assert_int_eq(game.snake.controls[1], 1 + ARROWS);
    ck_assert_uint_eq(seat_skin(&game.snake, 0), THEME_SKINS - 1);
    ck_assert_uint_eq(seat_skin(&game.snake, 1), 0);
    ck_assert_str_eq(seat_name(&game.snake, 1), "Player 2");
    ui_context ui = {.key_names = {"Arrows", "WASD"}};
    char label[WIDGET_TEXT_SIZE];
    seat_write_label(&ui, &game.snake, 0, label, sizeof label);
    ck_assert_str_eq(label, "Player 1 · WASD");
    ui.by_pad = true;
    seat_write_label(&ui, &game.snake, 1, label, sizeof label);
    ck_assert_str_eq(label, "Player 2 · Pad 1 or Arrows");
    record_release(&game);
}

START_TEST(pads_join_by_a_button_and_sit_in_order)
{
    const folder data = scratch_folder();
    headless *h = at_versus(&data);
    for (int pad = 2; pad >= 0; pad--) {
        press_pad(h, pad, ACTION_CONFIRM);
    }
    press_pad(h, 2, ACTION_BACK);
    press_pad(h, 0, ACTION_CONFIRM);
    record game = saved_game(h, &data);
    ck_assert_int_eq(game.snake.players, 2);
    ck_assert_int_eq(game.snake.rivals, 0);
    ck_assert_int_eq(game.snake.controls[0], 1);
    ck_assert_int_eq(game.snake.controls[1], 2);
    record_release(&game);
}

START_TEST(the_card_leads_back_to_the_games_with_everyone_still_seated)
{
    headless *h = headless_create();
    headless_show(h, versus_screen_create(&h->app));
    steer(h, IJKL, ARROW_UP);
    steer(h, ARROWS, ARROW_RIGHT);
    steer(h, WASD, ARROW_UP);
    steer(h, WASD, ARROW_LEFT);
    const uint64_t seated = headless_checksum(h, 0);
    headless_keys(h, "\n\033");
    ck_assert_uint_ne(headless_checksum(h, 0), seated);
    headless_keys(h, "v");
    ck_assert_uint_eq(headless_checksum(h, 0), seated);
    headless_destroy(h);
}

START_TEST(escape_goes_home_and_changes_nothing)
{
    headless *h = headless_create();
    headless_show(h, home_screen_create(&h->app));
    const uint64_t home = headless_checksum(h, 0);
    app_replace(&h->app, versus_screen_create(&h->app));
    steer(h, WASD, ARROW_UP);
    headless_keys(h, "DDDL");
    ck_assert_uint_ne(headless_checksum(h, 0), home);
    headless_keys(h, "\033");
    ck_assert_uint_eq(headless_checksum(h, 0), home);
    ck_assert_int_eq(h->app.snake.players, 1);
    ck_assert_int_eq(h->app.snake.rivals, 0);
    headless_destroy(h);
}

START_TEST(nothing_overlaps_or_leaves_the_window)
{
    static const int SIZES[][2] = {{640, 480}, {1280, 720}, {720, 1280}, {900, 1000}, {3840, 2160}};
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        const ui_context ui = ui_make(theme_default(), SIZES[size][0], SIZES[size][1]);
        const versus_layout l = versus_layout_of(&ui);
        rect parts[5 + VERSUS_GAME_COUNT] = {l.heading, l.back, l.bench, l.rivals, l.strength};
        memcpy(parts + 5, l.games, sizeof l.games);
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            const rect r = parts[i];
            ck_assert(r.x >= 0 && r.y >= 0 && r.x + r.w <= ui.size.x && r.y + r.h <= ui.size.y);
            ck_assert(r.w >= 120 * ui.unit && r.h >= 40 * ui.unit);
            for (size_t j = 0; j < i; j++) {
                ck_assert(!rect_overlaps(r, parts[j]));
            }
        }
    }
}

START_TEST(the_bar_names_the_game_that_was_chosen)
{
    for (size_t i = 0; i < VERSUS_GAME_COUNT; i++) {
        snake_setup setup = snake_setup_default();
        snake_match m = {0};
        char title[256];
        setup.players = 2;
        setup.colours[0] = 1;
        require(versus_game_apply(&VERSUS_GAMES[i], &setup, NULL) == SP_OK);
        require(match_start(&m, &setup, NULL) == SP_OK);
        hud_write_title(&m, 0, title, sizeof title);
        ck_assert_msg(strstr(title, VERSUS_GAMES[i].title) != NULL, "%s", title);
        match_release(&m);
        snake_setup_release(&setup);
    }
}

SUITE(the_bar_names_the_game_that_was_chosen, every_game_can_be_played_by_any_number_of_people,
      enter_alone_starts_a_duel, the_mouse_alone_sets_a_game_up,
      people_join_and_leave_by_their_own_keys_and_wasd_has_the_left_seat,
      pads_join_by_a_button_and_sit_in_order, escape_goes_home_and_changes_nothing,
      the_card_leads_back_to_the_games_with_everyone_still_seated,
      nothing_overlaps_or_leaves_the_window)

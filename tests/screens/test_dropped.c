#include "screens/dropped.h"
#include "screens/editor/editor.h"
#include "screens/screens.h"
#include "store/data_folder.h"
#include "store/file_kind.h"
#include "store/record_file.h"
#include "support/headless.h"
#include "support/saves.h"

static const char MAZE[] = "title Rooms\n1...#\n.....\n";

/* Returns a game that is two ticks old. */
static headless *playing(const folder *f)
{
    headless *h = headless_snake("size=30x9;speed=10");
    h->app.store.data = *f;
    h->app.open_dropped = dropped_open;
    headless_keys(h, "R");
    headless_run(h, 250 * NS_PER_MS);
    return h;
}

static void drop(headless *h, const folder *f, const char *name)
{
    action act = {.kind = ACTION_DROP};
    memcpy(act.text, data_path_of(f, name).text, sizeof act.text);
    headless_send(h, act);
}

START_TEST(a_level_or_a_board_opens_and_the_game_is_saved)
{
    for (int is_board = 0; is_board < 2; is_board++) {
        const folder f = data_create();
        headless *h = playing(&f);
        data_put(&f, "sent", is_board ? "squares 30\nladder 3 22\nsnake 27 5\n" : MAZE);
        drop(h, &f, "sent");
        autosave_flush(&h->app.store);
        ck_assert_uint_eq(saves_count(&f, RECORD_SNAKE), 1);
        ck_assert_uint_eq(h->app.depth, 1);
        ck_assert_int_eq(strstr(h->app.ladders.board, "/sent") != NULL, is_board);
        ck_assert_int_eq(json_integer_value(headless_latest(h, "tick")) > 0, is_board);
        headless_destroy(h);
        data_destroy(f);
    }
}
END_TEST

START_TEST(a_puzzle_opens_as_one)
{
    const folder f = data_create();
    headless *h = playing(&f);
    data_put(&f, "sent", "title Bite\napple @\n1...@\n");
    drop(h, &f, "sent");
    headless_keys(h, "R");
    headless_run(h, NS_PER_SECOND);
    ck_assert_int_eq(json_integer_value(headless_latest(h, "tick")), 1);
    headless_destroy(h);
    data_destroy(f);
}
END_TEST

START_TEST(the_editor_opens_a_level_and_keeps_the_work_that_it_had)
{
    const folder f = data_create();
    headless *h = playing(&f);
    headless_show(h, maze_editor_screen_create(&h->app));
    headless_send(h, (action){.kind = ACTION_PASTE, .pasted = "title Unsaved\n1..\n"});
    data_put(&f, "sent", MAZE);
    drop(h, &f, "sent");
    const editor *e = (const editor *)h->app.stack[1];
    ck_assert_str_eq(e->kind->name(e->document), "Rooms");
    headless_show(h, maze_editor_screen_create(&h->app));
    e = (const editor *)h->app.stack[2];
    ck_assert_str_eq(e->kind->name(e->document), "Unsaved");
    headless_destroy(h);
    data_destroy(f);
}
END_TEST

START_TEST(records_replay_over_a_game_that_waits)
{
    const folder f = data_create();
    headless *h = playing(&f);
    record game = data_ladders(NULL, 5);
    ck_assert_int_eq(record_write(&game, data_path_of(&f, "sent").text, NULL), SP_OK);
    ck_assert(h->app.in_play);
    for (int i = 0; i < 2 * APP_MAX_SCREENS; i++) {
        drop(h, &f, "sent");
    }
    ck_assert_uint_eq(h->app.depth, APP_MAX_SCREENS);
    headless_keys(h, "\033\033\033\033\033\033\033");
    ck_assert_uint_eq(h->app.depth, 1);
    ck_assert(!h->app.in_play);
    autosave_flush(&h->app.store);
    ck_assert_uint_eq(saves_count(&f, RECORD_SNAKE), 1);
    record_release(&game);
    headless_destroy(h);
    data_destroy(f);
}
END_TEST

START_TEST(anything_else_gets_its_cause_and_changes_no_screen)
{
    static const struct {
        const char *text, *cause;
    } CASES[] = {{"1..\n.a.\n", "sent:2:2: portal 'a' is unpaired"},
                 {"squares 50\nladder 8 15\nladder 8 27\n", "sent:3"},
                 {"{\"format\": \"other\"}", "serpentine-record"},
                 {"", "sent:1"},
                 {"Dear Ada,\nthank you for the letter.\n", "sent:2"},
                 {NULL, "No such file"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const folder f = data_create();
        headless *h = playing(&f);
        const screen *before = h->app.stack[0];
        if (CASES[i].text != NULL) {
            data_put(&f, "sent", CASES[i].text);
        }
        drop(h, &f, "sent");
        assert_contains(h->app.messages.queue.lines[0], CASES[i].cause);
        ck_assert(h->app.depth == 1 && h->app.stack[0] == before);
        headless_destroy(h);
        data_destroy(f);
    }
}
END_TEST

START_TEST(numbers_alone_can_be_a_maze_or_a_board)
{
    const folder f = data_create();
    data_put(&f, "maze", "1,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n");
    data_put(&f, "board", "4,14\n17,7\n21,42\n");
    ck_assert_int_eq(file_kind_of(data_path_of(&f, "maze").text, NULL), FILE_KIND_LEVEL);
    ck_assert_int_eq(file_kind_of(data_path_of(&f, "board").text, NULL), FILE_KIND_BOARD);
    data_destroy(f);
}
END_TEST

SUITE(the_editor_opens_a_level_and_keeps_the_work_that_it_had, a_puzzle_opens_as_one,
      a_level_or_a_board_opens_and_the_game_is_saved, records_replay_over_a_game_that_waits,
      anything_else_gets_its_cause_and_changes_no_screen, numbers_alone_can_be_a_maze_or_a_board)

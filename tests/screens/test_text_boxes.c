/* Names and paths, as they are typed on the set-up screens. */
#include "os/paths.h"
#include "screens/screens.h"
#include "screens/typed_path.h"
#include "support/events.h"
#include "support/scratch.h"

/* From Start to the last of the boards, and there to the file. */
#define TO_BOARD_PATH "\t\t\t\t\t\t\n\n"

static headless *in_the_second_name(void)
{
    headless *h = headless_create();
    h->app.layout = events_layout(LAYOUT_GERMAN);
    headless_show(h, ladders_setup_screen_create(&h->app, false));
    headless_finish_work(h);
    ck_assert_ptr_null(app_text_box(&h->app));
    headless_keys(h, "\t\t\t\t\t\t\t\t\n"); /* Past the boards to the second seat. */
    headless_draw(h);
    return h;
}

START_TEST(typing_a_name_changes_nothing_else)
{
    headless *h = in_the_second_name();
    events_type(h, "Jürgen m");
    for (int i = 0; i < 10; i++) {
        events_press(h, SDLK_LEFT, 0);
    }
    events_press(h, SDLK_DELETE, 0);
    events_type(h, "Y");
    ck_assert_str_eq(h->app.ladders.names[1], "Yürgen m");
    ck_assert_str_eq(h->app.ladders.board, "classic");
    ck_assert(h->app.ladders.people == 2 && !h->app.prefs.muted);
    events_type(h, "\033");
    ck_assert_ptr_null(app_text_box(&h->app));
    headless_destroy(h);
}

START_TEST(the_mouse_places_the_caret_and_selects)
{
    headless *h = in_the_second_name();
    events_type(h, "Mia");
    const rect box = app_text_box(&h->app)->area;
    const vec after_m = {box.x + 30, rect_centre(box).y};
    events_click(h, after_m, 1);
    events_type(h, "ar");
    ck_assert_str_eq(h->app.ladders.names[1], "Maria");

    headless_send(h, (action){.kind = ACTION_POINTER_DOWN, .pointer = after_m});
    headless_send(h, (action){.kind = ACTION_POINTER_MOVE, .pointer = h->app.ui.size});
    events_press(h, 'x', KMOD_LCTRL);
    ck_assert_str_eq(h->app.copied, "aria");
    ck_assert_str_eq(h->app.ladders.names[1], "M");

    events_click(h, after_m, 1);
    events_click(h, after_m, 2);
    events_type(h, "Bo");
    ck_assert_str_eq(h->app.ladders.names[1], "Bo");
    headless_destroy(h);
}

START_TEST(a_composition_is_shown_until_it_is_given_up)
{
    headless *h = in_the_second_name();
    const uint64_t before = headless_checksum(h, 0);
    events_post(h, (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "ni"}});
    ck_assert_uint_ne(headless_checksum(h, 0), before);
    events_post(h, (SDL_Event){.edit = {.type = SDL_TEXTEDITING}});
    ck_assert_uint_eq(headless_checksum(h, 0), before);
    headless_destroy(h);
}

START_TEST(a_typed_path_may_be_a_home_path_or_an_address)
{
    static const char *const CASES[][2] = {
        {"~/a b.txt", "/home/me/a b.txt"},
        {"file:///a%20b/%C3%bc.txt", "/a b/ü.txt"},
        {"file://localhost/a", "/a"},
        {"file:///100%/%2/%00%", "/100%/%2/%00%"},
        {"file://elsewhere/a", "file://elsewhere/a"},
        {"a%20b", "a%20b"},
        {"~other/a", "~other/a"},
        {"~/too/long/once/expanded.txt", "~/too/long/once/expanded.txt"},
    };
    require(setenv(OS_PLACES.home_variable, "/home/me", 1) == 0);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char path[32];
        typed_path_resolve(CASES[i][0], path, sizeof path);
        ck_assert_str_eq(path, CASES[i][1]);
    }
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    require(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

/* After the path is typed, another board is chosen, and then the file again. */
static void start_from_a_changed_file(headless *h, const char *before, const char *after)
{
    const folder home = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path(&home, "mine.txt", path) &&
            setenv(OS_PLACES.home_variable, home.path, 1) == 0);
    write_file(path, before);
    headless_keys(h, TO_BOARD_PATH);
    headless_send(h, (action){.kind = ACTION_TEXT, .text = "~/mine.txt"});
    headless_send(h, (action){.kind = ACTION_PREVIOUS});
    headless_keys(h, "L\nR\n");
    headless_finish_work(h);

    const vec start = {1080, 650};
    require(remove(path) == 0);
    headless_click(h, start);
    headless_finish_work(h);
    ck_assert_uint_eq(json_array_size(headless_trace(h)), 0);
    write_file(path, after);
    headless_click(h, start);
    headless_finish_work(h);
    scratch_remove(&home);
}

START_TEST(a_board_file_is_read_again_at_start)
{
    headless *h = headless_create();
    headless_show(h, ladders_setup_screen_create(&h->app, false));
    start_from_a_changed_file(h, "3 9\n", "1 50\n2 50\n3 50\n4 50\n5 50\n6 50\n");
    headless_keys(h, "  ");
    ck_assert_int_eq(json_integer_value(json_array_get(headless_latest(h, "positions"), 0)), 50);
    headless_destroy(h);
}

START_TEST(a_path_may_begin_with_the_name_of_a_board)
{
    headless *h = headless_create();
    headless_show(h, ladders_setup_screen_create(&h->app, false));
    headless_keys(h, TO_BOARD_PATH);
    events_type(h, "random.txt");
    ck_assert_str_eq(h->app.ladders.board, "random.txt");
    headless_destroy(h);
}

SUITE(typing_a_name_changes_nothing_else, the_mouse_places_the_caret_and_selects,
      a_composition_is_shown_until_it_is_given_up, a_typed_path_may_be_a_home_path_or_an_address,
      a_board_file_is_read_again_at_start, a_path_may_begin_with_the_name_of_a_board)

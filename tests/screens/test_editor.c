/* The maze editor and its frame, with no window. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "screens/editor/maze.h"
#include "screens/screens.h"
#include "store/own_levels.h"
#include "support/events.h"
#include "support/process.h"
#include "support/scratch.h"

static const char ROOM[] = "; Mine.\ntitle: Room\n1....\n.....\n.....\n";

typedef struct bench {
    folder data;
    char path[FOLDER_PATH_SIZE];
    headless *h;
    editor *e;
} bench;

static void launch(bench *b, const char *path)
{
    b->h = headless_create();
    app_context *app = &b->h->app;
    app_load(app, b->data);
    screen *made = path != NULL ? file_editor_screen_create(app, path, &app->error)
                                : maze_editor_screen_create(app);
    b->e = (editor *)made;
    headless_show(b->h, made);
}

/* Opens a file that holds `text`, or for NULL one that does not exist. */
static bench edit(const char *text)
{
    bench b = {.data = scratch_folder()};
    require(folder_path(&b.data, "mine.txt", b.path));
    require(text == NULL || file_replace(b.path, text, strlen(text), NULL) == SP_OK);
    launch(&b, b.path);
    return b;
}

static void finish(bench *b)
{
    headless_destroy(b->h);
    scratch_remove(&b->data);
}

static const char *text_of(const bench *b)
{
    return history_present(&b->e->steps).text;
}

static const draft *draft_of(const bench *b)
{
    return ((const maze_document *)b->e->document)->cells;
}

static void assert_file(const char *path, const char *expected)
{
    size_t size = 0;
    char *text = file_read(path, SP_LEVEL_MAX_TEXT, &size, NULL);
    ck_assert_pstr_eq(text, expected);
    free(text);
}

static void click_widget(bench *b, const form *f, int id)
{
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->id == id) {
            headless_click(b->h, rect_centre(w->area));
            return;
        }
    }
    ck_abort_msg("there is no widget %d", id);
}

static void choose(bench *b, draft_tile tile)
{
    int index = 0;
    while (maze_swatch_tile(index) != tile) {
        index++;
    }
    click_widget(b, &b->e->widgets, EDITOR_FIRST_SWATCH + index);
}

static void point(bench *b, action_kind kind, int32_t row, int32_t col)
{
    const rect square = sheet_square(&b->e->view, (sp_cell){row, col});
    headless_send(b->h, (action){.kind = kind, .pointer = rect_centre(square)});
}

static void drag(bench *b, sp_cell from, sp_cell to)
{
    point(b, ACTION_POINTER_DOWN, from.row, from.col);
    point(b, ACTION_POINTER_MOVE, to.row, to.col);
    point(b, ACTION_POINTER_UP, to.row, to.col);
}

static void put(bench *b, draft_tile tile, int32_t row, int32_t col)
{
    choose(b, tile);
    drag(b, (sp_cell){row, col}, (sp_cell){row, col});
}

static void paste(bench *b, const char *text)
{
    events_press(b->h, SDLK_v, KMOD_LCTRL);
    ck_assert(b->h->app.wants_paste);
    b->h->app.wants_paste = false;
    headless_send(b->h, (action){.kind = ACTION_PASTE, .pasted = text});
}

START_TEST(a_drag_paints_every_cell_on_its_way_and_is_one_step_of_undo)
{
    bench b = edit(ROOM);
    drag(&b, (sp_cell){1, 0}, (sp_cell){1, 3});
    assert_contains(text_of(&b), "1....\n####.\n.....\n");
    point(&b, ACTION_RIGHT_DOWN, 1, 1);
    point(&b, ACTION_RIGHT_UP, 1, 1);
    assert_contains(text_of(&b), "#.##.\n");
    events_press(b.h, SDLK_z, KMOD_LCTRL);
    headless_keys(b.h, "z");
    ck_assert_str_eq(text_of(&b), ROOM);
    ck_assert(!b.e->files.is_unsaved);
    events_press(b.h, SDLK_z, KMOD_LCTRL | KMOD_LSHIFT);
    ck_assert_uint_eq(draft_count(draft_of(&b), SP_PIECE_WALL), 4);
    finish(&b);
}

START_TEST(every_tile_can_be_painted_from_the_palette)
{
    bench b = edit(ROOM);
    for (int tile = DRAFT_PORTAL; tile >= 0; tile--) {
        put(&b, (draft_tile)tile, 2, 2);
        ck_assert_int_eq(draft_at(draft_of(&b), (sp_cell){2, 2}), tile);
    }
    finish(&b);
}

START_TEST(a_line_follows_the_pointer_and_escape_takes_it_back)
{
    bench b = edit(ROOM);
    headless_keys(b.h, "2");
    point(&b, ACTION_POINTER_DOWN, 2, 0);
    point(&b, ACTION_POINTER_MOVE, 0, 2);
    point(&b, ACTION_POINTER_UP, 2, 2);
    assert_contains(text_of(&b), "1....\n.....\n###..\n");
    point(&b, ACTION_POINTER_DOWN, 0, 4);
    headless_keys(b.h, "\033");
    ck_assert_uint_eq(draft_count(draft_of(&b), SP_PIECE_WALL), 3);
    ck_assert_ptr_eq(b.h->app.stack[0], b.e);
    finish(&b);
}

START_TEST(keys_draw_a_box_fill_and_mirror)
{
    bench b = edit(ROOM);
    headless_keys(b.h, "3U DDRR ");
    assert_contains(text_of(&b), "1.###\n..#.#\n..###\n");
    headless_keys(b.h, "z4 ");
    assert_contains(text_of(&b), "1####\n#####\n#####\n");
    headless_keys(b.h, "z1r ");
    assert_contains(text_of(&b), "1....\n.....\n#...#\n");
    finish(&b);
}

START_TEST(a_pad_reaches_the_palette_and_the_bar)
{
    bench b = edit(ROOM);
    const action presses[] = {{.kind = ACTION_NEXT},
                              {.kind = ACTION_ARROW, .arrow = ARROW_DOWN},
                              {.kind = ACTION_CONFIRM},
                              {.kind = ACTION_CONFIRM},
                              {.kind = ACTION_NEXT},
                              {.kind = ACTION_NEXT},
                              {.kind = ACTION_ARROW, .arrow = ARROW_RIGHT},
                              {.kind = ACTION_CONFIRM}};
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        action act = presses[i];
        act.from_pad = true;
        headless_send(b.h, act);
    }
    ck_assert_int_eq(draft_at(draft_of(&b), (sp_cell){1, 2}), SP_PIECE_APPLE);
    ck_assert_int_eq(b.e->stroke.tool, 1);
    finish(&b);
}

START_TEST(a_fault_is_marked_and_stops_play)
{
    bench b = edit(ROOM);
    put(&b, DRAFT_PORTAL, 1, 1);
    assert_contains(MAZE_EDITOR.fault_at(b.e->document, (sp_cell){1, 1}), "no other end");
    ck_assert_ptr_null(MAZE_EDITOR.fault_at(b.e->document, (sp_cell){1, 2}));
    events_press(b.h, SDLK_p, 0);
    ck_assert_uint_eq(b.h->app.depth, 1);
    assert_contains(b.e->notice, "no other end");
    put(&b, DRAFT_PORTAL, 1, 3);
    ck_assert_int_eq(b.e->verdict.tone, TONE_GOOD);
    finish(&b);
}

START_TEST(the_par_follows_each_edit_and_a_stale_one_is_dropped)
{
    bench b = edit("title Corridor\nlength 3\npar 2\napple o\n...1.o.\n");
    headless_finish_work(b.h);
    assert_contains(b.e->verdict.text, "par of 2 moves");
    put(&b, SP_PIECE_APPLE, 0, 6);
    headless_finish_work(b.h);
    assert_contains(b.e->verdict.text, "par of 3 moves");
    ck_assert_ptr_null(strstr(text_of(&b), "par"));
    put(&b, SP_PIECE_APPLE, 0, 0);
    headless_finish_work(b.h);
    assert_contains(b.e->verdict.text, "no solution");
    finish(&b);
}

START_TEST(the_next_edit_gives_up_the_search_for_a_par)
{
    bench b = edit("title Orchard\napple o\n1.o.o.o.o.o.o.o\no.o.o.o.o.o.o.o\n...............\n"
                   "o.o.o.o.o.o.o.o\n...............\no.o.o.o.o.o.o.o\n");
    const par_search *search = &((maze_document *)b.e->document)->search;
    ck_assert(search->worker.busy);
    ck_assert_int_eq(b.e->verdict.tone, TONE_UNSURE);
    put(&b, SP_PIECE_EXIT, 2, 2);
    ck_assert(!search->worker.busy);
    ck_assert_int_eq(search->verdict, SP_SOLVER_SEARCHING);
    assert_contains(b.e->verdict.text, "A maze");
    finish(&b);
}

START_TEST(a_level_is_played_and_left_with_nothing_lost_or_earned)
{
    static const char *const LEVELS[] = {"title Puzzle\napple o\n1o.\n",
                                         "title Stage\ngoal eat 1\napple o\n1o.\n", "1..\n...\n"};
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        bench b = edit(LEVELS[i]);
        put(&b, SP_PIECE_WALL, 0, 2);
        events_press(b.h, SDLK_p, 0);
        ck_assert_uint_eq(b.h->app.depth, 2);
        const uint64_t ready = headless_checksum(b.h, 660);
        headless_keys(b.h, "R");
        headless_run(b.h, NS_PER_SECOND);
        ck_assert_uint_ne(headless_checksum(b.h, 660), ready);
        ck_assert_uint_eq(b.h->app.trophy_news.count, 0);
        events_press(b.h, SDLK_p, 0);
        ck_assert_uint_eq(b.h->app.depth, 1);
        ck_assert(history_can_step(&b.e->steps, -1));
        ck_assert_int_eq(draft_at(draft_of(&b), (sp_cell){0, 2}), SP_PIECE_WALL);
        headless_destroy(b.h);
        for (const char *const *name = WORDS("saves", "records", "scores.json"); *name != NULL;
             name++) {
            char path[FOLDER_PATH_SIZE];
            require(folder_path(&b.data, *name, path));
            ck_assert_int_ne(access(path, F_OK), 0);
        }
        scratch_remove(&b.data);
    }
}

START_TEST(details_set_the_title_world_size_length_goal_and_rules)
{
    bench b = edit(ROOM);
    put(&b, SP_PIECE_WALL, 1, 4);
    headless_keys(b.h, "t");
    headless_send(b.h, (action){.kind = ACTION_TEXT, .text = " two"});
    headless_keys(b.h, "DRDLLRRRDRDRRDR");
    const form *f = b.h->app.form_in_use;
    headless_click(b.h, rect_centre(f->widgets[f->count - 2].area));
    headless_keys(b.h, "\033");
    for (const char *const *line =
             WORDS("title: Room two\n", "world: meadow\n", "length: 3\n", "goal: eat 10\n",
                   "rules: ", "1.....\n....#.\n......\n......\n");
         *line != NULL; line++) {
        assert_contains(text_of(&b), *line);
    }
    headless_keys(b.h, "zzzzzzz");
    assert_contains(text_of(&b), "title: Room\n1....\n....#\n");
    finish(&b);
}

START_TEST(save_keeps_comments_and_says_where)
{
    bench b = edit(ROOM);
    put(&b, SP_PIECE_WALL, 2, 4);
    click_widget(&b, &b.e->widgets, EDITOR_SAVE);
    assert_file(b.path, "; Mine.\ntitle: Room\n1....\n.....\n....#\n");
    assert_contains(b.e->notice, b.path);
    ck_assert(!b.e->files.is_unsaved);
    finish(&b);
}

START_TEST(a_file_that_does_not_exist_takes_a_shipped_level)
{
    bench b = edit(NULL);
    headless_keys(b.h, "nR\n");
    ck_assert_str_eq(draft_of(&b)->title, "Meadow");
    events_press(b.h, SDLK_s, KMOD_LCTRL);
    assert_file(b.path, text_of(&b));
    finish(&b);
}

START_TEST(other_work_is_never_saved_over_a_level_of_the_players)
{
    bench b = {.data = scratch_folder()};
    launch(&b, NULL);
    paste(&b, ROOM);
    events_press(b.h, SDLK_s, KMOD_LCTRL);
    require(folder_path(&b.data, "levels/room.txt", b.path));
    assert_contains(b.e->notice, b.path);
    headless_keys(b.h, "z");
    events_press(b.h, SDLK_s, KMOD_LCTRL);
    assert_contains(b.e->notice, "untitled.txt");
    assert_file(b.path, ROOM);

    headless_keys(b.h, "nURRR\nD");
    const form *f = b.h->app.form_in_use;
    headless_click(b.h, rect_centre(f->widgets[f->count - 6].area));
    ck_assert_str_eq(b.e->files.file.path, b.path);
    ck_assert_str_eq(text_of(&b), ROOM);
    finish(&b);
}

START_TEST(a_level_with_faults_is_saved_listed_and_opened_again)
{
    bench b = {.data = scratch_folder()};
    launch(&b, NULL);
    paste(&b, ROOM);
    put(&b, DRAFT_PORTAL, 1, 1);
    ck_assert(!b.e->verdict.playable);
    events_press(b.h, SDLK_s, KMOD_LCTRL);
    assert_contains(b.e->notice, "Saved, but it cannot be played yet");
    headless_destroy(b.h);

    own_levels own = own_levels_read(&b.data);
    ck_assert_uint_eq(own.count, 1);
    ck_assert_str_eq(own.list->title, "Room");
    ck_assert(own_level_opens(own.list));
    launch(&b, own.list->path);
    ck_assert(!b.e->verdict.playable && !b.e->files.is_unsaved);
    assert_file(own.list->path, text_of(&b));
    own_levels_release(&own);
    finish(&b);
}

static void click_label(bench *b, const char *label)
{
    headless_send(b->h, (action){.kind = ACTION_POINTER_MOVE});
    const form *f = b->h->app.form_in_use;
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->label != NULL && strcmp(w->label, label) == 0) {
            headless_click(b->h, rect_centre(w->area));
            return;
        }
    }
    ck_abort_msg("nothing is labelled %s", label);
}

static void assert_own(const bench *b, const char *titles)
{
    char listed[256] = "";
    own_levels own = own_levels_read(&b->data);
    for (size_t i = 0; i < own.count; i++) {
        sp_append(listed, sizeof listed, "%s;", own.list[i].title);
    }
    own_levels_release(&own);
    ck_assert_str_eq(listed, titles);
}

START_TEST(a_level_of_the_players_is_renamed_and_deleted)
{
    bench b = {.data = scratch_folder()};
    launch(&b, NULL);
    paste(&b, "title: Attic\n1....\n.....\n");
    headless_keys(b.h, "s");
    paste(&b, ROOM);
    headless_keys(b.h, "sn");
    click_label(&b, "Yours");
    click_label(&b, "Rename");
    events_type(b.h, "Shed\r");
    assert_own(&b, "Room;Shed;");
    click_label(&b, "Delete");
    click_label(&b, "Delete for good");
    assert_own(&b, "Room;");
    click_label(&b, "Rename"); /* Room is open in the editor. */
    ck_assert_uint_eq(b.h->app.depth, 2);
    click_label(&b, "Delete");
    click_label(&b, "Delete for good");
    assert_own(&b, "");
    click_label(&b, "Start from this");
    ck_assert_str_eq(draft_of(&b)->title, "");
    finish(&b);
}

START_TEST(the_largest_level_goes_through_the_clipboard_whole)
{
    bench b = edit(ROOM);
    draft *d = ((maze_document *)b.e->document)->cells;
    require(draft_resize(d, SP_LEVEL_MAX_SIDE, SP_LEVEL_MAX_SIDE));
    editor_commit(b.e, &b.h->app, false);
    events_press(b.h, SDLK_c, KMOD_LCTRL);
    headless_keys(b.h, "z");
    paste(&b, b.h->app.copied);
    ck_assert_int_eq(draft_of(&b)->height, SP_LEVEL_MAX_SIDE);
    paste(&b, "title Bad\n1..\n.?.\n");
    assert_contains(b.e->notice, "clipboard:3:");
    ck_assert_int_eq(draft_of(&b)->height, SP_LEVEL_MAX_SIDE);
    finish(&b);
}

START_TEST(unsaved_work_comes_back_with_its_faults_until_it_is_saved)
{
    bench b = edit(ROOM);
    put(&b, DRAFT_PORTAL, 1, 1);
    headless_destroy(b.h);
    launch(&b, NULL);
    assert_contains(text_of(&b), ".a...\n");
    put(&b, DRAFT_PORTAL, 1, 3);
    events_press(b.h, SDLK_s, KMOD_LCTRL);
    assert_file(b.path, text_of(&b));
    headless_destroy(b.h);
    launch(&b, NULL);
    ck_assert_str_eq(draft_of(&b)->title, "");
    finish(&b);
}

START_TEST(a_file_that_cannot_be_read_is_reported_and_not_opened)
{
    bench b = edit(ROOM);
    static const char BAD[] = "title Bad\n1..\n.?.\n";
    require(file_replace(b.path, BAD, strlen(BAD), NULL) == SP_OK);
    sp_error problem = {0};
    ck_assert_ptr_null(file_editor_screen_create(&b.h->app, b.path, &problem));
    assert_contains(problem.message, "mine.txt:3:");
    events_press(b.h, SDLK_s, KMOD_LCTRL);
    assert_file(b.path, BAD);
    static const char UNTIDY[] = "1..\n.a.\n\n???\n"; /* To open it would lose a line. */
    require(file_replace(b.path, UNTIDY, strlen(UNTIDY), NULL) == SP_OK);
    ck_assert_ptr_null(file_editor_screen_create(&b.h->app, b.path, &problem));
    static const char BOARD[] = "from,to\n3,22\n4,222\n";
    require(file_replace(b.path, BOARD, strlen(BOARD), NULL) == SP_OK);
    ck_assert_ptr_null(file_editor_screen_create(&b.h->app, b.path, &problem));
    assert_contains(problem.message, "off the board");
    finish(&b);
}

START_TEST(a_paste_says_what_was_assumed_and_details_take_the_first_key)
{
    bench b = edit(ROOM);
    paste(&b, "#####\n#...#\n#...#\n#...#\n#####\n");
    assert_contains(b.e->notice, "clipboard");
    ck_assert_int_eq(b.e->notice_tone, TONE_UNSURE);
    headless_keys(b.h, "t");
    ck_assert_ptr_nonnull(app_text_box(&b.h->app));
    finish(&b);
}

START_TEST(a_zoomed_sheet_follows_the_cursor)
{
    sheet s = {0};
    const rect room = {0, 0, 600, 400};
    sheet_arrange(&s, room, 1, 200, 100);
    for (int i = 0; i < 20; i++) {
        sheet_zoom(&s, 1, (sp_cell){50, 50});
        sheet_arrange(&s, room, 1, 200, 100);
    }
    ck_assert_float_gt(s.cell, 40);
    sheet_show(&s, (sp_cell){99, 199});
    const vec at = rect_centre(sheet_square(&s, (sp_cell){99, 199}));
    ck_assert(rect_contains(s.field, at));
    ck_assert_int_eq(sheet_cell_at(&s, at).col, 199);
}

START_TEST(mix_opens_the_editor_and_is_come_back_to)
{
    headless *h = headless_create();
    headless_show(h, snake_setup_screen_create(&h->app));
    headless_keys(h, "e");
    ck_assert_uint_eq(h->app.depth, 2);
    headless_keys(h, "\033");
    ck_assert_uint_eq(h->app.depth, 1);
    headless_destroy(h);
}

SUITE(a_paste_says_what_was_assumed_and_details_take_the_first_key,
      the_next_edit_gives_up_the_search_for_a_par,
      a_drag_paints_every_cell_on_its_way_and_is_one_step_of_undo,
      every_tile_can_be_painted_from_the_palette,
      a_line_follows_the_pointer_and_escape_takes_it_back, keys_draw_a_box_fill_and_mirror,
      a_pad_reaches_the_palette_and_the_bar, a_fault_is_marked_and_stops_play,
      a_level_with_faults_is_saved_listed_and_opened_again,
      a_level_of_the_players_is_renamed_and_deleted,
      the_par_follows_each_edit_and_a_stale_one_is_dropped,
      a_level_is_played_and_left_with_nothing_lost_or_earned,
      details_set_the_title_world_size_length_goal_and_rules, save_keeps_comments_and_says_where,
      a_file_that_does_not_exist_takes_a_shipped_level,
      other_work_is_never_saved_over_a_level_of_the_players,
      the_largest_level_goes_through_the_clipboard_whole,
      unsaved_work_comes_back_with_its_faults_until_it_is_saved,
      a_file_that_cannot_be_read_is_reported_and_not_opened, a_zoomed_sheet_follows_the_cursor,
      mix_opens_the_editor_and_is_come_back_to)

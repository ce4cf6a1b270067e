/* The board editor, with no window. */
#include <stdlib.h>
#include <string.h>

#include "screens/editor/board.h"
#include "screens/screens.h"
#include "support/events.h"
#include "support/process.h"
#include "support/scratch.h"

static const char POND[] = "# Mine.\nPond\nsize 30\nladder 3 22  # up\n";

typedef struct bench {
    folder data;
    char path[FOLDER_PATH_SIZE];
    headless *h;
    editor *e;
    board_document *document;
} bench;

static void launch(bench *b)
{
    b->h = headless_create();
    app_context *app = &b->h->app;
    app_load(app, b->data);
    screen *made = b->path[0] != '\0' ? file_editor_screen_create(app, b->path, &app->error)
                                      : board_editor_screen_create(app);
    headless_show(b->h, made);
    b->e = (editor *)made;
    ck_assert_ptr_eq(b->e->kind, &BOARD_EDITOR);
    b->document = b->e->document;
}

/* Opens a file that holds `text`, or for NULL a new board. */
static bench edit(const char *text)
{
    bench b = {.data = scratch_folder()};
    require(text == NULL || (folder_path(&b.data, "mine.txt", b.path) &&
                             file_replace(b.path, text, strlen(text), NULL) == SP_OK));
    launch(&b);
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

static void assert_file(const char *path, const char *expected)
{
    size_t size = 0;
    char *text = file_read(path, SP_LADDERS_MAX_TEXT, &size, NULL);
    ck_assert_pstr_eq(text, expected);
    free(text);
}

static void point(bench *b, action_kind kind, int square)
{
    const vec at = grid_centre(&b->document->layout, square);
    const rect area = sheet_square(&b->e->view, (sp_cell){(int32_t)at.y, (int32_t)at.x});
    headless_send(b->h, (action){.kind = kind, .pointer = rect_centre(area)});
}

static void drag(bench *b, int from, int to)
{
    point(b, ACTION_POINTER_DOWN, from);
    point(b, ACTION_POINTER_MOVE, to);
    point(b, ACTION_POINTER_UP, to);
}

static void click_widget(bench *b, int id)
{
    const form *f = &b->e->widgets;
    size_t i = 0;
    while (f->widgets[i].id != id) {
        require(++i < f->count);
    }
    headless_click(b->h, rect_centre(f->widgets[i].area));
}

START_TEST(the_mouse_draws_moves_deletes_and_undoes)
{
    bench b = edit(POND);
    drag(&b, 27, 5);
    drag(&b, 22, 20);
    drag(&b, 3, 2);
    drag(&b, 9, 9);
    ck_assert_str_eq(text_of(&b), "# Mine.\nPond\nsize 30\nladder 2 20  # up\nsnake 27 5\n");
    click_widget(&b, EDITOR_FIRST_TOOL + BOARD_DELETE);
    drag(&b, 8, 8); /* The snake only passes over it. */
    ck_assert_ptr_null(strstr(text_of(&b), "snake"));
    for (int i = 0; i < 4; i++) {
        click_widget(&b, EDITOR_UNDO);
    }
    ck_assert_str_eq(text_of(&b), POND);
    click_widget(&b, EDITOR_REDO);
    click_widget(&b, EDITOR_SAVE);
    assert_file(b.path, "# Mine.\nPond\nsize 30\nladder 3 22  # up\nsnake 27 5\n");
    finish(&b);
}

START_TEST(keys_and_a_pad_draw_delete_and_reach_the_tools)
{
    bench b = edit("size 30\n");
    headless_keys(b.h, "\nU\n");
    assert_contains(text_of(&b), "ladder 16 21\n");
    headless_send(b.h, (action){.kind = ACTION_ERASE, .from_pad = true});
    ck_assert_str_eq(text_of(&b), "size 30\n");
    headless_send(b.h, (action){.kind = ACTION_LETTER, .letter = '+', .from_pad = true});
    ck_assert_int_eq(b.e->stroke.tool, BOARD_DELETE);
    headless_send(b.h, (action){.kind = ACTION_NEXT, .from_pad = true});
    ck_assert_int_eq(b.e->widgets.focus, EDITOR_FIRST_TOOL + BOARD_DELETE);
    finish(&b);
}

START_TEST(the_mean_follows_a_drag_before_it_ends)
{
    bench b = edit("size 7\n");
    headless_finish_work(b.h);
    ck_assert_double_eq_tol(b.document->length.mean, 7, 1e-6); /* One turn, and then six more. */
    point(&b, ACTION_POINTER_DOWN, 1);
    point(&b, ACTION_POINTER_MOVE, 7);
    headless_finish_work(b.h);
    ck_assert_double_eq_tol(b.document->length.mean, 6, 1e-6);
    headless_keys(b.h, "\033");
    ck_assert_uint_eq(sp_ladders_board_jump_count(b.document->board), 0);
    finish(&b);
}

START_TEST(the_mean_follows_the_rules_of_set_up)
{
    headless *h = headless_create();
    require(ladders_setup_set(&h->app.ladders, "dice", "2d6", NULL) == SP_OK);
    editor *e = (editor *)board_editor_screen_create(&h->app);
    headless_show(h, &e->base);
    headless_finish_work(h);
    const board_document *document = e->document;
    const sp_ladders_rules rules = ladders_setup_rules(&h->app.ladders);
    sp_ladders_course *course = sp_ladders_course_create(document->board, &rules, NULL);
    ck_assert_double_eq_tol(document->length.mean, sp_ladders_course_mean_turns(course), 1e-6);
    sp_ladders_course_destroy(course);
    headless_destroy(h);
}
END_TEST

START_TEST(a_fault_is_marked_and_kept_as_unsaved_work)
{
    bench b = edit(POND);
    drag(&b, 4, 18);
    drag(&b, 4, 3);
    headless_keys(b.h, "sp");
    assert_file(b.path, POND);
    ck_assert_uint_eq(b.h->app.depth, 1);
    headless_destroy(b.h);
    launch(&b);
    headless_draw(b.h);
    assert_contains(BOARD_EDITOR.fault_at(b.document, (sp_cell){4, 2}), "start on one square");
    ck_assert_ptr_null(BOARD_EDITOR.fault_at(b.document, (sp_cell){4, 3}));
    ck_assert(b.h->app.messages.at_foot);
    finish(&b);
}

START_TEST(a_shipped_board_is_named_resized_played_and_shelved)
{
    bench b = edit(NULL);
    headless_keys(b.h, "nRR\nt");
    ck_assert_ptr_nonnull(app_text_box(&b.h->app));
    events_type(b.h, "My pond");
    ck_assert_int_eq(b.document->lines.squares, 24);
    const size_t jumps = sp_ladders_board_jump_count(b.document->board);
    headless_keys(b.h, "DLLL");
    ck_assert_uint_lt(sp_ladders_board_jump_count(b.document->board), jumps);
    headless_keys(b.h, "RRR\033p");
    ck_assert_uint_eq(sp_ladders_board_jump_count(b.document->board), jumps);
    headless_finish_work(b.h);
    const uint64_t before = headless_checksum(b.h, 0);
    headless_keys(b.h, "\n\n");
    ck_assert_uint_ne(headless_checksum(b.h, 0), before);
    ck_assert_uint_eq(b.h->app.depth, 2);
    headless_keys(b.h, "\033s");
    assert_contains(b.e->files.file.path, "boards/my-pond.txt");
    assert_file(b.e->files.file.path, text_of(&b));
    finish(&b);
}

START_TEST(a_paste_says_what_was_assumed)
{
    bench b = edit(NULL);
    headless_send(b.h, (action){.kind = ACTION_PASTE, .pasted = "30\n3 22\n"});
    ck_assert_str_eq(text_of(&b), "size 30\nladder 3 22\n");
    assert_contains(b.e->notice, "was taken as the size");
    finish(&b);
}

START_TEST(the_largest_board_is_zoomed_by_taps_alone)
{
    bench b = edit("size 10000\n");
    click_widget(&b, EDITOR_FIRST_TOOL + BOARD_ZOOM);
    for (int i = 0; i < b.e->view.closest; i++) {
        headless_click(b.h, rect_centre(b.e->view.field));
    }
    ck_assert_float_gt(b.e->view.cell, 40);
    headless_click(b.h, rect_centre(b.e->view.field));
    ck_assert_int_eq(b.e->view.zoom, 0);
    ck_assert_str_eq(text_of(&b), "size 10000\n");
    finish(&b);
}

START_TEST(set_up_opens_the_editor_and_a_saved_board_is_offered_again)
{
    bench b = edit(NULL);
    drag(&b, 3, 22);
    headless_keys(b.h, "s");
    headless_show(b.h, ladders_setup_screen_create(&b.h->app, false));
    headless_keys(b.h, "e");
    ck_assert(editor_is(b.h->app.stack[b.h->app.depth - 1]));
    const editor *again = (const editor *)b.h->app.stack[b.h->app.depth - 1];
    headless_keys(b.h, "n");
    for (int i = 0; i < 8; i++) { /* Past the empty, shipped and random boards. */
        headless_send(b.h, (action){.kind = ACTION_NEXT});
    }
    headless_keys(b.h, "\n");
    ck_assert_str_eq(again->files.file.path, b.e->files.file.path);
    ck_assert_str_eq(history_present(&again->steps).text, "size 100\nladder 3 22\n");
    finish(&b);
}

START_TEST(a_file_that_does_not_exist_becomes_a_board)
{
    bench b = {.data = scratch_folder(), .h = headless_create()};
    require(folder_path(&b.data, "new.txt", b.path));
    screen *made = board_file_editor_screen_create(&b.h->app, b.path, &b.h->app.error);
    headless_show(b.h, made);
    headless_keys(b.h, "s");
    assert_file(b.path, "size 100\n");
    finish(&b);
}

START_TEST(help_opens_at_the_page_on_boards)
{
    bench b = edit(POND);
    headless_keys(b.h, "/x");
    ck_assert_str_eq(b.h->app.form_in_use->widgets[0].value, "Page 3 of 6");
    finish(&b);
}

SUITE(a_file_that_does_not_exist_becomes_a_board, help_opens_at_the_page_on_boards,
      set_up_opens_the_editor_and_a_saved_board_is_offered_again,
      the_mouse_draws_moves_deletes_and_undoes, keys_and_a_pad_draw_delete_and_reach_the_tools,
      the_mean_follows_a_drag_before_it_ends, the_mean_follows_the_rules_of_set_up,
      a_fault_is_marked_and_kept_as_unsaved_work,
      a_shipped_board_is_named_resized_played_and_shelved, a_paste_says_what_was_assumed,
      the_largest_board_is_zoomed_by_taps_alone)

/*
 * A board in the editor. A file that is opened and saved is the same board, any title that is
 * typed reads back, and whatever is taken for unsaved work can be checked and restored again.
 */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "draft/board_draft_text.h"
#include "draft/board_faults.h"
#include "fuzz/fuzz.h"

enum {
    SIDES = 6
};

/* Undo keeps a draft as its text, so this is what a step there and back does. */
static void expect_to_be_restored(const char *text, const sp_ladders_board *board)
{
    board_draft again = {0};
    expect(board_draft_restore(&again, text, NULL));
    sp_ladders_board *board_again = board_draft_board(&again);
    expect_same_jumps(board_again, board);
    char *text_again = board_draft_text(&again);
    expect(strcmp(text_again, text) == 0);
    sp_free(text_again);
    sp_ladders_board_destroy(board_again);
    board_draft_release(&again);
}

static void expect_to_be_saved(const board_draft *d, const sp_ladders_board *board)
{
    char *text = board_draft_text(d);
    sp_ladders_board *saved = sp_ladders_board_parse(text, strlen(text), "saved", NULL);
    expect(saved != NULL && strcmp(sp_ladders_board_title(saved), d->title) == 0);
    expect_same_jumps(saved, board);
    expect_to_be_restored(text, board);
    sp_ladders_board_destroy(saved);
    sp_free(text);
}

static void open_as_file(const char *text, size_t size)
{
    sp_ladders_board *board = sp_ladders_board_parse(text, size, "input", NULL);
    if (board == NULL) {
        return;
    }
    board_draft d = {0};
    expect(board_draft_take(&d, board, text, size));
    expect_printable(d.title);
    const char *title = sp_ladders_board_title(board);
    expect(title[0] == '\0' || strcmp(d.title, title) == 0);
    expect_to_be_saved(&d, board);
    board_draft_release(&d);
    sp_ladders_board_destroy(board);
}

static void type_as_title(const char *text, size_t size)
{
    sp_ladders_board *board = sp_ladders_board_named("garden", NULL);
    board_draft d = {0};
    expect(board_draft_take(&d, board, "", 0));
    board_draft_set_title(&d, text, size);
    expect_to_be_saved(&d, board);
    board_draft_release(&d);
    sp_ladders_board_destroy(board);
}

static void open_as_unsaved_work(const char *text)
{
    board_draft d = {0};
    sp_error error = {0};
    if (!board_draft_restore(&d, text, &error)) {
        expect_refusal(&error, "");
        return;
    }
    expect_printable(d.title);
    sp_ladders_board *board = board_draft_board(&d);
    board_faults faults;
    expect(board != NULL && board_faults_find(&faults, &d, board, SIDES));
    char *saved = board_draft_text(&d);
    expect_to_be_restored(saved, board);
    sp_free(saved);
    sp_ladders_board_destroy(board);
    board_draft_release(&d);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    open_as_file((const char *)data, size);
    char *text = fuzz_string(data, size);
    type_as_title(text, strcspn(text, "\n"));
    open_as_unsaved_work(text);
    free(text);
    return 0;
}

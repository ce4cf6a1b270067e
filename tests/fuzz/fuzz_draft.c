/*
 * A level in the editor. A file that is opened and saved is the same level, any title that is
 * typed reads back, and whatever is taken for unsaved work can be checked, drawn and restored
 * again.
 */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "draft/faults.h"
#include "draft/stand_in.h"
#include "draft/text.h"
#include "fuzz/fuzz.h"

/* Undo keeps a draft as its text, so this is what a step there and back does. */
static void expect_to_be_restored(const draft *d)
{
    char *text = draft_text(d);
    draft *again = draft_restore(text, NULL);
    expect(again != NULL && again->width == d->width && again->height == d->height);
    expect(memcmp(again->tiles, d->tiles, draft_area(d)) == 0);
    char *text_again = draft_text(again);
    expect(strcmp(text_again, text) == 0);
    sp_free(text_again);
    draft_destroy(again);
    sp_free(text);
}

/* Returns the level that the draft would be saved as, or NULL if it cannot be played. */
static sp_snake_level *checked(const draft *d)
{
    draft_faults faults;
    sp_snake_level *level = draft_check(d, &faults);
    expect((level == NULL) == (faults.count > 0 && faults.list[0].fatal));
    for (size_t i = 0; i < faults.count; i++) {
        expect_printable(faults.list[i].reason);
        expect(!faults.list[i].has_cell || draft_contains(d, faults.list[i].cell));
    }
    return level;
}

static void open_as_file(const char *text, size_t size)
{
    sp_error error = {0};
    sp_error draft_error = {0};
    sp_snake_level *level = sp_snake_level_parse(text, size, "input", &error);
    draft *d = draft_parse(text, size, "input", &draft_error);
    expect((d == NULL) == (level == NULL));
    if (d == NULL) {
        expect(strcmp(draft_error.message, error.message) == 0);
        return;
    }
    sp_snake_level *saved = checked(d);
    expect(saved != NULL && strcmp(saved->text, level->text) == 0);
    expect_to_be_restored(d);
    sp_snake_level_destroy(saved);
    sp_snake_level_destroy(level);
    draft_destroy(d);
}

static void type_as_title(const char *text)
{
    draft *d = draft_restore("1.\n", NULL);
    draft_set_title(d, text);
    sp_snake_level *saved = checked(d);
    expect(saved != NULL && strcmp(saved->title, d->title) == 0);
    sp_snake_level_destroy(saved);
    draft_destroy(d);
}

static void open_as_unsaved_work(const char *text)
{
    sp_error error = {0};
    draft *d = draft_restore(text, &error);
    if (d == NULL) {
        expect_refusal(&error, "");
        return;
    }
    expect_printable(d->title);
    sp_snake_level_destroy(checked(d));
    sp_snake_level *stand_in = draft_stand_in(d);
    expect(stand_in != NULL && stand_in->width == d->width && stand_in->height == d->height);
    expect_to_be_restored(d);
    sp_snake_level_destroy(stand_in);
    draft_destroy(d);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    open_as_file((const char *)data, size);
    char *text = fuzz_string(data, size);
    type_as_title(text);
    open_as_unsaved_work(text);
    free(text);
    return 0;
}

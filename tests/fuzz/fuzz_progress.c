/* The progress file: accepted profiles are sound, within limits, and read back unchanged. */
#include "fuzz/fuzz.h"
#include "store/lifetime.h"
#include "store/progress_file.h"

static void expect_sound(const progress *all, const profile *p)
{
    expect(progress_find(all, p->id) == p && p->name[0] != '\0');
    expect(lifetime_mazes(p) >= 0 && lifetime_mazes(p) <= SNAKE_MAX_STAGES);
    for (progress_section section = 0; section < PROGRESS_SECTIONS; section++) {
        expect(profile_count(p, section, PROGRESS_MAX_MARK + 1) == 0);
    }
}

static void expect_same(const profile *a, const profile *b)
{
    json_t *first = progress_file_profile(a);
    json_t *second = progress_file_profile(b);
    expect(json_equal(first, second) != 0);
    json_decref(first);
    json_decref(second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char path[FOLDER_PATH_SIZE];
    fuzz_store(PROGRESS_FILE_NAME, data, size, path);
    progress first = {0};
    sp_error error = {0};
    if (progress_file_read(&first, path, &error) != FILE_GOOD) {
        expect_refusal(&error, path);
        expect(first.count == 0);
        return 0;
    }
    progress second = {0};
    expect(progress_file_write(&first, path, NULL) == SP_OK);
    expect(progress_file_read(&second, path, NULL) == FILE_GOOD);
    expect(first.count == second.count && first.current == second.current);
    expect(progress_find(&first, first.current) != NULL);
    for (size_t i = 0; i < first.count; i++) {
        expect_sound(&first, &first.profiles[i]);
        expect_same(&first.profiles[i], &second.profiles[i]);
    }
    progress_release(&second);
    progress_release(&first);
    return 0;
}

/* The editor in the real window: its keys, the clipboard, and a kill. */
#include <stdlib.h>
#include <string.h>

#include <serpentine/snake_level.h>

#include "base/text.h"
#include "os/os.h"
#include "store/shelf.h"
#include "support/desktop.h"
#include "support/scratch.h"
#include "support/suite.h"

static const int64_t POLL = 10 * NS_PER_MS;

static bool holds(const char *path, const char *part)
{
    size_t size = 0;
    char *text = file_read(path, SP_LEVEL_MAX_TEXT, &size, NULL);
    const bool found = text != NULL && strstr(text, part) != NULL;
    free(text);
    return found;
}

/* Waits until a file in one of the data folder's own holds `part`. */
static void await_text(const folder *data, const char *name, const char *part)
{
    const shelf place = {name, SP_LEVEL_MAX_TEXT};
    const int64_t deadline = os_now() + PROCESS_PATIENCE_SECONDS * NS_PER_SECOND;
    for (bool found = false; !found; os_sleep(POLL)) {
        ck_assert_msg(os_now() < deadline, "nothing in %s holds %s", name, part);
        const shelf_listing files = shelf_list(data, &place);
        for (size_t i = 0; i < files.count; i++) {
            char path[FOLDER_PATH_SIZE];
            found |= shelf_path(data, &place, files.entries[i].name, path) && holds(path, part);
        }
        free(files.entries);
    }
}

START_TEST(work_survives_a_kill_and_goes_through_the_clipboard)
{
    const folder home = scratch_folder();
    const char *const *env = WORDS("XDG_DATA_HOME", home.path);
    folder data = home;
    sp_append(data.path, sizeof data.path, "/serpentine");
    desktop d;
    desktop_open(&d, WORDS("edit"), env);
    desktop_keys(&d, "Up Up Up Up Up Up Up Up Left Left space shift+Right shift+Right");
    await_text(&data, "unsaved", "###");
    desktop_kill(&d);

    desktop_open(&d, WORDS("edit"), env);
    desktop_keys(&d, "ctrl+c n Return ctrl+v p Escape ctrl+s");
    await_text(&data, "levels", "###");
    desktop_close(&d);
    scratch_remove(&home);
}

SUITE(work_survives_a_kill_and_goes_through_the_clipboard)

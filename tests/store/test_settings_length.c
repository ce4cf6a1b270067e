/* The starting length of the stored set-up, which 1.0.0 did not have. */
#include "store/files.h"
#include "store/settings.h"
#include "support/scratch.h"
#include "support/suite.h"

static const struct {
    const char *text; /* Of the file, or NULL for none. */
    int length;
} FILES[] = {{NULL, 3},
             {"[general]\nvolume = 10\n", 3},
             {"[snake]\nspeed = fast\n", 1},
             {"[snake]\nlength = 5\n", 5}};

START_TEST(the_length_follows_the_file_until_another_is_chosen)
{
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        const folder data = scratch_folder();
        const char *text = FILES[i].text;
        char path[FOLDER_PATH_SIZE];
        notes said = {0};
        require(folder_path(&data, "settings.ini", path));
        require(text == NULL || file_replace(path, text, strlen(text), NULL) == SP_OK);
        const int lengths[] = {FILES[i].length, FILES[i].length, 1, 3, 3};
        for (size_t run = 0; run + 1 < COUNT_OF(lengths); run++) {
            const settings before = settings_load(&data, NULL, &said);
            ck_assert_int_eq(before.snake.rules.length, lengths[run]);
            settings now = before;
            now.snake.speed++;
            now.snake.rules.length = lengths[run + 1];
            require(settings_save(&data, &before, &now, &said));
        }
        scratch_remove(&data);
    }
}

SUITE(the_length_follows_the_file_until_another_is_chosen)

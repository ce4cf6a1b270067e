/* The parts of a path, by each system's own rules. */
#include "os/folders.h"
#include "os/paths.h"
#include "screens/typed_path.h"
#include "support/suite.h"

static const struct {
    const char *path, *root, *name;
    bool absolute;
} PATHS[] = {
    {"", "", "", false},
    {"maze.txt", "", "maze.txt", false},
    {"levels/迷路.txt", "", "迷路.txt", false},
    {"levels/", "", "", false},
#ifdef _WIN32
    {"levels\\maze.txt", "", "maze.txt", false},
    {"C:\\Games/mine\\maze.txt", "C:\\", "maze.txt", true},
    {"c:/maze.txt", "c:/", "maze.txt", true},
    {"C:maze.txt", "C:", "maze.txt", false},
    {"\\Games\\maze.txt", "\\", "maze.txt", false},
    {"\\\\server\\share\\games\\maze.txt", "\\\\server\\share\\", "maze.txt", true},
    {"//server/share", "//server/share", "", true},
    {"\\\\?\\C:\\Games\\maze.txt", "\\\\?\\C:\\", "maze.txt", true},
    {"\\\\?\\UNC\\server\\share\\maze.txt", "\\\\?\\UNC\\server\\share\\", "maze.txt", true},
#else
    {"/games/maze.txt", "/", "maze.txt", true},
    {"C:\\maze.txt", "", "C:\\maze.txt", false},
#endif
};

START_TEST(a_path_has_a_root_and_a_name)
{
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        ck_assert_msg(os_root_length(PATHS[i].path) == strlen(PATHS[i].root) &&
                          strcmp(os_base_name(PATHS[i].path), PATHS[i].name) == 0 &&
                          os_is_absolute(PATHS[i].path) == PATHS[i].absolute,
                      "%s", PATHS[i].path);
    }
}
END_TEST

START_TEST(a_relative_path_is_made_absolute)
{
    char path[4096];
    os_absolute_path("迷路.txt", path, sizeof path);
    ck_assert(os_is_absolute(path));
    ck_assert_str_eq(os_base_name(path), "迷路.txt");
    path[os_folder_length(path)] = '\0';
    ck_assert(os_same_file(path, "."));
    os_absolute_path("", path, sizeof path);
    ck_assert_str_eq(path, "");
}
END_TEST

START_TEST(a_pasted_path_is_one_of_this_system)
{
    static const char *const CASES[][2] = {
        {"\"/my games/maze.txt\"", "/my games/maze.txt"},
        {"\"", "\""},
#ifdef _WIN32
        {"file:///C:/My%20Games/maze.txt", "C:/My Games/maze.txt"},
#else
        {"file:///C:/My%20Games/maze.txt", "/C:/My Games/maze.txt"},
#endif
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char path[64];
        typed_path_resolve(CASES[i][0], path, sizeof path);
        ck_assert_str_eq(path, CASES[i][1]);
    }
}
END_TEST

SUITE(a_path_has_a_root_and_a_name, a_relative_path_is_made_absolute,
      a_pasted_path_is_one_of_this_system)

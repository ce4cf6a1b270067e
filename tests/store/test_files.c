/* Replacing files safely, and opening JSON within limits. */
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#endif

#include "os/os.h"
#include "store/files.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    LARGE = 1 << 20,
    KILLS = 40
};

static folder enter_scratch(void)
{
    const folder scratch = scratch_folder();
    ck_assert_int_eq(chdir(scratch.path), 0);
    return scratch;
}

/* Removes the folder, and returns how many files it had. */
static int leave_scratch(const folder *scratch)
{
    int files = 0;
    DIR *listing = opendir(".");
    require(listing != NULL);
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        files += unlink(entry->d_name) == 0;
    }
    closedir(listing);
    ck_assert(chdir("/") == 0 && rmdir(scratch->path) == 0);
    return files;
}

static void put(const char *path, const char *text)
{
    ck_assert_int_eq(file_replace(path, text, strlen(text), NULL), SP_OK);
}

static void assert_holds(const char *path, const char *expected)
{
    size_t size = 0;
    char *text = file_read(path, LARGE, &size, NULL);
    ck_assert_pstr_eq(text, expected);
    free(text);
}

static char *repeated(char byte, size_t count)
{
    char *text = calloc(count + 1, 1);
    require(text != NULL);
    return memset(text, byte, count);
}

#ifndef _WIN32
START_TEST(links_and_permissions_are_kept)
{
    const folder scratch = enter_scratch();
    ck_assert_int_eq(symlink("real", "link"), 0);
    put("link", "first");
    ck_assert_int_eq(chmod("real", 0600), 0);
    put("link", "second");
    assert_holds("real", "second");
    struct stat status;
    ck_assert(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat("real", &status) == 0 && (status.st_mode & 0777) == 0600);
    ck_assert_int_eq(leave_scratch(&scratch), 2);
}
END_TEST

START_TEST(a_pipe_is_written_in_place)
{
    const folder scratch = enter_scratch();
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    require(reader >= 0);
    put("pipe", "hello");
    char text[8] = "";
    ck_assert_int_eq(read(reader, text, sizeof text - 1), 5);
    ck_assert_str_eq(text, "hello");
    close(reader);
    ck_assert_int_eq(leave_scratch(&scratch), 1);
}
END_TEST
#endif

START_TEST(a_bad_path_is_foreseen_and_reported)
{
    const folder scratch = enter_scratch();
#ifdef _WIN32
    put("file", "");
    const char *const paths[] = {"absent/file", ".", "file/file", "what?", ""};
#else
    ck_assert_int_eq(symlink("loop", "loop"), 0);
    const char *const paths[] = {"absent/file", ".", "loop", ""};
#endif
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        sp_error error = {0};
        ck_assert_int_eq(file_check_writable(paths[i], NULL), SP_ERR_SYSTEM);
        ck_assert_int_eq(file_replace(paths[i], "x", 1, &error), SP_ERR_SYSTEM);
        assert_contains(error.message, "cannot write it");
    }
    ck_assert_int_eq(file_check_writable("new", NULL), SP_OK);
    ck_assert_int_eq(leave_scratch(&scratch), 1);
}
END_TEST

#ifndef _WIN32
START_TEST(a_kill_leaves_one_file_or_the_other)
{
    const folder scratch = enter_scratch();
    char *texts[] = {repeated('a', LARGE), repeated('b', LARGE / 2)};
    put("file", texts[0]);
    for (int moment = 0; moment < KILLS; moment++) {
        const pid_t child = fork();
        require(child >= 0);
        if (child == 0) {
            for (int turn = 1;
                 file_replace("file", texts[turn], strlen(texts[turn]), NULL) == SP_OK;) {
                turn = !turn;
            }
            _exit(EXIT_FAILURE);
        }
        os_sleep(moment * NS_PER_MS / 3);
        int status = 0;
        require(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child);
        require(WIFSIGNALED(status));
        size_t size = 0;
        char *text = file_read("file", LARGE, &size, NULL);
        require(text != NULL && strcmp(text, texts[text[0] == 'b']) == 0);
        free(text);
    }
    free(texts[0]);
    free(texts[1]);
    leave_scratch(&scratch);
}
END_TEST

START_TEST(a_full_disk_leaves_the_old_file_and_no_litter)
{
    const folder scratch = enter_scratch();
    put("file", "old");
    char *text = repeated('n', LARGE);
    const pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGE / 2, LARGE / 2});
        _exit((int)file_replace("file", text, LARGE, NULL));
    }
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && WIFEXITED(status));
    ck_assert_int_eq(WEXITSTATUS(status), SP_ERR_SYSTEM);
    assert_holds("file", "old");
    free(text);
    ck_assert_int_eq(leave_scratch(&scratch), 1);
}
END_TEST
#endif

static void assert_verdict(const char *path, file_verdict expected, const char *cause)
{
    json_t *json = NULL;
    sp_error error = {0};
    ck_assert_int_eq(file_read_json(path, "test", 2, LARGE, &json, &error), expected);
    ck_assert((json != NULL) == (expected == FILE_GOOD));
    assert_contains(error.message, cause);
    json_decref(json);
}

START_TEST(json_gets_the_verdict_that_fits)
{
    static const struct {
        const char *text;
        file_verdict verdict;
        const char *cause;
    } CASES[] = {
        {"\xEF\xBB\xBF{\"format\":\"test\",\"version\":1}\r\n", FILE_GOOD, ""},
        {"{\"format\":\"test\",\"version\":2,\"x\":\"\\\"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[\"}",
         FILE_GOOD, ""},
        {"{\"format\":\"test\",\"version\":3}", FILE_NEWER, "file: it is from a newer version"},
        {"{\"format\":\"other\",\"version\":3}", FILE_DAMAGED, "\"format\""},
        {"{\"format\":\"test\",\"version\":\"1\"}", FILE_DAMAGED, "\"version\""},
        {"{\n\"format\":", FILE_DAMAGED, "file: line 2"},
        {"", FILE_DAMAGED, "not valid JSON"},
    };
    static const struct {
        char byte;
        size_t count;
        const char *cause;
    } FLOODS[] = {{'[', FILE_MAX_DEPTH + 1, "nests deeper"},
                  {',', FILE_MAX_VALUES, "values"},
                  {' ', LARGE + 1, "larger than"}};
    const folder scratch = enter_scratch();
    assert_verdict("file", FILE_MISSING, "file: cannot read it");
    assert_verdict(".", FILE_UNREADABLE, "cannot read it");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        put("file", CASES[i].text);
        assert_verdict("file", CASES[i].verdict, CASES[i].cause);
    }
    for (size_t i = 0; i < COUNT_OF(FLOODS); i++) {
        char *text = repeated(FLOODS[i].byte, FLOODS[i].count);
        put("file", text);
        free(text);
        assert_verdict("file", FILE_DAMAGED, FLOODS[i].cause);
    }
    leave_scratch(&scratch);
}
END_TEST

SUITE(POSIX_ONLY(links_and_permissions_are_kept, "it makes a symbolic link"),
      POSIX_ONLY(a_pipe_is_written_in_place, "it makes a FIFO"),
      a_bad_path_is_foreseen_and_reported,
      POSIX_ONLY(a_kill_leaves_one_file_or_the_other, "it forks"),
      POSIX_ONLY(a_full_disk_leaves_the_old_file_and_no_litter, "it forks"),
      json_gets_the_verdict_that_fits)

/* Child processes, and what a program is given when it starts. partner.c plays the child. */
#include <stdio.h>

#include "os/child.h"
#include "os/files.h"
#include "os/os.h"
#include "support/scratch.h"
#include "support/suite.h"

#define RUN "\"" PARTNER "\" "

static const int64_t PATIENCE = 60 * NS_PER_SECOND;

static os_child *start(const char *command)
{
    os_child *child = os_child_start(command);
    require(child != NULL);
    return child;
}

static os_child *start_on(const char *command, const char *path)
{
    char line[4 * FOLDER_PATH_SIZE];
    snprintf(line, sizeof line, "%s \"%s\"", command, path);
    return start(line);
}

static void expect_output(os_child *child, const char *expected)
{
    char heard[256] = "";
    for (size_t size = 0; size < strlen(expected);) {
        os_child_wait(child, false, PATIENCE);
        const ptrdiff_t count = os_child_read(child, heard + size, strlen(expected) - size);
        ck_assert_msg(count >= 0, "it ended after '%s'", heard);
        size += (size_t)count;
    }
    ck_assert_str_eq(heard, expected);
}

static void expect_status(os_child *child, int status)
{
    const os_ending ending = os_child_stop(child, PATIENCE);
    ck_assert(ending.by_itself);
    ck_assert_int_eq(ending.status, status);
}

static void expect_free(const char *path)
{
    os_lock lock;
    ck_assert(os_lock_take(&lock, path, PATIENCE));
    os_lock_release(&lock);
}

START_TEST(arguments_in_any_script_arrive_whole)
{
    os_child *child = start(RUN "words आशा \"two words\" 🐍");
    expect_output(child, "[आशा]\n[two words]\n[🐍]\n");
    char byte = 0;
    ptrdiff_t count = 0;
    while ((count = os_child_read(child, &byte, 1)) == 0) {
        os_child_wait(child, false, PATIENCE);
    }
    ck_assert_int_eq(count, -1);
    expect_status(child, 0);
}
END_TEST

START_TEST(the_status_comes_back)
{
    expect_status(start(RUN "exit 7"), 7);
    expect_status(start("serpentine-no-such-command"), OS_SHELL_CANNOT_FIND);
}
END_TEST

START_TEST(every_byte_passes_unchanged_and_no_write_blocks)
{
    enum {
        WANTED = 300000, /* More than the pipes hold. */
        SPARE = 20000    /* More than the child keeps in its buffers. */
    };
    static char sent[WANTED + SPARE];
    static char heard[WANTED];
    for (size_t i = 0; i < sizeof sent; i++) {
        sent[i] = (char)(i % 251);
    }
    os_child *child = start(RUN "echo");
    for (size_t out = 0, in = 0; in < sizeof heard;) {
        os_child_wait(child, out < sizeof sent, PATIENCE);
        const ptrdiff_t written =
            out < sizeof sent ? os_child_write(child, sent + out, sizeof sent - out) : 0;
        const ptrdiff_t read = os_child_read(child, heard + in, sizeof heard - in);
        require(written >= 0 && read >= 0);
        out += (size_t)written;
        in += (size_t)read;
    }
    ck_assert(memcmp(sent, heard, sizeof heard) == 0);
    os_child_stop(child, 0);
}
END_TEST

START_TEST(input_ends_after_the_last_write_though_another_child_runs)
{
    os_child *first = start(RUN "count");
    os_child *second = start(RUN "count");
    ck_assert_int_eq(os_child_write(first, "U\r\n\032", 4), 4);
    ck_assert_int_eq(os_child_write(first, "LLR", 3), 3);
    expect_status(first, 7);
    ck_assert_int_eq(os_child_write(second, "D", 1), 1);
    while (!os_child_has_read(second)) {
        os_sleep(NS_PER_MS);
    }
    expect_status(second, 1);
}
END_TEST

START_TEST(input_may_be_a_file)
{
    const folder f = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path(&f, "moves", path) && os_replace_file(path, "RRDD\r\n\032LL", 9) == 0);
    expect_status(start_on(RUN "count <", path), 9);
    scratch_remove(&f);
}
END_TEST

START_TEST(a_file_that_is_the_output_is_added_to)
{
    const folder f = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    char command[2 * FOLDER_PATH_SIZE];
    require(folder_path(&f, "output", path));
    snprintf(command, sizeof command, RUN "twice \"%s\" >", path);
    expect_status(start_on(command, path), 0);
    os_child *reader = start_on(RUN "echo <", path);
    expect_output(reader, "printed\nstored\n");
    expect_status(reader, 0);
    scratch_remove(&f);
}
END_TEST

START_TEST(output_that_nobody_reads_is_given_up)
{
    expect_status(start(RUN "fill"), 0);
}
END_TEST

START_TEST(a_wait_for_input_can_be_interrupted)
{
    os_child *child = start(RUN "interrupt");
    expect_output(child, "stopped\n");
    expect_status(child, 0);
}
END_TEST

START_TEST(a_child_that_stays_is_killed_and_its_lock_is_freed)
{
    const folder f = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path(&f, "lock", path));
    os_child *child = start_on(RUN "hold", path);
    expect_output(child, "held\n");
    os_lock lock;
    ck_assert(!os_lock_take(&lock, path, 0));
    ck_assert_int_eq(os_child_write(child, "U\n", 2), 2);
    ck_assert(!os_child_has_read(child));
    ck_assert(!os_child_stop(child, NS_PER_MS).by_itself);
    expect_free(path);
    scratch_remove(&f);
}
END_TEST

START_TEST(no_child_outlives_its_program)
{
    const folder f = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path(&f, "lock", path));
    os_child *parent = start_on(RUN "abandon " RUN, path);
    char byte = 0;
    while (os_child_read(parent, &byte, 1) >= 0) {
        os_child_wait(parent, false, PATIENCE);
    }
    expect_free(path); /* Before the stop, which would kill what is left. */
    expect_status(parent, 0);
    scratch_remove(&f);
}
END_TEST

SUITE(arguments_in_any_script_arrive_whole, the_status_comes_back,
      every_byte_passes_unchanged_and_no_write_blocks,
      input_ends_after_the_last_write_though_another_child_runs, input_may_be_a_file,
      a_file_that_is_the_output_is_added_to, output_that_nobody_reads_is_given_up,
      a_wait_for_input_can_be_interrupted, a_child_that_stays_is_killed_and_its_lock_is_freed,
      no_child_outlives_its_program)

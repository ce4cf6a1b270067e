/* The other process of these tests. Its first argument says what it does. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "os/child.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/os.h"
#include "os/program.h"

static const int64_t LONG_ENOUGH = 60 * NS_PER_SECOND;

static void say(const char *text)
{
    puts(text);
    fflush(stdout);
}

static int print_words(char **words)
{
    for (; *words != NULL; words++) {
        printf("[%s]\n", *words);
    }
    return EXIT_SUCCESS;
}

static int give_status(char **words)
{
    return (int)strtol(words[0], NULL, 10);
}

static int echo(char **words)
{
    (void)words;
    for (int byte = getchar(); byte != EOF; byte = getchar()) {
        putchar(byte);
    }
    return EXIT_SUCCESS;
}

/* Its status is the number of bytes that it read. */
static int count_input(char **words)
{
    (void)words;
    os_input *input = os_input_open();
    size_t total = 0;
    char bytes[4];
    for (size_t count = 0; (count = os_input_read(input, bytes, sizeof bytes)) > 0;) {
        total += count;
    }
    os_input_close(input);
    return (int)total;
}

static void read_on(void *input)
{
    char byte = 0;
    while (os_input_read(input, &byte, 1) > 0) {
    }
}

static int interrupt_input(char **words)
{
    (void)words;
    os_input *input = os_input_open();
    os_thread *reader = os_thread_start(read_on, input);
    const bool rested = os_input_rest(input, 20);
    os_input_interrupt(input);
    os_thread_join(reader);
    say(rested && !os_input_rest(input, (int)(LONG_ENOUGH / NS_PER_MS)) ? "stopped" : "wrong");
    os_input_close(input);
    return EXIT_SUCCESS;
}

static int write_twice(char **words)
{
    say("printed");
    return os_replace_file(words[0], "stored\n", strlen("stored\n"));
}

static int fill_output(char **words)
{
    (void)words;
    static const char BYTES[1 << 20];
    size_t written = 0;
    const int failure = os_write_output(BYTES, sizeof BYTES, NS_PER_MS, &written);
    return failure == ETIMEDOUT && written > 0 && written < sizeof BYTES ? EXIT_SUCCESS
                                                                         : EXIT_FAILURE;
}

/* It never reads. */
static int hold_lock(char **words)
{
    os_lock lock;
    say(os_lock_take(&lock, words[0], 0) ? "held" : "refused");
    os_sleep(10 * LONG_ENOUGH);
    return EXIT_SUCCESS;
}

/* Starts a copy that holds a lock, and then vanishes without stopping it. */
static int abandon(char **words)
{
    char command[1024];
    snprintf(command, sizeof command, "\"%s\" hold \"%s\"", words[0], words[1]);
    os_child *child = os_child_start(command);
    char first = 0;
    while (os_child_read(child, &first, 1) == 0) {
        os_child_wait(child, false, LONG_ENOUGH);
    }
    _Exit(first == 'h' ? EXIT_SUCCESS : EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        int (*run)(char **words);
    } PARTS[] = {{"words", print_words}, {"exit", give_status},          {"echo", echo},
                 {"count", count_input}, {"interrupt", interrupt_input}, {"hold", hold_lock},
                 {"abandon", abandon},   {"twice", write_twice},         {"fill", fill_output}};
    const os_arguments given = os_begin(argc, argv);
    for (size_t i = 0; given.count > 1 && i < COUNT_OF(PARTS); i++) {
        if (strcmp(given.words[1], PARTS[i].name) == 0) {
            return PARTS[i].run(given.words + 2);
        }
    }
    return EXIT_FAILURE;
}

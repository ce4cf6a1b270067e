/* The man page and the completions name just the commands and flags that --help does. */
#include "support/process.h"
#include "support/suite.h"

enum {
    PAGE_SIZE_LIMIT = 1 << 16,
    LIST_SIZE = 2048,
    NAME_SIZE = 64
};

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz-";

/* Where a file keeps its commands and flags. */
typedef struct layout {
    const char *path;
    const char *command; /* What comes before a command's words. */
    const char *end;     /* What comes after its last flag. */
    const char *flag;    /* What comes before a flag's name. */
} layout;

/* Reads a file without its backslashes, which only escape. */
static void read_page(const char *path, char page[PAGE_SIZE_LIMIT])
{
    FILE *file = fopen(path, "r");
    ck_assert_msg(file != NULL, "cannot read %s", path);
    size_t size = 0;
    for (int c = fgetc(file); c != EOF; c = fgetc(file)) {
        require(size + 1 < PAGE_SIZE_LIMIT);
        if (c != '\\') {
            page[size++] = (char)c;
        }
    }
    page[size] = '\0';
    fclose(file);
}

/* Adds the lower-case words at `text` to a list. Two spaces end them. */
static void add_words(char list[LIST_SIZE], const char *text, bool several)
{
    size_t length = strspn(text, LETTERS);
    while (several && text[length] == ' ' && strspn(text + length + 1, LETTERS) > 0) {
        length += 1 + strspn(text + length + 1, LETTERS);
    }
    const size_t used = strlen(list);
    snprintf(list + used, LIST_SIZE - used, "%.*s\n", (int)length, text);
}

static void add_flags(char list[LIST_SIZE], const char *text, const char *end, const char *mark)
{
    for (const char *at = strstr(text, mark); at && at < end; at = strstr(at + 1, mark)) {
        add_words(list, at + strlen(mark), false);
    }
}

/* Lists the commands that follow `mark`, one to a line. */
static void list_commands(char list[LIST_SIZE], const char *text, const char *mark)
{
    for (const char *at = strstr(text, mark); at; at = strstr(at + 1, mark)) {
        const char *words = at + strlen(mark);
        if (*words >= 'a' && *words <= 'z') {
            add_words(list, words, true);
        }
    }
}

static outcome ask_for_help(const char *command)
{
    char first[NAME_SIZE] = "";
    char second[NAME_SIZE] = "";
    const int words = sscanf(command, "%63s %63s", first, second);
    const char *args[] = {first, second, NULL, NULL};
    args[MAX(words, 0)] = "--help";
    args[MAX(words, 0) + 1] = NULL;
    const outcome help = process_run(args, NULL, NULL);
    assert_status(help, 0);
    return help;
}

/* Compares the flags in the part of a page that begins with a command's words. */
static void compare_flags(const layout *l, const char *part)
{
    char command[LIST_SIZE] = "";
    add_words(command, part, true);
    const outcome help = ask_for_help(command);
    char wanted[LIST_SIZE] = "";
    add_flags(wanted, help.out, strchr(help.out, '\0'), "\n  --");
    assert_contains(wanted, "help\n");

    char found[LIST_SIZE] = "";
    add_flags(found, part, strstr(part, l->end), l->flag);
    ck_assert_msg(strcmp(found, wanted) == 0, "%shas\n%sand not\n%s", command, found, wanted);
}

static void compare_with_help(const layout *l)
{
    char page[PAGE_SIZE_LIMIT];
    read_page(l->path, page);
    const outcome overview = ask_for_help("");
    char wanted[LIST_SIZE] = "";
    char found[LIST_SIZE] = "";
    list_commands(wanted, overview.out, "\n  ");
    list_commands(found, page, l->command);
    assert_contains(wanted, "snake run\n");
    ck_assert_str_eq(found, wanted);

    for (const char *at = strstr(page, l->command); at; at = strstr(at + 1, l->command)) {
        compare_flags(l, at + strlen(l->command));
    }
}

START_TEST(the_man_page_matches_the_help)
{
    compare_with_help(&(layout){MANUAL "/serpentine.6", "\n.SS serpentine ", "\n.PP", "\n.B --"});
}

START_TEST(the_bash_completion_matches_the_help)
{
    compare_with_help(&(layout){MANUAL "/serpentine.bash", "\n    '", ";;\n", "  '--"});
}

START_TEST(the_zsh_completion_matches_the_help)
{
    compare_with_help(&(layout){MANUAL "/serpentine.zsh", "\n    '", ";;\n", "  '--"});
}

SUITE(the_man_page_matches_the_help, the_bash_completion_matches_the_help,
      the_zsh_completion_matches_the_help)

/* The commands as the arms of a `case`, for the completions of bash and zsh. */
#include <string.h>

#include <serpentine/ladders_board.h>
#include <serpentine/snake_level.h>

#include "cli/grammar.h"
#include "formats.h"

/* What differs between the shells. */
typedef struct shell {
    const char *array; /* The variable that lists the flags. */
    void (*put_flag)(FILE *out, const flag_spec *flag);
    void (*put_rest)(FILE *out, const char *words, const char *operand);
} shell;

static bool takes_file(const flag_spec *flag)
{
    return strstr(flag->value, "FILE") || strcmp(flag->value, "BOARD") == 0;
}

static void put_names(FILE *out, const char *(*name_at)(size_t index))
{
    for (size_t i = 0; name_at(i); i++) {
        fprintf(out, " %s", name_at(i));
    }
}

/* Writes the single words of a help such as "Ticks a second: 1 to 60, slow or fast (slow)". */
static void put_listed(FILE *out, const char *help)
{
    const char *end = help + strcspn(help, "(\""); /* Defaults and examples are left out. */
    const char *colon = strchr(help, ':');
    for (const char *item = colon ? colon + 1 : help; item < end;) {
        item += strspn(item, ", ");
        if (strncmp(item, "or ", strlen("or ")) == 0) {
            item += strlen("or ");
        }
        const char *last = strstr(item, " or ");
        const char *stop = item + strcspn(item, ",(");
        stop = last && last < stop ? last : stop;
        const size_t word = strcspn(item, " ,(");
        if (item + word + 1 >= stop) {
            fprintf(out, " %.*s", (int)word, item);
        }
        item = stop;
    }
}

/* Writes each word that the flag's value may be, after a space. */
static void put_choices(FILE *out, const flag_spec *flag)
{
    if (strcmp(flag->name, "level") == 0) {
        put_names(out, sp_snake_level_name);
    } else if (strcmp(flag->name, "board") == 0) {
        put_names(out, sp_ladders_board_name);
    }
    if (strstr(flag->help, " or ")) {
        put_listed(out, flag->help);
    }
}

/* Returns the word that turns the command `words` into `longer`, or NULL if no one word does. */
static const char *next_word(const char *words, const command_spec *longer)
{
    const char *space = strrchr(longer->words, ' ');
    const size_t length = space ? (size_t)(space - longer->words) : 0;
    if (strlen(words) != length || strncmp(words, longer->words, length) != 0) {
        return NULL;
    }
    return space ? space + 1 : longer->words;
}

static void put_bash_flag(FILE *out, const flag_spec *flag)
{
    fprintf(out, "--%s ", flag->name);
    if (flag->value) {
        fputs(takes_file(flag) ? "file" : "text", out);
        put_choices(out, flag);
    } else {
        fputs("none", out);
    }
}

static void put_bash_rest(FILE *out, const char *words, const char *operand)
{
    fprintf(out, "        operand='%s' next='", operand ? "file" : "none");
    for (const command_spec *spec = COMMANDS; spec < COMMANDS + COMMAND_COUNT; spec++) {
        if (next_word(words, spec)) {
            fprintf(out, " %s", next_word(words, spec));
        }
    }
    fputs("'\n", out);
}

/* Writes a description that is inside single quotes, and that zsh's completion then parses. */
static void put_zsh_text(FILE *out, const char *text)
{
    for (; *text; text++) {
        if (*text == '\'') {
            fputs("'\\'", out);
        } else if (strchr("[]:\\", *text)) {
            fputc('\\', out);
        }
        fputc(*text, out);
    }
}

static void put_zsh_flag(FILE *out, const flag_spec *flag)
{
    fprintf(out, "--%s%s[", flag->name, flag->value ? "=" : "");
    put_zsh_text(out, flag->help);
    fputc(']', out);
    if (flag->value) {
        const bool file = takes_file(flag);
        fprintf(out, ":%s:%s", flag->value, file ? " _serpentine_file_or" : "(");
        put_choices(out, flag);
        fputs(file ? "" : " )", out);
    }
}

static void put_zsh_rest(FILE *out, const char *words, const char *operand)
{
    fprintf(out, "%s        next=(", operand ? "        specs+=(':record:_files')\n" : "");
    for (const command_spec *spec = COMMANDS; spec < COMMANDS + COMMAND_COUNT; spec++) {
        if (next_word(words, spec)) {
            fprintf(out, "\n            '%s:", next_word(words, spec));
            put_zsh_text(out, spec->summary);
            fputc('\'', out);
        }
    }
    fputs(")\n", out);
}

static void put_arm(FILE *out, const shell *s, const char *words, command_id command)
{
    fprintf(out, "    '%s')\n        %s=(", words, s->array);
    for (const flag_spec *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        if (flag_applies(flag, command)) {
            fputs("\n            '", out);
            s->put_flag(out, flag);
            fputc('\'', out);
        }
    }
    fputs(")\n", out);
    s->put_rest(out, words, COMMANDS[command].operand);
    fputs("        ;;\n", out);
}

static void put_arms(FILE *out, const shell *s)
{
    put_arm(out, s, "", COMMAND_SNAKE); /* With no command, the flags are Snake's. */
    for (command_id command = 0; command < COMMAND_COUNT; command++) {
        put_arm(out, s, COMMANDS[command].words, command);
    }
}

void format_bash(FILE *out)
{
    put_arms(out, &(shell){"flags", put_bash_flag, put_bash_rest});
}

void format_zsh(FILE *out)
{
    put_arms(out, &(shell){"specs", put_zsh_flag, put_zsh_rest});
}

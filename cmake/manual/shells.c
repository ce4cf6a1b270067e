/* The commands as the arms of a `case`, for the completions of bash and zsh. */
#include <string.h>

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
    return strstr(flag->option->value, "FILE") || strcmp(flag->option->value, "BOARD") == 0;
}

/* Writes each word that the flag's value may be, after a space. */
static void put_choices(FILE *out, const flag_spec *flag)
{
    const option_spec *option = flag->option;
    for (size_t i = 0; option_word_at(option, i); i++) {
        fprintf(out, " %s", option_word_at(option, i));
    }
    for (size_t i = 0; option->type == &OPTION_LISTED && option->steps[i] != 0; i++) {
        fprintf(out, " %d", option->steps[i]);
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
    fprintf(out, "--%s ", flag->option->name);
    if (flag->option->value) {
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
    fprintf(out, "--%s%s[", flag->option->name, flag->option->value ? "=" : "");
    put_zsh_text(out, flag->help);
    fputc(']', out);
    if (flag->option->value) {
        const bool file = takes_file(flag);
        fprintf(out, ":%s:%s", flag->option->value, file ? " _serpentine_file_or" : "(");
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
    const flag_list list = flags_of(command);
    for (const flag_spec *flag = list.flags; flag < list.flags + list.count; flag++) {
        fputs("\n            '", out);
        s->put_flag(out, flag);
        fputc('\'', out);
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

/* The commands as subsections of a man page. */
#include "cli/grammar.h"
#include "formats.h"

/* A bare dash would be set as a hyphen, which cannot be pasted into a shell. */
static void put_text(FILE *out, const char *before, const char *text, const char *after)
{
    fputs(before, out);
    for (; *text; text++) {
        if (*text == '-' || *text == '\\') {
            fputc('\\', out);
        }
        fputc(*text, out);
    }
    fputs(after, out);
}

static void put_flag(FILE *out, const flag_spec *flag)
{
    put_text(out, ".TP\n.B \\-\\-", flag->option->name, "");
    if (flag->option->value) {
        put_text(out, " \\fI", flag->option->value, "\\fR");
    }
    put_text(out, "\n\\&", flag->help, "\n");
}

void format_man(FILE *out)
{
    for (command_id command = 0; command < COMMAND_COUNT; command++) {
        const command_spec *spec = &COMMANDS[command];
        put_text(out, ".SS serpentine ", spec->words, "");
        if (spec->operand) {
            put_text(out, " ", spec->operand, "");
        }
        put_text(out, "\n", spec->summary, ".\n");
        const flag_list list = flags_of(command);
        for (const flag_spec *flag = list.flags; flag < list.flags + list.count; flag++) {
            put_flag(out, flag);
        }
        put_text(out, ".PP\nExample:\n.IP\n.EX\nserpentine ", spec->words, " ");
        put_text(out, "", spec->example, "\n.EE\n");
    }
}

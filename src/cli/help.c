/* --help and --version. */
#include "cli/commands.h"
#include "cli/grammar.h"
#include "report/output.h"

static void print_flags(command_id command)
{
    const flag_list list = flags_of(command);
    for (size_t i = 0; i < list.count; i++) {
        const option_spec *option = list.flags[i].option;
        char usage[64];
        snprintf(usage, sizeof usage, "--%s %s", option->name, option->value ? option->value : "");
        printf("  %-19s %s\n", usage, list.flags[i].help);
    }
}

static void print_overview(void)
{
    puts("Usage: serpentine [COMMAND] [OPTIONS]\n\nCommands, each with its own --help:");
    for (command_id command = 0; command < COMMAND_COUNT; command++) {
        printf("  %-19s %s\n", COMMANDS[command].words, COMMANDS[command].summary);
    }
    puts("\nWith no command the home screen opens, unless one of Snake's options starts\n"
         "Snake (defaults in brackets):");
    print_flags(COMMAND_SNAKE);
}

static void print_command(command_id command)
{
    const command_spec *spec = &COMMANDS[command];
    printf("Usage: serpentine %s%s%s [OPTIONS]\n\n%s.\n\nOptions (defaults in brackets):\n",
           spec->words, spec->operand ? " " : "", spec->operand ? spec->operand : "",
           spec->summary);
    print_flags(command);
    printf("\nExample:\n  serpentine %s %s\n", spec->words, spec->example);
}

int command_help(const options *given, sp_error *error)
{
    if (given->named) {
        print_command(given->command);
    } else {
        print_overview();
    }
    return exit_status(output_flush(stdout, error));
}

int command_version(sp_error *error)
{
    puts("serpentine " SERPENTINE_VERSION);
    return exit_status(output_flush(stdout, error));
}

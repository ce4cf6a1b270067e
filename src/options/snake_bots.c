/* The seats that --bot takes in a window, and what each is called. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/snake_options.h"

static const char *const NAMES[] = {[BOT_EASY] = "Easy bot",
                                    [BOT_NORMAL] = "Normal bot",
                                    [BOT_HARD] = "Hard bot",
                                    [BOT_AUTOPILOT] = "Autopilot"};

/* By seat, for programs whose names are not known. */
static const char *const UNNAMED[SP_SNAKE_MAX_SNAKES] = {"Bot 1", "Bot 2", "Bot 3", "Bot 4"};

bot_kind bot_kind_of(const char *name)
{
    for (int strength = 0; strength < SP_RIVAL_STRENGTHS; strength++) {
        if (sp_same_word(name, SNAKE_STRENGTHS[strength].name)) {
            return (bot_kind)strength;
        }
    }
    return sp_same_word(name, "autopilot") ? BOT_AUTOPILOT : BOT_COMMAND;
}

static bool is_in_a_path(char c)
{
    return isalnum((unsigned char)c) || (c != '\0' && strchr("./_-+", c) != NULL);
}

/* Writes the name of a command's first word that looks like a file, or else of its first word. So
 * "python3 bots/greedy.py --fast" is "greedy.py". */
static void write_label(const char *command, char *label, size_t size)
{
    for (const char *at = command; *at != '\0';) {
        const char *word = at;
        const char *name = at;
        for (; is_in_a_path(*at); at++) {
            name = *at == '/' ? at + 1 : name;
        }
        const bool is_file = strcspn(word, "./") < (size_t)(at - word) && *word != '-' &&
                             !isdigit((unsigned char)*word);
        if (at > name && (is_file || label[0] == '\0')) {
            snprintf(label, size, "%.*s", (int)(at - name), name);
            if (is_file) {
                return;
            }
        }
        at += *at != '\0';
    }
}

sp_status snake_setup_seat_bot(snake_setup *setup, const char *name, sp_error *error)
{
    const int seat = setup->players + setup->rivals;
    if (seat >= SP_SNAKE_MAX_SNAKES) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--bot: no seat is left for '%s'; a game takes %d snakes, with --players "
                       "and --rivals",
                       sp_quote(name).text, SP_SNAKE_MAX_SNAKES);
    }
    const bot_kind kind = bot_kind_of(name);
    setup->rivals++;
    setup->bots[seat] = (uint8_t)(kind + 1);
    if (kind == BOT_COMMAND) {
        setup->programs[seat] = name;
        write_label(name, setup->labels[seat], sizeof setup->labels[seat]);
    }
    return SP_OK;
}

void snake_setup_replace_bot(snake_setup *setup, size_t seat)
{
    setup->programs[seat] = NULL;
    snprintf(setup->labels[seat], sizeof setup->labels[seat], "%s", SNAKE_RIVALS[seat]);
}

void snake_setup_drop_bots(snake_setup *setup)
{
    setup->rivals -= snake_setup_bots(setup);
    setup->players = MAX(setup->players, setup->rivals == 0);
    memset(setup->bots, 0, sizeof setup->bots);
    memset((void *)setup->programs, 0, sizeof setup->programs);
    memset(setup->labels, 0, sizeof setup->labels);
}

bot_kind snake_setup_bot(const snake_setup *setup, size_t seat)
{
    const int rival_index = (int)seat - setup->players;
    return rival_index >= 0 && rival_index < setup->rivals ? (bot_kind)(setup->bots[seat] - 1)
                                                           : BOT_NONE;
}

int snake_setup_bots(const snake_setup *setup)
{
    int count = 0;
    for (size_t seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        count += snake_setup_bot(setup, seat) != BOT_NONE;
    }
    return count;
}

bool snake_setup_lacks_program(const snake_setup *setup, size_t seat)
{
    return snake_setup_bot(setup, seat) == BOT_COMMAND && setup->programs[seat] == NULL &&
           setup->labels[seat][0] == '\0';
}

const char *snake_setup_bot_name(const snake_setup *setup, size_t seat)
{
    const bot_kind kind = snake_setup_bot(setup, seat);
    if (kind != BOT_COMMAND) {
        return kind == BOT_NONE ? NULL : NAMES[kind];
    }
    return setup->labels[seat][0] != '\0' ? setup->labels[seat] : UNNAMED[seat];
}

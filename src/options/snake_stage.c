/* A set-up whose level is played as a stage, and so decides the speed, seed, world and rivals. */
#include <string.h>

#include <serpentine/snake_puzzle.h>

#include "base/text.h"
#include "options/adventure.h"
#include "options/snake_options.h"
#include "options/worlds.h"

const char *const SNAKE_RIVALS[SP_SNAKE_MAX_SNAKES] = {"Noodle", "Fang", "Hiss", "Coil"};

const sp_level_settings *snake_setup_stage(const snake_setup *setup)
{
    const bool staged = setup->level_count > 0 && snake_setup_format_spec(setup)->is_stage;
    return staged ? sp_snake_level_get_settings(setup->levels[0]) : NULL;
}

int snake_setup_shipped_stage(const snake_setup *setup)
{
    const sp_level_settings *stage = snake_setup_stage(setup);
    for (int i = 0; stage != NULL && setup->level[0] == '\0' && i < adventure_stage_count(); i++) {
        if (strcmp(stage->id, adventure_stage_id(i)) == 0) {
            return i;
        }
    }
    return -1;
}

void snake_setup_choose_slower(snake_setup *setup, bool slower)
{
    const int own = snake_setup_stage(setup)->speed;
    setup->speed = own - (slower ? (own + 1) / 3 : 0);
}

static bool is_given(const snake_setup *setup, const char *name)
{
    return (setup->given & snake_option_bit(option_find(SNAKE_OPTIONS, name))) != 0;
}

snake_mode snake_level_mode(const sp_snake_level *level)
{
    if (sp_snake_level_get_settings(level)->goal.kind != SP_GOAL_NONE) {
        return MODE_ADVENTURE;
    }
    return sp_puzzle_fault(level) == NULL ? MODE_PUZZLE : MODE_CLASSIC;
}

int snake_setup_world(const snake_setup *setup, int stage)
{
    const sp_snake_level *maze = setup->world == WORLD_AUTO ? snake_setup_maze(setup, stage) : NULL;
    for (int i = 0; maze != NULL && WORLD_WORDS[i].name != NULL; i++) {
        if (strcmp(WORLD_WORDS[i].name, sp_snake_level_get_settings(maze)->world) == 0) {
            return i;
        }
    }
    return setup->world;
}

void snake_setup_apply_stage(snake_setup *setup)
{
    setup->rounds = 1;
    if (!is_given(setup, "speed")) {
        snake_setup_choose_slower(setup, false);
    }
    if (!is_given(setup, "reverse")) { /* `snake run` then plays the same stage as the window. */
        setup->rules.reverse = SP_REVERSE_IGNORE;
    }
    snake_setup_apply_world(setup);
}

void snake_setup_apply_world(snake_setup *setup)
{
    setup->world = snake_setup_world(setup, 0);
}

size_t snake_setup_rival(const snake_setup *setup, size_t seat)
{
    const sp_level_settings *stage = snake_setup_stage(setup);
    if (stage == NULL || seat == 0 || seat > stage->rival_count) {
        return seat;
    }
    size_t index = 0;
    while (index < SP_SNAKE_MAX_SNAKES &&
           !sp_same_word(stage->rivals[seat - 1].name, SNAKE_RIVALS[index])) {
        index++;
    }
    return index;
}

sp_rival_strength snake_setup_strength(const snake_setup *setup, size_t seat)
{
    const bot_kind bot = snake_setup_bot(setup, seat);
    if (bot != BOT_NONE && bot != BOT_COMMAND) {
        return bot == BOT_AUTOPILOT ? SP_RIVAL_HARD : (sp_rival_strength)bot;
    }
    const sp_level_settings *stage = snake_setup_stage(setup);
    return stage != NULL && seat > 0 ? (sp_rival_strength)stage->rivals[seat - 1].strength
                                     : setup->strength;
}

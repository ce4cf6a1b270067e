#include "store/settings_keys.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/values.h"

static const struct key_spec {
    const char *name;
    const char *comment;
} KEYS[SETTING_COUNT] = {
    [SETTING_VERSION] = {"version", "The format of this file."},
    [SETTING_NAME] = {"name", "The name on Snake's scores."},
    [SETTING_VOLUME] = {"volume", "0 to 100."},
    [SETTING_SOUND] = {"sound", "on or off."},
    [SETTING_THEME] = {"theme", "dark, light, contrast or lcd."},
    [SETTING_REDUCED_MOTION] = {"reduced-motion", "on leaves out shaking and decorative motion."},
    [SETTING_TWO_KEYS] = {"two-keys", "on makes the left and right keys turn the snake."},
    [SETTING_FULLSCREEN] = {"fullscreen", "on or off."},
    [SETTING_WINDOW] = {"window", "auto, or a size such as 1280x720."},
    [SETTING_STEERING] = {NULL, "Keys are named by their place on a US keyboard: W, Keypad 8."},
    [SETTING_MODE] = {"mode", "The last set-up. Values are those of: serpentine snake --help"},
    [SETTING_LEVEL] = {"level", NULL},
    [SETTING_SIZE] = {"size", NULL},
    [SETTING_SPEED] = {"speed", NULL},
    [SETTING_RISING] = {"rising", NULL},
    [SETTING_FOOD] = {"food", NULL},
    [SETTING_WRAP] = {"wrap", NULL},
    [SETTING_REVERSE] = {"reverse", NULL},
    [SETTING_PLAYERS] = {"players", NULL},
    [SETTING_RIVALS] = {"rivals", NULL},
    [SETTING_STRENGTH] = {"strength", NULL},
    [SETTING_ROUNDS] = {"rounds", NULL},
    [SETTING_GOAL] = {"goal", NULL},
    [SETTING_STAGE] = {"stage", NULL},
    [SETTING_BOARD] = {"board", "The last set-up. Values are those of: serpentine ladders --help"},
    [SETTING_SQUARES] = {"squares", "auto, or the size of a random board."},
    [SETTING_DICE] = {"dice", NULL},
    [SETTING_FINISH] = {"finish", "auto, exact, clamp or bounce."},
    [SETTING_JUMPS] = {"jumps", NULL},
    [SETTING_SIX_AGAIN] = {"six-again", NULL},
    [SETTING_SIX_TO_ENTER] = {"six-to-enter", NULL},
    [SETTING_BUMP] = {"bump", NULL},
    [SETTING_PEOPLE] = {"players", "The number of people. Their names are below."},
    [SETTING_COMPUTERS] = {"computers", NULL},
    [SETTING_SEAT_NAMES] = {"name-1", NULL},
    {"name-2", NULL},
    {"name-3", NULL},
    {"name-4", NULL},
    {"name-5", NULL},
    {"name-6", NULL},
};

static const char AUTO[] = "auto";

static bool is_steering(setting key)
{
    return key >= SETTING_STEERING && key < SETTING_MODE;
}

static size_t seat_of(setting key)
{
    return (size_t)(key - SETTING_STEERING) / 4;
}

static size_t way_of(setting key)
{
    return (size_t)(key - SETTING_STEERING) % 4;
}

const char *setting_section(setting key)
{
    static const char *const SEATS[SP_SNAKE_MAX_SNAKES] = {"player-1", "player-2", "player-3",
                                                           "player-4"};
    if (key >= SETTING_MODE) {
        return key >= SETTING_BOARD ? "ladders" : "snake";
    }
    return is_steering(key) ? SEATS[seat_of(key)] : "general";
}

const char *setting_name(setting key)
{
    static const char *const WAYS[] = {"up", "right", "down", "left"};
    return is_steering(key) ? WAYS[way_of(key)] : KEYS[key].name;
}

const char *setting_comment(setting key)
{
    return KEYS[key].comment;
}

setting setting_find(const char *section, const char *name)
{
    setting key = SETTING_VERSION;
    while (key < SETTING_COUNT && !(sp_same_word(section, setting_section(key)) &&
                                    sp_same_word(name, setting_name(key)))) {
        key++;
    }
    return key;
}

PRINTF_LIKE(1, 2) static setting_value spelt(const char *format, ...)
{
    setting_value value;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value.text, sizeof value.text, format, arguments);
    va_end(arguments);
    return value;
}

static setting_value spelt_switch(bool on)
{
    return spelt("%s", on ? "on" : "off");
}

static setting_value format_general(const settings *s, setting key)
{
    switch (key) {
    case SETTING_NAME: return spelt("%s", s->name);
    case SETTING_VOLUME: return spelt("%d", s->volume);
    case SETTING_SOUND: return spelt_switch(!s->muted);
    case SETTING_THEME: return spelt("%s", SETTINGS_THEME_NAMES[s->theme]);
    case SETTING_REDUCED_MOTION: return spelt_switch(s->reduced_motion);
    case SETTING_TWO_KEYS: return spelt_switch(s->two_keys);
    case SETTING_FULLSCREEN: return spelt_switch(s->fullscreen);
    case SETTING_WINDOW:
        return s->width > 0 ? spelt("%dx%d", s->width, s->height) : spelt("%s", AUTO);
    default: return spelt("%d", SETTINGS_VERSION);
    }
}

static setting_value format_snake(const snake_setup *s, setting key)
{
    static const char *const REVERSALS[] = {"allow", "ignore", "crash"};
    static const char *const STRENGTHS[] = {"easy", "normal", "hard"};
    const char *speed = snake_speed_name(s->speed);
    switch (key) {
    case SETTING_MODE: return spelt("%s", SNAKE_MODES[s->mode].name);
    case SETTING_LEVEL: return spelt("%s", s->level[0] != '\0' ? s->level : "none");
    case SETTING_SIZE: return spelt("%dx%d", (int)s->rules.width, (int)s->rules.height);
    case SETTING_SPEED: return speed != NULL ? spelt("%s", speed) : spelt("%d", s->speed);
    case SETTING_RISING: return spelt_switch(s->rising);
    case SETTING_FOOD: return spelt("%d", s->rules.foods);
    case SETTING_WRAP: return spelt_switch(s->rules.wrap);
    case SETTING_REVERSE: return spelt("%s", REVERSALS[s->rules.reverse]);
    case SETTING_PLAYERS: return spelt("%d", s->players);
    case SETTING_RIVALS: return spelt("%d", s->rivals);
    case SETTING_STRENGTH: return spelt("%s", STRENGTHS[s->strength]);
    case SETTING_ROUNDS: return spelt("%d", s->rounds);
    case SETTING_GOAL: return spelt("%d", s->goal);
    default: return spelt("%d", s->stage + 1);
    }
}

static setting_value format_ladders(const ladders_setup *s, setting key)
{
    static const char *const FINISHES[] = {"exact", "clamp", "bounce"};
    static const char *const JUMPS[] = {"chain", "single"};
    switch (key) {
    case SETTING_BOARD: return spelt("%s", s->board);
    case SETTING_SQUARES:
        return ladders_setup_is_random(s) || s->has_squares ? spelt("%d", s->squares)
                                                            : spelt("%s", AUTO);
    case SETTING_DICE: return spelt("%dd%d", s->rules.dice.count, s->rules.dice.sides);
    case SETTING_FINISH: return spelt("%s", s->has_finish ? FINISHES[s->rules.finish] : AUTO);
    case SETTING_JUMPS: return spelt("%s", JUMPS[s->rules.jumps]);
    case SETTING_SIX_AGAIN: return spelt_switch(s->rules.six_again);
    case SETTING_SIX_TO_ENTER: return spelt_switch(s->rules.six_to_enter);
    case SETTING_BUMP: return spelt_switch(s->rules.bump);
    case SETTING_PEOPLE: return spelt("%d", s->people);
    case SETTING_COMPUTERS: return spelt("%d", s->computers);
    default: return spelt("%s", s->names[key - SETTING_SEAT_NAMES]);
    }
}

setting_value setting_format(const settings *s, setting key)
{
    if (key >= SETTING_MODE) {
        return key >= SETTING_BOARD ? format_ladders(&s->ladders, key)
                                    : format_snake(&s->snake, key);
    }
    return is_steering(key) ? spelt("%s", s->keys[seat_of(key)][way_of(key)])
                            : format_general(s, key);
}

static sp_status set_name(char name[SP_LADDERS_NAME_SIZE], const char *text, sp_error *error)
{
    const sp_status status = sp_ladders_check_names(&text, 1, error);
    if (status == SP_OK) {
        snprintf(name, SP_LADDERS_NAME_SIZE, "%s", text);
    }
    return status;
}

static sp_status set_window(settings *s, const char *text, sp_error *error)
{
    int32_t width = 0;
    int32_t height = 0;
    if (!sp_same_word(text, AUTO) &&
        (value_size(text, SETTINGS_LONGEST_SIDE, &width, &height, NULL) != SP_OK ||
         width < SETTINGS_LEAST_WIDTH || height < SETTINGS_LEAST_HEIGHT)) {
        return sp_fail(error, SP_ERR_INVALID, "'%s' is not auto or a size from %dx%d to %dx%d",
                       sp_quote(text).text, SETTINGS_LEAST_WIDTH, SETTINGS_LEAST_HEIGHT,
                       SETTINGS_LONGEST_SIDE, SETTINGS_LONGEST_SIDE);
    }
    s->width = width;
    s->height = height;
    return SP_OK;
}

static sp_status set_sound(settings *s, const char *text, sp_error *error)
{
    bool on = !s->muted;
    const sp_status status = value_switch(text, &on, error);
    s->muted = !on;
    return status;
}

static sp_status set_general(settings *s, setting key, const char *text, sp_error *error)
{
    int version = 0;
    switch (key) {
    case SETTING_NAME: return set_name(s->name, text, error);
    case SETTING_VOLUME: return value_int(text, 0, SETTINGS_LOUDEST, &s->volume, error);
    case SETTING_SOUND: return set_sound(s, text, error);
    case SETTING_THEME: return value_word(text, SETTINGS_THEME_NAMES, &s->theme, error);
    case SETTING_REDUCED_MOTION: return value_switch(text, &s->reduced_motion, error);
    case SETTING_TWO_KEYS: return value_switch(text, &s->two_keys, error);
    case SETTING_FULLSCREEN: return value_switch(text, &s->fullscreen, error);
    case SETTING_WINDOW: return set_window(s, text, error);
    default: return value_int(text, 1, SETTINGS_VERSION, &version, error);
    }
}

static sp_status set_steering(char name[SETTINGS_KEY_SIZE], const char *text, key_check *check,
                              sp_error *error)
{
    const size_t length = strlen(text);
    if (length == 0 || length >= SETTINGS_KEY_SIZE) {
        return value_refuse(text, "the name of a key", error);
    }
    const char *objection = check != NULL ? check(text) : NULL;
    if (objection != NULL) {
        return sp_fail(error, SP_ERR_INVALID, "'%s' cannot steer: %s", sp_quote(text).text,
                       objection);
    }
    if (!sp_same_word(name, text)) {
        memcpy(name, text, length + 1);
        name[0] = (char)toupper((unsigned char)name[0]);
    }
    return SP_OK;
}

static sp_status set_ladders(ladders_setup *s, setting key, const char *text, sp_error *error)
{
    if (key >= SETTING_SEAT_NAMES) {
        return text[0] != '\0' ? set_name(s->names[key - SETTING_SEAT_NAMES], text, error) : SP_OK;
    }
    if (key == SETTING_PEOPLE) {
        return value_int(text, 0, SP_LADDERS_MAX_PLAYERS, &s->people, error);
    }
    if ((key == SETTING_SQUARES || key == SETTING_FINISH) && sp_same_word(text, AUTO)) {
        return SP_OK;
    }
    return ladders_setup_set(s, setting_name(key), text, error);
}

sp_status setting_set(settings *s, setting key, const char *text, key_check *check, sp_error *error)
{
    if (key >= SETTING_MODE) {
        return key >= SETTING_BOARD ? set_ladders(&s->ladders, key, text, error)
                                    : snake_setup_set(&s->snake, setting_name(key), text, error);
    }
    return is_steering(key) ? set_steering(s->keys[seat_of(key)][way_of(key)], text, check, error)
                            : set_general(s, key, text, error);
}

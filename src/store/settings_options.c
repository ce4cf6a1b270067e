/* The table of general settings. */
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/option_types.h"
#include "options/rule_set.h"
#include "options/values.h"
#include "store/settings_keys.h"

const option_word SETTINGS_THEME_WORDS[] = {{"dark", .title = "Dark"},
                                            {"light", .title = "Light"},
                                            {"contrast", .title = "High contrast"},
                                            {"lcd", .title = "LCD"},
                                            {"bright", .title = "Bright"},
                                            {0}};

_Static_assert(COUNT_OF(SETTINGS_THEME_WORDS) == SETTINGS_THEMES + 1, "each theme needs a word");

static sp_status parse_window(const option_spec *option, void *owner, const char *text,
                              sp_error *error)
{
    (void)option;
    settings *s = owner;
    int32_t width = 0;
    int32_t height = 0;
    if (!sp_same_word(text, SETTING_AUTO) &&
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

static option_text format_window(const option_spec *option, const void *owner)
{
    (void)option;
    const settings *s = owner;
    return s->width > 0 ? option_print("%dx%d", s->width, s->height) : option_print(SETTING_AUTO);
}

static void step_window(const option_spec *option, void *owner, int step)
{
    static const int WIDTHS[] = {640, 800, 1024, 1280, 1600, 1920, 2560, 0};
    static const int HEIGHTS[COUNT_OF(WIDTHS)] = {480, 600, 768, 720, 900, 1080, 1440, 0};
    (void)option;
    settings *s = owner;
    const int width =
        step < 0 && s->width <= WIDTHS[0] ? 0 : option_next_step(WIDTHS, s->width, step);
    for (size_t i = 0; i < COUNT_OF(WIDTHS); i++) {
        if (WIDTHS[i] == width) {
            s->width = width;
            s->height = HEIGHTS[i];
        }
    }
}

static option_view show_window(const option_spec *option, const void *owner)
{
    (void)option;
    const settings *s = owner;
    return s->width > 0 ? option_title("%d × %d", s->width, s->height) : option_title("Automatic");
}

static const option_type WINDOW = {parse_window, format_window, step_window, show_window,
                                   STORED_AS_TEXT};

static sp_status parse_graphics(const option_spec *option, void *owner, const char *text,
                                sp_error *error)
{
    const size_t length = strlen(text);
    if (length >= SETTINGS_GRAPHICS_SIZE) {
        return sp_fail(error, SP_ERR_INVALID, "'%s' is longer than %d bytes", sp_quote(text).text,
                       SETTINGS_GRAPHICS_SIZE - 1);
    }
    memcpy(option_member(option, owner), text, length + 1);
    return SP_OK;
}

static const option_type GRAPHICS = {.parse = parse_graphics, .format = option_format_string};

static sp_status parse_rules_met(const option_spec *option, void *owner, const char *text,
                                 sp_error *error)
{
    return rule_set_parse(text, option_member(option, owner), error);
}

static option_text format_rules_met(const option_spec *option, const void *owner)
{
    (void)option;
    const settings *s = owner;
    return option_print("%s", rule_set_format(s->rules_met).text);
}

static const option_type RULES_MET = {.parse = parse_rules_met, .format = format_rules_met};

#define AT(member) offsetof(settings, member)

/* clang-format off */
static const option_spec ROWS[] = {
    {"version", &OPTION_NUMBER, AT(version), .traits = SETTING_IN_1_0, .min = 1,
     .max = SETTINGS_VERSION, .usual = "1", .comment = "The format of this file."},
    {"name", &OPTION_NAME, AT(name), .traits = SETTING_IN_1_0, .usual = "Player",
     .label = "Name", .hint = "Type your profile's name, which goes on Snake's scores.",
     .comment = "The name on Snake's scores."},
    {"volume", &OPTION_NUMBER, AT(volume), .traits = SETTING_IN_1_0 | OPTION_SLIDER,
     .max = SETTINGS_LOUDEST, .usual = "70",
     .label = "Effects", .hint = "How loud the effects are.", .comment = "0 to 100."},
    {"music", &OPTION_NUMBER, AT(music), .traits = OPTION_IN_SETTINGS | OPTION_SLIDER,
     .max = SETTINGS_LOUDEST, .usual = "50", .frozen = "50",
     .label = "Music", .hint = "How loud the music is.", .comment = "0 to 100."},
    {"sound", &OPTION_OFF_SWITCH, AT(muted), .traits = SETTING_IN_1_0, .usual = "on",
     .label = "Sound", .hint = "M switches this on any screen.", .comment = "on or off."},
    /* 1.0.0 warns of "bright", so a new file leaves the theme out until one is chosen. */
    {"theme", &OPTION_WORD, AT(theme), .traits = OPTION_IN_SETTINGS, .words = SETTINGS_THEME_WORDS,
     .usual = "bright", .frozen = "dark",
     .label = "Theme", .hint = "The colours of both games and every menu."},
    {"reduced-motion", &OPTION_SWITCH, AT(reduced_motion), .traits = SETTING_IN_1_0, .usual = "off",
     .label = "Reduced motion", .hint = "Nothing moves that need not.",
     .comment = "on leaves out shaking and decorative motion."},
    {"two-keys", &OPTION_SWITCH, AT(two_keys), .traits = SETTING_IN_1_0, .usual = "off",
     .label = "Two-key steering",
     .hint = "Left and Right turn the snake to its own left and right.",
     .comment = "on makes the left and right keys turn the snake."},
    {"fullscreen", &OPTION_SWITCH, AT(fullscreen), .traits = SETTING_IN_1_0, .usual = "off",
     .label = "Fullscreen", .hint = "F11 switches this on any screen.", .comment = "on or off."},
    {"window", &WINDOW, .traits = SETTING_IN_1_0, .usual = SETTING_AUTO,
     .label = "Window size", .hint = "The size of the window when it is not fullscreen.",
     .comment = "auto, or a size such as 1280x720."},
    {"graphics", &GRAPHICS, AT(graphics), .traits = OPTION_IN_SETTINGS, .usual = "", .frozen = "",
     .comment = "What the game found out about the display. Delete it to look again."},
    {"rules-met", &RULES_MET, AT(rules_met), .traits = OPTION_IN_SETTINGS, .usual = "none",
     .frozen = "none", .comment = "The rules whose hints were shown. Delete it to see them again."},
};
/* clang-format on */

const option_table SETTINGS_OPTIONS = {ROWS, COUNT_OF(ROWS)};

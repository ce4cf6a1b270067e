#include "screens/snake/mix_choices.h"

#include <stdio.h>
#include <string.h>

#include "base/macros.h"
#include "base/text.h"
#include "options/worlds.h"
#include "screens/typed_path.h"

static const struct {
    const char *name;
    snake_format format;
    bool versus;
    const char *hint; /* Or NULL for the mode's. */
    const char *details[MIX_MOST_DETAILS];
} PLAYS[] = {
    {"Classic", .format = FORMAT_ENDLESS},
    {"Sprint", FORMAT_SPRINT, .hint = "Race the clock to 25, 50 or 100 apples.",
     .details = {"goal"}},
    {"Versus", FORMAT_ENDLESS, true, "Friends or computer rivals. The last snake alive wins.",
     .details = {"players", "rivals", "strength"}},
    {"Campaign", .format = FORMAT_CAMPAIGN},
    {"Daily", .format = FORMAT_DAILY},
};

static const struct {
    const char *name;
    int32_t width, height;
} SIZES[] = {{"Small", 14, 10},
             {"Medium", MIX_MEDIUM_WIDTH, MIX_MEDIUM_HEIGHT},
             {"Large", 24, 16},
             {"Huge", 36, 24}};

static const struct {
    const char *name;
    int speed;
} SPEEDS[] = {
    {"Slow", SNAKE_SPEED_SLOW}, {"Normal", SNAKE_SPEED_NORMAL}, {"Fast", SNAKE_SPEED_FAST}};

enum {
    BOARD_CUSTOM = COUNT_OF(SIZES),
    BOARD_MAZE,
    SPEED_CUSTOM = COUNT_OF(SPEEDS)
};

static bool is_campaign(const mix_choices *m)
{
    return snake_setup_format(&m->setup) == FORMAT_CAMPAIGN;
}

/* Works out from the set-up which maze is chosen. */
static void find_maze(mix_choices *m)
{
    m->from_file = m->setup.level[0] != '\0';
    for (int i = 0; i < snake_campaign_length(); i++) {
        if (sp_same_word(m->setup.level, sp_snake_level_name((size_t)i))) {
            m->from_file = false;
            m->maze = i;
        }
    }
}

static bool is_offered(snake_format format)
{
    bool offered = false;
    for (size_t i = 0; i < COUNT_OF(PLAYS); i++) {
        offered |= PLAYS[i].format == format;
    }
    return offered;
}

void mix_choices_start(mix_choices *m, const snake_setup *setup, int stages_cleared)
{
    const snake_setup usual = snake_setup_default();
    setup = is_offered(snake_setup_format(setup)) ? setup : &usual;
    *m = (mix_choices){.setup = *setup};
    m->setup.food = NULL;
    m->setup.level_count = 0;
    /* Cells that were named by flag might not be on a board of another size. */
    snake_setup_forget_cells(&m->setup);
    m->wanted = m->setup;
    m->cleared = stages_cleared;
    m->stages = MAX(stages_cleared, setup->stage) + 1;
    find_maze(m);
    snprintf(m->path, sizeof m->path, "%s", m->from_file ? setup->level : "");
}

void mix_choices_normalise(mix_choices *m)
{
    snake_setup_normalise(&m->setup);
    m->wanted = m->setup;
}

static int play_of(const snake_setup *setup)
{
    const snake_format format = snake_setup_format(setup);
    const bool versus = format == FORMAT_ENDLESS && snake_setup_snakes(setup) > 1;
    int index = 0;
    while (PLAYS[index].format != format || PLAYS[index].versus != versus) {
        index++;
    }
    return index;
}

static mix_row play_row(const mix_choices *m)
{
    mix_row row = {.label = "Play", .chosen = play_of(&m->setup)};
    for (; row.count < (int)COUNT_OF(PLAYS); row.count++) {
        row.names[row.count] = PLAYS[row.count].name;
    }
    for (size_t i = 0; i < MIX_MOST_DETAILS; i++) {
        row.details[i] = PLAYS[row.chosen].details[i];
    }
    row.hint = PLAYS[row.chosen].hint != NULL
                   ? PLAYS[row.chosen].hint
                   : SNAKE_MODES[snake_format_mode(PLAYS[row.chosen].format)].explanation;
    return row;
}

static mix_row board_row(const mix_choices *m)
{
    const sp_snake_config *rules = &m->setup.rules;
    mix_row row = {.label = "Board",
                   .names = {[BOARD_CUSTOM] = "Custom", [BOARD_MAZE] = "Maze"},
                   .count = BOARD_MAZE + 1,
                   .chosen = BOARD_CUSTOM,
                   .hint = "An open field of any size, or a maze.",
                   .why_not = snake_setup_forbids(&m->setup, "level"),
                   .has_maze = m->from_file || snake_setup_has_maze(&m->setup)};
    for (int i = 0; i < BOARD_CUSTOM; i++) {
        row.names[i] = SIZES[i].name;
        if (!m->custom_size && SIZES[i].width == rules->width && SIZES[i].height == rules->height) {
            row.chosen = i;
        }
    }
    if (row.has_maze || row.why_not != NULL) {
        row.chosen = row.has_maze ? BOARD_MAZE : -1;
    } else if (row.chosen == BOARD_CUSTOM) {
        row.details[0] = "width";
        row.details[1] = "height";
    }
    return row;
}

static mix_row speed_row(const mix_choices *m)
{
    mix_row row = {.label = "Speed",
                   .names = {[SPEED_CUSTOM] = "Custom"},
                   .count = SPEED_CUSTOM + 1,
                   .chosen = SPEED_CUSTOM,
                   .hint = "How fast the snake goes."};
    for (int i = 0; i < SPEED_CUSTOM; i++) {
        row.names[i] = SPEEDS[i].name;
        row.chosen = !m->custom_speed && SPEEDS[i].speed == m->setup.speed ? i : row.chosen;
    }
    if (row.chosen == SPEED_CUSTOM) {
        row.details[0] = "speed";
        row.details[1] = "rising";
    }
    return row;
}

static mix_row world_row(const mix_choices *m)
{
    const option_spec *option = option_find(SNAKE_OPTIONS, "world");
    mix_row row = {.label = option->label, .chosen = m->setup.world, .hint = option->hint};
    for (; row.count < MIX_MOST_NAMES && WORLD_WORDS[row.count].name != NULL; row.count++) {
        row.names[row.count] = WORLD_WORDS[row.count].title;
    }
    return row;
}

mix_row mix_choices_row(const mix_choices *m, mix_row_kind row)
{
    static mix_row (*const ROWS[MIX_ROWS])(const mix_choices *) = {play_row, board_row, speed_row,
                                                                   world_row};
    return ROWS[row](m);
}

/* It starts again from what was wanted, so passing a format that forbids a choice loses nothing. */
static void name_play(mix_choices *m, int index)
{
    snake_setup *setup = &m->setup;
    *setup = m->wanted;
    if (index != play_of(&m->wanted)) {
        snake_setup_expand_preset(setup);
        setup->mode = snake_format_mode(PLAYS[index].format);
        /* A campaign begins at the furthest maze reached, or at the first once all are cleared. */
        setup->stage = is_campaign(m) && m->cleared < snake_campaign_length() ? m->cleared : 0;
        if (!PLAYS[index].versus) {
            setup->players = 1;
            setup->rivals = 0;
        } else if (snake_setup_snakes(setup) == 1) {
            setup->players = setup->rivals = 1;
            setup->rules.rules &= ~sp_snake_rules_with(SP_RULE_HARMLESS | SP_RULE_ADDS_TWIN);
        }
    }
    snake_setup_normalise(setup);
    find_maze(m);
}

static void name_board(mix_choices *m, int board)
{
    if (board == BOARD_MAZE) {
        mix_choices_pick_maze(m, mix_choices_maze(m));
        return;
    }
    m->from_file = false;
    m->setup.level[0] = '\0';
    m->custom_size = board == BOARD_CUSTOM;
    if (!m->custom_size) {
        m->setup.rules.width = SIZES[board].width;
        m->setup.rules.height = SIZES[board].height;
    }
}

void mix_choices_name(mix_choices *m, mix_row_kind row, int index)
{
    if (row == MIX_PLAY) {
        name_play(m, index);
        return;
    }
    if (row == MIX_BOARD) {
        name_board(m, index);
    } else if (row == MIX_SPEED) {
        m->custom_speed = index == SPEED_CUSTOM;
        m->setup.speed = m->custom_speed ? m->setup.speed : SPEEDS[index].speed;
    } else {
        m->setup.world = index;
    }
    mix_choices_normalise(m);
}

static bool is_side(const option_spec *option)
{
    return sp_same_word(option->name, "width") || sp_same_word(option->name, "height");
}

const char *mix_choices_forbid(const mix_choices *m, const option_spec *option)
{
    return m->from_file && is_side(option) ? "the file sets the size"
                                           : snake_choices_forbid(&m->setup, option);
}

void mix_choices_step(mix_choices *m, const option_spec *option, int step)
{
    m->custom_size |= is_side(option);
    m->custom_speed |= sp_same_word(option->name, "speed");
    snake_choices_step(&m->setup, option, step);
    mix_choices_normalise(m);
}

int mix_choices_typed_maze(const mix_choices *m)
{
    return snake_campaign_length() + (m->own != NULL ? (int)m->own->count : 0);
}

const own_level *mix_choices_own(const mix_choices *m, int maze)
{
    const int index = maze - snake_campaign_length();
    return index >= 0 && maze < mix_choices_typed_maze(m) ? &m->own->list[index] : NULL;
}

int mix_choices_maze(const mix_choices *m)
{
    if (is_campaign(m)) {
        return m->setup.stage;
    }
    if (!m->from_file) {
        return m->maze;
    }
    for (size_t i = 0; !m->typing && m->own != NULL && i < m->own->count; i++) {
        if (strcmp(m->own->list[i].path, m->setup.level) == 0) {
            return snake_campaign_length() + (int)i;
        }
    }
    return mix_choices_typed_maze(m);
}

const char *mix_choices_forbid_maze(const mix_choices *m, int maze)
{
    if (!is_campaign(m)) {
        return NULL;
    }
    if (maze >= snake_campaign_length()) {
        return snake_setup_forbids(&m->setup, "level");
    }
    return maze >= m->stages ? "the campaign has not reached it yet" : NULL;
}

void mix_choices_pick_maze(mix_choices *m, int maze)
{
    snake_setup *setup = &m->setup;
    const own_level *own = mix_choices_own(m, maze);
    m->from_file = maze >= snake_campaign_length();
    m->typing = maze == mix_choices_typed_maze(m);
    if (is_campaign(m)) {
        setup->stage = maze;
    } else if (own != NULL) {
        snprintf(setup->level, sizeof setup->level, "%s", own->path);
    } else if (m->from_file) {
        typed_path_resolve(m->path, setup->level, sizeof setup->level);
    } else {
        m->maze = maze;
        snprintf(setup->level, sizeof setup->level, "%s", sp_snake_level_name((size_t)maze));
    }
    mix_choices_normalise(m);
}

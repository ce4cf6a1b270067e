#include "store/score_rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "options/ladders_options.h"
#include "options/rule_set.h"
#include "options/snake_options.h"
#include "os/folders.h"
#include "os/paths.h"
#include "store/digest.h"

static const char *const DATED_PREFIXES[] = {"snake daily date=", "snake challenge date="};
static const char POINTS_PREFIX[] = "snake points ";

/* A table's key and title, before they are fitted to its size. */
typedef struct naming {
    char key[2 * OPTION_TEXT_SIZE];
    char title[OPTION_TEXT_SIZE];
} naming;

#define ADD(array, ...)                                                                            \
    (sp_append(array, sizeof(array), __VA_ARGS__), sp_utf8_drop_broken_tail(array))

static void add_words(naming *t, bool applies, const char *key, const char *title)
{
    if (applies) {
        ADD(t->key, " %s", key);
        ADD(t->title, "%s", title);
    }
}

static void add_title_of(naming *t, const option_word *word)
{
    if (word->score_title != NULL) {
        ADD(t->title, " · %s", word->score_title);
    }
}

/* The options that 1.0.0 lacks follow its own, and are left out while they change nothing. */
static void add_new_options(naming *t, option_table table, const void *owner)
{
    for (size_t i = 0; i < table.count; i++) {
        const option_spec *option = &table.rows[i];
        if ((option->traits & OPTION_IN_SCORES) != 0 && option_is_news(option, owner)) {
            const option_text value = option_format(option, owner);
            ADD(t->key, " %s=%s", option->name, value.text);
            const char *said = option->type == &OPTION_SWITCH && option->words != NULL
                                   ? option->words[option_is_on(option, owner)].score_title
                                   : NULL;
            if (said != NULL) {
                ADD(t->title, " · %s", said);
            } else {
                ADD(t->title, " · %s %s", option->name, value.text);
            }
        }
    }
}

/* A key too long for 1.0.0 to read ends in a digest of the whole, so that it stays distinct. */
static score_table table_named(const naming *t, score_unit unit)
{
    score_table table = {.unit = unit};
    const size_t length = strlen(t->key);
    if (length < sizeof table.key) {
        ADD(table.key, "%s", t->key);
    } else {
        sp_utf8_copy(table.key, sizeof table.key - strlen(" #0123456789abcdef"), t->key);
        ADD(table.key, " #%016" PRIx64, digest_bytes(DIGEST_START, t->key, length));
    }
    ADD(table.title, "%s", t->title);
    return table;
}

/* A rule that has been revised makes another game. */
static void add_rules(naming *t, sp_snake_rules rules)
{
    const char *joint = " rules=";
    for (const sp_snake_rule *rule; (rule = rule_set_take(&rules)) != NULL; joint = ",") {
        ADD(t->key, "%s%s", joint, rule->name);
        if (rule->revision > 1) {
            ADD(t->key, "@%d", rule->revision);
        }
    }
}

/* A maze's title makes it no harder, and nor does its quota outside a campaign. */
static uint64_t digest_mazes(const snake_setup *setup)
{
    const bool campaign = setup->mode == MODE_CAMPAIGN;
    uint64_t digest = DIGEST_START;
    for (size_t i = campaign ? (size_t)setup->stage : 0; i < setup->level_count; i++) {
        const sp_snake_level_info maze = sp_snake_level_get_info(setup->levels[i]);
        const char *layout = sp_snake_level_layout(setup->levels[i]);
        digest = digest_bytes(digest, layout, strlen(layout));
        digest = digest_number(digest, campaign ? (uint64_t)maze.quota : 0);
    }
    return digest;
}

static void add_mode(naming *t, const snake_setup *setup)
{
    const bool points = match_format_of(setup)->unit == SCORE_POINTS;
    ADD(t->key, "%s%s", points ? POINTS_PREFIX : "snake ",
        SNAKE_MODES[snake_setup_preset(setup)].name);
    if (snake_setup_format_spec(setup)->has_date) {
        char date[OS_DATE_SIZE];
        os_date_of_day(setup->day, date);
        ADD(t->key, " date=%s", date);
        ADD(t->title, " · %s", date);
    } else if (setup->mode == MODE_CAMPAIGN) {
        ADD(t->key, " stage=%d", setup->stage + 1);
        ADD(t->title, " · from maze %d", setup->stage + 1);
    } else if (setup->mode == MODE_SPRINT) {
        ADD(t->key, " goal=%d", setup->goal);
    }
}

score_table score_rules_of_snake(const snake_setup *setup)
{
    const sp_snake_config *rules = &setup->rules;
    naming t = {"", ""};
    snake_setup_describe(setup, t.title, sizeof t.title);
    add_mode(&t, setup);
    if (snake_setup_has_maze(setup)) {
        ADD(t.key, " maze=%016" PRIx64, digest_mazes(setup));
    } else {
        ADD(t.key, " size=%" PRId32 "x%" PRId32, rules->width, rules->height);
    }
    ADD(t.key, " speed=%d food=%d reverse=%s", setup->speed, MAX(rules->foods, 1),
        SNAKE_REVERSALS[rules->reverse].name);
    ADD(t.title, " · speed %d", setup->speed);
    add_words(&t, setup->rising, "rising", ", rising");
    add_words(&t, rules->wrap, "wrap", "");
    add_title_of(&t, &SNAKE_REVERSALS[rules->reverse]);
    if (setup->rivals > 0) {
        const char *strength = SNAKE_STRENGTHS[setup->strength].name;
        ADD(t.key, " rivals=%d strength=%s", setup->rivals, strength);
        ADD(t.title, " · %d %s rival%s", setup->rivals, strength, setup->rivals > 1 ? "s" : "");
    }
    add_rules(&t, snake_setup_added_rules(setup));
    add_new_options(&t, SNAKE_OPTIONS, setup);
    return table_named(&t, match_format_of(setup)->unit);
}

/* Returns the table's key from its date on, or NULL if it has none. */
static const char *date_in_key(const score_table *table)
{
    for (size_t i = 0; i < COUNT_OF(DATED_PREFIXES); i++) {
        const size_t length = strlen(DATED_PREFIXES[i]);
        if (strncmp(table->key, DATED_PREFIXES[i], length) == 0) {
            return table->key + length;
        }
    }
    return NULL;
}

bool score_rules_were_played_on(const score_table *table, int day)
{
    char date[OS_DATE_SIZE];
    os_date_of_day(day, date);
    const char *own = date_in_key(table);
    const bool of_day = own != NULL && strncmp(own, date, strlen(date)) == 0;
    bool played = false;
    for (size_t i = 0; of_day && i < table->count; i++) {
        played |= strcmp(table->rows[i].date, date) == 0;
    }
    return played;
}

bool score_rules_are_daily(const score_table *table)
{
    return date_in_key(table) != NULL;
}

bool score_rules_rank_points(const score_table *table)
{
    return strncmp(table->key, POINTS_PREFIX, strlen(POINTS_PREFIX)) == 0;
}

static uint64_t digest_board(const sp_ladders_board *board)
{
    uint64_t digest = DIGEST_START;
    for (int square = 1; square <= sp_ladders_board_squares(board); square++) {
        digest = digest_number(digest, (uint64_t)sp_ladders_board_follow(board, square));
    }
    return digest;
}

score_table score_rules_of_ladders(const ladders_setup *setup, const sp_ladders_course *course)
{
    const sp_ladders_board *board = sp_ladders_course_board(course);
    const sp_ladders_rules rules = sp_ladders_course_rules(course);
    const int squares = sp_ladders_board_squares(board);
    char name[48];
    sp_utf8_copy(name, sizeof name, os_base_name(setup->board));

    naming t = {"", ""};
    if (ladders_setup_is_random(setup)) {
        ADD(t.key, "ladders board=random");
    } else {
        ADD(t.key, "ladders board=%016" PRIx64, digest_board(board));
    }
    ADD(t.key, " squares=%d dice=%dd%d finish=%s", squares, rules.dice.count, rules.dice.sides,
        LADDERS_FINISHES[rules.finish].name);
    ADD(t.title, "Snakes and Ladders · %s · %d squares · %dd%d", name, squares, rules.dice.count,
        rules.dice.sides);
    add_title_of(&t, &LADDERS_FINISHES[rules.finish]);
    add_words(&t, rules.jumps == SP_JUMPS_SINGLE, "jumps=single", " · single jumps");
    add_words(&t, rules.six_again, "six-again", " · six again");
    add_words(&t, rules.six_to_enter, "six-to-enter", " · six to enter");
    add_words(&t, rules.bump, "bump", " · bumping");
    add_new_options(&t, LADDERS_OPTIONS, setup);
    return table_named(&t, SCORE_TURNS);
}

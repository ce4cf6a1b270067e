#include "snake/level_settings.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "snake/level_alphabet.h"
#include "snake/level_setting_words.h"
#include "snake/rule.h"

enum {
    MAX_SPEED = 60,
    MAX_CELLS = SP_LEVEL_MAX_SIDE * SP_LEVEL_MAX_SIDE
};

/* Those at odd places mean on. */
static const level_choice SWITCHES[] = {{.word = "off"}, {.word = "on"},    {.word = "no"},
                                        {.word = "yes"}, {.word = "false"}, {.word = "true"}};

/* A value that is being read word by word. After a refusal, the steps do nothing. */
typedef struct cursor {
    const level_reader *reader;
    const sp_lines *lines;
    const char *example;
    level_line rest;
    level_line word; /* The latest. */
    sp_status status;
} cursor;

static bool has_more(const cursor *c)
{
    level_line rest = c->rest;
    return c->status == SP_OK && sp_level_line_take_word(&rest).size > 0;
}

static sp_quoted next_word(cursor *c)
{
    c->word = sp_level_line_take_word(&c->rest);
    return sp_quote_bytes(c->word.text, c->word.size);
}

/* Refuses the latest word, which should have been what is `wanted`. */
static void refuse(cursor *c, const char *wanted)
{
    if (c->status != SP_OK) {
        return;
    }
    const level_place at = sp_level_place(c->lines, c->word.text);
    c->status =
        c->word.size == 0
            ? sp_level_refuse(c->reader, at, "this line needs %s; write it as in '%s'", wanted,
                              c->example)
            : sp_level_refuse(c->reader, at, "'%s' is not %s; write it as in '%s'",
                              sp_quote_bytes(c->word.text, c->word.size).text, wanted, c->example);
}

static uint64_t take_wide_number(cursor *c, uint64_t least, uint64_t most)
{
    uint64_t number = 0;
    if (!sp_parse_number(next_word(c).text, least, most, &number)) {
        char wanted[SP_QUOTED_SIZE] = "";
        sp_append(wanted, sizeof wanted, "a number from %" PRIu64 " to %" PRIu64, least, most);
        refuse(c, wanted);
    }
    return number;
}

static int take_number(cursor *c, int least, int most)
{
    return (int)take_wide_number(c, (uint64_t)least, (uint64_t)most);
}

static size_t take_choice(cursor *c, const level_choice *choices, size_t count)
{
    char wanted[SP_QUOTED_SIZE] = "";
    next_word(c);
    for (size_t i = 0; i < count; i++) {
        if (sp_level_line_is(c->word, choices[i].word)) {
            return i;
        }
        const char *joint = i + 1 < count ? ", " : " or ";
        sp_append(wanted, sizeof wanted, "%s%s", i > 0 ? joint : "", choices[i].word);
    }
    refuse(c, wanted);
    return 0;
}

static void take_name(cursor *c, char name[SP_LEVEL_WORD_SIZE])
{
    next_word(c);
    bool valid = c->word.size > 0 && c->word.size < SP_LEVEL_WORD_SIZE;
    for (size_t i = 0; valid && i < c->word.size; i++) {
        const char typed = c->word.text[i];
        const int letter = sp_level_letter((unsigned char)typed);
        name[i] = (char)(letter >= 0 ? 'a' + letter : typed);
        valid = letter >= 0 || typed == '-' || (typed >= '0' && typed <= '9');
    }
    if (!valid) {
        char wanted[SP_QUOTED_SIZE] = "";
        sp_append(wanted, sizeof wanted, "a word of up to %d letters, digits and hyphens",
                  SP_LEVEL_WORD_SIZE - 1);
        refuse(c, wanted);
    }
}

static void read_rules(cursor *c, sp_level_settings *s)
{
    do {
        const sp_snake_rules rule = sp_snake_rules_named(next_word(c).text);
        const char *clash = sp_snake_rules_clash(s->rules, rule);
        if (rule == 0) {
            refuse(c, "the name of a rule");
        } else if (clash != NULL) {
            c->status = sp_level_refuse(c->reader, sp_level_place(c->lines, c->word.text),
                                        "%s does not go with a rule before it: %s",
                                        sp_snake_rules_first(rule)->name, clash);
        }
        s->rules |= rule;
    } while (has_more(c));
}

static void read_goal(cursor *c, sp_level_goal *goal)
{
    const size_t index = take_choice(c, SP_LEVEL_GOALS, COUNT_OF(SP_LEVEL_GOALS));
    goal->kind = (sp_goal_kind)(index + 1);
    if (SP_LEVEL_GOALS[index].least > 0 || (SP_LEVEL_GOALS[index].most > 0 && has_more(c))) {
        goal->amount = take_number(c, SP_LEVEL_GOALS[index].least, SP_LEVEL_GOALS[index].most);
    }
}

static bool is_prize_of(const sp_snake_rule *rule, const char *name)
{
    bool found = false;
    for (const sp_item_kind *const *kind = rule->kinds; kind != NULL && *kind != NULL; kind++) {
        found |= ((*kind)->traits & SP_ITEM_PRIZE) != 0 && strcmp((*kind)->name, name) == 0;
    }
    return found;
}

static bool is_prize(const char *name)
{
    bool found = strcmp(name, sp_piece_name(SP_PIECE_KEY)) == 0;
    for (size_t i = 0; i < SP_RULE_COUNT; i++) {
        found |= is_prize_of(sp_snake_rule_at(i), name);
    }
    return found;
}

static void read_star(cursor *c, sp_level_star *star)
{
    star->kind = (sp_star_kind)take_choice(c, SP_LEVEL_STARS, COUNT_OF(SP_LEVEL_STARS));
    star->amount =
        take_number(c, SP_LEVEL_STARS[star->kind].least, SP_LEVEL_STARS[star->kind].most);
    if (star->kind == SP_STAR_TAKE) {
        c->example = "star take 2 key";
        take_name(c, star->item);
        if (!is_prize(star->item)) {
            refuse(c, "a prize, such as key or mouse");
        }
    }
}

static void read_rival(cursor *c, sp_level_rival *rival)
{
    rival->strength = (int)take_choice(c, SP_LEVEL_STRENGTHS, COUNT_OF(SP_LEVEL_STRENGTHS));
    take_name(c, rival->name);
}

static void read_idea(cursor *c, char *idea)
{
    c->status = sp_level_copy_text(c->reader, c->lines, c->rest.text, c->rest.size, "idea", idea,
                                   SP_LEVEL_IDEA_SIZE);
    c->rest.size = 0;
}

static bool has_room(cursor *c, size_t count, size_t most, const char *what)
{
    if (count == most) {
        c->status =
            sp_level_refuse(c->reader, sp_level_place(c->lines, c->rest.text),
                            "a level may have %zu lines for %s at most; remove one", most, what);
    }
    return count < most;
}

static void read_value(cursor *c, level_setting setting, sp_level_settings *s)
{
    switch (setting) {
    case SETTING_ID: take_name(c, s->id); break;
    case SETTING_IDEA: read_idea(c, s->idea); break;
    case SETTING_WORLD: take_name(c, s->world); break;
    case SETTING_RULES: read_rules(c, s); break;
    case SETTING_LENGTH: s->length = take_number(c, 1, MAX_CELLS); break;
    case SETTING_SPEED: s->speed = take_number(c, 1, MAX_SPEED); break;
    case SETTING_WRAP: s->wrap = take_choice(c, SWITCHES, COUNT_OF(SWITCHES)) % 2 == 1; break;
    case SETTING_FOOD: s->food = take_number(c, 0, SP_SNAKE_MAX_FOODS); break;
    case SETTING_SEED: s->seed = take_wide_number(c, 0, UINT64_MAX); break;
    case SETTING_GOAL: read_goal(c, &s->goal); break;
    case SETTING_LIMIT: s->limit = take_number(c, 1, LEVEL_MAX_SECONDS); break;
    case SETTING_PAR: s->par = take_number(c, 1, LEVEL_MAX_AMOUNT); break;
    case SETTING_STAR:
        if (has_room(c, s->star_count, SP_LEVEL_MAX_STARS, "stars")) {
            read_star(c, &s->stars[s->star_count++]);
        }
        break;
    default:
        if (has_room(c, s->rival_count, SP_LEVEL_MAX_RIVALS, "rivals")) {
            read_rival(c, &s->rivals[s->rival_count++]);
        }
    }
}

static level_setting setting_named(level_line key)
{
    size_t setting = 0;
    while (setting < SETTING_COUNT && !sp_level_line_is(key, SP_LEVEL_SETTINGS[setting].key)) {
        setting++;
    }
    return (level_setting)setting;
}

bool sp_level_is_setting(level_line key)
{
    return setting_named(key) != SETTING_COUNT;
}

sp_status sp_level_settings_read(const level_reader *reader, setting_places *places,
                                 const sp_lines *lines, level_line key, level_line value)
{
    const level_setting setting = setting_named(key);
    const level_place at = sp_level_place(lines, value.text);
    char what[SP_LEVEL_WORD_SIZE] = "";
    sp_append(what, sizeof what, "'%s'", SP_LEVEL_SETTINGS[setting].key);
    if (SP_LEVEL_SETTINGS[setting].repeats) {
        places->of[setting] = at;
    } else if (sp_level_claim(reader, &places->of[setting], at, what) != SP_OK) {
        return SP_ERR_INVALID;
    }
    cursor c = {reader, lines, SP_LEVEL_SETTINGS[setting].example, .rest = value};
    read_value(&c, setting, &reader->level->settings);
    if (has_more(&c)) {
        next_word(&c);
        refuse(&c, "part of this setting");
    }
    return c.status;
}

sp_level_goal sp_level_goal_in_range(sp_level_goal goal)
{
    const level_choice range =
        goal.kind != SP_GOAL_NONE ? SP_LEVEL_GOALS[goal.kind - 1] : (level_choice){0};
    return (sp_level_goal){goal.kind, CLAMP(goal.amount, range.least, range.most)};
}

sp_level_settings sp_level_usual_settings(void)
{
    return (sp_level_settings){.length = 1, .speed = LEVEL_USUAL_SPEED, .limit = LEVEL_USUAL_LIMIT};
}

int sp_level_usual_food(const sp_snake_level *level)
{
    const size_t *counts = level->counts;
    return counts[SP_PIECE_APPLE] + counts[SP_PIECE_CRATE] + counts[SP_PIECE_EXIT] == 0;
}

static bool any_leaves_food(sp_snake_rules rules)
{
    bool any = false;
    for (size_t i = 0; i < SP_RULE_COUNT; i++) {
        any |= (rules >> i & 1U) != 0 && SP_RULES[i]->leaves_food;
    }
    return any;
}

static sp_status check_goal(const level_reader *reader, level_place at)
{
    const sp_snake_level *level = reader->level;
    const sp_level_settings *s = &level->settings;
    if (s->goal.kind == SP_GOAL_EXIT && level->counts[SP_PIECE_EXIT] == 0) {
        return sp_level_refuse(reader, at,
                               "the picture has no exit; add the line 'exit *', and draw one");
    }
    if ((s->goal.kind == SP_GOAL_OUTLAST || s->goal.kind == SP_GOAL_RACE) && s->rival_count == 0) {
        return sp_level_refuse(reader, at, "this goal needs a rival; add a line such as '%s'",
                               SP_LEVEL_SETTINGS[SETTING_RIVAL].example);
    }
    const size_t apples = sp_level_apple_count(level);
    if (s->goal.kind != SP_GOAL_SURVIVE && s->food == 0 && !any_leaves_food(s->rules) &&
        (size_t)s->goal.amount > apples) {
        return sp_level_refuse(reader, at,
                               "this goal needs %d apples, but the picture gives %zu; draw more, "
                               "or add the line 'food 1'",
                               s->goal.amount, apples);
    }
    return SP_OK;
}

sp_status sp_level_settings_complete(const level_reader *reader, const setting_places *places)
{
    sp_snake_level *level = reader->level;
    sp_level_settings *s = &level->settings;
    s->length = MAX(s->length, 1);
    s->speed = s->speed > 0 ? s->speed : LEVEL_USUAL_SPEED;
    s->limit = s->limit > 0 ? s->limit : LEVEL_USUAL_LIMIT;
    s->food = places->of[SETTING_FOOD].line != 0 ? s->food : sp_level_usual_food(level);
    s->has_seed = places->of[SETTING_SEED].line != 0;
    if (s->rival_count >= (size_t)level->start_count) {
        return sp_level_refuse(reader, places->of[SETTING_RIVAL],
                               "this rival has no start; put a %zu in the picture",
                               s->rival_count + 1);
    }
    return check_goal(reader, places->of[SETTING_GOAL]);
}

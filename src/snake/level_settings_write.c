/* Writing a level's settings as the lines of its file. */
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "snake/level_setting_words.h"
#include "snake/rule.h"

static void write_text(char *text, size_t size, level_setting setting, const char *value)
{
    if (value[0] != '\0') {
        sp_append(text, size, "%s: %s\n", SP_LEVEL_SETTINGS[setting].key, value);
    }
}

static void write_number(char *text, size_t size, level_setting setting, int value, int usual)
{
    if (value != usual) {
        sp_append(text, size, "%s: %d\n", SP_LEVEL_SETTINGS[setting].key, value);
    }
}

/* In order of name, since the order of the bits may differ between releases. */
static void write_rules(char *text, size_t size, sp_snake_rules rules)
{
    for (const char *joint = "rules: "; rules != 0; joint = ", ") {
        const char *first = sp_snake_rules_first(rules)->name;
        for (sp_snake_rules rest = rules; rest != 0; rest &= rest - 1) {
            const char *name = sp_snake_rules_first(rest)->name;
            first = strcmp(name, first) < 0 ? name : first;
        }
        rules &= ~sp_snake_rules_named(first);
        sp_append(text, size, "%s%s%s", joint, first, rules == 0 ? "\n" : "");
    }
}

static void write_stage(char *text, size_t size, const sp_level_settings *s)
{
    if (s->goal.amount > 0) {
        sp_append(text, size, "goal: %s %d\n", SP_LEVEL_GOALS[s->goal.kind - 1].word,
                  s->goal.amount);
    } else if (s->goal.kind != SP_GOAL_NONE) {
        write_text(text, size, SETTING_GOAL, SP_LEVEL_GOALS[s->goal.kind - 1].word);
    }
    write_number(text, size, SETTING_LIMIT, s->limit, LEVEL_USUAL_LIMIT);
    for (const sp_level_star *star = s->stars; star < s->stars + s->star_count; star++) {
        sp_append(text, size, "star: %s %d%s%s\n", SP_LEVEL_STARS[star->kind].word, star->amount,
                  star->item[0] != '\0' ? " " : "", star->item);
    }
    for (const sp_level_rival *rival = s->rivals; rival < s->rivals + s->rival_count; rival++) {
        sp_append(text, size, "rival: %s %s\n", SP_LEVEL_STRENGTHS[rival->strength].word,
                  rival->name);
    }
}

void sp_level_settings_write(const sp_snake_level *level, char *labels, char *text, size_t size)
{
    const sp_level_settings *s = &level->settings;
    write_text(labels, size, SETTING_ID, s->id);
    write_text(labels, size, SETTING_IDEA, s->idea);
    write_text(labels, size, SETTING_WORLD, s->world);
    write_number(labels, size, SETTING_PAR, s->par, 0);
    write_rules(text, size, s->rules);
    write_number(text, size, SETTING_LENGTH, s->length, 1);
    write_number(text, size, SETTING_SPEED, s->speed, LEVEL_USUAL_SPEED);
    write_text(text, size, SETTING_WRAP, s->wrap ? "on" : "");
    write_number(text, size, SETTING_FOOD, s->food, sp_level_usual_food(level));
    if (s->has_seed) {
        sp_append(text, size, "seed: %" PRIu64 "\n", s->seed);
    }
    write_stage(text, size, s);
}

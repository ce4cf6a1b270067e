/* `snake rules`: the catalogue of rules. */
#include "cli/commands.h"
#include "options/rule_set.h"
#include "report/output.h"
#include "store/json_list.h"

static sp_snake_rules clashes_of(size_t index)
{
    sp_snake_rules clashes = 0;
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        if (i != index && sp_snake_rules_clash(1U << index, 1U << i) != NULL) {
            clashes |= 1U << i;
        }
    }
    return clashes;
}

static json_t *names_json(sp_snake_rules rules)
{
    json_t *names = json_array();
    for (const sp_snake_rule *rule; (rule = rule_set_take(&rules)) != NULL;) {
        names = json_list_add(names, json_string(rule->name));
    }
    return names;
}

static sp_status print_json(sp_error *error)
{
    json_t *rules = json_array();
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        const sp_snake_rule *rule = sp_snake_rule_at(i);
        rules =
            json_list_add(rules, json_pack("{ss ss ss so si}", "name", rule->name, "title",
                                           rule->title, "summary", rule->summary, "clashes",
                                           names_json(clashes_of(i)), "revision", rule->revision));
    }
    return output_json(stdout, json_pack("{so}", "rules", rules), error);
}

static sp_status print_readable(sp_error *error)
{
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        printf("%-10s %s\n", sp_snake_rule_at(i)->name, sp_snake_rule_at(i)->summary);
        if (clashes_of(i) != 0) {
            printf("%-10s Not with: %s\n", "", rule_set_format(clashes_of(i)).text);
        }
    }
    return output_flush(stdout, error);
}

int command_snake_rules(const options *given, sp_error *error)
{
    return exit_status(given->json ? print_json(error) : print_readable(error));
}

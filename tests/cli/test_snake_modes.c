/* Modes, mazes and several snakes on the command line. */
#include <jansson.h>

#include <serpentine/snake.h>

#include "support/process.h"
#include "support/suite.h"

#define RUN(...) WORDS("snake", "run", __VA_ARGS__)
#define DUEL "--size", "4", "--players", "2", "--food-at", "0,2"

enum {
    MOST_WORDS = 16
};

static outcome run_with(const char *const *first, const char *const *rest)
{
    const char *args[MOST_WORDS] = {NULL};
    size_t count = 0;
    while (*first != NULL) {
        args[count++] = *first++;
    }
    while (*rest != NULL) {
        args[count++] = *rest++;
    }
    return process_run(args, NULL, NULL);
}

/* The window refuses what `snake run` does, and before it looks for a display. */
static void assert_refused(const char *const *flags, int status, const char *one, const char *other)
{
    const char *const *const commands[] = {WORDS("snake"), RUN("--moves", "R")};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const outcome result = run_with(commands[i], flags);
        assert_contains(result.err, one);
        assert_contains(result.err, other);
        assert_status(result, status);
        ck_assert_str_eq(result.out, "");
    }
}

START_TEST(a_senseless_combination_is_refused_with_both_flags)
{
    const struct {
        const char *const *flags;
        const char *one, *other;
    } refusals[] = {
        {WORDS("--level=meadow", "--size=24x16"), "--size", "--level"},
        {WORDS("--height=9", "--level=meadow"), "--height", "--level"},
        {WORDS("--mode=campaign", "--level=meadow"), "--level", "--mode campaign"},
        {WORDS("--mode=campaign", "--width=9"), "--width", "--mode campaign"},
        {WORDS("--mode=campaign", "--start=0,0"), "--start", "--mode campaign"},
        {WORDS("--mode=campaign", "--food-at=0,0"), "--food-at", "--mode campaign"},
        {WORDS("--mode=campaign", "--players=2"), "--players", "--mode campaign"},
        {WORDS("--mode=campaign", "--rivals=1"), "--rivals", "--mode campaign"},
        {WORDS("--first-to=5"), "--first-to", "--rivals"},
        {WORDS("--time=5"), "--time", "--rivals"},
        {WORDS("--first-to=5", "--time=5", "--players=2"), "--time", "--first-to"},
        {WORDS("--first-to=0", "--players=2"), "--first-to", "from 1"},
        {WORDS("--first-to=5", "--rules=mirror"), "--first-to", "--rules mirror"},
        {WORDS("--time=5", "--mode=peaceful", "--players=2"), "--time", "--mode peaceful"},
        {WORDS("--time=5", "--mode=sprint", "--players=2"), "--time", "--mode sprint"},
        {WORDS("--first-to=5", "--mode=campaign"), "--first-to", "--mode campaign"},
        {WORDS("--time=5", "--mode=daily"), "--time", "--mode daily"},
        {WORDS("--mode=daily", "--seed=1"), "--seed", "--mode daily"},
        {WORDS("--mode=daily", "--size=9"), "--size", "--mode daily"},
        {WORDS("--mode=daily", "--level=meadow"), "--level", "--mode daily"},
        {WORDS("--mode=daily", "--wrap"), "--wrap", "--mode daily"},
        {WORDS("--mode=daily", "--food=1"), "--food ", "--mode daily"},
        {WORDS("--mode=daily", "--food-at="), "--food-at", "--mode daily"},
        {WORDS("--mode=daily", "--start=1,1"), "--start", "--mode daily"},
        {WORDS("--mode=daily", "--players=2"), "--players", "--mode daily"},
        {WORDS("--mode=daily", "--rivals=1"), "--rivals", "--mode daily"},
        {WORDS("--mode=peaceful", "--rivals=1"), "--rivals", "--mode peaceful"},
        {WORDS("--mode=peaceful", "--players=2", "--rounds=2"), "--rounds", "--mode peaceful"},
        {WORDS("--mode=portals", "--food-at=1,1"), "--food-at", "--mode portals"},
        {WORDS("--goal=25"), "--goal", "--mode sprint"},
        {WORDS("--stage=2"), "--stage", "--mode campaign"},
        {WORDS("--date=2030-01-01"), "--date", "--mode daily"},
        {WORDS("--strength=hard", "--players=2"), "--strength", "--rivals"},
        {WORDS("--rounds=2"), "--rounds", "--players"},
        {WORDS("--players=0"), "--players 0", "--rivals 0"},
        {WORDS("--players=3", "--rivals=2"), "--players 3", "--rivals 2"},
        {WORDS("--players=2", "--size=9x3"), "--size", "--players"},
        {WORDS("--mode=walls", "--size=257x9"), "--size", "--mode walls"},
        {WORDS("--mode=poison", "--size=9x257"), "--size", "--mode poison"},
        {WORDS("--mode=sprint", "--size=5"), "--goal", "--size"},
        {WORDS("--mode=sprint", "--food-at=1,1"), "--food-at", "--goal"},
        {WORDS("--level=meadow", "--start=4,4"), "--start", "on a wall"},
        {WORDS("--level=meadow", "--start=14,0"), "--start", "20x14"},
        {WORDS("--level=meadow", "--food-at=4,4"), "--food-at", "on a wall"},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        assert_refused(refusals[i].flags, 2, refusals[i].one, refusals[i].other);
    }
    const outcome result =
        process_run(WORDS("--players=0", "--rivals=2", "--autopilot"), NULL, NULL);
    assert_status(result, 2);
    assert_contains(result.err, "--autopilot makes no sense with --players 0");
}
END_TEST

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

START_TEST(a_level_file_is_played_or_blamed)
{
    const folder scratch = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path(&scratch, "maze.txt", path));
    write_file(path, "#########\n#1.....##\n#########\n");
    const outcome result =
        process_run(RUN("--level", path, "--food-at=1,2", "--moves=RU"), NULL, NULL);
    ck_assert_str_eq(result.out, "1 -1\n");
    assert_refused(WORDS("--level", path, "--rivals=1"), 2, "--level", "--rivals");
    assert_refused(WORDS("--level", path, "--mode=sprint"), 2, "--goal", "--level gives 6");
    write_file(path, "XXXXXX\nX    X\nXXXXXX\n");
    const outcome chosen =
        process_run(RUN("--level", path, "--food-at=1,2", "--moves=R"), NULL, NULL);
    ck_assert_str_eq(chosen.out, "1\n");
    const outcome given =
        process_run(RUN("--level", path, "--start=1,4", "--food-at=1,3", "--moves=L"), NULL, NULL);
    ck_assert_str_eq(given.out, "1\n");
    write_file(path, "1..\n.?.\n");
    assert_refused(WORDS("--level", path), 1, path, ":2:2");
    scratch_remove(&scratch);
    assert_refused(WORDS("--level", path), 1, path, "cannot read");
}
END_TEST

START_TEST(each_tick_is_answered_with_every_score)
{
    const struct {
        const char *const *args;
        const char *scores;
    } games[] = {
        {RUN(DUEL, "--moves=RL RL RU UU"), "1,0 1,0 -1,0 -1,0\n"},
        {RUN(DUEL, "--moves=RL R"), "1,0\n"},
        {RUN(DUEL, "--rounds=2", "--moves=UL DD UL DD"), "-1,0 0,0 -1,0 -1,0\n"},
        {RUN(DUEL, "--moves=UD UD RL"), "-1,-1 0,0 1,0\n"},
        {RUN("--rivals=1", "--food-at=", "--start=0,0", "--moves=RU"), "0,0 -1,0\n"},
        {RUN("--players=0", "--rivals=3", "--food-at=", "--moves=UU"), "0,0,0 0,0,0\n"},
        {RUN("--mode=peaceful", "--food-at=0,1", "--moves=ULRU"), "0 0 1 1\n"},
        {RUN("--mode=campaign", "--players=1", "--rivals=0", "--food=1", "--seed=1",
             "--moves=UUU U UUU U UUU U"),
         "0 0 -1 0 0 0 -1 0 0 0 -1 -1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const outcome result = process_run(games[i].args, NULL, NULL);
        assert_status(result, 0);
        ck_assert_str_eq(result.out, games[i].scores);
    }
}
END_TEST

static json_t *last_line(const char *const *flags)
{
    outcome result = run_with(RUN("--trace", "--moves="), flags);
    assert_status(result, 0);
    result.out[strlen(result.out) - 1] = '\0';
    const char *newline = strrchr(result.out, '\n');
    json_t *line = json_loads(newline != NULL ? newline : result.out, 0, NULL);
    ck_assert_ptr_nonnull(line);
    return line;
}

START_TEST(the_trace_lists_what_each_mode_puts_on_the_board)
{
    const struct {
        const char *const *flags;
        size_t food, walls, portals, poison;
    } boards[] = {
        {WORDS("--food=10"), 10, 0, 0, 0},
        {WORDS("--level=Meadow"), 1, 16, 0, 0},
        {WORDS("--mode=walls", "--seed=1", "--food-at=0,1 0,2 0,3", "--moves=RR"), 1, 1, 0, 0},
        {WORDS("--mode=portals", "--food=3"), 6, 0, 3, 0},
        {WORDS("--mode=poison", "--food=2"), 2, 0, 0, 2},
    };
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        json_t *line = last_line(boards[i].flags);
        ck_assert_uint_eq(json_array_size(json_object_get(line, "food")), boards[i].food);
        ck_assert_uint_eq(json_array_size(json_object_get(line, "walls")), boards[i].walls);
        ck_assert_uint_eq(json_array_size(json_object_get(line, "portals")), boards[i].portals);
        ck_assert_uint_eq(json_array_size(json_object_get(line, "poison")), boards[i].poison);
        json_decref(line);
    }
}
END_TEST

START_TEST(the_trace_follows_the_match)
{
    const char *row = "0,1 0,2 0,3 0,4 0,5 0,6 0,7 0,8 0,9 0,10 0,11 0,12 0,13 0,14 0,15 0,16 0,17 "
                      "0,18 0,19 0,20 0,21 0,22 0,23 0,24 0,25";
    const struct {
        const char *const *flags;
        const char *part;
    } traces[] = {
        {WORDS("--level=meadow"), "\"head\":[2,5]"},
        {WORDS("--level=meadow", "--start=0,0"), "\"head\":[0,0]"},
        {WORDS(DUEL), "\"round\":1,\"wins\":[0,0],\"winner\":null,"},
        {WORDS(DUEL, "--rounds=2", "--moves=UL UU UL"), "\"round\":2,\"wins\":[0,2],\"winner\":1,"},
        {WORDS("--mode=campaign", "--moves=UUU"), "\"lives\":2,\"stage\":1,"},
        {WORDS("--mode=campaign", "--stage=3"), "\"lives\":3,\"stage\":3,"},
        {WORDS("--mode=sprint", "--goal=50"), "\"goal\":50,\"splits\":[],"},
        {WORDS("--mode=sprint", "--size=30x1", "--moves=RRRRRRRRRRRRRRRRRRRRRRRRR", "--food-at",
               row),
         "\"splits\":[5,10,15,20,25],"},
    };
    for (size_t i = 0; i < COUNT_OF(traces); i++) {
        json_t *line = last_line(traces[i].flags);
        char *text = json_dumps(line, JSON_COMPACT);
        assert_contains(text, traces[i].part);
        free(text);
        json_decref(line);
    }
}
END_TEST

START_TEST(the_date_decides_the_daily_game)
{
    json_t *first = last_line(WORDS("--mode=daily", "--date=2030-01-01"));
    json_t *again = last_line(WORDS("--mode=daily", "--date=2030-01-01", "--speed=fast"));
    json_t *next = last_line(WORDS("--mode=daily", "--date=2030-01-02"));
    ck_assert(json_equal(first, again) && !json_equal(first, next));
    json_decref(first);
    json_decref(again);
    json_decref(next);
}
END_TEST

START_TEST(what_was_assumed_of_a_maze_is_said)
{
    static const char MAZE[] = SAMPLES "/levels/maze-no-start.txt";
    const outcome run = process_run(RUN("--level", MAZE, "--moves", ""), NULL, NULL);
    assert_status(run, 0);
    assert_contains(run.err, "warning: ");
    assert_contains(run.err, "start");
}

START_TEST(rules_that_cannot_be_played_are_refused_with_a_way_out)
{
    assert_refused(WORDS("--rules", "wals"), 2, "wals", "walls");
    assert_refused(WORDS("--rules", "mines,peaceful"), 2, "mines", "peaceful");
    assert_refused(WORDS("--rules", "mines,ice", "--mode=peaceful"), 2, "mines",
                   "as in --rules ice,peaceful");
    assert_refused(WORDS("--rules", "order", "--food-at", "1,1"), 2, "--food-at", "--rules order");
    assert_refused(WORDS("--rules", "crates", "--food-at", "1,1"), 2, "--food-at",
                   "--rules crates");
    assert_refused(WORDS("--rules", "trail", "--size", "300x20"), 2, "trail", "nearest is 256x20");
    assert_refused(WORDS("--rules", "mirror", "--rivals", "1"), 2, "mirror", "--rivals");
    assert_refused(WORDS("--rules", "poison", "--size", "300"), 2, "poison", "256");
    assert_refused(WORDS("--rules", "flip", "--mode", "daily"), 2, "--rules", "daily");
}

START_TEST(the_rules_are_listed_with_their_clashes)
{
    const outcome run = process_run(WORDS("snake", "rules", "--json"), NULL, NULL);
    json_t *json = json_loads(run.out, 0, NULL);
    const json_t *rules = json_object_get(json, "rules");
    ck_assert(sp_snake_rule_at(json_array_size(rules)) == NULL && json_array_size(rules) > 0);
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i);
        ck_assert_str_eq(json_string_value(json_object_get(rule, "name")),
                         sp_snake_rule_at(i)->name);
        ck_assert((json_array_size(json_object_get(rule, "clashes")) > 0) ==
                  (sp_snake_rules_clash(1U << i, UINT32_MAX) != NULL));
    }
    json_decref(json);
}

SUITE(rules_that_cannot_be_played_are_refused_with_a_way_out,
      the_rules_are_listed_with_their_clashes, what_was_assumed_of_a_maze_is_said,
      a_senseless_combination_is_refused_with_both_flags, a_level_file_is_played_or_blamed,
      each_tick_is_answered_with_every_score, the_trace_lists_what_each_mode_puts_on_the_board,
      the_trace_follows_the_match, the_date_decides_the_daily_game)

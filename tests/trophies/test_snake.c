/* Snake's trophies, each earned by playing the rules. */
#include "cabinet.h"
#include "snake/cell.h"
#include "support/matches.h"

enum {
    LONGEST_GAME = 4000, /* Ticks. */
    MOST_SEEDS = 40,
    MOST_OPTIONS = 9
};

/* Besides a string of U, R, D and L, which is repeated, these stand in for a person. */
static const char FORAGE[] = "as a rival would";
static const char FILL[] = "as the autopilot would";
static const char CLOCKWISE[] = "by right turns, on a board that wraps";
static const char ANTICLOCKWISE[] = "by left turns";

typedef struct recipe {
    const char *id;
    const char *moves;
    const char *options[MOST_OPTIONS];
} recipe;

typedef struct sitting {
    snake_match match;
    const char *moves;
    sp_rival *brain;
    sp_pilot *filler;
} sitting;

/* Neighbours with one id are played in turn, and only the last of them earns it. */
static const recipe RECIPES[] = {
    {"appetiser", FORAGE, {NULL}},
    {"ouroboros", "R", {NULL}},
    {"ouroboros", "RRRRDLU", {"length", "5"}},
    {"square-meal", FORAGE, {NULL}},
    {"long-story", FILL, {"size", "14x10"}},
    {"centipede", FILL, {"size", "14x10"}},
    {"no-vacancy", FILL, {"size", "10x10"}},
    {"fast-food", FILL, {"size", "10x10", "speed", "12"}},
    {"fast-food", FILL, {"size", "10x10", "speed", "fast"}},
    {"always-right", ANTICLOCKWISE, {"size", "30x30", "wrap", "on"}},
    {"always-right", CLOCKWISE, {"size", "30x30", "wrap", "on"}},
    {"dizzy", "RRDDLLUU", {"size", "90x90", "length", "7"}},
    {"dizzy", "RRRDDDLLLUUU", {"size", "90x90", "length", "8"}},
    {"dizzy", "RRDDLLUU", {"size", "90x90", "length", "8"}},
    {"dine-and-dash", FILL, {"size", "10x10"}},
    {"dine-and-dash", FILL, {"mode", "sprint"}},
    {"globetrotter", "RDLU", {"wrap", "on"}},
    {"globetrotter", "R", {"wrap", "on"}},
    {"frequent-flyer", "R", {"wrap", "on"}},
    {"frequent-flyer", FORAGE, {"rules", "portals"}},
    {"who-needs-a-cat", FORAGE, {"size", "10x10", "rules", "powerups"}},
    {"who-needs-a-cat", FORAGE, {"rules", "bonus"}},
    {"midnight-snack", FILL, {"size", "10x10"}},
    {"midnight-snack", FORAGE, {"rules", "dark"}},
    {"cold-cuts", FORAGE, {"rules", "ice"}},
    {"table-for-two", FORAGE, {"rules", "mirror"}},
    {"home-delivery", FORAGE, {"rules", "crates"}},
    {"close-shave", FORAGE, {"size", "10x10", "rules", "powerups"}},
    {"close-shave", FORAGE, {"rules", "mines"}},
    {"kitchen-sink", FORAGE, {"size", "10x10", "rules", "dark,bonus,poison"}},
    {"kitchen-sink", FORAGE, {"rules", "dark,bonus,poison,walls"}},
    {"tasting-menu", FORAGE, {"size", "10x10", "rules", "dark,bonus,poison,walls"}},
    {"tasting-menu", FORAGE, {"size", "10x10", "rules", "dark,ice,hunger,mines,hedgehogs"}},
    {"tasting-menu", FORAGE, {"size", "10x10", "rules", "flip,powerups,shed"}},
    {"tasting-menu", FORAGE, {"rules", "portals"}},
    {"magpie", FORAGE, {"rules", "powerups,bonus"}},
    {"crash-course", "R", {NULL}},
    {"crash-course", "U", {NULL}},
    {"crash-course", "RRRRDLU", {"length", "5"}},
    {"crash-course", "RRRL", {"length", "3", "reverse", "crash"}},
    {"crash-course", "R", {"wrap", "on", "rules", "hunger"}},
    {"crash-course", "RDLU", {"rules", "trail", "wrap", "on"}},
    {"crash-course", "U", {"level", "labyrinth"}},
    {"crash-course", CLOCKWISE, {"rules", "poison", "wrap", "on"}},
    {"roadblock", "U", {"rivals", "1"}},
    {"roadblock", FORAGE, {"size", "10x10", "rivals", "1", "strength", "easy"}},
    {"apex-predator", "U", {"rivals", "1", "strength", "hard"}},
    {"apex-predator", FORAGE, {"size", "10x10", "rivals", "1", "strength", "easy"}},
    {"apex-predator", FORAGE, {"size", "10x10", "rivals", "1", "strength", "hard", "rounds", "1"}},
};

static sitting sit(const recipe *r, int seed)
{
    char number[16];
    snprintf(number, sizeof number, "%d", seed);
    const char *options[2 + MOST_OPTIONS] = {"seed", number};
    for (size_t i = 0; i < MOST_OPTIONS; i++) {
        options[2 + i] = r->options[i];
    }
    sitting s = {.match = match_of(0, options), .moves = r->moves, .brain = sp_rival_create(NULL)};
    s.filler = r->moves == FILL ? sp_pilot_create(s.match.game, NULL) : NULL;
    return s;
}

static void leave(sitting *s)
{
    sp_pilot_destroy(s->filler);
    sp_rival_destroy(s->brain);
    match_release(&s->match);
}

static sp_dir turn_to_food(const sp_snake_game *game, unsigned quarters)
{
    const sp_snake_info snake = sp_snake_get_info(game, 0);
    const sp_cell food = sp_snake_board_food(sp_snake_get_board(game), 0);
    const bool level = snake.dir == SP_DIR_LEFT || snake.dir == SP_DIR_RIGHT;
    const bool abreast = level ? food.col == snake.head.col : food.row == snake.head.row;
    return abreast ? sp_dir_turn(snake.dir, quarters) : snake.dir;
}

static sp_dir choose(sitting *s)
{
    static const char LETTERS[] = "URDL";
    const sp_snake_game *game = s->match.game;
    if (!sp_snake_get_info(game, 0).alive) {
        return SP_DIR_NONE;
    }
    if (s->moves == FORAGE) {
        return sp_rival_choose(s->brain, game, 0, SP_RIVAL_NORMAL);
    }
    if (s->moves == FILL) {
        return sp_pilot_choose(s->filler);
    }
    if (s->moves == CLOCKWISE || s->moves == ANTICLOCKWISE) {
        return turn_to_food(game, s->moves == CLOCKWISE ? 1 : 3);
    }
    const char letter = s->moves[sp_snake_get_tick(game) % strlen(s->moves)];
    return (sp_dir)(SP_DIR_UP + (strchr(LETTERS, letter) - LETTERS));
}

/* Returns false if the match is over, or has gone on long enough. */
static bool step(sitting *s, cabinet *c)
{
    snake_match *m = &s->match;
    if (match_is_finished(m) || m->journal.count >= LONGEST_GAME) {
        return false;
    }
    require(match_next_round(m, NULL) == SP_OK);
    sp_dir commands[SP_SNAKE_MAX_SNAKES] = {choose(s)};
    match_ask_rivals(m, s->brain, commands);
    require(match_step(m, commands, NULL, NULL) == SP_OK);
    require(trophy_watch_tick(&c->watch, m, NULL) == SP_OK);
    return true;
}

/* Plays until the recipe's trophy is earned, or the end. Returns the score. */
static int64_t follow(const recipe *r, int seed, cabinet *c)
{
    sitting s = sit(r, seed);
    while (!cabinet_has(c, r->id) && step(&s, c)) {
    }
    const int64_t score = match_score(&s.match);
    leave(&s);
    return score;
}

static void earn_by_recipes(const trophy *t)
{
    cabinet c;
    cabinet_open(&c);
    const recipe *last = NULL;
    for (const recipe *r = RECIPES; r < RECIPES + COUNT_OF(RECIPES); r++) {
        if (strcmp(r->id, t->id) == 0) {
            ck_assert_msg(!cabinet_has(&c, t->id), "%s came too soon", t->id);
            follow(r, 1, &c);
            last = r;
        }
    }
    ck_assert_msg(last != NULL, "%s has no recipe", t->id);
    for (int seed = 2; seed <= MOST_SEEDS && !cabinet_has(&c, t->id); seed++) {
        follow(last, seed, &c);
    }
    ck_assert_msg(cabinet_has(&c, t->id), "%s was not earned", t->id);
    progress_release(&c.people);
}

START_TEST(every_trophy_is_earned_by_play_and_not_by_a_near_miss)
{
    for (size_t i = 0; i < trophy_count(); i++) {
        if (trophy_at(i)->on_tick != NULL || trophy_at(i)->collect != NULL) {
            earn_by_recipes(trophy_at(i));
        }
    }
}
END_TEST

START_TEST(progress_is_the_best_of_one_game)
{
    cabinet c;
    cabinet_open(&c);
    ck_assert_int_eq(follow(&(recipe){"square-meal", FILL, {NULL}}, 1, &c), 25);
    ck_assert_int_eq(cabinet_progress(&c, "long-story"), 25);
    ck_assert_int_eq(cabinet_progress(&c, "appetiser"), 5);
    ck_assert_int_eq(follow(&(recipe){"long-story", FILL, {NULL}}, 2, &c), 50);
    ck_assert_int_eq(cabinet_progress(&c, "centipede"), 50);
    progress_release(&c.people);
}
END_TEST

START_TEST(an_easy_set_up_earns_nothing_for_skill)
{
    static const recipe EASY[] = {{"no-vacancy", FILL, {"size", "2x2"}},
                                  {"no-vacancy", FILL, {"size", "12x8"}},
                                  {"no-vacancy", FILL, {"size", "10x10", "mode", "peaceful"}},
                                  {"no-vacancy", FILL, {"size", "10x10", "speed", "1"}},
                                  {"no-vacancy", FILL, {"size", "10x10", "speed", "4"}},
                                  {"no-vacancy", FILL, {"size", "10x10", "food", "6"}},
                                  {"no-vacancy", FILL, {"size", "10x10", "length", "11"}}};
    for (size_t i = 0; i < COUNT_OF(EASY); i++) {
        cabinet c;
        cabinet_open(&c);
        ck_assert_int_gt(follow(&EASY[i], 1, &c), 0);
        ck_assert_int_gt(cabinet_progress(&c, "appetiser"), 0);
        ck_assert_int_eq(cabinet_skill(&c), 0);
        progress_release(&c.people);
    }
}
END_TEST

/* One cabinet sees the whole match, and the other is closed and opened again every few ticks. */
START_TEST(a_resumed_game_counts_as_an_unbroken_one_does)
{
    static const recipe GAMES[] = {
        {"", FORAGE, {"rules", "bonus,portals", "wrap", "on", "speed", "fast"}},
        {"", FORAGE, {"size", "10x10", "rivals", "1", "wrap", "on", "speed", "fast"}},
        {"", FORAGE, {"mode", "campaign", "speed", "fast"}}};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        cabinet whole;
        cabinet broken;
        cabinet_open(&whole);
        cabinet_open(&broken);
        sitting s = sit(&GAMES[i], 1);
        while (s.match.journal.count < 500 && step(&s, &whole)) {
            if (s.match.journal.count % 7 == 0) {
                cabinet_reopen(&broken);
            }
            require(trophy_watch_tick(&broken.watch, &s.match, NULL) == SP_OK);
            require(memcmp(whole.watch.tallies, broken.watch.tallies, sizeof whole.watch.tallies) ==
                    0);
        }
        ck_assert_int_gt(cabinet_progress(&broken, "fast-food"), 3);
        ck_assert(json_equal(whole.people.profiles[0].marks[PROGRESS_TROPHIES],
                             broken.people.profiles[0].marks[PROGRESS_TROPHIES]));
        leave(&s);
        progress_release(&whole.people);
        progress_release(&broken.people);
    }
}
END_TEST

START_TEST(a_rival_earns_nothing_for_the_player)
{
    cabinet c;
    cabinet_open(&c);
    sitting s = sit(&(recipe){"", "RDLU", {"rivals", "1", "first-to", "10", "rounds", "1"}}, 1);
    while (step(&s, &c)) {
    }
    ck_assert_int_eq(sp_snake_get_info(s.match.game, 1).score, 10);
    ck_assert_int_eq(cabinet_progress(&c, "square-meal"), match_score(&s.match));
    ck_assert(!cabinet_has(&c, "appetiser"));
    leave(&s);
    progress_release(&c.people);
}
END_TEST

SUITE(every_trophy_is_earned_by_play_and_not_by_a_near_miss, progress_is_the_best_of_one_game,
      an_easy_set_up_earns_nothing_for_skill, a_resumed_game_counts_as_an_unbroken_one_does,
      a_rival_earns_nothing_for_the_player)

/*
 * A seed with its moves gives the game that it gave in 1.1.0: under each rule, under pairs of them,
 * and among a level's pieces. Each line of games.txt holds a digest of every tick of one game.
 * Changing how this file sets up or steers a game changes the digests.
 */
#include <inttypes.h>

#include "release/games.h"
#include "support/suite.h"

enum {
    GAMES_A_RULE = 8,
    GAMES_AMONG_PIECES = 24,
    MAX_TICKS = 400,
    SECOND_THOUGHTS = 8
};

static const char *const RULES[] = {
    "walls", "portals",   "poison",  "peaceful", "flip",    "mines",  "mirror",
    "bonus", "powerups",  "runaway", "order",    "crates",  "hunger", "shed",
    "ice",   "hedgehogs", "closing", "trail",    "shields", "dark",   "feast"};

static const char PIECES[] = "title: Every piece\nfood: 2\ngoal: exit 12\n"
                             "apple @\npoison !\ncrate $\nmark +\nkey ?\ngate %\nice ~\n"
                             "hedgehog &\nhedgehog-down |\nexit *\n"
                             "arrow-up ^\narrow-right >\narrow-down _\narrow-left <\n"
                             "1..@..~~~..a\n"
                             ".$.$+....!..\n"
                             ".+..?..>.._.\n"
                             "...#%#......\n"
                             ".?.#@#.^..<|\n"
                             "&..###......\n"
                             "a..~~..$+*.2\n";

/* The player of 1.0.0 knows only poison, so it is asked again while it would enter what kills. */
static sp_dir steer_among_items(player *p, const sp_snake_game *game, size_t seat)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info snake = sp_snake_get_info(game, seat);
    sp_dir dir = steer(p, game, seat);
    for (int i = 0; i < SECOND_THOUGHTS && snake.alive && dir != SP_DIR_NONE; i++) {
        const sp_cell next = sp_snake_board_next(board, snake.head, dir);
        sp_snake_item item = {0};
        const unsigned traits = sp_snake_board_item_at(board, next, &item) ? item.kind->traits : 0;
        const unsigned harm = SP_ITEM_KILLS | SP_ITEM_PUSHED | SP_ITEM_LOCKED;
        if ((i == 0 || is_safe(board, next)) && (traits & harm) != SP_ITEM_KILLS) {
            break;
        }
        dir = (sp_dir)(SP_DIR_UP + below(p, SP_DIR_LEFT));
    }
    return dir;
}

static void digest_item(uint64_t *digest, sp_snake_item item)
{
    digest_text(digest, item.kind->name);
    digest_cell(digest, item.cell);
    const int64_t numbers[] = {(int64_t)item.id, item.timer, item.number,          item.dir,
                               item.shut,        item.owner, (int64_t)item.partner};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        digest_number(digest, numbers[i]);
    }
}

static void digest_snake(uint64_t *digest, const sp_snake_game *game, size_t index)
{
    const sp_snake_info snake = sp_snake_get_info(game, index);
    digest_cell(digest, snake.head);
    digest_number(digest, snake.points);
    digest_number(digest, (int64_t)snake.growth);
    digest_number(digest, 2 * snake.keys + snake.escaped);
    digest_text(digest, snake.cause != NULL ? snake.cause->name : "");
    sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
    const size_t count = sp_snake_get_gauges(game, index, gauges);
    for (size_t i = 0; i < count; i++) {
        digest_text(digest, gauges[i].name);
        digest_number(digest, gauges[i].left);
    }
}

static void digest_tick(uint64_t *digest, const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    digest_game(digest, game);
    digest_number(digest, sp_snake_get_pace(game));
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        digest_item(digest, sp_snake_board_item(board, i));
    }
    for (size_t i = 0; i < sp_snake_count_all(game); i++) {
        digest_snake(digest, game, i);
    }
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        digest_number(digest, sp_snake_get_change(game, i).kind);
    }
}

static void check_game(FILE *frozen, const char *name, const sp_snake_config *config)
{
    player p = {.random = config->seed};
    sp_food_source food;
    sp_error error;
    require(sp_food_random(&food, config->seed, NULL) == SP_OK);
    sp_snake_game *game = sp_snake_create(config, food, &error);
    ck_assert_msg(game != NULL, "%s: %s", name, error.message);
    uint64_t digest = DIGEST_START;
    digest_tick(&digest, game);
    while (sp_snake_get_state(game) == SP_SNAKE_PLAYING && sp_snake_get_tick(game) < MAX_TICKS) {
        sp_dir commands[SP_SNAKE_MAX_SNAKES];
        sp_snake_event events[SP_SNAKE_MAX_SNAKES];
        for (size_t seat = 0; seat < sp_snake_count(game); seat++) {
            commands[seat] = steer_among_items(&p, game, seat);
        }
        require(sp_snake_step_all(game, commands, events) == SP_OK);
        for (size_t i = 0; i < sp_snake_count_all(game); i++) {
            digest_event(&digest, events[i]);
        }
        digest_tick(&digest, game);
    }
    char line[200];
    snprintf(line, sizeof line,
             "%s seed=%" PRIu64 " snakes=%zu ticks=%" PRIu64 " score=%" PRId64
             " state=%d digest=%016" PRIx64 "\n",
             name, config->seed, sp_snake_count(game), sp_snake_get_tick(game),
             sp_snake_get_info(game, 0).score, (int)sp_snake_get_state(game), digest);
    assert_next_line(frozen, line);
    sp_snake_destroy(game);
}

/* A rule's odd games have several snakes, which in the last two come back or play against time. */
static sp_snake_config config_for(sp_snake_rules rules, int number, uint64_t seed)
{
    const bool several = number % 2 == 1 && (rules & sp_snake_rules_named("mirror")) == 0;
    const bool can_crash = (rules & sp_snake_rules_named("peaceful")) == 0;
    return (sp_snake_config){.width = 14 + number,
                             .height = 12,
                             .start = {5, 3},
                             .wrap = number % 3 == 0,
                             .snakes = several ? 2 + number % 3 : 1,
                             .foods = 1 + number % 3,
                             .length = 1 + number % 4,
                             .comeback = several && can_crash && number >= 5 ? 16 : 0,
                             .time_limit = several && number == 7 ? 300 : 0,
                             .rules = rules,
                             .seed = seed};
}

static void check_rules(FILE *frozen, size_t first, size_t second, int number)
{
    const sp_snake_rules a = sp_snake_rules_named(RULES[first]);
    const sp_snake_rules b = sp_snake_rules_named(RULES[second]);
    require(a != 0 && b != 0);
    if (sp_snake_rules_clash(a, b) == NULL) {
        char name[64];
        snprintf(name, sizeof name, "%s%s%s", RULES[first], a != b ? "," : "",
                 a != b ? RULES[second] : "");
        const sp_snake_config config = config_for(a | b, number, first * 100 + (size_t)number);
        check_game(frozen, name, &config);
    }
}

START_TEST(every_tick_under_each_rule_and_each_pair_is_as_released)
{
    FILE *frozen = fopen(FROZEN_1_1 "games.txt", "r");
    require(frozen != NULL);
    for (size_t first = 0; first < COUNT_OF(RULES); first++) {
        for (int number = 0; number < GAMES_A_RULE; number++) {
            check_rules(frozen, first, first, number);
        }
        for (size_t second = 0; second < first; second++) {
            check_rules(frozen, first, second, (int)((first + second) % GAMES_A_RULE));
        }
    }
    require(fgetc(frozen) == EOF);
    fclose(frozen);
}
END_TEST

START_TEST(every_tick_among_pieces_is_as_released)
{
    FILE *frozen = fopen(FROZEN_1_1 "pieces.txt", "r");
    sp_snake_level *level = sp_snake_level_parse(PIECES, strlen(PIECES), "pieces", NULL);
    require(frozen != NULL && level != NULL);
    for (int number = 0; number < GAMES_AMONG_PIECES; number++) {
        const sp_snake_config config = {.level = level,
                                        .snakes = 1 + number % 2,
                                        .comeback = number % 2 * 8,
                                        .wrap = number % 3 == 0,
                                        .seed = (uint64_t)number};
        check_game(frozen, "pieces", &config);
    }
    sp_snake_level_destroy(level);
    fclose(frozen);
}
END_TEST

SUITE(every_tick_under_each_rule_and_each_pair_is_as_released,
      every_tick_among_pieces_is_as_released)

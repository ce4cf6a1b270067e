/* What holds under every set of rules, in seeded random games. */
#include "base/rng.h"
#include "snake/board.h"
#include "support/heap.h"
#include "support/snake_games.h"

enum {
    GAMES = 1500,
    TICKS = 250,
    MOST_ITEMS = 512,
    LONGEST_SIDE = 12
};

static const char MAZE[] = "1..#....2\n.a.#..#..\n......#b.\n.b#......\n3.#..a..4\n";

static const char PIECES[] =
    "title Pieces\ngoal exit 5\nfood 1\napple o\npoison p\ncrate $\nmark +\n"
    "key k\ngate G\nice ~\nhedgehog h\nexit E\narrow-right >\narrow-up ^\n"
    "1.k..o..#..o\n..$+....G...\n.a..~~.2####\n.......>..#o\n"
    "3.h....^.a##\n..k.p...E..4\n";

static bool is_allowed(const sp_snake_config *config)
{
    return sp_snake_rules_clash(config->rules, config->rules) == NULL &&
           ((config->snakes == 1 && config->comeback == 0) ||
            (config->rules & sp_snake_rules_with(SP_RULE_ADDS_TWIN)) == 0);
}

/* The boards are small, so that many games get crowded. */
static sp_snake_game *random_game(sp_rng *rng, bool with_pieces)
{
    const uint32_t one_in = sp_rng_below(rng, 2) == 0 ? 5 : 20;
    const bool tiny = sp_rng_below(rng, 3) == 0;
    sp_snake_config config;
    do {
        config = (sp_snake_config){
            .width = 4 + (int32_t)sp_rng_below(rng, tiny ? 2 : LONGEST_SIDE - 3),
            .height = 4 + (int32_t)sp_rng_below(rng, tiny ? 2 : 7),
            .wrap = sp_rng_below(rng, 2) == 0,
            .reverse = (sp_reverse)sp_rng_below(rng, 3),
            .snakes = sp_rng_below(rng, 2) == 0 ? 1 : 2 + (int)sp_rng_below(rng, 3),
            .foods = 1 + (int)sp_rng_below(rng, 4),
            .seed = sp_rng_next(rng),
            .length = (int32_t)sp_rng_below(rng, 4),
            .comeback = sp_rng_below(rng, 4) == 0 ? 6 : 0};
        for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
            config.rules |= sp_rng_below(rng, one_in) == 0 ? 1U << i : 0;
        }
    } while (!is_allowed(&config));
    if (with_pieces) {
        return game_in_maze(config, PIECES, NULL, 0);
    }
    return sp_rng_below(rng, 4) == 0 ? game_in_maze(config, MAZE, NULL, 0)
                                     : game_with_seed(config, config.seed);
}

/* Looks ahead on a copy for moves that nobody dies of. */
static void choose(const sp_snake_game *game, sp_rng *rng, sp_dir *commands)
{
    bool safe = false;
    for (int tries = 0; tries < 12 && !safe; tries++) {
        for (size_t seat = 0; seat < sp_snake_count(game); seat++) {
            commands[seat] = (sp_dir)sp_rng_below(rng, 5);
        }
        sp_snake_game *copy = sp_snake_copy(game, NULL);
        require(copy != NULL && sp_snake_step(copy, commands, NULL) == SP_OK);
        safe = sp_snake_get_state(copy) != SP_SNAKE_OVER;
        sp_snake_destroy(copy);
    }
}

/* What an onlooker knows, who has seen only the changes. */
typedef struct onlooker {
    sp_snake_item items[MOST_ITEMS];
    size_t count;
    uint64_t last_id;
    size_t lengths[SP_SNAKE_MAX_SNAKES];
} onlooker;

static sp_snake_item *find(onlooker *o, uint64_t id)
{
    sp_snake_item *item = o->items;
    for (; item < o->items + o->count && item->id != id; item++) {
    }
    require(item < o->items + o->count);
    return item;
}

static bool has_returned(const sp_snake_game *game)
{
    bool returned = false;
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        returned |= sp_snake_get_change(game, i).kind == SP_CHANGE_RETURNED;
    }
    return returned;
}

static bool is_two_moves_from_a_head(const sp_snake_game *game, sp_cell cell)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    bool near = false;
    for (size_t snake = 0; snake < sp_snake_count_all(game); snake++) {
        const sp_snake_info info = sp_snake_get_info(game, snake);
        for (sp_dir first = SP_DIR_UP; info.alive && first <= SP_DIR_LEFT; first++) {
            const sp_cell next = sp_snake_board_next(board, info.head, first);
            for (sp_dir dir = SP_DIR_UP; sp_board_is_open(board, next) && dir <= SP_DIR_LEFT;
                 dir++) {
                near |= sp_cell_equal(next, cell) ||
                        sp_cell_equal(sp_snake_board_next(board, next, dir), cell);
            }
        }
    }
    return near;
}

/* Bodies move out of the way, and so do the items that walk, or are pushed, or crumble. */
static bool is_passable(const sp_snake_board *board, sp_cell cell)
{
    const sp_snake_item *item = sp_board_item_at(board, cell);
    return sp_board_is_open(board, cell) &&
           (!sp_item_has(item, SP_ITEM_KILLS) || sp_item_has(item, SP_ITEM_PUSHED) ||
            item->dir != SP_DIR_NONE || item->timer > 0);
}

static bool leads_to_a_head(const sp_snake_board *board, sp_cell from)
{
    bool seen[LONGEST_SIDE][LONGEST_SIDE] = {{false}};
    sp_cell queue[LONGEST_SIDE * LONGEST_SIDE] = {from};
    seen[from.row][from.col] = true;
    for (size_t i = 0, count = 1; i < count; i++) {
        const int64_t distance = sp_board_head_distance(board, queue[i]);
        if (distance == 0 || distance == INT64_MAX) { /* The latter while every snake is out. */
            return true;
        }
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const sp_cell next = sp_snake_board_next(board, queue[i], dir);
            if (is_passable(board, next) && !seen[next.row][next.col]) {
                seen[next.row][next.col] = true;
                queue[count++] = next;
            }
        }
    }
    return false;
}

static void check_new_food(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        const sp_snake_change change = sp_snake_get_change(game, i);
        if (change.kind == SP_CHANGE_SPAWNED && sp_item_has(&change.item, SP_ITEM_FEEDS)) {
            const sp_snake_item *food = sp_board_item_at(board, change.item.cell);
            require(food == NULL || food->pictured || food->id != change.item.id ||
                    leads_to_a_head(board, food->cell));
        }
    }
}

static void watch(onlooker *o, const sp_snake_game *game)
{
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        const sp_snake_change change = sp_snake_get_change(game, i);
        switch (change.kind) {
        case SP_CHANGE_SPAWNED:
            require((change.item.kind->traits & SP_ITEM_KILLS) == 0 || change.item.pictured ||
                    !is_two_moves_from_a_head(game, change.item.cell) || has_returned(game));
            require(change.item.id > o->last_id && o->count < MOST_ITEMS);
            o->last_id = change.item.id;
            o->items[o->count++] = change.item;
            break;
        case SP_CHANGE_MOVED: find(o, change.item.id)->cell = change.item.cell; break;
        case SP_CHANGE_REMOVED:
        case SP_CHANGE_EATEN:
        case SP_CHANGE_TAKEN:
        case SP_CHANGE_OPENED:
        case SP_CHANGE_EXPIRED:
            *find(o, change.item.id) = o->items[o->count - 1];
            o->count--;
            break;
        case SP_CHANGE_GREW: o->lengths[change.snake] += change.count; break;
        case SP_CHANGE_SHRANK: o->lengths[change.snake] -= change.count; break;
        case SP_CHANGE_LEFT: o->lengths[change.snake] = 0; break;
        case SP_CHANGE_RETURNED: o->lengths[change.snake] = 1; break;
        case SP_CHANGE_SCORED:
        case SP_CHANGE_TURNED: break;
        }
    }
    const sp_snake_board *board = sp_snake_get_board(game);
    require(o->count == sp_snake_board_item_count(board));
    for (size_t i = 0; i < o->count; i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        require(sp_cell_equal(find(o, item.id)->cell, item.cell));
    }
    for (size_t snake = 0; snake < sp_snake_count_all(game); snake++) {
        require(o->lengths[snake] == sp_snake_get_info(game, snake).length);
    }
}

static void check_cells(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    uint64_t free_cells = 0;
    size_t covered = 0;
    for (sp_cell cell = {0, 0}; cell.row < sp_snake_board_height(board); cell.row++) {
        for (cell.col = 0; cell.col < sp_snake_board_width(board); cell.col++) {
            free_cells += sp_snake_board_is_free(board, cell);
            covered += sp_snake_board_has_body(board, cell);
        }
    }
    require(free_cells == sp_snake_board_free_count(board));
    for (size_t snake = 0; snake < sp_snake_count_all(game); snake++) {
        for (size_t i = 0; i < sp_snake_get_info(game, snake).length; i++, covered--) {
            require(sp_snake_board_has_body(board, sp_snake_get_segment(game, snake, i)));
        }
    }
    require(covered == 0);
    for (size_t i = 0; i < sp_snake_board_candidate_count(board); i++) {
        free_cells -= sp_snake_board_is_free(board, sp_snake_board_candidate(board, i));
    }
    require(free_cells == 0 || sp_snake_board_candidate_count(board) == 0);
}

START_TEST(changes_tell_all_and_a_copy_goes_on_alike)
{
    sp_rng rng = {11};
    int crowded = 0;
    for (int i = 0; i < GAMES + GAMES / 5; i++) {
        sp_snake_game *game = random_game(&rng, i >= GAMES);
        sp_snake_game *copy = sp_snake_copy(game, NULL);
        onlooker seen = {.lengths = {1, 1, 1, 1}};
        watch(&seen, game);
        for (int tick = 0; tick < TICKS && sp_snake_get_state(game) == SP_SNAKE_PLAYING; tick++) {
            sp_dir commands[SP_SNAKE_MAX_SNAKES];
            choose(game, &rng, commands);
            const uint64_t before = sp_snake_hash(game);
            require(sp_snake_step(game, commands, NULL) == SP_OK);
            require(sp_snake_hash(copy) == before && sp_snake_hash(game) != before);
            require(sp_snake_step(copy, commands, NULL) == SP_OK);
            watch(&seen, game);
            check_cells(game);
            check_new_food(game);
            if (tick % 16 == 0) {
                sp_snake_game *older = copy;
                copy = sp_snake_copy(older, NULL);
                sp_snake_destroy(older);
            }
        }
        require(game_equal(game, copy));
        crowded += sp_snake_board_candidate_count(sp_snake_get_board(game)) > 0;
        sp_snake_destroy(copy);
        sp_snake_destroy(game);
    }
    ck_assert_int_gt(crowded, GAMES / 20);
}

START_TEST(lack_of_memory_changes_nothing_and_leaks_nothing)
{
    sp_rng rng = {12};
    for (int i = 0; i < GAMES / 20; i++) {
        sp_snake_game *game = random_game(&rng, i % 4 == 0);
        for (int tick = 0; tick < TICKS / 4; tick++) {
            sp_dir commands[SP_SNAKE_MAX_SNAKES];
            choose(game, &rng, commands);
            const uint64_t before = sp_snake_hash(game);
            for (long successes = 0;; successes++) {
                heap_fail_after(successes);
                const sp_status status = sp_snake_step(game, commands, NULL);
                if (!heap_recover()) {
                    break;
                }
                require(status == SP_ERR_MEMORY && sp_snake_hash(game) == before);
            }
        }
        sp_snake_game *copy = NULL;
        for (long successes = 0; copy == NULL; successes++) {
            heap_fail_after(successes);
            copy = sp_snake_copy(game, NULL);
            require(heap_recover() == (copy == NULL));
        }
        sp_snake_destroy(copy);
        sp_snake_destroy(game);
        require(heap_blocks() == 0);
    }
}

START_TEST(a_length_is_reached_without_scoring)
{
    sp_snake_game *game = game_with_list((sp_snake_config){.width = 9, .height = 1, .length = 4},
                                         &(sp_cell){0, 2}, 1);
    static const size_t LENGTHS[] = {2, 3, 4, 5, 5};
    for (size_t i = 0; i < COUNT_OF(LENGTHS); i++) {
        ck_assert_int_eq(game_play(game, "R"), i > 0);
        ck_assert_uint_eq(sp_snake_get_info(game, 0).length, LENGTHS[i]);
    }
    sp_snake_destroy(game);
}

START_TEST(two_ways_to_one_position_share_its_hash_only)
{
    const sp_snake_config config = {.width = 9, .height = 9};
    sp_snake_game *direct = game_with_list(config, &(sp_cell){8, 8}, 1);
    sp_snake_game *winding = sp_snake_copy(direct, NULL);
    game_play(direct, "R");
    ck_assert(sp_snake_hash_position(direct) != sp_snake_hash_position(winding));
    game_play(winding, "DUR");
    ck_assert(sp_snake_hash_position(direct) == sp_snake_hash_position(winding));
    ck_assert(sp_snake_hash(direct) != sp_snake_hash(winding));
    sp_snake_destroy(direct);
    sp_snake_destroy(winding);
}

static sp_food_offer offer_nothing(void *context, const sp_snake_board *board, sp_cell *cell)
{
    (void)context, (void)board, (void)cell;
    return SP_FOOD_NONE;
}

START_TEST(a_callers_own_food_cannot_be_copied)
{
    const sp_food_source food = {.peek = offer_nothing, .consume = free};
    sp_snake_game *game = sp_snake_create(&(sp_snake_config){.width = 3, .height = 3}, food, NULL);
    sp_error error;
    ck_assert_ptr_null(sp_snake_copy(game, &error));
    ck_assert_int_eq(error.status, SP_ERR_INVALID);
    assert_contains(error.message, "sp_food_random");
    sp_snake_destroy(game);
}

START_TEST(a_switch_is_its_rule_and_can_be_turned_off_again)
{
    sp_snake_config config = {.width = 9, .height = 9, .rules = sp_snake_rules_named("POISON")};
    sp_snake_game *by_name = game_with_seed(config, 1);
    config = sp_snake_get_config(by_name);
    ck_assert(config.poison && config.rules == 0);
    sp_snake_game *by_switch = game_with_seed(config, 1);
    ck_assert(sp_snake_hash(by_name) == sp_snake_hash(by_switch));
    sp_snake_destroy(by_name);
    sp_snake_destroy(by_switch);
}

SUITE(changes_tell_all_and_a_copy_goes_on_alike, lack_of_memory_changes_nothing_and_leaks_nothing,
      a_length_is_reached_without_scoring, two_ways_to_one_position_share_its_hash_only,
      a_callers_own_food_cannot_be_copied, a_switch_is_its_rule_and_can_be_turned_off_again)

/*
 * Seeded random games under every combination of rules. Each tick is checked against a naive model,
 * and against a twin game that has its seats reversed and its allocations failed.
 */
#include "base/rng.h"
#include "support/heap.h"
#include "support/snake_games.h"

enum {
    SIDE = 6,
    AREA = SIDE * SIDE,
    TICKS = 150,
    SWITCHES = 7,
    SNAKES = SP_SNAKE_MAX_SNAKES
};

/* What the model expects of one snake, from the game as it stood before the tick. */
typedef struct plan {
    sp_snake_info was;
    sp_cell body[AREA];
    sp_cell entry, landing;
    bool able, eats;
} plan;

static int place_of(sp_cell cell)
{
    return cell.row * SIDE + cell.col;
}

static bool is_ground(const sp_snake_board *board, sp_cell cell)
{
    return sp_snake_board_contains(board, cell) && !sp_snake_board_has_wall(board, cell);
}

static bool is_poison(const sp_snake_board *board, sp_cell cell)
{
    bool found = false;
    for (size_t i = 0; i < sp_snake_board_poison_count(board); i++) {
        found = found || sp_cell_equal(sp_snake_board_poison(board, i), cell);
    }
    return found;
}

static plan make_plan(const sp_snake_game *game, size_t snake, sp_dir dir)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_reverse reverse = sp_snake_get_config(game).reverse;
    plan self = {.was = sp_snake_get_info(game, snake)};
    for (size_t i = 0; i < self.was.length; i++) {
        self.body[i] = sp_snake_get_segment(game, snake, i);
    }
    const bool back = self.was.length > 1 && dir == sp_dir_opposite(self.was.dir);
    const bool straight = dir == SP_DIR_NONE || (back && reverse == SP_REVERSE_IGNORE);
    self.entry = self.landing =
        sp_snake_board_next(board, self.was.head, straight ? self.was.dir : dir);
    self.able = self.was.alive && !(back && reverse == SP_REVERSE_CRASH) &&
                is_ground(board, self.entry) && !is_poison(board, self.entry);
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        if (sp_cell_equal(sp_snake_board_food(board, i), self.entry)) {
            self.eats = true;
            self.landing = sp_snake_board_food_exit(board, i);
        }
    }
    return self;
}

static bool obstructs(const plan *other, bool moving, const plan *self)
{
    bool hit =
        other != self && other->able &&
        (sp_cell_equal(other->entry, self->entry) || sp_cell_equal(other->entry, self->landing) ||
         (sp_cell_equal(other->entry, self->was.head) &&
          sp_cell_equal(self->entry, other->was.head)));
    for (size_t i = 0; i + (moving && !other->eats) < other->was.length; i++) {
        hit = hit || sp_cell_equal(other->body[i], self->entry);
    }
    return hit;
}

/* Tries every set of snakes, and returns as bits all that are in a set that can move together. */
static unsigned movers(const plan *plans, size_t count)
{
    unsigned all = 0;
    for (unsigned set = 1; set < 1U << count; set++) {
        bool fits = true;
        for (size_t i = 0; i < count; i++) {
            for (size_t j = 0; fits && (set >> i & 1) && j < count; j++) {
                fits = plans[i].able && !obstructs(&plans[j], set >> j & 1, &plans[i]);
            }
        }
        all |= fits ? set : 0;
    }
    return all;
}

static void check_snake(const sp_snake_game *game, size_t snake, const plan *self, bool moves)
{
    const sp_snake_info info = sp_snake_get_info(game, snake);
    const bool eats = moves && self->eats;
    const bool stays =
        info.alive || (self->was.alive && sp_snake_get_state(game) != SP_SNAKE_PLAYING);
    require(info.alive == (moves || sp_snake_get_config(game).peaceful));
    require(info.score == self->was.score + eats);
    require(info.length == (stays ? self->was.length + eats : 0));
    require(sp_cell_equal(info.head, moves ? self->landing : self->was.head));
    for (size_t i = 1; i < info.length; i++) {
        require(sp_cell_equal(sp_snake_get_segment(game, snake, i), self->body[i - moves]));
    }
}

/* Marks the cells within `steps` of a head, going round poison if it `blocks`. */
static void reach(const sp_snake_game *game, int steps, bool blocks, bool *reached)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    sp_cell queue[AREA];
    size_t count = 0;
    for (size_t i = 0; i < sp_snake_count(game); i++) {
        const sp_snake_info info = sp_snake_get_info(game, i);
        if (info.length > 0) {
            queue[count++] = info.head;
            reached[place_of(info.head)] = true;
        }
    }
    for (size_t i = 0; steps > 0 && i < count; steps--) {
        for (const size_t end = count; i < end; i++) {
            for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
                const sp_cell next = sp_snake_board_next(board, queue[i], dir);
                if (is_ground(board, next) && !reached[place_of(next)] &&
                    !(blocks && is_poison(board, next))) {
                    reached[place_of(next)] = true;
                    queue[count++] = next;
                }
            }
        }
    }
}

static void take(bool *untaken, sp_cell cell)
{
    require(untaken[place_of(cell)]);
    untaken[place_of(cell)] = false;
}

/* Everything lies within reach on a cell of its own, and the free cells are all the rest. */
static void check_board(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    bool untaken[AREA] = {false};
    bool safe[AREA] = {false};
    reach(game, AREA, false, untaken);
    reach(game, AREA, true, safe);
    for (size_t i = 0; i < sp_snake_board_poison_count(board); i++) {
        take(untaken, sp_snake_board_poison(board, i));
    }
    require(memcmp(untaken, safe, sizeof safe) == 0);
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        take(untaken, sp_snake_board_food(board, i));
    }
    for (size_t snake = 0; snake < sp_snake_count(game); snake++) {
        for (size_t i = 0; i < sp_snake_get_info(game, snake).length; i++) {
            take(untaken, sp_snake_get_segment(game, snake, i));
        }
    }
    uint64_t free_count = 0;
    for (int i = 0; i < AREA; i++) {
        require(sp_snake_board_is_free(board, (sp_cell){i / SIDE, i % SIDE}) == untaken[i]);
        free_count += untaken[i];
    }
    require(sp_snake_board_free_count(board) == free_count);
    const size_t foods = sp_snake_board_food_count(board);
    const size_t candidates = sp_snake_board_candidate_count(board);
    require(candidates == 0 ||
            candidates == free_count + foods + sp_snake_board_poison_count(board));
    const sp_snake_state state = sp_snake_get_state(game);
    require(state == SP_SNAKE_OVER ||
            (state == SP_SNAKE_WON ? free_count + foods == 0 : foods > 0));
}

/* No wall or poison has appeared within two steps of a head. */
static void check_fairness(const sp_snake_game *game, const bool *was_clear)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    bool near[AREA] = {false};
    reach(game, 1, false, near);
    for (int i = 0; i < AREA; i++) {
        for (sp_dir dir = SP_DIR_UP; near[i] && dir <= SP_DIR_LEFT; dir++) {
            const sp_cell next = sp_snake_board_next(board, (sp_cell){i / SIDE, i % SIDE}, dir);
            require(!sp_snake_board_contains(board, next) || !was_clear[place_of(next)] ||
                    (is_ground(board, next) && !is_poison(board, next)));
        }
    }
}

/* Mostly avoids fatal moves and takes any food in reach, so that boards fill. */
static sp_dir choose(sp_rng *rng, const sp_snake_game *game, size_t snake)
{
    sp_dir best = (sp_dir)sp_rng_below(rng, SP_DIR_LEFT + 1);
    for (int tries = sp_rng_below(rng, 30) == 0 ? 0 : 6; tries > 0; tries--) {
        const sp_dir dir = (sp_dir)(SP_DIR_UP + sp_rng_below(rng, 4));
        const plan self = make_plan(game, snake, dir);
        if (self.able && !sp_snake_board_has_body(sp_snake_get_board(game), self.entry)) {
            best = dir;
            tries = self.eats ? 0 : tries;
        }
    }
    return best;
}

/* Steps `twin`, failing each allocation first. `game` has yet to step. Counts the failures. */
static int step_despite_failures(const sp_snake_game *game, sp_snake_game *twin,
                                 const size_t *seats, const sp_dir *commands)
{
    for (int failures = 0;; failures++) {
        heap_fail_after(failures);
        const sp_status status = sp_snake_step(twin, commands, NULL);
        if (!heap_recover()) {
            require(status == SP_OK);
            return failures;
        }
        require(status == SP_ERR_MEMORY && game_equal_reseated(game, twin, seats));
    }
}

static int play_tick(sp_rng *rng, sp_snake_game *game, sp_snake_game *twin, const size_t *seats)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const size_t count = sp_snake_count(game);
    sp_dir commands[SNAKES];
    sp_dir reseated[SNAKES];
    plan plans[SNAKES];
    for (size_t i = 0; i < count; i++) {
        commands[i] = reseated[seats[i]] = choose(rng, game, i);
        plans[i] = make_plan(game, i, commands[i]);
    }
    bool was_clear[AREA];
    for (int i = 0; i < AREA; i++) {
        const sp_cell cell = {i / SIDE, i % SIDE};
        was_clear[i] = is_ground(board, cell) && !is_poison(board, cell);
    }
    const int failures = step_despite_failures(game, twin, seats, reseated);
    require(sp_snake_step(game, commands, NULL) == SP_OK && game_equal_reseated(game, twin, seats));
    const unsigned moving = movers(plans, count);
    for (size_t i = 0; i < count; i++) {
        check_snake(game, i, &plans[i], moving >> i & 1);
    }
    check_board(game);
    check_fairness(game, was_clear);
    return failures;
}

/* Without a maze, several snakes still get a level, since only that can seat them in any order. */
static sp_snake_game *start(sp_snake_config config, bool maze, const size_t *seats)
{
    if (!maze && config.snakes == 1) {
        return game_with_seed(config, config.seed);
    }
    char with_walls[] = "A..a.C\n.#...b\n...a..\n.bD.##\n....#.\n..B.##\n";
    char open[] = "A....C\n......\n......\n..D...\n......\n..B...\n";
    char *picture = maze ? with_walls : open;
    for (int i = 0; i < SNAKES; i++) {
        *strchr(picture, 'A' + i) = (char)(i < config.snakes ? '1' + seats[i] : '.');
    }
    return game_in_maze(config, picture, NULL, 0);
}

static sp_snake_config configure(sp_rng *rng, unsigned switches, int snakes)
{
    sp_snake_config config = {.width = SIDE,
                              .height = SIDE,
                              .snakes = snakes,
                              .wrap = switches & 2,
                              .walls = switches & 4,
                              .pairs = switches & 8,
                              .poison = switches & 16,
                              .peaceful = switches & 32};
    config.foods = switches & 64 ? 2 + (int)sp_rng_below(rng, SP_SNAKE_MAX_FOODS - 1) : 1;
    config.reverse = (sp_reverse)sp_rng_below(rng, SP_REVERSE_CRASH + 1);
    config.seed = sp_rng_next(rng);
    return config;
}

START_TEST(every_combination_matches_the_model_whatever_the_seats_and_memory)
{
    sp_rng rng = {5};
    int endings[SP_SNAKE_WON + 1] = {0};
    int failures = 0;
    int wins_despite_poison = 0;
    for (unsigned number = 0; number < SNAKES << SWITCHES; number++) {
        const sp_snake_config config = configure(&rng, number, 1 + (int)(number >> SWITCHES));
        size_t seats[SNAKES] = {0};
        for (int i = 0; i < config.snakes; i++) {
            seats[i] = (size_t)(config.snakes - 1 - i);
        }
        sp_snake_game *game = start(config, number & 1, (const size_t[]){0, 1, 2, 3});
        sp_snake_game *twin = start(config, number & 1, seats);
        check_board(game);
        for (int i = 0; i < TICKS && sp_snake_get_state(game) == SP_SNAKE_PLAYING; i++) {
            failures += play_tick(&rng, game, twin, seats);
        }
        endings[sp_snake_get_state(game)]++;
        wins_despite_poison += config.poison && sp_snake_get_state(game) == SP_SNAKE_WON;
        sp_snake_destroy(game);
        sp_snake_destroy(twin);
    }
    ck_assert(endings[SP_SNAKE_OVER] > 0 && endings[SP_SNAKE_WON] > 0 && wins_despite_poison > 0 &&
              failures > 0);
    ck_assert_int_eq(heap_blocks(), 0);
}
END_TEST

SUITE(every_combination_matches_the_model_whatever_the_seats_and_memory)

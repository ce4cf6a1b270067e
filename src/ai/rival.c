/*
 * A rival finds a way to food, rates each move for safety and then for appeal, and takes the best.
 * The strengths share that judgement, and differ only in the character that they bring to it.
 */
#include <serpentine/snake_rival.h>

#include <assert.h>

#include "ai/forage_items.h"
#include "ai/forage_search.h"
#include "ai/lookahead.h"
#include "base/alloc.h"
#include "base/fail.h"
#include "base/macros.h"
#include "base/rng.h"
#include "snake/cell.h"

enum {
    /* No way through a maze can be judged from a part of it, so any board with walls fits. */
    MAZE_WINDOW = MAX((int)SP_LEVEL_MAX_SIDE, (int)SP_SNAKE_MAX_SEARCHED_SIDE),
    MAX_SPOTS = MAZE_WINDOW * MAZE_WINDOW,
    DIRS = 4,
    FOODS_TRIED = 3,
    /* Two snakes could hold their ground for ever, so each goes for food in the last HUNGRY_TICKS
     * of every PERIOD. */
    PERIOD = 128,
    HUNGRY_TICKS = 32,
    PERCENT = 100
};

/* What makes a move appealing. A cell of territory counts 1. */
enum {
    MEAL_APPEAL = 40,
    LOST_MEAL_APPEAL = 2, /* Another snake can get there first. */
    WALL_APPEAL = 2,      /* For each closed side: hugging things keeps the empty cells together. */
    JITTER = 5            /* The range of what is left to chance, which keeps it out of ruts. */
};

typedef struct character {
    uint32_t dawdling; /* The percentage of moves on which it ignores food. */
    int32_t room;      /* The least prospect that it takes for a way out. */
    int32_t wariness;  /* How many moves ahead it foresees other snakes. */
    int foresight; /* How many moves it tries on a copy, under rules that the map cannot follow. */
    bool plans;    /* It asks where a meal would leave it. */
    bool contests; /* It goes after cells and foods that it can reach first. */
} character;

static const character CHARACTERS[SP_RIVAL_STRENGTHS] = {
    [SP_RIVAL_EASY] = {.dawdling = 30, .room = 6, .wariness = 1, .foresight = 2},
    [SP_RIVAL_NORMAL] =
        {.dawdling = 5, .room = FORAGE_NARROW, .wariness = 4, .foresight = 5, .plans = true},
    [SP_RIVAL_HARD] =
        {.room = FORAGE_NARROW, .wariness = 24, .foresight = 10, .plans = true, .contests = true},
};

typedef enum safety {
    SAFETY_FATAL,
    SAFETY_GAMBLE, /* It needs another snake's tail to make way. */
    SAFETY_SHUT_IN,
    SAFETY_HEAD_ON, /* Another head could land on the same cell. */
    SAFETY_EXPOSED, /* There is a way out, which another snake or a meal could close. */
    SAFETY_CLEAR
} safety;

typedef struct rating {
    safety safety;
    int32_t appeal;
} rating;

struct sp_rival {
    forage_map map;
    forage_ground *ground;
    int32_t *threats;
    sp_dir *moves;
    size_t planned;
};

/* What bears on one choice. */
typedef struct mood {
    const character *character;
    sp_rng rng;
    bool hungry; /* It will give up any amount of territory for a meal that it can win. */
    bool starving;
    int32_t meal_appeal;
} mood;

sp_rival *sp_rival_create(sp_error *error)
{
    sp_rival *r = sp_alloc(1, sizeof *r);
    if (r != NULL && sp_forage_map_init(&r->map, MAX_SPOTS)) {
        r->threats = sp_alloc(MAX_SPOTS, sizeof *r->threats);
        r->moves = sp_alloc(MAX_SPOTS, sizeof *r->moves);
        r->ground = sp_alloc(MAX_SPOTS, sizeof *r->ground);
        if (r->ground != NULL && r->threats != NULL && r->moves != NULL) {
            return r;
        }
    }
    sp_rival_destroy(r);
    sp_fail_memory(error);
    return NULL;
}

void sp_rival_destroy(sp_rival *r)
{
    if (r != NULL) {
        sp_forage_map_release(&r->map);
        sp_free(r->ground);
        sp_free(r->threats);
        sp_free(r->moves);
        sp_free(r);
    }
}

/* The seat plays no part in this, so it cannot sway a result. */
static sp_rng rng_of(const sp_snake_game *game, sp_cell head)
{
    sp_rng mixer = {sp_snake_get_tick(game)};
    return (sp_rng){sp_rng_next(&mixer) ^ sp_cell_bits(head)};
}

/*
 * Food in a dead end could hold a game up for ever. So once meals have averaged more ticks than the
 * board has cells, a rival eats whatever follows. Where nothing kills, that would end nothing.
 */
static bool is_starving(const sp_snake_game *game, uint64_t area)
{
    uint64_t meals = 1;
    for (size_t i = 0; i < sp_snake_count(game); i++) {
        meals += (uint64_t)sp_snake_get_info(game, i).score;
    }
    return sp_snake_get_tick(game) / area > meals &&
           (sp_snake_get_rules(game) & sp_snake_rules_with(SP_RULE_HARMLESS)) == 0;
}

/* Returns the first move on which another snake could take a spot, or the apple paired with it. */
static int32_t threat_at(const sp_rival *r, int32_t spot)
{
    const int32_t here = r->threats[spot];
    const int32_t there = r->threats[sp_forage_map_partner(&r->map, spot)];
    return MIN(here > 0 ? here : INT32_MAX, there > 0 ? there : INT32_MAX);
}

/* Tosses up for a dead heat, so that two snakes do not face each other over an apple for ever. */
static bool wins_race(const sp_rival *r, mood *m, size_t moves)
{
    const size_t theirs = (size_t)threat_at(r, r->map.imagined.head);
    return moves < theirs || (moves == theirs && sp_rng_below(&m->rng, 2) == 0);
}

/* Plans a way to one food, and returns its appeal, which is 0 if it is not worth having. */
static int32_t try_meal(sp_rival *r, mood *m, int skip)
{
    r->planned = sp_forage_search_route(&r->map, skip, r->moves);
    if (r->planned == 0) {
        return 0;
    }
    if (!m->character->plans || m->starving) {
        return MEAL_APPEAL;
    }
    if (sp_forage_search_prospect(&r->map, r->moves, r->planned) < FORAGE_AMPLE) {
        return 0;
    }
    return !m->character->contests || wins_race(r, m, r->planned) ? MEAL_APPEAL : LOST_MEAL_APPEAL;
}

/* Plans a way to an open exit, or else to the best of the nearest foods, and returns its appeal. */
static int32_t plan_meal(sp_rival *r, mood *m)
{
    if (sp_rng_below(&m->rng, PERCENT) < m->character->dawdling) {
        return 0;
    }
    r->planned = sp_forage_search_exit(&r->map, r->moves);
    if (r->planned > 0) {
        m->hungry = true;
        return MEAL_APPEAL;
    }
    const int foods = CLAMP((int)r->map.food_count, 1, FOODS_TRIED);
    int lost = -1;
    for (int skip = 0; skip < foods; skip++) {
        const int32_t appeal = try_meal(r, m, skip);
        if (appeal == MEAL_APPEAL) {
            return appeal;
        }
        lost = lost < 0 && appeal > 0 ? skip : lost;
    }
    return lost < 0 ? 0 : try_meal(r, m, lost);
}

static rating rate_blocked(const forage_map *map, mood *m, sp_dir dir)
{
    const forage_scene *now = &map->now;
    const int32_t to = sp_forage_map_neighbour(map, now, now->head, dir);
    const bool may_open = to >= 0 && now->marks[to] == FORAGE_FOREIGN && now->leaves[to] <= 2;
    return (rating){may_open ? SAFETY_GAMBLE : SAFETY_FATAL,
                    (int32_t)sp_rng_below(&m->rng, JITTER)};
}

static rating rate(sp_rival *r, mood *m, sp_dir dir)
{
    forage_map *map = &r->map;
    const int32_t to = sp_forage_map_landing(map, dir);
    if (to < 0) {
        return rate_blocked(map, m, dir);
    }
    const bool to_meal = m->meal_appeal > 0 && dir == r->moves[0];
    if (to_meal && m->starving) {
        return (rating){SAFETY_CLEAR, INT32_MAX};
    }
    const bool vetted = to_meal && m->character->plans;
    const int32_t prospect = vetted ? FORAGE_SAFE : sp_forage_search_prospect(map, &dir, 1);
    if (prospect < m->character->room) {
        return (rating){SAFETY_SHUT_IN, prospect};
    }
    rating result = {SAFETY_CLEAR, to_meal ? m->meal_appeal : 0};
    bool exposed = m->character->plans && prospect < FORAGE_AMPLE;
    if (m->character->plans && map->other_count > 0) {
        const forage_territory land =
            sp_forage_search_territory(map, dir, m->character->wariness, r->threats);
        exposed = exposed || (!land.lasting && land.cells <= map->now.length);
        const bool dashing = m->hungry && m->meal_appeal == MEAL_APPEAL;
        result.appeal += m->character->contests && !dashing ? land.cells : 0;
    } else if (m->character->plans) {
        result.appeal -= WALL_APPEAL * sp_forage_map_exposure(map, to);
    }
    result.appeal += (int32_t)sp_rng_below(&m->rng, JITTER);
    if (threat_at(r, to) == 1) {
        result.safety = SAFETY_HEAD_ON;
    } else if (exposed) {
        result.safety = SAFETY_EXPOSED;
    }
    return result;
}

static bool is_better(rating a, rating b)
{
    return a.safety != b.safety ? a.safety > b.safety : a.appeal > b.appeal;
}

/* Lists the moves that are not reversals, best first. Returns how many there are. */
static size_t rank_moves(sp_rival *r, mood *m, sp_dir ranked[DIRS])
{
    rating ratings[DIRS];
    size_t count = 0;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        if (dir != r->map.now.back) {
            const rating candidate = rate(r, m, dir);
            size_t slot = count++;
            for (; slot > 0 && is_better(candidate, ratings[slot - 1]); slot--) {
                ranked[slot] = ranked[slot - 1];
                ratings[slot] = ratings[slot - 1];
            }
            ranked[slot] = dir;
            ratings[slot] = candidate;
        }
    }
    return count;
}

sp_dir sp_rival_choose(sp_rival *r, const sp_snake_game *game, size_t snake,
                       sp_rival_strength strength)
{
    assert(snake < sp_snake_count_all(game) && (size_t)strength < COUNT_OF(CHARACTERS));
    if (sp_snake_get_state(game) != SP_SNAKE_PLAYING || !sp_snake_get_info(game, snake).alive) {
        r->planned = 0;
        return SP_DIR_NONE;
    }
    const sp_snake_board *board = sp_snake_get_board(game);
    const bool maze = sp_snake_has_pieces(game) ||
                      sp_snake_board_wall_count(board) + sp_snake_board_portal_count(board) > 0;
    sp_forage_map_look(&r->map, game, snake, maze ? MAZE_WINDOW : FORAGE_WINDOW);
    /* The map alone follows the rules that have switches of their own, which this leaves out. */
    const sp_snake_config config = sp_snake_get_config(game);
    const bool has_items = config.rules != 0 || sp_snake_has_pieces(game);
    if (has_items) {
        sp_forage_items_read(&r->map, r->ground, game, snake);
    }
    const bool won_by_score = config.comeback > 0 || config.time_limit > 0;
    mood m = {.character = &CHARACTERS[strength],
              .rng = rng_of(game, sp_snake_get_info(game, snake).head),
              .hungry = won_by_score || sp_snake_get_tick(game) % PERIOD >= PERIOD - HUNGRY_TICKS,
              .starving = is_starving(game, r->map.area)};
    sp_forage_search_threats(&r->map, m.character->wariness, r->threats);
    m.meal_appeal = plan_meal(r, &m);
    sp_dir ranked[DIRS] = {SP_DIR_NONE};
    const size_t count = rank_moves(r, &m, ranked);
    const int depth = m.starving ? 1 : m.character->foresight;
    const sp_dir choice =
        has_items ? sp_lookahead_choose(game, snake, ranked, count, depth) : ranked[0];
    if (m.meal_appeal == 0 || choice != r->moves[0]) {
        r->moves[0] = choice;
        r->planned = 1;
    }
    return choice;
}

size_t sp_rival_plan(const sp_rival *r, sp_dir *moves, size_t capacity)
{
    const size_t count = MIN(capacity, r->planned);
    for (size_t i = 0; i < count; i++) {
        moves[i] = r->moves[i];
    }
    return count;
}

/*
 * Random boards. Each jump is the best of several candidates: the one that crosses fewest others
 * and has most room. A few layouts are then played through, to find one of a sensible length.
 * All of it is in integers, and stored games depend on its exact choices.
 */
#include <serpentine/ladders_board.h>

#include <limits.h>
#include <stdlib.h>

#include "base/macros.h"
#include "base/rng.h"

enum {
    SQUARES_PER_JUMP = 7,
    MAX_RISE = 5, /* In rows. */
    MAX_LEAN = 3, /* In columns. */
    MIN_GAIN = 4, /* In squares, where the board is large enough. */
    HEAD_ROOM = 2,
    TALL_ROWS = 14,

    CANDIDATES = 24,
    DRAWS = 200,
    UNIT = 16, /* A squared distance of one square. */
    AMPLE_REACH = 2,
    AMPLE_ROOM = AMPLE_REACH * AMPLE_REACH * UNIT,
    CROSSING_COST = UNIT / 2,

    LAYOUTS = 12,
    TRIAL_GAMES = 100,
    USUAL_SIDES = 6,
    FEWEST_SIDES = 2,
    TRAP_TURNS = 70 /* For each row. */
};

/* Keeps the board apart from the dice, which use the plain seed. */
static const uint64_t BOARD_STREAM = UINT64_C(0x626F617264);

typedef struct point {
    int x, y;
} point;

typedef struct segment {
    point a, b;
} segment;

typedef struct layout {
    sp_ladders_board *board;
    sp_rng *rng;
    int squares, columns, rows;
} layout;

static point point_of(const layout *l, int square)
{
    const int row = (square - 1) / l->columns;
    const int along = (square - 1) % l->columns;
    return (point){row % 2 == 0 ? along : l->columns - 1 - along, row};
}

/* Returns 0 for a point off the board. */
static int square_at(const layout *l, point p)
{
    if (p.x < 0 || p.x >= l->columns || p.y < 0) {
        return 0;
    }
    const int square = p.y * l->columns + (p.y % 2 == 0 ? p.x + 1 : l->columns - p.x);
    return square <= l->squares ? square : 0;
}

/* Returns twice the signed area between a segment and a point. */
static int side_of(segment s, point p)
{
    return (s.b.x - s.a.x) * (p.y - s.a.y) - (s.b.y - s.a.y) * (p.x - s.a.x);
}

static bool straddles(segment s, segment t)
{
    return side_of(s, t.a) * side_of(s, t.b) < 0;
}

static int squared_distance(point p, point q)
{
    return (p.x - q.x) * (p.x - q.x) + (p.y - q.y) * (p.y - q.y);
}

/* Returns the squared distance from a segment to a point, in UNITs. */
static int room_beside(segment s, point p)
{
    const int length = squared_distance(s.a, s.b);
    const int to_a = squared_distance(s.a, p);
    const int to_b = squared_distance(s.b, p);
    if (abs(to_a - to_b) >= length) {
        return UNIT * MIN(to_a, to_b);
    }
    return UNIT * side_of(s, p) * side_of(s, p) / length;
}

static int room_between(segment s, segment t)
{
    const int rooms[] = {room_beside(s, t.a), room_beside(s, t.b), room_beside(t, s.a),
                         room_beside(t, s.b)};
    return MIN(MIN(rooms[0], rooms[1]), MIN(rooms[2], rooms[3]));
}

/*
 * With no ends shared, nothing chains. With no jump starting just beside a snake's head, even a die
 * of two sides can always step past it, extra rolls included, so no player is stranded.
 */
static bool clashes(sp_ladders_jump a, sp_ladders_jump b)
{
    const bool shared = a.from == b.from || a.from == b.to || a.to == b.from || a.to == b.to;
    const bool any_snake = a.to < a.from || b.to < b.from;
    return shared || (any_snake && abs(a.from - b.from) <= HEAD_ROOM);
}

/* Returns how well a jump would sit among the others, or INT_MIN if it may not be added. */
static int merit_of(const layout *l, sp_ladders_jump jump)
{
    const segment s = {point_of(l, jump.from), point_of(l, jump.to)};
    /* Only a jump that starts in this window can come near, whatever the size of the board. */
    const point low = {MIN(s.a.x, s.b.x) - MAX_LEAN - AMPLE_REACH,
                       MIN(s.a.y, s.b.y) - MAX_RISE - AMPLE_REACH};
    const point high = {MAX(s.a.x, s.b.x) + MAX_LEAN + AMPLE_REACH,
                        MAX(s.a.y, s.b.y) + MAX_RISE + AMPLE_REACH};
    int room = AMPLE_ROOM;
    int crossings = 0;
    for (point p = low; p.y <= high.y; p.y++) {
        for (p.x = low.x; p.x <= high.x; p.x++) {
            const int from = square_at(l, p);
            const sp_ladders_jump other = {from, sp_ladders_board_follow(l->board, from)};
            if (other.to == from) {
                continue;
            }
            if (clashes(jump, other)) {
                return INT_MIN;
            }
            const segment t = {p, point_of(l, other.to)};
            const int between = room_between(s, t);
            room = MIN(room, between);
            /* An end that lies under another jump is worse than a clean crossing. */
            crossings += between == 0 ? 2 : straddles(s, t) && straddles(t, s);
        }
    }
    return crossings == 0 ? room : MIN(room, CROSSING_COST - 1) - crossings * CROSSING_COST;
}

static int draw(const layout *l, int low, int high)
{
    return low + (int)sp_rng_below(l->rng, (uint32_t)(high - low + 1));
}

/* Draws a jump that leans by 45 degrees at most. Returns false if it does not fit the board. */
static bool draw_jump(const layout *l, int rise, bool snake, sp_ladders_jump *jump)
{
    const int lean = MIN(rise, MAX_LEAN);
    const int bottom = draw(l, snake ? 1 : 2, l->squares - 1);
    const point p = point_of(l, bottom);
    const int top = square_at(l, (point){p.x + draw(l, -lean, lean), p.y + rise});
    *jump = snake ? (sp_ladders_jump){top, bottom} : (sp_ladders_jump){bottom, top};
    return top < l->squares && top - bottom >= MIN(MIN_GAIN, l->squares / MIN_GAIN);
}

static bool place_jump(const layout *l, int rise, bool snake)
{
    sp_ladders_jump best = {0};
    int best_merit = INT_MIN;
    for (int i = 0, judged = 0; i < DRAWS && judged < CANDIDATES && best_merit < AMPLE_ROOM; i++) {
        sp_ladders_jump jump;
        const int merit = draw_jump(l, rise, snake, &jump) ? merit_of(l, jump) : INT_MIN;
        judged += merit > INT_MIN;
        if (merit > best_merit) {
            best = jump;
            best_merit = merit;
        }
    }
    return best_merit > INT_MIN &&
           sp_ladders_board_add_jump(l->board, best.from, best.to, NULL) == SP_OK;
}

/* Ladders and snakes take turns. The longest go first, while there is room for them. */
static void place_jumps(const layout *l)
{
    const int pairs = 1 + (l->squares - 1) / (2 * SQUARES_PER_JUMP);
    const int longest = CLAMP(l->rows / 2, 1, MAX_RISE);
    for (int i = 0; i < 2 * pairs; i++) {
        const bool snake = i % 2 == 1;
        int rise = longest - i / 2 * longest / pairs;
        /* On a tall board, snakes that match the ladders would keep players wandering for hours. */
        if (snake && l->rows > TALL_ROWS) {
            rise = (rise + 1) / 2;
        }
        while (rise > 0 && !place_jump(l, rise, snake)) {
            rise--;
        }
    }
}

/* Plays the trial games, and returns by how much their turns in all fall outside a range. */
static int trial_miss(const layout *l, int sides, int least, int most)
{
    int turns = 0;
    for (int game = 0; game < TRIAL_GAMES; game++) {
        for (int square = 0; square != l->squares && turns < 4 * most; turns++) {
            const int landing = square + draw(l, 1, sides);
            square = landing <= l->squares ? sp_ladders_board_follow(l->board, landing) : square;
        }
    }
    return turns > most ? turns - most : MAX(0, least - turns);
}

/* Returns how far a layout is from a sensible length, or 0. */
static int length_miss(const layout *l)
{
    /* About what the games would take with no jumps: 3.5 squares a turn, and a wait to finish. */
    const int bare = TRIAL_GAMES * (2 * l->squares + 32) / 7;
    const int least = MIN(bare * 3 / 4, TRIAL_GAMES * 3 * l->rows);
    const int usual = trial_miss(l, USUAL_SIDES, least, bare * 6 / 5);
    /* The smallest die lands on most snakes, and a cluster of them can hold it for hours. */
    return usual + trial_miss(l, FEWEST_SIDES, 0, TRIAL_GAMES * TRAP_TURNS * l->rows);
}

sp_ladders_board *sp_ladders_board_random(int squares, uint64_t seed, sp_error *error)
{
    sp_rng mixer = {seed ^ BOARD_STREAM};
    sp_rng rng = {sp_rng_next(&mixer)};
    sp_ladders_board *best = NULL;
    int best_miss = INT_MAX;
    for (int i = 0; i < LAYOUTS && best_miss > 0; i++) {
        sp_ladders_board *board = sp_ladders_board_create(squares, error);
        if (board == NULL) {
            sp_ladders_board_destroy(best);
            return NULL;
        }
        const int columns = sp_ladders_board_columns(board);
        const layout l = {board, &rng, squares, columns, (squares + columns - 1) / columns};
        place_jumps(&l);
        const int miss = length_miss(&l);
        if (miss < best_miss) {
            sp_ladders_board_destroy(best);
            best = board;
            best_miss = miss;
        } else {
            sp_ladders_board_destroy(board);
        }
    }
    return best;
}

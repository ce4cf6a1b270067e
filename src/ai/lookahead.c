/* A depth-first search for any way to stay alive, in which the other snakes only dodge. */
#include "ai/lookahead.h"

#include "base/macros.h"
#include "snake/cell.h"

enum {
    MOST_DEPTH = 16,
    MOST_TICKS = 30, /* Tried for each first move. */
    WORK = 1 << 15,  /* The same, in cells and segments copied. */
    TICKS_PER_DEPTH = 2,
    TURN_COUNT = 3
};

static const unsigned TURNS[TURN_COUNT] = {0, 1, 3}; /* Quarters clockwise, straight on first. */

/* A position on the way that is being tried. */
typedef struct position {
    sp_snake_game *game;
    int turns_tried;
} position;

/* Returns whether a move meets no edge, wall or body, other than the snake's own tail. */
static bool looks_open(const sp_snake_game *game, size_t snake, sp_dir dir)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info info = sp_snake_get_info(game, snake);
    const sp_cell to = sp_snake_board_next(board, info.head, dir);
    return sp_snake_board_contains(board, to) && !sp_snake_board_has_wall(board, to) &&
           (!sp_snake_board_has_body(board, to) ||
            sp_cell_equal(to, sp_snake_get_segment(game, snake, info.length - 1)));
}

static sp_dir dodge(const sp_snake_game *game, size_t snake)
{
    const sp_snake_info info = sp_snake_get_info(game, snake);
    for (int i = 0; info.alive && i < TURN_COUNT; i++) {
        if (looks_open(game, snake, sp_dir_turn(info.dir, TURNS[i]))) {
            return sp_dir_turn(info.dir, TURNS[i]);
        }
    }
    return SP_DIR_NONE;
}

/* Returns a copy in which the snake has made a move unharmed, or NULL. */
static sp_snake_game *try_move(const sp_snake_game *game, size_t snake, sp_dir dir)
{
    sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
    for (size_t seat = 0; seat < sp_snake_count(game); seat++) {
        commands[seat] = seat == snake ? dir : dodge(game, seat);
    }
    sp_snake_event events[SP_SNAKE_MAX_SNAKES];
    sp_snake_game *copy = sp_snake_copy(game, NULL);
    if (copy != NULL && sp_snake_step(copy, commands, events) == SP_OK && events[snake].moved &&
        sp_snake_get_info(copy, snake).alive) {
        return copy;
    }
    sp_snake_destroy(copy);
    return NULL;
}

/* Returns the most ticks, up to `depth`, that the snake is found to last within `ticks` tries. */
static int ticks_lasted(const sp_snake_game *game, size_t snake, sp_dir first, int depth, int ticks)
{
    position way[MOST_DEPTH] = {{.game = try_move(game, snake, first)}};
    int count = way[0].game != NULL ? 1 : 0;
    int lasted = count;
    while (count > 0) {
        position *at = &way[count - 1];
        lasted = sp_snake_get_state(at->game) == SP_SNAKE_PLAYING ? MAX(lasted, count) : depth;
        if (lasted == depth || ticks == 0 || at->turns_tried == TURN_COUNT) {
            sp_snake_destroy(way[--count].game);
            continue;
        }
        const sp_dir heading = sp_snake_get_info(at->game, snake).dir;
        const sp_dir dir = sp_dir_turn(heading, TURNS[at->turns_tried++]);
        if (looks_open(at->game, snake, dir) &&
            (dir == heading || sp_snake_can_turn(at->game, snake))) {
            ticks--;
            way[count] = (position){.game = try_move(at->game, snake, dir)};
            count += way[count].game != NULL ? 1 : 0;
        }
    }
    return lasted;
}

/* It does not ask for the size of a copy, which differs from one machine to another. */
static int affordable_ticks(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const uint64_t area =
        (uint64_t)sp_snake_board_width(board) * (uint64_t)sp_snake_board_height(board);
    const bool mapped = sp_snake_board_wall_count(board) > 0 || sp_snake_has_pieces(game) ||
                        (sp_snake_get_rules(game) & sp_snake_rules_with(SP_RULE_SEARCHES)) != 0;
    uint64_t cost = mapped ? area : 1;
    for (size_t i = 0; i < sp_snake_count_all(game); i++) {
        cost += sp_snake_get_info(game, i).length;
    }
    return (int)MIN(WORK / cost, (uint64_t)MOST_TICKS);
}

sp_dir sp_lookahead_choose(const sp_snake_game *game, size_t snake, const sp_dir *moves,
                           size_t count, int depth)
{
    const int ticks = affordable_ticks(game);
    const int reach = MIN(CLAMP(depth, 1, MOST_DEPTH), 1 + ticks / TICKS_PER_DEPTH);
    sp_dir choice = moves[0];
    int longest = 0;
    for (size_t i = 0; i < count && longest < reach; i++) {
        const int lasted = ticks_lasted(game, snake, moves[i], reach, ticks);
        if (lasted > longest) {
            longest = lasted;
            choice = moves[i];
        }
    }
    return choice;
}

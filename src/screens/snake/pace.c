#include "screens/snake/pace.h"

#include <string.h>

#include "ai/forage_map.h"
#include "snake/game.h"

/* For each move, the computer looks once at all that it can see, and often at the nearest cells. */
static const uint64_t NEAR_CELLS = 4096;
static const uint64_t NEAR_SEARCHES = 7;

static bool would_crash(const sp_snake_game *game, const sp_dir *commands, size_t seat)
{
    sp_move moves[SP_SNAKE_MAX_SNAKES];
    sp_game_resolve(game, commands, moves);
    bool crashes = false;
    for (size_t i = 0; i < sp_snake_count_all(game); i++) {
        crashes |= sp_snake_get_info(game, i).seat == seat && moves[i].cause != NULL;
    }
    return crashes;
}

bool pace_needs_turn(const sp_snake_game *game, const sp_dir *commands, size_t seat)
{
    if (!would_crash(game, commands, seat)) {
        return false;
    }
    sp_dir tried[SP_SNAKE_MAX_SNAKES];
    memcpy(tried, commands, sizeof tried);
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        tried[seat] = dir;
        if (!would_crash(game, tried, seat)) {
            return true;
        }
    }
    return false;
}

bool pace_head_jumped(const snake_match *m, int seats)
{
    bool jumped = false;
    for (size_t i = 0; i < sp_snake_count_all(m->game); i++) {
        jumped |= m->events[i].warped && m->events[i].moved &&
                  (int)sp_snake_get_info(m->game, i).seat < seats;
    }
    for (size_t i = 0; i < sp_snake_change_count(m->game); i++) {
        const sp_snake_change change = sp_snake_get_change(m->game, i);
        jumped |= change.kind == SP_CHANGE_TURNED &&
                  (int)sp_snake_get_info(m->game, change.snake).seat < seats;
    }
    return jumped;
}

/* Takes up to `most` from `*time`, and returns how much that was. */
static int64_t spend(int64_t *time, int64_t most)
{
    const int64_t spent = MIN(*time, most);
    *time -= spent;
    return spent;
}

bool pace_wait(pace *p, int64_t *overdue, bool in_danger)
{
    p->hold -= spend(overdue, p->hold);
    if (p->hold > 0 || !in_danger) {
        return p->hold > 0;
    }
    const int64_t left =
        MIN(PACE_GRACE - p->graced, PACE_GRACES_IN_RESERVE * PACE_GRACE - p->borrowed);
    const int64_t spent = spend(overdue, left);
    p->graced += spent;
    p->borrowed += spent;
    return spent < left;
}

int64_t pace_game_time(const sp_snake_game *game, int64_t elapsed)
{
    return elapsed * sp_snake_get_pace(game) / 100;
}

void pace_note_tick(pace *p, int speed, bool hold)
{
    p->hold = hold ? PACE_HOLD : 0;
    p->graced = 0;
    spend(&p->borrowed, NS_PER_SECOND / speed / PACE_REFILL_RATIO);
}

uint64_t pace_thinking_work(const snake_match *m, bool piloted)
{
    const sp_snake_board *board = sp_snake_get_board(m->game);
    const bool maze = sp_snake_board_wall_count(board) + sp_snake_board_portal_count(board) > 0;
    /* Alone on a plain board, the autopilot follows a plan and seldom searches. */
    const bool pilot_searches =
        maze || sp_snake_count(m->game) > 1 || sp_snake_get_rules(m->game) != 0;
    uint64_t thinkers = piloted && pilot_searches;
    for (size_t seat = (size_t)m->setup.players; seat < sp_snake_count(m->game); seat++) {
        thinkers += sp_snake_get_info(m->game, seat).alive;
    }
    const int32_t sight = maze ? INT32_MAX : FORAGE_WINDOW;
    const uint64_t area = (uint64_t)MIN(sp_snake_board_width(board), sight) *
                          (uint64_t)MIN(sp_snake_board_height(board), sight);
    return thinkers * (area + NEAR_SEARCHES * MIN(area, NEAR_CELLS));
}

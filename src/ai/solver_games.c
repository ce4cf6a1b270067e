#include "ai/solver_games.h"

#include "base/alloc.h"
#include "base/macros.h"

enum {
    WAYPOINT_SPACING = 4, /* Moves. */
    LIST_BYTES = 16 << 20
};

bool sp_solver_games_init(solver_games *games, const sp_snake_game *start, sp_error *error)
{
    const size_t affordable = LIST_BYTES / sp_snake_copy_size(start);
    *games = (solver_games){.start = sp_snake_copy(start, error),
                            .slots = CLAMP(affordable, 1, SOLVER_MOST_KEPT)};
    return games->start != NULL;
}

void sp_solver_games_release(solver_games *games)
{
    for (size_t i = 0; i < games->slots; i++) {
        sp_snake_destroy(games->newest[i].game);
        sp_snake_destroy(games->waypoints[i].game);
    }
    sp_snake_destroy(games->start);
    sp_free(games->way);
    *games = (solver_games){0};
}

static void replace(kept_game *slot, uint32_t state, sp_snake_game *game)
{
    sp_snake_destroy(slot->game);
    *slot = (kept_game){state, game};
}

static bool holds(const kept_game *slot, uint32_t state)
{
    return slot->game != NULL && slot->state == state;
}

void sp_solver_games_keep(solver_games *games, uint32_t state, sp_snake_game *game)
{
    replace(&games->newest[state % games->slots], state, game);
}

static kept_game *waypoint_at(solver_games *games, size_t depth)
{
    return &games->waypoints[depth / WAYPOINT_SPACING % games->slots];
}

static bool reserve_way(solver_games *games, size_t depth)
{
    if (depth < games->way_capacity) {
        return true;
    }
    uint32_t *way = sp_resize(games->way, 2 * depth + 1, sizeof *way);
    if (way != NULL) {
        games->way = way;
        games->way_capacity = 2 * depth + 1;
    }
    return way != NULL;
}

/* Notes the way back from a state to a waypoint or the start. Returns that game, and its depth. */
static const sp_snake_game *trace_back(solver_games *games, const solver_states *states,
                                       uint32_t state, size_t *depth)
{
    for (*depth = states->all[state].depth; *depth > 0; --*depth) {
        if (*depth % WAYPOINT_SPACING == 0 && holds(waypoint_at(games, *depth), state)) {
            return waypoint_at(games, *depth)->game;
        }
        games->way[*depth] = state;
        state = states->all[state].parent;
    }
    return games->start;
}

static sp_snake_game *play_again(solver_games *games, const solver_states *states, uint32_t state)
{
    const size_t goal = states->all[state].depth;
    if (!reserve_way(games, goal)) {
        return NULL;
    }
    size_t depth = 0;
    sp_snake_game *game = sp_snake_copy(trace_back(games, states, state, &depth), NULL);
    games->replayed += goal - depth;
    while (game != NULL && depth++ < goal) {
        if (sp_snake_move(game, states->all[games->way[depth]].move) == SP_MOVE_NO_MEMORY) {
            sp_snake_destroy(game);
            return NULL;
        }
        if (depth % WAYPOINT_SPACING == 0 && goal - depth < games->slots * WAYPOINT_SPACING) {
            replace(waypoint_at(games, depth), games->way[depth], sp_snake_copy(game, NULL));
        }
    }
    return game;
}

sp_snake_game *sp_solver_games_take(solver_games *games, const solver_states *states,
                                    uint32_t state)
{
    kept_game *slot = &games->newest[state % games->slots];
    if (!holds(slot, state)) {
        return play_again(games, states, state);
    }
    sp_snake_game *game = slot->game;
    slot->game = NULL;
    return game;
}

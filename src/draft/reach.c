#include "draft/reach.h"

#include "base/alloc.h"
#include "draft/stand_in.h"
#include "snake/cell.h"

typedef struct search {
    const draft *draft;
    const sp_snake_board *board; /* It knows where a step leads. */
    bool *reached;
    sp_cell *queue; /* Cells that a snake can turn on, each once. */
    size_t done, count;
    sp_cell *gates; /* Those that have been met, in that order. */
    size_t opened, gate_count;
    size_t keys;
} search;

static bool can_enter(draft_tile tile, sp_dir dir)
{
    if (tile >= SP_PIECE_ARROW_UP && tile <= SP_PIECE_ARROW_LEFT) {
        return dir != sp_dir_opposite(sp_dir_turn(SP_DIR_UP, (unsigned)tile - SP_PIECE_ARROW_UP));
    }
    return tile != SP_PIECE_WALL && tile != SP_PIECE_POISON && !draft_is_portal(tile);
}

/* A slide ends, because every step can be retraced and it did not begin on ice. */
static void step(search *s, sp_cell cell, sp_dir dir)
{
    const draft *d = s->draft;
    cell = sp_snake_board_next(s->board, cell, dir);
    while (draft_at(d, cell) == SP_PIECE_ICE) {
        s->reached[draft_index(d, cell)] = true;
        cell = sp_snake_board_next(s->board, cell, dir);
    }
    const draft_tile tile = draft_at(d, cell);
    if (can_enter(tile, dir) && !s->reached[draft_index(d, cell)]) {
        s->reached[draft_index(d, cell)] = true;
        s->keys += tile == SP_PIECE_KEY;
        if (tile == SP_PIECE_GATE) {
            s->gates[s->gate_count++] = cell;
        } else {
            s->queue[s->count++] = cell;
        }
    }
}

static void spread(search *s)
{
    for (; s->done < s->count; s->done++) {
        for (unsigned quarters = 0; quarters < 4; quarters++) {
            step(s, s->queue[s->done], sp_dir_turn(SP_DIR_UP, quarters));
        }
    }
}

/* A key could go to any gate that has been met, so each opens all of those. */
static void explore(search *s)
{
    const draft *d = s->draft;
    for (size_t i = 0; i < draft_area(d); i++) {
        if (draft_is_start(d->tiles[i])) {
            s->reached[i] = true;
            s->queue[s->count++] = draft_cell(d, i);
        }
    }
    for (spread(s); s->keys > 0; spread(s)) {
        s->keys--;
        while (s->opened < s->gate_count) {
            s->queue[s->count++] = s->gates[s->opened++];
        }
    }
}

bool *draft_reach(const draft *d)
{
    sp_snake_game *game = draft_stand_in_game(d);
    search s = {.draft = d,
                .reached = sp_alloc(draft_area(d), sizeof *s.reached),
                .queue = sp_alloc(draft_area(d), sizeof *s.queue),
                .gates = sp_alloc(draft_area(d), sizeof *s.gates)};
    if (game != NULL && s.reached != NULL && s.queue != NULL && s.gates != NULL) {
        s.board = sp_snake_get_board(game);
        explore(&s);
    } else {
        sp_free(s.reached);
        s.reached = NULL;
    }
    sp_free(s.queue);
    sp_free(s.gates);
    sp_snake_destroy(game);
    return s.reached;
}

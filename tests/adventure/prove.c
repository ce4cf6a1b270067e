/*
 * Searches for runs that earn every star of a stage, and writes them to runs/ID.txt, one a line.
 * Usage: prove [STAGE...], counted from 1. With none it proves them all.
 *
 * It climbs towards each star in turn: it replays the start of its best run, strays to a few random
 * places, plays on sensibly, and keeps the result if that is no further from the star.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "match/moves.h"
#include "match/objectives.h"
#include "options/adventure.h"
#include "snake/cell.h"
#include "support/model_player.h"
#include "support/stage_runs.h"

enum {
    TRIES = 3000, /* For each star. */
    LONGEST_RUN = 4096,
    PATIENCE = 40 /* The ticks that it gives to reaching one place. */
};

typedef struct run {
    sp_dir moves[LONGEST_RUN];
    size_t count;
    unsigned stars;
    int64_t shortfall; /* How far it is from the star that is sought. */
} run;

/* Returns any cell, or more often a thing to eat or take. */
static sp_cell pick_place(const sp_snake_board *board, sp_rng *rng, bool hungry)
{
    sp_cell place = {(int32_t)sp_rng_below(rng, (uint32_t)sp_snake_board_height(board)),
                     (int32_t)sp_rng_below(rng, (uint32_t)sp_snake_board_width(board))};
    uint32_t seen = 0;
    for (size_t i = 0; hungry && i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        if ((item.kind->traits & (SP_ITEM_FEEDS | SP_ITEM_PRIZE)) != 0 &&
            sp_rng_below(rng, ++seen) == 0) {
            place = item.cell;
        }
    }
    return place;
}

static bool can_go_on(const snake_match *m, const run *r)
{
    return !match_is_finished(m) && r->count < LONGEST_RUN;
}

static void play(snake_match *m, sp_rival *brain, run *r, sp_dir dir)
{
    r->moves[r->count++] = dir;
    stage_step(m, brain, dir);
}

static void stray(snake_match *m, sp_rival *brain, run *r, sp_rng *rng)
{
    const bool hungry = sp_rng_below(rng, 3) != 0;
    for (uint32_t places = 1U << sp_rng_below(rng, 6); places > 0; places--) {
        const sp_cell place = pick_place(sp_snake_get_board(m->game), rng, hungry);
        for (int i = 0; i < PATIENCE && can_go_on(m, r); i++) {
            const sp_snake_info self = sp_snake_get_info(m->game, 0);
            if (!self.alive || sp_cell_equal(self.head, place)) {
                break;
            }
            play(m, brain, r, model_player_head_for(m->game, place));
        }
    }
}

static int64_t gap(const snake_match *m, int index)
{
    const objective o = objective_of(m, index);
    return o.state == OBJECTIVE_MET ? 0 : 1 + llabs(o.count - o.target);
}

/* Plays a run that begins as `best` does, or the plain sensible one if that is empty. */
static void vary(run *r, const run *best, int stage, int star, sp_rival *brain, sp_rng *rng)
{
    snake_match m = {0};
    stage_start(&m, stage);
    r->count = 0;
    if (best->count > 0) {
        for (size_t kept = sp_rng_below(rng, (uint32_t)best->count); r->count < kept;) {
            play(&m, brain, r, best->moves[r->count]);
        }
        stray(&m, brain, r, rng);
    }
    while (can_go_on(&m, r)) {
        const sp_snake_info self = sp_snake_get_info(m.game, 0);
        play(&m, brain, r, self.alive ? model_player_intend(brain, m.game) : self.dir);
    }
    r->stars = objective_stars(&m);
    r->shortfall = r->stars == 0 ? INT32_MAX + gap(&m, OBJECTIVE_GOAL) : gap(&m, star);
    match_release(&m);
}

static void climb(run *best, int stage, int star, sp_rival *brain)
{
    static run trial;
    sp_rng rng = {(uint64_t)star};
    *best = (run){.shortfall = INT64_MAX};
    for (int i = 0; i < TRIES && (best->stars >> star & 1U) == 0; i++) {
        vary(&trial, best, stage, star, brain, &rng);
        if (trial.shortfall <= best->shortfall) {
            *best = trial;
        }
    }
}

static bool prove(int stage, sp_rival *brain)
{
    static run best;
    char path[4096];
    snprintf(path, sizeof path, STAGE_RUNS "/%s.txt", adventure_stage_id(stage));
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        perror(path);
        return false;
    }
    unsigned stars = 0;
    for (int star = OBJECTIVES_MAX - 1; star >= 0; star--) {
        if ((stars >> star & 1U) != 0) {
            continue;
        }
        climb(&best, stage, star, brain);
        if ((best.stars >> star & 1U) == 0) {
            fprintf(stderr, "stage %d: no run earns star %d; the nearest is %lld short\n",
                    stage + 1, star + 1, (long long)best.shortfall - 1);
            continue;
        }
        for (size_t i = 0; i < best.count; i++) {
            fputc(move_letter(best.moves[i]), file);
        }
        fputc('\n', file);
        stars |= best.stars;
    }
    return fclose(file) == 0 && stars == (1U << OBJECTIVES_MAX) - 1;
}

int main(int argc, char **argv)
{
    sp_rival *brain = sp_rival_create(NULL);
    bool proven = brain != NULL;
    for (int i = 1; brain != NULL && i < (argc > 1 ? argc : adventure_stage_count() + 1); i++) {
        uint64_t stage = (uint64_t)i;
        if (argc > 1 && !sp_parse_number(argv[i], 1, (uint64_t)adventure_stage_count(), &stage)) {
            fprintf(stderr, "'%s' is not the number of a stage\n", sp_quote(argv[i]).text);
            proven = false;
        } else {
            proven &= prove((int)stage - 1, brain);
        }
    }
    sp_rival_destroy(brain);
    return proven ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include "store/score_claim.h"

#include <string.h>

#include "base/text.h"
#include "store/digest.h"

static uint64_t digest_game(const record *r, const score_table *rules, uint64_t seed, size_t count)
{
    const uint64_t digest = digest_bytes(DIGEST_START, rules->key, strlen(rules->key));
    return digest_bytes(digest_number(digest, seed), r->commands, count);
}

/* The score is the quota of each maze cleared on the way, and then this maze's apples. */
static int stages_cleared(const record *r)
{
    int64_t quotas = 0;
    for (int stage = r->snake.stage; stage <= r->result.stage; stage++) {
        quotas += sp_snake_level_get_info(snake_setup_maze(&r->snake, stage)).quota;
    }
    return r->result.stage + (r->result.scores[0] >= quotas);
}

static void claim_snake(score_claim *claim, const record *r, const char *name, int today)
{
    const snake_setup *setup = &r->snake;
    const int64_t apples = r->result.scores[0];
    const match_format *format = match_format_of(setup);
    if (!score_counts(setup, r->assisted, r->rewound) || apples <= 0 ||
        snake_setup_stage(setup) != NULL) {
        return;
    }
    if (format->has_stages) {
        claim->stages_skipped = setup->stage;
        claim->stages_cleared = stages_cleared(r);
    }
    const bool final = r->result.finished || record_has_credit(r);
    const int64_t figure = score_figure(setup, apples, r->result.points, r->result.time);
    if (!final || figure == 0) {
        return;
    }
    claim->daily = format->has_streak && setup->day == today;
    claim->day = claim->today = today;
    claim->rules = score_rules_of_snake(setup);
    claim->row.figure = figure;
    claim->row.game = digest_game(r, &claim->rules, setup->seed, r->count);
    sp_utf8_copy(claim->row.name, sizeof claim->row.name, name);
}

static void claim_ladders(score_claim *claim, const record *r)
{
    const ladders_setup *setup = &r->ladders;
    const int winner = r->result.winner;
    const bool final = r->result.finished || record_has_credit(r);
    if (r->assisted || r->rewound || !final || winner < 0 || winner >= setup->people) {
        return;
    }
    /* Unless play went on, the winner had the last turn, and one in each round before it. */
    const int64_t players = (int64_t)setup->people + setup->computers;
    claim->row.figure =
        setup->places ? r->result.winner_turns : ((int64_t)r->result.time + players - 1) / players;
    claim->rules = score_rules_of_ladders(setup, r->course);
    /* A game for places is claimed when it is won and again at its end. The winner took at least a
     * throw a turn, so that many are the same both times. */
    const size_t known =
        setup->places ? MIN((size_t)claim->row.figure * ladders_setup_throw_size(setup), r->count)
                      : r->count;
    claim->row.game = digest_game(r, &claim->rules, setup->seed, known);
    ladders_setup_name(setup, winner, claim->row.name);
}

score_claim score_claim_of(const record *r, const char *name, int today)
{
    score_claim claim = {0};
    if (r->kind == RECORD_SNAKE) {
        claim_snake(&claim, r, name, today);
    } else {
        claim_ladders(&claim, r);
    }
    return claim;
}

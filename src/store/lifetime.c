#include "store/lifetime.h"

#include "base/text.h"
#include "store/score_claim.h"

static const struct {
    progress_section section;
    const char *key, *label;
} FIGURES[LIFETIME_FIGURES] = {
    [LIFETIME_GAMES] = {PROGRESS_TOTALS, "games-played", "Games"},
    [LIFETIME_APPLES] = {PROGRESS_TOTALS, "apples-eaten", "Apples"},
    [LIFETIME_LONGEST] = {PROGRESS_BESTS, "longest-snake", "Longest snake"},
    [LIFETIME_LADDERS_WON] = {PROGRESS_TOTALS, "ladders-games-won", "Ladders wins"},
    [LIFETIME_MAZES] = {PROGRESS_BESTS, "campaign-mazes", "Campaign mazes"},
};

const char *lifetime_label(lifetime_figure figure)
{
    return FIGURES[figure].label;
}

int64_t lifetime_value(const profile *p, lifetime_figure figure)
{
    return profile_mark(p, FIGURES[figure].section, FIGURES[figure].key);
}

int lifetime_mazes(const profile *p)
{
    const int64_t cleared = lifetime_value(p, LIFETIME_MAZES);
    return (int)MIN(cleared, SNAKE_MAX_STAGES);
}

progress_change lifetime_change(int64_t id, lifetime_figure figure, int64_t value)
{
    return change_of_mark(id, FIGURES[figure].section, FIGURES[figure].key, value);
}

static void add(earnings *earned, const profile *p, lifetime_figure figure, int64_t value)
{
    earned->marks[earned->count++] = lifetime_change(p->id, figure, value);
}

bool lifetime_counts(const snake_setup *setup, bool assisted, bool rewound)
{
    return score_counts(setup, assisted, rewound) &&
           (snake_setup_stage(setup) == NULL || snake_setup_shipped_stage(setup) >= 0);
}

static void earn_by_snake(earnings *earned, const profile *p, const record *r)
{
    const int64_t apples = r->result.scores[0];
    if (!lifetime_counts(&r->snake, r->assisted, r->rewound) || apples <= 0) {
        return;
    }
    const score_claim claim = score_claim_of(r, p->name, r->credit.day);
    if (claim.stages_skipped <= lifetime_mazes(p)) {
        add(earned, p, LIFETIME_MAZES, claim.stages_cleared);
    }
    if (record_has_credit(r)) {
        add(earned, p, LIFETIME_GAMES, 1);
        add(earned, p, LIFETIME_APPLES, apples);
    }
    if (claim.daily) {
        earned->marks[earned->count++] =
            change_of_mark(p->id, PROGRESS_DAYS, progress_date(claim.day).text, 1);
    }
}

int lifetime_seat(const profile *p, const ladders_setup *setup)
{
    for (int seat = 0; seat < setup->people; seat++) {
        char name[SP_LADDERS_NAME_SIZE];
        ladders_setup_name(setup, seat, name);
        const int64_t picked = setup->profiles[seat];
        if (picked != 0 ? picked == p->id : sp_same_word(name, p->name)) {
            return seat;
        }
    }
    return setup->people > 0 && setup->profiles[0] == 0 ? 0 : SP_LADDERS_NOBODY;
}

earnings lifetime_earnings(const profile *p, const record *r)
{
    earnings earned = {0};
    if (r->kind == RECORD_SNAKE) {
        earn_by_snake(&earned, p, r);
    } else if (r->result.finished && !r->assisted && !r->rewound &&
               lifetime_seat(p, &r->ladders) != SP_LADDERS_NOBODY) {
        add(&earned, p, LIFETIME_GAMES, 1);
        add(&earned, p, LIFETIME_LADDERS_WON, r->result.winner == lifetime_seat(p, &r->ladders));
    }
    return earned;
}

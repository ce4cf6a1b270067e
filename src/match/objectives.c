#include "match/objectives.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"

/* How a count has to compare with its target. */
typedef enum bound {
    AT_LEAST,
    AT_MOST,
    AT_LEAST_AT_END /* It may fall again, so it is open until the stage is won. */
} bound;

/* A star reads "`before` 3 `noun`s`after`", unless it has words of its own for a target of 0. */
static const struct {
    bound kind;
    const char *before, *noun, *after, *for_none;
} STARS[] = {
    [SP_STAR_TIME] = {AT_MOST, "Finish in", "second", "", NULL},
    [SP_STAR_EAT] = {AT_LEAST, "Eat", "apple", "", NULL},
    [SP_STAR_DIET] = {AT_MOST, "Eat at most", "apple", "", "Eat no apples"},
    [SP_STAR_TURNS] = {AT_MOST, "Make at most", "turn", "", "Never turn"},
    [SP_STAR_TAKE] = {AT_LEAST, "Take", NULL, "", NULL},
    [SP_STAR_POINTS] = {AT_LEAST, "Score", "point", "", NULL},
    [SP_STAR_LEAD] = {AT_LEAST_AT_END, "End", "apple", " ahead", "Do not end behind"},
    [SP_STAR_PUSHES] = {AT_MOST, "Push at most", "time", "", "Push nothing"},
    [SP_STAR_WARPS] = {AT_MOST, "Warp at most", "time", "", "Use no portal"},
};

/* The prizes that do not read well as "Take 1 key" and "Take 2 keys". */
static const struct {
    const char *item, *verb, *one, *several;
} PRIZES[] = {
    {"mouse", "Catch", "mouse", "mice"},
    {"scissors", "Take", "pair of scissors", "pairs of scissors"},
};

static const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

int objective_count(const sp_snake_level *level)
{
    const sp_level_settings *stage = sp_snake_level_get_settings(level);
    return stage->goal.kind != SP_GOAL_NONE ? 1 + (int)stage->star_count : 0;
}

static objective_text rivals_named(const sp_level_settings *stage)
{
    objective_text names = {""};
    if (stage->rival_count > 2) {
        sp_append(names.text, sizeof names.text, "%zu rivals", stage->rival_count);
        return names;
    }
    for (size_t i = 0; i < stage->rival_count; i++) {
        const char *name = stage->rivals[i].name;
        sp_append(names.text, sizeof names.text, "%s%c%s", i > 0 ? " and " : "",
                  toupper((unsigned char)name[0]), name + 1);
    }
    return names;
}

static void write_goal(const sp_level_settings *stage, char *text, size_t size)
{
    const int n = stage->goal.amount;
    switch (stage->goal.kind) {
    case SP_GOAL_EAT: sp_append(text, size, "Eat %d apple%s", n, plural(n)); break;
    case SP_GOAL_SURVIVE: sp_append(text, size, "Survive for %d second%s", n, plural(n)); break;
    case SP_GOAL_OUTLAST: sp_append(text, size, "Outlast %s", rivals_named(stage).text); break;
    case SP_GOAL_RACE:
        sp_append(text, size, "Beat %s to %d apple%s", rivals_named(stage).text, n, plural(n));
        break;
    case SP_GOAL_EXIT:
        if (n > 0) {
            sp_append(text, size, "Eat %d apple%s, then exit", n, plural(n));
        } else {
            sp_append(text, size, "Reach the exit");
        }
        break;
    case SP_GOAL_NONE: break;
    }
}

static void write_star(const sp_level_star *star, char *text, size_t size)
{
    const int n = star->amount;
    for (size_t i = 0; star->kind == SP_STAR_TAKE && i < COUNT_OF(PRIZES); i++) {
        if (sp_same_word(star->item, PRIZES[i].item)) {
            sp_append(text, size, "%s %d %s", PRIZES[i].verb, n,
                      n == 1 ? PRIZES[i].one : PRIZES[i].several);
            return;
        }
    }
    if (n == 0 && STARS[star->kind].for_none != NULL) {
        sp_append(text, size, "%s", STARS[star->kind].for_none);
        return;
    }
    const char *noun = STARS[star->kind].noun;
    sp_append(text, size, "%s %d %s%s%s", STARS[star->kind].before, n,
              noun != NULL ? noun : star->item, plural(n), STARS[star->kind].after);
}

objective_text objective_words(const sp_snake_level *level, int index)
{
    const sp_level_settings *stage = sp_snake_level_get_settings(level);
    objective_text words = {""};
    if (index == OBJECTIVE_GOAL) {
        write_goal(stage, words.text, sizeof words.text);
    } else {
        write_star(&stage->stars[index - 1], words.text, sizeof words.text);
    }
    return words;
}

static objective counted(int64_t count, int64_t target)
{
    objective o = {.count = count, .target = target};
    snprintf(o.progress.text, sizeof o.progress.text, "%" PRId64 " / %" PRId64, count, target);
    return o;
}

static objective timed(const snake_match *m, int seconds)
{
    const sp_level_settings *stage = snake_setup_stage(&m->setup);
    objective o = {.count = (int64_t)sp_snake_get_tick(m->game),
                   .target = stage_ticks(stage, seconds)};
    snprintf(o.progress.text, sizeof o.progress.text, "%" PRId64 " / %d s",
             (o.count + stage->speed - 1) / stage->speed, seconds);
    return o;
}

static objective leading(const sp_snake_game *game, int target)
{
    int64_t most = 0;
    for (size_t seat = 1; seat < sp_snake_count(game); seat++) {
        const int64_t score = sp_snake_get_info(game, seat).score;
        most = MAX(most, score);
    }
    objective o = counted(sp_snake_get_info(game, 0).score - most, target);
    if (o.count < 0) {
        snprintf(o.progress.text, sizeof o.progress.text, "%" PRId64 " behind", -o.count);
    }
    return o;
}

static int64_t rivals_out(const sp_snake_game *game)
{
    int64_t out = 0;
    for (size_t seat = 1; seat < sp_snake_count(game); seat++) {
        out += !sp_snake_get_info(game, seat).alive;
    }
    return out;
}

static objective measure_goal(const snake_match *m, const sp_level_settings *stage)
{
    const sp_level_goal goal = stage->goal;
    if (goal.kind == SP_GOAL_SURVIVE) {
        return timed(m, goal.amount);
    }
    if (goal.kind == SP_GOAL_OUTLAST) {
        return counted(rivals_out(m->game), (int64_t)stage->rival_count);
    }
    const int64_t apples = MIN(match_score(m), goal.amount);
    return goal.amount > 0 ? counted(apples, goal.amount) : (objective){0};
}

static objective measure_star(const snake_match *m, const sp_level_star *star, int64_t taken)
{
    switch (star->kind) {
    case SP_STAR_TIME: return timed(m, star->amount);
    case SP_STAR_TURNS: return counted(m->tally.turns, star->amount);
    case SP_STAR_TAKE: return counted(taken, star->amount);
    case SP_STAR_POINTS: return counted(sp_snake_get_info(m->game, 0).points, star->amount);
    case SP_STAR_LEAD: return leading(m->game, star->amount);
    case SP_STAR_PUSHES: return counted(m->tally.pushes, star->amount);
    case SP_STAR_WARPS: return counted(m->tally.warps, star->amount);
    case SP_STAR_EAT:
    case SP_STAR_DIET: break;
    }
    return counted(match_score(m), star->amount);
}

static objective_state judge_star(const objective *o, bound kind, bool won)
{
    const bool holds = kind == AT_MOST ? o->count <= o->target : o->count >= o->target;
    if (holds) {
        return won || kind == AT_LEAST ? OBJECTIVE_MET : OBJECTIVE_OPEN;
    }
    return won || kind == AT_MOST ? OBJECTIVE_FAILED : OBJECTIVE_OPEN;
}

objective objective_of(const snake_match *m, int index)
{
    const sp_level_settings *stage = snake_setup_stage(&m->setup);
    const bool won = m->state == MATCH_WON;
    objective o;
    if (index == OBJECTIVE_GOAL) {
        o = measure_goal(m, stage);
        o.state = won ? OBJECTIVE_MET : OBJECTIVE_OPEN;
    } else {
        const sp_level_star *star = &stage->stars[index - 1];
        o = measure_star(m, star, m->tally.taken[index - 1]);
        o.state =
            objective_is_slowed(m) ? OBJECTIVE_FAILED : judge_star(&o, STARS[star->kind].kind, won);
    }
    o.state = m->state == MATCH_OVER ? OBJECTIVE_FAILED : o.state;
    return o;
}

unsigned objective_stars(const snake_match *m)
{
    const bool cleared = m->state == MATCH_WON && snake_setup_stage(&m->setup) != NULL;
    unsigned stars = 0;
    for (int i = 0; cleared && i < objective_count(match_level(m)); i++) {
        stars |= objective_of(m, i).state == OBJECTIVE_MET ? 1U << i : 0;
    }
    return stars;
}

bool objective_is_slowed(const snake_match *m)
{
    return m->setup.speed < snake_setup_stage(&m->setup)->speed;
}

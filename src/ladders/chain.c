/* Building the chain of turns, and finding the squares that strand a player. */
#include "ladders/chain.h"

#include "base/alloc.h"
#include "base/fail.h"
#include "ladders/best_play.h"
#include "ladders/square_list.h"

_Static_assert(SP_LADDERS_MAX_SQUARES <= UINT16_MAX, "a square must fit in a state");

enum {
    MAX_TOTAL = SP_DICE_MAX_COUNT * SP_DICE_MAX_SIDES
};

/* A turn is some highest rolls and then a lower one, or else highest rolls to its limit. */
static int roll_limit(const sp_ladders_rules *rules)
{
    return rules->six_again ? SP_LADDERS_MAX_ROLLS : 1;
}

static void list_chances(const sp_ladders_rules *rules, double *chances)
{
    const sp_dice_shape dice = rules->dice;
    const int highest = dice.count * dice.sides;
    double ways[MAX_TOTAL + 1] = {1};
    double throws = 1;
    for (int die = 0; die < dice.count; die++) {
        for (int total = highest; total >= 0; total--) {
            ways[total] = 0;
            for (int face = 1; face <= MIN(dice.sides, total); face++) {
                ways[total] += ways[total - face];
            }
        }
        throws *= dice.sides;
    }
    double streak = 1;
    for (int rolls = 0; rolls < roll_limit(rules); rolls++) {
        streak /= throws;
        for (int total = dice.count; total < highest; total++) {
            *chances++ = streak * ways[total];
        }
    }
    *chances = streak;
}

/* Writes the square on which each outcome ends, in the order of list_chances(). */
static void list_ends(const sp_ladders_course *course, int square, size_t width, sp_state *ends)
{
    const int lowest = course->rules.dice.count;
    const int highest = lowest * course->rules.dice.sides;
    sp_go go = {.began = square, .square = square};
    size_t count = 0;
    for (bool again = true; again; go.rolls++) {
        for (int total = lowest; total < highest; total++) {
            ends[count++] = (sp_state)sp_course_move(course, go, total).ride.to;
        }
        const sp_move move = sp_course_move(course, go, highest);
        go.square = move.ride.to;
        again = move.again;
    }
    /* A win cuts a streak short, and so takes all the outcomes that begin with it. */
    while (count < width) {
        ends[count++] = (sp_state)go.square;
    }
}

typedef struct search {
    bool *seen;
    sp_state *queue;
    size_t count;
    size_t done;
} search;

static void visit(search *walk, int item)
{
    if (!walk->seen[item]) {
        walk->seen[item] = true;
        walk->queue[walk->count++] = (sp_state)item;
    }
}

/* Leaves a row of squares at the place of each square that it reaches. */
static void explore(sp_chain *chain, const sp_ladders_course *course, search *walk, int start)
{
    for (visit(walk, start); walk->done < walk->count; walk->done++) {
        const sp_state square = walk->queue[walk->done];
        sp_state *ends = chain->ends + square * chain->width;
        list_ends(course, square, chain->width, ends);
        for (size_t i = 0; i < chain->width; i++) {
            visit(walk, ends[i]);
        }
    }
}

/* Turns squares into states, closing the gaps that unreached squares leave. */
static void number_states(sp_chain *chain, int last, const bool *reached)
{
    size_t count = 0;
    for (int square = 0; square <= last; square++) {
        if (reached[square]) {
            chain->states[square] = (sp_state)count;
            chain->squares[count++] = square;
        }
    }
    chain->finish = count - 1;
    for (size_t state = 0; state < chain->finish; state++) {
        const sp_state *squares = chain->ends + (size_t)chain->squares[state] * chain->width;
        for (size_t i = 0; i < chain->width; i++) {
            chain->ends[state * chain->width + i] = chain->states[squares[i]];
        }
    }
}

/* Searches back from the finish. A state that it misses keeps a `fewest` of 0. */
static bool find_fewest(sp_chain *chain, sp_state *queue)
{
    const size_t edges = chain->finish * chain->width;
    size_t *first = sp_alloc(chain->finish + 2, sizeof *first);
    sp_state *sources = sp_alloc(edges, sizeof *sources);
    const bool allocated = first != NULL && sources != NULL;
    if (allocated) {
        /* A counting sort groups the edges by their end. */
        for (size_t edge = 0; edge < edges; edge++) {
            first[chain->ends[edge]]++;
        }
        for (size_t state = 0; state <= chain->finish; state++) {
            first[state + 1] += first[state];
        }
        for (size_t state = 0; state < chain->finish; state++) {
            for (size_t i = 0; i < chain->width; i++) {
                sources[--first[sp_chain_row(chain, state)[i]]] = (sp_state)state;
            }
        }
        queue[0] = (sp_state)chain->finish;
        for (size_t done = 0, count = 1; done < count; done++) {
            const size_t end = queue[done];
            for (size_t edge = first[end]; edge < first[end + 1]; edge++) {
                if (chain->fewest[sources[edge]] == 0) {
                    chain->fewest[sources[edge]] = chain->fewest[end] + 1;
                    queue[count++] = sources[edge];
                }
            }
        }
    }
    sp_free(first);
    sp_free(sources);
    return allocated;
}

static const char *way_out(const sp_ladders_course *course, int square)
{
    const sp_dice_shape dice = course->rules.dice;
    if (square == 0 && course->rules.six_to_enter) {
        return "let any roll enter the board, let overshooting win, or use other dice";
    }
    if (course->rules.finish != SP_FINISH_CLAMP &&
        square + dice.count * dice.sides > course->last) {
        return "let overshooting win, or use other dice";
    }
    return "move a snake that is in the way, or use other dice";
}

static sp_status check_stranding(const sp_chain *chain, const sp_ladders_course *course,
                                 sp_error *error)
{
    /* The highest squares come first, because they are nearest to the obstacle. */
    sp_square_list stranded = {0};
    for (size_t state = chain->finish; state-- > 0;) {
        if (chain->fewest[state] == 0) {
            sp_square_list_add(&stranded, chain->squares[state]);
        }
    }
    if (stranded.count == 0) {
        return SP_OK;
    }
    return sp_fail(error, SP_ERR_INVALID, "a player on %s can never finish with these dice: %s",
                   sp_square_list_name(&stranded).text, way_out(course, stranded.first[0]));
}

static sp_status fill(sp_chain *chain, const sp_ladders_course *course,
                      const sp_ladders_position *position, search *walk, sp_error *error)
{
    if (course->rules.either_die) {
        sp_best_play_chances(course->rules.dice.sides, chain->chances);
    } else {
        list_chances(&course->rules, chain->chances);
    }
    walk->seen[course->last] = true;
    explore(chain, course, walk, 0);
    const size_t from_start = walk->count;
    for (int seat = 0; position != NULL && seat < position->players; seat++) {
        explore(chain, course, walk, position->squares[seat]);
    }
    chain->extended = walk->count > from_start;
    number_states(chain, course->last, walk->seen);
    if (!find_fewest(chain, walk->queue)) {
        return sp_fail_memory(error);
    }
    const sp_status status = check_stranding(chain, course, error);
    return status == SP_OK && course->rules.either_die ? sp_best_play_sort(chain, error) : status;
}

sp_status sp_chain_build(sp_chain *chain, const sp_ladders_course *course,
                         const sp_ladders_position *position, sp_error *error)
{
    const sp_dice_shape dice = course->rules.dice;
    const int lower_totals = dice.count * (dice.sides - 1);
    const size_t width = (size_t)lower_totals * (size_t)roll_limit(&course->rules) + 1;
    const size_t squares = (size_t)course->last + 1;
    *chain = (sp_chain){
        .width = width,
        .chances = sp_alloc(width, sizeof *chain->chances),
        .ends = sp_alloc(squares * width, sizeof *chain->ends),
        .states = sp_alloc(squares, sizeof *chain->states),
        .squares = sp_alloc(squares, sizeof *chain->squares),
        .fewest = sp_alloc(squares, sizeof *chain->fewest),
    };
    search walk = {.seen = sp_alloc(squares, sizeof *walk.seen),
                   .queue = sp_alloc(squares, sizeof *walk.queue)};
    const bool allocated = chain->chances != NULL && chain->ends != NULL && chain->states != NULL &&
                           chain->squares != NULL && chain->fewest != NULL && walk.seen != NULL &&
                           walk.queue != NULL;
    const sp_status status =
        allocated ? fill(chain, course, position, &walk, error) : sp_fail_memory(error);
    sp_free(walk.seen);
    sp_free(walk.queue);
    if (status != SP_OK) {
        sp_chain_release(chain);
    }
    return status;
}

void sp_chain_release(sp_chain *chain)
{
    sp_free(chain->chances);
    sp_free(chain->ends);
    sp_free(chain->states);
    sp_free(chain->squares);
    sp_free(chain->fewest);
    sp_free(chain->to_go);
    *chain = (sp_chain){0};
}

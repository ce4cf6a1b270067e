#include "draft/board_faults.h"

#include "base/alloc.h"
#include "base/macros.h"

static const char *const REASONS[BOARD_FAULTS] = {
    [BOARD_TWO_JUMPS] = "Two snakes or ladders start on one square. Move one, or delete it.",
    [BOARD_JUMP_FROM_FINISH] = "A snake cannot start on the finish. Move its head.",
    [BOARD_LOOP] = "These go round in a loop for ever. Move an end of one.",
    [BOARD_WALL] = "No throw gets past this row of squares, so the finish cannot be reached."};

/* What the searches know of a square. Zero stands for no square. */
typedef struct spot {
    int rest;          /* Where a token that lands here comes to rest. */
    int walk;          /* The square from which its jumps were first followed. */
    int first, beside; /* The list of the squares that have this one as their rest. */
    int queued;        /* Not of this square: the searches' queue. */
    bool reached, finishes;
} spot;

const char *board_fault_reason(board_fault fault)
{
    return REASONS[fault];
}

static void mark(board_faults *found, int square, board_fault fault)
{
    found->at[square] = (uint8_t)(found->at[square] == BOARD_SOUND ? fault : found->at[square]);
    found->first = found->first == BOARD_SOUND ? fault : found->first;
}

static void mark_starts(board_faults *found, const board_draft *d, spot *spots)
{
    for (size_t i = 0; i < d->count; i++) {
        const int from = d->entries[i].jump.from;
        if (from == d->squares) {
            mark(found, from, BOARD_JUMP_FROM_FINISH);
        } else if (from > 0 && spots[from].queued++ > 0) {
            mark(found, from, BOARD_TWO_JUMPS);
        }
    }
}

/* Follows each run of jumps once to find its end, and once more to note that on the way. */
static void find_rests(board_faults *found, const sp_ladders_board *board, spot *spots)
{
    for (int start = 1; start <= sp_ladders_board_squares(board); start++) {
        int end = start;
        for (; spots[end].walk == 0; end = sp_ladders_board_follow(board, end)) {
            spots[end].walk = start;
        }
        if (spots[end].walk == start && sp_ladders_board_follow(board, end) != end) {
            int member = end;
            do {
                mark(found, member, BOARD_LOOP);
                member = sp_ladders_board_follow(board, member);
            } while (member != end);
        }
        const int rest = spots[end].rest != 0 ? spots[end].rest : end;
        for (int at = start; spots[at].rest == 0; at = sp_ladders_board_follow(board, at)) {
            spots[at].rest = rest;
            spots[at].beside = spots[rest].first;
            spots[rest].first = at;
        }
    }
}

static void search_from_start(spot *spots, int last, int sides)
{
    spots[0].reached = true;
    spots[0].queued = 0;
    for (int next = 0, count = 1; next < count; next++) {
        const int from = spots[next].queued;
        for (int landing = from + 1; landing <= MIN(from + sides, last); landing++) {
            const int rest = spots[landing].rest;
            if (!spots[rest].reached) {
                spots[rest].reached = true;
                spots[count++].queued = rest;
            }
        }
    }
}

static void search_from_finish(spot *spots, int last, int sides)
{
    spots[last].finishes = true;
    spots[0].queued = last;
    for (int next = 0, count = 1; next < count; next++) {
        for (int at = spots[spots[next].queued].first; at != 0; at = spots[at].beside) {
            for (int from = MAX(at - sides, 0); from < at; from++) {
                if (!spots[from].finishes) {
                    spots[from].finishes = true;
                    spots[count++].queued = from;
                }
            }
        }
    }
}

/* Every throw from the highest square that strands a player leads back, so those are the cause. */
static void mark_wall(board_faults *found, spot *spots, int last, int sides)
{
    search_from_start(spots, last, sides);
    search_from_finish(spots, last, sides);
    int stranded = last;
    while (stranded >= 0 && (!spots[stranded].reached || spots[stranded].finishes)) {
        stranded--;
    }
    for (int step = 1; stranded >= 0 && step <= sides; step++) {
        mark(found, stranded + step, BOARD_WALL);
    }
}

bool board_faults_find(board_faults *found, const board_draft *d, const sp_ladders_board *board,
                       int sides)
{
    memset(found, 0, sizeof *found);
    spot *spots = sp_alloc((size_t)d->squares + 1, sizeof *spots);
    if (spots == NULL) {
        return false;
    }
    mark_starts(found, d, spots);
    find_rests(found, board, spots);
    if (found->first == BOARD_SOUND) {
        mark_wall(found, spots, d->squares, sides);
    }
    sp_free(spots);
    return true;
}

#include "draft/faults.h"

#include <ctype.h>
#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/text.h"
#include "draft/reach.h"
#include "draft/text.h"
#include "options/snake_setup.h"

/* The faults that have cells, in the order that they are listed. */
typedef enum fault_kind {
    SKIPPED_START,
    LONE_PORTAL,
    EXTRA_PIECE,
    FAR_APPLE,
    FAR_PIECE,
    FAR_FLOOR,
    NO_FAULT
} fault_kind;

static const struct {
    bool fatal;
    const char *reason;
} KINDS[NO_FAULT] = {
    [SKIPPED_START] = {true, "A start before this one is missing. Number them from 1."},
    [LONE_PORTAL] = {true, "This portal has no other end."},
    [EXTRA_PIECE] = {true, "There are too many pieces. Remove those that are marked."},
    [FAR_APPLE] = {false, "This apple is out of reach."},
    [FAR_PIECE] = {false, "This piece is out of reach."},
    [FAR_FLOOR] = {false, "This floor is out of reach."},
};

static void add(draft_faults *faults, draft_fault fault, const char *reason)
{
    sp_append(fault.reason, sizeof fault.reason, "%s", reason);
    faults->list[faults->count++] = fault;
}

/* `items` counts those up to this one, in reading order. */
static fault_kind judge(draft_tile tile, const size_t *counts, size_t items, bool reached)
{
    if (draft_is_portal(tile)) {
        return counts[tile] != 2 ? LONE_PORTAL : NO_FAULT;
    }
    if (draft_is_start(tile)) {
        return tile > DRAFT_START && counts[tile - 1] == 0 ? SKIPPED_START : NO_FAULT;
    }
    if (draft_is_item(tile) && items > SP_LEVEL_MAX_PIECES) {
        return EXTRA_PIECE;
    }
    if (reached || tile == SP_PIECE_WALL || tile == SP_PIECE_POISON) {
        return NO_FAULT;
    }
    if (tile == SP_PIECE_FLOOR) {
        return FAR_FLOOR;
    }
    return tile == SP_PIECE_APPLE ? FAR_APPLE : FAR_PIECE;
}

static void check_cells(const draft *d, draft_faults *faults)
{
    size_t counts[DRAFT_TILE_COUNT] = {0};
    bool has_start = false;
    for (size_t i = 0; i < draft_area(d); i++) {
        counts[d->tiles[i]]++;
        has_start |= draft_is_start(d->tiles[i]);
    }
    if (!has_start) {
        add(faults, (draft_fault){.fatal = true}, "There is no start. Put one on the floor.");
    }
    bool *reached = has_start ? draft_reach(d) : NULL;
    size_t firsts[NO_FAULT] = {0}; /* One more than the index of a cell. */
    size_t items = 0;
    for (size_t i = 0; i < draft_area(d); i++) {
        items += draft_is_item(d->tiles[i]);
        const fault_kind kind = judge(d->tiles[i], counts, items, reached == NULL || reached[i]);
        if (kind != NO_FAULT) {
            const sp_cell cell = draft_cell(d, i);
            faults->marks[cell.row][cell.col / CHAR_BIT] |= (uint8_t)(1U << cell.col % CHAR_BIT);
            firsts[kind] = firsts[kind] == 0 ? i + 1 : firsts[kind];
        }
    }
    sp_free(reached);
    for (size_t kind = 0; kind < NO_FAULT; kind++) {
        if (firsts[kind] != 0) {
            const sp_cell cell = draft_cell(d, firsts[kind] - 1);
            add(faults, (draft_fault){.fatal = KINDS[kind].fatal, .has_cell = true, .cell = cell},
                KINDS[kind].reason);
        }
    }
}

/* Returns the level, if the reader takes the text as it was meant and a game of it can start. */
static sp_snake_level *try_level(const draft *d, sp_error *error)
{
    char *text = draft_text(d);
    if (text == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    sp_snake_level *level = sp_snake_level_parse(text, strlen(text), "draft", error);
    sp_free(text);
    if (level == NULL) {
        return NULL;
    }
    snake_setup setup = snake_setup_default();
    setup.mode = d->settings.goal.kind != SP_GOAL_NONE ? MODE_ADVENTURE : MODE_CLASSIC;
    strcpy(setup.level, "draft");
    setup.levels[setup.level_count++] = level;
    const sp_status status =
        level->height == d->height
            ? snake_setup_try(&setup, error)
            : sp_fail(error, SP_ERR_INVALID, "the portals of a row spell a setting");
    if (status != SP_OK) {
        sp_snake_level_destroy(level);
        return NULL;
    }
    return level;
}

/* A refusal has the form "PLACE: cause; advice", whose place and advice are about a file. */
static void add_refusal(draft_faults *faults, const char *message)
{
    const char *place_end = strstr(message, ": ");
    const char *cause = place_end != NULL ? place_end + 2 : message;
    memmove(faults->list + 1, faults->list, faults->count++ * sizeof *faults->list);
    draft_fault *fault = faults->list;
    *fault = (draft_fault){.fatal = true};
    sp_append(fault->reason, sizeof fault->reason, "%.*s.", (int)strcspn(cause, ";"), cause);
    fault->reason[0] = (char)toupper((unsigned char)fault->reason[0]);
}

sp_snake_level *draft_check(const draft *d, draft_faults *faults)
{
    *faults = (draft_faults){0};
    check_cells(d, faults);
    if (faults->count > 0 && faults->list[0].fatal) {
        return NULL;
    }
    sp_error refusal = {0};
    sp_snake_level *level = try_level(d, &refusal);
    if (level == NULL) {
        add_refusal(faults, refusal.message);
    }
    return level;
}

bool draft_is_marked(const draft_faults *faults, sp_cell cell)
{
    return (faults->marks[cell.row][cell.col / CHAR_BIT] >> cell.col % CHAR_BIT & 1) != 0;
}

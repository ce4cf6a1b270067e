#include "ai/solver_states.h"

#include "base/alloc.h"
#include "base/macros.h"

enum {
    FIRST_CAPACITY = 256,
    SLOTS_PER_STATE = 2
};

static uint32_t *slot_of(const solver_states *states, uint64_t hash)
{
    const size_t mask = SLOTS_PER_STATE * states->capacity - 1;
    size_t slot = (size_t)hash & mask;
    while (states->table[slot] != 0 && states->all[states->table[slot] - 1].hash != hash) {
        slot = (slot + 1) & mask;
    }
    return &states->table[slot];
}

bool sp_solver_states_has(const solver_states *states, uint64_t hash, uint32_t depth)
{
    const uint32_t entry = states->count > 0 ? *slot_of(states, hash) : 0;
    return entry != 0 && states->all[entry - 1].depth <= depth;
}

static bool grow(solver_states *states)
{
    const size_t capacity = MAX(2 * states->capacity, FIRST_CAPACITY);
    solver_state *all = sp_resize(states->all, capacity, sizeof *all);
    states->all = all != NULL ? all : states->all;
    uint64_t *heap = sp_resize(states->heap, capacity, sizeof *heap);
    states->heap = heap != NULL ? heap : states->heap;
    uint32_t *table = sp_alloc(SLOTS_PER_STATE * capacity, sizeof *table);
    if (all == NULL || heap == NULL || table == NULL) {
        sp_free(table);
        return false;
    }
    sp_free(states->table);
    states->table = table;
    states->capacity = capacity;
    for (uint32_t i = 0; i < states->count; i++) {
        *slot_of(states, all[i].hash) = i + 1;
    }
    return true;
}

static void push(solver_states *states, uint64_t entry)
{
    size_t place = states->waiting++;
    for (; place > 0 && states->heap[(place - 1) / 2] > entry; place = (place - 1) / 2) {
        states->heap[place] = states->heap[(place - 1) / 2];
    }
    states->heap[place] = entry;
}

static uint64_t pop(solver_states *states)
{
    uint64_t *heap = states->heap;
    const uint64_t least = heap[0];
    const uint64_t last = heap[--states->waiting];
    size_t place = 0;
    for (size_t child = 1; child < states->waiting; child = 2 * place + 1) {
        child += child + 1 < states->waiting && heap[child + 1] < heap[child];
        if (heap[child] >= last) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return least;
}

bool sp_solver_states_add(solver_states *states, solver_state state, uint32_t cost)
{
    if (states->count == states->capacity && !grow(states)) {
        return false;
    }
    push(states, (uint64_t)cost << 32 | (UINT32_MAX - states->count));
    states->all[states->count++] = state;
    *slot_of(states, state.hash) = states->count;
    return true;
}

/* A state is passed over if a shorter way to its position has been found since it was added. */
bool sp_solver_states_take(solver_states *states, uint32_t *number)
{
    while (states->waiting > 0) {
        *number = UINT32_MAX - (uint32_t)pop(states);
        if (*slot_of(states, states->all[*number].hash) == *number + 1) {
            return true;
        }
    }
    return false;
}

void sp_solver_states_release(solver_states *states)
{
    sp_free(states->all);
    sp_free(states->table);
    sp_free(states->heap);
    *states = (solver_states){0};
}

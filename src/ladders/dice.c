/* Fair dice, and scripted ones. */

#include <serpentine/ladders_dice.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/rng.h"

static bool fair_roll(void *context, sp_dice_shape shape, int *faces)
{
    for (int i = 0; i < shape.count; i++) {
        faces[i] = 1 + (int)sp_rng_below(context, (uint32_t)shape.sides);
    }
    return true;
}

sp_status sp_dice_fair(sp_dice *dice, uint64_t seed, sp_error *error)
{
    sp_rng *rng = sp_alloc(1, sizeof *rng);
    if (rng == NULL) {
        return sp_fail_memory(error);
    }
    rng->state = seed;
    *dice = (sp_dice){.context = rng, .roll = fair_roll, .destroy = sp_free};
    return SP_OK;
}

typedef struct script {
    int *totals;
    size_t count;
    size_t next;
} script;

static sp_status script_check(void *context, sp_dice_shape shape, sp_error *error)
{
    const script *rolls = context;
    const int highest = shape.count * shape.sides;
    for (size_t i = 0; i < rolls->count; i++) {
        if (rolls->totals[i] < shape.count || rolls->totals[i] > highest) {
            return sp_fail(error, SP_ERR_INVALID,
                           "roll %zu is %d, which %dd%d cannot make: use %d to %d", i + 1,
                           rolls->totals[i], shape.count, shape.sides, shape.count, highest);
        }
    }
    return SP_OK;
}

static bool script_roll(void *context, sp_dice_shape shape, int *faces)
{
    script *rolls = context;
    if (rolls->next == rolls->count) {
        return false;
    }
    /* Sharing the total evenly keeps every face in range. */
    int left = rolls->totals[rolls->next++];
    for (int i = 0; i < shape.count; i++) {
        faces[i] = left / (shape.count - i);
        left -= faces[i];
    }
    return true;
}

static void script_destroy(void *context)
{
    script *rolls = context;
    sp_free(rolls->totals);
    sp_free(rolls);
}

sp_status sp_dice_scripted(sp_dice *dice, const int *totals, size_t count, sp_error *error)
{
    script *rolls = sp_alloc(1, sizeof *rolls);
    int *copy = sp_duplicate(totals, count, sizeof *copy);
    if (rolls == NULL || copy == NULL) {
        sp_free(rolls);
        sp_free(copy);
        return sp_fail_memory(error);
    }
    *rolls = (script){.totals = copy, .count = count};
    *dice = (sp_dice){
        .context = rolls, .roll = script_roll, .check = script_check, .destroy = script_destroy};
    return SP_OK;
}

#include "match/ladders_match.h"

#include <stdlib.h>
#include <string.h>

#include "base/fail.h"

enum {
    FIRST_CAPACITY = 256
};

/* Fair dice, whose first faces are painted over. */
typedef struct resumed_dice {
    sp_dice fair;
    size_t next, count;
    uint8_t faces[];
} resumed_dice;

static bool resumed_roll(void *context, sp_dice_shape shape, int *faces)
{
    resumed_dice *dice = context;
    const bool rolled = dice->fair.roll(dice->fair.context, shape, faces);
    for (int i = 0; i < shape.count && dice->next < dice->count; i++) {
        faces[i] = dice->faces[dice->next++];
    }
    return rolled;
}

static void resumed_destroy(void *context)
{
    resumed_dice *dice = context;
    dice->fair.destroy(dice->fair.context);
    free(dice);
}

sp_status ladders_match_start(ladders_match *m, const ladders_setup *setup,
                              const sp_ladders_course *course, const uint8_t *faces, size_t count,
                              sp_error *error)
{
    resumed_dice *dice = calloc(1, sizeof *dice + count);
    if (dice == NULL || sp_dice_fair(&dice->fair, setup->seed, NULL) != SP_OK) {
        free(dice);
        return sp_fail_memory(error);
    }
    dice->count = count;
    if (count > 0) {
        memcpy(dice->faces, faces, count);
    }
    /* The old match goes last, because any of the arguments may be its own. */
    sp_error cause = {0};
    const sp_dice supply = {.context = dice, .roll = resumed_roll, .destroy = resumed_destroy};
    const ladders_match fresh = {.setup = *setup,
                                 .game = ladders_setup_start_with(setup, course, supply, &cause)};
    if (fresh.game == NULL) {
        return sp_fail(error, cause.status, "%s", cause.message);
    }
    ladders_match_release(m);
    *m = fresh;
    return SP_OK;
}

void ladders_match_release(ladders_match *m)
{
    sp_ladders_destroy(m->game);
    free(m->faces);
    *m = (ladders_match){0};
}

sp_status ladders_match_roll(ladders_match *m, sp_ladders_roll *roll, sp_error *error)
{
    if (m->count + SP_DICE_MAX_COUNT > m->capacity) {
        const size_t capacity = MAX(2 * m->capacity, FIRST_CAPACITY);
        uint8_t *faces = realloc(m->faces, capacity);
        if (faces == NULL) {
            return sp_fail_memory(error);
        }
        m->faces = faces;
        m->capacity = capacity;
    }
    const sp_dice_shape dice = m->setup.rules.dice;
    sp_ladders_roll played;
    if (!sp_ladders_play_roll(m->game, &played)) {
        return sp_fail(error, SP_ERR_INVALID, "throw %zu %s", m->count / (size_t)dice.count + 1,
                       sp_ladders_is_over(m->game) ? "comes after the end of the game"
                                                   : "shows a face that the dice lack");
    }
    for (int i = 0; i < dice.count; i++) {
        m->faces[m->count++] = (uint8_t)played.faces[i];
    }
    if (roll != NULL) {
        *roll = played;
    }
    return SP_OK;
}

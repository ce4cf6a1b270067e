#include "match/ladders_match.h"

#include <stdlib.h>
#include <string.h>

#include "base/fail.h"

enum {
    FIRST_CAPACITY = 256
};

/* Fair dice, whose first throws are painted over. */
typedef struct match_dice {
    sp_dice fair;
    size_t throw_size;
    int chosen; /* The face that was given with the last throw, or 0. */
    size_t next, count;
    uint8_t *faces;
} match_dice;

static bool roll_dice(void *context, sp_dice_shape shape, int *faces)
{
    match_dice *dice = context;
    const bool rolled = dice->fair.roll(dice->fair.context, shape, faces);
    dice->chosen = 0;
    for (size_t i = 0; i < dice->throw_size && dice->next < dice->count; i++) {
        *(i < (size_t)shape.count ? &faces[i] : &dice->chosen) = dice->faces[dice->next++];
    }
    return rolled;
}

static void destroy_dice(void *context)
{
    match_dice *dice = context;
    dice->fair.destroy(dice->fair.context);
    free(dice->faces);
    free(dice);
}

sp_status ladders_match_start(ladders_match *m, const ladders_setup *setup,
                              const sp_ladders_course *course, const uint8_t *faces, size_t count,
                              sp_error *error)
{
    match_dice *dice = calloc(1, sizeof *dice);
    uint8_t *copy = malloc(count + 1);
    if (dice == NULL || copy == NULL || sp_dice_fair(&dice->fair, setup->seed, NULL) != SP_OK) {
        free(copy);
        free(dice);
        return sp_fail_memory(error);
    }
    dice->throw_size = ladders_setup_throw_size(setup);
    dice->faces = copy;
    dice->count = count;
    if (count > 0) {
        memcpy(dice->faces, faces, count);
    }
    /* The old match goes last, because any of the arguments may be its own. */
    sp_error cause = {0};
    const sp_dice supply = {.context = dice, .roll = roll_dice, .destroy = destroy_dice};
    const ladders_match fresh = {.setup = *setup,
                                 .game = ladders_setup_start_with(setup, course, supply, &cause),
                                 .dice = dice,
                                 .undo_to = SIZE_MAX};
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

static sp_status refuse_throw(const ladders_match *m, const char *fault, sp_error *error)
{
    return sp_fail(error, SP_ERR_INVALID, "throw %zu %s", m->count / m->dice->throw_size + 1,
                   fault);
}

sp_status ladders_match_throw(ladders_match *m, const int *faces, sp_error *error)
{
    static const char NO_SUCH_FACE[] = "shows a face that the dice lack";
    if (sp_ladders_is_over(m->game)) {
        return refuse_throw(m, "comes after the end of the game", error);
    }
    if (m->waiting) {
        return refuse_throw(m, "still waits for its move", error);
    }
    sp_ladders_throw own = {0};
    if (faces != NULL) {
        memcpy(own.faces, faces, (size_t)sp_ladders_dice_thrown(&m->setup.rules) * sizeof *faces);
        if (!sp_ladders_preview(m->game, &own, NULL)) {
            return refuse_throw(m, NO_SUCH_FACE, error);
        }
    }
    /* The match's dice roll even so, and a saved game then goes on as the live one would. */
    if (!sp_ladders_throw_dice(m->game, &m->thrown)) {
        return refuse_throw(m, NO_SUCH_FACE, error);
    }
    if (faces != NULL) {
        own.die = sp_ladders_best_die(m->game, own.faces);
        m->thrown = own;
    } else if (m->dice->chosen != 0) {
        m->thrown.die = m->thrown.faces[0] != m->dice->chosen;
        if (m->thrown.faces[m->thrown.die] != m->dice->chosen) {
            return refuse_throw(m, "moves by a face that neither die shows", error);
        }
    }
    if (sp_ladders_get_position(m->game).next < m->setup.people &&
        sp_ladders_is_between_turns(m->game)) {
        m->undo_to = m->count;
    }
    m->waiting = true;
    return SP_OK;
}

static bool make_room(ladders_match *m)
{
    if (m->count + m->dice->throw_size > m->capacity) {
        const size_t capacity = MAX(2 * m->capacity, FIRST_CAPACITY);
        uint8_t *faces = realloc(m->faces, capacity);
        if (faces == NULL) {
            return false;
        }
        m->faces = faces;
        m->capacity = capacity;
    }
    return true;
}

sp_status ladders_match_move(ladders_match *m, int die, sp_ladders_roll *roll, sp_error *error)
{
    if (!m->waiting) {
        return refuse_throw(m, "has not been made", error);
    }
    if (!make_room(m)) {
        return sp_fail_memory(error);
    }
    sp_ladders_throw chosen = m->thrown;
    chosen.die = die;
    sp_ladders_roll played;
    if (!sp_ladders_play_throw(m->game, &chosen, &played)) {
        return refuse_throw(m, "has no such die", error);
    }
    for (int i = 0; i < sp_ladders_dice_thrown(&m->setup.rules); i++) {
        m->faces[m->count++] = (uint8_t)played.faces[i];
    }
    if (m->setup.rules.either_die) {
        m->faces[m->count++] = (uint8_t)played.total;
    }
    m->waiting = false;
    if (roll != NULL) {
        *roll = played;
    }
    return SP_OK;
}

sp_status ladders_match_roll(ladders_match *m, sp_ladders_roll *roll, sp_error *error)
{
    const sp_status status = m->waiting ? SP_OK : ladders_match_throw(m, NULL, error);
    return status == SP_OK ? ladders_match_move(m, m->thrown.die, roll, error) : status;
}

bool ladders_match_can_undo(const ladders_match *m)
{
    return m->undo_to != SIZE_MAX && !sp_ladders_is_over(m->game);
}

/* Sets the dice to show the first `kept` bytes of play again, and then what they showed before. */
static sp_status rewind_dice(ladders_match *m, size_t kept, sp_error *error)
{
    match_dice *dice = m->dice;
    /* What people tapped in is forgotten, since it may be the very slip that they are undoing. */
    const size_t count = m->setup.real_dice ? kept : MAX(kept, dice->count);
    uint8_t *faces = realloc(dice->faces, MAX(count, dice->count) + 1);
    dice->faces = faces != NULL ? faces : dice->faces;
    sp_dice fair;
    if (faces == NULL || sp_dice_fair(&fair, m->setup.seed, NULL) != SP_OK) {
        return sp_fail_memory(error);
    }
    if (kept > 0) {
        memcpy(faces, m->faces, kept);
    }
    for (size_t end = kept + dice->throw_size; m->setup.rules.either_die && end <= count;
         end += dice->throw_size) {
        faces[end - 1] = 0; /* The choices are made afresh. */
    }
    dice->fair.destroy(dice->fair.context);
    dice->fair = fair;
    dice->next = 0;
    dice->count = count;
    return SP_OK;
}

sp_status ladders_match_undo(ladders_match *m, sp_error *error)
{
    if (!ladders_match_can_undo(m)) {
        return sp_fail(error, SP_ERR_INVALID, "there is no turn to take back");
    }
    const size_t kept = m->undo_to;
    sp_status status = rewind_dice(m, kept, error);
    if (status != SP_OK) {
        return status;
    }
    /* With no choice to make, the same rolls can only give the same game. */
    m->rewound |= m->setup.rules.either_die && m->count > kept;
    m->count = 0;
    m->waiting = false;
    m->undo_to = SIZE_MAX;
    status = sp_ladders_restart(m->game, ladders_setup_order(&m->setup), error);
    while (status == SP_OK && m->count < kept) {
        status = ladders_match_roll(m, NULL, error);
    }
    return status;
}

bool ladders_match_is_assisted(const ladders_match *m)
{
    return m->scripted || m->setup.real_dice;
}

#include "screens/versus/lobby.h"

#include "base/macros.h"
#include "options/option_types.h"
#include "screens/snake/seats.h"
#include "screens/snake/steering.h"
#include "ui/theme.h"

enum {
    LEFT_HAND_KEYS = 1 /* The set that is WASD unless it is rebound. */
};

lobby lobby_default(void)
{
    return (lobby){.people = {{.key_set = LOBBY_ANY_KEYS}},
                   .count = 1,
                   .rivals = SP_SNAKE_MAX_SNAKES - 1,
                   .strength = SP_RIVAL_NORMAL};
}

int lobby_seat_of(const lobby *l, int key_set)
{
    for (int seat = 0; seat < l->count; seat++) {
        if (l->people[seat].key_set == key_set) {
            return seat;
        }
    }
    return -1;
}

/* Returns a bit for each skin that a person has. */
static unsigned worn_skins(const lobby *l)
{
    unsigned worn = 0;
    for (int seat = 0; seat < l->count; seat++) {
        worn |= 1U << l->people[seat].skin;
    }
    return worn;
}

static int free_skin(unsigned worn, int wanted, int step)
{
    while ((worn & 1U << wanted) != 0) {
        wanted = option_step_round(wanted, step, THEME_SKINS);
    }
    return wanted;
}

/* The first seat starts on the left of the board, so it goes to the left of the keyboard. */
static int precedence(lobby_person person)
{
    return person.key_set == LEFT_HAND_KEYS && !person.by_pad ? -1 : person.key_set;
}

void lobby_join(lobby *l, int key_set, bool by_pad)
{
    lobby_person person = {.key_set = key_set, .by_pad = by_pad, .skin = l->people[0].skin};
    if (l->people[0].key_set == LOBBY_ANY_KEYS) {
        l->people[0] = person;
        return;
    }
    person.skin = free_skin(worn_skins(l), 0, 1);
    int seat = l->count++;
    for (; seat > 0 && precedence(l->people[seat - 1]) > precedence(person); seat--) {
        l->people[seat] = l->people[seat - 1];
    }
    l->people[seat] = person;
}

void lobby_leave(lobby *l, int seat)
{
    if (l->count == 1) {
        l->people[0].key_set = LOBBY_ANY_KEYS;
        return;
    }
    for (l->count--; seat < l->count; seat++) {
        l->people[seat] = l->people[seat + 1];
    }
}

void lobby_pick_skin(lobby *l, int seat, int wanted)
{
    if ((worn_skins(l) & 1U << wanted) == 0) {
        l->people[seat].skin = wanted;
    }
}

void lobby_step_skin(lobby *l, int seat, int step)
{
    l->people[seat].skin = free_skin(worn_skins(l), l->people[seat].skin, step);
}

static int fewest_rivals(const lobby *l)
{
    return l->count == 1 ? 1 : 0;
}

int lobby_rivals(const lobby *l, int seats)
{
    const int fitting = MIN(l->rivals, seats - l->count);
    return MAX(fitting, fewest_rivals(l));
}

void lobby_step_rivals(lobby *l, int step)
{
    const int fewest = fewest_rivals(l);
    const int choices = SP_SNAKE_MAX_SNAKES - l->count - fewest + 1;
    l->rivals =
        fewest + option_step_round(lobby_rivals(l, SP_SNAKE_MAX_SNAKES) - fewest, step, choices);
}

void lobby_step_strength(lobby *l, int step)
{
    l->strength = (sp_rival_strength)option_step_round((int)l->strength, step, SP_RIVAL_STRENGTHS);
}

snake_setup lobby_setup(const lobby *l, int seats)
{
    snake_setup setup = snake_setup_default();
    setup.players = l->count;
    setup.rivals = lobby_rivals(l, seats);
    setup.strength = setup.rivals > 0 ? l->strength : setup.strength;
    unsigned worn = worn_skins(l);
    for (int seat = 0; seat < snake_setup_snakes(&setup); seat++) {
        const int worn_here = seat < l->count ? l->people[seat].skin : free_skin(worn, seat, 1);
        worn |= 1U << worn_here;
        setup.colours[seat] = (uint8_t)(1 + worn_here);
    }
    /* A lone person keeps every key. */
    for (int seat = 0; l->count > 1 && seat < l->count; seat++) {
        setup.controls[seat] = (uint8_t)(1 + l->people[seat].key_set);
    }
    return setup;
}

lobby lobby_of_setup(const snake_setup *setup, int seats, bool by_pad)
{
    lobby l = lobby_default();
    l.count = setup->players;
    l.strength = setup->strength;
    l.rivals = snake_setup_snakes(setup) < seats ? setup->rivals : l.rivals;
    for (int seat = 0; seat < l.count; seat++) {
        l.people[seat] =
            (lobby_person){.key_set = l.count > 1 ? steering_key_set(setup, seat) : LOBBY_ANY_KEYS,
                           .by_pad = by_pad,
                           .skin = (int)seat_skin(setup, (size_t)seat)};
    }
    return l;
}

#include "screens/snake/steering.h"

#include "snake/cell.h"

int steering_key_set(const snake_setup *setup, int seat)
{
    return setup->controls[seat] > 0 ? setup->controls[seat] - 1 : seat;
}

int steering_seat(const snake_setup *setup, int key_set)
{
    for (int seat = 0; key_set >= 0 && seat < setup->players; seat++) {
        if (steering_key_set(setup, seat) == key_set || setup->players == 1) {
            return seat;
        }
    }
    return -1;
}

void steering_init(steering *s)
{
    sp_queue_init(&s->turns);
    s->last_posted = SP_DIR_NONE;
}

static bool changes_course(sp_dir dir, heading from)
{
    return (from.at_rest || dir != from.dir) &&
           !(from.ignores_reversal && dir == sp_dir_opposite(from.dir));
}

void steering_post(steering *s, sp_dir dir, heading now)
{
    const unsigned waiting = sp_queue_length(&s->turns);
    if (waiting > 0) {
        now.dir = s->last_posted;
        now.at_rest = false;
    }
    if (waiting < STEERING_MAX_WAITING && changes_course(dir, now)) {
        sp_queue_push(&s->turns, (uint8_t)dir);
        s->last_posted = dir;
    }
}

void steering_turn(steering *s, sp_dir side, heading now)
{
    const sp_dir course = sp_queue_length(&s->turns) > 0 ? s->last_posted : now.dir;
    if (side != SP_DIR_DOWN) {
        steering_post(s, sp_dir_turn(course, side - SP_DIR_UP), now);
    }
}

sp_dir steering_take(steering *s, heading now)
{
    for (uint8_t turn = 0; !now.slides && sp_queue_pop(&s->turns, &turn);) {
        if (changes_course((sp_dir)turn, now)) {
            return (sp_dir)turn;
        }
    }
    return SP_DIR_NONE;
}

sp_dir steering_peek(const steering *s)
{
    uint8_t turn = SP_DIR_NONE;
    sp_queue_peek(&s->turns, &turn);
    return (sp_dir)turn;
}

#include "screens/snake/bot_seats.h"

#include <stdlib.h>

#include "os/os.h"

sp_status bot_seats_send(bot_seats *s, const snake_match *m, sp_error *error)
{
    s->waited = 0;
    for (size_t seat = 0; seat < COUNT_OF(s->at); seat++) {
        if (m->setup.programs[seat] == NULL) {
            continue;
        }
        if (s->at[seat] == NULL) {
            s->at[seat] = bot_create(m->setup.programs[seat], error);
        }
        if (s->at[seat] == NULL || bot_send(s->at[seat], m, seat, error) != SP_OK) {
            return SP_ERR_MEMORY;
        }
        s->awaited = true;
    }
    return SP_OK;
}

static void give_to_rival(bot_seats *s, snake_setup *setup, size_t seat, const char *cause,
                          notes *warnings)
{
    notes_add(warnings, "%s %s. %s takes its seat.", snake_setup_bot_name(setup, seat), cause,
              SNAKE_RIVALS[seat]);
    snake_setup_replace_bot(setup, seat);
    bot_destroy(s->at[seat]);
    s->at[seat] = NULL;
}

bool bot_seats_update(bot_seats *s, snake_setup *setup, int64_t elapsed, notes *warnings)
{
    s->waited += elapsed;
    s->awaited = false;
    for (size_t seat = 0; seat < COUNT_OF(s->at); seat++) {
        if (s->at[seat] != NULL) {
            s->awaited |= !bot_wait(s->at[seat], 0);
            if (bot_fault(s->at[seat]) != NULL) {
                give_to_rival(s, setup, seat, bot_fault(s->at[seat]), warnings);
            }
        } else if (snake_setup_lacks_program(setup, seat)) {
            give_to_rival(s, setup, seat, "was a program, which a saved game never runs", warnings);
        }
    }
    return s->awaited;
}

bool bot_seats_are_ready(const bot_seats *s)
{
    return !s->awaited || s->waited >= BOT_TIME_TO_LOAD;
}

bool bot_seats_any(const bot_seats *s)
{
    bool any = false;
    for (size_t seat = 0; seat < COUNT_OF(s->at); seat++) {
        any |= s->at[seat] != NULL;
    }
    return any;
}

bool bot_seats_are_playing(const bot_seats *s, const sp_snake_game *game)
{
    bool any = false;
    for (size_t seat = 0; seat < COUNT_OF(s->at); seat++) {
        any |= s->at[seat] != NULL && sp_snake_get_info(game, seat).alive;
    }
    return any;
}

static sp_status choose(void *context, const snake_match *m, size_t seat, sp_dir *command,
                        sp_error *error)
{
    (void)m, (void)error;
    const bot_seats *s = context;
    *command = bot_take(s->at[seat]);
    return SP_OK;
}

controller bot_seats_controller(bot_seats *s)
{
    return (controller){.choose = choose, .context = s};
}

static void stop_all(const bot_seats *s)
{
    for (size_t seat = 0; seat < COUNT_OF(s->at); seat++) {
        bot_destroy(s->at[seat]);
    }
}

static void stop_and_free(void *seats)
{
    stop_all(seats);
    free(seats);
}

void bot_seats_release(bot_seats *s)
{
    bot_seats *copy = s->leaving != NULL && bot_seats_any(s) ? malloc(sizeof *copy) : NULL;
    if (copy != NULL) {
        *copy = *s;
        job_cancel(s->leaving);
        job_start(s->leaving, stop_and_free, copy);
    } else {
        stop_all(s);
    }
    *s = (bot_seats){0};
}

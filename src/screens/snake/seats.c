#include "screens/snake/seats.h"

#include <stdio.h>

#include "screens/snake/steering.h"
#include "ui/art.h"
#include "ui/attire.h"

static const float HEAD_RADIUS = 0.36F; /* As a share of the side of a face's square. */

static const char *const PEOPLE[SP_SNAKE_MAX_SNAKES] = {"Player 1", "Player 2", "Player 3",
                                                        "Player 4"};

/* In the order of SNAKE_RIVALS. */
static const face RIVAL_LOOKS[SP_SNAKE_MAX_SNAKES] = {
    {.gaze = {0, -1}, .worried = true},
    {.gaze = {0, 1}, .mouth = 0.9F},
    {.gaze = {-1, 0}, .tongue = 0.5F},
    {.gaze = {0, 1}, .blink = 1},
};

static bool is_person(const snake_setup *setup, size_t seat)
{
    return (int)seat < setup->players;
}

size_t seat_skin(const snake_setup *setup, size_t seat)
{
    const size_t chosen = setup->colours[seat];
    if (chosen > 0) {
        return (chosen - 1) % THEME_SKINS;
    }
    /* A rival has its own seat's colour in every stage, unless that is the player's. */
    const size_t own = snake_setup_rival(setup, seat);
    return own == 0 && seat > 0 ? SP_SNAKE_MAX_SNAKES : own;
}

const char *seat_name(const snake_setup *setup, size_t seat)
{
    if (!is_person(setup, seat)) {
        const char *bot = snake_setup_bot_name(setup, seat);
        return bot != NULL ? bot : SNAKE_RIVALS[snake_setup_rival(setup, seat)];
    }
    return setup->players == 1 ? "You" : PEOPLE[seat];
}

void seat_write_label(const ui_context *ui, const snake_setup *setup, size_t seat, char *text,
                      size_t size)
{
    const char *name = seat_name(setup, seat);
    const int key_set = steering_key_set(setup, (int)seat);
    if (setup->players == 1 || !is_person(setup, seat)) {
        snprintf(text, size, "%s", name);
    } else if (ui->by_pad) { /* One person's pad does not mean that the others have one. */
        snprintf(text, size, "%s · Pad %d or %s", name, key_set + 1, ui->key_names[key_set]);
    } else {
        snprintf(text, size, "%s · %s", name, ui->key_names[key_set]);
    }
}

void seat_draw_face(canvas *c, const ui_context *ui, rect area, const snake_setup *setup,
                    size_t seat)
{
    face head = is_person(setup, seat) ? (face){.gaze = {0, 1}}
                                       : RIVAL_LOOKS[snake_setup_rival(setup, seat)];
    head.at = rect_centre(area);
    head.facing = (vec){0, 1};
    head.radius = HEAD_RADIUS * lesser(area.w, area.h);
    const outfit worn = seat == 0 && is_person(setup, seat) ? ui->outfit : (outfit){0};
    const attire dress =
        attire_of(ui->theme, seat_skin(setup, seat), worn, snake_setup_snakes(setup) > 1);
    if (dress.hat != NULL) { /* It makes room for the hat. */
        head.radius *= 0.8F;
        head.at.y += 0.5F * head.radius;
    }
    head.portrait = true;
    head.hat = dress.hat;
    head.paint = dress.colors.head;
    head.outline = color_mix(head.paint, ui->theme->pupil, 0.5F);
    art_snake_head(c, ui->theme, &head);
}

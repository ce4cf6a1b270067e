#include "screens/versus/games.h"

#include "screens/snake/mix_choices.h"

/* Draws a warning border, with arrowheads that point in from each side. */
static void draw_closing(canvas *c, const ui_context *ui, rect area, const home_picture *p)
{
    static const vec INWARDS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    (void)p;
    const float u = ui->unit;
    const rect ring = rect_grow(area, -10 * u);
    canvas_outline(c, ring, 12 * u, 4 * u, ui->theme->apple);
    for (size_t i = 0; i < COUNT_OF(INWARDS); i++) {
        const vec out = {INWARDS[i].x * (ring.w / 2 - 6 * u), INWARDS[i].y * (ring.h / 2 - 6 * u)};
        shape_pointer(c, vec_sub(rect_centre(ring), out), INWARDS[i], 11 * u, ui->theme->apple);
    }
}

/* clang-format off */
const versus_game VERSUS_GAMES[VERSUS_GAME_COUNT] = {
    {"Duel", "One on one. The last alive wins", "volcano", 2,
     {{"rounds", "3"}},
     {{{"size", "12x5"}, {"players", "2"}, {"food-at", "0,6"}},
      {"DDRRR", "UULLL"}, NULL}},
    {"Apple race", "Be the first to eat 10 apples", "meadow", 4,
     {{"rounds", "2"}, {"first-to", "10"}, {"food", "3"}},
     {{{"size", "12x5"}, {"players", "2"}, {"food", "3"}, {"food-at", "1,8 3,3 1,10"}},
      {"DRRRR", "ULLLL"}, NULL}},
    {"Apple rush", "Eat the most in 45 seconds", "desert", 4,
     {{"rounds", "2"}, {"time", "45"}, {"food", "5"}},
     {{{"size", "12x5"}, {"players", "2"}, {"food", "3"}, {"food-at", "3,5 1,4 4,6"}},
      {"DDDRR", "RULLL"}, home_draw_stopwatch}},
    {"Light cycles", "Tails stay put. Box them in", "cave", 4,
     {{"rounds", "3"}, {"rules", "trail"}},
     {{{"size", "12x5"}, {"players", "2"}, {"food-at", "3,10"}},
      {"RRRRDDLLLLDRRRR", "LLUURRRUULLLLDD"}, NULL}},
    {"Feast", "Crashes drop apples. First to 20", "glacier", 4,
     {{"rounds", "2"}, {"rules", "feast"}, {"first-to", "20"}},
     {{{"size", "12x5"}, {"players", "2"}, {"food", "5"}, {"food-at", "3,5 3,6 2,6 1,6 1,7"}},
      {"DDDRR", "UUULL"}, NULL}},
    {"Last stand", "The walls close in. Stay alive", "volcano", 4,
     {{"rounds", "2"}, {"rules", "closing"}},
     {{{"size", "12x5"}, {"players", "4"}, {"food-at", "2,6"}},
      {"RDRR", "LULL", "LLLL", "RRRR"}, draw_closing}},
};
/* clang-format on */

sp_status versus_game_apply(const versus_game *game, snake_setup *setup, sp_error *error)
{
    setup->rules.width = MIX_MEDIUM_WIDTH;
    setup->rules.height = MIX_MEDIUM_HEIGHT;
    setup->rules.length = SNAKE_SCREEN_LENGTH;
    sp_status status = snake_setup_set(setup, "world", game->world, error);
    for (size_t i = 0; status == SP_OK && i < VERSUS_GAME_OPTIONS && game->options[i].name; i++) {
        status = snake_setup_set(setup, game->options[i].name, game->options[i].value, error);
    }
    return status;
}

static bool is_game(const versus_game *game, const snake_setup *setup)
{
    snake_setup own = snake_setup_default();
    const bool same = versus_game_apply(game, &own, NULL) == SP_OK &&
                      snake_setup_rules(&own) == snake_setup_rules(setup) &&
                      own.first_to == setup->first_to && own.time_seconds == setup->time_seconds;
    snake_setup_release(&own);
    return same;
}

const versus_game *versus_game_of(const snake_setup *setup)
{
    const bool from_lobby = setup->colours[0] > 0 && setup->players > 0;
    for (size_t i = 0; from_lobby && i < VERSUS_GAME_COUNT; i++) {
        if (is_game(&VERSUS_GAMES[i], setup)) {
            return &VERSUS_GAMES[i];
        }
    }
    return NULL;
}

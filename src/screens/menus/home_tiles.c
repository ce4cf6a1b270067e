#include "screens/menus/home_tiles.h"

#include <inttypes.h>

#include "app/player.h"
#include "base/text.h"
#include "options/puzzles.h"
#include "options/snake_challenge.h"
#include "options/worlds.h"
#include "os/os.h"
#include "screens/adventure/journey.h"
#include "screens/daily/challenge_play.h"
#include "screens/screens.h"
#include "screens/snake/mix_choices.h"
#include "screens/versus/games.h"
#include "store/levels.h"

static snake_setup open_field(snake_mode mode, const char *world_name)
{
    snake_setup setup = snake_setup_default();
    setup.mode = mode;
    setup.rules.width = MIX_MEDIUM_WIDTH;
    setup.rules.height = MIX_MEDIUM_HEIGHT;
    setup.rules.length = SNAKE_SCREEN_LENGTH;
    snake_setup_set(&setup, "world", world_name, NULL);
    return setup;
}

static snake_setup classic_setup(const app_context *app)
{
    (void)app;
    return open_field(MODE_CLASSIC, "auto");
}

static snake_setup sprint_setup(const app_context *app)
{
    (void)app;
    return open_field(MODE_SPRINT, "glacier");
}

static snake_setup daily_setup(const app_context *app)
{
    (void)app;
    return challenge_setup(os_today());
}

static snake_setup adventure_setup(const app_context *app)
{
    const journey so_far = journey_of(app_profile(app));
    return open_field(MODE_CLASSIC, WORLD_WORDS[journey_world_of(journey_next(&so_far)) + 1].name);
}

static int64_t best_of(const app_context *app, snake_setup setup)
{
    const bool playable = levels_prepare(&setup, NULL) == SP_OK;
    const int64_t best = playable ? scores_best(&app->store.best, &setup) : 0;
    snake_setup_release(&setup);
    return best;
}

#define SAY(status, ...) sp_append((status).text, sizeof(status).text, __VA_ARGS__)

static home_status adventure_status(const app_context *app)
{
    const journey so_far = journey_of(app_profile(app));
    home_status status = {""};
    if (so_far.cleared == 0) {
        SAY(status, "%d stages in %d worlds", JOURNEY_STAGES, JOURNEY_WORLDS);
    } else if (so_far.cleared == JOURNEY_STAGES) {
        SAY(status, "All %d stages cleared", JOURNEY_STAGES);
    } else {
        SAY(status, "%s · %d of %d stages", journey_stage_name(journey_next(&so_far)).text,
            so_far.cleared, JOURNEY_STAGES);
    }
    return status;
}

static home_status classic_status(const app_context *app)
{
    const int64_t best = best_of(app, classic_setup(app));
    home_status status = {""};
    if (best > 0) {
        SAY(status, "Best %" PRId64, best);
    } else {
        SAY(status, "No score yet");
    }
    return status;
}

static home_status sprint_status(const app_context *app)
{
    const snake_setup setup = sprint_setup(app);
    const int64_t ticks = best_of(app, setup);
    home_status status = {""};
    if (ticks > 0) {
        SAY(status, "Best %.2f s", (double)ticks / setup.speed);
    } else {
        SAY(status, "Race to %d", setup.goal);
    }
    return status;
}

static home_status daily_status(const app_context *app)
{
    const medal won = challenge_medal_of_day(app, os_today());
    const bool tried = app_mark(app, PROGRESS_CHALLENGES, progress_date(os_today()).text) > 0;
    const int streak = app_streak(app);
    home_status status = {""};
    SAY(status, "%s", won != MEDAL_NONE || tried ? medal_title(won) : "Not played");
    if (streak > 0) {
        SAY(status, " · streak %d", streak);
    }
    return status;
}

static home_status puzzles_status(const app_context *app)
{
    const int solved = profile_puzzles(app_profile(app), PUZZLE_SOLVED);
    const int crowns = profile_puzzles(app_profile(app), PUZZLE_CROWNED);
    home_status status = {""};
    if (solved == 0) {
        SAY(status, "%d to solve", puzzle_count());
    } else if (crowns == 0) {
        SAY(status, "%d of %d solved", solved, puzzle_count());
    } else {
        SAY(status, "%d of %d · %d crown%s", solved, puzzle_count(), crowns,
            crowns == 1 ? "" : "s");
    }
    return status;
}

static home_status versus_status(const app_context *app)
{
    (void)app;
    home_status status = {""};
    SAY(status, "%d games, 1 to %d players", VERSUS_GAME_COUNT, SP_SNAKE_MAX_SNAKES);
    return status;
}

static home_status mix_status(const app_context *app)
{
    home_status status = {""};
    snake_setup_title(&app->snake, status.text, sizeof status.text);
    return status;
}

static home_status ladders_status(const app_context *app)
{
    const int seats = app->ladders.people + app->ladders.computers;
    home_status status = {""};
    SAY(status, "A race for %d", seats);
    return status;
}

static screen *set_up_ladders(app_context *app)
{
    return ladders_setup_screen_create(app, false);
}

static screen *start_ladders(app_context *app)
{
    return ladders_setup_screen_create(app, true);
}

/* clang-format off */
const home_tile HOME_ADVENTURE = {
    "Adventure", adventure_status, adventure_setup, adventure_screen_create,
    .scene = {{{"size", "8x7"}, {"start", "5,0"}, {"food-at", "2,6"}},
              {"RRRUULLURRRR"}, home_draw_pieces}};

const home_tile HOME_TILES[HOME_TILE_COUNT] = {
    {"Classic", classic_status, classic_setup,
     .scene = {{{"size", "5x5"}, {"start", "3,0"}, {"food-at", "1,4"}},
               {"RUURR"}, NULL}},
    {"Sprint", sprint_status, sprint_setup,
     .scene = {{{"size", "7x5"}, {"start", "0,0"}, {"food", "2"},
                {"food-at", "3,5 3,6"}},
               {"DRDDRRR"}, home_draw_stopwatch}},
    {"Daily", daily_status, daily_setup, daily_screen_create, daily_start_screen_create, '4',
     .scene = {{{"size", "6x4"}, {"start", "3,0"}, {"food-at", "0,1"}},
               {"RUU"}, home_draw_calendar}},
    {"Puzzles", puzzles_status, NULL, puzzles_screen_create,
     .scene = {{{"size", "5x5"}, {"start", "4,0"}, {"food-at", "4,4"}, {"world", "desert"}},
               {"UUR"}, home_draw_puzzle}},
    {"Versus", versus_status, NULL, versus_screen_create, versus_start_screen_create, '3',
     .scene = {{{"size", "7x5"}, {"players", "2"}, {"food-at", "2,3"}, {"world", "volcano"}},
               {"DLDRR", "URULL"}, NULL}},
    {"Mix your own", mix_status, NULL, snake_setup_screen_create, snake_start_screen_create, '1',
     .scene = {.draw = home_draw_rules}},
    {"Snakes and Ladders", ladders_status, NULL, set_up_ladders, start_ladders, '2',
     .scene = {.draw = home_draw_ladders}},
};
/* clang-format on */

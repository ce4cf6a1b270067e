/* The computer among a level's pieces. */
#include "support/snake_games.h"
#include <serpentine/snake_pilot.h>
#include <serpentine/snake_rival.h>

#define LEGEND                                                                                     \
    "title T\nlength 3\napple o\ncrate $\nmark +\nkey k\ngate G\nice ~\nhedgehog-down H\n"         \
    "exit E\narrow-right >\narrow-left <\n"

static const char *const LEVELS[] = {
    LEGEND "1....#....#...\n.....G....G..E\n.k...#..k.#...\n.....#....#...\n",
    LEGEND ".....#..#...\n1k...G..G..E\n.....#..#...\n.....#..#...\n.....#..#...\nk....#..#...\n",
    LEGEND "1.o.o...#.o..o..\n........#.......\n.o.o.k..G..o..o.\n........#.......\n"
           "..o.....#.o..o..\n........#...o...\n",
    LEGEND "1....<.....\n.....#..o..\n.o...#.....\n.....>.....\n",
    LEGEND "food 2\ngoal exit 4\n1.........##\n...........E\n..........##\n..........##\n",
    LEGEND "1........\n.........\n..$.~.+..\n.........\n.........\n",
    LEGEND "1...H....\n.........\n.......~.\n........E\n",
};

START_TEST(every_strength_and_the_autopilot_win)
{
    sp_rival *brain = sp_rival_create(NULL);
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        for (sp_rival_strength strength = SP_RIVAL_EASY; strength <= SP_RIVAL_STRENGTHS;
             strength++) {
            sp_snake_game *game = game_in_maze((sp_snake_config){0}, LEVELS[i], NULL, 0);
            sp_pilot *autopilot =
                strength == SP_RIVAL_STRENGTHS ? sp_pilot_create(game, NULL) : NULL;
            while (sp_snake_get_state(game) == SP_SNAKE_PLAYING && sp_snake_get_tick(game) < 150) {
                sp_snake_move(game, autopilot != NULL ? sp_pilot_choose(autopilot)
                                                      : sp_rival_choose(brain, game, 0, strength));
            }
            ck_assert_msg(sp_snake_get_state(game) == SP_SNAKE_WON, "level %zu, strength %d", i,
                          strength);
            sp_pilot_destroy(autopilot);
            sp_snake_destroy(game);
        }
    }
    sp_rival_destroy(brain);
}

SUITE(every_strength_and_the_autopilot_win)

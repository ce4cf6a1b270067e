#include "support/rule_games.h"

enum {
    FORESIGHT = 10,
    PATIENCE = 3000
};

sp_snake_config rule_config(const char *rule, uint64_t seed)
{
    return (sp_snake_config){.width = 20,
                             .height = 14,
                             .start = {7, 10},
                             .rules = sp_snake_rules_named(rule),
                             .seed = seed};
}

sp_snake_game *rule_game(const char *rule, uint64_t seed)
{
    return game_with_seed(rule_config(rule, seed), seed);
}

size_t game_count_items(const sp_snake_game *game, const char *kind)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    size_t count = 0;
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        count += strcmp(sp_snake_board_item(board, i).kind->name, kind) == 0;
    }
    return count;
}

sp_snake_item game_item(const sp_snake_game *game, const char *kind)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        if (strcmp(sp_snake_board_item(board, i).kind->name, kind) == 0) {
            return sp_snake_board_item(board, i);
        }
    }
    return (sp_snake_item){0};
}

bool game_change(const sp_snake_game *game, sp_change_kind kind, sp_snake_change *change)
{
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        *change = sp_snake_get_change(game, i);
        if (change->kind == kind) {
            return true;
        }
    }
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes FORESIGHT deep at most. */
static bool survives(const sp_snake_game *game, sp_dir dir, int ticks)
{
    sp_snake_game *copy = sp_snake_copy(game, NULL);
    require(copy != NULL);
    sp_snake_event event;
    require(sp_snake_step(copy, &dir, &event) == SP_OK);
    bool lasts = event.moved && event.crash == SP_CRASH_NONE && ticks == 1;
    for (unsigned turn = 0; turn < 4 && event.moved && event.crash == SP_CRASH_NONE && !lasts;
         turn++) {
        lasts = survives(copy, sp_dir_turn(dir, turn), ticks - 1);
    }
    sp_snake_destroy(copy);
    return lasts;
}

void game_head_for(sp_snake_game *game, sp_cell target)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    sp_dir best = SP_DIR_NONE;
    int64_t least = INT64_MAX;
    for (unsigned turn = 0; turn < 4; turn++) {
        const sp_dir dir = sp_dir_turn(SP_DIR_UP, turn + (unsigned)(sp_snake_get_tick(game) / 3));
        const int64_t distance =
            sp_board_distance(board, sp_cell_step(game_head(game), dir), target);
        if (distance < least && survives(game, dir, FORESIGHT)) {
            least = distance;
            best = dir;
        }
    }
    sp_snake_move(game, best);
}

void game_eat_until(sp_snake_game *game, int64_t score)
{
    while (sp_snake_get_info(game, 0).score < score) {
        require(sp_snake_get_state(game) == SP_SNAKE_PLAYING && sp_snake_get_tick(game) < PATIENCE);
        game_head_for(game, game_food(game));
    }
}

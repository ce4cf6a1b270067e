#include "match/stage.h"

#include <string.h>

#include "match/jam.h"
#include "snake/cell.h"

/* What is pushed either moves on from under the head, or goes, because it has reached a mark. */
static bool is_push(const sp_snake_change *change, const sp_snake_event *event)
{
    const bool moved = change->kind == SP_CHANGE_MOVED;
    return (moved || change->kind == SP_CHANGE_REMOVED) && event->moved &&
           (change->item.kind->traits & SP_ITEM_PUSHED) != 0 &&
           sp_cell_equal(moved ? change->from : change->item.cell, event->cell);
}

static bool is_taking(const sp_snake_game *game, const sp_snake_change *change, const char *item)
{
    return change->kind == SP_CHANGE_TAKEN && sp_snake_get_info(game, change->snake).seat == 0 &&
           strcmp(change->item.kind->name, item) == 0;
}

void stage_count_tick(stage_tally *tally, const sp_level_settings *stage, const sp_snake_game *game,
                      const sp_snake_event *event, sp_dir before)
{
    tally->turns += event->moved && event->dir != before && sp_snake_get_tick(game) > 1;
    tally->warps += event->moved && event->warped;
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        const sp_snake_change change = sp_snake_get_change(game, i);
        tally->pushes += is_push(&change, event);
        for (size_t star = 0; star < stage->star_count; star++) {
            tally->taken[star] += is_taking(game, &change, stage->stars[star].item);
        }
    }
}

int64_t stage_ticks(const sp_level_settings *stage, int seconds)
{
    return (int64_t)seconds * stage->speed;
}

int64_t stage_last_tick(const sp_level_settings *stage)
{
    return stage_ticks(stage,
                       stage->goal.kind == SP_GOAL_SURVIVE ? stage->goal.amount : stage->limit);
}

static bool is_time_up(const sp_level_settings *stage, const sp_snake_game *game)
{
    return (int64_t)sp_snake_get_tick(game) >= stage_last_tick(stage);
}

static bool has_reached_goal(const sp_level_settings *stage, const sp_snake_game *game)
{
    const sp_snake_info own = sp_snake_get_info(game, 0);
    const sp_snake_state state = sp_snake_get_state(game);
    if (state == SP_SNAKE_WON && sp_snake_get_winner(game) == 0) {
        return true;
    }
    switch (stage->goal.kind) {
    case SP_GOAL_EAT: return own.alive && own.score >= stage->goal.amount;
    case SP_GOAL_SURVIVE: return own.alive && is_time_up(stage, game);
    case SP_GOAL_OUTLAST: return own.alive && state == SP_SNAKE_OVER;
    default: return false;
    }
}

sp_snake_state stage_verdict(const sp_level_settings *stage, const sp_snake_game *game)
{
    if (has_reached_goal(stage, game)) {
        return SP_SNAKE_WON;
    }
    const bool out = !sp_snake_get_info(game, 0).alive && stage->goal.kind != SP_GOAL_RACE;
    const bool ended = sp_snake_get_state(game) != SP_SNAKE_PLAYING;
    return out || ended || is_time_up(stage, game) || jam_has_lost_stage(stage, game)
               ? SP_SNAKE_OVER
               : SP_SNAKE_PLAYING;
}

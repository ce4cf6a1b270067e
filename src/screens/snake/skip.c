#include "screens/snake/skip.h"

enum {
    /* The largest board that skips by itself, lying either way. */
    SMALL_LONG_SIDE = 24,
    SMALL_SHORT_SIDE = 16,
    /* Nobody is steering, so a frame may take longer than in play. */
    SLICE_WORK = 2 * PACE_FRAME_WORK,
    /* That count of work overstates what a search of a small board costs. */
    SMALL_SLICE_WORK = 4 * SLICE_WORK
};

bool skip_is_offered(const play *p)
{
    /* A skip would leave a bot no time to answer. */
    return p->phase == PHASE_RUNNING && !p->replaying && play_is_left_to_rivals(p) &&
           !bot_seats_are_playing(&p->bots, p->match.game);
}

bool skip_is_running(const play *p)
{
    return p->skipping && p->phase == PHASE_RUNNING;
}

void skip_start(play *p)
{
    p->skipping |= skip_is_offered(p);
}

static bool is_small(const sp_snake_board *board)
{
    const int32_t width = sp_snake_board_width(board);
    const int32_t height = sp_snake_board_height(board);
    return MAX(width, height) <= SMALL_LONG_SIDE && MIN(width, height) <= SMALL_SHORT_SIDE;
}

sp_status skip_update(play *p, int64_t elapsed, sp_error *error)
{
    p->watched = skip_is_offered(p) ? p->watched + elapsed : 0;
    const bool small = is_small(sp_snake_get_board(p->match.game));
    const uint64_t slice = small ? SMALL_SLICE_WORK : SLICE_WORK;
    if (small && p->watched >= SKIP_AFTER) {
        skip_start(p);
    }
    sp_status status = SP_OK;
    uint64_t work = 0;
    /* An update that takes no time follows a key or a movement of the mouse, and is no frame. */
    while (status == SP_OK && elapsed > 0 && skip_is_running(p) && work < slice &&
           !outbox_is_full(p->trace)) {
        const uint64_t searched = p->match.replay_cost;
        work += pace_thinking_work(&p->match, false) + p->match.tick_work;
        status = play_tick(p, error);
        work += p->match.replay_cost - searched;
    }
    return status;
}

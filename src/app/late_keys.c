#include "app/late_keys.h"

#include "base/macros.h"

bool late_keys_update(late_keys *late, bool ended, int64_t elapsed)
{
    if (ended != late->ended) {
        *late = (late_keys){ended, ended ? LATE_KEYS_WAIT : 0};
    } else {
        late->wait = MAX(late->wait - elapsed, 0);
    }
    return late->wait > 0;
}

bool late_keys_catch(late_keys *late, const action *act, bool plays)
{
    if (late->wait > 0 && plays && !act->repeat) {
        late->wait = LATE_KEYS_WAIT;
    }
    return late->wait > 0 && (plays || !action_is_pointer(act));
}

#include "snake/body.h"

bool sp_body_init(sp_body *body, sp_cell head)
{
    *body = (sp_body){0};
    return sp_deque_init(&body->order) && sp_cellset_init(&body->cells) &&
           sp_body_advance(body, head, true) == SP_ADDED;
}

void sp_body_release(sp_body *body)
{
    sp_deque_release(&body->order);
    sp_cellset_release(&body->cells);
}

bool sp_body_copy(sp_body *copy, const sp_body *body)
{
    const bool ordered = sp_deque_copy(&copy->order, &body->order);
    return sp_cellset_copy(&copy->cells, &body->cells) && ordered;
}

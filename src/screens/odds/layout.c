#include "screens/odds/layout.h"

/* In units. */
static const float MARGIN = 20;
static const float WIDEST = 1400;
static const float TITLE_WIDTH = 128;
static const float NOTES_WIDTH = 300; /* The least. */
static const float NOTES_HEIGHT = 300;
static const float LEAD_HEIGHT = 124;
static const float BACK_WIDTH = 150;
static const float SAVES_WIDTH = 500;

static const float NOTES_SHARE = 0.31F;

static void divide_wide(odds_layout *l, rect body, float u)
{
    const float width = greater(NOTES_WIDTH * u, NOTES_SHARE * body.w);
    l->picture = (rect){body.x, body.y, body.w - width - 14 * u, body.h};
    l->notes = (rect){body.x + body.w - width, body.y, width, body.h};
    l->lead = l->detail = rect_grow(l->notes, -ODDS_PADDING * u);
    l->lead.h = LEAD_HEIGHT * u;
    l->detail.y += l->lead.h;
    l->detail.h -= l->lead.h;
}

static void divide_tall(odds_layout *l, rect body, float u)
{
    const float height = greater(NOTES_HEIGHT * u, NOTES_SHARE * body.h);
    l->picture = (rect){body.x, body.y, body.w, body.h - height - 16 * u};
    l->notes = (rect){body.x, body.y + body.h - height, body.w, height};
    l->lead = l->detail = rect_grow(l->notes, -ODDS_PADDING * u);
    l->lead.w *= 0.4F;
    l->detail.w /= 2;
    l->detail.x += l->detail.w;
}

odds_layout odds_layout_of(const ui_context *ui)
{
    const float u = ui->unit;
    const float width = lesser(ui->size.x - 2 * MARGIN * u, WIDEST * u);
    const float left = (ui->size.x - width) / 2;
    const float button = ODDS_BUTTON_HEIGHT * u;
    const float foot = ui->size.y - button - 14 * u;
    odds_layout l = {
        .title = {left + 4 * u, 34 * u},
        .subject = {left + TITLE_WIDTH * u, 16 * u, width - TITLE_WIDTH * u, 36 * u},
        .tabs = {left, 66 * u, width, button},
        .back = {left, foot, BACK_WIDTH * u, button},
        .saves = {left + width - SAVES_WIDTH * u, foot, SAVES_WIDTH * u, button},
    };
    const float top = l.tabs.y + l.tabs.h + 12 * u;
    const rect body = {left, top, width, foot - 16 * u - top};
    (ui->size.y > 1.1F * ui->size.x ? divide_tall : divide_wide)(&l, body, u);
    l.actions = (rect){l.detail.x, l.detail.y + l.detail.h - button, l.detail.w, button};
    return l;
}

#include "screens/profiles/layout.h"

/* In units. */
static const float WIDEST = 1152;
static const float MARGIN = 24;
static const float HEADING = 84;
static const float HINTS = 46;
static const float GAP = 18;
static const vec BACK = {150, 44};
static const vec LARGEST_CARD = {290, 470};
static const vec LEAST_CARD = {188, 236};
static const float LEAST_PICTURE = 80;
static const float ROOMY_WORDS = 270; /* What is under the picture, on a card that has one. */
static const float PADDING = 12;
static const float BUTTON = 32;

static vec card_size(vec room, size_t cards, size_t columns, float u)
{
    const size_t rows = (cards + columns - 1) / columns;
    return (vec){lesser((room.x + GAP * u) / (float)columns - GAP * u, LARGEST_CARD.x * u),
                 lesser((room.y + GAP * u) / (float)rows - GAP * u, LARGEST_CARD.y * u)};
}

/* Returns the number of columns that gives the cards most room. */
static size_t choose_columns(vec room, size_t cards, float u)
{
    size_t best = 1;
    float best_scale = 0;
    for (size_t columns = 1; columns <= cards; columns++) {
        const vec size = card_size(room, cards, columns, u);
        const float scale = lesser(size.x / LEAST_CARD.x, size.y / LEAST_CARD.y);
        if (scale > best_scale) {
            best = columns;
            best_scale = scale;
        }
    }
    return best;
}

profiles_layout profiles_layout_of(const ui_context *ui, size_t cards)
{
    const float u = ui->unit;
    const float width = lesser(ui->size.x - 2 * MARGIN * u, WIDEST * u);
    profiles_layout l = {.heading = {(ui->size.x - width) / 2, 8 * u, width, HEADING * u}};
    l.back = rect_around((vec){l.heading.x + width - BACK.x / 2 * u, rect_centre(l.heading).y},
                         BACK.x * u, BACK.y * u);
    const float top = l.heading.y + l.heading.h;
    const vec room = {width, ui->size.y - top - HINTS * u};
    const size_t columns = choose_columns(room, cards, u);
    const size_t rows = (cards + columns - 1) / columns;
    const vec size = card_size(room, cards, columns, u);
    const vec pitch = {size.x + GAP * u, size.y + GAP * u};
    const vec first = {(ui->size.x + GAP * u - (float)columns * pitch.x) / 2,
                       top + (room.y + GAP * u - (float)rows * pitch.y) / 2};
    for (size_t i = 0; i < cards; i++) {
        const size_t row = i / columns;
        l.cards[i] = (rect){roundf(first.x + (float)(i % columns) * pitch.x),
                            roundf(first.y + (float)row * pitch.y), roundf(size.x), roundf(size.y)};
    }
    return l;
}

profile_card_layout profile_card_layout_of(const ui_context *ui, rect card)
{
    const float u = ui->unit;
    const float spare = roundf(card.h - ROOMY_WORDS * u);
    profile_card_layout l = {
        .picture = {card.x, card.y, card.w, spare >= LEAST_PICTURE * u ? spare : 0}};
    const rect inner = rect_grow(card, -PADDING * u);
    const float top = card.y + l.picture.h + PADDING / 2 * u;
    const float half = (inner.w - PADDING / 2 * u) / 2;
    l.rename = (rect){inner.x, inner.y + inner.h - (BUTTON + 2) * u, half, BUTTON * u};
    l.discard = rect_shift(l.rename, (vec){inner.w - half, 0});
    const float height = l.rename.y - PADDING / 2 * u - top;
    l.name = (rect){inner.x, top, inner.w, 0.27F * height};
    l.badges = (rect){inner.x, top + l.name.h, inner.w, 0.17F * height};
    l.figures = (rect){inner.x + 4 * u, top + 0.47F * height, inner.w - 8 * u, 0.53F * height};
    return l;
}

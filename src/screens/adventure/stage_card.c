#include "screens/adventure/stage_card.h"

#include <stdio.h>

#include "screens/adventure/stars.h"
#include "store/levels.h"
#include "ui/menu.h"

/* In units. */
static const float PADDING = 14;
static const float GAP = 18;
static const vec WIDE_BUTTON = {124, 56};
static const float TALL_BUTTON = 60;
static const float RING = 8; /* Room for the focus ring. */
static const float OBJECTIVES_WIDTH = 252;
static const float PICTURE_SHAPE = 1.36F; /* Its width over its height. */
static const float TALL_TEXT = 1.2F;      /* How much larger the text is in a tall window. */
static const float SMALLEST_TITLE = 0.7F; /* Of its usual size. */

typedef struct card_parts {
    rect picture, words, objectives, button;
} card_parts;

static void explain_lock(stage_card *card, const journey *j, int stage)
{
    const int world_index = journey_world_of(stage);
    const int lacking = journey_stars_to_enter(world_index) - j->star_count;
    if (lacking > 0) {
        snprintf(card->idea, sizeof card->idea, "Earn %d more star%s to enter the %s.", lacking,
                 lacking == 1 ? "" : "s", journey_world_name(world_index));
    } else {
        snprintf(card->idea, sizeof card->idea, "Clear %s or %s to open this stage.",
                 journey_stage_name(MAX(stage - JOURNEY_OPEN_AHEAD, 0)).text,
                 journey_stage_name(stage - 1).text);
    }
}

static sp_status describe(stage_card *card, const snake_match *m, sp_error *error)
{
    const sp_snake_level *level = m->setup.levels[0];
    snprintf(card->title, sizeof card->title, "%s · %s", journey_stage_name(m->setup.stage).text,
             sp_snake_level_get_info(level).title);
    snprintf(card->name, sizeof card->name, "%s", sp_snake_level_get_info(level).title);
    snprintf(card->idea, sizeof card->idea, "%s", sp_snake_level_get_settings(level)->idea);
    for (int i = 0; i < objective_count(level); i++) {
        card->objectives[i] = objective_words(level, i);
    }
    return preview_pose_match(&card->board, m, error);
}

sp_status stage_card_fill(stage_card *card, const journey *j, int stage, sp_error *error)
{
    stage_card_release(card);
    card->earned = j->stars[stage];
    card->locked = stage >= j->open;
    snake_setup setup = journey_setup(stage);
    snake_match m = {0};
    sp_status status = levels_prepare(&setup, error);
    status = status == SP_OK ? match_start(&m, &setup, error) : status;
    status = status == SP_OK ? describe(card, &m, error) : status;
    match_release(&m);
    snake_setup_release(&setup);
    if (card->locked) {
        explain_lock(card, j, stage);
    }
    return status;
}

void stage_card_release(stage_card *card)
{
    preview_release(&card->board);
    *card = (stage_card){0};
}

static card_parts parts_of(const map_layout *l)
{
    const float u = l->unit;
    rect room = rect_grow(l->card, -PADDING * u);
    card_parts p = {.picture =
                        rect_cut_left(&room, (l->tall ? 1.1F : PICTURE_SHAPE) * room.h, GAP * u)};
    if (l->tall) {
        const float rest = room.h - (TALL_BUTTON + 2 * RING) * u;
        p.words = (rect){room.x, room.y, room.w, rest / 2};
        p.objectives = (rect){room.x, room.y + rest / 2, room.w, rest / 2 - RING * u};
        p.button = (rect){room.x, room.y + rest + RING * u, room.w - RING * u, TALL_BUTTON * u};
    } else {
        p.words = rect_cut_left(&room, room.w - (OBJECTIVES_WIDTH + WIDE_BUTTON.x + GAP + RING) * u,
                                GAP / 2 * u);
        p.objectives = rect_cut_left(&room, OBJECTIVES_WIDTH * u, GAP / 2 * u);
        p.button = rect_around(rect_centre(room), WIDE_BUTTON.x * u, WIDE_BUTTON.y * u);
    }
    return p;
}

rect stage_card_button(const map_layout *l)
{
    return parts_of(l).button;
}

/* The title and the idea are centred together, however many lines the idea takes. */
static void draw_words(canvas *c, const ui_context *ui, rect room, float scale,
                       const stage_card *card)
{
    text_style title = ui_bold(ui, (TEXT_LARGE + 4) * scale, ui->theme->text, ALIGN_LEFT);
    const float line = 1.3F * title.size;
    const bool numbered = SMALLEST_TITLE * text_width(c, title, card->title) <= room.w;
    const char *name = numbered ? card->title : card->name;
    title.size *= clamp(0.97F * room.w / text_width(c, title, name), SMALLEST_TITLE, 1);
    text_style idea =
        ui_within(ui_plain(ui, TEXT_BODY * scale, ui->theme->muted, ALIGN_LEFT), room.w);
    if (line + text_paragraph_height(c, idea, card->idea) > room.h) {
        idea.size = (TEXT_SMALL - 1) * scale * ui->unit;
    }
    const float top = room.y + (room.h - line - text_paragraph_height(c, idea, card->idea)) / 2;
    text_draw(c, (vec){room.x, top + line / 2}, ui_within(title, room.w), name);
    text_paragraph(c, (vec){room.x, top + line + 0.7F * idea.size}, idea, card->idea);
}

static void draw_objectives(canvas *c, const ui_context *ui, rect room, float scale,
                            const stage_card *card)
{
    const float star = 26 * scale;
    const float indent = (star + 6) * ui->unit;
    const text_style style =
        ui_within(ui_plain(ui, TEXT_BODY * scale, ui->theme->text, ALIGN_LEFT), room.w - indent);
    for (int i = 0; i < JOURNEY_STAGE_STARS && card->objectives[i].text[0] != '\0'; i++) {
        const float y = room.y + room.h * ((float)i + 0.5F) / JOURNEY_STAGE_STARS;
        stars_draw_one(c, ui, (vec){room.x + star / 2 * ui->unit, y}, star, card->earned >> i & 1U);
        text_draw(c, (vec){room.x + indent, y}, style, card->objectives[i].text);
    }
}

void stage_card_draw(canvas *c, const ui_context *ui, const map_layout *l, const stage_card *card)
{
    const card_parts p = parts_of(l);
    const float scale = l->tall ? TALL_TEXT : 1;
    menu_draw_card(c, ui, l->card);
    preview_draw_view(c, ui, p.picture, 12 * ui->unit, PREVIEW_BORDERED, &card->board.view);
    draw_words(c, ui, p.words, scale, card);
    draw_objectives(c, ui, p.objectives, scale, card);
}

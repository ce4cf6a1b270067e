#include "screens/versus/draw.h"

#include "base/text.h"
#include "options/snake_options.h"
#include "screens/snake/seats.h"
#include "ui/art.h"
#include "ui/menu.h"

/* In units. */
static const float CAPTION = 56;
static const float PADDING = 14;
static const float FACE = 62;

typedef struct seat_words {
    const char *name;
    char detail[WIDGET_TEXT_SIZE];
    char prompt[WIDGET_TEXT_SIZE];
} seat_words;

#define SAY(text, ...) sp_append(text, sizeof(text), __VA_ARGS__)

void versus_draw_game(canvas *c, const ui_context *ui, rect area, const versus_game *game,
                      const home_picture *p)
{
    const float u = ui->unit;
    const float height = roundf(area.h - CAPTION * u);
    const float width = area.w - 2 * PADDING * u;
    const vec at = {area.x + PADDING * u, area.y + height};
    menu_draw_card(c, ui, area);
    home_picture_draw(c, ui, (rect){area.x, area.y, area.w, height}, p);
    text_draw(c, (vec){at.x, at.y + 17 * u},
              ui_within(ui_bold(ui, TEXT_LARGE, ui->theme->text, ALIGN_LEFT), width), game->title);
    text_draw(c, (vec){at.x, at.y + 39 * u},
              ui_within(ui_plain(ui, TEXT_SMALL - 1, ui->theme->muted, ALIGN_LEFT), width),
              game->explanation);
}

static void describe_person(seat_words *words, const ui_context *ui, lobby_person person)
{
    if (person.key_set == LOBBY_ANY_KEYS) {
        SAY(words->detail, "Any keys");
    } else if (person.by_pad) {
        SAY(words->detail, "Pad %d", person.key_set + 1);
    } else {
        SAY(words->detail, "%s", ui->key_names[person.key_set]);
    }
}

/* Each seat with no person names one key set that is free. The arrows are named last. */
static void invite(seat_words *words, const ui_context *ui, const lobby *l, int seat)
{
    int place = l->count;
    for (int i = 1; i <= KEY_SETS; i++) {
        const int key_set = i % KEY_SETS;
        if (lobby_seat_of(l, key_set) < 0 && place++ == seat) {
            SAY(words->prompt, "%s to join", ui->by_pad ? "Press A" : ui->key_names[key_set]);
        }
    }
}

static void draw_words(canvas *c, const ui_context *ui, rect area, const seat_words *words)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const float left = area.x + (FACE + PADDING) * u;
    const float width = area.x + area.w - left - PADDING / 2 * u;
    text_draw(c, (vec){left, area.y + 25 * u},
              ui_within(ui_bold(ui, TEXT_LARGE - 1, colors->text, ALIGN_LEFT), width), words->name);
    text_draw(c, (vec){left, area.y + 48 * u},
              ui_within(ui_plain(ui, TEXT_SMALL, colors->muted, ALIGN_LEFT), width), words->detail);
    text_draw(c, (vec){rect_centre(area).x, rect_centre(versus_swatch(ui, area, 0)).y},
              ui_within(ui_bold(ui, TEXT_SMALL - 1, colors->muted, ALIGN_CENTRE),
                        area.w - 2 * PADDING * u),
              words->prompt);
}

static void draw_swatches(canvas *c, const ui_context *ui, rect area, int chosen)
{
    const float u = ui->unit;
    for (int i = 0; i < THEME_SKINS; i++) {
        const vec at = rect_centre(versus_swatch(ui, area, i));
        if (i == chosen) {
            shape_disc(c, at, 10.5F * u, ui->theme->text);
        }
        shape_disc(c, at, (i == chosen ? 8 : 6) * u, ui->theme->skins[i].head);
    }
    for (int side = -1; side <= 1; side += 2) {
        const vec at = rect_centre(versus_swatch(ui, area, side < 0 ? -1 : THEME_SKINS));
        shape_pointer(c, at, (vec){(float)side, 0}, 6 * u, ui->theme->muted);
    }
}

void versus_draw_seats(canvas *c, const ui_context *ui, const versus_layout *layout, const lobby *l,
                       int seats)
{
    const float u = ui->unit;
    const snake_setup setup = lobby_setup(l, SP_SNAKE_MAX_SNAKES);
    const int playing = l->count + lobby_rivals(l, seats);
    for (int seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        const rect area = layout->seats[seat];
        const rect portrait = {area.x + PADDING / 2 * u, area.y + 2 * u, FACE * u, FACE * u};
        const bool taken = seat < snake_setup_snakes(&setup);
        seat_words words = {.name = taken ? seat_name(&setup, (size_t)seat) : "Empty"};
        menu_draw_card(c, ui, area);
        if (taken) {
            seat_draw_face(c, ui, rect_grow(portrait, seat < playing ? -3 * u : -12 * u), &setup,
                           (size_t)seat);
        } else {
            shape_disc(c, rect_centre(portrait), 0.3F * portrait.w,
                       color_fade(ui->theme->muted, 0.25F));
        }
        if (seat < l->count) {
            describe_person(&words, ui, l->people[seat]);
            draw_swatches(c, ui, area, l->people[seat].skin);
        } else if (seat < playing) {
            SAY(words.detail, "%s rival", SNAKE_STRENGTHS[l->strength].title);
        } else if (taken) {
            SAY(words.detail, "Sits this out");
        }
        if (seat < l->count && l->count > 1) {
            art_cross(c, rect_centre(layout->leave[seat]), 4 * u, 2.5F * u, ui->theme->muted);
        }
        invite(&words, ui, l, seat);
        draw_words(c, ui, area, &words);
    }
}

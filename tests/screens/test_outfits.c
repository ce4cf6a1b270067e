/* What skins, hats and fruits look like on a board, measured from its pixels. */
#include <stdlib.h>
#include <string.h>

#include "screens/snake/draw.h"
#include "screens/snake/preview.h"
#include "support/contrast.h"
#include "support/suite.h"
#include "ui/art.h"

enum {
    CELL = 28,
    CELLS = 7,
    SIDE = CELL * CELLS,
    PIXELS = SIDE * SIDE,
    LOOKS = THEME_COUNT * (WORLD_COUNT + 1) /* Each theme with each value of the option. */
};

static const rect WHOLE = {0, 0, SIDE, SIDE};

typedef struct studio {
    canvas *c;
    ui_context ui;
    preview shown;
    color pixels[PIXELS];
} studio;

static studio s;

/* The snake starts in the top left corner, and grows to cover its moves. */
static void open_studio(const char *moves)
{
    s = (studio){.c = canvas_create(NULL), .ui = ui_make(theme_default(), 1280, 720)};
    snake_setup setup = snake_setup_default();
    setup.rules.width = setup.rules.height = CELLS;
    setup.rules.length = CELLS;
    sp_error error;
    require(snake_setup_set(&setup, "start", "0,0", &error) == SP_OK &&
            snake_setup_set(&setup, "food-at", "6,0", &error) == SP_OK &&
            preview_pose(&s.shown, &setup, moves, &error) == SP_OK);
    snake_setup_release(&setup);
}

static void close_studio(void)
{
    preview_release(&s.shown);
    canvas_destroy(s.c);
}

static void finish(void)
{
    picture frame;
    require(canvas_finish(s.c, &frame, NULL) == SP_OK);
    memcpy(s.pixels, frame.pixels, sizeof s.pixels);
}

static void shoot(outfit worn)
{
    s.ui.outfit = worn;
    canvas_begin(s.c, SIDE, SIDE, BLACK);
    preview_draw_view(s.c, &s.ui, WHOLE, 0, PREVIEW_BORDERLESS, &s.shown.view);
    finish();
}

static void set_look(int look)
{
    s.ui.theme = theme_at(look % THEME_COUNT);
    s.shown.view.world = look / THEME_COUNT;
}

/* Returns the next of a kind after `thing`, or for NULL the first. The usual one is left out. */
static const cosmetic *next_of(cosmetic_kind kind, const cosmetic *thing)
{
    const cosmetic_list *all = cosmetics_all();
    for (thing = thing != NULL ? thing + 1 : all->at; thing < all->at + all->count; thing++) {
        if (thing->kind == kind && !cosmetic_is_usual(thing)) {
            return thing;
        }
    }
    return NULL;
}

static outfit only(const cosmetic *thing)
{
    return outfit_with((outfit){0}, thing);
}

/* Counts the pixels of an area that have 3:1 against both colours of the floor. */
static int count_loud(int left, int top, int width, int height)
{
    const world *place = snake_view_world(&s.ui, &s.shown.view);
    int loud = 0;
    for (int i = 0; i < width * height; i++) {
        const color paint = s.pixels[(top + i / width) * SIDE + left + i % width];
        loud += contrast_between(paint, place->floor[0]) >= 3 &&
                contrast_between(paint, place->floor[1]) >= 3;
    }
    return loud;
}

START_TEST(both_sides_of_every_skin_stand_out_in_every_look)
{
    open_studio("DRRRRRR");
    for (const cosmetic *hide = NULL; (hide = next_of(COSMETIC_SKIN, hide)) != NULL;) {
        for (int look = 0; look < LOOKS; look++) {
            set_look(look);
            shoot(only(hide));
            for (int x = CELL; x < 5 * CELL; x += 5) {
                if (count_loud(x, CELL, 1, CELL / 2) == 0 ||
                    count_loud(x, CELL + CELL / 2, 1, CELL / 2) == 0) {
                    ck_abort_msg("%s is lost at %d in look %d", hide->id, x, look);
                }
            }
        }
    }
    close_studio();
}

START_TEST(every_fruit_stands_out_in_every_look)
{
    open_studio("R");
    for (int look = 0; look < LOOKS; look++) {
        set_look(look);
        for (const cosmetic *fruit = NULL; (fruit = next_of(COSMETIC_FRUIT, fruit)) != NULL;) {
            shoot(only(fruit));
            const int loud = count_loud(0, SIDE - CELL, CELL, CELL);
            ck_assert_msg(loud >= 2 * CELL, "%s has %d in look %d", fruit->id, loud, look);
        }
    }
    close_studio();
}

START_TEST(a_hat_shows_and_stays_behind_the_eyes_whichever_way_the_snake_goes)
{
    static const char *const TO_THE_MIDDLE[] = {"DDDDDRRRUU", "DDDRRR", "RRRDDD", "RRRRRDDDLL"};
    static const vec WAYS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static color bare[PIXELS];
    for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
        open_studio(TO_THE_MIDDLE[way]);
        shoot((outfit){0});
        memcpy(bare, s.pixels, sizeof bare);
        for (const cosmetic *hat = NULL; (hat = next_of(COSMETIC_HAT, hat)) != NULL;) {
            shoot(only(hat));
            int covered = 0;
            for (int i = 0; i < PIXELS; i++) {
                const vec at =
                    vec_sub((vec){(float)(i % SIDE), floorf((float)i / SIDE)}, rect_centre(WHOLE));
                const bool on_neck = vec_dot(at, WAYS[way]) < 0 &&
                                     fabsf(vec_dot(at, vec_right(WAYS[way]))) < 0.75F * CELL;
                covered += s.pixels[i] != bare[i];
                if (s.pixels[i] != bare[i] && !on_neck) {
                    ck_abort_msg("%s covers %g, %g going way %zu", hat->id, at.x, at.y, way);
                }
            }
            ck_assert_int_gt(covered, CELL * CELL / 5);
        }
        close_studio();
    }
}

static int channel_gap(color a, color b, int shift)
{
    return abs((int)(a >> shift & 0xFFU) - (int)(b >> shift & 0xFFU));
}

/* Returns the share of the pixels in either picture that are plainly different in the other. */
static double unlikeness(const color *first, const color *second, color ground)
{
    int drawn = 0;
    int different = 0;
    for (int i = 0; i < PIXELS; i++) {
        drawn += first[i] != ground || second[i] != ground;
        different += channel_gap(first[i], second[i], 16) + channel_gap(first[i], second[i], 8) +
                         channel_gap(first[i], second[i], 0) >
                     90;
    }
    return (double)different / drawn;
}

START_TEST(no_fruit_looks_like_another_piece)
{
    static color piece[PIXELS];
    const color ground = RGB(0x808080);
    int compared = 0;
    open_studio("R");
    for (size_t rule = 0; sp_snake_rule_at(rule) != NULL; rule++) {
        const sp_item_kind *const *kind = sp_snake_rule_at(rule)->kinds;
        for (; kind != NULL && *kind != NULL; kind++) {
            canvas_begin(s.c, SIDE, SIDE, ground);
            art_item(s.c, s.ui.theme, (*kind)->name, rect_centre(WHOLE), 2 * CELL, 1);
            finish();
            memcpy(piece, s.pixels, sizeof piece);
            for (const cosmetic *fruit = NULL; (fruit = next_of(COSMETIC_FRUIT, fruit)) != NULL;) {
                canvas_begin(s.c, SIDE, SIDE, ground);
                art_fruit(s.c, s.ui.theme, only(fruit), rect_centre(WHOLE), 2 * CELL, 1);
                finish();
                const double apart = unlikeness(piece, s.pixels, ground);
                ck_assert_msg(apart > 0.5, "%s and %s differ by only %.2f", fruit->id,
                              (*kind)->name, apart);
                compared++;
            }
        }
    }
    ck_assert_int_gt(compared, 80);
    close_studio();
}

static attire attire_in(int players, int rivals, size_t snake)
{
    snake_setup setup = snake_setup_default();
    setup.players = players;
    setup.rivals = rivals;
    sp_error error;
    require(preview_pose(&s.shown, &setup, "", &error) == SP_OK);
    snake_setup_release(&setup);
    return snake_attire(&s.ui, &s.shown.view, snake);
}

START_TEST(only_the_first_person_is_dressed_and_keeps_the_seats_colours_in_company)
{
    open_studio("R");
    const cosmetic *rainbow = cosmetic_find(COSMETIC_SKIN, "rainbow");
    const skin *seats = s.ui.theme->skins;
    s.ui.outfit = outfit_with(only(rainbow), cosmetic_find(COSMETIC_HAT, "crown"));
    ck_assert_uint_eq(attire_in(1, 0, 0).colors.head, rainbow->flesh[0]);
    ck_assert_uint_eq(attire_in(1, 0, 0).band_count, rainbow->flesh_count);
    for (size_t seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        const attire a = attire_in(2, 2, seat);
        ck_assert_mem_eq(&a.colors, &seats[seat], sizeof a.colors);
        ck_assert_uint_eq(a.band_count, 0);
        ck_assert_pstr_eq(a.hat, seat == 0 ? "crown" : NULL);
        ck_assert_pstr_eq(a.pattern, seat == 0 ? rainbow->pattern : NULL);
    }
    ck_assert_ptr_null(attire_in(0, 2, 0).hat);
    close_studio();
}

SUITE(both_sides_of_every_skin_stand_out_in_every_look, every_fruit_stands_out_in_every_look,
      a_hat_shows_and_stays_behind_the_eyes_whichever_way_the_snake_goes,
      no_fruit_looks_like_another_piece,
      only_the_first_person_is_dressed_and_keeps_the_seats_colours_in_company)

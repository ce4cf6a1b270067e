/* What the board looks like, measured from its pixels. */
#include <stdlib.h>
#include <string.h>

#include "screens/snake/draw.h"
#include "screens/snake/preview.h"
#include "support/contrast.h"
#include "support/snake_games.h"
#include "ui/art.h"

enum {
    WIDTH = 854,
    HEIGHT = 640,
    LOOKS = THEME_COUNT * (WORLD_COUNT + 1) /* Each theme with each value of the option. */
};

typedef struct studio {
    canvas *c;
    ui_context ui;
    sp_snake_game *game;
    snake_view view;
    camera aim;
    picture frame;
} studio;

static void open_studio(studio *s, sp_snake_game *game)
{
    *s = (studio){.c = canvas_create(NULL), .ui = ui_make(theme_default(), WIDTH, HEIGHT)};
    s->game = game;
    require(s->c != NULL && snake_view_reset(&s->view, game));
}

static void close_studio(studio *s)
{
    canvas_destroy(s->c);
    snake_view_release(&s->view);
    sp_snake_destroy(s->game);
}

static void play_moves(studio *s, const char *moves)
{
    for (; *moves != '\0'; moves++) {
        snake_view_animate(&s->view, 1, 1);
        require(snake_view_follow(&s->view, game_ticks(s->game, (char[]){*moves, '\0'}).of));
    }
    snake_view_animate(&s->view, 1, 1);
}

static void shoot(studio *s)
{
    s->aim = camera_aim(&s->view, snake_board_room(&s->ui), s->ui.unit);
    canvas_begin(s->c, WIDTH, HEIGHT, snake_view_world(&s->ui, &s->view)->ground);
    snake_draw_board(s->c, &s->ui, s->aim, &s->view, NULL);
    require(canvas_finish(s->c, &s->frame, NULL) == SP_OK);
}

static void shoot_look(studio *s, int look)
{
    s->ui.theme = theme_at(look % THEME_COUNT);
    s->view.world = look / THEME_COUNT;
    shoot(s);
}

static color pixel(const studio *s, vec at)
{
    return s->frame.pixels[(int)at.y * WIDTH + (int)at.x];
}

static rect square(const studio *s, sp_cell cell)
{
    return rect_around(camera_centre(&s->aim, cell), s->aim.cell, s->aim.cell);
}

/* Returns the share of an area that has 3:1 against both colours of the floor. */
static double loud_share(const studio *s, rect area)
{
    const world *place = snake_view_world(&s->ui, &s->view);
    int loud = 0;
    for (int y = 0; y < (int)area.h; y++) {
        for (int x = 0; x < (int)area.w; x++) {
            const color paint = pixel(s, (vec){area.x + (float)x, area.y + (float)y});
            loud += contrast_between(paint, place->floor[0]) >= 3 &&
                    contrast_between(paint, place->floor[1]) >= 3;
        }
    }
    return (double)loud / ((int)area.w * (int)area.h);
}

static void expect_loud(const studio *s, rect area, double least, const char *what, int look)
{
    const double share = loud_share(s, area);
    ck_assert_msg(share >= least, "only %.2f of %s stands out in theme %d, world %d", share, what,
                  look % THEME_COUNT, look / THEME_COUNT);
}

/* Returns a stretch of the band just outside one side of the field. */
static rect beyond(const studio *s, sp_dir side)
{
    const rect field = s->aim.field;
    const vec way = dir_vector(side);
    const vec middle =
        vec_add(rect_centre(field), (vec){way.x * (field.w / 2 + 5), way.y * (field.h / 2 + 5)});
    return way.x == 0 ? rect_around(middle, 64, 10) : rect_around(middle, 10, 64);
}

START_TEST(walls_and_the_edge_stand_out_in_every_look)
{
    studio s;
    open_studio(
        &s, game_in_maze((sp_snake_config){0},
                         "1.........\n..........\n....###...\n..........\n..........\n..........\n",
                         &(sp_cell){5, 9}, 1));
    for (int look = 0; look < LOOKS; look++) {
        shoot_look(&s, look);
        expect_loud(&s, square(&s, (sp_cell){2, 5}), 0.6, "a wall", look);
        for (sp_dir side = SP_DIR_UP; side <= SP_DIR_LEFT; side++) {
            expect_loud(&s, beyond(&s, side), 0.5, "the edge", look);
        }
        ck_assert_double_eq(loud_share(&s, (rect){s.aim.field.x + 8, square(&s, (sp_cell){4, 0}).y,
                                                  s.aim.field.w - 16, s.aim.cell}),
                            0);
    }
    close_studio(&s);
}

START_TEST(an_edge_that_wraps_has_no_wall)
{
    studio s;
    open_studio(&s, game_with_seed((sp_snake_config){.width = 12, .height = 9, .wrap = true}, 1));
    for (int look = 0; look < LOOKS; look++) {
        shoot_look(&s, look);
        for (sp_dir side = SP_DIR_UP; side <= SP_DIR_LEFT; side++) {
            ck_assert_double_lt(loud_share(&s, beyond(&s, side)), 0.05);
        }
    }
    close_studio(&s);
}

START_TEST(a_board_that_scrolls_has_a_wall_only_where_it_ends)
{
    studio s;
    const sp_snake_config config = {
        .width = INT32_MAX, .height = INT32_MAX, .start = {INT32_MAX - 2, INT32_MAX - 2}};
    open_studio(&s, game_with_list(config, &(sp_cell){0, 0}, 1));
    for (int look = 0; look < LOOKS; look++) {
        shoot_look(&s, look);
        expect_loud(&s, beyond(&s, SP_DIR_RIGHT), 0.5, "the edge", look);
        expect_loud(&s, beyond(&s, SP_DIR_DOWN), 0.5, "the edge", look);
        ck_assert_double_eq(loud_share(&s, beyond(&s, SP_DIR_UP)), 0);
        ck_assert_double_eq(loud_share(&s, beyond(&s, SP_DIR_LEFT)), 0);
    }
    close_studio(&s);
}

/* These need only an outline that stands out. */
START_TEST(snakes_and_poison_stand_out_in_every_look)
{
    studio s;
    const sp_snake_config config = {
        .width = 24, .height = 16, .snakes = SP_SNAKE_MAX_SNAKES, .length = 6, .poison = true};
    open_studio(&s, game_with_list(config, &(sp_cell){8, 12}, 1));
    for (int tick = 0; tick < 3; tick++) {
        sp_snake_event events[SP_SNAKE_MAX_SNAKES];
        sp_snake_step_all(s.game, (sp_dir[SP_SNAKE_MAX_SNAKES]){SP_DIR_NONE}, events);
        require(snake_view_follow(&s.view, events));
    }
    snake_view_animate(&s.view, 1, 1);
    const sp_cell poison = sp_snake_board_poison(sp_snake_get_board(s.game), 0);
    for (int look = 0; look < LOOKS; look++) {
        shoot_look(&s, look);
        expect_loud(&s, square(&s, poison), 0.15, "poison", look);
        for (size_t i = 0; i < SP_SNAKE_MAX_SNAKES; i++) {
            expect_loud(&s, square(&s, sp_snake_get_segment(s.game, i, 2)), 0.06, "a snake", look);
        }
    }
    close_studio(&s);
}

static double differing_share(const studio *s, rect one, rect other)
{
    int differing = 0;
    for (int y = 0; y < (int)one.h; y++) {
        for (int x = 0; x < (int)one.w; x++) {
            differing +=
                contrast_between(pixel(s, (vec){one.x + (float)x, one.y + (float)y}),
                                 pixel(s, (vec){other.x + (float)x, other.y + (float)y})) >= 1.5;
        }
    }
    return (double)differing / ((int)one.w * (int)one.h);
}

START_TEST(items_stand_out_and_differ_by_more_than_hue)
{
    static const char *const KINDS[] = {"apple", "poison", "mine"};
    studio s;
    open_studio(&s, game_with_seed((sp_snake_config){.width = 24, .height = 16}, 1));
    for (int look = 0; look < LOOKS; look++) {
        shoot_look(&s, look);
        canvas_begin(s.c, WIDTH, HEIGHT, snake_view_world(&s.ui, &s.view)->floor[1]);
        rect places[COUNT_OF(KINDS)];
        for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
            places[i] = square(&s, (sp_cell){0, 2 * (int32_t)i});
            art_item(s.c, s.ui.theme, KINDS[i], rect_centre(places[i]), s.aim.cell, 1);
        }
        require(canvas_finish(s.c, &s.frame, NULL) == SP_OK);
        for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
            expect_loud(&s, places[i], 0.06, KINDS[i], look);
            for (size_t j = 0; j < i; j++) {
                ck_assert_double_gt(differing_share(&s, places[i], places[j]), 0.15);
            }
        }
    }
    close_studio(&s);
}

static bool is_flesh(const studio *s, vec at)
{
    const color paint = pixel(s, at);
    return (paint & 0xFFU) > (paint >> 8 & 0xFFU); /* A violet snake on a green floor. */
}

/* Returns how often a walk round a circle goes between flesh and anything else. */
static int crossings(const studio *s, vec centre, float radius)
{
    enum {
        STEPS = 90
    };
    int count = 0;
    for (int i = 0; i < STEPS; i++) {
        const vec from = vec_along(centre, vec_from_angle(2 * PI * (float)i / STEPS), radius);
        const vec to = vec_along(centre, vec_from_angle(2 * PI * (float)(i + 1) / STEPS), radius);
        count += is_flesh(s, from) != is_flesh(s, to);
    }
    return count;
}

/* The snake has come from the left, and turned down in `bend`. */
static void expect_round_and_whole(const studio *s, sp_cell bend)
{
    const float cell = s->aim.cell;
    const vec middle = camera_centre(&s->aim, bend);
    const vec pivot = {middle.x - cell / 2, middle.y + cell / 2};
    for (int i = 0; i <= 30; i++) {
        const vec way = vec_from_angle(-PI / 2 * (float)i / 30);
        for (int out = 22; out <= 78; out++) {
            require(is_flesh(s, vec_along(pivot, way, (float)out / 100 * cell)));
        }
        require(!is_flesh(s, vec_along(pivot, way, 1.03F * cell)));
    }
    require(crossings(s, pivot, 0.15F * cell) <= 2);
}

START_TEST(a_meal_at_a_bend_leaves_the_body_round_and_whole)
{
    const sp_cell food[] = {{1, 6}, {0, 0}};
    const sp_snake_config config = {.width = 9, .height = 6, .start = {1, 0}, .length = 12};
    studio s;
    open_studio(&s, game_with_list(config, food, COUNT_OF(food)));
    play_moves(&s, "RRRRRR");
    /* As the head reaches its meal, nothing is wider than the head. */
    shoot(&s);
    const vec meal = camera_centre(&s.aim, food[0]);
    ck_assert(!is_flesh(&s, vec_along(meal, (vec){-0.6F, -0.47F}, s.aim.cell)));
    play_moves(&s, "DD");
    for (int tick = 0; tick < 2; tick++) {
        for (int frame = 1; frame <= 8; frame++) {
            snake_view_animate(&s.view, 0, (float)frame / 8);
            shoot(&s);
            expect_round_and_whole(&s, food[0]);
        }
        play_moves(&s, "D");
    }
    close_studio(&s);
}

START_TEST(the_face_shows_what_is_ahead)
{
    const sp_cell food[] = {{0, 4}, {3, 0}};
    studio s;
    open_studio(&s, game_with_list((sp_snake_config){.width = 9, .height = 4}, food, 2));
    const actor *snake = &s.view.snakes[0];
    play_moves(&s, "R");
    ck_assert(snake->mouth == 0 && !snake->worried);
    play_moves(&s, "R");
    ck_assert(snake->mouth == 1);
    play_moves(&s, "RRRR");
    ck_assert(snake->mouth == 0 && !snake->worried && snake->points == 1);
    play_moves(&s, "R");
    ck_assert(snake->worried);
    play_moves(&s, "D");
    ck_assert(!snake->worried);
    close_studio(&s);
}

START_TEST(the_exit_is_lit_as_the_head_nears_the_entrance)
{
    const char *maze = "1......A....\n............\n............\n............\n"
                       "............\n......A.....\n............\n............\n";
    studio s;
    open_studio(&s, game_in_maze((sp_snake_config){.length = 2}, maze, &(sp_cell){7, 0}, 1));
    const sp_cell beside_exit = {5, 7};
    play_moves(&s, "R");
    shoot(&s);
    ck_assert_double_lt(loud_share(&s, square(&s, beside_exit)), 0.03);
    play_moves(&s, "R");
    for (int look = 0; look < LOOKS; look++) {
        shoot_look(&s, look);
        expect_loud(&s, square(&s, beside_exit), 0.08, "the exit's ring", look);
    }
    play_moves(&s, "RRRRR");
    ck_assert(s.view.snakes[0].last.warped);
    play_moves(&s, "R");
    ck_assert(!s.view.snakes[0].passage.near);
    close_studio(&s);
}

START_TEST(a_lone_head_is_shown_the_exit_of_an_entrance_behind_it)
{
    studio s;
    open_studio(&s, game_in_maze((sp_snake_config){0}, ".A.1........\n..........A.\n............\n",
                                 &(sp_cell){2, 0}, 1));
    snake_view_animate(&s.view, 0, 1);
    ck_assert(s.view.snakes[0].passage.near);
    assert_cell(s.view.snakes[0].passage.exit, 1, 10);
    close_studio(&s);
}

START_TEST(a_new_best_is_shown_and_comes_to_rest)
{
    studio s;
    const sp_snake_config config = {.width = 9, .height = 9, .start = {4, 4}};
    open_studio(&s, game_with_list(config, &(sp_cell){8, 0}, 1));
    shoot(&s);
    const vec above = camera_centre(&s.aim, (sp_cell){3, 4});
    const color floor_there = pixel(&s, above);
    snake_view_celebrate(&s.view);
    ck_assert(snake_view_animate(&s.view, BEST_SECONDS / 2, 1));
    shoot(&s);
    ck_assert_uint_ne(pixel(&s, above), floor_there);
    ck_assert(!snake_view_animate(&s.view, BEST_SECONDS / 2, 1));
    shoot(&s);
    ck_assert_uint_eq(pixel(&s, above), floor_there);
    close_studio(&s);
}

START_TEST(a_preview_fills_its_rounded_rectangle_and_no_more)
{
    static const int32_t SIDES[] = {1, 9, 100, INT32_MAX};
    const rect area = {100, 100, 300, 180};
    for (size_t i = 0; i < 2 * COUNT_OF(SIDES); i++) {
        studio s;
        const sp_snake_config config = {.width = MAX(SIDES[i / 2], 2), .height = SIDES[i / 2]};
        open_studio(&s, game_with_seed(config, 1));
        canvas_begin(s.c, WIDTH, HEIGHT, BLACK);
        preview_draw_view(s.c, &s.ui, area, 20, i % 2 ? PREVIEW_BORDERLESS : PREVIEW_BORDERED,
                          &s.view);
        require(canvas_finish(s.c, &s.frame, NULL) == SP_OK);
        for (int y = 0; y < HEIGHT / 2; y++) {
            for (int x = 0; x < WIDTH / 2; x++) {
                const vec at = {(float)x, (float)y};
                require(rect_contains(area, at) || pixel(&s, at) == BLACK);
            }
        }
        ck_assert_uint_eq(pixel(&s, (vec){398, 278}), BLACK);
        ck_assert_uint_ne(pixel(&s, (vec){398, 190}), BLACK);
        close_studio(&s);
    }
}

START_TEST(automatic_worlds_vary_with_the_stage_and_the_day)
{
    snake_setup setup = snake_setup_default();
    snake_view view = {0};
    const ui_context ui = ui_make(theme_default(), WIDTH, HEIGHT);
    snake_view_set_world(&view, &setup, 0);
    ck_assert_str_eq(snake_view_world(&ui, &view)->name, "meadow");
    require(snake_setup_set(&setup, "level", "labyrinth", NULL) == SP_OK);
    snake_view_set_world(&view, &setup, 0);
    ck_assert_str_eq(snake_view_world(&ui, &view)->name, "volcano");
    setup.mode = MODE_CAMPAIGN;
    snake_view_set_world(&view, &setup, 3);
    ck_assert_str_eq(snake_view_world(&ui, &view)->name, "desert");
    setup.mode = MODE_DAILY;
    setup.day = 20002;
    snake_view_set_world(&view, &setup, 0);
    ck_assert_str_eq(snake_view_world(&ui, &view)->name, "glacier");
    snake_setup_release(&setup);
}

static sp_snake_rules rule_named(const char *name)
{
    size_t i = 0;
    while (strcmp(sp_snake_rule_at(i)->name, name) != 0) {
        i++;
    }
    return (sp_snake_rules)1 << i;
}

static color middle_of(const studio *s, sp_cell cell)
{
    return pixel(s, camera_centre(&s->aim, cell));
}

START_TEST(darkness_falls_at_the_start_spares_heads_and_food_and_lifts_at_the_end)
{
    const sp_snake_config config = {.width = 16, .height = 10, .rules = rule_named("dark")};
    const sp_cell by_head = {1, 1};
    const sp_cell food = {8, 14};
    const sp_cell far_off = {8, 1};
    studio s;
    open_studio(&s, game_with_list(config, &food, 1));
    shoot(&s);
    const color floor_there = snake_view_world(&s.ui, &s.view)->floor[0];
    ck_assert_double_gt(contrast_between(middle_of(&s, far_off), s.ui.theme->pupil), 2);
    play_moves(&s, "RLRL");
    shoot(&s);
    ck_assert_uint_eq(middle_of(&s, far_off), s.ui.theme->pupil);
    ck_assert_double_lt(contrast_between(middle_of(&s, by_head), floor_there), 1.3);
    ck_assert_double_gt(contrast_between(middle_of(&s, food), s.ui.theme->pupil), 3);
    play_moves(&s, "U");
    shoot(&s);
    ck_assert_double_lt(contrast_between(middle_of(&s, far_off), floor_there), 1.3);
    close_studio(&s);
}

START_TEST(light_crosses_an_edge_only_if_it_wraps)
{
    for (int wraps = 0; wraps <= 1; wraps++) {
        const sp_snake_config config = {
            .width = 16, .height = 10, .wrap = wraps, .rules = rule_named("dark")};
        studio s;
        open_studio(&s, game_with_list(config, &(sp_cell){5, 8}, 1));
        play_moves(&s, "RLRL");
        shoot(&s);
        ck_assert_int_eq(middle_of(&s, (sp_cell){0, 15}) != s.ui.theme->pupil, wraps);
        close_studio(&s);
    }
}

START_TEST(a_shield_is_drawn_on_each_shut_side_and_no_other)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        const sp_snake_config config = {
            .width = 12, .height = 9, .seed = seed, .rules = rule_named("shields")};
        studio s;
        open_studio(&s, game_with_list(config, &(sp_cell){4, 6}, 1));
        shoot(&s);
        const sp_snake_item apple = sp_snake_board_item(sp_snake_get_board(s.game), 0);
        ck_assert_uint_ne(apple.shut, 0);
        for (sp_dir side = SP_DIR_UP; side <= SP_DIR_LEFT; side++) {
            const vec rim = vec_local(camera_centre(&s.aim, apple.cell), dir_vector(side),
                                      0.55F * s.aim.cell, 0.2F * s.aim.cell);
            ck_assert_int_eq(contrast_between(pixel(&s, rim), s.ui.theme->pupil) < 2,
                             apple.shut >> side & 1U);
        }
        close_studio(&s);
    }
}

START_TEST(items_of_one_kind_are_told_apart_by_their_numbers)
{
    const sp_snake_config config = {.width = 12, .height = 9, .rules = rule_named("order")};
    studio s;
    open_studio(&s, game_with_seed(config, 1));
    shoot(&s);
    const sp_snake_item second = sp_snake_board_item(sp_snake_get_board(s.game), 1);
    const sp_snake_item third = sp_snake_board_item(sp_snake_get_board(s.game), 2);
    ck_assert_ptr_eq(second.kind, third.kind);
    const float inset = -roundf(0.3F * s.aim.cell);
    ck_assert_double_gt(differing_share(&s, rect_grow(square(&s, second.cell), inset),
                                        rect_grow(square(&s, third.cell), inset)),
                        0.05);
    close_studio(&s);
}

START_TEST(a_seat_wears_the_skin_that_it_is_given)
{
    studio s;
    open_studio(&s, game_with_seed((sp_snake_config){.width = 12, .height = 9, .snakes = 2}, 1));
    s.view.skins[0] = 4;
    require(snake_view_reset(&s.view, s.game));
    ck_assert_uint_eq(snake_attire(&s.ui, &s.view, 0).colors.head, s.ui.theme->skins[4].head);
    ck_assert_uint_eq(snake_attire(&s.ui, &s.view, 1).colors.head, s.ui.theme->skins[1].head);
    close_studio(&s);
}

/* Returns the free step that is nearest to the first food, or none. */
static sp_dir towards_food(const sp_snake_game *game, size_t snake)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info info = sp_snake_get_info(game, snake);
    sp_dir best = SP_DIR_NONE;
    int nearest = INT32_MAX;
    for (sp_dir dir = SP_DIR_UP; sp_snake_board_food_count(board) > 0 && dir <= SP_DIR_LEFT;
         dir++) {
        const sp_cell to = sp_cell_step(info.head, dir);
        const sp_cell food = sp_snake_board_food(board, 0);
        const int apart = abs(food.row - to.row) + abs(food.col - to.col);
        if (apart < nearest && sp_snake_board_contains(board, to) &&
            !sp_snake_board_has_body(board, to)) {
            best = dir;
            nearest = apart;
        }
    }
    return best;
}

static void expect_trail_on_body(const studio *s, size_t snake)
{
    const sp_snake_info info = sp_snake_get_info(s->game, snake);
    const actor *shown = &s->view.snakes[snake];
    if (info.alive) {
        require(!shown->gone && shown->path.length == info.length);
        for (size_t i = 0; i < info.length; i++) {
            require(sp_cell_equal(trail_at(&shown->path, i)->cell,
                                  sp_snake_get_segment(s->game, snake, i)));
        }
    }
}

START_TEST(the_view_follows_every_body_under_every_rule_and_through_comebacks)
{
    size_t comebacks = 0;
    for (size_t rule = 0; sp_snake_rule_at(rule) != NULL; rule++) {
        const bool alone =
            (sp_snake_rule_at(rule)->traits & (SP_RULE_ADDS_TWIN | SP_RULE_HARMLESS)) != 0;
        const sp_snake_config config = {.width = 16,
                                        .height = 10,
                                        .length = 3,
                                        .snakes = alone ? 1 : 2,
                                        .comeback = alone ? 0 : 6,
                                        .rules = (sp_snake_rules)1 << rule};
        studio s;
        open_studio(&s, game_with_seed(config, 3));
        for (int tick = 0; tick < 250 && sp_snake_get_state(s.game) == SP_SNAKE_PLAYING; tick++) {
            const sp_dir turns[SP_SNAKE_MAX_SNAKES] = {towards_food(s.game, 0),
                                                       towards_food(s.game, s.view.count - 1)};
            sp_snake_event events[SP_SNAKE_MAX_SNAKES];
            sp_snake_step_all(s.game, turns, events);
            const bool was_gone = s.view.snakes[0].gone;
            require(snake_view_follow(&s.view, events));
            comebacks += was_gone && !s.view.snakes[0].gone;
            for (size_t i = 0; i < s.view.count; i++) {
                expect_trail_on_body(&s, i);
            }
            snake_view_animate(&s.view, 0.1F, 0.5F);
            if (tick % 100 == 0) {
                shoot(&s);
            }
        }
        close_studio(&s);
    }
    ck_assert_uint_gt(comebacks, 0);
}

SUITE(darkness_falls_at_the_start_spares_heads_and_food_and_lifts_at_the_end,
      light_crosses_an_edge_only_if_it_wraps, a_shield_is_drawn_on_each_shut_side_and_no_other,
      items_of_one_kind_are_told_apart_by_their_numbers, a_seat_wears_the_skin_that_it_is_given,
      the_view_follows_every_body_under_every_rule_and_through_comebacks,
      walls_and_the_edge_stand_out_in_every_look, an_edge_that_wraps_has_no_wall,
      a_board_that_scrolls_has_a_wall_only_where_it_ends, snakes_and_poison_stand_out_in_every_look,
      items_stand_out_and_differ_by_more_than_hue, a_meal_at_a_bend_leaves_the_body_round_and_whole,
      the_face_shows_what_is_ahead, the_exit_is_lit_as_the_head_nears_the_entrance,
      a_lone_head_is_shown_the_exit_of_an_entrance_behind_it, a_new_best_is_shown_and_comes_to_rest,
      a_preview_fills_its_rounded_rectangle_and_no_more,
      automatic_worlds_vary_with_the_stage_and_the_day)

#include "screens/menus/home_pictures.h"

#include <string.h>
#include <time.h>

#include "match/moves.h"
#include "os/folders.h"
#include "os/os.h"
#include "screens/ladders/draw.h"
#include "store/levels.h"
#include "ui/art.h"
#include "ui/menu.h"

static const float BUTTON_ROOM = 36; /* In units, at the top of a tile that has a button. */

enum {
    RULE_COLUMNS = 3,
    RULE_ROWS = 2,
    LADDERS_SQUARES = 20
};

static sp_status play_moves(snake_match *m, const home_scene *scene, sp_error *error)
{
    sp_status status = SP_OK;
    for (size_t tick = 0; status == SP_OK && scene->moves[0][tick] != '\0'; tick++) {
        sp_dir commands[SP_SNAKE_MAX_SNAKES] = {0};
        for (size_t seat = 0; seat < SP_SNAKE_MAX_SNAKES && scene->moves[seat] != NULL; seat++) {
            move_read(&(move_reader){0}, scene->moves[seat][tick], &commands[seat], NULL);
        }
        status = match_step(m, commands, NULL, error);
    }
    return status;
}

static sp_status pose_snake(preview *shown, const home_scene *scene, sp_error *error)
{
    snake_setup setup = snake_setup_default();
    snake_match m = {0};
    setup.rules.length = (int)strlen(scene->moves[0]) + 1;
    setup.has_seed = true;
    sp_status status = SP_OK;
    for (size_t i = 0; status == SP_OK && i < HOME_SCENE_OPTIONS && scene->options[i].name; i++) {
        status = snake_setup_set(&setup, scene->options[i].name, scene->options[i].value, error);
    }
    status =
        status == SP_OK && snake_setup_has_maze(&setup) ? levels_prepare(&setup, error) : status;
    status = status == SP_OK ? match_start(&m, &setup, error) : status;
    status = status == SP_OK ? play_moves(&m, scene, error) : status;
    status = status == SP_OK ? preview_pose_match(shown, &m, error) : status;
    match_release(&m);
    snake_setup_release(&setup);
    return status;
}

static sp_status pose_ladders(home_picture *p, sp_error *error)
{
    static const sp_ladders_jump JUMPS[] = {{2, 13}, {19, 10}, {14, 5}};
    p->board = sp_ladders_board_create(LADDERS_SQUARES, error);
    sp_status status = p->board != NULL ? SP_OK : error->status;
    for (size_t i = 0; status == SP_OK && i < COUNT_OF(JUMPS); i++) {
        status = sp_ladders_board_add_jump(p->board, JUMPS[i].from, JUMPS[i].to, error);
    }
    return status;
}

sp_status home_picture_pose(home_picture *p, const home_scene *scene, sp_error *error)
{
    home_picture_release(p);
    p->draw = scene->draw;
    if (scene->draw == home_draw_ladders) {
        return pose_ladders(p, error);
    }
    return scene->moves[0] != NULL ? pose_snake(&p->snake, scene, error) : SP_OK;
}

void home_picture_release(home_picture *p)
{
    preview_release(&p->snake);
    sp_ladders_board_destroy(p->board);
    *p = (home_picture){0};
}

void home_picture_draw(canvas *c, const ui_context *ui, rect area, const home_picture *p)
{
    if (p->snake.game != NULL) {
        preview_draw_view(c, ui, area, MENU_CARD_CORNER * ui->unit, PREVIEW_BORDERLESS,
                          &p->snake.view);
    }
    if (p->draw != NULL) {
        p->draw(c, ui, area, p);
    }
}

/* Returns the side of a square that is `share` of the height of a picture of the usual shape. */
static float side_in(rect area, float share)
{
    return share * lesser(area.h, 0.7F * area.w);
}

void home_draw_pieces(canvas *c, const ui_context *ui, rect area, const home_picture *p)
{
    static const sp_cell WALLS[] = {{0, 1}, {0, 2}, {0, 3}, {5, 7}, {6, 6}, {6, 7}};
    static const struct {
        sp_cell cell;
        const char *sprite;
    } PIECES[] = {{{0, 6}, "map/star"}, {{4, 5}, "items/crate"}, {{6, 4}, "items/mouse"}};
    const camera view = camera_aim(&p->snake.view, area, ui->unit);
    const world *place = snake_view_world(ui, &p->snake.view);
    const float side = 1.16F * view.cell; /* The art has a margin. */
    if (camera_follows(&view)) {
        return; /* The picture is too small for them. */
    }
    canvas_clip_rounded(c, area, MENU_CARD_CORNER * ui->unit);
    for (size_t i = 0; !world_is_plain(place) && i < COUNT_OF(WALLS); i++) {
        world_draw_sprite(c, place, "wall", rect_around(camera_centre(&view, WALLS[i]), side, side),
                          1);
    }
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        art_sprite(c, ui->theme, PIECES[i].sprite,
                   rect_around(camera_centre(&view, PIECES[i].cell), side, side), 1);
    }
    canvas_unclip(c);
}

void home_draw_puzzle(canvas *c, const ui_context *ui, rect area, const home_picture *p)
{
    static const struct {
        sp_cell cell;
        const char *sprite;
    } PIECES[] = {{{2, 2}, "items/crate"},
                  {{2, 4}, "items/mark"},
                  {{4, 2}, "items/key"},
                  {{0, 3}, "board/crown"}};
    const camera view = camera_aim(&p->snake.view, area, ui->unit);
    const float side = 1.16F * view.cell;
    for (size_t i = 0; !camera_follows(&view) && i < COUNT_OF(PIECES); i++) {
        art_sprite(c, ui->theme, PIECES[i].sprite,
                   rect_around(camera_centre(&view, PIECES[i].cell), side, side), 1);
    }
}

void home_draw_stopwatch(canvas *c, const ui_context *ui, rect area, const home_picture *p)
{
    (void)p;
    const float side = side_in(area, 0.6F);
    const vec middle = vec_add(rect_centre(area), (vec){0.36F * side, -0.28F * side});
    art_sprite(c, ui->theme, "menu/stopwatch", rect_around(middle, side, side), 1);
}

void home_draw_calendar(canvas *c, const ui_context *ui, rect area, const home_picture *p)
{
    static const char *const MONTHS[] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                                         "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
    (void)p;
    const theme *colors = ui->theme;
    const struct tm date = os_calendar_of_day(os_today());
    const float side = side_in(area, 0.5F);
    const vec middle = {rect_centre(area).x + 0.5F * side, area.y + area.h - 0.66F * side};
    const rect leaf = rect_around(middle, side, 1.1F * side);
    const float head = 0.32F * side;
    canvas_rounded(c, rect_shift(leaf, (vec){0, 0.05F * side}), 0.14F * side, colors->shadow);
    canvas_rounded(c, leaf, 0.14F * side, colors->raised);
    canvas_clip(c, (rect){leaf.x, leaf.y, leaf.w, head});
    canvas_rounded(c, leaf, 0.14F * side, colors->danger);
    canvas_unclip(c);
    text_draw(c, (vec){middle.x, leaf.y + head / 2},
              ui_bold(ui, 0.2F * side / ui->unit, colors->on_accent, ALIGN_CENTRE),
              MONTHS[date.tm_mon]);
    text_drawf(c, (vec){middle.x, middle.y + head / 2},
               ui_bold(ui, 0.56F * side / ui->unit, colors->text, ALIGN_CENTRE), "%d",
               date.tm_mday);
}

static void draw_ground(canvas *c, const ui_context *ui, rect area)
{
    const theme *colors = ui->theme;
    canvas_rounded(c, area, MENU_CARD_CORNER * ui->unit,
                   colors->scenic ? colors->squares[1] : colors->frame);
}

void home_draw_rules(canvas *c, const ui_context *ui, rect area, const home_picture *p)
{
    (void)p;
    const float top = BUTTON_ROOM * ui->unit;
    const rect room = {area.x, area.y + top, area.w, area.h - top};
    const float pitch = lesser(0.92F * room.w / RULE_COLUMNS, 0.94F * room.h / RULE_ROWS);
    const rect all = rect_around(rect_centre(room), RULE_COLUMNS * pitch, RULE_ROWS * pitch);
    draw_ground(c, ui, area);
    for (int i = 0; i < RULE_COLUMNS * RULE_ROWS; i++) {
        const int row = i / RULE_COLUMNS;
        const vec at = {all.x + ((float)(i % RULE_COLUMNS) + 0.5F) * pitch,
                        all.y + ((float)row + 0.5F) * pitch};
        shape_disc(c, at, 0.45F * pitch, ui->theme->panel);
        menu_draw_rule(c, ui, rect_around(at, 0.72F * pitch, 0.72F * pitch),
                       sp_snake_rule_at((size_t)i)->name);
    }
}

void home_draw_ladders(canvas *c, const ui_context *ui, rect area, const home_picture *p)
{
    static const int SQUARES[] = {1, 3};
    const viewport view = viewport_fit(p->board, rect_grow(area, -12 * ui->unit));
    draw_ground(c, ui, area);
    ladders_draw_board(c, ui, &view);
    for (int seat = 0; seat < (int)COUNT_OF(SQUARES); seat++) {
        const vec at = viewport_point(&view, grid_spot(&view.layout, SQUARES[seat]));
        ladders_draw_token(c, ui->theme, at, 0.32F * view.cell, seat);
    }
}

#include "screens/thumbnail.h"

#include "match/controller.h"
#include "screens/ladders/draw.h"
#include "screens/snake/ghost.h"

static const float FULL_SIZE = 400; /* In units, as are the next two. */
static const float SMALLEST_CORNER = 8;
static const float LARGEST_CORNER = 15;

enum {
    VAST_SIDE = 64 /* Beyond this, a small picture shows only what is round the head. */
};

static bool play_through(snake_match *m, const record *game, const atomic_bool *unwanted)
{
    sp_error error = {0};
    bool going = match_start(m, &game->snake, &error) == SP_OK &&
                 journal_load(&m->journal, game->commands, game->count);
    match_forgo_checkpoints(m);
    while (going && m->journal.count < m->journal.length) {
        going = !atomic_load(unwanted) && m->replay_cost <= RECORD_MAX_REPLAY_COST &&
                m->state != MATCH_OVER && m->state != MATCH_WON &&
                match_replay_tick(m, &error) == SP_OK;
    }
    return going;
}

static void picture_snake(thumbnail *t, const record *game, const atomic_bool *unwanted)
{
    snake_match m = {0};
    sp_error error = {0};
    if (play_through(&m, game, unwanted) && preview_pose_match(&t->snake, &m, &error) == SP_OK) {
        t->can_race = ghost_can_race(&m);
    } else {
        preview_release(&t->snake);
        t->snake = (preview){0};
    }
    match_release(&m);
}

void thumbnail_make(thumbnail *t, record *game, const atomic_bool *unwanted)
{
    record_describe(game, t->label, sizeof t->label);
    t->length = record_length(game);
    if (game->kind == RECORD_SNAKE) {
        picture_snake(t, game, unwanted);
        return;
    }
    const int last = sp_ladders_board_squares(sp_ladders_course_board(game->course));
    t->world = game->ladders.world;
    t->seats = record_seats(game);
    for (int seat = 0; seat < t->seats; seat++) {
        t->squares[seat] = (int)CLAMP(game->result.scores[seat], 0, last);
        t->animals[seat] = ladders_setup_token(&game->ladders, seat);
    }
    t->course = game->course;
    game->course = NULL;
}

void thumbnail_release(thumbnail *t)
{
    preview_release(&t->snake);
    sp_ladders_course_destroy(t->course);
    *t = (thumbnail){0};
}

static float corner_of(const ui_context *ui, rect area)
{
    return clamp(area.w / 20, SMALLEST_CORNER * ui->unit, LARGEST_CORNER * ui->unit);
}

/* A small picture is drawn as a small window would be. */
static ui_context scaled_for(const ui_context *ui, rect area)
{
    ui_context scaled = *ui;
    scaled.unit = clamp(area.w / FULL_SIZE, ui->unit / 8, ui->unit);
    return scaled;
}

void thumbnail_draw_snake(canvas *c, const ui_context *ui, rect area, const snake_view *view)
{
    const sp_snake_board *board = sp_snake_get_board(view->game);
    const bool is_vast = MAX(sp_snake_board_width(board), sp_snake_board_height(board)) > VAST_SIDE;
    const ui_context scaled = is_vast ? *ui : scaled_for(ui, area);
    preview_draw_view(c, &scaled, area, corner_of(ui, area), PREVIEW_BORDERED, view);
}

static void draw_ladders(canvas *c, const ui_context *ui, rect area, const thumbnail *t)
{
    ui_context scaled = scaled_for(ui, area);
    scaled.unit = greater(scaled.unit, ui->unit / 2); /* Which leaves out unreadable numbers. */
    const viewport view =
        viewport_fit(sp_ladders_course_board(t->course), rect_grow(area, -14 * scaled.unit));
    canvas_rounded(c, area, corner_of(ui, area), world_choose(ui, t->world, 0)->ground);
    ladders_draw_board(c, &scaled, &view);
    for (int seat = 0; seat < t->seats; seat++) {
        if (t->squares[seat] > 0) {
            ladders_draw_token(c, ui->theme,
                               viewport_point(&view, grid_spot(&view.layout, t->squares[seat])),
                               greater(0.32F * view.cell, 4 * ui->unit), t->animals[seat]);
        }
    }
}

void thumbnail_draw(canvas *c, const ui_context *ui, rect area, const thumbnail *t)
{
    if (t != NULL && t->snake.game != NULL) {
        thumbnail_draw_snake(c, ui, area, &t->snake.view);
    } else if (t != NULL && t->course != NULL) {
        draw_ladders(c, ui, area, t);
    } else {
        canvas_rounded(c, area, corner_of(ui, area), color_fade(ui->theme->muted, 0.18F));
        const float side = floorf(lesser(0.5F * area.h, 96 * ui->unit));
        const color ink = color_mix(ui->theme->raised, ui->theme->muted, 0.4F);
        canvas_sprite(c, "replay/play", rect_around(rect_centre(area), side, side),
                      (sprite_style){.scale = 1, .tint = {ink, ink}});
    }
}

/* Drawing the list of puzzles: a row of pictures for each set, and a card about the chosen one. */
#include <stdio.h>

#include "app/player.h"
#include "base/text.h"
#include "options/puzzles.h"
#include "screens/puzzles/list.h"
#include "screens/puzzles/standing.h"
#include "ui/art.h"

/* In units. */
static const float CORNER = 14;
static const vec TALLY = {126, 42};

static puzzle_grade grade_of(const app_context *app, int index)
{
    return index < puzzle_count() ? standing_grade(app_profile(app), index) : PUZZLE_UNSOLVED;
}

/* `badge` is the side of the tick or crown in its corner, in pixels. */
static void draw_picture(canvas *c, const app_context *app, const puzzle_list *self, int index,
                         rect area, float badge)
{
    const ui_context *ui = &app->ui;
    const preview *shown = &self->entries[index].picture;
    const float corner = CORNER * ui->unit;
    if (shown->game != NULL) {
        preview_draw_view(c, ui, area, corner, PREVIEW_BORDERED, &shown->view);
    } else {
        canvas_rounded(c, area, corner, ui->theme->raised);
    }
    if (!puzzle_list_is_open(self, app, index)) {
        canvas_rounded(c, area, corner, color_fade(ui->theme->panel, 0.6F));
        art_sprite(c, ui->theme, "map/lock", rect_around(rect_centre(area), badge, badge), 1);
    } else if (grade_of(app, index) != PUZZLE_UNSOLVED) {
        const vec at = {area.x + area.w - 0.62F * badge, area.y + area.h - 0.62F * badge};
        shape_disc(c, at, 0.56F * badge, ui->theme->panel);
        art_sprite(c, ui->theme, standing_sprite(grade_of(app, index)),
                   rect_around(at, badge, badge), 1);
    }
}

static void draw_heading(canvas *c, const app_context *app, const puzzle_list *self, int first)
{
    const ui_context *ui = &app->ui;
    const rect row = self->grid.area;
    const float y = scroller_cell(&self->grid, first).y + 0.36F * PUZZLE_LIST_HEADING * ui->unit;
    const bool ships = first < puzzle_count();
    text_draw(c, (vec){row.x + 2 * ui->unit, y},
              ui_bold(ui, TEXT_SMALL, ui->theme->text, ALIGN_LEFT),
              ships ? standing_set_title(first) : "Your own");
    if (ships) {
        int solved = 0;
        for (int i = first; i < first + PUZZLE_SET_SIZE; i++) {
            solved += grade_of(app, i) != PUZZLE_UNSOLVED;
        }
        text_drawf(c, (vec){row.x + row.w - 2 * ui->unit, y},
                   ui_bold(ui, TEXT_SMALL - 2, ui->theme->muted, ALIGN_RIGHT), "%d of %d", solved,
                   PUZZLE_SET_SIZE);
    }
}

static void draw_card(canvas *c, const app_context *app, const puzzle_list *self)
{
    static const char *const GRADES[] = {"Not solved yet", "Solved", "Solved in par"};
    const puzzle_entry *entry = &self->entries[self->chosen];
    char heading[2 * WIDGET_TEXT_SIZE] = "";
    char detail[WIDGET_TEXT_SIZE] = "";
    if (entry->own == NULL) {
        sp_append(heading, sizeof heading, "%d · ", self->chosen + 1);
    }
    sp_append(heading, sizeof heading, "%s", entry->title);
    if (entry->par > 0) {
        sp_append(detail, sizeof detail, "Par %d · ", entry->par);
    }
    sp_append(detail, sizeof detail, "%s",
              entry->own != NULL                             ? "Your own puzzle"
              : puzzle_list_is_open(self, app, self->chosen) ? GRADES[grade_of(app, self->chosen)]
                                                             : "Solve earlier ones to open it");
    draw_picture(c, app, self, self->chosen, self->places.picture, 60 * app->ui.unit);
    showcase_draw_caption(c, &app->ui, &self->places, heading, detail);
}

static void draw_tallies(canvas *c, const app_context *app, const showcase *places)
{
    const ui_context *ui = &app->ui;
    const float u = ui->unit;
    rect pill = {places->card.x + places->card.w - TALLY.x * u, places->title.y - TALLY.y / 2 * u,
                 TALLY.x * u, TALLY.y * u};
    for (puzzle_grade grade = PUZZLE_CROWNED; grade > PUZZLE_UNSOLVED; grade--) {
        const float y = places->title.y;
        canvas_rounded(c, pill, pill.h / 2, ui->theme->panel);
        art_sprite(c, ui->theme, standing_sprite(grade),
                   rect_around((vec){pill.x + 25 * u, y}, 32 * u, 32 * u), 1);
        text_drawf(c, (vec){pill.x + 79 * u, y},
                   ui_bold(ui, TEXT_BODY + 1, ui->theme->text, ALIGN_CENTRE), "%d / %d",
                   profile_puzzles(app_profile(app), grade), puzzle_count());
        pill.x -= pill.w + 10 * u;
    }
}

void puzzle_list_draw(const screen *base, const app_context *app, canvas *c)
{
    const puzzle_list *self = (const puzzle_list *)base;
    const ui_context *ui = &app->ui;
    showcase_draw(c, ui, &self->places, "Puzzles");
    draw_tallies(c, app, &self->places);
    for (int i = scroller_first(&self->grid); i < scroller_end(&self->grid); i++) {
        if (i % PUZZLE_SET_SIZE == 0) {
            draw_heading(c, app, self, i);
        }
        draw_picture(c, app, self, i, puzzle_list_tile(self, ui, i), 30 * ui->unit);
    }
    scroller_draw(c, ui, &self->grid);
    draw_card(c, app, self);
    form_draw(c, ui, &self->widgets);
}

#include "screens/snake/lesson.h"

#include "ui/dialog.h"

/* In units. */
static const float KEY_SIDE = 34;
static const float KEY_PITCH = 38;
static const float STICK_RADIUS = 32;

static const vec WAYS[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

/* Up sits over the other three. */
static void draw_keys(canvas *c, const ui_context *ui, vec centre)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        const vec at = {centre.x + WAYS[i].x * KEY_PITCH * u,
                        centre.y + (WAYS[i].y < 0 ? -0.5F : 0.5F) * KEY_PITCH * u};
        const rect cap = rect_around(at, KEY_SIDE * u, (KEY_SIDE - 3) * u);
        canvas_rounded(c, rect_shift(cap, (vec){0, 3 * u}), 8 * u,
                       color_mix(colors->primary, colors->pupil, 0.4F));
        canvas_rounded(c, cap, 8 * u, colors->primary);
        shape_pointer(c, at, WAYS[i], 13 * u, colors->on_primary);
    }
}

static void draw_swipe(canvas *c, const ui_context *ui, vec centre)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const vec from = {centre.x - 36 * u, centre.y + 20 * u};
    const vec corner = {centre.x + 22 * u, from.y};
    const vec to = {corner.x, centre.y - 20 * u};
    shape_line(c, from, corner, 7 * u, colors->primary);
    shape_line(c, corner, to, 7 * u, colors->primary);
    shape_pointer(c, to, (vec){0, -1}, 24 * u, colors->primary);
    shape_disc(c, from, 11 * u, colors->primary);
    shape_ring(c, from, 17 * u, 2.5F * u, color_fade(colors->primary, 0.5F));
}

static void draw_stick(canvas *c, const ui_context *ui, vec centre)
{
    const float u = ui->unit;
    shape_ring(c, centre, STICK_RADIUS * u, 3 * u, ui->theme->muted);
    centre.x += 14 * u;
    shape_disc(c, centre, 22 * u, ui->theme->primary);
    shape_pointer(c, centre, (vec){1, 0}, 15 * u, ui->theme->on_primary);
}

void lesson_draw(canvas *c, const ui_context *ui, vec centre, const char *heading)
{
    const float u = ui->unit;
    const rect area = rect_around(centre, LESSON_SIZE.x * u, LESSON_SIZE.y * u);
    const text_style caption =
        ui_within(ui_bold(ui, TEXT_SMALL, ui->theme->muted, ALIGN_CENTRE), 130 * u);
    const vec left = {centre.x - 76 * u, centre.y + 5 * u};
    const vec right = {centre.x + 88 * u, left.y};
    dialog_draw_card(c, ui, area);
    text_draw(
        c, (vec){centre.x, area.y + 27 * u},
        ui_within(ui_bold(ui, TEXT_LARGE + 3, ui->theme->text, ALIGN_CENTRE), area.w - 24 * u),
        heading);
    draw_keys(c, ui, left);
    text_draw(c, (vec){centre.x + 8 * u, left.y}, caption, "or");
    (ui->by_pad ? draw_stick : draw_swipe)(c, ui, right);
    text_draw(c, (vec){left.x, left.y + 56 * u}, caption, ui->by_pad ? "D-pad" : ui->key_names[0]);
    text_draw(c, (vec){right.x, left.y + 56 * u}, caption, ui->by_pad ? "Stick" : "Swipe");
}

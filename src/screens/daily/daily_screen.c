/* The Daily screen: one day's challenge, beside a calendar that chooses the day. */
#include <stdlib.h>

#include "match/moves.h"
#include "match/reference.h"
#include "options/rule_set.h"
#include "options/snake_challenge.h"
#include "os/os.h"
#include "screens/daily/calendar.h"
#include "screens/daily/draw.h"
#include "screens/screens.h"
#include "store/levels.h"
#include "ui/dialog.h"
#include "ui/menu.h"

/* In the order that they are added to the form. */
enum {
    BUTTON_PLAY = 1,
    BUTTON_EARLIER,
    BUTTON_LATER,
    BUTTON_BACK,
    FIRST_DAY /* A day's id is this much more than the day. */
};

enum {
    POSED_TICKS = 150
};

typedef struct daily {
    screen base;
    form widgets;
    daily_page page;
} daily;

/* A game that is under way shows what the rules put on the board. */
static void pose(daily_page *page, sp_error *error)
{
    reference_run run;
    sp_snake_game *game = snake_setup_start(&page->setup, error);
    if (game != NULL && reference_play(game, &run, error) == SP_OK) {
        char moves[POSED_TICKS + 1] = "";
        for (int tick = 0; tick < MIN(run.ticks, POSED_TICKS); tick++) {
            moves[tick] = move_letter(run.moves[tick]);
        }
        preview_pose(&page->picture, &page->setup, moves, error);
    }
    sp_snake_destroy(game);
}

static void choose_day(daily_page *page, int day, sp_error *error)
{
    snake_setup_release(&page->setup);
    page->setup = challenge_setup(day);
    page->month_day = day;
    if (levels_prepare(&page->setup, error) == SP_OK &&
        medal_targets_of(&page->setup, &page->targets, error) == SP_OK) {
        pose(page, error);
    }
}

screen *daily_start_screen_create(app_context *app)
{
    const snake_setup setup = challenge_setup(os_today());
    return continued_screen_create(app, &setup);
}

/* The card has explained the rules, so no hint need cover the bar. */
static void play_day(app_context *app, int day)
{
    const snake_setup setup = challenge_setup(day);
    app->prefs.rules_met |= snake_setup_rules(&setup);
    app->prefs_touched = true;
    app_replace(app, continued_screen_create(app, &setup));
}

/* Returns a day of the month before or after the open one, or -1 if it has no challenge yet. */
static int day_of_next_month(const daily_page *page, int step)
{
    const month open = month_of(page->month_day);
    const int day = step < 0 ? open.first - 1 : open.first + open.length;
    return day <= page->today ? day : -1;
}

static void turn_month(daily_page *page, int step)
{
    const int day = day_of_next_month(page, step);
    page->month_day = day >= 0 ? day : page->month_day;
}

/* A click chooses a day, and leaves Play ready. Keys choose as they move, so Enter plays. */
static void press_day(daily *self, app_context *app, int day, bool clicked)
{
    if (clicked) {
        choose_day(&self->page, day, &app->error);
        self->widgets.focus = BUTTON_PLAY;
    } else {
        play_day(app, day);
    }
}

/* Left and Right leave the calendar, and come back to it, at the day that is chosen. */
static void follow_focus(daily *self, app_context *app, int before)
{
    daily_page *page = &self->page;
    const int focus = self->widgets.focus;
    const bool on_page = month_of(page->setup.day).first == month_of(page->month_day).first;
    if (focus >= FIRST_DAY && before == BUTTON_PLAY && on_page) {
        self->widgets.focus = FIRST_DAY + page->setup.day;
    } else if (focus >= FIRST_DAY && focus != before) {
        choose_day(page, focus - FIRST_DAY, &app->error);
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    daily *self = (daily *)base;
    const int before = form_focused(&self->widgets)->id;
    const form_event event = app_form(app, &self->widgets, act);
    switch (act->kind == ACTION_BACK ? BUTTON_BACK : event.id) {
    case 0:
        if (act->kind == ACTION_WHEEL) {
            turn_month(&self->page, act->arrow == ARROW_UP || act->arrow == ARROW_LEFT ? -1 : 1);
        } else if (!action_is_pointer(act)) {
            follow_focus(self, app, before);
        }
        break;
    case BUTTON_PLAY: play_day(app, self->page.setup.day); break;
    case BUTTON_EARLIER: turn_month(&self->page, -1); break;
    case BUTTON_LATER: turn_month(&self->page, 1); break;
    case BUTTON_BACK: app_replace(app, home_screen_create(app)); break;
    default: press_day(self, app, event.id - FIRST_DAY, action_is_pointer(act));
    }
}

static void add_step(daily *self, int id, rect area, int step)
{
    form_add(&self->widgets, (widget){.id = id,
                                      .kind = WIDGET_TILE,
                                      .area = area,
                                      .corner = area.h / 2,
                                      .repeats = true,
                                      .disabled = day_of_next_month(&self->page, step) < 0});
}

static int count_rules(sp_snake_rules rules)
{
    int count = 0;
    while (rule_set_take(&rules) != NULL) {
        count++;
    }
    return count;
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    (void)elapsed;
    daily *self = (daily *)base;
    daily_page *page = &self->page;
    const daily_layout *l = &page->layout;
    if (page->today != os_today()) {
        page->today = os_today();
        choose_day(page, page->today, &app->error);
    }
    page->layout = daily_layout_of(&app->ui, count_rules(snake_setup_rules(&page->setup)));
    const char *label = page->setup.day == page->today ? "Play" : "Play this day";
    form_clear(&self->widgets);
    dialog_add_button(&self->widgets, &(dialog_button){BUTTON_PLAY, label, NULL, 0}, l->play, true);
    add_step(self, BUTTON_EARLIER, l->earlier, -1);
    add_step(self, BUTTON_LATER, l->later, 1);
    dialog_add_button(&self->widgets, &(dialog_button){BUTTON_BACK, "Back", "Esc", 0}, l->back,
                      false);
    const month open = month_of(page->month_day);
    for (int day = open.first; day < open.first + open.length && day <= page->today; day++) {
        form_add(&self->widgets, (widget){.id = FIRST_DAY + day,
                                          .kind = WIDGET_TILE,
                                          .area = daily_layout_day(l, &app->ui, day),
                                          .corner = 10 * app->ui.unit});
    }
    return false;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const daily *self = (const daily *)base;
    const daily_page *page = &self->page;
    const ui_context *ui = &app->ui;
    const rect heading = page->layout.heading;
    menu_draw_backdrop(c, ui);
    menu_draw_title(c, ui, (vec){heading.x, rect_centre(heading).y}, "Daily");
    daily_draw_challenge(c, app, page);
    daily_draw_calendar(c, app, page);
    daily_draw_step(c, ui, &self->widgets.widgets[BUTTON_EARLIER - BUTTON_PLAY], -1);
    daily_draw_step(c, ui, &self->widgets.widgets[BUTTON_LATER - BUTTON_PLAY], 1);
    form_draw(c, ui, &self->widgets);
    if (page->setup.day == page->today) {
        ui_draw_menu_hints(c, ui);
    } else {
        ui_draw_hints(c, ui, "A past day earns its medal, but adds nothing to the streak");
    }
}

static void destroy(screen *base)
{
    daily *self = (daily *)base;
    preview_release(&self->page.picture);
    snake_setup_release(&self->page.setup);
    free(self);
}

screen *daily_return_screen_create(app_context *app, int day)
{
    daily *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->page.today = os_today();
        choose_day(&self->page, MIN(day, self->page.today), &app->error);
    }
    return (screen *)self;
}

screen *daily_screen_create(app_context *app)
{
    return daily_return_screen_create(app, os_today());
}

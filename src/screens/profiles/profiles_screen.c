/* Who is playing: a card for each profile, and one that adds another. */
#include <stdlib.h>

#include "app/player.h"
#include "options/worlds.h"
#include "screens/profiles/layout.h"
#include "screens/profiles/profile_card.h"
#include "screens/profiles/question.h"
#include "screens/screens.h"
#include "ui/menu.h"

enum {
    BUTTON_BACK = 1,
    TILE_NEW,
    FIRST_CARD /* Each card has an id for each of its parts. */
};

typedef enum card_part {
    PART_CARD,
    PART_RENAME,
    PART_DELETE,
    PARTS
} card_part;

typedef struct profiles_screen {
    screen base;
    form widgets;
    profiles_layout layout;
    int64_t ids[PROGRESS_MAX_PROFILES]; /* Of the profiles on the cards. */
    question asked;
    home_picture backdrops[WORLD_COUNT]; /* The cards take turns at them. */
} profiles_screen;

static int id_of(size_t card, card_part part)
{
    return FIRST_CARD + (int)card * PARTS + (int)part;
}

static void focus_player(profiles_screen *self, const app_context *app)
{
    self->widgets.focus = id_of((size_t)(app_profile(app) - app->store.people.profiles), PART_CARD);
}

static void press_card(profiles_screen *self, app_context *app, int id)
{
    const int64_t chosen = self->ids[(id - FIRST_CARD) / PARTS];
    const card_part part = (card_part)((id - FIRST_CARD) % PARTS);
    if (part == PART_CARD) {
        app_switch_profile(app, chosen);
        app_pop(app);
    } else {
        question_ask(&self->asked, app, part == PART_RENAME ? QUESTION_RENAME : QUESTION_DELETE,
                     chosen);
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    profiles_screen *self = (profiles_screen *)base;
    if (self->asked.kind != QUESTION_NONE) {
        const size_t before = app->store.people.count;
        question_handle(&self->asked, app, act);
        if (app->store.people.count != before) {
            focus_player(self, app);
        }
        return;
    }
    const int id = act->kind == ACTION_BACK ? BUTTON_BACK : app_form(app, &self->widgets, act).id;
    switch (id) {
    case 0: break;
    case BUTTON_BACK: app_pop(app); break;
    case TILE_NEW: question_ask(&self->asked, app, QUESTION_ADD, 0); break;
    default: press_card(self, app, id); break;
    }
}

static void add_button(form *f, int id, const char *label, rect area, bool disabled)
{
    form_add(
        f, (widget){.id = id, .area = area, .label = label, .on_card = true, .disabled = disabled});
}

/* The buttons come first, so that a click on one does not go to the card under it. */
static void add_card(profiles_screen *self, const ui_context *ui, size_t index, bool only)
{
    const rect area = self->layout.cards[index];
    const profile_card_layout parts = profile_card_layout_of(ui, area);
    add_button(&self->widgets, id_of(index, PART_RENAME), "Rename", parts.rename, false);
    add_button(&self->widgets, id_of(index, PART_DELETE), "Delete", parts.discard, only);
    form_add(&self->widgets,
             (widget){.id = id_of(index, PART_CARD), .kind = WIDGET_TILE, .area = area});
}

static bool has_room(const progress *people)
{
    return people->count < PROGRESS_MAX_PROFILES;
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    (void)elapsed;
    profiles_screen *self = (profiles_screen *)base;
    const progress *people = &app->store.people;
    self->layout = profiles_layout_of(&app->ui, people->count + has_room(people));
    form_clear(&self->widgets);
    dialog_add_button(&self->widgets, &(dialog_button){BUTTON_BACK, "Back", "Esc", 0},
                      self->layout.back, false);
    for (size_t i = 0; i < people->count; i++) {
        self->ids[i] = people->profiles[i].id;
        add_card(self, &app->ui, i, people->count == 1);
    }
    if (has_room(people)) {
        form_add(&self->widgets, (widget){.id = TILE_NEW,
                                          .kind = WIDGET_TILE,
                                          .area = self->layout.cards[people->count]});
    }
    question_update(&self->asked, app);
    return false;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const profiles_screen *self = (const profiles_screen *)base;
    const ui_context *ui = &app->ui;
    const progress *people = &app->store.people;
    const rect heading = self->layout.heading;
    menu_draw_backdrop(c, ui);
    menu_draw_title(c, ui, (vec){heading.x, rect_centre(heading).y}, "Who is playing?");
    for (size_t i = 0; i < people->count; i++) {
        const profile *p = &people->profiles[i];
        profile_card_draw(c, ui, self->layout.cards[i], p, p == app_profile(app),
                          &self->backdrops[i % WORLD_COUNT]);
    }
    if (has_room(people)) {
        profile_card_draw_new(c, ui, self->layout.cards[people->count]);
    }
    form_draw(c, ui, &self->widgets);
    if (self->asked.kind != QUESTION_NONE) {
        question_draw(c, app, &self->asked);
    } else {
        ui_draw_menu_hints(c, ui);
    }
}

static void destroy(screen *base)
{
    profiles_screen *self = (profiles_screen *)base;
    for (size_t i = 0; i < WORLD_COUNT; i++) {
        home_picture_release(&self->backdrops[i]);
    }
    free(self);
}

screen *profiles_screen_create(app_context *app)
{
    profiles_screen *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    for (size_t i = 0; self != NULL && i < WORLD_COUNT; i++) {
        const home_scene scene = {{{"size", "7x4"},
                                   {"start", "2,0"},
                                   {"food-at", "1,6"},
                                   {"world", WORLD_WORDS[i + 1].name}},
                                  {"RRURR"},
                                  NULL};
        home_picture_pose(&self->backdrops[i], &scene, &app->error);
    }
    if (self != NULL) {
        focus_player(self, app);
    }
    return (screen *)self;
}

#include "screens/level_question.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/dialog.h"

/* In units. */
static const float EXTRA = 62;
static const float BOX_HEIGHT = 48;

enum {
    BUTTON_AGREE = 1,
    BUTTON_CANCEL,
    TITLE_BOX
};

typedef struct subject {
    const char *question; /* Before deleting. */
    sp_status (*rename)(const folder *f, char path[FOLDER_PATH_SIZE], const char *title,
                        sp_error *error);
} subject;

static const subject LEVEL = {"Delete this level?", own_levels_rename};
static const subject BOARD = {"Delete this board?", own_boards_rename};

typedef struct level_question {
    screen base;
    const screen *below;
    const subject *about;
    bool deleting;
    char path[FOLDER_PATH_SIZE];
    char title[SP_LEVEL_TITLE_SIZE];
    dialog card;
} level_question;

static bool can_agree(const level_question *self)
{
    return self->deleting || self->title[strspn(self->title, " ")] != '\0';
}

static void agree(level_question *self, app_context *app)
{
    sp_error error = {0};
    if ((self->deleting
             ? shelf_delete(self->path, &error)
             : self->about->rename(&app->store.data, self->path, self->title, &error)) != SP_OK) {
        notes_add(&app->store.warnings, "%s", error.message);
    }
    app_pop(app);
}

static void handle(screen *base, app_context *app, const action *act)
{
    level_question *self = (level_question *)base;
    form *f = &self->card.buttons;
    int pressed = BUTTON_CANCEL;
    if (act->kind == ACTION_CONFIRM && form_text_box(f) != NULL && !form_is_typing(f, act)) {
        pressed = act->repeat ? 0 : BUTTON_AGREE;
    } else if (act->kind != ACTION_BACK) {
        pressed = app_form(app, f, act).id;
    }
    if (pressed == BUTTON_AGREE && can_agree(self)) {
        agree(self, app);
    } else if (pressed == BUTTON_CANCEL) {
        app_pop(app);
    }
}

/* To keep it is the first answer, so that a second press of Enter loses nothing. */
static void arrange_deletion(level_question *self, const ui_context *ui)
{
    static const dialog_button BUTTONS[] = {{BUTTON_CANCEL, "Keep it", "Esc", 0},
                                            {BUTTON_AGREE, "Delete for good", NULL, 0}};
    dialog *d = &self->card;
    snprintf(d->title, sizeof d->title, "%s", self->about->question);
    snprintf(d->detail, sizeof d->detail, "%s", self->title);
    dialog_arrange(d, ui, BUTTONS, COUNT_OF(BUTTONS), 0, (rect){0});
}

static void arrange_naming(level_question *self, const ui_context *ui)
{
    static const dialog_button BUTTONS[] = {{BUTTON_AGREE, "Rename", NULL, 0},
                                            {BUTTON_CANCEL, "Cancel", "Esc", 0}};
    dialog *d = &self->card;
    snprintf(d->title, sizeof d->title, "Rename");
    snprintf(d->detail, sizeof d->detail, "Type a title.");
    dialog_arrange(d, ui, BUTTONS, COUNT_OF(BUTTONS), EXTRA, (rect){0});
    d->buttons.widgets[0].disabled = !can_agree(self);
    form_add(&d->buttons,
             (widget){.id = TITLE_BOX,
                      .kind = WIDGET_TEXT,
                      .area = {d->extra.x, d->extra.y, d->extra.w, BOX_HEIGHT * ui->unit},
                      .buffer = {self->title, sizeof self->title, sizeof self->title}});
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    (void)elapsed;
    level_question *self = (level_question *)base;
    (self->deleting ? arrange_deletion : arrange_naming)(self, &app->ui);
    if (app->form_in_use == NULL && !self->deleting) {
        app_form(app, &self->card.buttons, &(action){.kind = ACTION_SELECT_ALL});
    }
    return false;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const level_question *self = (const level_question *)base;
    self->below->draw(self->below, app, c);
    dialog_draw_veil(c, &app->ui);
    dialog_draw(c, &app->ui, &self->card);
}

static void destroy(screen *base)
{
    free(base);
}

static screen *create(app_context *app, const subject *about, const char *path, const char *title,
                      bool deleting)
{
    level_question *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->below = app->stack[app->depth - 1];
        self->deleting = deleting;
        self->card.buttons.focus = deleting ? BUTTON_CANCEL : TITLE_BOX;
        self->about = about;
        memcpy(self->path, path, sizeof self->path);
        sp_utf8_copy(self->title, sizeof self->title, title);
    }
    return (screen *)self;
}

screen *rename_level_screen_create(app_context *app, const own_level *level)
{
    return create(app, &LEVEL, level->path, level->title, false);
}

screen *delete_level_screen_create(app_context *app, const own_level *level)
{
    return create(app, &LEVEL, level->path, level->title, true);
}

screen *rename_board_screen_create(app_context *app, const own_board *board)
{
    return create(app, &BOARD, board->path, board->title, false);
}

screen *delete_board_screen_create(app_context *app, const own_board *board)
{
    return create(app, &BOARD, board->path, board->title, true);
}

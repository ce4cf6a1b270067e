#include "screens/profiles/question.h"

#include <ctype.h>
#include <string.h>

#include "app/player.h"
#include "screens/profiles/profile_card.h"

static const float EXTRA = 62; /* In units: the room for the text box, or for what would be lost. */

/* A gamepad cannot type, so it picks one of these. */
static const char *const SUGGESTIONS[] = {"Viper",  "Cobra", "Mamba",   "Python",
                                          "Boa",    "Adder", "Asp",     "Taipan",
                                          "Rattle", "Racer", "Slither", "Zigzag"};

_Static_assert(COUNT_OF(SUGGESTIONS) > PROGRESS_MAX_PROFILES, "one is always free");

enum {
    BUTTON_AGREE = 1,
    BUTTON_SUGGEST,
    BUTTON_CANCEL,
    NAME_BOX
};

static const char *check(const question *q, const app_context *app, char name[SP_LADDERS_NAME_SIZE])
{
    return progress_check_name(&app->store.people, q->id,
                               q->typed[0] != '\0' ? q->typed : q->fallback, name);
}

static void suggest(question *q, const progress *people, char name[SP_LADDERS_NAME_SIZE])
{
    const char *next = NULL;
    do {
        next = SUGGESTIONS[q->suggestions++ % COUNT_OF(SUGGESTIONS)];
    } while (progress_check_name(people, 0, next, name) != NULL);
}

static void close_card(question *q)
{
    q->kind = QUESTION_NONE;
    form_clear(&q->card.buttons); /* With the text box gone, typing stops. */
}

void question_ask(question *q, app_context *app, question_kind kind, int64_t id)
{
    const profile *p = progress_find(&app->store.people, id);
    *q = (question){.kind = kind, .id = id, .card.buttons.focus = NAME_BOX};
    if (p != NULL) {
        memcpy(q->typed, p->name, sizeof q->typed);
        memcpy(q->fallback, p->name, sizeof q->fallback);
    } else {
        suggest(q, &app->store.people, q->fallback);
    }
    question_update(q, app);
    app_form(app, &q->card.buttons, &(action){.kind = ACTION_SELECT_ALL});
}

static void agree(question *q, app_context *app)
{
    char name[SP_LADDERS_NAME_SIZE];
    if (q->kind == QUESTION_DELETE) {
        app_delete_profile(app, q->id);
    } else if (check(q, app, name) != NULL) {
        return;
    } else if (q->kind == QUESTION_ADD) {
        app_add_profile(app, name);
    } else {
        app_rename_profile(app, q->id, name);
    }
    close_card(q);
}

void question_handle(question *q, app_context *app, const action *act)
{
    form *f = &q->card.buttons;
    if (act->kind == ACTION_CONFIRM && form_text_box(f) != NULL && !form_is_typing(f, act)) {
        if (!act->repeat) {
            agree(q, app);
        }
        return;
    }
    switch (act->kind == ACTION_BACK ? BUTTON_CANCEL : app_form(app, f, act).id) {
    case BUTTON_AGREE: agree(q, app); break;
    case BUTTON_SUGGEST: suggest(q, &app->store.people, q->typed); break;
    case BUTTON_CANCEL: close_card(q); break;
    default: break;
    }
}

static rect extra_row(const question *q, const ui_context *ui)
{
    const rect extra = q->card.extra;
    return (rect){extra.x, extra.y - 4 * ui->unit, extra.w, 48 * ui->unit};
}

/* To keep it is the first answer, so that a second press of Enter loses nothing. */
static void arrange_deletion(question *q, const ui_context *ui)
{
    static const dialog_button BUTTONS[] = {{BUTTON_CANCEL, "Keep it", "Esc", 0},
                                            {BUTTON_AGREE, "Delete for good", NULL, 0}};
    dialog *d = &q->card;
    snprintf(d->title, sizeof d->title, "Delete %s?", q->fallback);
    snprintf(d->detail, sizeof d->detail, "All that it has earned goes. Its scores stay.");
    dialog_arrange(d, ui, BUTTONS, COUNT_OF(BUTTONS), EXTRA, (rect){0});
}

static void arrange_naming(question *q, const app_context *app)
{
    const bool adding = q->kind == QUESTION_ADD;
    const dialog_button buttons[] = {{BUTTON_AGREE, adding ? "Add" : "Rename", NULL, 0},
                                     {BUTTON_SUGGEST, "Suggest one", NULL, 0},
                                     {BUTTON_CANCEL, "Cancel", "Esc", 0}};
    char name[SP_LADDERS_NAME_SIZE];
    const char *why_not = check(q, app, name);
    const char *invitation = app->ui.by_pad ? "take this name, or try another" : "type a name";
    dialog *d = &q->card;
    snprintf(d->title, sizeof d->title, "%s", adding ? "New profile" : "Rename");
    snprintf(d->detail, sizeof d->detail, "%s.", why_not != NULL ? why_not : invitation);
    d->detail[0] = (char)toupper((unsigned char)d->detail[0]);
    dialog_arrange(d, &app->ui, buttons, COUNT_OF(buttons), EXTRA, (rect){0});
    d->buttons.widgets[0].disabled = why_not != NULL;
    form_add(&d->buttons, (widget){.id = NAME_BOX,
                                   .kind = WIDGET_TEXT,
                                   .area = extra_row(q, &app->ui),
                                   .buffer = {q->typed, sizeof q->typed, SP_LADDERS_NAME_LENGTH},
                                   .placeholder = q->fallback});
}

void question_update(question *q, const app_context *app)
{
    if (q->kind != QUESTION_ADD && progress_find(&app->store.people, q->id) == NULL) {
        close_card(q); /* Another copy may have deleted it. */
    } else if (q->kind == QUESTION_DELETE) {
        arrange_deletion(q, &app->ui);
    } else if (q->kind != QUESTION_NONE) {
        arrange_naming(q, app);
    }
}

void question_draw(canvas *c, const app_context *app, const question *q)
{
    const ui_context *ui = &app->ui;
    const profile *p = progress_find(&app->store.people, q->id);
    dialog_draw_veil(c, ui);
    dialog_draw(c, ui, &q->card);
    if (q->kind == QUESTION_DELETE && p != NULL) {
        profile_card_draw_badges(c, ui, rect_grow(extra_row(q, ui), -4 * ui->unit), p);
    }
}

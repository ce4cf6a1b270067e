/* The card that asks for a profile's name, or whether to delete it, and acts on the answer. */
#ifndef SCREENS_PROFILES_QUESTION_H
#define SCREENS_PROFILES_QUESTION_H

#include "app/app.h"
#include "ui/dialog.h"

typedef enum question_kind {
    QUESTION_NONE,
    QUESTION_ADD,
    QUESTION_RENAME,
    QUESTION_DELETE
} question_kind;

/* Start from zero. */
typedef struct question {
    question_kind kind;
    int64_t id; /* Of the profile, or 0 for a new one. */
    char typed[SP_LADDERS_NAME_SIZE];
    char fallback[SP_LADDERS_NAME_SIZE]; /* What an empty box stands for. */
    size_t suggestions;                  /* How many have been made. */
    dialog card;
} question;

void question_ask(question *q, app_context *app, question_kind kind, int64_t id);

/* Either may end the question. */
void question_handle(question *q, app_context *app, const action *act);
void question_update(question *q, const app_context *app);

void question_draw(canvas *c, const app_context *app, const question *q);

#endif

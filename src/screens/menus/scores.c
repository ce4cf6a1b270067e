/* The best scores, one rule set at a time. Each row opens its replay. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "screens/screens.h"
#include "store/score_tables.h"
#include "ui/page.h"

enum {
    BUTTON_BACK = 1,
    ROW_RULES,
    ROW_FIRST_SCORE
};

typedef struct scores_screen {
    screen base;
    page sheet;
    size_t table;
    char labels[SCORES_KEPT][SP_QUOTED_SIZE + 8];
} scores_screen;

static void handle(screen *base, app_context *app, const action *act)
{
    scores_screen *self = (scores_screen *)base;
    autosave *k = &app->store;
    const form_event event = app_form(app, &self->sheet.widgets, act);
    record game = {0};
    if (act->kind == ACTION_BACK || event.id == BUTTON_BACK) {
        app_pop(app);
    } else if (event.id == ROW_RULES) {
        self->table = (size_t)page_step_round((int)self->table, event.step, (int)k->best.count);
    } else if (event.id >= ROW_FIRST_SCORE &&
               scores_open_replay(&k->data,
                                  &k->best.tables[self->table].rows[event.id - ROW_FIRST_SCORE],
                                  &game, &k->warnings)) {
        app_push(app, replay_screen_create(app, &game, false));
    }
    record_release(&game);
}

static void add_rows(scores_screen *self, const score_table *table)
{
    static const char *const UNITS[] = {"apple", "tick", "turn"};
    for (size_t i = 0; i < table->count; i++) {
        const score_row *row = &table->rows[i];
        snprintf(self->labels[i], sizeof self->labels[i], "%zu.  %s", i + 1,
                 sp_quote(row->name).text);
        widget *item = page_add_row(&self->sheet, (widget){.id = ROW_FIRST_SCORE + (int)i,
                                                           .kind = WIDGET_ITEM,
                                                           .label = self->labels[i],
                                                           .placeholder = row->date,
                                                           .hint = "Choose it to watch the replay.",
                                                           .disabled = row->replay[0] == '\0'});
        widget_set_value(item, "%" PRId64 " %s%s", row->figure, UNITS[table->unit],
                         row->figure == 1 ? "" : "s");
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BACK = {BUTTON_BACK, "Back", "Esc", 0};
    (void)elapsed;
    scores_screen *self = (scores_screen *)base;
    const scores *best = &app->store.best;
    page_begin_wide(&self->sheet, &app->ui, SCORES_KEPT + 1);
    if (best->count > 0) {
        self->table = MIN(self->table, best->count - 1);
        page_add_choice(&self->sheet, ROW_RULES, NULL,
                        sp_quote(best->tables[self->table].title).text,
                        "Each set of rules has a table of its own.")
            ->disabled = best->count == 1;
        add_rows(self, &best->tables[self->table]);
    }
    page_add_buttons(&self->sheet, &app->ui, &BACK, 1);
    return false;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const page *sheet = &((const scores_screen *)base)->sheet;
    const ui_context *ui = &app->ui;
    const scores *best = &app->store.best;
    page_draw(c, ui, sheet, "Best scores", NULL);
    if (best->count == 0) {
        page_draw_empty(c, ui, sheet,
                        app->messages.said_unwritable
                            ? "Scores cannot be kept, because the data folder cannot be written."
                            : "Finish a game, and its score will be here.");
    }
    const int streak = scores_streak(best);
    text_drawf(c, (vec){sheet->foot.x, rect_centre(sheet->foot).y},
               ui_plain(ui, TEXT_BODY - 1, ui->theme->text, ALIGN_LEFT),
               "Campaign: %d of %d mazes cleared · Daily streak: %d day%s", best->stages_cleared,
               snake_campaign_length(), streak, streak == 1 ? "" : "s");
}

static void destroy(screen *base)
{
    free(base);
}

screen *scores_screen_create(app_context *app, const char *key)
{
    autosave *k = &app->store;
    autosave_flush(k);
    scores_load(&k->best, &k->data, &k->warnings); /* Another copy may have added some. */
    scores_screen *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    const score_table *table = key != NULL ? score_tables_find(&k->best, key) : NULL;
    if (self != NULL && table != NULL) {
        self->table = (size_t)(table - k->best.tables);
    }
    return (screen *)self;
}

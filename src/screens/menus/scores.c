/* The best scores, one rule set at a time. Each can be watched, and a lone snake's raced. */
#include <stdlib.h>
#include <string.h>

#include "app/player.h"
#include "base/text.h"
#include "options/option_types.h"
#include "report/rule_words.h"
#include "screens/figures.h"
#include "screens/game_list.h"
#include "screens/screens.h"
#include "screens/snake/ghost.h"
#include "store/record_file.h"
#include "store/score_tables.h"

typedef struct scores_screen {
    screen base;
    game_list list;
    const scores *best;
    size_t table;                       /* The one after the stored tables is the empty one. */
    char empty_title[WIDGET_TEXT_SIZE]; /* Of a table that was asked for and has no score, or "". */
    char progress[160];
} scores_screen;

/* A replay that is missing is worth a warning only to someone who asks for it. */
static bool open_as_stated(const folder *f, const char *name, record *game, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    return folder_path(f, name, path) && !os_is_absent(path) &&
           record_open(game, path, RECORD_AS_STATED, n);
}

static void open_row(scores_screen *self, app_context *app, int id)
{
    autosave *store = &app->store;
    const score_table *table = &self->best->tables[self->table];
    const score_row *row = &table->rows[scroller_index(&self->list.scroll, id)];
    record game = {0};
    gallery_stop(&self->list.pictures, &store->warnings);
    if (!scores_open_replay(&store->data, row, &game, &store->warnings)) {
        return;
    }
    if (!game_list_is_button(id)) {
        app_push(app, replay_screen_create(app, &game, false));
    } else if (ghost_can_race_record(&game)) {
        app_quit(app); /* The race takes the place of whatever the scores were opened over. */
        app_push(app, snake_race_screen_create(app, &game));
    }
    record_release(&game);
}

static size_t count_tables(const scores_screen *self)
{
    return self->best->count + (self->empty_title[0] != '\0');
}

static void handle(screen *base, app_context *app, const action *act)
{
    scores_screen *self = (scores_screen *)base;
    game_list *list = &self->list;
    if (scroller_handle(&list->scroll, &list->widgets, act)) {
        return;
    }
    const form_event event = app_form(app, &list->widgets, act);
    if (act->kind == ACTION_BACK || event.id == GAME_LIST_BACK) {
        app_pop(app);
    } else if (event.id == GAME_LIST_HEADER) {
        const int step = event.step < 0 ? -1 : 1;
        self->table = (size_t)option_step_round((int)self->table, step, (int)count_tables(self));
        list->scroll.top = list->featured = 0;
    } else if (event.id >= GAME_LIST_FIRST) {
        open_row(self, app, event.id);
    }
}

static void describe(const void *context, int index, game_row *row)
{
    const scores_screen *self = context;
    const score_table *table = &self->best->tables[self->table];
    const score_row *score = &table->rows[index];
    const thumbnail *made = gallery_find(&self->list.pictures, score->replay);
    *row = (game_row){.name = score->replay,
                      .hint = score->replay[0] != '\0' ? "Choose it to watch the replay."
                                                       : "This score has no replay.",
                      .button = made != NULL && made->can_race ? "Race" : NULL,
                      .button_hint = "Play the same game, against the ghost of this one.",
                      .rank = index + 1};
    snprintf(row->heading, sizeof row->heading, "%s", figure_describe(table, score->figure).text);
    sp_append(row->detail, sizeof row->detail, "%s · %s", sp_quote(score->name).text, score->date);
    sp_utf8_drop_broken_tail(row->detail);
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    (void)elapsed;
    scores_screen *self = (scores_screen *)base;
    const scores *best = self->best;
    const int streak = app_streak(app);
    snprintf(self->progress, sizeof self->progress,
             "Campaign: %d of %d mazes cleared · Daily streak: %d day%s", app_mazes_cleared(app),
             snake_campaign_length(), streak, streak == 1 ? "" : "s");
    if (count_tables(self) == 0) {
        return game_list_update(&self->list, &app->ui, NULL, 0, describe, self,
                                &app->store.warnings);
    }
    self->table = MIN(self->table, count_tables(self) - 1);
    const score_table *table = self->table < best->count ? &best->tables[self->table] : NULL;
    widget header = {.id = GAME_LIST_HEADER,
                     .kind = WIDGET_CHOICE,
                     .hint = "Each set of rules has a table of its own.",
                     .disabled = count_tables(self) == 1};
    char title[RULE_WORDS_SIZE];
    rule_words_score_title(table != NULL ? table->title : self->empty_title, title);
    widget_set_value(&header, "%s", sp_quote(title).text);
    return game_list_update(&self->list, &app->ui, &header, table != NULL ? (int)table->count : 0,
                            describe, self, &app->store.warnings);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    static const game_absence NONE = {
        "trophies/podium", "No scores yet",
        "Eat an apple in Classic, or finish a sprint, and your score appears here with its replay. "
        "The autopilot's games do not count."};
    static const game_absence UNWRITABLE = {"trophies/podium", "Scores cannot be kept",
                                            "The data folder cannot be written."};
    const scores_screen *self = (const scores_screen *)base;
    game_list_draw(c, &app->ui, &self->list, "Best scores", self->progress,
                   app->messages.said_unwritable ? &UNWRITABLE : &NONE);
}

static void destroy(screen *base)
{
    gallery_release(&((scores_screen *)base)->list.pictures);
    free(base);
}

/* A table that is not stored has only its key, which begins with the game and the mode. */
static void name_empty_table(scores_screen *self, const char *key)
{
    for (const mode_spec *mode = SNAKE_MODES; mode < SNAKE_MODES + MODE_COUNT; mode++) {
        char start[32] = "";
        sp_append(start, sizeof start, "snake %s ", mode->name);
        if (strncmp(key, start, strlen(start)) == 0) {
            sp_append(self->empty_title, sizeof self->empty_title, "%s · as in this game",
                      mode->title);
        }
    }
}

screen *scores_screen_create(app_context *app, const char *key)
{
    autosave *store = &app->store;
    char wanted[sizeof store->best.tables->key]; /* `key` may be in a table that is about to go. */
    snprintf(wanted, sizeof wanted, "%s", key != NULL ? key : "");
    autosave_flush(store);
    scores_load(&store->best, &store->data,
                &store->warnings); /* Another copy may have added some. */
    scores_screen *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        const score_table *table = score_tables_find(&store->best, wanted);
        self->best = &store->best;
        self->table = table != NULL ? (size_t)(table - store->best.tables) : 0;
        if (table == NULL && wanted[0] != '\0') {
            name_empty_table(self, wanted);
            self->table = store->best.count;
        }
        self->list.pictures.data = &store->data;
        self->list.pictures.open = open_as_stated;
    }
    return (screen *)self;
}

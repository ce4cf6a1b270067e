/* The odds screen: its tabs, its buttons, and pointing at things. The topics draw themselves. */
#include <stdio.h>
#include <stdlib.h>

#include "report/rule_words.h"
#include "screens/odds/numbers.h"
#include "screens/odds/topics.h"
#include "screens/screens.h"
#include "ui/dialog.h"
#include "ui/menu.h"

static const odds_topic *const TOPICS[ODDS_TOPIC_COUNT] = {
    &LENGTH_TOPIC, &EXPERIMENT_TOPIC, &VISITS_TOPIC, &TO_GO_TOPIC, &SHORTEST_TOPIC, &JUMPS_TOPIC};

static const size_t GAMES[] = {10, 100, 10000}; /* From ODDS_PLAY_10 on. */

static const float ROW_HEIGHT = 32; /* In units. */

static int item_count(const odds_screen *s)
{
    return s->exact.has_figures ? TOPICS[s->topic]->count(s) : 0;
}

/* Lists */

static int listed_count(const odds_screen *s)
{
    return TOPICS[s->topic]->draw_row != NULL ? item_count(s) : 0;
}

/* A list that does not fit gives up some rows for the buttons that turn its pages. */
static int rows_per_page(const odds_screen *s, const ui_context *ui)
{
    const float row = ROW_HEIGHT * ui->unit;
    const int all = (int)(s->layout.detail.h / row);
    const int fewer = (int)((s->layout.detail.h - s->layout.actions.h - 4 * ui->unit) / row);
    return MAX(listed_count(s) <= all ? all : fewer, 1);
}

static int last_page(const odds_screen *s, const ui_context *ui)
{
    return MAX(listed_count(s) - 1, 0) / rows_per_page(s, ui);
}

static rect row_area(const odds_screen *s, const ui_context *ui, int row)
{
    const rect list = s->layout.detail;
    const float height = ROW_HEIGHT * ui->unit;
    return (rect){list.x, list.y + (float)row * height, list.w, height};
}

/* Returns the item in a row of the page, or -1 past the last row. */
static int item_in_row(const odds_screen *s, const ui_context *ui, int row)
{
    const int rows = rows_per_page(s, ui);
    return row < rows && s->page * rows + row < listed_count(s) ? s->page * rows + row : -1;
}

/* Pointing */

static void point_at(odds_screen *s, const ui_context *ui, int item)
{
    s->pointed = item;
    s->page = item >= 0 ? item / rows_per_page(s, ui) : s->page;
}

static int item_at(const odds_screen *s, const ui_context *ui, vec point)
{
    for (int row = 0; item_in_row(s, ui, row) >= 0; row++) {
        if (rect_contains(row_area(s, ui, row), point)) {
            return item_in_row(s, ui, row);
        }
    }
    return item_count(s) > 0 && rect_contains(s->layout.picture, point)
               ? TOPICS[s->topic]->item_at(s, ui, point)
               : -1;
}

static int square_beside(const odds_screen *s, arrow way)
{
    const grid g = grid_of(sp_ladders_course_board(s->course));
    const vec at = grid_centre(&g, s->pointed + 1);
    const int row = (int)at.y + (way == ARROW_DOWN) - (way == ARROW_UP);
    const int column = (int)at.x + (way == ARROW_RIGHT) - (way == ARROW_LEFT);
    const bool inside = row >= 0 && row < g.rows && column >= 0 && column < g.columns;
    return inside ? grid_square(&g, row, column) - 1 : -1;
}

/* Returns false at the edge, where the arrow leads out of the picture. */
static bool step_pointer(odds_screen *s, const ui_context *ui, arrow way)
{
    const odds_topic *topic = TOPICS[s->topic];
    int next = s->pointed + (way == ARROW_RIGHT || way == ARROW_DOWN ? 1 : -1);
    if (topic->items_are_squares) {
        next = square_beside(s, way);
    } else if (topic->draw_row == NULL && (way == ARROW_UP || way == ARROW_DOWN)) {
        return false;
    }
    if (next < 0 || next >= item_count(s)) {
        return false;
    }
    point_at(s, ui, next);
    return true;
}

/* The keys point at something for as long as the picture has the focus. */
static void follow_focus(odds_screen *s, const ui_context *ui)
{
    if (s->widgets.focus != ODDS_PICTURE || item_count(s) == 0) {
        s->pointed = -1;
    } else if (s->pointed < 0 && TOPICS[s->topic]->items_are_squares) {
        s->pointed = item_count(s) - 1;
    } else if (s->pointed < 0 && listed_count(s) > 0) {
        s->pointed = item_in_row(s, ui, 0);
    } else if (s->pointed < 0) {
        s->pointed = MAX(chart_bar_of(&s->exact.lengths, s->exact.figures.lengths.mode), 0);
    }
}

/* Input */

static bool is_tab(int id)
{
    return id >= ODDS_TAB && id < ODDS_TAB + ODDS_TOPIC_COUNT;
}

static void show_topic(odds_screen *s, int tab)
{
    s->topic = (odds_topic_id)(tab - ODDS_TAB);
    s->pointed = -1;
    s->page = 0;
}

static void press(odds_screen *s, const app_context *app, int id)
{
    switch (id) {
    case ODDS_PLAY_10:
    case ODDS_PLAY_100:
    case ODDS_PLAY_10000: experiment_add(&s->trial, s->course, GAMES[id - ODDS_PLAY_10]); break;
    case ODDS_CLEAR: experiment_clear(&s->trial); break;
    case ODDS_PREVIOUS: s->page = s->page > 0 ? s->page - 1 : last_page(s, &app->ui); break;
    case ODDS_NEXT: s->page = s->page < last_page(s, &app->ui) ? s->page + 1 : 0; break;
    case ODDS_BACK: s->leaving = true; break;
    case ODDS_SAVE_TABLES:
    case ODDS_SAVE_PAGE:
        export_start(&s->files, id == ODDS_SAVE_PAGE ? EXPORT_PAGE : EXPORT_TABLES,
                     &app->store.data, s->title.text, &s->exact);
        break;
    default:
        if (is_tab(id)) {
            show_topic(s, id);
        }
        break;
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    odds_screen *s = (odds_screen *)base;
    if (s->leaving) {
        return;
    }
    if (s->files.shown) {
        export_handle(&s->files, app, act);
        return;
    }
    const bool by_arrow = act->kind == ACTION_ARROW;
    if (by_arrow && s->widgets.focus == ODDS_PICTURE && s->pointed >= 0 &&
        step_pointer(s, &app->ui, act->arrow)) {
        return;
    }
    const bool was_on_tab = is_tab(s->widgets.focus);
    const form_event event = app_form(app, &s->widgets, act);
    press(s, app, act->kind == ACTION_BACK ? ODDS_BACK : event.id);
    if (by_arrow && is_tab(s->widgets.focus) && was_on_tab) {
        show_topic(s, s->widgets.focus);
    } else if (by_arrow && is_tab(s->widgets.focus)) {
        s->widgets.focus = ODDS_TAB + (int)s->topic;
    } else if (by_arrow && was_on_tab && act->arrow == ARROW_DOWN && s->topic != ODDS_EXPERIMENT) {
        s->widgets.focus = ODDS_PICTURE;
    } else if (by_arrow && was_on_tab && act->arrow == ARROW_DOWN) {
        s->widgets.focus = ODDS_PLAY_10;
    }
    if (action_is_pointer(act)) {
        point_at(s, &app->ui, item_at(s, &app->ui, act->pointer));
    } else if (act->kind != ACTION_REDRAW) {
        follow_focus(s, &app->ui);
    }
}

/* Layout */

static void add_card_buttons(odds_screen *s, const ui_context *ui, const dialog_button pair[2],
                             int rows_up)
{
    const float gap = ODDS_GAP * ui->unit;
    const rect row = s->layout.actions;
    widget *added = dialog_add_row(&s->widgets, pair, 2,
                                   rect_shift(row, (vec){0, -(float)rows_up * (row.h + gap)}), gap);
    for (int i = 0; i < 2; i++) {
        added[i].on_card = added[i].repeats = true;
        added[i].primary = added[i].id < ODDS_CLEAR;
    }
}

static void arrange(odds_screen *s, const ui_context *ui)
{
    static const dialog_button PLAYS[] = {{ODDS_PLAY_10, "Play 10", NULL, 0},
                                          {ODDS_PLAY_100, "Play 100", NULL, 0},
                                          {ODDS_PLAY_10000, "Play 10,000", NULL, 0},
                                          {ODDS_CLEAR, "Start again", NULL, 0}};
    static const dialog_button PAGES[] = {{ODDS_PREVIOUS, "Previous", NULL, 0},
                                          {ODDS_NEXT, "Next", NULL, 0}};
    static const dialog_button BACK = {ODDS_BACK, "Back", "Esc", 0};
    static const dialog_button SAVES[] = {{ODDS_SAVE_TABLES, "Save the tables", "T", 't'},
                                          {ODDS_SAVE_PAGE, "Save a board to print", "P", 'p'}};
    form *f = &s->widgets;
    s->layout = odds_layout_of(ui);
    s->page = MIN(s->page, last_page(s, ui));
    form_clear(f);
    dialog_button tabs[ODDS_TOPIC_COUNT];
    for (int i = 0; i < ODDS_TOPIC_COUNT; i++) {
        tabs[i] = (dialog_button){ODDS_TAB + i, TOPICS[i]->tab, NULL, (char)('1' + i)};
    }
    dialog_add_row(f, tabs, ODDS_TOPIC_COUNT, s->layout.tabs, ODDS_GAP * ui->unit)[s->topic]
        .primary = true;
    form_add(f, (widget){.id = ODDS_PICTURE, .kind = WIDGET_TILE, .area = s->layout.picture});
    if (s->topic == ODDS_EXPERIMENT && s->exact.has_figures) {
        add_card_buttons(s, ui, PLAYS, 1);
        add_card_buttons(s, ui, PLAYS + 2, 0);
    } else if (last_page(s, ui) > 0) {
        add_card_buttons(s, ui, PAGES, 0);
    }
    dialog_add_button(f, &BACK, s->layout.back, false);
    widget *saves = dialog_add_row(f, SAVES, COUNT_OF(SAVES), s->layout.saves, ODDS_GAP * ui->unit);
    saves[0].disabled = !s->exact.has_figures;
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    odds_screen *s = (odds_screen *)base;
    if (s->leaving) {
        if (job_interrupt(&s->exact.worker) && job_interrupt(&s->trial.worker) &&
            job_interrupt(&s->files.worker)) {
            app_pop(app);
        }
        return true;
    }
    const bool solving = study_update(&s->exact);
    const bool playing = experiment_update(&s->trial, &s->exact.lengths, elapsed);
    const bool saving = export_update(&s->files, &app->ui);
    arrange(s, &app->ui);
    return solving || playing || saving;
}

/* Drawing */

static void draw_subject(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const float u = ui->unit;
    const sp_ladders_rules rules = sp_ladders_course_rules(s->course);
    const int squares = sp_ladders_board_squares(sp_ladders_course_board(s->course));
    char summary[RULE_WORDS_SIZE];
    rule_words_summary(rules, summary);
    char line[sizeof s->title + 2 * sizeof summary];
    snprintf(line, sizeof line, "%s · %s squares · %s", s->title.text,
             number_whole((size_t)squares).text, summary);
    const text_style style = ui_bold(ui, TEXT_BODY, ui->theme->text, ALIGN_CENTRE);
    rect pill = s->layout.subject;
    pill.w = lesser(pill.w, text_width(c, style, line) + 36 * u);
    pill.x += s->layout.subject.w - pill.w;
    canvas_rounded(c, pill, pill.h / 2, ui->theme->panel);
    text_draw(c, rect_centre(pill), ui_within(style, pill.w - 24 * u), line);
}

static void draw_lead(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const float u = ui->unit;
    const rect area = s->layout.lead;
    const odds_topic *topic = TOPICS[s->topic];
    text_draw(c, (vec){area.x, area.y + 10 * u},
              ui_within(ui_bold(ui, TEXT_LARGE + 2, ui->theme->text, ALIGN_LEFT), area.w),
              topic->heading);
    char words[256];
    snprintf(words, sizeof words, "%s%s", topic->meaning,
             sp_ladders_course_rules(s->course).either_die
                 ? " The odds assume the best choice of die."
                 : "");
    text_style style = ui_within(ui_plain(ui, TEXT_BODY, ui->theme->muted, ALIGN_LEFT), area.w);
    if (text_paragraph_height(c, style, words) > area.h - 32 * u) {
        style.size = (TEXT_SMALL - 1) * u;
    }
    text_paragraph(c, (vec){area.x, area.y + 42 * u}, style, words);
}

static void draw_topic(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const odds_topic *topic = TOPICS[s->topic];
    topic->draw_picture(c, ui, s);
    if (topic->draw_detail != NULL) {
        topic->draw_detail(c, ui, s);
    }
    for (int row = 0; item_in_row(s, ui, row) >= 0; row++) {
        const int item = item_in_row(s, ui, row);
        if (item == s->pointed) {
            canvas_outline(c, row_area(s, ui, row), 8 * ui->unit, 2 * ui->unit, ui->theme->text);
        }
        topic->draw_row(c, ui, s, item, row_area(s, ui, row));
    }
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const odds_screen *s = (const odds_screen *)base;
    const ui_context *ui = &app->ui;
    menu_draw_backdrop(c, ui);
    menu_draw_title(c, ui, s->layout.title, "Odds");
    draw_subject(c, ui, s);
    menu_draw_card(c, ui, s->layout.picture);
    menu_draw_card(c, ui, s->layout.notes);
    draw_lead(c, ui, s);
    if (s->exact.has_figures) {
        draw_topic(c, ui, s);
    } else {
        const char *problem = study_problem(&s->exact);
        text_paragraph(c, rect_centre(s->layout.picture),
                       ui_within(ui_bold(ui, TEXT_LARGE, ui->theme->muted, ALIGN_CENTRE),
                                 0.8F * s->layout.picture.w),
                       problem != NULL ? problem : "Working out the odds…");
    }
    form_draw(c, ui, &s->widgets);
    export_draw(c, ui, &s->files);
}

static void destroy(screen *base)
{
    odds_screen *s = (odds_screen *)base;
    export_finish(&s->files);
    experiment_clear(&s->trial);
    study_release(&s->exact);
    sp_ladders_course_destroy(s->course);
    free(s);
}

screen *odds_screen_create(app_context *app, const ladders_setup *setup,
                           const sp_ladders_course *course)
{
    odds_screen *s = app_new_screen(app, sizeof *s, (screen){handle, update, draw, destroy});
    if (s == NULL) {
        return NULL;
    }
    s->course = sp_ladders_course_copy(course, &app->error);
    if (s->course == NULL) {
        free(s);
        return NULL;
    }
    s->setup = *setup;
    if (setup->people + setup->computers == 1) {
        s->setup.computers++; /* One player alone always wins, so give them a rival. */
    }
    s->title = ladders_title_of(setup, sp_ladders_course_board(course));
    s->pointed = -1;
    s->widgets.focus = ODDS_TAB;
    study_start(&s->exact, s->course,
                (sp_ladders_position){.players = s->setup.people + s->setup.computers,
                                      .next = setup->first});
    return &s->base;
}

/* No screen of Snakes and Ladders shows jargon. This replaces gfx/fonts.c, to read every line. */
#include <ctype.h>

#include "base/text.h"
#include "report/rule_words.h"
#include "screens/ladders/setup.h"
#include "screens/screens.h"
#include "store/boards.h"
#include "store/files.h"
#include "support/headless.h"
#include "support/no_fonts.h"
#include "support/scratch.h"

struct fonts {
    typesetter *setter;
};

static char shown[1 << 16];

fonts *fonts_create(sp_error *error)
{
    static fonts only;
    only.setter = typesetter_create(error);
    return &only;
}

void fonts_destroy(fonts *cache)
{
    typesetter_destroy(cache->setter);
}

typesetter *fonts_typesetter(fonts *cache)
{
    return cache->setter;
}

void fonts_next_frame(fonts *cache)
{
    (void)cache;
}

const lettering *fonts_render(fonts *cache, const char *text, font_style style)
{
    (void)cache;
    (void)style;
    sp_append(shown, sizeof shown, "%s\n", text);
    return NULL;
}

/* With no width, no line is cut short. */
int fonts_measure(fonts *cache, const char *text, font_style style)
{
    (void)cache;
    (void)text;
    (void)style;
    return 0;
}

static void read_screen(headless *h)
{
    static const char *const JARGON[] = {"clamp", "chain", "skip", "highest roll", "either-die"};
    shown[0] = '\0';
    headless_draw(h);
    ck_assert_str_ne(shown, "");
    for (char *at = shown; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    for (const char *at = shown; *at != '\0'; at++) {
        ck_assert_msg(!isdigit((unsigned char)at[0]) || at[1] != 'd' ||
                          !isdigit((unsigned char)at[2]),
                      "dice are abbreviated: %.40s", at);
    }
    for (size_t i = 0; i < COUNT_OF(JARGON); i++) {
        ck_assert_msg(strstr(shown, JARGON[i]) == NULL, "'%s' is shown", JARGON[i]);
    }
}

START_TEST(the_set_up_with_every_hint_and_value)
{
    headless *h = headless_create();
    headless_resize(h, 320, 240);
    headless_show(h, ladders_setup_screen_create(&h->app, false));
    setup_screen *self = (setup_screen *)h->app.stack[0];
    headless_finish_work(h);
    bool saw_a_problem = false;
    for (setup_page page = SETUP_MAIN; page <= SETUP_RULES; page++) {
        self->page = page;
        headless_frame(h, 0);
        for (size_t i = 0; i < self->widgets.count; i++) {
            self->widgets.focus = self->widgets.widgets[i].id;
            read_screen(h);
            const widget_kind kind = self->widgets.widgets[i].kind;
            for (int step = 0; kind == WIDGET_CHOICE && step < 3; step++) {
                headless_keys(h, "R");
                headless_finish_work(h);
                read_screen(h);
                saw_a_problem |= strstr(shown, "can never finish") != NULL;
            }
        }
    }
    ck_assert(saw_a_problem);
    headless_destroy(h);
}

START_TEST(a_game_its_odds_its_save_and_the_help)
{
    const folder data = scratch_folder();
    headless *h = headless_create();
    app_load(&h->app, data);
    h->app.ladders.rules = (sp_ladders_rules){.dice = {2, 6}, .six_again = true};
    headless_show(h, ladders_setup_screen_create(&h->app, true));
    headless_finish_work(h);
    for (const char *key = "  \033"; *key != '\0'; key++) {
        read_screen(h);
        headless_keys(h, (char[]){*key, '\0'});
    }
    read_screen(h);
    sp_ladders_course *course = boards_load_course(&h->app.ladders, NULL);
    headless_show(h, odds_screen_create(&h->app, &h->app.ladders, course));
    sp_ladders_course_destroy(course);
    headless_finish_work(h);
    read_screen(h);
    headless_keys(h, "\033");
    headless_show(h, help_screen_create(&h->app));
    read_screen(h);
    ck_assert_ptr_nonnull(strstr(shown, "take turns to roll"));
    headless_destroy(h);

    h = headless_create();
    app_load(&h->app, data);
    headless_show(h, saves_screen_create(&h->app));
    headless_finish_work(h);
    read_screen(h);
    ck_assert_ptr_nonnull(strstr(shown, "100 squares"));
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(the_score_tables_that_the_first_release_stored)
{
    const folder data = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    size_t size = 0;
    char *text = file_read(SAMPLES "/release-1.0.0/scores.json", 1 << 20, &size, NULL);
    require(text != NULL && folder_path(&data, "scores.json", path));
    FILE *copy = fopen(path, "w");
    require(copy != NULL && fputs(text, copy) >= 0 && fclose(copy) == 0);
    free(text);
    headless *h = headless_create();
    app_load(&h->app, data);
    headless_show(h, home_screen_create(&h->app));
    int tables = 0;
    for (size_t i = 0; i < h->app.store.best.count; i++) {
        headless_show(h, scores_screen_create(&h->app, h->app.store.best.tables[i].key));
        read_screen(h);
        tables += strstr(shown, "snakes and ladders · ") != NULL;
        headless_keys(h, "\033");
    }
    ck_assert_int_ge(tables, 18);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(a_stored_title_keeps_every_rule)
{
    static const char *const CASES[][2] = {
        {"classic · 100 squares · 1d6", "classic · 100 squares · one die"},
        {"bumping · 9 squares · 1d4 · either-die on",
         "bumping · 9 squares · pick one of two 4-sided dice"},
        {"a · 24 squares · 2d6 · bounce back · single jumps · six again · six to enter · bumping",
         "a · 24 squares · two dice · bounce back · one jump a roll · throw 12 to go again · "
         "throw 12 to start · bumping"},
        {"a · 24 squares · 0d6", "a · 24 squares · 0d6"},
        {"a · 24 squares · 7d6", "a · 24 squares · 7d6"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char stored[RULE_WORDS_SIZE] = "Snakes and Ladders · ";
        char said[RULE_WORDS_SIZE];
        const size_t game = strlen(stored);
        sp_append(stored, sizeof stored, "%s", CASES[i][0]);
        rule_words_score_title(stored, said);
        ck_assert_str_eq(said + game, CASES[i][1]);
    }
}

START_TEST(a_name_box_says_when_no_font_has_a_letter)
{
    const folder fonts_folder = no_fonts_begin();
    headless *h = headless_create();
    headless_show(h, ladders_setup_screen_create(&h->app, false));
    headless_finish_work(h);
    headless_keys(h, "\t\t\t\t\t\t\t\t\n"); /* Past the boards to the second seat. */
    headless_send(h, (action){.kind = ACTION_TEXT, .text = "Zoë"});
    read_screen(h);
    ck_assert_ptr_null(strstr(shown, "no font"));
    headless_send(h, (action){.kind = ACTION_TEXT, .text = "蛇"});
    read_screen(h);
    assert_contains(shown, "no font for some letters");
    headless_destroy(h);
    no_fonts_end(&fonts_folder);
}

SUITE(a_name_box_says_when_no_font_has_a_letter, the_set_up_with_every_hint_and_value,
      a_game_its_odds_its_save_and_the_help, the_score_tables_that_the_first_release_stored,
      a_stored_title_keeps_every_rule)

/* settings.ini, as the game writes it and as people edit it. */
#include <stdio.h>
#include <unistd.h>

#include "store/settings_text.h"
#include "support/scratch.h"
#include "support/suite.h"

typedef struct place {
    folder data;
    char path[FOLDER_PATH_SIZE];
    notes said;
} place;

static const char *no_escape(const char *name)
{
    return strcmp(name, "Escape") == 0 ? "that key goes back" : NULL;
}

/* Makes a data folder, with `text` as its settings unless that is NULL. */
static place place_with(const char *text)
{
    place p = {.data = scratch_folder()};
    ck_assert(folder_path(&p.data, "settings.ini", p.path));
    ck_assert(text == NULL || file_replace(p.path, text, strlen(text), NULL) == SP_OK);
    return p;
}

static settings load(place *p)
{
    return settings_load(&p->data, no_escape, &p->said);
}

static settings sample(void)
{
    place p = {.data = {SAMPLES "/settings/version-1"}};
    const settings s = load(&p);
    ck_assert_msg(p.said.count == 0, "%s", p.said.lines[0]);
    return s;
}

static void expect_text(const place *p, const char *expected)
{
    size_t size = 0;
    char *text = file_read(p->path, SETTINGS_FILE_LIMIT, &size, NULL);
    ck_assert_pstr_eq(text, expected);
    free(text);
}

static void expect_same(const settings *a, const settings *b)
{
    for (setting key = SETTING_VERSION; key < setting_first(SETTINGS_END); key++) {
        const option_text left = setting_format(a, key);
        const option_text right = setting_format(b, key);
        ck_assert_msg(strcmp(left.text, right.text) == 0, "%s is '%.99s', not '%.99s'",
                      setting_name(key), left.text, right.text);
    }
}

START_TEST(the_frozen_sample_is_read)
{
    const settings s = sample();
    ck_assert_str_eq(s.name, "Zoë; #1");
    ck_assert(s.volume == 35 && s.muted && s.theme == 3 && s.width == 1024 && s.height == 768);
    ck_assert(s.reduced_motion && s.two_keys && s.fullscreen);
    ck_assert_str_eq(s.keys[0][3], "A");
    ck_assert_str_eq(s.keys[2][1], ";");
    ck_assert(s.snake.mode == MODE_SPRINT && s.snake.goal == 50 && s.snake.rules.width == 30);
    ck_assert(s.snake.strength == SP_RIVAL_HARD && s.snake.rules.reverse == SP_REVERSE_CRASH);
    ck_assert(s.ladders.squares == 64 && s.ladders.rules.finish == SP_FINISH_CLAMP);
    ck_assert_str_eq(s.ladders.names[0], "Ada, Countess");
    ck_assert_str_eq(s.ladders.names[2], "Ben \"B\" Low");
}

START_TEST(a_first_save_holds_everything_but_seeds_and_cells)
{
    place p = place_with(NULL);
    const settings usual = load(&p);
    settings_save(&p.data, &usual, &usual, &p.said);
    expect_text(&p, NULL);

    settings now = sample();
    ck_assert_int_eq(snake_setup_set(&now.snake, "seed", "7", NULL), SP_OK);
    ck_assert_int_eq(snake_setup_set(&now.snake, "food-at", "1,1", NULL), SP_OK);
    settings_save(&p.data, &usual, &now, &p.said);
    const settings back = load(&p);
    expect_same(&back, &now);
    ck_assert(!back.snake.has_seed && back.snake.food == NULL && p.said.count == 0);
    snake_setup_release(&now.snake);
    scratch_remove(&p.data);
}

START_TEST(awkward_paths_survive_or_are_refused)
{
    static const char *const PATHS[] = {"a ; b", "#1, 2", " padded ", "\"q\"", "'", "a=b:c", NULL};
    place p = place_with(NULL);
    settings before = settings_default();
    settings now = before;
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        memset(now.ladders.board, '"', sizeof now.ladders.board - 1);
        if (PATHS[i] != NULL) {
            snprintf(now.ladders.board, sizeof now.ladders.board, "%s", PATHS[i]);
        }
        settings_save(&p.data, &before, &now, &p.said);
        before = load(&p);
        expect_same(&before, &now);
    }
    ck_assert_uint_eq(p.said.count, 0);
    snprintf(now.ladders.board, sizeof now.ladders.board, "two\nlines");
    settings_save(&p.data, &before, &now, &p.said);
    assert_contains(p.said.lines[0], "board is not stored");
    scratch_remove(&p.data);
}

START_TEST(untidy_files_read_like_clean_ones)
{
    place p = place_with("\xEF\xBB\xBF[ General ] ; mine\r\n  VOLUME=5 # quiet\r\n"
                         "\tTheme : 'LIGHT'; by day\r\n  name = C# fan  \r\n[Player-1]\rup = t");
    const settings s = load(&p);
    ck_assert(s.volume == 5 && s.theme == 1 && p.said.count == 0);
    ck_assert_str_eq(s.name, "C# fan");
    ck_assert_str_eq(s.keys[0][0], "T");
    scratch_remove(&p.data);
}

START_TEST(each_mistake_names_its_line_and_costs_only_its_key)
{
    static const char *const CASES[][2] = {
        {"[general]\nvolume = 101", "volume: '101'"},
        {"[general]\nname =", "name: "},
        {"[general]\nwindow = 10x10", "480x360"},
        {"[general]\ncolour = red", "'colour' is not a key of [general]"},
        {"[general]\ntheme = dark", "already set on line 2"},
        {"[general]\njust words", "not a [section]"},
        {"\n[snake", "not a [section]"},
        {"[player-1]\nup = Escape", "goes back"},
        {"[player-1]\nup = w", "already up in [player-2]"},
        {"[snake]\ngoal = 50", "only a sprint"},
        {"[snake]\nseed = 5", "'seed' is not a key"},
        {"[ladders]\ncomputers = 5", "1 to 6 players"},
        {"[ladders]\nplayers = 0", "1 to 6 players"},
        {"[ladders]\nsquares = 50", "a size of its own"},
        {"[ladders]\nname-1 = Player 2", "name-1: "},
    };
    settings expected = settings_default();
    expected.theme = 1;
    expected.ladders.rules.bump = true;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const bool has_set_up = strstr(CASES[i][0], "[snake]\ngoal") != NULL;
        expected.snake.rules.length = has_set_up ? 1 : SNAKE_SCREEN_LENGTH;
        char text[256];
        snprintf(text, sizeof text, "[general]\ntheme = light\n%s\n[ladders]\nbump = on\n",
                 CASES[i][0]);
        place p = place_with(text);
        const settings s = load(&p);
        expect_same(&s, &expected);
        ck_assert_msg(p.said.count == 1, "%zu warnings for %s", p.said.count, CASES[i][0]);
        assert_contains(p.said.lines[0], "settings.ini:4: ");
        assert_contains(p.said.lines[0], CASES[i][1]);
        scratch_remove(&p.data);
    }
}

START_TEST(a_no_break_space_is_named_where_it_does_harm)
{
    static const char *const HARMED[] = {
        "[general]\nvolume\u00A0= 5",  "[general]\nvolume =\u00A05",
        "[general]\n\u00A0volume = 5", "[general]\ntheme = dark\u00A0; mine",
        "[general]\nsound =\u00A0on",  "[general]\nwindow =\u00A0auto",
        "[snake]\nsize =\u00A020x20",  "[general\u00A0]\nvolume = 5",
        "\n\u00A0[general]",           "\n\u00A0; mine",
    };
    for (size_t i = 0; i < COUNT_OF(HARMED); i++) {
        place p = place_with(HARMED[i]);
        load(&p);
        ck_assert_msg(p.said.count == 1, "%zu warnings for %s", p.said.count, HARMED[i]);
        assert_contains(p.said.lines[0],
                        "settings.ini:2: type a plain space for the no-break space");
        scratch_remove(&p.data);
    }
    place p =
        place_with("[general]\nvolume = 101 ; too\u00A0loud\n[ladders]\nboard = my\u00A0board");
    const settings s = load(&p);
    ck_assert_str_eq(s.ladders.board, "my\u00A0board");
    ck_assert_uint_eq(p.said.count, 1);
    assert_contains(p.said.lines[0], "settings.ini:2: volume: '101'");
    scratch_remove(&p.data);
}

START_TEST(a_key_above_every_section_is_told_so)
{
    place p = place_with("theme = light\n");
    load(&p);
    ck_assert_uint_eq(p.said.count, 1);
    assert_contains(p.said.lines[0], "settings.ini:1: 'theme' needs a section above it");
    scratch_remove(&p.data);
}

START_TEST(a_default_that_returns_can_displace_another_binding)
{
    place p = place_with("[player-1]\nup = Escape\n[player-2]\nup = Up\n[player-3]\nup = W\n");
    const settings s = load(&p);
    const settings usual = settings_default();
    expect_same(&s, &usual);
    ck_assert_uint_eq(p.said.count, 3);
    scratch_remove(&p.data);
}

START_TEST(a_later_save_changes_only_what_differs)
{
    place p = place_with("# Mine\r\n[General]\r\n  Volume=5 ; quiet\r\nname = ;who?\r\n"
                         "pet = cat\r\ntheme = light\r\n[snake]\r\nwrap = on");
    settings before = settings_default();
    before.snake.rules.length = 1;
    settings now = before;
    now.volume = 40;
    now.snake.rising = true;
    now.ladders.rules.bump = true;
    snprintf(now.name, sizeof now.name, "Ada");
    settings_save(&p.data, &before, &now, &p.said);
    expect_text(&p, "# Mine\r\n[General]\r\n  Volume=40 ; quiet\r\nname = Ada ;who?\r\n"
                    "pet = cat\r\ntheme = light\r\n[snake]\r\nwrap = on\r\nrising = on\r\n"
                    "[ladders]\r\nbump = on\r\n");
    scratch_remove(&p.data);
}

START_TEST(a_newer_file_is_left_untouched)
{
    static const char TEXT[] = "[general]\nvolume = 5\nversion = 2\n";
    place p = place_with(TEXT);
    const settings before = load(&p);
    ck_assert_int_eq(before.volume, settings_default().volume);
    assert_contains(p.said.lines[0], "newer version");
    const settings now = sample();
    settings_save(&p.data, &before, &now, &p.said);
    expect_text(&p, TEXT);
    scratch_remove(&p.data);
}

START_TEST(binary_and_oversized_files_are_set_aside)
{
    char *bytes = malloc(SETTINGS_FILE_LIMIT + 1);
    require(bytes != NULL);
    for (int oversized = 0; oversized <= 1; oversized++) {
        place p = place_with(NULL);
        memset(bytes, oversized ? '\n' : '\0', SETTINGS_FILE_LIMIT + 1);
        ck_assert(file_replace(p.path, bytes, oversized ? SETTINGS_FILE_LIMIT + 1 : 9, NULL) ==
                  SP_OK);
        (void)load(&p);
        assert_contains(p.said.lines[0], "set aside");
        expect_text(&p, NULL);
        ck_assert(folder_path(&p.data, "settings.ini.damaged-1", p.path));
        ck_assert_int_eq(access(p.path, F_OK), 0);
        scratch_remove(&p.data);
    }
    free(bytes);
}

SUITE(a_key_above_every_section_is_told_so, a_no_break_space_is_named_where_it_does_harm,
      the_frozen_sample_is_read, a_first_save_holds_everything_but_seeds_and_cells,
      awkward_paths_survive_or_are_refused, untidy_files_read_like_clean_ones,
      each_mistake_names_its_line_and_costs_only_its_key,
      a_default_that_returns_can_displace_another_binding, a_later_save_changes_only_what_differs,
      a_newer_file_is_left_untouched, binary_and_oversized_files_are_set_aside)

/*
 * The data folder of 1.1.0 opens whole. That release's window wrote every file in it, and none of
 * them ever changes. What takes a lock or writes is given a copy.
 */
#include <serpentine/snake_puzzle.h>

#include "base/alloc.h"
#include "data_folder.h"
#include "draft/board_draft_text.h"
#include "draft/text.h"
#include "store/own_boards.h"
#include "store/own_levels.h"
#include "store/progress_file.h"
#include "store/record_file.h"
#include "store/score_file.h"
#include "store/score_tables.h"
#include "store/settings_keys.h"
#include "store/unsaved.h"
#include "store/unscored.h"
#include "support/frozen.h"

static const folder RELEASED = {FROZEN_1_1 "serpentine"};

static const shelf SAVES = {.name = "saves"};
static const shelf REPLAYS = {.name = "replays"};
static const shelf UNSCORED = {.name = "unscored"};
static const shelf UNSAVED = {.name = "unsaved"};

/* Gives `use` each of the release's files on a shelf, and returns how many there are. */
static size_t each_file(const shelf *s, const folder *data,
                        void (*use)(const char *path, const folder *data))
{
    const shelf_listing list = shelf_list(&RELEASED, s);
    for (size_t i = 0; i < list.count; i++) {
        char path[FOLDER_PATH_SIZE];
        require(shelf_path(&RELEASED, s, list.entries[i].name, path));
        use(path, data);
    }
    free(list.entries);
    return list.count;
}

static void copy_file(const char *path, const folder *data)
{
    size_t size = 0;
    char *text = file_read(path, 1 << 20, &size, NULL);
    require(text != NULL);
    data_put(data, path + strlen(RELEASED.path) + 1, text);
    free(text);
}

static void assert_written_back(const char *copy, const char *path)
{
    json_t *written = frozen_load(copy);
    json_t *released = frozen_load(path);
    assert_as_released(written, released, path);
    json_decref(written);
    json_decref(released);
}

/* Reading plays the game, and checks it against the result in the file. */
static void check_record(const char *path, const folder *data)
{
    const data_path copy = data_path_of(data, "copy.json");
    record r = {0};
    sp_error error = {0};
    ck_assert_msg(record_read(&r, path, &error) == FILE_GOOD, "%s", error.message);
    require(record_write(&r, copy.text, NULL) == SP_OK);
    assert_written_back(copy.text, path);
    record_release(&r);
}

START_TEST(each_record_plays_to_its_result_and_is_written_back_whole)
{
    const folder data = data_create();
    ck_assert_uint_eq(each_file(&SAVES, &data, check_record), 7);
    ck_assert_uint_eq(each_file(&REPLAYS, &data, check_record), 3);
    ck_assert_uint_eq(each_file(&UNSCORED, &data, check_record), 1);
    data_destroy(data);
}
END_TEST

static void score_again(const char *path, const folder *data)
{
    record r = {0};
    scores s = {0};
    require(record_read(&r, path, NULL) == FILE_GOOD && scores_submit(&s, data, &r, &(notes){0}));
    scores_release(&s);
    record_release(&r);
}

START_TEST(each_replay_goes_into_the_table_that_it_went_into)
{
    const folder data = data_create();
    scores released = {0};
    scores made = {0};
    require(score_file_read(&released, FROZEN_1_1 "serpentine/scores.json", NULL) == FILE_GOOD);
    require(released.count == each_file(&REPLAYS, &data, score_again));
    scores_load(&made, &data, &(notes){0});
    for (const score_table *t = released.tables; t < released.tables + released.count; t++) {
        const score_table *again = score_tables_find(&made, t->key);
        ck_assert_msg(again != NULL, "no table has the key '%s'", t->key);
        require(again->unit == t->unit && again->rows[0].figure == t->rows[0].figure);
        ck_assert_str_eq(again->rows[0].replay, t->rows[0].replay);
    }
    require(released.tables[2].unit == SCORE_POINTS && released.tables[2].rows[0].figure == 25);
    const data_path copy = data_path_of(&data, "copy.json");
    require(score_file_write(&released, copy.text, NULL) == SP_OK);
    assert_written_back(copy.text, FROZEN_1_1 "serpentine/scores.json");
    scores_release(&made);
    scores_release(&released);
    data_destroy(data);
}
END_TEST

START_TEST(a_game_that_waited_gets_its_score)
{
    const folder data = data_create();
    scores s = {0};
    notes n = {0};
    each_file(&UNSCORED, &data, copy_file);
    unscored_retry(&s, &data, &n);
    require(n.count == 0 && !unscored_any(&data) && s.count == 1);
    ck_assert_str_eq(s.tables[0].key,
                     "snake classic size=12x1 speed=8 food=3 reverse=ignore rules=hunger,shields");
    ck_assert_str_eq(s.tables[0].rows[0].name, "Ada");
    ck_assert_int_eq(s.tables[0].rows[0].figure, 5);
    scores_release(&s);
    data_destroy(data);
}
END_TEST

START_TEST(the_profile_keeps_its_marks_of_every_section)
{
    const folder data = data_create();
    progress all = {0};
    require(progress_file_read(&all, FROZEN_1_1 "serpentine/progress.json", NULL) == FILE_GOOD);
    const profile *ada = progress_current(&all);
    ck_assert_str_eq(ada->look[LOOK_SKIN], "daisy");
    require(profile_stars(ada) == 3 && profile_puzzles(ada, PUZZLE_CROWNED) == 1);
    for (progress_section section = 0; section <= PROGRESS_PUZZLES; section++) {
        require(profile_count(ada, section, 1) > 0);
    }
    const data_path copy = data_path_of(&data, "copy.json");
    require(progress_file_write(&all, copy.text, NULL) == SP_OK);
    assert_written_back(copy.text, FROZEN_1_1 "serpentine/progress.json");
    progress_release(&all);
    data_destroy(data);
}
END_TEST

START_TEST(the_settings_keep_their_newer_keys)
{
    static const char *const VALUES[][3] = {
        {"general", "music", "13"},
        {"general", "rules-met", "bonus,dark,hunger,mines,shields"},
        {"snake", "length", "3"},
        {"snake", "rules", "bonus,mines"},
        {"snake", "world", "glacier"},
        {"ladders", "board", "garden"},
        {"ladders", "either-die", "on"},
        {"ladders", "places", "on"},
        {"ladders", "counting", "on"},
        {"ladders", "world", "volcano"},
        {"ladders", "token-2", "fox"},
        {"ladders", "profile-2", "1"}};
    const folder data = data_create();
    notes n = {0};
    copy_file(FROZEN_1_1 "serpentine/settings.ini", &data);
    const settings s = settings_load(&data, NULL, &n);
    ck_assert_msg(n.count == 0, "%s", n.lines[0]);
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        const setting key = setting_find(VALUES[i][0], VALUES[i][1]);
        require(key != SETTING_NONE);
        const option_text value = setting_format(&s, key);
        ck_assert_str_eq(value.text, VALUES[i][2]);
    }
    data_destroy(data);
}
END_TEST

static void check_stage(const sp_snake_level *level)
{
    const sp_level_settings *s = sp_snake_level_get_settings(level);
    require(strcmp(s->id, "back-door") == 0 && strcmp(s->world, "desert") == 0);
    ck_assert_str_eq(s->idea, "Two apples open the exit.");
    require(s->rules == sp_snake_rules_named("bonus") && s->wrap && s->has_seed && s->seed == 5);
    require(s->length == 2 && s->speed == 6 && s->food == 1 && s->limit == 60);
    require(s->goal.kind == SP_GOAL_EXIT && s->goal.amount == 2 && s->star_count == 2);
    require(s->stars[0].kind == SP_STAR_TIME && s->stars[0].amount == 10);
    require(s->stars[1].kind == SP_STAR_TAKE && strcmp(s->stars[1].item, "key") == 0);
    require(s->rival_count == 1 && s->rivals[0].strength == SP_RIVAL_HARD);
    ck_assert_str_eq(s->rivals[0].name, "fang");
    require(sp_snake_level_count(level, SP_PIECE_APPLE) == 2);
    for (sp_piece piece = SP_PIECE_POISON; piece <= SP_PIECE_ARROW_LEFT; piece++) {
        require(sp_snake_level_count(level, piece) == 1);
    }
}

START_TEST(the_stage_the_puzzle_and_the_board_are_as_they_were_saved)
{
    own_levels levels = own_levels_read(&RELEASED);
    require(levels.count == 2);
    for (const own_level *own = levels.list; own < levels.list + levels.count; own++) {
        ck_assert_msg(own->level != NULL, "%s", own->problem.message);
        require(sp_snake_level_warning(own->level, 0) == NULL);
    }
    check_stage(levels.list[0].level);
    require(sp_puzzle_fault(levels.list[1].level) == NULL);
    require(sp_snake_level_get_settings(levels.list[1].level)->par == 3);
    own_levels_release(&levels);

    own_boards boards = own_boards_read(&RELEASED);
    require(boards.count == 1 && boards.list[0].board != NULL);
    const sp_ladders_board *board = boards.list[0].board;
    ck_assert_str_eq(sp_ladders_board_title(board), "Year 3, class 2");
    require(sp_ladders_board_squares(board) == 30 && sp_ladders_board_jump_count(board) == 2);
    require(sp_ladders_board_follow(board, 3) == 22 && sp_ladders_board_follow(board, 27) == 1);
    own_boards_release(&boards);
}
END_TEST

static char *recover(const shelf *s, shelf_file *file)
{
    const folder data = data_create();
    unsaved_hold hold = {0};
    each_file(&UNSAVED, &data, copy_file);
    char *text = unsaved_recover(&data, s, &hold, file, &(notes){0});
    require(text != NULL);
    unsaved_let_go(&data, &hold);
    data_destroy(data);
    return text;
}

START_TEST(an_unsaved_level_comes_back_with_its_lone_portal)
{
    shelf_file file = {0};
    char *text = recover(&LEVEL_SHELF, &file);
    draft *d = draft_restore(text, NULL);
    require(file.path[0] == '\0' && d != NULL && d->width == 15 && d->height == 9);
    require(draft_at(d, (sp_cell){4, 3}) == DRAFT_START);
    require(draft_at(d, (sp_cell){6, 8}) == DRAFT_PORTAL && draft_count(d, DRAFT_PORTAL) == 1);
    draft_destroy(d);
    free(text);
}
END_TEST

/* With another digest, saving it would make a new file and leave its own behind. */
START_TEST(an_unsaved_board_comes_back_and_knows_its_file)
{
    shelf_file file = {0};
    shelf_file saved = {0};
    char *text = recover(&BOARD_SHELF, &file);
    char *saved_text = NULL;
    require(shelf_read(&BOARD_SHELF, FROZEN_1_1 "serpentine/boards/year-3.txt", &saved, &saved_text,
                       NULL) == SP_OK);
    assert_contains(file.path, "/serpentine/boards/year-3.txt");
    require(file.digest == saved.digest);
    board_draft d = {0};
    require(board_draft_restore(&d, text, NULL));
    char *again = board_draft_text(&d);
    ck_assert_str_eq(again, "# Title: Year 3, class 2\nsize 30\nladder 3 22  # up\nsnake 27 1\n"
                            "ladder 15 22\n");
    sp_free(again);
    board_draft_release(&d);
    free(saved_text);
    free(text);
}
END_TEST

SUITE(each_record_plays_to_its_result_and_is_written_back_whole,
      each_replay_goes_into_the_table_that_it_went_into, a_game_that_waited_gets_its_score,
      the_profile_keeps_its_marks_of_every_section, the_settings_keep_their_newer_keys,
      the_stage_the_puzzle_and_the_board_are_as_they_were_saved,
      an_unsaved_level_comes_back_with_its_lone_portal,
      an_unsaved_board_comes_back_and_knows_its_file)

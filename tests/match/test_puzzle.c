/* A level played as a puzzle: its moves, undo and redo, and its records. */
#include "options/puzzles.h"
#include "store/levels.h"
#include "store/record_file.h"
#include "store/score_claim.h"
#include "support/puzzles.h"
#include "support/scratch.h"

static snake_match start(void)
{
    snake_setup setup = snake_setup_default();
    setup.mode = MODE_PUZZLE;
    setup.levels[0] = puzzle_level("title Mine\nlength 2\napple o\n1..o\n...o\n");
    setup.level_count = 1;
    snake_match m = {0};
    ck_assert_int_eq(levels_prepare(&setup, NULL), SP_OK);
    ck_assert_int_eq(match_start(&m, &setup, NULL), SP_OK);
    snake_setup_release(&setup);
    return m;
}

static void play(snake_match *m, const char *moves)
{
    for (; *moves != '\0'; moves++) {
        const sp_dir command = puzzle_dir(*moves);
        require(match_step(m, &command, NULL, NULL) == SP_OK);
    }
}

START_TEST(a_move_that_is_not_made_is_not_recorded)
{
    snake_match m = start();
    play(&m, "ULRL");
    ck_assert(m.events[0].blocked && !m.events[0].moved && m.state == MATCH_PLAYING);
    ck_assert_uint_eq(m.journal.count, 1);
    play(&m, "RRRD");
    ck_assert_int_eq(m.state, MATCH_WON);
    ck_assert_uint_eq(sp_snake_get_tick(m.game), 4);
    match_release(&m);
}

START_TEST(undo_and_redo_go_all_the_way)
{
    enum {
        LAPS = 100,
        MOVES = 4 * LAPS + 4
    };
    snake_match m = start();
    const uint64_t first = sp_snake_hash(m.game);
    for (int lap = 0; lap < LAPS; lap++) {
        m.checkpoints.due = 0;
        play(&m, "RDLU");
    }
    play(&m, "RRRD");
    const uint64_t last = sp_snake_hash(m.game);
    for (int undone = 1; undone <= MOVES; undone++) {
        require(match_seek(&m, m.journal.count - 1, NULL) == SP_OK && m.state == MATCH_PLAYING);
        require(sp_snake_get_tick(m.game) == (uint64_t)(MOVES - undone));
    }
    ck_assert(sp_snake_hash(m.game) == first);
    play(&m, "U"); /* It is not made, so all can still be redone. */
    for (int redone = 1; redone <= MOVES + 1; redone++) {
        require(match_seek(&m, m.journal.count + 1, NULL) == SP_OK);
    }
    ck_assert(sp_snake_hash(m.game) == last && m.state == MATCH_WON);
    ck_assert_int_eq(match_seek(&m, 0, NULL), SP_OK);
    play(&m, "D");
    ck_assert_uint_eq(m.journal.length, 1);
    match_release(&m);
}

START_TEST(its_record_reads_back_and_claims_no_score)
{
    snake_match m = start();
    play(&m, "RUD");
    ck_assert_int_eq(match_seek(&m, m.journal.count - 1, NULL), SP_OK);
    play(&m, "RRD");
    const folder scratch = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    ck_assert(folder_path(&scratch, "puzzle.json", path));
    record written = {0};
    record read = {0};
    ck_assert_int_eq(record_of_snake(&written, &m, false, NULL), SP_OK);
    ck_assert_int_eq(record_write(&written, path, NULL), SP_OK);
    ck_assert_int_eq(record_read(&read, path, NULL), FILE_GOOD);
    ck_assert(read.replayed.state == MATCH_WON && read.count == 4);
    ck_assert_int_eq(score_claim_of(&read, "Ada", 0).row.figure, 0);
    ck_assert_int_eq(snake_setup_shipped_puzzle(&read.snake), -1);
    char words[SP_ERROR_SIZE];
    record_describe(&read, words, sizeof words);
    ck_assert_str_eq(words, "Puzzle · Mine · move 4");

    sp_error error = {0};
    written.commands[1] = match_pack(SP_DIR_UP, 0);
    ck_assert_int_eq(record_verify(&written, &error), SP_ERR_INVALID);
    ck_assert_str_eq(error.message, "move 2 cannot be made in its puzzle");
    record_release(&written);
    record_release(&read);
    scratch_remove(&scratch);
    match_release(&m);
}

START_TEST(each_puzzle_that_ships_is_known_by_its_id)
{
    ck_assert_int_gt(puzzle_count(), 0);
    for (int puzzle = 0; puzzle < puzzle_count(); puzzle++) {
        snake_setup setup = snake_setup_default();
        setup.mode = MODE_PUZZLE;
        setup.stage = puzzle;
        ck_assert_int_eq(levels_prepare(&setup, NULL), SP_OK);
        ck_assert_int_eq(snake_setup_shipped_puzzle(&setup), puzzle);
        snake_setup_release(&setup);
    }
}

SUITE(a_move_that_is_not_made_is_not_recorded, undo_and_redo_go_all_the_way,
      its_record_reads_back_and_claims_no_score, each_puzzle_that_ships_is_known_by_its_id)

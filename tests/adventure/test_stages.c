/* The stages that ship. `prove` writes the runs, and must be run again when a stage or rival
 * changes. */
#include <stdio.h>

#include "match/moves.h"
#include "match/objectives.h"
#include "options/adventure.h"
#include "options/worlds.h"
#include "store/files.h"
#include "support/stage_runs.h"
#include "support/suite.h"

enum {
    STAGES = 40,
    ALL_STARS = (1 << OBJECTIVES_MAX) - 1,
    LONGEST_SECONDS = 180
};

static unsigned stars_of_run(int stage, const char *letters, sp_rival *brain)
{
    snake_match m = {0};
    stage_start(&m, stage);
    move_reader reader = {0};
    for (; *letters != '\0'; letters++) {
        sp_dir dir = SP_DIR_NONE;
        require(!match_is_finished(&m) && move_read(&reader, *letters, &dir, NULL) == SP_OK);
        stage_step(&m, brain, dir);
    }
    const unsigned stars = objective_stars(&m);
    match_release(&m);
    return stars;
}

START_TEST(a_stored_run_earns_each_star)
{
    sp_rival *brain = sp_rival_create(NULL);
    ck_assert_int_eq(adventure_stage_count(), STAGES);
    for (int stage = 0; stage < STAGES; stage++) {
        char path[4096];
        snprintf(path, sizeof path, STAGE_RUNS "/%s.txt", adventure_stage_id(stage));
        size_t size = 0;
        char *runs = file_read(path, 1 << 16, &size, NULL);
        ck_assert_msg(runs != NULL, "%s is missing", path);
        unsigned stars = 0;
        for (const char *run = strtok(runs, "\r\n"); run != NULL; run = strtok(NULL, "\r\n")) {
            stars |= stars_of_run(stage, run, brain);
        }
        ck_assert_msg(stars == ALL_STARS, "%s earns only the stars %#x", path, stars);
        free(runs);
    }
    sp_rival_destroy(brain);
}

START_TEST(each_is_whole_and_has_a_board_of_its_own)
{
    sp_snake_level *levels[STAGES];
    for (int stage = 0; stage < STAGES; stage++) {
        const sp_snake_level *level = levels[stage] = adventure_stage_load(stage, NULL);
        ck_assert_ptr_nonnull(level);
        ck_assert_ptr_null(sp_snake_level_warning(level, 0));
        const sp_level_settings *settings = sp_snake_level_get_settings(level);
        ck_assert_str_eq(settings->id, adventure_stage_id(stage));
        ck_assert_str_eq(settings->world, WORLD_WORDS[1 + stage / ADVENTURE_WORLD_STAGES].name);
        ck_assert(settings->has_seed && settings->idea[0] != '\0');
        ck_assert_int_le(settings->limit, LONGEST_SECONDS);
        ck_assert_int_eq(objective_count(level), OBJECTIVES_MAX);
        const sp_snake_level_info info = sp_snake_level_get_info(level);
        const char *picture =
            info.text + strlen(info.text) - (size_t)(info.width + 1) * (size_t)info.height;
        for (int other = 0; other < stage; other++) {
            const sp_snake_level_info earlier = sp_snake_level_get_info(levels[other]);
            ck_assert_str_ne(info.title, earlier.title);
            ck_assert_ptr_null(strstr(earlier.text, picture));
        }
    }
    for (int stage = 0; stage < STAGES; stage++) {
        sp_snake_level_destroy(levels[stage]);
    }
}

START_TEST(between_them_they_use_most_rules_and_every_piece_and_goal)
{
    sp_snake_rules rules = 0;
    unsigned pieces = 0;
    unsigned goals = 0;
    for (int stage = 0; stage < STAGES; stage++) {
        sp_snake_level *level = adventure_stage_load(stage, NULL);
        const sp_snake_level_info info = sp_snake_level_get_info(level);
        rules |= sp_snake_level_get_settings(level)->rules;
        goals |= 1U << sp_snake_level_get_settings(level)->goal.kind;
        for (int32_t i = 0; i < info.width * info.height; i++) {
            pieces |= 1U << sp_snake_level_piece(level, (sp_cell){i / info.width, i % info.width});
        }
        sp_snake_level_destroy(level);
    }
    ck_assert_int_ge(__builtin_popcount(rules), 15);
    for (sp_piece piece = 0; sp_piece_name(piece) != NULL; piece++) {
        ck_assert_msg(pieces >> piece & 1U, "no stage has %s", sp_piece_name(piece));
    }
    ck_assert_int_eq(__builtin_popcount(goals), 5);
}

SUITE(a_stored_run_earns_each_star, each_is_whole_and_has_a_board_of_its_own,
      between_them_they_use_most_rules_and_every_piece_and_goal)

#include "base/rng.h"
#include "draft/drafts.h"
#include "draft/faults.h"
#include "draft/paint.h"
#include "draft/stand_in.h"
#include "options/adventure.h"
#include "snake/rule.h"

static draft *parsed(const char *text)
{
    sp_error error = {0};
    draft *d = draft_parse(text, strlen(text), "maze.txt", &error);
    ck_assert_msg(d != NULL, "%s", error.message);
    return d;
}

START_TEST(comments_stay_beside_their_settings)
{
    draft *d =
        parsed("\xEF\xBB\xBF; First\r\nTitle Old\r\n// Not too fast\r\nSPEED 6\r\napple o\r\n"
               "\r\n# The picture\r\n1.o\r\n\r\n; Last");
    draft_set_title(d, "  New\x1b ");
    draft_set_length(d, 2);
    assert_text(d, "; First\ntitle: New\n// Not too fast\nspeed: 6\napple @\nlength: 2\nfloor .\n"
                   "\n# The picture\n1.@\n\n; Last\n");
    draft_destroy(d);
}
END_TEST

START_TEST(a_foreign_header_becomes_comments)
{
    draft *d = parsed("Two rooms\nauthor: Ada\nspeed: 3\nsize 4x3\n```\nXXXX\nXS X\nXXXX\n```\n");
    assert_text(d, "; author: Ada\n; speed: 3\ntitle: Two rooms\n####\n#1.#\n####\n");
    draft_destroy(d);
}
END_TEST

START_TEST(a_par_lasts_only_while_the_puzzle_does)
{
    draft *d = parsed("title A\npar 2\napple @\n1.@\n");
    draft_set_title(d, "B");
    assert_text(d, "title: B\npar: 2\napple @\nfloor .\n1.@\n");
    draft_pen(d, (draft_brush){.tile = DRAFT_START}, (sp_cell){0, 1});
    assert_text(d, "title: B\napple @\nfloor .\n.1@\n");
    draft_destroy(d);
}
END_TEST

START_TEST(a_refusal_has_its_line)
{
    sp_error error;
    ck_assert_ptr_null(draft_parse("1..\n.a.\n", 8, "maze.txt", &error));
    assert_contains(error.message, "maze.txt:2:2: portal 'a' is unpaired");
    ck_assert_ptr_null(draft_restore("1..\n..\n", &error));
    assert_contains(error.message, "line 2");
    ck_assert_ptr_null(draft_restore("; nothing\n", &error));
}
END_TEST

static void assert_survives(sp_snake_level *level)
{
    draft *d = parsed(level->text);
    draft_faults faults;
    sp_snake_level *again = draft_check(d, &faults);
    ck_assert_msg(again != NULL, "%s: %s", level->title, faults.list[0].reason);
    ck_assert_str_eq(again->text, level->text);
    sp_snake_level_destroy(again);
    sp_snake_level_destroy(level);
    draft_destroy(d);
}

START_TEST(every_shipped_level_survives)
{
    for (size_t i = 0; sp_snake_level_name(i) != NULL; i++) {
        assert_survives(sp_snake_level_named(sp_snake_level_name(i), NULL));
    }
    for (int i = 0; i < adventure_stage_count(); i++) {
        assert_survives(adventure_stage_load(i, NULL));
    }
}
END_TEST

static int pick(sp_rng *rng, int count)
{
    return (int)sp_rng_below(rng, (uint32_t)count);
}

static void change_at_random(draft *d, sp_rng *rng)
{
    static const char *const TITLES[] = {"", "#1.#", ": \"x\";", "wall X", "; é%s", "14 20"};
    const int tiles = pick(rng, 2) == 0 ? SP_PIECE_WALL + 1 : DRAFT_PORTAL + 1;
    const draft_brush brush = {(draft_tile)pick(rng, tiles), (draft_mirror)pick(rng, 4)};
    const sp_cell from = {pick(rng, d->height), pick(rng, d->width)};
    const sp_cell to = {pick(rng, d->height), pick(rng, d->width)};
    switch (pick(rng, 16)) {
    case 0: draft_set_title(d, TITLES[pick(rng, COUNT_OF(TITLES))]); break;
    case 1: draft_set_rule(d, (sp_snake_rules)1 << pick(rng, SP_RULE_COUNT), true); break;
    case 2: draft_set_goal(d, (sp_level_goal){(sp_goal_kind)pick(rng, 4), pick(rng, 3)}); break;
    case 3: draft_set_length(d, pick(rng, 4)); break;
    case 4: draft_set_world(d, pick(rng, 2) == 0 ? "auto" : "desert"); break;
    case 5: draft_resize(d, pick(rng, 9), pick(rng, 9)); break;
    case 6: draft_fill(d, brush, from); break;
    case 7: draft_box(d, brush, from, to, false); break;
    case 8:
    case 9: draft_pen(d, (draft_brush){DRAFT_START, brush.mirror}, from); break;
    default: draft_line(d, brush, from, to);
    }
}

static void require_same(const draft *a, draft *b)
{
    require(b != NULL && a->width == b->width && a->height == b->height);
    require(memcmp(a->tiles, b->tiles, draft_area(a)) == 0 && strcmp(a->title, b->title) == 0);
    const sp_level_settings *s = &a->settings;
    const sp_level_settings *t = &b->settings;
    require(s->rules == t->rules && s->length == t->length && s->food == t->food);
    require(s->goal.kind == t->goal.kind && s->goal.amount == t->goal.amount);
    require(strcmp(s->world, t->world) == 0);
    char *first = draft_text(a);
    char *second = draft_text(b);
    require(strcmp(first, second) == 0);
    sp_free(first);
    sp_free(second);
    draft_destroy(b);
}

START_TEST(any_draft_restores_and_a_playable_one_reads_back)
{
    int playable = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        sp_rng rng = {seed};
        draft *d = drawn(seed % 2 == 0 ? "....\n....\n" : "; Above\n\n#\n....\n.1..\n// Below\n");
        for (int step = 0; step < 15; step++) {
            change_at_random(d, &rng);
            char *text = draft_text(d);
            require_same(d, draft_restore(text, NULL));
            draft_faults faults;
            sp_snake_level *level = draft_check(d, &faults);
            if (level != NULL) {
                playable++;
                require_same(d, draft_parse(text, strlen(text), "draft", NULL));
            }
            sp_snake_game *game = draft_stand_in_game(d);
            require(game != NULL);
            sp_snake_destroy(game);
            sp_snake_level_destroy(level);
            sp_free(text);
        }
        draft_destroy(d);
    }
    ck_assert_int_gt(playable, 500);
}
END_TEST

SUITE(a_par_lasts_only_while_the_puzzle_does, comments_stay_beside_their_settings,
      a_foreign_header_becomes_comments, a_refusal_has_its_line, every_shipped_level_survives,
      any_draft_restores_and_a_playable_one_reads_back)

#include "draft/drafts.h"
#include "draft/paint.h"

static const draft_brush WALL = {SP_PIECE_WALL, DRAFT_MIRROR_NONE};

START_TEST(lines_and_boxes_stop_at_the_edge)
{
    draft *d = draft_create(7, 4);
    ck_assert(draft_line(d, WALL, (sp_cell){0, 0}, (sp_cell){1, 3}));
    ck_assert(!draft_pen(d, WALL, (sp_cell){0, 0}));
    ck_assert(!draft_pen(d, WALL, (sp_cell){-1, 7}));
    ck_assert(draft_box(d, WALL, (sp_cell){3, 9}, (sp_cell){1, 5}, false));
    ck_assert(draft_box(d, WALL, (sp_cell){3, 0}, (sp_cell){5, 2}, true));
    assert_text(d, "##.....\n..##.##\n.....#.\n###..##\n");
    draft_destroy(d);
}
END_TEST

START_TEST(a_fill_keeps_to_its_room_and_that_rooms_image)
{
    draft *d = drawn("..#....\n.#.....\n");
    ck_assert(draft_fill(d, (draft_brush){SP_PIECE_WALL, DRAFT_MIRROR_ACROSS}, (sp_cell){0, 0}));
    assert_text(d, "###..##\n##....#\n");
    ck_assert(!draft_fill(d, WALL, (sp_cell){0, 0}));
    draft_destroy(d);
}
END_TEST

START_TEST(a_mirror_turns_arrows_numbers_starts_and_pairs_portals)
{
    draft *d = draft_create(9, 3);
    draft_pen(d, (draft_brush){SP_PIECE_ARROW_RIGHT, DRAFT_MIRROR_BOTH}, (sp_cell){1, 0});
    draft_pen(d, (draft_brush){SP_PIECE_ARROW_UP, DRAFT_MIRROR_BOTH}, (sp_cell){0, 4});
    draft_pen(d, (draft_brush){DRAFT_START, DRAFT_MIRROR_BOTH}, (sp_cell){0, 1});
    draft_pen(d, (draft_brush){DRAFT_PORTAL, DRAFT_MIRROR_BOTH}, (sp_cell){0, 2});
    char *text = draft_text(d);
    assert_contains(text, "\n.1a.^.a2.\n>.......<\n.3b._.b4.\n");
    sp_free(text);
    draft_destroy(d);
}
END_TEST

START_TEST(a_start_moves_and_a_portal_finishes_its_pair)
{
    draft *d = drawn("1..c..\n......\n");
    draft_line(d, (draft_brush){.tile = DRAFT_START}, (sp_cell){0, 5}, (sp_cell){0, 1});
    draft_fill(d, (draft_brush){.tile = DRAFT_PORTAL}, (sp_cell){0, 5});
    draft_line(d, (draft_brush){.tile = DRAFT_PORTAL}, (sp_cell){1, 0}, (sp_cell){1, 4});
    ck_assert(!draft_pen(d, (draft_brush){.tile = DRAFT_PORTAL}, (sp_cell){1, 0}));
    assert_text(d, ".1.c.c\na...a.\n");
    draft_destroy(d);
}
END_TEST

START_TEST(resizing_moves_a_surrounding_wall)
{
    draft *d = drawn("####\n#1.#\n####\n");
    ck_assert(draft_resize(d, 5, 4));
    assert_text(d, "#####\n#1..#\n#...#\n#####\n");
    draft_pen(d, (draft_brush){.tile = SP_PIECE_FLOOR}, (sp_cell){0, 0});
    ck_assert(draft_resize(d, 0, 5));
    assert_text(d, ".#\n#1\n#.\n##\n..\n");
    draft_destroy(d);
}
END_TEST

SUITE(lines_and_boxes_stop_at_the_edge, a_fill_keeps_to_its_room_and_that_rooms_image,
      a_mirror_turns_arrows_numbers_starts_and_pairs_portals,
      a_start_moves_and_a_portal_finishes_its_pair, resizing_moves_a_surrounding_wall)

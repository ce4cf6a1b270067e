/* Where the snakes' names go while a game is held. */
#include "screens/snake/name_tags.h"
#include "support/suite.h"

static const rect BOUNDS = {0, 0, 640, 400};
static const float CELL = 20;

static name_tag tag_over(vec head, float width)
{
    return (name_tag){.head = head, .area = rect_around((vec){head.x, head.y - 24}, width, 21)};
}

START_TEST(a_tag_with_room_stays_where_it_is)
{
    name_tag tags[] = {tag_over((vec){100, 100}, 60), tag_over((vec){400, 300}, 60)};
    const rect before = tags[1].area;
    name_tags_spread(tags, COUNT_OF(tags), CELL, BOUNDS);
    ck_assert_float_eq(tags[1].area.x, before.x);
    ck_assert_float_eq(tags[1].area.y, before.y);
}

START_TEST(the_tags_of_four_heads_side_by_side_cover_no_head_and_no_other_tag)
{
    static const vec CORNERS[] = {{80, 40}, {300, 200}, {500, 330}};
    for (size_t corner = 0; corner < COUNT_OF(CORNERS); corner++) {
        for (int columns = 1; columns <= SP_SNAKE_MAX_SNAKES; columns++) {
            name_tag tags[SP_SNAKE_MAX_SNAKES];
            for (int i = 0; i < SP_SNAKE_MAX_SNAKES; i++) {
                const int row = i / columns;
                const vec offset = {CELL * (float)(i % columns), CELL * (float)row};
                tags[i] = tag_over(vec_add(CORNERS[corner], offset), i % 2 == 0 ? 60 : 150);
            }
            name_tags_spread(tags, COUNT_OF(tags), CELL, BOUNDS);
            for (size_t i = 0; i < COUNT_OF(tags); i++) {
                const rect area = tags[i].area;
                ck_assert(rect_contains(BOUNDS, (vec){area.x, area.y}));
                ck_assert(rect_contains(BOUNDS, (vec){area.x + area.w - 1, area.y + area.h - 1}));
                for (size_t j = 0; j < COUNT_OF(tags); j++) {
                    ck_assert(i == j || !rect_overlaps(area, tags[j].area));
                    ck_assert(!rect_overlaps(area, rect_around(tags[j].head, CELL, CELL)));
                }
            }
        }
    }
}

SUITE(a_tag_with_room_stays_where_it_is,
      the_tags_of_four_heads_side_by_side_cover_no_head_and_no_other_tag)

/* Every rule has its icon, and every kind of item its sprite. */
#include <stdio.h>

#include <serpentine/snake.h>

#include "gfx/sprites.h"
#include "support/suite.h"

static void expect_sprite(const char *folder, const char *stem)
{
    char name[64];
    snprintf(name, sizeof name, "%s/%s", folder, stem);
    sprites *cache = sprites_create(NULL);
    const bitmap *image = sprites_render(cache, name, 32, 32);
    ck_assert_msg(image != NULL, "assets/%s.svg is missing, or cannot be drawn", name);
    int solid = 0;
    for (int y = 0; y < image->height; y++) {
        solid += image->rows[y].solid_end - image->rows[y].solid_begin;
    }
    ck_assert_msg(solid >= 32, "assets/%s.svg is all but empty", name);
    sprites_destroy(cache);
}

START_TEST(every_rule_has_an_icon)
{
    ck_assert_ptr_nonnull(sp_snake_rule_at(0));
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        expect_sprite("rules", sp_snake_rule_at(i)->name);
    }
}

START_TEST(every_kind_that_is_not_drawn_as_a_wall_has_a_sprite)
{
    expect_sprite("items", sp_snake_apple()->name);
    for (const sp_item_kind *const *kind = sp_snake_piece_kinds(); *kind != NULL; kind++) {
        expect_sprite("items", (*kind)->name);
    }
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        const sp_item_kind *const *kind = sp_snake_rule_at(i)->kinds;
        for (; kind != NULL && *kind != NULL; kind++) {
            if (((*kind)->traits & SP_ITEM_BLOCKS) == 0) {
                expect_sprite("items", (*kind)->name);
            }
        }
    }
}

SUITE(every_rule_has_an_icon, every_kind_that_is_not_drawn_as_a_wall_has_a_sprite)

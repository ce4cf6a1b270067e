/* The wardrobe's tables. */
#include <stdio.h>
#include <string.h>

#include "gfx/sprites.h"
#include "support/suite.h"
#include "ui/cosmetics.h"

static void expect_sprite(const char *folder, const char *stem)
{
    char name[80];
    snprintf(name, sizeof name, "%s/%s", folder, stem);
    ck_assert_msg(sprite_exists(name), "assets/%s.svg is missing", name);
}

START_TEST(each_kind_has_one_usual_thing_and_enough_others_with_their_art)
{
    static const char *const FOLDERS[] = {"wardrobe/patterns", "wardrobe/hats", "items/fruits"};
    static const int LEAST[] = {12, 8, 8};
    const cosmetic_list *all = cosmetics_all();
    int counts[COSMETIC_KINDS] = {0};
    for (const cosmetic *thing = all->at; thing < all->at + all->count; thing++) {
        ck_assert_int_eq(cosmetic_is_usual(thing), counts[thing->kind]++ == 0);
        if (!cosmetic_is_usual(thing)) {
            expect_sprite(FOLDERS[thing->kind],
                          thing->kind == COSMETIC_SKIN ? thing->pattern : thing->id);
        }
    }
    for (size_t kind = 0; kind < COSMETIC_KINDS; kind++) {
        ck_assert_int_gt(counts[kind], LEAST[kind]);
    }
    ck_assert_ptr_null(cosmetic_find(COSMETIC_HAT, "tiger"));
}

START_TEST(tables_are_read_however_they_were_saved)
{
    static cosmetic_list list;
    ck_assert_int_eq(cosmetics_read(&list,
                                    "\xEF\xBB\xBF# Two\r\n\r\nskin moss 7 Old moss\r\n"
                                    "hat\tfez dizzy Fez",
                                    "moss dots 000001 000002 000003 000004 # Green\r\n", NULL),
                     SP_OK);
    ck_assert_uint_eq(list.count, 2);
    ck_assert_str_eq(list.at[0].name, "Old moss");
    ck_assert_int_eq(list.at[0].stars, 7);
    ck_assert_uint_eq(list.at[0].pattern_colors.light, RGB(2));
    ck_assert_uint_eq(list.at[0].flesh[1], RGB(4));
    ck_assert_str_eq(list.at[1].trophy, "dizzy");
}

START_TEST(a_bad_row_is_named)
{
    static const struct {
        const char *unlocks, *skins, *message;
    } CASES[] = {
        {"\nhat fez 3", "", "line 2: a kind, an id"},
        {"hat fez 3 \x1B", "", "line 1: the name"},
        {"shoe clog 3 Clog", "", "line 1: the kind"},
        {"hat fez 3 Fez\nfruit fez 4 Fez", "", "line 2: the id is already"},
        {"skin moss 3 Moss", "", "moss has no colours"},
        {"hat fez 3 Fez", "fez dots 000001 000002 000003 000004", "line 1: no skin"},
        {"skin moss 3 Moss", "moss dots 000001 000002 000003", "line 1: a pattern"},
        {"skin moss 3 Moss", "moss dots 000001 000002 000003 green", "line 1: a pattern"},
        {"skin moss 3 Moss",
         "moss dots 000001 000002 000003 000003 000003 000003 000003 000003 000003",
         "line 1: a pattern"},
    };
    static cosmetic_list list;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        sp_error error = {0};
        ck_assert_int_eq(cosmetics_read(&list, CASES[i].unlocks, CASES[i].skins, &error),
                         SP_ERR_INVALID);
        ck_assert_msg(strstr(error.message, CASES[i].message) != NULL, "%s", error.message);
    }
}

SUITE(each_kind_has_one_usual_thing_and_enough_others_with_their_art,
      tables_are_read_however_they_were_saved, a_bad_row_is_named)

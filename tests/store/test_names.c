/* A name's length is counted in letters, whether its accents are joined to them or follow them. */
#include <serpentine/ladders.h>

#include "base/text.h"
#include "store/settings.h"
#include "support/suite.h"

#define ACUTE "\xCC\x81"

/* The text lasts until the next call. */
static const char *repeated(const char *letter, int count)
{
    static char name[2 * SP_LADDERS_NAME_SIZE];
    name[0] = '\0';
    for (int i = 0; i < count; i++) {
        sp_append(name, sizeof name, "%s", letter);
    }
    return name;
}

START_TEST(accents_do_not_count)
{
    sp_error error;
    const char *name = repeated("e" ACUTE, SP_LADDERS_NAME_LENGTH);
    ck_assert_int_eq(sp_ladders_check_names(&name, 1, &error), SP_OK);
    name = repeated("e" ACUTE, SP_LADDERS_NAME_LENGTH + 1);
    ck_assert_int_eq(sp_ladders_check_names(&name, 1, &error), SP_ERR_INVALID);
    assert_contains(error.message, "longer than 20 characters");
}
END_TEST

START_TEST(a_name_always_fits_its_bytes)
{
    sp_error error;
    const char *name = repeated("e" ACUTE ACUTE, 16);
    ck_assert_int_eq(sp_ladders_check_names(&name, 1, &error), SP_OK);
    name = repeated("e" ACUTE ACUTE, 17);
    ck_assert_int_eq(sp_ladders_check_names(&name, 1, &error), SP_ERR_INVALID);
    assert_contains(error.message, "more than 80 bytes");
}
END_TEST

static const char *any_key(const char *name)
{
    (void)name;
    return NULL;
}

START_TEST(the_settings_keep_such_a_name)
{
    notes said = {0};
    const settings s = settings_load(&(folder){SAMPLES "/settings/accents"}, any_key, &said);
    ck_assert_msg(said.count == 0, "%s", said.lines[0]);
    ck_assert_str_eq(s.name, "E" ACUTE "quipe E" ACUTE "le" ACUTE "phant E" ACUTE "te" ACUTE);
}
END_TEST

SUITE(the_settings_keep_such_a_name, accents_do_not_count, a_name_always_fits_its_bytes)

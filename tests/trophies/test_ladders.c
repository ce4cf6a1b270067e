/* The trophies of Snakes and Ladders, each earned by playing the rules. */
#include "cabinet.h"

/* With nothing but twos, the computer goes round and round below square 17 of the classic board. */
static const char TWOS[] = "222222222222";

typedef struct recipe {
    const char *id;
    const char *own, *other; /* Each seat's rolls. The player's last earns the trophy. */
    const char *option, *value;
} recipe;

static const recipe RECIPES[] = {
    {"leg-up", "2133", TWOS, NULL, NULL},
    {"king-of-the-castle", "1661463", TWOS, NULL, NULL},
    {"social-climber", "461634", TWOS, NULL, NULL},
    {"dish-of-the-day", "4264646464", TWOS, NULL, NULL},
    {"long-way-down", "46263", TWOS, NULL, NULL},
    {"so-near", "1661426664", TWOS, NULL, NULL},
    {"deja-vu", "112333", TWOS, NULL, NULL},
    {"after-you", "22", TWOS, "bump", "on"},
    {"boing", "1661466", TWOS, "finish", "bounce"},
    {"snake-charmer", "1661463", TWOS, NULL, NULL},
    {"grand-entrance", "1661661", TWOS, NULL, NULL},
    {"hare-today", "21213561463", "46263111111", NULL, NULL},
};

static ladders_setup table_for(int people, int computers)
{
    ladders_setup setup = ladders_setup_default();
    setup.people = people;
    setup.computers = computers;
    return setup;
}

/* Starts a game of two seats, in which the first has the last roll. */
static ladders_match start_on(const char *board_text, const ladders_setup *setup, const char *first,
                              const char *second)
{
    uint8_t faces[64];
    const size_t count = 2 * strlen(first) - 1;
    for (size_t i = 0; i < count; i++) {
        faces[i] = (uint8_t)((i % 2 == 0 ? first : second)[i / 2] - '0');
    }
    sp_ladders_board *board = board_text != NULL
                                  ? sp_ladders_board_parse(board_text, strlen(board_text), "", NULL)
                                  : sp_ladders_board_named("classic", NULL);
    const sp_ladders_rules rules = ladders_setup_rules(setup);
    sp_ladders_course *course = sp_ladders_course_create(board, &rules, NULL);
    ladders_match m = {0};
    ck_assert_int_eq(ladders_match_start(&m, setup, course, faces, count, NULL), SP_OK);
    sp_ladders_course_destroy(course);
    sp_ladders_board_destroy(board);
    return m;
}

static void roll(ladders_match *m, cabinet *c)
{
    sp_ladders_roll played;
    require(ladders_match_roll(m, &played, NULL) == SP_OK);
    require(trophy_watch_roll(&c->watch, m, &played, NULL) == SP_OK);
}

static void follow(const recipe *r, bool resuming)
{
    cabinet c;
    cabinet_open(&c);
    ladders_setup setup = table_for(1, 1);
    require(r->option == NULL || ladders_setup_set(&setup, r->option, r->value, NULL) == SP_OK);
    ladders_match m = start_on(NULL, &setup, r->own, r->other);
    while (m.count < 2 * strlen(r->own) - 1) {
        ck_assert_msg(!cabinet_has(&c, r->id), "%s came too soon", r->id);
        if (resuming) {
            cabinet_reopen(&c);
        }
        roll(&m, &c);
    }
    ck_assert_msg(cabinet_has(&c, r->id), "%s was not earned", r->id);
    ladders_match_release(&m);
    progress_release(&c.people);
}

START_TEST(every_trophy_comes_with_its_roll_even_if_the_game_is_resumed_before_each)
{
    const recipe *r = RECIPES;
    for (size_t i = 0; i < trophy_count(); i++) {
        if (trophy_at(i)->on_roll != NULL) {
            require(r < RECIPES + COUNT_OF(RECIPES));
            ck_assert_str_eq(r->id, trophy_at(i)->id);
            follow(r, false);
            follow(r++, true);
        }
    }
}
END_TEST

/* Plays a game that the first seat wins, and returns the ids of what is earned. */
static const char *earned_in(ladders_match m)
{
    static char ids[512];
    cabinet c;
    cabinet_open(&c);
    while (!sp_ladders_is_over(m.game)) {
        roll(&m, &c);
    }
    ck_assert_int_eq(sp_ladders_get_winner(m.game), 0);
    size_t length = 0;
    ids[0] = '\0';
    for (size_t i = 0; i < trophy_count(); i++) {
        if (cabinet_has(&c, trophy_at(i)->id)) {
            length += (size_t)snprintf(ids + length, sizeof ids - length, "%s ", trophy_at(i)->id);
        }
    }
    ladders_match_release(&m);
    progress_release(&c.people);
    return ids;
}

START_TEST(a_plain_win_earns_no_more)
{
    const ladders_setup setup = table_for(1, 1);
    ck_assert_str_eq(earned_in(start_on(NULL, &setup, "166142565524", TWOS)),
                     "leg-up king-of-the-castle ");
}
END_TEST

START_TEST(computers_and_given_rolls_earn_nothing)
{
    ladders_setup setup = table_for(0, 2);
    ck_assert_str_eq(earned_in(start_on(NULL, &setup, "1661661", TWOS)), "");
    setup = table_for(1, 1);
    ck_assert_str_eq(earned_in(start_on("size 9\nladder 2 3", &setup, "135", TWOS)), "");
    ladders_match given = start_on(NULL, &setup, "1661661", TWOS);
    given.scripted = true;
    ck_assert_str_eq(earned_in(given), "");
}
END_TEST

START_TEST(the_seat_with_the_profiles_name_is_the_one_that_earns)
{
    ladders_setup setup = table_for(2, 0);
    snprintf(setup.names[1], sizeof setup.names[1], "Ada");
    ck_assert_str_eq(earned_in(start_on(NULL, &setup, "1661661", TWOS)), "leg-up deja-vu ");
}
END_TEST

START_TEST(an_easy_board_earns_nothing_for_skill)
{
    const ladders_setup setup = table_for(1, 1);
    ck_assert_str_eq(earned_in(start_on("size 100\nladder 1 100", &setup, "1", TWOS)), "leg-up ");
    const char *brief = "size 12\nladder 1 12\nsnake 3 2\nsnake 5 4\nsnake 7 6\nsnake 9 8";
    ck_assert_str_eq(earned_in(start_on(brief, &setup, "1", TWOS)), "leg-up ");
}
END_TEST

SUITE(every_trophy_comes_with_its_roll_even_if_the_game_is_resumed_before_each,
      a_plain_win_earns_no_more, computers_and_given_rolls_earn_nothing,
      the_seat_with_the_profiles_name_is_the_one_that_earns, an_easy_board_earns_nothing_for_skill)

/* Level files: what they may say, how mistakes are reported, and that the shipped ones are sound.
 */
#include <stdio.h>

#include "base/text.h"
#include "snake/level.h"
#include "support/heap.h"
#include "support/suite.h"

enum {
    CLEAR_RUN = 4, /* Cells on each side of a start, whichever way its snake faces. */
    MAX_SHIPPED_CELLS = 32 * 20
};

static const char TIDY[] = "title: Two rooms\nquota: 3\n#1.a#\n.a.2.\n";
static const sp_cell STEPS[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

static sp_snake_level *parse(const char *text)
{
    sp_error error = {0};
    sp_snake_level *level = sp_snake_level_parse(text, strlen(text), "maze.txt", &error);
    ck_assert_msg(level != NULL, "%s", error.message);
    return level;
}

static void assert_refused(const char *text, size_t size, const char *message)
{
    sp_error error;
    ck_assert_ptr_null(sp_snake_level_parse(text, size, "maze.txt", &error));
    ck_assert_int_eq(error.status, SP_ERR_INVALID);
    assert_contains(error.message, message);
    ck_assert_ptr_null(sp_snake_level_parse(text, size, "maze.txt", NULL));
    ck_assert_int_eq(heap_blocks(), 0);
}

static bool same_cell(sp_cell a, sp_cell b)
{
    return a.row == b.row && a.col == b.col;
}

START_TEST(a_picture_gives_walls_starts_and_portals)
{
    sp_snake_level *level = parse(TIDY);
    const sp_snake_level_info info = sp_snake_level_get_info(level);
    ck_assert_str_eq(info.title, "Two rooms");
    ck_assert(info.width == 5 && info.height == 2 && info.starts == 2 && info.quota == 3);
    for (int i = 0; i < 10; i++) {
        ck_assert((level->pieces[i] == SP_PIECE_WALL) == (i == 0 || i == 4));
    }
    ck_assert(same_cell(level->starts[0], (sp_cell){0, 1}));
    ck_assert(same_cell(level->starts[1], (sp_cell){1, 3}));
    ck_assert_uint_eq(level->portal_count, 1);
    ck_assert(same_cell(level->portals[0].ends[0], (sp_cell){0, 3}));
    ck_assert(same_cell(level->portals[0].ends[1], (sp_cell){1, 1}));
    sp_snake_level_destroy(level);
}
END_TEST

START_TEST(every_way_of_typing_it_reads_the_same)
{
    static const char *const TEXTS[] = {
        TIDY,
        "\xEF\xBB\xBFTitle Two rooms\r\nQUOTA 3\r\n#1.A#\r\n.a.2.\r\n",
        "quota=3\rtitle = Two rooms\r#1.a#\r.a.2.",
        "\n  title :\tTwo rooms  \n\n  #1.a# \t\n  .a.2.  \n\nquota: 3\n\n",
        "# My maze\n#\n## by me ##\n; 1\ntitle Two rooms\nquota 3\n# map\n#1.a#\n.a.2.\n// end\n",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        sp_snake_level *level = parse(TEXTS[i]);
        ck_assert_str_eq(sp_snake_level_get_info(level).text, TIDY);
        ck_assert_ptr_null(sp_snake_level_warning(level, 0));
        sp_snake_level_destroy(level);
    }
}
END_TEST

START_TEST(mistakes_are_placed_and_named)
{
    static const char *const CASES[][2] = {
        {"", "maze.txt:1:1: there is no picture"},
        {"1...\n..\n", "maze.txt:2:3: this row has 2 cells, but the first, on line 1, has 4"},
        {"1.\r\n....\r\n", ":2:3: this row has 4 cells"},
        {"1..\n  .?.\n", ":2:4: unknown character '?'"},
        {"1.\xE2\x82\xAC", ":1:3: unknown character '\xE2\x82\xAC'"},
        {"1..\n.\x1B[31m#\x1B[0m.", ":2:2: this is a terminal's colour code"},
        {"\x1B[1mtitle A\x1B[0m\n1..", ":1:1: this is a terminal's colour code"},
        {"1.\x1B", ":1:3: unknown character '\\x"},
        {"1.5", ":1:3: unknown character '5'"},
        {"1..\n\n...\n", ":3:1: line 2 cuts this row off"},
        {"1....\n# note\n.....\n", ":3:1: line 2 cuts this row off"},
        {"1..\n.B.\n", ":2:2: portal 'B' is unpaired"},
        {"1aA.a", ":1:5: portal 'a' has a third end"},
        {"; note\n.#.\n", ":2:1: there is no start"},
        {"1..\n..1\n", ":2:3: start 1 is already at line 1, column 1"},
        {"1.3", ":1:3: there is a start 3 but no start 2"},
        {"#1#", ":1:1: there is no floor"},
        {"1\n.\n", ":1:2: a picture may have 2 to 256 columns"},
        {"quota 0\n1.", ":1:7: '0' is not a quota"},
        {"quota: ten\n1.", ":1:8: 'ten' is not a quota"},
        {"quota 3\n1..", ":1:7: the quota is 3, but the floor has room for 2"},
        {"quota 1\nquota 2\n1..", ":2:7: the quota is already on line 1"},
        {"title A\ntitle B\n1.", ":2:7: the title is already on line 1"},
        {"title \xC3\xA9\x1B\n1.", ":1:8: '\\x"},
        {"title Caf\xE9\n1.", "in the title is not UTF-8"},
        {"\xFF\xFE#", ":1:1: the text is UTF-16"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
    }
}
END_TEST

/* The text of an empty room, which lasts until the next call. */
static const char *room(size_t width, size_t height)
{
    static char text[SP_LEVEL_MAX_TEXT + 1];
    const size_t size = (width + 1) * height;
    for (size_t i = 0; i < size; i++) {
        text[i] = i % (width + 1) == width ? '\n' : '.';
    }
    text[0] = '1';
    text[size] = '\0';
    return text;
}

START_TEST(the_default_quota_suits_the_size)
{
    static const int CASES[][3] = {{2, 1, 1}, {20, 14, 11}, {256, 256, 50}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        sp_snake_level *level = parse(room((size_t)CASES[i][0], (size_t)CASES[i][1]));
        ck_assert_int_eq(level->quota, CASES[i][2]);
        ck_assert_str_eq(level->title, "");
        sp_snake_level_destroy(level);
    }
}
END_TEST

START_TEST(limits_are_stated)
{
    assert_refused(room(257, 1), 258, ":1:257: a picture may have 2 to 256 columns");
    assert_refused(room(2, 257), 771, ":257:1: a picture may have 256 rows");
    assert_refused(room(2, 1), SP_LEVEL_MAX_TEXT + 1, "1048576 bytes at most");

    char text[2 * SP_LEVEL_TITLE_SIZE];
    snprintf(text, sizeof text, "title %0*d\n1.", SP_LEVEL_TITLE_SIZE, 0);
    assert_refused(text, strlen(text), ":1:7: a title may have 95 bytes");
    snprintf(text, sizeof text, "title: %0*d\nquota: 1\n1.\n", SP_LEVEL_TITLE_SIZE - 1, 0);
    sp_snake_level *level = parse(text);
    ck_assert_str_eq(level->text, text);
    sp_snake_level_destroy(level);
}
END_TEST

START_TEST(reading_and_copying_survive_every_failed_allocation)
{
    const char *text = "##  #\n"; /* It takes both attempts, and a search for a start. */
    sp_snake_level *copy = NULL;
    for (long successes = 0; copy == NULL; successes++) {
        ck_assert_int_eq(heap_blocks(), 0);
        sp_error error = {0};
        heap_fail_after(successes);
        sp_snake_level *level = sp_snake_level_parse(text, strlen(text), "maze.txt", &error);
        copy = level != NULL ? sp_snake_level_copy(level, &error) : NULL;
        ck_assert(heap_recover() == (copy == NULL));
        ck_assert_int_eq(error.status, copy == NULL ? SP_ERR_MEMORY : SP_OK);
        sp_snake_level_destroy(level);
    }
    ck_assert_str_eq(copy->text, "quota: 1\n##1.#\n");
    assert_contains(sp_snake_level_warning(copy, 0), "there is no start");
    ck_assert(copy->pieces[1] == SP_PIECE_WALL && copy->pieces[2] == SP_PIECE_FLOOR);
    sp_snake_level_destroy(copy);
}
END_TEST

START_TEST(shipped_levels_are_found_by_name)
{
    sp_error error;
    sp_snake_level *level = sp_snake_level_named("MEADOW", &error);
    ck_assert_str_eq(sp_snake_level_get_info(level).title, "Meadow");
    sp_snake_level_destroy(level);
    ck_assert_ptr_null(sp_snake_level_named("moon", &error));
    assert_contains(error.message, "no maze is called 'moon'; the mazes are meadow, orchard");
}
END_TEST

static sp_cell step(sp_cell cell, sp_cell by)
{
    return (sp_cell){cell.row + by.row, cell.col + by.col};
}

static bool is_floor(const sp_snake_level *level, sp_cell cell)
{
    for (size_t i = 0; i < 2 * level->portal_count; i++) {
        if (same_cell(cell, level->portals[i / 2].ends[i % 2])) {
            return false;
        }
    }
    return cell.row >= 0 && cell.row < level->height && cell.col >= 0 && cell.col < level->width &&
           sp_snake_level_piece(level, cell) != SP_PIECE_WALL;
}

/* Counts the floor that joins `from` without crossing `shut`, an edge or a portal. */
static int count_joined(const sp_snake_level *level, sp_cell from, sp_cell shut)
{
    bool seen[MAX_SHIPPED_CELLS] = {false};
    sp_cell queue[MAX_SHIPPED_CELLS] = {from};
    seen[from.row * level->width + from.col] = true;
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (size_t way = 0; way < COUNT_OF(STEPS); way++) {
            const sp_cell to = step(queue[i], STEPS[way]);
            if (is_floor(level, to) && !same_cell(to, shut) &&
                !seen[to.row * level->width + to.col]) {
                seen[to.row * level->width + to.col] = true;
                queue[count++] = to;
            }
        }
    }
    return count;
}

/* If shutting any one cell leaves the rest joined, every way in has another way out. */
static void assert_no_dead_end(const sp_snake_level *level)
{
    const int cells = level->width * level->height;
    int floor = 0;
    for (int i = 0; i < cells; i++) {
        floor += is_floor(level, (sp_cell){i / level->width, i % level->width});
    }
    for (int i = 0; i < cells; i++) {
        const sp_cell shut = {i / level->width, i % level->width};
        const sp_cell from = level->starts[same_cell(shut, level->starts[0]) ? 1 : 0];
        ck_assert_msg(count_joined(level, from, shut) == floor - is_floor(level, shut),
                      "%s has a dead end at row %d, column %d", level->title, shut.row, shut.col);
    }
}

/* The walls mirror both ways, and each start is a reflection of the first. */
static void assert_fair(const sp_snake_level *level)
{
    const int32_t bottom = level->height - 1;
    const int32_t right = level->width - 1;
    for (int i = 0; i < level->width * level->height; i++) {
        const sp_cell cell = {i / level->width, i % level->width};
        require(is_floor(level, cell) == is_floor(level, (sp_cell){bottom - cell.row, cell.col}));
        require(is_floor(level, cell) == is_floor(level, (sp_cell){cell.row, right - cell.col}));
    }
    ck_assert_int_eq(level->start_count, SP_SNAKE_MAX_SNAKES);
    for (int i = 0; i < level->start_count; i++) {
        const sp_cell start = level->starts[i];
        const sp_cell folded = {MIN(start.row, bottom - start.row),
                                MIN(start.col, right - start.col)};
        ck_assert(same_cell(folded, level->starts[0]));
        for (int32_t run = -CLEAR_RUN; run <= CLEAR_RUN; run++) {
            ck_assert_msg(is_floor(level, step(start, (sp_cell){0, run})),
                          "start %d of %s is cramped", i + 1, level->title);
        }
    }
}

static void assert_portals_are_open(const sp_snake_level *level)
{
    for (size_t i = 0; i < 2 * level->portal_count; i++) {
        for (size_t way = 0; way < COUNT_OF(STEPS); way++) {
            const sp_cell landing = step(level->portals[i / 2].ends[i % 2], STEPS[way]);
            ck_assert_msg(is_floor(level, landing), "a portal of %s is blocked", level->title);
        }
    }
}

START_TEST(shipped_levels_are_sound)
{
    size_t count = 0;
    int with_portals = 0;
    int last_quota = 0;
    for (; sp_snake_level_name(count) != NULL; count++) {
        sp_snake_level *level = sp_snake_level_named(sp_snake_level_name(count), NULL);
        ck_assert_ptr_nonnull(level);
        ck_assert(sp_same_word(level->title, sp_snake_level_name(count)));
        ck_assert(level->width > level->height && level->width <= 32 && level->height <= 20);
        ck_assert_int_gt(level->quota, last_quota);
        assert_fair(level);
        assert_no_dead_end(level);
        assert_portals_are_open(level);
        last_quota = level->quota;
        with_portals += level->portal_count > 0;

        sp_snake_level *again = parse(level->text);
        ck_assert_str_eq(again->text, level->text);
        sp_snake_level_destroy(again);
        sp_snake_level_destroy(level);
    }
    ck_assert_uint_ge(count, 12);
    ck_assert_int_ge(with_portals, 5);
}
END_TEST

SUITE(a_picture_gives_walls_starts_and_portals, every_way_of_typing_it_reads_the_same,
      mistakes_are_placed_and_named, the_default_quota_suits_the_size, limits_are_stated,
      reading_and_copying_survive_every_failed_allocation, shipped_levels_are_found_by_name,
      shipped_levels_are_sound)

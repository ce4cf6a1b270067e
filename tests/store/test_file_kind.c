/* Telling levels, boards and records apart by what they hold. */
#include "store/data_folder.h"
#include "store/file_kind.h"

START_TEST(a_file_is_known_by_its_text_and_not_its_name)
{
    static const struct {
        const char *text;
        file_kind kind;
        bool like_board;
    } FILES[] = {
        {"######\n#.1..#\n#....#\n######\n", FILE_KIND_LEVEL, false},
        {"ladder 4 17\nsnake 98 56\n", FILE_KIND_BOARD, true},
        {"from,to\n4,14\n", FILE_KIND_BOARD, true},
        {"\xEF\xBB\xBF\n {\"format\": 56789}", FILE_KIND_RECORD, false},
        {"ladder 4 17\nsnake 56 98\n", FILE_KIND_NONE, true},
        {"from,to\n4,4\n", FILE_KIND_NONE, true},
        {"", FILE_KIND_NONE, false},
    };
    const folder f = data_create();
    const data_path path = data_path_of(&f, "file.json");
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        data_put(&f, "file.json", FILES[i].text);
        const file_kind kind = file_kind_of(path.text, NULL);
        ck_assert_msg(kind == FILES[i].kind, "'%s' is of kind %d", FILES[i].text, (int)kind);
        ck_assert_msg(file_kind_is_like_board(path.text) == FILES[i].like_board, "'%s'",
                      FILES[i].text);
    }
    data_destroy(f);
}
END_TEST

START_TEST(a_failure_names_the_file_and_the_line_of_a_board)
{
    const folder f = data_create();
    const data_path path = data_path_of(&f, "hill.txt");
    sp_error error;
    require(file_kind_of(path.text, &error) == FILE_KIND_NONE);
    assert_contains(error.message, "hill.txt");
    require(!file_kind_is_like_board(path.text));

    data_put(&f, "hill.txt", "ladder 4 17\nsnake 56 98\n");
    require(file_kind_of(path.text, &error) == FILE_KIND_NONE);
    assert_contains(error.message, "hill.txt:2:");
    assert_contains(error.message, "56");
    data_destroy(f);
}
END_TEST

SUITE(a_file_is_known_by_its_text_and_not_its_name,
      a_failure_names_the_file_and_the_line_of_a_board)

/* Bytes into lines, lines into words, and JSON out. */
#include <stdlib.h>
#include <string.h>

#include "core/notation/lines.h"
#include "support/check.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void assert_lines(const char *bytes, size_t length, const char *expected)
{
    Lines lines;
    Text joined = {0};
    assert_true(lines_open(&lines, bytes, length, NULL));
    for (const char *line; (line = lines_next(&lines));)
        text_printf(&joined, "%d:%s|", lines.number, line);
    assert_string_equal(text_string(&joined), expected);
    text_free(&joined);
    lines_free(&lines);
}

static void assert_unreadable(const char *bytes, size_t length, int line, const char *fragment)
{
    Lines lines;
    Error error;
    assert_false(lines_open(&lines, bytes, length, &error));
    assert_contains(error.message, fragment);
    assert_int_equal(error.line, line);
}

static void every_line_end_counts_once(void **unused)
{
    (void)unused;
    assert_lines(BYTES("a\nb\r\nc\rd\r\n\r\ne"), "1:a|2:b|3:c|4:d|6:e|");
    assert_lines(BYTES(""), "");
}

static void spaces_and_quoting_are_dropped(void **unused)
{
    (void)unused;
    assert_lines(BYTES("> > a \t b\xc2\xa0\xc2\xa0z > y \n>\n>>d"), "1:a b z > y|3:d|");
}

static void each_encoding_gives_the_same_text(void **unused)
{
    (void)unused;
    const char *expected = "1:\xc3\xa9 \xe2\x82\xac|";
    assert_lines(BYTES("\xc3\xa9 \xe2\x82\xac"), expected);
    assert_lines(BYTES("\xef\xbb\xbf\xc3\xa9 \xe2\x82\xac"), expected);
    assert_lines(BYTES("\xe9\xa0\x80 "), "1:\xe9\xa0\x80|"); /* valid UTF-8 is taken as that */
    assert_lines(BYTES("\xe9 \x80"), expected);
    assert_lines(BYTES("\xff\xfe\xe9\x00\x20\x00\xac\x20"), expected);
    assert_lines(BYTES("\xfe\xff\x00\xe9\x00\xa0\x20\xac"), expected);
    assert_lines(BYTES("\xff\xfe\x3c\xd8\xb2\xdf"), "1:\xf0\x9f\x8e\xb2|");
    assert_lines(BYTES("\xc0\xaf"), "1:\xc3\x80\xc2\xaf|"); /* an overlong form is not UTF-8 */
}

static void control_characters_cannot_reach_a_terminal(void **unused)
{
    (void)unused;
    assert_lines(BYTES("\033[2J\xc2\x9b"), "1:\xe2\x90\x9b[2J\xef\xbf\xbd|");
}

static void damage_is_refused_on_its_line(void **unused)
{
    (void)unused;
    assert_unreadable(BYTES("a\nb\0"), 2, "zero byte");
    assert_unreadable(BYTES("\xef\xbb\xbfx\n\n\xff"), 3, "UTF-8");
    assert_unreadable(BYTES("\xff\xfe\x0a\x00\x00\xdc\x20\x00"), 2, "UTF-16");
    assert_unreadable(BYTES("\xff\xfex"), 1, "UTF-16");
}

static void the_limits_are_exact(void **unused)
{
    (void)unused;
    char *bytes = malloc(MOST_FILE_BYTES + 1);
    assert_non_null(bytes);
    memset(bytes, 'x', MOST_FILE_BYTES + 1);
    Lines lines;
    assert_true(lines_open(&lines, bytes, MOST_LINE_BYTES, NULL));
    lines_free(&lines);
    bytes[0] = '\n';
    assert_unreadable(bytes, MOST_LINE_BYTES + 2, 2, "4,096 bytes");
    assert_unreadable(bytes, MOST_FILE_BYTES + 1, 1, "16 MiB");
    free(bytes);
}

static void words_echo_their_canonical_form(void **unused)
{
    (void)unused;
    Text echo = {0};
    Words words = {.at = "RED,C4, IV 7 Free, #text", .echo = &echo};
    Word word;
    int side = BLUE, number = 0;
    assert_true(read_side(&words, &side, NULL) && read_word(&words, "", &word, NULL) &&
                read_name(&words, "", &word, NULL) && read_number(&words, "", 1, 9, &number, NULL) &&
                read_text(&words, "", &word, NULL) && read_end(&words, NULL));
    assert_int_equal(side, RED);
    assert_int_equal(number, 7);
    assert_string_equal(echo.data, "red c4 IV 7 Free, #text");
    text_free(&echo);

    assert_false(words_left(&(Words){.at = " , #comment"}));
    assert_int_equal(words_peek(&(Words){.at = "a#b c"}).length, 3);
}

static void a_wrong_word_is_named_with_a_suggestion(void **unused)
{
    (void)unused;
    Error error;
    int value = 0;
    assert_false(read_side(&(Words){.at = "bleu"}, &value, &error));
    assert_string_equal(error.message, "the side must be red or blue, not 'bleu'; did you mean 'blue'?");
    assert_false(read_side(&(Words){.at = "green"}, &value, &error));
    assert_string_equal(error.message, "the side must be red or blue, not 'green'");
    static const char *const not_numbers[] = {
        "0", "10", "-1", "1.5", "3x", "4294967297", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(not_numbers); i++) {
        assert_false(read_number(&(Words){.at = not_numbers[i]}, "the level", 1, 9, &value, &error));
        assert_contains(error.message, "the level must be a whole number from 1 to 9");
    }
}

static void a_long_message_is_cut_between_characters(void **unused)
{
    (void)unused;
    Error error = {0};
    for (int i = 0; i < MESSAGE_SIZE; i++)
        error_append(&error, "\xc3\xa9");
    assert_int_equal(strlen(error.message), MESSAGE_SIZE - 2);
}

static void problems_keep_the_earliest_lines(void **unused)
{
    (void)unused;
    Problems problems = {0};
    for (int line = 30; line > 0; line--)
        problem(&problems, line, "fault %d", line);
    assert_int_equal(problems.count, MOST_PROBLEMS);
    assert_int_equal(problems.more, 30 - MOST_PROBLEMS);
    assert_string_equal(problems.kept[0].message, "fault 1");
    assert_int_equal(problems.kept[MOST_PROBLEMS - 1].line, MOST_PROBLEMS);
}

static void json_is_safe_inside_a_script(void **unused)
{
    (void)unused;
    Text out = {0};
    Json json = {.out = &out};
    put_object(&json, NULL);
    put_string(&json, "a", "\"\\\n\t</script>\xc3\xa9");
    put_array(&json, "b");
    put_int(&json, NULL, -3);
    put_number(&json, NULL, 0.25);
    put_string(&json, NULL, NULL);
    put_close(&json);
    put_bool(&json, "c", true);
    put_close(&json);
    assert_string_equal(
        out.data, "{\"a\":\"\\\"\\\\\\n\\u0009\\u003c/script>\xc3\xa9\",\"b\":[-3,0.25,null],\"c\":true}");
    text_free(&out);
}

static void dice_are_even(void **unused)
{
    (void)unused;
    enum { EACH = 20000 };
    int seen[7] = {0};
    Rng rng = rng_stream(1, 0);
    for (int i = 0; i < 6 * EACH; i++) {
        uint8_t face = 0;
        rng_roll(&rng, &face, 1);
        seen[face]++;
    }
    /* Four standard deviations. */
    for (int face = 1; face <= 6; face++)
        assert_in_range(seen[face], EACH - 520, EACH + 520);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_counts_once),
        cmocka_unit_test(spaces_and_quoting_are_dropped),
        cmocka_unit_test(each_encoding_gives_the_same_text),
        cmocka_unit_test(control_characters_cannot_reach_a_terminal),
        cmocka_unit_test(damage_is_refused_on_its_line),
        cmocka_unit_test(the_limits_are_exact),
        cmocka_unit_test(words_echo_their_canonical_form),
        cmocka_unit_test(a_wrong_word_is_named_with_a_suggestion),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
        cmocka_unit_test(problems_keep_the_earliest_lines),
        cmocka_unit_test(json_is_safe_inside_a_script),
        cmocka_unit_test(dice_are_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

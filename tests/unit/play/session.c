/* Loading, saving, undoing and looking back. */
#include <string.h>

#include "play/view.h"
#include "support/check.h"

#define HEADER                                                                                               \
    "sandtable 1\ngame frontier\ntitle Two at the Ford, #1\nboard 6 6\npiece red infantry c2 north\n"        \
    "piece blue native-cavalry c5 south\nwood a1 a3:b4\nlimit 8\n"
#define GAME HEADER "play\nroll 5 2\nmove c2 c4 north\nend\nattack c4\n"
#define DIGITS "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

static void assert_saves_as(Session *session, const char *expected)
{
    Text saved = {0};
    session_write(session, &saved);
    assert_string_equal(saved.data, expected);
    text_free(&saved);
    session_close(session);
}

static void a_mailed_file_saves_as_the_clean_one(void **unused)
{
    (void)unused;
    assert_saves_as(
        open_text("Sandtable is great, and here is my move.\r\n\r\n"
                  "> SANDTABLE 1\r\n> Game\tFrontier\r\n>\r\n> Title  Two at the Ford, #1\r\n"
                  "> BOARD 6, 6\r\n> piece Red Infantry C2 N\r\n> piece blue native-cavalry c5 s\r\n"
                  "> wood A1,A3:B4\r\n> limit\xc2\xa0"
                  "8\r\n> PLAY\r\n> > roll 5,2\r\nMove C2 C4 N\r\nEnd\r\nattack c4"),
        GAME);
}

static void comments_survive(void **unused)
{
    (void)unused;
    const char *file = HEADER "# A note\nties red # why\nplay\n# before\nroll 5 2 # Initiative\n# after\n";
    assert_saves_as(open_text(file), file);
}

static void a_later_statement_replaces_an_earlier(void **unused)
{
    (void)unused;
    Session *session = open_text(HEADER "title Again\nlimit 3\nside red A\nside red The Guards\nties blue\n");
    const Scenario *scenario = top_frame(session)->scenario;
    assert_string_equal(scenario->title, "Again");
    assert_string_equal(scenario->side_name[RED], "The Guards");
    assert_string_equal(scenario->side_name[BLUE], "Blue");
    assert_int_equal(scenario->limit, 3);
    assert_int_equal(scenario->ties, BLUE);
    session_close(session);
}

static void each_fault_has_its_line(void **unused)
{
    (void)unused;
    assert_file_refused("", 1, "it is empty");
    assert_file_refused("Dear Bob", 1, "no line 'sandtable 1'");
    assert_file_refused("Dear Sir\nsandtable 2\ngame frontier\n", 2, "a newer Sandtable");
    assert_file_refused("sandtable 1\n\ntitle X\n", 3, "the game's name");
    assert_file_refused("sandtable 1\ngame fronteir\n", 2, "did you mean 'frontier'?");
    assert_file_refused(HEADER "peice red infantry a2 north\n", 9, "did you mean 'piece'?");
    assert_file_refused(HEADER "roll 5 2\n", 9, "actions follow a line 'play'");
    assert_file_refused(HEADER "game frontier\n", 9, "only once");
    assert_file_refused(HEADER "limit 1000\n", 9, "from 1 to 999");
    assert_file_refused(HEADER "limit 5 6\n", 9, "should end before '6'");
    assert_file_refused(HEADER "option wals cover\n", 9, "did you mean 'walls'?");
    assert_file_refused(HEADER "option walls high\n", 9, "sight, cover or rampart");
    assert_file_refused(HEADER "play on\n", 9, "should end before 'on'");
    assert_file_refused(GAME "roll 3\n", 14, "waiting for 2 dice, but this roll has 1");
    assert_file_refused(GAME "roll 3 7\n", 14, "from 1 to 6");
    assert_file_refused(GAME "roll 3 6\nhold\nend\n", 16, "the game is over");
}

static void a_refused_statement_is_not_reported_twice(void **unused)
{
    (void)unused;
    const char *file =
        "sandtable 1\ngame frontier\npiece red infantry a1 north\npiece blue infantry z9 south\n";
    Problems problems;
    assert_null(session_open(file, strlen(file), &problems));
    assert_int_equal(problems.count, 1);
    assert_int_equal(problems.kept[0].line, 4);
}

static void dice_and_decisions_keep_their_turns(void **unused)
{
    (void)unused;
    Session *session = open_text(HEADER);
    assert_refused(session, "end", "waiting for 2 dice");
    assert_refused(session, "roll 1 2 3", "this roll has 3");
    assert_refused(session, "roll 1 2\nend", "one action at a time");
    assert_refused(session, " ", "missing");
    play_lines(session, "roll 5 2");
    assert_refused(session, "roll 5 2", "no dice are awaited");
    assert_refused(session, "end now", "should end before 'now'");
    assert_int_equal(session_dice_tally(session)->faces[RED][4], 1);
    assert_int_equal(session_dice_tally(session)->faces[BLUE][1], 1);
    session_close(session);
}

static void undo_stops_at_a_roll_and_at_the_other_side(void **unused)
{
    (void)unused;
    Session *session = open_text(GAME);
    Error error;
    assert_false(session_undo(session, BLUE, &error));
    assert_contains(error.message, "only they can undo it");
    for (int i = 0; i < 3; i++)
        assert_true(session_undo(session, RED, NULL));
    assert_false(session_undo(session, NOBODY, &error));
    assert_contains(error.message, "a roll cannot be undone");
    assert_saves_as(session, HEADER "play\nroll 5 2\n");
}

static void directives_are_steps_but_not_actions(void **unused)
{
    (void)unused;
    Session *session = open_text(HEADER "play\ncommitment " DIGITS "\nroll 5 2\n");
    assert_refused(session, "secret abc", "64 hexadecimal digits");
    play_lines(session, "NOTE Blue Good luck, #2\nresign red\nsecret " DIGITS "\nnote red Well played");
    assert_int_equal(session_step_count(session), 6);
    assert_int_equal(session_action_count(session), 1);
    assert_string_equal(session_step(session, 2).line, "note blue Good luck, #2");
    assert_refused(session, "resign blue", "the game is over");
    Text prompt = {0};
    view_prompt(session, &prompt);
    assert_string_equal(prompt.data, "Victory to Blue: Red resigned.");
    text_free(&prompt);
    session_close(session);
}

static void any_place_of_a_long_game_can_be_reached(void **unused)
{
    (void)unused;
    Session *session = open_text(HEADER "limit 400\n");
    for (int i = 0; i < 300; i++)
        play_lines(session, "roll 6 1\nend\nend");
    static const size_t rounds[] = {299, 0, 86, 85, 171, 300, 170};
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        assert_true(session_seek(session, 3 * rounds[i]));
        assert_int_equal(top_frame(session)->state->round, rounds[i] + 1);
        assert_int_equal(session_dice_tally(session)->faces[RED][5], rounds[i]);
    }
    assert_refused(session, "roll 1 6", "rewind");

    /* What was remembered of the dropped steps must not come back. */
    session_rewind(session);
    for (int i = 0; i < 100; i++)
        play_lines(session, "roll 1 6\nend\nend");
    assert_true(session_seek(session, 0) && session_seek(session, 810));
    assert_int_equal(session_dice_tally(session)->faces[RED][5], 170);
    assert_int_equal(session_action_count(session), 810);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mailed_file_saves_as_the_clean_one),
        cmocka_unit_test(comments_survive),
        cmocka_unit_test(a_later_statement_replaces_an_earlier),
        cmocka_unit_test(each_fault_has_its_line),
        cmocka_unit_test(a_refused_statement_is_not_reported_twice),
        cmocka_unit_test(dice_and_decisions_keep_their_turns),
        cmocka_unit_test(undo_stops_at_a_roll_and_at_the_other_side),
        cmocka_unit_test(directives_are_steps_but_not_actions),
        cmocka_unit_test(any_place_of_a_long_game_can_be_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Frontier's header statements: what is refused, on which line, and how the rest is written back. */
#include "table.h"

#include "games/frontier/rules/outcome.h"
#include "games/games.h"

#define BOTH HEAD "piece red infantry a1 north\n" FAR_BLUE

static void each_wrong_statement_is_refused_on_its_line(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"board 27 12", "width must be a whole number from 2 to 26, not '27'"},
        {"board 12 1", "height must be a whole number from 2 to 26"},
        {"hill 10 c3", "level must be a whole number from 0 to 9"},
        {"hill 3 c3", "c2 is at level 0 and c3 at level 3"},
        {"wood", "a square or a rectangle, such as b2 or b2:d4 is missing"},
        {"wood m3", "m3 is off the board, which runs from a1 to l12"},
        {"wood c0", "c0 is off the board"},
        {"town 3c", "'3c' is not a square"},
        {"river c3:", "the rectangle 'c3:' lacks a corner"},
        {"blocked c3-e5", "write b2, or b2:d4"},
        {"wall c3", "'c3' is not a grid line"},
        {"river-line c3/d4", "c3 and d4 are not side by side"},
        {"road c3", "the road's next square is missing"},
        {"road c3 c3", "goes nowhere"},
        {"road c3 e5", "is not along a row or column; turn it at c5"},
        {"troop lancers horse move 3 power 4", "a class of troop must be infantry, cavalry"},
        {"troop lancers cavalry move 10 power 4", "move must be a whole number from 0 to 9"},
        {"troop lancers cavalry move 3 power 7", "power must be a whole number from 1 to 6"},
        {"troop lancers cavalry move 3", "needs a power"},
        {"troop lancers cavalry move 3 move 2 power 4", "move is given twice"},
        {"troop lancers cavalry move 3 power 4 range 2", "only artillery has a range"},
        {"troop lancers cavalry move 3 power 4 worth 100", "from 0 to 99"},
        {"troop mortar artillery move 1 power 1", "artillery needs a range"},
        {"troop mortar artillery move 1 power 1 range 51", "from 1 to 50"},
        {"troop any infantry move 1 power 1", "no troop may be named 'any'"},
        {"piece red infantery c3 north", "did you mean 'infantry'?"},
        {"piece red elephant c3 north", "the types are infantry, native-infantry"},
        {"piece red infantry c3 nroth", "did you mean 'north'?"},
        {"piece blue infantry a1 north", "a1 already holds the piece of line 3"},
        {"piece red infantry c3 north\nblocked c3", "c3 is blocked"},
        {"objective c3 0", "from 1 to 99"},
        {"objective c3 2 green", "the side must be red or blue"},
        {"break red 1", "red would be broken from the start"},
        {"arrive 0 red infantry c3 north", "from 1 to 999"},
        {"arrive 2 red infantry c3:c5 north", "single squares"},
        {"arrive 2 red infantry north", "'north' is not a square"},
        {"arrive 2 red infantry a1 a2 a3 a4 a5 a6 a7 a8 a9 b1 b2 b3 b4 b5 b6 b7 b8 n", "at most 16 squares"},
        {"exit red wagons 3 a12", "did you mean 'wagon'?"},
        {"exit red any 100 a12", "from 0 to 99"},
        {"name c3 The Buffs", "no piece starts at c3"},
        {"name-arrival red 1 The Buffs", "red has no arrival number 1"},
        {"label c3", "the place's name is missing"},
        {"option walls ramparts", "did you mean 'rampart'?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text file = {0};
        text_printf(&file, BOTH "%s\n", cases[i][0]);
        assert_file_refused(text_string(&file), 5, cases[i][1]);
        text_free(&file);
    }
    assert_file_refused(BOTH "board 12 12\nboard 13 13\n", 6, "already given, on line 5");
    assert_file_refused(HEAD FAR_BLUE, 2, "red has no pieces");
}

/* `most` statements are taken, and one more is refused. The statement is given the name of a square each
 * time. */
static void assert_limit(const char *before, const char *after, int most, const char *message)
{
    Text file = {0};
    text_add(&file, BOTH);
    for (int i = 0; i <= most; i++) {
        if (i == most)
            session_close(open_text(text_string(&file)));
        text_printf(&file, "%s%c%d%s\n", before, 'b' + i % 10, 1 + i / 10, after);
    }
    assert_file_refused(text_string(&file), 5 + most, message);
    text_free(&file);
}

static void each_limit_holds_exactly(void **unused)
{
    (void)unused;
    assert_limit("piece red infantry ", " north", 63, "at most 64 pieces");
    assert_limit("arrive 2 blue cavalry ", " north", 63, "at most 64 pieces, arrivals included");
    assert_limit("objective ", " 1", 16, "at most 16 objectives");
    assert_limit("exit red any 1 ", "", 16, "at most 16 exit statements");
    assert_limit("troop ", " infantry move 1 power 1", 190, "at most 200 troop types");
}

static json_t *described(const char *header, int problem_count)
{
    Problems problems = {0};
    Scenario *scenario = scenario_parse(header, all_games, &problems);
    assert_int_equal(problems.count, problem_count);
    Json json = {.out = &(Text){0}};
    put_object(&json, NULL);
    scenario_describe(scenario, &json);
    scenario_free(scenario);
    return read_back(&json);
}

static void statements_come_in_any_order_and_later_ones_replace(void **unused)
{
    (void)unused;
    assert_includes(
        described(HEAD
                  "name b1 The Buffs, \"Steady\"\nname-arrival blue 1 Relief\npiece red Guards b1 N\n"
                  "arrive 3 blue cavalry c2 b2 s\nobjective a2 1 red\nobjective a2 4\nlabel a2 The Well\n"
                  "troop guards infantry move 1 power 5\ntroop GUARDS infantry power 6 move 2 worth 3\n"
                  "road a1 c1\nwall b2/b1\nriver-line c2/b2\ndeploy red b1:a1\nexit red guards 2 c2\n"
                  "board 3 2\n",
                  0),
        "{'width':3, 'height':2, 'roads':[['a1','b1'],['b1','c1']], 'walls':[['b1','b2']],"
        " 'riverLines':[['b2','c2']], 'deploy':{'red':['a1','b1'],'blue':[]},"
        " 'objectives':[{'square':'a2','points':4,'holder':null,'label':'The Well'}],"
        " 'exits':[{'side':'red','troop':'guards','points':2,'squares':['c2']}],"
        " 'pieces':[{'name':'The Buffs, "
        "\\'Steady\\'','troop':'guards','power':6,'worth':3,'facing':'north'}],"
        " 'arrivals':[{'name':'Relief','due':3,'squares':['c2','b2'],'facing':'south'}]}");
}

static void a_header_with_problems_can_still_be_drawn(void **unused)
{
    (void)unused;
    assert_includes(described(HEAD "board 2 2\nwood a1 z9\nhill 5 b2\npiece red infantry a1 up\n"
                                   "piece blue maxim b1 west\n",
                              3),
                    "{'ground':[{'wood':true},{},{},{'level':5}], 'pieces':[{'name':'Maxim'}]}");
}

static void a_campaign_can_read_each_tray(void **unused)
{
    (void)unused;
    Session *session =
        open_text(HEAD "piece red wagon a1 north\nname a1 Stores\narrive 9 red cavalry b1 north\n"
                       "piece red maxim c1 north\nexit red wagon 1 a1\nbreak red 1\n" FAR_BLUE RED_MOVES
                       "leave a1\numpire remove c1\numpire place red command d1 north\n");
    const Frame *frame = top_frame(session);
    static const Fate fates[] = {FATE_LEFT, FATE_WAITING, FATE_LOST, FATE_STANDING};
    static const char *const troops[] = {"wagon", "cavalry", "maxim", "command"};
    assert_int_equal(frontier_tray_count(frame->scenario, NULL, RED), 3);
    assert_int_equal(frontier_tray_count(frame->scenario, frame->state, RED), 4);
    assert_int_equal(frontier_break_point(frame->scenario, RED), 1);
    assert_string_equal(frontier_tray(frame->scenario, NULL, RED, 0).name, "Stores");
    for (int i = 0; i < COUNT_OF(fates); i++) {
        Tray tray = frontier_tray(frame->scenario, frame->state, RED, i);
        assert_int_equal(tray.fate, fates[i]);
        assert_string_equal(tray.troop, troops[i]);
        assert_int_equal(tray.added, i == 3);
    }
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wrong_statement_is_refused_on_its_line),
        cmocka_unit_test(each_limit_holds_exactly),
        cmocka_unit_test(statements_come_in_any_order_and_later_ones_replace),
        cmocka_unit_test(a_header_with_problems_can_still_be_drawn),
        cmocka_unit_test(a_campaign_can_read_each_tray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

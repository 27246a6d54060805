/* Columns, blinds and larger objectives: their refusals, their scores, their secrecy and their conformance.
 */
#include "games/frontier/rules/outcome.h"
#include "play/view.h"
#include "support/conformance.h"
#include "table.h"

#define SIDES HEAD "option initiative red\npiece red infantry a1 north\n" FAR_BLUE
#define DUST "blind dust as cavalry 1-2 nothing 3-6 cavalry\n"
#define RELIEF "column relief red cavalry maxim\nenter relief c1 d1 north\n"
#define EVERYTHING                                                                                           \
    HEAD "board 7 7\nlimit 5\nwood c4:d5\n" DUST                                                             \
         "blind ruins as infantry among light-gun maxim nothing nothing\n"                                   \
         "spot ruins near 1 sight 2\nspot dust near 1 sight 3\npiece red infantry b1 north\n"                \
         "piece red dust f1 north\npiece blue ruins c5 south\npiece blue ruins d5 south\n"                   \
         "piece blue ruins g7 south\ncolumn relief red cavalry dust\ndue relief 2 on 3\nmember relief b1\n"  \
         "enter relief 1-4 a1 a2 north\nenter relief 5-6 g4 south\nwaves relief 2 after 1\n"                 \
         "objective d4 2\nextent d4 c3:e4\nearn d4 1\nexit blue any 1 a7:g7\n"

static void they_conform(void **unused)
{
    (void)unused;
    assert_game_conforms(&frontier_game,
                         (const char *[]){EVERYTHING,
                                          EVERYTHING
                                          "grid hexes\nstrength any 2\nexhaust any 60%\nheld d4 most\n"
                                          "shoot any range 3 dice 1 on power\nactivations any d3\n",
                                          NULL});
}

static void mistakes_are_named(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"column relief red cavalry\n", "has nowhere to come on"},
        {"column relief red cavalry\nenter relief 1-4 a2 north\n", "no entry for a 5"},
        {RELIEF "enter relief 6 a2 north\n", "already says where the column enters on a 6"},
        {RELIEF "column relief blue infantry\n", "a column has only one side"},
        {RELIEF "due releif 2\n", "did you mean 'relief'?"},
        {RELIEF "due relief 2 on 7\n", "the least score on which it comes"},
        {RELIEF "waves relief 62 after 1\n", "at most 64 pieces, waves included, and these make 65"},
        {"blind infantry as cavalry 1-6 nothing\n", "already stands for a troop"},
        {"blind dust as cavalry 1-2 nothing 4-6 cavalry\n", "no gap or overlap"},
        {"blind dust as cavalry 1-5 cavalry\n", "these stop at 5"},
        {DUST "blind haze as cavalry 1-6 dust\n", "'dust' is a blind, and a real troop is needed"},
        {"blind one as wagon among maxim\npiece red one b1 n\npiece red one c1 n\n", "than its 1 result"},
        {DUST "piece red dust b1 north\npinned b1\n", "cannot be pinned"},
        {"spot cavalry near 1 sight 1\n", "only a blind is spotted"},
        {"extent c3 c4\n", "no 'objective' statement names c3"},
        {"objective c3 1\nobjective c5 1\nextent c3 c4:c6\n", "c5 is part of the objective at c5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text file = {0};
        Problems problems = {0};
        text_printf(&file, SIDES "%s", cases[i][0]);
        assert_null(session_open(file.data, file.length, &problems));
        assert_contains(problems.kept[0].message, cases[i][1]);
        text_free(&file);
    }
}

static void assert_view(const char *file, const char *pattern)
{
    Session *session = open_text(file);
    assert_includes(view(session), pattern);
    session_close(session);
}

static void a_wave_is_scored_and_counts_as_an_arrival(void **unused)
{
    (void)unused;
    assert_view(SIDES "exhaust red 90%\ncolumn horde red\nmember horde a1\nenter horde b1 north\n"
                      "waves horde 3 after 2\nplay\numpire remove a1\n",
                "{'strength':{'red':1},'scoreParts':{'blue':{'losses':1}},'wavesLeft':[{'count':2}],"
                "'exhaustion':{'red':{'began':2,'lost':1}},'waiting':[{'troop':'infantry','due':3}]}");
}

static void a_blind_holds_nothing_and_nothing_scores_nothing(void **unused)
{
    (void)unused;
#define ON_THE_HILL SIDES DUST "piece red dust c3 north\nobjective c3 2\nexhaust red 50%\nplay\n"
    assert_view(ON_THE_HILL "end\n",
                "{'objectives':[{'holder':null}],'strength':{'red':2},'exhaustion':{'red':{'began':1}}}");
    assert_view(ON_THE_HILL "reveal c3\nroll 1\n",
                "{'lost':[],'strength':{'red':1},'scoreParts':{'blue':{'losses':0}}}");
    assert_view(ON_THE_HILL "reveal c3\nroll 3\nend\n",
                "{'objectives':[{'holder':'red'}],'exhaustion':{'red':{'began':2}}}");
}

static void a_blind_has_no_odds(void **unused)
{
    (void)unused;
    Session *session = open_text(SIDES DUST "spot dust near 1 sight 0\npiece blue dust a4 south\npiece red "
                                            "field-gun b1 north\nplay\nfire b1 a4\n");
    assert_includes(events_of(session, "roll 6"), "[{'type':'fall','outcome':'empty'},{'type':'turn'}]");
    assert_includes(ask(session, "preview move a1 a3 north"), "{'odds':null}");
    session_close(session);
}

static void a_large_objective_goes_by_its_rule(void **unused)
{
    (void)unused;
#define RIDGE                                                                                                \
    SIDES "objective c3 1 blue\nextent c3 c3:h3\nearn c3 2\npiece red infantry d3 north\n"                   \
          "piece red infantry e3 north\npiece blue infantry h3 south\n"
    assert_view(RIDGE "play\nend\nend\n",
                "{'objectives':[{'holder':null}],'scoreParts':{'red':{'earned':0}}}");
    assert_view(RIDGE "held c3 most\nplay\nend\nend\nend\nend\n",
                "{'objectives':[{'holder':'red'}],'scoreParts':{'red':{'earned':4,'objectives':1}}}");
}

static void no_sentence_gives_a_surprise_away(void **unused)
{
    (void)unused;
    Session *session = open_text(SIDES RELIEF "due relief 1 on 6\nsurprise relief\n");
    Text said = {0};
    view_draw(session, false, &said);
    assert_true(session_play(session, "roll 5", &(Events){.prose = &said}, NULL));
    assert_contains(said.data, "Red: 0 points, 1 piece\n");
    assert_contains(said.data, "Red threw a 5.");
    assert_null(strstr(said.data, "relief"));
    text_free(&said);
    session_close(session);
}

static void a_position_is_restated_with_what_is_left(void **unused)
{
    (void)unused;
    Session *session = open_text(
        SIDES RELIEF DUST "due relief 4 on 5\nwaves relief 3 after 3\nmember relief a1:a2\n"
                          "piece red infantry a2 north\nblind ruins as wagon among maxim wagon nothing\n"
                          "piece red ruins f1 north\npiece red ruins g1 north\n"
                          "play\numpire remove a1\nreveal f1\nroll 1\nend\nend\n");
    json_t *answer = ask(session, "scenario");
    const char *file = json_string_value(json_object_get(answer, "file"));
    assert_contains(file, DUST "blind ruins as wagon among wagon nothing\ncolumn relief red\n"
                               "due relief 3 on 5+\nwaves relief 2 after 3\n");
    assert_contains(file, "member relief a2\n");
    assert_contains(file, "column relief red maxim\nwave-due relief infantry 3\n");
    session_close(open_text(file));
    json_decref(answer);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_conform),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(a_wave_is_scored_and_counts_as_an_arrival),
        cmocka_unit_test(a_blind_holds_nothing_and_nothing_scores_nothing),
        cmocka_unit_test(a_blind_has_no_odds),
        cmocka_unit_test(a_large_objective_goes_by_its_rule),
        cmocka_unit_test(no_sentence_gives_a_surprise_away),
        cmocka_unit_test(a_position_is_restated_with_what_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

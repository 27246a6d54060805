/* A scenario's events: their refusals, their words and data, their chances, and what the opponents may ask.
 */
#include "../frontier/table.h"
#include "core/incidents/prospects.h"
#include "core/notation/common.h"
#include "eventful.h"

#define TWO_PIECES HEAD "option initiative red\npiece red infantry a1 north\n" FAR_BLUE
enum { FIRST_FREE_LINE = 6 };

static json_t *described(const Session *session)
{
    Json json = {.out = &(Text){0}};
    put_object(&json, NULL);
    scenario_describe(top_frame(session)->scenario, &json);
    return read_back(&json);
}

static void assert_told(Session *session, const char *line, const char *fragment)
{
    Text prose = {0};
    assert_true(session_play(session, line, &(Events){.prose = &prose}, NULL));
    assert_contains(text_string(&prose), fragment);
    text_free(&prose);
}

static void assert_prompt(const Session *session, const char *sentence)
{
    const Frame *top = top_frame(session);
    Text prompt = {0};
    top->scenario->game->prompt(top->scenario, top->state, &prompt);
    assert_string_equal(text_string(&prompt), sentence);
    text_free(&prompt);
}

static void a_wrong_line_is_refused_with_its_cause(void **unused)
{
    static const char *const faults[][2] = {
        {"event when sequence 2", "needs a name before 'when'"},
        {"event nothing", "which a 'draw' would misread"},
        {"event a when dusk", "the word after 'when' must be"},
        {"event a when from 3", "write 'when from sequence 3'"},
        {"event a when sequence 2 on 1+", "a roll from 2+ to 6+, not '1+'"},
        {"event a when red holds a1 on 4+ for 2", "'for' is out of place"},
        {"event a when red holds z9", "z9"},
        {"event a when red loses infantri", "did you mean 'infantry'?"},
        {"event a when after dsuk\nevent dusk", "there is no event 'dsuk'; did you mean 'dusk'?"},
        {"then rain end", "the scenario needs a line 'event rain'"},
        {"then a explode\nevent a", "what the event does must be"},
        {"then a draw 1-3 nothing 3 nothing\nevent a", "the score 3 is in the table twice"},
        {"then a draw 2d6 1 nothing\nevent a", "scores from 2 to 12"},
        {"then a event a\nevent a", "'a' leads back to 'a', and events may not loop"},
        {"then b draw 6 a\nevent a\nevent b\nthen a event b", "'b' leads back to 'a'"},
        {"happened a 2\nevent a", "can happen at most 1 time"},
        {"progress a 2\nevent a", "counts nothing"},
    };
    (void)unused;
    for (int i = 0; i < COUNT_OF(faults); i++)
        assert_file_refused(phrase_of(TWO_PIECES "%s\n", faults[i][0]).text, FIRST_FREE_LINE, faults[i][1]);
    assert_file_refused(TWO_PIECES "event a\nevent A\n", FIRST_FREE_LINE + 1, "already, on line 6");
    assert_file_refused(TWO_PIECES "event a\nthen a end\nthen a end red\n", FIRST_FREE_LINE + 2,
                        "ends the game already");
    assert_file_refused("sandtable 1\ngame marnon\nevent a when red leaves any\n" EVENTFUL_MAP, 3,
                        "must be holds or loses");
    assert_file_refused("sandtable 1\ngame marnon\nland vale woods\n" EVENTFUL_MAP, 3,
                        "is a town, and stays one");
}

/* So many events, each of the first `calls` calling the next, and then so many more lines. */
static void write_many(int events, int calls, int tells, Text *file)
{
    text_cut(file, 0);
    text_add(file, TWO_PIECES);
    for (int i = 0; i < events; i++)
        text_printf(file, "event e%d when sequence 1\n", i);
    for (int i = 0; i < calls; i++)
        text_printf(file, "then e%d event e%d\n", i, i + 1);
    for (int i = 0; i < tells; i++)
        text_printf(file, "then e%d bring red infantry a1 north\n", i % events);
}

static void the_limits_are_reached_and_not_passed(void **unused)
{
    (void)unused;
    Text file = {0};
    write_many(32, 7, 121, &file);
    Session *session = open_text(text_string(&file));
    assert_includes(view(session), "{'strength':{'red':64}}");
    session_close(session);
    write_many(33, 0, 0, &file);
    assert_file_refused(text_string(&file), FIRST_FREE_LINE + 32, "at most 32 events");
    write_many(9, 8, 0, &file);
    assert_file_refused(text_string(&file), FIRST_FREE_LINE + 9, "a chain of 9 events");
    write_many(1, 0, 129, &file);
    assert_file_refused(text_string(&file), FIRST_FREE_LINE + 129, "at most 128 'then' lines");
    text_free(&file);
}

static void events_are_described_as_data_and_sentences(void **unused)
{
    (void)unused;
    Session *session = open_text(EVENTFUL_BATTLE);
    assert_includes(
        described(session),
        "{'events':[{'name':'blown','most':1,'trigger':{'kind':'holds','side':'blue','number':2,'needs':3,"
        "'places':['c3'],'troops':['any-infantry']},'effects':[{'kind':'score','side':'blue','points':5}]},"
        "{'surprise':true,'effects':[{'arrival':{'troop':'cavalry','squares':['a1','a2'],'facing':'north'}}]}"
        ","
        "{'text':'Fortune. It happens at the start of each sequence. It can happen 4 times. Roll two dice: "
        "2-5 Rain, 6-11 nothing, 12 Dusk.','effects':[{'dice':2,'table':[{'low':2,'high':5,'event':'rain'},"
        "{'event':null},{'low':12}]}]},"
        "{'effects':[{'text':'It pours, and #1 gun is stuck.'}]},"
        "{'text':'Panic. It happens should Red lose one command piece. It happens only once. Red will lose "
        "one "
        "piece in a1 to e2. It leads to Rain.'},"
        "{'effects':[{'result':'blue'}]},{'trigger':{'after':'blown','number':2},'effects':[{'result':null}]}"
        "]}");
    session_close(session);
    session = open_text(EVENTFUL_WAR "play\nroll 4\n");
    assert_told(session, "umpire event flood",
                "The way between North and Moor is closed. The way between South and Moor is open. Moor now "
                "counts as woods.");
    session_close(session);
}

static void a_surprise_is_not_named_until_it_happens(void **unused)
{
    (void)unused;
    Session *session = open_text(TWO_PIECES "event ambush when from sequence 1 on 5+\nsurprise ambush\n");
    assert_prompt(session, "Roll a die, to see whether something unexpected happens.");
    assert_includes(events_of(session, "roll 4"),
                    "[{'type':'eventRoll','event':null,'happens':false},{'type':'turn'}]");
    assert_includes(view(session), "{'events':[]}");
    play_lines(session, "end\nend\n");
    assert_told(session, "roll 5", "Ambush needed a 5 or more, and the die showed 5.\nEvent: Ambush.");
    assert_includes(view(session), "{'events':[{'name':'ambush','times':1,'pending':false}]}");
    session_close(session);
}

static void a_held_place_shows_its_progress_and_its_odds(void **unused)
{
    (void)unused;
    Session *session =
        open_text(TWO_PIECES "event mine when red holds a1 for 3 on 4+\nthen mine draw 1-3 gold\n"
                             "event gold\nthen gold score red 4\nthen gold end red\n");
    assert_told(session, "end", "Mine: Red held a1, for 1 of 3 turns.");
    assert_includes(view(session), "{'events':[{'count':1,'needed':3,'standing':'1 of 3 turns held'},{}]}");
    const Frame *top = top_frame(session);
    assert_true(incident_chance_within(top->scenario, top->state, 0, 1) == 0);
    assert_true(incident_chance_within(top->scenario, top->state, 0, 3) == 0.75);
    const Payoff *stakes = &incident_at(top->scenario, 0)->stakes;
    assert_float_equal(stakes->points[RED], 2, 1e-5);
    assert_float_equal(stakes->wins[RED], 0.5, 1e-5);
    play_lines(session, "end\nend\nend\nend\n");
    assert_prompt(session, "Roll for Mine: it happens on a 4 or more.");
    assert_refused(session, "umpire event gold", "waiting for its roll");
    play_lines(session, "roll 4\n");
    assert_prompt(session, "Roll a die for Mine: 1-3 Gold, 4-6 nothing.");
    assert_told(session, "roll 2",
                "Red scored 4 points.\nVictory to Red: the battle ended with the event Gold.");
    assert_includes(view(session), "{'scoreParts':{'red':{'events':4}}}");
    session_close(session);
}

static void the_umpire_needs_no_events(void **unused)
{
    (void)unused;
    Session *session = open_text(TWO_PIECES);
    assert_told(session, "umpire tell Fog, #2.", "The umpire said: Fog, #2.");
    assert_told(session, "umpire score blue 3", "The umpire gave 3 points to Blue.");
    assert_refused(session, "umpire score blue -4", "Blue had 3");
    assert_refused(session, "umpire event rain", "there is no event 'rain'");
    assert_refused(session, "umpire scor red 1", "did you mean 'score'?");
    assert_told(session, "umpire end", "Victory to Blue: the umpire ended the battle, at 3 points to 0.");
    session_close(session);
}

static void a_restated_game_keeps_its_events_as_they_stand(void **unused)
{
    (void)unused;
    Session *session = open_text(
        TWO_PIECES "event dawn when sequence 2\nevent dusk when sequence 5 on 2+\nevent tick when each turn\n"
                   "event noon when after dawn 2\nevent hill when red holds a1 for 3\nplay\nend\nend\n");
    json_t *answer = ask(session, "scenario");
    const char *file = json_string_value(json_object_get(answer, "file"));
    assert_contains(file,
                    "event dawn\nevent dusk when sequence 4 on 2+\nevent tick when from sequence 2 again\n");
    Session *again = open_text(file);
    assert_includes(view(again), "{'events':[{'times':1},{'pending':true},{'times':2},"
                                 "{'standing':'due in sequence 3'},{'count':1}]}");
    json_decref(answer);
    session_close(again);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_line_is_refused_with_its_cause),
        cmocka_unit_test(the_limits_are_reached_and_not_passed),
        cmocka_unit_test(events_are_described_as_data_and_sentences),
        cmocka_unit_test(a_surprise_is_not_named_until_it_happens),
        cmocka_unit_test(a_held_place_shows_its_progress_and_its_odds),
        cmocka_unit_test(the_umpire_needs_no_events),
        cmocka_unit_test(a_restated_game_keeps_its_events_as_they_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

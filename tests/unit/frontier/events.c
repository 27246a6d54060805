/* What the log, the animation and the lab are told, and the umpire's overrulings. */
#include "table.h"

static void a_battle_is_told_from_the_march_to_the_victory(void **unused)
{
    (void)unused;
    Session *session =
        open_text(HEAD "side blue The Hill Tribes\nobjective c6 3\nlabel c6 the Well\nhill 1 c6\n"
                       "piece red cavalry c3 north\nname c3 Lancers\n"
                       "piece blue native-infantry c6 east\n");
    assert_includes(events_of(session, "roll 3 3"), "[{'type':'initiative', 'side':null}]");
    assert_includes(events_of(session, "roll 4 3"),
                    "[{'type':'initiative', 'side':'red', 'faces':{'red':4,'blue':3}}, {'type':'turn'}]");
    assert_includes(
        events_of(session, "move c3 c5 north"),
        "[{'type':'move', 'path':['c3','c4','c5'], 'piece':{'square':'c5'}, 'text':'Lancers moved from c3"
        " to c5, facing north, and engaged The Hill Tribes` native infantry.'},"
        " {'type':'face', 'fromFacing':'east', 'piece':{'facing':'south'}}]");
    assert_includes(events_of(session, "end"), "[]");
    assert_includes(
        events_of(session, "attack c5"),
        "[{'type':'attack', 'text':'Lancers attacked The Hill Tribes` native infantry at c6 (the Well)."
        " Attacking power 5, less 1 for attacking uphill, makes 4; defending power 4.'}]");
    assert_includes(
        events_of(session, "roll 4 5"),
        "[{'type':'melee', 'attackerDie':4, 'defenderDie':5, 'attackerLost':false, 'defenderLost':true},"
        " {'type':'removal', 'side':'blue', 'cause':'battle'}]");
    assert_includes(
        events_of(session, "advance"),
        "[{'type':'advance', 'from':'c5'}, {'type':'objective', 'side':'red', 'previous':'blue'},"
        " {'type':'end', 'score':{'red':4}, 'text':'Victory to Red: The Hill Tribes lost every piece.'}]");
    session_close(session);
}

static void a_shot_is_told_die_by_die(void **unused)
{
    (void)unused;
    Session *session = open_text(HEAD "piece red field-gun c1 north\npiece red field-gun a1 north\n"
                                      "piece red infantry d4 north\ntown d4\n" FAR_BLUE);
    assert_includes(events_of(session, "fire c1 c4"), "[{'type':'shot', 'target':'c4'}]");
    assert_includes(events_of(session, "roll 3"),
                    "[{'type':'fall', 'drift':'right', 'square':'d4', 'outcome':'piece'}]");
    const Frame *frame = top_frame(session);
    assert_int_equal(frame->scenario->game->thrower(frame->scenario, frame->state, 0), BLUE);
    assert_includes(events_of(session, "roll 4"),
                    "[{'type':'effect', 'direct':false, 'hitsOn':[4,6], 'hit':true, 'friendly':true}]");
    play_lines(session, "fire a1 a3");
    assert_includes(events_of(session, "roll 1"),
                    "[{'type':'fall', 'square':null, 'outcome':'off-board'},"
                    " {'type':'removal', 'cause':'fire', 'piece':{'square':'d4'}}]");
    session_close(session);
}

static void a_mission_is_told(void **unused)
{
    (void)unused;
    Session *session =
        open_text(HEAD "limit 1\ndeploy red a1:b1\nexit red any 2 b1\npiece red wagon a1 north\n"
                       "arrive 1 red cavalry b1 north\narrive 1 red maxim b1 c1 north\n" FAR_BLUE);
    assert_includes(events_of(session, "set a1 b1 east"),
                    "[{'type':'set', 'from':'a1', 'fromFacing':'north'}]");
    assert_includes(events_of(session, "end"), "[{'type':'round', 'round':1}]");
    assert_includes(events_of(session, "roll 2 1"), "[{}, {}, {'type':'delay', 'unit':{'troop':'cavalry'}},"
                                                    " {'type':'arrival', 'piece':{'square':'c1'}}]");
    assert_includes(events_of(session, "leave b1"), "[{'type':'leave', 'points':2}]");
    play_lines(session, "end");
    assert_includes(
        events_of(session, "end"),
        "[{'type':'end', 'text':'Victory to Red: 2 points to 0 at the end of the last sequence.'}]");
    session_close(session);
}

static void count_mark(void *counter, Mark mark)
{
    text_printf(counter, "%d %d %d %d; ", (int)mark.type, mark.side, mark.kind, mark.place);
}

static void marks_are_counted_with_nobody_listening(void **unused)
{
    (void)unused;
    static const char *const lines[] = {"roll 6 1", "end", "attack a1", "roll 1 6", "advance"};
    Session *session =
        open_text(HEAD "objective a2 1\npiece red infantry a1 north\npiece blue cavalry a2 south\n");
    Text marks = {0};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_true(session_play(session, lines[i], &(Events){.count = count_mark, .counter = &marks}, NULL));
    assert_string_equal(text_string(&marks), "0 0 -1 -1; 1 0 0 12; 2 1 2 12; 3 0 -1 12; ");
    text_free(&marks);
    session_close(session);
}

static void the_umpire_places_turns_removes_and_awards(void **unused)
{
    (void)unused;
    Session *session = open_text(HEAD "objective f6 2 red\npiece red infantry a1 north\n" FAR_BLUE RED_MOVES);
    assert_includes(events_of(session, "umpire place red command c3 n"),
                    "[{'type':'overruling', 'what':'place', 'square':'c3',"
                    " 'text':'The umpire placed Red`s command, facing north, at c3.'}]");
    play_lines(session, "move c3 c6 north\numpire turn l12 west\numpire holder f6 nobody\numpire remove a1");
    assert_includes(view(session), "{'pieces':[{'id':1,'square':'c6'},{'facing':'west'}], 'lost':[{'id':0}],"
                                   " 'objectives':[{'holder':null}], 'scoreParts':{'blue':{'losses':1}}}");
    assert_refused(session, "umpire place blue infantry c6 south", "c6 is taken");
    assert_refused(session, "umpire remove a1", "there is no piece at a1");
    assert_refused(session, "umpire turn l12 west", "already faces west");
    assert_refused(session, "umpire holder a1 red", "a1 is no objective");
    assert_refused(session, "umpire remove c6 now", "should end before 'now'");
    assert_refused(session, "umpire plcae red infantry a1 north", "did you mean 'place'?");
    session_close(session);
}

static void play_goes_on_when_the_umpire_leaves_nothing_to_decide(void **unused)
{
    (void)unused;
    Session *session = open_text(HEAD "piece red field-gun c1 north\npiece red infantry h4 north\n"
                                      "piece blue infantry h5 south\n" FAR_BLUE);
    play_lines(session, "umpire turn c1 south");
    assert_includes(view(session), "{'phase':'initiative'}");
    play_lines(session, "roll 6 1\nend\nattack h4");
    assert_refused(session, "umpire remove h5", "a battle has been declared");
    assert_true(session_undo(session, NOBODY, NULL));
    assert_includes(events_of(session, "umpire remove h5"),
                    "[{'type':'overruling'}, {'type':'turn', 'side':'blue'}]");
    session_close(session);
}

static void random_overrulings_keep_the_game_sound(void **unused)
{
    (void)unused;
    static const char *const troops[] = {"infantry", "light-gun", "cavalry", "wagon", "command"};
    int taken = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Rng rng = rng_stream(seed, 0);
        Session *session =
            open_text(HEAD "board 4 4\nlimit 30\nblocked b2\nriver-line c2/c3\ndeploy red a1:d1\n"
                           "piece red light-gun a1 north\npiece blue light-gun d4 south\n"
                           "arrive 30 red infantry a1 north\narrive 30 blue infantry d4 south\n");
        while (!stack_over(session_stack(session))) {
            Text line = {0};
            uint32_t kind = rng_below(&rng, 8);
            uint32_t square = rng_below(&rng, 16);
            if (kind < 2)
                text_printf(&line, "umpire place %s %s", side_word((int)kind), troops[rng_below(&rng, 5)]);
            else
                text_add(&line, kind == 2 ? "umpire remove" : kind == 3 ? "umpire turn" : "umpire wait");
            text_printf(&line, " %c%u %c", 'a' + square % 4, 1 + square / 4,
                        kind == 2 ? ' ' : "nesw"[rng_below(&rng, 4)]);
            bool overruled = session_play(session, text_string(&line), NULL, NULL);
            const Frame *frame = top_frame(session);
            Error error = {0};
            text_free(&line);
            taken += overruled;
            if (!frame->scenario->game->invariants(frame->scenario, frame->state, &error))
                fail_msg("seed %d: %s", (int)seed, error.message);
            if (!overruled && frame->state->actor == DICE)
                assert_true(session_roll(session, &rng, NULL, NULL));
            else if (!overruled)
                assert_true(session_apply(
                    session, frame->scenario->game->pick(frame->scenario, frame->state, &rng), NULL, NULL));
        }
        session_close(session);
    }
    assert_true(taken > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_battle_is_told_from_the_march_to_the_victory),
        cmocka_unit_test(a_shot_is_told_die_by_die),
        cmocka_unit_test(a_mission_is_told),
        cmocka_unit_test(marks_are_counted_with_nobody_listening),
        cmocka_unit_test(the_umpire_places_turns_removes_and_awards),
        cmocka_unit_test(play_goes_on_when_the_umpire_leaves_nothing_to_decide),
        cmocka_unit_test(random_overrulings_keep_the_game_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

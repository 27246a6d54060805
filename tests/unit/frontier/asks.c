/* The view, the odds and the board's questions. */
#include "table.h"

#define SKIRMISH                                                                                             \
    HEAD "hill 1 c6\nroad a1 a9\nriver-line e4/e5\nexit red any 2 a2\npiece red infantry c3 north\n"         \
         "piece red cavalry a2 north\npiece red infantry e3 north\npiece blue native-infantry c6 south\n"    \
         "piece blue infantry e5 east\n" RED_MOVES

static void reach_gives_paths_facings_and_stops(void **unused)
{
    (void)unused;
    Session *session = open_text(SKIRMISH);
    json_t *reach = ask(session, "reach c3");
    assert_includes(item_at(reach, "destinations", "c5"),
                    "{'path':['c3','c4','c5'], 'stoppedBy':['c6'], 'facing':'north', 'breaksContact':false,"
                    " 'facings':[{'action':'move c3 c5 north', 'faces':'c6', 'acrossRiver':false}]}");
    assert_includes(item_at(reach, "destinations", "c3"),
                    "{'path':['c3'], 'facings':[{'facing':'east'},{'facing':'south'},{'facing':'west'}]}");
    assert_null(item_at(reach, "destinations", "e3"));
    assert_includes(reach, "{'now':true, 'reason':null, 'leave':null}");

    reach = ask(session, "reach a2");
    assert_includes(item_at(reach, "destinations", "a6"),
                    "{'path':['a2','a3','a4','a5','a6'], 'action':'move a2 a6 east'}");
    assert_includes(reach, "{'leave':{'action':'leave a2', 'points':2}}");

    reach = ask(session, "reach c6");
    assert_includes(item_at(reach, "destinations", "c4"), "{'stoppedBy':['c3']}");
    assert_includes(
        reach, "{'now':false, 'reason':'the piece at c6 belongs to Blue, and the decision is with Red'}");
    assert_includes(ask(session, "fronts"),
                    "{'side':'red', 'fronts':[{'square':'c5','by':['c6']},{'square':'f5','by':['e5']}]}");
    assert_includes(ask(session, "why c3 c5"), "{'reason':null}");
    assert_includes(ask(session, "why c3 f3"),
                    "{'reason':'f3 is too far: the way there costs 3, and its move is 2'}");
    session_close(session);
}

static void reach_serves_deployment(void **unused)
{
    (void)unused;
    Session *session = open_text(HEAD "deploy red a1 f1\npiece red infantry a1 north\n" FAR_BLUE);
    assert_includes(
        ask(session, "reach a1"),
        "{'now':true, 'destinations':[{'square':'a1'}, {'path':['a1','f1'], 'action':'set a1 f1 north'}]}");
    session_close(session);
}

static void a_preview_has_the_odds_of_the_battle_that_follows(void **unused)
{
    (void)unused;
    Session *session = open_text(SKIRMISH);
    static const char uphill[] =
        "{'attackerModifiers':[{'rule':'uphill','amount':-1}], 'defenderModifiers':[], 'attackerPower':4,"
        " 'defenderPower':4, 'outcomes':{'win':0.2222, 'both':0.4444, 'neither':0.1111, 'loss':0.2222}}";
    json_t *preview = ask(session, "preview move c3 c5 north");
    assert_includes(json_incref(json_object_get(preview, "odds")), uphill);
    assert_includes(preview, "{'compulsory':true}");
    assert_includes(ask(session, "preview move e3 e4 north"),
                    "{'compulsory':false, 'odds':{'attackerModifiers':[{'rule':'river'}]}}");
    assert_includes(ask(session, "preview move e3 f3 north"), "{'odds':null, 'path':['e3','f3']}");

    play_lines(session, "move c3 c5 north");
    assert_includes(ask(session, "battles"), "{'battles':[{'action':'attack c5', 'compulsory':true}]}");
    play_lines(session, "end\nattack c5");
    json_t *position = view(session);
    assert_includes(json_incref(json_object_get(position, "fight")), uphill);
    assert_includes(item_at(position, "pieces", "c5"),
                    "{'id':0, 'moved':true, 'ready':true, 'inContact':true, 'engages':'c6'}");
    assert_includes(position, "{'phase':'melee', 'first':'red', 'shot':null, 'advance':null}");
    play_lines(session, "roll 1 6");
    assert_includes(view(session), "{'advance':{'from':'c5','to':'c6'}, 'lost':[{'id':64,'square':'c6'}],"
                                   " 'strength':{'red':3,'blue':1}, 'scoreParts':{'red':{'losses':1}}}");
    session_close(session);
}

static void a_field_shows_dead_ground_and_each_chance(void **unused)
{
    (void)unused;
    Session *session = open_text(HEAD "wood d4\npiece red light-gun c1 north\npiece red infantry c3 north\n"
                                      "piece blue infantry c4 south\npiece blue command b3 south\n");
    json_t *field = ask(session, "field c1");
    assert_int_equal(json_array_size(json_object_get(field, "squares")), 12);
    assert_includes(item_at(field, "squares", "c4"),
                    "{'direct':false, 'cover':'hidden', 'enemyHit':0.1111, 'friendHit':0.0833}");
    assert_includes(item_at(field, "squares", "d4"), "{'cover':'wood', 'enemyHit':0.0556, 'friendHit':0}");
    assert_includes(item_at(field, "squares", "c2"), "{'direct':true, 'cover':null, 'action':'fire c1 c2'}");
    assert_includes(field, "{'now':true, 'best':'b4'}");
    assert_includes(ask(session, "field c1 south"), "{'squares':[], 'best':null}");
    play_lines(session, "fire c1 b3\nroll 5");
    assert_includes(view(session), "{'phase':'effect', 'shot':{'gun':'c1','fell':'b3','hitsOn':[4,6]}}");
    session_close(session);
}

static void a_bad_question_is_refused(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"raech c3", "did you mean 'reach'?"},
        {"reach h8", "there is no piece at h8"},
        {"field c3", "is no gun"},
        {"preview end", "only a move"},
        {"preview move c3 c9 north", "too far"},
        {"battles now", "should end before 'now'"},
    };
    Session *session = open_text(SKIRMISH);
    const Frame *frame = top_frame(session);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = {0};
        assert_false(frame->scenario->game->ask(frame->scenario, frame->state, &(Words){.at = cases[i][0]},
                                                NULL, &error));
        assert_contains(error.message, cases[i][1]);
    }
    session_close(session);
}

static void the_terminal_board_shows_everything_without_colour(void **unused)
{
    (void)unused;
    Session *session = open_text(HEAD "board 3 2\nhill 1 a1\nwood a2\ntown b2\nblocked c2\nroad b1 b2\n"
                                      "wall a1/a2\nriver-line b1/b2 b1/c1\nobjective c1 2\n"
                                      "piece red cavalry a1 east\npiece blue maxim b2 south\n");
    const Frame *frame = top_frame(session);
    Text plain = {0};
    Text coloured = {0};
    frame->scenario->game->draw(frame->scenario, frame->state, false, &plain);
    frame->scenario->game->draw(frame->scenario, frame->state, true, &coloured);
    assert_contains(text_string(&plain), " 2  &.    #mv  ///// 2\n"
                                         "   _____ ~~H~~\n"
                                         " 1 1 C>    +  (  . * 1\n");
    assert_null(strchr(text_string(&plain), '\033'));
    assert_contains(text_string(&coloured), "mC>\033[0m");
    text_free(&plain);
    text_free(&coloured);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reach_gives_paths_facings_and_stops),
        cmocka_unit_test(reach_serves_deployment),
        cmocka_unit_test(a_preview_has_the_odds_of_the_battle_that_follows),
        cmocka_unit_test(a_field_shows_dead_ground_and_each_chance),
        cmocka_unit_test(a_bad_question_is_refused),
        cmocka_unit_test(the_terminal_board_shows_everything_without_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

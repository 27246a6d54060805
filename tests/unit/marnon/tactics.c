/* Positions in which a wargamer knows what to do, and the opponents' contracts. */
#include "games/marnon/ai/tactics.h"

#include <math.h>

#include "core/ai/shortlist.h"
#include "games/marnon/rules/turn.h"
#include "wars.h"

/* The policy's decisions, parted by semicolons, until dice are awaited. */
static void assert_plays(Policy *policy, const char *statements, const char *lines, const char *fragment,
                         bool wanted)
{
    Session *session = open_war(statements, lines);
    Text played = {0};
    for (Rng rng = {1}; side_to_act(top_frame(session)->state); text_add(&played, "; ")) {
        const Frame *frame = top_frame(session);
        Action action = policy(frame->scenario, frame->state, &rng);
        marnon_game.format(frame->scenario, frame->state, action, &played);
        assert_true(session_apply(session, action, NULL, NULL));
    }
    if ((strstr(text_string(&played), fragment) != NULL) != wanted)
        fail_msg("it played \"%s\", which should %shold \"%s\"", text_string(&played), wanted ? "" : "not ",
                 fragment);
    text_free(&played);
    session_close(session);
}

#define ONE_MOVE "roll 6 1\nfirst\nroll 1\n"
#define LAST_WORD "roll 1 6\nfirst\nroll 1\nend\nroll 3\n"
#define TWO_TOWNS "area mill town red\narea port town blue\n"

static void the_recruit_follows_its_rules_of_thumb(void **unused)
{
    (void)unused;
    Policy *recruit = marnon_recruit;
    assert_plays(recruit, "place red near I 3inf 1art", ONE_MOVE, "march near field I 3inf 1art", true);
    assert_plays(recruit, "place red home I 3inf\nplace blue field 1cav", ONE_MOVE, "march home near I 2inf",
                 true);
    assert_plays(recruit, "place red near I 3inf 1art\nplace blue field 1inf\nplace red home 1inf", ONE_MOVE,
                 "attack near field", true);
    assert_plays(recruit, "place red near I 2inf\nplace blue field V 4inf", RED_MOVES, "attack", false);
    assert_plays(recruit, "pool 9inf", RED_RAISES, "raise home 1inf; raise home 1inf; end", true);
}

static void the_veteran_takes_what_is_offered(void **unused)
{
    (void)unused;
    Policy *veteran = marnon_veteran;
    assert_plays(veteran, "place red field 1cav 1inf", RED_MOVES, "march field rear 1cav; onward city; end",
                 true);
    assert_plays(veteran, "place red rear I 4inf 2cav 2art\nplace blue city 1inf", ONE_MOVE,
                 "attack rear city I 4inf", true);
    assert_plays(veteran, "place red home I 4inf 2art 1eng\nobjective isle 3", RED_MOVES,
                 "bridge home isle; march home isle", true);
    assert_plays(veteran, "place red home I 4inf 2art\nplace blue city 2inf\nties blue", RED_MOVES,
                 "march home near I", true);
    assert_plays(veteran, "place red home I 4inf", "umpire remove home I\n" RED_RAISES, "raise home I;",
                 true);
}

static void the_veteran_guards_its_towns(void **unused)
{
    (void)unused;
    Policy *veteran = marnon_veteran;
    assert_plays(veteran, TWO_TOWNS "place red near 1inf\nplace blue field 1cav", ONE_MOVE,
                 "march near home 1inf", true);
    assert_plays(veteran, TWO_TOWNS "place red home I 3inf\nplace blue field 1cav", ONE_MOVE, "I 3inf",
                 false);
    assert_plays(veteran, TWO_TOWNS "place blue field 1cav", RED_RAISES, "raise home 1", true);
    assert_plays(veteran, "place red home 3inf 1eng\nplace blue near V 4inf 2art\noption works 1", ONE_MOVE,
                 "fortify home", true);
    /* Defenders who retreat into the empty capital would win the war. */
    assert_plays(veteran, TWO_TOWNS "capital red home\nplace red field I 3inf\nplace blue near 1eng 1art",
                 ONE_MOVE, "attack", false);
}

static void the_veteran_plays_for_the_result(void **unused)
{
    (void)unused;
    Policy *veteran = marnon_veteran;
#define LONG_ODDS TWO_TOWNS "limit 1\nplace red rear I 2inf\nplace blue city V 4inf 2art\nlink city port\n"
    assert_plays(veteran, LONG_ODDS "ties blue", LAST_WORD, "attack rear city I 2inf", true);
    assert_plays(veteran, LONG_ODDS "ties red", LAST_WORD, "attack", false);
    assert_plays(veteran, LONG_ODDS, "roll 6 1\n", "second", true);
    assert_plays(veteran, TWO_TOWNS "place red field 1inf\nplace blue near V 3inf\nobjective copse 2",
                 "roll 1 6\nfirst\nroll 1\nattack near field V 3inf\nroll 6 6 1 2\nroll 1\n",
                 "retreat copse 1inf", true);
}

static void no_candidate_is_a_forlorn_attack(void **unused)
{
    (void)unused;
    Session *session = open_war("place red rear I 1inf 2cav\nplace blue city V 4inf 2cav 2art", RED_MOVES);
    Action actions[LONGEST_SHORTLIST];
    size_t count = marnon_candidates(top_frame(session)->scenario, top_frame(session)->state, actions,
                                     LONGEST_SHORTLIST);
    assert_true(count > 1);
    for (size_t i = 0; i < count; i++)
        assert_int_not_equal(decision_of(actions[i]).verb, DO_ATTACK);
    session_close(session);
}

static void they_read_the_rules_in_force(void **unused)
{
    (void)unused;
#define BY_THE_COPSE                                                                                         \
    "ties red\nplace red near I 4inf 2art\nplace blue field V 9inf 4art\nneutral copse 1inf\n"
    assert_plays(marnon_veteran, BY_THE_COPSE, ONE_MOVE, "attack near copse", false);
    assert_plays(marnon_veteran, BY_THE_COPSE "revenue copse 9", ONE_MOVE, "attack near copse", true);
#define AT_THE_GATES "place red rear 1inf\nplace blue city 1inf\ndefence town 0\n"
    assert_plays(marnon_veteran, AT_THE_GATES, ONE_MOVE, "attack", false);
    assert_plays(marnon_veteran, AT_THE_GATES "figure inf cost 1 attack 4 defence 1", ONE_MOVE,
                 "attack rear city", true);
    const char *by_sea = "place red home I 4inf 2art\ncrossing home city 3";
    assert_plays(marnon_veteran, by_sea, ONE_MOVE, "march home city", true);
    assert_plays(marnon_recruit, by_sea, ONE_MOVE, "march home city", true);
}

static void standing_still_never_attacks_or_advances(void **unused)
{
    (void)unused;
    const char *easy = "place red rear I 4inf 2art\nplace blue field 1inf";
    assert_plays(marnon_stand_still, easy, RED_MOVES, "rear", false);
    assert_plays(marnon_stand_still, TWO_TOWNS "place red near 1inf\nplace blue field 1cav", ONE_MOVE,
                 "march near home", true);
}

static void assert_explained(const char *statements, const char *line, const char *fragment)
{
    Session *session = open_war(statements, RED_MOVES);
    Action action;
    assert_true(session_read_action(session, line, &action, NULL));
    Text text = {0};
    marnon_explain(top_frame(session)->scenario, top_frame(session)->state, action, &text);
    assert_contains(text_string(&text), fragment);
    text_free(&text);
    session_close(session);
}

static void reasons_name_what_is_at_stake(void **unused)
{
    (void)unused;
    assert_explained("place red rear I 1inf 2cav\nplace blue city 1inf 1art\ncapital blue city",
                     "attack rear city I 1inf 2cav",
                     "5 dice against 5, the chance is 12% of taking City, the enemy's capital");
    assert_explained("place red field 1cav", "march field rear 1cav",
                     "ride on to City. It takes City, the enemy's last town");
    assert_explained("place red near 1inf\nplace blue field 1cav", "march near home 1inf", "It guards Home");
    assert_explained("place red near I 4inf", "march near field I 4inf", "on its way to take City");
    assert_explained("place red near I 4inf\nties red", "march near field I 4inf", "to bear on City");
}

static void assert_shortlist_sound(const Scenario *scenario, const Position *position, size_t room)
{
    Action actions[16];
    size_t count = marnon_tactics.candidates(scenario, &position->state, actions, room);
    assert_in_range(count, 1, room);
    assert_int_equal(actions[0], marnon_veteran(scenario, &position->state, NULL));
    bool may_end = false;
    for (size_t i = 0; i < count; i++) {
        assert_true(marnon_game.check(scenario, &position->state, actions[i], NULL));
        for (size_t j = 0; j < i; j++)
            assert_true(actions[i] != actions[j]);
        may_end |= decision_of(actions[i]).verb == DO_END;
        Text reason = {0};
        marnon_explain(scenario, &position->state, actions[i], &reason);
        assert_true(reason.length > 0 && reason.data[reason.length - 1] == '.');
        text_free(&reason);
    }
    assert_true(may_end || room == 1 ||
                (position->phase != PHASE_ACTIVATIONS && position->phase != PHASE_RAISING));
}

static void the_largest_war_is_played_to_its_end(void **unused)
{
    (void)unused;
    Session *session = open_largest_war();
    const Scenario *scenario = top_frame(session)->scenario;
    Position position = *position_in(session);
    Rng rng = {3};
    for (size_t step = 0; position.state.actor != NOBODY; step++) {
        if (side_to_act(&position.state) && step % 5 == 0)
            assert_shortlist_sound(scenario, &position, 1 + step % 16);
        step_war(scenario, &position, position.state.actor == RED ? marnon_veteran : marnon_recruit, &rng);
        assert_true(marnon_invariants(scenario, &position.state, NULL));
    }
    assert_int_equal(position.state.round, 6);
    session_close(session);
}

static void swapping_the_sides_turns_every_feature_about(void **unused)
{
    (void)unused;
#define SWAPPABLE(us, them)                                                                                  \
    MARNON "area home town " us "\narea mill town " us "\narea near open\narea city fortress " them "\n"     \
           "area moor open\nobjective moor 2\nlink near home city moor\nlink mill home\ncapital " them       \
           " city\n"                                                                                         \
           "place " us " near I 3inf 1art\nplace " them " city I 2cav\nincome " us " 3\nlimit 1\nties " us   \
           "\nplay\n"
    Session *sessions[] = {open_text(SWAPPABLE("red", "blue") "roll 6 1\nfirst\n"),
                           open_text(SWAPPABLE("blue", "red") "roll 1 6\nfirst\n")};
    float values[2][MOST_FEATURES];
    for (int i = 0; i < 2; i++) {
        marnon_measure(top_frame(sessions[i])->scenario, top_frame(sessions[i])->state, values[i]);
        session_close(sessions[i]);
    }
    for (int i = 0; i < MARNON_FEATURES; i++) {
        assert_true(fabsf(values[0][i] + values[1][i]) < 1e-6F);
        assert_true(values[0][i] != 0 || i == MEASURE_CAPITAL_TAKEN);
    }
    assert_true(values[0][MEASURE_LEAD] > 0 && values[0][MEASURE_CAPITAL_THREATENED_NOW] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_recruit_follows_its_rules_of_thumb),
        cmocka_unit_test(the_veteran_takes_what_is_offered),
        cmocka_unit_test(the_veteran_guards_its_towns),
        cmocka_unit_test(the_veteran_plays_for_the_result),
        cmocka_unit_test(no_candidate_is_a_forlorn_attack),
        cmocka_unit_test(they_read_the_rules_in_force),
        cmocka_unit_test(standing_still_never_attacks_or_advances),
        cmocka_unit_test(reasons_name_what_is_at_stake),
        cmocka_unit_test(the_largest_war_is_played_to_its_end),
        cmocka_unit_test(swapping_the_sides_turns_every_feature_about),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Every refusal of an action names its rule, and changes nothing. */
#include "wars.h"

typedef const char *const Refused[2];

static void assert_all_refused(const char *statements, const char *lines, const Refused *cases)
{
    Session *session = open_war(statements, lines);
    for (; (*cases)[0]; cases++)
        assert_refused(session, (*cases)[0], (*cases)[1]);
    session_close(session);
}

#define REFUSED(...) ((const Refused[]){__VA_ARGS__, {NULL, NULL}})

static void what_is_no_corps(void **unused)
{
    (void)unused;
    assert_all_refused(
        "place red near I II 5inf 5cav 3art 2eng", RED_MOVES,
        REFUSED({"march near home 2inf", "only as a corps, under a leader"},
                {"march near home I II 2inf", "only one leader"},
                {"march near home I 1inf", "at least 2 troop figures"},
                {"march near home I 2art", "needs an Infantry Division"},
                {"march near home I 1cav 1eng", "a Cavalry Corps has no engineer"},
                {"march near home I 5inf", "an Army Corps has at most 4 Infantry Divisions"},
                {"march near home I 1inf 3cav", "an Army Corps has at most 2 Cavalry Divisions"},
                {"march near home I 1inf 2eng", "an Army Corps has at most 1 Engineer Train"},
                {"march near home I 5cav", "a Cavalry Corps has at most 4 Cavalry Divisions"},
                {"march near home I 2cav 2art", "a Cavalry Corps has at most 1 Artillery Train"}));
}

static void marches_and_attacks(void **unused)
{
    (void)unused;
    assert_all_refused(
        "place red near I 2inf 1cav 1eng\nplace red home Napier 1inf\nplace blue field V 1inf\n"
        "place blue peak 1inf",
        RED_MOVES "march home near 1inf\n",
        REFUSED(
            {"march near rear 1inf", "Near does not border Rear"},
            {"march home isle Napier", "until an engineer bridges it"},
            {"march near field 1inf", "Field must be attacked"},
            {"attack near copse 1inf", "only enemy troops can be attacked"},
            {"attack near field I", "a lone leader has no dice"},
            {"attack near field 1eng", "a lone engineer has no dice"},
            {"attack near peak I 1cav", "a mounted force cannot attack in mountains"},
            {"march near home 1art", "in Near Red can muster I Corps (3 infantry, 1 cavalry, 1 engineer)"},
            {"march field rear 1inf", "in Field Red can muster nothing"},
            {"march near home Napier", "leader Napier is in Home"},
            {"march near home I 3inf", "only once in a turn"},
            {"march near home V", "red has no leader named 'V'"},
            {"march home near Napeir", "did you mean 'Napier'?"},
            {"march near home cav", "did you mean '1cav'?"},
            {"marsh near home 1inf", "did you mean 'march'?"},
            {"onward home", "only a mounted force that has just entered"},
            {"raise home 1inf", "only after both sides' activations"},
            {"retreat home", "only when a combat forces them"}, {"first", "only at the start of a turn"}));
    assert_all_refused("place red near 2inf", "roll 6 1\nfirst\nroll 1\nmarch near home 1inf\n",
                       REFUSED({"march near home 1inf", "no activations left"}));
    assert_all_refused("place red near 2inf\noption mountains toll", "roll 6 1\nfirst\nroll 1\n",
                       REFUSED({"march near peak 1inf", "costs 2 activations"}));
    assert_all_refused("", "roll 6 1\n", REFUSED({"end", "must choose 'first' or 'second'"}));
}

static void second_steps(void **unused)
{
    (void)unused;
    assert_all_refused("place red home 1cav\nplace blue copse 1inf", RED_MOVES "march home near 1cav\n",
                       REFUSED({"onward peak", "mountains uses up a whole move"},
                               {"onward copse", "woods only if neither is an attack"},
                               {"onward city", "Near does not border City"}));
    assert_all_refused("place red home 1cav\nplace blue peak 1inf\noption mountains plain",
                       RED_MOVES "march home near 1cav\n",
                       REFUSED({"onward peak", "cannot attack in mountains"}));
}

static void works_and_bridges(void **unused)
{
    (void)unused;
    assert_all_refused("place red near 1eng\nplace red home 1inf", RED_MOVES,
                       REFUSED({"fortify near", "only a town can be fortified"},
                               {"fortify home", "takes an Engineer Train, and Red can find none in Home"},
                               {"bridge home isle", "bridging takes an Engineer Train"},
                               {"bridge near field", "only a river border can be bridged"}));
    assert_all_refused(
        "place red home 2eng\noption works 1", RED_MOVES "fortify home\nbridge home isle\n",
        REFUSED({"fortify home", "a fortress already"}, {"bridge home isle", "bridged already"}));
    assert_all_refused("place red home 1eng", RED_MOVES "fortify home\n",
                       REFUSED({"bridge home isle", "only once in a turn"}));
}

static void raising(void **unused)
{
    (void)unused;
    assert_all_refused("place red near I 2cav\npool 9inf 2cav 1eng\narea mill town\nlink mill near",
                       "roll 6 1\nfirst\nroll 1\nmarch near mill 1cav\nend\nroll 1\nend\nroll 1 1\n",
                       REFUSED({"raise near 1inf", "only in a town"},
                               {"raise city 1inf", "Red would have to hold City"},
                               {"raise mill 1inf", "when it has changed hands"},
                               {"raise home 2inf", "one at a time"}, {"raise home I", "only a lost leader"},
                               {"raise home 1cav", "the pool limits Cavalry Divisions to 2"},
                               {"raise home 1eng", "an Engineer Train costs 3 CU, and Red can spend only 2"},
                               {"march near home 1cav", "activations are over"}));
}

static void retreats(void **unused)
{
    (void)unused;
#define FIGHT "place red near I 2inf\nplace blue field V 2inf\nplace red copse 1inf\n"
#define ATTACK RED_MOVES "attack near field I 2inf\n"
    assert_all_refused(FIGHT, ATTACK "roll 6 6 1\nroll 1 2 3\n",
                       REFUSED({"retreat rear", "name one: 1inf"}, {"retreat rear V", "one troop figure"},
                               {"retreat rear 1cav", "from the force that fought"},
                               {"retreat near 1inf", "the one that the attack came from"},
                               {"retreat copse 1inf", "a refuge has no enemy troops"},
                               {"retreat city 1inf", "Field does not border City"},
                               {"surrender 1inf", "only if it has no refuge"},
                               {"end", "Blue must first retreat"}));
    assert_all_refused(FIGHT, ATTACK "roll 1 2 3\nroll 6 6 6\n",
                       REFUSED({"retreat home 1inf", "in a rout the whole force retreats"},
                               {"retreat near", "only if they have no other refuge"}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_no_corps), cmocka_unit_test(marches_and_attacks),
        cmocka_unit_test(second_steps),     cmocka_unit_test(works_and_bridges),
        cmocka_unit_test(raising),          cmocka_unit_test(retreats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

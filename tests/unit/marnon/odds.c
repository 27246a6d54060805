/* The odds and the chances, against a count over every roll as it is really played. */
#include <math.h>

#include "games/marnon/ai/tables.h"
#include "games/marnon/rules/odds.h"
#include "games/marnon/rules/turn.h"
#include "wars.h"

enum { MOST_ENDS = 80 };

/* The distinct positions that a roll leads to. */
typedef struct Ends {
    const Setup *setup;
    const Position *from;
    int count;
    Position wars[MOST_ENDS];
    double chances[MOST_ENDS];
} Ends;

static void assert_near(double value, double expected, double tolerance)
{
    if (!(fabs(value - expected) <= tolerance))
        fail_msg("%.15g is not %.15g", value, expected);
}

static int end_of(Ends *ends, const uint8_t *faces)
{
    Position position = *ends->from;
    marnon_roll(&ends->setup->scenario, &position.state, faces, NULL);
    for (int i = 0; i < ends->count; i++)
        if (memcmp((const char *)&ends->wars[i], (const char *)&position, sizeof position) == 0)
            return i;
    assert_true(ends->count < MOST_ENDS);
    ends->wars[ends->count] = position;
    return ends->count++;
}

/* Strikes off each end as it is visited, so that one visited twice, or never, is seen. */
static bool strike_off(void *context, const uint8_t *faces, double chance)
{
    Ends *ends = context;
    int end = end_of(ends, faces);
    assert_near(chance, ends->chances[end], 1e-12);
    ends->chances[end] = 0;
    return true;
}

/* Plays every roll, and checks that `chances` gives the same ends. The caller frees the result. */
static Ends *play_every_roll(const Setup *setup, const Position *position)
{
    Ends *ends = calloc(1, sizeof *ends);
    ends->setup = setup;
    ends->from = position;
    int rolls = (int)pow(6, position->state.dice);
    for (int roll = 0; roll < rolls; roll++) {
        uint8_t faces[8];
        for (int die = 0, rest = roll; die < position->state.dice; die++, rest /= 6)
            faces[die] = (uint8_t)(1 + rest % 6);
        ends->chances[end_of(ends, faces)] += 1.0 / rolls;
    }
    double counted[MOST_ENDS];
    memcpy(counted, ends->chances, sizeof counted);
    marnon_chances(&setup->scenario, &position->state, strike_off, ends);
    for (int i = 0; i < ends->count; i++)
        assert_near(ends->chances[i], 0, 0);
    memcpy(ends->chances, counted, sizeof counted);
    return ends;
}

static void count_outcome(const Setup *setup, const Position *before, Position position, double chance,
                          MapOdds *counted)
{
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        counted->losses[ATTACKERS][kind] +=
            chance * troops_count(before->on_map[RED] - position.on_map[RED], kind);
    counted->routed[ATTACKERS] += chance * position.combat.suffered[ATTACKERS].rout;
    counted->retreat[ATTACKERS] += chance * (position.combat.suffered[ATTACKERS].retreats > 0);
    for (Rng rng = {1}; position.phase == PHASE_RETREAT;)
        marnon_apply(&setup->scenario, &position.state, marnon_pick(&setup->scenario, &position.state, &rng),
                     NULL);
    counted->taken += chance * has_troops(&position, before->combat.to, RED);
}

static MapOdds count_every_combat(const Setup *setup, const Position *position)
{
    MapOdds counted = {0};
    Ends *attacks = play_every_roll(setup, position);
    for (int i = 0; i < attacks->count; i++) {
        Blow blow = attacks->wars[i].combat.suffered[DEFENDERS];
        counted.routed[DEFENDERS] += attacks->chances[i] * blow.rout;
        counted.retreat[DEFENDERS] += attacks->chances[i] * (blow.retreats > 0);
        for (int kind = 0; kind < TROOP_KINDS; kind++)
            counted.losses[DEFENDERS][kind] += attacks->chances[i] * troops_count(blow.losses, kind);
        Ends *defences = play_every_roll(setup, &attacks->wars[i]);
        for (int j = 0; j < defences->count; j++)
            count_outcome(setup, position, defences->wars[j], attacks->chances[i] * defences->chances[j],
                          &counted);
        free(defences);
    }
    free(attacks);
    return counted;
}

static MapOdds odds_of(const Session *session)
{
    MapAttack attack = marnon_current_attack(war_setup(session), position_in(session));
    return marnon_attack_odds(war_setup(session), &attack);
}

static void assert_odds_counted(const char *option, const char *placing, const char *attack)
{
    Text statements = {0};
    text_printf(&statements, "%s\nplace red near I 4inf 2cav 2art 1eng\n%s", option, placing);
    Session *session = open_war(text_string(&statements), RED_MOVES);
    play_lines(session, attack);
    MapOdds odds = odds_of(session);
    MapOdds counted = count_every_combat(war_setup(session), position_in(session));
    assert_near(odds.taken, counted.taken, 1e-12);
    for (int part = ATTACKERS; part <= DEFENDERS; part++) {
        assert_near(odds.routed[part], counted.routed[part], 1e-12);
        assert_near(odds.retreat[part], counted.retreat[part], 1e-12);
        for (int kind = 0; kind < TROOP_KINDS; kind++)
            assert_near(odds.losses[part][kind], counted.losses[part][kind], 1e-12);
    }
    session_close(session);
    text_free(&statements);
}

static void the_odds_are_those_of_every_roll_under_each_option(void **unused)
{
    (void)unused;
    static const char *const options[] = {"", "option rout no", "option engineers foot",
                                          "option trapped stand"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        assert_odds_counted(options[i], "place blue field 1inf 1cav 1eng", "attack near field I 1cav 1art");
        assert_odds_counted(options[i], "place blue field V 1inf 1art", "attack near field 1art");
        assert_odds_counted(options[i], "place blue peak V 1inf 2eng", "attack near peak I 1inf 1cav 1eng");
        assert_odds_counted(options[i], "place blue peak 1inf 1eng", "attack near peak I 3inf");
    }
}

static void monoton_falls_as_the_source_has_it(void **unused)
{
    (void)unused;
    Session *session = open_war("place red rear I 1inf 2cav\nplace blue city 1inf 1art",
                                RED_MOVES "attack rear city I 1inf 2cav\n");
    assert_near(odds_of(session).taken, 0.117, 0.0005);
    session_close(session);
}

static void totals_are_counted_for_funds_and_activations(void **unused)
{
    (void)unused;
    static const char *const lines[] = {"roll 6 1\nfirst\n", "roll 6 1\nfirst\nroll 1\nend\nroll 1\nend\n"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Session *session = open_war("income red 4", lines[i]);
        Ends *ends = play_every_roll(war_setup(session), position_in(session));
        assert_int_equal(ends->count, i ? 21 : 6);
        free(ends);
        session_close(session);
    }
}

static bool add_chance(void *sum, const uint8_t *faces, double chance)
{
    (void)faces;
    *(double *)sum += chance;
    return true;
}

/* The chance of fewer than `count` dice of one face. */
static double fewer_than(int count, int dice)
{
    double sum = 0;
    double term = pow(5.0 / 6, dice);
    for (int k = 0; k < count; term *= (dice - k) / (5.0 * (k + 1)), k++)
        sum += term;
    return sum;
}

static void many_dice_agree_with_the_binomial(void **unused)
{
    (void)unused;
    static const char *const garrisons[] = {"place blue keep V 9inf 6cav 5art",
                                            "place blue keep V 99inf 99cav 99art 99eng"};
    for (int i = 0; i < COUNT_OF(garrisons); i++) {
        Text statements = {0};
        text_printf(&statements, "area keep fortress\nlink keep near\nplace red near I 4inf 2cav 2art\n%s",
                    garrisons[i]);
        Session *session =
            open_war(text_string(&statements), RED_MOVES "attack near keep I 4inf 2cav 2art\n");
        int dice = i ? 502 : 32;
        MapOdds odds = odds_of(session);
        assert_near(odds.routed[DEFENDERS], 1 - fewer_than(3, 13), 1e-12);
        assert_near(odds.routed[ATTACKERS], 1 - fewer_than(3, dice), 1e-12);
        assert_near(odds.losses[ATTACKERS][ART], 2 - fewer_than(2, dice) - fewer_than(4, dice), 1e-12);
        assert_true(odds.taken >= 0 && odds.taken <= fewer_than(3, dice));
        play_lines(session, "roll 2 2 2 2 2 2 2 2 2 2 2 2 2");
        assert_int_equal(position_in(session)->state.dice, dice);
        double sum = 0;
        marnon_chances(top_frame(session)->scenario, top_frame(session)->state, add_chance, &sum);
        assert_near(sum, 1, 1e-12);
        session_close(session);
        text_free(&statements);
    }
}

static void the_opponents_know_the_exact_odds_between_corps(void **unused)
{
    (void)unused;
    Session *session = open_war("place red near I 3inf 1cav 2art\nplace blue field 2inf 1cav 1art 1eng\n"
                                "option engineers foot",
                                RED_MOVES "attack near field I 3inf 1cav 2art\n");
    const MapTables *tables = war_setup(session)->tables;
    MapOdds odds = odds_of(session);
    Harm theirs = harm_of(tables, 11, TROOPS(2, 1, 1, 1));
    Harm ours = harm_of(tables, 6, TROOPS(3, 1, 2, 0));
    const double *lost = odds.losses[DEFENDERS];
    assert_near(theirs.cleared * (1 - ours.cleared), odds.taken, 1e-6);
    assert_near(theirs.losses, lost[INF] + 2 * lost[CAV] + 2 * lost[ART] + 3 * lost[ENG], 1e-6);
    assert_near(tables->routed[11], 1 - fewer_than(3, 11), 1e-6);
    session_close(session);
}

static void an_attack_can_be_settled_without_dice(void **unused)
{
    (void)unused;
    Session *session =
        open_war("place red near I 3cav\nplace blue field V 2inf", RED_MOVES "attack near field I 3cav\n");
    const Setup *setup = war_setup(session);
    Position position = *position_in(session);
    assert_true(marnon_attack_declared(&position));
    position.state.actor = BATTLE;
    marnon_settle_attack(setup, &position, (Blow){.losses = TROOPS(5, 1, 0, 0)},
                         (Blow){.losses = TROOPS(1, 0, 0, 0), .retreats = 4}, NULL);
    assert_int_equal(position.state.actor, BLUE);
    marnon_apply(&setup->scenario, &position.state, marnon_pick(&setup->scenario, &position.state, &(Rng){1}),
                 NULL);
    assert_int_equal(position.state.actor, RED);
    assert_int_equal(position.ride.force.troops, TROOPS(0, 2, 0, 0));
    assert_int_equal(position.on_map[BLUE], TROOPS(1, 0, 0, 0));
    assert_int_equal(position.leader_at[BLUE][0], NO_AREA);
    assert_true(marnon_invariants(&setup->scenario, &position.state, NULL));
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_odds_are_those_of_every_roll_under_each_option),
        cmocka_unit_test(monoton_falls_as_the_source_has_it),
        cmocka_unit_test(totals_are_counted_for_funds_and_activations),
        cmocka_unit_test(many_dice_agree_with_the_binomial),
        cmocka_unit_test(the_opponents_know_the_exact_odds_between_corps),
        cmocka_unit_test(an_attack_can_be_settled_without_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Wars under house rules: the odds under any doubles, the refusals, and what is restated. */
#include <math.h>

#include "games/marnon/rules/odds.h"
#include "games/marnon/show/show.h"
#include "soak/invent.h"
#include "support/conformance.h"
#include "wars.h"

typedef struct Count {
    const HouseRules *rules;
    Force target;
    int dice;
    bool cornered;
    double whole;
    ThrowOdds odds;
} Count;

static bool count_roll(void *context, const uint8_t *faces, double chance)
{
    Count *count = context;
    FaceCounts tally = {0};
    for (int i = 0; i < count->dice; i++)
        tally.of[faces[i]]++;
    assert_int_equal(tally.of[0], 0);
    Blow blow = blow_of(count->rules, &tally, count->target);
    count->whole += chance;
    count->odds.routed += blow.rout ? chance : 0;
    count->odds.retreat += blow.retreats ? chance : 0;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        count->odds.losses[kind] += chance * troops_count(blow.losses, kind);
    if (count->cornered)
        blow = blow_when_cornered(count->rules, blow, count->target);
    count->odds.cleared += blow_clears(blow, count->target) ? chance : 0;
    return true;
}

static void assert_odds_match_effects(const Setup *setup, int dice, Force target, bool cornered)
{
    Position position = {
        .phase = PHASE_DEFENCE_ROLL, .combat.attackers = target, .state.dice = (uint16_t)dice};
    Count count = {.rules = &setup->rules, .target = target, .dice = dice, .cornered = cornered};
    marnon_chances(&setup->scenario, &position.state, count_roll, &count);
    ThrowOdds odds = marnon_throw_odds(&setup->rules, dice, target, cornered);
    double miss = fabs(count.whole - 1) + fabs(odds.cleared - count.odds.cleared) +
                  fabs(odds.routed - count.odds.routed) + fabs(odds.retreat - count.odds.retreat);
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        miss += fabs(odds.losses[kind] - count.odds.losses[kind]);
    if (!(miss < 1e-11))
        fail_msg("%d dice against %08x are out by %g", dice, target.troops, miss);
}

static void the_odds_are_the_sum_of_the_effects_under_any_doubles(void **unused)
{
    (void)unused;
    static const Troops corps[] = {FULL_ARMY_CORPS, FULL_CAVALRY_CORPS, TROOPS(1, 0, 0, 1),
                                   TROOPS(0, 0, 1, 0)};
    static const int many[] = {MOST_ATTACK_DICE, MOST_ATTACK_DICE + 1, 64};
    Setup *setup = calloc(1, sizeof *setup);
    Rng rng = {19};
    for (uint32_t i = 0; i < 150; i++) {
        setup->rules = (HouseRules){.routs = i % 3, .engineers_are_foot = i % 5 < 2, .trapped_stand = true};
        for (int face = 1; face <= 6; face++)
            setup->rules.doubles[face] = (uint8_t)(i < DOUBLE_RESULTS ? i : rng_below(&rng, DOUBLE_RESULTS));
        Force target = {corps[rng_below(&rng, COUNT_OF(corps))], rng_below(&rng, 2)};
        assert_odds_match_effects(setup, (int)rng_below(&rng, 14), target, i % 2);
        assert_odds_match_effects(setup, (int)rng_below(&rng, 16), (Force){TROOPS(3, 9, i % 4, 2), 0}, i % 2);
        if (i % 5 == 0)
            assert_odds_match_effects(setup, many[i % COUNT_OF(many)], target, i % 2);
    }
    /* More effects than one list holds, and the most dice. */
    setup->rules = marnon_published_rules;
    setup->rules.doubles[2] = ENG;
    assert_odds_match_effects(setup, 18, (Force){MOST_TROOPS, 1}, false);
    assert_odds_match_effects(setup, MOST_COMBAT_DICE, (Force){TROOPS(2, 0, 1, 0), 1}, false);
    free(setup);
}

static void invented_wars_conform(void **unused)
{
    (void)unused;
    enum { LONGEST_HEADER = 1500 };
    char *headers[13] = {0};
    int count = 0;
    for (uint64_t seed = 0; count + 1 < COUNT_OF(headers); seed++) {
        Text header = {0};
        invent_scenario(seed, &header);
        text_add(&header, "limit 4\n");
        const char *text = text_string(&header);
        if (strstr(text, "game marnon") && strstr(text, "\ndouble ") && header.length < LONGEST_HEADER &&
            strstr(text, count % 2 ? "\nneutral " : "\ncrossing "))
            headers[count++] = text_take(&header);
        text_free(&header);
    }
    Game game = marnon_game;
    game.generator = NULL;
    assert_game_conforms(&game, (const char *const *)headers);
    for (int i = 0; i < count; i++)
        free(headers[i]);
}

static void no_throw_has_more_than_512_dice(void **unused)
{
    (void)unused;
    Session *session = open_war("figure inf cost 1 attack 1 defence 4\nfigure cav cost 1 attack 1 defence 4\n"
                                "place red near 1inf\nplace blue field 99inf 99cav",
                                RED_MOVES "attack near field 1inf\nroll 1\n");
    assert_int_equal(position_in(session)->state.dice, 512);
    session_close(session);
}

static void wrong_statements_are_refused_with_their_cause(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"figure inf attack 1", "'cost' must come next"},
        {"figure inf cost 0 attack 1 defence 1", "the figure's cost"},
        {"figure inf cost 1 attack 5 defence 1", "dice in attack"},
        {"defence woods 10", "extra dice"},
        {"double 7 inf", "the double's face"},
        {"double 2 leader", "what the double costs"},
        {"activations any d8", "as in d6"},
        {"revenue home 100", "the area's revenue"},
        {"arrive 2 red home IV 2inf", "an arrival holds only counts of troops"},
        {"arrive 2 red home 0inf", "at least one figure"},
        {"neutral home 1inf", "red holds 'home'"},
        {"neutral field 1inf\nplace blue field V", "blue holds 'field'"},
        {"neutral field 99inf\nneutral field 1inf", "at most 99 figures of a kind"},
        {"name-neutral field The Most Serene and Ancient Republic of Aar", "at most 40 letters"},
        {"crossing home isle 2", "border each other by land"},
        {"crossing home home 2", "cannot border itself"},
        {"crossing home city 0", "the troops that may cross"},
        {"crossing home city 2\nbridged home city", "no bridge spans"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text file = {0};
        Problems problems = {0};
        text_printf(&file, MARNON ROAD "%s\n", cases[i][0]);
        scenario_free(
            scenario_parse(text_string(&file), (const Game *const[]){&marnon_game, NULL}, &problems));
        if (problems.count != 1 || !strstr(problems.kept[0].message, cases[i][1]))
            fail_msg("'%s' gave '%s'", cases[i][0], problems.kept[0].message);
        text_free(&file);
    }
}

static void neutrals_are_named_in_what_is_told(void **unused)
{
    (void)unused;
    Session *session = open_war("place red near 1art\nneutral field 1inf 1cav\nname-neutral field Aar\n"
                                "figure inf cost 3 attack 1 defence 1",
                                RED_MOVES "attack near field 1art\nroll 6 6\n");
    json_t *events = events_of(session, "roll 1 2");
    assert_at(events, "*.side", "[null,null,red]");
    assert_at(events, "1.text", "Aar lost a Cavalry Division in Field, by surrender.");
    json_decref(events);
    session_close(session);
}

static void a_position_is_restated_with_what_is_left_and_what_is_due(void **unused)
{
    (void)unused;
    Session *session = open_war("neutral field 2inf\narrive 1 red home 1cav\narrive 4 blue city 1art",
                                RED_RAISES "end\nroll 1 1\nend\numpire remove field 1inf\n");
    Text text = {0};
    marnon_restate(war_setup(session), position_in(session), NULL, &(Json){.out = &text});
    assert_non_null(strstr(text_string(&text), "place red home 1cav\\n"));
    assert_non_null(strstr(text_string(&text), "neutral field 1inf\\narrive 3 blue city 1art\\n"));
    assert_null(strstr(text_string(&text), "arrive 1"));
    assert_null(strstr(text_string(&text), "field 2inf"));
    text_free(&text);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_odds_are_the_sum_of_the_effects_under_any_doubles),
        cmocka_unit_test(invented_wars_conform),
        cmocka_unit_test(no_throw_has_more_than_512_dice),
        cmocka_unit_test(wrong_statements_are_refused_with_their_cause),
        cmocka_unit_test(neutrals_are_named_in_what_is_told),
        cmocka_unit_test(a_position_is_restated_with_what_is_left_and_what_is_due),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

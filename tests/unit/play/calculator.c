/* The calculator's settings come to the positions that they say. */
#include <jansson.h>
#include <math.h>

#include "core/calculator.h"
#include "games/games.h"
#include "play/calculator.h"
#include "support/check.h"

extern const Game marnon_game;

static void assert_odds(const char *request, const char *key, double expected)
{
    Text text = {0};
    Error error;
    if (!calculator_run(NULL, request, &(Json){.out = &text}, NULL, &error))
        fail_msg("%s: %s", request, error.message);
    json_t *answer = json_loads(text.data, 0, NULL);
    double found = json_number_value(json_object_get(json_object_get(answer, "odds"), key));
    if (fabs(found - expected) > 5e-4)
        fail_msg("%s: %s is %g, not %g", request, key, found, expected);
    json_decref(answer);
    text_free(&text);
}

static void assert_not_reckoned(const char *request, const char *fragment)
{
    Error error;
    assert_false(calculator_run(NULL, request, NULL, NULL, &error));
    assert_contains(error.message, fragment);
}

static void a_battle_has_its_modifiers(void **unused)
{
    (void)unused;
    assert_odds("battle", "attackerPower", 5);
    assert_odds("battle attacker=cavalry defender-wood=yes defender-height=1", "attackerPower", 3);
    assert_odds("battle attacker=maxim wall=rampart river=underfoot flankers=1", "attackerPower", 2);
    assert_odds("battle supporters=2 attacker-height=2 defender=command", "defenderPower", 3);
    assert_odds("Battle Attacker = field-gun, defender=light-gun river=between", "attackerLost", 1.0 / 6);
}

static void a_shot_has_its_cover_and_its_strays(void **unused)
{
    (void)unused;
    assert_odds("shot", "enemyHit", 1.0 / 6);
    assert_odds("shot ground=town target=command", "enemyHit", 1.0 / 18);
    assert_odds("shot between=wall", "enemyHit", 1.0 / 9);
    assert_odds("shot between=wall gun-height=1", "enemyHit", 1.0 / 6);
    assert_odds("shot short=friend", "friendHit", 1.0 / 12);
    assert_odds("shot left=enemy gun-height=1", "enemyHit", 1.0 / 4);
}

static void monoton_falls_as_the_rules_say(void **unused)
{
    (void)unused;
    assert_odds("attack inf=1 cav=2 defending-art=1 terrain=town", "taken", 0.117);
    assert_odds("attack eng=1 terrain=fortress defending-leader=yes", "defenderDice", 4);
}

static void a_wrong_setting_is_named(void **unused)
{
    (void)unused;
    assert_not_reckoned("batle", "did you mean 'battle'?");
    assert_not_reckoned("battle supporters=4", "supporters must be a whole number from 0 to 3");
    assert_not_reckoned("shot grond=wood", "did you mean 'ground'?");
    assert_not_reckoned("attack leader=no", "leader");
}

static void write_mixture(const json_t *situation, Rng *rng, Text *request)
{
    const json_t *dials = json_object_get(situation, "dials");
    text_add(request, json_string_value(json_object_get(situation, "name")));
    for (size_t i = 0; i < json_array_size(dials); i++) {
        const json_t *dial = json_array_get(dials, i), *choices = json_object_get(dial, "choices");
        uint32_t count = (uint32_t)json_array_size(choices);
        uint32_t most = (uint32_t)json_integer_value(json_object_get(dial, "most"));
        text_printf(request, " %s=", json_string_value(json_object_get(dial, "name")));
        if (count)
            text_add(request, json_string_value(json_array_get(choices, rng_below(rng, count))));
        else
            text_printf(request, "%u", rng_below(rng, most + 1));
    }
}

/* Frontier's settings can be mixed in any way; Marnon's need not make a corps, but must make a valid file. */
static void every_mixture_makes_a_valid_file(void **unused)
{
    (void)unused;
    Rng rng = rng_stream(1, 0);
    Text list = {0};
    assert_true(calculator_describe(NULL, &(Json){.out = &list}, NULL, NULL));
    json_t *situations = json_loads(list.data, 0, NULL);
    assert_int_equal(json_array_size(situations), 3);
    for (size_t trial = 0; trial < 400; trial++) {
        Text request = {0};
        Error error;
        write_mixture(json_array_get(situations, trial % 2), &rng, &request);
        if (!calculator_run(NULL, request.data, NULL, NULL, &error))
            fail_msg("%s: %s", request.data, error.message);
        text_free(&request);
    }
    for (int trial = 0; trial < 200; trial++) {
        const Calculator *attack = marnon_game.calculators;
        Reckoning reckoning = {0};
        for (int i = 0; attack->settings[i].name; i++) {
            uint32_t count = (uint32_t)attack->settings[i].most + 1;
            while (attack->settings[i].choices && attack->settings[i].choices[count])
                count++;
            reckoning.values[i] = (int)rng_below(&rng, count);
        }
        Text file = {0};
        text_add(&file, "sandtable 1\ngame marnon\n");
        assert_true(attack->write(&reckoning, &file, NULL, NULL));
        session_close(open_text(file.data));
        text_free(&file);
    }
    json_decref(situations);
    text_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_battle_has_its_modifiers),
        cmocka_unit_test(a_shot_has_its_cover_and_its_strays),
        cmocka_unit_test(monoton_falls_as_the_rules_say),
        cmocka_unit_test(a_wrong_setting_is_named),
        cmocka_unit_test(every_mixture_makes_a_valid_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

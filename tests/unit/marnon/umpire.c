/* The umpire's overrulings. */
#include "games/marnon/notation/notation.h"
#include "wars.h"

static void assert_overruling(Session *session, const char *line, const char *text)
{
    json_t *events = events_of(session, line);
    assert_at(events, "*.type", "[overruling]");
    assert_at(events, "0.text", text);
    json_decref(events);
}

static void each_overruling_takes_effect_and_is_saved(void **unused)
{
    (void)unused;
    Session *session = open_war("place red home Ney 2inf", RED_MOVES);
    assert_overruling(session, "UMPIRE place red rear 2cav ney",
                      "The umpire places Ney's Corps (2 cavalry) in Rear for Red.");
    assert_overruling(session, "umpire remove home 1inf",
                      "The umpire removes an Infantry Division from Home.");
    assert_overruling(session, "umpire funds blue 1200", "The umpire sets Blue's funds at 1200 CU.");
    assert_overruling(session, "umpire holder city nobody", "The umpire makes nobody the holder of City.");
    play_lines(session, "march rear field Ney 2cav");
    Text saved = {0};
    session_write(session, &saved);
    assert_contains(text_string(&saved), "\numpire place red rear Ney 2cav\n");
    Session *again = open_text(text_string(&saved));
    json_t *view = view_of(again);
    assert_at(view, "areas.*.holder", "[red,null,red,red,null,null,null,null]");
    assert_at(view, "areas.0.fresh", "{leaders:[],inf:1,cav:0,art:0,eng:0}");
    assert_at(view, "funds.blue", "1200");
    json_decref(view);
    text_free(&saved);
    session_close(again);
    session_close(session);
}

static void what_would_make_nonsense_is_refused(void **unused)
{
    (void)unused;
    Session *session = open_war("place red near I 98inf\nplace blue field 1inf", RED_MOVES);
    assert_refused(session, "umpire place red field 1cav", "never share an area");
    assert_refused(session, "umpire place red home 2inf", "this makes 100 inf");
    assert_refused(session, "umpire place red home Ney", "no leader named 'Ney'");
    assert_refused(session, "umpire remove field 2inf", "Field has an Infantry Division");
    assert_refused(session, "umpire remove rear 1inf", "no figures in Rear");
    assert_refused(session, "umpire holder near blue", "troops hold the area where they stand");
    assert_refused(session, "umpire holder rear blue now", "now");
    assert_refused(session, "umpire funds red 5 CU", "CU");
    assert_refused(session, "umpire fund red 5", "did you mean 'funds'?");
    play_lines(session, "attack near field I 2inf");
    assert_refused(session, "umpire remove field 1inf", "until the attack on Field is settled");
    assert_refused(session, "umpire place blue rear 1inf", "until the attack on Field is settled");
    session_close(session);
}

static void a_force_that_is_broken_up_takes_no_second_step(void **unused)
{
    (void)unused;
    Session *session =
        open_war("place red home I 2cav", RED_MOVES "march home near I 2cav\numpire remove near 1cav\n");
    assert_refused(session, "onward field", "only a mounted force that has just entered");
    session_close(session);
}

static void write_overruling(const Setup *setup, Rng *rng, Text *line)
{
    const char *area = setup->areas[rng_below(rng, (uint32_t)setup->area_count)].id;
    const char *side = side_word((int)rng_below(rng, 2));
    uint32_t what = rng_below(rng, 6);
    text_cut(line, 0);
    if (what == 0)
        text_printf(line, "umpire holder %s %s", area, rng_below(rng, 3) ? side : "nobody");
    else if (what <= 2)
        text_printf(line, "umpire place %s %s ", side, area);
    else
        text_printf(line, "umpire remove %s ", area);
    if (what && rng_below(rng, 3) == 0)
        text_add(line, "I");
    else if (what)
        text_printf(line, "1%s", marnon_kind_words[rng_below(rng, TROOP_KINDS)]);
}

static void random_overrulings_leave_every_phase_sound(void **unused)
{
    (void)unused;
    Session *session =
        open_war("place red near I 3inf 3cav 1eng\nplace blue field I 2inf 2cav 1art\nlimit 5", "");
    const Scenario *scenario = top_frame(session)->scenario;
    int accepted[PHASE_OVER] = {0};
    Text line = {0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        Rng rng = rng_stream(seed, 0);
        Position position = *position_in(session);
        while (position.state.actor != NOBODY) {
            write_overruling(war_setup(session), &rng, &line);
            accepted[position.phase] +=
                marnon_game.direct(scenario, &position.state, &(Words){.at = text_string(&line)}, NULL, NULL);
            Error error;
            if (!marnon_game.invariants(scenario, &position.state, &error))
                fail_msg("after '%s': %s", text_string(&line), error.message);
            step_war(scenario, &position, seed % 2 ? marnon_game.pick : marnon_game.tactics->veteran, &rng);
        }
    }
    for (int phase = 0; phase < PHASE_OVER; phase++)
        assert_true(accepted[phase] > 0);
    text_free(&line);
    session_close(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_overruling_takes_effect_and_is_saved),
        cmocka_unit_test(what_would_make_nonsense_is_refused),
        cmocka_unit_test(a_force_that_is_broken_up_takes_no_second_step),
        cmocka_unit_test(random_overrulings_leave_every_phase_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Generated puzzles that a beginner wins as Red: each kind with its distances, ground, forces, options and
   limit drawn at random. */
#include "wars.h"

#include "agents/agent.h"
#include "core/ai/estimate.h"
#include "core/generate/generator.h"
#include "games/marnon/ai/tactics.h"
#include "games/marnon/rules/decision.h"

#define PENNILESS MARNON "income red 0\nincome blue 0\narea home town red\n"
#define BEHIND PENNILESS "ties blue\n"
#define ONE_OF(rng, ...)                                                                                     \
    ((const char *[]){__VA_ARGS__})[rng_below(rng, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

/* Writes a puzzle, and gives Blue's player. */
typedef Policy *Puzzle(Rng *rng, Text *out);

static Action idle(const Scenario *scenario, const State *state, Rng *rng)
{
    const Position *position = position_of(state);
    bool may_end = position->phase == PHASE_ACTIVATIONS || position->phase == PHASE_RAISING;
    return may_end ? action_of((Decision){.verb = DO_END}) : marnon_recruit(scenario, state, rng);
}

static Policy *either_passive(Rng *rng)
{
    return draw_chance(rng, 50) ? idle : marnon_stand_still;
}

/* A road of so many steps, through areas named for it, some of them wooded. */
static void write_road(Rng *rng, const char *from, const char *name, int steps, const char *to, Text *out)
{
    text_printf(out, "link %s ", from);
    for (int i = 1; i < steps; i++)
        text_printf(out, "%s%d\narea %s%d %s\nlink %s%d ", name, i, name, i,
                    draw_chance(rng, 20) ? "woods" : "open", name, i);
    text_printf(out, "%s\n", to);
}

/* Blue's seat is its capital, its only town, or worth more than all else. */
static void write_seat(Rng *rng, Text *out)
{
    text_add(out, ONE_OF(rng, "area seat town blue\ncapital blue seat\n", "area seat fortress blue\n",
                         "area seat open blue\nobjective seat 9\narea isle town blue\n"));
}

static void write_limit(Rng *rng, int moves, Text *out)
{
    text_printf(out, "limit %d\n", moves + (draw_chance(rng, 50) ? 0 : draw_between(rng, 1, 12)));
}

static Policy *long_road(Rng *rng, Text *out)
{
    int steps = draw_between(rng, 4, 30);
    bool horse = draw_chance(rng, 40);
    text_printf(out, BEHIND "place red home %s\n",
                horse ? ONE_OF(rng, "I 3cav 1art", "1cav", "I 2cav 2inf")
                      : ONE_OF(rng, "I 4inf 2art", "1inf", "1art", "I 2inf 1eng", "2inf"));
    write_seat(rng, out);
    write_road(rng, "home", "r", steps, "seat", out);
    write_limit(rng, horse ? (steps + 1) / 2 : steps, out);
    return either_passive(rng);
}

/* There is time for only one of the two, and the near one is not enough. */
static Policy *far_prize(Rng *rng, Text *out)
{
    int steps = draw_between(rng, 4, 14), limit = steps + draw_between(rng, 0, 1);
    text_printf(out,
                BEHIND "area seat town blue\nobjective seat 9\narea mill town blue\narea isle town blue\n"
                       "place red home %s\nlimit %d\n",
                ONE_OF(rng, "I 4inf 2art", "1inf"), limit);
    write_road(rng, "home", "r", steps, "seat", out);
    write_road(rng, "home", "m", draw_between(rng, 1, 2), "mill", out);
    return either_passive(rng);
}

/* Neither is enough without the other. */
static Policy *two_prizes(Rng *rng, Text *out)
{
    int first = draw_between(rng, 2, 8), second = draw_between(rng, 2, 8);
    bool two_forces = draw_chance(rng, 50);
    text_printf(out,
                BEHIND "area mill open blue\narea farm open blue\narea isle town blue\nobjective mill 3\n"
                       "objective farm 3\nobjective isle 4\nplace red home %s\n",
                two_forces ? "2inf" : "I 3inf");
    write_road(rng, "home", "m", first, "mill", out);
    write_road(rng, two_forces ? "home" : "mill", "f", second, "farm", out);
    write_limit(rng, first + second, out);
    return either_passive(rng);
}

static Policy *plugged_road(Rng *rng, Text *out)
{
    int before = draw_between(rng, 1, 3), detour = draw_between(rng, before + 2, 14);
    bool horse = draw_chance(rng, 50);
    text_add(out, horse ? BEHIND "area pass mountains blue\nplace blue pass 1inf\nplace red home I 3cav\n"
                        : BEHIND "area pass woods\nplace red home I 3inf\n");
    text_add(out, horse ? "" : ONE_OF(rng, "place blue pass V 4inf 2art\n", "neutral pass 6inf 3art\n"));
    write_seat(rng, out);
    write_road(rng, "home", "p", before, "pass", out);
    write_road(rng, "home", "r", detour, "seat", out);
    text_add(out, "link pass seat\n");
    write_limit(rng, horse ? (detour + 1) / 2 : detour, out);
    return idle;
}

/* The engineer is with the corps, or up another road, or has yet to be raised. */
static Policy *river(Rng *rng, Text *out)
{
    int before = draw_between(rng, 1, 6), beyond = draw_between(rng, 1, 8), away = draw_between(rng, 1, 5);
    bool second = draw_chance(rng, 30);
    text_add(out, BEHIND "area bank open red\narea far open\narea depot open red\nplace red home I 3inf\n");
    text_add(out, ONE_OF(rng, "place red home 1eng\n", "place red depot 1eng\n", "funds red 3\n",
                         "funds red 4\noption savings no\n", "funds red 1\nrevenue home 1\n"));
    text_add(out, second ? "area ait open\nriver ait bank far\n" : "river bank far\n");
    write_seat(rng, out);
    write_road(rng, "home", "b", before, "bank", out);
    write_road(rng, "far", "r", beyond, "seat", out);
    write_road(rng, "home", "d", away, "depot", out);
    write_limit(rng, away + before + beyond + 3 + 2 * second, out);
    return either_passive(rng);
}

/* Only a full corps can storm the seat, and its leader is far off. */
static Policy *absent_leader(Rng *rng, Text *out)
{
    int away = draw_between(rng, 3, 12), steps = draw_between(rng, 2, 8);
    text_add(out, BEHIND "area seat town blue\nplace blue seat 1inf\narea lodge open red\nplace red lodge I\n"
                         "place red home 4inf 2cav 2art\n");
    write_road(rng, "home", "l", away, "lodge", out);
    write_road(rng, "home", "r", steps, "seat", out);
    write_limit(rng, (away + 1) / 2 + steps + 6, out);
    return idle;
}

static Policy *sea_crossing(Rng *rng, Text *out)
{
    int steps = draw_between(rng, 1, 8);
    text_printf(out, BEHIND "area port open\ncrossing home port %d\nplace red home I 4inf 2art\n",
                draw_between(rng, 1, 4));
    write_seat(rng, out);
    write_road(rng, "port", "r", steps, "seat", out);
    write_limit(rng, steps + 1, out);
    return either_passive(rng);
}

/* Only an event's points can win. */
static Policy *beacon(Rng *rng, Text *out)
{
    int steps = draw_between(rng, 3, 10);
    text_add(out, BEHIND "area isle town blue\narea beacon open\nplace red home I 3inf\n"
                         "event lit when red holds beacon\nthen lit score red 3\n");
    write_road(rng, "home", "r", steps, "beacon", out);
    write_limit(rng, steps, out);
    return idle;
}

/* Red leads, and its corps is nearer to its empty capital than the horseman is. */
static Policy *come_home(Rng *rng, Text *out)
{
    int away = draw_between(rng, 1, 4), limit = 2 * away + draw_between(rng, 4, 12);
    text_printf(
        out,
        PENNILESS
        "ties red\ncapital red home\narea camp open red\narea lair open\narea seat fortress blue\n"
        "link lair seat\nplace red camp I 4inf\nplace blue seat 4inf 2art\nplace blue lair %s\nlimit %d\n",
        ONE_OF(rng, "1cav", "2cav", "1inf"), limit);
    write_road(rng, "home", "c", away, "camp", out);
    write_road(rng, "camp", "s", draw_between(rng, 1, 3), "seat", out);
    write_road(rng, "home", "l", 2 * away + draw_between(rng, 1, 4), "lair", out);
    return marnon_veteran;
}

/* Red is far ahead, and has only to stay behind its walls while weak besiegers tempt it out. */
static Policy *besieged(Rng *rng, Text *out)
{
    const char *besiegers = ONE_OF(rng, "1inf", "2inf", "1inf 1cav");
    int limit = draw_between(rng, 3, 12);
    text_printf(
        out,
        MARNON
        "income red 0\nincome blue 0\narea home fortress red\nobjective home 9\narea seat town blue\n"
        "area east open\narea west open\narea south open\nlink home east west south\nlink seat east west\n"
        "place red home %s\nplace blue east %s\nplace blue west 1cav\nplace blue seat 2inf\nlimit %d\n",
        ONE_OF(rng, "I 4inf 2art", "I 3inf 1cav", "I 2inf 1art"), besiegers, limit);
    return marnon_veteran;
}

static Puzzle *const kinds[] = {long_road,     far_prize,    two_prizes, plugged_road, river,
                                absent_leader, sea_crossing, beacon,     come_home,    besieged};

static bool red_wins(const char *file, Agent *red, Policy *blue, uint64_t seed)
{
    Session *session = open_text(file);
    Rng rng = rng_stream(seed, 1);
    agent_reset(red, seed);
    while (!stack_over(session_stack(session))) {
        const Frame *frame = top_frame(session);
        Action action = 0;
        if (frame->state->actor == DICE) {
            assert_true(session_roll(session, &rng, NULL, NULL));
            continue;
        }
        if (frame->state->actor == BLUE)
            action = blue(frame->scenario, frame->state, &rng);
        else
            assert_true(agent_decide(red, frame, NULL, &action));
        assert_true(session_apply(session, action, NULL, NULL));
    }
    bool won = top_frame(session)->state->result == RED;
    session_close(session);
    return won;
}

static Policy *write_puzzle(int number, Text *file)
{
    Rng rng = rng_stream((uint64_t)number, 0);
    Policy *blue = kinds[number % COUNT_OF(kinds)](&rng, file);
    text_add(file, ONE_OF(&rng, "", "", "option works 1\n", "activations red 2\noption rout no\n",
                          "figure inf cost 2 attack 2 defence 1\nfigure cav cost 3 attack 2 defence 1\n"));
    text_add(file, draw_chance(&rng, 25) ? "income red 1\n" : "");
    text_add(file, blue == idle && draw_chance(&rng, 25) ? "income blue 2\n" : "");
    return blue;
}

static void assert_solves(const char *spec, int variants)
{
    Agent *agent = agent_new(spec, 0, NULL);
    for (int number = 0; number < variants * COUNT_OF(kinds); number++) {
        Text file = {0};
        Policy *blue = write_puzzle(number, &file);
        if (!red_wins(text_string(&file), agent, blue, (uint64_t)number))
            fail_msg("%s does not win\n%s", spec, text_string(&file));
        text_free(&file);
    }
    agent_free(agent);
}

static void the_veteran_solves_them(void **unused)
{
    (void)unused;
    assert_solves("veteran", 8);
}

static void the_marshal_does_no_worse(void **unused)
{
    (void)unused;
    assert_solves("marshal:nodes=300", 1);
}

static void assert_hint(const char *statements, const char *lines, const char *fragment)
{
    Session *session = open_war(statements, lines);
    const Frame *frame = top_frame(session);
    Text text = {0};
    marnon_explain(frame->scenario, frame->state, marnon_veteran(frame->scenario, frame->state, NULL), &text);
    assert_contains(text_string(&text), fragment);
    text_free(&text);
    session_close(session);
}

#define NO_FUNDS "income red 0\nincome blue 0\n"
#define OVER_THE_RIVER                                                                                       \
    NO_FUNDS "ties blue\nobjective isle 3\nplace blue rear V 9inf 4art\nplace red home I 2inf\n"
#define NOTHING_MOVES "roll 6 1\nfirst\nroll 1\nend\nroll 1\nend\n"

static void a_hint_gives_the_plan(void **unused)
{
    (void)unused;
    assert_hint(
        NO_FUNDS
        "ties blue\nplace red home I 3inf\nplace blue field V 4inf 2art\narea ford open\narea weir open\n"
        "link ford copse weir\nlink weir rear",
        RED_MOVES, "The corps is going round Field by Ford, to take City, the enemy's last town, by turn 6.");
    assert_hint(OVER_THE_RIVER "funds red 3", NOTHING_MOVES,
                "It raises an engineer to bridge the river between Home and Isle, so as to take Isle, worth "
                "3 points, by turn 2.");
    assert_hint(OVER_THE_RIVER "funds red 1\nrevenue home 1", NOTHING_MOVES,
                "The funds are kept for an engineer");
    assert_hint(NO_FUNDS "ties red\nplace red near I 3inf\nplace blue rear 1cav\nplace blue city V 9inf 4art",
                RED_MOVES,
                "It guards Home, which must not fall: the enemy in Rear could be there in 2 moves.");
}

static double red_chance(const char *statements)
{
    Text more = {0};
    text_printf(&more, NO_FUNDS "ties blue\n%s", statements);
    Session *session = open_war(text_string(&more), "");
    double chance = evaluate(top_frame(session)->scenario, top_frame(session)->state, NULL);
    session_close(session);
    text_free(&more);
    return chance;
}

static void chances_count_only_what_can_be_reached_in_time(void **unused)
{
    (void)unused;
    assert_true(red_chance("place red home I 4inf 2art\nlimit 3") < 0.01);
    assert_true(red_chance("place red home I 4inf 2art\nlimit 8") > 0.5);
    assert_true(red_chance("place red home I 4cav\nlimit 1") < 0.01);
    assert_true(red_chance("place red isle I 4inf 2art") < 0.01);
    assert_true(red_chance("place red isle I 4inf 2art 1eng") > 0.5);
    assert_true(
        red_chance(
            "objective isle 3\nplace red home 2cav\nplace red rear 1eng\nplace blue city 1inf\nlimit 3") <
        0.01);
    assert_true(red_chance("place red peak I 4cav\nlimit 2") < 0.01);
    assert_true(red_chance("place red peak I 4cav\nlimit 3") > 0.05);
    assert_true(red_chance("place red rear 9inf 4cav\nplace blue city 1inf") < 0.01);
    assert_true(red_chance("place red home 1inf\nlimit 3\nevent gift when turn 2\nthen gift score red 1") >
                0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_veteran_solves_them),
        cmocka_unit_test(the_marshal_does_no_worse),
        cmocka_unit_test(a_hint_gives_the_plan),
        cmocka_unit_test(chances_count_only_what_can_be_reached_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

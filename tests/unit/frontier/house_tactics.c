/* The opponents under house rules: they read the rules' own odds, and use what the rules give them. */
#include "turns.h"

#include <math.h>

#include "agents/agent.h"
#include "games/frontier/ai/exchange.h"
#include "games/frontier/rules/odds.h"
#include "soak/invent.h"

#define RIFLES HEAD "strength any 3\ntable aim 1-3 miss 4-6 hit\nshoot infantry range 3 dice 2 on aim\n"
#define SHOVING HEAD "table shove 1-3 miss 4-6 retreat\nstrength any 3\nfight any dice 1 on shove\n"
/* Blue's attack on d5 drives it back. */
#define SHOVED                                                                                               \
    "piece red infantry d5 north\npiece blue infantry d6 south\nplay\nroll 1 6\nend\nattack d6\nroll 6 1\n"

static void both_players_shoot_rally_and_heed_the_going(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {RIFLES "option shooting or-move\npiece red infantry d3 north\npiece blue maxim d6 south\n" RED_MOVES,
         "shoot d3 d6"},
        {RIFLES "piece red infantry d2 north\npiece blue maxim d7 south\n" RED_MOVES, "shoot d4 d7"},
        {RIFLES "grid hexes\npiece red infantry d2 north\npiece blue maxim d7 south\n" RED_MOVES,
         "shoot d4 d7"},
        {RIFLES "piece red infantry d3 north\npinned d3\n" FAR_BLUE RED_MOVES, "rally d3"},
        /* The wood bars the straight way, and only the east end of it is open. */
        {HEAD "limit 9\nwood a3:e3\ngoing any wood never\nobjective c6 3 blue\npiece red infantry c2 "
              "north\n" FAR_BLUE RED_MOVES,
         "move c2 e2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_plays(frontier_recruit, cases[i][0], cases[i][1]);
        assert_plays(frontier_veteran, cases[i][0], cases[i][1]);
    }
    assert_plays(frontier_stand_still, cases[0][0], cases[0][1]);
    assert_plays(frontier_stand_still, cases[3][0], cases[3][1]);
}

static void the_veteran_makes_the_most_of_the_rules(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        /* It finishes the wounded piece, and prefers a target in the open. */
        {RIFLES
         "troop infantry infantry move 0 power 5\npiece red infantry d3 north\npiece blue maxim c5 south\n"
         "piece blue maxim e5 south\ndamage e5 2\n" RED_MOVES,
         "shoot d3 e5"},
        {RIFLES
         "troop infantry infantry move 0 power 5\nmodify shoot die -2 if enemy in town\ntown c5\n"
         "piece red infantry d3 north\npiece blue maxim c5 south\npiece blue maxim e5 south\n" RED_MOVES,
         "shoot d3 e5"},
        /* Its one activation goes to the piece that can win the game. */
        {HEAD "limit 1\nactivations any 1\nobjective b3 3\npiece red infantry k8 north\npiece red infantry "
              "j8 north\n"
              "piece red infantry b1 north\n" FAR_BLUE RED_MOVES,
         "move b1 b3"},
        /* It goes for the flank, where its dice count double and the enemy's for nothing. */
        {HEAD "strength any 9\nfight any dice 1 on score\noption turning no\nmodify fight hits double if "
              "enemy flanked\n"
              "modify fight dice none if flanked\npiece red cavalry c5 north\npiece blue infantry d6 "
              "south\n" RED_MOVES,
         "c6 east"},
        {SHOVING "objective e5 3\n" SHOVED, "retreat d5 e5"},
        {SHOVING
         "limit 1\noption retreats chosen\noption battles optional\nobjective d5 5\npiece red infantry d5 "
         "north\npiece blue infantry d6 south\nplay\nroll 6 1\nend\nend\nend\nattack d6\nroll 6 1\n",
         "stand d5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_plays(frontier_veteran, cases[i][0], cases[i][1]);
    assert_avoids(frontier_veteran, SHOVING "option retreats chosen\nobjective d5 5\ndamage d5 2\n" SHOVED,
                  "stand");
}

static void hints_explain_shots_retreats_and_rallies(void **unused)
{
    (void)unused;
    static const char *const cases[][3] = {
        {RIFLES "piece red infantry d3 north\npiece blue maxim d6 south\ndamage d6 1\n" RED_MOVES,
         "shoot d3 d6",
         "It shoots at the enemy at d6 with 2 dice: it takes 1.0 of the enemy's 2 strength on average, 25% "
         "to destroy it."},
        {RIFLES "piece red infantry d3 north\npinned d3\n" FAR_BLUE RED_MOVES, "rally d3",
         "It rallies, so that it can move"},
        {SHOVING "objective e5 3\n" SHOVED, "retreat d5 e5",
         "It gives ground, and takes e5, worth 3 points."},
        {SHOVING "option retreats chosen\nobjective d5 5\n" SHOVED, "stand d5",
         "It pays 1 of its 3 strength to keep the objective at d5."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reason(cases[i][0], cases[i][1], cases[i][2]);
}

/* The cache's key must hold all that a throw depends on. Gives the number of battles compared. */
static int assert_exchanges_true(const Setup *setup, const Position *position)
{
    Slots leaders = position->phase == PHASE_BATTLE ? frontier_leaders(setup, position) : 0;
    for (Slots set = leaders; set; set = rest_of(set)) {
        int leader = first_id(position->common.mover, set);
        Fight fight = frontier_fight(setup, position, leader);
        Tolls odds = frontier_exchange(setup, position, clash_led_by(setup, position, leader));
        for (int i = 0; i < 2; i++) {
            Damage damage = frontier_damage(setup, &fight.throws[i], &fight.encounters[i].enemy);
            assert_true(fabs((i ? odds.taken : odds.dealt).ousted - damage.lost - damage.retreats) < 0.001);
        }
    }
    return size_of(leaders);
}

static void the_tactics_hold_under_any_rules(void **unused)
{
    (void)unused;
    static Policy *const policies[] = {frontier_pick, frontier_recruit, frontier_veteran};
    int battles = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        Text file = {0};
        Rng rng = rng_stream(seed, 0);
        text_printf(
            &file,
            HEAD "board 6 6\nlimit 4\ngrid %s\nwood b4\ntown e3\nhill 1 c4:d4\nwall c3/c4\nriver-line d3/d4\n"
                 "objective c4 2\n",
            seed % 2 ? "hexes" : "squares");
        for (int i = 0; i < 5; i++) {
            static const char *const troops[] = {"infantry", "field-gun", "command", "cavalry", "infantry"};
            text_printf(&file, "piece red %s %c2 n\npiece blue %s %c5 s\n", troops[i], 'a' + i, troops[i],
                        'f' - i);
        }
        invent_house_rules(&rng, 6, 6, &file);
        Session *session = open_text(text_string(&file));
        text_free(&file);
        while (!stack_over(session_stack(session))) {
            const Frame *frame = top_frame(session);
            battles += assert_exchanges_true(setup_of(frame->scenario), position_of(frame->state));
            play_soundly(session, DRAW_FROM(&rng, policies), &rng);
        }
        session_close(session);
    }
    assert_true(battles > 30);
}

/* Twelve dice a side on `score` fall in 38 million ways, which no search may try to visit. */
static void a_roll_of_many_dice_is_not_counted_out(void **unused)
{
    (void)unused;
    Session *session = open_text(
        HEAD
        "limit 1\nstrength any 40\nfight any dice 12 on score\noption battles optional\nobjective d6 3 blue\n"
        "piece red infantry d5 north\npiece blue infantry d6 south\nplay\nroll 1 6\nend\nend\nend\n");
    const Frame *frame = top_frame(session);
    Agent *marshal = agent_new("marshal:nodes=500", 1, NULL);
    Action action = 0;
    assert_true(agent_decide(marshal, frame, NULL, &action));
    assert_int_equal(decision_of(action).verb, ATTACK);
    assert_true(frontier_game.check(frame->scenario, frame->state,
                                    score_tactics.veteran(frame->scenario, frame->state, &(Rng){1}), NULL));
    agent_free(marshal);
    session_close(session);
}

static void every_practice_scenario_can_be_played(void **unused)
{
    (void)unused;
    int hexes = 0, shooting = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Text file = {0};
        frontier_write_practice(&frontier_game, &(Rng){seed}, false, &file);
        Session *session = open_text(text_string(&file));
        hexes += setup_of(top_frame(session)->scenario)->grid.hexes;
        shooting += setup_of(top_frame(session)->scenario)->has_shooting;
        session_close(session);
        text_free(&file);
    }
    assert_in_range(hexes, 5, 25);
    assert_in_range(shooting, 5, 25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_players_shoot_rally_and_heed_the_going),
        cmocka_unit_test(the_veteran_makes_the_most_of_the_rules),
        cmocka_unit_test(hints_explain_shots_retreats_and_rallies),
        cmocka_unit_test(the_tactics_hold_under_any_rules),
        cmocka_unit_test(a_roll_of_many_dice_is_not_counted_out),
        cmocka_unit_test(every_practice_scenario_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

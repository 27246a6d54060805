/* Orders for the computer: how they are read and described, and how each player keeps to them. */
#include "turns.h"

#include "agents/agent.h"
#include "games/frontier/ai/obedience.h"
#include "games/frontier/ai/outlook.h"

#define LINES                                                                                                \
    HEAD "board 8 10\nlimit 6\nobjective d5 3\npiece red infantry c2 north\npiece red infantry e2 north\n"   \
         "piece red cavalry g2 north\npiece red wagon d1 north\npiece blue infantry c9 south\n"              \
         "piece blue infantry e9 south\npiece blue cavalry g9 south\n"

static const char *const players[] = {"recruit", "veteran", "marshal:nodes=60"};

/* What one side did in a game. */
typedef struct Conduct {
    int attacks;
    int furthest;  /* north, of any of Red's pieces */
    int rash;      /* moves that ended where an enemy could come alongside in one move */
    int strayed;   /* the most that Red's horse was from its wagon, as a turn ended */
    Square horse;  /* where Red's horse last stood */
    uint64_t hash; /* of Red's first turn */
} Conduct;

static void watch(const Frame *frame, Action action, Conduct *conduct)
{
    const Position *position = position_of(frame->state);
    Decision decision = decision_of(action);
    conduct->attacks += decision.verb == ATTACK;
    conduct->furthest = greater(conduct->furthest, decision.verb == MOVE ? y_of(decision.to) + 1 : 0);
    const Setup *setup = setup_of(frame->scenario);
    for (Slots set = decision.verb == MOVE ? position->standing[BLUE] : 0; set; set = rest_of(set)) {
        int enemy = first_id(BLUE, set);
        conduct->rash += distance(setup, decision.to, position->pieces[enemy].square) <=
                         troop_of(setup, position, enemy)->move + 1;
    }
    conduct->horse = position->pieces[2].square;
    if (frame->state->round == 1)
        conduct->hash = scramble(conduct->hash + action);
    if (decision.verb == END && is_standing(position, 2) && is_standing(position, 3) &&
        frame->state->round > 1)
        conduct->strayed =
            greater(conduct->strayed, distance(setup, conduct->horse, position->pieces[3].square));
}

/* Plays a whole game, in which every action must be legal and obedient, and tells what Red did. */
static Conduct conduct_in(const char *file, const char *red, const char *blue, uint64_t seed)
{
    Session *session = open_text(file);
    Agent *agents[] = {agent_new(red, seed, NULL), agent_new(blue, seed, NULL)};
    Rng dice = {seed};
    Conduct conduct = {0};
    for (const Frame *frame; (frame = top_frame(session))->state->actor != NOBODY;) {
        Action action = 0;
        if (frame->state->actor == DICE) {
            assert_true(session_roll(session, &dice, NULL, NULL));
            continue;
        }
        assert_true(agent_decide(agents[frame->state->actor], frame, NULL, &action));
        assert_true(frontier_game.check(frame->scenario, frame->state, action, NULL));
        assert_true(frontier_obeys(setup_of(frame->scenario), position_of(frame->state), action));
        if (frame->state->actor == RED)
            watch(frame, action, &conduct);
        assert_true(session_apply(session, action, NULL, NULL));
    }
    agent_free(agents[RED]);
    agent_free(agents[BLUE]);
    session_close(session);
    return conduct;
}

static void every_player_keeps_to_its_tasks(void **unused)
{
    (void)unused;
    for (int i = 0; i < COUNT_OF(players); i++) {
        assert_in_range(conduct_in(LINES "task red any hold a1:h3\n", players[i], "sentry", 1).furthest, 0,
                        3);
        assert_int_equal(conduct_in(LINES "task red g2 hold a4\n", players[i], "sentry", 1).horse,
                         square_at(0, 3));
        assert_int_equal(conduct_in(LINES "task red g2 hold\n", players[i], "sentry", 1).horse,
                         square_at(6, 1));
        Conduct attack = conduct_in(LINES "task red any attack\n", players[i], "sentry", 1);
        assert_true(attack.attacks > 0 && attack.rash > 0);
        assert_true(
            conduct_in(LINES "task red any hold\ntask red g2 attack c9\nlimit 8\n", players[i], "sentry", 1)
                .attacks > 0);
        assert_in_range(conduct_in(LINES "task red cavalry escort wagon\n", players[i], "sentry", 1).strayed,
                        1, 2);
        Conduct back = conduct_in(LINES "task red any keep-back\n", players[i], "sentry", 1);
        assert_int_equal(back.attacks, 0);
        assert_int_equal(back.rash, 0);
        Conduct delay = conduct_in(LINES "task red any delay\n", players[i], "sentry", 1);
        assert_int_equal(delay.attacks, 0);
        assert_true(delay.furthest >= 5);
    }
}

static void the_last_task_that_has_begun_holds(void **unused)
{
    (void)unused;
    assert_int_equal(
        conduct_in(LINES "task red any hold\ntask red g2 from 4 hold g6\n", "veteran", "sentry", 1).furthest,
        6);
    /* One move is left, and a march may fall a step short of the fastest. */
    assert_in_range(
        conduct_in(LINES "task red any hold\ntask red g2 from 6 hold g6\n", "veteran", "sentry", 1).furthest,
        3, 4);
    assert_true(
        conduct_in(LINES "task red any hold\ntask red infantry free\n", "veteran", "sentry", 1).furthest >=
        5);
}

static void a_bold_commander_attacks_far_more_than_a_cautious_one(void **unused)
{
    (void)unused;
    for (int i = 0; i < COUNT_OF(players); i++) {
        int bold = 0, cautious = 0;
        for (uint64_t seed = 0; seed < 3; seed++) {
            bold += conduct_in(LINES "commander red bold\n", players[i], "sentry", seed).attacks;
            cautious += conduct_in(LINES "commander red cautious\n", players[i], "sentry", seed).attacks;
        }
        assert_true(bold > 2 * cautious);
    }
}

static void no_player_reads_the_other_sides_orders(void **unused)
{
    (void)unused;
    static const char *const files[] = {
        LINES "limit 2\noption initiative red\n",
        LINES "limit 2\noption initiative red\ntask blue any keep-back\ncommander blue cautious\n",
    };
    assert_true(conduct_in(files[0], "marshal:nodes=1500", "recruit", 3).hash ==
                conduct_in(files[1], "marshal:nodes=1500", "recruit", 3).hash);
}

static void orders_bind_no_person(void **unused)
{
    (void)unused;
    session_close(open_text(LINES "task red any hold\n" RED_MOVES "move c2 c4 north\nend\n"));
    assert_reason(LINES "task red g2 hold g6\n" RED_MOVES, "move g2 g4 north", "Its orders are to hold g6.");
}

/* The rules make some battles compulsory, some retreats forced and some activations scarce. */
static void something_is_always_left_to_do(void **unused)
{
    (void)unused;
    static const char *const orders[] = {"hold",     "hold c3:f6",           "attack",   "attack e5", "delay",
                                         "delay b2", "escort any-artillery", "keep-back"};
    for (uint64_t seed = 0; seed < 24; seed++) {
        Rng rng = {seed};
        Text file = {0};
        frontier_write_practice(&frontier_game, &rng, false, &file);
        text_printf(&file, "limit 4\ncommander red %s\ncommander blue bold\n",
                    seed % 2 ? "cautious" : "bold");
        text_printf(&file, "task red any %s\ntask blue any-infantry %s\n", orders[seed % 8],
                    orders[seed / 3]);
        conduct_in(text_string(&file), "veteran", "recruit", seed);
        text_free(&file);
    }
}

#define RELIEF LINES "arrive 3 red cavalry a1 north\nname-arrival red 1 The Greys\nlabel d5 the Mill\n"

static void orders_are_described_by_side(void **unused)
{
    (void)unused;
    Session *session = open_text(RELIEF "commander blue bold\ntask red any-infantry from 2 attack d5 a1:b1\n"
                                        "task red arrival 1 escort d1\ntask blue any keep-back\n");
    Json json = {.out = &(Text){0}};
    put_object(&json, NULL);
    frontier_game.describe(top_frame(session)->scenario, &json);
    assert_includes(
        read_back(&json),
        "{'tasks':{'red':{'commander':'steady','list':[{'whom':'any-infantry','from':2,'order':'attack',"
        "'squares':['a1','b1','d5'],'ward':null,'pieces':[0,1]},{'whom':'arrival "
        "1','ward':'d1','pieces':[4]}],"
        "'sentences':['From sequence 2, any infantry: attack d5 (the Mill) and a1 to b1.',"
        "'The Greys: escort the wagon that starts at d1.']},'blue':{'commander':'bold','list':[{'sentence':"
        "'The whole force: keep back, out of the enemy`s reach.'}]}}}");
    session_close(session);
}

static void a_restated_task_follows_its_piece(void **unused)
{
    (void)unused;
    Session *session = open_text(
        RELIEF "task red g2 from 4 hold b3:a2\ntask red c2 attack\ntask red arrival 1 escort c2\n" RED_MOVES
               "move g2 g4 north\numpire remove c2\nend\nend\n");
    json_t *answer = ask(session, "scenario");
    const char *file = json_string_value(json_object_get(answer, "file"));
    assert_contains(file, "task red g4 from 3 hold a2:b3\ntask red arrival 1 free\n");
    session_close(open_text(file));
    json_decref(answer);
    session_close(session);
}

static void assert_faulty(const char *file, const char *fragment)
{
    Problems problems = {0};
    assert_null(session_open(file, strlen(file), &problems));
    assert_contains(problems.kept[0].message, fragment);
}

static void faulty_orders_are_refused_with_the_cause(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {LINES "task red\n", "say whom it is about"},
        {LINES "task red c9 hold\n", "no piece of red's starts at c9"},
        {LINES "task red arrival 1 hold\n", "red has no arrival number 1"},
        {LINES "task red cavalary hold\n", "did you mean 'cavalry'"},
        {LINES "task red any atack\n", "'attack'"},
        {LINES "task red any hold z9\n", "z9"},
        {LINES "task red any attack d5 from 3\n", "'from' comes before the order"},
        {LINES "task red c2 escort c2\n", "cannot escort itself"},
        {LINES "task red any hold a1 a2 a3 a4 a5 a6 a7 a8 a9 b1 b2 b3 b4 b5 b6 b7 b8\n", "at most 16"},
        {LINES "commander red rash\n", "bold"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_faulty(cases[i][0], cases[i][1]);
    Text file = {0};
    text_add(&file, LINES);
    for (int i = 0; i <= MOST_TASKS; i++)
        text_add(&file, "task red any hold\n");
    assert_faulty(text_string(&file), "at most 64 tasks");
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_player_keeps_to_its_tasks),
        cmocka_unit_test(the_last_task_that_has_begun_holds),
        cmocka_unit_test(a_bold_commander_attacks_far_more_than_a_cautious_one),
        cmocka_unit_test(no_player_reads_the_other_sides_orders),
        cmocka_unit_test(orders_bind_no_person),
        cmocka_unit_test(something_is_always_left_to_do),
        cmocka_unit_test(orders_are_described_by_side),
        cmocka_unit_test(a_restated_task_follows_its_piece),
        cmocka_unit_test(faulty_orders_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

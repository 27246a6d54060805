/* What holds for every agent in every game. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "agents/search/history.h"
#include "agents/search/playout.h"
#include "core/ai/maths.h"
#include "core/generate/generator.h"
#include "games/games.h"
#include "lab/matchup.h"
#include "support/check.h"

static const char *const specs[] = {"random", "recruit",         "veteran",
                                    "sentry", "mcts:nodes=2000", "marshal:nodes=400"};

static Session *open_generated(const Game *game, Scale scale, int limit)
{
    Text file = {0};
    generate_scenario(game, (Recipe){7, scale, MISSION_MEETING, .hexes = false}, &file);
    text_printf(&file, "limit %d\n", limit);
    Session *session = open_text(text_string(&file));
    text_free(&file);
    return session;
}

/* Asks the agent as the page does, and checks all that it says. */
static bool checked_decision(void *agent, const Stack *stack, Action *action, Error *error)
{
    const Frame *frame = stack_top(stack);
    const Game *game = frame->scenario->game;
    assert_true(agent_begin(agent, frame));
    do
        assert_true(game->check(frame->scenario, frame->state, agent_choice(agent), error));
    while (!agent_think(agent, 0));
    *action = agent_choice(agent);
    Text reason = {0};
    agent_reason(agent, &reason);
    assert_true(reason.length > 10 && reason.data[reason.length - 1] == '.');
    text_free(&reason);
    return game->check(frame->scenario, frame->state, *action, error);
}

static void reset_agent(void *agent, uint64_t seed)
{
    agent_reset(agent, seed);
}

static char *game_played(const Game *game, Contestant contestant, uint64_t seed)
{
    Session *session = open_generated(game, SCALE_SMALL, 2);
    assert_true(matchup_record(session, (Contestant[]){contestant, contestant}, seed, NULL));
    Text file = {0};
    session_write(session, &file);
    session_close(session);
    return text_take(&file);
}

static void play_is_legal_and_fixed_by_the_seed(void **unused)
{
    (void)unused;
    for (const Game *const *game = all_games; *game; game++)
        for (int i = 0; i < COUNT_OF(specs); i++) {
            TimedAgent timed = {agent_new(specs[i], 0, NULL), NULL};
            char *checked = game_played(*game, (Contestant){timed.agent, reset_agent, checked_decision}, 1);
            char *again = game_played(*game, contestant_of(&timed), 1);
            assert_string_equal(checked, again);
            free(checked);
            free(again);
            agent_free(timed.agent);
        }
}

/* An agent whose every slice is taken to last a millisecond. */
typedef struct Watched {
    Agent *agent;
    const Scenario *scenario;
    int round, slices, most_slices;
} Watched;

static bool watched_decision(void *self, const Stack *stack, Action *action, Error *error)
{
    (void)error;
    Watched *watched = self;
    const Frame *frame = stack_top(stack);
    if (frame->scenario != watched->scenario || frame->state->round != watched->round)
        watched->slices = 0;
    watched->scenario = frame->scenario;
    watched->round = frame->state->round;
    assert_true(agent_begin(watched->agent, frame));
    for (int slice = 0; !agent_think(watched->agent, slice / 1000.0); slice++)
        watched->slices++;
    if (watched->slices > watched->most_slices)
        watched->most_slices = watched->slices;
    *action = agent_choice(watched->agent);
    return true;
}

static void all_the_decisions_of_a_turn_share_its_time(void **unused)
{
    (void)unused;
    for (const Game *const *game = all_games; *game; game++) {
        Session *session = open_generated(*game, SCALE_LARGE, 1);
        Watched sides[2] = {{.agent = agent_new("marshal:time=0.03", 1, NULL)},
                            {.agent = agent_new("mcts:time=0.03", 1, NULL)}};
        Contestant contestants[2] = {{&sides[RED], NULL, watched_decision},
                                     {&sides[BLUE], NULL, watched_decision}};
        assert_true(matchup_record(session, contestants, 1, NULL));
        for (int side = RED; side <= BLUE; side++) {
            assert_in_range(sides[side].most_slices, 15, 30);
            agent_free(sides[side].agent);
        }
        session_close(session);
    }
}

static Session *open_at_first_decision(const Game *game)
{
    Session *session = open_generated(game, SCALE_SMALL, 6);
    Rng dice = {1};
    while (top_frame(session)->state->actor == DICE)
        assert_true(session_roll(session, &dice, NULL, NULL));
    return session;
}

/* Gives the slices that it took. */
static int think_about(Agent *agent, const Session *session)
{
    int slices = 0;
    assert_true(agent_begin(agent, top_frame(session)));
    while (!agent_think(agent, 0))
        slices++;
    agent_choice(agent);
    return slices;
}

static void an_agent_that_is_asked_again_has_its_whole_allowance(void **unused)
{
    (void)unused;
    Agent *agent = agent_new("mcts:nodes=4000", 1, NULL);
    int first = 0;
    for (int asked = 0; asked < 12; asked++) {
        Session *session = open_at_first_decision(all_games[0]);
        int slices = think_about(agent, session);
        first = asked ? first : slices;
        assert_true(first > 0 && 2 * slices >= first);
        session_close(session);
    }
    agent_free(agent);
}

static bool goes_on(History *history, const Session *session, const char *choice)
{
    bool follows;
    Action action;
    assert_true(history_extend(history, top_frame(session), &follows));
    assert_true(session_read_action(session, choice, &action, NULL));
    history_choose(history, action);
    return follows;
}

static void the_history_knows_when_the_game_has_gone_on(void **unused)
{
    (void)unused;
#define DUEL(more)                                                                                           \
    "sandtable 1\ngame frontier\nboard 5 5\n" more                                                           \
    "piece red infantry a1 north\npiece red infantry c1 north\n"                                             \
    "piece red infantry e3 north\npiece blue infantry e5 south\npiece blue infantry a5 south\nplay\nroll 6 " \
    "1\n"
    static const struct {
        const char *file, *choice;
        bool goes_on;
    } steps[] = {
        {DUEL(""), "move a1 a2 north", false},
        {DUEL(""), "move a1 a2 north", false}, /* asked twice */
        {DUEL("") "move a1 a2 north\n", "move c1 c2 north", true},
        {DUEL("") "move a1 a2 north\nmove c1 d1 north\n", "move e3 e4 north", false}, /* advice not taken */
        {DUEL("limit 3\n") "move a1 a2 north\nmove c1 d1 north\nmove e3 e4 north\n", "end", false},
        {DUEL("limit 3\n") "move a1 a2 north\nmove c1 d1 north\nmove e3 e4 north\nend\n", "attack e4", true},
        {DUEL("limit 3\n") "move a1 a2 north\nmove c1 d1 north\nmove e3 e4 north\nend\nattack e4\nroll 1 6\n",
         "hold", true},
        {DUEL("limit 3\n") "move c1 c3 north\n", "end", false}, /* another game, at an earlier point */
    };
    History history = {0};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Session *session = open_text(steps[i].file);
        assert_int_equal(goes_on(&history, session, steps[i].choice), steps[i].goes_on);
        session_close(session);
    }
    buffer_free(&history.buffer);
}

static void the_network_favours_no_colour_and_corrects_the_sum(void **unused)
{
    (void)unused;
#define FIELD(us, them, roll)                                                                                \
    "sandtable 1\ngame frontier\nobjective e5 3 " them "\nexit " us " any 1 a9\npiece " us                   \
    " infantry c4 north\npiece " us " field-gun d1 north\npiece " them " cavalry c6 south\npiece " them      \
    " command e5 south\narrive 3 " us " infantry a1 north\nplay\nend\nroll " roll "\n"
#define ISLAND(us, them, roll)                                                                               \
    "sandtable 1\ngame marnon\narea home town " us "\narea near open\narea city fortress " them              \
    "\nlink near home city\nplace " us " near I 3inf 1art\nplace " them " city I 2cav\nplay\nroll " roll     \
    "\nfirst\n"
    static const char *const files[][2] = {{FIELD("red", "blue", "6 1"), FIELD("blue", "red", "1 6")},
                                           {ISLAND("red", "blue", "6 1"), ISLAND("blue", "red", "1 6")}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        double chances[2], sum = 0;
        float terms[MOST_FEATURES] = {0};
        for (int swapped = 0; swapped < 2; swapped++) {
            Session *session = open_text(files[i][swapped]);
            chances[swapped] = evaluate(top_frame(session)->scenario, top_frame(session)->state, terms);
            session_close(session);
        }
        for (int term = 0; term < MOST_FEATURES; term++)
            sum += terms[term];
        assert_float_equal(chances[0] + chances[1], 1, 1e-4);
        assert_true(fabs(chances[1] - logistic(sum)) > 1e-4);
    }
}

static int one_part(const State *state)
{
    (void)state;
    return 0;
}

enum { DICE_THROWN = 5 };

typedef struct Throw {
    State state;
    uint8_t faces[DICE_THROWN];
} Throw;

static void keep_faces(const Scenario *scenario, State *state, const uint8_t *faces, Events *events)
{
    (void)scenario;
    (void)events;
    memcpy(((Throw *)state)->faces, faces, DICE_THROWN);
}

static void a_set_of_playouts_shows_each_face_of_each_die_and_is_fair(void **unused)
{
    (void)unused;
    Scenario scenario = {.game = &(Game){.tactics = &(Tactics){.part = one_part}, .roll = keep_faces},
                         .state_size = sizeof(Throw),
                         .limit = 9};
    Throw from = {.state = {.actor = DICE, .dice = DICE_THROWN, .round = 1}}, thrown;
    int doubles = 0;
    for (int set = 0; set < 1000; set++) {
        unsigned seen[DICE_THROWN] = {0};
        for (int i = 0; i < SET_SIZE; i++) {
            Playout playout =
                playout_from(&(Frame){&scenario, &from.state}, &thrown.state, 3, SET_SIZE * set + i);
            playout_step(&playout);
            for (int die = 0; die < DICE_THROWN; die++)
                seen[die] |= 1U << thrown.faces[die];
            doubles += thrown.faces[0] == thrown.faces[1];
        }
        for (int die = 0; die < DICE_THROWN; die++)
            assert_int_equal(seen[die], 0x7e);
    }
    assert_in_range(doubles, 900, 1100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_is_legal_and_fixed_by_the_seed),
        cmocka_unit_test(all_the_decisions_of_a_turn_share_its_time),
        cmocka_unit_test(an_agent_that_is_asked_again_has_its_whole_allowance),
        cmocka_unit_test(the_history_knows_when_the_game_has_gone_on),
        cmocka_unit_test(the_network_favours_no_colour_and_corrects_the_sum),
        cmocka_unit_test(a_set_of_playouts_shows_each_face_of_each_die_and_is_fair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Checks each decision, roll and view along seeded random games. */
#include "support/conformance.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/ai/tactics.h"
#include "core/generate/generator.h"
#include "play/view.h"
#include "support/check.h"
#include "support/odds_by_rolls.h"

enum { GENERATED = 12, ROUNDS = 6, POOL_SIZE = 256, LINE_SIZE = 96, TRIALS = 24 };
enum { MOST_DICE_LISTED = 3, ODDS_WANTED = 15 };

/* One game's run. The pool holds actions that were legal somewhere, to be tried where they may not be. */
typedef struct Run {
    const Game *game;
    Rng rng;
    char pool[POOL_SIZE][LINE_SIZE];
    int pooled;
    int refusals, odds_checked, rolls_checked;
} Run;

typedef struct Listed {
    Action *actions;
    size_t count;
} Listed;

static bool one_in(Run *run, uint32_t n)
{
    return rng_below(&run->rng, n) == 0;
}

static int compare_actions(const void *a, const void *b)
{
    Action x = *(const Action *)a, y = *(const Action *)b;
    return (x > y) - (x < y);
}

static bool is_among(const Listed *listed, Action action)
{
    return bsearch(&action, listed->actions, listed->count, sizeof action, compare_actions);
}

static Listed list_actions(const Frame *top)
{
    Listed listed = {malloc(top->scenario->most_actions * sizeof(Action)), 0};
    assert_non_null(listed.actions);
    listed.count = top->scenario->game->list(top->scenario, top->state, listed.actions);
    assert_in_range(listed.count, 1, top->scenario->most_actions);
    qsort(listed.actions, listed.count, sizeof(Action), compare_actions);
    for (size_t i = 1; i < listed.count; i++)
        assert_true(listed.actions[i - 1] != listed.actions[i]);
    return listed;
}

/* ---- Decisions ---- */

static void listed_actions_are_accepted_as_text(Run *run, const Session *session, const Listed *listed)
{
    const Frame *top = top_frame(session);
    Text line = {0};
    for (size_t i = 0; i < listed->count; i++) {
        assert_true(top->scenario->game->check(top->scenario, top->state, listed->actions[i], NULL));
        if (!one_in(run, 1 + (uint32_t)listed->count / TRIALS))
            continue;
        Action read = 0;
        Error error;
        text_cut(&line, 0);
        top->scenario->game->format(top->scenario, top->state, listed->actions[i], &line);
        if (!session_read_action(session, line.data, &read, &error))
            fail_msg("'%s' is listed but refused: %s", line.data, error.message);
        assert_true(read == listed->actions[i]);
        int place = run->pooled < POOL_SIZE ? run->pooled++ : (int)rng_below(&run->rng, POOL_SIZE);
        assert_true(word_copy(word_of(line.data), run->pool[place], LINE_SIZE, false));
    }
    text_free(&line);
}

/* An action from the pool, with some of its words taken from another. */
static void write_near_miss(Run *run, Text *line)
{
    Words first = {.at = run->pool[rng_below(&run->rng, (uint32_t)run->pooled)]};
    Words second = {.at = run->pool[rng_below(&run->rng, (uint32_t)run->pooled)]};
    for (Word mine, theirs; read_name(&first, "", &mine, NULL);) {
        Word word = read_name(&second, "", &theirs, NULL) && one_in(run, 4) ? theirs : mine;
        text_printf(line, "%.*s ", word.length, word.text);
    }
}

static void only_listed_actions_are_accepted(Run *run, const Session *session, const Listed *listed)
{
    Text line = {0};
    for (int trial = 0; trial < TRIALS && run->pooled; trial++) {
        Action action = 0;
        Error error = {0};
        text_cut(&line, 0);
        write_near_miss(run, &line);
        if (!session_read_action(session, line.data, &action, &error)) {
            assert_true(strlen(error.message) > 10);
            run->refusals++;
        } else if (!is_among(listed, action)) {
            fail_msg("'%s' is accepted but not listed", line.data);
        }
    }
    text_free(&line);
}

static void tactics_keep_to_the_rules(Run *run, const Frame *top, const Listed *listed)
{
    const Scenario *scenario = top->scenario;
    const Tactics filled = tactics_of(scenario->game), *tactics = &filled;
    Policy *const policies[] = {tactics->recruit, tactics->veteran, tactics->stand_still, tactics->playout};
    for (int i = 0; i < COUNT_OF(policies); i++)
        assert_true(is_among(listed, policies[i](scenario, top->state, &run->rng)));

    Action candidates[8];
    size_t count = tactics->candidates(scenario, top->state, candidates, COUNT_OF(candidates));
    assert_in_range(count, 1, COUNT_OF(candidates));
    for (size_t i = 0; i < count; i++)
        assert_true(is_among(listed, candidates[i]));

    float values[MOST_FEATURES];
    tactics->measure(scenario, top->state, values);
    for (int i = 0; i < tactics->feature_count; i++)
        assert_true(isfinite(values[i]));
    assert_in_range(tactics->part(top->state), 0, MOST_PARTS - 1);
    NetworkInputs inputs = {0};
    float sum = 0;
    if (tactics->encode)
        tactics->encode(scenario, top->state, values, &inputs);
    for (int column = 0; column < INPUT_WIDTH; column++) {
        sum += inputs.global[RED][column] + inputs.global[BLUE][column];
        for (int item = 0; item < inputs.count; item++)
            sum += inputs.items[item][column];
    }
    assert_true(isfinite(sum));
    for (const Relation *link = inputs.relations; link < inputs.relations + inputs.relation_count; link++)
        assert_true(link->item < inputs.count && link->other < inputs.count && link->kind < RELATION_KINDS);
}

static void an_action_can_be_put_in_words(const Frame *top, Action action)
{
    Text order = {0}, reason = {0};
    top->scenario->game->order(top->scenario, top->state, action, &order);
    tactics_of(top->scenario->game).explain(top->scenario, top->state, action, &reason);
    assert_true(order.length && reason.length);
    text_free(&order);
    text_free(&reason);
}

/* Half the games are played by recruits with a few random steps, since random armies seldom meet. */
static Action check_decision(Run *run, const Session *session, bool purposeful)
{
    const Frame *top = top_frame(session);
    const Game *game = top->scenario->game;
    Listed listed = list_actions(top);
    Action action = purposeful && !one_in(run, 5)
                        ? tactics_of(game).recruit(top->scenario, top->state, &run->rng)
                        : game->pick(top->scenario, top->state, &run->rng);
    assert_true(is_among(&listed, action));
    if (one_in(run, 4)) {
        listed_actions_are_accepted_as_text(run, session, &listed);
        only_listed_actions_are_accepted(run, session, &listed);
        an_action_can_be_put_in_words(top, action);
    }
    if (one_in(run, 16))
        tactics_keep_to_the_rules(run, top, &listed);
    run->odds_checked += assert_odds_match_rolls(top, action, MOST_DICE_LISTED + one_in(run, 4));
    /* A map attack with few enough dice to list is seldom chosen, so look for one among the rest. */
    for (size_t i = 0; i < listed.count && run->odds_checked < ODDS_WANTED; i++)
        run->odds_checked += assert_odds_match_rolls(top, listed.actions[i], MOST_DICE_LISTED + 1);
    free(listed.actions);
    return action;
}

/* ---- Rolls ---- */

/* The chance of each state that the awaited roll leads to, less what the other count gives it. */
typedef struct Ledger {
    const Frame *frame;
    Text states;
    double balance[256];
    int count;
    double total;
} Ledger;

/* False if the roll would only be rolled again. */
static bool enter_roll(Ledger *ledger, const uint8_t *faces, double chance)
{
    const Scenario *scenario = ledger->frame->scenario;
    size_t size = scenario->state_size;
    State *after = malloc(size);
    assert_non_null(after);
    memcpy(after, ledger->frame->state, size);
    scenario->game->roll(scenario, after, faces, NULL);
    bool counts = memcmp(after, ledger->frame->state, size) != 0;
    int index = 0;
    while (index < ledger->count && memcmp(ledger->states.data + (size_t)index * size, after, size) != 0)
        index++;
    assert_in_range(index, 0, COUNT_OF(ledger->balance) - 1);
    if (index == ledger->count) {
        text_add_bytes(&ledger->states, (const char *)after, size);
        ledger->count++;
    }
    ledger->balance[index] += counts ? chance : 0;
    free(after);
    return counts;
}

static bool enter_effect(void *context, const uint8_t *faces, double chance)
{
    Ledger *ledger = context;
    assert_true(enter_roll(ledger, faces, -chance * ledger->total));
    return true;
}

static void chances_are_the_count_over_every_roll(const Frame *top)
{
    Ledger ledger = {.frame = top};
    uint8_t faces[MOST_DICE_LISTED];
    memset(faces, 1, sizeof faces);
    do
        ledger.total += enter_roll(&ledger, faces, 1);
    while (next_roll(faces, top->state->dice));
    top->scenario->game->chances(top->scenario, top->state, enter_effect, &ledger);
    for (int i = 0; i < ledger.count; i++)
        assert_true(fabs(ledger.balance[i]) < 1e-9);
    text_free(&ledger.states);
}

/* ---- Whole games ---- */

static void assert_json(Text *text)
{
    json_error_t error;
    json_t *value = json_loads(text_string(text), JSON_REJECT_DUPLICATES, &error);
    if (!value)
        fail_msg("%s in %s", error.text, text_string(text));
    json_decref(value);
    text_free(text);
}

static void the_position_can_be_shown(const Session *session)
{
    Text text = {0};
    view_position(session, &(Json){.out = &text});
    assert_json(&text);
    view_draw(session, false, &text);
    assert_null(strchr(text_string(&text), '\033'));
    text_free(&text);
}

static void take_step(Run *run, Session *session, bool purposeful)
{
    const Frame *top = top_frame(session);
    Text told = {0};
    Json json = {.out = &told};
    Events events = {.json = &json};
    put_array(&json, NULL);
    if (side_to_act(top->state)) {
        assert_true(session_apply(session, check_decision(run, session, purposeful), &events, NULL));
    } else {
        if (top->state->dice <= MOST_DICE_LISTED && one_in(run, 4)) {
            chances_are_the_count_over_every_roll(top);
            run->rolls_checked++;
        }
        assert_true(session_roll(session, &run->rng, &events, NULL));
    }
    put_close(&json);
    assert_json(&told);

    Error error;
    top = top_frame(session);
    if (!top->scenario->game->invariants(top->scenario, top->state, &error))
        fail_msg("an invariant is broken: %s", error.message);
    if (one_in(run, 64) || stack_over(session_stack(session)))
        the_position_can_be_shown(session);
}

/* Loading takes the steps with no events, so this also shows that telling a step does not change it. */
static void the_file_gives_the_game_back(const Session *session)
{
    Text saved = {0}, again = {0};
    session_write(session, &saved);
    Session *loaded = open_text(saved.data);
    session_write(loaded, &again);
    assert_string_equal(again.data, saved.data);
    const Frame *outer = &session_stack(session)->outer;
    assert_memory_equal(session_stack(loaded)->outer.state, outer->state, outer->scenario->state_size);
    session_close(loaded);
    text_free(&saved);
    text_free(&again);
}

static void play_through(Run *run, Text *header, bool purposeful)
{
    text_printf(header, "limit %d\n", ROUNDS);
    Session *session = open_text(header->data);
    Text description = {0};
    view_scenario(session, &(Json){.out = &description});
    assert_json(&description);
    while (!stack_over(session_stack(session)))
        take_step(run, session, purposeful);
    assert_in_range(top_frame(session)->state->result, RED, DRAW);
    the_file_gives_the_game_back(session);
    session_close(session);
    text_free(header);
}

static void add_random_options(Run *run, Text *header)
{
    for (int i = 0; game_option(run->game, i); i++) {
        const OptionRule *option = game_option(run->game, i);
        const char *value = option->values[rng_below(&run->rng, 3)];
        if (value)
            text_printf(header, "option %s %s\n", option->name, value);
    }
}

void assert_game_conforms(const Game *game, const char *const *headers)
{
    static Run run;
    run = (Run){.game = game, .rng = rng_stream(1, 0)};
    Text header = {0};
    assert_non_null(headers[0]);
    for (; *headers; headers++) {
        text_add(&header, *headers);
        play_through(&run, &header, true);
    }
    for (uint64_t seed = 0; seed < GENERATED; seed++) {
        if (game->generator)
            generate_scenario(game, (Recipe){seed, SCALE_SMALL, SEED_CHOOSES, .hexes = false}, &header);
        else
            text_add(&header, headers[-1]);
        add_random_options(&run, &header);
        play_through(&run, &header, seed % 2);
    }
    /* The checks above are only worth something if the games came to them. */
    assert_true(run.refusals > 1000);
    assert_true(run.odds_checked >= ODDS_WANTED || game->odds == default_odds);
    assert_true(run.rolls_checked > 20);
}

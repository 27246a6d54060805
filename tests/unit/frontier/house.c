/* House rules: any rule set conforms, its odds are the count over every roll, and Frontier is one. */
#include "table.h"

#include <math.h>

#include "games/frontier/rules/legal.h"
#include "games/frontier/rules/odds.h"
#include "games/frontier/rules/outcome.h"
#include "games/frontier/rules/sequence.h"
#include "lab/bench.h"
#include "soak/invent.h"
#include "support/conformance.h"
#include "support/odds_by_rolls.h"

/* Two lines close enough to shoot and fight at once. */
#define LINES                                                                                                \
    HEAD                                                                                                     \
        "board 6 6\nwood b4\ntown e3\nhill 1 c4:d4\nriver f4\nwall a3/a4 c3/c4\nriver-line d3/d4\n"          \
        "objective c4 2\npiece red infantry a2 n\npiece red infantry c3 n\npiece red cavalry d2 n\n"         \
        "piece red field-gun b1 n\npiece red command c2 n\npiece red maxim e2 n\npiece blue infantry a5 s\n" \
        "piece blue infantry c5 s\npiece blue cavalry e5 s\npiece blue field-gun d6 s\npiece blue command "  \
        "b5 s\n"

static char *invented(uint64_t seed)
{
    Text header = {0};
    Rng rng = rng_stream(seed, 7);
    text_printf(&header, LINES "grid %s\n", seed % 3 ? "squares" : "hexes");
    for (int i = OPTION_MODIFIERS; i <= OPTION_INITIATIVE; i++)
        text_printf(&header, "option %s %s\n", frontier_options[i].name,
                    frontier_options[i].values[between(&rng, 0, 1)]);
    invent_house_rules(&rng, 6, 6, &header);
    return text_take(&header);
}

static void invented_rule_sets_conform(void **unused)
{
    (void)unused;
    char *headers[19] = {0};
    for (int i = 0; i + 1 < COUNT_OF(headers); i++)
        headers[i] = invented((uint64_t)i);
    Game game = frontier_game;
    game.generator = NULL;
    assert_game_conforms(&game, (const char *const *)headers);
    for (int i = 0; headers[i]; i++)
        free(headers[i]);
}

/* ---- Odds ---- */

enum { MOST_COUNTED = 4 };

/* Counts what becomes of the target over every roll, going by the events that players see. */
typedef struct Count {
    const Setup *setup;
    int target, strength;
    Damage damage;
    bool too_many;
} Count;

typedef struct Seen {
    int loss;
    bool lost, pinned, retreats, done;
} Seen;

static bool is(const json_t *event, const char *key, const char *value)
{
    return json_is_string(json_object_get(event, key)) &&
           strcmp(json_string_value(json_object_get(event, key)), value) == 0;
}

static void see_event(const Count *count, const json_t *event, Seen *seen)
{
    const json_t *id = json_object_get(json_object_get(event, "piece"), "id");
    if (seen->done || !id || json_integer_value(id) != count->target)
        return;
    /* A retreat that cannot be made is past the point that the odds tell of. */
    if (is(event, "reason", "no-retreat"))
        seen->retreats = seen->done = true;
    else if (is(event, "type", "damage"))
        seen->loss += (int)json_integer_value(json_object_get(event, "loss"));
    seen->pinned |= is(event, "type", "pin");
    seen->lost |= is(event, "type", "removal");
}

static void count_rolls(Count *count, const Position *before, Seen so_far, double chance);

static void count_position(Count *count, Position *position, Seen seen, double chance)
{
    bool own = position->strike.from != NOWHERE && position->strike.target == count->target;
    bool waits = position->reply.from != NOWHERE && position->reply.target == count->target;
    if (!seen.done && (waits || (own && position->phase == PHASE_HITS))) {
        count_rolls(count, position, seen, chance);
    } else {
        count->damage.lost += seen.lost * chance;
        count->damage.loss += (seen.lost ? count->strength : seen.loss) * chance;
        count->damage.retreats +=
            (!seen.lost && (seen.retreats || (own && position->phase == PHASE_RETREAT))) * chance;
        count->damage.pinned += (!seen.lost && seen.pinned) * chance;
    }
}

/* With no dice awaited, it takes the first retreat. */
static void count_rolls(Count *count, const Position *before, Seen so_far, double chance)
{
    const Scenario *scenario = &count->setup->common;
    uint8_t faces[MOST_COUNTED] = {1, 1, 1, 1};
    chance /= pow(6, before->common.dice);
    count->too_many |= chance < 1 / pow(6, MOST_COUNTED) / 2;
    while (!count->too_many) {
        Scratch scratch;
        Position *position = copy_position(count->setup, before, &scratch);
        Json json = {.out = &(Text){0}};
        Action retreats[MOST_FACINGS + 1];
        put_array(&json, NULL);
        if (before->common.dice)
            frontier_roll(scenario, &position->common, faces, &(Events){.json = &json});
        else if (frontier_list(scenario, &position->common, retreats))
            frontier_apply(scenario, &position->common, retreats[0], &(Events){.json = &json});
        json_t *events = read_back(&json);
        Seen seen = so_far;
        for (size_t i = 0; i < json_array_size(events); i++)
            see_event(count, json_array_get(events, i), &seen);
        json_decref(events);
        count_position(count, position, seen, chance);
        if (!next_roll(faces, before->common.dice))
            break;
    }
}

static void assert_near(const json_t *odds, const char *who, const char *key, double counted)
{
    const json_t *stated = json_object_get(odds, phrase_of("%s%s", who, key).text);
    assert_non_null(stated);
    if (fabs(json_number_value(stated) - counted) > 1e-9)
        fail_msg("%s%s is %g, but counts to %g", who, key, json_number_value(stated), counted);
}

/* Adds to `totals` if the rolls were few enough to count. */
static void check_odds(const Frame *frame, Action action, Damage *totals)
{
    const Setup *setup = setup_of(frame->scenario);
    Json json = {.out = &(Text){0}};
    put_object(&json, NULL);
    assert_true(frontier_game.odds(frame->scenario, frame->state, action, &json, NULL, NULL));
    json_t *odds = read_back(&json);
    Scratch scratch;
    Position *position = copy_position(setup, position_of(frame->state), &scratch);
    frontier_apply(frame->scenario, &position->common, action, NULL);
    bool declared = position->phase == PHASE_MELEE || position->phase == PHASE_SHOOTING;
    for (int i = 0;
         declared && position->common.dice < MOST_COUNTED && i < 1 + (position->phase == PHASE_MELEE); i++) {
        const char *who = i ? "attacker" : "defender";
        int id = (int)json_integer_value(json_object_get(json_object_get(odds, who), "id"));
        Count count = {.setup = setup, .target = id, .strength = position->strengths[id]};
        count_rolls(&count, position, (Seen){.pinned = position->pinned[side_of(id)] & slot_bit(id)}, 1);
        if (count.too_many)
            continue;
        assert_near(odds, who, "Lost", count.damage.lost);
        assert_near(odds, who, "Loss", count.damage.loss);
        assert_near(odds, who, "Retreats", count.damage.retreats);
        assert_near(odds, who, "Pinned", count.damage.pinned);
        *totals = (Damage){totals->lost + count.damage.lost, totals->loss + count.damage.loss,
                           totals->retreats + count.damage.retreats, totals->pinned + count.damage.pinned};
    }
    json_decref(odds);
}

static void odds_are_the_count_over_every_roll(void **unused)
{
    (void)unused;
    Damage totals = {0};
    for (uint64_t seed = 100; seed < 140; seed++) {
        char *header = invented(seed);
        Session *session = open_text(header);
        Rng rng = rng_stream(seed, 0);
        for (int checked = 0; checked < 3 && !stack_over(session_stack(session));) {
            const Frame *frame = top_frame(session);
            if (frame->state->actor == DICE) {
                assert_true(session_roll(session, &rng, NULL, NULL));
                continue;
            }
            Action action = frontier_pick(frame->scenario, frame->state, &rng);
            if (decision_of(action).verb == ATTACK || decision_of(action).verb == SHOOT) {
                check_odds(frame, action, &totals);
                checked++;
            }
            assert_true(session_apply(session, action, NULL, NULL));
        }
        session_close(session);
        free(header);
    }
    assert_true(totals.lost > 5 && totals.loss > totals.lost + 5 && totals.retreats > 2 && totals.pinned > 1);
}

static void twenty_dice_with_a_hit_table_have_the_binomial_odds(void **unused)
{
    (void)unused;
    Session *session =
        open_text(HEAD "piece red infantry c2 n\npiece blue infantry c4 s\nstrength any 99\n"
                       "table volley 1-4 miss 5-6 hit\ntable nerve 1-3 hit 4-6 retreat\nhit any on nerve\n"
                       "shoot any range 2 dice 20 on volley\n" RED_MOVES);
    const Frame *frame = top_frame(session);
    Json json = {.out = &(Text){0}};
    put_object(&json, NULL);
    assert_true(frontier_game.odds(frame->scenario, frame->state,
                                   action_of(SHOOT, square_at(2, 1), square_at(2, 3), 0), &json, NULL, NULL));
    json_t *odds = read_back(&json);
    assert_near(odds, "defender", "Loss", 20.0 / 6);
    assert_near(odds, "defender", "Retreats", 1 - pow(5.0 / 6, 20));
    json_decref(odds);
    session_close(session);
}

/* ---- Frontier as a rule set ---- */

#define WRITTEN_OUT                                                                                          \
    "option modifiers none\nmodify fight die -1 per level if attacking\n"                                    \
    "modify fight die -1 if not attacking and enemy higher\nmodify fight die -1 per foe\n"                   \
    "modify fight die -1 if attacking and over-river\n"                                                      \
    "modify fight die -1 if attacking and in river and not over-river\n"                                     \
    "modify fight die -1 if is any-cavalry and in wood\n"                                                    \
    "modify fight die -1 if attacking and is any-cavalry and enemy in wood and not in wood\n"

static uint64_t signature_of(const char *header, const char *walls, const char *rules)
{
    Text file = {0};
    text_printf(&file, "%s\noption walls %s\n%s", header, walls, rules);
    Session *session = open_text(file.data);
    Bench bench;
    assert_true(bench_run(session_stack(session), 150, 1, &bench, NULL));
    session_close(session);
    text_free(&file);
    return bench.signature;
}

static void the_modifiers_written_out_play_the_same_games(void **unused)
{
    (void)unused;
    const char *const headers[] = {LINES, LINES "hill 2 c4\nriver a3:b3\nwood d3:d5\n", LINES "grid hexes\n"};
    for (int i = 0; i < COUNT_OF(headers); i++) {
        uint64_t usual = signature_of(headers[i], "sight", "");
        assert_int_equal(signature_of(headers[i], "sight", WRITTEN_OUT), usual);
        assert_int_not_equal(signature_of(headers[i], "sight", "option modifiers none\n"), usual);
        assert_int_equal(
            signature_of(headers[i], "cover", WRITTEN_OUT "modify fight die -1 if attacking and over-wall\n"),
            signature_of(headers[i], "cover", ""));
        assert_int_equal(signature_of(headers[i], "rampart",
                                      WRITTEN_OUT "modify fight die -2 if attacking and over-wall\n"),
                         signature_of(headers[i], "rampart", ""));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invented_rule_sets_conform),
        cmocka_unit_test(odds_are_the_count_over_every_roll),
        cmocka_unit_test(twenty_dice_with_a_hit_table_have_the_binomial_odds),
        cmocka_unit_test(the_modifiers_written_out_play_the_same_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

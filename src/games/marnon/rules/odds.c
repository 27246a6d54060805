/* Every distinct effect of a roll. Dice are counted by their faces, never listed.

   If k dice show one face, give that the weight m^k / k!, for any fixed m. The chance of a whole tally is
   then the product of its six weights, over the same for all tallies. So a set of tallies is a series in the
   number of dice, and choosing the next face's count multiplies it. With m a sixth of the dice, no term
   overflows. Counts of a face that have the same effect on the target are taken together. */
#include "games/marnon/rules/odds.h"

#include <string.h>

#include "core/incidents/run.h"
#include "games/marnon/rules/legal.h"

typedef struct Series {
    int first; /* the terms before this one are zero, and are not set */
    double terms[MOST_COMBAT_DICE + 1];
} Series;

typedef struct Counter {
    const HouseRules *rules;
    Force target;
    int dice;
    double weights[MOST_COMBAT_DICE + 1], whole;
    int telling[6], telling_count; /* the faces that do something, in the order in which they are counted */
    FaceCounts low, high;          /* how many dice show each face, in the tallies that are in hand */
    RollOutcomes *found;
    ChanceVisitor
        *visit; /* takes what has been found whenever the list is full; may be NULL for a formation */
    void *context;
    bool stopped;
} Counter;

static bool face_routs(const HouseRules *rules, int face)
{
    return face == 6 && rules->routs;
}

/* The fewest dice of a face beyond which more do no more, after those of the lower faces. */
static int enough_of(const Counter *counter, int face)
{
    const HouseRules *rules = counter->rules;
    int result = rules->doubles[face];
    if (face_routs(rules, face) && result >= DOUBLE_RETREAT)
        return ROUT_SIXES;
    int doubles = doubles_felt(rules, result, counter->target.troops);
    for (int lower = 1; lower < face; lower++)
        doubles -= rules->doubles[lower] == result ? least(counter->low.of[lower] / 2, doubles) : 0;
    return face_routs(rules, face) && 2 * doubles < ROUT_SIXES ? ROUT_SIXES : 2 * doubles;
}

/* Term `n` of the series once from `low` to `high` dice of another face are added. */
static double term_with(const Counter *counter, const Series *series, int low, int high, int n)
{
    double sum = 0;
    for (int k = low; k <= least(high, n - series->first); k++)
        sum += counter->weights[k] * series->terms[n - k];
    return sum;
}

/* One of the tallies in hand, with all the dice in it. */
static FaceCounts whole_tally(const Counter *counter)
{
    FaceCounts tally = counter->low;
    int left = counter->dice;
    for (int face = 1; face <= 6; face++)
        left -= tally.of[face];
    for (int face = 1; face <= 6; face++) {
        int more = least(left, counter->high.of[face] - tally.of[face]);
        tally.of[face] += more;
        left -= more;
    }
    return tally;
}

static void visit_found(Counter *counter)
{
    for (int i = 0; i < counter->found->count && !counter->stopped; i++) {
        const RollOutcome *outcome = &counter->found->outcomes[i];
        uint8_t faces[MOST_COMBAT_DICE];
        for (int face = 1, filled = 0; face <= 6; filled += outcome->tally.of[face++])
            memset(faces + filled, face, (size_t)outcome->tally.of[face]);
        counter->stopped = !counter->visit(counter->context, faces, outcome->chance);
    }
    counter->found->count = 0;
}

static void add_outcome(Counter *counter, double weight)
{
    RollOutcomes *found = counter->found;
    if (weight / counter->whole <= 0)
        return;
    Blow blow = blow_of(counter->rules, &counter->low, counter->target);
    int i = found->count - 1;
    while (i >= 0 && memcmp(&found->outcomes[i].blow, &blow, sizeof blow) != 0)
        i--;
    if (i < 0) {
        if (found->count == MOST_BLOWS)
            visit_found(counter);
        i = found->count++;
        found->outcomes[i] = (RollOutcome){blow, whole_tally(counter), 0};
    }
    found->outcomes[i].chance += weight / counter->whole;
}

static void count_face(Counter *counter, int depth, const Series *series)
{
    int face = counter->telling[depth];
    int enough = enough_of(counter, face);
    for (int low = 0, high = -1; low + series->first <= counter->dice && !counter->stopped; low = high + 1) {
        bool next_routs = low + 1 == ROUT_SIXES && face_routs(counter->rules, face);
        high = low >= enough ? counter->dice : low | !next_routs;
        counter->low.of[face] = low;
        counter->high.of[face] = high;
        if (depth == counter->telling_count - 1) {
            add_outcome(counter, term_with(counter, series, low, high, counter->dice));
            continue;
        }
        Series next;
        next.first = series->first + low;
        for (int n = next.first; n <= counter->dice; n++)
            next.terms[n] = term_with(counter, series, low, high, n);
        count_face(counter, depth + 1, &next);
    }
}

static void count_faces(Counter *counter)
{
    int dice = counter->dice;
    for (int face = 1; face <= 6; face++) {
        counter->high.of[face] = dice;
        /* A six is always counted, so that some face is. */
        if (face == 6 || counter->rules->doubles[face] != DOUBLE_NOTHING)
            counter->telling[counter->telling_count++] = face;
    }
    Series idle;
    idle.first = 0;
    idle.terms[0] = counter->weights[0] = counter->whole = 1;
    for (int k = 1; k <= dice; k++) {
        counter->weights[k] = counter->weights[k - 1] * dice / (6.0 * k);
        idle.terms[k] = idle.terms[k - 1] * dice * (6 - counter->telling_count) / (6.0 * k);
        counter->whole *= (double)dice / k;
    }
    counter->found->count = 0;
    count_face(counter, 0, &idle);
}

void marnon_count_outcomes(RollOutcomes *roll, const HouseRules *rules, int dice, Force target)
{
    count_faces(&(Counter){.rules = rules, .target = target, .dice = dice, .found = roll});
}

static void visit_blows(const Setup *setup, const Position *position, ChanceVisitor *visit, void *context)
{
    RollOutcomes found;
    Counter counter = {
        .rules = &setup->rules,
        .target = combat_force(position, position->phase == PHASE_ATTACK_ROLL ? DEFENDERS : ATTACKERS),
        .dice = position->state.dice,
        .found = &found,
        .visit = visit,
        .context = context,
    };
    count_faces(&counter);
    visit_found(&counter);
}

void marnon_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context)
{
    const Position *position = position_of(state);
    if (in_combat(position))
        visit_blows(setup_in(scenario, state), position, visit, context);
    else if (awaits_incident(position))
        incidents_chances(scenario, state, visit, context);
    else if (position->phase == PHASE_ACTIVATION_ROLL)
        diced_number_chances(setup_in(scenario, state)->armies[state->mover].activations, visit, context);
    else if (position->phase == PHASE_INCOME)
        diced_number_chances((DicedNumber){.dice = state->dice, .sides = 6}, visit, context);
    else if (visit(context, (const uint8_t[]){2, 1}, 0.5))
        visit(context, (const uint8_t[]){1, 2}, 0.5);
}

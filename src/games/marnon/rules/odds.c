/* Exact chances. Dice are counted by their faces, never listed.

   If k dice show one face, give that the weight m^k / k!, for any fixed m. The chance of a whole tally is
   then the product of its six weights, over the same for all tallies. So a set of tallies is a series in the
   number of dice, and choosing the next face's count multiplies it. With m a sixth of the dice, no term
   overflows. Counts of a face that have the same effect on the target are taken together. */
#include "games/marnon/rules/odds.h"

#include <string.h>

#include "games/marnon/rules/legal.h"

typedef struct Series {
    int first; /* the terms before this one are zero, and are not set */
    double terms[MOST_COMBAT_DICE + 1];
} Series;

/* The faces that do something, in the order in which they are counted. */
static const int telling_faces[] = {1, 3, 4, 5, 6};

/* The fewest dice of a face beyond which more do no more. */
static int enough_of(const RollOutcomes *roll, int face)
{
    Troops troops = roll->target.troops;
    if (face == 6)
        return roll->rules->routs ? ROUT_SIXES : 2 * troops_total(troops);
    if (face == 1 || face == 3)
        return 2 * troops_count(troops, face == 1 ? ART : CAV);
    return 2 *
           (troops_count(troops, INF) + (roll->rules->engineers_are_foot ? troops_count(troops, ENG) : 0));
}

/* Term `n` of the series once from `low` to `high` dice of another face are added. */
static double term_with(const RollOutcomes *roll, const Series *series, int low, int high, int n)
{
    double sum = 0;
    for (int k = low; k <= least(high, n - series->first); k++)
        sum += roll->weights[k] * series->terms[n - k];
    return sum;
}

static void add_outcome(RollOutcomes *roll, const FaceCounts *tally, double weight)
{
    Blow blow = blow_of(roll->rules, tally, roll->target);
    int i = roll->count - 1;
    while (i >= 0 && memcmp(&roll->outcomes[i].blow, &blow, sizeof blow) != 0)
        i--;
    if (i < 0) {
        i = roll->count++;
        roll->outcomes[i] = (RollOutcome){blow, *tally, 0};
    }
    roll->outcomes[i].chance += weight / roll->whole;
}

static void count_face(RollOutcomes *roll, int depth, const Series *series, FaceCounts *tally)
{
    int face = telling_faces[depth];
    int enough = enough_of(roll, face);
    for (int low = 0, high = -1; low + series->first <= roll->dice && low <= enough; low = high + 1) {
        high = low == enough ? roll->dice : least(low + 1, enough - 1);
        tally->of[face] = low;
        if (depth == COUNT_OF(telling_faces) - 1) {
            add_outcome(roll, tally, term_with(roll, series, low, high, roll->dice));
            continue;
        }
        Series next;
        next.first = series->first + low;
        for (int n = next.first; n <= roll->dice; n++)
            next.terms[n] = term_with(roll, series, low, high, n);
        count_face(roll, depth + 1, &next, tally);
    }
}

void marnon_count_outcomes(RollOutcomes *roll, const HouseRules *rules, int dice, Force target)
{
    roll->rules = rules;
    roll->target = target;
    roll->dice = dice;
    roll->count = 0;
    memset(roll->weights, 0, sizeof roll->weights);
    roll->weights[0] = roll->whole = 1;
    for (int k = 1; k <= dice; k++) {
        roll->weights[k] = roll->weights[k - 1] * dice / (6.0 * k);
        roll->whole *= (double)dice / k;
    }
    Series twos;
    twos.first = 0;
    memcpy(twos.terms, roll->weights, (size_t)(dice + 1) * sizeof *twos.terms);
    FaceCounts tally = {0};
    count_face(roll, 0, &twos, &tally);
}

/* Fills in what one part may suffer, and gives the chance that none of its troops are left in the fight. */
static double weigh_part(const Setup *setup, const MapAttack *attack, int part, MapOdds *odds)
{
    Force target = attack->force[part];
    RollOutcomes roll;
    marnon_count_outcomes(&roll, &setup->rules, attack->dice[!part], target);
    double cleared = 0;
    for (int i = 0; i < roll.count; i++) {
        Blow blow = roll.outcomes[i].blow;
        double chance = roll.outcomes[i].chance;
        odds->routed[part] += blow.rout ? chance : 0;
        odds->retreat[part] += blow.retreats ? chance : 0;
        for (int kind = 0; kind < TROOP_KINDS; kind++)
            odds->losses[part][kind] += chance * troops_count(blow.losses, kind);
        if (part == DEFENDERS && attack->cornered)
            blow = blow_when_cornered(&setup->rules, blow, target);
        cleared += blow_clears(blow, target) ? chance : 0;
    }
    return cleared;
}

MapOdds marnon_attack_odds(const Setup *setup, const MapAttack *attack)
{
    MapOdds odds = {0};
    double stopped = weigh_part(setup, attack, ATTACKERS, &odds);
    double cleared = weigh_part(setup, attack, DEFENDERS, &odds);
    odds.taken = stopped < 1 ? cleared * (1 - stopped) : 0;
    return odds;
}

static void visit_blows(const Setup *setup, const Position *position, ChanceVisitor *visit, void *context)
{
    int dice = position->state.dice;
    RollOutcomes roll;
    marnon_count_outcomes(
        &roll, &setup->rules, dice,
        combat_force(position, position->phase == PHASE_ATTACK_ROLL ? DEFENDERS : ATTACKERS));
    for (int i = 0; i < roll.count; i++) {
        uint8_t faces[MOST_COMBAT_DICE];
        memset(faces, 2, (size_t)dice);
        int filled = 0;
        for (int face = 1; face <= 6; face++)
            for (int k = 0; k < roll.outcomes[i].tally.of[face]; k++)
                faces[filled++] = (uint8_t)face;
        if (roll.outcomes[i].chance > 0 && !visit(context, faces, roll.outcomes[i].chance))
            return;
    }
}

/* For a roll of which only the total matters. */
static void visit_totals(int dice, ChanceVisitor *visit, void *context)
{
    double chances[5 * MOST_INCOME + 1] = {1}; /* by the pips above one on each die */
    for (int die = 1; die <= dice; die++) {
        for (int pips = 5 * die; pips >= 0; pips--) {
            for (int last = 1; last <= least(pips, 5); last++)
                chances[pips] += chances[pips - last];
            chances[pips] /= 6;
        }
    }
    for (int pips = 0; pips <= 5 * dice; pips++) {
        uint8_t faces[MOST_INCOME] = {0};
        for (int die = 0, left = pips; die < dice; left -= faces[die++] - 1)
            faces[die] = (uint8_t)(1 + least(left, 5));
        if (!visit(context, faces, chances[pips]))
            return;
    }
}

void marnon_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context)
{
    const Position *position = position_of(state);
    if (in_combat(position))
        visit_blows(setup_of(scenario), position, visit, context);
    else if (position->phase != PHASE_INITIATIVE)
        visit_totals(state->dice, visit, context);
    else if (visit(context, (const uint8_t[]){2, 1}, 0.5))
        visit(context, (const uint8_t[]){1, 2}, 0.5);
}

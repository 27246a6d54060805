/* The distinct effects of each roll, and who throws it. */
#include "core/incidents/run.h"
#include "games/frontier/rules/battle.h"
#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/columns.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/odds.h"
#include "games/frontier/rules/sequence.h"
#include "games/frontier/rules/shooting.h"

/* Visits a set of one die's faces that have the same effect, unless it is empty. */
static bool visit_faces(unsigned faces, ChanceVisitor *visit, void *context)
{
    return !faces || visit(context, (uint8_t[]){(uint8_t)first_of(faces)}, size_of(faces) / 6.0);
}

static void visit_falls(const Setup *setup, const Position *position, ChanceVisitor *visit, void *context)
{
    Gun gun = gun_of(setup, position, position->subject);
    unsigned harmless = 0;
    for (Drift drift = 0; drift < DRIFTS; drift++) {
        if (!frontier_effect_faces(setup, position, gun, fall_of_shot(setup, gun, position->target, drift)))
            harmless |= drift_faces(drift);
        else if (!visit_faces(drift_faces(drift), visit, context))
            return;
    }
    visit_faces(harmless, visit, context);
}

static void visit_effects(const Setup *setup, const Position *position, ChanceVisitor *visit, void *context)
{
    int victim = piece_at(position, position->fell);
    Gun gun = gun_of(setup, position, position->subject);
    bool hit_already = !setup->gun_hits_offset && (position->hit[side_of(victim)] & slot_bit(victim));
    unsigned telling = hit_already ? 0 : frontier_effect_faces(setup, position, gun, position->fell);
    if (visit_faces(telling, visit, context))
        visit_faces(ALL_FACES & ~telling, visit, context);
}

static void visit_table(const Setup *setup, const Position *position, ChanceVisitor *visit, void *context)
{
    int subject = position->subject;
    DieTable table = position->phase == PHASE_REVEAL
                         ? frontier_blind_odds(setup, position, position->pieces[subject].troop)
                     : position->phase == PHASE_ENTRY ? frontier_entry_table(&setup->columns[subject])
                                                      : frontier_arrival_table(&setup->columns[subject]);
    for (int row = 0; row < table.count; row++)
        if (!visit(context, (uint8_t[]){(uint8_t)first_of(table.rows[row].faces)},
                   die_table_chance(&table, row)))
            return;
}

int frontier_awaited_throws(const Setup *setup, const Position *position, Throw throws[2])
{
    if (position->phase == PHASE_MELEE) {
        Fight fight = frontier_fight(setup, position, position->subject);
        memcpy(throws, fight.throws, sizeof fight.throws);
        return 2;
    }
    if (position->phase == PHASE_SHOOTING) {
        Encounter shot = shot_of(setup, position, position->subject, piece_at(position, position->target));
        throws[0] = frontier_throw(setup, position, &shot);
    } else if (position->phase == PHASE_HITS) {
        throws[0] = frontier_hit_throw(setup, troop_of(setup, position, position->strike.target),
                                       position->strike.effect.hits);
    }
    return position->phase == PHASE_SHOOTING || position->phase == PHASE_HITS;
}

void frontier_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context)
{
    const Position *position = position_of(state);
    Throw throws[2];
    int count = frontier_awaited_throws(setup_in(scenario, state), position, throws);
    if (count)
        frontier_throw_chances(throws, count, visit, context);
    else if (position->phase == PHASE_SETUP)
        setup_chances(scenario, visit, context);
    else if (position->phase == PHASE_EVENT)
        incidents_chances(scenario_in_force(scenario, state), state, visit, context);
    else if (position->phase == PHASE_ARRIVAL || position->phase == PHASE_ENTRY ||
             position->phase == PHASE_REVEAL)
        visit_table(setup_in(scenario, state), position, visit, context);
    else if (position->phase == PHASE_FALL)
        visit_falls(setup_in(scenario, state), position, visit, context);
    else if (position->phase == PHASE_EFFECT)
        visit_effects(setup_in(scenario, state), position, visit, context);
    else if (position->phase == PHASE_ACTIVATIONS)
        diced_number_chances(setup_in(scenario, state)->forces[state->mover].activations, visit, context);
    else if (visit(context, (uint8_t[]){6, 1}, 0.5))
        visit(context, (uint8_t[]){1, 6}, 0.5);
}

int frontier_thrower(const Scenario *scenario, const State *state, int die)
{

    const Position *position = position_of(state);
    if (position->phase == PHASE_INITIATIVE || position->phase == PHASE_SETUP)
        return die % 2 ? BLUE : RED;
    if (position->phase == PHASE_EVENT)
        return incidents_thrower(scenario_in_force(scenario, state), state);
    if (position->phase == PHASE_REVEAL)
        return side_of(position->subject);
    if (position->phase == PHASE_HITS)
        return side_of(position->strike.target);
    bool defending =
        position->phase == PHASE_MELEE &&
        die >= frontier_fight(setup_in(scenario, state), position, position->subject).throws[0].dice;
    bool own_men = position->phase == PHASE_EFFECT && side_at(position, state->mover, position->fell);
    return own_men || defending ? enemy_of(state->mover) : state->mover;
}

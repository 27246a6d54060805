/* The distinct effects of each roll, and who throws it. */
#include "games/frontier/rules/battle.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/sequence.h"

enum { ALL_FACES = 0x7e };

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
        if (!frontier_effect_faces(setup, position, gun, fall_of_shot(gun, position->target, drift)))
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
    bool hit_already = position->hit[side_of(victim)] & slot_bit(victim);
    unsigned telling = hit_already ? 0 : frontier_effect_faces(setup, position, gun, position->fell);
    if (visit_faces(telling, visit, context))
        visit_faces(ALL_FACES & ~telling, visit, context);
}

/* A 1 always strikes, and a 6 misses whenever any face does. */
static void visit_melees(const Setup *setup, const Position *position, ChanceVisitor *visit, void *context)
{
    Powers powers = frontier_fight(setup, position, position->subject).powers;
    int attacker = striking_faces(powers.attacker);
    int defender = striking_faces(powers.defender);
    for (int misses = 0; misses < 4; misses++) {
        uint8_t faces[2] = {misses & 1 ? 6 : 1, misses & 2 ? 6 : 1};
        int ways = (misses & 1 ? 6 - attacker : attacker) * (misses & 2 ? 6 - defender : defender);
        if (ways && !visit(context, faces, ways / 36.0))
            return;
    }
}

void frontier_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context)
{
    const Position *position = position_of(state);
    if (position->phase == PHASE_FALL)
        visit_falls(setup_of(scenario), position, visit, context);
    else if (position->phase == PHASE_EFFECT)
        visit_effects(setup_of(scenario), position, visit, context);
    else if (position->phase == PHASE_MELEE)
        visit_melees(setup_of(scenario), position, visit, context);
    else if (visit(context, (uint8_t[]){6, 1}, 0.5))
        visit(context, (uint8_t[]){1, 6}, 0.5);
}

int frontier_thrower(const Scenario *scenario, const State *state, int die)
{
    (void)scenario;
    const Position *position = position_of(state);
    if (position->phase == PHASE_INITIATIVE)
        return die == 0 ? RED : BLUE;
    bool own_men = position->phase == PHASE_EFFECT && side_at(position, state->mover, position->fell);
    return own_men || die == 1 ? enemy_of(state->mover) : state->mover;
}

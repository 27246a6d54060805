/* Counts what is yet to come as if it had come, by its chance. */
#include "games/marnon/ai/prospects.h"

#include "core/incidents/prospects.h"
#include "games/marnon/ai/means.h"

/* Revenue is counted for no more turns than this, as the area may change hands again. */
enum { REVENUE_TURNS = 4 };

/* What an event is worth to the appraisal's side. */
typedef struct Windfall {
    float points, funds;
} Windfall;

static Windfall windfall_of(const Appraisal *a, int index)
{
    const Scenario *scenario = &a->setup->scenario;
    const State *state = &a->position->state;
    const Incident *incident = incident_at(scenario, index);
    Payoff stakes = incident->stakes;
    int own = a->side, enemy = enemy_of(own), rounds = scenario->limit - state->round;
    rounds += incident->trigger.kind == WHEN_HOLDS;
    float once = (float)incident_chance_within(scenario, state, index, rounds);
    int repeats = least(incident->most - incident_times(scenario, state, index), rounds) - 1;
    float times = once * (1 + (float)(repeats > 0 ? repeats : 0) * (float)incident_chance(incident) / 2);
    /* More than all the map's points could make up. */
    float war = 2 * a->tables->all_points + (float)(state->awarded[RED] + state->awarded[BLUE] + 1);
    return (Windfall){
        times * (stakes.points[own] - stakes.points[enemy]) +
            once * war * (stakes.wins[own] - stakes.wins[enemy]),
        times * (stakes.brought[own] - stakes.brought[enemy] + stakes.removed[enemy] - stakes.removed[own])};
}

/* The areas that must be held share the event's worth, and the fewer are lacking the more each counts. */
static void share_among_areas(Appraisal *a, const Trigger *trigger, Windfall windfall)
{
    int lacking = 0;
    for (int area = 0; area < a->setup->area_count; area++)
        lacking += selected(&trigger->places, area) && a->position->holder[area] != trigger->side;
    a->lead += lacking ? 0 : windfall.points;
    for (int area = 0; area < a->setup->area_count; area++) {
        if (!selected(&trigger->places, area))
            continue;
        int among = lacking + (a->position->holder[area] == trigger->side);
        float share = (trigger->side == a->side ? 1.0F : -1.0F) / (float)among;
        a->areas[area].swing += greater(0, share * windfall.points);
        a->areas[area].bounty += greater(0, share * windfall.funds);
    }
}

static void count_event(Appraisal *a, int index)
{
    const Trigger *trigger = &incident_at(&a->setup->scenario, index)->trigger;
    Windfall windfall = windfall_of(a, index);
    if (trigger->kind == WHEN_HOLDS) {
        share_among_areas(a, trigger, windfall);
    } else if (trigger->kind == WHEN_LOSES) {
        int lacking = trigger->number - incident_progress(&a->setup->scenario, &a->position->state, index);
        bool own = trigger->side == a->side;
        a->loss_points[!own] +=
            greater(0, own ? -windfall.points : windfall.points) / greater(1, (float)lacking);
    } else {
        a->lead += windfall.points;
    }
}

void marnon_appraise_prospects(Appraisal *appraisal)
{
    const Setup *setup = appraisal->setup;
    const Position *position = appraisal->position;
    int turns = least(setup->scenario.limit - position->state.round, REVENUE_TURNS);
    for (int area = 0; setup->has_revenue && area < setup->area_count; area++)
        appraisal->areas[area].bounty += (float)(setup->areas[area].revenue * turns);
    for (int i = 0; i < setup->reinforcement_count; i++) {
        const Reinforcement *due = awaited(setup, position, setup->reinforcements[i].side, i);
        if (due)
            appraisal->areas[due->area].bounty += (float)troops_cost(&setup->rules, due->troops);
    }
    for (int i = 0; i < incident_count(&setup->scenario); i++)
        if (incident_pending(&setup->scenario, &position->state, i))
            count_event(appraisal, i);
}

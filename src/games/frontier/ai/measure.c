/* The features of a position, for the evaluation. Each is Red's figure less Blue's, and points are counted in
   units of one ordinary piece, so that they mean the same on any map. */
#include <math.h>

#include "games/frontier/ai/census.h"
#include "games/frontier/ai/tactics.h"

/* What a side can bring to one objective. */
typedef struct Claim {
    float soonest; /* in moves; beyond the end of the game if it cannot come in time */
    float weight;  /* its pieces that can come in time, the nearer and stronger counting for more */
} Claim;

static Claim claim_on(const Census *census, int side, int objective)
{
    const Setup *setup = census->setup;
    const Position *position = census->position;
    const ArmyCounts *army = &census->armies[side];
    Claim claim = {MOST_ROUNDS, 0};
    for (Slots set = army->present | position->waiting[side]; set; set = rest_of(set)) {
        int id = first_id(side, set);
        const Troop *troop = troop_of(setup, position, id);
        Start start = start_of(setup, position, id, moves_left(census, id));
        int far = distances_of(setup, troop)->to_post[objective][start.square];
        if (far == FAR || far > 2 * troop->move * start.turns)
            continue;
        float moves =
            (float)far / (float)greater(2 * troop->move, 1) + (float)(army->turns - start.turns) * (far > 0);
        claim.soonest = smaller(claim.soonest, moves);
        claim.weight +=
            expected_share(setup, position, id) * (might_of(setup, position, id) + 1) / (6 + 2 * moves);
    }
    return claim;
}

/* Adds the objectives' features. Gives how far they are likely to move Red's lead. */
static float measure_objectives(const Census *census, float *values)
{
    const Setup *setup = census->setup;
    float swing = 0;
    for (int i = 0; i < setup->objective_count; i++) {
        float points = (float)objective_stake(setup, census->position, i);
        Claim red = claim_on(census, RED, i);
        Claim blue = claim_on(census, BLUE, i);
        int holder = likely_holder(setup, census->position, i);
        float held = (float)((holder == RED) - (holder == BLUE));
        float garrison = holder != NOBODY && is_garrisoned(setup, census->position, holder, i) ? held : 0;
        float race = saturate(blue.soonest - red.soonest, 1);
        /* The holder keeps it unless the other side can come, and then it goes by their weights. */
        float inertia = 0.15F + 0.6F * garrison * garrison;
        float likely =
            (red.weight - blue.weight + inertia * held + 0.5F * race * (red.weight + blue.weight > 0)) /
            (red.weight + blue.weight + inertia + 0.5F * (red.weight + blue.weight > 0));
        if ((holder == RED && blue.weight == 0) || (holder == BLUE && red.weight == 0))
            likely = held;
        swing += points * (likely - held);
        float share = points / (census->unit * 4 + setup->board_tables->objective_points / 2);
        values[FEATURE_REACH] += share * race;
        values[FEATURE_GARRISON] += share * garrison;
        values[FEATURE_PRESSURE] += share * saturate(red.weight - blue.weight, 2);
    }
    return swing;
}

static float share_of(float red, float blue)
{
    return red + blue > 0 ? (red - blue) / (red + blue) : 0;
}

static float clipped(float x)
{
    return larger(smaller(x, 5), -5);
}

static void measure_score(const Census *census, float swing, float *values)
{
    const ArmyCounts *red = &census->armies[RED];
    const ArmyCounts *blue = &census->armies[BLUE];
    float lead = frontier_lead(census->setup, census->position, RED);
    float prospect = lead + swing + 0.6F * (red->exit_progress - blue->exit_progress) +
                     0.2F * (red->exits - blue->exits) + 0.5F * (red->battles - blue->battles) +
                     (blue->wounds - red->wounds) * saturate((float)(red->turns + blue->turns), 3);
    /* The more fighting that can still happen, the less a lead of so many points means. */
    float fighting = smaller(red->might, blue->might) / 5 *
                     saturate((float)(red->turns + blue->turns), 6 * census->setup->board_tables->harm_scale);
    values[FEATURE_LEAD] = 2 * saturate(lead, 3 * census->unit);
    values[FEATURE_AHEAD] = (float)((lead > 0) - (lead < 0));
    values[FEATURE_PROSPECT] = 2 * saturate(prospect, 2 * census->unit);
    values[FEATURE_SAFETY] = clipped(prospect / (census->unit * sqrtf(0.5F + fighting)));
    values[FEATURE_CLOSING] = saturate(prospect, census->unit) * (red->gap + blue->gap);
}

static void measure_armies(const Census *census, float *values)
{
    const Position *position = census->position;
    const ArmyCounts *red = &census->armies[RED];
    const ArmyCounts *blue = &census->armies[BLUE];
    float size = sqrtf(larger(red->might + blue->might, 5) / 50);
    float points = census->unit * size;
    float to_move = position->first == NOBODY ? 0 : position->common.mover == RED ? 1 : -1;
    /* Once the mover's pieces have moved, the next threats are the enemy's. */
    bool red_next = (position->common.mover == RED) == (yet_to_move(position) != 0);
    values[FEATURE_FORCE] = 4 * size * share_of(red->might, blue->might);
    values[FEATURE_GUNS] = clipped((red->gun_might - blue->gun_might) / size);
    values[FEATURE_RESERVE] = 3 * share_of(larger(red->margin, 0), larger(blue->margin, 0));
    values[FEATURE_BRINK] = 1 / larger(blue->margin, 0.25F) - 1 / larger(red->margin, 0.25F);
    values[FEATURE_EXITS] = clipped((red->exits - blue->exits) / (3 * points));
    values[FEATURE_EXIT_PROGRESS] = clipped((red->exit_progress - blue->exit_progress) / (3 * points));
    values[FEATURE_BATTLES] = clipped((red->battles - blue->battles) / points);
    values[FEATURE_THREATS] = clipped((red->threats - blue->threats) / points);
    values[FEATURE_NEXT_THREATS] =
        to_move == 0 ? 0 : clipped((red_next ? red->threats : -blue->threats) / points);
    values[FEATURE_SHOTS] = clipped((red->shots - blue->shots) / points);
    values[FEATURE_RANGE] = clipped((red->guns_in_range - blue->guns_in_range) / size);
    values[FEATURE_GROUND] = clipped(red->ground / (float)(size_of(red->present) + 1) -
                                     blue->ground / (float)(size_of(blue->present) + 1));
    values[FEATURE_TO_MOVE] = to_move;
    values[FEATURE_LAST_MOVE] = census->volleys || position->first == NOBODY ? 0
                                : position->first == RED                     ? -1
                                                                             : 1;
    values[FEATURE_TO_COME] = 4 * (red->to_come - blue->to_come) / larger(red->might + blue->might, 1);
}

/* These are 0 under Frontier's own rules. */
static void measure_wear(const Census *census, float *values)
{
    const ArmyCounts *red = &census->armies[RED];
    const ArmyCounts *blue = &census->armies[BLUE];
    float size = sqrtf(larger(red->might + blue->might, 5) / 50);
    values[FEATURE_WOUNDS] = clipped((blue->wounds - red->wounds) / (census->unit * size));
    values[FEATURE_PINS] = clipped((blue->pinned - red->pinned) / (8 * size));
    values[FEATURE_WEAR] = frontier_wear(census->setup, census->position, BLUE) -
                           frontier_wear(census->setup, census->position, RED);
    values[FEATURE_VOLLEYS] = clipped(2 * (red->volleys - blue->volleys) / (census->unit * size));
}

void frontier_measure_census(const Census *census, float *values)
{
    memset(values, 0, FEATURES * sizeof *values);
    measure_score(census, measure_objectives(census, values), values);
    measure_armies(census, values);
    measure_wear(census, values);
}

void frontier_measure(const Scenario *scenario, const State *state, float *values)
{
    Census census;
    frontier_census(&census, setup_in(scenario, state), position_of(state));
    frontier_measure_census(&census, values);
}

/* Turns each event's consequences into points, and its trigger into a chance. */
#include "games/frontier/ai/event_stakes.h"

#include <math.h>

#include "core/incidents/prospects.h"
#include "games/frontier/ai/reserves.h"

/* In ordinary pieces: a piece that is brought or removed, and a win beside the objectives. */
static const float PIECE = 1.5F, WIN = 8;
/* The share that is counted of points that a side could only try for. */
static const float IN_DOUBT = 0.6F;

/* To Red, of one happening, without any change of ground. */
static float payoff_of(const BoardTables *tables, const Payoff *stakes)
{
    return stakes->points[RED] - stakes->points[BLUE] +
           PIECE * (stakes->brought[RED] - stakes->brought[BLUE]) +
           PIECE * tables->unit * (stakes->removed[BLUE] - stakes->removed[RED]) +
           (WIN * tables->unit + tables->objective_points) * (stakes->wins[RED] - stakes->wins[BLUE]);
}

static float for_side(int side, float to_red)
{
    return side == RED ? to_red : -to_red;
}

/* ---- Once for a scenario ---- */

/* The last round that is likelier than not to be played. */
static int horizon_of(const Scenario *scenario)
{
    float going_on = 1;
    for (int round = 2; round <= scenario->limit && scenario->incidents; round++) {
        for (int i = 0; i < incident_count(scenario); i++) {
            const Incident *event = incident_at(scenario, i);
            TriggerKind kind = event->trigger.kind;
            if (kind == WHEN_EACH || (kind == WHEN_FROM && round >= event->trigger.number) ||
                (kind == WHEN_ROUND && round == event->trigger.number))
                going_on *= 1 - (float)incident_chance(event) * event->stakes.ends;
        }
        if (going_on < 0.5F)
            return round - 1;
    }
    return scenario->limit;
}

void frontier_weigh_events(const Setup *setup, BoardTables *tables)
{
    tables->horizon = horizon_of(&setup->common);
    for (int i = 0; i < incident_count(&setup->common); i++) {
        const Incident *event = incident_at(&setup->common, i);
        const Trigger *trigger = &event->trigger;
        if (trigger->kind != WHEN_LOSES && trigger->kind != WHEN_LEAVES)
            continue;
        float each = for_side(trigger->side, payoff_of(tables, &event->stakes)) *
                     (float)incident_chance(event) / (float)greater(trigger->number, 1);
        for (int troop = 0; troop < setup->troop_count; troop++) {
            TroopProfile *profile = &tables->profiles[troop];
            if (selected(&trigger->kinds, troop) && trigger->kind == WHEN_LOSES)
                profile->loss_cost[trigger->side] += fmaxf(-each, 0);
            else if (selected(&trigger->kinds, troop))
                profile->leaving_gain[trigger->side] += (int)ceilf(fmaxf(each, 0));
        }
    }
}

/* ---- Changes of ground ---- */

/* The scenario as the event would leave it, or NULL if it changes no ground. */
static const Setup *ground_after(const Setup *setup, int event)
{
    const Scenario *now = &setup->common;
    int index =
        now->alternatives ? alternatives_find(now->alternatives, word_of(incident_at(now, event)->name)) : -1;
    for (int n = 0; index >= 0 && !has(now->holding, index) && n < now->alternatives->count; n++) {
        const Scenario *reading = now->alternatives->readings[n];
        if (reading->holding == (now->holding | 1U << index) && reading->amendment == now->amendment)
            return setup_of(reading);
    }
    return NULL;
}

static int rounds_left(const Setup *setup, const Position *position)
{
    return last_round(setup, position) - position->common.round + 1;
}

static bool in_time(const Setup *setup, const Position *position, int id, Distances way)
{
    Start start = start_of(setup, position, id, rounds_left(setup, position));
    return way[start.square] <= lesser(2 * troop_of(setup, position, id)->move * start.turns, FAR - 1);
}

/* The points of the objectives and exits that the side could still reach over that ground. */
static float points_in_reach(const Setup *setup, const Position *position, int side)
{
    float points = 0;
    uint32_t reached = 0;
    for (Slots set = position->standing[side] | position->waiting[side]; set; set = rest_of(set)) {
        int id = first_id(side, set), best = 0;
        const DistanceTable *table = profile_of(setup, position, id)->distances;
        for (int i = 0; i < setup->objective_count; i++)
            reached |= (uint32_t)in_time(setup, position, id, table->to_post[i]) << i;
        for (int i = 0; i < setup->exit_count; i++)
            if (setup->exits[i].side == side && in_time(setup, position, id, table->to_exit[i]))
                best = greater(best, exit_stake(setup, i, position->pieces[id].troop));
        points += (float)best;
    }
    for (uint64_t set = reached; set; set = rest_of(set)) {
        int holder = likely_holder(setup, position, first_of(set));
        points += (float)(objective_stake(setup, position, first_of(set)) *
                          (holder == NOBODY ? 1 : 2 * (holder != side)));
    }
    return points;
}

/* To Red, of its happening now. */
static float worth_of(const Setup *setup, const Position *position, int event)
{
    float worth = payoff_of(setup->board_tables, &incident_at(&setup->common, event)->stakes);
    const Setup *after = ground_after(setup, event);
    for (int side = RED; after && side <= BLUE; side++)
        worth += IN_DOUBT * for_side(side, points_in_reach(after, position, side) -
                                               points_in_reach(setup, position, side));
    return worth;
}

bool frontier_way_may_close(const Setup *setup, const Position *position, int id, int post, int way_out)
{
    const DistanceTable *now = profile_of(setup, position, id)->distances;
    Square home = position->pieces[id].square;
    for (int i = 0; i < incident_count(&setup->common); i++) {
        const Setup *after = ground_after(setup, i);
        if (!after || incident_used_up(&setup->common, &position->common, i))
            continue;
        const DistanceTable *then = profile_of(after, position, id)->distances;
        Distances before = way_out < 0 ? now->to_post[post] : now->to_exit[way_out];
        Distances later = way_out < 0 ? then->to_post[post] : then->to_exit[way_out];
        /* A piece on the bridge is not yet over it, so the squares beside it count too. */
        for (int facing = -1; facing < setup->grid.facings; facing++) {
            Square square = facing < 0 ? home : beside(setup, home, facing);
            if (later[square] - before[square] > 2 * troop_of(setup, position, id)->move)
                return true;
        }
    }
    return false;
}

/* ---- Chances ---- */

/* How many moves the side needs to bring a piece that counts into the post. */
static float moves_to(const Setup *setup, const Position *position, int side, int post)
{
    float least = MOST_ROUNDS;
    int rounds = rounds_left(setup, position);
    for (Slots set = position->standing[side] | position->waiting[side]; set; set = rest_of(set)) {
        int id = first_id(side, set), allowance = 2 * troop_of(setup, position, id)->move;
        Start start = start_of(setup, position, id, rounds);
        int far = profile_of(setup, position, id)->distances->to_post[post][start.square];
        if (far != FAR && (allowance || !far) &&
            counts_in_post(setup, post, side, position->pieces[id].troop))
            least = fminf(least, (float)far / (float)greater(allowance, 1) + (float)(rounds - start.turns));
    }
    return least;
}

/* How often it can be expected to happen in so many rounds, if nothing stops it. */
static float times_within(const Setup *setup, const Position *position, int index, int rounds)
{
    const Incident *event = incident_at(&setup->common, index);
    float chance = (float)incident_chance_within(&setup->common, &position->common, index, rounds);
    int left = event->most - incident_times(&setup->common, &position->common, index);
    if (left <= 1 || (event->trigger.kind != WHEN_HOLDS && event->trigger.kind != WHEN_EACH &&
                      event->trigger.kind != WHEN_FROM))
        return chance;
    int tries = event->trigger.kind == WHEN_FROM
                    ? rounds - greater(event->trigger.number - position->common.round - 1, 0)
                    : rounds / greater(event->trigger.number, 1);
    return fmaxf(chance,
                 fminf((float)left, (float)tries * (float)incident_chance(event)) * (1 - event->stakes.ends));
}

/* For the side whose holding fires it, if the enemy let it be. */
static float unopposed_stake(const Setup *setup, const Position *position, int index, float moves)
{
    const BattlePost *post = post_of(setup, index);
    int rounds = rounds_left(setup, position) - greater((int)ceilf(moves) - 1, 0);
    if (rounds <= 0 || !incident_pending(&setup->common, &position->common, post->event))
        return 0;
    return for_side(post->trigger->side, worth_of(setup, position, post->event)) *
           times_within(setup, position, post->event, rounds);
}

float frontier_post_stake(const Setup *setup, const Position *position, int side, int post)
{
    int holder = post_of(setup, post)->trigger->side;
    float stake = unopposed_stake(setup, position, post, moves_to(setup, position, holder, post));
    return fmaxf(stake, 0) * (side == holder ? 1 : IN_DOUBT);
}

/* To Red. It is a race between the turns that the holder still needs and the enemy's march. A side never
   walks into a post that would harm it. */
static float expected_of_post(const Setup *setup, const Position *position, int index)
{
    const BattlePost *post = post_of(setup, index);
    int side = post->trigger->side;
    float moves = moves_to(setup, position, side, index),
          stake = unopposed_stake(setup, position, index, moves);
    if (stake < 0)
        return moves > 0 ? 0 : for_side(side, stake) * IN_DOUBT;
    float needed = moves + (float)(post->trigger->number -
                                   incident_progress(&setup->common, &position->common, post->event));
    float start = moves_to(setup, position, enemy_of(side), index) - needed;
    return for_side(side, stake) * (0.55F + 0.4F * start / (fabsf(start) + 1.5F)) / (1 + 0.25F * moves);
}

float frontier_event_lead(const Setup *setup, const Position *position, int side)
{
    float lead = 0;
    for (int i = setup->objective_count; i < setup->board_tables->post_count; i++)
        lead += expected_of_post(setup, position, i);
    for (int i = 0; i < incident_count(&setup->common); i++) {
        const Trigger *trigger = &incident_at(&setup->common, i)->trigger;
        if (trigger->kind == WHEN_HOLDS || !incident_pending(&setup->common, &position->common, i))
            continue;
        /* Losses and leavings count as they mount up. */
        float times = trigger->kind > WHEN_HOLDS
                          ? (float)incident_chance(incident_at(&setup->common, i)) *
                                (float)incident_progress(&setup->common, &position->common, i) /
                                (float)greater(trigger->number, 1)
                          : times_within(setup, position, i, setup->common.limit - position->common.round);
        lead += times > 0 ? times * worth_of(setup, position, i) : 0;
    }
    return for_side(side, lead);
}

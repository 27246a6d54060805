/* Whether the side that leads wins by standing still, because the other can reach too little in time. */
#include "core/incidents/prospects.h"
#include "games/frontier/ai/outlook.h"
#include "games/frontier/ai/tactics.h"

/* The side that is behind. */
typedef struct Pursuit {
    const Setup *setup;
    const Position *position;
    int side, turns;
    int advance; /* what a won battle may add to each move, in halves */
} Pursuit;

static bool could_enter(const Pursuit *pursuit, int id, Start start, Square square)
{
    const Troop *troop = troop_of(pursuit->setup, pursuit->position, id);
    Distances way = distances_of(pursuit->setup, troop)->to_square[square];
    return way && way[start.square] <= (2 * troop->move + pursuit->advance) * start.turns;
}

static bool could_strike(const Pursuit *pursuit, int id, Start start, Square square)
{
    const Setup *setup = pursuit->setup;
    int range = profile_of(setup, pursuit->position, id)->range;
    /* No step costs less than a half. */
    int march = (2 * troop_of(setup, pursuit->position, id)->move + pursuit->advance) * start.turns;
    if (range && distance(setup, start.square, square) <= range + march)
        return true;
    for (int facing = 0; facing < setup->grid.facings; facing++)
        if (could_enter(pursuit, id, start, beside(setup, square, facing)))
            return true;
    return false;
}

static bool any_could(const Pursuit *pursuit, bool could(const Pursuit *, int, Start, Square), Square square)
{
    for (Slots set = pursuit->position->standing[pursuit->side]; set; set = rest_of(set)) {
        int id = first_id(pursuit->side, set);
        if (could(pursuit, id, start_of(pursuit->setup, pursuit->position, id, pursuit->turns), square))
            return true;
    }
    return false;
}

/* Whether it could score that many points, or break the enemy. */
static bool could_catch_up(Pursuit *pursuit, float lead)
{
    const Setup *setup = pursuit->setup;
    const Position *position = pursuit->position;
    int leader = enemy_of(pursuit->side);
    int margin = pieces_left(position, leader) - setup->forces[leader].break_at;
    float points = 0;
    for (Slots set = position->standing[leader]; set && points < lead; set = rest_of(set)) {
        int id = first_id(leader, set);
        if (!any_could(pursuit, could_strike, position->pieces[id].square))
            continue;
        if (!pursuit->advance) {
            pursuit->advance = WADING_STEP;
            return could_catch_up(pursuit, lead);
        }
        points += (float)troop_of(setup, position, id)->worth;
        margin--;
    }
    for (int i = 0; i < setup->objective_count && points < lead; i++) {
        Square square = setup->objectives[i].square;
        int holder = likely_holder(setup, position, i);
        if (holder != pursuit->side &&
            (setup->objectives[i].large ||
             any_could(pursuit, occupied(position, square) ? could_strike : could_enter, square)))
            points += (float)(setup->objectives[i].points * (1 + (holder == leader)));
    }
    for (Slots set = position->standing[pursuit->side]; set && points < lead; set = rest_of(set)) {
        const Piece *piece = &position->pieces[first_id(pursuit->side, set)];
        int way = frontier_best_exit(setup, pursuit->side, piece->troop, piece->square, pursuit->turns);
        points += way < 0 ? 0 : (float)setup->exits[way].points;
    }
    return points >= lead || margin <= 0;
}

int frontier_foregone(const Scenario *scenario, const State *state)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    if (position->phase == PHASE_EVENT || incidents_may_matter(&setup->common, state) ||
        setup->reserves_offset || setup->has_earnings || position->phase == PHASE_DEPLOY ||
        position->strike.from != NOWHERE ||
        (position->waiting[RED] | position->waiting[BLUE] | position->hit[RED] | position->hit[BLUE]))
        return NOBODY;
    float lead = frontier_lead(setup, position, RED);
    int behind = lead > 0 ? BLUE : RED;
    Pursuit pursuit = {setup, position, behind, frontier_turns_left(setup, position, behind), 0};
    return could_catch_up(&pursuit, larger(lead, -lead)) ? NOBODY : enemy_of(behind);
}

/* The legal decisions: all of them, or one at random.

   Activations are numbered as the cells of a table: each force by each border of its area, each engineer's
   works, each second step, and `end`. Every legal action is exactly one cell, so listing tries each cell, and
   picking draws cells until one is legal, which is exactly uniform and never builds the list. */
#include "games/marnon/rules/legal.h"

/* A leader alone, then each mix of an Army Corps, then each of a Cavalry Corps. */
enum { MOST_LED_FORCES = 1 + 4 * 3 * 3 * 2 + 4 * 2 };

/* The cells come in bands. Lone figures have one for each kind, and forces under a leader one for each
 * leader. */
enum { BAND_END, BAND_RIDE, BAND_WORKS, BAND_FIGURES, BAND_LEADERS = BAND_FIGURES + TROOP_KINDS };

typedef struct Numbering {
    uint32_t starts[BAND_LEADERS + MOST_LEADERS + 1]; /* the first cell of each band */
    int bands;
} Numbering;

static inline uint32_t army_mixes(Troops fresh)
{
    Troops most = troops_least(fresh, FULL_ARMY_CORPS) + TROOPS(0, 1, 1, 1);
    return (uint32_t)(troops_count(most, INF) * troops_count(most, CAV) * troops_count(most, ART) *
                      troops_count(most, ENG));
}

static inline uint32_t cavalry_mixes(Troops fresh)
{
    Troops most = troops_least(fresh, FULL_CAVALRY_CORPS);
    return (uint32_t)(troops_count(most, CAV) * (troops_count(most, ART) + 1));
}

/* Mix number `n` of those with at least one of the `main` kind, and no more of any kind than `most`. */
static Troops nth_mix(Troops most, int main_kind, uint32_t n)
{
    Troops mix = troops_of(main_kind, 1);
    most -= mix;
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        uint32_t choices = (uint32_t)troops_count(most, kind) + 1;
        mix += troops_of(kind, (int)(n % choices));
        n /= choices;
    }
    return mix;
}

static Troops nth_following(Troops fresh, uint32_t n)
{
    if (n == 0)
        return 0;
    uint32_t armies = army_mixes(fresh);
    if (n <= armies)
        return nth_mix(troops_least(fresh, FULL_ARMY_CORPS), INF, n - 1);
    return nth_mix(troops_least(fresh, FULL_CAVALRY_CORPS), CAV, n - 1 - armies);
}

static inline uint32_t count_areas(const Setup *setup, const AreaSet *set)
{
    uint32_t count = (uint32_t)__builtin_popcountll(set->words[0]);
    for (int i = 1; i * 64 < setup->area_count; i++)
        count += (uint32_t)__builtin_popcountll(set->words[i]);
    return count;
}

/* Eight bits at a time, with no branch between them: `n` is random, so a loop's end would be mispredicted. */
static inline int nth_bit(uint64_t word, uint32_t n)
{
    for (;; n -= 8) {
        uint64_t rests[8];
        for (int i = 0; i < 8; i++, word &= word - 1)
            rests[i] = word;
        if (n < 8)
            return __builtin_ctzll(rests[n]);
    }
}

static inline int nth_area(const AreaSet *set, uint32_t n)
{
    int i = 0;
    for (; n >= (uint32_t)__builtin_popcountll(set->words[i]); i++)
        n -= (uint32_t)__builtin_popcountll(set->words[i]);
    return i * 64 + nth_bit(set->words[i], n);
}

static inline uint32_t leader_cells(const Setup *setup, const Position *position, int leader)
{
    int area = position->leader_at[position->state.mover][leader];
    if (area == NO_AREA)
        return 0;
    Troops fresh = position->troops[area] - position->spent[area];
    uint32_t forces =
        (1 + army_mixes(fresh) + cavalry_mixes(fresh)) * !(position->spent_leaders >> leader & 1);
    return forces * (uint32_t)setup->areas[area].border_count;
}

/* Gives the number of cells. */
static inline uint32_t number_cells(const Setup *setup, const Position *position, Numbering *numbering)
{
    int side = position->state.mover;
    uint32_t *starts = numbering->starts;
    starts[BAND_END] = 0;
    starts[BAND_RIDE] = 1;
    starts[BAND_WORKS] =
        1 + (uint32_t)setup->areas[position->ride.at].border_count * !force_empty(position->ride.force);
    numbering->bands = BAND_WORKS;
    if (position->activations == 0)
        return starts[BAND_WORKS];
    starts[BAND_FIGURES] = starts[BAND_WORKS] + count_areas(setup, &position->posts[side][ENG]);
    for (int band = BAND_FIGURES; band < BAND_LEADERS; band++)
        starts[band + 1] = starts[band] + count_areas(setup, &position->posts[side][band - BAND_FIGURES]) *
                                              (uint32_t)setup->most_borders;
    numbering->bands = BAND_LEADERS + setup->armies[side].leader_count;
    for (int band = BAND_LEADERS; band < numbering->bands; band++)
        starts[band + 1] = starts[band] + leader_cells(setup, position, band - BAND_LEADERS);
    return starts[numbering->bands];
}

/* Each of these gives the decision in a cell, and is false if there is none or it is not legal. */

static inline bool step_cell(const Setup *setup, const Position *position, int from, Force force,
                             Border border, Decision *decision)
{
    if (!border_open(position, border)) {
        *decision = (Decision){.verb = DO_BRIDGE, .from = from, .to = border.to};
        return force.troops == troops_of(ENG, 1);
    }
    bool attack = defended_against(position, border.to, position->state.mover);
    *decision = (Decision){attack ? DO_ATTACK : DO_MARCH, from, border.to, force};
    return !step_bar(setup, position, from, border.to, force, attack);
}

static inline bool figure_cell(const Setup *setup, const Position *position, int kind, uint32_t cell,
                               Decision *decision)
{
    uint32_t columns = (uint32_t)setup->most_borders;
    int from = nth_area(&position->posts[position->state.mover][kind], cell / columns);
    int column = (int)(cell % columns);
    const Area *area = &setup->areas[from];
    if ((column >= area->border_count) | !figures_fresh(position, from, one_figure(kind)))
        return false;
    return step_cell(setup, position, from, one_figure(kind), area->borders[column], decision);
}

static inline bool leader_cell(const Setup *setup, const Position *position, int leader, uint32_t cell,
                               Decision *decision)
{
    int from = position->leader_at[position->state.mover][leader];
    const Area *area = &setup->areas[from];
    uint32_t columns = (uint32_t)area->border_count;
    Force force = {nth_following(position->troops[from] - position->spent[from], cell / columns),
                   1U << leader};
    bool army = makes_army_corps(force.troops);
    bool cavalry = makes_cavalry_corps(force.troops);
    bool formed = (force.troops == 0) | army | cavalry;
    return formed && step_cell(setup, position, from, force, area->borders[cell % columns], decision);
}

static inline bool ride_cell(const Setup *setup, const Position *position, uint32_t cell, Decision *decision)
{
    Border border = setup->areas[position->ride.at].borders[cell];
    *decision = (Decision){.verb = DO_ONWARD, .to = border.to};
    return border_open(position, border) &&
           !onward_bar(setup, &position->ride, border.to,
                       defended_against(position, border.to, position->state.mover));
}

static inline bool works_cell(const Setup *setup, const Position *position, uint32_t cell, Decision *decision)
{
    int area = nth_area(&position->posts[position->state.mover][ENG], cell);
    *decision = (Decision){.verb = DO_FORTIFY, .to = area};
    return !works_bar(setup, position, area) && figures_fresh(position, area, one_figure(ENG));
}

static inline bool any_cell(const Setup *setup, const Position *position, const Numbering *numbering,
                            uint32_t cell, Decision *decision)
{
    int band = 0;
    for (int i = 1; i < numbering->bands; i++)
        band += cell >= numbering->starts[i];
    cell -= numbering->starts[band];
    if (band >= BAND_LEADERS)
        return leader_cell(setup, position, band - BAND_LEADERS, cell, decision);
    if (band >= BAND_FIGURES)
        return figure_cell(setup, position, band - BAND_FIGURES, cell, decision);
    if (band == BAND_RIDE)
        return ride_cell(setup, position, cell, decision);
    if (band == BAND_WORKS)
        return works_cell(setup, position, cell, decision);
    *decision = (Decision){.verb = DO_END};
    return true;
}

static size_t list_activations(const Setup *setup, const Position *position, Action *actions)
{
    Numbering numbering;
    uint32_t cells = number_cells(setup, position, &numbering);
    size_t count = 0;
    Decision decision;
    for (uint32_t cell = 0; cell < cells; cell++)
        if (any_cell(setup, position, &numbering, cell, &decision))
            actions[count++] = action_of(decision);
    return count;
}

/* `flatten` has the compiler inline the rules here, though listing calls them too. */
__attribute__((flatten)) static Action pick_activation(const Setup *setup, const Position *position, Rng *rng)
{
    Numbering numbering;
    uint32_t cells = number_cells(setup, position, &numbering);
    Decision decision = {.verb = DO_END};
    for (bool legal = cells == 1; !legal;)
        legal = any_cell(setup, position, &numbering, rng_below(rng, cells), &decision);
    return action_of(decision);
}

static size_t list_retreats(const Setup *setup, const Position *position, Action *actions)
{
    int part = position->combat.retiring;
    uint8_t refuges[MOST_AREAS];
    int refuge_count = combat_refuges(setup, position, part, refuges);
    size_t count = 0;
    if (position->combat.suffered[part].rout) {
        for (int i = 0; i < refuge_count; i++)
            actions[count++] = action_of((Decision){.verb = DO_RETREAT, .to = refuges[i]});
        return count;
    }
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        if (!troops_count(combat_force(position, part).troops, kind))
            continue;
        if (refuge_count == 0)
            actions[count++] = action_of((Decision){.verb = DO_SURRENDER, .force = one_figure(kind)});
        for (int i = 0; i < refuge_count; i++)
            actions[count++] =
                action_of((Decision){.verb = DO_RETREAT, .to = refuges[i], .force = one_figure(kind)});
    }
    return count;
}

/* Any of the figures may be raised in any of the towns. */
typedef struct Raisings {
    uint32_t figure_count, town_count;
    Force figures[TROOP_KINDS + MOST_LEADERS];
    uint8_t towns[MOST_AREAS];
} Raisings;

/* Gives the number of decisions, with `end`. */
static inline uint32_t find_raisings(const Setup *setup, const Position *position, Raisings *raisings)
{
    int side = position->state.mover;
    uint32_t figures = 0;
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        raisings->figures[figures] = one_figure(kind);
        figures += !purchase_bar(setup, position, side, kind);
    }
    for (int leader = 0; leader < setup->armies[side].leader_count; leader++)
        if (position->leader_at[side][leader] == NO_AREA)
            raisings->figures[figures++] = one_leader(leader);
    uint32_t towns = 0;
    for (int i = 0; figures && i < setup->town_count; i++) {
        raisings->towns[towns] = setup->towns[i];
        towns += !town_depot_bar(position, side, setup->towns[i]);
    }
    raisings->figure_count = figures;
    raisings->town_count = towns;
    return figures * towns + 1;
}

static inline Action nth_raising(const Raisings *raisings, uint32_t n)
{
    if (n == raisings->figure_count * raisings->town_count)
        return action_of((Decision){.verb = DO_END});
    return action_of((Decision){.verb = DO_RAISE,
                                .to = raisings->towns[n / raisings->figure_count],
                                .force = raisings->figures[n % raisings->figure_count]});
}

size_t marnon_list(const Scenario *scenario, const State *state, Action *actions)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    if (position->phase == PHASE_ACTIVATIONS)
        return list_activations(setup, position, actions);
    if (position->phase == PHASE_RETREAT)
        return list_retreats(setup, position, actions);
    if (position->phase == PHASE_CHOOSING) {
        actions[0] = action_of((Decision){.verb = DO_FIRST});
        actions[1] = action_of((Decision){.verb = DO_SECOND});
        return 2;
    }
    Raisings raisings;
    uint32_t count = find_raisings(setup, position, &raisings);
    for (uint32_t n = 0; n < count; n++)
        actions[n] = nth_raising(&raisings, n);
    return count;
}

static inline Action pick_raising(const Setup *setup, const Position *position, Rng *rng)
{
    Raisings raisings;
    uint32_t count = find_raisings(setup, position, &raisings);
    return nth_raising(&raisings, count == 1 ? 0 : rng_below(rng, count));
}

static Action pick_retreat(const Setup *setup, const Position *position, Rng *rng)
{
    Action retreats[MOST_RETREATS];
    retreats[0] = 0;
    return retreats[rng_below(rng, (uint32_t)list_retreats(setup, position, retreats))];
}

Action marnon_pick(const Scenario *scenario, const State *state, Rng *rng)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    if (position->phase == PHASE_RAISING)
        return pick_raising(setup, position, rng);
    if (position->phase == PHASE_CHOOSING)
        return action_of((Decision){.verb = (Verb)(DO_FIRST + rng_below(rng, 2))});
    if (position->phase == PHASE_ACTIVATIONS)
        return pick_activation(setup, position, rng);
    return pick_retreat(setup, position, rng);
}

size_t marnon_most_actions(const Setup *setup)
{
    size_t rows = (size_t)setup->area_count * (TROOP_KINDS + 1) + 2 + MOST_LEADERS * MOST_LED_FORCES;
    size_t raisings = (size_t)setup->town_count * (TROOP_KINDS + MOST_LEADERS) + 1;
    return rows * (size_t)setup->most_borders + raisings;
}

/* The legal decisions: all of them, or one at random.

   Activations are numbered as the cells of a grid: each force by each border of its area, each engineer's
   works, each second step, and `end`. Every legal action is exactly one cell, so listing tries each cell, and
   picking draws cells until one is legal, which is exactly uniform and never builds the list. */
#include "games/marnon/rules/play.h"

/* A leader alone, then each mix of an Army Corps, then each of a Cavalry Corps. */
enum { MOST_LED_FORCES = 1 + 4 * 3 * 3 * 2 + 4 * 2 };

/* The cells come in bands. Lone figures have one for each kind, and forces under a leader one for each
 * leader. */
enum { BAND_END, BAND_RIDE, BAND_WORKS, BAND_FIGURES, BAND_LEADERS = BAND_FIGURES + TROOP_KINDS };

typedef struct Grid {
    uint32_t starts[BAND_LEADERS + MOST_LEADERS + 1]; /* the first cell of each band */
    int bands;
} Grid;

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

static inline uint32_t count_areas(const Theatre *theatre, const AreaSet *set)
{
    uint32_t count = (uint32_t)__builtin_popcountll(set->words[0]);
    for (int i = 1; i * 64 < theatre->area_count; i++)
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

static inline uint32_t leader_cells(const Theatre *theatre, const War *war, int leader)
{
    int area = war->leader_at[war->state.mover][leader];
    if (area == NO_AREA)
        return 0;
    Troops fresh = war->troops[area] - war->spent[area];
    uint32_t forces = (1 + army_mixes(fresh) + cavalry_mixes(fresh)) * !(war->spent_leaders >> leader & 1);
    return forces * (uint32_t)theatre->areas[area].border_count;
}

/* Gives the number of cells. */
static inline uint32_t lay_out_grid(const Theatre *theatre, const War *war, Grid *grid)
{
    int side = war->state.mover;
    uint32_t *starts = grid->starts;
    starts[BAND_END] = 0;
    starts[BAND_RIDE] = 1;
    starts[BAND_WORKS] =
        1 + (uint32_t)theatre->areas[war->ride.at].border_count * !force_empty(war->ride.force);
    grid->bands = BAND_WORKS;
    if (war->activations == 0)
        return starts[BAND_WORKS];
    starts[BAND_FIGURES] = starts[BAND_WORKS] + count_areas(theatre, &war->posts[side][ENG]);
    for (int band = BAND_FIGURES; band < BAND_LEADERS; band++)
        starts[band + 1] = starts[band] + count_areas(theatre, &war->posts[side][band - BAND_FIGURES]) *
                                              (uint32_t)theatre->most_borders;
    grid->bands = BAND_LEADERS + theatre->armies[side].leader_count;
    for (int band = BAND_LEADERS; band < grid->bands; band++)
        starts[band + 1] = starts[band] + leader_cells(theatre, war, band - BAND_LEADERS);
    return starts[grid->bands];
}

/* Each of these gives the deed in a cell, and is false if there is none or it is not legal. */

static inline bool step_cell(const Theatre *theatre, const War *war, int from, Force force, Border border,
                             Deed *deed)
{
    if (!war_border_open(war, border)) {
        *deed = (Deed){.verb = DO_BRIDGE, .from = from, .to = border.to};
        return force.troops == troops_of(ENG, 1);
    }
    bool attack = war_has_troops(war, border.to, enemy_of(war->state.mover));
    *deed = (Deed){attack ? DO_ATTACK : DO_MARCH, from, border.to, force};
    return !step_bar(theatre, war, from, border.to, force, attack);
}

static inline bool figure_cell(const Theatre *theatre, const War *war, int kind, uint32_t cell, Deed *deed)
{
    uint32_t columns = (uint32_t)theatre->most_borders;
    int from = nth_area(&war->posts[war->state.mover][kind], cell / columns);
    int column = (int)(cell % columns);
    const Area *area = &theatre->areas[from];
    if ((column >= area->border_count) | !figures_fresh(war, from, one_figure(kind)))
        return false;
    return step_cell(theatre, war, from, one_figure(kind), area->borders[column], deed);
}

static inline bool leader_cell(const Theatre *theatre, const War *war, int leader, uint32_t cell, Deed *deed)
{
    int from = war->leader_at[war->state.mover][leader];
    const Area *area = &theatre->areas[from];
    uint32_t columns = (uint32_t)area->border_count;
    Force force = {nth_following(war->troops[from] - war->spent[from], cell / columns), 1U << leader};
    bool army = makes_army_corps(force.troops);
    bool cavalry = makes_cavalry_corps(force.troops);
    bool formed = (force.troops == 0) | army | cavalry;
    return formed && step_cell(theatre, war, from, force, area->borders[cell % columns], deed);
}

static inline bool ride_cell(const Theatre *theatre, const War *war, uint32_t cell, Deed *deed)
{
    Border border = theatre->areas[war->ride.at].borders[cell];
    *deed = (Deed){.verb = DO_ONWARD, .to = border.to};
    return war_border_open(war, border) &&
           !onward_bar(theatre, &war->ride, border.to,
                       war_has_troops(war, border.to, enemy_of(war->state.mover)));
}

static inline bool works_cell(const Theatre *theatre, const War *war, uint32_t cell, Deed *deed)
{
    int area = nth_area(&war->posts[war->state.mover][ENG], cell);
    *deed = (Deed){.verb = DO_FORTIFY, .to = area};
    return !works_bar(theatre, war, area) && figures_fresh(war, area, one_figure(ENG));
}

static inline bool grid_cell(const Theatre *theatre, const War *war, const Grid *grid, uint32_t cell,
                             Deed *deed)
{
    int band = 0;
    for (int i = 1; i < grid->bands; i++)
        band += cell >= grid->starts[i];
    cell -= grid->starts[band];
    if (band >= BAND_LEADERS)
        return leader_cell(theatre, war, band - BAND_LEADERS, cell, deed);
    if (band >= BAND_FIGURES)
        return figure_cell(theatre, war, band - BAND_FIGURES, cell, deed);
    if (band == BAND_RIDE)
        return ride_cell(theatre, war, cell, deed);
    if (band == BAND_WORKS)
        return works_cell(theatre, war, cell, deed);
    *deed = (Deed){.verb = DO_END};
    return true;
}

static size_t list_activations(const Theatre *theatre, const War *war, Action *actions)
{
    Grid grid;
    uint32_t cells = lay_out_grid(theatre, war, &grid);
    size_t count = 0;
    Deed deed;
    for (uint32_t cell = 0; cell < cells; cell++)
        if (grid_cell(theatre, war, &grid, cell, &deed))
            actions[count++] = deed_action(deed);
    return count;
}

/* `flatten` has the compiler inline the rules here, though listing calls them too. */
__attribute__((flatten)) static Action pick_activation(const Theatre *theatre, const War *war, Rng *rng)
{
    Grid grid;
    uint32_t cells = lay_out_grid(theatre, war, &grid);
    Deed deed = {.verb = DO_END};
    for (bool legal = cells == 1; !legal;)
        legal = grid_cell(theatre, war, &grid, rng_below(rng, cells), &deed);
    return deed_action(deed);
}

static size_t list_retreats(const Theatre *theatre, const War *war, Action *actions)
{
    int part = war->combat.retiring;
    uint8_t refuges[MOST_BORDERS];
    int refuge_count = combat_refuges(theatre, war, part, refuges);
    size_t count = 0;
    if (war->combat.suffered[part].rout) {
        for (int i = 0; i < refuge_count; i++)
            actions[count++] = deed_action((Deed){.verb = DO_RETREAT, .to = refuges[i]});
        return count;
    }
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        if (!troops_count(combat_force(war, part).troops, kind))
            continue;
        if (refuge_count == 0)
            actions[count++] = deed_action((Deed){.verb = DO_SURRENDER, .force = one_figure(kind)});
        for (int i = 0; i < refuge_count; i++)
            actions[count++] =
                deed_action((Deed){.verb = DO_RETREAT, .to = refuges[i], .force = one_figure(kind)});
    }
    return count;
}

/* Any of the figures may be raised in any of the towns. */
typedef struct Levy {
    uint32_t figure_count, town_count;
    Force figures[TROOP_KINDS + MOST_LEADERS];
    uint8_t towns[MOST_AREAS];
} Levy;

/* Gives the number of decisions, with `end`. */
static inline uint32_t survey_levy(const Theatre *theatre, const War *war, Levy *levy)
{
    int side = war->state.mover;
    uint32_t figures = 0;
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        levy->figures[figures] = one_figure(kind);
        figures += !purchase_bar(theatre, war, side, kind);
    }
    for (int leader = 0; leader < theatre->armies[side].leader_count; leader++)
        if (war->leader_at[side][leader] == NO_AREA)
            levy->figures[figures++] = one_leader(leader);
    uint32_t towns = 0;
    for (int i = 0; figures && i < theatre->town_count; i++) {
        levy->towns[towns] = theatre->towns[i];
        towns += !depot_bar(theatre, war, side, theatre->towns[i]);
    }
    levy->figure_count = figures;
    levy->town_count = towns;
    return figures * towns + 1;
}

static inline Action nth_raising(const Levy *levy, uint32_t n)
{
    if (n == levy->figure_count * levy->town_count)
        return deed_action((Deed){.verb = DO_END});
    return deed_action((Deed){.verb = DO_RAISE,
                              .to = levy->towns[n / levy->figure_count],
                              .force = levy->figures[n % levy->figure_count]});
}

size_t marnon_list(const Scenario *scenario, const State *state, Action *actions)
{
    const Theatre *theatre = theatre_of(scenario);
    const War *war = war_of(state);
    if (war->phase == WAR_ACTIVATIONS)
        return list_activations(theatre, war, actions);
    if (war->phase == WAR_RETREAT)
        return list_retreats(theatre, war, actions);
    if (war->phase == WAR_CHOOSING) {
        actions[0] = deed_action((Deed){.verb = DO_FIRST});
        actions[1] = deed_action((Deed){.verb = DO_SECOND});
        return 2;
    }
    Levy levy;
    uint32_t count = survey_levy(theatre, war, &levy);
    for (uint32_t n = 0; n < count; n++)
        actions[n] = nth_raising(&levy, n);
    return count;
}

static Action pick_raising(const Theatre *theatre, const War *war, Rng *rng)
{
    Levy levy;
    uint32_t count = survey_levy(theatre, war, &levy);
    return nth_raising(&levy, count == 1 ? 0 : rng_below(rng, count));
}

Action marnon_pick(const Scenario *scenario, const State *state, Rng *rng)
{
    const Theatre *theatre = theatre_of(scenario);
    const War *war = war_of(state);
    if (war->phase == WAR_RAISING)
        return pick_raising(theatre, war, rng);
    if (war->phase == WAR_CHOOSING)
        return deed_action((Deed){.verb = (Verb)(DO_FIRST + rng_below(rng, 2))});
    if (war->phase == WAR_ACTIVATIONS)
        return pick_activation(theatre, war, rng);
    Action retreats[MOST_RETREATS] = {0};
    return retreats[rng_below(rng, (uint32_t)list_retreats(theatre, war, retreats))];
}

size_t marnon_most_actions(const Theatre *theatre)
{
    size_t rows = (size_t)theatre->area_count * (TROOP_KINDS + 1) + 2 + MOST_LEADERS * MOST_LED_FORCES;
    size_t raisings = (size_t)theatre->town_count * (TROOP_KINDS + MOST_LEADERS) + 1;
    return rows * (size_t)theatre->most_borders + raisings;
}

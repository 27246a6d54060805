/* The legal decisions: all of them, or one at random.

   Activations are laid out as a grid. Each row is a force or a task, and each column one border of its area.
   Every legal action is exactly one cell, so listing tries each cell, and picking draws cells until one is
   legal, which is exactly uniform and never builds the list. */
#include "games/marnon/play.h"

/* A leader alone, then each mix of an Army Corps, then each of a Cavalry Corps. */
enum { MOST_LED_FORCES = 1 + 4 * 3 * 3 * 2 + 4 * 2 };

/* The rows come in these bands: a lone figure of each kind, then these. */
enum {
    BAND_WORKS = TROOP_KINDS,
    BAND_RIDE,
    BAND_END,
    BAND_LEADERS,
    MOST_BANDS = BAND_LEADERS + MOST_LEADERS
};

typedef struct Grid {
    uint32_t starts[MOST_BANDS + 1]; /* the first row of each band */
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

static inline int nth_area(const AreaSet *set, uint32_t n)
{
    int i = 0;
    for (; n >= (uint32_t)__builtin_popcountll(set->words[i]); i++)
        n -= (uint32_t)__builtin_popcountll(set->words[i]);
    uint64_t word = set->words[i];
    for (; n; n--)
        word &= word - 1;
    return i * 64 + __builtin_ctzll(word);
}

static inline uint32_t leader_rows(const War *war, int leader)
{
    int area = war->leader_at[war->state.mover][leader];
    if (area == NO_AREA || (war->spent_leaders >> leader & 1))
        return 0;
    Troops fresh = war->troops[area] - war->spent[area];
    return 1 + army_mixes(fresh) + cavalry_mixes(fresh);
}

static inline void lay_out_grid(const Theatre *theatre, const War *war, Grid *grid)
{
    int side = war->state.mover;
    uint32_t *starts = grid->starts;
    starts[0] = 0;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        starts[kind + 1] = starts[kind] + count_areas(theatre, &war->posts[side][kind]);
    starts[BAND_WORKS + 1] = starts[BAND_WORKS] + (starts[ENG + 1] - starts[ENG]);
    starts[BAND_RIDE + 1] = starts[BAND_RIDE] + !force_empty(war->ride.force);
    starts[BAND_END + 1] = starts[BAND_END] + 1;
    grid->bands = BAND_LEADERS + theatre->armies[side].leader_count;
    for (int band = BAND_LEADERS; band < grid->bands; band++)
        starts[band + 1] = starts[band] + leader_rows(war, band - BAND_LEADERS);
}

static inline bool step_cell(const Theatre *theatre, const War *war, int from, Force force, int column,
                             Deed *deed)
{
    const Area *area = &theatre->areas[from];
    if (column >= area->border_count || !figures_fresh(war, from, force))
        return false;
    Border border = area->borders[column];
    if (!war_border_open(war, border)) {
        *deed = (Deed){.verb = DO_BRIDGE, .from = from, .to = border.to};
        return force.troops == troops_of(ENG, 1);
    }
    bool attack = war_has_troops(war, border.to, enemy_of(war->state.mover));
    *deed = (Deed){attack ? DO_ATTACK : DO_MARCH, from, border.to, force};
    return !step_bar(theatre, war, from, border.to, force, attack);
}

static inline bool ride_cell(const Theatre *theatre, const War *war, int column, Deed *deed)
{
    const Area *area = &theatre->areas[war->ride.at];
    if (column >= area->border_count || !war_border_open(war, area->borders[column]))
        return false;
    int to = area->borders[column].to;
    *deed = (Deed){.verb = DO_ONWARD, .to = to};
    return !onward_bar(theatre, &war->ride, to, war_has_troops(war, to, enemy_of(war->state.mover)));
}

/* The deed in a cell. False if there is none, or it is not legal. */
static inline bool grid_cell(const Theatre *theatre, const War *war, const Grid *grid, uint32_t row,
                             int column, Deed *deed)
{
    int side = war->state.mover;
    int band = 0;
    for (int i = 1; i < grid->bands; i++)
        band += row >= grid->starts[i];
    uint32_t n = row - grid->starts[band];
    if (band < TROOP_KINDS)
        return step_cell(theatre, war, nth_area(&war->posts[side][band], n), one_figure(band), column, deed);
    if (band >= BAND_LEADERS) {
        int from = war->leader_at[side][band - BAND_LEADERS];
        Force force = {nth_following(war->troops[from] - war->spent[from], n), 1U << (band - BAND_LEADERS)};
        return force_formation(force) && step_cell(theatre, war, from, force, column, deed);
    }
    if (band == BAND_RIDE)
        return ride_cell(theatre, war, column, deed);
    if (column != 0)
        return false;
    if (band == BAND_END) {
        *deed = (Deed){.verb = DO_END};
        return true;
    }
    int area = nth_area(&war->posts[side][ENG], n);
    *deed = (Deed){.verb = DO_FORTIFY, .to = area};
    return !works_bar(theatre, war, area) && figures_fresh(war, area, one_figure(ENG));
}

/* With no activations left, only a second step remains. */
static size_t list_last_steps(const Theatre *theatre, const War *war, Action *actions)
{
    size_t count = 0;
    actions[count++] = deed_action((Deed){.verb = DO_END});
    Deed deed;
    if (!force_empty(war->ride.force))
        for (int column = 0; column < theatre->areas[war->ride.at].border_count; column++)
            if (ride_cell(theatre, war, column, &deed))
                actions[count++] = deed_action(deed);
    return count;
}

static size_t list_activations(const Theatre *theatre, const War *war, Action *actions)
{
    Grid grid;
    lay_out_grid(theatre, war, &grid);
    size_t count = 0;
    Deed deed;
    for (uint32_t row = 0; row < grid.starts[grid.bands]; row++)
        for (int column = 0; column < theatre->most_borders; column++)
            if (grid_cell(theatre, war, &grid, row, column, &deed))
                actions[count++] = deed_action(deed);
    return count;
}

static Action pick_activation(const Theatre *theatre, const War *war, Rng *rng)
{
    Grid grid;
    lay_out_grid(theatre, war, &grid);
    for (;;) {
        uint32_t row = rng_below(rng, grid.starts[grid.bands]);
        int column = (int)rng_below(rng, (uint32_t)theatre->most_borders);
        Deed deed;
        if (grid_cell(theatre, war, &grid, row, column, &deed))
            return deed_action(deed);
    }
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
        return (war->activations ? list_activations : list_last_steps)(theatre, war, actions);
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

Action marnon_pick(const Scenario *scenario, const State *state, Rng *rng)
{
    const Theatre *theatre = theatre_of(scenario);
    const War *war = war_of(state);
    if (war->phase == WAR_ACTIVATIONS && war->activations)
        return pick_activation(theatre, war, rng);
    if (war->phase == WAR_RAISING) {
        Levy levy;
        return nth_raising(&levy, rng_below(rng, survey_levy(theatre, war, &levy)));
    }
    Action few[MOST_RETREATS];
    return few[rng_below(rng, (uint32_t)marnon_list(scenario, state, few))];
}

size_t marnon_most_actions(const Theatre *theatre)
{
    size_t rows = (size_t)theatre->area_count * (TROOP_KINDS + 1) + 2 + MOST_LEADERS * MOST_LED_FORCES;
    size_t raisings = (size_t)theatre->town_count * (TROOP_KINDS + MOST_LEADERS) + 1;
    return rows * (size_t)theatre->most_borders + raisings;
}

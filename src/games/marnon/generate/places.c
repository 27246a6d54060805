/* Towns, mountains, woods and names, and what each place is worth. Counting towns alone makes for drawn wars,
   so every mission either leaves ground to be claimed or starts the attacker behind. */
#include "games/marnon/generate/generate.h"

#include <stdlib.h>

enum { FAR = 1000 * 1000, TOWN_POINTS = 2, GRANARIES = 3 };

static bool is_open_in(const Chart *chart, int cell, int side)
{
    return chart->cells[cell].cover == COVER_OPEN && (side == NOBODY || chart->cells[cell].half == side);
}

static int distance_to_points(const Chart *chart, int cell)
{
    int least = FAR;
    for (int other = 0; other < CHART_CELLS; other++) {
        if (chart->cells[other].points > 0 && chart_distance(chart, cell, other) < least)
            least = chart_distance(chart, cell, other);
    }
    return least;
}

static int count_ways_in(const Chart *chart, int cell)
{
    int count = 0;
    for (int way = 0; way < CHART_WAYS; way++)
        count += chart_is_land(chart, chart_beside(cell, way)) && chart->cells[cell].bank[way] != BANK_RIVER;
    return count;
}

/* The defender's stands on the frontier, and in a crossing by the bridge. The others stand a step back. */
static int merit_as_frontier_town(Chart *chart, int cell, int side)
{
    if (!is_open_in(chart, cell, side))
        return -1;
    bool forward = side != chart->attacker && chart->mission != MISSION_MEETING;
    bool bridgehead =
        chart->mission == MISSION_CROSSING && (cell == chart->bridge[0] || cell == chart->bridge[1]);
    int misplaced = abs(chart->cells[cell].depth - (forward ? 0 : 1));
    return 10000 - 500 * misplaced + 100 * bridgehead + 10 * count_ways_in(chart, cell) +
           draw_between(chart->rng, 0, 15);
}

static int merit_as_capital(Chart *chart, int cell, int side)
{
    return is_open_in(chart, cell, side) ? chart->cells[cell].depth * FAR + distance_to_points(chart, cell)
                                         : -1;
}

static int merit_as_town(Chart *chart, int cell, int side)
{
    if (!is_open_in(chart, cell, side))
        return -1;
    /* A meeting's frontier is nobody's. */
    if (chart->mission == MISSION_MEETING && chart->cells[cell].depth == 0)
        return 0;
    return distance_to_points(chart, cell) / (2 + chart->cells[cell].depth);
}

static void found_towns(Chart *chart)
{
    chart->town_count = 2 + (int)chart->scale;
    for (int i = 0; i < chart->town_count; i++) {
        CellMerit *merit = i == 0 ? merit_as_frontier_town : i == 1 ? merit_as_capital : merit_as_town;
        for (int side = RED; side <= BLUE; side++) {
            int town = chart_best(chart, merit, side);
            chart->towns[side][i] = town;
            chart->cells[town].cover = i == 1 && chart->scale != SCALE_SMALL ? COVER_FORTRESS : COVER_TOWN;
            chart->cells[town].points = TOWN_POINTS;
        }
    }
}

static int merit_as_free_town(Chart *chart, int cell, int side)
{
    return is_open_in(chart, cell, side) && chart->cells[cell].depth == 0 ? distance_to_points(chart, cell)
                                                                          : -1;
}

/* The areas along the frontier are nobody's and all worth a point, with a free town on each side of it. */
static void open_the_marches(Chart *chart)
{
    for (int side = RED; side <= BLUE; side++) {
        int town = chart_best(chart, merit_as_free_town, side);
        if (town == NO_CELL)
            continue;
        chart->cells[town].cover = COVER_TOWN;
        chart->cells[town].points = TOWN_POINTS;
        chart->cells[town].unheld = true;
        chart->prize = town;
    }
    int total = 0;
    for (int i = 0; i < CHART_CELLS; i++) {
        Cell *cell = &chart->cells[i];
        if (cell->cover != COVER_SEA && cell->depth == 0 && cell->points == 0) {
            cell->unheld = true;
            cell->points = 1;
        }
        total += cell->points;
    }
    /* An odd total cannot be shared equally. */
    chart->cells[chart->prize].points += total % 2 == 0;
}

static int merit_as_granary(Chart *chart, int cell, int side)
{
    if (!is_open_in(chart, cell, side) || chart->cells[cell].points > 0)
        return -1;
    return distance_to_points(chart, cell) + (chart->cells[cell].depth == 1 ? FAR : 0);
}

static void set_aims(Chart *chart)
{
    int defender = enemy_of(chart->attacker);
    chart->prize = chart->towns[defender][0];
    if (chart->mission == MISSION_MEETING) {
        open_the_marches(chart);
    } else if (chart->mission == MISSION_RAID) {
        for (int i = 0; i < GRANARIES; i++)
            chart->cells[chart_best(chart, merit_as_granary, defender)].points = 1;
    } else {
        chart->cells[chart->prize].points++;
        if (chart->mission == MISSION_ASSAULT)
            chart->cells[chart->prize].cover = COVER_FORTRESS;
    }
}

/* Like ground draws like, so peaks make ranges and woods make forests. A granary stays open country. */
static int merit_as_wild(Chart *chart, int cell, int side, Cover cover)
{
    if (!is_open_in(chart, cell, side) || (chart->cells[cell].points > 0 && !chart->cells[cell].unheld))
        return -1;
    int kin = 0;
    for (int way = 0; way < CHART_WAYS; way++)
        kin += chart->cells[chart_beside(cell, way)].cover == cover;
    return draw_between(chart->rng, 0, 99) + (kin == 1 ? 60 : kin ? 30 : 0);
}

static int merit_as_mountains(Chart *chart, int cell, int side)
{
    return merit_as_wild(chart, cell, side, COVER_MOUNTAINS);
}

static int merit_as_woods(Chart *chart, int cell, int side)
{
    return merit_as_wild(chart, cell, side, COVER_WOODS);
}

static void spread(Chart *chart, CellMerit *merit, Cover cover, int count)
{
    for (int i = 0; i < count; i++) {
        int cell = chart_best(chart, merit, i % 2);
        if (cell != NO_CELL)
            chart->cells[cell].cover = cover;
    }
}

void chart_settle(Chart *chart)
{
    static const Landmark landmarks[] = {[COVER_OPEN] = LANDMARK_PLAIN,
                                         [COVER_WOODS] = LANDMARK_WOOD,
                                         [COVER_TOWN] = LANDMARK_TOWN,
                                         [COVER_MOUNTAINS] = LANDMARK_MOUNTAINS,
                                         [COVER_FORTRESS] = LANDMARK_TOWN};
    found_towns(chart);
    set_aims(chart);
    spread(chart, merit_as_mountains, COVER_MOUNTAINS, 2 * (int)chart->scale);
    spread(chart, merit_as_woods, COVER_WOODS, 4 + 2 * (int)chart->scale);
    for (int i = 0; i < CHART_CELLS; i++) {
        Cell *cell = &chart->cells[i];
        if (cell->cover != COVER_SEA)
            cell->name = gazetteer_name(&chart->gazetteer, chart->rng, landmarks[cell->cover]);
    }
}

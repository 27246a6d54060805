/* The island: its coast, perhaps a lake, and the frontier that halves it. */
#include "games/marnon/generate/generate.h"

#include <stdlib.h>

enum { CENTRE = CHART_ROWS / 2 * CHART_COLUMNS + CHART_COLUMNS / 2, ROW_SPACING = 87, NUDGE = 14 };

int chart_beside(int cell, int way)
{
    /* Odd rows lie half a cell to the east. */
    static const int east[2][CHART_WAYS] = {{1, 0, -1, -1, -1, 0}, {1, 1, 0, -1, 0, 1}};
    static const int south[CHART_WAYS] = {0, 1, 1, 0, -1, -1};
    way = (way + CHART_WAYS) % CHART_WAYS;
    int row = cell / CHART_COLUMNS;
    int column = cell % CHART_COLUMNS + east[row % 2 != 0][way];
    row += south[way];
    if (row < 0 || row >= CHART_ROWS || column < 0 || column >= CHART_COLUMNS)
        return NO_CELL;
    return row * CHART_COLUMNS + column;
}

int chart_distance(const Chart *chart, int a, int b)
{
    int x = chart->cells[a].x - chart->cells[b].x;
    int y = chart->cells[a].y - chart->cells[b].y;
    return x * x + y * y;
}

int chart_best(Chart *chart, CellMerit *merit, int side)
{
    int best = NO_CELL;
    int most = -1;
    for (int cell = 0; cell < CHART_CELLS; cell++) {
        int value = merit(chart, cell, side);
        if (value > most) {
            most = value;
            best = cell;
        }
    }
    return best;
}

static int count_land_beside(const Chart *chart, int cell)
{
    int count = 0;
    for (int way = 0; way < CHART_WAYS; way++)
        count += chart_is_land(chart, chart_beside(cell, way));
    return count;
}

static bool on_rim(int cell)
{
    int row = cell / CHART_COLUMNS;
    int column = cell % CHART_COLUMNS;
    return row == 0 || row == CHART_ROWS - 1 || column == 0 || column == CHART_COLUMNS - 1;
}

/* Grows outward from the centre, wider than tall. Some cells resist, and become the bays. */
static void grow_land(Chart *chart, int areas)
{
    int cost[CHART_CELLS];
    for (int cell = 0; cell < CHART_CELLS; cell++) {
        int x = chart->cells[cell].x - chart->cells[CENTRE].x;
        int y = chart->cells[cell].y - chart->cells[CENTRE].y;
        cost[cell] = (x * x + 2 * y * y) / 100 * draw_between(chart->rng, 10, 26);
    }
    chart->cells[CENTRE].cover = COVER_OPEN;
    for (int grown = 1; grown < areas; grown++) {
        int best = NO_CELL;
        for (int cell = 0; cell < CHART_CELLS; cell++) {
            bool may_rise = !chart_is_land(chart, cell) && !on_rim(cell) &&
                            count_land_beside(chart, cell) >= (grown > 1 ? 2 : 1);
            if (may_rise && (best == NO_CELL || cost[cell] < cost[best]))
                best = cell;
        }
        chart->cells[best].cover = COVER_OPEN;
    }
}

/* With land all round it, a lake cuts nothing off. */
static int merit_as_lake(Chart *chart, int cell, int side)
{
    (void)side;
    if (!chart_is_land(chart, cell) || count_land_beside(chart, cell) < CHART_WAYS)
        return -1;
    return draw_between(chart->rng, 0, 300) + 1000 - abs(chart->cells[cell].x - chart->cells[CENTRE].x);
}

/* The westerly half of the land is Red's. Each row is shifted a little first, so the frontier wanders. */
static void halve(Chart *chart)
{
    int shift[CHART_ROWS];
    int slant = draw_between(chart->rng, -30, 30);
    for (int row = 0; row < CHART_ROWS; row++)
        shift[row] = slant * row + draw_between(chart->rng, -35, 35);
    for (int cell = 0; cell < CHART_CELLS; cell++) {
        int easting = chart->cells[cell].x + shift[cell / CHART_COLUMNS];
        int balance = 0;
        for (int other = 0; other < CHART_CELLS; other++) {
            int gap = chart->cells[other].x + shift[other / CHART_COLUMNS] - easting;
            if (chart_is_land(chart, other) && other != cell)
                balance += gap > 0 || (gap == 0 && other > cell) ? 1 : -1;
        }
        chart->cells[cell].half = balance > 0 ? RED : BLUE;
    }
}

static void measure_depths(Chart *chart)
{
    for (int cell = 0; cell < CHART_CELLS; cell++)
        chart->cells[cell].depth = CHART_COLUMNS;
    for (int pass = 0; pass < CHART_COLUMNS; pass++) {
        for (int i = 0; i < CHART_CELLS * CHART_WAYS; i++) {
            Cell *cell = &chart->cells[i / CHART_WAYS];
            int beside = chart_beside(i / CHART_WAYS, i % CHART_WAYS);
            if (cell->cover == COVER_SEA || !chart_is_land(chart, beside))
                continue;
            int depth = chart->cells[beside].half == cell->half ? chart->cells[beside].depth + 1 : 0;
            if (depth < cell->depth)
                cell->depth = depth;
        }
    }
}

void chart_island(Chart *chart)
{
    static const int areas[SCALES] = {20, 32, 46};
    for (int cell = 0; cell < CHART_CELLS; cell++) {
        int row = cell / CHART_COLUMNS;
        int x = cell % CHART_COLUMNS * CHART_SPACING + row % 2 * CHART_SPACING / 2;
        chart->cells[cell].x = x + CHART_SPACING + draw_between(chart->rng, -NUDGE, NUDGE);
        chart->cells[cell].y = row * ROW_SPACING + CHART_SPACING + draw_between(chart->rng, -NUDGE, NUDGE);
    }
    /* A lake on the frontier would cut a crossing's river short. */
    bool lake =
        chart->scale != SCALE_SMALL && chart->mission != MISSION_CROSSING && draw_chance(chart->rng, 60);
    grow_land(chart, areas[chart->scale] + lake);
    int water = lake ? chart_best(chart, merit_as_lake, NOBODY) : NO_CELL;
    if (water != NO_CELL)
        chart->cells[water].cover = COVER_SEA;
    halve(chart);
    measure_depths(chart);
}

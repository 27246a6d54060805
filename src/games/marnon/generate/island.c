/* The island: its coast, perhaps a lake, and the frontier that halves it. */
#include "games/marnon/generate/generate.h"

#include <stdlib.h>

enum { CENTRE = DRAFT_ROWS / 2 * DRAFT_COLUMNS + DRAFT_COLUMNS / 2, ROW_SPACING = 87, NUDGE = 14 };

int draft_beside(int cell, int way)
{
    /* Odd rows lie half a cell to the east. */
    static const int east[2][DRAFT_WAYS] = {{1, 0, -1, -1, -1, 0}, {1, 1, 0, -1, 0, 1}};
    static const int south[DRAFT_WAYS] = {0, 1, 1, 0, -1, -1};
    way = (way + DRAFT_WAYS) % DRAFT_WAYS;
    int row = cell / DRAFT_COLUMNS;
    int column = cell % DRAFT_COLUMNS + east[row % 2 != 0][way];
    row += south[way];
    if (row < 0 || row >= DRAFT_ROWS || column < 0 || column >= DRAFT_COLUMNS)
        return NO_CELL;
    return row * DRAFT_COLUMNS + column;
}

int draft_distance(const MapDraft *draft, int a, int b)
{
    int x = draft->cells[a].x - draft->cells[b].x;
    int y = draft->cells[a].y - draft->cells[b].y;
    return x * x + y * y;
}

int draft_best(MapDraft *draft, CellMerit *merit, int side)
{
    int best = NO_CELL;
    int most = -1;
    for (int cell = 0; cell < DRAFT_CELLS; cell++) {
        int value = merit(draft, cell, side);
        if (value > most) {
            most = value;
            best = cell;
        }
    }
    return best;
}

static int count_land_beside(const MapDraft *draft, int cell)
{
    int count = 0;
    for (int way = 0; way < DRAFT_WAYS; way++)
        count += draft_is_land(draft, draft_beside(cell, way));
    return count;
}

static bool on_rim(int cell)
{
    int row = cell / DRAFT_COLUMNS;
    int column = cell % DRAFT_COLUMNS;
    return row == 0 || row == DRAFT_ROWS - 1 || column == 0 || column == DRAFT_COLUMNS - 1;
}

/* Grows outward from the centre, wider than tall. Some cells resist, and become the bays. */
static void grow_land(MapDraft *draft, int areas)
{
    int cost[DRAFT_CELLS];
    for (int cell = 0; cell < DRAFT_CELLS; cell++) {
        int x = draft->cells[cell].x - draft->cells[CENTRE].x;
        int y = draft->cells[cell].y - draft->cells[CENTRE].y;
        cost[cell] = (x * x + 2 * y * y) / 100 * draw_between(draft->rng, 10, 26);
    }
    draft->cells[CENTRE].cover = COVER_OPEN;
    for (int grown = 1; grown < areas; grown++) {
        int best = NO_CELL;
        for (int cell = 0; cell < DRAFT_CELLS; cell++) {
            bool may_rise = !draft_is_land(draft, cell) && !on_rim(cell) &&
                            count_land_beside(draft, cell) >= (grown > 1 ? 2 : 1);
            if (may_rise && (best == NO_CELL || cost[cell] < cost[best]))
                best = cell;
        }
        draft->cells[best].cover = COVER_OPEN;
    }
}

/* With land all round it, a lake cuts nothing off. */
static int merit_as_lake(MapDraft *draft, int cell, int side)
{
    (void)side;
    if (!draft_is_land(draft, cell) || count_land_beside(draft, cell) < DRAFT_WAYS)
        return -1;
    return draw_between(draft->rng, 0, 300) + 1000 - abs(draft->cells[cell].x - draft->cells[CENTRE].x);
}

/* The westerly half of the land is Red's. Each row is shifted a little first, so the frontier wanders. */
static void halve(MapDraft *draft)
{
    int shift[DRAFT_ROWS];
    int slant = draw_between(draft->rng, -30, 30);
    for (int row = 0; row < DRAFT_ROWS; row++)
        shift[row] = slant * row + draw_between(draft->rng, -35, 35);
    for (int cell = 0; cell < DRAFT_CELLS; cell++) {
        int easting = draft->cells[cell].x + shift[cell / DRAFT_COLUMNS];
        int balance = 0;
        for (int other = 0; other < DRAFT_CELLS; other++) {
            int gap = draft->cells[other].x + shift[other / DRAFT_COLUMNS] - easting;
            if (draft_is_land(draft, other) && other != cell)
                balance += gap > 0 || (gap == 0 && other > cell) ? 1 : -1;
        }
        draft->cells[cell].half = balance > 0 ? RED : BLUE;
    }
}

static void measure_depths(MapDraft *draft)
{
    for (int cell = 0; cell < DRAFT_CELLS; cell++)
        draft->cells[cell].depth = DRAFT_COLUMNS;
    for (int pass = 0; pass < DRAFT_COLUMNS; pass++) {
        for (int i = 0; i < DRAFT_CELLS * DRAFT_WAYS; i++) {
            MapCell *cell = &draft->cells[i / DRAFT_WAYS];
            int beside = draft_beside(i / DRAFT_WAYS, i % DRAFT_WAYS);
            if (cell->cover == COVER_SEA || !draft_is_land(draft, beside))
                continue;
            int depth = draft->cells[beside].half == cell->half ? draft->cells[beside].depth + 1 : 0;
            if (depth < cell->depth)
                cell->depth = depth;
        }
    }
}

void draft_island(MapDraft *draft)
{
    static const int areas[SCALES] = {20, 32, 46};
    for (int cell = 0; cell < DRAFT_CELLS; cell++) {
        int row = cell / DRAFT_COLUMNS;
        int x = cell % DRAFT_COLUMNS * DRAFT_SPACING + row % 2 * DRAFT_SPACING / 2;
        draft->cells[cell].x = x + DRAFT_SPACING + draw_between(draft->rng, -NUDGE, NUDGE);
        draft->cells[cell].y = row * ROW_SPACING + DRAFT_SPACING + draw_between(draft->rng, -NUDGE, NUDGE);
    }
    /* A lake on the frontier would cut a crossing's river short. */
    bool lake =
        draft->scale != SCALE_SMALL && draft->mission != MISSION_CROSSING && draw_chance(draft->rng, 60);
    grow_land(draft, areas[draft->scale] + lake);
    int water = lake ? draft_best(draft, merit_as_lake, NOBODY) : NO_CELL;
    if (water != NO_CELL)
        draft->cells[water].cover = COVER_SEA;
    halve(draft);
    measure_depths(draft);
}

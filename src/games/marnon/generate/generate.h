/* A generated war, while it is being made. Its areas are cells of a honeycomb, each nudged off its centre by
   too little to change which cells touch, so the page draws exactly the borders that the rules have. */
#ifndef MARNON_GENERATE_GENERATE_H
#define MARNON_GENERATE_GENERATE_H

#include "core/generator_names.h"

extern const Generator marnon_generator;

enum { CHART_COLUMNS = 15, CHART_ROWS = 13, CHART_CELLS = CHART_COLUMNS * CHART_ROWS, CHART_WAYS = 6 };
enum { CHART_SPACING = 100, CHART_MOST_TOWNS = 4, NO_CELL = -1 };

typedef enum Cover { COVER_SEA, COVER_OPEN, COVER_WOODS, COVER_MOUNTAINS, COVER_TOWN, COVER_FORTRESS } Cover;
typedef enum Bank { BANK_DRY, BANK_RIVER, BANK_BRIDGED } Bank;

typedef struct Cell {
    int x, y;
    Cover cover;
    int half;   /* RED in the west, BLUE in the east */
    int depth;  /* steps back from the frontier, where it is 0 */
    int points; /* what holding it scores */
    bool unheld, camp;
    uint8_t bank[CHART_WAYS]; /* a Bank for the border on each side */
    PlaceName name;
} Cell;

typedef struct Chart {
    Rng *rng;
    Scale scale;
    Mission mission;
    int attacker; /* RED or BLUE */
    Cell cells[CHART_CELLS];
    int towns[2][CHART_MOST_TOWNS]; /* by side: its frontier town, its capital, then the others */
    int town_count;                 /* each side's */
    int prize;                      /* the area that the story is about */
    int bridge[2];                  /* the cells on either side of the river's first bridge */
    PlaceName river;
    Gazetteer gazetteer;
    Nation nations[2]; /* by side */
    Text *out;
} Chart;

/* The next cell that way, clockwise from the east, or NO_CELL beyond the sheet. */
int chart_beside(int cell, int way);
/* The square of the distance between two cells' points. */
int chart_distance(const Chart *chart, int a, int b);

static inline bool chart_is_land(const Chart *chart, int cell)
{
    return cell != NO_CELL && chart->cells[cell].cover != COVER_SEA;
}

/* The cell that `merit` rates highest, or NO_CELL if it rates them all below 0. */
typedef int CellMerit(Chart *chart, int cell, int side);
int chart_best(Chart *chart, CellMerit *merit, int side);

/* Writes a space and the area's ID, which is its name with hyphens. */
void chart_write_id(const Chart *chart, int cell);

/* The stages, in order. The last two write their own statements. */
void chart_island(Chart *chart);
void chart_river(Chart *chart);
void chart_settle(Chart *chart);
void chart_story(Chart *chart);
void chart_armies(Chart *chart);

#endif

/* A generated war, while it is being made. Its areas are cells of a honeycomb, each nudged off its centre by
   too little to change which cells touch, so the page draws exactly the borders that the rules have. */
#ifndef MARNON_GENERATE_GENERATE_H
#define MARNON_GENERATE_GENERATE_H

#include "core/generate/levers.h"
#include "core/generate/names.h"

extern const Generator marnon_generator;
extern const Levers marnon_levers;
/* A member of Levers. */
bool marnon_rule_numbers(const Scenario *scenario, RuleNumberVisitor *visit, void *context);

enum { DRAFT_COLUMNS = 15, DRAFT_ROWS = 13, DRAFT_CELLS = DRAFT_COLUMNS * DRAFT_ROWS, DRAFT_WAYS = 6 };
enum { DRAFT_SPACING = 100, DRAFT_MOST_TOWNS = 4, NO_CELL = -1 };

typedef enum CellLand {
    COVER_SEA,
    COVER_OPEN,
    COVER_WOODS,
    COVER_MOUNTAINS,
    COVER_TOWN,
    COVER_FORTRESS
} CellLand;
typedef enum Bank { BANK_DRY, BANK_RIVER, BANK_BRIDGED } Bank;

typedef struct MapCell {
    int x, y;
    CellLand cover;
    int half;   /* RED in the west, BLUE in the east */
    int depth;  /* steps back from the frontier, where it is 0 */
    int points; /* what holding it scores */
    bool unheld, camp;
    uint8_t bank[DRAFT_WAYS]; /* a Bank for the border on each side */
    PlaceName name;
} MapCell;

typedef struct MapDraft {
    Rng *rng;
    Scale scale;
    Mission mission;
    int attacker; /* RED or BLUE */
    MapCell cells[DRAFT_CELLS];
    int towns[2][DRAFT_MOST_TOWNS]; /* by side: its frontier town, its capital, then the others */
    int town_count;                 /* each side's */
    int prize;                      /* the area that the story is about */
    int bridge[2];                  /* the cells on either side of the river's first bridge */
    PlaceName river;
    Gazetteer gazetteer;
    Nation nations[2]; /* by side */
    Text *out;
} MapDraft;

/* The next cell that way, clockwise from the east, or NO_CELL beyond the sheet. */
int draft_beside(int cell, int way);
/* The square of the distance between two cells' points. */
int draft_distance(const MapDraft *draft, int a, int b);

static inline bool draft_is_land(const MapDraft *draft, int cell)
{
    return cell != NO_CELL && draft->cells[cell].cover != COVER_SEA;
}

/* The cell that `merit` rates highest, or NO_CELL if it rates them all below 0. */
typedef int CellMerit(MapDraft *draft, int cell, int side);
int draft_best(MapDraft *draft, CellMerit *merit, int side);

/* Writes a space and the area's ID, which is its name with hyphens. */
void draft_write_id(const MapDraft *draft, int cell);

/* The stages, in order. The last two write their own statements. */
void draft_island(MapDraft *draft);
void draft_river(MapDraft *draft);
void draft_settle(MapDraft *draft);
void draft_story(MapDraft *draft);
void draft_armies(MapDraft *draft);

#endif

/* Towns, mountains, woods and names, and what each place is worth. Counting towns alone makes for drawn wars,
   so every mission either leaves ground to be claimed or starts the attacker behind. */
#include "games/marnon/generate/generate.h"

#include <stdlib.h>

enum { FAR = 1000 * 1000, TOWN_POINTS = 2, GRANARIES = 3 };

static bool is_open_in(const MapDraft *draft, int cell, int side)
{
    return draft->cells[cell].cover == COVER_OPEN && (side == NOBODY || draft->cells[cell].half == side);
}

static int distance_to_points(const MapDraft *draft, int cell)
{
    int least = FAR;
    for (int other = 0; other < DRAFT_CELLS; other++) {
        if (draft->cells[other].points > 0 && draft_distance(draft, cell, other) < least)
            least = draft_distance(draft, cell, other);
    }
    return least;
}

static int count_ways_in(const MapDraft *draft, int cell)
{
    int count = 0;
    for (int way = 0; way < DRAFT_WAYS; way++)
        count += draft_is_land(draft, draft_beside(cell, way)) && draft->cells[cell].bank[way] != BANK_RIVER;
    return count;
}

/* The defender's stands on the frontier, and in a crossing by the bridge. The others stand a step back. */
static int merit_as_frontier_town(MapDraft *draft, int cell, int side)
{
    if (!is_open_in(draft, cell, side))
        return -1;
    bool forward = side != draft->attacker && draft->mission != MISSION_MEETING;
    bool bridgehead =
        draft->mission == MISSION_CROSSING && (cell == draft->bridge[0] || cell == draft->bridge[1]);
    int misplaced = abs(draft->cells[cell].depth - (forward ? 0 : 1));
    return 10000 - 500 * misplaced + 100 * bridgehead + 10 * count_ways_in(draft, cell) +
           draw_between(draft->rng, 0, 15);
}

static int merit_as_capital(MapDraft *draft, int cell, int side)
{
    return is_open_in(draft, cell, side) ? draft->cells[cell].depth * FAR + distance_to_points(draft, cell)
                                         : -1;
}

static int merit_as_town(MapDraft *draft, int cell, int side)
{
    if (!is_open_in(draft, cell, side))
        return -1;
    /* A meeting's frontier is nobody's. */
    if (draft->mission == MISSION_MEETING && draft->cells[cell].depth == 0)
        return 0;
    return distance_to_points(draft, cell) / (2 + draft->cells[cell].depth);
}

static void found_towns(MapDraft *draft)
{
    draft->town_count = 2 + (int)draft->scale;
    for (int i = 0; i < draft->town_count; i++) {
        CellMerit *merit = i == 0 ? merit_as_frontier_town : i == 1 ? merit_as_capital : merit_as_town;
        for (int side = RED; side <= BLUE; side++) {
            int town = draft_best(draft, merit, side);
            draft->towns[side][i] = town;
            draft->cells[town].cover = i == 1 && draft->scale != SCALE_SMALL ? COVER_FORTRESS : COVER_TOWN;
            draft->cells[town].points = TOWN_POINTS;
        }
    }
}

static int merit_as_free_town(MapDraft *draft, int cell, int side)
{
    return is_open_in(draft, cell, side) && draft->cells[cell].depth == 0 ? distance_to_points(draft, cell)
                                                                          : -1;
}

/* The areas along the frontier are nobody's and all worth a point, with a free town on each side of it. */
static void open_the_marches(MapDraft *draft)
{
    for (int side = RED; side <= BLUE; side++) {
        int town = draft_best(draft, merit_as_free_town, side);
        if (town == NO_CELL)
            continue;
        draft->cells[town].cover = COVER_TOWN;
        draft->cells[town].points = TOWN_POINTS;
        draft->cells[town].unheld = true;
        draft->prize = town;
    }
    int total = 0;
    for (int i = 0; i < DRAFT_CELLS; i++) {
        MapCell *cell = &draft->cells[i];
        if (cell->cover != COVER_SEA && cell->depth == 0 && cell->points == 0) {
            cell->unheld = true;
            cell->points = 1;
        }
        total += cell->points;
    }
    /* An odd total cannot be shared equally. */
    draft->cells[draft->prize].points += total % 2 == 0;
}

static int merit_as_granary(MapDraft *draft, int cell, int side)
{
    if (!is_open_in(draft, cell, side) || draft->cells[cell].points > 0)
        return -1;
    return distance_to_points(draft, cell) + (draft->cells[cell].depth == 1 ? FAR : 0);
}

static void set_aims(MapDraft *draft)
{
    int defender = enemy_of(draft->attacker);
    draft->prize = draft->towns[defender][0];
    if (draft->mission == MISSION_MEETING) {
        open_the_marches(draft);
    } else if (draft->mission == MISSION_RAID) {
        for (int i = 0; i < GRANARIES; i++)
            draft->cells[draft_best(draft, merit_as_granary, defender)].points = 1;
    } else {
        draft->cells[draft->prize].points++;
        if (draft->mission == MISSION_ASSAULT)
            draft->cells[draft->prize].cover = COVER_FORTRESS;
    }
}

/* Like ground draws like, so peaks make ranges and woods make forests. A granary stays open country. */
static int merit_as_wild(MapDraft *draft, int cell, int side, CellLand cover)
{
    if (!is_open_in(draft, cell, side) || (draft->cells[cell].points > 0 && !draft->cells[cell].unheld))
        return -1;
    int kin = 0;
    for (int way = 0; way < DRAFT_WAYS; way++)
        kin += draft->cells[draft_beside(cell, way)].cover == cover;
    return draw_between(draft->rng, 0, 99) + (kin == 1 ? 60 : kin ? 30 : 0);
}

static int merit_as_mountains(MapDraft *draft, int cell, int side)
{
    return merit_as_wild(draft, cell, side, COVER_MOUNTAINS);
}

static int merit_as_woods(MapDraft *draft, int cell, int side)
{
    return merit_as_wild(draft, cell, side, COVER_WOODS);
}

static void spread(MapDraft *draft, CellMerit *merit, CellLand cover, int count)
{
    for (int i = 0; i < count; i++) {
        int cell = draft_best(draft, merit, i % 2);
        if (cell != NO_CELL)
            draft->cells[cell].cover = cover;
    }
}

void draft_settle(MapDraft *draft)
{
    static const Landmark landmarks[] = {[COVER_OPEN] = LANDMARK_PLAIN,
                                         [COVER_WOODS] = LANDMARK_WOOD,
                                         [COVER_TOWN] = LANDMARK_TOWN,
                                         [COVER_MOUNTAINS] = LANDMARK_MOUNTAINS,
                                         [COVER_FORTRESS] = LANDMARK_TOWN};
    found_towns(draft);
    set_aims(draft);
    spread(draft, merit_as_mountains, COVER_MOUNTAINS, 2 * (int)draft->scale);
    spread(draft, merit_as_woods, COVER_WOODS, 4 + 2 * (int)draft->scale);
    for (int i = 0; i < DRAFT_CELLS; i++) {
        MapCell *cell = &draft->cells[i];
        if (cell->cover != COVER_SEA)
            cell->name = gazetteer_name(&draft->gazetteer, draft->rng, landmarks[cell->cover]);
    }
}

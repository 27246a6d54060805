#include "games/campaign/notation/ground.h"

#include <stdlib.h>

static int from_middle(Spot spot)
{
    int x = abs(spot.x - FIELD_MIDDLE), y = abs(spot.y - FIELD_MIDDLE);
    return x > y ? x : y;
}

static bool on_road(Spot spot)
{
    return spot.x == FIELD_MIDDLE || spot.y == FIELD_MIDDLE;
}

/* ---- Surveying ---- */

typedef enum Landmark { KNOLL, CREST, COPSE, CRAG } Landmark;

/* The roads stay open, and a town keeps the room for its ramparts. */
static void mark(Ground *ground, Spot spot, Landmark landmark)
{
    Patch *patch = &ground->patches[spot.x][spot.y];
    if (ground->land >= LAND_TOWN && from_middle(spot) <= RAMPART_REACH)
        return;
    if (landmark == KNOLL && !patch->level)
        patch->level = 1;
    else if (landmark == CREST && !on_road(spot))
        patch->level = 2;
    else if (landmark == COPSE && !on_road(spot))
        patch->wood = true;
    else if (landmark == CRAG && !on_road(spot) && from_middle(spot) >= 2 && from_middle(spot) <= 3)
        *patch = (Patch){.level = patch->level, .crag = true};
}

static int within_field(int coordinate)
{
    return coordinate < 0 ? 0 : coordinate >= FIELD_SIZE ? FIELD_SIZE - 1 : coordinate;
}

/* A short random walk makes a clump with a natural edge. */
static void wander(Ground *ground, Rng *rng, Spot spot, int steps, Landmark landmark)
{
    while (steps--) {
        mark(ground, spot, landmark);
        int *coordinate = rng_below(rng, 2) ? &spot.x : &spot.y;
        *coordinate = within_field(*coordinate + (rng_below(rng, 2) ? 1 : -1));
    }
}

/* Each clump begins in the next quarter of the field, so that no side of it is bare. */
static void scatter(Ground *ground, Rng *rng, int clumps, int steps, Landmark landmark)
{
    int quarter = (int)rng_below(rng, 4);
    for (int i = 0; i < clumps; i++, quarter++) {
        int x = 2 + (int)rng_below(rng, 3);
        int y = 2 + (int)rng_below(rng, 3);
        Spot start = {FIELD_MIDDLE + (quarter & 1 ? x : -x), FIELD_MIDDLE + (quarter & 2 ? y : -y)};
        wander(ground, rng, start, steps, landmark);
    }
}

static void build_houses(Ground *ground, Rng *rng)
{
    for (int x = 0; x < FIELD_SIZE; x++) {
        for (int y = 0; y < FIELD_SIZE; y++) {
            int distance = from_middle((Spot){x, y});
            ground->patches[x][y].town = distance <= 1 || (distance == RAMPART_REACH && !rng_below(rng, 5));
        }
    }
}

static void raise_mountains(Ground *ground, Rng *rng)
{
    for (int x = -1; x <= 1; x++)
        for (int y = -1; y <= 1; y++)
            mark(ground, (Spot){FIELD_MIDDLE + x, FIELD_MIDDLE + y}, KNOLL);
    scatter(ground, rng, 4, 16, KNOLL);
    scatter(ground, rng, 4, 4, CREST);
    scatter(ground, rng, 3, 1, CRAG);
}

void ground_survey(Ground *ground, const char *id, Land land)
{
    *ground = (Ground){.land = land};
    for (; *id; id++)
        ground->seed = scramble(ground->seed + (unsigned char)*id);
    Rng rng = {ground->seed};
    if (land == LAND_MOUNTAINS) {
        raise_mountains(ground, &rng);
        return;
    }
    scatter(ground, &rng, land == LAND_WOODS ? 1 : 2, 9, KNOLL);
    scatter(ground, &rng, land == LAND_WOODS ? 8 : 2, land == LAND_WOODS ? 12 : 5, COPSE);
    if (land >= LAND_TOWN)
        build_houses(ground, &rng);
    else if (land == LAND_OPEN)
        ground->patches[FIELD_MIDDLE][FIELD_MIDDLE] = (Patch){.town = true};
}

/* ---- Writing ---- */

void spot_write(Spot spot, Text *out)
{
    text_printf(out, " %c%d", 'a' + spot.x, spot.y + 1);
}

static void write_edge(Spot a, Spot b, Text *out)
{
    spot_write(a, out);
    text_printf(out, "/%c%d", 'a' + b.x, b.y + 1);
}

typedef enum Layer { LOW_HILLS, HIGH_HILLS, WOODS, HOUSES, CRAGS, LAYERS } Layer;

static void write_layer(const Ground *ground, Layer layer, Text *out)
{
    static const char *const statements[LAYERS] = {"hill 1", "hill 2", "wood", "town", "blocked"};
    bool begun = false;
    for (int y = 0; y < FIELD_SIZE; y++) {
        for (int x = 0; x < FIELD_SIZE; x++) {
            Patch patch = ground->patches[x][y];
            const bool has[LAYERS] = {patch.level == 1, patch.level == 2, patch.wood, patch.town, patch.crag};
            if (!has[layer])
                continue;
            text_add(out, begun ? "" : statements[layer]);
            spot_write((Spot){x, y}, out);
            begun = true;
        }
    }
    text_add(out, begun ? "\n" : "");
}

/* A fortress has an unbroken ring. A plain town has garden walls at its corners, and open streets. */
static void write_walls(const Ground *ground, Text *out)
{
    bool fortress = ground->land == LAND_FORTRESS;
    int reach = fortress ? RAMPART_REACH : 1, depth = FIELD_MIDDLE - reach;
    text_add(out, "wall");
    for (Approach face = FROM_SOUTH; face <= FROM_EAST; face++)
        for (int across = depth; across <= FIELD_MIDDLE + reach; across++)
            if (fortress || across != FIELD_MIDDLE)
                write_edge(approach_spot(face, across, depth - 1), approach_spot(face, across, depth), out);
    text_add_char(out, '\n');
}

void ground_write(const Ground *ground, Text *out)
{
    text_printf(out, "board %d %d\n", FIELD_SIZE, FIELD_SIZE);
    for (Layer layer = 0; layer < LAYERS; layer++)
        write_layer(ground, layer, out);
    for (Approach way = FROM_SOUTH; way <= FROM_WEST; way++) {
        text_add(out, "road");
        spot_write(approach_spot(way, FIELD_MIDDLE, 0), out);
        spot_write(approach_spot(way, FIELD_MIDDLE, FIELD_SIZE - 1), out);
        text_add_char(out, '\n');
    }
    if (ground->land >= LAND_TOWN)
        write_walls(ground, out);
}

void ground_write_river(Approach approach, int depth, Text *out)
{
    text_add(out, "river-line");
    for (int across = 0; across < FIELD_SIZE; across++)
        write_edge(approach_spot(approach, across, depth - 1), approach_spot(approach, across, depth), out);
    text_add_char(out, '\n');
}

/* ---- The way that the attack comes ---- */

Approach approach_of(const Setup *setup, int from, int to)
{
    Point start, end;
    if (!atlas_position(&setup->atlas, from, &start) || !atlas_position(&setup->atlas, to, &end)) {
        /* With no map to go by, an area's neighbours take its four edges in turn. */
        const Area *area = &setup->areas[to];
        return (Approach)((area_border(area, from) - area->borders) % 4);
    }
    int east = start.x - end.x, south = start.y - end.y;
    if (abs(east) > abs(south))
        return east > 0 ? FROM_EAST : FROM_WEST;
    return south >= 0 ? FROM_SOUTH : FROM_NORTH;
}

Spot approach_spot(Approach approach, int across, int depth)
{
    const int last = FIELD_SIZE - 1;
    const Spot spots[] = {
        [FROM_SOUTH] = {across, depth},
        [FROM_WEST] = {depth, last - across},
        [FROM_NORTH] = {last - across, last - depth},
        [FROM_EAST] = {last - depth, across},
    };
    return spots[approach];
}

const char *approach_word(Approach approach)
{
    static const char *const words[] = {"south", "west", "north", "east"};
    return words[approach];
}

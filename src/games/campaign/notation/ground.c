/* Draws an area's battlefield, and writes it as Frontier statements. Rulebook: "The ground". */
#include "games/campaign/notation/ground.h"
#include "games/marnon/notation/drawing.h"

#include <stdlib.h>

static int from_middle(FieldSquare square)
{
    int x = abs(square.x - FIELD_MIDDLE), y = abs(square.y - FIELD_MIDDLE);
    return x > y ? x : y;
}

static bool on_road(FieldSquare square)
{
    return square.x == FIELD_MIDDLE || square.y == FIELD_MIDDLE;
}

/* ---- Drawing the ground ---- */

typedef enum GroundFeature { KNOLL, CREST, COPSE, CRAG } GroundFeature;

/* The roads stay open, and a town keeps the room for its ramparts. */
static void mark(Battlefield *ground, FieldSquare square, GroundFeature feature)
{
    Patch *patch = &ground->patches[square.x][square.y];
    if (ground->land >= LAND_TOWN && from_middle(square) <= RAMPART_REACH)
        return;
    if (feature == KNOLL && !patch->level)
        patch->level = 1;
    else if (feature == CREST && !on_road(square))
        patch->level = 2;
    else if (feature == COPSE && !on_road(square))
        patch->wood = true;
    else if (feature == CRAG && !on_road(square) && from_middle(square) >= 2 && from_middle(square) <= 3)
        *patch = (Patch){.level = patch->level, .crag = true};
}

static int within_field(int coordinate)
{
    return coordinate < 0 ? 0 : coordinate >= FIELD_SIZE ? FIELD_SIZE - 1 : coordinate;
}

/* A short random walk makes a clump with a natural edge. */
static void wander(Battlefield *ground, Rng *rng, FieldSquare square, int steps, GroundFeature feature)
{
    while (steps--) {
        mark(ground, square, feature);
        int *coordinate = rng_below(rng, 2) ? &square.x : &square.y;
        *coordinate = within_field(*coordinate + (rng_below(rng, 2) ? 1 : -1));
    }
}

/* Each clump begins in the next quarter of the field, so that no side of it is bare. */
static void scatter(Battlefield *ground, Rng *rng, int clumps, int steps, GroundFeature feature)
{
    int quarter = (int)rng_below(rng, 4);
    for (int i = 0; i < clumps; i++, quarter++) {
        int x = 2 + (int)rng_below(rng, 3);
        int y = 2 + (int)rng_below(rng, 3);
        FieldSquare start = {FIELD_MIDDLE + (quarter & 1 ? x : -x), FIELD_MIDDLE + (quarter & 2 ? y : -y)};
        wander(ground, rng, start, steps, feature);
    }
}

static void build_houses(Battlefield *ground, Rng *rng)
{
    for (int x = 0; x < FIELD_SIZE; x++) {
        for (int y = 0; y < FIELD_SIZE; y++) {
            int distance = from_middle((FieldSquare){x, y});
            ground->patches[x][y].town = distance <= 1 || (distance == RAMPART_REACH && !rng_below(rng, 5));
        }
    }
}

static void raise_mountains(Battlefield *ground, Rng *rng)
{
    for (int x = -1; x <= 1; x++)
        for (int y = -1; y <= 1; y++)
            mark(ground, (FieldSquare){FIELD_MIDDLE + x, FIELD_MIDDLE + y}, KNOLL);
    scatter(ground, rng, 4, 16, KNOLL);
    scatter(ground, rng, 4, 4, CREST);
    scatter(ground, rng, 3, 1, CRAG);
}

void ground_draw(Battlefield *ground, const char *id, Land land)
{
    *ground = (Battlefield){.land = land};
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

FieldSite ground_site(const Battlefield *ground)
{
    FieldSite site = {.width = FIELD_SIZE, .height = FIELD_SIZE, .key = {FIELD_MIDDLE, FIELD_MIDDLE}};
    for (int x = 0; x < FIELD_SIZE; x++)
        for (int y = 0; y < FIELD_SIZE; y++)
            site.open[x][y] = !ground->patches[x][y].crag;
    return site;
}

/* ---- Writing ---- */

static FieldSquare approach_square(FieldEdge approach, int across, int depth)
{
    static const FieldSite board = {.width = FIELD_SIZE, .height = FIELD_SIZE};
    return site_square(&board, approach, (FieldOffset){across, depth});
}

void write_field_square(FieldSquare square, Text *out)
{
    text_printf(out, " %c%d", 'a' + square.x, square.y + 1);
}

static void write_edge(FieldSquare a, FieldSquare b, Text *out)
{
    write_field_square(a, out);
    text_printf(out, "/%c%d", 'a' + b.x, b.y + 1);
}

typedef enum Layer { LOW_HILLS, HIGH_HILLS, WOODS, HOUSES, CRAGS, LAYERS } Layer;

static void write_layer(const Battlefield *ground, Layer layer, Text *out)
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
            write_field_square((FieldSquare){x, y}, out);
            begun = true;
        }
    }
    text_add(out, begun ? "\n" : "");
}

/* A fortress has an unbroken ring. A plain town has garden walls at its corners, and open streets. */
static void write_walls(const Battlefield *ground, Text *out)
{
    bool fortress = ground->land == LAND_FORTRESS;
    int reach = fortress ? RAMPART_REACH : 1, depth = FIELD_MIDDLE - reach;
    text_add(out, "wall");
    for (FieldEdge face = FROM_SOUTH; face <= FROM_EAST; face++)
        for (int across = depth; across <= FIELD_MIDDLE + reach; across++)
            if (fortress || across != FIELD_MIDDLE)
                write_edge(approach_square(face, across, depth - 1), approach_square(face, across, depth),
                           out);
    text_add_char(out, '\n');
}

void ground_write(const Battlefield *ground, Text *out)
{
    text_printf(out, "board %d %d\n", FIELD_SIZE, FIELD_SIZE);
    for (Layer layer = 0; layer < LAYERS; layer++)
        write_layer(ground, layer, out);
    for (FieldEdge way = FROM_SOUTH; way <= FROM_WEST; way++) {
        text_add(out, "road");
        write_field_square(approach_square(way, FIELD_MIDDLE, 0), out);
        write_field_square(approach_square(way, FIELD_MIDDLE, FIELD_SIZE - 1), out);
        text_add_char(out, '\n');
    }
    if (ground->land >= LAND_TOWN)
        write_walls(ground, out);
}

void ground_write_river(FieldEdge approach, int depth, Text *out)
{
    text_add(out, "river-line");
    for (int across = 0; across < FIELD_SIZE; across++)
        write_edge(approach_square(approach, across, depth - 1), approach_square(approach, across, depth),
                   out);
    text_add_char(out, '\n');
}

/* ---- The way that the attack comes ---- */

FieldEdge approach_of(const Setup *setup, int from, int to)
{
    const PointRun *const *at = setup->drawing->at;
    if (!at[from] || !at[to]) {
        /* With no map to go by, an area's neighbours take its four edges in turn. */
        const Area *area = &setup->areas[to];
        return (FieldEdge)((area_border(area, from) - area->borders) % 4);
    }
    MapPoint start = at[from]->points[0], end = at[to]->points[0];
    int east = start.x - end.x, south = start.y - end.y;
    if (abs(east) > abs(south))
        return east > 0 ? FROM_EAST : FROM_WEST;
    return south >= 0 ? FROM_SOUTH : FROM_NORTH;
}

const char *approach_word(FieldEdge approach)
{
    static const char *const words[] = {"south", "west", "north", "east"};
    return words[approach];
}

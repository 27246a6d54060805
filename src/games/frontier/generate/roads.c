/* Roads take the easiest way between places: they go round hills and woods, cross water squarely, bend as
   little as they can and join a road that is already there. */
#include "games/frontier/generate/generate.h"

#include <limits.h>
#include <stdlib.h>

/* A node is a square and the heading on which the road enters it. */
enum { HEADINGS = 6, NODES = SKETCH_SIDE * SKETCH_SIDE * HEADINGS, BEND_COST = 3, UNREACHED = INT_MAX };

typedef struct Survey {
    int cost[NODES];
    int16_t from[NODES];
} Survey;

static int node_of(Spot spot, int heading)
{
    return (spot.x * SKETCH_SIDE + spot.y) * HEADINGS + heading;
}

static Spot spot_of(int node)
{
    return (Spot){node / HEADINGS / SKETCH_SIDE, node / HEADINGS % SKETCH_SIDE};
}

static int step_cost(Sketch *sketch, Spot from, Spot to)
{
    const Plot *plot = sketch_plot(sketch, to);
    if (plot->road && sketch_plot(sketch, from)->road)
        return 1;
    int water = plot->river || sketch_stream_between(sketch, from, to);
    return 3 + 3 * plot->level + 3 * plot->wood + 12 * water;
}

/* On hexes a bend of one side is gentle, and a greater one is a hairpin. */
static int bend_cost(const Sketch *sketch, int heading, int next)
{
    int turn = abs(next - heading);
    if (!sketch->hexes || !turn)
        return turn ? BEND_COST : 0;
    return turn == 1 || turn == HEADINGS - 1 ? 1 : 3 * BEND_COST;
}

/* A road leaves the board squarely: one that ran along the edge would seem to lead nowhere. */
static bool may_pave(Sketch *sketch, Spot from, Spot to)
{
    bool along_edge = from.y == to.y && (to.y == 0 || to.y == sketch->height - 1);
    return !along_edge && sketch_holds(sketch, to) && !sketch_plot(sketch, to)->lake;
}

static bool relax(Sketch *sketch, Survey *survey, int node)
{
    bool improved = false;
    Spot spot = spot_of(node);
    for (int heading = 0; heading < sketch_ways(sketch); heading++) {
        Spot next = sketch_beside(sketch, spot, heading);
        bool turns_at_start = survey->from[node] < 0 && heading != node % HEADINGS;
        if (turns_at_start || !may_pave(sketch, spot, next))
            continue;
        int cost =
            survey->cost[node] + step_cost(sketch, spot, next) + bend_cost(sketch, node % HEADINGS, heading);
        int target = node_of(next, heading);
        if (cost < survey->cost[target]) {
            survey->cost[target] = cost;
            survey->from[target] = (int16_t)node;
            improved = true;
        }
    }
    return improved;
}

/* A road would rather bend later than set out sideways, so that it runs through a town and not past it. */
static void survey_from(Sketch *sketch, Survey *survey, Spot start, Spot end)
{
    for (int node = 0; node < NODES; node++) {
        survey->cost[node] = UNREACHED;
        survey->from[node] = -1;
    }
    bool eastward = abs(end.x - start.x) > abs(end.y - start.y);
    for (int heading = 0; heading < sketch_ways(sketch); heading++)
        survey->cost[node_of(start, heading)] =
            (sketch_beside(sketch, start, heading).x != start.x) == eastward ? 0 : 2 * BEND_COST;
    for (bool improved = true; improved;) {
        improved = false;
        for (int node = 0; node < NODES; node++) {
            if (survey->cost[node] != UNREACHED && relax(sketch, survey, node))
                improved = true;
        }
    }
}

/* Writes the road as its two ends and its bends. */
static void lay_road(Sketch *sketch, Spot start, Spot end)
{
    Survey survey;
    survey_from(sketch, &survey, start, end);
    int node = node_of(end, 0);
    for (int heading = 1; heading < sketch_ways(sketch); heading++) {
        if (survey.cost[node_of(end, heading)] < survey.cost[node])
            node = node_of(end, heading);
    }
    sketch_write_spot(sketch, "road ", end);
    sketch_plot(sketch, end)->road = true;
    for (int before = survey.from[node]; before >= 0; node = before, before = survey.from[node]) {
        sketch_plot(sketch, spot_of(before))->road = true;
        if (before % HEADINGS != node % HEADINGS || survey.from[before] < 0)
            sketch_write_spot(sketch, " ", spot_of(before));
    }
    text_add_char(sketch->out, '\n');
}

void sketch_roads(Sketch *sketch)
{
    Spot town = sketch->sites[0].spot;
    Spot village = sketch->sites[1].spot;
    /* In a meeting both ends lie equally far to the side, so that neither army has the shorter road. */
    int south = draw_between(sketch->rng, -2, 2);
    int north = sketch->mission == MISSION_MEETING ? -south : draw_between(sketch->rng, -2, 2);
    lay_road(sketch, town, (Spot){town.x + south, 0});
    lay_road(sketch, town, (Spot){town.x + north, sketch->height - 1});
    lay_road(sketch, town, village);
    if (sketch->mission == MISSION_RAID)
        lay_road(sketch, town, sketch->sites[2].spot);
    if (sketch->mission == MISSION_CROSSING && sketch->scale != SCALE_SMALL)
        lay_road(sketch, village, (Spot){village.x, 0});
}

/* The lie of the land: water first, then the places to fight for, then hills and woods around them. No step
   is of two levels and a lake only ever touches one edge, so every troop can reach every square of land. */
#include "games/frontier/generate/generate.h"

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

bool sketch_stream_between(Sketch *sketch, Spot a, Spot b)
{
    return sketch->has_stream && (a.x > sketch->west_bank[a.y]) != (b.x > sketch->west_bank[b.y]);
}

/* A line that wanders between two bounds, with a straight reach after each bend. */
static void meander(Rng *rng, int *course, int length, int least, int most)
{
    int at = draw_between(rng, least, most);
    int straight = 0;
    for (int i = 0; i < length; i++) {
        if (++straight > 2 && i < length - 1 && draw_chance(rng, 55)) {
            bool up = at == least || (at < most && draw_chance(rng, 50));
            at += up ? 1 : -1;
            straight = 0;
        }
        course[i] = at;
    }
}

/* From the west edge to the east, between the armies. */
static void lay_river(Sketch *sketch)
{
    int middle = sketch->height / 2;
    meander(sketch->rng, sketch->course, sketch->width, middle - 1, middle);
    for (int x = 0; x < sketch->width; x++) {
        sketch->plots[x][sketch->course[x]].river = true;
        if (x > 0)
            sketch->plots[x][sketch->course[x - 1]].river = true;
    }
    sketch->river = gazetteer_name(&sketch->gazetteer, sketch->rng, LANDMARK_RIVER);
}

/* A river line from the south edge to the north, which hinders both sides alike. */
static void lay_stream(Sketch *sketch)
{
    int least = draw_chance(sketch->rng, 50) ? sketch->width / 4 : sketch->width * 3 / 4 - 2;
    meander(sketch->rng, sketch->west_bank, sketch->height, least, least + 1);
    sketch->has_stream = true;
}

static bool is_bare(Sketch *sketch, Spot spot)
{
    if (!sketch_holds(sketch, spot))
        return false;
    const Plot *plot = sketch_plot(sketch, spot);
    return !plot->town && !plot->river && !plot->lake && !plot->wood;
}

static void build_town(Sketch *sketch, Spot centre, int houses)
{
    int east = draw_chance(sketch->rng, 50) ? 1 : -1;
    const Spot streets[] = {{0, 0}, {east, 0}, {0, 1}, {east, 1}, {-east, 0}, {-east, 1}};
    for (int i = 0; i < houses; i++) {
        Spot spot = spot_plus(centre, streets[i]);
        if (is_bare(sketch, spot))
            sketch_plot(sketch, spot)->town = true;
    }
}

static void raise_ground(Sketch *sketch, Spot spot)
{
    if (is_bare(sketch, spot))
        sketch_plot(sketch, spot)->level = 1;
}

/* A spine that keeps to one heading and drifts to one side. It is two squares broad at the ends and three in
   the middle. */
static void raise_ridge(Sketch *sketch, Spot start, int length)
{
    int heading = draw_between(sketch->rng, 0, 3);
    Spot drift = sketch_steps[(heading + 1) % 4];
    Spot spine = start;
    for (int i = 0; i < length; i++) {
        int breadth = i > 0 && i < length - 1 ? 3 : 2;
        for (int n = 0; n < breadth * breadth; n++)
            raise_ground(sketch, spot_plus(spine, (Spot){1 - n / breadth, 1 - n % breadth}));
        if (draw_chance(sketch->rng, 40))
            spine = spot_plus(spine, drift);
        spine = spot_plus(spine, sketch_steps[heading]);
    }
}

/* A stream runs through a ridge in a valley, and not over its top. A hill that is fought for stays. */
static void cut_valley(Sketch *sketch)
{
    for (int i = 0; i < sketch->width * sketch->height; i++) {
        Spot spot = {i / sketch->height, i % sketch->height};
        for (int way = 0; way < sketch_ways(sketch) && sketch_plot(sketch, spot)->level > 0; way++) {
            Spot bank = sketch_beside(sketch, spot, way), hill = sketch->sites[SKETCH_SITES - 1].spot;
            if (sketch_holds(sketch, bank) && sketch_plot(sketch, bank)->level > 0 &&
                sketch_stream_between(sketch, spot, bank) && (spot.x != hill.x || spot.y != hill.y))
                sketch_plot(sketch, spot)->level = 0;
        }
    }
}

/* High ground with high ground on every side becomes a crest. */
static void raise_crests(Sketch *sketch)
{
    for (int i = 0; i < sketch->width * sketch->height; i++) {
        Spot spot = {i / sketch->height, i % sketch->height};
        bool crest = sketch_plot(sketch, spot)->level > 0;
        for (int way = 0; way < sketch_ways(sketch) && crest; way++) {
            Spot next = sketch_beside(sketch, spot, way);
            crest = !sketch_holds(sketch, next) || sketch_plot(sketch, next)->level > 0;
        }
        if (crest)
            sketch_plot(sketch, spot)->level = 2;
    }
}

static Spot any_spot(Sketch *sketch)
{
    int x = draw_between(sketch->rng, 0, sketch->width - 1);
    return (Spot){x, draw_between(sketch->rng, 1, sketch->height - 2)};
}

/* Trees spread from one another, and keep to the low ground. */
static void plant_wood(Sketch *sketch, int size)
{
    enum { MOST_TREES = 8, TRIES = 40 };
    Spot trees[MOST_TREES];
    int count = 0;
    for (int attempt = 0; attempt < TRIES && count < size && count < MOST_TREES; attempt++) {
        Spot spot = count ? trees[draw_between(sketch->rng, 0, count - 1)] : any_spot(sketch);
        if (count)
            spot = sketch_beside(sketch, spot, draw_between(sketch->rng, 0, sketch_ways(sketch) - 1));
        if (is_bare(sketch, spot) && sketch_plot(sketch, spot)->level == 0) {
            sketch_plot(sketch, spot)->wood = true;
            trees[count++] = spot;
        }
    }
}

static void fill_lake(Sketch *sketch)
{
    int x = draw_chance(sketch->rng, 50) ? 0 : sketch->width - 2;
    int y = draw_between(sketch->rng, 3, sketch->height - 5);
    const Spot water[] = {{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}};
    for (int i = 0; i < COUNT_OF(water); i++) {
        if (!is_bare(sketch, water[i]) || sketch_plot(sketch, water[i])->level > 0)
            return;
    }
    for (int i = 0; i < COUNT_OF(water); i++)
        sketch_plot(sketch, water[i])->lake = true;
}

static int site_row(Sketch *sketch, int x, bool chief)
{
    int middle = sketch->height / 2;
    switch (sketch->mission) {
    case MISSION_CROSSING: {
        /* At a bend the river fills two rows of a column. */
        int bank = sketch->course[x] > sketch->course[x - 1] ? sketch->course[x] : sketch->course[x - 1];
        return bank + (chief ? 1 : 2);
    }
    case MISSION_ASSAULT:
        return middle + (chief ? 2 : 1);
    case MISSION_RAID:
        return chief ? middle + 2 : middle + draw_between(sketch->rng, 0, 1);
    default:
        return middle;
    }
}

/* The chief town stands near the middle, with a village on one flank and a hill on the other. In a raid all
   three are depots, and so all are towns. */
static void choose_sites(Sketch *sketch)
{
    Rng *rng = sketch->rng;
    int inset = 1 + (int)sketch->scale;
    int columns[SKETCH_SITES];
    columns[0] = (sketch->width - draw_between(rng, 0, 1)) / 2;
    int west = draw_between(rng, 1, 2);
    columns[west] = clamp(draw_between(rng, inset - 1, inset), 1, inset);
    columns[3 - west] = sketch->width - 1 - clamp(draw_between(rng, inset - 1, inset), 1, inset);

    for (int i = 0; i < SKETCH_SITES; i++) {
        KeyPlace *site = &sketch->sites[i];
        bool town = i < 2 || sketch->mission == MISSION_RAID;
        site->spot = (Spot){columns[i], site_row(sketch, columns[i], i == 0)};
        site->name = gazetteer_name(&sketch->gazetteer, rng, town ? LANDMARK_TOWN : LANDMARK_HILL);
        site->points = (i == 0 ? 3 : 2) + (int)sketch->scale;
        int houses = i == 0 ? 2 + 2 * (int)sketch->scale : draw_between(rng, 1, 2);
        /* A town that spread north of the middle row would give one side of a meeting a road to it. */
        if (sketch->mission == MISSION_MEETING && houses > 2)
            houses = 2;
        /* Walls need room for a garrison inside them. */
        if (sketch->mission == MISSION_ASSAULT && i == 0 && houses < 4)
            houses = 4;
        if (town)
            build_town(sketch, site->spot, houses);
        else
            raise_ridge(sketch, site->spot, 2 + (sketch->scale != SCALE_SMALL));
    }
}

void sketch_ground(Sketch *sketch)
{
    int scale = (int)sketch->scale;
    if (sketch->mission == MISSION_CROSSING)
        lay_river(sketch);
    else if (draw_chance(sketch->rng, 45))
        lay_stream(sketch);
    choose_sites(sketch);
    for (int ridges = draw_between(sketch->rng, 1, scale > 1 ? 2 : 1); ridges > 0; ridges--) {
        Spot start = any_spot(sketch);
        raise_ridge(sketch, start, draw_between(sketch->rng, 2, 3 + scale));
    }
    cut_valley(sketch);
    raise_crests(sketch);
    if (sketch->mission != MISSION_CROSSING && draw_chance(sketch->rng, 40))
        fill_lake(sketch);
    for (int woods = 2 + scale + draw_between(sketch->rng, 0, scale); woods > 0; woods--)
        plant_wood(sketch, draw_between(sketch->rng, 3, 4 + 2 * scale));
}

/* Generates a battle: runs the stages, and writes the ground and the aims. */
#include "games/frontier/generate/generate.h"

const Spot sketch_steps[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

Spot sketch_beside(const Sketch *sketch, Spot spot, int way)
{
    static const Spot from_low_column[] = {{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}};
    if (!sketch->hexes)
        return spot_plus(spot, sketch_steps[way]);
    /* In a sketch that will be turned over, it is the other columns that stand further north. */
    bool high = (spot.x & 1) == (sketch->attacker == RED);
    Spot step = from_low_column[way];
    return spot_plus(spot, (Spot){step.x, step.y + (high && step.x)});
}

void sketch_write_spot(const Sketch *sketch, const char *before, Spot spot)
{
    int row = sketch->attacker == RED ? spot.y + 1 : sketch->height - spot.y;
    text_printf(sketch->out, "%s%c%d", before, 'a' + spot.x, row);
}

/* Begins the statement when it gets its first item, so that none is written empty. */
static void write_item(const Sketch *sketch, const char *statement, bool *begun, Spot spot)
{
    if (!*begun)
        text_add(sketch->out, statement);
    *begun = true;
    sketch_write_spot(sketch, " ", spot);
}

static void write_squares(Sketch *sketch, const char *statement, bool (*wanted)(const Plot *))
{
    bool begun = false;
    for (int x = 0; x < sketch->width; x++) {
        for (int y = 0; y < sketch->height; y++) {
            if (!wanted(&sketch->plots[x][y]))
                continue;
            int first = y;
            while (y + 1 < sketch->height && wanted(&sketch->plots[x][y + 1]))
                y++;
            bool upright = sketch->attacker == RED;
            write_item(sketch, statement, &begun, (Spot){x, upright ? first : y});
            if (y > first)
                sketch_write_spot(sketch, ":", (Spot){x, upright ? y : first});
        }
    }
    if (begun)
        text_add_char(sketch->out, '\n');
}

static void write_edges(Sketch *sketch, const char *statement, bool (*wanted)(Sketch *, Spot, Spot))
{
    bool begun = false;
    for (int i = 0; i < sketch->width * sketch->height; i++) {
        Spot spot = {i / sketch->height, i % sketch->height};
        for (int way = 0; way < sketch_ways(sketch) / 2; way++) {
            Spot next = sketch_beside(sketch, spot, way);
            if (sketch_holds(sketch, next) && wanted(sketch, spot, next)) {
                write_item(sketch, statement, &begun, spot);
                sketch_write_spot(sketch, "/", next);
            }
        }
    }
    if (begun)
        text_add_char(sketch->out, '\n');
}

static bool is_slope(const Plot *plot)
{
    return plot->level == 1;
}

static bool is_crest(const Plot *plot)
{
    return plot->level == 2;
}

static bool is_wood(const Plot *plot)
{
    return plot->wood;
}

static bool is_town(const Plot *plot)
{
    return plot->town;
}

static bool is_river(const Plot *plot)
{
    return plot->river;
}

static bool is_lake(const Plot *plot)
{
    return plot->lake;
}

static bool in_chief_town(Sketch *sketch, Spot spot)
{
    Spot centre = sketch->sites[0].spot;
    return sketch_plot(sketch, spot)->town && spot.x >= centre.x - 1 && spot.x <= centre.x + 1 &&
           spot.y >= centre.y - 1 && spot.y <= centre.y + 1;
}

/* The wall goes round the chief town, with a gate wherever a road meets it. */
static bool is_town_wall(Sketch *sketch, Spot a, Spot b)
{
    bool gate = sketch_plot(sketch, a)->road && sketch_plot(sketch, b)->road;
    return !gate && in_chief_town(sketch, a) != in_chief_town(sketch, b);
}

void sketch_write_ground(Sketch *sketch)
{
    text_printf(sketch->out, "\nboard %d %d\n", sketch->width, sketch->height);
    if (sketch->hexes)
        text_add(sketch->out, "grid hexes\n");
    write_squares(sketch, "hill 1", is_slope);
    write_squares(sketch, "hill 2", is_crest);
    write_squares(sketch, "wood", is_wood);
    write_squares(sketch, "town", is_town);
    write_squares(sketch, "river", is_river);
    write_squares(sketch, "blocked", is_lake);
    write_edges(sketch, "river-line", sketch_stream_between);
}

static void label_river(Sketch *sketch)
{
    int x = 1;
    while (x < sketch->width - 1 && sketch->plots[x][sketch->course[x]].road)
        x++;
    sketch_write_spot(sketch, "label ", (Spot){x, sketch->course[x]});
    text_printf(sketch->out, " River %s\n", sketch->river.text);
}

static void write_aims(Sketch *sketch)
{
    if (sketch->mission == MISSION_ASSAULT)
        write_edges(sketch, "wall", is_town_wall);
    if (sketch->mission == MISSION_CROSSING)
        label_river(sketch);
    for (int i = 0; i < SKETCH_SITES; i++) {
        const KeyPlace *site = &sketch->sites[i];
        sketch_write_spot(sketch, "label ", site->spot);
        text_printf(sketch->out, " %s\n", site->name.text);
        sketch_write_spot(sketch, "objective ", site->spot);
        text_printf(sketch->out, " %d", site->points);
        if (sketch->mission != MISSION_MEETING)
            text_printf(sketch->out, " %s", side_word(sketch_side(sketch, ROLE_DEFENDER)));
        text_add_char(sketch->out, '\n');
    }
}

static void write_battle(Rng *rng, Scale scale, Mission mission, bool hexes, bool surprises, Text *out)
{
    /* An odd depth gives a meeting a middle row, as near to one side as to the other. */
    static const Spot least_board[SCALES] = {{8, 9}, {11, 11}, {15, 13}};
    Sketch sketch = {.rng = rng, .scale = scale, .mission = mission, .hexes = hexes, .out = out};
    if (surprises)
        sketch_choose_devices(&sketch);
    sketch.attacker = draw_between(rng, RED, BLUE);
    sketch.width = least_board[scale].x + draw_between(rng, 0, 2);
    sketch.height = least_board[scale].y;
    gazetteer_open(&sketch.gazetteer, rng);
    draw_nations(rng, sketch.nations);

    sketch_ground(&sketch);
    sketch_story(&sketch);
    sketch_write_ground(&sketch);
    sketch_roads(&sketch);
    write_aims(&sketch);
    sketch_armies(&sketch);
    sketch_surprises(&sketch);
}

static void write_on_squares(Rng *rng, Scale scale, Mission mission, Text *out)
{
    write_battle(rng, scale, mission, false, false, out);
}

static void write_on_hexes(Rng *rng, Scale scale, Mission mission, Text *out)
{
    write_battle(rng, scale, mission, true, false, out);
}

static void write_with_surprises(Rng *rng, Scale scale, Mission mission, bool hexes, Text *out)
{
    write_battle(rng, scale, mission, hexes, true, out);
}

const Generator frontier_generator = {
    .scales = {"about 6 pieces a side", "about 10 pieces a side", "about 15 pieces a side"},
    .missions = {"two armies race for the same ground", "a walled town must be stormed",
                 "a river must be forced", "horsemen fall on scattered depots"},
    .write = write_on_squares,
    .write_on_hexes = write_on_hexes,
    .write_with_surprises = write_with_surprises,
};

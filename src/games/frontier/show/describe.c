/* The scenario as JSON. */
#include "core/incidents/show.h"
#include "games/frontier/notation/house.h"
#include "games/frontier/show/rules.h"
#include "games/frontier/show/show.h"
#include "games/frontier/show/surprises.h"
#include "games/frontier/show/tasks.h"

static void put_ground(Json *json, const Setup *setup)
{
    put_array(json, "ground");
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        put_object(json, NULL);
        put_string(json, "square", SQUARE(square));
        put_int(json, "x", x_of(square));
        put_int(json, "y", y_of(square));
        put_int(json, "level", setup->ground[square].level);
        put_bool(json, "wood", ground_is(setup, square, WOOD));
        put_bool(json, "town", ground_is(setup, square, TOWN));
        put_bool(json, "river", ground_is(setup, square, RIVER));
        put_bool(json, "blocked", ground_is(setup, square, BLOCKED));
        put_array(json, "terrain");
        for (int terrain = FIRST_OWN_TERRAIN; terrain < setup->terrain_count; terrain++)
            if (ground_is(setup, square, 1 << terrain))
                put_string(json, NULL, setup->terrain_names[terrain]);
        put_close(json);
        put_close(json);
    }
    put_close(json);
}

static void put_terrains(Json *json, const Setup *setup)
{
    put_array(json, "terrains");
    for (int terrain = FIRST_OWN_TERRAIN; terrain < setup->terrain_count; terrain++) {
        put_object(json, NULL);
        put_string(json, "name", setup->terrain_names[terrain]);
        put_string(json, "look", frontier_look_names[setup->terrain_looks[terrain]]);
        put_bool(json, "hides", has((unsigned)setup->hiding, terrain));
        put_close(json);
    }
    put_close(json);
}

static void put_edges(Json *json, const Setup *setup)
{
    static const char *const keys[] = {"roads", "walls", "riverLines"};
    int half = setup->grid.facings / 2;
    for (int line = 0; line < COUNT_OF(keys); line++) {
        put_array(json, keys[line]);
        for (int n = 0; n < half * square_count(setup); n++) {
            Square square = nth_square(setup, n / half);
            int facing = n % half;
            const Ground *ground = &setup->ground[square];
            const uint8_t sides[] = {ground->roads, ground->walls, ground->river_lines};
            if (!has(sides[line], facing))
                continue;
            put_array(json, NULL);
            put_string(json, NULL, SQUARE(square));
            put_string(json, NULL, SQUARE(beside(setup, square, facing)));
            put_close(json);
        }
        put_close(json);
    }
}

static void put_troops(Json *json, const Setup *setup)
{
    put_array(json, "troops");
    for (int i = 0; i < real_troops(setup); i++) {
        const Troop *troop = &setup->troops[i];
        put_object(json, NULL);
        put_string(json, "name", troop->name);
        frontier_put_troop_values(json, troop);
        put_bool(json, "builtIn", troop->built_in);
        put_close(json);
    }
    put_close(json);
}

/* The squares that are of one of those kinds or in one of those exits. */
static void put_zone(Json *json, const char *key, const Setup *setup, int kinds, unsigned exits)
{
    put_array(json, key);
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        if (ground_is(setup, square, kinds) || (setup->ground[square].exits & exits))
            put_string(json, NULL, SQUARE(square));
    }
    put_close(json);
}

static void put_exits(Json *json, const Setup *setup)
{
    put_array(json, "exits");
    for (int i = 0; i < setup->exit_count; i++) {
        const Exit *way = &setup->exits[i];
        put_object(json, NULL);
        put_string(json, "side", side_word(way->side));
        put_string(json, "troop", way->troop == ANY_TROOP ? "any" : setup->troops[way->troop].name);
        put_int(json, "points", way->points);
        put_zone(json, "squares", setup, 0, 1U << i);
        put_close(json);
    }
    put_close(json);
}

static void put_labels(Json *json, const Setup *setup)
{
    put_array(json, "labels");
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        if (!setup->labels[square])
            continue;
        put_object(json, NULL);
        put_string(json, "square", SQUARE(square));
        put_string(json, "text", setup->labels[square]);
        put_close(json);
    }
    put_close(json);
}

static void put_units(Json *json, const Setup *setup, bool arrivals)
{
    put_array(json, arrivals ? "arrivals" : "pieces");
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++) {
            const Unit *unit = &setup->forces[side].units[slot];
            if (arrivals && unit->due)
                frontier_put_arrival(json, NULL, setup, NULL, id_of(side, slot));
            else if (!arrivals && !unit->due)
                frontier_put_piece(json, NULL, setup, NULL, id_of(side, slot),
                                   (Piece){unit->entries[0], unit->facing, unit->troop});
        }
    put_close(json);
}

static void put_outright(Json *json, const Setup *setup)
{
    int red = setup->forces[RED].break_at, blue = setup->forces[BLUE].break_at;
    if (!red && !blue)
        put_string(json, "outright", "A side that has lost every piece is beaten at once.");
    else
        put_format(json, "outright", "%s will be beaten at once if down to %d piece%s, and %s at %d.",
                   SIDE(RED), red, plural(red), SIDE(BLUE), blue);
}

void frontier_describe(const Scenario *scenario, Json *json)
{
    const Setup *setup = setup_of(scenario);
    put_outright(json, setup);
    put_string(json, "grid", setup->grid.name);
    put_int(json, "width", setup->width);
    put_int(json, "height", setup->height);
    put_ground(json, setup);
    put_terrains(json, setup);
    put_edges(json, setup);
    put_troops(json, setup);
    frontier_put_objectives(json, setup, NULL);
    put_object(json, "deploy");
    for (int side = RED; side <= BLUE; side++)
        put_zone(json, side_word(side), setup, DEPLOY_ZONE << side, 0);
    put_close(json);
    put_exits(json, setup);
    put_labels(json, setup);
    put_object(json, "breakAt");
    for (int side = RED; side <= BLUE; side++)
        put_int(json, side_word(side), setup->forces[side].break_at);
    put_close(json);
    put_units(json, setup, false);
    put_units(json, setup, true);
    frontier_put_columns(json, setup);
    frontier_put_blinds(json, setup, NULL);
    incidents_describe(scenario, json);
    frontier_put_tasks(json, setup);
    frontier_put_rules(json, setup);
    frontier_put_sheet(json, setup);
}

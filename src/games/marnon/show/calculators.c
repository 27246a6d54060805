/* An attack on the map, for the calculator. Red attacks. */
#include "games/marnon/show/show.h"

/* Each force has five settings: its troops by kind, and then its leader. */
enum { ATTACKING = 0, DEFENDING = LEADER + 1, TERRAIN = 2 * (LEADER + 1), REFUGE, DIALS };

static const char *const terrains[] = {"open", "woods", "mountains", "town", "fortress", NULL};
static const char *const targets[] = {"the plain", "the woods", "the heights", "the town", "the fortress"};

static const Setting settings[DIALS + 1] = {
    [ATTACKING + INF] = {"inf", "The attackers", "Infantry", NULL, 4, 3},
    [ATTACKING + CAV] = {"cav", "The attackers", "Cavalry", NULL, 4, 0},
    [ATTACKING + ART] = {"art", "The attackers", "Artillery", NULL, 2, 0},
    [ATTACKING + ENG] = {"eng", "The attackers", "Engineers", NULL, 1, 0},
    [ATTACKING + LEADER] = {"leader", "The attackers", "With a leader", NO_OR_YES, 0, 1},
    [DEFENDING + INF] = {"defending-inf", "The defenders", "Infantry", NULL, MOST_OF_A_KIND, 1},
    [DEFENDING + CAV] = {"defending-cav", "The defenders", "Cavalry", NULL, MOST_OF_A_KIND, 0},
    [DEFENDING + ART] = {"defending-art", "The defenders", "Artillery", NULL, MOST_OF_A_KIND, 0},
    [DEFENDING + ENG] = {"defending-eng", "The defenders", "Engineers", NULL, MOST_OF_A_KIND, 0},
    [DEFENDING + LEADER] = {"defending-leader", "The defenders", "With a leader", NO_OR_YES, 0, 0},
    [TERRAIN] = {"terrain", "The area attacked", "Terrain", terrains, 0, 0},
    [REFUGE] = {"refuge", "The area attacked", "The defenders have a refuge", NO_OR_YES, 0, 1},
};

/* False if there is no figure in it. */
static bool write_force(const int *values, Text *out)
{
    bool any = values[LEADER];
    text_add(out, any ? " I" : "");
    for (int kind = INF; kind < TROOP_KINDS; kind++) {
        if (values[kind])
            text_printf(out, " %d%s", values[kind], marnon_kind_words[kind]);
        any |= values[kind] > 0;
    }
    return any;
}

static void write_place(const char *where, const int *values, Text *file)
{
    if (!write_force(values, NULL))
        return;
    text_printf(file, "place %s", where);
    write_force(values, file);
    text_add_char(file, '\n');
}

static bool write_attack(const Reckoning *reckoning, Text *file, Text *action, Error *error)
{
    (void)error;
    const int *values = reckoning->values;
    text_printf(file,
                "area base town red\narea camp open red\narea target %s blue\narea refuge town blue\n"
                "link camp base target\n%s target refuge\n"
                "at base 100 170\nat camp 200 110\nat target 300 170\nat refuge 400 110\n",
                terrains[values[TERRAIN]], values[REFUGE] ? "link" : "river");
    text_printf(file, "name target %s\n", targets[values[TERRAIN]]);
    write_place("red camp", values + ATTACKING, file);
    write_place("blue target", values + DEFENDING, file);
    text_add(file, "activations any d6\nplay\nroll 6 1\nfirst\nroll 1\n");
    text_add(action, "attack camp target");
    write_force(values + ATTACKING, action);
    return true;
}

const Calculator marnon_calculators[] = {
    {.name = "attack", .title = "An attack on the map", .settings = settings, .write = write_attack}, {0}};

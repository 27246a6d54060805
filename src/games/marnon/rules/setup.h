/* Marnon's scenario: the map, the forces at the start and the war aims. Rulebook: "The map". */
#ifndef MARNON_RULES_SETUP_H
#define MARNON_RULES_SETUP_H

#include "core/alternatives.h"
#include "core/diced_number.h"
#include "games/marnon/rules/force.h"

enum { MOST_AREAS = 250, MOST_BORDERS = 16, MOST_RIVERS = 128, NO_AREA = 255, NO_RIVER = 255 };
enum { MOST_FUNDS = 999, MOST_INCOME = 9, MOST_POINTS = 99, MOST_REVENUE = 99 };
enum { MOST_REINFORCEMENTS = 64, MOST_CROSSINGS = 32 };
enum { MOST_FIGURE_COST = 9, MOST_FIGURE_DICE = 4, MOST_LAND_DICE = 9 };

typedef enum Land { LAND_OPEN, LAND_WOODS, LAND_MOUNTAINS, LAND_TOWN, LAND_FORTRESS, LAND_KINDS } Land;

typedef struct Border {
    uint8_t to;
    uint8_t river; /* its number among the river borders, or NO_RIVER for a link */
} Border;

typedef struct Area {
    const char *id;      /* in lower case */
    const char *name;    /* what players call it */
    uint32_t hash;       /* of the ID, as a file may look up millions */
    int line;            /* of its `area` statement */
    uint8_t land;        /* a Land */
    uint8_t points;      /* what holding it scores at the limit */
    uint8_t revenue;     /* what it pays its holder each turn */
    int8_t holder;       /* at the start, or NOBODY */
    int8_t side;         /* whose figures start here, or NOBODY */
    Force force;         /* with no side, a neutral garrison */
    const char *country; /* the neutral country that it is part of, or NULL */
    int border_count;
    uint16_t bridged; /* a bit for each link that is a bridge from before the war */
    uint16_t by_sea;  /* a bit for each link that is a sea crossing */
    Border borders[MOST_BORDERS];
} Area;

typedef struct Army {
    const char *leaders[MOST_LEADERS];      /* their IDs */
    const char *leader_names[MOST_LEADERS]; /* what players call them */
    int name_lines[MOST_LEADERS];           /* of each one's `name-leader`, or 0 */
    int leader_count;
    Troops placed; /* all its troops at the start */
    Troops pool;
    int funds, income;
    DicedNumber activations;
    int capital, capital_line; /* NO_AREA if it has none */
} Army;

/* Troops that `arrive` in the course of the war. */
typedef struct Reinforcement {
    int turn, side, area;
    Troops troops;
} Reinforcement;

typedef struct Crossing {
    uint8_t ends[2];
    uint8_t limit; /* the troop figures that each side may take over it in a turn */
} Crossing;

/* What a double costs the other side: a figure of one of the kinds of troops, or one of these. */
enum { DOUBLE_RETREAT = TROOP_KINDS, DOUBLE_NOTHING, DOUBLE_RESULTS };

/* The rules in force. A file that says nothing gets marnon_published_rules. */
typedef struct HouseRules {
    uint8_t cost[TROOP_KINDS];                         /* in currency units */
    uint8_t attack[TROOP_KINDS], defence[TROOP_KINDS]; /* each figure's dice */
    uint8_t land_dice[LAND_KINDS];                     /* the defenders' extra dice */
    uint8_t doubles[7];                                /* by face, from 1 */

    /* The options, by what they mean. */
    bool mountains_bar_second_step, mountain_toll;
    bool routs, engineers_are_foot, trapped_stand, savings, nearest_retreats;
    int works; /* the stages that make a fortress */
} HouseRules;

typedef struct Setup {
    Scenario scenario;
    int area_count, river_count;
    Area areas[MOST_AREAS];
    Army armies[2];
    HouseRules rules;
    int reinforcement_count, crossing_count;
    Reinforcement reinforcements[MOST_REINFORCEMENTS];
    Crossing crossings[MOST_CROSSINGS];
    struct Drawing *drawing;              /* how the map looks, which no rule reads */
    struct DivisionNames *division_names; /* NULL if it gives none */

    /* The rest is worked out when the header is finished. */
    bool has_revenue;
    int most_borders; /* of any one area */
    int town_count;
    uint8_t towns[MOST_AREAS];
    const struct MapTables *tables; /* the opponents' tables; NULL if the header has problems */
} Setup;

static inline const Setup *setup_of(const Scenario *scenario)
{
    return (const Setup *)scenario;
}

/* The one in force in that state, which may have been reached from `scenario` by a change of ground. */
static inline const Setup *setup_in(const Scenario *scenario, const State *state)
{
    return setup_of(scenario_in_force(scenario, state));
}

/* Fortresses are towns too. */
static inline bool area_is_town(const Area *area)
{
    return area->land >= LAND_TOWN;
}

/* The border between two areas, or NULL. */
static inline const Border *area_border(const Area *area, int to)
{
    for (int i = 0; i < area->border_count; i++)
        if (area->borders[i].to == to)
            return &area->borders[i];
    return NULL;
}

static inline bool area_bridged(const Area *area, int to)
{
    const Border *border = area_border(area, to);
    return border && (area->bridged >> (border - area->borders) & 1);
}

/* The number of the sea crossing between two areas, or -1. */
static inline int crossing_between(const Setup *setup, int from, int to)
{
    for (int i = 0; i < setup->crossing_count; i++) {
        const uint8_t *ends = setup->crossings[i].ends;
        if ((ends[0] == from && ends[1] == to) || (ends[0] == to && ends[1] == from))
            return i;
    }
    return -1;
}

/* Whether the area's border number `index` is a sea crossing. */
static inline bool border_by_sea(const Area *area, int index)
{
    return area->by_sea >> index & 1;
}

static inline int kind_cost(const HouseRules *rules, int kind)
{
    return rules->cost[kind];
}

static inline int troops_cost(const HouseRules *rules, Troops troops)
{
    int cost = 0;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        cost += kind_cost(rules, kind) * troops_count(troops, kind);
    return cost;
}

static inline const char *area_name(const Setup *setup, int area)
{
    return setup->areas[area].name;
}

static inline const char *army_name(const Setup *setup, int side)
{
    return setup->scenario.side_name[side];
}

/* Whose figures stand in an area: a side's, or with NOBODY a neutral garrison's. */
static inline const char *owner_name(const Setup *setup, int side, int area)
{
    if (side != NOBODY)
        return army_name(setup, side);
    return setup->areas[area].country ? setup->areas[area].country : "The neutrals";
}

#define PUBLISHED_ACTIVATIONS ((DicedNumber){.dice = 1, .sides = 6})

extern const HouseRules marnon_published_rules;
extern const OptionRule marnon_options[];
/* Sets the members of `rules` that the scenario's options decide. */
void marnon_take_options(const Scenario *scenario, HouseRules *rules);

#endif

/* Marnon's scenario: the map, the forces at the start and the war aims. Rulebook: "The map". */
#ifndef MARNON_RULES_SETUP_H
#define MARNON_RULES_SETUP_H

#include "core/game.h"
#include "games/marnon/rules/force.h"

enum { MOST_AREAS = 250, MOST_BORDERS = 16, MOST_RIVERS = 128, NO_AREA = 255, NO_RIVER = 255 };
enum { MOST_FUNDS = 999, MOST_INCOME = 9, MOST_POINTS = 99 };

typedef enum Land { LAND_OPEN, LAND_WOODS, LAND_MOUNTAINS, LAND_TOWN, LAND_FORTRESS, LAND_KINDS } Land;

typedef struct Border {
    uint8_t to;
    uint8_t river; /* its number among the river borders, or NO_RIVER for a link */
} Border;

typedef struct Area {
    const char *id;   /* in lower case */
    const char *name; /* what players call it */
    uint32_t hash;    /* of the ID, as a file may look up millions */
    int line;         /* of its `area` statement */
    uint8_t land;     /* a Land */
    uint8_t points;   /* what holding it scores at the limit */
    int8_t holder;    /* at the start, or NOBODY */
    int8_t side;      /* whose figures start here, or NOBODY */
    Force force;
    int border_count;
    uint16_t bridged; /* a bit for each link that is a bridge from before the war */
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
    int capital, capital_line; /* NO_AREA if it has none */
} Army;

/* The options, by what they mean. */
typedef struct HouseRules {
    bool mountains_bar_second_step, mountain_toll;
    bool routs, engineers_are_foot, trapped_stand, savings;
    int works; /* the stages that make a fortress */
} HouseRules;

typedef struct Setup {
    Scenario scenario;
    int area_count, river_count;
    Area areas[MOST_AREAS];
    Army armies[2];
    struct Drawing *drawing; /* how the map looks, which no rule reads */

    /* The rest is worked out when the header is finished. */
    HouseRules rules;
    int most_borders; /* of any one area */
    int town_count;
    uint8_t towns[MOST_AREAS];
    const struct MapTables *tables; /* the opponents' tables; NULL if the header has problems */
} Setup;

static inline const Setup *setup_of(const Scenario *scenario)
{
    return (const Setup *)scenario;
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

static inline const char *area_name(const Setup *setup, int area)
{
    return setup->areas[area].name;
}

static inline const char *army_name(const Setup *setup, int side)
{
    return setup->scenario.side_name[side];
}

extern const OptionRule marnon_options[];
HouseRules marnon_house_rules(const Scenario *scenario);

#endif

/* Marnon's scenario: the map, the forces at the start and the war aims. */
#ifndef MARNON_RULES_SETUP_H
#define MARNON_RULES_SETUP_H

#include "core/game.h"
#include "games/marnon/notation/drawing.h"
#include "games/marnon/rules/force.h"

enum { MOST_AREAS = 250, MOST_BORDERS = 16, MOST_RIVERS = 128, NO_AREA = 255, NO_RIVER = 255 };
enum { MOST_FUNDS = 999, MOST_INCOME = 9, MOST_POINTS = 99 };

typedef enum Land { LAND_OPEN, LAND_WOODS, LAND_MOUNTAINS, LAND_TOWN, LAND_FORTRESS, LAND_KINDS } Land;

typedef struct Border {
    uint8_t to;
    uint8_t river; /* its number among the river borders, or NO_RIVER for a link */
} Border;

typedef struct Area {
    const char *id; /* in lower case */
    uint32_t hash;  /* of the ID, as a file may look up millions */
    int line;       /* of its `area` statement */
    uint8_t land;   /* a Land */
    uint8_t points; /* what holding it scores at the limit */
    int8_t holder;  /* at the start, or NOBODY */
    int8_t side;    /* whose figures start here, or NOBODY */
    Force force;
    int border_count;
    Border borders[MOST_BORDERS];
} Area;

typedef struct Army {
    const char *leaders[MOST_LEADERS];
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
    Atlas atlas; /* how the map is drawn and its places named */

    /* The rest is worked out when the header is finished. */
    HouseRules rules;
    int most_borders; /* of any one area */
    int town_count;
    uint8_t towns[MOST_AREAS];
    const struct Survey *survey; /* the opponents' tables; NULL if the header has problems */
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

/* Statements are read in these passes. */
enum { PASS_AREAS = 0, PASS_AFTER_AREAS = 1 };

extern const StatementRule marnon_statements[];
extern const OptionRule marnon_options[];
extern const char *const marnon_land_words[LAND_KINDS];

void marnon_prepare(Scenario *scenario);
void marnon_finish(Scenario *scenario, Problems *problems);

/* The index of the area with this ID, or -1. */
int marnon_find_area(const Setup *setup, Word id);
/* Reads the ID of an area. Refuses an unknown one, with a suggestion. */
bool marnon_read_area(const Setup *setup, Words *words, int *area, Error *error);

#endif

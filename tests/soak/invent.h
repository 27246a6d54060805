/* Scenarios drawn at random from all that the notation allows, however little sense they make. */
#ifndef SOAK_INVENT_H
#define SOAK_INVENT_H

#include "core/game.h"

/* A valid header of any of the games, with any options. */
void invent_scenario(uint64_t seed, Text *out);
/* A well-formed directive for that scenario, which the position may refuse. */
void invent_directive(const Scenario *scenario, Rng *rng, Text *out);

/* ---- For the files that know one game ---- */

void invent_armies(Rng *rng, Text *out);
void invent_battle(Rng *rng, Text *out);
/* Statements that fit any battle on a board of that size. */
void invent_house_rules(Rng *rng, int width, int height, Text *out);
/* What a battle has left for its surprises. */
typedef struct BattleRoom {
    int width, height, slots[2];
    bool has_objectives;
} BattleRoom;
void invent_surprises(Rng *rng, BattleRoom room, Text *out);
void invent_surprise_directive(Rng *rng, BattleRoom room, Text *out);
void invent_battle_directive(const Scenario *scenario, Rng *rng, Text *out);
/* A board's size, or else the number of a map's areas. */
typedef struct MapSize {
    int width, height, areas;
} MapSize;

void invent_events(Rng *rng, const MapSize *map, Text *out);
void invent_event_directive(const Scenario *scenario, Rng *rng, Text *out);
void invent_war(Rng *rng, bool may_change_dice, Text *out);
void invent_battlefield(Rng *rng, Text *out);
void invent_war_directive(const Scenario *scenario, Rng *rng, Text *out);

/* C leaves open the order in which arguments are worked out, so no call may hold two of these. */
int between(Rng *rng, int least, int most);
bool one_in(Rng *rng, int n);
/* Seldom above `usual`, and then often the very most. */
int mostly(Rng *rng, int least, int usual, int most);
void add_number(Rng *rng, int least, int most, Text *out);
void add_side(Rng *rng, Text *out);

#endif

/* How a map force comes on to the field: its figures as trays, and where they stand. */
#ifndef CAMPAIGN_NOTATION_DEPLOYMENT_H
#define CAMPAIGN_NOTATION_DEPLOYMENT_H

#include "games/campaign/notation/ground.h"

/* A defence larger than the largest corps keeps the rest in reserve, off the field. */
enum { MOST_FIELDED = 10, MOST_COMMANDS = 2 };

/* How many trays of each kind a force brings, with its commands under LEADER. */
typedef struct TrayCounts {
    int trays[TROOP_KINDS + 1];
    int total;
} TrayCounts;

/* A Division is two trays, a Train or a leader one. */
static inline int trays_of_a_figure(int kind)
{
    return kind == INF || kind == CAV ? 2 : 1;
}

TrayCounts trays_of(Force force);

/* The kind of figure, or LEADER, for which trays of this Frontier troop stand. -1 for any other troop. */
int muster_kind(const char *troop);

/* The row, counted from the attackers' edge, in which the defenders' front stands. */
int muster_front(const MapAttack *attack);

/* Writes the `troop`, `piece` and `name` statements of both sides. */
void muster_write(const Setup *setup, const MapAttack *attack, const Ground *ground, Approach approach,
                  Text *out);

/* A name from the map may fill a line there, and is cut to leave room on the battle's. */
void write_short(const char *name, Text *out);

static inline int side_of_part(const MapAttack *attack, int part)
{
    return part == ATTACKERS ? attack->side : enemy_of(attack->side);
}

#endif

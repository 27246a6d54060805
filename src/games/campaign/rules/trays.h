/* How a map force comes on to the field, its figures as trays. Rulebook: "The forces". */
#ifndef CAMPAIGN_RULES_TRAYS_H
#define CAMPAIGN_RULES_TRAYS_H

#include "games/marnon/rules/attack.h"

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
int tray_kind(const char *troop);

static inline int side_of_part(const MapAttack *attack, int part)
{
    return part == ATTACKERS ? attack->side : enemy_of(attack->side);
}

/* The Frontier troop that stands for each kind of figure, and for a Cavalry Corps' artillery. */
extern const char *const troop_of_kind[LEADER + 1], *const horse_artillery;

#endif

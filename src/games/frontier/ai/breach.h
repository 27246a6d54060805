/* How far a piece would depart from its orders by standing somewhere. */
#ifndef FRONTIER_AI_BREACH_H
#define FRONTIER_AI_BREACH_H

#include "games/frontier/rules/tasks.h"

/* A breach is counted in halves of a square of marching, and is 0 for a stand that carries the order out. A
   battle that the order forbids counts for more than any march. */
enum { FORBIDDEN_BATTLE = 1000 };

/* One piece, and what its orders ask of it now. */
typedef struct Duty {
    const Setup *setup;
    const Position *position;
    const BattleTask *task; /* NULL if it has none */
    int id;
    Square home;
    Square mark; /* the nearest square of its place, or its ward, or else the nearest enemy; or NOWHERE */
    int slack;   /* how far from the mark is near enough */
    bool ready;  /* to fight in this turn */
} Duty;

typedef int Breach(const Duty *duty, Square square, int facing);

Duty frontier_duty(const Setup *setup, const Position *position, int id);
Breach frontier_task_breach, frontier_commander_breach;

#endif

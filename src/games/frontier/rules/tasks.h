/* A scenario's orders for the computer. They bind the computer players alone, and change nothing that is
 * legal.
 */
#ifndef FRONTIER_RULES_TASKS_H
#define FRONTIER_RULES_TASKS_H

#include "games/frontier/rules/position.h"

enum { MOST_TASKS = 64 /* a side */, MOST_TASK_RECTANGLES = 16, BY_TROOP = -1 };

typedef enum TaskKind {
    TASK_FREE,
    TASK_HOLD,
    TASK_ATTACK,
    TASK_DELAY,
    TASK_ESCORT,
    TASK_KEEP_BACK,
    TASK_KINDS
} TaskKind;
typedef enum Commander { STEADY, BOLD, CAUTIOUS, COMMANDERS } Commander;

/* One piece of a side, or all of some troops. */
typedef struct Whom {
    int slot; /* or BY_TROOP */
    Who who;
    const char *word; /* the troops, as they were written */
} Whom;

typedef struct BattleTask {
    int line, from; /* the first sequence in which it holds */
    TaskKind kind;
    Whom whom, ward; /* the second is for an escort */
    int rectangle_count;
    uint16_t corners[MOST_TASK_RECTANGLES][2]; /* of its place: the south-west one, then the north-east */
} BattleTask;

typedef struct SideTasks {
    Commander commander;
    int count;
    BattleTask *list; /* in the file's order */
} SideTasks;

struct Tasks {
    SideTasks sides[2];
};

static inline bool is_among(const Setup *setup, const Whom *whom, int slot, int troop)
{
    return whom->slot == BY_TROOP ? fits(setup, &whom->who, &setup->troops[troop]) : whom->slot == slot;
}

/* NULL if the side has none, or if whoever is planning may not know them. */
static inline const SideTasks *tasks_of(const Setup *setup, const Position *position, int side)
{
    return setup->tasks && !has(position->common.unknown_orders, side) ? &setup->tasks->sides[side] : NULL;
}

/* The last that fits the piece and has begun, or NULL. */
static inline const BattleTask *task_of(const Setup *setup, const Position *position, int id)
{
    const SideTasks *tasks = tasks_of(setup, position, side_of(id));
    for (int i = tasks ? tasks->count - 1 : -1; i >= 0; i--)
        if (tasks->list[i].from <= position->common.round &&
            is_among(setup, &tasks->list[i].whom, slot_of(id), position->pieces[id].troop))
            return tasks->list[i].kind == TASK_FREE ? NULL : &tasks->list[i];
    return NULL;
}

static inline Commander commander_of(const Setup *setup, const Position *position, int side)
{
    const SideTasks *tasks = tasks_of(setup, position, side);
    return tasks ? tasks->commander : STEADY;
}

static inline bool in_task_place(const BattleTask *task, Square square)
{
    for (int i = 0; i < task->rectangle_count; i++)
        if (x_of(square) >= x_of(task->corners[i][0]) && x_of(square) <= x_of(task->corners[i][1]) &&
            y_of(square) >= y_of(task->corners[i][0]) && y_of(square) <= y_of(task->corners[i][1]))
            return true;
    return false;
}

#endif

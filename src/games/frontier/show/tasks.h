/* The orders for the computer, as data and as sentences. */
#ifndef FRONTIER_SHOW_TASKS_H
#define FRONTIER_SHOW_TASKS_H

#include "games/frontier/rules/tasks.h"

/* What the task orders, to follow "is to": "hold c5 to e6". */
void frontier_write_task(const Setup *setup, int side, const BattleTask *task, Text *out);
/* The key "tasks", by side. */
void frontier_put_tasks(Json *json, const Setup *setup);

#endif

/* The statements `task` and `commander`, which give the computer its orders. */
#ifndef FRONTIER_NOTATION_TASKS_H
#define FRONTIER_NOTATION_TASKS_H

#include "core/text/phrase.h"
#include "games/frontier/notation/statements.h"
#include "games/frontier/rules/tasks.h"

extern const char *const frontier_task_names[TASK_KINDS];
extern const char *const frontier_commander_names[COMMANDERS];

StatementReader frontier_read_task, frontier_read_commander;

/* As it is written: "any-cavalry", "c4" or "arrival 2". With a position, as it would be if the scenario began
   there; then it is empty for a piece that is gone. */
Phrase frontier_whom_words(const Setup *setup, const Position *position, int side, const Whom *whom);
/* Writes the side's `task` statements, for a scenario that begins at this position. */
void frontier_restate_tasks(const Setup *setup, const Position *position, int side, Text *out);

#endif

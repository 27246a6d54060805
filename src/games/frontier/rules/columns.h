/* Columns: pieces that arrive on a roll. Manual: "Surprises for the lone player". */
#ifndef FRONTIER_RULES_COLUMNS_H
#define FRONTIER_RULES_COLUMNS_H

#include "games/frontier/rules/events.h"
#include "games/frontier/rules/marchers.h"

/* The results are 0 and 1 for a column's coming, and the entry's index for its entry. */
DieTable frontier_arrival_table(const Column *column);
DieTable frontier_entry_table(const Column *column);

/* These two say whether all the mover's columns have had their chance, with no roll awaited. */
bool frontier_bring_columns(const Setup *setup, Position *position, int first, Events *events);
bool frontier_roll_column(const Setup *setup, Position *position, const uint8_t *faces, Events *events);

#endif

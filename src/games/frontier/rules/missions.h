/* Deploying and arriving. Rulebook: "Missions". */
#ifndef FRONTIER_RULES_MISSIONS_H
#define FRONTIER_RULES_MISSIONS_H

#include "games/frontier/rules/movement.h"

/* The side's pieces that stand in its deployment squares. */
Slots frontier_deployable(const Setup *setup, const Position *position, int side);
/* The facings with which the piece may be set in that square. */
unsigned frontier_setting_facings(const Setup *setup, const Position *position, int id, Square to);
/* Every square in which the piece may be set. Gives their number. */
int frontier_settings(const Setup *setup, const Position *position, int id, Stop stops[MOST_SQUARES]);
void frontier_set(const Setup *setup, Position *position, Decision set, Events *events);

/* The first of the entry's squares that is empty and clear of contact, or NOWHERE. */
Square frontier_free_entry(const Setup *setup, const Position *position, int side, EntryPoint entry);
/* Puts a waiting piece on the board. */
void frontier_come_on(const Setup *setup, Position *position, int id, Square square, int facing);
/* The same if it finds room at the entry, and tells which. */
void frontier_enter(const Setup *setup, Position *position, int id, EntryPoint entry, Events *events);
/* Brings on those of the side's waiting pieces that are due, are in no column and find room. */
void frontier_arrive(const Setup *setup, Position *position, int side, Events *events);

#endif

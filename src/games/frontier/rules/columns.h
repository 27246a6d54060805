/* Columns: pieces that arrive on a roll, and come back in waves. Manual: "Surprises for the lone player". */
#ifndef FRONTIER_RULES_COLUMNS_H
#define FRONTIER_RULES_COLUMNS_H

#include "games/frontier/rules/events.h"

/* When and where a waiting piece may arrive, whether or not it is in a column. */
typedef struct Prospect {
    int due;   /* the first sequence in which it can */
    int needs; /* on a die, in each turn from then on; 1 if it is certain */
    int entry_count;
    Entry entries[FACES];
} Prospect;

/* With a NULL position, at the start. */
Prospect frontier_prospect(const Setup *setup, const Position *position, int id);
/* NULL if the piece is in none. The position may be NULL likewise. */
const Column *frontier_column_of(const Setup *setup, const Position *position, int id);
/* The side's waiting pieces that the enemy is not shown. */
Slots frontier_unseen(const Setup *setup, const Position *position, int side);

void frontier_start_columns(const Setup *setup, Position *position);
/* The results are 0 and 1 for a column's coming, and the entry's index for its entry. */
DieTable frontier_arrival_table(const Column *column);
DieTable frontier_entry_table(const Column *column);

/* These two say whether all the mover's columns have had their chance, with no roll awaited. */
bool frontier_bring_columns(const Setup *setup, Position *position, int first, Events *events);
bool frontier_roll_column(const Setup *setup, Position *position, const uint8_t *faces, Events *events);

/* Sends for a wave in place of a lost piece, if its column has one left. */
void frontier_send_wave(const Setup *setup, Position *position, int lost, Events *events);

#endif

/* Which column a piece is in, and when and where one that waits may come. */
#ifndef FRONTIER_RULES_MARCHERS_H
#define FRONTIER_RULES_MARCHERS_H

#include "games/frontier/rules/position.h"

/* When and where a waiting piece may arrive, whether or not it is in a column. */
typedef struct Prospect {
    int due;   /* the first sequence in which it can */
    int needs; /* on a die, in each turn from then on; 1 if it is certain */
    int entry_count;
    EntryPoint entries[FACES];
} Prospect;

/* With a NULL position, at the start. */
Prospect frontier_prospect(const Setup *setup, const Position *position, int id);
/* NULL if the piece is in none. The position may be NULL likewise. */
const Column *frontier_column_of(const Setup *setup, const Position *position, int id);
/* The side's waiting pieces that the enemy is not shown. */
Slots frontier_unseen(const Setup *setup, const Position *position, int side);

void frontier_start_columns(const Setup *setup, Position *position);

#endif

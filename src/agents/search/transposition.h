/* The transposition table: what a search has learned of positions, by their hashes. Start from {0}. */
#ifndef AGENTS_SEARCH_TRANSPOSITION_H
#define AGENTS_SEARCH_TRANSPOSITION_H

#include "core/game.h"

typedef struct TableEntry {
    uint64_t hash; /* 0 in an empty place */
    union {
        struct {
            float low, high;
        } bounds;
        struct {
            uint32_t first, count;
        } branches;
    };
} TableEntry;

typedef struct TranspositionTable {
    TableEntry *entries;
    size_t count, size;
} TranspositionTable;

/* Never 0. */
uint64_t position_hash(const Scenario *scenario, const State *state);

/* NULL if it is not there. An entry is valid until the next is added. */
TableEntry *transposition_find(const TranspositionTable *table, uint64_t hash);
/* A zeroed entry for a hash that is not there yet. NULL once the table has grown to 32 MiB and is full. */
TableEntry *transposition_add(TranspositionTable *table, uint64_t hash);
void transposition_free(TranspositionTable *table);

#endif

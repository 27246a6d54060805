/* What a search has learned of positions, by their hashes. Start from {0}. */
#ifndef AGENTS_TABLE_H
#define AGENTS_TABLE_H

#include "core/game.h"

typedef struct Entry {
    uint64_t hash; /* 0 in an empty place */
    union {
        struct {
            float low, high;
        } bounds;
        struct {
            uint32_t first, count;
        } branches;
    };
} Entry;

typedef struct Table {
    Entry *entries;
    size_t count, size;
} Table;

/* Never 0. */
uint64_t position_hash(const Scenario *scenario, const State *state);

/* NULL if it is not there. An entry is valid until the next is added. */
Entry *table_find(const Table *table, uint64_t hash);
/* A zeroed entry for a hash that is not there yet. NULL once the table has grown to 32 MiB and is full. */
Entry *table_add(Table *table, uint64_t hash);
void table_free(Table *table);

#endif

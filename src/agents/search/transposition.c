/* A position's hash, and a hash table with linear probing. */
#include "agents/search/transposition.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SIZE = 1 << 10, LARGEST_SIZE = 1 << 21, LANES = 4 };

static uint64_t mix(uint64_t lane, const unsigned char *bytes, size_t length)
{
    uint64_t word = 0;
    memcpy(&word, bytes, length);
    lane = (lane ^ word) * 0x9fb21c651e98df25U;
    return lane ^ (lane >> 29);
}

uint64_t position_hash(const Scenario *scenario, const State *state)
{
    /* Several lanes, so that the multiplications overlap. */
    uint64_t lanes[LANES] = {1, 2, 3, 4};
    const unsigned char *at = (const unsigned char *)state, *end = at + scenario->state_size;
    for (; end - at >= 8 * LANES; at += 8 * LANES)
        for (int i = 0; i < LANES; i++)
            lanes[i] = mix(lanes[i], at + 8 * i, 8);
    for (; end - at >= 8; at += 8)
        lanes[0] = mix(lanes[0], at, 8);
    uint64_t hash = mix(0, at, (size_t)(end - at));
    for (int i = 0; i < LANES; i++)
        hash = scramble(hash + lanes[i]);
    return hash ? hash : 1;
}

static TableEntry *place_of(const TranspositionTable *table, uint64_t hash)
{
    size_t mask = table->size - 1, place = (size_t)hash & mask;
    while (table->entries[place].hash && table->entries[place].hash != hash)
        place = (place + 1) & mask;
    return &table->entries[place];
}

TableEntry *transposition_find(const TranspositionTable *table, uint64_t hash)
{
    TableEntry *entry = table->size ? place_of(table, hash) : NULL;
    return entry && entry->hash ? entry : NULL;
}

static bool grow(TranspositionTable *table)
{
    TranspositionTable larger = {.count = table->count, .size = table->size ? 2 * table->size : FIRST_SIZE};
    if (larger.size > LARGEST_SIZE || !(larger.entries = calloc(larger.size, sizeof(TableEntry))))
        return false;
    for (size_t i = 0; i < table->size; i++)
        if (table->entries[i].hash)
            *place_of(&larger, table->entries[i].hash) = table->entries[i];
    free(table->entries);
    *table = larger;
    return true;
}

TableEntry *transposition_add(TranspositionTable *table, uint64_t hash)
{
    if (table->count >= table->size / 4 * 3 && !grow(table))
        return NULL;
    TableEntry *entry = place_of(table, hash);
    entry->hash = hash;
    table->count++;
    return entry;
}

void transposition_free(TranspositionTable *table)
{
    free(table->entries);
    *table = (TranspositionTable){0};
}

/* A small hash table of answers that are dear to work out. It changes no answer, and threads share it. */
#ifndef FRONTIER_AI_CACHE_H
#define FRONTIER_AI_CACHE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { CACHE_BITS = 12 };

/* `check` is the key, exclusive-or the value, so no lock is needed: a torn entry fits no key. */
typedef struct CacheEntry {
    _Atomic uint64_t check, value;
} CacheEntry;

typedef struct Cache {
    CacheEntry entries[1 << CACHE_BITS];
} Cache;

/* Adds a word to a key. */
static inline uint64_t mix(uint64_t key, uint64_t more)
{
    key = (key ^ more) * 0x9e3779b97f4a7c15U;
    return key ^ key >> 29;
}

static inline bool recall(Cache *cache, uint64_t key, uint64_t *value)
{
    CacheEntry *entry = &cache->entries[key >> (64 - CACHE_BITS)];
    *value = atomic_load_explicit(&entry->value, memory_order_relaxed);
    return (atomic_load_explicit(&entry->check, memory_order_relaxed) ^ *value) == key;
}

static inline uint64_t remember(Cache *cache, uint64_t key, uint64_t value)
{
    CacheEntry *entry = &cache->entries[key >> (64 - CACHE_BITS)];
    atomic_store_explicit(&entry->value, value, memory_order_relaxed);
    atomic_store_explicit(&entry->check, key ^ value, memory_order_relaxed);
    return value;
}

#endif

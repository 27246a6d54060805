/* A study's games dealt out like cards to N shards, each written as one line of JSON, and put together again.
 */
#ifndef CLI_LAB_SHARD_H
#define CLI_LAB_SHARD_H

#include "lab/report/findings.h"

enum { MOST_SHARDS = 100000 };

typedef struct Shard {
    int number, of; /* from 1; it plays the games number, number + of, and so on */
    int64_t games;  /* of the whole study */
} Shard;

static inline int64_t shard_size(Shard shard)
{
    return (shard.games - shard.number + shard.of) / shard.of;
}

/* Catches damage to a shard's counts. It is no defence against forgery. */
void shard_checksum(const Study *study, const Tally *tally, Shard shard, char hex[17]);
bool shard_write(const Findings *findings, Shard shard, Text *out, Error *error);

typedef struct Merged {
    Study *study;
    Tally *tally;
    double seconds; /* of all the shards together */
} Merged;

/* Each path, or `-`, holds one shard or several. Prints every reason for a refusal. */
bool shards_merge(const char *const *paths, int count, Merged *merged);
void merged_free(Merged *merged);

#endif

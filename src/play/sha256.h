/* SHA-256 (FIPS 180-4). The page needs it where the browser has none: over plain HTTP. */
#ifndef PLAY_SHA256_H
#define PLAY_SHA256_H

#include <stddef.h>
#include <stdint.h>

enum { SHA256_BYTES = 32, SHA256_BLOCK = 64 };

/* A value: copy it to take the hash of what has been added so far. */
typedef struct Sha256 {
    uint32_t state[8];
    uint64_t length;
    uint8_t block[SHA256_BLOCK];
} Sha256;

Sha256 sha256_start(void);
void sha256_add(Sha256 *sha, const void *bytes, size_t length);
/* Uses `sha` up. */
void sha256_finish(Sha256 *sha, uint8_t hash[SHA256_BYTES]);

#endif

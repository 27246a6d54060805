/* The games on the disk. Any thread may call these. */
#ifndef SERVER_STORE_STORE_H
#define SERVER_STORE_STORE_H

#include "play/fair_dice.h"
#include "server/limits.h"
#include "server/refusal.h"

/* 128 random bits, as hexadecimal digits. */
enum { ID_LENGTH = 32 };

typedef struct GameId {
    char digits[ID_LENGTH + 1];
} GameId;

typedef struct TokenHash {
    uint8_t bytes[32];
} TokenHash;

typedef struct Seat {
    TokenHash token;
    int64_t revision; /* the last one in which this seat added to the record or took from it */
    bool joined;
    bool staff; /* the staff makes its decisions during the other side's turn */
} Seat;

/* Who made a game. From MADE_AFAR on, the number stands for a network address. */
enum { MADE_BY_RELEASE_0_1, MADE_LOCALLY, MADE_AFAR };

/* All that is kept of a game besides its file. */
typedef struct GameMetadata {
    GameId id;
    Secret secret;
    int64_t revision; /* from 1, and one more with each change */
    Seat seats[2];
    GameId rematch; /* empty if there is none */
    bool heavy;     /* slow to load or to play */
    int maker;      /* whose share of the store it counts towards */
    Text status;    /* JSON */
} GameMetadata;

/* A game's next revision: its file keeps the first `kept` bytes, and goes on with `added`. */
typedef struct Change {
    const GameMetadata *metadata;
    size_t kept;
    const char *added;
    bool optional; /* a new game or a note, which is refused past a limit or the maker's share */
} Change;

typedef struct Store Store;

Store *store_open(const char *folder, const Limits *limits, Error *error);
void store_close(Store *store);

/* Reads the metadata of `metadata->id`. */
bool store_read_metadata(Store *store, GameMetadata *metadata, Refusal *refusal);
bool store_read_file(Store *store, const GameId *id, Text *file, Refusal *refusal);
/* Lowers `*kept`, the file's length, to the bytes that have not changed since that revision. */
bool store_find_change(Store *store, const GameId *id, int64_t since, size_t *kept, Refusal *refusal);
/* Writes all the changes or none. True only once they would outlast a power cut. After a
   refusal they are surely absent, unless its message says that this is unknown. */
bool store_write(Store *store, const Change *changes, int count, Refusal *refusal);

#endif

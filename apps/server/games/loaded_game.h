/* One remote game in memory. The store is the truth: this is a copy, read as far as it is needed, and
   thrown away whenever it might differ. One thread at a time uses it. */
#ifndef SERVER_GAMES_LOADED_GAME_H
#define SERVER_GAMES_LOADED_GAME_H

#include "server/store/store.h"

/* A file above this size counts as heavy. */
enum { HEAVY_BYTES = 256 * KIB };

/* Start from the id alone. */
typedef struct LoadedGame {
    GameMetadata metadata; /* its revision is 0 until it has been read */
    Text file;
    Session *session;
} LoadedGame;

/* Each reads all that the one before does, and more. */
bool game_read_metadata(LoadedGame *game, Store *store, Refusal *refusal);
bool game_read_file(LoadedGame *game, Store *store, Refusal *refusal);
bool game_read_session(LoadedGame *game, Store *store, Refusal *refusal);
/* Keeps only the id. */
void game_unload(LoadedGame *game);
/* About how much memory it takes. */
size_t game_bytes(const LoadedGame *game);

/* Makes the next revision from the session and the metadata as they now are. The caller stores the change,
   which lasts as long as the file does, or else unloads the game. */
bool game_revise(LoadedGame *game, Change *change, Refusal *refusal);

/* {"from", "lines", "status"}: the file is its first `from` lines, which take `kept` bytes, and then these.
 */
void game_write_update(const LoadedGame *game, size_t kept, Text *out);

#endif

/* One remote game in memory. The store is the truth: a table is a copy, read as far as it is needed, and
   thrown away whenever it might differ. One thread at a time uses it. */
#ifndef SERVER_GAMES_TABLE_H
#define SERVER_GAMES_TABLE_H

#include "server/store/store.h"

/* A file above this size counts as heavy. */
enum { HEAVY_BYTES = 256 * KIB };

/* Start from the id alone. */
typedef struct Table {
    Ledger ledger; /* its revision is 0 until it has been read */
    Text file;
    Session *session;
} Table;

/* Each reads all that the one before does, and more. */
bool table_read_ledger(Table *table, Store *store, Refusal *refusal);
bool table_read_file(Table *table, Store *store, Refusal *refusal);
bool table_read_session(Table *table, Store *store, Refusal *refusal);
/* Keeps only the id. */
void table_clear(Table *table);
/* About how much memory it takes. */
size_t table_bytes(const Table *table);

/* Makes the next revision from the session and the ledger as they now are. The caller stores the change,
   which lasts as long as the file does, or else clears the table. */
bool table_revise(Table *table, Change *change, Refusal *refusal);

/* {"from", "lines", "status"}: the file is its first `from` lines, which take `kept` bytes, and then these.
 */
void table_write_update(const Table *table, size_t kept, Text *out);

#endif

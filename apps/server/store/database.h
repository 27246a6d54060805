/* The SQLite file in a data folder, and its schema. */
#ifndef SERVER_STORE_DATABASE_H
#define SERVER_STORE_DATABASE_H

#include <sqlite3.h>

#include "core/text/error.h"

/* Makes the folder if need be, for its owner alone, and takes it for this process. Gives a descriptor that
   holds the lock until it is closed, or -1. */
int database_claim(const char *folder, Error *error);
/* Opens or makes the database in a claimed folder, and brings its schema up to date. */
sqlite3 *database_open(const char *folder, Error *error);
/* Copies the games as they stand at one moment into a new data folder. A server may be running. */
bool database_back_up(const char *folder, const char *copy, sqlite3_int64 *games, Error *error);

/* A commit whose flush failed is still in the log, and would come back after a crash. The next commit takes
   its place there, so this makes one. False if that fails too. */
bool database_overwrite_failed_commit(sqlite3 *database);

/* Why the last call failed. If none did, the caller has found rows that make no sense. */
const char *database_fault(sqlite3 *database);
/* The one number that a query gives, or -1. */
sqlite3_int64 database_number(sqlite3 *database, const char *query);

#endif

/* Reads and writes games in the database, within the limits on storage. */
#include "server/store/store.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text/phrase.h"
#include "server/store/database.h"
#include "system/clocks.h"

/* However few games a server takes, an address may have so many: a whole club can stand behind one. */
enum { LEAST_SHARE_OF_GAMES = 100 };

typedef enum Query {
    READ_GAME,
    READ_SEATS,
    READ_FILE,
    FIND_CHANGE,
    ADD_GAME,
    WRITE_GAME,
    WRITE_SEAT,
    DROP_PASSAGES,
    CUT_PASSAGE,
    ADD_PASSAGE,
    COUNT_SHARE,
    DROP_UNJOINED,
    QUERY_COUNT,
} Query;

/* ?1 is the game's id, wherever there is one. */
static const char *const queries[QUERY_COUNT] = {
    [READ_GAME] = "SELECT secret, revision, status, rematch, heavy, maker FROM games WHERE id = ?1",
    [READ_SEATS] = "SELECT token_hash, revision, joined, staff FROM seats WHERE game = ?1 ORDER BY side",
    [READ_FILE] = "SELECT text FROM passages WHERE game = ?1 ORDER BY start",
    [FIND_CHANGE] = "SELECT start FROM passages WHERE game = ?1 AND revision > ?2 ORDER BY start LIMIT 1",
    [ADD_GAME] = "INSERT INTO games (id, revision, status, rematch, heavy, size, secret, maker) "
                 "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
    [WRITE_GAME] = "UPDATE games SET revision = ?2, status = ?3, rematch = ?4, heavy = ?5, size = ?6, "
                   "changed = unixepoch() WHERE id = ?1",
    [WRITE_SEAT] = "INSERT OR REPLACE INTO seats VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
    [DROP_PASSAGES] = "DELETE FROM passages WHERE game = ?1 AND start >= ?2",
    [CUT_PASSAGE] = "UPDATE passages SET text = CAST(substr(CAST(text AS BLOB), 1, ?2 - start) AS TEXT) "
                    "WHERE game = ?1 AND start = (SELECT max(start) FROM passages WHERE game = ?1) "
                    "AND start + length(CAST(text AS BLOB)) > ?2",
    [ADD_PASSAGE] = "INSERT INTO passages VALUES (?1, ?2, ?3, ?4)",
    [COUNT_SHARE] = "SELECT count(*), sum(size) FROM games WHERE maker = ?1",
    /* A rematch stays, as the game before it names it. */
    [DROP_UNJOINED] = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE maker != ?1 "
                      "AND changed < unixepoch() - 86400 * ?2 "
                      "AND NOT EXISTS (SELECT 1 FROM seats WHERE game = id AND joined) "
                      "AND id NOT IN (SELECT rematch FROM games WHERE rematch != '') LIMIT ?3)",
};

struct Store {
    pthread_mutex_t lock;
    const Limits *limits;
    int claim;
    sqlite3 *database;
    sqlite3_stmt *statements[QUERY_COUNT];
    int64_t games;
    double expiry_due; /* when next to look for games that nobody has joined */
    bool failing;      /* the last write failed, and the log has been told */
};

/* At most once an hour, unless there is more to drop than one transaction should hold up play for. */
static void drop_unjoined(Store *store)
{
    enum { MOST_AT_ONCE = 200, HOUR = 3600 };
    if (wall_seconds() < store->expiry_due)
        return;
    int days = store->limits->of[LIMIT_UNJOINED];
    sqlite3_stmt *statement = store->statements[DROP_UNJOINED];
    sqlite3_bind_int(statement, 1, MADE_BY_RELEASE_0_1);
    sqlite3_bind_int(statement, 2, days);
    sqlite3_bind_int(statement, 3, MOST_AT_ONCE);
    int dropped = sqlite3_step(statement) == SQLITE_DONE ? sqlite3_changes(store->database) : 0;
    sqlite3_reset(statement);
    if (dropped)
        fprintf(stderr, "sandtable: dropped %d game%s that nobody joined in %d days\n", dropped,
                plural(dropped), days);
    store->games -= dropped;
    store->expiry_due = dropped == MOST_AT_ONCE ? 0 : wall_seconds() + HOUR;
}

static bool prepare_queries(Store *store, Error *error)
{
    store->games = database_number(store->database, "SELECT count(*) FROM games");
    for (int i = 0; i < QUERY_COUNT; i++)
        if (sqlite3_prepare_v2(store->database, queries[i], -1, &store->statements[i], NULL) != SQLITE_OK)
            return refuse(error, "the database is damaged: %s", sqlite3_errmsg(store->database));
    drop_unjoined(store);
    return true;
}

Store *store_open(const char *folder, const Limits *limits, Error *error)
{
    Store *store = malloc(sizeof *store);
    if (!store) {
        error_set(error, NO_MEMORY);
        return NULL;
    }
    *store =
        (Store){.lock = PTHREAD_MUTEX_INITIALIZER, .limits = limits, .claim = database_claim(folder, error)};
    if (store->claim >= 0)
        store->database = database_open(folder, error);
    if (store->database && prepare_queries(store, error))
        return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store)
{
    if (!store)
        return;
    for (int i = 0; i < QUERY_COUNT; i++)
        sqlite3_finalize(store->statements[i]);
    sqlite3_close(store->database);
    if (store->claim >= 0)
        close(store->claim);
    free(store);
}

static sqlite3_stmt *begin(Store *store, Query query, const GameId *id)
{
    sqlite3_stmt *statement = store->statements[query];
    sqlite3_bind_text(statement, 1, id->digits, -1, SQLITE_STATIC);
    return statement;
}

/* False if any step of the statement failed. */
static bool end(sqlite3_stmt *statement)
{
    return sqlite3_reset(statement) == SQLITE_OK;
}

static bool execute(sqlite3_stmt *statement)
{
    sqlite3_step(statement);
    return end(statement);
}

/* ---- Reading ---- */

static bool read_bytes(sqlite3_stmt *row, int column, uint8_t *bytes, size_t size)
{
    const void *value = sqlite3_column_blob(row, column);
    if (!value || (size_t)sqlite3_column_bytes(row, column) != size)
        return false;
    memcpy(bytes, value, size);
    return true;
}

static bool read_text_column(sqlite3_stmt *row, int column, Text *out)
{
    const unsigned char *value = sqlite3_column_text(row, column);
    if (value)
        text_add(out, (const char *)value);
    return value && !out->failed;
}

static bool read_game(sqlite3_stmt *row, GameMetadata *metadata)
{
    const unsigned char *rematch = sqlite3_column_text(row, 3);
    metadata->revision = sqlite3_column_int64(row, 1);
    metadata->heavy = sqlite3_column_int(row, 4);
    metadata->maker = sqlite3_column_int(row, 5);
    return rematch &&
           snprintf(metadata->rematch.digits, sizeof metadata->rematch.digits, "%s", rematch) <= ID_LENGTH &&
           read_bytes(row, 0, metadata->secret.bytes, sizeof metadata->secret.bytes) &&
           read_text_column(row, 2, &metadata->status);
}

static bool read_seat(sqlite3_stmt *row, Seat *seat)
{
    if (sqlite3_step(row) != SQLITE_ROW)
        return false;
    seat->revision = sqlite3_column_int64(row, 1);
    seat->joined = sqlite3_column_int(row, 2);
    seat->staff = sqlite3_column_int(row, 3);
    return read_bytes(row, 0, seat->token.bytes, sizeof seat->token.bytes);
}

/* Ends a reading, which holds the lock. */
static bool finish_reading(Store *store, sqlite3_stmt *rows, bool sound, Refusal *refusal)
{
    if (!end(rows) || !sound) {
        fprintf(stderr, "sandtable: cannot read a game: %s\n", database_fault(store->database));
        sound = deny(refusal, STATUS_FAULT, "the server cannot read this game");
    }
    pthread_mutex_unlock(&store->lock);
    return sound;
}

bool store_read_metadata(Store *store, GameMetadata *metadata, Refusal *refusal)
{
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *game = begin(store, READ_GAME, &metadata->id),
                 *seats = begin(store, READ_SEATS, &metadata->id);
    bool found = sqlite3_step(game) == SQLITE_ROW;
    bool sound = !found || (read_game(game, metadata) && read_seat(seats, &metadata->seats[RED]) &&
                            read_seat(seats, &metadata->seats[BLUE]));
    /* The statement that is ended last is the one whose fault is told. */
    end(found ? game : seats);
    return finish_reading(store, found ? seats : game, sound, refusal) &&
           (found || deny(refusal, STATUS_NOT_FOUND, "there is no such game on this server"));
}

bool store_read_file(Store *store, const GameId *id, Text *file, Refusal *refusal)
{
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *rows = begin(store, READ_FILE, id);
    bool sound = true;
    while (sound && sqlite3_step(rows) == SQLITE_ROW)
        sound = read_text_column(rows, 0, file);
    return finish_reading(store, rows, sound && file->length > 0, refusal);
}

bool store_find_change(Store *store, const GameId *id, int64_t since, size_t *kept, Refusal *refusal)
{
    pthread_mutex_lock(&store->lock);
    sqlite3_stmt *row = begin(store, FIND_CHANGE, id);
    sqlite3_bind_int64(row, 2, since);
    if (sqlite3_step(row) == SQLITE_ROW && (size_t)sqlite3_column_int64(row, 0) < *kept)
        *kept = (size_t)sqlite3_column_int64(row, 0);
    return finish_reading(store, row, true, refusal);
}

/* ---- Writing ---- */

static bool is_new(const Change *change)
{
    return change->metadata->revision == 1;
}

static bool write_game(Store *store, const Change *change)
{
    const GameMetadata *metadata = change->metadata;
    sqlite3_stmt *row = begin(store, is_new(change) ? ADD_GAME : WRITE_GAME, &metadata->id);
    sqlite3_bind_int64(row, 2, metadata->revision);
    sqlite3_bind_text(row, 3, text_string(&metadata->status), -1, SQLITE_STATIC);
    sqlite3_bind_text(row, 4, metadata->rematch.digits, -1, SQLITE_STATIC);
    sqlite3_bind_int(row, 5, metadata->heavy);
    size_t size = change->kept + strlen(change->added);
    sqlite3_bind_int64(row, 6, (sqlite3_int64)size);
    if (is_new(change)) {
        sqlite3_bind_blob(row, 7, metadata->secret.bytes, sizeof metadata->secret.bytes, SQLITE_STATIC);
        sqlite3_bind_int(row, 8, metadata->maker);
    }
    return execute(row);
}

static bool write_seat(Store *store, const GameMetadata *metadata, int side)
{
    const Seat *seat = &metadata->seats[side];
    sqlite3_stmt *row = begin(store, WRITE_SEAT, &metadata->id);
    sqlite3_bind_int(row, 2, side);
    sqlite3_bind_blob(row, 3, seat->token.bytes, sizeof seat->token.bytes, SQLITE_STATIC);
    sqlite3_bind_int64(row, 4, seat->revision);
    sqlite3_bind_int(row, 5, seat->joined);
    sqlite3_bind_int(row, 6, seat->staff);
    return execute(row);
}

static sqlite3_stmt *begin_at_change(Store *store, Query query, const Change *change)
{
    sqlite3_stmt *statement = begin(store, query, &change->metadata->id);
    sqlite3_bind_int64(statement, 2, (sqlite3_int64)change->kept);
    return statement;
}

static bool write_passage(Store *store, const Change *change)
{
    if (!execute(begin_at_change(store, DROP_PASSAGES, change)) ||
        !execute(begin_at_change(store, CUT_PASSAGE, change)))
        return false;
    if (!*change->added)
        return true;
    sqlite3_stmt *row = begin_at_change(store, ADD_PASSAGE, change);
    sqlite3_bind_int64(row, 3, change->metadata->revision);
    sqlite3_bind_text(row, 4, change->added, -1, SQLITE_STATIC);
    return execute(row);
}

static bool transact(Store *store, const Change *changes, int count)
{
    bool written = sqlite3_exec(store->database, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK;
    for (const Change *change = changes; written && change < changes + count; change++)
        written = write_game(store, change) && write_seat(store, change->metadata, RED) &&
                  write_seat(store, change->metadata, BLUE) && write_passage(store, change);
    return written && sqlite3_exec(store->database, "COMMIT", NULL, NULL, NULL) == SQLITE_OK;
}

static bool give_up(Store *store, Refusal *refusal)
{
    int cause = sqlite3_extended_errcode(store->database);
    /* A seat with no game: it expired while it was being joined. */
    bool expired = cause == SQLITE_CONSTRAINT_FOREIGNKEY;
    if (!store->failing && !expired)
        fprintf(stderr, "sandtable: cannot store moves: %s\n", database_fault(store->database));
    bool disk = sqlite3_errcode(store->database) == SQLITE_IOERR || cause == SQLITE_FULL;
    sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
    /* A write that fails leaves the commit unfinished. After any other fault of the disk it may be whole. */
    bool absent = !disk || cause == SQLITE_FULL || cause == SQLITE_IOERR_WRITE ||
                  database_overwrite_failed_commit(store->database);
    /* Emptying the log into the database may be all the room that the next write needs. */
    sqlite3_wal_checkpoint_v2(store->database, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    if (expired)
        return deny(refusal, STATUS_NOT_FOUND, "there is no such game on this server");
    if (!absent)
        return deny(
            refusal, STATUS_UNAVAILABLE,
            "the server's disk is failing, and it is unknown whether this was stored; send it again soon");
    if (disk)
        return deny(refusal, STATUS_FULL, "the server's disk is full or failing, so this was not stored");
    return deny(refusal, STATUS_UNAVAILABLE, "the server could not store this; try again soon");
}

static bool within_share(Store *store, const Change *change, Refusal *refusal)
{
    const int *limit = store->limits->of;
    if (!change->optional || change->metadata->maker < MADE_AFAR)
        return true;
    sqlite3_stmt *row = store->statements[COUNT_SHARE];
    sqlite3_bind_int(row, 1, change->metadata->maker);
    sqlite3_step(row);
    int64_t games = sqlite3_column_int64(row, 0), bytes = sqlite3_column_int64(row, 1);
    end(row);
    int64_t percent = limit[LIMIT_ADDRESS_SHARE];
    bool too_many =
        is_new(change) && games >= LEAST_SHARE_OF_GAMES && 100 * games >= percent * limit[LIMIT_GAMES];
    if (!too_many && 100 * bytes < percent * limit[LIMIT_STORAGE] * MIB)
        return true;
    limits_log(store->limits, LIMIT_ADDRESS_SHARE);
    return deny(refusal, STATUS_FULL,
                "the games from %s fill its share of this server, so it takes no more %s",
                is_new(change) ? "your address" : "the address that began this one",
                is_new(change) ? "from there" : "notes in them");
}

static bool within_limits(Store *store, const Change *change, Refusal *refusal)
{
    const int *limit = store->limits->of;
    if (is_new(change) && store->games >= limit[LIMIT_GAMES]) {
        limits_log(store->limits, LIMIT_GAMES);
        return deny(refusal, STATUS_FULL, "the server holds its limit of %d games", limit[LIMIT_GAMES]);
    }
    if (change->optional &&
        database_number(store->database, "SELECT (page_count - freelist_count) * page_size "
                                         "FROM pragma_page_count, pragma_freelist_count, pragma_page_size") >=
            (int64_t)limit[LIMIT_STORAGE] * MIB) {
        limits_log(store->limits, LIMIT_STORAGE);
        return deny(refusal, STATUS_FULL,
                    "the server holds its limit of %d MiB, and takes no more games or notes",
                    limit[LIMIT_STORAGE]);
    }
    return within_share(store, change, refusal);
}

bool store_write(Store *store, const Change *changes, int count, Refusal *refusal)
{
    pthread_mutex_lock(&store->lock);
    if (changes[count - 1].optional)
        drop_unjoined(store);
    bool written = true;
    for (int i = 0; written && i < count; i++)
        written = within_limits(store, &changes[i], refusal);
    if (written) {
        written = transact(store, changes, count) || give_up(store, refusal);
        store->failing = !written;
    }
    for (int i = 0; written && i < count; i++)
        store->games += is_new(&changes[i]);
    pthread_mutex_unlock(&store->lock);
    return written;
}

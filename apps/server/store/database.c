/* Opens, migrates and backs up the SQLite file. */
#include "server/store/database.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILE_NAME "games.sqlite"

enum { APPLICATION_ID = 0x53414e44 /* "SAND" */, BUSY_MILLISECONDS = 5000 };

/* Entry N takes the schema from version N to N + 1. Add to the list, and never change what is in it. */
static const char *const migrations[] = {
    "CREATE TABLE games ("
    "  id TEXT PRIMARY KEY,"
    "  secret BLOB NOT NULL,"
    "  revision INTEGER NOT NULL,"
    "  status TEXT NOT NULL," /* JSON, so that asking after a player's games replays none of them */
    "  rematch TEXT NOT NULL,"
    "  heavy INTEGER NOT NULL,"
    "  changed INTEGER NOT NULL DEFAULT (unixepoch())"
    ") STRICT, WITHOUT ROWID;"
    "CREATE TABLE seats ("
    "  game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,"
    "  side INTEGER NOT NULL,"
    "  token_hash BLOB NOT NULL,"
    "  revision INTEGER NOT NULL,"
    "  joined INTEGER NOT NULL,"
    "  staff INTEGER NOT NULL,"
    "  PRIMARY KEY (game, side)"
    ") STRICT, WITHOUT ROWID;"
    /* A game's file is its passages in order; `start` counts bytes. */
    "CREATE TABLE passages ("
    "  game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,"
    "  start INTEGER NOT NULL,"
    "  revision INTEGER NOT NULL,"
    "  text TEXT NOT NULL,"
    "  PRIMARY KEY (game, start)"
    ") STRICT;",

    /* Older games count towards nobody's share, so their sizes are not needed. */
    "ALTER TABLE games ADD COLUMN maker INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN size INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX games_by_maker ON games (maker);",
};

static bool run(sqlite3 *database, const char *statements)
{
    return sqlite3_exec(database, statements, NULL, NULL, NULL) == SQLITE_OK;
}

sqlite3_int64 database_number(sqlite3 *database, const char *query)
{
    sqlite3_stmt *statement;
    sqlite3_int64 number = -1;
    if (sqlite3_prepare_v2(database, query, -1, &statement, NULL) == SQLITE_OK &&
        sqlite3_step(statement) == SQLITE_ROW)
        number = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    return number;
}

/* A relative path starts with ./ so that SQLite never takes it for a file: URI. */
static bool path_in(char path[PATH_MAX], const char *folder, const char *name, Error *error)
{
    return snprintf(path, PATH_MAX, "%s%s/%s", folder[0] == '/' ? "" : "./", folder, name) < PATH_MAX ||
           refuse(error, "the folder's path is too long");
}

static bool flush(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool flushed = fd >= 0 && fsync(fd) == 0;
    if (fd >= 0)
        close(fd);
    return flushed;
}

static bool make_folders(const char *folder, Error *error)
{
    char path[PATH_MAX], parent[PATH_MAX];
    if (!path_in(path, folder, "", error))
        return false;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, S_IRWXU) == 0) {
            if (path_in(parent, path, "..", NULL))
                flush(parent);
        } else if (errno != EEXIST) {
            return refuse(error, "cannot make the folder %s: %s", folder, strerror(errno));
        }
        *slash = '/';
    }
    return true;
}

int database_claim(const char *folder, Error *error)
{
    if (!make_folders(folder, error))
        return -1;
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0)
        return fd;
    error_set(error, "cannot use the folder '%s': %s", folder,
              errno == EWOULDBLOCK ? "another server is using it" : strerror(errno));
    if (fd >= 0)
        close(fd);
    return -1;
}

/* The file holds the secrets of the dice, so it is its owner's alone. SQLite's side files copy its mode. */
static bool make_private_file(const char *path, int flags, Error *error)
{
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC | flags, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return refuse(error, "cannot write %s: %s", path, strerror(errno));
    close(fd);
    return true;
}

const char *database_fault(sqlite3 *database)
{
    int code = sqlite3_errcode(database);
    bool none = code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE;
    return none ? "the database is damaged: a row is missing or malformed" : sqlite3_errmsg(database);
}

static bool refuse_with_fault(sqlite3 *database, const char *path, Error *error)
{
    return refuse(error, "%s: %s", path, database_fault(database));
}

static bool check_version(sqlite3 *database, const char *path, int *version, Error *error)
{
    sqlite3_busy_timeout(database, BUSY_MILLISECONDS);
    sqlite3_int64 tables = database_number(database, "SELECT count(*) FROM sqlite_schema");
    if (tables < 0)
        return refuse_with_fault(database, path, error);
    *version = (int)database_number(database, "PRAGMA user_version");
    if (*version < 0 || (tables > 0 && database_number(database, "PRAGMA application_id") != APPLICATION_ID))
        return refuse(error, "%s is not Sandtable's database", path);
    if (*version > COUNT_OF(migrations))
        return refuse(
            error, "%s has version %d of the schema, and this program knows only up to %d: use a newer one",
            path, *version, COUNT_OF(migrations));
    return true;
}

static bool migrate(sqlite3 *database, int version)
{
    char marks[96];
    snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
             version + 1);
    return run(database, "BEGIN IMMEDIATE") && run(database, migrations[version]) && run(database, marks) &&
           run(database, "COMMIT");
}

static bool prepare(sqlite3 *database, const char *path, Error *error)
{
    int version;
    if (!check_version(database, path, &version, error))
        return false;
    /* With synchronous = FULL, a commit returns only once it is on the disk. */
    if (!run(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                       "PRAGMA journal_size_limit = 8388608; PRAGMA temp_store = MEMORY"))
        return refuse_with_fault(database, path, error);
    for (; version < COUNT_OF(migrations); version++)
        if (!migrate(database, version))
            return refuse_with_fault(database, path, error);
    return true;
}

sqlite3 *database_open(const char *folder, Error *error)
{
    char path[PATH_MAX];
    if (!path_in(path, folder, FILE_NAME, error) || !make_private_file(path, 0, error))
        return NULL;
    sqlite3 *database;
    if (sqlite3_open_v2(path, &database, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        refuse_with_fault(database, path, error);
    else if (prepare(database, path, error))
        return database;
    sqlite3_close(database);
    return NULL;
}

bool database_overwrite_failed_commit(sqlite3 *database)
{
    /* Setting the version to what it is still writes a page. */
    char statement[48];
    snprintf(statement, sizeof statement, "PRAGMA user_version = %d", COUNT_OF(migrations));
    return run(database, statement);
}

/* ---- Backup ---- */

static bool copy_pages(sqlite3 *source, const char *path, sqlite3_int64 *games, Error *error)
{
    sqlite3 *copy;
    bool opened = sqlite3_open_v2(path, &copy, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK;
    sqlite3_backup *backup = opened ? sqlite3_backup_init(copy, "main", source, "main") : NULL;
    /* In one step it is one snapshot, and under WAL the server writes on meanwhile. */
    int step = backup ? sqlite3_backup_step(backup, -1) : SQLITE_DONE;
    bool finished = sqlite3_backup_finish(backup) == SQLITE_OK && backup;
    bool copied =
        step != SQLITE_DONE
            ? refuse(error, "cannot copy the games to %s: %s", path, sqlite3_errstr(step))
            : (finished && run(copy, "PRAGMA journal_mode = DELETE")) || refuse_with_fault(copy, path, error);
    if (copied && database_number(copy, "SELECT quick_check = 'ok' FROM pragma_quick_check") != 1)
        copied = refuse(error, "the copy fails SQLite's check: the database may be damaged");
    *games = database_number(copy, "SELECT count(*) FROM games");
    copied = copied && (*games >= 0 || refuse_with_fault(copy, path, error));
    sqlite3_close(copy);
    return copied;
}

/* The copy takes its name only once it is whole and on the disk. */
static bool copy_into(sqlite3 *source, const char *folder, sqlite3_int64 *games, Error *error)
{
    char path[PATH_MAX], log[PATH_MAX], draft[PATH_MAX];
    if (!path_in(path, folder, FILE_NAME, error) || !path_in(log, folder, FILE_NAME "-wal", error) ||
        !path_in(draft, folder, FILE_NAME ".part", error))
        return false;
    if (access(path, F_OK) == 0 || access(log, F_OK) == 0)
        return refuse(error, "%s already holds games: name a new folder", folder);
    bool copied = make_private_file(draft, O_TRUNC, error) && copy_pages(source, draft, games, error);
    if (copied && !(flush(draft) && rename(draft, path) == 0 && flush(folder)))
        copied = refuse(error, "cannot write %s: %s", path, strerror(errno));
    unlink(draft);
    return copied;
}

bool database_back_up(const char *folder, const char *copy, sqlite3_int64 *games, Error *error)
{
    char path[PATH_MAX];
    if (!path_in(path, folder, FILE_NAME, error))
        return false;
    if (access(path, R_OK) != 0)
        return refuse(error, "cannot read the games in %s: %s", folder, strerror(errno));
    sqlite3 *source;
    int version, claim = -1;
    bool copied =
        (sqlite3_open_v2(path, &source, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK ||
         refuse_with_fault(source, path, error)) &&
        check_version(source, path, &version, error) &&
        (version > 0 || refuse(error, "%s is empty: no server has kept games in it, or it is damaged", path));
    if (copied)
        claim = database_claim(copy, error);
    copied = claim >= 0 && copy_into(source, copy, games, error);
    if (claim >= 0)
        close(claim);
    sqlite3_close(source);
    return copied;
}

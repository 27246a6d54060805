/* The bodies of the server's requests, through its handlers and its store, with no socket.

   The input is a game file to post, and then a line for each request: `@`, a letter for the route, a letter
   for the seat, and the body. In a body, AFTER stands for the count of actions and LEGAL for a legal
   decision. */
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fuzz/target.h"
#include "lab/variants/changes.h"
#include "server/games/calls.h"
#include "server/games/tokens.h"
#include "server/store/database.h"

enum { MOST_REQUESTS = 24 };

static char folder[] = "/tmp/sandtable-fuzz-XXXXXX";
static Store *store;
static sqlite3 *database;
static Rng chance;

/* ---- A server whose secrets follow from the input, and which does not wait for the disk ---- */

// NOLINTBEGIN(bugprone-reserved-identifier)
sqlite3 *__real_database_open(const char *path, Error *error);
sqlite3 *__wrap_database_open(const char *path, Error *error);

sqlite3 *__wrap_database_open(const char *path, Error *error)
{
    database = __real_database_open(path, error);
    require(sqlite3_exec(database,
                         "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;"
                         "PRAGMA locking_mode = EXCLUSIVE",
                         NULL, NULL, NULL) == SQLITE_OK);
    return database;
}
// NOLINTEND(bugprone-reserved-identifier)

static uint32_t seeded_number(void)
{
    return (uint32_t)rng_next(&chance);
}

static void seeded_bytes(void *const bytes, const size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)seeded_number();
}

static void open_store(void)
{
    static randombytes_implementation seeded = {.random = seeded_number, .buf = seeded_bytes};
    static Limits limits;
    randombytes_set_implementation(&seeded);
    limits = limits_default();
    limits.of[LIMIT_GAMES] = INT32_MAX;
    require(mkdtemp(folder) && (store = store_open(folder, &limits, NULL)));
    /* The open file lasts without its name, and so no crash leaves it behind. */
    char path[sizeof folder + sizeof "/games.sqlite"];
    snprintf(path, sizeof path, "%s/games.sqlite", folder);
    require(unlink(path) == 0 && rmdir(folder) == 0);
}

/* ---- Requests ---- */

static Text stored_file(const LoadedGame *game)
{
    Text file = {0};
    GameMetadata stored = {.id = game->metadata.id};
    if (store_read_metadata(store, &stored, &(Refusal){0}))
        require(store_read_file(store, &stored.id, &file, &(Refusal){0}));
    text_free(&stored.status);
    return file;
}

/* A refusal is the sender's fault and stores nothing. What is accepted is stored as the loaded game has it.
 */
static bool send_call(CallHandler *runner, ApiCall *call, LoadedGame *game)
{
    Text before = stored_file(game);
    call->store = store;
    bool accepted = runner(call, game);
    Text after = stored_file(game);
    if (!accepted) {
        if (call->refusal.status < STATUS_MALFORMED || call->refusal.status >= STATUS_FAULT)
            fault("status %d: %s", call->refusal.status, call->refusal.error.message);
        require_reason(call->refusal.error.message);
        require(strcmp(text_string(&before), text_string(&after)) == 0);
    } else if (call->reply.length && runner != call_file) {
        require_json(call->reply.data);
    }
    if (game->session) {
        text_cut(&before, 0);
        session_write(game->session, &before);
        require(strcmp(text_string(&before), text_string(&after)) == 0);
    }
    text_free(&before);
    text_free(&after);
    return accepted;
}

static void write_body(Word pattern, LoadedGame *game, Text *body)
{
    enum { NAME_LENGTH = 5 };
    require(game_read_session(game, store, &(Refusal){0}));
    for (const char *at = pattern.text; at < pattern.text + pattern.length;) {
        bool after = strncmp(at, "AFTER", NAME_LENGTH) == 0, legal = strncmp(at, "LEGAL", NAME_LENGTH) == 0;
        if (after)
            text_printf(body, "%zu", session_action_count(game->session));
        else if (legal)
            add_legal_action(game->session, &chance, body);
        else
            text_add_char(body, *at);
        at += after || legal ? NAME_LENGTH : 1;
    }
}

static bool send_request(Word line, LoadedGame *game)
{
    static const char letters[] = "ausrfte";
    static CallHandler *const runners[] = {call_act,  call_undo,   call_seat, call_rematch,
                                           call_file, call_status, call_watch};
    const char *route = line.length >= 3 ? strchr(letters, line.text[1]) : NULL;
    if (!route)
        return false;
    Text body = {0};
    write_body((Word){line.text + 3, line.length - 3}, game, &body);
    /* The seat is red, blue, a stranger, or else whoever is to act. */
    int actor = stack_top(session_stack(game->session))->state->actor;
    int side = line.text[2] == 'b' || (line.text[2] != 'r' && actor == BLUE) ? BLUE : RED;
    ApiCall call = {.body = text_string(&body),
                    .body_length = body.length,
                    .token = line.text[2] == 'x' ? token_hash("") : game->metadata.seats[side].token,
                    .since = strtoll(text_string(&body), NULL, 10)};
    bool accepted = send_call(runners[route - letters], &call, game);
    text_free(&call.reply);
    text_free(&call.update);
    text_free(&body);
    return accepted;
}

static bool run(const char *input, size_t length)
{
    if (!store)
        open_store();
    chance = (Rng){0};
    const char *requests = strstr(input, "\n@");
    LoadedGame game = {.metadata.id = id_new()};
    ApiCall call = {.body = input, .body_length = requests ? (size_t)(requests++ - input) : length};
    bool created = send_call(call_create, &call, &game), accepted = false;
    Word line;
    for (int i = 0; created && requests && i < MOST_REQUESTS && next_line(&requests, &line); i++)
        accepted |= send_request(line, &game);
    if (created) {
        require(game_read_session(&game, store, &(Refusal){0}));
        require_reloading(game.session);
        require(sqlite3_exec(database, "DELETE FROM games", NULL, NULL, NULL) == SQLITE_OK);
    }
    text_free(&call.reply);
    game_unload(&game);
    return accepted;
}

#define ACT(seat, actions) "@a" seat "{\"after\":AFTER,\"actions\":[" actions "]}\n"
#define MOVE ACT("-", "\"LEGAL\"")

static void sow(Seeds *seeds)
{
    static const char *const files[] = {
        "game marnon\nlimit 1\narea a town red\narea b town blue\nlink a b\nplace red a I 3inf\n"
        "place blue b I 3inf",
        "game frontier\nboard 2 3\nlimit 1\npiece red infantry a1 n\npiece blue light-gun a3 s",
        "game campaign\noption battle-size 1\noption chooser either\narea a town red\narea b town blue\n"
        "link a b\nplace red a 1inf\nplace blue b 1inf\nplay\nroll 2 1\nfirst\nroll 6\nattack a b 1inf",
    };
    static const char *const requests[] = {
        "@sr{\"staff\":true}\n@sb\n" MOVE MOVE MOVE MOVE MOVE "@e-2\n",
        MOVE MOVE "@u-{\"after\":AFTER,\"revision\":9}\n@e-1\n@t-\n@f-\n",
        ACT("r", "\"note red Caf\\u00e9\",\"LEGAL\"") ACT("b", "\"resign blue\"") "@rr\n@rb{}\n@sx\n",
        "@a-{\"after\":AFTER,\"revision\":1,\"actions\":[\"LEGAL\",\"end\",\"roll 1\"]}\n",
    };
    for (int i = 0; i < COUNT_OF(files) * COUNT_OF(requests); i++) {
        Text input = {0};
        text_printf(&input, "sandtable 1\n%s\n%s", files[i % COUNT_OF(files)], requests[i / COUNT_OF(files)]);
        seeds_add(seeds, &input);
    }
}

const Target request_target = {"request", sow, run};

/* Loads a remote game from the store, and writes its next revision as JSON and as a change. */
#include "server/games/loaded_game.h"

#include <string.h>

#include "play/agreement.h"
#include "server/games/referee.h"

bool game_read_metadata(LoadedGame *game, Store *store, Refusal *refusal)
{
    if (game->metadata.revision || store_read_metadata(store, &game->metadata, refusal))
        return true;
    game_unload(game);
    return false;
}

bool game_read_file(LoadedGame *game, Store *store, Refusal *refusal)
{
    if (game_read_metadata(game, store, refusal) &&
        (game->file.length || store_read_file(store, &game->metadata.id, &game->file, refusal)))
        return true;
    game_unload(game);
    return false;
}

bool game_read_session(LoadedGame *game, Store *store, Refusal *refusal)
{
    if (game->session)
        return true;
    if (!game_read_file(game, store, refusal))
        return false;
    Problems problems = {0};
    game->session = session_open(text_string(&game->file), game->file.length, &problems);
    return game->session || deny(refusal, STATUS_FAULT, "the server cannot replay this game: line %d: %s",
                                 problems.kept[0].line, problems.kept[0].message);
}

void game_unload(LoadedGame *game)
{
    session_close(game->session);
    text_free(&game->file);
    text_free(&game->metadata.status);
    *game = (LoadedGame){.metadata.id = game->metadata.id};
}

size_t game_bytes(const LoadedGame *game)
{
    /* A session holds the record twice, with room to grow and an entry for each step. */
    enum { COPIES = 6 };
    size_t bytes = sizeof *game + game->file.capacity + game->metadata.status.capacity;
    if (!game->session)
        return bytes;
    const Stack *stack = session_stack(game->session);
    return bytes + COPIES * game->file.length + stack->outer.scenario->bytes +
           (stack->battle.scenario ? stack->battle.scenario->bytes : 0);
}

static void put_seats(Json *json, const LoadedGame *game)
{
    put_object(json, "seats");
    for (int side = RED; side <= BLUE; side++) {
        put_object(json, side_word(side));
        put_string(json, "name", session_stack(game->session)->outer.scenario->side_name[side]);
        put_bool(json, "joined", game->metadata.seats[side].joined);
        put_bool(json, "staff", game->metadata.seats[side].staff);
        put_close(json);
    }
    put_close(json);
}

static void write_status(const LoadedGame *game, Text *out)
{
    const Stack *stack = session_stack(game->session);
    Json json = {.out = out};
    put_object(&json, NULL);
    put_int(&json, "revision", game->metadata.revision);
    put_int(&json, "actionCount", (int64_t)session_action_count(game->session));
    put_string(&json, "game", stack->outer.scenario->game->name);
    put_string(&json, "title", stack->outer.scenario->title);
    put_int(&json, "round", stack->outer.state->round);
    put_string(&json, "toAct", side_word(stack_top(stack)->state->actor));
    put_string(&json, "result", side_word(stack->outer.state->result));
    put_string(&json, "undoer", side_word(referee_undoer(game->session)));
    put_string(&json, "toConfirm", side_word(agreement_awaited(game->session)));
    put_string(&json, "rematch", *game->metadata.rematch.digits ? game->metadata.rematch.digits : NULL);
    put_seats(&json, game);
    put_close(&json);
}

/* The bytes of the whole lines with which both begin. */
static size_t shared_lines(const char *a, const char *b)
{
    size_t shared = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        if (a[i] == '\n')
            shared = i + 1;
    return shared;
}

bool game_revise(LoadedGame *game, Change *change, Refusal *refusal)
{
    GameMetadata *metadata = &game->metadata;
    Text file = {0};
    session_write(game->session, &file);
    size_t kept = shared_lines(text_string(&game->file), text_string(&file));
    text_free(&game->file);
    game->file = file;
    metadata->revision++;
    metadata->heavy |= file.length > HEAVY_BYTES;
    text_cut(&metadata->status, 0);
    write_status(game, &metadata->status);
    *change = (Change){.metadata = metadata, .kept = kept, .added = text_string(&file) + kept};
    return (!file.failed && !metadata->status.failed) || deny(refusal, STATUS_FAULT, NO_MEMORY);
}

void game_write_update(const LoadedGame *game, size_t kept, Text *out)
{
    const char *file = text_string(&game->file);
    int64_t from = 0;
    for (size_t i = 0; i < kept; i++)
        from += file[i] == '\n';
    Json json = {.out = out};
    put_object(&json, NULL);
    put_int(&json, "from", from);
    put_array(&json, "lines");
    for (const char *line = file + kept, *end; (end = strchr(line, '\n')); line = end + 1)
        put_format(&json, NULL, "%.*s", (int)(end - line), line);
    put_close(&json);
    put_raw(&json, "status", text_string(&game->metadata.status));
    put_close(&json);
}

/* The handler of each route that concerns a game. */
#include "server/games/calls.h"

#include <jansson.h>
#include <sodium.h>

#include "core/notation/lines.h"
#include "server/games/guest_army.h"
#include "server/games/referee.h"
#include "server/games/tokens.h"
#include "system/clocks.h"

/* A game that takes longer than this to open counts as heavy, whatever its size. */
#define HEAVY_SECONDS 0.1

/* Short of the limit on a file, so that no refusal depends on how the dice fell, and a game can always end.
 */
enum { FULL_BYTES = MOST_FILE_BYTES - 2 * MIB };

/* ---- Reading ---- */

bool call_file(ApiCall *call, LoadedGame *game)
{
    if (!game_read_file(game, call->store, &call->refusal))
        return false;
    text_add_bytes(&call->reply, game->file.data, game->file.length);
    return true;
}

bool call_status(ApiCall *call, LoadedGame *game)
{
    if (!game_read_metadata(game, call->store, &call->refusal))
        return false;
    text_add(&call->reply, text_string(&game->metadata.status));
    return true;
}

bool call_watch(ApiCall *call, LoadedGame *game)
{
    if (!game_read_file(game, call->store, &call->refusal))
        return false;
    call->revision = game->metadata.revision;
    if (call->since == call->revision)
        return true;
    /* A client that is ahead has met a restored backup, and gets the whole file. */
    size_t kept = call->since > 0 && call->since < call->revision ? game->file.length : 0;
    if (kept && !store_find_change(call->store, &game->metadata.id, call->since, &kept, &call->refusal))
        return false;
    game_write_update(game, kept, &call->reply);
    return true;
}

/* ---- Making games ---- */

/* Finding such a battle's terms takes most of a second, for which other games should not wait. */
static bool has_slow_battles(const Session *session)
{
    const Scenario *scenario = session_stack(session)->outer.scenario;
    return scenario->game->slow_to_lay_out && scenario->game->slow_to_lay_out(scenario);
}

/* The game has its id and its seats. */
static bool start_game(LoadedGame *game, const char *file, size_t length, Change *change, Refusal *refusal)
{
    randombytes_buf(game->metadata.secret.bytes, sizeof game->metadata.secret.bytes);
    double start = thread_seconds();
    game->session = referee_start(file, length, &game->metadata, refusal);
    game->metadata.heavy =
        thread_seconds() - start > HEAVY_SECONDS || (game->session && has_slow_battles(game->session));
    if (!game->session || !game_revise(game, change, refusal))
        return false;
    change->optional = true;
    return game->file.length <= FULL_BYTES ||
           deny(refusal, STATUS_TOO_LARGE, "the game's file leaves no room to play");
}

bool call_create(ApiCall *call, LoadedGame *game)
{
    char tokens[2][ID_LENGTH + 1];
    Change change;
    game->metadata.maker = call->maker;
    for (int side = RED; side <= BLUE; side++)
        game->metadata.seats[side].token = token_new(tokens[side]);
    if (!start_game(game, call->body, call->body_length, &change, &call->refusal) ||
        !store_write(call->store, &change, 1, &call->refusal)) {
        game_unload(game);
        return false;
    }
    call->made_game = true;
    Json json = {.out = &call->reply};
    put_object(&json, NULL);
    put_string(&json, "id", game->metadata.id.digits);
    put_string(&json, "red", tokens[RED]);
    put_string(&json, "blue", tokens[BLUE]);
    put_close(&json);
    return true;
}

/* ---- A seat's calls ---- */

/* One of them under way. */
typedef struct SeatCall {
    ApiCall *call;
    LoadedGame *game;
    Refusal *refusal;
    int side;
    json_t *body;
    bool touched; /* the loaded game may no longer be as the store has it */
} SeatCall;

static bool read_body(SeatCall *seat_call)
{
    const ApiCall *call = seat_call->call;
    json_error_t problem;
    seat_call->body = call->body_length
                          ? json_loadb(call->body, call->body_length, JSON_REJECT_DUPLICATES, &problem)
                          : json_object();
    if (!seat_call->body && call->body_length)
        return deny(seat_call->refusal, STATUS_MALFORMED, "the body is not sound JSON, at byte %d",
                    problem.position);
    return json_is_object(seat_call->body) ||
           deny(seat_call->refusal, STATUS_MALFORMED, "the body must be a JSON object");
}

static bool run_as_seat(ApiCall *call, LoadedGame *game, bool (*work)(SeatCall *seat_call))
{
    SeatCall seat_call = {.call = call, .game = game, .refusal = &call->refusal};
    if (!game_read_metadata(game, call->store, seat_call.refusal))
        return false;
    seat_call.side = token_side(&game->metadata, &call->token);
    if (seat_call.side == NOBODY)
        return deny(seat_call.refusal, STATUS_NO_TOKEN, "this needs the token of a seat in the game");
    bool done =
        read_body(&seat_call) && game_read_session(game, call->store, seat_call.refusal) && work(&seat_call);
    json_decref(seat_call.body);
    if (!done && seat_call.touched)
        game_unload(game);
    return done;
}

/* Stores the game's next revision, with any new game in the same transaction, and tells the streams. */
static bool save(SeatCall *seat_call, bool optional, const Change *new_game)
{
    Change changes[2];
    seat_call->touched = true;
    if (new_game)
        changes[1] = *new_game;
    if (!game_revise(seat_call->game, &changes[0], seat_call->refusal))
        return false;
    changes[0].optional = optional;
    if (!store_write(seat_call->call->store, changes, new_game ? 2 : 1, seat_call->refusal))
        return false;
    seat_call->call->revision = seat_call->game->metadata.revision;
    game_write_update(seat_call->game, changes[0].kept, &seat_call->call->update);
    return true;
}

static bool save_record(SeatCall *seat_call, bool optional)
{
    GameMetadata *metadata = &seat_call->game->metadata;
    metadata->seats[seat_call->side].revision = metadata->revision + 1;
    metadata->seats[seat_call->side].joined = true;
    if (!save(seat_call, optional, NULL))
        return false;
    text_add(&seat_call->call->reply, text_string(&seat_call->call->update));
    return true;
}

/* After an undo the count of actions comes round again, and a note never changes it. The revision tells
   whether this seat has done anything that the sender has not seen; the other seat's notes do not matter. */
static bool check_position(SeatCall *seat_call)
{
    json_t *after = json_object_get(seat_call->body, "after"),
           *revision = json_object_get(seat_call->body, "revision");
    if (!json_is_integer(after) || json_integer_value(after) < 0)
        return deny(seat_call->refusal, STATUS_MALFORMED,
                    "\"after\" must be the number of actions that you have seen");
    if (revision && !json_is_integer(revision))
        return deny(seat_call->refusal, STATUS_MALFORMED, "\"revision\" must be a whole number");
    json_int_t actions = (json_int_t)session_action_count(seat_call->game->session);
    if (json_integer_value(after) != actions)
        return deny(seat_call->refusal, STATUS_STALE, "the game stands after %lld actions, not %lld", actions,
                    json_integer_value(after));
    return !revision ||
           json_integer_value(revision) >= seat_call->game->metadata.seats[seat_call->side].revision ||
           deny(seat_call->refusal, STATUS_STALE, "this seat has acted since that revision");
}

static bool read_lines(SeatCall *seat_call, const char *key, const char **lines, int most, int *count)
{
    json_t *list = json_object_get(seat_call->body, key);
    if (json_array_size(list) > (size_t)most)
        return deny(seat_call->refusal, STATUS_TOO_LARGE, "\"%s\" may have %d lines at most", key, most);
    *count = (int)json_array_size(list);
    bool sound = *count > 0;
    for (int i = 0; sound && i < *count; i++) {
        lines[i] = json_string_value(json_array_get(list, (size_t)i));
        sound = lines[i] != NULL;
    }
    return sound ||
           deny(seat_call->refusal, STATUS_MALFORMED, "\"%s\" must be a list of one or more strings", key);
}

static bool act(SeatCall *seat_call)
{
    LoadedGame *game = seat_call->game;
    const char *lines[MOST_ACTIONS_SENT];
    Submission submission = {.side = seat_call->side,
                             .lines = lines,
                             .full = game->file.length > FULL_BYTES,
                             .guarded = json_object_get(seat_call->body, "revision") != NULL};
    if (!read_lines(seat_call, "actions", lines, MOST_ACTIONS_SENT, &submission.count) ||
        !check_position(seat_call))
        return false;
    size_t steps = session_step_count(game->session);
    bool played = referee_play(game->session, &game->metadata, &submission, seat_call->refusal);
    seat_call->touched =
        session_step_count(game->session) != steps || seat_call->refusal->status == STATUS_FAULT;
    return played && save_record(seat_call, submission.noted);
}

static bool undo(SeatCall *seat_call)
{
    if (!json_object_get(seat_call->body, "revision"))
        return deny(seat_call->refusal, STATUS_MALFORMED,
                    "an undo needs the \"revision\" that you have seen");
    if (!check_position(seat_call))
        return false;
    bool undone = referee_undo(seat_call->game->session, seat_call->side, seat_call->refusal);
    seat_call->touched = seat_call->refusal->status == STATUS_FAULT;
    return undone && save_record(seat_call, false);
}

static bool bring_army(SeatCall *seat_call)
{
    enum { MOST_STATEMENTS = 400 };
    LoadedGame *game = seat_call->game;
    const char *lines[MOST_STATEMENTS];
    int count = 0;
    if (!read_lines(seat_call, "army", lines, MOST_STATEMENTS, &count))
        return false;
    Session *session =
        guest_army_enlist(text_string(&game->file), seat_call->side, lines, count, seat_call->refusal);
    if (!session)
        return false;
    session_close(game->session);
    game->session = session;
    return true;
}

static bool take_seat(SeatCall *seat_call)
{
    LoadedGame *game = seat_call->game;
    Seat *seat = &game->metadata.seats[seat_call->side];
    json_t *staff = json_object_get(seat_call->body, "staff"),
           *join = json_object_get(seat_call->body, "join");
    if (staff && !json_is_boolean(staff))
        return deny(seat_call->refusal, STATUS_MALFORMED, "\"staff\" must be true or false");
    if (join && (!json_is_boolean(join) || (json_is_false(join) && staff)))
        return deny(seat_call->refusal, STATUS_MALFORMED,
                    "\"join\" must be true, or false with no \"staff\"");
    bool wanted = staff ? json_is_true(staff) : seat->staff;
    if (!json_is_false(join) && (!seat->joined || seat->staff != wanted)) {
        /* Only on first joining, so that a retry changes nothing. */
        bool with_army = !seat->joined && json_object_get(seat_call->body, "army");
        if (with_army && !bring_army(seat_call))
            return false;
        seat_call->touched = seat->joined = true;
        seat->staff = wanted;
        if (!referee_go_on(game->session, &game->metadata, seat_call->refusal) ||
            !save(seat_call, with_army, NULL))
            return false;
    }
    text_printf(&seat_call->call->reply, "{\"side\":\"%s\"}", side_word(seat_call->side));
    return true;
}

/* Each player's token opens the other side's seat in the new game, so no secret has to reach anybody. */
static bool start_rematch(SeatCall *seat_call)
{
    GameMetadata *old = &seat_call->game->metadata;
    LoadedGame next = {.metadata = {.id = id_new(), .maker = seat_call->call->maker}};
    for (int side = RED; side <= BLUE; side++)
        next.metadata.seats[enemy_of(side)] =
            (Seat){.token = old->seats[side].token, .staff = old->seats[side].staff};
    Text header = {0};
    Change change;
    scenario_write(session_stack(seat_call->game->session)->outer.scenario, &header);
    old->rematch = next.metadata.id;
    seat_call->touched = true;
    bool started = (!header.failed || deny(seat_call->refusal, STATUS_FAULT, NO_MEMORY)) &&
                   start_game(&next, header.data, header.length, &change, seat_call->refusal) &&
                   save(seat_call, false, &change);
    text_free(&header);
    game_unload(&next);
    seat_call->call->made_game = started;
    return started;
}

static bool rematch(SeatCall *seat_call)
{
    const GameId *id = &seat_call->game->metadata.rematch;
    if (!stack_over(session_stack(seat_call->game->session)))
        return deny(seat_call->refusal, STATUS_ILLEGAL, "finish this game first");
    if (!*id->digits && !start_rematch(seat_call))
        return false;
    text_printf(&seat_call->call->reply, "{\"id\":\"%s\"}", id->digits);
    return true;
}

bool call_act(ApiCall *call, LoadedGame *game)
{
    return run_as_seat(call, game, act);
}

bool call_undo(ApiCall *call, LoadedGame *game)
{
    return run_as_seat(call, game, undo);
}

bool call_seat(ApiCall *call, LoadedGame *game)
{
    return run_as_seat(call, game, take_seat);
}

bool call_rematch(ApiCall *call, LoadedGame *game)
{
    return run_as_seat(call, game, rematch);
}

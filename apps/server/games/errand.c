#include "server/games/errand.h"

#include <jansson.h>
#include <sodium.h>

#include "core/lines.h"
#include "server/games/referee.h"
#include "server/games/tokens.h"
#include "system/clocks.h"

/* A game that takes longer than this to open counts as heavy, whatever its size. */
#define HEAVY_SECONDS 0.1

/* Short of the limit on a file, so that no refusal depends on how the dice fell, and a game can always end.
 */
enum { FULL_BYTES = MOST_FILE_BYTES - 2 * MIB };

/* ---- Reading ---- */

bool errand_file(Errand *errand, Table *table)
{
    if (!table_read_file(table, errand->store, &errand->refusal))
        return false;
    text_add_bytes(&errand->reply, table->file.data, table->file.length);
    return true;
}

bool errand_status(Errand *errand, Table *table)
{
    if (!table_read_ledger(table, errand->store, &errand->refusal))
        return false;
    text_add(&errand->reply, text_string(&table->ledger.status));
    return true;
}

bool errand_watch(Errand *errand, Table *table)
{
    if (!table_read_file(table, errand->store, &errand->refusal))
        return false;
    errand->revision = table->ledger.revision;
    if (errand->since == errand->revision)
        return true;
    /* A client that is ahead has met a restored backup, and gets the whole file. */
    size_t kept = errand->since > 0 && errand->since < errand->revision ? table->file.length : 0;
    if (kept && !store_find_change(errand->store, &table->ledger.id, errand->since, &kept, &errand->refusal))
        return false;
    table_write_update(table, kept, &errand->reply);
    return true;
}

/* ---- Making games ---- */

/* The table has its id and its seats. */
static bool lay_table(Table *table, const char *file, size_t length, Change *change, Refusal *refusal)
{
    randombytes_buf(table->ledger.secret.bytes, sizeof table->ledger.secret.bytes);
    double start = thread_seconds();
    table->session = referee_start(file, length, &table->ledger, refusal);
    table->ledger.heavy = thread_seconds() - start > HEAVY_SECONDS;
    if (!table->session || !table_revise(table, change, refusal))
        return false;
    change->optional = true;
    return table->file.length <= FULL_BYTES ||
           deny(refusal, STATUS_TOO_LARGE, "the game's file leaves no room to play");
}

bool errand_create(Errand *errand, Table *table)
{
    char tokens[2][ID_LENGTH + 1];
    Change change;
    table->ledger.maker = errand->maker;
    for (int side = RED; side <= BLUE; side++)
        table->ledger.seats[side].token = token_new(tokens[side]);
    if (!lay_table(table, errand->body, errand->body_length, &change, &errand->refusal) ||
        !store_write(errand->store, &change, 1, &errand->refusal)) {
        table_clear(table);
        return false;
    }
    errand->made_game = true;
    Json json = {.out = &errand->reply};
    put_object(&json, NULL);
    put_string(&json, "id", table->ledger.id.digits);
    put_string(&json, "red", tokens[RED]);
    put_string(&json, "blue", tokens[BLUE]);
    put_close(&json);
    return true;
}

/* ---- A seat's errands ---- */

/* One of them under way. */
typedef struct Visit {
    Errand *errand;
    Table *table;
    Refusal *refusal;
    int side;
    json_t *body;
    bool touched; /* the table may no longer be as the store has it */
} Visit;

static bool read_body(Visit *visit)
{
    const Errand *errand = visit->errand;
    json_error_t problem;
    visit->body = errand->body_length
                      ? json_loadb(errand->body, errand->body_length, JSON_REJECT_DUPLICATES, &problem)
                      : json_object();
    if (!visit->body && errand->body_length)
        return deny(visit->refusal, STATUS_MALFORMED, "the body is not sound JSON, at byte %d",
                    problem.position);
    return json_is_object(visit->body) ||
           deny(visit->refusal, STATUS_MALFORMED, "the body must be a JSON object");
}

static bool run_as_seat(Errand *errand, Table *table, bool (*work)(Visit *visit))
{
    Visit visit = {.errand = errand, .table = table, .refusal = &errand->refusal};
    if (!table_read_ledger(table, errand->store, visit.refusal))
        return false;
    visit.side = token_side(&table->ledger, &errand->token);
    if (visit.side == NOBODY)
        return deny(visit.refusal, STATUS_NO_TOKEN, "this needs the token of a seat in the game");
    bool done = read_body(&visit) && table_read_session(table, errand->store, visit.refusal) && work(&visit);
    json_decref(visit.body);
    if (!done && visit.touched)
        table_clear(table);
    return done;
}

/* Stores the table's next revision, with any new game in the same transaction, and tells the streams. */
static bool save(Visit *visit, bool optional, const Change *new_game)
{
    Change changes[2];
    visit->touched = true;
    if (new_game)
        changes[1] = *new_game;
    if (!table_revise(visit->table, &changes[0], visit->refusal))
        return false;
    changes[0].optional = optional;
    if (!store_write(visit->errand->store, changes, new_game ? 2 : 1, visit->refusal))
        return false;
    visit->errand->revision = visit->table->ledger.revision;
    table_write_update(visit->table, changes[0].kept, &visit->errand->update);
    return true;
}

static bool save_record(Visit *visit, bool optional)
{
    Ledger *ledger = &visit->table->ledger;
    ledger->seats[visit->side].revision = ledger->revision + 1;
    ledger->seats[visit->side].joined = true;
    if (!save(visit, optional, NULL))
        return false;
    text_add(&visit->errand->reply, text_string(&visit->errand->update));
    return true;
}

/* After an undo the count of actions comes round again, and a note never changes it. The revision tells
   whether this seat has done anything that the sender has not seen; the other seat's notes do not matter. */
static bool check_position(Visit *visit)
{
    json_t *after = json_object_get(visit->body, "after"),
           *revision = json_object_get(visit->body, "revision");
    if (!json_is_integer(after) || json_integer_value(after) < 0)
        return deny(visit->refusal, STATUS_MALFORMED,
                    "\"after\" must be the number of actions that you have seen");
    if (revision && !json_is_integer(revision))
        return deny(visit->refusal, STATUS_MALFORMED, "\"revision\" must be a whole number");
    json_int_t actions = (json_int_t)session_action_count(visit->table->session);
    if (json_integer_value(after) != actions)
        return deny(visit->refusal, STATUS_STALE, "the game stands after %lld actions, not %lld", actions,
                    json_integer_value(after));
    return !revision || json_integer_value(revision) >= visit->table->ledger.seats[visit->side].revision ||
           deny(visit->refusal, STATUS_STALE, "this seat has acted since that revision");
}

static bool read_lines(Visit *visit, const char *lines[MOST_ACTIONS_SENT], int *count)
{
    json_t *actions = json_object_get(visit->body, "actions");
    if (json_array_size(actions) > MOST_ACTIONS_SENT)
        return deny(visit->refusal, STATUS_TOO_LARGE, "send %d actions at most at once", MOST_ACTIONS_SENT);
    *count = (int)json_array_size(actions);
    bool sound = *count > 0;
    for (int i = 0; sound && i < *count; i++) {
        lines[i] = json_string_value(json_array_get(actions, (size_t)i));
        sound = lines[i] != NULL;
    }
    return sound ||
           deny(visit->refusal, STATUS_MALFORMED, "\"actions\" must be a list of one or more strings");
}

static bool act(Visit *visit)
{
    Table *table = visit->table;
    const char *lines[MOST_ACTIONS_SENT];
    Dispatch dispatch = {.side = visit->side,
                         .lines = lines,
                         .full = table->file.length > FULL_BYTES,
                         .guarded = json_object_get(visit->body, "revision") != NULL};
    if (!read_lines(visit, lines, &dispatch.count) || !check_position(visit))
        return false;
    size_t steps = session_step_count(table->session);
    bool played = referee_play(table->session, &table->ledger, &dispatch, visit->refusal);
    visit->touched = session_step_count(table->session) != steps || visit->refusal->status == STATUS_FAULT;
    return played && save_record(visit, dispatch.noted);
}

static bool undo(Visit *visit)
{
    if (!json_object_get(visit->body, "revision"))
        return deny(visit->refusal, STATUS_MALFORMED, "an undo needs the \"revision\" that you have seen");
    if (!check_position(visit))
        return false;
    bool undone = referee_undo(visit->table->session, visit->side, visit->refusal);
    visit->touched = visit->refusal->status == STATUS_FAULT;
    return undone && save_record(visit, false);
}

static bool take_seat(Visit *visit)
{
    Table *table = visit->table;
    Seat *seat = &table->ledger.seats[visit->side];
    json_t *staff = json_object_get(visit->body, "staff"), *join = json_object_get(visit->body, "join");
    if (staff && !json_is_boolean(staff))
        return deny(visit->refusal, STATUS_MALFORMED, "\"staff\" must be true or false");
    if (join && (!json_is_boolean(join) || (json_is_false(join) && staff)))
        return deny(visit->refusal, STATUS_MALFORMED, "\"join\" must be true, or false with no \"staff\"");
    bool wanted = staff ? json_is_true(staff) : seat->staff;
    if (!json_is_false(join) && (!seat->joined || seat->staff != wanted)) {
        visit->touched = seat->joined = true;
        seat->staff = wanted;
        if (!referee_go_on(table->session, &table->ledger, visit->refusal) || !save(visit, false, NULL))
            return false;
    }
    text_printf(&visit->errand->reply, "{\"side\":\"%s\"}", side_word(visit->side));
    return true;
}

/* Each player's token opens the other side's seat in the new game, so no secret has to reach anybody. */
static bool start_rematch(Visit *visit)
{
    Ledger *old = &visit->table->ledger;
    Table next = {.ledger = {.id = id_new(), .maker = visit->errand->maker}};
    for (int side = RED; side <= BLUE; side++)
        next.ledger.seats[enemy_of(side)] =
            (Seat){.token = old->seats[side].token, .staff = old->seats[side].staff};
    Text header = {0};
    Change change;
    scenario_write(session_stack(visit->table->session)->outer.scenario, &header);
    old->rematch = next.ledger.id;
    visit->touched = true;
    bool started = (!header.failed || deny(visit->refusal, STATUS_FAULT, NO_MEMORY)) &&
                   lay_table(&next, header.data, header.length, &change, visit->refusal) &&
                   save(visit, false, &change);
    text_free(&header);
    table_clear(&next);
    visit->errand->made_game = started;
    return started;
}

static bool rematch(Visit *visit)
{
    const GameId *id = &visit->table->ledger.rematch;
    if (!stack_over(session_stack(visit->table->session)))
        return deny(visit->refusal, STATUS_ILLEGAL, "finish this game first");
    if (!*id->digits && !start_rematch(visit))
        return false;
    text_printf(&visit->errand->reply, "{\"id\":\"%s\"}", id->digits);
    return true;
}

bool errand_act(Errand *errand, Table *table)
{
    return run_as_seat(errand, table, act);
}

bool errand_undo(Errand *errand, Table *table)
{
    return run_as_seat(errand, table, undo);
}

bool errand_seat(Errand *errand, Table *table)
{
    return run_as_seat(errand, table, take_seat);
}

bool errand_rematch(Errand *errand, Table *table)
{
    return run_as_seat(errand, table, rematch);
}

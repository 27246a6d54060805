#include "server/games/table.h"

#include <string.h>

#include "server/games/referee.h"

bool table_read_ledger(Table *table, Store *store, Refusal *refusal)
{
    if (table->ledger.revision || store_read_ledger(store, &table->ledger, refusal))
        return true;
    table_clear(table);
    return false;
}

bool table_read_file(Table *table, Store *store, Refusal *refusal)
{
    if (table_read_ledger(table, store, refusal) &&
        (table->file.length || store_read_file(store, &table->ledger.id, &table->file, refusal)))
        return true;
    table_clear(table);
    return false;
}

bool table_read_session(Table *table, Store *store, Refusal *refusal)
{
    if (table->session)
        return true;
    if (!table_read_file(table, store, refusal))
        return false;
    Problems problems = {0};
    table->session = session_open(text_string(&table->file), table->file.length, &problems);
    return table->session || deny(refusal, STATUS_FAULT, "the server cannot replay this game: line %d: %s",
                                  problems.kept[0].line, problems.kept[0].message);
}

void table_clear(Table *table)
{
    session_close(table->session);
    text_free(&table->file);
    text_free(&table->ledger.status);
    *table = (Table){.ledger.id = table->ledger.id};
}

size_t table_bytes(const Table *table)
{
    /* A session holds the record twice, with room to grow and an entry for each step. */
    enum { COPIES = 6 };
    size_t bytes = sizeof *table + table->file.capacity + table->ledger.status.capacity;
    if (!table->session)
        return bytes;
    const Stack *stack = session_stack(table->session);
    return bytes + COPIES * table->file.length + stack->outer.scenario->bytes +
           (stack->battle.scenario ? stack->battle.scenario->bytes : 0);
}

static void put_seats(Json *json, const Table *table)
{
    put_object(json, "seats");
    for (int side = RED; side <= BLUE; side++) {
        put_object(json, side_word(side));
        put_string(json, "name", session_stack(table->session)->outer.scenario->side_name[side]);
        put_bool(json, "joined", table->ledger.seats[side].joined);
        put_bool(json, "staff", table->ledger.seats[side].staff);
        put_close(json);
    }
    put_close(json);
}

static void write_status(const Table *table, Text *out)
{
    const Stack *stack = session_stack(table->session);
    Json json = {.out = out};
    put_object(&json, NULL);
    put_int(&json, "revision", table->ledger.revision);
    put_int(&json, "actionCount", (int64_t)session_action_count(table->session));
    put_string(&json, "game", stack->outer.scenario->game->name);
    put_string(&json, "title", stack->outer.scenario->title);
    put_int(&json, "round", stack->outer.state->round);
    put_string(&json, "toAct", side_word(stack_top(stack)->state->actor));
    put_string(&json, "result", side_word(stack->outer.state->result));
    put_string(&json, "undoer", side_word(referee_undoer(table->session)));
    put_string(&json, "rematch", *table->ledger.rematch.digits ? table->ledger.rematch.digits : NULL);
    put_seats(&json, table);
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

bool table_revise(Table *table, Change *change, Refusal *refusal)
{
    Ledger *ledger = &table->ledger;
    Text file = {0};
    session_write(table->session, &file);
    size_t kept = shared_lines(text_string(&table->file), text_string(&file));
    text_free(&table->file);
    table->file = file;
    ledger->revision++;
    ledger->heavy |= file.length > HEAVY_BYTES;
    text_cut(&ledger->status, 0);
    write_status(table, &ledger->status);
    *change = (Change){.ledger = ledger, .kept = kept, .added = text_string(&file) + kept};
    return (!file.failed && !ledger->status.failed) || deny(refusal, STATUS_FAULT, NO_MEMORY);
}

void table_write_update(const Table *table, size_t kept, Text *out)
{
    const char *file = text_string(&table->file);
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
    put_raw(&json, "status", text_string(&table->ledger.status));
    put_close(&json);
}

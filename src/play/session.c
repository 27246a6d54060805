#include "play/session.h"

#include <stdlib.h>
#include <string.h>

#include "core/alternatives.h"
#include "core/notation/lines.h"
#include "play/history.h"

enum { SNAPSHOT_SPACING = 256 };

/* ---- Snapshots ---- */

static bool take_snapshot(Session *session)
{
    size_t size = session->scenario->state_size;
    const Journal *journal = &session->journal;
    Snapshot *snapshot = malloc(sizeof *snapshot + size + journal->present_bytes);
    if (!snapshot)
        return false;
    snapshot->earlier = session->snapshots;
    snapshot->place = session->place;
    snapshot->tally = session->tally;
    memcpy(snapshot->state, session->stack.outer.state, size);
    snapshot->present_bytes = journal->present_bytes;
    snapshot->past_bytes = journal->past_bytes;
    if (journal->present)
        memcpy((char *)snapshot->state + size, journal->present, journal->present_bytes);
    session->snapshots = snapshot;
    return true;
}

static void drop_snapshot(Session *session)
{
    Snapshot *snapshot = session->snapshots;
    session->snapshots = snapshot->earlier;
    free(snapshot);
}

static const Snapshot *snapshot_before(const Session *session, size_t place)
{
    const Snapshot *snapshot = session->snapshots;
    while (snapshot->place > place)
        snapshot = snapshot->earlier;
    return snapshot;
}

static void restore(Session *session, const Snapshot *snapshot)
{
    stack_drop_battle(&session->stack);
    memcpy(session->stack.outer.state, snapshot->state, session->scenario->state_size);
    frame_follow(&session->stack.outer);
    session->place = snapshot->place;
    session->tally = snapshot->tally;
    Journal *journal = &session->journal;
    journal->present_bytes = snapshot->present_bytes;
    journal->past_bytes = snapshot->past_bytes;
    if (journal->present)
        memcpy(journal->present, (const char *)snapshot->state + session->scenario->state_size,
               journal->present_bytes);
}

/* ---- Beginning and ending ---- */

static bool start_journal(Session *session)
{
    const JournalRules *rules = session->scenario->game->journal;
    session->journal.present = rules ? calloc(1, rules->size) : NULL;
    if (!session->journal.present)
        return !rules;
    session->stack.journal = &session->journal;
    rules->keep_up(session->stack.outer.scenario, session->stack.outer.state, &session->journal);
    return true;
}

Session *session_start(Scenario *scenario)
{
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        scenario_free(scenario);
        return NULL;
    }
    session->scenario = scenario;
    session_write(session, &session->canonical);
    session->header_bytes = session->canonical.length + strlen("play\n");
    bool measured = !session->canonical.failed;
    text_free(&session->canonical);
    if (measured && stack_start(&session->stack, scenario, NULL) && start_journal(session) &&
        take_snapshot(session))
        return session;
    session_close(session);
    return NULL;
}

void session_close(Session *session)
{
    if (!session)
        return;
    while (session->snapshots)
        drop_snapshot(session);
    stack_free(&session->stack);
    journal_free(&session->journal);
    record_free(&session->record);
    text_free(&session->canonical);
    scenario_free(session->scenario);
    free(session);
}

void session_write(const Session *session, Text *out)
{
    scenario_write(session->scenario, out);
    if (session->record.file.length) {
        text_add(out, "play\n");
        text_add(out, session->record.file.data);
    }
}

bool session_can_save(const Session *session, Error *error)
{
    size_t record = session->record.file.length;
    return session->header_bytes + record <= MOST_FILE_BYTES + (record ? 0 : strlen("play\n")) ||
           refuse(error,
                  "written in full, the game is larger than the limit of 16 MiB, so it cannot be saved");
}

bool session_save(const Session *session, Text *out, Error *error)
{
    if (!session_can_save(session, error))
        return false;
    session_write(session, out);
    return !out->failed || refuse(error, NO_MEMORY);
}

/* ---- Reading the record ---- */

const Stack *session_stack(const Session *session)
{
    return &session->stack;
}

size_t session_place(const Session *session)
{
    return session->place;
}

size_t session_step_count(const Session *session)
{
    return session->record.count;
}

size_t session_action_count(const Session *session)
{
    return session->record.actions;
}

const DiceTally *session_dice_tally(const Session *session)
{
    return &session->tally;
}

Step session_step(const Session *session, size_t index)
{
    const Entry *entry = &session->record.entries[index];
    return (Step){entry->kind, entry->side, session->record.lines.data + entry->line};
}

const char *session_text_from(const Session *session, size_t index)
{
    const Record *record = &session->record;
    return index < record->count ? record->file.data + record->entries[index].start : "";
}

/* ---- Looking back ---- */

bool session_advance(Session *session, Events *events)
{
    const Entry *entry = &session->record.entries[session->place];
    const char *lines = session->record.lines.data;
    Words words = {.at = lines + entry->line};
    Taken taken;
    if (!step_take(&session->stack, &session->tally, &words, events, &taken, NULL) ||
        (entry->header && !stack_open_battle(&session->stack, lines + entry->header, events, NULL))) {
        restore(session, snapshot_before(session, session->place));
        return false;
    }
    session->place++;
    return true;
}

static bool replay_to(Session *session, size_t place)
{
    while (session->place < place)
        if (!session_advance(session, NULL))
            return false;
    return true;
}

bool session_seek(Session *session, size_t place)
{
    const Snapshot *snapshot = snapshot_before(session, place);
    if (session->place > place || session->place < snapshot->place)
        restore(session, snapshot);
    return replay_to(session, place);
}

static void cut(Session *session, size_t count)
{
    record_cut(&session->record, count);
    while (session->snapshots->place > count)
        drop_snapshot(session);
}

void session_rewind(Session *session)
{
    cut(session, session->place);
}

/* ---- Playing ---- */

/* For a step that was taken but cannot be kept. */
static void go_back(Session *session, size_t count)
{
    cut(session, count);
    restore(session, session->snapshots);
    replay_to(session, count);
}

bool session_take(Session *session, const char *line, Events *events, Error *error)
{
    size_t count = session->record.count;
    /* A snapshot only saves time, so failing to take one is no fault. */
    if (!session->stack.battle.scenario && count >= session->snapshots->place + SNAPSHOT_SPACING)
        take_snapshot(session);

    Words words = {.at = line, .echo = &session->canonical};
    Taken taken;
    text_cut(words.echo, 0);
    words.echo->failed = false;
    if (!step_take(&session->stack, &session->tally, &words, events, &taken, error))
        return false;
    if (words.echo->failed || !record_add(&session->record, taken, text_string(words.echo), words.at)) {
        go_back(session, count);
        return refuse(error, NO_MEMORY);
    }
    session->place++;
    return true;
}

bool session_open_battle(Session *session, const char *header, Events *events, Error *error)
{
    if (!stack_open_battle(&session->stack, header, events, error))
        return false;
    return record_add_battle(&session->record, session->stack.battle.scenario, error);
}

static bool at_end(const Session *session, Error *error)
{
    return session->place == session->record.count ||
           refuse(error, "this is an earlier position: rewind the game to play on from here");
}

static bool can_be_reopened(const Session *session, Error *error)
{
    return session->header_bytes + session->record.file.length <= MOST_FILE_BYTES ||
           refuse(error, "the game's file would grow past the limit of 16 MiB");
}

/* Takes a clean line, and frees it. */
static bool play_line(Session *session, Text *line, Events *events, Error *error)
{
    size_t count = session->record.count;
    bool taken = at_end(session, error) && (!line->failed || refuse(error, NO_MEMORY)) &&
                 session_take(session, text_string(line), events, error);
    text_free(line);
    if (!taken)
        return false;
    if ((!stack_awaits_header(&session->stack) || session_open_battle(session, NULL, events, error)) &&
        can_be_reopened(session, error))
        return true;
    go_back(session, count);
    return false;
}

bool session_play(Session *session, const char *line, Events *events, Error *error)
{
    Text clean = {0};
    if (line_clean(line, &clean, error))
        return play_line(session, &clean, events, error);
    text_free(&clean);
    return false;
}

bool session_apply(Session *session, Action action, Events *events, Error *error)
{
    const Frame *top = stack_top(&session->stack);
    Text line = {0};
    top->scenario->game->format(top->scenario, top->state, action, &line);
    return play_line(session, &line, events, error);
}

bool session_play_faces(Session *session, const uint8_t *faces, Events *events, Error *error)
{
    Text line = {0};
    text_add(&line, "roll");
    for (int die = 0; die < stack_top(&session->stack)->state->dice; die++)
        text_printf(&line, " %d", faces[die]);
    return play_line(session, &line, events, error);
}

bool session_roll(Session *session, Rng *dice, Events *events, Error *error)
{
    uint8_t faces[MOST_DICE];
    rng_roll(dice, faces, stack_top(&session->stack)->state->dice);
    return session_play_faces(session, faces, events, error);
}

bool session_read_action(const Session *session, const char *line, Action *action, Error *error)
{
    Text clean = {0};
    bool legal = line_clean(line, &clean, error) &&
                 step_read_decision(&session->stack, &(Words){.at = text_string(&clean)}, action, error);
    text_free(&clean);
    return legal;
}

/* ---- Undoing ---- */

bool session_can_undo(const Session *session, int side, Error *error)
{
    if (!at_end(session, error))
        return false;
    if (!session->place)
        return refuse(error, "there is nothing to undo");
    const Entry *last = &session->record.entries[session->place - 1];
    if (last->kind == STEP_ROLL)
        return refuse(error, "the dice have been rolled, and a roll cannot be undone");
    if (last->final)
        return refuse(error, "a resignation or a server's line cannot be undone");
    if (side != NOBODY && last->side == enemy_of(side))
        return refuse(error, "the last step was %s's, and only they can undo it",
                      session->scenario->side_name[last->side]);
    return true;
}

bool session_undo(Session *session, int side, Error *error)
{
    if (!session_can_undo(session, side, error))
        return false;
    if (!session_seek(session, session->place - 1)) {
        session_seek(session, session->record.count);
        return refuse(error, NO_MEMORY);
    }
    session_rewind(session);
    return true;
}

Session *session_copy(const Session *session)
{
    Text file = {0};
    session_write(session, &file);
    Session *copy = file.failed ? NULL : session_open(text_string(&file), file.length, &(Problems){0});
    text_free(&file);
    return copy;
}

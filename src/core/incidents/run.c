#include "core/incidents/run.h"

#include <string.h>

#include "core/alternatives.h"
#include "core/incidents/tell.h"

static uint8_t add_to_byte(int byte, int more)
{
    return (uint8_t)(byte + more < UINT8_MAX ? byte + more : UINT8_MAX);
}

const Scenario *incidents_start(const Scenario *scenario, State *state)
{
    for (int i = 0; i < incident_count(scenario); i++) {
        incident_log(scenario, state)->records[i] = incident_at(scenario, i)->start;
        if (incident_times(scenario, state, i))
            scenario = scenario_meet(scenario, state, incident_at(scenario, i)->name, NULL);
    }
    return scenario;
}

void incidents_count(const Scenario *scenario, State *state, TriggerKind deed, int side, int kind, int count)
{
    for (int i = 0; i < incident_count(scenario); i++) {
        const Trigger *trigger = &incident_at(scenario, i)->trigger;
        IncidentRecord *record = &incident_log(scenario, state)->records[i];
        if (trigger->kind == deed && trigger->side == side && selected(&trigger->kinds, kind) &&
            !incident_used_up(scenario, state, i))
            record->count = add_to_byte(record->count, count);
    }
}

void incidents_award(const Scenario *scenario, State *state, int side, int points, int by, Events *events)
{
    int room = MOST_AWARDED - state->awarded[side];
    points = points < room ? points : room;
    state->awarded[side] = (uint16_t)(state->awarded[side] + points);
    incidents_tell_award(scenario, side, points, by, events);
}

void incidents_end_game(const Scenario *scenario, State *state, int result, int by, Events *events)
{
    state->ended_by = (uint8_t)by;
    scenario->game->incidents->end(scenario, state, result, events);
}

/* ---- Triggers ---- */

static bool test_holding(const Scenario *scenario, State *state, int index, Juncture juncture, Events *events)
{
    const Trigger *trigger = &incident_at(scenario, index)->trigger;
    IncidentRecord *record = &incident_log(scenario, state)->records[index];
    bool own_turn = juncture == AT_TURN_END && state->mover == trigger->side;
    int before = record->count;
    if (!own_turn && !before)
        return false;
    if (!scenario->game->incidents->holds(scenario, state, trigger))
        record->count = 0;
    else if (own_turn && record->count < trigger->number)
        record->count++;
    if (record->count != before)
        incidents_tell_holding(scenario, state, index, events);
    return own_turn && record->count >= trigger->number;
}

/* How often the trigger is met. */
static int test_trigger(const Scenario *scenario, State *state, int index, Juncture juncture, Events *events)
{
    const Trigger *trigger = &incident_at(scenario, index)->trigger;
    IncidentRecord *record = &incident_log(scenario, state)->records[index];
    int met = 0;
    switch (trigger->kind) {
    case WHEN_ROUND:
        return juncture == AT_ROUND_START && state->round == trigger->number;
    case WHEN_FROM:
    case WHEN_EACH:
        return juncture == AT_ROUND_START && state->round >= trigger->number;
    case WHEN_AFTER:
        return juncture == AT_ROUND_START && record->count && --record->count == 0;
    case WHEN_HOLDS:
        return test_holding(scenario, state, index, juncture, events);
    case WHEN_LOSES:
    case WHEN_LEAVES:
        met = record->count / trigger->number;
        record->count = (uint8_t)(record->count % trigger->number);
        return met;
    default:
        return 0;
    }
}

/* ---- Happening ---- */

static const Scenario *begin_incident(const Scenario *scenario, State *state, int index, Events *events)
{
    const Incident *incident = incident_at(scenario, index);
    IncidentLog *log = incident_log(scenario, state);
    log->running = (uint8_t)(index + 1);
    log->records[index].times++;
    if (incident->trigger.kind == WHEN_HOLDS || incident_used_up(scenario, state, index))
        log->records[index].count = 0;
    for (int i = 0; i < incident_count(scenario); i++) {
        const Trigger *trigger = &incident_at(scenario, i)->trigger;
        if (trigger->after == index && !log->records[i].count && !incident_used_up(scenario, state, i))
            log->records[i].count = (uint8_t)trigger->number;
    }
    incidents_tell_happening(scenario, state, index, events);
    return scenario_meet(scenario, state, incident->name, events);
}

static void call_incident(IncidentLog *log, int index)
{
    log->records[index].calls = add_to_byte(log->records[index].calls, 1);
}

static const Consequence *next_consequence(const Scenario *scenario, const IncidentLog *log)
{
    const Incident *incident = incident_at(scenario, log->running - 1);
    return log->done < incident->count ? consequences_of(scenario, incident) + log->done : NULL;
}

/* False if play stops here, for a roll or for good. */
static bool take_effect(const Scenario *scenario, State *state, const Consequence *then, Events *events)
{
    const IncidentHost *host = scenario->game->incidents;
    IncidentLog *log = incident_log(scenario, state);
    switch (then->kind) {
    case THEN_TELL:
        incidents_tell_message(scenario, word_of(then->text), log->running, events);
        break;
    case THEN_SCORE:
        incidents_award(scenario, state, then->side, then->number, log->running, events);
        break;
    case THEN_BRING:
        incidents_tell_bringing(scenario, then->side, host->bring(scenario, state, then, events), events);
        break;
    case THEN_REMOVE:
        host->remove(scenario, state, then, events);
        break;
    case THEN_CALL:
        call_incident(log, then->called);
        break;
    case THEN_DRAW:
        state_await_dice(state, then->number);
        return false;
    default:
        incidents_end_game(scenario, state, then->side, log->running, events);
        return false;
    }
    log->done++;
    return true;
}

/* Takes the first event that is called, or else the first whose trigger is met. */
static int take_due(const Scenario *scenario, State *state, bool *called)
{
    IncidentRecord *records = incident_log(scenario, state)->records;
    for (int pass = 0; pass < 2; pass++) {
        *called = pass == 0;
        for (int i = 0; i < incident_count(scenario); i++) {
            uint8_t *due = *called ? &records[i].calls : &records[i].tries;
            if (*due && incident_used_up(scenario, state, i))
                *due = 0;
            if (*due) {
                --*due;
                return i;
            }
        }
    }
    return NO_INCIDENT;
}

static void suspend(const Scenario *scenario, State *state, Juncture juncture)
{
    IncidentLog *log = incident_log(scenario, state);
    log->juncture = (uint8_t)juncture;
    log->actor = state->actor;
    log->mover = state->mover;
    log->dice = state->dice;
    log->phase = (uint8_t)scenario->game->incidents->suspend(state);
}

static void resume(const Scenario *scenario, State *state, Events *events)
{
    IncidentLog *log = incident_log(scenario, state);
    Juncture juncture = (Juncture)log->juncture;
    int phase = log->phase;
    state->actor = log->actor;
    state->mover = log->mover;
    state->dice = log->dice;
    memset(log, 0, offsetof(IncidentLog, records));
    scenario->game->incidents->resume(scenario, state, juncture, phase, events);
}

/* This ends, as draws and calls do not loop, and only a new test can meet a trigger. */
static void run(const Scenario *scenario, State *state, Events *events)
{
    for (;;) {
        IncidentLog *log = incident_log(scenario, state);
        for (const Consequence *then; log->running && (then = next_consequence(scenario, log));)
            if (!take_effect(scenario, state, then, events))
                return;
        log->running = log->done = 0;
        bool called = false;
        int index = take_due(scenario, state, &called);
        if (index == NO_INCIDENT)
            break;
        if (!called && incident_at(scenario, index)->trigger.needs) {
            log->rolling = (uint8_t)(index + 1);
            state_await_dice(state, 1);
            return;
        }
        scenario = begin_incident(scenario, state, index, events);
    }
    resume(scenario, state, events);
}

void incidents_test(const Scenario *scenario, State *state, Juncture juncture, Events *events)
{
    IncidentRecord *records = incident_log(scenario, state)->records;
    for (int i = 0; i < incident_count(scenario); i++) {
        records[i].tested = 1;
        if (!incident_used_up(scenario, state, i))
            records[i].tries = (uint8_t)test_trigger(scenario, state, i, juncture, events);
    }
    suspend(scenario, state, juncture);
    run(scenario, state, events);
}

void incidents_call(const Scenario *scenario, State *state, int index, Events *events)
{
    call_incident(incident_log(scenario, state), index);
    suspend(scenario, state, AT_UMPIRES_CALL);
    run(scenario, state, events);
}

/* ---- Rolls ---- */

void incidents_roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events)
{
    IncidentLog *log = incident_log(scenario, state);
    int index = log->rolling - 1;
    if (index != NO_INCIDENT) {
        incidents_tell_roll(scenario, state, index, faces[0], events);
        log->rolling = 0;
        if (faces[0] >= incident_at(scenario, index)->trigger.needs)
            scenario = begin_incident(scenario, state, index, events);
    } else {
        const Consequence *draw = next_consequence(scenario, log);
        int card = draw->cards[faces[0] + (draw->number == 2 ? faces[1] : 0)];
        incidents_tell_draw(scenario, state, draw, faces, card, events);
        if (card != NO_INCIDENT)
            call_incident(log, card);
        log->done++;
    }
    run(scenario, state, events);
}

static int live_card(const Scenario *scenario, const State *state, const Consequence *draw, int score)
{
    int card = draw->cards[score];
    return card == NO_INCIDENT || incident_used_up(scenario, state, card) ? NO_INCIDENT : card;
}

static void visit_cards(const Scenario *scenario, const State *state, const Consequence *draw,
                        ChanceVisitor *visit, void *context)
{
    unsigned seen = 0;
    for (int score = draw->number; score <= 6 * draw->number; score++) {
        double chance = 0;
        if (seen >> score & 1)
            continue;
        for (int same = score; same <= 6 * draw->number; same++)
            if (live_card(scenario, state, draw, same) == live_card(scenario, state, draw, score)) {
                chance += score_chance(draw->number, same);
                seen |= 1U << same;
            }
        int first = draw->number == 1 ? score : score / 2;
        if (!visit(context, (uint8_t[]){(uint8_t)first, (uint8_t)(score - first)}, chance))
            return;
    }
}

void incidents_chances(const Scenario *scenario, const State *state, ChanceVisitor *visit, void *context)
{
    const IncidentLog *log = incident_log(scenario, state);
    if (!log->rolling) {
        visit_cards(scenario, state, next_consequence(scenario, log), visit, context);
        return;
    }
    int needs = incident_at(scenario, log->rolling - 1)->trigger.needs;
    if (visit(context, (uint8_t[]){6}, (7 - needs) / 6.0))
        visit(context, (uint8_t[]){1}, (needs - 1) / 6.0);
}

int incidents_thrower(const Scenario *scenario, const State *state)
{
    const IncidentLog *log = incident_log(scenario, state);
    int index = (log->rolling ? log->rolling : log->running) - 1;
    int side =
        incident_is_secret(scenario, state, index) ? NOBODY : incident_at(scenario, index)->trigger.side;
    if (side != NOBODY)
        return side;
    return state->mover == NOBODY ? RED : state->mover;
}

bool incidents_invariants(const Scenario *scenario, const State *state, bool rolling, Error *error)
{
    const IncidentLog *log = incident_log(scenario, state);
    bool due = log->running || log->rolling;
    for (int i = 0; i < incident_count(scenario); i++) {
        if (log->records[i].times > incident_at(scenario, i)->most)
            return refuse(error, "an event has happened too often");
        due |= log->records[i].tries || log->records[i].calls;
    }
    if (state->actor == NOBODY)
        return true;
    if (!rolling)
        return !due || refuse(error, "play has gone on while an event is due");
    const Consequence *then = log->running ? next_consequence(scenario, log) : NULL;
    bool drawing = then && then->kind == THEN_DRAW && !log->rolling;
    return (state->actor == DICE &&
            (drawing ? state->dice == then->number : log->rolling && state->dice == 1)) ||
           refuse(error, "no event awaits these dice");
}

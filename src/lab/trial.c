#include "lab/trial.h"

#include <stdlib.h>
#include <string.h>

#include "lab/record.h"

/* About one in STILL_ONE_IN of the first STILL_TRIALS also has each side stand still: some 200 games a side,
   which is enough for the warning and adds little to a long study. */
enum { STILL_TRIALS = 1000, STILL_ONE_IN = 5, SENTRY = 2 };

/* A version's game in the trial under way, which reaches the tally only when the whole trial is over. */
typedef struct Sheet {
    Outcome *outcome;
    int went_first[2];
    int *kind_losses[2];
    PlaceCounts *places;
    const Version *version;
    Stack stack;
} Sheet;

struct Rig {
    const Study *study;
    TimedAgent agents[3]; /* RED, BLUE and SENTRY */
    void *guests;         /* instead, if the plan has them */
    Bout seated;
    Interrupter *interrupted;
    void *context;
    Sheet sheets[1 + MOST_VARIANTS];
    Outcome outcomes[1 + MOST_VARIANTS];
};

static bool sheet_open(Sheet *sheet, const Version *version, Outcome *outcome)
{
    *sheet = (Sheet){.outcome = outcome, .version = version};
    sheet->places = calloc((size_t)version->places + 1, sizeof *sheet->places);
    for (int side = RED; side <= BLUE; side++)
        sheet->kind_losses[side] = calloc((size_t)version->kinds + 1, sizeof(int));
    return sheet->places && sheet->kind_losses[RED] && sheet->kind_losses[BLUE];
}

Rig *rig_open(const Study *study, Clock *clock, Interrupter *interrupted, void *context)
{
    Rig *rig = calloc(1, sizeof *rig);
    if (!rig)
        return NULL;
    rig->study = study;
    rig->interrupted = interrupted;
    rig->context = context;
    const Guests *guests = study->plan.guests;
    rig->guests = guests ? guests->open(study->plan.agents, clock) : NULL;
    bool ok = !guests || rig->guests;
    for (int i = 0; ok && !guests && i < COUNT_OF(rig->agents); i++) {
        const char *spec = i == SENTRY ? "sentry" : study->plan.agents[i];
        rig->agents[i] = (TimedAgent){agent_new(spec, 0, NULL), clock};
        ok = rig->agents[i].agent;
    }
    for (int i = 0; ok && i < study->version_count; i++)
        ok = sheet_open(&rig->sheets[i], &study->versions[i], &rig->outcomes[i]);
    if (ok)
        return rig;
    rig_close(rig);
    return NULL;
}

void rig_close(Rig *rig)
{
    if (!rig)
        return;
    for (int i = 0; i < COUNT_OF(rig->agents); i++)
        agent_free(rig->agents[i].agent);
    if (rig->guests)
        rig->study->plan.guests->close(rig->guests);
    for (int i = 0; i < rig->study->version_count; i++) {
        Sheet *sheet = &rig->sheets[i];
        free(sheet->places);
        free(sheet->kind_losses[RED]);
        free(sheet->kind_losses[BLUE]);
        stack_free(&sheet->stack);
    }
    free(rig);
}

const Outcome *rig_outcomes(const Rig *rig)
{
    return rig->outcomes;
}

static void note_mark(void *counter, Mark mark)
{
    Sheet *sheet = counter;
    Outcome *outcome = sheet->outcome;
    const Version *version = sheet->version;
    /* The spare entry at the end of each array takes the marks that name no place or kind. */
    PlaceCounts *place = &sheet->places[mark.place < 0 ? version->places : mark.place];
    switch (mark.type) {
    case MARK_FIRST:
        if (outcome->first == NOBODY)
            outcome->first = mark.side;
        sheet->went_first[mark.side]++;
        break;
    case MARK_FIGHT:
        outcome->fights++;
        place->fights++;
        break;
    case MARK_LOSS:
        outcome->losses[mark.side]++;
        sheet->kind_losses[mark.side][mark.kind < 0 ? version->kinds : mark.kind]++;
        place->losses[mark.side]++;
        break;
    case MARK_CAPTURE:
        outcome->captures++;
        place->captures[mark.side]++;
        break;
    }
}

static bool carry_on(void *watcher, const Stack *stack, const Action *action, const uint8_t *faces,
                     Error *error)
{
    const Rig *rig = watcher;
    if (rig->interrupted && rig->interrupted(rig->context))
        return refuse(error, "the study was stopped");
    return !rig->seated.watch || rig->seated.watch(rig->seated.watcher, stack, action, faces, error);
}

/* `still` is the side that stands still, or NOBODY. */
static void seat(Rig *rig, const Session *session, int still)
{
    if (rig->guests) {
        rig->study->plan.guests->seat(rig->guests, session, &rig->seated);
        return;
    }
    for (int side = RED; side <= BLUE; side++)
        rig->seated.sides[side] = contestant_of(&rig->agents[side == still ? SENTRY : side]);
}

static bool play_out(Rig *rig, Sheet *sheet, uint64_t seed, int still, Events *events, Error *error)
{
    seat(rig, sheet->version->session, still);
    Bout bout = {{rig->seated.sides[RED], rig->seated.sides[BLUE]}, events, carry_on, rig};
    if (!stack_copy(&sheet->stack, session_stack(sheet->version->session)))
        return refuse(error, NO_MEMORY);
    return bout_play(&bout, &sheet->stack, seed, error);
}

static bool play_sheet(Rig *rig, Sheet *sheet, uint64_t seed, Error *error)
{
    const Version *version = sheet->version;
    Outcome *outcome = sheet->outcome;
    *outcome = (Outcome){.first = NOBODY};
    memset(sheet->places, 0, ((size_t)version->places + 1) * sizeof *sheet->places);
    for (int side = RED; side <= BLUE; side++) {
        sheet->went_first[side] = 0;
        memset(sheet->kind_losses[side], 0, ((size_t)version->kinds + 1) * sizeof(int));
    }
    if (!play_out(rig, sheet, seed, NOBODY, &(Events){.count = note_mark, .counter = sheet}, error))
        return false;
    const State *end = sheet->stack.outer.state;
    outcome->result = end->result;
    outcome->ending = (Ending)end->ending;
    outcome->rounds = end->round < version->scenario->limit ? end->round : version->scenario->limit;
    for (int side = RED; side <= BLUE; side++)
        outcome->score[side] = version->scenario->game->score(version->scenario, end, side);
    return true;
}

/* 1 for a win by Red, 0 for a draw, -1 for a loss. */
static int red_lead(const Outcome *outcome)
{
    return (outcome->result == RED) - (outcome->result == BLUE);
}

static void count_outcome(Counts *counts, const Sheet *sheet)
{
    const Outcome *outcome = sheet->outcome;
    counts->results[outcome->result]++;
    counts->endings[outcome->ending][outcome->result]++;
    moments_add(&counts->rounds, outcome->rounds);
    moments_add(&counts->fights, outcome->fights);
    moments_add(&counts->captures, outcome->captures);
    for (int side = RED; side <= BLUE; side++)
        moments_add(&counts->losses[side], outcome->losses[side]);
    counts->bloodless += outcome->fights + outcome->losses[RED] + outcome->losses[BLUE] == 0;
    if (outcome->first != NOBODY)
        counts->opened[outcome->first][outcome->result]++;
    moments_add(&counts->initiative, red_lead(outcome) * (sheet->went_first[RED] - sheet->went_first[BLUE]));
    counts->initiatives += sheet->went_first[RED] + sheet->went_first[BLUE];
}

static void count_difference(Counts *counts, const Outcome *outcome, const Outcome *original)
{
    moments_add(&counts->more_score, red_lead(outcome) - red_lead(original));
    moments_add(&counts->more_draws, 2 * ((outcome->result == DRAW) - (original->result == DRAW)));
    moments_add(&counts->more_rounds, outcome->rounds - original->rounds);
    moments_add(&counts->more_fights, outcome->fights - original->fights);
    for (int side = RED; side <= BLUE; side++)
        moments_add(&counts->more_losses[side], outcome->losses[side] - original->losses[side]);
}

static void count_place(PlaceCounts *total, const PlaceCounts *game)
{
    total->fights += game->fights;
    total->changed_hands += game->captures[RED] + game->captures[BLUE] > 0;
    for (int side = RED; side <= BLUE; side++) {
        total->losses[side] += game->losses[side];
        total->captures[side] += game->captures[side];
    }
}

static void count_sheet(const Sheet *sheet, const Outcome *original, Tally *tally)
{
    Ledger ledger = ledger_of(sheet->version, tally);
    count_outcome(ledger.counts, sheet);
    count_difference(ledger.counts, sheet->outcome, original);
    ledger.last_round[sheet->outcome->rounds].results[sheet->outcome->result]++;
    for (int side = RED; side <= BLUE; side++)
        for (int kind = 0; kind < sheet->version->kinds; kind++)
            moments_add(&ledger.kind_losses[side][kind], sheet->kind_losses[side][kind]);
    for (int place = 0; place < sheet->version->places; place++)
        count_place(&ledger.places[place], &sheet->places[place]);
}

bool rig_play(Rig *rig, int64_t number, Tally *tally, Error *error)
{
    const Study *study = rig->study;
    uint64_t seed = game_seed(study->plan.seed, (uint64_t)number);
    Sheet *original = &rig->sheets[0];
    /* Picked by seed, not by number, so that no shard gets them all. */
    bool try_still = study->plan.try_still && number <= STILL_TRIALS && seed % STILL_ONE_IN == 0;
    int still_results[2] = {DRAW, DRAW};
    for (int side = RED; try_still && side <= BLUE; side++) {
        if (!play_out(rig, original, seed, side, NULL, error))
            return false;
        still_results[side] = original->stack.outer.state->result;
    }
    for (int i = 0; i < study->version_count; i++)
        if (!play_sheet(rig, &rig->sheets[i], seed, error))
            return false;

    for (int i = 0; i < study->version_count; i++)
        count_sheet(&rig->sheets[i], original->outcome, tally);
    for (int side = RED; try_still && side <= BLUE; side++)
        ledger_of(original->version, tally).counts->still[side][still_results[side]]++;
    return true;
}

bool rig_write_game(Rig *rig, int version, int64_t number, Text *out, Error *error)
{
    const Study *study = rig->study;
    Session *session = session_copy(study->versions[version].session);
    if (!session)
        return refuse(error, NO_MEMORY);
    seat(rig, session, NOBODY);
    bool ok = record_bout(session, rig->seated.sides, game_seed(study->plan.seed, (uint64_t)number), error);
    if (ok)
        session_write(session, out);
    session_close(session);
    return ok;
}

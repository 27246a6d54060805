/* Plays each version on one seed, and counts what happened. */
#include "lab/study/trial.h"

#include <stdlib.h>
#include <string.h>

#include "core/alternatives.h"

/* About one in STILL_ONE_IN of the first STILL_TRIALS also has each side stand still: some 200 games a side,
   which is enough for the warning and adds little to a long study. */
enum { STILL_TRIALS = 1000, STILL_ONE_IN = 5, SENTRY = 2 };

/* A version's game in the trial under way, which reaches the tally only when the whole trial is over. */
typedef struct GameCounts {
    Outcome *outcome;
    int went_first[2];
    int *kind_losses[2];
    PlaceCounts *places;
    const Version *version;
    Stack stack;
} GameCounts;

struct TrialPlayer {
    const Study *study;
    TimedAgent agents[3]; /* RED, BLUE and SENTRY */
    void *external;       /* instead, if the plan has them */
    Matchup seated;
    Interrupter *interrupted;
    void *context;
    GameCounts games[1 + MOST_VARIANTS];
    Outcome outcomes[1 + MOST_VARIANTS];
};

static bool game_counts_open(GameCounts *game, const Version *version, Outcome *outcome)
{
    *game = (GameCounts){.outcome = outcome, .version = version};
    game->places = calloc((size_t)version->places + 1, sizeof *game->places);
    for (int side = RED; side <= BLUE; side++)
        game->kind_losses[side] = calloc((size_t)version->kinds + 1, sizeof(int));
    return game->places && game->kind_losses[RED] && game->kind_losses[BLUE];
}

TrialPlayer *trial_player_open(const Study *study, Clock *clock, Interrupter *interrupted, void *context)
{
    TrialPlayer *player = calloc(1, sizeof *player);
    if (!player)
        return NULL;
    player->study = study;
    player->interrupted = interrupted;
    player->context = context;
    const ExternalPlayers *external = study->plan.external;
    player->external = external ? external->open(study->plan.agents, clock) : NULL;
    bool ok = !external || player->external;
    for (int i = 0; ok && !external && i < COUNT_OF(player->agents); i++) {
        const char *spec = i == SENTRY ? "sentry" : study->plan.agents[i];
        player->agents[i] = (TimedAgent){agent_new(spec, 0, NULL), clock};
        ok = player->agents[i].agent;
    }
    for (int i = 0; ok && i < study->version_count; i++)
        ok = game_counts_open(&player->games[i], &study->versions[i], &player->outcomes[i]);
    if (ok)
        return player;
    trial_player_close(player);
    return NULL;
}

void trial_player_close(TrialPlayer *player)
{
    if (!player)
        return;
    for (int i = 0; i < COUNT_OF(player->agents); i++)
        agent_free(player->agents[i].agent);
    if (player->external)
        player->study->plan.external->close(player->external);
    for (int i = 0; i < player->study->version_count; i++) {
        GameCounts *game = &player->games[i];
        free(game->places);
        free(game->kind_losses[RED]);
        free(game->kind_losses[BLUE]);
        stack_free(&game->stack);
    }
    free(player);
}

const Outcome *trial_outcomes(const TrialPlayer *player)
{
    return player->outcomes;
}

static void note_mark(void *counter, Mark mark)
{
    GameCounts *game = counter;
    Outcome *outcome = game->outcome;
    const Version *version = game->version;
    /* The spare entry at the end of each array takes the marks that name no place or kind. */
    PlaceCounts *place = &game->places[mark.place < 0 ? version->places : mark.place];
    switch (mark.type) {
    case MARK_FIRST:
        if (outcome->first == NOBODY)
            outcome->first = mark.side;
        game->went_first[mark.side]++;
        break;
    case MARK_FIGHT:
        outcome->fights++;
        place->fights++;
        break;
    case MARK_LOSS:
        outcome->losses[mark.side]++;
        game->kind_losses[mark.side][mark.kind < 0 ? version->kinds : mark.kind]++;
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
    const TrialPlayer *player = watcher;
    if (player->interrupted && player->interrupted(player->context))
        return refuse(error, "the study was stopped");
    return !player->seated.watch || player->seated.watch(player->seated.watcher, stack, action, faces, error);
}

/* `still` is the side that stands still, or NOBODY. */
static void seat(TrialPlayer *player, const Session *session, int still)
{
    if (player->external) {
        player->study->plan.external->seat(player->external, session, &player->seated);
        return;
    }
    for (int side = RED; side <= BLUE; side++)
        player->seated.sides[side] = contestant_of(&player->agents[side == still ? SENTRY : side]);
}

static bool play_out(TrialPlayer *player, GameCounts *game, uint64_t seed, int still, Events *events,
                     Error *error)
{
    seat(player, game->version->session, still);
    Matchup matchup = {{player->seated.sides[RED], player->seated.sides[BLUE]}, events, carry_on, player};
    if (!stack_copy(&game->stack, session_stack(game->version->session)))
        return refuse(error, NO_MEMORY);
    return matchup_play(&matchup, &game->stack, seed, error);
}

static bool play_version(TrialPlayer *player, GameCounts *game, uint64_t seed, Error *error)
{
    const Version *version = game->version;
    Outcome *outcome = game->outcome;
    *outcome = (Outcome){.first = NOBODY};
    memset(game->places, 0, ((size_t)version->places + 1) * sizeof *game->places);
    for (int side = RED; side <= BLUE; side++) {
        game->went_first[side] = 0;
        memset(game->kind_losses[side], 0, ((size_t)version->kinds + 1) * sizeof(int));
    }
    if (!play_out(player, game, seed, NOBODY, &(Events){.count = note_mark, .counter = game}, error))
        return false;
    const State *end = game->stack.outer.state;
    outcome->end = game->stack.outer;
    outcome->result = end->result;
    outcome->ending = (Ending)end->ending;
    int limit = scenario_in_force(version->scenario, end)->limit;
    outcome->rounds = end->round < limit ? end->round : limit;
    for (int side = RED; side <= BLUE; side++)
        outcome->score[side] = version->scenario->game->score(version->scenario, end, side);
    return true;
}

/* 1 for a win by Red, 0 for a draw, -1 for a loss. */
static int red_lead(const Outcome *outcome)
{
    return (outcome->result == RED) - (outcome->result == BLUE);
}

static void count_outcome(Counts *counts, const GameCounts *game)
{
    const Outcome *outcome = game->outcome;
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
    moments_add(&counts->initiative, red_lead(outcome) * (game->went_first[RED] - game->went_first[BLUE]));
    counts->initiatives += game->went_first[RED] + game->went_first[BLUE];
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

static void count_game(const GameCounts *game, const Outcome *original, Tally *tally)
{
    VersionTally part = version_tally(game->version, tally);
    count_outcome(part.counts, game);
    count_difference(part.counts, game->outcome, original);
    part.last_round[game->outcome->rounds].results[game->outcome->result]++;
    for (int side = RED; side <= BLUE; side++)
        for (int kind = 0; kind < game->version->kinds; kind++)
            moments_add(&part.kind_losses[side][kind], game->kind_losses[side][kind]);
    for (int place = 0; place < game->version->places; place++)
        count_place(&part.places[place], &game->places[place]);
    for (int i = 0; i < game->version->occurrence_count; i++) {
        int times = occurrence_times(&game->version->occurrences[i], &game->outcome->end);
        part.occurrences[i].results[game->outcome->result] += times > 0;
        part.occurrences[i].times += times;
    }
}

bool trial_play(TrialPlayer *player, int64_t number, Tally *tally, Error *error)
{
    const Study *study = player->study;
    uint64_t seed = game_seed(study->plan.seed, (uint64_t)number);
    GameCounts *original = &player->games[0];
    /* Picked by seed, not by number, so that no shard gets them all. */
    bool try_still = study->plan.try_still && number <= STILL_TRIALS && seed % STILL_ONE_IN == 0;
    int still_results[2] = {DRAW, DRAW};
    for (int side = RED; try_still && side <= BLUE; side++) {
        if (!play_out(player, original, seed, side, NULL, error))
            return false;
        still_results[side] = original->stack.outer.state->result;
    }
    for (int i = 0; i < study->version_count; i++)
        if (!play_version(player, &player->games[i], seed, error))
            return false;

    for (int i = 0; i < study->version_count; i++)
        count_game(&player->games[i], original->outcome, tally);
    for (int side = RED; try_still && side <= BLUE; side++)
        version_tally(original->version, tally).counts->still[side][still_results[side]]++;
    return true;
}

bool trial_write_game(TrialPlayer *player, int version, int64_t number, Text *out, Error *error)
{
    const Study *study = player->study;
    Session *session = session_copy(study->versions[version].session);
    if (!session)
        return refuse(error, NO_MEMORY);
    seat(player, session, NOBODY);
    bool ok =
        matchup_record(session, player->seated.sides, game_seed(study->plan.seed, (uint64_t)number), error);
    if (ok)
        session_write(session, out);
    session_close(session);
    return ok;
}

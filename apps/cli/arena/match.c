/* Plays a match's pairs of games on the thread pool, and counts them in order. */
#include "cli/arena/match.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/player.h"
#include "system/pool.h"

enum { MOST_FORFEITS_TOLD = 5 };

typedef struct Pair {
    bool played;
    int8_t half_points[2]; /* the first player's, as red and as blue */
    int8_t forfeits[2];
} Pair;

typedef struct Arena {
    Match *match;
    pthread_mutex_t lock; /* over all that follows, and the match's results */
    Pair *pairs;
    int64_t started, counted, forfeits_told;
    bool failed;
    Error error;
} Arena;

/* A player with a stopwatch. */
typedef struct Entrant {
    Player *player;
    Contestant inner;
    const Scenario *scenario;
    int round;
    double seconds, turn, longest_turn;
} Entrant;

Interval standing_score(const MatchScore *standing)
{
    Interval lead = interval_paired(standing->pairs);
    return (Interval){(1 + lead.value) / 2, (1 + lead.low) / 2, (1 + lead.high) / 2};
}

SprtResult sequential_test(Moments pairs, double target)
{
    static const double LOG_19 = 2.9444;
    /* One imagined pair won and one lost keep a short run of like results from passing for certainty. */
    double count = (double)pairs.count + 2, mean = (double)pairs.sum / 4 / count;
    double variance = ((double)pairs.squares + 8) / 16 / count - mean * mean;
    double lead = target - 0.5, log_ratio = count * lead * (mean - lead / 2) / variance;
    return log_ratio > LOG_19 ? SPRT_STRONGER : log_ratio < -LOG_19 ? SPRT_NOT_STRONGER : SPRT_OPEN;
}

/* ---- Playing ---- */

static void reset_entrant(void *self, uint64_t seed)
{
    Entrant *entrant = self;
    entrant->scenario = NULL;
    entrant->inner.reset(entrant->inner.self, seed);
}

static bool ask_entrant(void *self, const Stack *stack, Action *action, Error *error)
{
    Entrant *entrant = self;
    const Frame *frame = stack_top(stack);
    if (frame->scenario != entrant->scenario || frame->state->round != entrant->round)
        entrant->turn = 0;
    entrant->scenario = frame->scenario;
    entrant->round = frame->state->round;
    /* Another program's time is not this thread's. */
    Clock *clock = entrant->player->bot ? wall_seconds : thread_seconds;
    double start = clock();
    bool decided = entrant->inner.decide(entrant->inner.self, stack, action, error);
    double taken = clock() - start;
    entrant->seconds += taken;
    entrant->turn += taken;
    entrant->longest_turn = fmax(entrant->longest_turn, entrant->turn);
    return decided;
}

static void tell_forfeit(Arena *arena, int64_t game, const Error *why)
{
    pthread_mutex_lock(&arena->lock);
    if (++arena->forfeits_told <= MOST_FORFEITS_TOLD)
        complain("game %lld is forfeited: %s", (long long)game, why->message);
    pthread_mutex_unlock(&arena->lock);
}

static bool play_game(Arena *arena, Entrant entrants[2], const Session *opening, int64_t number,
                      int first_side, Pair *pair, Error *error)
{
    Matchup matchup = {.watch = players_watch, .watcher = entrants[0].player};
    for (int i = 0; i < 2; i++) {
        entrants[i].inner = player_contestant(entrants[i].player, opening);
        matchup.sides[first_side ^ i] = (Contestant){&entrants[i], reset_entrant, ask_entrant};
    }
    Stack stack = {0};
    if (!stack_copy(&stack, session_stack(opening)))
        return refuse(error, NO_MEMORY);
    bool finished =
        matchup_play(&matchup, &stack, game_seed(~arena->match->openings->seed, (uint64_t)number), error);
    int result = stack.outer.state->result;
    stack_free(&stack);
    for (int i = 0; i < 2 && !finished; i++) {
        finished = player_forfeited(entrants[i].player);
        result = enemy_of(first_side ^ i);
        pair->forfeits[i] += finished;
        if (finished)
            tell_forfeit(arena, 2 * number + first_side + 1, error);
    }
    pair->half_points[first_side] = (int8_t)(result == DRAW ? 1 : 2 * (result == first_side));
    return finished;
}

static bool play_pair(Arena *arena, Entrant entrants[2], int64_t number, Pair *pair, Error *error)
{
    Session *opening = openings_open(arena->match->openings, (uint64_t)number, error);
    pair->played = opening && play_game(arena, entrants, opening, number, RED, pair, error) &&
                   play_game(arena, entrants, opening, number, BLUE, pair, error);
    session_close(opening);
    return pair->played;
}

/* ---- Counting, under the lock ---- */

static void standing_add(MatchScore *standing, const Pair *pair)
{
    for (int side = RED; side <= BLUE; side++) {
        standing->wins += pair->half_points[side] == 2;
        standing->draws += pair->half_points[side] == 1;
        standing->losses += pair->half_points[side] == 0;
    }
    moments_add(&standing->pairs, pair->half_points[RED] + pair->half_points[BLUE] - 2);
}

static void count_pairs(Arena *arena)
{
    Match *match = arena->match;
    while (!match->verdict && arena->counted < match->pair_count && arena->pairs[arena->counted].played) {
        bool generated = openings_is_generated(match->openings, (uint64_t)arena->counted);
        const Pair *pair = &arena->pairs[arena->counted++];
        standing_add(&match->all, pair);
        standing_add(generated ? &match->generated : &match->listed, pair);
        for (int i = 0; i < 2; i++)
            match->forfeits[i] += pair->forfeits[i];
        if (match->target > 0)
            match->verdict = sequential_test(match->all.pairs, match->target);
    }
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%lld of %lld games: %.1f%%  \r", 2 * (long long)arena->counted,
                2 * (long long)match->pair_count, 100 * standing_score(&match->all).value);
}

static void work(void *context, size_t thread)
{
    (void)thread;
    Arena *arena = context;
    Match *match = arena->match;
    Player players[2] = {0};
    Entrant entrants[2] = {{.player = &players[0]}, {.player = &players[1]}};
    Error error;
    bool ok = player_open(&players[0], match->specs[0], 0, thread_seconds, &error) &&
              player_open(&players[1], match->specs[1], 0, thread_seconds, &error);
    pthread_mutex_lock(&arena->lock);
    while (ok && !arena->failed && !match->verdict && arena->started < match->pair_count) {
        int64_t number = arena->started++;
        pthread_mutex_unlock(&arena->lock);
        Pair pair = {0};
        ok = play_pair(arena, entrants, number, &pair, &error);
        pthread_mutex_lock(&arena->lock);
        arena->pairs[number] = pair;
        count_pairs(arena);
    }
    if (!ok) {
        arena->failed = true;
        arena->error = error;
    }
    for (int i = 0; i < 2; i++) {
        match->seconds[i] += entrants[i].seconds;
        match->longest_turn[i] = fmax(match->longest_turn[i], entrants[i].longest_turn);
    }
    pthread_mutex_unlock(&arena->lock);
    player_close(&players[0]);
    player_close(&players[1]);
}

bool match_play(Match *match, Error *error)
{
    Arena arena = {.match = match, .lock = PTHREAD_MUTEX_INITIALIZER};
    error_set(&arena.error, NO_MEMORY);
    ThreadPool *pool = pool_start(match->threads - 1);
    arena.pairs = calloc((size_t)match->pair_count, sizeof(Pair));
    arena.failed = !pool || !arena.pairs;
    if (!arena.failed)
        pool_run(pool, work, &arena, (size_t)pool_size(pool) + 1);
    pool_stop(pool);
    free(arena.pairs);
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%40s\r", "");
    return !arena.failed || refuse(error, "%s", arena.error.message);
}

/* One job for each scenario, with the run's agent or the play-outs' policy on both sides. */
#include "cli/train/self_play.h"

#include "agents/search/playout.h"
#include "lab/matchup.h"

typedef struct BothSides {
    const Observer *observer;
    void *notes;
    Agent *agents[2]; /* NULL if the run names none */
    Rng rng;
} BothSides;

static bool watch(void *self, const Stack *stack, const Action *action, const uint8_t *faces, Error *error)
{
    (void)action;
    (void)faces;
    const BothSides *sides = self;
    return !sides->observer->see || sides->observer->see(sides->notes, &stack->outer) ||
           refuse(error, NO_MEMORY);
}

static bool decide(void *self, const Stack *stack, Action *action, Error *error)
{
    BothSides *sides = self;
    const Frame *frame = stack_top(stack);
    Agent *agent = sides->agents[frame->state->actor];
    if (!agent)
        *action = playout_action(frame->scenario, frame->state, rng_next(&sides->rng));
    else if (!agent_decide(agent, frame, thread_seconds, action))
        return refuse(error, NO_MEMORY);
    Action best = *action;
    if (sides->observer->study && !sides->observer->study(sides->notes, frame, &sides->rng, &best))
        return refuse(error, NO_MEMORY);
    *action = agent ? *action : best;
    return true;
}

static bool play_game(BothSides *sides, const Stack *opening, uint64_t seed, Error *error)
{
    sides->rng = rng_stream(seed, BATTLE);
    Matchup matchup = {.watch = watch, .watcher = sides};
    for (int side = RED; side <= BLUE; side++) {
        if (sides->agents[side])
            agent_reset(sides->agents[side], agent_seed_of(seed, side));
        matchup.sides[side] = (Contestant){sides, NULL, decide};
    }
    Stack stack = {0};
    bool played =
        stack_copy(&stack, opening) ? matchup_play(&matchup, &stack, seed, error) : refuse(error, NO_MEMORY);
    if (played && sides->observer->finish)
        sides->observer->finish(sides->notes, stack.outer.state);
    stack_free(&stack);
    return played;
}

typedef struct GameBatch {
    const TrainingRun *run;
    uint64_t first; /* game */
    const Observer *observer;
    char *notes;
    Error errors[SELF_PLAY_JOBS]; /* empty for a job that went well */
} GameBatch;

static void play_games(void *context, size_t job)
{
    GameBatch *batch = context;
    const TrainingRun *run = batch->run;
    Error *error = &batch->errors[job];
    uint64_t first = batch->first + job * GAMES_A_JOB;
    if (first >= run->games)
        return;
    BothSides sides = {.observer = batch->observer,
                       .notes = batch->notes + job * batch->observer->notes_size};
    Session *opening = openings_open(run->openings, first / GAMES_A_JOB, error);
    bool ok = opening;
    for (int side = RED; side <= BLUE && ok && run->agent; side++)
        ok = (sides.agents[side] = agent_new(run->agent, 0, error));
    for (uint64_t game = first; ok && game < first + GAMES_A_JOB && game < run->games; game++)
        ok = play_game(&sides, session_stack(opening), game_seed(~run->openings->seed, game), error);
    session_close(opening);
    agent_free(sides.agents[RED]);
    agent_free(sides.agents[BLUE]);
}

bool self_play(const TrainingRun *run, uint64_t batch, const Observer *observer, void *notes, Error *error)
{
    GameBatch games = {.run = run, .first = batch * GAMES_A_BATCH, .observer = observer, .notes = notes};
    pool_run(run->pool, play_games, &games, SELF_PLAY_JOBS);
    for (int job = 0; job < SELF_PLAY_JOBS; job++)
        if (*games.errors[job].message)
            return refuse(error, "%s", games.errors[job].message);
    return true;
}

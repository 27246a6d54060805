/* Plays games on the thread pool, and keeps their positions. */
#include "cli/train/samples.h"

#include <stdlib.h>

#include "agents/search/playout.h"
#include "lab/matchup.h"

/* Reading a scenario costs about as much as playing it. */
enum { GAMES_A_SCENARIO = 8, GATHERING_JOBS = 64 };
/* One turn in so many explores, at one decision in so many, among so many candidates. */
enum { EXPLORING_TURNS = 4, EXPLORING_DECISIONS = 3, EXPLORED_CHOICES = 24 };

/* A packed input counts in these parts of 1. */
static const float GRAIN = 32;

/* It plays both sides of a game. */
typedef struct Sampler {
    Samples *samples;
    const TrainingRun *run;
    Agent *agents[2]; /* NULL if the run names none */
    Turn turn;
    bool exploring; /* a random move is to come in this turn */
    Rng rng;
} Sampler;

/* Makes sure that so many more samples and rows fit. */
static bool reserve(Samples *samples, size_t more, size_t more_rows)
{
    if (samples->count + more > samples->capacity) {
        size_t capacity = 2 * (samples->count + more);
        Sample *list = realloc(samples->list, capacity * sizeof *list);
        samples->list = list ? list : samples->list;
        float *values = realloc(samples->values, capacity * (size_t)samples->feature_count * sizeof *values);
        samples->values = values ? values : samples->values;
        if (!list || !values)
            return false;
        samples->capacity = capacity;
    }
    if (samples->row_count + more_rows <= samples->row_capacity)
        return true;
    PackedRow *rows = realloc(samples->rows, 2 * (samples->row_count + more_rows) * sizeof *rows);
    if (!rows)
        return false;
    samples->rows = rows;
    samples->row_capacity = 2 * (samples->row_count + more_rows);
    return true;
}

static bool append(Samples *samples, const Samples *more)
{
    if (!more->count || !reserve(samples, more->count, more->row_count))
        return !more->count;
    memcpy((float *)sample_values(samples, samples->count), more->values,
           more->count * (size_t)more->feature_count * sizeof *more->values);
    memcpy(samples->rows + samples->row_count, more->rows, more->row_count * sizeof *more->rows);
    for (size_t i = 0; i < more->count; i++) {
        samples->list[samples->count] = more->list[i];
        samples->list[samples->count++].first_row += samples->row_count;
    }
    samples->row_count += more->row_count;
    return true;
}

static void pack_row(Samples *samples, const float *inputs, int side)
{
    PackedRow row = {.side = (uint8_t)side};
    for (int i = 0; i < INPUT_WIDTH; i++)
        row.inputs[i] = (int8_t)((int)(inputs[i] * GRAIN + 128.5F) - 128);
    samples->rows[samples->row_count++] = row;
}

static void unpack_row(PackedRow row, float *inputs)
{
    for (int i = 0; i < INPUT_WIDTH; i++)
        inputs[i] = (float)row.inputs[i] / GRAIN;
}

Sample *samples_add(Samples *samples, const float *values, const NetworkInputs *inputs)
{
    if (!reserve(samples, 1, 2 + MOST_ITEMS))
        return NULL;
    memcpy((float *)sample_values(samples, samples->count), values,
           (size_t)samples->feature_count * sizeof *values);
    Sample *sample = &samples->list[samples->count++];
    *sample = (Sample){.share = inputs->share, .items = inputs->count, .first_row = samples->row_count};
    for (int side = RED; side <= BLUE; side++)
        pack_row(samples, inputs->global[side], side);
    for (int i = 0; i < inputs->count; i++)
        pack_row(samples, inputs->items[i], inputs->sides[i]);
    return sample;
}

void sample_unpack(const Samples *samples, size_t index, NetworkInputs *inputs)
{
    const Sample *sample = &samples->list[index];
    const PackedRow *row = &samples->rows[sample->first_row];
    inputs->share = sample->share;
    inputs->count = sample->items;
    for (int side = RED; side <= BLUE; side++)
        unpack_row(*row++, inputs->global[side]);
    for (int i = 0; i < sample->items; i++) {
        inputs->sides[i] = row->side;
        unpack_row(*row++, inputs->items[i]);
    }
}

static bool take_sample(Sampler *sampler, const Frame *frame, Error *error)
{
    float values[MOST_FEATURES];
    NetworkInputs inputs;
    if (!turn_begins(&sampler->turn, frame->scenario, frame->state) ||
        !encode_position(frame->scenario, frame->state, values, &inputs))
        return true;
    Sample *sample = samples_add(sampler->samples, values, &inputs);
    if (!sample)
        return refuse(error, NO_MEMORY);
    sample->lateness = (float)lateness(frame->scenario, frame->state);
    sampler->exploring = sampler->run->openings->varied && !rng_below(&sampler->rng, EXPLORING_TURNS);
    return true;
}

static bool watch(void *watcher, const Stack *stack, const Action *action, const uint8_t *faces, Error *error)
{
    (void)action;
    (void)faces;
    return take_sample(watcher, &stack->outer, error);
}

static bool decide(void *self, const Stack *stack, Action *action, Error *error)
{
    Sampler *sampler = self;
    const Frame *frame = stack_top(stack);
    if (!take_sample(sampler, &stack->outer, error))
        return false;
    if (sampler->exploring && !rng_below(&sampler->rng, EXPLORING_DECISIONS)) {
        Action choices[EXPLORED_CHOICES];
        size_t count = tactics_of(frame->scenario->game)
                           .candidates(frame->scenario, frame->state, choices, EXPLORED_CHOICES);
        *action = choices[rng_below(&sampler->rng, (uint32_t)count)];
        sampler->exploring = count == 1;
        sampler->samples->list[sampler->samples->count - 1].explored = count > 1;
        return true;
    }
    Agent *agent = sampler->agents[frame->state->actor];
    if (agent)
        return agent_decide(agent, frame, thread_seconds, action) || refuse(error, NO_MEMORY);
    *action = playout_action(frame->scenario, frame->state, rng_next(&sampler->rng));
    return true;
}

static bool play_game(Sampler *sampler, const Stack *opening, uint64_t seed, Error *error)
{
    Samples *samples = sampler->samples;
    sampler->turn = (Turn){0};
    sampler->rng = rng_stream(seed, BATTLE);
    Matchup matchup = {.watch = watch, .watcher = sampler};
    for (int side = RED; side <= BLUE; side++) {
        if (sampler->agents[side])
            agent_reset(sampler->agents[side], agent_seed_of(seed, side));
        matchup.sides[side] = (Contestant){sampler, NULL, decide};
    }
    Stack stack = {0};
    size_t first = samples->count;
    bool played =
        stack_copy(&stack, opening) ? matchup_play(&matchup, &stack, seed, error) : refuse(error, NO_MEMORY);
    for (size_t i = first; played && i < samples->count; i++) {
        samples->list[i].result = (float)red_share_of(stack.outer.state->result);
        samples->list[i].last = i + 1 == samples->count;
    }
    stack_free(&stack);
    return played;
}

/* A job is the games on one scenario. */
typedef struct SampleBatch {
    const TrainingRun *run;
    uint64_t first, end;
    Samples parts[GATHERING_JOBS];
    Error errors[GATHERING_JOBS]; /* empty for a job that went well */
} SampleBatch;

static void play_games(void *context, size_t job)
{
    SampleBatch *batch = context;
    const TrainingRun *run = batch->run;
    Error *error = &batch->errors[job];
    uint64_t first = batch->first + job * GAMES_A_SCENARIO;
    Sampler sampler = {.samples = &batch->parts[job], .run = run};
    Session *opening = openings_open(run->openings, first / GAMES_A_SCENARIO, error);
    bool ok = opening;
    for (int side = RED; side <= BLUE && ok && run->agent; side++)
        ok = (sampler.agents[side] = agent_new(run->agent, 0, error));
    for (uint64_t game = first; ok && game < first + GAMES_A_SCENARIO && game < batch->end; game++)
        ok = play_game(&sampler, session_stack(opening), game_seed(~run->openings->seed, game), error);
    session_close(opening);
    agent_free(sampler.agents[RED]);
    agent_free(sampler.agents[BLUE]);
}

bool samples_gather(Samples *samples, const TrainingRun *run, uint64_t first, uint64_t end, Error *error)
{
    bool ok = true;
    samples->count = samples->row_count = 0;
    for (; ok && first < end; first += GATHERING_JOBS * GAMES_A_SCENARIO) {
        SampleBatch batch = {.run = run, .first = first, .end = end};
        uint64_t jobs = (end - first + GAMES_A_SCENARIO - 1) / GAMES_A_SCENARIO;
        jobs = jobs < GATHERING_JOBS ? jobs : GATHERING_JOBS;
        for (size_t job = 0; job < jobs; job++)
            batch.parts[job].feature_count = samples->feature_count;
        pool_run(run->pool, play_games, &batch, jobs);
        for (size_t job = 0; job < jobs; job++) {
            if (ok && *batch.errors[job].message)
                ok = refuse(error, "%s", batch.errors[job].message);
            ok = ok && (append(samples, &batch.parts[job]) || refuse(error, NO_MEMORY));
            samples_free(&batch.parts[job]);
        }
    }
    return ok;
}

void samples_free(Samples *samples)
{
    free(samples->list);
    free(samples->values);
    free(samples->rows);
}

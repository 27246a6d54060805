#include "cli/arena/samples.h"

#include <stdlib.h>

#include "agents/search/playout.h"
#include "lab/matchup.h"

/* Reading a scenario costs about as much as playing it. */
enum { GAMES_A_SCENARIO = 8, CARELESS_ONE_IN = 4, SLIP_ONE_IN = 3, SLIP_CHOICES = 24 };

/* A packed trait counts in these parts of 1. */
static const float GRAIN = 32;

/* It plays both sides of a game. */
typedef struct Sampler {
    Samples *samples;
    const Drill *drill;
    Agent *agents[2]; /* NULL if the drill names none */
    Turn turn;
    bool careless; /* a slip is to come in this turn */
    Rng rng;
} Sampler;

static bool make_room(Samples *samples)
{
    if (samples->count < samples->capacity)
        return true;
    size_t capacity = 1024 + 2 * samples->capacity;
    Sample *list = realloc(samples->list, capacity * sizeof *list);
    if (!list)
        return false;
    samples->list = list;
    float *values =
        realloc(samples->values, capacity * (size_t)samples->tactics->feature_count * sizeof *values);
    if (!values)
        return false;
    samples->values = values;
    samples->capacity = capacity;
    return true;
}

static bool make_room_for_rows(Samples *samples)
{
    if (samples->row_count + 2 + MOST_ITEMS <= samples->row_capacity)
        return true;
    size_t capacity = 1024 + 2 * samples->row_capacity;
    PackedRow *rows = realloc(samples->rows, capacity * sizeof *rows);
    if (!rows)
        return false;
    samples->rows = rows;
    samples->row_capacity = capacity;
    return true;
}

static void pack_row(Samples *samples, const float *traits, int side)
{
    PackedRow row = {.side = (uint8_t)side};
    for (int i = 0; i < TRAITS; i++)
        row.traits[i] = (int8_t)((int)(traits[i] * GRAIN + 128.5F) - 128);
    samples->rows[samples->row_count++] = row;
}

static void unpack_row(PackedRow row, float *traits)
{
    for (int i = 0; i < TRAITS; i++)
        traits[i] = (float)row.traits[i] / GRAIN;
}

Sample *samples_add(Samples *samples, const float *values, const Dossier *dossier)
{
    if (!make_room(samples) || !make_room_for_rows(samples))
        return NULL;
    memcpy((float *)sample_values(samples, samples->count), values,
           (size_t)samples->tactics->feature_count * sizeof *values);
    Sample *sample = &samples->list[samples->count++];
    *sample = (Sample){.share = dossier->share, .items = dossier->count, .first_row = samples->row_count};
    for (int side = RED; side <= BLUE; side++)
        pack_row(samples, dossier->whole[side], side);
    for (int i = 0; i < dossier->count; i++)
        pack_row(samples, dossier->items[i], dossier->sides[i]);
    return sample;
}

void sample_unpack(const Samples *samples, size_t index, Dossier *dossier)
{
    const Sample *sample = &samples->list[index];
    const PackedRow *row = &samples->rows[sample->first_row];
    dossier->share = sample->share;
    dossier->count = sample->items;
    for (int side = RED; side <= BLUE; side++)
        unpack_row(*row++, dossier->whole[side]);
    for (int i = 0; i < sample->items; i++) {
        dossier->sides[i] = row->side;
        unpack_row(*row++, dossier->items[i]);
    }
}

static bool take_sample(Sampler *sampler, const Frame *frame, Error *error)
{
    float values[MOST_FEATURES];
    Dossier dossier;
    if (!turn_begins(&sampler->turn, frame->scenario, frame->state) ||
        !compile_dossier(frame->scenario, frame->state, values, &dossier))
        return true;
    Sample *sample = samples_add(sampler->samples, values, &dossier);
    if (!sample)
        return refuse(error, NO_MEMORY);
    sample->lateness = (float)lateness(frame->scenario, frame->state);
    sampler->careless = sampler->drill->varied && !rng_below(&sampler->rng, CARELESS_ONE_IN);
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
    if (sampler->careless && !rng_below(&sampler->rng, SLIP_ONE_IN)) {
        Action choices[SLIP_CHOICES];
        size_t count = tactics_of(frame->scenario->game)
                           .candidates(frame->scenario, frame->state, choices, SLIP_CHOICES);
        *action = choices[rng_below(&sampler->rng, (uint32_t)count)];
        sampler->careless = count == 1;
        sampler->samples->list[sampler->samples->count - 1].astray = count > 1;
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

/* The shipped scenarios are few and soon learned, so training leaves out every other turn of theirs. */
static Session *open_scenario(const Drill *drill, uint64_t number, Error *error)
{
    if (drill->varied)
        number = number % 3 ? 2 * number + 1 : number / 3 * 2;
    return roster_open(drill->roster, number, error);
}

bool samples_gather(Samples *samples, const Drill *drill, Error *error)
{
    Sampler sampler = {.samples = samples, .drill = drill};
    Session *opening = NULL;
    bool sound = true;
    samples->count = samples->row_count = 0;
    for (int side = RED; side <= BLUE && sound && drill->agent; side++)
        sound = (sampler.agents[side] = agent_new(drill->agent, 0, error));
    for (uint64_t game = drill->first_game; sound && game < drill->first_game + drill->games; game++) {
        if (!opening || game % GAMES_A_SCENARIO == 0) {
            session_close(opening);
            opening = open_scenario(drill, game / GAMES_A_SCENARIO, error);
        }
        sound = opening &&
                play_game(&sampler, session_stack(opening), game_seed(~drill->roster->seed, game), error);
    }
    session_close(opening);
    agent_free(sampler.agents[RED]);
    agent_free(sampler.agents[BLUE]);
    return sound;
}

void samples_free(Samples *samples)
{
    free(samples->list);
    free(samples->values);
    free(samples->rows);
}

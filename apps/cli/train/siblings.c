/* At some decisions, follows several actions for a few turns with the same dice. Each position's target is
   TD(lambda), where a step's error is the mean over a whole set of play-outs, so that little of it is luck.
 */
#include "cli/train/siblings.h"

#include <stdlib.h>

#include "agents/search/playout.h"
#include "agents/search/transposition.h"
#include "cli/train/self_play.h"

enum { TURNS_FOLLOWED = 3, CANDIDATES = 48, LAST_ROUNDS = 3, STATES = 3 };

/* How much of the next position's error counts for this one. */
static const double LAMBDA = 0.7;
/* The share of an even game's decisions that are studied, before its last rounds and in them. */
static const double EARLY = 0.15, LATE = 0.4;

typedef struct SiblingNotes {
    const Tactics *tactics;
    Examples examples;
    PlayoutCache *cache;
    uint64_t seed; /* of all its play-outs, so that the cache serves them all */
    int sets;      /* of dice used so far */
} SiblingNotes;

typedef struct SiblingStudy {
    SiblingNotes *notes;
    const Frame *frame;
    int set, followed; /* the set of dice, and the play-out of it that each line goes on from */
    State *states[STATES];
    Family families[TURNS_FOLLOWED];
} SiblingStudy;

static double chance_at(const SiblingNotes *notes, const Playout *playout)
{
    uint64_t key = position_hash(playout->scenario, playout->state);
    size_t place = key % CACHE_SIZE;
    if (notes->cache->chances[place].key != key) {
        notes->cache->chances[place].key = key;
        notes->cache->chances[place].chance =
            evaluate_by(notes->tactics, playout->scenario, playout->state, NULL);
    }
    return notes->cache->chances[place].chance;
}

static void finish_turn(Playout *playout)
{
    while (!playout_over(playout))
        playout_step(playout);
    playout_go_on(playout);
}

/* Plays the line's next turn. Gives red's mean chance after it, over the set. */
static double play_turn(const SiblingStudy *study, Playout *line)
{
    size_t size = line->scenario->state_size;
    Playout start = *line;
    start.state = memcpy(study->states[1], line->state, size);
    finish_turn(line);
    double sum = chance_at(study->notes, line);
    for (int i = 0; i < SET_SIZE; i++) {
        if (i == study->followed)
            continue;
        Playout other = start;
        other.state = memcpy(study->states[2], start.state, size);
        other.number = study->set * SET_SIZE + i;
        finish_turn(&other);
        sum += chance_at(study->notes, &other);
    }
    return sum / SET_SIZE;
}

/* NULL if the network has no part in judging the position. */
static Example *add_example(SiblingStudy *study, const Playout *line, int turn)
{
    float values[MOST_FEATURES];
    NetworkInputs inputs;
    if (!encode_position(line->scenario, line->state, values, &inputs))
        return NULL;
    Example *example = &study->families[turn].members[study->families[turn].count++];
    example->log_odds = (float)weighted_sum(study->notes->tactics, line->scenario, line->state, values);
    example->place = examples_pack(&study->notes->examples, &inputs);
    return example;
}

/* From the end of the decision's own turn. Gives red's chance there, as the line corrects it. */
static double follow_line(SiblingStudy *study, Playout *line, int turn)
{
    double chance = chance_at(study->notes, line);
    if (turn == TURNS_FOLLOWED || line->state->actor == NOBODY)
        return chance;
    Example *example = add_example(study, line, turn);
    double mean = play_turn(study, line), next = chance_at(study->notes, line);
    double target = mean + LAMBDA * (follow_line(study, line, turn + 1) - next);
    if (example)
        example->target = (float)target;
    return target;
}

/* The action chosen, then other candidates at random, the likelier ones more often. */
static int draw_siblings(const SiblingStudy *study, Rng *rng, Action *actions)
{
    Action candidates[CANDIDATES];
    size_t left = study->notes->tactics->candidates(study->frame->scenario, study->frame->state, candidates,
                                                    CANDIDATES);
    int count = 1;
    for (; left && count < SIBLINGS; left--) {
        double draw = rng_unit(rng);
        size_t rank = (size_t)(draw * draw * (double)left);
        if (candidates[rank] != actions[0])
            actions[count++] = candidates[rank];
        memmove(candidates + rank, candidates + rank + 1, (left - rank - 1) * sizeof *candidates);
    }
    return count;
}

static void compare_siblings(SiblingStudy *study, Rng *rng, Action *action)
{
    Action actions[SIBLINGS] = {*action};
    uint64_t hashes[SIBLINGS];
    int count = draw_siblings(study, rng, actions);
    double best = -1;
    for (int i = 0; i < count && count > 1; i++) {
        Playout line = playout_from(study->frame, study->states[0], study->notes->seed,
                                    study->set * SET_SIZE + study->followed);
        line.cache = study->notes->cache;
        playout_apply(&line, actions[i]);
        finish_turn(&line);
        hashes[i] = position_hash(line.scenario, line.state);
        int same = 0;
        while (hashes[same] != hashes[i])
            same++;
        double chance = same < i ? -1 : chance_for(study->frame->state->actor, follow_line(study, &line, 0));
        if (chance > best) {
            best = chance;
            *action = actions[i];
        }
    }
    for (int turn = 0; turn < TURNS_FOLLOWED; turn++)
        examples_add(&study->notes->examples, &study->families[turn]);
}

static bool is_worth_study(const Tactics *tactics, const Frame *frame, Rng *rng)
{
    bool late = frame->scenario->limit - frame->state->round < LAST_ROUNDS;
    if (rng_unit(rng) >= (late ? LATE : EARLY) * tactics->importance(frame->state))
        return false;
    double chance = evaluate_by(tactics, frame->scenario, frame->state, NULL);
    return rng_unit(rng) < 0.1 + 3.6 * chance * (1 - chance);
}

static bool study_decision(void *self, const Frame *frame, Rng *rng, Action *action)
{
    SiblingNotes *notes = self;
    if (!is_worth_study(notes->tactics, frame, rng))
        return true;
    if (!notes->cache) {
        notes->cache = calloc(1, sizeof *notes->cache);
        notes->seed = rng_next(rng);
    }
    SiblingStudy study = {notes, frame, notes->sets++, .followed = (int)rng_below(rng, SET_SIZE)};
    size_t stride = state_stride(frame->scenario);
    char *memory = notes->cache ? malloc(STATES * stride) : NULL;
    if (!memory)
        return false;
    for (size_t i = 0; i < STATES; i++)
        study.states[i] = (State *)(memory + i * stride);
    compare_siblings(&study, rng, action);
    free(memory);
    return !examples_failed(&notes->examples);
}

static void end_game(void *self, const State *state)
{
    (void)state;
    SiblingNotes *notes = self;
    free(notes->cache);
    notes->cache = NULL;
}

bool siblings_gather(Examples *examples, const TrainingRun *run, uint64_t batch, const Tactics *tactics,
                     Error *error)
{
    static const Observer observer = {
        .study = study_decision, .finish = end_game, .notes_size = sizeof(SiblingNotes)};
    SiblingNotes notes[SELF_PLAY_JOBS];
    for (int job = 0; job < SELF_PLAY_JOBS; job++)
        notes[job] = (SiblingNotes){.tactics = tactics};
    bool ok = self_play(run, batch, &observer, notes, error);
    for (int job = 0; job < SELF_PLAY_JOBS; job++) {
        examples_take(examples, &notes[job].examples);
        free(notes[job].cache);
    }
    return ok && (!examples_failed(examples) || refuse(error, NO_MEMORY));
}

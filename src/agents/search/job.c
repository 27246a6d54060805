/* Draws up a plan, and plays it out. */
#include "agents/search/job.h"

#include <stdlib.h>
#include <string.h>

#include "agents/search/transposition.h"

/* Each turn's evaluation counts for less than the last. The early ones are steady, and the late ones see what
   the evaluation does not. */
static const double DISCOUNT = 0.72;
/* Play-outs have parted by then, so the cache is of no more use. */
enum { TURNS_CACHED = 2 };

bool runner_begin(JobRunner *runner, const Frame *frame, uint64_t seed)
{
    runner->frame = *frame;
    runner->seed = seed;
    runner->job = NULL;
    if (!runner->cache)
        runner->cache = calloc(1, sizeof(PlayoutCache));
    return runner->cache && buffer_reserve(&runner->states, 2 * state_stride(frame->scenario));
}

void runner_free(JobRunner *runner)
{
    free(runner->cache);
    buffer_free(&runner->states);
    *runner = (JobRunner){0};
}

void runner_take(JobRunner *runner, Job *job)
{
    job->status = JOB_BEGUN;
    job->nodes = job->kind == JOB_DRAFT;
    job->found = (SetResult){0};
    runner->job = job;
    runner->drafting = true;
    runner->start = playout_from(&runner->frame, runner->states.memory, runner->seed, 0);
    runner->start.cache = runner->cache;
    playout_apply(&runner->start, job->action);
}

static void finish(JobRunner *runner)
{
    runner->job->status = JOB_DONE;
    runner->job = NULL;
}

static void start_playout(JobRunner *runner, int number)
{
    const Scenario *scenario = runner->frame.scenario;
    runner->playout = runner->start;
    runner->playout.state = memcpy((char *)runner->states.memory + state_stride(scenario),
                                   runner->start.state, scenario->state_size);
    runner->playout.number = runner->job->set * SET_SIZE + number;
    runner->number = number;
    runner->turns = 0;
    runner->sum = 0;
    runner->weight = 1;
}

static void draft(JobRunner *runner)
{
    Job *job = runner->job;
    runner->drafting =
        !playout_over(&runner->start) && runner->start.state->actor == runner->frame.state->actor;
    if (runner->drafting) {
        playout_step(&runner->start);
        job->nodes += job->kind == JOB_DRAFT;
    } else if (job->kind == JOB_DRAFT) {
        job->hash = position_hash(runner->frame.scenario, runner->start.state);
        finish(runner);
    } else {
        start_playout(runner, 0);
    }
}

/* The side's chance where the play-out stands. */
static double evaluate_playout(const JobRunner *runner)
{
    const Scenario *scenario = runner->frame.scenario;
    int side = runner->frame.state->actor;
    if (runner->turns < TURNS_CACHED)
        return chance_for(side, playout_chance(&runner->playout));
    float terms[MOST_FEATURES] = {0};
    double chance = evaluate(scenario, runner->playout.state, terms);
    for (int i = 0; i < MOST_FEATURES; i++)
        runner->job->found.terms[i] += (side == RED ? terms[i] : -terms[i]) / (TURNS_PLAYED - TURNS_CACHED);
    return chance_for(side, chance);
}

static void end_playout(JobRunner *runner, float chance)
{
    /* Where no dice are thrown, one play-out stands for the set. */
    bool alike = runner->job->kind == JOB_SCREEN && playout_over(&runner->start);
    int next = alike ? SET_SIZE : runner->number + 1;
    for (int i = runner->number; i < next; i++)
        runner->job->found.chances[i] = chance;
    if (next == SET_SIZE)
        finish(runner);
    else
        start_playout(runner, next);
}

static void end_turn(JobRunner *runner)
{
    double chance = evaluate_playout(runner);
    int turns = runner->job->kind == JOB_SCREEN ? 1 : TURNS_PLAYED;
    if (++runner->turns == turns || runner->playout.state->actor == NOBODY) {
        end_playout(runner, (float)(runner->sum + runner->weight * chance));
        return;
    }
    runner->sum += runner->weight * (1 - DISCOUNT) * chance;
    runner->weight *= DISCOUNT;
    playout_go_on(&runner->playout);
    runner->playout.cache = runner->turns < TURNS_CACHED ? runner->cache : NULL;
}

void runner_step(JobRunner *runner)
{
    if (runner->drafting) {
        draft(runner);
        return;
    }
    runner->job->nodes++;
    if (playout_over(&runner->playout))
        end_turn(runner);
    else
        playout_step(&runner->playout);
}

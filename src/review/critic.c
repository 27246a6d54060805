#include "review/critic.h"

#include <math.h>
#include <string.h>

#include "agents/reason.h"

enum { SLICE = 256, CONFIRMING_PLAYOUTS = 8 * SET_SIZE, MOST_PAIRS = 24 * SET_SIZE };

/* A smaller loss is within what the evaluation can get wrong. */
static const double LEAST_LOSS = 0.02;

static void start_halving(Critic *critic, CriticStage stage, const Frame *frame, const Action *actions,
                          int count)
{
    critic->failed = !halving_begin(&critic->halving, frame, scramble(critic->seed + stage), actions, count);
    critic->stage = critic->failed ? CRITIC_DONE : stage;
    critic->nodes = 0;
}

static void start(Critic *critic, const Frame *frame, uint64_t seed)
{
    critic->frame = *frame;
    critic->seed = seed;
    critic->loss = critic->luck = 0;
    critic->nodes = critic->pairs = 0;
    critic->failed = !buffer_reserve(&critic->buffer, frame->scenario->state_size);
    critic->stage = CRITIC_DONE;
}

/* Puts first the rivals that the played action ruled out, such as other moves of the same piece. They then
   win ties, and are the ones that a player can learn from. */
static void put_true_rivals_first(const Critic *critic, Action *actions, int count)
{
    const Scenario *scenario = critic->frame.scenario;
    Playout next = playout_from(&critic->frame, critic->buffer.memory, 0, 0);
    playout_apply(&next, critic->played);
    for (int i = 1, first = 1; i < count; i++) {
        Action action = actions[i];
        if (next.state->actor == critic->frame.state->actor &&
            scenario->game->check(scenario, next.state, action, NULL))
            continue;
        memmove(&actions[first + 1], &actions[first], (size_t)(i - first) * sizeof *actions);
        actions[first++] = action;
    }
}

void critic_weigh_decision(Critic *critic, const Frame *frame, Action played, uint64_t seed)
{
    start(critic, frame, seed);
    critic->played = played;
    Action actions[MOST_PLANS];
    if (critic->failed || is_customary(frame->scenario, frame->state, actions))
        return;
    int count = list_candidates(frame, played, actions);
    put_true_rivals_first(critic, actions, count);
    start_halving(critic, CRITIC_SEARCHING, frame, actions, count);
}

void critic_weigh_roll(Critic *critic, const Frame *frame, uint64_t seed)
{
    start(critic, frame, seed);
    if (!critic->failed)
        critic->stage = CRITIC_ROLLING;
}

/* How far the search's winner led its favourite. */
static Lead rival_lead(const Halving *halving)
{
    const TurnPlan *winner = halving_winner(halving);
    return winner && winner != halving->running[0] ? plan_lead(winner, halving->running[0]) : (Lead){0};
}

static void after_searching(Critic *critic)
{
    if (rival_lead(&critic->halving).mean < LEAST_LOSS)
        return;
    critic->better = halving_winner(&critic->halving)->action;
    start_halving(critic, CRITIC_CONFIRMING, &critic->frame, (Action[]){critic->played, critic->better}, 2);
}

static void after_confirming(Critic *critic)
{
    const Scenario *scenario = critic->frame.scenario;
    Lead lead = rival_lead(&critic->halving);
    if (lead.mean < fmax(LEAST_LOSS, 2 * lead.error))
        return;
    critic->loss = lead.mean;
    critic->advantage =
        plan_advantage(scenario, halving_winner(&critic->halving), critic->halving.running[0]);

    Playout next = playout_from(&critic->frame, critic->buffer.memory, 0, 0);
    playout_apply(&next, critic->played);
    if (next.state->actor != critic->frame.state->actor ||
        !scenario->game->check(scenario, next.state, critic->better, NULL))
        return;
    Action actions[] = {playout_action(scenario, next.state, critic->seed), critic->better};
    start_halving(critic, CRITIC_EXCUSING, &(Frame){scenario, next.state}, actions, 2);
}

static void after_excusing(Critic *critic)
{
    double regained = rival_lead(&critic->halving).mean;
    critic->loss =
        regained > critic->loss / 2 || critic->loss - regained < LEAST_LOSS ? 0 : critic->loss - regained;
}

static void run_halving(Critic *critic)
{
    CriticStage stage = critic->stage;
    for (int i = 0; i < SLICE; i++, critic->spent++) {
        double progress = stage == CRITIC_SEARCHING ? (double)critic->nodes++ / (double)critic->effort
                                                    : (double)critic->halving.level / CONFIRMING_PLAYOUTS;
        if (halving_step(&critic->halving, progress))
            continue;
        critic->stage = CRITIC_DONE;
        if (stage == CRITIC_SEARCHING)
            after_searching(critic);
        else if (stage == CRITIC_CONFIRMING)
            after_confirming(critic);
        else
            after_excusing(critic);
        return;
    }
}

/* Red's chance as the next turn begins, or the result in the last round, after these faces, or after a fair
   roll if they are NULL. */
static double chance_after(Critic *critic, const uint8_t *faces)
{
    Playout playout = playout_from(&critic->frame, critic->buffer.memory, critic->seed, critic->pairs);
    playout.cache = critic->halving.cache;
    if (faces)
        playout_roll(&playout, faces);
    bool last_round = critic->frame.state->round == playout.scenario->limit;
    for (;; critic->nodes++) {
        if (last_round)
            playout_go_on(&playout);
        if (playout_over(&playout))
            break;
        playout_step(&playout);
    }
    return playout_chance(&playout);
}

static void try_roll(Critic *critic)
{
    int64_t before = critic->nodes;
    critic->luck += chance_after(critic, critic->faces) - chance_after(critic, NULL);
    critic->spent += critic->nodes - before;
    critic->pairs++;
    if (critic->pairs % SET_SIZE || (critic->pairs < MOST_PAIRS && critic->nodes < critic->effort))
        return;
    critic->luck /= critic->pairs;
    critic->stage = CRITIC_DONE;
}

bool critic_work(Critic *critic)
{
    if (critic->stage == CRITIC_ROLLING)
        try_roll(critic);
    else if (critic->stage != CRITIC_DONE)
        run_halving(critic);
    return critic->stage == CRITIC_DONE;
}

void critic_free(Critic *critic)
{
    halving_free(&critic->halving);
    buffer_free(&critic->buffer);
}

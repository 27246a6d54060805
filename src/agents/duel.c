#include "agents/duel.h"

bool duel_start(Duel *duel, const Stack *opening, uint64_t seed, Error *error)
{
    duel->dice = rng_stream(seed, STREAM_DICE);
    duel->actions = 0;
    duel->forfeit = NOBODY;
    for (int side = RED; side <= BLUE; side++)
        if (duel->players[side].agent)
            agent_reset(duel->players[side].agent, rng_stream(seed, STREAM_AGENTS + side).state);
    return stack_copy(&duel->stack, opening) || refuse(error, NO_MEMORY);
}

static void throw_dice(Duel *duel, int count)
{
    uint8_t faces[MOST_DICE];
    rng_roll(&duel->dice, faces, count);
    if (duel->file) {
        text_add(duel->file, "roll");
        for (int i = 0; i < count; i++)
            text_printf(duel->file, " %d", faces[i]);
        text_add_char(duel->file, '\n');
    }
    stack_roll(&duel->stack, faces, duel->events);
}

static bool take_decision(Duel *duel, const Frame *frame, Error *error)
{
    const Player *player = &duel->players[frame->state->actor];
    Action action;
    if (player->agent) {
        if (!agent_decide(player->agent, frame, duel->clock, &action))
            return refuse(error, NO_MEMORY);
    } else if (!player->ask(player->outsider, frame, text_string(duel->file), &action, error)) {
        duel->forfeit = frame->state->actor;
        return false;
    }
    if (duel->file) {
        frame->scenario->game->format(frame->scenario, frame->state, action, duel->file);
        text_add_char(duel->file, '\n');
    }
    stack_apply(&duel->stack, action, duel->events);
    return true;
}

bool duel_step(Duel *duel, Error *error)
{
    if (stack_awaits_header(&duel->stack))
        return stack_open_battle(&duel->stack, NULL, duel->events, error);
    const Frame *frame = stack_top(&duel->stack);
    if (frame->state->actor == DICE)
        throw_dice(duel, frame->state->dice);
    else if (!take_decision(duel, frame, error))
        return false;
    duel->actions++;
    return !(duel->file && duel->file->failed) || refuse(error, NO_MEMORY);
}

bool duel_finish(Duel *duel, Error *error)
{
    while (!stack_over(&duel->stack))
        if (!duel_step(duel, error))
            return false;
    return true;
}

int duel_result(const Duel *duel)
{
    return duel->forfeit == NOBODY ? duel->stack.outer.state->result : enemy_of(duel->forfeit);
}

void duel_free(Duel *duel)
{
    stack_free(&duel->stack);
    duel->stack = (Stack){0};
}

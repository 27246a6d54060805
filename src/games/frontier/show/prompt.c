/* What a player is asked to do, and a decision as an order for the figures on a table. */
#include "core/incidents/tell.h"
#include "games/frontier/rules/movement.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/sequence.h"
#include "games/frontier/rules/victory.h"
#include "games/frontier/show/show.h"
#include "games/frontier/show/surprises.h"

void frontier_write_result(const Setup *setup, const Position *position, Text *out)
{
    const State *state = &position->common;
    int winner = state->result == DRAW ? RED : state->result;
    int loser = enemy_of(winner);
    int won = frontier_score(&setup->common, state, winner);
    bool spent = position->exhausted[RED] && position->exhausted[BLUE];
    if (incidents_write_result(&setup->common, state, out))
        return;
    if (state->result == DRAW)
        text_add(out, "A draw: ");
    else
        text_printf(out, "Victory to %s: ", SIDE(winner));
    if (state->ending == ENDING_RESIGNED)
        text_printf(out, "%s resigned.", SIDE(loser));
    else if (state->ending == ENDING_SCORE)
        text_printf(out, "%d point%s to %d%s.", won, plural(won),
                    frontier_score(&setup->common, state, loser),
                    spent ? ", with both sides exhausted" : " at the end of the last sequence");
    else if (state->ending == ENDING_TIE)
        text_printf(out, "%s at %d all%s.", spent ? "both sides were exhausted" : "the last sequence ended",
                    won, state->result == DRAW ? "" : ", and equal scores go to that side");
    else if (state->result == DRAW)
        text_add(out, "both sides are broken.");
    else if (pieces_left(position, loser) == 0)
        text_printf(out, "%s lost every piece.", SIDE(loser));
    else
        text_printf(out, "%s broke, with only %d piece%s left.", SIDE(loser), pieces_left(position, loser),
                    plural(pieces_left(position, loser)));
}

static void prompt_throws(const Setup *setup, const Position *position, Text *out)
{
    Throw throws[2];
    int count = frontier_awaited_throws(setup, position, throws);
    bool hits = position->phase == PHASE_HITS;
    int id = hits ? position->strike.target : position->subject;
    int other = count == 2 ? piece_at(position, front_of(setup, position, id)) : id;
    if (count == 2 && is_by_power(&throws[0]) && is_by_power(&throws[1])) {
        text_printf(out,
                    "Roll for the battle: a die for %s (%d or less strikes), then one for %s (%d or less).",
                    PIECE(id), throws[0].power, PIECE(other), throws[1].power);
        return;
    }
    text_printf(out, "Roll for %s: ", count == 2 ? "the battle" : hits ? "each hit" : "the shooting");
    for (int i = 0; i < count; i++) {
        text_printf(out, "%s%s for %s", i ? ", then " : "", frontier_dice_phrase(throws[i].dice).text,
                    PIECE(i ? other : id));
        if (!throws[i].dice || throws[i].table == TABLE_SCORE)
            continue;
        text_add(out, " (");
        frontier_write_faces(&throws[i], hits ? "a save" : "a miss", out);
        text_add(out, ")");
    }
    text_add(out, ".");
}

static void prompt_movement(const Setup *setup, const Position *position, Text *out)
{
    const char *const orders[] = {position->fresh ? "move a piece" : NULL, position->loaded ? "shoot" : NULL,
                                  rallying_pieces(position) ? "rally" : NULL,
                                  revealable_pieces(position) ? "reveal a blind" : NULL};
    int count = 0;
    text_add(out, "move: ");
    for (int i = 0; i < COUNT_OF(orders); i++)
        if (orders[i])
            text_printf(out, "%s%s", count++ ? ", " : "", orders[i]);
    text_add(out, count ? ", or end the movement" : "no piece is left to move, so end the movement");
    if (setup->forces[position->common.mover].activations.dice ||
        setup->forces[position->common.mover].activations.plus)
        text_printf(out, " (%d activation%s left)", position->activations, plural(position->activations));
    text_add(out, ".");
}

static void prompt_roll(const Setup *setup, const Position *position, Text *out)
{
    int id = position->subject;
    if (position->phase == PHASE_SETUP) {
        setup_prompt(&setup->common, out);
    } else if (position->phase == PHASE_EVENT) {
        incidents_prompt(&setup->common, &position->common, out);
    } else if (position->phase == PHASE_INITIATIVE) {
        text_printf(out, "Roll for the first turn: a die for %s, then one for %s.", SIDE(RED), SIDE(BLUE));
    } else if (position->phase == PHASE_FALL) {
        text_printf(out, "Roll for the fall of the shot aimed at %s: a 5 or 6 is on the mark.",
                    PLACE(position->target));
    } else if (position->phase == PHASE_EFFECT) {
        unsigned faces = frontier_effect_faces(setup, position, gun_of(setup, position, id), position->fell);
        text_printf(out, "Roll for the effect on %s at %s: a %s hits.",
                    PIECE(piece_at(position, position->fell)), SQUARE(position->fell),
                    frontier_faces_phrase(faces).text);
    } else if (position->phase == PHASE_ARRIVAL || position->phase == PHASE_ENTRY) {
        frontier_prompt_column(setup, position, out);
    } else if (position->phase == PHASE_REVEAL) {
        frontier_prompt_blind(setup, position, out);
    } else if (position->phase == PHASE_ACTIVATIONS) {
        text_printf(out, "Roll for the activations of %s: %s.", SIDE(position->common.mover),
                    diced_number_phrase(setup->forces[position->common.mover].activations).text);
    } else {
        prompt_throws(setup, position, out);
    }
}

static void prompt_decision(const Setup *setup, const Position *position, Text *out)
{
    int count = size_of(position->fresh);
    text_printf(out, "%s to ", SIDE(position->common.actor));
    if (position->phase == PHASE_DEPLOY)
        text_add(out, count ? ON_GRID(setup, "deploy: rearrange the pieces in your own squares, or end.")
                            : "deploy: no piece is left to set, so end.");
    else if (position->phase == PHASE_FIRE)
        text_printf(out, "fire: aim %s, or hold fire.", count == 1 ? "the gun" : "a gun");
    else if (position->phase == PHASE_MOVE)
        prompt_movement(setup, position, out);
    else if (position->phase == PHASE_RETREAT)
        text_printf(out, "retreat: take %s a step back from %s%s.", PIECE(position->strike.target),
                    SQUARE(position->pieces[position->strike.target].square),
                    option(setup, OPTION_RETREATS) ? ", or stand and lose 1 strength" : "");
    else if (position->phase == PHASE_BATTLE)
        text_printf(out, "fight: choose a piece to lead an attack%s.",
                    frontier_must_fight(setup, position) == NO_PIECE ? ", or end the turn" : "");
    else
        text_printf(out, "choose: advance %s into %s, or hold.", PIECE(position->subject),
                    PLACE(front_of(setup, position, position->subject)));
}

void frontier_prompt(const Scenario *scenario, const State *state, Text *out)
{
    if (state->actor == NOBODY)
        frontier_write_result(setup_of(scenario), position_of(state), out);
    else if (state->actor == DICE)
        prompt_roll(setup_of(scenario), position_of(state), out);
    else
        prompt_decision(setup_of(scenario), position_of(state), out);
}

static void order_move(const Setup *setup, const Position *position, int id, Decision move, Text *out)
{
    Square front = beside(setup, move.to, move.facing);
    if (move.to == move.from)
        text_printf(out, "turn at %s to face %s", SQUARE(move.from), facing_name(setup, move.facing));
    else
        text_printf(out, "%s to %s, facing %s", SQUARE(move.from), SQUARE(move.to),
                    facing_name(setup, move.facing));
    if (engages(setup, position, side_of(id), move.to, move.facing) && !option(setup, OPTION_TURNING) &&
        position->pieces[piece_at(position, front)].facing != opposite(setup, move.facing))
        text_printf(out, "; turn the enemy at %s to face %s", SQUARE(front),
                    facing_name(setup, opposite(setup, move.facing)));
}

static const char *end_order(const Position *position)
{
    if (position->phase == PHASE_DEPLOY)
        return "End the deployment";
    if (position->phase == PHASE_FIRE)
        return "Hold fire";
    return position->phase == PHASE_MOVE ? "End the movement" : "End the turn";
}

void frontier_order(const Scenario *scenario, const State *state, Action action, Text *out)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    Decision decision = decision_of(action);
    if (decision.verb == END) {
        text_add(out, end_order(position));
        return;
    }
    int id = decision.from ? piece_at(position, decision.from) : position->subject;
    Square square = position->pieces[id].square;
    Square front = front_of(setup, position, id);
    text_printf(out, "%s: ", frontier_unit_name(setup, position, id, position->pieces[id].troop).text);
    if (decision.verb == MOVE || decision.verb == SET)
        order_move(setup, position, id, decision, out);
    else if (decision.verb == FIRE)
        text_printf(out, "fire from %s at %s", SQUARE(square), SQUARE(decision.to));
    else if (decision.verb == ATTACK)
        text_printf(out, "from %s, attack %s at %s", SQUARE(square), PIECE(piece_at(position, front)),
                    SQUARE(front));
    else if (decision.verb == SHOOT)
        text_printf(out, "from %s, shoot at %s at %s", SQUARE(square), PIECE(piece_at(position, decision.to)),
                    SQUARE(decision.to));
    else if (decision.verb == RETREAT)
        text_printf(out, "retreat from %s to %s", SQUARE(square), SQUARE(decision.to));
    else if (decision.verb == STAND || decision.verb == RALLY)
        text_printf(out, decision.verb == STAND ? "stand at %s, and lose 1 strength" : "rally at %s",
                    SQUARE(square));
    else if (decision.verb == REVEAL)
        text_printf(out, "reveal at %s", SQUARE(square));
    else if (decision.verb == ADVANCE)
        text_printf(out, "advance from %s to %s", SQUARE(square), SQUARE(front));
    else
        text_printf(out, decision.verb == HOLD ? "hold at %s" : "leave the board from %s", SQUARE(square));
}

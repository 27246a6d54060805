/* Why an action is refused, in a player's words. Nothing here decides what is legal. */
#include "games/frontier/show/refusals.h"

#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/legal.h"
#include "games/frontier/rules/missions.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/sequence.h"
#include "games/frontier/show/phrases.h"

static bool refuse_phase(const Position *position, Verb verb, Error *error)
{
    static const char *const wanted[VERBS] = {
        [END] = "there is nothing to end",
        [MOVE] = "no piece can move now",
        [FIRE] = "guns fire only at the start of a sequence",
        [ATTACK] = "battles are fought after movement",
        [ADVANCE] = "only an attacker that has just won may advance",
        [HOLD] = "only an attacker that has just won may hold",
        [SET] = "pieces are set only in deployment, before the first sequence",
        [LEAVE] = "a piece leaves only during movement",
        [SHOOT] = "a piece shoots only during its side's movement",
        [RETREAT] = "a piece retreats only when a throw drives it back",
        [STAND] = "a piece stands only in place of a retreat",
        [RALLY] = "a piece rallies only during its side's movement",
        [REVEAL] = "a side reveals its blinds only during its movement",
    };
    static const char *const now[PHASES] = {
        [PHASE_DEPLOY] = "this is the deployment, so 'set' a piece or 'end'",
        [PHASE_FIRE] = "the guns are firing, so 'fire' or 'end'",
        [PHASE_FALL] = "the fall of shot must be rolled",
        [PHASE_EFFECT] = "the shot's effect must be rolled",
        [PHASE_INITIATIVE] = "the first turn must be rolled for",
        [PHASE_MOVE] = "this is the movement, so 'move' a piece or 'end'",
        [PHASE_BATTLE] = "movement has ended, and the next step is to 'attack'",
        [PHASE_MELEE] = "the battle must be rolled",
        [PHASE_ADVANCE] = "the winner must first 'advance' or 'hold'",
        [PHASE_OVER] = "the game is over",
        [PHASE_EVENT] = "an event must be rolled for",
        [PHASE_SETUP] = "the set-up must be rolled",
        [PHASE_ACTIVATIONS] = "the activations must be rolled",
        [PHASE_SHOOTING] = "the shooting must be rolled",
        [PHASE_HITS] = "the hits must be rolled for",
        [PHASE_ARRIVAL] = "a die must be rolled as the turn begins",
        [PHASE_ENTRY] = "a die must be rolled as the turn begins",
        [PHASE_REVEAL] = "the blind must be rolled for",
        [PHASE_RETREAT] = "a piece has been driven back, and must first 'retreat'",
    };
    return refuse(error, "%s: %s", wanted[verb],
                  now[position->common.actor == NOBODY ? PHASE_OVER : position->phase]);
}

/* The square of an enemy that the piece is in contact with. */
static Square contact_of(const Setup *setup, const Position *position, int id)
{
    Square square = position->pieces[id].square;
    unsigned fronts = fronts_on(position, side_of(id), square);
    return fronts ? beside(setup, square, first_of(fronts)) : front_of(setup, position, id);
}

static bool refuse_gun(const Setup *setup, const Position *position, int id, Error *error)
{
    const Troop *troop = troop_of(setup, position, id);
    Square square = position->pieces[id].square;
    if (troop->shoot.range)
        return frontier_refuse_shooter(setup, troop, square, error);
    if (troop->class != ARTILLERY)
        return refuse(error, "only artillery fires, and the %s at %s fights in contact",
                      frontier_troop_phrase(troop).text, SQUARE(square));
    if (position->fired[side_of(id)] & slot_bit(id))
        return refuse(error, "the gun at %s has already fired in this sequence", SQUARE(square));
    if (position->pinned[side_of(id)] & slot_bit(id))
        return frontier_refuse_idle(setup, position, FIRE, id, error);
    if (in_contact(setup, position, id))
        return refuse(error, "the gun at %s cannot fire while it is in contact with the enemy at %s",
                      SQUARE(square), SQUARE(contact_of(setup, position, id)));
    return refuse(error, "the gun at %s faces off the board, so it has nothing to aim at", SQUARE(square));
}

bool frontier_may_order(const Setup *setup, const Position *position, Verb verb, Square square, Error *error)
{
    int side = position->common.actor;
    int id = piece_at(position, square);
    if (frontier_phase_of(verb) != position->phase || !side_to_act(&position->common))
        return refuse_phase(position, verb, error);
    if (id == NO_PIECE)
        return refuse(error, "there is no piece at %s", SQUARE(square));
    if (side_of(id) != side)
        return refuse(error, "the piece at %s belongs to %s, and the decision is with %s", SQUARE(square),
                      SIDE(side_of(id)), SIDE(side));
    if (verb == REVEAL)
        return is_blind(position, id) || refuse(error, "the piece at %s is no blind", SQUARE(square));
    if (is_blind(position, id) && (verb == LEAVE || verb == SHOOT || verb == FIRE))
        return refuse(error, "the blind at %s cannot %s until it is revealed", SQUARE(square),
                      frontier_verb_names[verb]);
    Slots able = verb == SHOOT   ? position->loaded
                 : verb == RALLY ? rallying_pieces(position)
                                 : position->fresh;
    if (verb == ATTACK || (able & slot_bit(id)))
        return true;
    if (verb == FIRE)
        return refuse_gun(setup, position, id, error);
    if (verb != SET)
        return frontier_refuse_idle(setup, position, verb, id, error);
    if (ground_is(setup, square, DEPLOY_ZONE << side))
        return refuse(error, "the piece at %s has already been set, and each is set only once",
                      SQUARE(square));
    return refuse(error, "the piece at %s is outside its side's deployment %s, so it must stay there",
                  SQUARE(square), setup->grid.name);
}

static bool refuse_aim(const Setup *setup, Gun gun, Square target, Error *error)
{
    if (target == gun.square)
        return refuse(error, "a gun cannot fire at its own %s", setup->grid.cell);
    if (!in_arc(setup, gun.square, gun.facing, target))
        return refuse(error, "%s is outside the gun's arc: it faces %s, and fires only between %s",
                      SQUARE(target), facing_name(setup, gun.facing),
                      setup->grid.hexes ? "the lines of hexes to its left front and right front"
                                        : "its diagonals");
    return refuse(error, "%s is out of range: it is %d %s away, counted across sides, and the gun reaches %d",
                  SQUARE(target), distance(setup, gun.square, target), setup->grid.name, gun.range);
}

static bool refuse_attack(const Setup *setup, const Position *position, int id, Error *error)
{
    Square square = position->pieces[id].square;
    Square front = front_of(setup, position, id);
    if (!side_at(position, enemy_of(side_of(id)), front))
        return refuse(error, "the piece at %s faces no enemy", SQUARE(square));
    if (position->pinned[side_of(id)] & slot_bit(id))
        return frontier_refuse_idle(setup, position, ATTACK, id, error);
    if (position->exhausted[side_of(id)])
        return frontier_refuse_exhausted(setup, side_of(id), error);
    if (!(position->ready & slot_bit(id)))
        return refuse(error, "the piece at %s has already fought%s or broken contact this turn",
                      SQUARE(square), setup->rule_count ? ", shot, rallied" : "");
    return refuse(error, "the enemy at %s faces the attacker at %s, so that one must lead", SQUARE(front),
                  SQUARE(position->pieces[frontier_bound_leader(setup, position, front)].square));
}

static bool refuse_leaving(const Setup *setup, const Position *position, int id, Error *error)
{
    const Piece *piece = &position->pieces[id];
    if (exit_points(setup, side_of(id), piece->troop, piece->square) >= 0)
        return refuse(error, "it cannot leave while it is in contact with the enemy at %s",
                      SQUARE(contact_of(setup, position, id)));
    return refuse(error, "%s is no exit for this side's %s", SQUARE(piece->square),
                  frontier_troop_phrase(troop_of(setup, position, id)).text);
}

bool frontier_has_room(const Setup *setup, const Position *position, Square square, Error *error)
{
    if (ground_is(setup, square, BLOCKED))
        return refuse(error, "%s is blocked, and no piece can stand in it", SQUARE(square));
    if (occupied(position, square))
        return refuse(error, "%s is taken by %s, and a %s holds only one piece", SQUARE(square),
                      PIECE(piece_at(position, square)), setup->grid.cell);
    return true;
}

static bool refuse_setting(const Setup *setup, const Position *position, int id, Decision set, Error *error)
{
    unsigned fronts = fronts_on(position, side_of(id), set.to);
    if (!ground_is(setup, set.to, DEPLOY_ZONE << side_of(id)))
        return refuse(error, "%s is outside the side's deployment %s", SQUARE(set.to), setup->grid.name);
    if (set.to != set.from && !frontier_has_room(setup, position, set.to, error))
        return false;
    if (set.to == set.from && set.facing == position->pieces[id].facing)
        return refuse(error, "it already stands at %s facing %s", SQUARE(set.to),
                      facing_name(setup, set.facing));
    return refuse(error, "it cannot be set in contact with the enemy at %s",
                  SQUARE(beside(setup, set.to, fronts ? first_of(fronts) : set.facing)));
}

static void explain_refusal(const Setup *setup, const Position *position, Action action, Error *error)
{
    Decision decision = decision_of(action);
    if (decision.verb == END && position->phase == PHASE_BATTLE && side_to_act(&position->common)) {
        int id = frontier_must_fight(setup, position);
        error_set(error,
                  "battles are compulsory: the piece at %s engages the enemy at %s, and has yet to fight",
                  SQUARE(position->pieces[id].square), SQUARE(front_of(setup, position, id)));
        return;
    }
    if (frontier_phase_of(decision.verb) == PHASE_RETREAT && position->phase == PHASE_RETREAT &&
        side_to_act(&position->common)) {
        frontier_refuse_retreat(setup, position, decision, error);
        return;
    }
    if (decision.from == NOWHERE) {
        (void)refuse_phase(position, decision.verb, error);
        return;
    }
    if (!frontier_may_order(setup, position, decision.verb, decision.from, error))
        return;
    int id = piece_at(position, decision.from);
    if (decision.verb == MOVE)
        frontier_refuse_move(setup, position, id, decision, error);
    else if (decision.verb == FIRE)
        refuse_aim(setup, gun_of(setup, position, id), decision.to, error);
    else if (decision.verb == SHOOT)
        frontier_refuse_shot(setup, position, id, decision.to, error);
    else if (decision.verb == ATTACK)
        refuse_attack(setup, position, id, error);
    else if (decision.verb == SET)
        refuse_setting(setup, position, id, decision, error);
    else
        refuse_leaving(setup, position, id, error);
}

bool frontier_check(const Scenario *scenario, const State *state, Action action, Error *error)
{
    const Setup *setup = setup_in(scenario, state);
    if (!frontier_well_formed(setup, action))
        return refuse(error, "that is no action of this game");
    if (frontier_legal(setup, position_of(state), action))
        return true;
    if (error)
        explain_refusal(setup, position_of(state), action, error);
    return false;
}

static bool check_change(const Setup *setup, const Position *position, int id, Overruling is, Error *error)
{
    const Troop *troop = troop_of(setup, position, id);
    bool pinned = position->pinned[side_of(id)] & slot_bit(id);
    if (is.what == UMPIRE_REVEAL && !troop->blind)
        return refuse(error, "the piece at %s is no blind", SQUARE(is.square));
    if (is.what == UMPIRE_PIN && troop->blind)
        return refuse(error, "the blind at %s cannot be pinned until it is revealed", SQUARE(is.square));
    if (is.what == UMPIRE_TURN && position->pieces[id].facing == is.facing)
        return refuse(error, "the piece at %s already faces %s", SQUARE(is.square),
                      facing_name(setup, is.facing));
    if (is.what == UMPIRE_STRENGTH && is.strength > troop->strength)
        return refuse(error, "the full strength of the %s at %s is %d", frontier_troop_phrase(troop).text,
                      SQUARE(is.square), troop->strength);
    if (is.what == UMPIRE_STRENGTH && is.strength == position->strengths[id])
        return refuse(error, "the piece at %s already has %d strength", SQUARE(is.square), is.strength);
    if (is.what == (pinned ? UMPIRE_PIN : UMPIRE_UNPIN))
        return refuse(error, "the piece at %s is %s pinned", SQUARE(is.square), pinned ? "already" : "not");
    return true;
}

bool frontier_at_rest(const Position *position, Error *error)
{
    if (position->phase == PHASE_SETUP)
        return refuse(error, "the set-up must be rolled first");
    if (position->phase == PHASE_EVENT)
        return refuse(error, "an event is waiting for its roll: make that first");
    if (position->phase == PHASE_FALL || position->phase == PHASE_EFFECT || position->phase == PHASE_SHOOTING)
        return refuse(error, "a shot is in the air: roll for it first, or undo it");
    if (position->phase == PHASE_MELEE)
        return refuse(error, "a battle has been declared: roll for it first, or undo it");
    if (position->phase == PHASE_HITS || position->phase == PHASE_RETREAT)
        return refuse(error, "a throw is still being settled: finish its hits and retreats first");
    if (position->phase == PHASE_ARRIVAL || position->phase == PHASE_ENTRY)
        return refuse(error, "a die is awaited as the turn begins: roll it first");
    if (position->phase == PHASE_REVEAL)
        return refuse(error, "the blind at %s is being revealed: roll for it first, or say what it is",
                      SQUARE(position->pieces[position->subject].square));
    if (position->phase == PHASE_ADVANCE)
        return refuse(error, "the winner of the battle must first advance or hold");
    return true;
}

static bool check_journey(const Setup *setup, const Position *position, Overruling is, Error *error)
{
    int awaited = size_of(position->waiting[is.side]);
    if (is.what == UMPIRE_MOVE && !occupied(position, is.from))
        return refuse(error, "there is no piece at %s", SQUARE(is.from));
    if (is.what == UMPIRE_MOVE && is.from == is.square)
        return refuse(error, "the piece is at %s already: to turn it, write 'umpire turn'", SQUARE(is.from));
    if (is.what == UMPIRE_ARRIVE && is.number > awaited)
        return refuse(error, "%d piece%s still to arrive for %s", awaited, awaited == 1 ? " is" : "s are",
                      SIDE(is.side));
    if (is.square == NOWHERE)
        return refuse(error, "none of its entry %s is free and clear of contact: name another",
                      setup->grid.name);
    return frontier_has_room(setup, position, is.square, error);
}

bool frontier_check_overruling(const Setup *setup, const Position *position, Overruling is, Error *error)
{
    if (is.what == UMPIRE_HOLDER && position->phase != PHASE_SETUP)
        return setup->ground[is.square].objective || refuse(error, "%s is no objective", SQUARE(is.square));
    if (is.what == UMPIRE_REVEAL && position->phase == PHASE_REVEAL &&
        is.square == position->pieces[position->subject].square)
        return true;
    if (!frontier_at_rest(position, error))
        return false;
    if (is.what == UMPIRE_GROUND)
        return true;
    if (is.what == UMPIRE_MOVE || is.what == UMPIRE_ARRIVE)
        return check_journey(setup, position, is, error);
    if (is.what == UMPIRE_PLACE && position->slots_used[is.side] == MOST_PIECES)
        return refuse(error, "a side may have at most %d pieces, those lost and those to come included",
                      MOST_PIECES);
    if (is.what == UMPIRE_PLACE)
        return frontier_has_room(setup, position, is.square, error);
    if (!occupied(position, is.square))
        return refuse(error, "there is no piece at %s", SQUARE(is.square));
    return check_change(setup, position, piece_at(position, is.square), is, error);
}

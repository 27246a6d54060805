/* The position as JSON. */
#include "core/incidents/show.h"
#include "games/frontier/rules/hits.h"
#include "games/frontier/rules/missions.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/shooting.h"
#include "games/frontier/rules/victory.h"
#include "games/frontier/show/show.h"
#include "games/frontier/show/surprises.h"

/* The actor's pieces that have some legal action. */
static Slots able_pieces(const Setup *setup, const Position *position)
{
    if (position->phase == PHASE_BATTLE)
        return frontier_leaders(setup, position);
    if (position->phase == PHASE_FIRE)
        return position->fresh;
    if (position->phase == PHASE_RETREAT)
        return slot_bit(position->strike.target);
    if (position->phase != PHASE_MOVE && position->phase != PHASE_DEPLOY)
        return 0;
    Stop stops[MOST_SQUARES];
    Slots able = position->phase == PHASE_MOVE ? rallying_pieces(position) | revealable_pieces(position) : 0;
    for (Slots set = position->loaded; set; set = rest_of(set))
        able |= (Slots)(frontier_targets(setup, position, first_id(position->common.mover, set)) != 0)
                << first_of(set);
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(position->common.mover, set);
        if (position->phase == PHASE_MOVE ? frontier_stops(setup, position, id, stops)
                                          : frontier_settings(setup, position, id, stops))
            able |= slot_bit(id);
    }
    return able;
}

static bool has_moved(const Setup *setup, const Position *position, int id)
{
    if (side_of(id) != position->common.mover || (position->fresh & slot_bit(id)))
        return false;
    if (position->phase == PHASE_DEPLOY)
        return ground_is(setup, position->pieces[id].square, DEPLOY_ZONE << side_of(id));
    return position->acted & slot_bit(id);
}

static void put_standing(Json *json, const Setup *setup, const Position *position, int id, Slots able)
{
    const Piece *piece = &position->pieces[id];
    int side = side_of(id);
    Slots if_mover = side == position->common.mover ? slot_bit(id) : 0;
    put_object(json, NULL);
    frontier_put_placing(json, setup, position, id, *piece);
    put_bool(json, "moved", has_moved(setup, position, id));
    put_bool(json, "hit", position->hit[side] & slot_bit(id));
    put_bool(json, "fired", position->fired[side] & slot_bit(id));
    put_bool(json, "ready", position->ready & if_mover);
    put_bool(json, "inContact", in_contact(setup, position, id));
    bool engaging = engages(setup, position, side, piece->square, piece->facing);
    frontier_put_square(json, "engages", setup, engaging ? front_of(setup, position, id) : NOWHERE);
    put_bool(json, "canAct", side == position->common.actor && (able & slot_bit(id)));
    put_int(json, "strength", position->strengths[id]);
    put_bool(json, "pinned", position->pinned[side] & slot_bit(id));
    put_close(json);
}

static void put_absent(Json *json, const char *key, const Setup *setup, const Position *position,
                       const Slots slots[2])
{
    put_array(json, key);
    for (int side = RED; side <= BLUE; side++)
        for (Slots set = slots[side]; set; set = rest_of(set)) {
            int id = first_id(side, set);
            if (position->waiting[side] & slot_bit(id))
                frontier_put_arrival(json, NULL, setup, position, id);
            else if (!is_blind(position, id))
                frontier_put_piece(json, NULL, setup, position, id, position->pieces[id]);
        }
    put_close(json);
}

static void put_standings(Json *json, const Setup *setup, const Position *position)
{
    put_object(json, "strength");
    for (int side = RED; side <= BLUE; side++)
        put_int(json, side_word(side), pieces_left(position, side));
    put_close(json);
    put_object(json, "scoreParts");
    for (int side = RED; side <= BLUE; side++) {
        put_object(json, side_word(side));
        put_int(json, "losses", position->loss_points[side]);
        put_int(json, "objectives", frontier_objective_points(setup, position, side));
        put_int(json, "exits", position->exit_points[side]);
        put_int(json, "earned", position->earned_points[side]);
        put_int(json, "events", position->common.awarded[side]);
        put_close(json);
    }
    put_close(json);
}

/* Opens the object if it is wanted, and otherwise writes null. */
static bool put_object_if(Json *json, const char *key, bool wanted)
{
    if (wanted)
        put_object(json, key);
    else
        put_string(json, key, NULL);
    return wanted;
}

static void put_exhaustion(Json *json, const Setup *setup, const Position *position)
{
    put_object(json, "exhaustion");
    for (int side = RED; side <= BLUE; side++)
        if (put_object_if(json, side_word(side), setup->forces[side].exhausted_at)) {
            Attrition attrition = frontier_attrition(setup, position, side);
            put_int(json, "began", attrition.began);
            put_int(json, "lost", attrition.lost);
            put_int(json, "limit", attrition.limit);
            put_bool(json, "exhausted", position->exhausted[side]);
            attrition = frontier_seen_attrition(setup, position, side);
            put_object(json, "seen");
            put_int(json, "began", attrition.began);
            put_int(json, "limit", attrition.limit);
            put_close(json);
            put_close(json);
        }
    put_close(json);
}

static void put_retreat(Json *json, const Setup *setup, const Position *position)
{
    const Strike *strike = &position->strike;
    Square square = position->pieces[strike->target].square;
    frontier_put_square(json, "from", setup, square);
    frontier_put_square(json, "enemy", setup, strike->from);
    frontier_put_neighbours(json, "to", setup, square,
                            frontier_retreats(setup, position, strike->target, strike->from));
    put_int(json, "steps", strike->effect.retreats);
    put_bool(json, "mayStand", option(setup, OPTION_RETREATS));
}

static void put_house_pending(Json *json, const Setup *setup, const Position *position)
{
    if (position->activations != NO_LIMIT &&
        (position->phase == PHASE_MOVE || position->phase == PHASE_SHOOTING ||
         position->strike.cause == BY_SHOOTING))
        put_int(json, "activations", position->activations);
    else
        put_string(json, "activations", NULL);
    if (put_object_if(json, "shooting", position->phase == PHASE_SHOOTING)) {
        frontier_put_shooting(json, setup, position, position->subject, piece_at(position, position->target));
        put_close(json);
    }
    if (put_object_if(json, "hits", position->phase == PHASE_HITS)) {
        Throw throw = frontier_hit_throw(setup, troop_of(setup, position, position->strike.target),
                                         position->strike.effect.hits);
        frontier_put_square(json, "square", setup, position->pieces[position->strike.target].square);
        frontier_put_throw(json, "throw", setup, &throw, NULL, "a save");
        put_close(json);
    }
    if (put_object_if(json, "retreat", position->phase == PHASE_RETREAT)) {
        put_retreat(json, setup, position);
        put_close(json);
    }
}

static void put_pending(Json *json, const Setup *setup, const Position *position)
{
    int id = position->subject;
    if (put_object_if(json, "shot", position->phase == PHASE_FALL || position->phase == PHASE_EFFECT)) {
        Gun gun = gun_of(setup, position, id);
        frontier_put_square(json, "gun", setup, gun.square);
        frontier_put_square(json, "target", setup, position->target);
        frontier_put_square(json, "fell", setup, position->fell);
        frontier_put_faces(json, "hitsOn", frontier_effect_faces(setup, position, gun, position->fell));
        put_close(json);
    }
    if (put_object_if(json, "fight", position->phase == PHASE_MELEE)) {
        Fight fight = frontier_fight(setup, position, id);
        frontier_put_fight(json, setup, position, &fight);
        put_close(json);
    }
    if (put_object_if(json, "advance", position->phase == PHASE_ADVANCE)) {
        frontier_put_square(json, "from", setup, position->pieces[id].square);
        frontier_put_square(json, "to", setup, front_of(setup, position, id));
        put_close(json);
    }
}

void frontier_view(const Scenario *scenario, const State *state, Json *json)
{
    static const char *const phases[] = {"deploy",      "fire",     "fall",  "effect",  "initiative",
                                         "move",        "battle",   "melee", "advance", "over",
                                         "activations", "shooting", "hits",  "retreat", "event",
                                         "setup",       "arrival",  "entry", "reveal"};
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    /* A resignation ends the game from outside, in whatever phase it was. */
    Scratch scratch;
    if (state->actor == NOBODY) {
        copy_position(setup, position, &scratch)->phase = PHASE_OVER;
        position = &scratch.position;
    }
    Slots able = able_pieces(setup, position);
    put_string(json, "phase", phases[position->phase]);
    put_string(json, "first", side_word(position->first));
    put_array(json, "pieces");
    for (int side = RED; side <= BLUE; side++)
        for (Slots set = position->standing[side]; set; set = rest_of(set))
            put_standing(json, setup, position, first_id(side, set), able);
    put_close(json);
    frontier_put_objectives(json, setup, position);
    put_absent(json, "waiting", setup, position, position->waiting);
    put_absent(json, "lost", setup, position, position->lost);
    put_absent(json, "left", setup, position, position->left);
    put_standings(json, setup, position);
    put_exhaustion(json, setup, position);
    put_pending(json, setup, position);
    put_house_pending(json, setup, position);
    frontier_view_columns(json, setup, position);
    frontier_put_blinds(json, setup, position);
    frontier_put_square(json, "revealing", setup,
                        position->phase == PHASE_REVEAL ? position->pieces[position->subject].square
                                                        : NOWHERE);
    incidents_view(&setup->common, state, json);
}

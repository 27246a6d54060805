/* The exact odds of a shot or a battle, from the same functions that settle them. */
#include "games/frontier/show/show.h"

static void put_modifiers(Json *json, const char *key, const Powers *powers, int first, int end)
{
    static const char *const rules[PENALTIES] = {"uphill",  "river",       "wood",     "wall",
                                                 "flanked", "outnumbered", "downhill", "wood"};
    put_array(json, key);
    for (int i = first; i < end; i++) {
        if (!powers->penalty[i])
            continue;
        put_object(json, NULL);
        put_string(json, "rule", rules[i]);
        put_int(json, "amount", -powers->penalty[i]);
        put_string(json, "text", frontier_penalty_phrase((Penalty)i));
        put_close(json);
    }
    put_close(json);
}

/* In 36ths. */
typedef struct Outcomes {
    int win, both, neither, loss;
} Outcomes;

static Outcomes outcomes_of(const Powers *powers)
{
    int attacker = striking_faces(powers->attacker);
    int defender = striking_faces(powers->defender);
    return (Outcomes){.win = attacker * (6 - defender),
                      .both = attacker * defender,
                      .neither = (6 - attacker) * (6 - defender),
                      .loss = (6 - attacker) * defender};
}

static void put_chance(Json *json, const char *key, int chances)
{
    put_number(json, key, chances / 36.0);
}

void frontier_put_fight(Json *json, const Setup *setup, const Position *position, const Fight *fight)
{
    Outcomes outcomes = outcomes_of(&fight->powers);
    put_string(json, "kind", "battle");
    frontier_put_piece(json, "attacker", setup, fight->attacker, position->pieces[fight->attacker]);
    frontier_put_piece(json, "defender", setup, fight->defender, position->pieces[fight->defender]);
    put_array(json, "supporters");
    for (Slots set = fight->attackers & ~slot_bit(fight->attacker); set; set = rest_of(set)) {
        int id = first_id(side_of(fight->attacker), set);
        frontier_put_piece(json, NULL, setup, id, position->pieces[id]);
    }
    put_close(json);
    put_modifiers(json, "attackerModifiers", &fight->powers, 0, FIRST_OF_DEFENDER);
    put_modifiers(json, "defenderModifiers", &fight->powers, FIRST_OF_DEFENDER, PENALTIES);
    put_int(json, "attackerPower", fight->powers.attacker);
    put_int(json, "defenderPower", fight->powers.defender);
    put_chance(json, "attackerLost", outcomes.both + outcomes.loss);
    put_chance(json, "defenderLost", outcomes.both + outcomes.win);
    put_object(json, "outcomes");
    put_chance(json, "win", outcomes.win);
    put_chance(json, "both", outcomes.both);
    put_chance(json, "neither", outcomes.neither);
    put_chance(json, "loss", outcomes.loss);
    put_close(json);
}

static void write_chance(Text *out, const char *what, int chances)
{
    text_printf(out, "%3d%%  %2d/36  %s\n", percent(chances), chances, what);
}

static void write_fight(const Setup *setup, const Position *position, const Fight *fight, Text *out)
{
    Outcomes outcomes = outcomes_of(&fight->powers);
    for (int defending = 0; defending < 2; defending++) {
        int id = defending ? fight->defender : fight->attacker;
        text_printf(out, "%s: %s at %s. Power ", defending ? "Defender" : "Attacker", PIECE(id),
                    SQUARE(position->pieces[id].square));
        frontier_write_power(troop_of(setup, position, id), &fight->powers, defending, out);
        text_add(out, ".\n");
    }
    write_chance(out, "only the defender is lost", outcomes.win);
    write_chance(out, "both are lost", outcomes.both);
    write_chance(out, "only the attacker is lost", outcomes.loss);
    write_chance(out, "neither is lost", outcomes.neither);
}

static void show_fall(const Setup *setup, const Position *position, Gun gun, Square fell, Drift drift,
                      Json *json, Text *prose)
{
    unsigned faces = frontier_effect_faces(setup, position, gun, fell);
    bool inside = in_field(setup, gun, fell);
    bool direct = inside && cover_of(setup, position, gun.square, fell) == COVER_NONE;
    int victim = piece_at(position, fell);
    put_object(json, NULL);
    frontier_put_drift(json, drift);
    frontier_put_faces(json, "faces", drift_faces(drift));
    put_chance(json, "chance", 6 * size_of(drift_faces(drift)));
    frontier_put_square(json, "square", setup, fell);
    put_bool(json, "inField", inside);
    if (faces)
        frontier_put_piece(json, "piece", setup, victim, position->pieces[victim]);
    else
        put_string(json, "piece", NULL);
    put_bool(json, "direct", direct);
    frontier_put_faces(json, "hitsOn", faces);
    put_chance(json, "hit", size_of(drift_faces(drift)) * size_of(faces));
    put_close(json);
    if (faces)
        text_printf(prose, "On a %s it falls on %s at %s: %s fire, which hits on %s.\n",
                    frontier_faces_phrase(drift_faces(drift)).text, PIECE(victim), SQUARE(fell),
                    direct ? "direct" : "indirect", frontier_faces_phrase(faces).text);
}

static void show_shot(const Setup *setup, const Position *position, Decision fire, Json *json, Text *prose)
{
    int id = piece_at(position, fire.from);
    Gun gun = gun_of(setup, position, id);
    int hits[2];
    frontier_shot_chances(setup, position, gun, fire.to, hits);
    put_string(json, "kind", "fire");
    frontier_put_piece(json, "gun", setup, id, position->pieces[id]);
    frontier_put_square(json, "target", setup, fire.to);
    put_chance(json, "enemyHit", hits[enemy_of(side_of(id))]);
    put_chance(json, "friendHit", hits[side_of(id)]);
    text_printf(prose, "A shot from %s at %s, aimed at %s.\n", PIECE(id), SQUARE(fire.from), PLACE(fire.to));
    put_array(json, "falls");
    for (int i = 0; i < DRIFTS; i++) {
        Drift drift = (Drift)((DRIFT_NONE + i) % DRIFTS);
        show_fall(setup, position, gun, fall_of_shot(gun, fire.to, drift), drift, json, prose);
    }
    put_close(json);
    write_chance(prose, "an enemy is hit", hits[enemy_of(side_of(id))]);
    write_chance(prose, "a friend is hit", hits[side_of(id)]);
}

bool frontier_odds(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                   Error *error)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    Decision decision = decision_of(action);
    if (decision.verb == FIRE) {
        show_shot(setup, position, decision, json, prose);
        return true;
    }
    if (decision.verb != ATTACK)
        return refuse(error, "only 'fire' and 'attack' have odds; '%s' rolls no dice",
                      frontier_verb_names[decision.verb]);
    Fight fight = frontier_fight(setup, position, piece_at(position, decision.from));
    frontier_put_fight(json, setup, position, &fight);
    write_fight(setup, position, &fight, prose);
    return true;
}

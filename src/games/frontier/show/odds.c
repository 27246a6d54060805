/* The exact odds of a shot or a battle, from the same functions that settle them. */
#include "games/frontier/rules/shooting.h"
#include "games/frontier/show/show.h"

/* A chance given in 36ths. */
static void put_chance(Json *json, const char *key, int chances)
{
    put_number(json, key, chances / 36.0);
}

/* With its 36ths, where they are whole. */
static void write_chance(Text *out, const char *what, double chance)
{
    int parts = (int)(36 * chance + 0.5);
    double error = 36 * chance - parts;
    text_printf(out, "%3d%%  %5s  %s\n", (int)(100 * chance + 0.500001),
                error * error < 1e-18 ? phrase_of("%d/36", parts).text : "", what);
}

/* The keys that begin with `who`, for the piece that throws. */
static void put_thrower(Json *json, const char *who, const Setup *setup, const Position *position,
                        const Encounter *encounter, const Throw *throw)
{
    frontier_put_modifiers(json, phrase_of("%sModifiers", who).text, setup, position, encounter);
    frontier_put_throw(json, phrase_of("%sThrow", who).text, setup, throw, NULL, "a miss");
    put_int(json, phrase_of("%sDice", who).text, throw->dice);
    if (throw->table == TABLE_POWER)
        put_int(json, phrase_of("%sPower", who).text, throw->power);
}

static void put_damage(Json *json, const char *who, Damage damage)
{
    put_number(json, phrase_of("%sLost", who).text, damage.lost);
    put_number(json, phrase_of("%sLoss", who).text, damage.loss);
    put_number(json, phrase_of("%sRetreats", who).text, damage.retreats);
    put_number(json, phrase_of("%sPinned", who).text, damage.pinned);
}

/* The target's strength, and the chance that the throw does anything at all to it. */
static void put_target(Json *json, const char *who, const Setup *setup, const Throw *throw, Fighter target)
{
    put_int(json, phrase_of("%sStrength", who).text, target.strength);
    put_bool(json, phrase_of("%sWasPinned", who).text, target.pinned);
    /* Any hit or pin would be the end of a piece like this. */
    target.strength = 1;
    target.pinned = true;
    Damage damage = frontier_damage(setup, throw, &target);
    put_number(json, phrase_of("%sHarmed", who).text, damage.lost + damage.retreats);
}

/* What may befall a piece short of being lost. */
static void write_damage(Text *out, const char *who, const Fighter *piece, Damage damage)
{
    if (damage.retreats > 0)
        write_chance(out, phrase_of("the %s is driven back", who).text, damage.retreats);
    if (damage.pinned > 0 && !piece->pinned)
        write_chance(out, phrase_of("the %s is pinned", who).text, damage.pinned);
    if (piece->strength > 1)
        text_printf(out, "On average the %s loses %.2f of its %d strength.\n", who, damage.loss,
                    piece->strength);
}

static Damage damage_by(const Setup *setup, const Fight *fight, int thrower)
{
    return frontier_damage(setup, &fight->throws[thrower], &fight->encounters[thrower].enemy);
}

void frontier_put_fight(Json *json, const Setup *setup, const Position *position, const Fight *fight)
{
    if (!json)
        return;
    Damage defender = damage_by(setup, fight, 0), attacker = damage_by(setup, fight, 1);
    put_string(json, "kind", "battle");
    frontier_put_piece(json, "attacker", setup, position, fight->attacker, position->pieces[fight->attacker]);
    frontier_put_piece(json, "defender", setup, position, fight->defender, position->pieces[fight->defender]);
    put_array(json, "supporters");
    for (Slots set = fight->attackers & ~slot_bit(fight->attacker); set; set = rest_of(set)) {
        int id = first_id(side_of(fight->attacker), set);
        frontier_put_piece(json, NULL, setup, position, id, position->pieces[id]);
    }
    put_close(json);
    put_thrower(json, "attacker", setup, position, &fight->encounters[0], &fight->throws[0]);
    put_thrower(json, "defender", setup, position, &fight->encounters[1], &fight->throws[1]);
    put_damage(json, "attacker", attacker);
    put_damage(json, "defender", defender);
    put_target(json, "attacker", setup, &fight->throws[1], fight->encounters[0].own);
    put_target(json, "defender", setup, &fight->throws[0], fight->encounters[1].own);
    put_object(json, "outcomes");
    put_number(json, "win", defender.lost * (1 - attacker.lost));
    put_number(json, "both", defender.lost * attacker.lost);
    put_number(json, "neither", (1 - defender.lost) * (1 - attacker.lost));
    put_number(json, "loss", (1 - defender.lost) * attacker.lost);
    put_close(json);
}

static void write_thrower(const Setup *setup, const Position *position, const char *role, int id,
                          const Encounter *encounter, Text *out)
{
    text_printf(out, "%s: %s at %s, with ", role, PIECE(id), SQUARE(encounter->own.square));
    frontier_write_throw(setup, position, encounter, out);
    text_add(out, ".\n");
}

static void write_fight(const Setup *setup, const Position *position, const Fight *fight, Text *out)
{
    if (!out)
        return;
    Damage defender = damage_by(setup, fight, 0), attacker = damage_by(setup, fight, 1);
    write_thrower(setup, position, "Attacker", fight->attacker, &fight->encounters[0], out);
    write_thrower(setup, position, "Defender", fight->defender, &fight->encounters[1], out);
    write_chance(out, "only the defender is lost", defender.lost * (1 - attacker.lost));
    write_chance(out, "both are lost", defender.lost * attacker.lost);
    write_chance(out, "only the attacker is lost", (1 - defender.lost) * attacker.lost);
    write_chance(out, "neither is lost", (1 - defender.lost) * (1 - attacker.lost));
    write_damage(out, "defender", &fight->encounters[1].own, defender);
    write_damage(out, "attacker", &fight->encounters[0].own, attacker);
}

static void show_shooting(const Setup *setup, const Position *position, int id, int target, Json *json,
                          Text *prose)
{
    Encounter shot = shot_of(setup, position, id, target);
    Throw throw = frontier_throw(setup, position, &shot);
    Damage damage = frontier_damage(setup, &throw, &shot.enemy);
    put_string(json, "kind", "shoot");
    frontier_put_piece(json, "attacker", setup, position, id, position->pieces[id]);
    frontier_put_piece(json, "defender", setup, position, target, position->pieces[target]);
    put_thrower(json, "attacker", setup, position, &shot, &throw);
    put_damage(json, "defender", damage);
    put_target(json, "defender", setup, &throw, shot.enemy);
    write_thrower(setup, position, "Shooting", id, &shot, prose);
    text_printf(prose, "Target: %s at %s.\n", PIECE(target), SQUARE(shot.enemy.square));
    write_chance(prose, "the target is lost", damage.lost);
    write_damage(prose, "target", &shot.enemy, damage);
}

void frontier_put_shooting(Json *json, const Setup *setup, const Position *position, int id, int target)
{
    if (json)
        show_shooting(setup, position, id, target, json, NULL);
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
        frontier_put_piece(json, "piece", setup, position, victim, position->pieces[victim]);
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
    frontier_put_piece(json, "gun", setup, position, id, position->pieces[id]);
    frontier_put_square(json, "target", setup, fire.to);
    put_chance(json, "enemyHit", hits[enemy_of(side_of(id))]);
    put_chance(json, "friendHit", hits[side_of(id)]);
    text_printf(prose, "A shot from %s at %s, aimed at %s.\n", PIECE(id), SQUARE(fire.from), PLACE(fire.to));
    put_array(json, "falls");
    for (int i = 0; i < DRIFTS; i++) {
        Drift drift = (Drift)((DRIFT_NONE + i) % DRIFTS);
        show_fall(setup, position, gun, fall_of_shot(setup, gun, fire.to, drift), drift, json, prose);
    }
    put_close(json);
    write_chance(prose, "an enemy is hit", hits[enemy_of(side_of(id))] / 36.0);
    write_chance(prose, "a friend is hit", hits[side_of(id)] / 36.0);
}

bool frontier_odds(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                   Error *error)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    Decision decision = decision_of(action);
    if (decision.verb == FIRE) {
        show_shot(setup, position, decision, json, prose);
        return true;
    }
    if (decision.verb == SHOOT) {
        show_shooting(setup, position, piece_at(position, decision.from), piece_at(position, decision.to),
                      json, prose);
        return true;
    }
    if (decision.verb != ATTACK)
        return refuse(error, "only 'fire', 'attack' and 'shoot' have odds; '%s' rolls no dice",
                      frontier_verb_names[decision.verb]);
    Fight fight = frontier_fight(setup, position, piece_at(position, decision.from));
    frontier_put_fight(json, setup, position, &fight);
    write_fight(setup, position, &fight, prose);
    return true;
}

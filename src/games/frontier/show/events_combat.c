/* The events of gunfire and battle. */
#include "games/frontier/show/show.h"

static void tell_shot(const Setup *setup, const Position *position, Events *events)
{
    int id = position->subject;
    Json *json = event_begin(events, "shot", side_of(id), "%s at %s fired at %s.", PIECE(id),
                             SQUARE(position->pieces[id].square), PLACE(position->target));
    frontier_put_piece(json, "piece", setup, id, position->pieces[id]);
    put_string(json, "target", SQUARE(position->target));
    event_end(events);
}

static void tell_fall(const Setup *setup, const Position *position, int face, Events *events)
{
    static const char *const drifts[DRIFTS] = {"to the left", "beyond", "to the right", "short", "true"};
    Gun gun = gun_of(setup, position, position->subject);
    Square fell = fall_of_shot(gun, position->target, drift_of(face));
    const char *outcome = "piece";
    Phrase where;
    if (!ground_is(setup, fell, ON_BOARD)) {
        outcome = "off-board";
        where = phrase_of("off the board");
    } else if (!in_field(setup, gun, fell)) {
        outcome = "outside";
        where = phrase_of("at %s, outside the gun's field", SQUARE(fell));
    } else if (!occupied(position, fell)) {
        outcome = "empty";
        where = phrase_of("on empty ground at %s", SQUARE(fell));
    } else {
        where = phrase_of("on %s at %s", PIECE(piece_at(position, fell)), SQUARE(fell));
    }
    Json *json = event_begin(events, "fall", position->common.mover, "A %d: the shot fell %s, %s.", face,
                             drifts[drift_of(face)], where.text);
    put_int(json, "die", face);
    frontier_put_drift(json, drift_of(face));
    frontier_put_square(json, "gun", setup, gun.square);
    frontier_put_square(json, "target", setup, position->target);
    frontier_put_square(json, "square", setup, fell);
    put_string(json, "outcome", outcome);
    event_end(events);
}

static void tell_effect(const Setup *setup, const Position *position, int face, Events *events)
{
    static const char *const fires[] = {"Direct fire", "Fire into a wood", "Fire into a town",
                                        "Fire on hidden ground"};
    Gun gun = gun_of(setup, position, position->subject);
    int victim = piece_at(position, position->fell);
    unsigned faces = frontier_effect_faces(setup, position, gun, position->fell);
    Cover cover = cover_of(setup, position, gun.square, position->fell);
    bool friendly = side_of(victim) == position->common.mover;
    Json *json =
        event_begin(events, "effect", position->common.mover, "%s hits on %s. A %d: %s %s%s.", fires[cover],
                    frontier_faces_phrase(faces).text, face, has(faces, face) ? "a hit on" : "no harm to",
                    PIECE(victim), friendly ? ", on the gun's own side" : "");
    frontier_put_piece(json, "piece", setup, victim, position->pieces[victim]);
    put_int(json, "die", face);
    put_bool(json, "direct", cover == COVER_NONE);
    frontier_put_faces(json, "hitsOn", faces);
    put_bool(json, "hit", has(faces, face));
    put_bool(json, "friendly", friendly);
    event_end(events);
}

static void tell_attack(const Setup *setup, const Position *position, Events *events)
{
    Fight fight = frontier_fight(setup, position, position->subject);
    int side = side_of(fight.attacker);
    Slots supporters = fight.attackers & ~slot_bit(fight.attacker);
    Text text = {0};
    text_printf(&text, "%s attacked %s at %s", PIECE(fight.attacker), PIECE(fight.defender),
                PLACE(front_of(position, fight.attacker)));
    for (Slots set = supporters; set; set = rest_of(set))
        text_printf(&text, "%s %s", set == supporters ? ", supported by" : " and",
                    PIECE(first_id(side, set)));
    text_add(&text, ". Attacking power ");
    frontier_write_power(troop_of(setup, position, fight.attacker), &fight.powers, false, &text);
    text_add(&text, "; defending power ");
    frontier_write_power(troop_of(setup, position, fight.defender), &fight.powers, true, &text);
    Json *json = event_begin(events, "attack", side, "%s.", text_string(&text));
    put_object(json, "odds");
    frontier_put_fight(json, setup, position, &fight);
    put_close(json);
    event_end(events);
    text_free(&text);
}

static void tell_melee(const Setup *setup, const Position *position, const uint8_t *faces, Events *events)
{
    Fight fight = frontier_fight(setup, position, position->subject);
    bool defender_lost = strikes(fight.powers.attacker, faces[0]);
    bool attacker_lost = strikes(fight.powers.defender, faces[1]);
    Json *json = event_begin(
        events, "melee", side_of(fight.attacker),
        "%s threw a %d, needing %d or less, and %s. %s threw a %d, needing %d or less, and %s.",
        PIECE(fight.attacker), faces[0], fight.powers.attacker, defender_lost ? "struck" : "missed",
        PIECE(fight.defender), faces[1], fight.powers.defender, attacker_lost ? "struck" : "missed");
    frontier_put_piece(json, "attacker", setup, fight.attacker, position->pieces[fight.attacker]);
    frontier_put_piece(json, "defender", setup, fight.defender, position->pieces[fight.defender]);
    put_int(json, "attackerDie", faces[0]);
    put_int(json, "defenderDie", faces[1]);
    put_int(json, "attackerPower", fight.powers.attacker);
    put_int(json, "defenderPower", fight.powers.defender);
    put_bool(json, "attackerLost", attacker_lost);
    put_bool(json, "defenderLost", defender_lost);
    event_end(events);
}

static void tell_removal(const Setup *setup, const Position *position, int id, Cause cause, Events *events)
{
    Json *json =
        event_begin(events, "removal", side_of(id), "%s at %s fell %s.", PIECE(id),
                    SQUARE(position->pieces[id].square), cause == BY_FIRE ? "to gunfire" : "in battle");
    frontier_put_piece(json, "piece", setup, id, position->pieces[id]);
    put_string(json, "cause", cause == BY_FIRE ? "fire" : "battle");
    event_end(events);
}

static void tell_follow_up(const Setup *setup, const Position *position, int id, bool advanced,
                           Events *events)
{
    Piece piece = position->pieces[id];
    Json *json = event_begin(events, advanced ? "advance" : "hold", side_of(id), "%s %s %s.", PIECE(id),
                             advanced ? "advanced into" : "held at", PLACE(piece.square));
    frontier_put_piece(json, "piece", setup, id, piece);
    if (advanced)
        put_string(json, "from", SQUARE(beside(piece.square, opposite(piece.facing))));
    event_end(events);
}

void frontier_tell_combat(const Setup *setup, const Position *position, const Event *event, Events *events)
{
    if (event->type == EVENT_SHOT)
        tell_shot(setup, position, events);
    else if (event->type == EVENT_FALL)
        tell_fall(setup, position, event->faces[0], events);
    else if (event->type == EVENT_EFFECT)
        tell_effect(setup, position, event->faces[0], events);
    else if (event->type == EVENT_ATTACK)
        tell_attack(setup, position, events);
    else if (event->type == EVENT_MELEE)
        tell_melee(setup, position, event->faces, events);
    else if (event->type != EVENT_REMOVAL)
        tell_follow_up(setup, position, event->id, event->type == EVENT_ADVANCE, events);
    else if (event->cause != BY_UMPIRE)
        tell_removal(setup, position, event->id, event->cause, events);
}

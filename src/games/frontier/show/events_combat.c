/* The events of gunfire and battle. */
#include "games/frontier/show/show.h"

static void tell_shot(const Setup *setup, const Position *position, Events *events)
{
    int id = position->subject;
    Json *json = event_begin(events, "shot", side_of(id), "%s at %s fired at %s.", PIECE(id),
                             SQUARE(position->pieces[id].square), PLACE(position->target));
    frontier_put_piece(json, "piece", setup, position, id, position->pieces[id]);
    put_string(json, "target", SQUARE(position->target));
    event_end(events);
}

static void tell_fall(const Setup *setup, const Position *position, int face, Events *events)
{
    static const char *const drifts[DRIFTS] = {"to the left", "beyond", "to the right", "short", "true"};
    Gun gun = gun_of(setup, position, position->subject);
    Square fell = fall_of_shot(setup, gun, position->target, drift_of(face));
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
    } else if (!manned(position, fell)) {
        outcome = "empty";
        where = phrase_of("on the blind at %s, which no shot harms", SQUARE(fell));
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
                                        "Fire on hidden ground", "Fire into cover"};
    Gun gun = gun_of(setup, position, position->subject);
    int victim = piece_at(position, position->fell);
    unsigned faces = frontier_effect_faces(setup, position, gun, position->fell);
    Cover cover = cover_of(setup, position, gun.square, position->fell);
    bool friendly = side_of(victim) == position->common.mover;
    Json *json =
        event_begin(events, "effect", position->common.mover, "%s hits on %s. A %d: %s %s%s.", fires[cover],
                    frontier_faces_phrase(faces).text, face, has(faces, face) ? "a hit on" : "no harm to",
                    PIECE(victim), friendly ? ", on the gun's own side" : "");
    frontier_put_piece(json, "piece", setup, position, victim, position->pieces[victim]);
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
                PLACE(front_of(setup, position, fight.attacker)));
    for (Slots set = supporters; set; set = rest_of(set))
        text_printf(&text, "%s %s", set == supporters ? ", supported by" : " and",
                    PIECE(first_id(side, set)));
    text_printf(&text, ". Attacking %s", is_by_power(&fight.throws[0]) ? "" : "with ");
    frontier_write_throw(setup, position, &fight.encounters[0], &text);
    text_printf(&text, "; defending %s", is_by_power(&fight.throws[1]) ? "" : "with ");
    frontier_write_throw(setup, position, &fight.encounters[1], &text);
    Json *json = event_begin(events, "attack", side, "%s.", text_string(&text));
    put_object(json, "odds");
    frontier_put_fight(json, setup, position, &fight);
    put_close(json);
    event_end(events);
    event_free_text(events, &text);
}

/* Whether the dice end their target there and then, with no roll for hits to save it. */
static bool is_fatal(const Throw *throw, const uint8_t *faces, const Fighter *target)
{
    Effect effect = frontier_throw_effect(throw, faces);
    effect.hits = target->troop->hit_table ? 0 : effect.hits;
    return strength_cost(effect, target->pinned) >= target->strength;
}

static void tell_melee(const Setup *setup, const Position *position, const uint8_t *faces, Events *events)
{
    static const char *const roles[] = {"attacker", "defender"};
    Fight fight = frontier_fight(setup, position, position->subject);
    const int ids[] = {fight.attacker, fight.defender};
    const uint8_t *const rolls[] = {faces, faces + fight.throws[0].dice};
    Text text = {0};
    for (int i = 0; i < 2; i++) {
        const Throw *throw = &fight.throws[i];
        text_printf(&text, "%s%s threw ", i ? " " : "", PIECE(ids[i]));
        if (is_by_power(throw))
            text_printf(&text, "a %d, needing %d or less, and %s", *rolls[i], throw->power,
                        frontier_throw_effect(throw, rolls[i]).hits ? "struck" : "missed");
        else
            frontier_write_roll(throw, rolls[i], "a miss", &text);
        text_add(&text, ".");
    }
    Json *json = event_begin(events, "melee", side_of(fight.attacker), "%s", text_string(&text));
    for (int i = 0; i < 2; i++) {
        const Throw *throw = &fight.throws[i];
        frontier_put_piece(json, roles[i], setup, position, ids[i], position->pieces[ids[i]]);
        frontier_put_throw(json, phrase_of("%sThrow", roles[i]).text, setup, throw, rolls[i], "a miss");
        if (is_by_power(throw)) {
            put_int(json, phrase_of("%sDie", roles[i]).text, *rolls[i]);
            put_int(json, phrase_of("%sPower", roles[i]).text, throw->power);
        }
        put_bool(json, phrase_of("%sLost", roles[!i]).text,
                 is_fatal(throw, rolls[i], &fight.encounters[i].enemy));
    }
    event_end(events);
    event_free_text(events, &text);
}

static void tell_removal(const Setup *setup, const Position *position, int id, Cause cause, Events *events)
{
    static const char *const causes[] = {"fire", "battle", "shooting", "umpire", "event"};
    static const char *const how[] = {"to gunfire", "in battle", "to shooting", "", "by mischance"};
    Json *json = event_begin(events, "removal", side_of(id), "%s at %s fell %s.", PIECE(id),
                             SQUARE(position->pieces[id].square), how[cause]);
    frontier_put_piece(json, "piece", setup, position, id, position->pieces[id]);
    put_string(json, "cause", causes[cause]);
    event_end(events);
}

static void tell_follow_up(const Setup *setup, const Position *position, int id, bool advanced,
                           Events *events)
{
    Piece piece = position->pieces[id];
    Json *json = event_begin(events, advanced ? "advance" : "hold", side_of(id), "%s %s %s.", PIECE(id),
                             advanced ? "advanced into" : "held at", PLACE(piece.square));
    frontier_put_piece(json, "piece", setup, position, id, piece);
    if (advanced)
        put_string(json, "from", SQUARE(beside(setup, piece.square, opposite(setup, piece.facing))));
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

/* The events that only house rules bring. */
#include "games/frontier/rules/shooting.h"
#include "games/frontier/show/show.h"

static void tell_activations(const Setup *setup, const Position *position, const uint8_t *faces,
                             Events *events)
{
    int side = position->common.mover;
    Json *json = event_begin(events, "activations", side, "%d activation%s for %s.", position->activations,
                             plural(position->activations), SIDE(side));
    put_int(json, "count", position->activations);
    put_array(json, "faces");
    for (int die = 0; die < setup->forces[side].activations.dice; die++)
        put_int(json, NULL, faces[die]);
    put_close(json);
    event_end(events);
}

static void tell_shoot(const Setup *setup, const Position *position, Events *events)
{
    int id = position->subject, target = piece_at(position, position->target);
    Encounter shot = shot_of(setup, position, id, target);
    Text throw = {0};
    frontier_write_throw(setup, position, &shot, &throw);
    Json *json =
        event_begin(events, "shoot", side_of(id), "%s at %s shot at %s at %s, with %s.", PIECE(id),
                    SQUARE(shot.own.square), PIECE(target), PLACE(position->target), text_string(&throw));
    put_object(json, "odds");
    frontier_put_shooting(json, setup, position, id, target);
    put_close(json);
    event_end(events);
    event_free_text(events, &throw);
}

/* Begins the event of a piece's own dice. */
static Json *begin_roll(const Setup *setup, const Position *position, const char *type, int id,
                        const Throw *throw, const uint8_t *faces, Events *events)
{
    bool saving = position->phase == PHASE_HITS;
    const char *nothing = saving ? "a save" : "a miss";
    Text roll = {0};
    frontier_write_roll(throw, faces, saving && throw->dice > 1 ? "all saved" : nothing, &roll);
    Json *json = event_begin(events, type, side_of(id), "%s%s threw %s.",
                             saving ? throw->dice > 1 ? "For the hits, " : "For the hit, " : "", PIECE(id),
                             text_string(&roll));
    frontier_put_piece(json, "piece", setup, position, id, position->pieces[id]);
    frontier_put_throw(json, "throw", setup, throw, faces, nothing);
    text_free(&roll);
    return json;
}

static void tell_shooting(const Setup *setup, const Position *position, const uint8_t *faces, Events *events)
{
    int target = piece_at(position, position->target);
    Encounter shot = shot_of(setup, position, position->subject, target);
    Throw throw = frontier_throw(setup, position, &shot);
    Json *json = begin_roll(setup, position, "shooting", position->subject, &throw, faces, events);
    frontier_put_piece(json, "target", setup, position, target, position->pieces[target]);
    event_end(events);
}

static void tell_hits(const Setup *setup, const Position *position, const uint8_t *faces, Events *events)
{
    int id = position->strike.target;
    Throw throw = frontier_hit_throw(setup, troop_of(setup, position, id), position->strike.effect.hits);
    begin_roll(setup, position, "hits", id, &throw, faces, events);
    event_end(events);
}

/* Begins an event that one piece underwent. */
static Json *begin_piece(const Setup *setup, const Position *position, const char *type, int id, Phrase what,
                         Events *events)
{
    Json *json = event_begin(events, type, side_of(id), "%s at %s %s.", PIECE(id),
                             SQUARE(position->pieces[id].square), what.text);
    frontier_put_piece(json, "piece", setup, position, id, position->pieces[id]);
    return json;
}

static void tell_damage(const Setup *setup, const Position *position, const Event *event, Events *events)
{
    static const char *const reasons[] = {"hits", "no-retreat", "stood"};
    static const char *const preludes[] = {"", "could not retreat, and ", "stood fast, and "};
    int left = event->fatal ? 0 : position->strengths[event->id];
    Phrase what =
        left ? phrase_of("%slost %d strength, leaving %d", preludes[event->reason], event->points, left)
             : phrase_of("%shad no strength left", preludes[event->reason]);
    Json *json = begin_piece(setup, position, "damage", event->id, what, events);
    put_string(json, "reason", reasons[event->reason]);
    put_int(json, "loss", event->points);
    put_int(json, "strength", left);
    event_end(events);
}

static void tell_retreat(const Setup *setup, const Position *position, const Event *event, Events *events)
{
    Json *json = event_begin(events, "retreat", side_of(event->id), "%s retreated from %s to %s.",
                             PIECE(event->id), SQUARE(event->decision.from), PLACE(event->decision.to));
    frontier_put_piece(json, "piece", setup, position, event->id, position->pieces[event->id]);
    put_string(json, "from", SQUARE(event->decision.from));
    event_end(events);
}

void frontier_tell_house(const Setup *setup, const Position *position, const Event *event, Events *events)
{
    if (event->type == EVENT_ACTIVATIONS) {
        tell_activations(setup, position, event->faces, events);
    } else if (event->type == EVENT_SHOOT) {
        tell_shoot(setup, position, events);
    } else if (event->type == EVENT_SHOOTING) {
        tell_shooting(setup, position, event->faces, events);
    } else if (event->type == EVENT_HITS) {
        tell_hits(setup, position, event->faces, events);
    } else if (event->type == EVENT_DAMAGE) {
        tell_damage(setup, position, event, events);
    } else if (event->type == EVENT_RETREAT) {
        tell_retreat(setup, position, event, events);
    } else if (event->type == EVENT_EXHAUSTION) {
        event_begin(events, "exhaustion", event->id,
                    "Exhaustion: %s lost %d%% of the army's strength or more, and may attack no more.",
                    SIDE(event->id), setup->forces[event->id].exhausted_at);
        event_end(events);
    } else {
        bool pin = event->type == EVENT_PIN;
        begin_piece(setup, position, pin ? "pin" : "rally", event->id,
                    phrase_of(pin ? "went to ground, pinned" : "rallied"), events);
        event_end(events);
    }
}

/* The events of the order of play and of movement. */
#include "games/frontier/rules/movement.h"
#include "games/frontier/show/show.h"
#include "games/frontier/show/surprises.h"

static void tell_deployment(const Setup *setup, int side, Events *events)
{
    event_begin(events, "deployment", side, "Deployment: %s.", SIDE(side));
    event_end(events);
}

static void tell_sequence(const Setup *setup, const Position *position, Events *events)
{
    int round = position->common.round;
    Json *json = event_begin(events, "round", NOBODY, "Sequence %d of %d%s.", round, setup->common.limit,
                             round == setup->common.limit ? ", the last" : "");
    put_int(json, "round", round);
    event_end(events);
}

static void tell_initiative(const Setup *setup, const Position *position, const uint8_t *faces,
                            Events *events)
{
    if (!faces)
        return;
    int first = position->first;
    Json *json = first == NOBODY ? event_begin(events, "initiative", NOBODY,
                                               "Both sides threw a %d, and must throw again.", faces[RED])
                                 : event_begin(events, "initiative", first,
                                               "%s won the first turn, with a %d against a %d.", SIDE(first),
                                               faces[first], faces[enemy_of(first)]);
    put_object(json, "faces");
    put_int(json, "red", faces[RED]);
    put_int(json, "blue", faces[BLUE]);
    put_close(json);
    event_end(events);
}

static void tell_turn(const Setup *setup, int side, Events *events)
{
    event_begin(events, "turn", side, "%s to move.", SIDE(side));
    event_end(events);
}

static void tell_arrival(const Setup *setup, const Position *position, int id, Events *events)
{
    Piece piece = position->pieces[id];
    if (position->waiting[side_of(id)] & slot_bit(id)) {
        if (frontier_unseen(setup, position, side_of(id)) & slot_bit(id))
            return;
        Json *json = event_begin(events, "delay", side_of(id), "%s found no room to arrive, and must wait.",
                                 PIECE(id));
        put_object(json, "unit");
        frontier_put_unit(json, setup, position, id, piece.troop);
        put_close(json);
    } else {
        Json *json =
            event_begin(events, "arrival", side_of(id), "%s arrived at %s.", PIECE(id), PLACE(piece.square));
        frontier_put_piece(json, "piece", setup, position, id, piece);
    }
    event_end(events);
}

/* Begins the event of a move or a setting. `verb` is what a piece did that left its square. */
static Json *begin_shift(const Setup *setup, const Position *position, Decision shift, const char *verb,
                         const char *remark, Events *events)
{
    int id = piece_at(position, shift.from);
    Piece piece = position->pieces[id];
    const char *type = frontier_verb_names[shift.verb];
    const char *facing = facing_name(setup, shift.facing);
    Json *json = shift.to == shift.from
                     ? event_begin(events, type, side_of(id), "%s at %s turned to face %s%s.", PIECE(id),
                                   SQUARE(shift.from), facing, remark)
                     : event_begin(events, type, side_of(id), "%s %s from %s to %s, facing %s%s.", PIECE(id),
                                   verb, SQUARE(shift.from), PLACE(shift.to), facing, remark);
    frontier_put_piece(json, "piece", setup, position, id,
                       (Piece){(uint16_t)shift.to, (uint8_t)shift.facing, piece.troop});
    put_string(json, "fromFacing", facing_name(setup, piece.facing));
    return json;
}

static void tell_set(const Setup *setup, const Position *position, Decision set, Events *events)
{
    Json *json = begin_shift(setup, position, set, "redeployed", "", events);
    put_string(json, "from", SQUARE(set.from));
    event_end(events);
}

static void tell_move(const Setup *setup, const Position *position, Decision move, Events *events)
{
    int id = piece_at(position, move.from);
    bool breaks = in_contact(setup, position, id) && breaks_contact(setup, position, id, move.to);
    Phrase remark = phrase_of("%s", breaks ? ", and broke contact" : "");
    if (engages(setup, position, side_of(id), move.to, move.facing))
        remark =
            phrase_of(", and engaged %s", PIECE(piece_at(position, beside(setup, move.to, move.facing))));
    Json *json = begin_shift(setup, position, move, "moved", remark.text, events);
    frontier_put_path(json, setup, position, id, move.to);
    put_bool(json, "breaksContact", breaks);
    event_end(events);
}

static void tell_face(const Setup *setup, const Position *position, int id, int faced, Events *events)
{
    Piece piece = position->pieces[id];
    Json *json = event_begin(events, "face", side_of(id), "%s at %s turned %s to meet the attack.", PIECE(id),
                             SQUARE(piece.square), facing_name(setup, piece.facing));
    frontier_put_piece(json, "piece", setup, position, id, piece);
    put_string(json, "fromFacing", facing_name(setup, faced));
    event_end(events);
}

static void tell_leave(const Setup *setup, const Position *position, int id, int points, Events *events)
{
    Json *json = event_begin(events, "leave", side_of(id), "%s left the board at %s, for %d point%s.",
                             PIECE(id), PLACE(position->pieces[id].square), points, plural(points));
    frontier_put_piece(json, "piece", setup, position, id, position->pieces[id]);
    put_int(json, "points", points);
    event_end(events);
}

/* For an objective that has just become nobody's. */
static bool is_contested(const Setup *setup, const Position *position, int index)
{
    for (Slots set = position->standing[RED] & ~position->blinds[RED]; set; set = rest_of(set))
        if (setup->ground[position->pieces[first_id(RED, set)].square].objective == index + 1)
            return true;
    return false;
}

static void tell_objective(const Setup *setup, const Position *position, int index, int previous,
                           Events *events)
{
    const Objective *objective = &setup->objectives[index];
    int holder = position->holder[index];
    Json *json = holder == NOBODY
                     ? event_begin(events, "objective", NOBODY, "%s no longer held %s, which %s.",
                                   SIDE(previous), PLACE(objective->square),
                                   is_contested(setup, position, index) ? "was contested" : "stood empty")
                     : event_begin(events, "objective", holder, "%s took %s, worth %d point%s.", SIDE(holder),
                                   PLACE(objective->square), objective->points, plural(objective->points));
    put_string(json, "square", SQUARE(objective->square));
    put_int(json, "points", objective->points);
    put_string(json, "previous", side_word(previous));
    event_end(events);
}

/* What the umpire did, up to the square. */
static Phrase overruling_phrase(const Setup *setup, const Position *position, int id, Overruling is)
{
    const char *facing = facing_name(setup, is.facing);
    switch (is.what) {
    case UMPIRE_PLACE:
        return phrase_of("placed %s, facing %s, at", PIECE(id), facing);
    case UMPIRE_REMOVE:
        return phrase_of("removed %s, as a loss, from", PIECE(id));
    case UMPIRE_TURN:
        return phrase_of("turned %s to face %s at", PIECE(id), facing);
    case UMPIRE_MOVE:
        return phrase_of("moved %s, facing %s, from %s to", PIECE(id), facing, SQUARE(is.from));
    case UMPIRE_ARRIVE:
        return phrase_of("brought on %s, facing %s, at", PIECE(id), facing);
    case UMPIRE_REVEAL:
        return phrase_of("revealed %s under the blind at", frontier_revealed_phrase(setup, is.troop).text);
    case UMPIRE_HOLDER:
        return phrase_of("made %s the holder of", is.side == NOBODY ? "nobody" : SIDE(is.side));
    case UMPIRE_STRENGTH:
        return phrase_of("gave a strength of %d to %s at", is.strength, PIECE(id));
    default:
        return phrase_of("%s %s at", is.what == UMPIRE_PIN ? "pinned" : "unpinned", PIECE(id));
    }
}

static void tell_overruling(const Setup *setup, const Position *position, int id, Overruling is,
                            Events *events)
{
    Phrase what = overruling_phrase(setup, position, id, is);
    Json *json = event_begin(events, "overruling", is.what == UMPIRE_HOLDER ? is.side : side_of(id),
                             "The umpire %s %s.", what.text, PLACE(is.square));
    put_string(json, "what", frontier_overruling_names[is.what]);
    put_string(json, "square", SQUARE(is.square));
    event_end(events);
}

static void tell_end(const Setup *setup, const Position *position, Events *events)
{
    Text result = {0};
    frontier_write_result(setup, position, &result);
    Json *json = event_begin(events, "end", position->common.result, "%s", text_string(&result));
    put_outcome(json, &setup->common, &position->common);
    event_end(events);
    event_free_text(events, &result);
}

static void tell_surprise(const Setup *setup, const Position *position, const Event *event, Events *events)
{
    if (event->type == EVENT_COLUMN)
        frontier_tell_column(setup, position, event->faces[0], events);
    else if (event->type == EVENT_WAVE)
        frontier_tell_wave(setup, position, event->id, events);
    else if (event->type == EVENT_SPOT)
        frontier_tell_spot(setup, position, event->id, event->before, events);
    else if (event->type == EVENT_REVEAL)
        frontier_tell_reveal(setup, position, event->faces, events);
    else
        frontier_tell_earning(setup, position, event->id, events);
}

static void count_event(const Setup *setup, const Position *position, const Event *event, Events *events)
{
    int id = event->type == EVENT_ATTACK || event->type == EVENT_SHOOT ? position->subject : event->id;
    const Piece *piece = &position->pieces[id];
    if (event->type == EVENT_REMOVAL)
        event_mark(events, MARK_LOSS, side_of(id), piece->troop, square_number(setup, piece->square));
    else if (event->type == EVENT_ATTACK)
        event_mark(events, MARK_FIGHT, side_of(id), piece->troop,
                   square_number(setup, front_of(setup, position, id)));
    else if (event->type == EVENT_SHOOT)
        event_mark(events, MARK_FIGHT, side_of(id), piece->troop, square_number(setup, position->target));
    else if (event->type == EVENT_INITIATIVE && position->first != NOBODY)
        event_mark(events, MARK_FIRST, position->first, -1, -1);
    else if (event->type == EVENT_OBJECTIVE && position->holder[id] != NOBODY)
        event_mark(events, MARK_CAPTURE, position->holder[id], -1,
                   square_number(setup, setup->objectives[id].square));
}

void frontier_tell(const Scenario *scenario, const State *state, const void *data, Events *events)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    const Event *event = data;
    count_event(setup, position, event, events);
    if (!events_told(events))
        return;
    if (event->type == EVENT_DEPLOYMENT)
        tell_deployment(setup, state->mover, events);
    else if (event->type == EVENT_SEQUENCE)
        tell_sequence(setup, position, events);
    else if (event->type == EVENT_INITIATIVE)
        tell_initiative(setup, position, event->faces, events);
    else if (event->type >= EVENT_COLUMN && event->type <= EVENT_EARNING)
        tell_surprise(setup, position, event, events);
    else if (event->type > EVENT_END)
        frontier_tell_house(setup, position, event, events);
    else if (event->type == EVENT_TURN)
        tell_turn(setup, state->mover, events);
    else if (event->type == EVENT_ARRIVAL)
        tell_arrival(setup, position, event->id, events);
    else if (event->type == EVENT_SET)
        tell_set(setup, position, event->decision, events);
    else if (event->type == EVENT_MOVE)
        tell_move(setup, position, event->decision, events);
    else if (event->type == EVENT_FACE)
        tell_face(setup, position, event->id, event->before, events);
    else if (event->type == EVENT_LEAVE)
        tell_leave(setup, position, event->id, event->points, events);
    else if (event->type == EVENT_OBJECTIVE)
        tell_objective(setup, position, event->id, event->before, events);
    else if (event->type == EVENT_OVERRULING)
        tell_overruling(setup, position, event->id, event->overruling, events);
    else if (event->type == EVENT_END)
        tell_end(setup, position, events);
    else
        frontier_tell_combat(setup, position, event, events);
}

/* Tells the events of a turn and the umpire's, and marks those that the lab counts. */
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/divisions.h"
#include "games/marnon/show/show.h"

static void tell_initiative(const Setup *setup, const uint8_t *faces, Events *events)
{
    int higher = faces[RED] > faces[BLUE] ? RED : BLUE;
    Json *json = faces[RED] == faces[BLUE]
                     ? event_begin(events, "initiative", NOBODY, "Both sides rolled %d, and must roll again.",
                                   faces[RED])
                     : event_begin(events, "initiative", higher, "%s won the initiative, %d to %d.",
                                   army_name(setup, higher), faces[higher], faces[enemy_of(higher)]);
    put_by_side(json, "faces", faces[RED], faces[BLUE]);
}

static void tell_activations(const Setup *setup, const Event *event, Events *events)
{
    DicedNumber rule = setup->armies[event->side].activations;
    int count = diced_number_total(rule, event->faces);
    Json *json =
        event_begin(events, "activations", event->side, "%s %s %d activation%s.",
                    army_name(setup, event->side), rule.dice ? "rolled" : "had", count, plural(count));
    put_int(json, "count", count);
    marnon_put_faces(json, event->faces, rule.dice);
}

static void tell_reinforcement(const Setup *setup, const Event *event, Events *events)
{
    Json *json = event_begin(
        events, "reinforcement", event->side, "%s received %s in %s.", army_name(setup, event->side),
        marnon_force_phrase(setup, event->side, event->force).text, area_name(setup, event->to));
    marnon_put_area(json, "area", setup, event->to);
    marnon_put_force(json, "force", setup, event->side, event->force);
}

static void tell_revenue(const Setup *setup, const Position *position, int side, Events *events)
{
    int gained = marnon_revenue(setup, position, side), funds = position->funds[side] + gained;
    Json *json = event_begin(events, "revenue", side, "%s drew a revenue of %d CU, making %d CU.",
                             army_name(setup, side), gained, funds);
    put_int(json, "gained", gained);
    put_int(json, "funds", funds);
}

static void tell_march(const Setup *setup, const Event *march, Events *events)
{
    int side = march->side;
    const char *verb = force_mounted(march->force) ? "sent" : "marched";
    Json *json =
        event_begin(events, "march", side, "%s %s %s%s from %s to %s.", army_name(setup, side),
                    crossing_between(setup, march->from, march->to) < 0 ? verb : "shipped",
                    marnon_force_phrase(setup, side, march->force).text, march->onward ? " onward" : "",
                    area_name(setup, march->from), area_name(setup, march->to));
    marnon_put_route(json, setup, march->from, march->to);
    marnon_put_force(json, "force", setup, side, march->force);
    put_bool(json, "onward", march->onward);
}

static void tell_works(const Setup *setup, const Position *position, int side, int town, Events *events)
{
    int stage = position->works[town] + 1;
    bool done = stage == setup->rules.works;
    Json *json =
        done ? event_begin(events, "works", side, "%s completed the works at %s, which is now a fortress.",
                           army_name(setup, side), area_name(setup, town))
             : event_begin(events, "works", side, "%s built stage %d of %d of the works at %s.",
                           army_name(setup, side), stage, setup->rules.works, area_name(setup, town));
    marnon_put_area(json, "area", setup, town);
    put_int(json, "stage", stage);
    put_int(json, "needed", setup->rules.works);
    put_bool(json, "fortified", done);
}

static void tell_bridge(const Setup *setup, const Event *bridge, Events *events)
{
    Json *json = event_begin(events, "bridge", bridge->side, "%s bridged the river from %s to %s.",
                             army_name(setup, bridge->side), area_name(setup, bridge->from),
                             area_name(setup, bridge->to));
    marnon_put_route(json, setup, bridge->from, bridge->to);
}

static void tell_halt(const Setup *setup, const Position *position, int side, Events *events)
{
    bool raising = position->phase == PHASE_RAISING;
    Phrase rest = {""};
    if (raising && position->funds[side])
        rest = phrase_of(", and %s %d CU", setup->rules.savings ? "kept" : "lost the unspent",
                         (int)position->funds[side]);
    if (!raising && position->activations)
        rest = phrase_of(", with %d unused", position->activations);
    const char *phase = raising ? "raising" : "activations";
    Json *json =
        event_begin(events, "halt", side, "%s ended the %s%s.", army_name(setup, side), phase, rest.text);
    put_string(json, "phase", phase);
}

static void tell_funds(const Setup *setup, const Position *position, const Event *roll, Events *events)
{
    int gained = 0;
    for (int i = 0; i < position->state.dice; i++)
        gained += roll->faces[i];
    int funds = position->funds[roll->side] + gained;
    Json *json = event_begin(events, "funds", roll->side, "%s rolled %d for funds, making %d CU.",
                             army_name(setup, roll->side), gained, funds);
    marnon_put_faces(json, roll->faces, position->state.dice);
    put_int(json, "gained", gained);
    put_int(json, "funds", funds);
}

static void tell_raising(const Setup *setup, const Position *position, const Event *raising, Events *events)
{
    int side = raising->side;
    int cost = raising->force.troops ? kind_cost(&setup->rules, troops_kind(raising->force.troops)) : 0;
    Json *json = event_begin(
        events, "raise", side, "%s %s %s in %s.", army_name(setup, side), cost ? "raised" : "brought back",
        marnon_force_phrase(setup, side, raising->force).text, area_name(setup, raising->to));
    marnon_put_area(json, "area", setup, raising->to);
    marnon_put_force(json, "force", setup, side, raising->force);
    put_int(json, "cost", cost);
    put_int(json, "funds", position->funds[side] - cost);
}

static void tell_capture(const Setup *setup, const Position *position, int side, int area, Events *events)
{
    bool capital = setup->armies[enemy_of(side)].capital == area;
    bool works = position->works[area] && position->works[area] != FORTIFIED;
    Json *json = event_begin(events, "capture", side, "%s took %s%s.%s", army_name(setup, side),
                             area_name(setup, area), capital ? ", the enemy's capital" : "",
                             works ? " Its unfinished works were lost." : "");
    marnon_put_area(json, "area", setup, area);
    put_string(json, "previous", side_word(position->holder[area]));
}

static void tell_end(const Setup *setup, const Position *position, Events *events)
{
    Text text = {0};
    marnon_write_result(setup, position, &text);
    Json *json = event_begin(events, "end", position->state.result, "%s", text_string(&text));
    put_outcome(json, &setup->scenario, &position->state);
    text_free(&text);
}

static void tell_overruling(const Setup *setup, const Position *position, const Event *event, Events *events)
{
    int side = event->side, area = event->type == EVENT_UMPIRE_FUNDS ? NO_AREA : event->to;
    const char *army = side == NOBODY ? "nobody" : army_name(setup, side),
               *place = area_name(setup, event->to);
    Phrase what;
    if (event->type == EVENT_UMPIRE_PLACE)
        what = phrase_of("places %s in %s for %s", marnon_force_phrase(setup, side, event->force).text, place,
                         army);
    else if (event->type == EVENT_UMPIRE_REMOVE)
        what = phrase_of("removes %s from %s", marnon_force_phrase(setup, side, event->force).text, place);
    else if (event->type == EVENT_UMPIRE_NEUTRAL)
        what = phrase_of("places %s in %s as a neutral garrison",
                         marnon_force_phrase(setup, side, event->force).text, place);
    else if (event->type == EVENT_UMPIRE_CROSSING)
        what = phrase_of("sets the troops that %s may still ship between %s and %s this turn at %d", army,
                         area_name(setup, event->from), place,
                         position->berths[side][crossing_between(setup, event->from, area)]);
    else if (event->type == EVENT_UMPIRE_FUNDS)
        what = phrase_of("sets %s's funds at %d CU", army, (int)position->funds[side]);
    else
        what = phrase_of("makes %s the holder of %s", army, place);
    marnon_put_area(event_begin(events, "overruling", side, "The umpire %s.", what.text), "area", setup,
                    area);
}

/* Begins the event and adds its keys. */
static void tell(const Setup *setup, const Position *position, const Event *event, Events *events)
{
    int side = event->side, round = position->state.round, chooser = position->state.actor;
    if (event->type == EVENT_TURN)
        put_int(event_begin(events, "round", NOBODY, "Turn %d begins.", round), "round", round);
    else if (event->type == EVENT_INITIATIVE)
        tell_initiative(setup, event->faces, events);
    else if (event->type == EVENT_FIRST)
        event_begin(events, "first", side, "%s chose to go %s.", army_name(setup, chooser),
                    side == chooser ? "first" : "second");
    else if (event->type == EVENT_ACTIVATIONS)
        tell_activations(setup, event, events);
    else if (event->type == EVENT_REINFORCEMENT)
        tell_reinforcement(setup, event, events);
    else if (event->type == EVENT_REVENUE)
        tell_revenue(setup, position, side, events);
    else if (event->type == EVENT_MARCH)
        tell_march(setup, event, events);
    else if (event->type == EVENT_WORKS)
        tell_works(setup, position, side, event->to, events);
    else if (event->type == EVENT_BRIDGE)
        tell_bridge(setup, event, events);
    else if (event->type == EVENT_HALT)
        tell_halt(setup, position, side, events);
    else if (event->type == EVENT_FUNDS)
        tell_funds(setup, position, event, events);
    else if (event->type == EVENT_RAISE)
        tell_raising(setup, position, event, events);
    else if (event->type == EVENT_CAPTURE)
        tell_capture(setup, position, side, event->to, events);
    else if (event->type == EVENT_END)
        tell_end(setup, position, events);
    else if (event->type >= EVENT_UMPIRE_PLACE)
        tell_overruling(setup, position, event, events);
    else
        marnon_tell_combat(setup, position, event, events);
}

static void mark(const Position *position, const Event *event, Events *events)
{
    if (event->type == EVENT_FIRST)
        event_mark(events, MARK_FIRST, event->side, -1, -1);
    else if (event->type == EVENT_CAPTURE)
        event_mark(events, MARK_CAPTURE, event->side, -1, event->to);
    else if (event->type == EVENT_ATTACK)
        event_mark(events, MARK_FIGHT, event->side, -1, position->combat.to);
    else if (event->type == EVENT_LOSSES && event->side != NOBODY)
        for (int kind = 0; kind <= LEADER; kind++)
            for (int i = force_count(event->force, kind); i > 0; i--)
                event_mark(events, MARK_LOSS, event->side, kind, event->from);
}

void marnon_tell(const Scenario *scenario, const State *state, const void *data, Events *events)
{
    const Event *event = data;
    const Area *area = &setup_of(scenario)->areas[event->to];
    if (events->journal)
        divisions_follow(setup_of(scenario), position_of(state), event, events->journal);
    /* Taking ground that is no town and scores nothing is not news. */
    if (event->type == EVENT_CAPTURE && !area_is_town(area) && !area->points)
        return;
    mark(position_of(state), event, events);
    if (!events_told(events))
        return;
    tell(setup_of(scenario), position_of(state), event, events);
    divisions_tell(event, events);
    event_end(events);
}

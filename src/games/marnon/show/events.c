/* The events of a turn, outside combat. */
#include "games/marnon/show/report.h"

#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

void marnon_report_turn(const Position *position, Events *events)
{
    if (!events_told(events))
        return;
    put_int(event_begin(events, "round", NOBODY, "Turn %d begins.", position->state.round), "round",
            position->state.round);
    event_end(events);
}

static void report_initiative(const Setup *setup, const uint8_t *faces, Events *events)
{
    int higher = faces[RED] > faces[BLUE] ? RED : BLUE;
    Json *json = faces[RED] == faces[BLUE]
                     ? event_begin(events, "initiative", NOBODY, "Both sides roll %d, and must roll again.",
                                   faces[RED])
                     : event_begin(events, "initiative", higher, "%s wins the initiative, %d to %d.",
                                   army_name(setup, higher), faces[higher], faces[enemy_of(higher)]);
    put_object(json, "faces");
    put_int(json, "red", faces[RED]);
    put_int(json, "blue", faces[BLUE]);
    put_close(json);
    event_end(events);
}

static void report_funds(const Setup *setup, const Position *position, const uint8_t *faces, Events *events)
{
    int side = position->state.mover;
    int gained = 0;
    for (int i = 0; i < position->state.dice; i++)
        gained += faces[i];
    int funds = position->funds[side] + gained;
    Json *json = event_begin(events, "funds", side, "%s rolls %d for funds, and has %d CU.",
                             army_name(setup, side), gained, funds);
    marnon_put_faces(json, faces, position->state.dice);
    put_int(json, "gained", gained);
    put_int(json, "funds", funds);
    event_end(events);
}

void marnon_report_roll(const Setup *setup, const Position *position, const uint8_t *faces, Events *events)
{
    if (!events_told(events))
        return;
    if (position->phase == PHASE_INITIATIVE) {
        report_initiative(setup, faces, events);
    } else if (position->phase == PHASE_INCOME) {
        report_funds(setup, position, faces, events);
    } else if (position->phase == PHASE_ACTIVATION_ROLL) {
        int side = position->state.mover;
        Json *json = event_begin(events, "activations", side, "%s has %d activation%s.",
                                 army_name(setup, side), faces[0], plural(faces[0]));
        put_int(json, "count", faces[0]);
        event_end(events);
    }
}

static void report_halt(const Setup *setup, const Position *position, Events *events)
{
    int side = position->state.mover;
    bool raising = position->phase == PHASE_RAISING;
    Phrase rest = {""};
    if (raising && position->funds[side])
        phrase_add(&rest, ", and %s %d CU", setup->rules.savings ? "keeps" : "loses its unspent",
                   (int)position->funds[side]);
    if (!raising && position->activations)
        phrase_add(&rest, ", with %d unused", position->activations);
    const char *phase = raising ? "raising" : "activations";
    Json *json =
        event_begin(events, "halt", side, "%s ends its %s%s.", army_name(setup, side), phase, rest.text);
    put_string(json, "phase", phase);
    event_end(events);
}

static void report_works(const Setup *setup, const Position *position, int town, Events *events)
{
    int side = position->state.mover;
    int stage = position->works[town] + 1;
    bool done = stage == setup->rules.works;
    Json *json =
        done ? event_begin(events, "works", side, "%s completes the works at %s, which is now a fortress.",
                           army_name(setup, side), area_name(setup, town))
             : event_begin(events, "works", side, "%s builds stage %d of %d of the works at %s.",
                           army_name(setup, side), stage, setup->rules.works, area_name(setup, town));
    marnon_put_area(json, "area", setup, town);
    put_int(json, "stage", stage);
    put_int(json, "needed", setup->rules.works);
    put_bool(json, "fortified", done);
    event_end(events);
}

static void report_bridge(const Setup *setup, int side, Decision decision, Events *events)
{
    Json *json =
        event_begin(events, "bridge", side, "%s bridges the river from %s to %s.", army_name(setup, side),
                    area_name(setup, decision.from), area_name(setup, decision.to));
    marnon_put_route(json, setup, decision.from, decision.to);
    event_end(events);
}

static void report_raising(const Setup *setup, const Position *position, Decision decision, Events *events)
{
    int side = position->state.mover;
    int cost = decision.force.troops ? kind_cost(troops_kind(decision.force.troops)) : 0;
    Json *json = event_begin(
        events, "raise", side, "%s %s %s in %s.", army_name(setup, side), cost ? "raises" : "brings back",
        marnon_force_phrase(setup, side, decision.force).text, area_name(setup, decision.to));
    marnon_put_area(json, "area", setup, decision.to);
    marnon_put_force(json, "force", setup, side, decision.force);
    put_int(json, "cost", cost);
    put_int(json, "funds", position->funds[side] - cost);
    event_end(events);
}

static void report_order(const Setup *setup, int chooser, bool second, Events *events)
{
    int first = second ? enemy_of(chooser) : chooser;
    event_mark(events, MARK_FIRST, first, -1, -1);
    if (!events_told(events))
        return;
    event_begin(events, "first", first, "%s chooses to go %s.", army_name(setup, chooser),
                second ? "second" : "first");
    event_end(events);
}

void marnon_report_deed(const Setup *setup, const Position *position, Decision decision, Events *events)
{
    if (decision.verb == DO_FIRST || decision.verb == DO_SECOND)
        report_order(setup, position->state.actor, decision.verb == DO_SECOND, events);
    if (!events_told(events))
        return;
    if (decision.verb == DO_END)
        report_halt(setup, position, events);
    else if (decision.verb == DO_FORTIFY)
        report_works(setup, position, decision.to, events);
    else if (decision.verb == DO_BRIDGE)
        report_bridge(setup, position->state.mover, decision, events);
    else if (decision.verb == DO_RAISE)
        report_raising(setup, position, decision, events);
}

void marnon_report_march(const Setup *setup, const Position *position, Decision step, bool onward,
                         Events *events)
{
    if (!events_told(events))
        return;
    int side = position->state.mover;
    Json *json = event_begin(events, "march", side, "%s %s %s%s from %s to %s.", army_name(setup, side),
                             force_mounted(step.force) ? "sends" : "marches",
                             marnon_force_phrase(setup, side, step.force).text, onward ? " onward" : "",
                             area_name(setup, step.from), area_name(setup, step.to));
    marnon_put_route(json, setup, step.from, step.to);
    marnon_put_force(json, "force", setup, side, step.force);
    put_bool(json, "onward", onward);
    event_end(events);
}

void marnon_report_capture(const Setup *setup, const Position *position, int side, int area, Events *events)
{
    if (!area_is_town(&setup->areas[area]) && !setup->areas[area].points)
        return;
    event_mark(events, MARK_CAPTURE, side, -1, area);
    if (!events_told(events))
        return;
    bool capital = setup->armies[enemy_of(side)].capital == area;
    bool works = position->works[area] && position->works[area] != FORTIFIED;
    Json *json = event_begin(events, "capture", side, "%s takes %s%s.%s", army_name(setup, side),
                             area_name(setup, area), capital ? ", the enemy's capital" : "",
                             works ? " Its unfinished works are lost." : "");
    marnon_put_area(json, "area", setup, area);
    put_string(json, "previous", side_word(position->holder[area]));
    event_end(events);
}

void marnon_report_end(const Setup *setup, const Position *position, Events *events)
{
    if (!events_told(events))
        return;
    int result = position->state.result;
    Text text = {0};
    marnon_write_result(setup, position, &text);
    Json *json = event_begin(events, "end", result == DRAW ? NOBODY : result, "%s", text_string(&text));
    put_outcome(json, &setup->scenario, &position->state);
    event_end(events);
    text_free(&text);
}

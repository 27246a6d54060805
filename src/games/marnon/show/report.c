/* The events of a turn, outside combat. */
#include "games/marnon/show/report.h"

#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

void marnon_report_turn(const War *war, Events *events)
{
    if (!events_told(events))
        return;
    put_int(event_begin(events, "round", NOBODY, "Turn %d begins.", war->state.round), "round",
            war->state.round);
    event_end(events);
}

static void report_initiative(const Theatre *theatre, const uint8_t *faces, Events *events)
{
    int higher = faces[RED] > faces[BLUE] ? RED : BLUE;
    Json *json = faces[RED] == faces[BLUE]
                     ? event_begin(events, "initiative", NOBODY, "Both sides roll %d, and must roll again.",
                                   faces[RED])
                     : event_begin(events, "initiative", higher, "%s wins the initiative, %d to %d.",
                                   army_name(theatre, higher), faces[higher], faces[enemy_of(higher)]);
    put_object(json, "faces");
    put_int(json, "red", faces[RED]);
    put_int(json, "blue", faces[BLUE]);
    put_close(json);
    event_end(events);
}

static void report_funds(const Theatre *theatre, const War *war, const uint8_t *faces, Events *events)
{
    int side = war->state.mover;
    int gained = 0;
    for (int i = 0; i < war->state.dice; i++)
        gained += faces[i];
    int funds = war->funds[side] + gained;
    Json *json = event_begin(events, "funds", side, "%s rolls %d for funds, and has %d CU.",
                             army_name(theatre, side), gained, funds);
    marnon_put_faces(json, faces, war->state.dice);
    put_int(json, "gained", gained);
    put_int(json, "funds", funds);
    event_end(events);
}

void marnon_report_roll(const Theatre *theatre, const War *war, const uint8_t *faces, Events *events)
{
    if (!events_told(events))
        return;
    if (war->phase == WAR_INITIATIVE) {
        report_initiative(theatre, faces, events);
    } else if (war->phase == WAR_INCOME) {
        report_funds(theatre, war, faces, events);
    } else if (war->phase == WAR_ACTIVATION_ROLL) {
        int side = war->state.mover;
        Json *json = event_begin(events, "activations", side, "%s has %d activation%s.",
                                 army_name(theatre, side), faces[0], plural_s(faces[0]));
        put_int(json, "count", faces[0]);
        event_end(events);
    }
}

static void report_halt(const Theatre *theatre, const War *war, Events *events)
{
    int side = war->state.mover;
    bool raising = war->phase == WAR_RAISING;
    Phrase rest = {""};
    if (raising && war->funds[side])
        marnon_phrase_add(&rest, ", and %s %d CU", theatre->rules.savings ? "keeps" : "loses its unspent",
                          (int)war->funds[side]);
    if (!raising && war->activations)
        marnon_phrase_add(&rest, ", with %d unused", war->activations);
    const char *phase = raising ? "raising" : "activations";
    Json *json =
        event_begin(events, "halt", side, "%s ends its %s%s.", army_name(theatre, side), phase, rest.text);
    put_string(json, "phase", phase);
    event_end(events);
}

static void report_works(const Theatre *theatre, const War *war, int town, Events *events)
{
    int side = war->state.mover;
    int stage = war->works[town] + 1;
    bool done = stage == theatre->rules.works;
    Json *json =
        done ? event_begin(events, "works", side, "%s completes the works at %s, which is now a fortress.",
                           army_name(theatre, side), area_name(theatre, town))
             : event_begin(events, "works", side, "%s builds stage %d of %d of the works at %s.",
                           army_name(theatre, side), stage, theatre->rules.works, area_name(theatre, town));
    marnon_put_area(json, "area", theatre, town);
    put_int(json, "stage", stage);
    put_int(json, "needed", theatre->rules.works);
    put_bool(json, "fortified", done);
    event_end(events);
}

static void report_bridge(const Theatre *theatre, int side, Deed deed, Events *events)
{
    Json *json =
        event_begin(events, "bridge", side, "%s bridges the river from %s to %s.", army_name(theatre, side),
                    area_name(theatre, deed.from), area_name(theatre, deed.to));
    marnon_put_route(json, theatre, deed.from, deed.to);
    event_end(events);
}

static void report_raising(const Theatre *theatre, const War *war, Deed deed, Events *events)
{
    int side = war->state.mover;
    int cost = deed.force.troops ? kind_cost(troops_kind(deed.force.troops)) : 0;
    Json *json = event_begin(
        events, "raise", side, "%s %s %s in %s.", army_name(theatre, side), cost ? "raises" : "brings back",
        marnon_force_phrase(theatre, side, deed.force).text, area_name(theatre, deed.to));
    marnon_put_area(json, "area", theatre, deed.to);
    marnon_put_force(json, "force", theatre, side, deed.force);
    put_int(json, "cost", cost);
    put_int(json, "funds", war->funds[side] - cost);
    event_end(events);
}

static void report_order(const Theatre *theatre, int chooser, bool second, Events *events)
{
    int first = second ? enemy_of(chooser) : chooser;
    event_mark(events, MARK_FIRST, first, -1, -1);
    if (!events_told(events))
        return;
    event_begin(events, "first", first, "%s chooses to go %s.", army_name(theatre, chooser),
                second ? "second" : "first");
    event_end(events);
}

void marnon_report_deed(const Theatre *theatre, const War *war, Deed deed, Events *events)
{
    if (deed.verb == DO_FIRST || deed.verb == DO_SECOND)
        report_order(theatre, war->state.actor, deed.verb == DO_SECOND, events);
    if (!events_told(events))
        return;
    if (deed.verb == DO_END)
        report_halt(theatre, war, events);
    else if (deed.verb == DO_FORTIFY)
        report_works(theatre, war, deed.to, events);
    else if (deed.verb == DO_BRIDGE)
        report_bridge(theatre, war->state.mover, deed, events);
    else if (deed.verb == DO_RAISE)
        report_raising(theatre, war, deed, events);
}

void marnon_report_march(const Theatre *theatre, const War *war, Deed step, bool onward, Events *events)
{
    if (!events_told(events))
        return;
    int side = war->state.mover;
    Json *json = event_begin(events, "march", side, "%s %s %s%s from %s to %s.", army_name(theatre, side),
                             force_mounted(step.force) ? "sends" : "marches",
                             marnon_force_phrase(theatre, side, step.force).text, onward ? " onward" : "",
                             area_name(theatre, step.from), area_name(theatre, step.to));
    marnon_put_route(json, theatre, step.from, step.to);
    marnon_put_force(json, "force", theatre, side, step.force);
    put_bool(json, "onward", onward);
    event_end(events);
}

void marnon_report_capture(const Theatre *theatre, const War *war, int side, int area, Events *events)
{
    if (!area_is_town(&theatre->areas[area]) && !theatre->areas[area].points)
        return;
    event_mark(events, MARK_CAPTURE, side, -1, area);
    if (!events_told(events))
        return;
    bool capital = theatre->armies[enemy_of(side)].capital == area;
    bool works = war->works[area] && war->works[area] != FORTIFIED;
    Json *json = event_begin(events, "capture", side, "%s takes %s%s.%s", army_name(theatre, side),
                             area_name(theatre, area), capital ? ", the enemy's capital" : "",
                             works ? " Its unfinished works are lost." : "");
    marnon_put_area(json, "area", theatre, area);
    put_string(json, "previous", side_word(war->holder[area]));
    event_end(events);
}

void marnon_report_end(const Theatre *theatre, const War *war, Events *events)
{
    if (!events_told(events))
        return;
    int result = war->state.result;
    Text text = {0};
    marnon_write_result(theatre, war, &text);
    Json *json = event_begin(events, "end", result == DRAW ? NOBODY : result, "%s", text_string(&text));
    put_outcome(json, &theatre->scenario, &war->state);
    event_end(events);
    text_free(&text);
}

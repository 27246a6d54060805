/* Events of every kind, for either game. */
#include "core/incidents/incidents.h"
#include "soak/invent.h"

static void add_any(Rng *rng, const char *const *words, int count, Text *out)
{
    text_printf(out, " %s", words[between(rng, 0, count - 1)]);
}

static void add_kinds(Rng *rng, const MapSize *map, Text *out)
{
    static const char *const troops[] = {"any", "any", "any-infantry", "command/wagon/any-cavalry"};
    static const char *const figures[] = {"any", "inf", "eng/leader", "cav/art"};
    add_any(rng, map->areas ? figures : troops, COUNT_OF(troops), out);
}

static void add_square(Rng *rng, const MapSize *map, char before, Text *out)
{
    text_printf(out, "%c%c", before, 'a' + between(rng, 0, map->width - 1));
    text_printf(out, "%d", between(rng, 1, map->height));
}

static void add_place(Rng *rng, const MapSize *map, Text *out)
{
    if (map->areas) {
        text_printf(out, " a%d", between(rng, 0, map->areas - 1));
        return;
    }
    add_square(rng, map, ' ', out);
    add_square(rng, map, ':', out);
}

static void add_deed(Rng *rng, const MapSize *map, Text *out)
{
    add_side(rng, out);
    if (one_in(rng, 2)) {
        text_add(out, map->areas || one_in(rng, 2) ? " loses" : " leaves");
        add_number(rng, 1, 2, out);
        add_kinds(rng, map, out);
        return;
    }
    text_add(out, " holds");
    add_place(rng, map, out);
    if (one_in(rng, 2)) {
        text_add(out, " with");
        add_kinds(rng, map, out);
    }
    text_printf(out, " for %d", mostly(rng, 1, 2, MOST_NEEDED));
}

static void add_trigger(Rng *rng, const MapSize *map, int events, Text *out)
{
    int kind = between(rng, WHEN_ROUND, WHEN_LEAVES);
    text_add(out, " when");
    if (kind == WHEN_EACH) {
        text_add(out, " each turn");
    } else if (kind == WHEN_AFTER) {
        text_printf(out, " after e%d", between(rng, 1, events));
        add_number(rng, 1, 2, out);
    } else if (kind < WHEN_EACH) {
        text_printf(out, " %sturn %d", kind == WHEN_FROM ? "from " : "", mostly(rng, 1, 4, MOST_ROUNDS));
    } else {
        add_deed(rng, map, out);
    }
    if (one_in(rng, 2))
        text_printf(out, " on %d+", between(rng, 2, 6));
}

static void add_arrival(Rng *rng, const MapSize *map, Text *out)
{
    static const char *const troops[] = {"infantry", "cavalry", "field-gun", "command", "wagon"};
    static const char *const forces[] = {"1inf", "2cav 1art", "1eng", "99inf"};
    text_add(out, " bring");
    add_side(rng, out);
    if (map->areas) {
        add_place(rng, map, out);
        add_any(rng, forces, COUNT_OF(forces) - !one_in(rng, 20), out);
        return;
    }
    add_any(rng, troops, COUNT_OF(troops), out);
    add_square(rng, map, ' ', out);
    text_add(out, one_in(rng, 2) ? " north" : " south");
}

static void add_ending(Rng *rng, Text *out)
{
    static const char *const endings[] = {"end", "end", "end red wins", "end blue", "end draw"};
    add_any(rng, endings, COUNT_OF(endings), out);
}

/* An event leads only to a later one of its own LONGEST_CHAIN, so that no chain loops or is too long. */
static void add_consequence(Rng *rng, const MapSize *map, int event, int events, Text *out)
{
    int last = (event + LONGEST_CHAIN - 1) / LONGEST_CHAIN * LONGEST_CHAIN;
    last = last < events ? last : events;
    int kind = between(rng, THEN_TELL, event < last ? THEN_CALL : THEN_REMOVE);
    if (kind == THEN_TELL) {
        text_add(out, " tell News, with <b>, %s and # in it.");
    } else if (kind == THEN_SCORE) {
        text_add(out, " score");
        add_side(rng, out);
        text_printf(out, " %d", mostly(rng, 1, 3, MOST_NEEDED));
    } else if (kind == THEN_BRING) {
        add_arrival(rng, map, out);
    } else if (kind == THEN_REMOVE) {
        text_add(out, " remove");
        add_side(rng, out);
        text_add(out, one_in(rng, 3) ? "" : " 1");
        add_kinds(rng, map, out);
        text_add(out, " in");
        add_place(rng, map, out);
    } else if (kind == THEN_DRAW) {
        text_printf(out, " draw %s", one_in(rng, 2) ? "1" : "2d6 7-12");
        text_printf(out, " e%d 2 nothing", between(rng, event + 1, last));
        text_printf(out, " 4-6 e%d", between(rng, event + 1, last));
    } else {
        text_printf(out, " event e%d", between(rng, event + 1, last));
    }
}

static void add_change_of_ground(Rng *rng, const MapSize *map, Text *out)
{
    static const char *const paints[] = {"wood", "blocked", "river", "clear road", "clear river-line"};
    if (!map->areas) {
        add_any(rng, paints, COUNT_OF(paints), out);
        add_square(rng, map, ' ', out);
        return;
    }
    int area = between(rng, 1, map->areas - 1);
    text_printf(out, " cut a%d a%d", area, between(rng, 0, area - 1));
}

void invent_events(Rng *rng, const MapSize *map, Text *out)
{
    static const char *const repeats[] = {"", "", "again", "at most 2"};
    int events = mostly(rng, 1, 5, MOST_INCIDENTS);
    for (int event = 1; event <= events; event++) {
        text_printf(out, "event e%d", event);
        if (!one_in(rng, 5))
            add_trigger(rng, map, events, out);
        add_any(rng, repeats, COUNT_OF(repeats), out);
        if (one_in(rng, 4))
            text_printf(out, "\nsurprise e%d", event);
        for (int left = between(rng, 0, 3); left > 0; left--) {
            text_printf(out, "\nthen e%d", event);
            add_consequence(rng, map, event, events, out);
        }
        if (event == 1 && one_in(rng, 2)) {
            text_add(out, "\nif e1");
            add_change_of_ground(rng, map, out);
        }
        if (one_in(rng, 12)) {
            text_printf(out, "\nthen e%d", event);
            add_ending(rng, out);
        }
        text_add_char(out, '\n');
    }
}

void invent_event_directive(const Scenario *scenario, Rng *rng, Text *out)
{
    text_add(out, "umpire");
    if (one_in(rng, 20)) {
        add_ending(rng, out);
    } else if (scenario->incidents && one_in(rng, 2)) {
        text_printf(out, " event %s",
                    incident_at(scenario, between(rng, 0, incident_count(scenario) - 1))->name);
    } else if (one_in(rng, 2)) {
        text_add(out, " score");
        add_side(rng, out);
        add_number(rng, -3, 5, out);
    } else {
        text_add(out, " tell Rain.");
    }
}

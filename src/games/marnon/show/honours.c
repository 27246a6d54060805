/* The roll of honour: every division that there has been, with its history. */
#include <stdlib.h>
#include <string.h>

#include "games/marnon/show/divisions.h"

/* ---- Reading the journal. Each list is kept in a Text, for the sake of its growing. ---- */

static int by_precedence(const void *a, const void *b)
{
    const Division *one = a, *other = b;
    if (one->side != other->side || one->kind != other->kind)
        return (one->side - other->side) * TROOP_KINDS + one->kind - other->kind;
    return one->number < other->number ? -1 : 1;
}

/* Gives their number. */
static size_t list_divisions(const Journal *journal, Text *list)
{
    const Divisions *divisions = divisions_of(journal);
    text_add_bytes(list, (const char *)divisions->all, (size_t)divisions->count * sizeof(Division));
    for (FallenDivision fallen = {.earlier = divisions->fallen}; journal_entry(journal, fallen.earlier);) {
        memcpy(&fallen, journal_entry(journal, fallen.earlier), sizeof fallen);
        text_add_bytes(list, (const char *)&fallen.division, sizeof(Division));
    }
    size_t count = list->length / sizeof(Division);
    if (count)
        qsort(list->data, count, sizeof(Division), by_precedence);
    return count;
}

/* The latest first. */
static size_t list_deeds(const Journal *journal, const Division *division, Text *list)
{
    text_cut(list, 0);
    for (Deed deed = {.earlier = division->deeds}; journal_entry(journal, deed.earlier);) {
        memcpy(&deed, journal_entry(journal, deed.earlier), sizeof deed);
        text_add_bytes(list, (const char *)&deed, sizeof deed);
    }
    return list->length / sizeof(Deed);
}

/* ---- Words ---- */

static void write_combat(const char *place, const Deed *deed, Text *out)
{
    static const char *const verbs[2][2] = {{"Driven from", "Held"}, {"Repulsed at", "Took"}};
    static const char *const ways[] = {
        [BY_DICE] = "", [BY_BATTLE] = " in battle", [ON_TABLE] = " on a real table"};
    text_printf(out, "%s %s%s", verbs[deed->attacking][deed->won], place, ways[deed->settlement]);
    if (deed->trays_lost)
        text_printf(out, ", with %d tray%s out of action", deed->trays_lost, plural(deed->trays_lost));
}

static void write_deed(const Setup *setup, const Deed *deed, Text *out)
{
    static const char *const ends[] = {[LOST_IN_COMBAT] = "Destroyed",
                                       [LOST_BY_SURRENDER] = "Surrendered",
                                       [LOST_TRAPPED] = "Surrendered",
                                       [LOST_OVERRUN] = "Overrun",
                                       [LOST_OTHERWISE] = "Struck off"};
    const char *place = area_name(setup, deed->area);
    if (deed->type == DEED_COMBAT)
        write_combat(place, deed, out);
    else if (deed->type == DEED_LOST)
        text_printf(out, "%s at %s", ends[deed->cause < LOST_OTHERWISE ? deed->cause : LOST_OTHERWISE],
                    place);
    else
        text_printf(out, "%s at %s", deed->round ? "Joined the army" : "Began the war", place);
    text_add_char(out, '.');
}

/* ---- JSON ---- */

static void put_deed(const Setup *setup, const Deed *deed, Json *json)
{
    static const char *const types[] = {
        [DEED_RAISED] = "raised", [DEED_COMBAT] = "combat", [DEED_LOST] = "lost"};
    Text text = {0};
    write_deed(setup, deed, &text);
    put_object(json, NULL);
    put_string(json, "type", types[deed->type]);
    put_int(json, "round", deed->round);
    put_string(json, "place", area_name(setup, deed->area));
    put_bool(json, "won", deed->won);
    put_bool(json, "honour", deed->honour);
    put_text(json, "text", &text);
    put_close(json);
}

void honours_put(const Setup *setup, const Journal *journal, Json *json)
{
    Text all = {0}, deeds = {0};
    put_array(json, "divisions");
    for (size_t i = 0, count = list_divisions(journal, &all); i < count; i++) {
        const Division *division = (const Division *)all.data + i;
        put_object(json, NULL);
        division_put(setup, journal, division, json);
        put_bool(json, "lost", division->lost);
        put_array(json, "history");
        for (size_t k = list_deeds(journal, division, &deeds); k-- > 0;)
            put_deed(setup, (const Deed *)deeds.data + k, json);
        put_close(json);
        put_close(json);
    }
    put_close(json);
    json->out->failed |= all.failed || deeds.failed;
    text_free(&all);
    text_free(&deeds);
}

/* ---- The terminal ---- */

static void write_division(const Setup *setup, const Journal *journal, const Division *division, Text *deeds,
                           Text *out)
{
    text_printf(out, "  %-6s %s, %s %s\n", division_id(division).text, division_name(journal, division).text,
                division->lost ? "lost at" : "at", area_name(setup, division->area));
    for (size_t k = list_deeds(journal, division, deeds); k-- > 0;) {
        const Deed *deed = (const Deed *)deeds->data + k;
        if (!deed->round)
            continue;
        text_printf(out, "           Turn %d: ", deed->round);
        write_deed(setup, deed, out);
        text_add(out, deed->honour ? " A battle honour.\n" : "\n");
    }
}

void honours_write(const Scenario *scenario, const Journal *journal, Text *out)
{
    Text all = {0}, deeds = {0};
    for (size_t i = 0, count = list_divisions(journal, &all); i < count; i++) {
        const Division *division = (const Division *)all.data + i;
        if (!i || division[-1].side != division->side)
            text_printf(out, "%s%s: the roll of honour\n", i ? "\n" : "",
                        scenario->side_name[division->side]);
        write_division(setup_of(scenario), journal, division, &deeds, out);
    }
    out->failed |= all.failed || deeds.failed || journal->failed;
    text_free(&all);
    text_free(&deeds);
}

/* The divisions in views and events, and the directives `rename` and `pick`. */
#include "games/marnon/show/divisions.h"

#include <stdlib.h>
#include <string.h>

void division_put(const Setup *setup, const Journal *journal, const Division *division, Json *json)
{
    put_string(json, "id", division_id(division).text);
    put_string(json, "side", side_word(division->side));
    put_string(json, "kind", marnon_kind_words[division->kind]);
    put_string(json, "name", division_name(journal, division).text);
    put_string(json, "area", setup->areas[division->area].id);
}

void divisions_view(const Scenario *scenario, const Journal *journal, Json *json)
{
    const Divisions *divisions = divisions_of(journal);
    put_array(json, "divisions");
    for (const Division *each = divisions->all; each < divisions->all + divisions->count; each++) {
        if (each->lost)
            continue;
        put_object(json, NULL);
        division_put(setup_of(scenario), journal, each, json);
        put_bool(json, "spent", each->spent);
        put_bool(json, "picked", each->urgency);
        put_close(json);
    }
    put_close(json);
}

void divisions_describe(const Setup *setup, Json *json)
{
    put_array(json, "divisionNames");
    for (int i = 0; setup->division_names && i < setup->division_names->count; i++) {
        const DivisionName *name = &setup->division_names->names[i];
        put_object(json, NULL);
        put_int(json, "line", name->line);
        put_string(json, "side", side_word(name->side));
        put_string(json, "area", setup->areas[name->area].id);
        put_string(json, "kind", marnon_kind_words[name->kind]);
        put_string(json, "name", name->text);
        put_close(json);
    }
    put_close(json);
}

static void write_told(const Journal *journal, Text *out)
{
    const Divisions *divisions = divisions_of(journal);
    int count = 0, index = 0;
    for (int i = 0; i < divisions->count; i++)
        count += divisions->all[i].told;
    for (int i = 0; i < divisions->count; i++)
        if (divisions->all[i].told)
            text_printf(out, "%s%s", list_joint(index++, count),
                        division_name(journal, &divisions->all[i]).text);
}

void divisions_tell(const Event *event, Events *events)
{
    Text names = {0};
    if (events->journal)
        write_told(events->journal, &names);
    if (!names.length && !names.failed)
        return;
    if (event->type == EVENT_LOSSES || event->type == EVENT_RAISE)
        text_printf(events->prose, "%s: %s.\n", event->type == EVENT_RAISE ? "Raised" : "Lost",
                    text_string(&names));
    put_text(events->json, "divisions", &names);
}

/* ---- Directives ---- */

const char *const divisions_directives[] = {"rename", "pick", NULL};

static bool rename_division(const Setup *setup, int side, Words *words, Events *events, Error *error)
{
    Division *division = NULL;
    Phrase name;
    if (!division_read(setup, events->journal, side, words, &division, error) ||
        !division_read_name(words, &name, error))
        return false;
    event_begin(events, "rename", side, "%s gave the %s a new name: %s.", army_name(setup, side),
                division_name(events->journal, division).text, name.text);
    event_end(events);
    division->name = journal_add(events->journal, name.text, strlen(name.text) + 1);
    return true;
}

/* With no divisions it takes back the last. */
static bool pick_divisions(const Setup *setup, int side, Words *words, Events *events, Error *error)
{
    Division *picked[MOST_PICKED];
    int count = 0;
    for (; words_left(words); count++) {
        if (count == MOST_PICKED)
            return refuse(error, "at most %d divisions can be picked", MOST_PICKED);
        if (!division_read(setup, events->journal, side, words, &picked[count], error))
            return false;
    }
    Divisions *divisions = divisions_of(events->journal);
    for (Division *each = divisions->all; each < divisions->all + divisions->count; each++) {
        each->urgency = each->side == side ? 0 : each->urgency;
        each->told = false;
    }
    for (int i = count; i-- > 0;) {
        picked[i]->urgency = (uint8_t)(count - i);
        picked[i]->told = true;
    }
    Text names = {0};
    write_told(events->journal, &names);
    event_begin(events, "pick", side, "First to %s for %s: %s.",
                count && picked[0]->engaged ? "fall" : "march", army_name(setup, side),
                count ? text_string(&names) : "no division in particular");
    event_end(events);
    event_free_text(events, &names);
    divisions_of(events->journal)->up_to_date = false;
    return true;
}

bool divisions_direct(const Scenario *scenario, Words *words, Events *events, int *side, Error *error)
{
    int which = 0;
    return read_choice(words, "a directive", divisions_directives, 2, &which, error) &&
           read_side(words, side, error) &&
           (which ? pick_divisions : rename_division)(setup_of(scenario), *side, words, events, error);
}

/* ---- Questions ---- */

/* `divisions AREA FORCE`: those that would march as that force. */
static bool ask_marchers(const Setup *setup, const Position *position, const Journal *journal, Words *words,
                         Json *json, Error *error)
{
    int area = 0;
    Force force;
    if (!marnon_read_area(setup, words, &area, error))
        return false;
    int side = position->side[area];
    if (side == NOBODY)
        return refuse(error, "neither side has figures in %s", area_name(setup, area));
    if (!marnon_read_force(setup, side, words, &force, error))
        return false;
    Divisions *copy = malloc(sizeof *copy);
    if (!copy)
        return refuse(error, NO_MEMORY);
    memcpy(copy, journal->present, journal->present_bytes);
    divisions_foresee(copy, side, area, force);
    put_array(json, "ids");
    for (int i = 0; i < copy->count; i++)
        if (copy->all[i].told)
            put_string(json, NULL, division_id(&copy->all[i]).text);
    put_close(json);
    free(copy);
    return true;
}

bool divisions_ask(const Scenario *scenario, const State *state, const Journal *journal, Words *question,
                   Json *json, Error *error)
{
    if (journal->failed)
        return refuse(error, NO_MEMORY);
    if (words_accept(question, "divisions"))
        return ask_marchers(setup_of(scenario), position_of(state), journal, question, json, error);
    bool honours = words_accept(question, "honours");
    if ((!honours && !words_accept(question, "scenario")) || !read_end(question, error))
        return false;
    if (honours)
        honours_put(setup_of(scenario), journal, json);
    else
        marnon_restate(setup_of(scenario), position_of(state), journal, json);
    return true;
}

const JournalRules marnon_journal = {
    .size = sizeof(Divisions),
    .keep_up = divisions_keep_up,
    .directives = divisions_directives,
    .direct = divisions_direct,
    .questions = (const char *const[]){"honours", "divisions", "scenario", NULL},
    .ask = divisions_ask,
    .view = divisions_view,
    .write = honours_write,
};

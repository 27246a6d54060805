/* A war's part in its scenario's events. */
#include "games/marnon/notation/incidents.h"
#include "games/marnon/rules/incidents.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/show.h"

static Phrase place_phrase(const Scenario *scenario, Word word)
{
    return phrase_of("%s", area_name(setup_of(scenario), marnon_find_area(setup_of(scenario), word)));
}

static Phrase kind_phrase(const Scenario *scenario, Word word)
{
    static const char *const names[] = {"infantry", "cavalry", "artillery", "engineer", "leader"};
    (void)scenario;
    int kind = word_find(word, marnon_kind_words, LEADER + 1);
    return phrase_of("%s", kind < 0 ? "" : names[kind]);
}

static void write_arrival(const Scenario *scenario, const Consequence *bring, Text *out)
{
    const Setup *setup = setup_of(scenario);
    const Levy *coming = bring->arrival;
    text_printf(out, "%s will gain %s in %s, unless the enemy is there.", army_name(setup, bring->side),
                marnon_force_phrase(setup, bring->side, coming->force).text, area_name(setup, coming->area));
}

static void put_arrival(const Scenario *scenario, const Consequence *bring, Json *json)
{
    const Setup *setup = setup_of(scenario);
    const Levy *coming = bring->arrival;
    put_string(json, "area", setup->areas[coming->area].id);
    marnon_put_force(json, "force", setup, bring->side, coming->force);
}

static bool at_rest(const Scenario *scenario, const State *state, Error *error)
{
    const Position *position = position_of(state);
    return !in_combat(position) || refuse(error, "the umpire must wait until the attack on %s is settled",
                                          area_name(setup_of(scenario), position->combat.to));
}

const IncidentHost marnon_incident_host = {
    .piece = "figure",
    .contest = "war",
    .read_place = marnon_select_area,
    .read_kinds = marnon_select_kinds,
    .read_arrival = marnon_read_brought,
    .holds = marnon_holds,
    .bring = marnon_bring,
    .remove = marnon_remove,
    .end = marnon_end,
    .at_rest = at_rest,
    .suspend = marnon_suspend,
    .resume = marnon_resume,
    .place_phrase = place_phrase,
    .kind_phrase = kind_phrase,
    .write_arrival = write_arrival,
    .put_arrival = put_arrival,
};

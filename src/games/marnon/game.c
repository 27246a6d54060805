/* Marnon's table, which joins its rules to its notation, its words and its opponents. */
#include "games/marnon/game.h"
#include "core/incidents/umpire.h"
#include "core/notation/amendments.h"
#include "games/marnon/ai/tables.h"
#include "games/marnon/ai/tactics.h"
#include "games/marnon/generate/generate.h"
#include "games/marnon/notation/ground.h"
#include "games/marnon/notation/notation.h"
#include "games/marnon/rules/odds.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/divisions.h"
#include "games/marnon/show/show.h"

void marnon_finish(Scenario *scenario, Problems *problems)
{
    Setup *setup = (Setup *)scenario;
    marnon_finish_header(scenario, problems);
    if (problems->count == 0)
        setup->tables = marnon_build_tables(setup);
}

static bool overrule_ground(const Scenario *scenario, State *state, Words *words, Events *events,
                            Error *error)
{
    words_accept(words, "umpire");
    words_accept(words, "ground");
    const Scenario *amended =
        marnon_incident_host.at_rest(scenario, state, error) ? readings_amend(scenario, words, error) : NULL;
    if (amended)
        scenario_change(scenario, amended, state, events);
    return amended;
}

bool marnon_direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    const Setup *setup = setup_of(scenario);
    Position *position = (Position *)state;
    Overruling ruling;
    if (incidents_take_directive(words))
        return incidents_direct(scenario, state, words, events, error);
    Words ahead = {.at = words->at};
    if (words_accept(&ahead, "umpire") && words_accept(&ahead, "ground"))
        return overrule_ground(scenario, state, words, events, error);
    if (!marnon_read_overruling(setup, position, words, &ruling, error) || !read_end(words, error) ||
        !marnon_check_overruling(setup, position, ruling, error))
        return false;
    marnon_overrule(setup, position, ruling, events);
    return true;
}

static const char help[] =
    "first, second             choose the order of play\n"
    "march FROM TO FORCE       FORCE is one figure, or a leader and his corps: II 3inf 1cav 2art 1eng\n"
    "attack FROM TO FORCE      against an adjacent area with enemy troops\n"
    "onward TO                 a mounted force's second step, straight after its first\n"
    "fortify TOWN              an engineer adds a stage of works\n"
    "bridge FROM TO            an engineer bridges a river\n"
    "retreat REFUGE 1inf       one figure retreats; after a rout, name only the refuge\n"
    "surrender 1inf            give up a figure that has no refuge\n"
    "raise TOWN 1inf           or 1cav, 1art, 1eng, or a lost leader's name\n"
    "end                       finish activating, or raising\n"
    "rename SIDE inf3 NAME     give a division a new name; 'honours' lists them\n"
    "pick SIDE inf3 cav1       say which divisions are the next to march, or the first to fall\n"
    "umpire place SIDE AREA FORCE, umpire remove AREA FORCE\n"
    "umpire funds SIDE N, umpire holder AREA SIDE|nobody\n"
    "umpire neutral AREA TROOPS, umpire crossing SIDE AREA AREA N\n"
    "umpire ground land AREA woods, umpire ground cut|join AREA AREA\n" INCIDENTS_HELP;

static const char *const directives[] = {"umpire", NULL};

const Game marnon_game = {
    .name = "marnon",
    .title = "Marnon",
    .round_name = "turn",
    .tactics = &marnon_tactics,
    .generator = &marnon_generator,
    .calculators = marnon_calculators,
    .levers = &marnon_levers,
    .journal = &marnon_journal,

    .statements = marnon_statements,
    .options = marnon_options,
    .incidents = &marnon_incident_host,
    .rule_sets = &marnon_rule_sets,
    .scenario_size = sizeof(Setup),
    .prepare = marnon_prepare,
    .ground_statements = marnon_ground_statements,
    .contrast = marnon_contrast,
    .finish = marnon_finish,

    .start = marnon_start,
    .list = marnon_list,
    .pick = marnon_pick,
    .parse = marnon_parse,
    .check = marnon_check,
    .apply = marnon_apply,
    .format = marnon_format,
    .roll = marnon_roll,
    .chances = marnon_chances,
    .thrower = marnon_thrower,
    .directives = directives,
    .direct = marnon_direct,
    .score = marnon_score,
    .invariants = marnon_invariants,

    .describe = marnon_describe,
    .view = marnon_view,
    .tell = marnon_tell,
    .prompt = marnon_prompt,
    .order = marnon_order,
    .odds = marnon_odds,
    .ask = marnon_ask,
    .draw = marnon_draw,
    .help = help,
    .kind_name = marnon_kind_name,
    .place_name = marnon_place_name,
    .place_title = marnon_place_title,
};

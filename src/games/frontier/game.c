/* Frontier: Joseph Morschauser's gridded battle game of 1967. */
#include "core/incidents/umpire.h"
#include "core/notation/amendments.h"
#include "games/frontier/ai/tables.h"
#include "games/frontier/ai/tactics.h"
#include "games/frontier/generate/generate.h"
#include "games/frontier/generate/levers.h"
#include "games/frontier/notation/regrid.h"
#include "games/frontier/notation/rule_sets.h"
#include "games/frontier/notation/statements.h"
#include "games/frontier/rules/legal.h"
#include "games/frontier/rules/outcome.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/sequence.h"
#include "games/frontier/rules/victory.h"
#include "games/frontier/show/calculators.h"
#include "games/frontier/show/incidents.h"
#include "games/frontier/show/refusals.h"
#include "games/frontier/show/show.h"

static bool overrule_ground(const Scenario *scenario, State *state, Words *words, Events *events,
                            Error *error)
{
    const Scenario *amended = readings_amend(scenario, words, error);
    if (amended)
        frontier_resume_overruled(setup_of(scenario_change(scenario, amended, state, events)),
                                  (Position *)state, events);
    return amended;
}

static bool overrule(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    Overruling overruling = {0};
    if (incidents_take_directive(words))
        return (position_of(state)->phase != PHASE_SETUP || frontier_at_rest(position_of(state), error)) &&
               incidents_direct(scenario, state, words, events, error);
    if (!frontier_read_overruling(setup_of(scenario), words, &overruling, error))
        return false;
    overruling = frontier_complete_overruling(setup_of(scenario), position_of(state), overruling);
    if (!frontier_check_overruling(setup_of(scenario), position_of(state), overruling, error))
        return false;
    if (overruling.what == UMPIRE_GROUND)
        return overrule_ground(scenario, state, words, events, error);
    frontier_overrule(setup_of(scenario), (Position *)state, overruling, events);
    return true;
}

static bool direct(const Scenario *scenario, State *state, Words *words, Events *events, Error *error)
{
    if (!overrule(scenario, state, words, events, error))
        return false;
    frontier_spot_blinds(scenario, (Position *)state, events);
    return true;
}

static void finish(Scenario *scenario, Problems *problems)
{
    frontier_finish(scenario, problems);
    if (problems->count == 0 && !scenario->out_of_memory)
        frontier_build_tables((Setup *)scenario);
}

static bool may_surprise(const Scenario *scenario, Word name)
{
    return frontier_find_column(setup_of(scenario), name) >= 0;
}

static bool kind_name(const Scenario *scenario, int kind, Text *out)
{
    const Setup *setup = setup_of(scenario);
    if (kind < 0 || kind >= setup->troop_count)
        return false;
    text_add(out, setup->troops[kind].name);
    return true;
}

static bool place_name(const Scenario *scenario, int place, Text *out)
{
    const Setup *setup = setup_of(scenario);
    if (place < 0 || place >= square_count(setup))
        return false;
    text_add(out, SQUARE(nth_square(setup, place)));
    return true;
}

static const char help[] =
    "move FROM TO FACING   move a piece, or turn it: move c2 c4 north\n"
    "fire GUN TARGET       aim a gun at a place in its field: fire c2 c7\n"
    "attack SQUARE         fight, with the piece there leading\n"
    "advance, hold         take a beaten enemy's place, or stay\n"
    "set FROM TO FACING    rearrange a piece before the battle\n"
    "leave SQUARE          march a piece off the board from an exit\n"
    "shoot FROM TARGET     under house rules: shoot during movement\n"
    "retreat FROM TO       under house rules: give ground; or stand SQUARE, and lose strength\n"
    "rally SQUARE          under house rules: free a pinned piece\n"
    "reveal SQUARE         roll for one of your own blinds, during movement\n"
    "end                   finish deploying, firing, moving or fighting\n"
    "umpire place SIDE TROOP SQUARE FACING, umpire remove SQUARE,\n"
    "umpire turn SQUARE FACING, umpire holder SQUARE SIDE|nobody,\n"
    "umpire strength SQUARE N, umpire pin SQUARE, umpire unpin SQUARE,\n"
    "umpire move FROM TO [FACING], umpire reveal SQUARE TROOP|nothing,\n"
    "umpire arrive SIDE NUMBER [SQUARE [FACING]],\n"
    "umpire ground STATEMENT, as in: umpire ground wood c3\n" INCIDENTS_HELP;

static const char *const directives[] = {"umpire", NULL};

static const char *const fixed_statements[] = {"board", "grid", "troop", NULL};
static const char *const ground_statements[] = {"hill",       "wood", "town", "river", "blocked", "terrain",
                                                "river-line", "wall", "road", "clear", "label",   NULL};

const Game frontier_game = {
    .name = "frontier",
    .title = "Frontier",
    .round_name = "sequence",
    .tactics = &frontier_tactics,
    .generator = &frontier_generator,
    .calculators = frontier_calculators,
    .levers = &frontier_levers,

    .statements = frontier_statements,
    .options = frontier_options,
    .rule_sets = &frontier_rule_sets,
    .incidents = &frontier_incident_host,
    .scenario_size = sizeof(Setup),
    .prepare = frontier_prepare,
    .finish = finish,
    .fixed_statements = fixed_statements,
    .ground_statements = ground_statements,
    .may_surprise = may_surprise,
    .contrast = frontier_contrast,
    .follow_ground = frontier_follow_ground,

    .start = frontier_start,
    .list = frontier_list,
    .pick = frontier_pick,
    .parse = frontier_parse,
    .check = frontier_check,
    .apply = frontier_apply,
    .format = frontier_format,
    .roll = frontier_roll,
    .chances = frontier_chances,
    .thrower = frontier_thrower,
    .directives = directives,
    .direct = direct,
    .score = frontier_score,
    .invariants = frontier_invariants,

    .describe = frontier_describe,
    .put_places = frontier_put_places,
    .regrid = frontier_regrid,
    .view = frontier_view,
    .tell = frontier_tell,
    .prompt = frontier_prompt,
    .order = frontier_order,
    .odds = frontier_odds,
    .ask = frontier_ask,
    .draw = frontier_draw,
    .help = help,
    .kind_name = kind_name,
    .place_name = place_name,
};

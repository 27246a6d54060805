/* Answers the page's questions, so that it need know no rule. */
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/corps.h"
#include "games/marnon/show/show.h"

/* Writes the rule that bars the decision, or null. */
static void put_bar(Json *json, const char *key, const Setup *setup, const Position *position,
                    Decision decision, Bar bar)
{
    Error error;
    if (bar)
        marnon_word_bar(setup, position, decision, bar, &error);
    put_string(json, key, bar ? error.message : NULL);
}

/* A first step to a neighbour, or the second if the force is empty. */
static Decision step_to(const Position *position, int from, int to, Force force)
{
    if (force_empty(force))
        return (Decision){.verb = DO_ONWARD, .to = to};
    return (Decision){defended_against(position, to, position->state.mover) ? DO_ATTACK : DO_MARCH, from, to,
                      force};
}

/* `war` is the position in which the last step is taken. `before` is the march that leads to it, if any. */
static void put_reach(Json *json, const Setup *setup, const Position *position, const Decision *before,
                      Decision last)
{
    int side = position->state.mover;
    Decision first = before ? *before : last;
    Decision step = decision_in_full(position, last);
    put_object(json, NULL);
    marnon_put_area(json, "to", setup, last.to);
    marnon_put_area(json, "via", setup, before ? before->to : NO_AREA);
    put_array(json, "actions");
    if (before)
        marnon_put_decision(json, NULL, setup, side, *before);
    marnon_put_decision(json, NULL, setup, side, last);
    put_close(json);
    put_int(json, "cost", first.verb == DO_ONWARD ? 0 : step_cost(setup, first.from, first.to));
    if (step.verb == DO_ATTACK) {
        MapAttack attack = marnon_attack(setup, position, side, step.from, step.to, step.force);
        put_object(json, "odds");
        marnon_show_odds(setup, &attack, json, NULL);
        put_close(json);
    } else {
        put_string(json, "odds", NULL);
    }
    put_close(json);
}

static void put_steps(Json *json, const Setup *setup, const Position *position, int from, Force force,
                      const Decision *before)
{
    for (int i = 0; i < setup->areas[from].border_count; i++) {
        Decision step = step_to(position, from, setup->areas[from].borders[i].to, force);
        if (!marnon_bar(setup, position, step))
            put_reach(json, setup, position, before, step);
    }
}

static void put_second_steps(Json *json, const Setup *setup, const Position *position, int from, Force force)
{
    for (int i = 0; i < setup->areas[from].border_count; i++) {
        Decision march = {DO_MARCH, from, setup->areas[from].borders[i].to, force};
        if (marnon_bar(setup, position, march))
            continue;
        Position after = *position;
        marnon_apply(&setup->scenario, &after.state, action_of(march), NULL);
        put_steps(json, setup, &after, march.to, (Force){0}, &march);
    }
}

static void put_barred(Json *json, const Setup *setup, const Position *position, int from, Force force)
{
    for (int i = 0; i < setup->areas[from].border_count; i++) {
        Decision step = step_to(position, from, setup->areas[from].borders[i].to, force);
        Bar bar = marnon_bar(setup, position, step);
        if (!bar)
            continue;
        put_object(json, NULL);
        marnon_put_area(json, "to", setup, step.to);
        put_bar(json, "reason", setup, position, step, bar);
        put_close(json);
    }
}

void marnon_put_onward(Json *json, const char *key, const Setup *setup, const Position *position)
{
    if (!marnon_may_ride_on(setup, position)) {
        put_string(json, key, NULL);
        return;
    }
    put_object(json, key);
    marnon_put_area(json, "from", setup, position->ride.at);
    marnon_put_force(json, "force", setup, position->state.mover, position->ride.force);
    put_array(json, "reach");
    put_steps(json, setup, position, position->ride.at, (Force){0}, NULL);
    put_close(json);
    put_array(json, "barred");
    put_barred(json, setup, position, position->ride.at, (Force){0});
    put_close(json);
    put_close(json);
}

static void put_task(Json *json, const Setup *setup, const Position *position, Decision task)
{
    if (marnon_bar(setup, position, task))
        return;
    put_object(json, NULL);
    put_string(json, "type", task.verb == DO_FORTIFY ? "fortify" : "bridge");
    marnon_put_area(json, "area", setup, task.to);
    marnon_put_decision(json, "action", setup, position->state.mover, task);
    put_close(json);
}

static void put_tasks(Json *json, const Setup *setup, const Position *position, int area)
{
    put_task(json, setup, position, (Decision){.verb = DO_FORTIFY, .to = area});
    for (int i = 0; i < setup->areas[area].border_count; i++)
        put_task(json, setup, position,
                 (Decision){.verb = DO_BRIDGE, .from = area, .to = setup->areas[area].borders[i].to});
}

static void put_formation(Json *json, const Setup *setup, int side, Force force)
{
    static const char *const formations[] = {NULL, "figure", "army-corps", "cavalry-corps"};
    Text notation = {0};
    marnon_write_force(setup, side, force, &notation);
    marnon_put_force(json, "force", setup, side, force);
    put_text(json, "notation", &notation);
    put_string(json, "formation", formations[force_formation(force)]);
    put_bool(json, "mounted", force_mounted(force));
}

static bool can_activate(const Setup *setup, const Position *position, int area, Force force, Error *why)
{
    if (position->state.actor == NOBODY)
        return refuse(why, "the war is over");
    if (position->phase == PHASE_ACTIVATIONS && position->side[area] != position->state.mover)
        return refuse(why, "these figures are %s's, and the move is with %s",
                      army_name(setup, position->side[area]), army_name(setup, position->state.mover));
    /* No area borders itself, and that is the next thing judged after the force. */
    Decision probe = {DO_MARCH, area, area, force};
    Bar bar = marnon_bar(setup, position, probe);
    return bar == BAR_NOT_ADJACENT || marnon_word_bar(setup, position, probe, bar, why);
}

static bool ask_force(const Setup *setup, const Position *position, Words *words, Json *json, Error *error)
{
    int area;
    if (!marnon_read_area(setup, words, &area, error))
        return false;
    int side = position->side[area];
    if (has_neutrals(position, area))
        return refuse(error, "the garrison of %s is neutral, and never moves", area_name(setup, area));
    if (side == NOBODY)
        return refuse(error, "there are no figures in %s", area_name(setup, area));
    Force force;
    if (!marnon_read_force(setup, side, words, &force, error))
        return false;
    put_formation(json, setup, side, force);
    put_string(json, "notFormation", force_formation(force) ? NULL : marnon_formation_fault(force).text);
    Error why;
    bool ready = can_activate(setup, position, area, force, &why);
    put_string(json, "problem", ready ? NULL : why.message);
    put_array(json, "reach");
    if (ready) {
        put_steps(json, setup, position, area, force, NULL);
        put_second_steps(json, setup, position, area, force);
    }
    put_close(json);
    put_array(json, "barred");
    if (ready)
        put_barred(json, setup, position, area, force);
    put_close(json);
    put_array(json, "tasks");
    if (ready && force.troops == troops_of(ENG, 1))
        put_tasks(json, setup, position, area);
    put_close(json);
    return true;
}

/* Each leader in turn takes the largest corps that the figures before him have left. */
static void put_corps_of(Json *json, const Setup *setup, int side, int area, Force figures, bool spent)
{
    while (figures.leaders) {
        Force corps = take_corps(&figures);
        put_object(json, NULL);
        put_string(json, "side", side_word(side));
        marnon_put_area(json, "area", setup, area);
        put_string(json, "leader", setup->armies[side].leaders[__builtin_ctz(corps.leaders)]);
        put_formation(json, setup, side, corps);
        put_bool(json, "spent", spent);
        put_close(json);
    }
}

static void ask_corps(const Setup *setup, const Position *position, Json *json)
{
    put_array(json, "corps");
    for (int area = 0; area < setup->area_count; area++) {
        Force fresh = fresh_in(position, area);
        put_corps_of(json, setup, position->side[area], area, fresh, false);
        put_corps_of(json, setup, position->side[area], area, force_without(force_in(position, area), fresh),
                     true);
    }
    put_close(json);
}

static void put_raising(Json *json, const Setup *setup, const Position *position, int town, Force figure)
{
    int side = position->state.mover;
    int kind = figure.leaders ? LEADER : troops_kind(figure.troops);
    Decision decision = {.verb = DO_RAISE, .to = town, .force = figure};
    put_object(json, NULL);
    put_string(json, "kind", marnon_kind_words[kind]);
    put_string(json, "leader",
               figure.leaders ? setup->armies[side].leaders[__builtin_ctz(figure.leaders)] : NULL);
    put_int(json, "cost", figure.leaders ? 0 : kind_cost(&setup->rules, kind));
    marnon_put_decision(json, "action", setup, side, decision);
    put_bar(json, "problem", setup, position, decision, marnon_bar(setup, position, decision));
    put_close(json);
}

static void ask_raise(const Setup *setup, const Position *position, Json *json)
{
    int side = position->state.mover;
    put_array(json, "towns");
    for (int i = 0; i < setup->town_count && side != NOBODY; i++) {
        int town = setup->towns[i];
        if (position->holder[town] != side)
            continue;
        put_object(json, NULL);
        marnon_put_area(json, "area", setup, town);
        put_bar(json, "problem", setup, position, (Decision){.verb = DO_RAISE, .to = town},
                depot_bar(setup, position, side, town));
        put_array(json, "choices");
        for (int kind = 0; kind < TROOP_KINDS; kind++)
            put_raising(json, setup, position, town, one_figure(kind));
        for (int leader = 0; leader < setup->armies[side].leader_count; leader++)
            if (position->leader_at[side][leader] == NO_AREA)
                put_raising(json, setup, position, town, one_leader(leader));
        put_close(json);
        put_close(json);
    }
    put_close(json);
}

bool marnon_ask(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error)
{
    enum { ASK_FORCE, ASK_CORPS, ASK_RAISE, ASK_SCENARIO, ASK_ACTION };
    static const char *const questions[] = {"force", "corps", "raise", "scenario", "action"};
    int asked;
    if (!read_choice(question, "a question", questions, COUNT_OF(questions), &asked, error))
        return false;
    if (asked == ASK_ACTION)
        return marnon_ask_action(scenario, state, question, json, error);
    if (asked == ASK_FORCE)
        return ask_force(setup_of(scenario), position_of(state), question, json, error);
    if (!read_end(question, error))
        return false;
    if (asked == ASK_SCENARIO)
        marnon_restate(setup_of(scenario), position_of(state), NULL, json);
    else
        (asked == ASK_CORPS ? ask_corps : ask_raise)(setup_of(scenario), position_of(state), json);
    return true;
}

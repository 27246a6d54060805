/* Answers the page's questions, so that it need know no rule. */
#include "games/marnon/notation/notation.h"
#include "games/marnon/notation/restate.h"
#include "games/marnon/rules/play.h"
#include "games/marnon/show/corps.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

/* Writes the rule that bars the deed, or null. */
static void put_bar(Json *json, const char *key, const Theatre *theatre, const War *war, Deed deed, Bar bar)
{
    Error error;
    if (bar)
        marnon_word_bar(theatre, war, deed, bar, &error);
    put_string(json, key, bar ? error.message : NULL);
}

/* A first step to a neighbour, or the second if the force is empty. */
static Deed step_to(const War *war, int from, int to, Force force)
{
    if (force_empty(force))
        return (Deed){.verb = DO_ONWARD, .to = to};
    return (Deed){war_has_troops(war, to, enemy_of(war->state.mover)) ? DO_ATTACK : DO_MARCH, from, to,
                  force};
}

/* `war` is the position in which the last step is taken. `before` is the march that leads to it, if any. */
static void put_reach(Json *json, const Theatre *theatre, const War *war, const Deed *before, Deed last)
{
    int side = war->state.mover;
    Deed first = before ? *before : last;
    Deed step = deed_in_full(war, last);
    put_object(json, NULL);
    marnon_put_area(json, "to", theatre, last.to);
    marnon_put_area(json, "via", theatre, before ? before->to : NO_AREA);
    put_array(json, "actions");
    if (before)
        marnon_put_deed(json, NULL, theatre, side, *before);
    marnon_put_deed(json, NULL, theatre, side, last);
    put_close(json);
    put_int(json, "cost", first.verb == DO_ONWARD ? 0 : step_cost(theatre, first.from, first.to));
    if (step.verb == DO_ATTACK) {
        MapAttack attack = marnon_attack(theatre, war, side, step.from, step.to, step.force);
        put_object(json, "odds");
        marnon_show_odds(theatre, &attack, json, NULL);
        put_close(json);
    } else {
        put_string(json, "odds", NULL);
    }
    put_close(json);
}

static void put_steps(Json *json, const Theatre *theatre, const War *war, int from, Force force,
                      const Deed *before)
{
    for (int i = 0; i < theatre->areas[from].border_count; i++) {
        Deed step = step_to(war, from, theatre->areas[from].borders[i].to, force);
        if (!marnon_bar(theatre, war, step))
            put_reach(json, theatre, war, before, step);
    }
}

static void put_second_steps(Json *json, const Theatre *theatre, const War *war, int from, Force force)
{
    for (int i = 0; i < theatre->areas[from].border_count; i++) {
        Deed march = {DO_MARCH, from, theatre->areas[from].borders[i].to, force};
        if (marnon_bar(theatre, war, march))
            continue;
        War after = *war;
        marnon_apply(&theatre->scenario, &after.state, deed_action(march), NULL);
        put_steps(json, theatre, &after, march.to, (Force){0}, &march);
    }
}

static void put_barred(Json *json, const Theatre *theatre, const War *war, int from, Force force)
{
    for (int i = 0; i < theatre->areas[from].border_count; i++) {
        Deed step = step_to(war, from, theatre->areas[from].borders[i].to, force);
        Bar bar = marnon_bar(theatre, war, step);
        if (!bar)
            continue;
        put_object(json, NULL);
        marnon_put_area(json, "to", theatre, step.to);
        put_bar(json, "reason", theatre, war, step, bar);
        put_close(json);
    }
}

void marnon_put_onward(Json *json, const char *key, const Theatre *theatre, const War *war)
{
    if (!marnon_may_ride_on(theatre, war)) {
        put_string(json, key, NULL);
        return;
    }
    put_object(json, key);
    marnon_put_area(json, "from", theatre, war->ride.at);
    marnon_put_force(json, "force", theatre, war->state.mover, war->ride.force);
    put_array(json, "reach");
    put_steps(json, theatre, war, war->ride.at, (Force){0}, NULL);
    put_close(json);
    put_array(json, "barred");
    put_barred(json, theatre, war, war->ride.at, (Force){0});
    put_close(json);
    put_close(json);
}

static void put_task(Json *json, const Theatre *theatre, const War *war, Deed task)
{
    if (marnon_bar(theatre, war, task))
        return;
    put_object(json, NULL);
    put_string(json, "type", task.verb == DO_FORTIFY ? "fortify" : "bridge");
    marnon_put_area(json, "area", theatre, task.to);
    marnon_put_deed(json, "action", theatre, war->state.mover, task);
    put_close(json);
}

static void put_tasks(Json *json, const Theatre *theatre, const War *war, int area)
{
    put_task(json, theatre, war, (Deed){.verb = DO_FORTIFY, .to = area});
    for (int i = 0; i < theatre->areas[area].border_count; i++)
        put_task(json, theatre, war,
                 (Deed){.verb = DO_BRIDGE, .from = area, .to = theatre->areas[area].borders[i].to});
}

static void put_formation(Json *json, const Theatre *theatre, int side, Force force)
{
    static const char *const formations[] = {NULL, "figure", "army-corps", "cavalry-corps"};
    Text notation = {0};
    marnon_write_force(theatre, side, force, &notation);
    marnon_put_force(json, "force", theatre, side, force);
    put_text(json, "notation", &notation);
    put_string(json, "formation", formations[force_formation(force)]);
    put_bool(json, "mounted", force_mounted(force));
}

static bool can_activate(const Theatre *theatre, const War *war, int area, Force force, Error *why)
{
    if (war->state.actor == NOBODY)
        return refuse(why, "the war is over");
    if (war->phase == WAR_ACTIVATIONS && war->side[area] != war->state.mover)
        return refuse(why, "these figures are %s's, and it is %s that moves",
                      army_name(theatre, war->side[area]), army_name(theatre, war->state.mover));
    /* No area borders itself, and that is the next thing judged after the force. */
    Deed probe = {DO_MARCH, area, area, force};
    Bar bar = marnon_bar(theatre, war, probe);
    if (bar != BAR_NOT_ADJACENT)
        marnon_word_bar(theatre, war, probe, bar, why);
    return bar == BAR_NOT_ADJACENT;
}

static bool ask_force(const Theatre *theatre, const War *war, Words *words, Json *json, Error *error)
{
    int area;
    if (!marnon_read_area(theatre, words, &area, error))
        return false;
    int side = war->side[area];
    if (side == NOBODY)
        return refuse(error, "there are no figures in %s", area_name(theatre, area));
    Force force;
    if (!marnon_read_force(theatre, side, words, &force, error))
        return false;
    put_formation(json, theatre, side, force);
    put_string(json, "notFormation", force_formation(force) ? NULL : marnon_formation_fault(force).text);
    Error why;
    bool ready = can_activate(theatre, war, area, force, &why);
    put_string(json, "problem", ready ? NULL : why.message);
    put_array(json, "reach");
    if (ready) {
        put_steps(json, theatre, war, area, force, NULL);
        put_second_steps(json, theatre, war, area, force);
    }
    put_close(json);
    put_array(json, "barred");
    if (ready)
        put_barred(json, theatre, war, area, force);
    put_close(json);
    put_array(json, "tasks");
    if (ready && force.troops == troops_of(ENG, 1))
        put_tasks(json, theatre, war, area);
    put_close(json);
    return true;
}

/* Each leader in turn takes the largest corps that the figures before him have left. */
static void put_corps_of(Json *json, const Theatre *theatre, int side, int area, Force figures, bool spent)
{
    while (figures.leaders) {
        Force corps = take_corps(&figures);
        put_object(json, NULL);
        put_string(json, "side", side_word(side));
        marnon_put_area(json, "area", theatre, area);
        put_string(json, "leader", theatre->armies[side].leaders[__builtin_ctz(corps.leaders)]);
        put_formation(json, theatre, side, corps);
        put_bool(json, "spent", spent);
        put_close(json);
    }
}

static void ask_corps(const Theatre *theatre, const War *war, Json *json)
{
    put_array(json, "corps");
    for (int area = 0; area < theatre->area_count; area++) {
        Force fresh = war_fresh(war, area);
        put_corps_of(json, theatre, war->side[area], area, fresh, false);
        put_corps_of(json, theatre, war->side[area], area, force_without(war_force(war, area), fresh), true);
    }
    put_close(json);
}

static void put_raising(Json *json, const Theatre *theatre, const War *war, int town, Force figure)
{
    int side = war->state.mover;
    int kind = figure.leaders ? LEADER : troops_kind(figure.troops);
    Deed deed = {.verb = DO_RAISE, .to = town, .force = figure};
    put_object(json, NULL);
    put_string(json, "kind", marnon_kind_words[kind]);
    put_string(json, "leader",
               figure.leaders ? theatre->armies[side].leaders[__builtin_ctz(figure.leaders)] : NULL);
    put_int(json, "cost", figure.leaders ? 0 : kind_cost(kind));
    marnon_put_deed(json, "action", theatre, side, deed);
    put_bar(json, "problem", theatre, war, deed, marnon_bar(theatre, war, deed));
    put_close(json);
}

static void ask_raise(const Theatre *theatre, const War *war, Json *json)
{
    int side = war->state.mover;
    put_array(json, "towns");
    for (int i = 0; i < theatre->town_count && side != NOBODY; i++) {
        int town = theatre->towns[i];
        if (war->holder[town] != side)
            continue;
        put_object(json, NULL);
        marnon_put_area(json, "area", theatre, town);
        put_bar(json, "problem", theatre, war, (Deed){.verb = DO_RAISE, .to = town},
                depot_bar(theatre, war, side, town));
        put_array(json, "choices");
        for (int kind = 0; kind < TROOP_KINDS; kind++)
            put_raising(json, theatre, war, town, one_figure(kind));
        for (int leader = 0; leader < theatre->armies[side].leader_count; leader++)
            if (war->leader_at[side][leader] == NO_AREA)
                put_raising(json, theatre, war, town, one_leader(leader));
        put_close(json);
        put_close(json);
    }
    put_close(json);
}

bool marnon_ask(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error)
{
    enum { ASK_FORCE, ASK_CORPS, ASK_RAISE, ASK_SCENARIO };
    static const char *const questions[] = {"force", "corps", "raise", "scenario"};
    int asked;
    if (!read_choice(question, "a question", questions, COUNT_OF(questions), &asked, error))
        return false;
    if (asked == ASK_FORCE)
        return ask_force(theatre_of(scenario), war_of(state), question, json, error);
    if (!read_end(question, error))
        return false;
    if (asked == ASK_SCENARIO)
        marnon_restate(theatre_of(scenario), war_of(state), json);
    else
        (asked == ASK_CORPS ? ask_corps : ask_raise)(theatre_of(scenario), war_of(state), json);
    return true;
}

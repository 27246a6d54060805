/* The scenario and the position, as JSON. */
#include "core/incidents/show.h"
#include "games/marnon/rules/turn.h"
#include "games/marnon/show/divisions.h"
#include "games/marnon/show/rules.h"
#include "games/marnon/show/show.h"

static void put_troop_pair(Json *json, const char *key, Troops red, Troops blue)
{
    put_object(json, key);
    marnon_put_troops(json, "red", red);
    marnon_put_troops(json, "blue", blue);
    put_close(json);
}

/* Each side's leaders: all of them, or only those that are lost in this war. */
static void put_leader_pair(Json *json, const char *key, const Setup *setup, const Position *lost_in)
{
    put_object(json, key);
    for (int side = RED; side <= BLUE; side++) {
        uint32_t leaders = 0;
        for (int i = 0; i < setup->armies[side].leader_count; i++)
            if (!lost_in || lost_in->leader_at[side][i] == NO_AREA)
                leaders |= 1U << i;
        marnon_put_leaders(json, side_word(side), setup, side, leaders);
    }
    put_close(json);
}

static void put_borders(Json *json, const char *key, const Setup *setup, const Area *area, bool rivers)
{
    put_array(json, key);
    for (int i = 0; i < area->border_count; i++)
        if ((area->borders[i].river != NO_RIVER) == rivers && !border_by_sea(area, i))
            marnon_put_area(json, NULL, setup, area->borders[i].to);
    put_close(json);
}

static void describe_area(Json *json, const Setup *setup, int index)
{
    const Area *area = &setup->areas[index];
    put_object(json, NULL);
    put_string(json, "id", area->id);
    put_string(json, "name", area_name(setup, index));
    put_string(json, "terrain", marnon_land_words[area->land]);
    put_int(json, "points", area->points);
    put_borders(json, "links", setup, area, false);
    put_borders(json, "rivers", setup, area, true);
    put_string(json, "holder", side_word(area->holder));
    put_string(json, "side", side_word(area->side));
    marnon_put_force(json, "force", setup, area->side, area->force);
    put_bool(json, "neutral", area->side == NOBODY && area->force.troops);
    put_string(json, "country", area->country);
    put_int(json, "revenue", area->revenue);
    put_close(json);
}

static void put_leader_names(Json *json, const Setup *setup)
{
    put_object(json, "leaderNames");
    for (int side = RED; side <= BLUE; side++) {
        const Army *army = &setup->armies[side];
        put_object(json, side_word(side));
        for (int i = 0; i < army->leader_count; i++)
            put_string(json, army->leaders[i], army->leader_names[i]);
        put_close(json);
    }
    put_close(json);
}

/* With a position, each has what the sides may still take over it this turn. */
static void put_crossings(Json *json, const Setup *setup, const Position *position)
{
    put_array(json, "crossings");
    for (int i = 0; i < setup->crossing_count; i++) {
        put_object(json, NULL);
        marnon_put_route(json, setup, setup->crossings[i].ends[0], setup->crossings[i].ends[1]);
        put_int(json, "limit", setup->crossings[i].limit);
        if (position)
            put_by_side(json, "left", position->berths[RED][i], position->berths[BLUE][i]);
        put_close(json);
    }
    put_close(json);
}

/* Those that are not in the set `arrived`. */
static void put_reinforcements(Json *json, const Setup *setup, uint64_t arrived)
{
    put_array(json, "reinforcements");
    for (int i = 0; i < setup->reinforcement_count; i++) {
        const Reinforcement *due = &setup->reinforcements[i];
        if (arrived >> i & 1)
            continue;
        put_object(json, NULL);
        put_int(json, "turn", due->turn);
        put_string(json, "side", side_word(due->side));
        marnon_put_area(json, "area", setup, due->area);
        marnon_put_force(json, "force", setup, due->side, (Force){due->troops, 0});
        put_string(json, "text", marnon_force_phrase(setup, due->side, (Force){due->troops, 0}).text);
        put_close(json);
    }
    put_close(json);
}

void marnon_describe(const Scenario *scenario, Json *json)
{
    const Setup *setup = setup_of(scenario);
    const Army *red = &setup->armies[RED];
    const Army *blue = &setup->armies[BLUE];
    put_format(json, "outright", "A side is beaten outright if it is left with no town%s.",
               red->capital != NO_AREA || blue->capital != NO_AREA ? ", or loses its capital" : "");
    put_array(json, "areas");
    for (int i = 0; i < setup->area_count; i++)
        describe_area(json, setup, i);
    put_close(json);
    put_object(json, "capitals");
    marnon_put_area(json, "red", setup, red->capital);
    marnon_put_area(json, "blue", setup, blue->capital);
    put_close(json);
    put_leader_pair(json, "leaders", setup, NULL);
    put_leader_names(json, setup);
    divisions_describe(setup, json);
    put_troop_pair(json, "pools", red->pool, blue->pool);
    put_by_side(json, "income", red->income, blue->income);
    put_by_side(json, "funds", red->funds, blue->funds);
    const uint8_t *cost = setup->rules.cost;
    marnon_put_troops(json, "costs", TROOPS(cost[INF], cost[CAV], cost[ART], cost[ENG]));
    put_crossings(json, setup, NULL);
    put_reinforcements(json, setup, 0);
    put_int(json, "worksNeeded", setup->rules.works);
    incidents_describe(scenario, json);
    marnon_put_rules(json, setup);
    marnon_put_sheet(json, setup);
    marnon_put_drawing(scenario, json);
}

static void view_area(Json *json, const Setup *setup, const Position *position, int area)
{
    int side = position->side[area];
    Force all = force_in(position, area);
    Force fresh = fresh_in(position, area);
    bool fortified = position->works[area] == FORTIFIED;
    put_object(json, NULL);
    marnon_put_area(json, "id", setup, area);
    put_string(json, "holder", side_word(position->holder[area]));
    put_bool(json, "fortified", fortified);
    put_string(json, "side", side_word(side));
    put_bool(json, "neutral", has_neutrals(position, area));
    marnon_put_figures(json, setup, side, all);
    put_int(json, "works", fortified ? 0 : position->works[area]);
    put_bool(json, "changedHands", areas_have(&position->changed_hands, area));
    marnon_put_force(json, "fresh", setup, side, fresh);
    marnon_put_force(json, "spent", setup, side, force_without(all, fresh));
    put_close(json);
}

static void put_bridges(Json *json, const Setup *setup, const Position *position)
{
    put_array(json, "bridges");
    for (int from = 0; from < setup->area_count; from++) {
        for (int i = 0; i < setup->areas[from].border_count; i++) {
            Border border = setup->areas[from].borders[i];
            if (border.to < from || border.river == NO_RIVER || !border_open(position, border))
                continue;
            put_array(json, NULL);
            marnon_put_area(json, NULL, setup, from);
            marnon_put_area(json, NULL, setup, border.to);
            put_close(json);
        }
    }
    put_close(json);
}

static void put_retreat(Json *json, const Setup *setup, const Position *position)
{
    int part = position->combat.retiring;
    int side = combat_side(position, part);
    put_object(json, "retreat");
    put_string(json, "side", side_word(side));
    marnon_put_role(json, part);
    marnon_put_area(json, "from", setup, combat_area(position, part));
    marnon_put_force(json, "force", setup, side, combat_force(position, part));
    put_bool(json, "rout", position->combat.suffered[part].rout);
    put_int(json, "figures", position->combat.suffered[part].retreats);
    Action actions[MOST_RETREATS];
    size_t count = marnon_list(&setup->scenario, &position->state, actions);
    put_array(json, "choices");
    for (size_t i = 0; i < count; i++) {
        Decision decision = decision_of(actions[i]);
        put_object(json, NULL);
        marnon_put_decision(json, "action", setup, side, decision);
        marnon_put_area(json, "refuge", setup, decision.verb == DO_RETREAT ? decision.to : NO_AREA);
        put_string(json, "kind",
                   decision.force.troops ? marnon_kind_words[troops_kind(decision.force.troops)] : NULL);
        put_close(json);
    }
    put_close(json);
    put_close(json);
}

static void put_fight(Json *json, const Setup *setup, const Position *position)
{
    bool fighting = position->state.actor != NOBODY && in_combat(position);
    if (fighting) {
        MapAttack attack = marnon_current_attack(setup, position);
        put_object(json, "combat");
        marnon_put_attack(json, setup, &attack);
        put_close(json);
    } else {
        put_string(json, "combat", NULL);
    }
    if (fighting && position->phase == PHASE_RETREAT)
        put_retreat(json, setup, position);
    else
        put_string(json, "retreat", NULL);
}

void marnon_view(const Scenario *scenario, const State *state, Json *json)
{
    static const char *const phases[] = {"initiative",  "choosing",     "activation-roll", "activations",
                                         "attack-roll", "defence-roll", "retreat",         "income",
                                         "raising",     "over"};
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    put_array(json, "areas");
    for (int i = 0; i < setup->area_count; i++)
        view_area(json, setup, position, i);
    put_close(json);
    put_by_side(json, "funds", position->funds[RED], position->funds[BLUE]);
    put_string(json, "phase",
               state->actor == NOBODY      ? phases[PHASE_OVER]
               : awaits_incident(position) ? "event"
                                           : phases[position->phase]);
    put_string(json, "first", side_word(position->first));
    put_int(json, "activations", position->activations);
    put_bridges(json, setup, position);
    put_crossings(json, setup, position);
    put_reinforcements(json, setup, position->arrived);
    put_by_side(json, "revenue", marnon_revenue(setup, position, RED), marnon_revenue(setup, position, BLUE));
    put_troop_pair(json, "onMap", position->on_map[RED], position->on_map[BLUE]);
    put_troop_pair(json, "poolLeft", pool_left(setup, position, RED), pool_left(setup, position, BLUE));
    put_leader_pair(json, "lostLeaders", setup, position);
    put_fight(json, setup, position);
    marnon_put_onward(json, "onward", setup, position);
    put_by_side(json, "eventPoints", state->awarded[RED], state->awarded[BLUE]);
    incidents_view(scenario, state, json);
}

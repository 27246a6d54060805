/* The scenario and the position, as JSON. */
#include "games/marnon/notation/notation.h"
#include "games/marnon/rules/play.h"
#include "games/marnon/show/phrases.h"
#include "games/marnon/show/show.h"

static void put_pair(Json *json, const char *key, int64_t red, int64_t blue)
{
    put_object(json, key);
    put_int(json, "red", red);
    put_int(json, "blue", blue);
    put_close(json);
}

static void put_troop_pair(Json *json, const char *key, Troops red, Troops blue)
{
    put_object(json, key);
    marnon_put_troops(json, "red", red);
    marnon_put_troops(json, "blue", blue);
    put_close(json);
}

/* Each side's leaders: all of them, or only those that are lost in this war. */
static void put_leader_pair(Json *json, const char *key, const Theatre *theatre, const War *lost_in)
{
    put_object(json, key);
    for (int side = RED; side <= BLUE; side++) {
        uint32_t leaders = 0;
        for (int i = 0; i < theatre->armies[side].leader_count; i++)
            if (!lost_in || lost_in->leader_at[side][i] == NO_AREA)
                leaders |= 1U << i;
        marnon_put_leaders(json, side_word(side), theatre, side, leaders);
    }
    put_close(json);
}

static void put_borders(Json *json, const char *key, const Theatre *theatre, const Area *area, bool rivers)
{
    put_array(json, key);
    for (int i = 0; i < area->border_count; i++)
        if ((area->borders[i].river != NO_RIVER) == rivers)
            marnon_put_area(json, NULL, theatre, area->borders[i].to);
    put_close(json);
}

static void describe_area(Json *json, const Theatre *theatre, int index)
{
    const Area *area = &theatre->areas[index];
    put_object(json, NULL);
    put_string(json, "id", area->id);
    put_string(json, "name", area_name(theatre, index));
    put_string(json, "terrain", marnon_land_words[area->land]);
    put_int(json, "points", area->points);
    put_borders(json, "links", theatre, area, false);
    put_borders(json, "rivers", theatre, area, true);
    put_string(json, "holder", side_word(area->holder));
    put_string(json, "side", side_word(area->side));
    marnon_put_force(json, "force", theatre, area->side, area->force);
    put_close(json);
}

void marnon_describe(const Scenario *scenario, Json *json)
{
    const Theatre *theatre = theatre_of(scenario);
    const Army *red = &theatre->armies[RED];
    const Army *blue = &theatre->armies[BLUE];
    put_format(json, "outright", "A side is beaten outright if it is left with no town%s.",
               red->capital != NO_AREA || blue->capital != NO_AREA ? ", or loses its capital" : "");
    put_array(json, "areas");
    for (int i = 0; i < theatre->area_count; i++)
        describe_area(json, theatre, i);
    put_close(json);
    put_object(json, "capitals");
    marnon_put_area(json, "red", theatre, red->capital);
    marnon_put_area(json, "blue", theatre, blue->capital);
    put_close(json);
    put_leader_pair(json, "leaders", theatre, NULL);
    put_troop_pair(json, "pools", red->pool, blue->pool);
    put_pair(json, "income", red->income, blue->income);
    put_pair(json, "funds", red->funds, blue->funds);
    marnon_put_troops(json, "costs", TROOP_COSTS);
    put_int(json, "worksNeeded", theatre->rules.works);
    atlas_describe(scenario, json);
}

static void view_area(Json *json, const Theatre *theatre, const War *war, int area)
{
    int side = war->side[area];
    Force all = war_force(war, area);
    Force fresh = war_fresh(war, area);
    bool fortified = war->works[area] == FORTIFIED;
    put_object(json, NULL);
    marnon_put_area(json, "id", theatre, area);
    put_string(json, "holder", side_word(war->holder[area]));
    put_bool(json, "fortified", fortified);
    put_string(json, "side", side_word(side));
    marnon_put_figures(json, theatre, side, all);
    put_int(json, "works", fortified ? 0 : war->works[area]);
    put_bool(json, "changedHands", areas_have(&war->changed_hands, area));
    marnon_put_force(json, "fresh", theatre, side, fresh);
    marnon_put_force(json, "spent", theatre, side, force_without(all, fresh));
    put_close(json);
}

static void put_bridges(Json *json, const Theatre *theatre, const War *war)
{
    put_array(json, "bridges");
    for (int from = 0; from < theatre->area_count; from++) {
        for (int i = 0; i < theatre->areas[from].border_count; i++) {
            Border border = theatre->areas[from].borders[i];
            if (border.to < from || border.river == NO_RIVER || !war_border_open(war, border))
                continue;
            put_array(json, NULL);
            marnon_put_area(json, NULL, theatre, from);
            marnon_put_area(json, NULL, theatre, border.to);
            put_close(json);
        }
    }
    put_close(json);
}

static void put_retreat(Json *json, const Theatre *theatre, const War *war)
{
    int part = war->combat.retiring;
    int side = combat_side(war, part);
    put_object(json, "retreat");
    put_string(json, "side", side_word(side));
    marnon_put_role(json, part);
    marnon_put_area(json, "from", theatre, combat_area(war, part));
    marnon_put_force(json, "force", theatre, side, combat_force(war, part));
    put_bool(json, "rout", war->combat.suffered[part].rout);
    put_int(json, "figures", war->combat.suffered[part].retreats);
    Action actions[MOST_RETREATS];
    size_t count = marnon_list(&theatre->scenario, &war->state, actions);
    put_array(json, "choices");
    for (size_t i = 0; i < count; i++) {
        Deed deed = action_deed(actions[i]);
        put_object(json, NULL);
        marnon_put_deed(json, "action", theatre, side, deed);
        marnon_put_area(json, "refuge", theatre, deed.verb == DO_RETREAT ? deed.to : NO_AREA);
        put_string(json, "kind",
                   deed.force.troops ? marnon_kind_words[troops_kind(deed.force.troops)] : NULL);
        put_close(json);
    }
    put_close(json);
    put_close(json);
}

static void put_fight(Json *json, const Theatre *theatre, const War *war)
{
    bool fighting = war->state.actor != NOBODY && war_in_combat(war);
    if (fighting) {
        MapAttack attack = marnon_current_attack(theatre, war);
        put_object(json, "combat");
        marnon_put_attack(json, theatre, &attack);
        put_close(json);
    } else {
        put_string(json, "combat", NULL);
    }
    if (fighting && war->phase == WAR_RETREAT)
        put_retreat(json, theatre, war);
    else
        put_string(json, "retreat", NULL);
}

void marnon_view(const Scenario *scenario, const State *state, Json *json)
{
    static const char *const phases[] = {"initiative",  "choosing",     "activation-roll", "activations",
                                         "attack-roll", "defence-roll", "retreat",         "income",
                                         "raising",     "over"};
    const Theatre *theatre = theatre_of(scenario);
    const War *war = war_of(state);
    put_array(json, "areas");
    for (int i = 0; i < theatre->area_count; i++)
        view_area(json, theatre, war, i);
    put_close(json);
    put_pair(json, "funds", war->funds[RED], war->funds[BLUE]);
    put_string(json, "phase", phases[state->actor == NOBODY ? WAR_OVER : war->phase]);
    put_string(json, "first", side_word(war->first));
    put_int(json, "activations", war->activations);
    put_bridges(json, theatre, war);
    put_troop_pair(json, "onMap", war->on_map[RED], war->on_map[BLUE]);
    put_troop_pair(json, "poolLeft", pool_left(theatre, war, RED), pool_left(theatre, war, BLUE));
    put_leader_pair(json, "lostLeaders", theatre, war);
    put_fight(json, theatre, war);
    marnon_put_onward(json, "onward", theatre, war);
}

/* The small shapes of JSON, and the names, that views, events and answers share. */
#include "games/marnon/show/show.h"

void marnon_put_area(Json *json, const char *key, const Setup *setup, int area)
{
    put_string(json, key, area == NO_AREA ? NULL : setup->areas[area].id);
}

void marnon_put_route(Json *json, const Setup *setup, int from, int to)
{
    marnon_put_area(json, "from", setup, from);
    marnon_put_area(json, "to", setup, to);
}

static void put_counts(Json *json, Troops troops)
{
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        put_int(json, marnon_kind_words[kind], troops_count(troops, kind));
}

void marnon_put_troops(Json *json, const char *key, Troops troops)
{
    put_object(json, key);
    put_counts(json, troops);
    put_close(json);
}

void marnon_put_leaders(Json *json, const char *key, const Setup *setup, int side, uint32_t leaders)
{
    put_array(json, key);
    for (; leaders; leaders &= leaders - 1)
        put_string(json, NULL, setup->armies[side].leaders[__builtin_ctz(leaders)]);
    put_close(json);
}

void marnon_put_figures(Json *json, const Setup *setup, int side, Force force)
{
    marnon_put_leaders(json, "leaders", setup, side, force.leaders);
    put_counts(json, force.troops);
}

void marnon_put_force(Json *json, const char *key, const Setup *setup, int side, Force force)
{
    put_object(json, key);
    marnon_put_figures(json, setup, side, force);
    put_close(json);
}

void marnon_put_decision(Json *json, const char *key, const Setup *setup, int side, Decision decision)
{
    Text text = {0};
    marnon_write_decision(setup, side, decision, &text);
    put_text(json, key, &text);
}

void marnon_put_faces(Json *json, const uint8_t *faces, int count)
{
    put_array(json, "faces");
    for (int i = 0; i < count; i++)
        put_int(json, NULL, faces[i]);
    put_close(json);
}

void marnon_put_role(Json *json, int part)
{
    put_string(json, "role", part == ATTACKERS ? "attackers" : "defenders");
}

bool marnon_kind_name(const Scenario *scenario, int kind, Text *out)
{
    static const char *const names[] = {"infantry", "cavalry", "artillery", "engineer", "leader"};
    (void)scenario;
    if (kind < 0 || kind > LEADER)
        return false;
    text_add(out, names[kind]);
    return true;
}

const char *marnon_place_title(const Scenario *scenario, int place)
{
    return area_name(setup_of(scenario), place);
}

bool marnon_place_name(const Scenario *scenario, int place, Text *out)
{
    if (place < 0 || place >= setup_of(scenario)->area_count)
        return false;
    text_add(out, setup_of(scenario)->areas[place].id);
    return true;
}

/* What a campaign adds to a war's description: its battlefields, and the rules of its battles. */
#include "core/notation/rule_set.h"
#include "games/campaign/notation/ground.h"
#include "games/campaign/notation/header.h"
#include "games/campaign/show/show.h"

static void put_battle_rules(const CampaignSetup *setup, Json *json)
{
    Text file = {0};
    battle_rules_write(setup, &file);
    Scenario *set =
        rule_set_read(word_of(text_string(&file)),
                      (const Game *[]){setup->war.scenario.game->battle_game, NULL}, &(Problems){0});
    put_object(json, "battleRules");
    if (set)
        scenario_describe_rule_set(set, json);
    json->out->failed |= !set;
    put_text(json, "text", &file);
    put_close(json);
    scenario_free(set);
}

static void put_field(const CampaignSetup *setup, int area, Json *json)
{
    const OwnField *field = setup->fields[area];
    Text file = {0};
    text_add(&file, "sandtable 1\ngame frontier\n");
    quotation_write(&field->ground, &file);
    put_object(json, NULL);
    marnon_put_area(json, "area", &setup->war, area);
    put_text(json, "file", &file);
    put_array(json, "edges");
    for (FieldEdge edge = FROM_SOUTH; edge < FIELD_EDGES; edge++)
        if (site_has_room(&field->site, edge))
            put_string(json, NULL, approach_word(edge));
    put_close(json);
    put_format(json, "key", "%c%d", 'a' + field->site.key.x, field->site.key.y + 1);
    put_close(json);
}

void campaign_describe(const Scenario *scenario, Json *json)
{
    const CampaignSetup *setup = campaign_of(setup_of(scenario));
    marnon_describe(scenario, json);
    if (setup->battle_rules.count && json)
        put_battle_rules(setup, json);
    else
        put_string(json, "battleRules", NULL);
    put_array(json, "fields");
    for (int area = 0; area < setup->war.area_count; area++)
        if (setup->fields[area])
            put_field(setup, area, json);
    put_close(json);
}

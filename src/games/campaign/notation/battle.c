/* Writes the header of the Frontier battle for an attack. */
#include <string.h>

#include "core/text/phrase.h"
#include "games/campaign/notation/deployment.h"
#include "games/campaign/notation/header.h"
#include "games/campaign/notation/names.h"
#include "games/campaign/notation/notation.h"
#include "games/campaign/notation/trials.h"

/* More than any difference in trays lost, so that at nightfall the key point alone decides. A rule set may
   make trays worth more. */
enum { KEY_POINTS = 25, MOST_KEY_POINTS = 99 };

/* All that the header of one attack's battle is written from. */
typedef struct Layout {
    const Setup *setup;
    const MapAttack *attack;
    const OwnField *own; /* NULL if the program draws the ground */
    Battlefield drawn;
    Stage stage;
    Phrase key_name; /* as it stands in a sentence */
} Layout;

static Phrase key_point(const OwnField *own, Land land)
{
    static const char *const names[LAND_KINDS] = {[LAND_OPEN] = "the Farm",
                                                  [LAND_WOODS] = "the Clearing",
                                                  [LAND_MOUNTAINS] = "the Pass",
                                                  [LAND_TOWN] = "the Market",
                                                  [LAND_FORTRESS] = "the Citadel"};
    const char *name = !own ? names[land] : own->key_name ? own->key_name : "the Key Point";
    return strncmp(name, "The ", strlen("The ")) == 0 ? phrase_of("t%s", name + 1) : phrase_of("%s", name);
}

static Layout layout_of(const Setup *setup, const MapAttack *attack)
{
    const OwnField *own = campaign_of(setup)->fields[attack->to];
    Layout layout = {.setup = setup, .attack = attack, .own = own, .key_name = key_point(own, attack->land)};
    Stage *stage = &layout.stage;
    stage->approach = approach_of(setup, attack->from, attack->to);
    if (own) {
        stage->site = own->site;
        stage->approach = site_approach(&own->site, stage->approach);
        stage->front = site_front(&own->site, stage->approach);
        return layout;
    }
    ground_draw(&layout.drawn, setup->areas[attack->to].id, attack->land);
    stage->site = ground_site(&layout.drawn);
    stage->within_walls = attack->land == LAND_FORTRESS;
    stage->front = attack->bridged || stage->within_walls ? FIELD_MIDDLE - RAMPART_REACH : FIELD_MIDDLE - 1;
    return layout;
}

void field_write_title(const Setup *setup, const MapAttack *attack, Text *out)
{
    text_add(out, attack->land == LAND_FORTRESS ? "The Storming of " : "The Battle of ");
    write_short(area_name(setup, attack->to), out);
}

static void write_briefing(const Layout *layout, Text *out)
{
    const Setup *setup = layout->setup;
    const MapAttack *attack = layout->attack;
    text_add(out, "briefing ");
    write_short(setup->scenario.side_name[attack->side], out);
    text_add(out, attack->by_sea ? " has landed from " : " will attack from ");
    write_short(area_name(setup, attack->from), out);
    text_printf(out, attack->by_sea ? ", on the shore to the %s%s." : ", to the %s%s.",
                approach_word(layout->stage.approach),
                attack->bridged && !layout->own ? ", over the bridge" : "");
    if (attack->land == LAND_FORTRESS)
        text_add(out, troops_count(attack->force[ATTACKERS].troops, ENG)
                          ? " Engineers have breached the ramparts, which now give only cover."
                          : " The attackers have no engineers, and the ramparts are whole.");
    text_add(out, " The side that breaks the other holds the field.");
    text_printf(out,
                " Failing that, it is the side that holds %s at nightfall. A general whose staff is lost "
                "gets away.\n",
                layout->key_name.text);
}

static void write_aims(const Layout *layout, const MapOdds *odds, Terms terms, int part, Text *out)
{
    const MapAttack *attack = layout->attack;
    const char *side = side_word(side_of_part(attack, part));
    int trays = trays_of(attack->force[part]).total, stake = terms_stake(attack, odds, part);
    text_printf(out, "break %s %d\n", side, trays - terms.resolve[part]);
    text_printf(out, "orders %s %s %s, or put %d of the enemy's trays out of action. ", side,
                part == ATTACKERS ? "Take" : "Keep", layout->key_name.text, terms.resolve[!part]);
    text_printf(out, "You are broken when you have lost %d of your %d", terms.resolve[part], trays);
    if (stake)
        text_printf(out, ", which costs you %d figure%s on the map; fewer cost their share.\n", stake,
                    plural(stake));
    else
        text_add(out, ", but the enemy is too weak to destroy a figure on the map.\n");
}

/* A fortress's walls are ramparts, whoever drew them. */
static void write_ground(const Layout *layout, Text *out)
{
    const MapAttack *attack = layout->attack;
    bool fortress = attack->land == LAND_FORTRESS;
    if (layout->own)
        quotation_write(&layout->own->ground, out);
    if (fortress || (attack->land == LAND_TOWN && !layout->own))
        text_printf(out, "option walls %s\n",
                    fortress && !troops_count(attack->force[ATTACKERS].troops, ENG) ? "rampart" : "cover");
    if (layout->own)
        return;
    ground_write(&layout->drawn, out);
    if (attack->by_sea) {
        text_add(out, "label");
        write_field_square(site_square(&layout->stage.site, layout->stage.approach, (FieldOffset){1, 0}),
                           out);
        text_add(out, " The Beach\n");
    }
    if (attack->bridged)
        ground_write_river(layout->stage.approach, layout->stage.front, out);
}

static void write_key_point(const Layout *layout, Text *out)
{
    text_add(out, "objective");
    write_field_square(layout->stage.site.key, out);
    text_printf(out, " %d %s\n",
                strstr(campaign_of(layout->setup)->battle_statements, " worth ") ? MOST_KEY_POINTS
                                                                                 : KEY_POINTS,
                side_word(enemy_of(layout->attack->side)));
    if (layout->own && layout->own->key_name)
        return;
    text_add(out, "label");
    write_field_square(layout->stage.site.key, out);
    text_printf(out, " T%s\n", layout->key_name.text + 1);
}

static void write_header(const Layout *layout, const MapOdds *odds, Terms terms, const Journal *journal,
                         Text *out)
{
    const Setup *setup = layout->setup;
    const MapAttack *attack = layout->attack;
    const char *rules = campaign_of(setup)->battle_statements;
    text_add(out, "sandtable 1\ngame frontier\ntitle ");
    field_write_title(setup, attack, out);
    for (int side = RED; side <= BLUE; side++) {
        text_printf(out, "\nside %s ", side_word(side));
        write_short(setup->scenario.side_name[side], out);
    }
    text_add_char(out, '\n');
    write_briefing(layout, out);
    write_aims(layout, odds, terms, ATTACKERS, out);
    write_aims(layout, odds, terms, DEFENDERS, out);
    text_printf(out, "limit %d\nties %s\n", terms.limit, side_word(enemy_of(attack->side)));
    write_ground(layout, out);
    write_key_point(layout, out);
    if (!*rules && troops_count(attack->force[ATTACKERS].troops | attack->force[DEFENDERS].troops, ENG))
        text_add(out, ENGINEERS_STATEMENT);
    deployment_write(setup, attack, &layout->stage, journal, out);
    text_add(out, rules);
}

bool field_needs_trials(const Setup *setup, const MapAttack *attack)
{
    const CampaignSetup *campaign = campaign_of(setup);
    return campaign->fields[attack->to] || campaign->battle_rules.count || campaign->own_odds;
}

bool field_terms(const Setup *setup, const MapAttack *attack, Terms *terms)
{
    MapOdds odds = marnon_attack_odds(setup, attack);
    if (field_needs_trials(setup, attack))
        return terms_by_trial(setup, attack, &odds, terms);
    *terms = terms_for(&fitted_forecast, attack, odds.taken);
    return true;
}

void field_lay_out(const Setup *setup, const MapAttack *attack, const Journal *journal, Text *out)
{
    Terms terms;
    if (field_terms(setup, attack, &terms))
        field_lay_out_on(setup, attack, terms, journal, out);
    else
        out->failed = true;
}

void field_lay_out_on(const Setup *setup, const MapAttack *attack, Terms terms, const Journal *journal,
                      Text *out)
{
    Layout layout = layout_of(setup, attack);
    MapOdds odds = marnon_attack_odds(setup, attack);
    write_header(&layout, &odds, terms, journal, out);
}

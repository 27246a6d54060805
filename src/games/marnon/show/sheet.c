/* "The rules of this game": the whole war on a page, silent about what this one does not use. */
#include <string.h>

#include "core/incidents/phrases.h"
#include "core/rules_sheet.h"
#include "games/marnon/rules/dice.h"
#include "games/marnon/rules/options.h"
#include "games/marnon/show/rules.h"
#include "games/marnon/show/show.h"

#define DIFFERS(rules, member)                                                                               \
    (memcmp((rules)->member, marnon_published_rules.member, sizeof(rules)->member) != 0)

static void say(Json *json, const char *sentence)
{
    rules_sheet_say(json, PUBLISHED, "%s", sentence);
}

static void put_headings(Json *json, const char *const *headings)
{
    put_array(json, NULL);
    for (; *headings; headings++)
        put_string(json, NULL, *headings);
    put_close(json);
}

static void say_figures(Json *json, const HouseRules *rules)
{
    rules_sheet_section(json, "Figures and corps");
    rules_sheet_table(json,
                      house_if(DIFFERS(rules, cost) || DIFFERS(rules, attack) || DIFFERS(rules, defence)));
    put_headings(json, (const char *const[]){"figure", "Cost", "Attack dice", "Defence dice", NULL});
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        put_array(json, NULL);
        put_string(json, NULL, marnon_kind_title(kind));
        put_format(json, NULL, "%d", rules->cost[kind]);
        put_format(json, NULL, "%d", rules->attack[kind]);
        put_format(json, NULL, "%d", rules->defence[kind]);
        put_close(json);
    }
    rules_sheet_end(json);
    say(json, "These are troops; leaders are not. A force is a single figure or a corps. An Army Corps is a "
              "leader and two "
              "or more troops: 1 to 4 infantry, and at most 2 cavalry, 2 artillery and 1 engineer. A Cavalry "
              "Corps is a "
              "leader, 1 to 4 cavalry and at most 1 artillery. Corps form and split for nothing.");
    say(json, "Troops hold any area that they enter. A leader with no troops takes nothing, and is lost if "
              "an enemy "
              "figure enters his area.");
    rules_sheet_end(json);
}

static void say_activations(Json *json, const char *who, DicedNumber count)
{
    Provenance provenance = house_if(!same_activations(count, PUBLISHED_ACTIVATIONS));
    Phrase more = count.plus ? phrase_of(", %s %d,", count.plus > 0 ? "plus" : "less",
                                         count.plus > 0 ? count.plus : -count.plus)
                             : (Phrase){""};
    if (count.dice == 0)
        rules_sheet_say(json, provenance, "%s has %d activation%s in a turn.", who, count.plus,
                        plural(count.plus));
    else
        rules_sheet_say(json, provenance, "%s rolls %d %s%s for its activations.%s", who, count.dice,
                        dice_word(count.dice), more.text,
                        count.sides == 3 ? " Halve each die, and round up." : "");
}

static void say_turn(Json *json, const Setup *setup)
{
    const HouseRules *rules = &setup->rules;
    rules_sheet_section(json, "The turn");
    say(json, "Both sides roll a die, again if they tie, and the higher says who goes first. One side uses "
              "its activations, "
              "then the other, and then both raise troops in the same order.");
    bool alike = same_activations(setup->armies[RED].activations, setup->armies[BLUE].activations);
    for (int side = RED; side <= (alike ? RED : BLUE); side++)
        say_activations(json, alike ? "Each side" : army_name(setup, side), setup->armies[side].activations);
    say(json, "An activation takes one force, whose figures are then spent for the turn. It marches to an "
              "adjacent area "
              "with no enemy troops, or attacks one that has some. An attack needs at least one die.");
    rules_sheet_say(json, PUBLISHED,
                    "A lone engineer may instead %sadd a stage of works to his town. Stage %d makes it a "
                    "fortress. Unfinished works are lost with the town.",
                    setup->river_count ? "bridge a river beside him, which nobody can cross until then, or "
                                       : "",
                    rules->works);
    rules_sheet_say(json, PUBLISHED,
                    "A Cavalry Corps, a lone cavalry and a lone leader are mounted. A mounted force that has "
                    "entered an area may at once take a second step, for nothing. If either step is into "
                    "woods, both must "
                    "be marches. %s A mounted force cannot attack into mountains.",
                    rules->mountains_bar_second_step
                        ? "There is no second step from, through or into mountains."
                        : "Mountains do not slow it.");
    if (rules->mountain_toll)
        say(json, "A march or an attack from or into mountains costs two activations.");
    rules_sheet_end(json);
}

static void say_ground(Json *json, const HouseRules *rules)
{
    Text text = {0};
    int count = 0, sapped = least(SAPPED_DICE, rules->land_dice[LAND_FORTRESS]);
    for (int land = 0; land < LAND_KINDS; land++)
        count += rules->land_dice[land] > 0;
    text_add(&text, count ? "The defenders add " : "No ground gives the defenders extra dice");
    for (int land = 0, index = 0; land < LAND_KINDS; land++)
        if (rules->land_dice[land])
            text_printf(&text, "%s%d %s in %s", list_joint(index++, count), rules->land_dice[land],
                        dice_word(rules->land_dice[land]), marnon_land_phrases[land]);
    text_add_char(&text, '.');
    if (sapped)
        text_printf(&text, " An attacking engineer takes %d from a fortress's.", sapped);
    rules_sheet_paragraph(json, house_if(DIFFERS(rules, land_dice)), &text);
}

static void say_combat(Json *json, const HouseRules *rules)
{
    rules_sheet_section(json, "Combat");
    say(json, "The attacking force and all the figures in the area roll their dice together. One leader on "
              "each side adds a "
              "die for each arm with him: foot, horse and guns. Engineers are foot. Cavalry rolls nothing "
              "when it attacks "
              "into mountains.");
    say_ground(json, rules);
    rules_sheet_table(json, house_if(DIFFERS(rules, doubles)));
    put_headings(json, (const char *const[]){"each double", "The enemy", NULL});
    for (int face = 1; face <= 6; face++) {
        put_array(json, NULL);
        put_format(json, NULL, "%d", face);
        put_string(json, NULL, marnon_double_phrases[rules->doubles[face]]);
        put_close(json);
    }
    rules_sheet_end(json);
    rules_sheet_say(json, PUBLISHED,
                    "No die belongs to two pairs. A loss of a kind that is not there is wasted%s.",
                    rules->engineers_are_foot ? ", but one of infantry then falls on an engineer" : "");
    say(json,
        rules->routs
            ? "Three or more sixes are a rout: once the losses are taken, the enemy's whole force retreats."
            : "Nobody is routed.");
    say(json, "If no defending troops remain after the retreats, the attackers who are still in the fight "
              "march in.");
    rules_sheet_end(json);
}

static void say_retreat(Json *json, const HouseRules *rules)
{
    rules_sheet_section(json, "Retreat");
    say(json, "The defenders retreat first. The owner picks the troop figure, and its refuge: an adjacent "
              "area that has no "
              "enemy troops and is not one of the two in the combat. Attackers with no refuge stay, out of "
              "the fight.");
    if (rules->nearest_retreats)
        rules_sheet_say(
            json, HOUSE,
            "A single defending figure with no refuge goes to the nearest such area, counting over land "
            "through anybody. It surrenders only if there is none.");
    else
        say(json, "A single defending figure with no refuge surrenders.");
    if (rules->routs)
        say(json, rules->trapped_stand
                      ? "Routed defenders with no refuge stand, and give up one troop figure."
                      : "Routed defenders with no refuge are all lost.");
    rules_sheet_end(json);
}

static void say_neutrals(Json *json, const Setup *setup)
{
    bool any = false;
    for (const Area *area = setup->areas; area < setup->areas + setup->area_count; area++)
        any |= area->side == NOBODY && area->force.troops;
    if (!any)
        return;
    rules_sheet_section(json, "Neutrals");
    say(json, "A neutral garrison belongs to nobody and never moves. Both sides treat it as enemy troops, "
              "and the attacker's "
              "opponent rolls for it.");
    rules_sheet_say(json, PUBLISHED,
                    "It never retreats. For each figure that would, its cheapest surrenders.%s",
                    !setup->rules.routs          ? ""
                    : setup->rules.trapped_stand ? " A rout costs it one figure."
                                                 : " In a rout they all do.");
    rules_sheet_end(json);
}

static void say_crossings(Json *json, const Setup *setup)
{
    if (setup->crossing_count == 0)
        return;
    rules_sheet_section(json, "Sea crossings");
    say(json, "A force may march or attack over a crossing. In a turn each side may take only so many troop "
              "figures over it, "
              "both ways together; leaders go free. A crossing is never one of two steps, and nobody "
              "retreats over one.");
    rules_sheet_table(json, PUBLISHED);
    put_headings(json, (const char *const[]){"between", "Figures a turn", NULL});
    for (const Crossing *way = setup->crossings; way < setup->crossings + setup->crossing_count; way++) {
        put_array(json, NULL);
        put_format(json, NULL, "%s and %s", area_name(setup, way->ends[0]), area_name(setup, way->ends[1]));
        put_format(json, NULL, "%d", way->limit);
        put_close(json);
    }
    rules_sheet_end(json);
    rules_sheet_end(json);
}

static void say_reinforcements(Json *json, const Setup *setup)
{
    if (setup->reinforcement_count == 0)
        return;
    rules_sheet_section(json, "Arrivals");
    say(json, "These troops come as their side's activations begin, free and fresh, whatever its pool. They "
              "wait for as long "
              "as it does not hold the area.");
    rules_sheet_table(json, PUBLISHED);
    put_headings(json, (const char *const[]){"turn", "For", "In", "Troops", NULL});
    for (int i = 0; i < setup->reinforcement_count; i++) {
        const Reinforcement *due = &setup->reinforcements[i];
        put_array(json, NULL);
        put_format(json, NULL, "%d", due->turn);
        put_string(json, NULL, army_name(setup, due->side));
        put_string(json, NULL, area_name(setup, due->area));
        put_string(json, NULL, marnon_force_phrase(setup, due->side, (Force){due->troops, 0}).text);
        put_close(json);
    }
    rules_sheet_end(json);
    rules_sheet_end(json);
}

static void say_revenue(Json *json, const Setup *setup)
{
    Text text = {0};
    text_add(&text, "As its raising begins, a side also draws the revenue of each area that it holds:");
    for (int area = 0, count = 0; area < setup->area_count; area++)
        if (setup->areas[area].revenue)
            text_printf(&text, "%s %s %d", count++ ? "," : "", area_name(setup, area),
                        setup->areas[area].revenue);
    text_add_char(&text, '.');
    rules_sheet_paragraph(json, PUBLISHED, &text);
}

static void say_raising(Json *json, const Setup *setup)
{
    rules_sheet_section(json, "Raising troops");
    const Army *armies = setup->armies;
    bool alike = armies[RED].income == armies[BLUE].income && armies[RED].pool == armies[BLUE].pool;
    for (int side = RED; side <= (alike ? RED : BLUE); side++) {
        const Army *army = &setup->armies[side];
        Phrase dice =
            army->income ? phrase_of("%d %s", army->income, dice_word(army->income)) : (Phrase){"no dice"};
        rules_sheet_say(json, PUBLISHED,
                        "%s rolls %s for funds. Its pool, the most that it may raise its troops to, is %s.",
                        alike ? "Each side" : army_name(setup, side), dice.text,
                        marnon_force_phrase(setup, side, (Force){army->pool, 0}).text);
    }
    if (setup->has_revenue)
        say_revenue(json, setup);
    rules_sheet_say(
        json, PUBLISHED,
        "New figures appear in any town that the side holds, unless it changed hands this turn. A "
        "lost leader comes back for nothing. %s",
        marnon_options[OPTION_SAVINGS].meanings[!setup->rules.savings]);
    rules_sheet_end(json);
}

static void say_incidents(Json *json, const Scenario *scenario)
{
    bool secrets = false;
    if (incident_count(scenario) == 0)
        return;
    rules_sheet_section(json, "Events");
    say(json, "Events are tested at the start of each turn, and whenever a side ends its activations. They "
              "happen in this order.");
    for (int i = 0; i < incident_count(scenario); i++) {
        secrets |= incident_is_secret(scenario, NULL, i);
        if (incident_is_secret(scenario, NULL, i))
            continue;
        Text text = {0};
        write_incident(scenario, incident_at(scenario, i), &text);
        rules_sheet_paragraph(json, PUBLISHED, &text);
    }
    if (secrets)
        say(json, "Something more may happen, which is kept as a surprise.");
    rules_sheet_end(json);
}

static void say_winning(Json *json, const Setup *setup)
{
    const Scenario *scenario = &setup->scenario;
    bool capitals = setup->armies[RED].capital != NO_AREA || setup->armies[BLUE].capital != NO_AREA;
    rules_sheet_section(json, "Winning");
    rules_sheet_say(
        json, PUBLISHED,
        "Whenever a side ends its activations, a side that holds no town%s loses. If both do, it is a draw.",
        capitals ? ", or not its capital," : "");
    rules_sheet_say(
        json, PUBLISHED,
        "Otherwise the war ends after both sides' activations in turn %d, and the side whose areas "
        "score more%s wins. Equal scores are a %s%s.",
        scenario->limit, scenario->incidents ? ", with any points from events," : "",
        scenario->ties == DRAW ? "draw" : "win for ",
        scenario->ties == DRAW ? "" : army_name(setup, scenario->ties));
    rules_sheet_end(json);
}

void marnon_put_sheet(Json *json, const Setup *setup)
{
    put_array(json, "sheet");
    say_figures(json, &setup->rules);
    say_turn(json, setup);
    say_crossings(json, setup);
    say_combat(json, &setup->rules);
    say_retreat(json, &setup->rules);
    say_neutrals(json, setup);
    say_raising(json, setup);
    say_reinforcements(json, setup);
    say_incidents(json, &setup->scenario);
    say_winning(json, setup);
    put_close(json);
}

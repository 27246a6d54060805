/* Writes the header of the Frontier battle for an attack. */
#include "core/text/phrase.h"
#include "games/campaign/notation/deployment.h"
#include "games/campaign/notation/notation.h"

/* More than any difference in trays lost, so that at nightfall the key point alone decides. */
enum { KEY_POINTS = 25 };

static const char *key_point(Land land)
{
    static const char *const names[LAND_KINDS] = {[LAND_OPEN] = "the Farm",
                                                  [LAND_WOODS] = "the Clearing",
                                                  [LAND_MOUNTAINS] = "the Pass",
                                                  [LAND_TOWN] = "the Market",
                                                  [LAND_FORTRESS] = "the Citadel"};
    return names[land];
}

void field_write_title(const Setup *setup, const MapAttack *attack, Text *out)
{
    text_add(out, attack->land == LAND_FORTRESS ? "The Storming of " : "The Battle of ");
    write_short(area_name(setup, attack->to), out);
}

static void write_briefing(const Setup *setup, const MapAttack *attack, FieldEdge approach, Text *out)
{
    text_add(out, "briefing ");
    write_short(setup->scenario.side_name[attack->side], out);
    text_add(out, " will attack from ");
    write_short(area_name(setup, attack->from), out);
    text_printf(out, ", to the %s%s.", approach_word(approach), attack->bridged ? ", over the bridge" : "");
    if (attack->land == LAND_FORTRESS)
        text_add(out, troops_count(attack->force[ATTACKERS].troops, ENG)
                          ? " Engineers have breached the ramparts, which now give only cover."
                          : " The attackers have no engineers, and the ramparts are whole.");
    text_add(out, " The side that breaks the other holds the field.");
    text_printf(out,
                " Failing that, it is the side that holds %s at nightfall. A general whose staff is lost "
                "gets away.\n",
                key_point(attack->land));
}

static void write_aims(const MapAttack *attack, const MapOdds *odds, Terms terms, int part, Text *out)
{
    const char *side = side_word(side_of_part(attack, part));
    int trays = trays_of(attack->force[part]).total, stake = terms_stake(attack, odds, part);
    text_printf(out, "break %s %d\n", side, trays - terms.resolve[part]);
    text_printf(out, "orders %s %s %s, or put %d of the enemy's trays out of action. ", side,
                part == ATTACKERS ? "Take" : "Keep", key_point(attack->land), terms.resolve[!part]);
    text_printf(out, "You are broken when you have lost %d of your %d", terms.resolve[part], trays);
    if (stake)
        text_printf(out, ", which costs you %d figure%s on the map; fewer cost their share.\n", stake,
                    plural(stake));
    else
        text_add(out, ", but the enemy is too weak to destroy a figure on the map.\n");
}

static void write_header(const Setup *setup, const MapAttack *attack, const MapOdds *odds, Terms terms,
                         Text *out)
{
    const FieldSquare key = {FIELD_MIDDLE, FIELD_MIDDLE};
    const char *defender = side_word(enemy_of(attack->side));
    FieldEdge approach = approach_of(setup, attack->from, attack->to);
    text_add(out, "sandtable 1\ngame frontier\ntitle ");
    field_write_title(setup, attack, out);
    for (int side = RED; side <= BLUE; side++) {
        text_printf(out, "\nside %s ", side_word(side));
        write_short(setup->scenario.side_name[side], out);
    }
    text_add_char(out, '\n');
    write_briefing(setup, attack, approach, out);
    write_aims(attack, odds, terms, ATTACKERS, out);
    write_aims(attack, odds, terms, DEFENDERS, out);
    text_printf(out, "limit %d\nties %s\n", terms.limit, defender);
    if (attack->land >= LAND_TOWN) {
        bool whole = attack->land == LAND_FORTRESS && !troops_count(attack->force[ATTACKERS].troops, ENG);
        text_printf(out, "option walls %s\n", whole ? "rampart" : "cover");
    }

    Battlefield ground;
    ground_draw(&ground, setup->areas[attack->to].id, attack->land);
    ground_write(&ground, out);
    if (attack->bridged)
        ground_write_river(approach, defenders_front(attack), out);
    text_add(out, "objective");
    write_field_square(key, out);
    text_printf(out, " %d %s\nlabel", KEY_POINTS, defender);
    write_field_square(key, out);
    text_printf(out, " T%s\n", key_point(attack->land) + 1);
    deployment_write(setup, attack, &ground, approach, out);
}

void field_lay_out(const Setup *setup, const MapAttack *attack, Text *out)
{
    MapOdds odds = marnon_attack_odds(setup, attack);
    write_header(setup, attack, &odds, terms_for(&fitted_forecast, attack, odds.taken), out);
}

void field_lay_out_on(const Setup *setup, const MapAttack *attack, Terms terms, Text *out)
{
    MapOdds odds = marnon_attack_odds(setup, attack);
    write_header(setup, attack, &odds, terms, out);
}

/* Shows an attack before it is made: where each die comes from, and the odds. */
#include "games/marnon/rules/dice.h"
#include "games/marnon/show/show.h"

typedef struct Source {
    const char *name;
    int dice;
    Phrase text;
} Source;

static Source troop_source(const HouseRules *rules, const MapAttack *attack, int part, int kind, int dice)
{
    Source source = {marnon_kind_words[kind], dice, {""}};
    int count = troops_count(attack->force[part].troops, kind);
    phrase_add(&source.text, "%d %s%s", count, marnon_kind_title(kind), plural(count));
    if (dice > 0)
        return source;
    if (part == ATTACKERS && rules->attack[kind])
        phrase_add(&source.text, ", no use in mountains");
    else if (rules->attack[kind] || rules->defence[kind])
        phrase_add(&source.text, ", which rolls only in %s", part == ATTACKERS ? "defence" : "attack");
    else
        phrase_add(&source.text, ", which never rolls");
    return source;
}

static Source leader_source(Troops troops, int dice)
{
    static const char *const arms[] = {"foot", "horse", "guns"};
    static const Troops members[] = {TROOPS(0xff, 0, 0, 0xff), TROOPS(0, 0xff, 0, 0), TROOPS(0, 0, 0xff, 0)};
    Source source = {"leader", dice, {"a leader, for "}};
    for (int arm = 0, index = 0; arm < COUNT_OF(arms); arm++)
        if (troops & members[arm])
            phrase_add(&source.text, "%s%s", list_joint(index++, dice), arms[arm]);
    return source;
}

static Source walls_source(const MapAttack *attack, int dice)
{
    Source source = {marnon_land_words[attack->land], dice, {""}};
    bool sapped = attack->land == LAND_FORTRESS && troops_count(attack->force[ATTACKERS].troops, ENG);
    phrase_add(&source.text, "the %s%s", attack->land == LAND_OPEN ? "open ground" : source.name,
               sapped ? ", sapped by the attackers' engineer" : "");
    return source;
}

static int find_sources(const HouseRules *rules, const MapAttack *attack, int part,
                        Source sources[DICE_SOURCES])
{
    Force force = attack->force[part];
    DiceCount dice = part == ATTACKERS
                         ? attack_dice(rules, force, attack->land)
                         : defence_dice(rules, force, attack->land, attack->force[ATTACKERS].troops);
    int count = 0;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        if (troops_count(force.troops, kind))
            sources[count++] = troop_source(rules, attack, part, kind, dice.from[kind]);
    if (dice.from[FROM_LEADER])
        sources[count++] = leader_source(force.troops, dice.from[FROM_LEADER]);
    if (dice.from[FROM_WALLS])
        sources[count++] = walls_source(attack, dice.from[FROM_WALLS]);
    return count;
}

static void put_sources(Json *json, const char *key, const Setup *setup, const MapAttack *attack, int part)
{
    Source sources[DICE_SOURCES];
    int count = find_sources(&setup->rules, attack, part, sources);
    put_array(json, key);
    for (int i = 0; i < count; i++) {
        put_object(json, NULL);
        put_string(json, "source", sources[i].name);
        put_int(json, "dice", sources[i].dice);
        put_string(json, "text", sources[i].text.text);
        put_close(json);
    }
    put_close(json);
}

void marnon_put_attack(Json *json, const Setup *setup, const MapAttack *attack)
{
    put_string(json, "attacker", side_word(attack->side));
    marnon_put_route(json, setup, attack->from, attack->to);
    marnon_put_force(json, "attackers", setup, attack->side, attack->force[ATTACKERS]);
    marnon_put_force(json, "defenders", setup, enemy_of(attack->side), attack->force[DEFENDERS]);
    put_int(json, "attackerDice", attack->dice[ATTACKERS]);
    put_int(json, "defenderDice", attack->dice[DEFENDERS]);
    put_sources(json, "attackerSources", setup, attack, ATTACKERS);
    put_sources(json, "defenderSources", setup, attack, DEFENDERS);
    put_bool(json, "bridged", attack->bridged);
    put_bool(json, "cornered", attack->cornered);
    put_bool(json, "neutral", attack->neutral);
    put_bool(json, "bySea", attack->by_sea);
}

static void put_mean_losses(Json *json, const char *key, const double *losses)
{
    put_object(json, key);
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        put_number(json, marnon_kind_words[kind], losses[kind]);
    put_close(json);
}

static void write_part(const Setup *setup, const MapAttack *attack, const MapOdds *odds, int part, Text *out)
{
    int side = part == ATTACKERS ? attack->side : enemy_of(attack->side);
    Source sources[DICE_SOURCES];
    int count = find_sources(&setup->rules, attack, part, sources);
    text_printf(out, "%s, %s with %d %s:\n",
                owner_name(setup, part == DEFENDERS && attack->neutral ? NOBODY : side, attack->to),
                part == ATTACKERS ? "attacking" : "defending", attack->dice[part],
                dice_word(attack->dice[part]));
    for (int i = 0; i < count; i++)
        text_printf(out, "  %3d  %s\n", sources[i].dice, sources[i].text.text);
    text_printf(out, "  Routed %.1f%%; single figures retreat %.1f%%; mean losses", 100 * odds->routed[part],
                100 * odds->retreat[part]);
    for (int kind = 0, index = 0; kind < TROOP_KINDS; kind++)
        if (troops_count(attack->force[part].troops, kind))
            text_printf(out, "%s %.2f %s", index++ ? "," : "", odds->losses[part][kind],
                        marnon_kind_words[kind]);
    text_add(out, ".\n");
    if (part == DEFENDERS && attack->cornered)
        text_add(out, attack->neutral ? "  Neutrals never retreat: they surrender instead.\n"
                                      : "  It has no refuge.\n");
}

void marnon_show_odds(const Setup *setup, const MapAttack *attack, Json *json, Text *prose)
{
    MapOdds odds = marnon_attack_odds(setup, attack);
    marnon_put_attack(json, setup, attack);
    put_number(json, "taken", odds.taken);
    put_number(json, "attackerRouted", odds.routed[ATTACKERS]);
    put_number(json, "defenderRouted", odds.routed[DEFENDERS]);
    put_number(json, "attackerRetreats", odds.retreat[ATTACKERS]);
    put_number(json, "defenderRetreats", odds.retreat[DEFENDERS]);
    put_mean_losses(json, "attackerLosses", odds.losses[ATTACKERS]);
    put_mean_losses(json, "defenderLosses", odds.losses[DEFENDERS]);
    if (!prose)
        return;
    text_printf(prose, "The chance of taking %s is %.1f%%.\n", area_name(setup, attack->to),
                100 * odds.taken);
    write_part(setup, attack, &odds, ATTACKERS, prose);
    write_part(setup, attack, &odds, DEFENDERS, prose);
}

bool marnon_odds(const Scenario *scenario, const State *state, Action action, Json *json, Text *prose,
                 Error *error)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    Decision decision = decision_in_full(position, decision_of(action));
    if (decision.verb != DO_ATTACK)
        return refuse(error, "only an attack has odds");
    MapAttack attack =
        marnon_attack(setup, position, state->mover, decision.from, decision.to, decision.force);
    marnon_show_odds(setup, &attack, json, prose);
    return true;
}

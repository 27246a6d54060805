/* The rules in force and the published ones as data, with the menus that an editor offers. */
#include "games/marnon/notation/house.h"
#include "games/marnon/rules/dice.h"
#include "games/marnon/show/rules.h"
#include "games/marnon/show/show.h"

const char *const marnon_double_phrases[DOUBLE_RESULTS] = {"loses an infantry",   "loses a cavalry",
                                                           "loses an artillery",  "loses an engineer",
                                                           "retreats one figure", "is unharmed"};
const char *const marnon_land_phrases[LAND_KINDS] = {"open country", "woods", "mountains", "a town",
                                                     "a fortress"};

static void put_activations(Json *json, int side, DicedNumber count)
{
    put_object(json, side_word(side));
    put_int(json, "dice", count.dice);
    put_int(json, "sides", count.dice ? count.sides : 6);
    put_int(json, "plus", count.plus);
    put_close(json);
}

static void put_numbers(Json *json, const HouseRules *rules, DicedNumber red, DicedNumber blue)
{
    put_object(json, "figures");
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        put_object(json, marnon_kind_words[kind]);
        put_int(json, "cost", rules->cost[kind]);
        put_int(json, "attack", rules->attack[kind]);
        put_int(json, "defence", rules->defence[kind]);
        put_close(json);
    }
    put_close(json);
    put_object(json, "defence");
    for (int land = 0; land < LAND_KINDS; land++)
        put_int(json, marnon_land_words[land], rules->land_dice[land]);
    put_close(json);
    put_array(json, "doubles");
    for (int face = 1; face <= 6; face++)
        put_string(json, NULL, marnon_double_words[rules->doubles[face]]);
    put_close(json);
    put_object(json, "activations");
    put_activations(json, RED, red);
    put_activations(json, BLUE, blue);
    put_close(json);
}

static void put_menus(Json *json)
{
    put_array(json, "results");
    for (int result = 0; result < DOUBLE_RESULTS; result++) {
        put_object(json, NULL);
        put_string(json, "value", marnon_double_words[result]);
        put_string(json, "label", marnon_double_phrases[result]);
        put_close(json);
    }
    put_close(json);
    put_object(json, "most");
    put_int(json, "cost", MOST_FIGURE_COST);
    put_int(json, "dice", MOST_FIGURE_DICE);
    put_int(json, "defence", MOST_LAND_DICE);
    put_int(json, "activations", MOST_COUNT);
    put_int(json, "activationDice", MOST_COUNT_DICE);
    put_int(json, "troops", MOST_OF_A_KIND);
    put_int(json, "points", MOST_POINTS);
    put_int(json, "revenue", MOST_REVENUE);
    put_int(json, "income", MOST_INCOME);
    put_close(json);
}

/* One attack in each terrain, to show what a change does. */
static void put_sample(Json *json, const Setup *setup)
{
    Force corps = {TROOPS(3, 1, 1, 0), 1}, garrison = {TROOPS(1, 0, 1, 0), 0};
    put_object(json, "sample");
    put_string(json, "text",
               "A corps of 3 infantry, 1 cavalry and 1 artillery attacks 1 infantry and 1 artillery");
    put_object(json, "taken");
    for (Land land = LAND_OPEN; land < LAND_KINDS; land++) {
        MapAttack attack = {
            .force = {corps, garrison},
            .dice = {dice_total(attack_dice(&setup->rules, corps, land)),
                     dice_total(defence_dice(&setup->rules, garrison, land, corps.troops))},
        };
        put_number(json, marnon_land_words[land], marnon_attack_odds(setup, &attack).taken);
    }
    put_close(json);
    put_close(json);
}

void marnon_put_rules(Json *json, const Setup *setup)
{
    put_object(json, "rules");
    put_numbers(json, &setup->rules, setup->armies[RED].activations, setup->armies[BLUE].activations);
    put_object(json, "published");
    put_numbers(json, &marnon_published_rules, PUBLISHED_ACTIVATIONS, PUBLISHED_ACTIVATIONS);
    put_close(json);
    put_menus(json);
    put_sample(json, setup);
    put_close(json);
}

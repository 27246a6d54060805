/* The rules in force as data, in the notation's own words, so that an editor need not read a statement. */
#include <stdlib.h>

#include "games/frontier/notation/house.h"
#include "games/frontier/show/rules.h"

static void put_who(Json *json, const char *key, const Setup *setup, const Who *who)
{
    put_array(json, key);
    if (who->classes == ANY_CLASS)
        put_string(json, NULL, frontier_class_word(CLASSES).text);
    for (uint64_t set = who->classes == ANY_CLASS ? 0 : who->classes; set; set = rest_of(set))
        put_string(json, NULL, frontier_class_word(first_of(set)).text);
    for (int troop = 0; troop < real_troops(setup); troop++)
        if (has(who->troops[troop / 64], troop % 64))
            put_string(json, NULL, setup->troops[troop].name);
    put_close(json);
}

static void put_terrain_names(Json *json, const Setup *setup, int terrains)
{
    put_array(json, "terrains");
    for (uint64_t set = (unsigned)terrains; set; set = rest_of(set))
        put_string(json, NULL, setup->terrain_names[first_of(set)]);
    put_close(json);
}

static void put_weapon(Json *json, const char *key, const Setup *setup, const Weapon *weapon)
{
    put_object(json, key);
    if (weapon->dice == DICE_BY_STRENGTH)
        put_string(json, "dice", "strength");
    else
        put_int(json, "dice", weapon->dice);
    put_string(json, "table", setup->tables[weapon->table].name);
    put_int(json, "range", weapon->range);
    put_bool(json, "indirect", weapon->indirect);
    put_close(json);
}

static void put_troop(Json *json, const Setup *setup, const Setup *open, int index)
{
    const Troop *troop = &setup->troops[index];
    put_object(json, NULL);
    put_string(json, "name", troop->name);
    put_int(json, "pieces", frontier_pieces_of(setup, index));
    put_int(json, "strength", troop->strength);
    put_weapon(json, "fight", setup, &troop->fight);
    if (troop->shoot.range)
        put_weapon(json, "shoot", setup, &troop->shoot);
    else
        put_string(json, "shoot", NULL);
    put_string(json, "hit", troop->hit_table ? setup->tables[troop->hit_table].name : NULL);
    put_array(json, "going");
    for (int terrain = 0; terrain < setup->terrain_count; terrain++)
        put_string(json, NULL, frontier_going_word(troop->going[terrain]).text);
    put_close(json);
    frontier_put_sample(json, "fighting", open, index, ATTACKING);
    frontier_put_sample(json, "shooting", open, index, SHOOTING);
    put_close(json);
}

static void put_troop_rule(Json *json, const Setup *setup, const TroopRule *rule)
{
    static const char *const kinds[] = {"strength", "fight", "shoot", "hit", "going"};
    bool throws = rule->kind != RULE_STRENGTH && rule->kind != RULE_GOING;
    put_object(json, NULL);
    put_int(json, "line", rule->line);
    put_string(json, "kind", kinds[rule->kind]);
    put_who(json, "who", setup, &rule->who);
    put_terrain_names(json, setup, rule->terrains);
    put_format(json, "value", "%s",
               rule->kind == RULE_STRENGTH ? phrase_of("%d", rule->value).text
                                           : frontier_going_word(rule->value).text);
    if (throws)
        put_weapon(json, "weapon", setup, &rule->weapon);
    else
        put_string(json, "weapon", NULL);
    put_close(json);
}

/* Its scores run at least from 1 to 6, as a die's do. */
static void put_table(Json *json, const Setup *setup, const Setup *open, int index)
{
    const ResultTable *table = &setup->tables[index];
    put_object(json, NULL);
    put_string(json, "name", table->name);
    put_int(json, "first", lesser(table->first, 1));
    put_array(json, "results");
    for (int score = lesser(table->first, 1); score <= greater(table->last, 6); score++)
        put_string(json, NULL,
                   frontier_result_word(table->rows[lesser(greater(score, table->first), table->last)]).text);
    put_close(json);
    frontier_put_table_sample(json, open, index);
    put_close(json);
}

static void put_condition(Json *json, const Setup *setup, const Condition *condition)
{
    put_object(json, NULL);
    put_string(json, "test", frontier_test_word(condition).text);
    put_bool(json, "negated", condition->negated);
    put_who(json, "troops", setup, &condition->who);
    put_terrain_names(json, setup, condition->test == TEST_IN ? condition->value : 0);
    if (condition->test == TEST_BEYOND)
        put_int(json, "distance", condition->value);
    else
        put_string(json, "distance", NULL);
    put_close(json);
}

static void put_modifier(Json *json, const Setup *setup, Setup *open, const Modifier *modifier)
{
    Text text = {0};
    frontier_write_modifier(setup, modifier, false, &text);
    put_object(json, NULL);
    put_int(json, "line", modifier->line);
    put_string(json, "throw", modifier->shooting ? "shoot" : "fight");
    put_string(json, "change", frontier_change_word(modifier).text);
    put_string(json, "per", modifier->per ? frontier_per_names[modifier->per] : "");
    put_array(json, "conditions");
    for (int i = 0; i < modifier->condition_count; i++)
        put_condition(json, setup, &modifier->conditions[i]);
    put_close(json);
    put_text(json, "text", &text);
    frontier_put_modifier_sample(json, open, modifier);
    put_close(json);
}

static void put_sides(Json *json, const Setup *setup)
{
    put_object(json, "sides");
    for (int side = RED; side <= BLUE; side++) {
        const OrderOfBattle *force = &setup->forces[side];
        put_object(json, side_word(side));
        put_object(json, "activations");
        put_int(json, "dice", force->activations.dice);
        put_int(json, "sides", force->activations.sides);
        put_int(json, "plus", force->activations.plus);
        put_close(json);
        put_int(json, "exhaustedAt", force->exhausted_at);
        put_close(json);
    }
    put_close(json);
}

/* The pieces that begin the battle damaged or pinned. */
static void put_damaged(Json *json, const Setup *setup)
{
    put_array(json, "damaged");
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++) {
            const Unit *unit = &setup->forces[side].units[slot];
            if (!unit->damage && !unit->pinned)
                continue;
            put_object(json, NULL);
            put_string(json, "square", SQUARE(unit->entries[0]));
            put_int(json, "damage", unit->damage);
            put_bool(json, "pinned", unit->pinned);
            put_close(json);
        }
    put_close(json);
}

void frontier_put_rules(Json *json, const Setup *setup)
{
    Setup *open = json ? frontier_open_ground(setup) : NULL;
    if (!open) {
        if (json)
            json->out->failed = true;
        return;
    }
    put_object(json, "rules");
    put_array(json, "troops");
    for (int troop = 0; troop < real_troops(setup); troop++)
        put_troop(json, setup, open, troop);
    put_close(json);
    put_array(json, "statements");
    for (int i = 0; i < setup->rule_count; i++)
        put_troop_rule(json, setup, &setup->rules[i]);
    put_close(json);
    put_array(json, "tables");
    for (int table = FIRST_OWN_TABLE; table < setup->table_count; table++)
        put_table(json, setup, open, table);
    put_close(json);
    put_array(json, "modifiers");
    for (int i = 0; i < setup->modifier_count; i++)
        put_modifier(json, setup, open, &setup->modifiers[i]);
    put_close(json);
    put_sides(json, setup);
    put_damaged(json, setup);
    frontier_put_menus(json, setup);
    put_close(json);
    free(open);
}

#include "games/frontier/notation/rule_sets.h"

#include "games/frontier/notation/house.h"
#include "games/frontier/notation/notation.h"

static bool begins(const char *statement, const char *keyword)
{
    return word_is(frontier_nth_word(statement, 0), keyword);
}

/* The terrains that a `going`, a `hides` or a `terrain-look` is about. */
static Word terrains_of(const char *statement)
{
    if (begins(statement, "hides") || begins(statement, "terrain-look"))
        return frontier_nth_word(statement, 1);
    return begins(statement, "going") ? frontier_nth_word(statement, 2) : word_of("");
}

static bool is_about_own_ground(const Setup *setup, const char *statement)
{
    int terrains = 0;
    return frontier_read_terrains(setup, &(Words){.at = terrains_of(statement).text}, &terrains, NULL) &&
           !(terrains & (WOOD | TOWN | RIVER | HILL));
}

static bool is_fielded(const Setup *setup, int troop)
{
    bool found = false;
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++)
            found |= setup->forces[side].units[slot].troop == troop;
    for (int i = 0; i < setup->exit_count; i++)
        found |= setup->exits[i].troop == troop;
    return found;
}

/* To change a built-in troop is to change the rules, unless only its worth changes. A new one is the
 * scenario's as long as it has any. */
static Belonging troop_belonging(const Setup *setup, Word name)
{
    int troop = frontier_find_troop(setup, name);
    const Troop *was = frontier_built_in_troop(troop), *now = &setup->troops[greater(troop, 0)];
    if (!was)
        return troop >= 0 && is_fielded(setup, troop) ? TO_BOTH : TO_EITHER;
    bool same = now->class == was->class && now->move == was->move && now->power == was->power &&
                now->range == was->range;
    return same ? TO_EITHER : TO_RULES;
}

static Belonging belonging(const Scenario *scenario, const char *statement)
{
    static const char *const rules[] = {"strength", "fight",  "shoot",       "hit",
                                        "table",    "modify", "activations", "exhaust"};
    Word second = frontier_nth_word(statement, 1);
    if (word_find(frontier_nth_word(statement, 0), rules, COUNT_OF(rules)) >= 0)
        return TO_RULES;
    if (begins(statement, "going") || begins(statement, "hides"))
        return is_about_own_ground(setup_of(scenario), statement) ? TO_EITHER : TO_RULES;
    if (begins(statement, "troop"))
        return troop_belonging(setup_of(scenario), second);
    if (begins(statement, "terrain"))
        return frontier_nth_word(statement, 2).length ? TO_SCENARIO : TO_EITHER;
    if (!begins(statement, "option"))
        return begins(statement, "terrain-look") ? TO_EITHER : TO_SCENARIO;
    for (int i = OPTION_MODIFIERS; frontier_options[i].name; i++)
        if (word_is(second, frontier_options[i].name))
            return TO_RULES;
    return TO_EITHER;
}

/* A set that names a terrain says all that there is to say of crossing it and seeing through it. */
static bool displaces(const char *rule, const char *own)
{
    Word name = frontier_nth_word(rule, 1);
    if (begins(rule, "terrain") && !begins(own, "terrain") && !begins(own, "terrain-look"))
        return name.length && words_equal(name, terrains_of(own));
    return !begins(own, "option") && !begins(own, "going") &&
           words_equal(frontier_nth_word(rule, 0), frontier_nth_word(own, 0)) &&
           words_equal(name, frontier_nth_word(own, 1));
}

static bool names_troop(const Who *who, int troop)
{
    return has(who->troops[troop / 64], troop % 64);
}

static bool rules_name_troop(const Setup *setup, int troop)
{
    bool found = false;
    for (int i = 0; i < setup->rule_count; i++)
        found |= names_troop(&setup->rules[i].who, troop);
    for (const Modifier *modifier = setup->modifiers; modifier < setup->modifiers + setup->modifier_count;
         modifier++)
        for (int i = 0; i < modifier->condition_count; i++)
            found |= names_troop(&modifier->conditions[i].who, troop);
    return found;
}

/* The set takes the scenario's kinds of ground without their squares, and the troops that its rules name. */
static void borrow(const Scenario *scenario, const char *own, Text *out)
{
    Word name = frontier_nth_word(own, 1);
    int troop = begins(own, "troop") ? frontier_find_troop(setup_of(scenario), name) : -1;
    if (begins(own, "terrain"))
        text_printf(out, "terrain %.*s\n", name.length, name.text);
    else if (terrains_of(own).length || (troop >= 0 && rules_name_troop(setup_of(scenario), troop)))
        text_printf(out, "%s\n", own);
}

const RuleSetGrammar frontier_rule_sets = {belonging, displaces, borrow};

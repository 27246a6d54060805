/* Warnings about house rules. A rule set is written for any battle, so a rule about a class or a terrain that
   this battle happens to lack draws none. */
#include "games/frontier/notation/house.h"

static bool overrides(const TroopRule *later, const TroopRule *rule, int terrain)
{
    return later->kind == rule->kind && (rule->kind != RULE_GOING || has((unsigned)later->terrains, terrain));
}

/* Whether later statements leave the rule any troop. If not, `line` is the last that took one. */
static bool still_holds(const Setup *setup, const TroopRule *rule, int *line)
{
    const TroopRule *end = setup->rules + setup->rule_count;
    for (uint64_t set = rule->kind == RULE_GOING ? (unsigned)rule->terrains : 1; set; set = rest_of(set))
        for (const Troop *troop = setup->troops; troop < setup->troops + real_troops(setup); troop++) {
            if (!fits(setup, &rule->who, troop))
                continue;
            const TroopRule *later = rule + 1;
            while (later < end && !(overrides(later, rule, first_of(set)) && fits(setup, &later->who, troop)))
                later++;
            if (later == end)
                return true;
            *line = greater(*line, later->line);
        }
    return false;
}

/* Whether the troop meets all the modifier's `is` conditions about the thrower, or about the enemy. */
static bool troop_suits(const Setup *setup, const Modifier *modifier, const Troop *troop, bool enemy)
{
    for (const Condition *is = modifier->conditions;
         is && is < modifier->conditions + modifier->condition_count; is++)
        if (is->test == TEST_IS && is->of_enemy == enemy && fits(setup, &is->who, troop) == is->negated)
            return false;
    return true;
}

static const char *why_never(const Setup *setup, const Modifier *modifier)
{
    int nearest = 1, furthest = modifier->shooting ? LONGEST_RANGE : 1;
    bool hidden = false;
    for (int i = 0; i < modifier->condition_count; i++) {
        const Condition *is = &modifier->conditions[i];
        if (is->test == TEST_BEYOND && is->negated)
            furthest = lesser(furthest, is->value);
        else if (is->test == TEST_BEYOND)
            nearest = greater(nearest, is->value + 1);
        else if (is->test == TEST_MOVED && !is->negated && modifier->shooting &&
                 option(setup, OPTION_SHOOTING))
            return "under 'option shooting or-move' no piece shoots after it has moved";
        hidden |= is->test == TEST_HIDDEN && !is->negated;
    }
    if (modifier->shooting && modifier->per >= PER_FOE)
        return "foes and friends are counted only in a battle";
    if ((modifier->needed & modifier->barred) || nearest > furthest)
        return modifier->shooting ? "no shot can meet its conditions" : "no battle can meet its conditions";
    bool thrower = false, target = false;
    for (const Troop *troop = setup->troops; troop < setup->troops + real_troops(setup); troop++) {
        thrower |=
            troop_suits(setup, modifier, troop, false) &&
            (!modifier->shooting || (troop->shoot.range >= nearest && (!hidden || troop->shoot.indirect)));
        target |= troop_suits(setup, modifier, troop, true);
    }
    if (thrower && target)
        return NULL;
    return modifier->shooting && !thrower ? "no 'shoot' statement gives a troop such a shot"
                                          : "no troop type meets its conditions";
}

static bool table_is_used(const Setup *setup, int table)
{
    for (int i = 0; i < setup->rule_count; i++)
        if (setup->rules[i].weapon.table == table)
            return true;
    return false;
}

void frontier_doubt_house_rules(const Setup *setup, Problems *problems)
{
    for (int i = 0; i < setup->rule_count; i++) {
        int line = 0;
        if (still_holds(setup, &setup->rules[i], &line))
            continue;
        if (line)
            warning(problems, setup->rules[i].line,
                    "this rule never applies: the last statement that fits a troop holds, and line %d comes "
                    "later; put the general rule first",
                    line);
        else
            warning(problems, setup->rules[i].line,
                    "this rule never applies: no troop type is of that class");
    }
    for (int i = 0; i < setup->modifier_count; i++) {
        const char *why = setup->modifiers[i].line ? why_never(setup, &setup->modifiers[i]) : NULL;
        if (why)
            warning(problems, setup->modifiers[i].line, "this modifier never applies: %s", why);
    }
    for (int table = FIRST_OWN_TABLE; table < setup->table_count; table++)
        if (!table_is_used(setup, table))
            warning(problems, setup->tables[table].line,
                    "nothing uses the table '%s': name it in a 'fight', 'shoot' or 'hit' statement",
                    setup->tables[table].name);
}

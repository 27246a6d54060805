/* Works out the rules in force from a scenario's statements, once, so that play only looks them up. */
#include "games/frontier/rules/throw.h"

static void apply_rule(const TroopRule *rule, Troop *troop)
{
    if (rule->kind == RULE_STRENGTH)
        troop->strength = (uint8_t)rule->value;
    else if (rule->kind == RULE_FIGHT)
        troop->fight = rule->weapon;
    else if (rule->kind == RULE_SHOOT)
        troop->shoot = rule->weapon;
    else if (rule->kind == RULE_HIT)
        troop->hit_table = rule->weapon.table;
    for (uint64_t set = (unsigned)rule->terrains; set; set = rest_of(set))
        troop->going[first_of(set)] = (uint8_t)rule->value;
    troop->going_terrains |= (uint16_t)rule->terrains;
}

/* Says whether any troop may outlast a hit. */
static bool compile_troops(Setup *setup)
{
    bool hardy = false;
    for (Troop *troop = setup->troops; troop < setup->troops + setup->troop_count; troop++) {
        troop->footing = troop->class == INFANTRY || troop->class == COMMAND ? ON_FOOT : MOUNTED;
        troop->strength = 1;
        troop->fight = (Weapon){.dice = 1, .table = TABLE_POWER};
        for (int i = 0; i < setup->rule_count; i++)
            if (fits(setup, &setup->rules[i].who, troop))
                apply_rule(&setup->rules[i], troop);
        setup->has_shooting |= troop->shoot.range > 0;
        hardy |= troop->strength > 1 || troop->hit_table;
    }
    return hardy;
}

static void compile_modifiers(Setup *setup)
{
    Modifier own[FRONTIER_MODIFIERS];
    int count = frontier_own_modifiers(setup, own);
    memmove(setup->modifiers + count, setup->modifiers, (size_t)setup->modifier_count * sizeof *own);
    memcpy(setup->modifiers, own, (size_t)count * sizeof *own);
    setup->modifier_count += count;
    for (Modifier *modifier = setup->modifiers; modifier < setup->modifiers + setup->modifier_count;
         modifier++) {
        frontier_compile_modifier(modifier);
        for (int i = 0; i < modifier->condition_count; i++)
            setup->tests_used |= 1U << modifier->conditions[i].test;
    }
}

void frontier_compile_rules(Setup *setup)
{
    Scenario *scenario = &setup->common;
    int squares = square_count(setup);
    for (int n = 0; n < squares; n++) {
        Ground *ground = &setup->ground[nth_square(setup, n)];
        ground->kind |= ON_BOARD | (ground->level ? HILL : 0);
    }
    compile_modifiers(setup);
    scenario->state_size = sizeof(Position) + cell_count(setup) * sizeof(Cell);
    if (compile_troops(setup)) {
        setup->gun_hits_offset = scenario->state_size;
        scenario->state_size += MOST_GUN_HITS * sizeof(GunHit);
    }
    /* An umpire may fill every slot. A piece may face any way in any square, shoot at any enemy, or leave. */
    scenario->most_actions =
        (size_t)lesser(MOST_PIECES, squares) * (size_t)(setup->grid.facings * squares + MOST_PIECES + 1) + 1;
}

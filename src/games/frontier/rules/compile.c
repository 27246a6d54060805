/* Works out the rules in force from a scenario's statements, once, so that play only looks them up. */
#include "core/incidents/incidents.h"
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

/* A blind moves as its model does. It never uses its power, which only tells the computer what to expect. */
static void compile_blind(Setup *setup, Troop *troop)
{
    const Blind *blind = blind_of(setup, troop);
    const Troop *model = &setup->troops[blind->model];
    int powers = 0;
    for (int i = 0; i < blind->card_count; i++)
        powers += blind->cards[i] == NO_TROOP ? 0 : setup->troops[blind->cards[i]].power;
    troop->power = (uint8_t)greater(1, powers / greater(1, blind->card_count));
    troop->move = model->move;
    troop->footing = model->footing;
    troop->going_terrains = model->going_terrains;
    memcpy(troop->going, model->going, sizeof troop->going);
}

/* Says whether any troop may outlast a hit. */
static bool compile_troops(Setup *setup)
{
    bool hardy = false;
    for (Troop *troop = setup->troops; troop < setup->troops + setup->troop_count; troop++) {
        troop->footing = troop->class == INFANTRY || troop->class == COMMAND ? ON_FOOT : MOUNTED;
        troop->strength = 1;
        troop->fight = (Weapon){.dice = 1, .table = TABLE_POWER};
        if (troop->blind)
            compile_blind(setup, troop);
        for (int i = 0; !troop->blind && i < setup->rule_count; i++)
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

void frontier_fielded_troops(const Setup *setup, bool fielded[MOST_TROOPS])
{
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++)
            fielded[setup->forces[side].units[slot].troop] = true;
    for (int i = 0; setup->common.incidents && i < setup->common.incidents->consequence_count; i++)
        if (setup->common.incidents->consequences[i].kind == THEN_BRING)
            fielded[((const Unit *)setup->common.incidents->consequences[i].arrival)->troop] = true;
    for (int troop = real_troops(setup); troop < setup->troop_count; troop++) {
        const Blind *blind = blind_of(setup, &setup->troops[troop]);
        for (int i = 0; fielded[troop] && i < blind->card_count; i++)
            if (blind->cards[i] != NO_TROOP)
                fielded[blind->cards[i]] = true;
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
    if (setup->column_count || setup->blind_count) {
        setup->reserves_offset = scenario->state_size;
        scenario->state_size += sizeof(Reserves);
    }
    /* An umpire may fill every slot. A piece may face any way in any square, shoot at any enemy, and leave or
     * be revealed. */
    scenario->most_actions =
        (size_t)lesser(MOST_PIECES, squares) * (size_t)(setup->grid.facings * squares + MOST_PIECES + 1) + 1;
}

/* Sample throws on open ground, whose exact odds show what a rule is worth. */
#include <stdlib.h>

#include "games/frontier/rules/grid.h"
#include "games/frontier/show/rules.h"

Setup *frontier_open_ground(const Setup *setup)
{
    Setup *open = malloc(sizeof *open);
    if (!open)
        return NULL;
    *open = *setup;
    for (int square = 0; square < CELLS; square++)
        open->ground[square] = (Ground){.kind = setup->ground[square].kind & ON_BOARD};
    return open;
}

int frontier_pieces_of(const Setup *setup, int troop)
{
    int count = 0;
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++)
            count += setup->forces[side].units[slot].troop == troop;
    return count;
}

/* What a sample asks of a troop. Each part that is 0 asks nothing. */
typedef struct SampleNeed {
    const Modifier *modifier; /* it meets this one's `is` conditions, */
    bool enemy;               /* those about the enemy if this is set */
    bool shoots;
    int table, hit_table;
} SampleNeed;

static bool meets(const Setup *setup, const Troop *troop, SampleNeed need)
{
    for (int i = 0; need.modifier && i < need.modifier->condition_count; i++) {
        const Condition *is = &need.modifier->conditions[i];
        if (is->test == TEST_IS && is->of_enemy == need.enemy && fits(setup, &is->who, troop) == is->negated)
            return false;
    }
    const Weapon *weapon = need.shoots ? &troop->shoot : &troop->fight;
    return (!need.shoots || weapon->range) && (!need.table || weapon->table == need.table) &&
           (!need.hit_table || troop->hit_table == need.hit_table);
}

/* The troop with the most pieces, of those that will do, or NULL. */
static const Troop *commonest(const Setup *setup, SampleNeed need)
{
    int pieces[MOST_TROOPS] = {0};
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++)
            pieces[setup->forces[side].units[slot].troop]++;
    int best = -1;
    for (int troop = 0; troop < real_troops(setup); troop++)
        if ((best < 0 || pieces[troop] > pieces[best]) && meets(setup, &setup->troops[troop], need))
            best = troop;
    return best < 0 ? NULL : &setup->troops[best];
}

static void put_throw_odds(Json *json, const char *key, const Setup *open, const Troop *own,
                           const Troop *enemy, Stance stance)
{
    if (!own || !enemy || (stance == SHOOTING && !own->shoot.range)) {
        put_string(json, key, NULL);
        return;
    }
    /* A shot is from 2 away if it can be, as pieces that face each other at 1 are in contact. */
    int apart = stance == SHOOTING ? lesser(own->shoot.range, 2) : 1;
    Encounter encounter = {
        .own = {.troop = own, .square = square_at(0, 0), .side = RED, .strength = own->strength},
        .enemy = {.troop = enemy,
                  .square = square_at(0, apart),
                  .side = BLUE,
                  .facing = open->grid.facings / 2,
                  .strength = enemy->strength},
        .stance = stance};
    Throw throw = frontier_throw(open, NULL, &encounter);
    Damage damage = frontier_damage(open, &throw, &encounter.enemy);
    Text text = {0};
    text_printf(&text, "%s %s %s", frontier_troop_phrase(own).text,
                stance == SHOOTING ? "shooting at" : "fighting", frontier_troop_phrase(enemy).text);
    if (stance == SHOOTING)
        text_printf(&text, " %d away", apart);
    put_object(json, key);
    put_text(json, "text", &text);
    frontier_write_throw(open, NULL, &encounter, &text);
    put_text(json, "throw", &text);
    put_int(json, "strength", enemy->strength);
    put_number(json, "lost", damage.lost);
    put_number(json, "loss", damage.loss);
    put_number(json, "retreats", damage.retreats);
    put_number(json, "pinned", damage.pinned);
    put_close(json);
}

void frontier_put_sample(Json *json, const char *key, const Setup *open, int troop, Stance stance)
{
    put_throw_odds(json, key, open, &open->troops[troop], commonest(open, (SampleNeed){0}), stance);
}

void frontier_put_modifier_sample(Json *json, Setup *open, const Modifier *modifier)
{
    const Troop *own = commonest(open, (SampleNeed){.modifier = modifier, .shoots = modifier->shooting});
    const Troop *enemy = commonest(open, (SampleNeed){.modifier = modifier, .enemy = true});
    open->modifiers[0] =
        (Modifier){.change = modifier->change, .amount = modifier->amount, .shooting = modifier->shooting};
    frontier_compile_modifier(&open->modifiers[0]);
    for (int count = 0; count <= 1; count++) {
        open->modifier_count = count;
        put_throw_odds(json, count ? "with" : "without", open, own, enemy,
                       modifier->shooting ? SHOOTING : ATTACKING);
    }
}

void frontier_put_table_sample(Json *json, const Setup *open, int table)
{
    const Troop *shooter = commonest(open, (SampleNeed){.shoots = true, .table = table});
    const Troop *own = shooter ? shooter : commonest(open, (SampleNeed){.table = table});
    put_throw_odds(json, "sample", open, own ? own : commonest(open, (SampleNeed){0}),
                   commonest(open, (SampleNeed){.hit_table = own ? 0 : table}),
                   shooter ? SHOOTING : ATTACKING);
}

#include "games/frontier/rules/throw.h"

#include "games/frontier/rules/sight.h"

/* The thrower's facts are its tests and then its terrains. The enemy's follow, and then these. */
enum { ENEMY_FACTS = TESTS + TERRAINS, FACT_SHOOTING = 2 * ENEMY_FACTS, FACT_FOES, FACT_FRIENDS };

static Facts fact(int bit)
{
    return (Facts)1 << bit;
}

/* Those of which any one bears the condition out. `is` and `beyond` have none. */
static Facts facts_of_condition(const Condition *condition)
{
    if (condition->test == TEST_IS || condition->test == TEST_BEYOND)
        return 0;
    Facts facts = condition->test == TEST_IN ? (Facts)condition->value << TESTS : fact(condition->test);
    return condition->of_enemy ? facts << ENEMY_FACTS : facts;
}

/* Adds what the rules leave no choice about, given what the modifier needs already. */
static void add_consequences(Modifier *modifier)
{
    Facts attacking = fact(TEST_ATTACKING), enemy_attacking = attacking << ENEMY_FACTS;
    if (modifier->shooting || (modifier->barred & enemy_attacking) ||
        (modifier->needed & (fact(TEST_MOVED) | fact(FACT_FRIENDS))))
        modifier->needed |= attacking;
    if (modifier->needed & attacking)
        modifier->barred |=
            enemy_attacking | fact(TEST_PINNED) | fact(TEST_FLANKED) | fact(TEST_MOVED) << ENEMY_FACTS;
    if (modifier->needed & fact(TEST_HIGHER))
        modifier->barred |= fact(TEST_HIGHER) << ENEMY_FACTS;
    modifier->barred |=
        modifier->shooting ? fact(FACT_FOES) | fact(FACT_FRIENDS) : fact(FACT_SHOOTING) | fact(TEST_HIDDEN);
}

void frontier_compile_modifier(Modifier *modifier)
{
    const Facts counted[] = {0, fact(TEST_HIGHER) << ENEMY_FACTS, fact(FACT_FOES), fact(FACT_FRIENDS)};
    modifier->needed = counted[modifier->per] | (modifier->shooting ? fact(FACT_SHOOTING) : 0);
    modifier->barred = 0;
    for (int i = 0; i < modifier->condition_count; i++) {
        Facts facts = facts_of_condition(&modifier->conditions[i]);
        if (modifier->conditions[i].negated)
            modifier->barred |= facts;
        else if (!rest_of(facts))
            modifier->needed |= facts;
    }
    add_consequences(modifier);
}

static bool is_led(const Setup *setup, const Position *position, const Fighter *piece)
{
    for (int facing = 0; position && facing < setup->grid.facings; facing++) {
        Square next = beside(setup, piece->square, facing);
        if (side_at(position, piece->side, next) &&
            troop_of(setup, position, piece_at(position, next))->class == COMMAND)
            return true;
    }
    return false;
}

static inline Facts facts_of_piece(const Setup *setup, const Fighter *piece, const Fighter *other,
                                   bool attacking)
{
    const Ground *ground = &setup->ground[piece->square];
    return (Facts)(ground->kind & ANY_TERRAIN) << TESTS | (Facts)piece->pinned << TEST_PINNED |
           (Facts)attacking << TEST_ATTACKING | (Facts)piece->moved << TEST_MOVED |
           (Facts)(ground->level > setup->ground[other->square].level) << TEST_HIGHER;
}

/* The facts that take some finding. Each is looked for only if a modifier asks about it. */
static Facts dearer_facts(const Setup *setup, const Position *position, const Encounter *encounter)
{
    const Fighter *own = &encounter->own, *enemy = &encounter->enemy;
    Facts facts = 0;
    if (has(setup->tests_used, TEST_LED))
        facts |= ((Facts)is_led(setup, position, own) | (Facts)is_led(setup, position, enemy) << ENEMY_FACTS)
                 << TEST_LED;
    if (has(setup->tests_used, TEST_FLANKED))
        facts |= ((Facts)!in_arc(setup, own->square, own->facing, enemy->square) |
                  (Facts)!in_arc(setup, enemy->square, enemy->facing, own->square) << ENEMY_FACTS)
                 << TEST_FLANKED;
    if (has(setup->tests_used, TEST_HIDDEN) && encounter->stance == SHOOTING)
        facts |= (Facts)frontier_hidden_from_shooting(setup, position, own->square, enemy->square)
                 << TEST_HIDDEN;
    if (has(setup->tests_used, TEST_OVER_WALL) && setup->ground[enemy->square].walls)
        facts |= (Facts)frontier_over_wall(setup, own->square, enemy->square) << TEST_OVER_WALL;
    for (uint64_t set = setup->ground[own->square].river_lines; set; set = rest_of(set))
        facts |= (Facts)(beside(setup, own->square, first_of(set)) == enemy->square) << TEST_OVER_RIVER;
    return facts;
}

static Facts facts_of(const Setup *setup, const Position *position, const Encounter *encounter)
{
    Stance stance = encounter->stance;
    return facts_of_piece(setup, &encounter->own, &encounter->enemy, stance != DEFENDING) |
           facts_of_piece(setup, &encounter->enemy, &encounter->own, stance == DEFENDING) << ENEMY_FACTS |
           (Facts)(stance == SHOOTING) << FACT_SHOOTING | (Facts)(encounter->foes > 0) << FACT_FOES |
           (Facts)(encounter->friends > 0) << FACT_FRIENDS | dearer_facts(setup, position, encounter);
}

static bool holds(const Setup *setup, const Encounter *encounter, Facts facts, const Condition *condition)
{
    if (condition->test == TEST_IS)
        return fits(setup, &condition->who, (condition->of_enemy ? encounter->enemy : encounter->own).troop);
    if (condition->test == TEST_BEYOND)
        return distance(setup, encounter->own.square, encounter->enemy.square) > condition->value;
    return facts & facts_of_condition(condition);
}

static inline int times_counted(const Setup *setup, const Encounter *encounter, Facts facts,
                                const Modifier *modifier)
{
    if ((~facts & modifier->needed) | (facts & modifier->barred))
        return 0;
    for (int i = 0; i < modifier->condition_count; i++)
        if (holds(setup, encounter, facts, &modifier->conditions[i]) == modifier->conditions[i].negated)
            return 0;
    if (modifier->per == PER_LEVEL)
        return setup->ground[encounter->enemy.square].level - setup->ground[encounter->own.square].level;
    return modifier->per == PER_FOE ? encounter->foes : modifier->per == PER_FRIEND ? encounter->friends : 1;
}

int frontier_modifier_count(const Setup *setup, const Position *position, const Encounter *encounter,
                            const Modifier *modifier)
{
    return times_counted(setup, encounter, facts_of(setup, position, encounter), modifier);
}

static void look_up_faces(const Setup *setup, Throw *throw)
{
    const ResultTable *table = &setup->tables[throw->table];
    for (int face = 1; face <= 6; face++) {
        int score = face + throw->die;
        if (throw->table == TABLE_POWER)
            throw->faces[face - 1] = (Effect){.hits = face <= throw->power};
        else if (throw->table == TABLE_SCORE)
            throw->faces[face - 1] = (Effect){.hits = (uint8_t)lesser(greater(score, 0), UINT8_MAX)};
        else
            throw->faces[face - 1] = table->rows[lesser(greater(score, table->first), table->last)];
    }
}

Throw frontier_throw(const Setup *setup, const Position *position, const Encounter *encounter)
{
    const Troop *troop = encounter->own.troop;
    const Weapon *weapon = encounter->stance == SHOOTING ? &troop->shoot : &troop->fight;
    Facts facts = facts_of(setup, position, encounter);
    int sums[] = {[CHANGE_DICE] = weapon->dice == DICE_BY_STRENGTH ? encounter->own.strength : weapon->dice,
                  [CHANGE_DOUBLINGS] = 0};
    for (const Modifier *modifier = setup->modifiers; modifier < setup->modifiers + setup->modifier_count;
         modifier++) {
        int times = times_counted(setup, encounter, facts, modifier);
        if (times)
            sums[modifier->change] += times * modifier->amount;
    }
    Throw throw = {.dice = sums[CHANGE_NO_DICE] ? 0 : lesser(greater(sums[CHANGE_DICE], 0), MOST_THROWN),
                   .table = weapon->table,
                   .die = sums[CHANGE_DIE],
                   .power = greater(troop->power + sums[CHANGE_DIE], 1),
                   .doublings = sums[CHANGE_DOUBLINGS]};
    look_up_faces(setup, &throw);
    return throw;
}

Throw frontier_hit_throw(const Setup *setup, const Troop *troop, int hits)
{
    Throw throw = {.dice = hits, .table = troop->hit_table};
    look_up_faces(setup, &throw);
    return throw;
}

int frontier_hits_counted(const Throw *throw, int hits)
{
    /* Past this, any hits are the most that count, or else just one. */
    int shift = lesser(abs(throw->doublings), 16);
    return lesser(throw->doublings >= 0 ? hits << shift : (hits + (1 << shift) - 1) >> shift, MOST_HITS);
}

Effect frontier_throw_effect(const Throw *throw, const uint8_t *faces)
{
    Effect sum = {0};
    int hits = 0;
    for (int die = 0; die < throw->dice; die++) {
        Effect effect = throw->faces[faces[die] - 1];
        hits += effect.hits;
        sum.retreats += effect.retreats;
        sum.pins += effect.pins;
        sum.destroys |= effect.destroys;
    }
    sum.hits = (uint8_t)frontier_hits_counted(throw, hits);
    return sum;
}

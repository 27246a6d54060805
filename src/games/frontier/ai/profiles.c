/* Finds what each troop can do, by asking the rules for its throws against a few of the scenario's pieces. */
#include <math.h>

#include "games/frontier/ai/distances.h"
#include "games/frontier/ai/event_stakes.h"
#include "games/frontier/ai/exchange.h"
#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/odds.h"

enum { SPARRING_PARTNERS = 4 };

/* The harm of an ordinary throw, once it has been scaled; and the most that it is scaled by. */
static const float ORDINARY_HARM = 0.6F, MOST_SCALE = 12;
/* An attack is worth making if it does this share of an ordinary one's harm. */
static const float WORTHWHILE = 0.3F;

/* Mean shares of a piece's value. */
typedef struct Sparring {
    float attack, defence, fire, borne;
} Sparring;

/* The board's western margin is open ground in every scenario. */
static Fighter in_the_open(const Setup *setup, const Troop *troop, int side, int row)
{
    return (Fighter){troop, square_at(-1, row), side, side == RED ? NORTH : opposite(setup, NORTH),
                     .strength = troop->strength};
}

static float share_taken(const Setup *setup, const Encounter *encounter)
{
    Throw throw = frontier_throw(setup, NULL, encounter);
    Damage damage = frontier_damage(setup, &throw, &encounter->enemy);
    return (float)((damage.loss + (damage.pinned + damage.retreats) / 4) / encounter->enemy.strength) /
           SPARRING_PARTNERS;
}

static void spar(const Setup *setup, const Troop *troop, const Troop *partner, Sparring *sums)
{
    Fighter own = in_the_open(setup, troop, RED, 0), other = in_the_open(setup, partner, BLUE, 1);
    sums->attack += share_taken(setup, &(Encounter){own, other, ATTACKING, 0, 0});
    sums->defence += share_taken(setup, &(Encounter){own, other, DEFENDING, 0, 0});
    sums->borne += share_taken(setup, &(Encounter){other, own, ATTACKING, 0, 0});
    other = in_the_open(setup, partner, BLUE, lesser(troop->shoot.range / 2 + 1, LONGEST_SIDE - 1));
    if (troop->shoot.range)
        sums->fire += share_taken(setup, &(Encounter){own, other, SHOOTING, 0, 0});
}

static uint8_t real_troop(const Setup *setup, int troop)
{
    return (uint8_t)(setup->troops[troop].blind ? blind_of(setup, &setup->troops[troop])->model : troop);
}

/* The troop of each piece, Red's first. Gives their number. */
static int list_troops(const Setup *setup, uint8_t troops[2 * MOST_PIECES])
{
    int count = 0;
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++)
            troops[count++] = real_troop(setup, setup->forces[side].units[slot].troop);
    return count;
}

/* A mean in which each value counts by its size, so that wagons and guns do not drag it down. */
typedef struct Typical {
    float sum, squares;
} Typical;

static void add_value(Typical *typical, float value)
{
    typical->sum += value;
    typical->squares += value * value;
}

static float typical_value(Typical typical)
{
    return typical.sum > 0 ? typical.squares / typical.sum : 0;
}

static float clamped(float x, float least, float most)
{
    return fminf(fmaxf(x, least), most);
}

static void fill_profile(const Troop *troop, Sparring own, Sparring usual, float scale, TroopProfile *profile)
{
    float toughness = own.borne > 0 ? sqrtf(clamped(usual.borne / own.borne, 0.25F, 2)) : 1;
    float battle = 3 * scale * toughness * (own.attack + own.defence);
    profile->fire = fminf(4 * scale * own.fire, 6);
    profile->might = fminf(battle + profile->fire, 9);
    profile->per_point = SHARE_OF_STRENGTH / (float)troop->strength;
    profile->rank = (uint8_t)clamped(battle + 0.5F, 1, 99);
    profile->gun = is_gun(troop);
    profile->range = profile->gun ? troop->range : troop->shoot.range;
    profile->fights = !profile->gun && own.attack > WORTHWHILE * usual.attack;
}

/* A blind is the mean of what it may be. It neither shoots nor fires until it is revealed. */
static void profile_blind(const Setup *setup, BoardTables *tables, int troop)
{
    DieTable table = frontier_blind_odds(setup, NULL, troop);
    TroopProfile *profile = &tables->profiles[troop];
    *profile = (TroopProfile){.distances = profile->distances};
    for (int row = 0; row < table.count; row++) {
        if (table.rows[row].result == NO_TROOP)
            continue;
        const TroopProfile *card = &tables->profiles[table.rows[row].result];
        profile->might += (float)die_table_chance(&table, row) * card->might;
        profile->fights |= card->fights;
    }
    profile->rank = (uint8_t)clamped(profile->might + 0.5F, 1, 99);
}

static void profile_troops(const Setup *setup, BoardTables *tables)
{
    uint8_t troops[2 * MOST_PIECES];
    int count = list_troops(setup, troops);
    Sparring sparring[MOST_TROOPS] = {0}, usual = {0};
    for (int troop = 0; troop < setup->troop_count; troop++)
        for (int i = 0; i < SPARRING_PARTNERS && count; i++)
            spar(setup, &setup->troops[troop], &setup->troops[troops[i * count / SPARRING_PARTNERS]],
                 &sparring[troop]);
    Typical attack = {0}, best = {0};
    for (int i = 0; i < count; i++) {
        const Sparring *own = &sparring[troops[i]];
        add_value(&attack, own->attack);
        add_value(&best, fmaxf(own->attack, own->fire));
        usual.borne += own->borne / (float)count;
    }
    usual.attack = typical_value(attack);
    tables->harm_scale = fmaxf(ORDINARY_HARM / fmaxf(typical_value(best), ORDINARY_HARM / MOST_SCALE), 1);
    for (int troop = 0; troop < setup->troop_count; troop++)
        fill_profile(&setup->troops[troop], sparring[troop], usual, tables->harm_scale,
                     &tables->profiles[troop]);
    for (int troop = real_troops(setup); troop < setup->troop_count; troop++)
        profile_blind(setup, tables, troop);
    float might = 1, fire = 0;
    for (int i = 0; i < count; i++) {
        might += tables->profiles[troops[i]].might;
        fire += tables->profiles[troops[i]].fire;
    }
    tables->fire_share = fire / might;
}

static void share_out_points(const Setup *setup, BoardTables *tables)
{
    uint8_t troops[2 * MOST_PIECES];
    int count = list_troops(setup, troops);
    float worth = 0;
    for (int i = 0; i < count; i++)
        worth += (float)setup->troops[troops[i]].worth;
    for (int i = 0; i < setup->objective_count; i++) {
        int earned = setup->objectives[i].earns * (lesser(setup->common.limit, 20) + 1) / 2;
        tables->objective_points += (float)(setup->objectives[i].points + earned);
    }
    tables->unit = fmaxf((worth + tables->objective_points / 2) / (float)count, 0.25F);
}

static bool is_plain(const Setup *setup)
{
    bool plain = true;
    for (int i = 0; i < setup->rule_count; i++)
        plain &= setup->rules[i].kind == RULE_GOING;
    for (const OrderOfBattle *force = setup->forces; force < setup->forces + 2; force++)
        plain &= !force->activations.dice && !force->activations.plus && !force->exhausted_at;
    return plain;
}

void frontier_build_tables(Setup *setup)
{
    BoardTables *tables = scenario_allocate(&setup->common, sizeof *tables);
    Cache *caches = scenario_allocate(&setup->common, 2 * sizeof *caches);
    if (!tables || !caches)
        return;
    frontier_list_posts(setup, tables);
    if (!frontier_measure_board(setup, tables))
        return;
    tables->tolls = &caches[0];
    tables->chances = &caches[1];
    tables->plain = is_plain(setup);
    for (int side = RED; side <= BLUE; side++) {
        DicedNumber count = setup->forces[side].activations;
        tables->activations[side] = count.dice || count.plus ? (float)diced_number_mean(count) : MOST_PIECES;
    }
    share_out_points(setup, tables);
    profile_troops(setup, tables);
    frontier_weigh_events(setup, tables);
    setup->board_tables = tables;
}

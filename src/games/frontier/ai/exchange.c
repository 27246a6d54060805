/* Asks the rules for throws and their odds, and keeps the answers, as the same few come up again and again.
 */
#include "games/frontier/ai/exchange.h"

#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/odds.h"
#include "games/frontier/rules/shooting.h"

/* A pin costs a turn, and a retreat a little ground: these are their shares of an ordinary throw's harm. */
static const float PIN = 0.35F, RETREAT_STEP = 0.2F;
/* Under mild rules a rare deadly throw must not drown every other term. */
static const float MOST_HARM = 2.5F;

/* A toll is kept as three numbers of ten bits. These are their units, in which sixths are exact. */
enum { TOLL_BITS = 30, FIELD = 1023, CERTAIN = 1020, FULL_HARM = 408 };

static uint64_t packed_toll(const Setup *setup, const Throw *throw, const Fighter *target)
{
    Damage damage = frontier_damage(setup, throw, target);
    /* A piece that cannot move pays for a retreat in strength. */
    double stuck = target->troop->move ? 0 : damage.retreats, retreats = damage.retreats - stuck;
    double lost = damage.lost + (target->strength == 1 ? stuck : 0);
    double share =
        SHARE_OF_STRENGTH * (damage.loss + stuck) / target->troop->strength + (1 - SHARE_OF_STRENGTH) * lost;
    double harm = share * setup->board_tables->harm_scale + RETREAT_STEP * retreats +
                  (target->pinned ? 0 : PIN * damage.pinned);
    return (uint64_t)((harm < MOST_HARM ? harm : MOST_HARM) * FULL_HARM + 0.5) |
           (uint64_t)(lost * CERTAIN + 0.5) << 10 | (uint64_t)((lost + retreats) * CERTAIN + 0.5) << 20;
}

static inline Toll unpacked(uint64_t toll)
{
    return (Toll){(float)(int)(toll & FIELD) * (1.0F / FULL_HARM),
                  (float)(int)(toll >> 10 & FIELD) * (1.0F / CERTAIN),
                  (float)(int)(toll >> 20 & FIELD) * (1.0F / CERTAIN)};
}

static uint64_t cached_toll(const Setup *setup, const Throw *throw, const Fighter *target)
{
    uint64_t faces[3], toll;
    _Static_assert(sizeof faces == sizeof throw->faces, "the faces fill three words");
    memcpy(faces, throw->faces, sizeof faces);
    uint64_t key = mix((uint64_t)(uint32_t) throw->doublings << 32 | (uint64_t) throw->dice << 24,
                       (uint64_t)(target->troop - setup->troops) << 8 | (uint64_t)target->strength << 1 |
                           target->pinned);
    key = mix(mix(mix(key, faces[0]), faces[1]), faces[2]);
    return recall(setup->board_tables->tolls, key, &toll)
               ? toll
               : remember(setup->board_tables->tolls, key, packed_toll(setup, throw, target));
}

Toll frontier_toll(const Setup *setup, const Throw *throw, const Fighter *target)
{
    return unpacked(cached_toll(setup, throw, target));
}

Toll frontier_effect_toll(const Setup *setup, const Position *position, Effect effect, int target)
{
    /* It is the throw of one die whose faces are all alike. */
    Effect face = {effect.hits, effect.retreats > 0, effect.pins > 0, effect.destroys};
    Throw throw = {.dice = 1, .faces = {face, face, face, face, face, face}};
    Fighter fighter = fighter_of(setup, position, target);
    return frontier_toll(setup, &throw, &fighter);
}

static uint64_t packed_battle(const Setup *setup, const Position *position, const Clash *clash, bool moved,
                              Fighter attacker, Fighter defender)
{
    attacker.square = clash->from;
    attacker.facing = clash->facing;
    attacker.moved = moved;
    attacker.pinned = defender.moved = false;
    defender.square = beside(setup, clash->from, clash->facing);
    defender.facing = clash->guard;
    Encounter encounters[2];
    meet(setup, attacker, defender, clash->flankers, clash->supporters, encounters);
    Throw blow = frontier_throw(setup, position, &encounters[0]);
    Throw reply = frontier_throw(setup, position, &encounters[1]);
    return cached_toll(setup, &blow, &defender) | cached_toll(setup, &reply, &attacker) << TOLL_BITS;
}

static uint64_t packed_exchange(const Setup *setup, const Position *position, const Clash *clash, bool moved)
{
    return packed_battle(setup, position, clash, moved, fighter_of(setup, position, clash->attacker),
                         fighter_of(setup, position, clash->defender));
}

/* What the piece may be: itself, unless it is a blind. */
static DieTable identities_of(const Setup *setup, const Position *position, int id)
{
    int troop = position->pieces[id].troop;
    return is_blind(position, id) ? frontier_blind_odds(setup, position, troop)
                                  : (DieTable){1, {{troop, ALL_FACES}}};
}

static Fighter fighter_as(const Setup *setup, const Position *position, int id, int troop)
{
    Fighter fighter = fighter_of(setup, position, id);
    fighter.strength = is_blind(position, id) ? setup->troops[troop].strength : fighter.strength;
    fighter.troop = &setup->troops[troop];
    return fighter;
}

static void add_toll(Toll *sum, Toll toll, float chance)
{
    *sum = (Toll){sum->harm + chance * toll.harm, sum->lost + chance * toll.lost,
                  sum->ousted + chance * toll.ousted};
}

/* The mean over what the two may be. One that is nothing fights no battle, and leaves its square. */
static Tolls exchange_of_blinds(const Setup *setup, const Position *position, const Clash *clash, bool moved)
{
    DieTable attackers = identities_of(setup, position, clash->attacker);
    DieTable defenders = identities_of(setup, position, clash->defender);
    Tolls mean = {0};
    for (int n = 0; n < attackers.count * defenders.count; n++) {
        int a = n % attackers.count, d = n / attackers.count;
        int attacker = attackers.rows[a].result, defender = defenders.rows[d].result;
        float chance = (float)(die_table_chance(&attackers, a) * die_table_chance(&defenders, d));
        mean.dealt.ousted += defender == NO_TROOP ? chance : 0;
        if (attacker == NO_TROOP || defender == NO_TROOP)
            continue;
        uint64_t tolls = packed_battle(setup, position, clash, moved,
                                       fighter_as(setup, position, clash->attacker, attacker),
                                       fighter_as(setup, position, clash->defender, defender));
        add_toll(&mean.dealt, unpacked(tolls), chance);
        add_toll(&mean.taken, unpacked(tolls >> TOLL_BITS), chance);
    }
    return mean;
}

/* All that a throw can ask about one piece and its square, but for the pieces that stand by. */
static inline uint64_t piece_key(const Setup *setup, const Position *position, int id, Square square)
{
    const Ground *ground = &setup->ground[square];
    return (uint64_t)(ground->kind & ANY_TERRAIN) << 20 | (uint64_t)ground->level << 16 |
           (uint64_t)position->pieces[id].troop << 8 | position->strengths[id];
}

Tolls frontier_exchange(const Setup *setup, const Position *position, Clash clash)
{
    const Piece *piece = &position->pieces[clash.attacker];
    const Ground *ground = &setup->ground[clash.from];
    bool moved =
        has(setup->tests_used, TEST_MOVED) && (piece->square != clash.from || piece->facing != clash.facing ||
                                               fighter_of(setup, position, clash.attacker).moved);
    if (setup->blind_count && (is_blind(position, clash.attacker) || is_blind(position, clash.defender)))
        return exchange_of_blinds(setup, position, &clash, moved);
    int guard = has(setup->tests_used, TEST_FLANKED) ? clash.guard << 3 | clash.facing : 0;
    int rest = guard << 10 | clash.flankers << 7 | clash.supporters << 4 | moved << 3 |
               has(position->pinned[side_of(clash.defender)], slot_of(clash.defender)) << 2 |
               has(ground->walls, clash.facing) << 1 | has(ground->river_lines, clash.facing);
    uint64_t key = piece_key(setup, position, clash.attacker, clash.from) << 32 |
                   piece_key(setup, position, clash.defender, beside(setup, clash.from, clash.facing));
    uint64_t tolls;
    key = mix(mix(key, 0), (uint64_t)rest);
    if (has(setup->tests_used, TEST_LED))
        tolls = packed_exchange(setup, position, &clash, moved);
    else if (!recall(setup->board_tables->tolls, key, &tolls))
        tolls = remember(setup->board_tables->tolls, key, packed_exchange(setup, position, &clash, moved));
    return (Tolls){unpacked(tolls), unpacked(tolls >> TOLL_BITS)};
}

Toll frontier_shot_toll(const Setup *setup, const Position *position, Fighter own, Fighter target)
{
    Encounter shot = {own, target, SHOOTING, 0, 0};
    Throw throw;
    if (frontier_shot_bar(setup, position, &shot, &throw) != SHOT_ALLOWED)
        return (Toll){0};
    return frontier_toll(setup, &throw, &target);
}

Shot frontier_best_shot(const Setup *setup, const Position *position, Fighter own, const float *values)
{
    const Bearing *bearings = bearings_from(setup, own.square);
    int enemy = enemy_of(own.side);
    Shot best = {.target = NO_PIECE};
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        int target = first_id(enemy, set);
        Bearing bearing = bearings[bearing_index(position->pieces[target].square)];
        if (bearing.distance > own.troop->shoot.range || !has(bearing.arcs, own.facing))
            continue;
        Toll toll = frontier_shot_toll(setup, position, own, fighter_of(setup, position, target));
        float gain = toll.harm * (values ? values[target] : 1);
        if (gain > best.gain)
            best = (Shot){target, toll, gain};
    }
    return best;
}

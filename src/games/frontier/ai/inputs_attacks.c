/* The network's inputs for the harm that each piece could do and suffer in the next turn. */
#include "games/frontier/ai/encoder.h"

/* A piece's way to an enemy. */
typedef struct AttackRoute {
    uint16_t from;
    uint8_t id, facing;
} AttackRoute;

enum { MOST_ATTACK_ROUTES = 1024 };

/* The harm that an attack must do for each that it takes, if its target is to count as fair, and as easy. */
static const float FAIR = 0.95F, EASY = 1.4F;

/* Whether its next move could take it beside an enemy, or into an objective. No step costs less than a half.
 */
static bool may_matter(const BattleEncoder *encoder, int id)
{
    const Setup *setup = encoder->setup;
    int reach = 2 * troop_of(setup, encoder->position, id)->move;
    bool near = nearest_enemy(setup, encoder->position, id).distance <= reach + 1;
    for (int i = 0; i < setup->objective_count && !near; i++)
        near = setup->objectives[i].large ||
               distance(setup, encoder->position->pieces[id].square, setup->objectives[i].square) <= reach;
    return near;
}

static int find_routes(BattleEncoder *encoder, int id, AttackRoute *routes, int count)
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    int side = side_of(id);
    const uint16_t *squares = NULL;
    int found = may_matter(encoder, id) ? frontier_census_squares(encoder->census, id, &squares) : 0;
    bool fights = profile_of(setup, position, id)->fights && !position->exhausted[side],
         engaged = in_contact(setup, position, id);
    for (int i = 0; i < found; i++) {
        int objective = setup->ground[squares[i]].objective - 1;
        if (objective >= 0) {
            encoder->entries[objective][side]++;
            encoder->entrants[objective][side] |= slot_bit(id);
        }
        if (!fights || (engaged && squares[i] != position->pieces[id].square))
            continue;
        unsigned ways = enemies_beside(setup, position, side, squares[i]);
        if (fronts_on(position, side, squares[i]))
            ways &= fronts_on(position, side, squares[i]);
        for (; ways && count < MOST_ATTACK_ROUTES; ways &= ways - 1) {
            int enemy = piece_at(position, beside(setup, squares[i], first_of(ways)));
            encoder->assailants[enemy] |= slot_bit(id);
            encoder->targets[id] |= slot_bit(enemy);
            encoder->open_sides[enemy] |= (uint8_t)(1U << first_of(ways));
            routes[count++] = (AttackRoute){squares[i], (uint8_t)id, (uint8_t)first_of(ways)};
        }
    }
    return count;
}

static void keep_assault(Assault *best, Assault assault)
{
    if (best->dealt == 0 || assault.gain > best->gain)
        *best = assault;
}

static void weigh_route(BattleEncoder *encoder, AttackRoute route)
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    int enemy = piece_at(position, beside(setup, route.from, route.facing));
    const Troop *own = troop_of(setup, position, route.id), *other = troop_of(setup, position, enemy);
    int supporters = lesser(size_of(encoder->assailants[enemy]), size_of(encoder->open_sides[enemy])) - 1;
    Tolls odds = frontier_exchange(setup, position,
                                   clash_at(setup, position, route.id, route.from, route.facing, supporters));
    float use = setup->board_tables->unit / 2;
    float gain = odds.dealt.harm * ((float)other->worth + use) - odds.taken.harm * ((float)own->worth + use);
    encoder->fair_targets[route.id] |= odds.dealt.harm > FAIR * odds.taken.harm ? slot_bit(enemy) : 0;
    encoder->easy_targets[route.id] |= odds.dealt.harm > EASY * odds.taken.harm ? slot_bit(enemy) : 0;
    Assault assault = {gain, odds.dealt.harm, odds.taken.harm, enemy};
    keep_assault(&encoder->led[route.id], assault);
    keep_assault(&encoder->suffered[enemy], assault);
}

void frontier_find_attacks(BattleEncoder *encoder, int side)
{
    AttackRoute routes[MOST_ATTACK_ROUTES];
    int count = 0;
    for (Slots set =
             encoder->turns[side] ? encoder->position->standing[side] & ~encoder->position->pinned[side] : 0;
         set; set = rest_of(set))
        count = find_routes(encoder, first_id(side, set), routes, count);
    for (int i = 0; i < count; i++)
        weigh_route(encoder, routes[i]);
}

void frontier_encode_danger(const BattleEncoder *encoder, int id, float *row)
{
    const Assault *assault = &encoder->suffered[id];
    for (int i = 0; i < 3; i++)
        row[ITEM_ASSAILANTS + i] = size_of(encoder->assailants[id]) > i;
    row[ITEM_FALLS] = 1.5F * assault->dealt;
    row[ITEM_TAKES_ALONG] = assault->dealt > 0 ? 3 * assault->taken - 1.5F : 0;
    row[ITEM_LOSS] = 2 * in_units(encoder, assault->gain);
}

void frontier_encode_attack(const BattleEncoder *encoder, int id, float *row)
{
    const Assault *assault = &encoder->led[id];
    if (assault->dealt == 0)
        return;
    row[ITEM_TARGETS] = (float)size_of(encoder->targets[id]) / 2;
    row[ITEM_KILLS] = 1.5F * assault->dealt;
    row[ITEM_DIES] = 3 * assault->taken - 1.5F;
    row[ITEM_GAIN] = 2 * in_units(encoder, assault->gain);
    row[ITEM_TARGET_POINTS] =
        in_units(encoder, points_at(encoder, encoder->position->pieces[assault->target].square));
    row[ITEM_TARGET_WEAK] = !is_fighter(profile_of(encoder->setup, encoder->position, assault->target));
}

/* Fills in the row of the gun, and adds to those of the pieces that it may hit. */
static void encode_gunnery(BattleEncoder *encoder, int id)
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    Gun gun = gun_of(setup, position, id);
    float *row = encoder->row[id];
    int enemy = enemy_of(side_of(id));
    bool loaded = !in_contact(setup, position, id);
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        int mark = first_id(enemy, set);
        Square square = position->pieces[mark].square;
        int beyond = distance(setup, gun.square, square) - gun.range;
        row[ITEM_MARKS_SOON] += beyond <= 2 ? 0.25F : 0;
        if (beyond > 0 || !loaded)
            continue;
        float exposure = (float)size_of(hitting_faces(troop_of(setup, position, mark),
                                                      !ground_is(setup, square, setup->hiding))) /
                         4;
        encoder->marks[id] |= slot_bit(mark);
        row[ITEM_MARKS] += exposure / 2;
        encoder->row[mark][ITEM_IN_RANGE] += exposure;
        encoder->row[mark][ITEM_IN_FIELD] += in_arc(setup, gun.square, gun.facing, square) ? exposure : 0;
    }
    Aim aim = row[ITEM_MARKS] > 0 ? frontier_census_aim(encoder->census, id) : (Aim){NOWHERE, 0};
    row[ITEM_SHOT] = 5 * aim.gain;
    for (Drift drift = 0; aim.target != NOWHERE && drift < DRIFTS; drift++) {
        int victim = piece_at(position, fall_of_shot(setup, gun, aim.target, drift));
        if (victim != NO_PIECE)
            encoder->row[victim][ITEM_SHELLED] += (float)size_of(drift_faces(drift)) / 2;
    }
}

/* Likewise for a piece that shoots. */
static void encode_shooting(BattleEncoder *encoder, int id)
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    Fighter own = fighter_of(setup, position, id);
    float *row = encoder->row[id];
    int enemy = enemy_of(own.side);
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        int mark = first_id(enemy, set);
        int beyond = distance(setup, own.square, position->pieces[mark].square) - own.troop->shoot.range;
        row[ITEM_MARKS_SOON] += beyond <= own.troop->move ? 0.25F : 0;
        encoder->row[mark][ITEM_IN_RANGE] += beyond <= own.troop->move ? 0.3F : 0;
        float harm =
            beyond > 0 ? 0 : frontier_shot_toll(setup, position, own, fighter_of(setup, position, mark)).harm;
        encoder->marks[id] |= harm > 0 ? slot_bit(mark) : 0;
        row[ITEM_MARKS] += harm;
        row[ITEM_SHOT] = larger(row[ITEM_SHOT], 2 * harm);
        encoder->row[mark][ITEM_IN_FIELD] += harm;
    }
}

void frontier_encode_fire(BattleEncoder *encoder)
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    for (int side = RED; side <= BLUE && encoder->volleys; side++)
        for (Slots set = position->standing[side] & position->guns[side]; set; set = rest_of(set))
            encode_gunnery(encoder, first_id(side, set));
    for (int side = RED; side <= BLUE && setup->has_shooting; side++)
        for (Slots set = encoder->turns[side] ? position->standing[side] & ~position->pinned[side] : 0; set;
             set = rest_of(set))
            if (troop_of(setup, position, first_id(side, set))->shoot.range)
                encode_shooting(encoder, first_id(side, set));
}

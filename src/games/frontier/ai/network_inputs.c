/* A battle as the evaluation network's inputs: an item for each piece, and for each objective from either
   side. Points are counted in ordinary pieces, and distances in moves. */
#include "games/frontier/ai/outlook.h"
#include "games/frontier/ai/tactics.h"

enum {
    GLOBAL_LEAD = FEATURES,
    GLOBAL_LEVEL,
    GLOBAL_LEAD_IN_PIECES,
    GLOBAL_CLEAR_BY = GLOBAL_LEAD_IN_PIECES + 1, /* one piece, two and three */
    GLOBAL_PIECES = GLOBAL_CLEAR_BY + 3,         /* from here on in pairs: the side's own, then the enemy's */
    GLOBAL_FIGHTERS = GLOBAL_PIECES + 2,
    GLOBAL_GUNS = GLOBAL_FIGHTERS + 2,
    GLOBAL_BRINK = GLOBAL_GUNS + 2,
    GLOBAL_LAST_TURN = GLOBAL_BRINK + 2,
    GLOBAL_FINISHED = GLOBAL_LAST_TURN + 2,
    GLOBAL_MOVES = GLOBAL_FINISHED + 2,
    GLOBAL_SIZE = GLOBAL_MOVES + 2,
    GLOBAL_OBJECTIVES,
    GLOBAL_PIECE_WORTH,
    GLOBAL_MUST_OCCUPY,
    GLOBAL_MAY_DECLINE,
    GLOBAL_MILD,
    GLOBAL_SHOOTING,
    GLOBAL_SCARCE,
    GLOBAL_END,
};
_Static_assert(GLOBAL_END + COMMON_INPUTS <= INPUT_WIDTH, "the global inputs fit");

enum {
    /* Of a piece, and of an objective's garrison. */
    ITEM_FIGHTER,
    ITEM_GUN,
    ITEM_BAGGAGE,
    ITEM_MIGHT,
    ITEM_SPEED,
    ITEM_WORTH,
    ITEM_RANGE,
    ITEM_TO_COME,
    ITEM_HEIGHT,
    ITEM_COVER,
    ITEM_ENGAGED,
    ITEM_ENGAGING,
    ITEM_ASSAILANTS, /* that can attack it next turn: at least one, two and three */
    ITEM_FALLS = ITEM_ASSAILANTS + 3,
    ITEM_TAKES_ALONG,
    ITEM_LOSS,
    ITEM_TARGETS,
    ITEM_KILLS,
    ITEM_DIES,
    ITEM_GAIN,
    ITEM_TARGET_POINTS,
    ITEM_TARGET_WEAK,
    ITEM_WITHIN_TWO_MOVES, /* the enemies that it is, and then that are of it */
    ITEM_HUNTED,
    ITEM_ENEMY_NEAR,
    ITEM_FOES_CLOSE,
    ITEM_FOES_ABOUT,
    ITEM_FRIENDS_BESIDE,
    ITEM_FRIENDS_CLOSE,
    ITEM_FRIENDS_ABOUT,
    ITEM_WATCHFUL,
    ITEM_SHELLED,
    ITEM_IN_FIELD,
    ITEM_IN_RANGE,
    ITEM_SHOT,
    ITEM_MARKS,
    ITEM_MARKS_SOON,
    ITEM_POINTS, /* of the objective that it is, or stands on */
    ITEM_DECISIVE,
    ITEM_RAID,
    ITEM_TO_TAKE,
    ITEM_TO_TAKE_SLACK,
    ITEM_TO_GUARD,
    ITEM_EXIT,
    ITEM_EXIT_NEAR,
    ITEM_EXIT_SLACK,
    ITEM_EXIT_DECISIVE,
    /* Of an objective alone. */
    ITEM_OBJECTIVE,
    ITEM_OURS,
    ITEM_EMPTY,
    ITEM_CLAIMS, /* for each side, its own first */
                 /* A piece has no claims, so these take their place. */
    ITEM_WOUNDS = ITEM_CLAIMS,
    ITEM_PINNED,
    ITEM_FIRE,
    ITEM_WEAR,
    CLAIM_SOONEST = 0,
    CLAIM_ENTERS,
    CLAIM_NEXT_TURN,
    CLAIM_IN_TWO,
    CLAIM_IN_TIME,
    CLAIM_WEIGHT,
    CLAIMS,
};
_Static_assert(ITEM_CLAIMS + 2 * CLAIMS <= INPUT_WIDTH, "an item's inputs fit");

/* The best attack that a piece could lead, or suffer, in the next turn. */
typedef struct Assault {
    float gain;         /* to the attacker, in points */
    float dealt, taken; /* harm */
    int target;
} Assault;

/* A piece's way to an enemy. */
typedef struct AttackRoute {
    uint16_t from;
    uint8_t id, facing;
} AttackRoute;

enum { MOST_ATTACK_ROUTES = 1024 };

typedef struct BattleEncoder {
    const Setup *setup;
    const Position *position;
    int turns[2];
    float leads[2], wear[2];
    bool volleys;
    int entrants[MOST_OBJECTIVES][2];
    /* By id. */
    Slots assailants[2 * MOST_PIECES], targets[2 * MOST_PIECES];
    uint8_t open_sides[2 * MOST_PIECES];
    Assault led[2 * MOST_PIECES], suffered[2 * MOST_PIECES];
    float *row[2 * MOST_PIECES];
} BattleEncoder;

static float in_units(const BattleEncoder *encoder, float points)
{
    return 3 * saturate(points, 2 * encoder->setup->board_tables->unit);
}

/* How far so many points would turn the side's lead. */
static float turning(const BattleEncoder *encoder, int side, float points)
{
    float doubt = encoder->setup->board_tables->unit / 2;
    return saturate(encoder->leads[side] + points, doubt) - saturate(encoder->leads[side], doubt);
}

static int find_routes(BattleEncoder *encoder, int id, AttackRoute *routes, int count)
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    int side = side_of(id);
    uint16_t squares[MOST_SQUARES];
    squares[0] = position->pieces[id].square;
    int found = frontier_open_squares(setup, position, id, squares);
    bool fights = profile_of(setup, position, id)->fights && !position->exhausted[side],
         engaged = in_contact(setup, position, id);
    for (int i = 0; i < found; i++) {
        if (setup->ground[squares[i]].objective)
            encoder->entrants[setup->ground[squares[i]].objective - 1][side]++;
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
    Assault assault = {gain, odds.dealt.harm, odds.taken.harm, enemy};
    keep_assault(&encoder->led[route.id], assault);
    keep_assault(&encoder->suffered[enemy], assault);
}

static void find_attacks(BattleEncoder *encoder, int side)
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

static float points_at(const BattleEncoder *encoder, Square square)
{
    int objective = encoder->setup->ground[square].objective;
    return objective ? (float)encoder->setup->objectives[objective - 1].points : 0;
}

static void encode_danger(const BattleEncoder *encoder, int id, float *row)
{
    const Assault *assault = &encoder->suffered[id];
    for (int i = 0; i < 3; i++)
        row[ITEM_ASSAILANTS + i] = size_of(encoder->assailants[id]) > i;
    row[ITEM_FALLS] = 1.5F * assault->dealt;
    row[ITEM_TAKES_ALONG] = assault->dealt > 0 ? 3 * assault->taken - 1.5F : 0;
    row[ITEM_LOSS] = 2 * in_units(encoder, assault->gain);
}

static void encode_attack(const BattleEncoder *encoder, int id, float *row)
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

static void encode_friends(const BattleEncoder *encoder, int id, float *row)
{
    const Position *position = encoder->position;
    float close = 0, about = 0;
    int beside_it = 0;
    for (Slots set = position->standing[side_of(id)] & ~slot_bit(id); set; set = rest_of(set)) {
        int friend = first_id(side_of(id), set);
        int far = distance(encoder->setup, position->pieces[id].square, position->pieces[friend].square);
        float might = might_of(encoder->setup, position, friend) - 1;
        beside_it += far == 1;
        close += might * (float)(far <= 3);
        about += might * (float)greater(7 - far, 0);
    }
    row[ITEM_FRIENDS_BESIDE] = (float)beside_it / 2;
    row[ITEM_FRIENDS_CLOSE] = close / 10;
    row[ITEM_FRIENDS_ABOUT] = about / 50;
}

static void encode_foes(const BattleEncoder *encoder, int id, float *row)
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    const Troop *troop = troop_of(setup, position, id);
    Square square = position->pieces[id].square, nearest = NOWHERE;
    int enemy = enemy_of(side_of(id)), gap = 2 * LONGEST_SIDE, reachable = 0, hunters = 0;
    float close = 0, about = 0;
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        const Piece *foe = &position->pieces[first_id(enemy, set)];
        const Troop *other = &setup->troops[foe->troop];
        int far = distance(setup, square, foe->square);
        nearest = far < gap ? foe->square : nearest;
        gap = lesser(gap, far);
        float might = might_of(setup, position, first_id(enemy, set)) - 1;
        close += might * (float)(far <= 4);
        about += might * (float)greater(9 - far, 0);
        reachable +=
            distances_of(setup, troop)->to_square[foe->square][square] <= 4 * troop->move + PLAIN_STEP;
        hunters +=
            is_fighter(profile_of(setup, position, first_id(enemy, set))) &&
            (distances_of(setup, other)->to_square[square][foe->square] <= 4 * other->move + PLAIN_STEP);
    }
    row[ITEM_ENEMY_NEAR] = 6 / (float)(gap + 2);
    row[ITEM_FOES_CLOSE] = close / 8;
    row[ITEM_FOES_ABOUT] = about / 50;
    row[ITEM_WITHIN_TWO_MOVES] = encoder->turns[side_of(id)] > 1 ? 2 * saturate((float)reachable, 2) : 0;
    row[ITEM_HUNTED] = encoder->turns[enemy] > 1 ? 2 * saturate((float)hunters, 2) : 0;
    row[ITEM_WATCHFUL] =
        gap <= 5 && position->pieces[id].facing == frontier_facing_toward(setup, square, nearest);
}

/* Fills in the row of the gun, and adds to those of the pieces that it may hit. */
static void encode_gunnery(const BattleEncoder *encoder, int id)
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
        row[ITEM_MARKS] += exposure / 2;
        encoder->row[mark][ITEM_IN_RANGE] += exposure;
        encoder->row[mark][ITEM_IN_FIELD] += in_arc(setup, gun.square, gun.facing, square) ? exposure : 0;
    }
    Aim aim = row[ITEM_MARKS] > 0 ? frontier_best_aim(setup, position, id, gun, NULL) : (Aim){NOWHERE, 0};
    row[ITEM_SHOT] = 5 * aim.gain;
    for (Drift drift = 0; aim.target != NOWHERE && drift < DRIFTS; drift++) {
        int victim = piece_at(position, fall_of_shot(setup, gun, aim.target, drift));
        if (victim != NO_PIECE)
            encoder->row[victim][ITEM_SHELLED] += (float)size_of(drift_faces(drift)) / 2;
    }
}

/* Likewise for a piece that shoots. */
static void encode_shooting(const BattleEncoder *encoder, int id)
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
        row[ITEM_MARKS] += harm;
        row[ITEM_SHOT] = larger(row[ITEM_SHOT], 2 * harm);
        encoder->row[mark][ITEM_IN_FIELD] += harm;
    }
}

static void encode_exit(const BattleEncoder *encoder, int id, Start start, float *row)
{
    const Setup *setup = encoder->setup;
    const Troop *troop = troop_of(setup, encoder->position, id);
    int way = frontier_best_exit(setup, side_of(id), encoder->position->pieces[id].troop, start.square,
                                 start.turns);
    if (way < 0)
        return;
    int allowance = greater(2 * troop->move, 1), far = distances_of(setup, troop)->to_exit[way][start.square];
    int moves = (far + allowance - 1) / allowance;
    row[ITEM_EXIT] = in_units(encoder, (float)setup->exits[way].points);
    row[ITEM_EXIT_NEAR] = row[ITEM_EXIT] * 3 / (float)(2 + moves);
    row[ITEM_EXIT_SLACK] = 2 * saturate((float)(start.turns - 1) - (float)far / (float)allowance, 1);
    row[ITEM_EXIT_DECISIVE] = turning(encoder, side_of(id), (float)setup->exits[way].points);
}

/* Fills in the piece's row, and adds to its side's claims on each objective. */
static void encode_objectives(const BattleEncoder *encoder, int id, Start start, float *row,
                              float (*claims)[2][CLAIMS])
{
    const Setup *setup = encoder->setup;
    const Troop *troop = troop_of(setup, encoder->position, id);
    int side = side_of(id), allowance = 2 * troop->move;
    for (int i = 0; i < setup->objective_count && allowance; i++) {
        Square square = setup->objectives[i].square;
        int far = distances_of(setup, troop)->to_square[square][start.square];
        if (far == FAR || far > allowance * start.turns + PLAIN_STEP || start.turns <= 0)
            continue;
        int delay = encoder->turns[side] - start.turns;
        float moves = (float)far / (float)allowance + (float)delay, near = 2 / (1 + moves);
        float worth = in_units(encoder, (float)setup->objectives[i].points),
              might = might_of(setup, encoder->position, id) / 5;
        float *claim = claims[i][side];
        if (far > 0)
            claim[CLAIM_SOONEST] = larger(claim[CLAIM_SOONEST], near);
        claim[CLAIM_NEXT_TURN] += !delay && far <= allowance + PLAIN_STEP ? might / 2 : 0;
        claim[CLAIM_IN_TWO] += far <= allowance * lesser(2 - delay, start.turns) ? might / 3 : 0;
        claim[CLAIM_IN_TIME] += far <= allowance * start.turns ? might / 5 : 0;
        claim[CLAIM_WEIGHT] += might * near / 3;
        if (likely_holder(setup, encoder->position, i) == side) {
            row[ITEM_TO_GUARD] = larger(row[ITEM_TO_GUARD], far ? worth * near : 0);
            continue;
        }
        if (!delay && far <= allowance && !occupied(encoder->position, square))
            row[ITEM_RAID] = larger(row[ITEM_RAID], worth);
        if (worth * near > row[ITEM_TO_TAKE]) {
            row[ITEM_TO_TAKE] = worth * near;
            row[ITEM_TO_TAKE_SLACK] = 2 * saturate((float)encoder->turns[side] - moves, 1);
        }
    }
}

static void encode_piece(const BattleEncoder *encoder, int id, float *row, float (*claims)[2][CLAIMS])
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    const Troop *troop = troop_of(setup, position, id);
    int side = side_of(id);
    Start start = start_of(setup, position, id, encoder->turns[side]);
    const TroopProfile *profile = profile_of(setup, position, id);
    row[profile->fights ? ITEM_FIGHTER : profile->range ? ITEM_GUN : ITEM_BAGGAGE] = 1;
    row[ITEM_MIGHT] = is_fighter(profile) ? (profile->might - 5) * 0.7F : 0;
    row[ITEM_WOUNDS] = 4 * wounds_of(setup, position, id);
    row[ITEM_PINNED] = has(position->pinned[side], slot_of(id));
    row[ITEM_FIRE] = profile->fire / 3;
    row[ITEM_WEAR] = encoder->wear[side];
    row[ITEM_SPEED] = (float)(lesser(troop->move, 5) - 2) * 0.7F;
    row[ITEM_WORTH] = in_units(encoder, troop->worth);
    row[ITEM_RANGE] = (float)lesser(profile->range, 12) / 6;
    encode_objectives(encoder, id, start, row, claims);
    encode_exit(encoder, id, start, row);
    if (position->waiting[side] & slot_bit(id)) {
        row[ITEM_TO_COME] = 1 + saturate((float)(encoder->turns[side] - start.turns), 1);
        return;
    }
    float points = points_at(encoder, start.square);
    row[ITEM_HEIGHT] = setup->ground[start.square].level;
    row[ITEM_COVER] = ground_is(setup, start.square, setup->hiding);
    row[ITEM_ENGAGED] = (float)size_of(fronts_on(position, side, start.square));
    row[ITEM_ENGAGING] = engages(setup, position, side, start.square, position->pieces[id].facing);
    row[ITEM_POINTS] = in_units(encoder, points);
    row[ITEM_DECISIVE] = -turning(encoder, side, -(float)troop->worth - 2 * points);
    encode_danger(encoder, id, row);
    encode_attack(encoder, id, row);
    encode_friends(encoder, id, row);
    encode_foes(encoder, id, row);
}

/* The side that holds it tells of it, or both if neither does. */
static void encode_objective(const BattleEncoder *encoder, int index, float (*claims)[CLAIMS],
                             NetworkInputs *inputs)
{
    const Objective *objective = &encoder->setup->objectives[index];
    int holder = likely_holder(encoder->setup, encoder->position, index);
    int garrison = piece_at(encoder->position, objective->square);
    for (int side = RED; side <= BLUE; side++)
        claims[side][CLAIM_ENTERS] = 2 * saturate((float)encoder->entrants[index][side], 1);
    for (int side = RED; side <= BLUE; side++) {
        if (holder == enemy_of(side))
            continue;
        float *row = add_item(inputs, side);
        float points = (float)objective->points;
        row[ITEM_OBJECTIVE] = 1;
        row[ITEM_OURS] = holder == side;
        row[ITEM_EMPTY] = garrison == NO_PIECE;
        row[ITEM_POINTS] = in_units(encoder, points);
        row[ITEM_DECISIVE] = turning(encoder, side, holder == side ? 0 : points) -
                             turning(encoder, side, holder == side ? -2 * points : -points);
        row[ITEM_HEIGHT] = encoder->setup->ground[objective->square].level;
        row[ITEM_COVER] = ground_is(encoder->setup, objective->square, encoder->setup->hiding);
        memcpy(row + ITEM_CLAIMS, claims[side], sizeof claims[side]);
        memcpy(row + ITEM_CLAIMS + CLAIMS, claims[enemy_of(side)], sizeof claims[side]);
        if (garrison == NO_PIECE)
            continue;
        encode_danger(encoder, garrison, row);
        row[ITEM_MIGHT] = (might_of(encoder->setup, encoder->position, garrison) - 5) * 0.5F;
        row[ITEM_SHELLED] = encoder->row[garrison][ITEM_SHELLED];
    }
}

/* The points for the cheapest piece that the side has to lose. */
static float least_worth(const BattleEncoder *encoder, int side)
{
    int worth = UINT8_MAX;
    for (Slots set = encoder->position->standing[side]; set; set = rest_of(set))
        worth = lesser(worth, troop_of(encoder->setup, encoder->position, first_id(side, set))->worth);
    return (float)greater(worth, 1);
}

static void encode_global(const BattleEncoder *encoder, int side, NetworkInputs *inputs)
{
    const Setup *setup = encoder->setup;
    const Position *position = encoder->position;
    float *own = inputs->global[side], *other = inputs->global[enemy_of(side)];
    float lead = encoder->leads[side], piece = least_worth(encoder, lead > 0 ? side : enemy_of(side));
    own[GLOBAL_LEAD] = lead / (2 * setup->board_tables->unit);
    own[GLOBAL_LEVEL] = lead == 0;
    own[GLOBAL_LEAD_IN_PIECES] = 3 * saturate(lead, 4 * piece);
    for (int i = 0; i < 3; i++) {
        float pieces = piece * (float)(i + 1);
        own[GLOBAL_CLEAR_BY + i] =
            (float)((lead > pieces) + (lead >= pieces) - (lead < -pieces) - (lead <= -pieces)) / 2;
    }
    int guns = size_of(position->standing[side] & position->guns[side]), fighters = 0;
    for (Slots set = position->standing[side]; set; set = rest_of(set))
        fighters += is_fighter(profile_of(setup, position, first_id(side, set)));
    own[GLOBAL_PIECES] = other[GLOBAL_PIECES + 1] = 4 * saturate((float)pieces_left(position, side), 8) - 2;
    own[GLOBAL_FIGHTERS] = other[GLOBAL_FIGHTERS + 1] = 4 * saturate((float)fighters, 4) - 2;
    own[GLOBAL_GUNS] = other[GLOBAL_GUNS + 1] = 2 * saturate((float)guns, 2);
    own[GLOBAL_BRINK] = other[GLOBAL_BRINK + 1] =
        3 / (float)greater(pieces_left(position, side) - setup->forces[side].break_at, 1);
    own[GLOBAL_LAST_TURN] = other[GLOBAL_LAST_TURN + 1] = encoder->turns[side] == 1;
    own[GLOBAL_FINISHED] = other[GLOBAL_FINISHED + 1] = encoder->turns[side] == 0;
    own[GLOBAL_MOVES] = other[GLOBAL_MOVES + 1] = in_movement(position) && position->common.mover == side;
    own[GLOBAL_SIZE] = 4 * inputs->share - 1.5F;
    own[GLOBAL_OBJECTIVES] =
        2 * saturate(setup->board_tables->objective_points, 4 * setup->board_tables->unit);
    own[GLOBAL_PIECE_WORTH] = in_units(encoder, piece);
    own[GLOBAL_MUST_OCCUPY] = (float)option(setup, OPTION_OBJECTIVES);
    own[GLOBAL_MAY_DECLINE] = (float)option(setup, OPTION_BATTLES);
    own[GLOBAL_MILD] = 1.5F * mildness(setup);
    own[GLOBAL_SHOOTING] = 2 * setup->board_tables->fire_share;
    own[GLOBAL_SCARCE] = 2 * scarcity(setup, position, side);
}

static bool part_begins(const Position *position)
{
    if (position->phase == PHASE_MOVE)
        return !position->acted;
    return position->phase == PHASE_ACTIVATIONS || position->phase == PHASE_DEPLOY ||
           position->phase == PHASE_INITIATIVE ||
           (position->phase == PHASE_FIRE && !(position->fired[RED] | position->fired[BLUE]));
}

bool frontier_encode(const Scenario *scenario, const State *state, float *values, NetworkInputs *inputs)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    if (!part_begins(position))
        return false;
    frontier_measure(scenario, state, values);
    BattleEncoder encoder = {setup, position,
                             .volleys = state->round < scenario->limit || position->phase <= PHASE_FIRE};
    float claims[MOST_OBJECTIVES][2][CLAIMS] = {0};
    inputs->share = 12 / (float)(position->slots_used[RED] + position->slots_used[BLUE] + 12);
    for (int side = RED; side <= BLUE; side++) {
        encoder.turns[side] = frontier_turns_left(setup, position, side);
        encoder.leads[side] = frontier_lead(setup, position, side);
        encoder.wear[side] = frontier_wear(setup, position, side);
        find_attacks(&encoder, side);
    }
    for (int side = RED; side <= BLUE; side++) {
        encode_global(&encoder, side, inputs);
        for (Slots set = position->standing[side] | position->waiting[side]; set; set = rest_of(set)) {
            int id = first_id(side, set);
            encoder.row[id] = add_item(inputs, side);
            encode_piece(&encoder, id, encoder.row[id], claims);
        }
    }
    for (int side = RED; side <= BLUE && encoder.volleys; side++)
        for (Slots set = position->standing[side] & position->guns[side]; set; set = rest_of(set))
            encode_gunnery(&encoder, first_id(side, set));
    for (int side = RED; side <= BLUE && setup->has_shooting; side++)
        for (Slots set = encoder.turns[side] ? position->standing[side] & ~position->pinned[side] : 0; set;
             set = rest_of(set))
            if (troop_of(setup, position, first_id(side, set))->shoot.range)
                encode_shooting(&encoder, first_id(side, set));
    for (int i = 0; i < setup->objective_count; i++)
        encode_objective(&encoder, i, claims[i], inputs);
    return true;
}

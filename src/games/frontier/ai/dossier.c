/* A battle as the evaluation's network is told it: an item for each piece, and for each objective from either
   side. Points are counted in ordinary pieces, and distances in moves. */
#include "games/frontier/ai/gunnery.h"
#include "games/frontier/ai/outlook.h"
#include "games/frontier/ai/tactics.h"
#include "games/frontier/rules/battle.h"

enum {
    WHOLE_LEAD = FEATURES,
    WHOLE_LEVEL,
    WHOLE_LEAD_IN_PIECES,
    WHOLE_CLEAR_BY = WHOLE_LEAD_IN_PIECES + 1, /* one piece, two and three */
    WHOLE_PIECES = WHOLE_CLEAR_BY + 3,         /* from here on in pairs: the side's own, then the enemy's */
    WHOLE_FIGHTERS = WHOLE_PIECES + 2,
    WHOLE_GUNS = WHOLE_FIGHTERS + 2,
    WHOLE_BRINK = WHOLE_GUNS + 2,
    WHOLE_LAST_TURN = WHOLE_BRINK + 2,
    WHOLE_FINISHED = WHOLE_LAST_TURN + 2,
    WHOLE_MOVES = WHOLE_FINISHED + 2,
    WHOLE_SIZE = WHOLE_MOVES + 2,
    WHOLE_OBJECTIVES,
    WHOLE_PIECE_WORTH,
    WHOLE_MUST_OCCUPY,
    WHOLE_MAY_DECLINE,
    WHOLE_END,
};
_Static_assert(WHOLE_END + COMMON_TRAITS <= TRAITS, "room for the whole");

enum {
    /* Of a piece, and of an objective's garrison. */
    TRAIT_FIGHTER,
    TRAIT_GUN,
    TRAIT_TRAIN,
    TRAIT_POWER,
    TRAIT_SPEED,
    TRAIT_WORTH,
    TRAIT_RANGE,
    TRAIT_TO_COME,
    TRAIT_HEIGHT,
    TRAIT_COVER,
    TRAIT_ENGAGED,
    TRAIT_ENGAGING,
    TRAIT_ASSAILANTS, /* that can attack it next turn: at least one, two and three */
    TRAIT_FALLS = TRAIT_ASSAILANTS + 3,
    TRAIT_TAKES_ALONG,
    TRAIT_LOSS,
    TRAIT_TARGETS,
    TRAIT_KILLS,
    TRAIT_DIES,
    TRAIT_GAIN,
    TRAIT_TARGET_POINTS,
    TRAIT_TARGET_WEAK,
    TRAIT_WITHIN_TWO_MOVES, /* the enemies that it is, and then that are of it */
    TRAIT_HUNTED,
    TRAIT_ENEMY_NEAR,
    TRAIT_FOES_CLOSE,
    TRAIT_FOES_ABOUT,
    TRAIT_FRIENDS_BESIDE,
    TRAIT_FRIENDS_CLOSE,
    TRAIT_FRIENDS_ABOUT,
    TRAIT_WATCHFUL,
    TRAIT_SHELLED,
    TRAIT_IN_FIELD,
    TRAIT_IN_RANGE,
    TRAIT_SHOT,
    TRAIT_MARKS,
    TRAIT_MARKS_SOON,
    TRAIT_POINTS, /* of the objective that it is, or stands on */
    TRAIT_DECISIVE,
    TRAIT_RAID,
    TRAIT_TO_TAKE,
    TRAIT_TO_TAKE_SLACK,
    TRAIT_TO_GUARD,
    TRAIT_EXIT,
    TRAIT_EXIT_NEAR,
    TRAIT_EXIT_SLACK,
    TRAIT_EXIT_DECISIVE,
    /* Of an objective alone. */
    TRAIT_OBJECTIVE,
    TRAIT_OURS,
    TRAIT_EMPTY,
    TRAIT_CLAIMS, /* for each side, its own first */
    CLAIM_SOONEST = 0,
    CLAIM_ENTERS,
    CLAIM_NEXT_TURN,
    CLAIM_IN_TWO,
    CLAIM_IN_TIME,
    CLAIM_WEIGHT,
    CLAIMS,
};
_Static_assert(TRAIT_CLAIMS + 2 * CLAIMS <= TRAITS, "room for an item");

/* The best attack that a piece could lead, or suffer, in the next turn. */
typedef struct Assault {
    float gain; /* to the attacker, in points */
    int kills, dies, target;
} Assault;

/* A piece's way to an enemy. */
typedef struct Lunge {
    uint16_t from;
    uint8_t id, facing;
} Lunge;

enum { MOST_LUNGES = 1024 };

typedef struct Scout {
    const Setup *setup;
    const Position *position;
    int turns[2];
    float leads[2];
    bool volleys;
    int entrants[MOST_OBJECTIVES][2];
    /* By id. */
    Slots assailants[2 * MOST_PIECES], targets[2 * MOST_PIECES];
    uint8_t open_sides[2 * MOST_PIECES];
    Assault led[2 * MOST_PIECES], suffered[2 * MOST_PIECES];
    float *traits[2 * MOST_PIECES];
} Scout;

static float in_units(const Scout *scout, float points)
{
    return 3 * saturate(points, 2 * scout->setup->survey->unit);
}

/* How far so many points would turn the side's lead. */
static float turning(const Scout *scout, int side, float points)
{
    float doubt = scout->setup->survey->unit / 2;
    return saturate(scout->leads[side] + points, doubt) - saturate(scout->leads[side], doubt);
}

static int find_lunges(Scout *scout, int id, Lunge *lunges, int count)
{
    const Setup *setup = scout->setup;
    const Position *position = scout->position;
    int side = side_of(id);
    uint16_t squares[MOST_SQUARES];
    squares[0] = position->pieces[id].square;
    int found = frontier_open_squares(setup, position, id, squares);
    bool fights = is_fighter(troop_of(setup, position, id)), engaged = in_contact(setup, position, id);
    for (int i = 0; i < found; i++) {
        if (setup->ground[squares[i]].objective)
            scout->entrants[setup->ground[squares[i]].objective - 1][side]++;
        if (!fights || (engaged && squares[i] != position->pieces[id].square))
            continue;
        unsigned ways = enemies_beside(position, side, squares[i]);
        if (fronts_on(position, side, squares[i]))
            ways &= fronts_on(position, side, squares[i]);
        for (; ways && count < MOST_LUNGES; ways &= ways - 1) {
            int enemy = piece_at(position, beside(squares[i], first_of(ways)));
            scout->assailants[enemy] |= slot_bit(id);
            scout->targets[id] |= slot_bit(enemy);
            scout->open_sides[enemy] |= (uint8_t)(1U << first_of(ways));
            lunges[count++] = (Lunge){squares[i], (uint8_t)id, (uint8_t)first_of(ways)};
        }
    }
    return count;
}

static void keep_assault(Assault *best, Assault assault)
{
    if (!best->kills || assault.gain > best->gain)
        *best = assault;
}

static void weigh_lunge(Scout *scout, Lunge lunge)
{
    const Setup *setup = scout->setup;
    const Position *position = scout->position;
    int enemy = piece_at(position, beside(lunge.from, lunge.facing));
    const Troop *own = troop_of(setup, position, lunge.id), *other = troop_of(setup, position, enemy);
    int flankers = size_of(fronts_on(position, side_of(lunge.id), lunge.from) & ~(1U << lunge.facing));
    int supporters = lesser(size_of(scout->assailants[enemy]), size_of(scout->open_sides[enemy])) - 1;
    Powers powers = powers_of(setup, (Clash){own, other, lunge.from, lunge.facing, flankers, supporters});
    float use = setup->survey->unit / 2;
    float gain = (float)powers.attacker * ((float)other->worth + use) -
                 (float)powers.defender * ((float)own->worth + use);
    Assault assault = {gain / 6, powers.attacker, powers.defender, enemy};
    keep_assault(&scout->led[lunge.id], assault);
    keep_assault(&scout->suffered[enemy], assault);
}

static void scout_attacks(Scout *scout, int side)
{
    Lunge lunges[MOST_LUNGES];
    int count = 0;
    for (Slots set = scout->turns[side] ? scout->position->standing[side] : 0; set; set = rest_of(set))
        count = find_lunges(scout, first_id(side, set), lunges, count);
    for (int i = 0; i < count; i++)
        weigh_lunge(scout, lunges[i]);
}

static float points_at(const Scout *scout, Square square)
{
    int objective = scout->setup->ground[square].objective;
    return objective ? (float)scout->setup->objectives[objective - 1].points : 0;
}

static void tell_danger(const Scout *scout, int id, float *traits)
{
    const Assault *assault = &scout->suffered[id];
    for (int i = 0; i < 3; i++)
        traits[TRAIT_ASSAILANTS + i] = size_of(scout->assailants[id]) > i;
    traits[TRAIT_FALLS] = (float)assault->kills / 4;
    traits[TRAIT_TAKES_ALONG] = assault->kills ? (float)(assault->dies - 3) / 2 : 0;
    traits[TRAIT_LOSS] = 2 * in_units(scout, assault->gain);
}

static void tell_attack(const Scout *scout, int id, float *traits)
{
    const Assault *assault = &scout->led[id];
    if (!assault->kills)
        return;
    traits[TRAIT_TARGETS] = (float)size_of(scout->targets[id]) / 2;
    traits[TRAIT_KILLS] = (float)assault->kills / 4;
    traits[TRAIT_DIES] = (float)(assault->dies - 3) / 2;
    traits[TRAIT_GAIN] = 2 * in_units(scout, assault->gain);
    traits[TRAIT_TARGET_POINTS] =
        in_units(scout, points_at(scout, scout->position->pieces[assault->target].square));
    traits[TRAIT_TARGET_WEAK] = !is_fighter(troop_of(scout->setup, scout->position, assault->target));
}

static void tell_friends(const Scout *scout, int id, float *traits)
{
    const Position *position = scout->position;
    int close = 0, about = 0, beside_it = 0;
    for (Slots set = position->standing[side_of(id)] & ~slot_bit(id); set; set = rest_of(set)) {
        int friend = first_id(side_of(id), set);
        int far = distance(position->pieces[id].square, position->pieces[friend].square);
        int power = troop_of(scout->setup, position, friend)->power - 1;
        beside_it += far == 1;
        close += power * (far <= 3);
        about += power * greater(7 - far, 0);
    }
    traits[TRAIT_FRIENDS_BESIDE] = (float)beside_it / 2;
    traits[TRAIT_FRIENDS_CLOSE] = (float)close / 10;
    traits[TRAIT_FRIENDS_ABOUT] = (float)about / 50;
}

static void tell_foes(const Scout *scout, int id, float *traits)
{
    const Setup *setup = scout->setup;
    const Position *position = scout->position;
    const Troop *troop = troop_of(setup, position, id);
    Square square = position->pieces[id].square, nearest = NOWHERE;
    int enemy = enemy_of(side_of(id)), gap = 2 * LONGEST_SIDE, close = 0, about = 0, prey = 0, hunters = 0;
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        const Piece *foe = &position->pieces[first_id(enemy, set)];
        const Troop *other = &setup->troops[foe->troop];
        int far = distance(square, foe->square);
        nearest = far < gap ? foe->square : nearest;
        gap = lesser(gap, far);
        close += (other->power - 1) * (far <= 4);
        about += (other->power - 1) * greater(9 - far, 0);
        prey += gait_of(setup, troop)->to_square[foe->square][square] <= 4 * troop->move + PLAIN_STEP;
        hunters += is_fighter(other) &&
                   (gait_of(setup, other)->to_square[square][foe->square] <= 4 * other->move + PLAIN_STEP);
    }
    traits[TRAIT_ENEMY_NEAR] = 6 / (float)(gap + 2);
    traits[TRAIT_FOES_CLOSE] = (float)close / 8;
    traits[TRAIT_FOES_ABOUT] = (float)about / 50;
    traits[TRAIT_WITHIN_TWO_MOVES] = scout->turns[side_of(id)] > 1 ? 2 * saturate((float)prey, 2) : 0;
    traits[TRAIT_HUNTED] = scout->turns[enemy] > 1 ? 2 * saturate((float)hunters, 2) : 0;
    traits[TRAIT_WATCHFUL] = gap <= 5 && position->pieces[id].facing == facing_toward(square, nearest);
}

/* Fills in the traits of the gun, and adds to those of the pieces that it may hit. */
static void tell_gunnery(const Scout *scout, int id)
{
    const Setup *setup = scout->setup;
    const Position *position = scout->position;
    Gun gun = gun_of(setup, position, id);
    float *traits = scout->traits[id];
    int enemy = enemy_of(side_of(id));
    bool loaded = !in_contact(setup, position, id);
    for (Slots set = position->standing[enemy]; set; set = rest_of(set)) {
        int mark = first_id(enemy, set);
        Square square = position->pieces[mark].square;
        int beyond = distance(gun.square, square) - gun.range;
        traits[TRAIT_MARKS_SOON] += beyond <= 2 ? 0.25F : 0;
        if (beyond > 0 || !loaded)
            continue;
        float exposure = (float)size_of(hitting_faces(troop_of(setup, position, mark),
                                                      !ground_is(setup, square, WOOD | TOWN))) /
                         4;
        traits[TRAIT_MARKS] += exposure / 2;
        scout->traits[mark][TRAIT_IN_RANGE] += exposure;
        scout->traits[mark][TRAIT_IN_FIELD] += in_arc(gun, square) ? exposure : 0;
    }
    Aim aim = traits[TRAIT_MARKS] > 0 ? frontier_best_aim(setup, position, id, gun, NULL) : (Aim){NOWHERE, 0};
    traits[TRAIT_SHOT] = 5 * aim.gain;
    for (Drift drift = 0; aim.target != NOWHERE && drift < DRIFTS; drift++) {
        int victim = piece_at(position, fall_of_shot(gun, aim.target, drift));
        if (victim != NO_PIECE)
            scout->traits[victim][TRAIT_SHELLED] += (float)size_of(drift_faces(drift)) / 2;
    }
}

static void tell_exit(const Scout *scout, int id, Start start, float *traits)
{
    const Setup *setup = scout->setup;
    const Troop *troop = troop_of(setup, scout->position, id);
    int way =
        frontier_best_exit(setup, side_of(id), scout->position->pieces[id].troop, start.square, start.turns);
    if (way < 0)
        return;
    int allowance = greater(2 * troop->move, 1), far = gait_of(setup, troop)->to_exit[way][start.square];
    int moves = (far + allowance - 1) / allowance;
    traits[TRAIT_EXIT] = in_units(scout, (float)setup->exits[way].points);
    traits[TRAIT_EXIT_NEAR] = traits[TRAIT_EXIT] * 3 / (float)(2 + moves);
    traits[TRAIT_EXIT_SLACK] = 2 * saturate((float)(start.turns - 1) - (float)far / (float)allowance, 1);
    traits[TRAIT_EXIT_DECISIVE] = turning(scout, side_of(id), (float)setup->exits[way].points);
}

/* Fills in the piece's traits, and adds to its side's claims on each objective. */
static void tell_objectives(const Scout *scout, int id, Start start, float *traits,
                            float (*claims)[2][CLAIMS])
{
    const Setup *setup = scout->setup;
    const Troop *troop = troop_of(setup, scout->position, id);
    int side = side_of(id), allowance = 2 * troop->move;
    for (int i = 0; i < setup->objective_count && allowance; i++) {
        Square square = setup->objectives[i].square;
        int far = gait_of(setup, troop)->to_square[square][start.square];
        if (far == FAR || far > allowance * start.turns + PLAIN_STEP || start.turns <= 0)
            continue;
        int delay = scout->turns[side] - start.turns;
        float moves = (float)far / (float)allowance + (float)delay, near = 2 / (1 + moves);
        float worth = in_units(scout, (float)setup->objectives[i].points), power = (float)troop->power / 5;
        float *claim = claims[i][side];
        if (far > 0)
            claim[CLAIM_SOONEST] = larger(claim[CLAIM_SOONEST], near);
        claim[CLAIM_NEXT_TURN] += !delay && far <= allowance + PLAIN_STEP ? power / 2 : 0;
        claim[CLAIM_IN_TWO] += far <= allowance * lesser(2 - delay, start.turns) ? power / 3 : 0;
        claim[CLAIM_IN_TIME] += far <= allowance * start.turns ? power / 5 : 0;
        claim[CLAIM_WEIGHT] += power * near / 3;
        if (likely_holder(setup, scout->position, i) == side) {
            traits[TRAIT_TO_GUARD] = larger(traits[TRAIT_TO_GUARD], far ? worth * near : 0);
            continue;
        }
        if (!delay && far <= allowance && !occupied(scout->position, square))
            traits[TRAIT_RAID] = larger(traits[TRAIT_RAID], worth);
        if (worth * near > traits[TRAIT_TO_TAKE]) {
            traits[TRAIT_TO_TAKE] = worth * near;
            traits[TRAIT_TO_TAKE_SLACK] = 2 * saturate((float)scout->turns[side] - moves, 1);
        }
    }
}

static void tell_piece(const Scout *scout, int id, float *traits, float (*claims)[2][CLAIMS])
{
    const Setup *setup = scout->setup;
    const Position *position = scout->position;
    const Troop *troop = troop_of(setup, position, id);
    int side = side_of(id);
    Start start = start_of(setup, position, id, scout->turns[side]);
    traits[is_fighter(troop) ? TRAIT_FIGHTER : troop->range ? TRAIT_GUN : TRAIT_TRAIN] = 1;
    traits[TRAIT_POWER] = is_fighter(troop) ? (float)(troop->power - 5) * 0.7F : 0;
    traits[TRAIT_SPEED] = (float)(lesser(troop->move, 5) - 2) * 0.7F;
    traits[TRAIT_WORTH] = in_units(scout, troop->worth);
    traits[TRAIT_RANGE] = (float)lesser(troop->range, 12) / 6;
    tell_objectives(scout, id, start, traits, claims);
    tell_exit(scout, id, start, traits);
    if (position->waiting[side] & slot_bit(id)) {
        traits[TRAIT_TO_COME] = 1 + saturate((float)(scout->turns[side] - start.turns), 1);
        return;
    }
    float points = points_at(scout, start.square);
    traits[TRAIT_HEIGHT] = setup->ground[start.square].level;
    traits[TRAIT_COVER] = ground_is(setup, start.square, WOOD | TOWN);
    traits[TRAIT_ENGAGED] = (float)size_of(fronts_on(position, side, start.square));
    traits[TRAIT_ENGAGING] = engages(setup, position, side, start.square, position->pieces[id].facing);
    traits[TRAIT_POINTS] = in_units(scout, points);
    traits[TRAIT_DECISIVE] = -turning(scout, side, -(float)troop->worth - 2 * points);
    tell_danger(scout, id, traits);
    tell_attack(scout, id, traits);
    tell_friends(scout, id, traits);
    tell_foes(scout, id, traits);
}

/* The side that holds it tells of it, or both if neither does. */
static void tell_objective(const Scout *scout, int index, float (*claims)[CLAIMS], Dossier *dossier)
{
    const Objective *objective = &scout->setup->objectives[index];
    int holder = likely_holder(scout->setup, scout->position, index);
    int garrison = piece_at(scout->position, objective->square);
    for (int side = RED; side <= BLUE; side++)
        claims[side][CLAIM_ENTERS] = 2 * saturate((float)scout->entrants[index][side], 1);
    for (int side = RED; side <= BLUE; side++) {
        if (holder == enemy_of(side))
            continue;
        float *traits = dossier_add(dossier, side);
        float points = (float)objective->points;
        traits[TRAIT_OBJECTIVE] = 1;
        traits[TRAIT_OURS] = holder == side;
        traits[TRAIT_EMPTY] = garrison == NO_PIECE;
        traits[TRAIT_POINTS] = in_units(scout, points);
        traits[TRAIT_DECISIVE] = turning(scout, side, holder == side ? 0 : points) -
                                 turning(scout, side, holder == side ? -2 * points : -points);
        traits[TRAIT_HEIGHT] = scout->setup->ground[objective->square].level;
        traits[TRAIT_COVER] = ground_is(scout->setup, objective->square, WOOD | TOWN);
        memcpy(traits + TRAIT_CLAIMS, claims[side], sizeof claims[side]);
        memcpy(traits + TRAIT_CLAIMS + CLAIMS, claims[enemy_of(side)], sizeof claims[side]);
        if (garrison == NO_PIECE)
            continue;
        tell_danger(scout, garrison, traits);
        traits[TRAIT_POWER] = (float)(troop_of(scout->setup, scout->position, garrison)->power - 5) * 0.5F;
        traits[TRAIT_SHELLED] = scout->traits[garrison][TRAIT_SHELLED];
    }
}

/* The points for the cheapest piece that the side has to lose. */
static float least_worth(const Scout *scout, int side)
{
    int worth = UINT8_MAX;
    for (Slots set = scout->position->standing[side]; set; set = rest_of(set))
        worth = lesser(worth, troop_of(scout->setup, scout->position, first_id(side, set))->worth);
    return (float)greater(worth, 1);
}

static void tell_whole(const Scout *scout, int side, Dossier *dossier)
{
    const Setup *setup = scout->setup;
    const Position *position = scout->position;
    float *own = dossier->whole[side], *other = dossier->whole[enemy_of(side)];
    float lead = scout->leads[side], piece = least_worth(scout, lead > 0 ? side : enemy_of(side));
    own[WHOLE_LEAD] = lead / (2 * setup->survey->unit);
    own[WHOLE_LEVEL] = lead == 0;
    own[WHOLE_LEAD_IN_PIECES] = 3 * saturate(lead, 4 * piece);
    for (int i = 0; i < 3; i++) {
        float pieces = piece * (float)(i + 1);
        own[WHOLE_CLEAR_BY + i] =
            (float)((lead > pieces) + (lead >= pieces) - (lead < -pieces) - (lead <= -pieces)) / 2;
    }
    int guns = size_of(position->standing[side] & position->guns[side]), fighters = 0;
    for (Slots set = position->standing[side]; set; set = rest_of(set))
        fighters += is_fighter(troop_of(setup, position, first_id(side, set)));
    own[WHOLE_PIECES] = other[WHOLE_PIECES + 1] = 4 * saturate((float)strength(position, side), 8) - 2;
    own[WHOLE_FIGHTERS] = other[WHOLE_FIGHTERS + 1] = 4 * saturate((float)fighters, 4) - 2;
    own[WHOLE_GUNS] = other[WHOLE_GUNS + 1] = 2 * saturate((float)guns, 2);
    own[WHOLE_BRINK] = other[WHOLE_BRINK + 1] =
        3 / (float)greater(strength(position, side) - setup->forces[side].break_at, 1);
    own[WHOLE_LAST_TURN] = other[WHOLE_LAST_TURN + 1] = scout->turns[side] == 1;
    own[WHOLE_FINISHED] = other[WHOLE_FINISHED + 1] = scout->turns[side] == 0;
    own[WHOLE_MOVES] = other[WHOLE_MOVES + 1] =
        position->phase == PHASE_MOVE && position->common.mover == side;
    own[WHOLE_SIZE] = 4 * dossier->share - 1.5F;
    own[WHOLE_OBJECTIVES] = 2 * saturate(setup->survey->objective_points, 4 * setup->survey->unit);
    own[WHOLE_PIECE_WORTH] = in_units(scout, piece);
    own[WHOLE_MUST_OCCUPY] = (float)option(setup, OPTION_OBJECTIVES);
    own[WHOLE_MAY_DECLINE] = (float)option(setup, OPTION_BATTLES);
}

static bool part_begins(const Position *position)
{
    if (position->phase == PHASE_MOVE)
        return position->fresh == position->standing[position->common.mover];
    return position->phase == PHASE_DEPLOY || position->phase == PHASE_INITIATIVE ||
           (position->phase == PHASE_FIRE && !(position->fired[RED] | position->fired[BLUE]));
}

bool frontier_compile(const Scenario *scenario, const State *state, float *values, Dossier *dossier)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    if (!part_begins(position))
        return false;
    frontier_measure(scenario, state, values);
    Scout scout = {setup, position,
                   .volleys = state->round < scenario->limit || position->phase <= PHASE_FIRE};
    float claims[MOST_OBJECTIVES][2][CLAIMS] = {0};
    dossier->share = 12 / (float)(position->slots_used[RED] + position->slots_used[BLUE] + 12);
    for (int side = RED; side <= BLUE; side++) {
        scout.turns[side] = frontier_turns_left(setup, position, side);
        scout.leads[side] = frontier_lead(setup, position, side);
        scout_attacks(&scout, side);
    }
    for (int side = RED; side <= BLUE; side++) {
        tell_whole(&scout, side, dossier);
        for (Slots set = position->standing[side] | position->waiting[side]; set; set = rest_of(set)) {
            int id = first_id(side, set);
            scout.traits[id] = dossier_add(dossier, side);
            tell_piece(&scout, id, scout.traits[id], claims);
        }
    }
    for (int side = RED; side <= BLUE && scout.volleys; side++)
        for (Slots set = position->standing[side] & position->guns[side]; set; set = rest_of(set))
            tell_gunnery(&scout, first_id(side, set));
    for (int i = 0; i < setup->objective_count; i++)
        tell_objective(&scout, i, claims[i], dossier);
    return true;
}

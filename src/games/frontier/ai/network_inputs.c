/* A battle as the evaluation network's inputs: an item for each piece, and for each objective from either
   side. Points are counted in ordinary pieces, and distances in moves. */
#include "games/frontier/ai/encoder.h"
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

/* The side that holds it tells of it, or both if neither does. */
static void encode_objective(BattleEncoder *encoder, int index, float (*claims)[CLAIMS],
                             NetworkInputs *inputs)
{
    const Objective *objective = &encoder->setup->objectives[index];
    int holder = likely_holder(encoder->setup, encoder->position, index);
    int garrison = piece_at(encoder->position, objective->square);
    Slots holders = objective->large && holder != NOBODY
                        ? frontier_garrison(encoder->setup, encoder->position, holder, index)
                        : 0;
    garrison = holders ? first_id(holder, holders) : garrison;
    for (int side = RED; side <= BLUE; side++)
        claims[side][CLAIM_ENTERS] = 2 * saturate((float)encoder->entries[index][side], 1);
    for (int side = RED; side <= BLUE; side++) {
        if (holder == enemy_of(side))
            continue;
        encoder->subjects[inputs->count] = (uint8_t)index;
        float *row = add_item(inputs, side);
        float points = (float)objective_stake(encoder->setup, encoder->position, index);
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
        frontier_encode_danger(encoder, garrison, row);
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
    if (position->phase == PHASE_REVEAL)
        return position->broken_off == PHASE_MOVE && !position->acted;
    if (position->phase == PHASE_EVENT)
        return position->first == NOBODY;
    return before_movement(position) || position->phase == PHASE_DEPLOY ||
           position->phase == PHASE_INITIATIVE ||
           (position->phase == PHASE_FIRE && !(position->fired[RED] | position->fired[BLUE]));
}

bool frontier_encode(const Scenario *scenario, const State *state, float *values, NetworkInputs *inputs)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    if (!part_begins(position))
        return false;
    Census census;
    frontier_census(&census, setup, position);
    frontier_measure_census(&census, values);
    BattleEncoder encoder = {setup, position, &census,
                             .volleys = state->round < scenario->limit || position->phase <= PHASE_FIRE};
    float claims[MOST_OBJECTIVES][2][CLAIMS] = {0};
    inputs->share = 12 / (float)(position->slots_used[RED] + position->slots_used[BLUE] + 12);
    for (int side = RED; side <= BLUE; side++) {
        encoder.turns[side] = frontier_turns_left(setup, position, side);
        encoder.leads[side] = frontier_lead(setup, position, side);
        encoder.wear[side] = frontier_wear(setup, position, side);
        frontier_find_attacks(&encoder, side);
    }
    for (int side = RED; side <= BLUE; side++) {
        encode_global(&encoder, side, inputs);
        for (Slots set = position->standing[side] | position->waiting[side]; set; set = rest_of(set)) {
            int id = first_id(side, set);
            encoder.subjects[inputs->count] = (uint8_t)id;
            encoder.row[id] = add_item(inputs, side);
            frontier_encode_piece(&encoder, id, encoder.row[id], claims);
        }
    }
    encoder.piece_items = inputs->count;
    frontier_encode_fire(&encoder);
    for (int i = 0; i < setup->objective_count; i++)
        encode_objective(&encoder, i, claims[i], inputs);
    frontier_encode_relations(&encoder, inputs);
    return true;
}

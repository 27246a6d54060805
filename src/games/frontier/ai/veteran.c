/* The veteran's decision in each phase. */
#include "games/frontier/ai/veteran.h"
#include "games/frontier/ai/exchange.h"

#include <float.h>

#include "games/frontier/ai/tactics.h"
#include "games/frontier/rules/missions.h"
#include "games/frontier/rules/sequence.h"
#include "games/frontier/show/advice.h"

/* Chance parts merits that are all but equal, so that two games are not the same. */
static const float TIE_BREAK = 0.02F;

/* A piece that is near the enemy looks ahead from its best few choices, if their merits are close: it plays
   a few more of its friends' moves after each, and asks the value network. */
enum { LOOKAHEAD_CHOICES = 3, NEAR = 4, MOVES_AHEAD = 8 };
static const float LOOKAHEAD_MARGIN = 12;
/* The merit that the value network's log odds count for. */
static const float VALUE_WEIGHT = 80;

/* Those nearest the enemy go first, to clear the way; a column for an exit goes from its head; and guns go
   last, when they can see where their friends will be. */
static int precedence(const Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Piece *piece = &outlook->position->pieces[id];
    const Troop *troop = &setup->troops[piece->troop];
    if (troop->class == TRAIN) {
        int way = frontier_best_exit(setup, outlook->side, piece->troop, piece->square, outlook->turns);
        return 1000 + (way < 0 ? 0 : distances_of(setup, troop)->to_exit[way][piece->square]);
    }
    if (troop->range)
        return 2000;
    Square enemy = frontier_nearest(setup, outlook->position, enemy_of(outlook->side), piece->square);
    return 8 * (enemy == NOWHERE ? 0 : distance(setup, piece->square, enemy)) + troop->power;
}

int frontier_marching_order(const Outlook *outlook, uint8_t ids[MOST_PIECES])
{
    int keys[MOST_PIECES];
    int count = 0;
    for (Slots set = outlook->position->fresh; set; set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        int key = precedence(outlook, id);
        int at = count++;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
            ids[at] = ids[at - 1];
        }
        keys[at] = key;
        ids[at] = (uint8_t)id;
    }
    return count;
}

int frontier_study_stops(const PieceStudy *study, Stop stops[MOST_SQUARES])
{
    const Outlook *outlook = study->outlook;
    if (outlook->position->phase == PHASE_DEPLOY)
        return frontier_settings(outlook->setup, outlook->position, study->id, stops);
    return frontier_stops(outlook->setup, outlook->position, study->id, stops);
}

Action frontier_study_action(const PieceStudy *study, Square to, int facing)
{
    return action_of(study->outlook->position->phase == PHASE_DEPLOY ? SET : MOVE, study->home, to, facing);
}

static float merit_at(const PieceStudy *study, Square square, int facing)
{
    Merit merit;
    frontier_merit(study, square, 1U << facing, &merit);
    return merit.total[facing];
}

float frontier_staying_merit(const PieceStudy *study)
{
    return merit_at(study, study->home, study->outlook->position->pieces[study->id].facing) + TIE_BREAK;
}

/* Starts the list with staying, and offers each stop with its best facing. */
static void list_stops(const PieceStudy *study, const Stop *stops, int count, Shortlist *list, Rng *rng)
{
    shortlist_offer(list, bare_action(END), frontier_staying_merit(study));
    for (int i = 0; i < count; i++) {
        Merit merit;
        float noise = TIE_BREAK * (float)(rng_next(rng) >> 48) / 65536;
        int best = first_of(stops[i].facings);
        frontier_merit(study, stops[i].square, stops[i].facings, &merit);
        for (uint64_t set = stops[i].facings; set; set = rest_of(set))
            best = merit.total[first_of(set)] > merit.total[best] ? first_of(set) : best;
        shortlist_offer(list, frontier_study_action(study, stops[i].square, best), merit.total[best] + noise);
    }
}

/* The side's odds once the piece has taken that choice and the others have moved by merit alone. */
static float odds_after(const PieceStudy *study, const ValueNetwork *value, Action action)
{
    const Setup *setup = study->outlook->setup;
    Scratch scratch;
    float inputs[VALUE_INPUTS], units[VALUE_UNITS];
    Rng rng = {0};
    Position *after = copy_position(setup, study->outlook->position, &scratch);
    after->fresh &= ~(slot_bit(study->id) | study->outlook->staying);
    if (action != bare_action(END))
        frontier_apply(&setup->common, &after->common, action, NULL);
    for (int moves = 0; moves < MOVES_AHEAD; moves++) {
        Action next = frontier_decide(setup, after, study->outlook->policy, NULL, &rng);
        if (next == bare_action(END))
            break;
        frontier_apply(&setup->common, &after->common, next, NULL);
    }
    after->fresh = 0;
    frontier_value_inputs(setup, after, NOBODY, inputs);
    float odds = frontier_value(value, inputs, units);
    return side_of(study->id) == RED ? odds : -odds;
}

static Action look_ahead(const PieceStudy *study, const ValueNetwork *value, const Shortlist *list)
{
    int count = 1;
    while (count < list->count && list->choices[count].merit > list->choices[0].merit - LOOKAHEAD_MARGIN)
        count++;
    bool close = study->may_fight && study->nearest != NOWHERE &&
                 distance(study->outlook->setup, study->home, study->nearest) <= NEAR;
    RatedAction best = {list->choices[0].action, -FLT_MAX};
    for (int i = 0; close && count > 1 && i < count; i++) {
        float merit =
            list->choices[i].merit + VALUE_WEIGHT * odds_after(study, value, list->choices[i].action);
        if (merit > best.merit)
            best = (RatedAction){list->choices[i].action, merit};
    }
    return best.action;
}

/* A train has no other business, once it stands on the best exit that it can reach. */
static bool journey_over(const PieceStudy *study, int points)
{
    const Goal *goal = &study->goal;
    return study->troop->class == TRAIN && points > 0 && goal->square == NOWHERE && goal->start == 0;
}

/* `end` if the piece does best to stay as it is. */
static Action move_piece(Outlook *outlook, const ValueNetwork *value, int id, Rng *rng)
{
    PieceStudy study;
    Stop stops[MOST_SQUARES];
    Shortlist list;
    frontier_study(&study, outlook, id);
    int points = study.may_fight ? leaving_points(outlook->setup, outlook->position, id) : -1;
    Action leave = action_of(LEAVE, study.home, NOWHERE, 0);
    if (journey_over(&study, points))
        return leave;
    shortlist_start(&list, value ? LOOKAHEAD_CHOICES : 1);
    list_stops(&study, stops, frontier_study_stops(&study, stops), &list, rng);
    if (points >= 0)
        shortlist_offer(&list, leave, frontier_leaving_merit(&study, points, NULL));
    return look_ahead(&study, value, &list);
}

static Action choose_move(Outlook *outlook, const ValueNetwork *value, Rng *rng)
{
    uint8_t ids[MOST_PIECES];
    int count = frontier_marching_order(outlook, ids);
    Action action = bare_action(END);
    for (int i = 0; i < count && action == bare_action(END); i++) {
        action = move_piece(outlook, value, ids[i], rng);
        outlook->staying |= slot_bit(ids[i]);
    }
    return action;
}

static Action choose_shot(const Outlook *outlook)
{
    const Position *position = outlook->position;
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        Gun gun = gun_of(outlook->setup, position, id);
        Square target = frontier_best_aim(outlook->setup, position, id, gun, outlook->values).target;
        if (target != NOWHERE)
            return action_of(FIRE, gun.square, target, 0);
    }
    return bare_action(END);
}

/* Where a battle may be declined, the side that is behind takes worse odds, and more so near the end. */
float frontier_attack_gain(const Outlook *outlook, int leader)
{
    const Piece *piece = &outlook->position->pieces[leader];
    Fight fight = frontier_fight(outlook->setup, outlook->position, leader);
    float kills = (float)fight_powers(&fight).attacker / 6;
    float dies = (float)fight_powers(&fight).defender / 6;
    float haste = outlook->inputs[INPUT_HASTE];
    float daring = 1 + outlook->inputs[INPUT_NEED] * (0.1F + 0.4F * haste);
    float prize = prize_at(outlook, front_of(outlook->setup, outlook->position, leader)) *
                  (outlook->turns > 1 ? 0.5F : 1 - dies);
    return kills * daring * (outlook->values[fight.defender] + prize) -
           dies * (outlook->values[leader] + haste * prize_at(outlook, piece->square));
}

/* The best battle goes first, as it may clear a flank for a worse one. */
static Action choose_battle(const Outlook *outlook)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int bound = frontier_must_fight(setup, position);
    RatedAction best = {bare_action(END), bound == NO_PIECE ? 0 : -FLT_MAX};
    for (Slots set = frontier_leaders(setup, position); set; set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        float gain = frontier_attack_gain(outlook, id);
        bool unavoidable =
            bound != NO_PIECE && front_of(setup, position, id) == front_of(setup, position, bound);
        if (gain > best.merit && (gain > 0 || unavoidable))
            best = (RatedAction){action_of(ATTACK, position->pieces[id].square, NOWHERE, 0), gain};
    }
    return best.action;
}

static Action choose_follow_up(Outlook *outlook)
{
    int id = outlook->position->subject;
    int facing = outlook->position->pieces[id].facing;
    PieceStudy study;
    frontier_study(&study, outlook, id);
    bool better = merit_at(&study, beside(outlook->setup, study.home, facing), facing) >
                  merit_at(&study, study.home, facing);
    return bare_action(better ? ADVANCE : HOLD);
}

Action frontier_decide(const Setup *setup, const Position *position, const PolicyNetwork *policy,
                       const ValueNetwork *value, Rng *rng)
{
    if (position->phase == PHASE_RETREAT)
        return first_retreat(&setup->common, &position->common);
    if (position->phase == PHASE_MOVE && !position->fresh)
        return bare_action(END);
    Outlook outlook;
    frontier_outlook(&outlook, setup, position, policy);
    switch (position->phase) {
    case PHASE_FIRE:
        return choose_shot(&outlook);
    case PHASE_BATTLE:
        return choose_battle(&outlook);
    case PHASE_ADVANCE:
        return choose_follow_up(&outlook);
    default:
        return choose_move(&outlook, value, rng);
    }
}

Action frontier_veteran(const Scenario *scenario, const State *state, Rng *rng)
{
    return frontier_decide(setup_of(scenario), position_of(state), &frontier_networks.policy,
                           &frontier_networks.value, rng);
}

Action frontier_playout(const Scenario *scenario, const State *state, Rng *rng)
{
    return frontier_decide(setup_of(scenario), position_of(state), &frontier_networks.policy, NULL, rng);
}

/* Deploys, fires and fights as the veteran does, but only ever turns a piece, and never into a new battle. */
Action frontier_stand_still(const Scenario *scenario, const State *state, Rng *rng)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    if (position->phase == PHASE_ADVANCE)
        return bare_action(HOLD);
    if (position->phase != PHASE_MOVE)
        return frontier_veteran(scenario, state, rng);
    Outlook outlook;
    frontier_outlook(&outlook, setup, position, &frontier_networks.policy);
    Action action = bare_action(END);
    for (Slots set = position->fresh; set && action == bare_action(END); set = rest_of(set)) {
        PieceStudy study;
        frontier_study(&study, &outlook, first_id(outlook.side, set));
        unsigned facings = ending_facings(setup, position, study.id, study.home) &
                           ~enemies_beside(setup, position, outlook.side, study.home);
        Shortlist list;
        shortlist_start(&list, 1);
        list_stops(&study, &(Stop){(uint16_t)study.home, (uint16_t)facings}, facings != 0, &list, rng);
        action = list.choices[0].action;
    }
    return action;
}

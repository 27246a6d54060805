/* The veteran's decision in each phase, by merit alone. */
#include "games/frontier/ai/veteran.h"

#include <float.h>

#include "games/frontier/ai/obedience.h"
#include "games/frontier/ai/scouting.h"
#include "games/frontier/ai/tactics.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/show/advice.h"

/* Chance parts merits that are all but equal, so that two games are not the same. */
static const float TIE_BREAK = 0.02F;

enum { OUT_OF_THE_WAY = 5 };

/* Baggage has no other business, once it stands on the best exit that it can reach. */
static bool journey_over(const PieceStudy *study, const PieceChoice *choice)
{
    return is_baggage(study->profile) && choice->terms[TERM_EXIT_POINTS] > 0 &&
           study->goal.square == NOWHERE && study->goal.start == 0;
}

/* Baggage that has nowhere to go, and nothing to fear, does not wander about. */
static bool is_parked(const PieceStudy *study, const PieceChoice *choice)
{
    return is_baggage(study->profile) && choice->action == bare_action(END) && !study->goal.start &&
           study->nearest.distance > OUT_OF_THE_WAY &&
           choice->terms[TERM_IN_RANGE] + choice->terms[TERM_SHOT_AT_SOON] == 0 &&
           study->outlook->position->phase == PHASE_MOVE && !stands_in_the_way(study, study->home);
}

/* Standing comes up too seldom to be learned well, so a point of strength is set against the objective. */
static bool worth_standing(const PieceStudy *study, const PieceChoice *choice)
{
    const Outlook *outlook = study->outlook;
    int objective = outlook->setup->ground[study->home].objective;
    return choice->terms[TERM_STAND] > 0 && objective &&
           outlook->prizes[objective - 1].points * outlook->inputs[INPUT_HASTE] >
               study->value * study->profile->per_point;
}

float frontier_list_choices(const PieceStudy *study, Shortlist *list, Rng *rng)
{
    PieceChoice fixed[MOST_FIXED_CHOICES];
    Stop stops[MOST_SQUARES];
    int count = frontier_fixed_choices(study, fixed);
    const PieceChoice *last = &fixed[count - 1];
    if (last->merit > FORBIDDEN &&
        (journey_over(study, last) || is_parked(study, last) || worth_standing(study, last))) {
        shortlist_offer(list, last->action, FLT_MAX);
        return 0;
    }
    for (int i = 0; i < count; i++)
        shortlist_offer(list, fixed[i].action, fixed[i].merit + TIE_BREAK);
    count = frontier_study_stops(study, stops);
    for (int i = 0; i < count; i++) {
        Merit merit;
        float noise = TIE_BREAK * (float)(rng_next(rng) >> 48) / 65536;
        int best = first_of(stops[i].facings);
        frontier_merit(study, stops[i].square, stops[i].facings, &merit);
        for (uint64_t set = stops[i].facings; set; set = rest_of(set))
            best = merit.total[first_of(set)] > merit.total[best] ? first_of(set) : best;
        shortlist_offer(list, frontier_study_action(study, stops[i].square, best), merit.total[best] + noise);
    }
    return fixed[0].merit + TIE_BREAK;
}

RatedAction frontier_order_piece(Outlook *outlook, int id, Rng *rng)
{
    PieceStudy study;
    Shortlist list;
    list.choices[0] = (RatedAction){bare_action(END), 0};
    frontier_study(&study, outlook, id);
    shortlist_start(&list, 1);
    float staying = frontier_list_choices(&study, &list, rng);
    return (RatedAction){list.choices[0].action, list.choices[0].merit - staying};
}

Action frontier_free_order(const Outlook *outlook)
{
    const Position *position = outlook->position;
    if (position->phase != PHASE_MOVE)
        return bare_action(END);
    Action reveal =
        outlook->setup->blind_count ? frontier_reveal_order(outlook->setup, position) : bare_action(END);
    if (reveal != bare_action(END))
        return reveal;
    for (Slots set = position->loaded & ~position->fresh; set; set = rest_of(set)) {
        Action shot = frontier_shot_of(outlook, first_id(outlook->side, set));
        if (shot != bare_action(END))
            return shot;
    }
    Slots pinned = outlook->scarce ? 0 : rallying_pieces(position);
    return pinned ? action_of(RALLY, position->pieces[first_id(outlook->side, pinned)].square, NOWHERE, 0)
                  : bare_action(END);
}

static Action choose_order(Outlook *outlook, Rng *rng)
{
    uint8_t ids[MOST_PIECES];
    RatedAction best = {frontier_free_order(outlook), 0};
    int count = best.action == bare_action(END) ? frontier_marching_order(outlook, ids) : 0;
    for (int i = 0; i < count; i++) {
        RatedAction order = frontier_order_piece(outlook, ids[i], rng);
        if (!outlook->scarce && order.action != bare_action(END))
            return order.action;
        if (outlook->scarce && order.merit > best.merit)
            best = order;
    }
    return best.action;
}

static Action choose_aim(const Outlook *outlook)
{
    const Position *position = outlook->position;
    float values[2 * MOST_PIECES];
    frontier_value_gun_hits(outlook, values);
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        Gun gun = gun_of(outlook->setup, position, id);
        Square target = frontier_best_aim(outlook->setup, position, id, gun, values).target;
        if (target != NOWHERE)
            return action_of(FIRE, gun.square, target, 0);
    }
    return bare_action(END);
}

/* Where a battle may be declined, the side that is behind takes worse odds, and more so near the end. */
float frontier_attack_gain(const Outlook *outlook, int leader)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    Clash clash = clash_led_by(setup, position, leader);
    Tolls odds = frontier_exchange(setup, position, clash);
    float haste = outlook->inputs[INPUT_HASTE];
    float daring = 1 + outlook->inputs[INPUT_NEED] * (0.1F + 0.4F * haste);
    float prize = prize_at(outlook, front_of(setup, position, leader)) *
                  (outlook->turns > 1 ? 0.5F : 1 - odds.taken.ousted);
    return daring * (odds.dealt.harm * outlook->values[clash.defender] + odds.dealt.ousted * prize) -
           odds.taken.harm * outlook->values[leader] -
           odds.taken.ousted * haste * prize_at(outlook, clash.from);
}

/* The best battle goes first, as it may clear a flank for a worse one. */
static Action choose_battle(const Outlook *outlook)
{
    const Setup *setup = outlook->setup;
    const Position *position = outlook->position;
    int bound = frontier_must_fight(setup, position);
    bool may_end = bound == NO_PIECE && frontier_obeys(setup, position, bare_action(END));
    RatedAction best = {bare_action(END), may_end ? 0 : -FLT_MAX};
    for (Slots set = frontier_leaders(setup, position); set; set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        float gain = frontier_attack_gain(outlook, id);
        bool unavoidable =
            bound != NO_PIECE && front_of(setup, position, id) == front_of(setup, position, bound);
        Action attack = action_of(ATTACK, position->pieces[id].square, NOWHERE, 0);
        if (gain > best.merit && (gain > 0 || unavoidable || bound == NO_PIECE) &&
            frontier_obeys(setup, position, attack))
            best = (RatedAction){attack, gain};
    }
    return best.action;
}

Action frontier_decide(const Setup *setup, const Position *position, const PolicyNetwork *policy, Rng *rng)
{
    if (position->phase == PHASE_MOVE && !(position->fresh | position->loaded | rallying_pieces(position) |
                                           position->blinds[position->common.mover]))
        return bare_action(END);
    Outlook outlook;
    frontier_outlook(&outlook, setup, position, policy);
    if (position->phase == PHASE_FIRE)
        return choose_aim(&outlook);
    return position->phase == PHASE_BATTLE ? choose_battle(&outlook) : choose_order(&outlook, rng);
}

Action frontier_playout(const Scenario *scenario, const State *state, Rng *rng)
{
    const Setup *setup = setup_in(scenario, state);
    return frontier_decide(setup, position_of(state), &networks_for(setup)->policy, rng);
}

/* Does all else as the veteran does, but only ever turns a piece, and never into a new battle. */
Action frontier_stand_still(const Scenario *scenario, const State *state, Rng *rng)
{
    const Position *position = position_of(state);
    if (position->phase == PHASE_ADVANCE)
        return bare_action(HOLD);
    if (position->phase != PHASE_MOVE)
        return frontier_playout(scenario, state, rng);
    Outlook outlook;
    const Setup *setup = setup_in(scenario, state);
    frontier_outlook(&outlook, setup, position, &networks_for(setup)->policy);
    outlook.rooted = true;
    return choose_order(&outlook, rng);
}

/* Lists a piece's choices in each phase, and puts the pieces in order. */
#include "games/frontier/ai/choices.h"

#include "games/frontier/ai/obedience.h"
#include "games/frontier/rules/hits.h"
#include "games/frontier/rules/legal.h"
#include "games/frontier/rules/missions.h"
#include "games/frontier/rules/pieces.h"

/* The piece in that square, facing as it does now. */
static PieceChoice *add_stand(const PieceStudy *study, Action action, Square square, PieceChoice *choice)
{
    int facing = study->outlook->position->pieces[study->id].facing;
    Merit merit;
    frontier_merit(study, square, 1U << facing, &merit);
    frontier_terms(&merit, facing, choice->terms);
    choice->action = action;
    choice->merit = merit.total[facing];
    return choice + 1;
}

static void set_term(const PieceStudy *study, PieceChoice *choice, Term term, float value)
{
    choice->merit += (value - choice->terms[term]) * study->weights[term];
    choice->terms[term] = value;
}

static PieceChoice *add_retreats(const PieceStudy *study, PieceChoice *next)
{
    const Setup *setup = study->outlook->setup;
    const Position *position = study->outlook->position;
    for (uint64_t set = frontier_retreats(setup, position, study->id, position->strike.from); set;
         set = rest_of(set)) {
        Square to = beside(setup, study->home, first_of(set));
        next = add_stand(study, action_of(RETREAT, study->home, to, 0), to, next);
    }
    Action stand = action_of(STAND, study->home, NOWHERE, 0);
    if (position->strengths[study->id] == 1 || !frontier_legal(setup, position, stand))
        return next;
    add_stand(study, stand, study->home, next);
    set_term(study, next, TERM_STAND,
             study->value * study->profile->per_point * setup->board_tables->harm_scale);
    return next + 1;
}

/* Leaving is weighed as a move to a square where nothing can happen. */
static PieceChoice *add_leaving(const PieceStudy *study, PieceChoice *next)
{
    const Outlook *outlook = study->outlook;
    const PiecePlan *plan = &study->plan;
    int points = leaving_points(outlook->setup, outlook->position, study->id);
    points += points < 0 ? 0 : study->profile->leaving_gain[outlook->side];
    bool planned = plan->kind == PLAN_EXIT && plan->aim.start == 0;
    if (points < 0 || (plan->decisive && !planned && outlook->lead + (float)points <= 0))
        return next;
    *next = (PieceChoice){action_of(LEAVE, study->home, NOWHERE, 0), .merit = planned ? plan->pressure : 0};
    set_term(study, next, TERM_LEAVE, 1);
    set_term(study, next, TERM_EXIT_POINTS, 2 * (float)points * outlook->point);
    return next + 1;
}

/* A shot that costs no activation is never worse than doing nothing. */
static PieceChoice *add_staying(const PieceStudy *study, PieceChoice *stay)
{
    const Outlook *outlook = study->outlook;
    PieceChoice *next = add_stand(study, bare_action(END), study->home, stay);
    if (outlook->position->phase == PHASE_MOVE &&
        (rallying_pieces(outlook->position) & slot_bit(study->id))) {
        *next = *stay;
        next->action = action_of(RALLY, study->home, NOWHERE, 0);
        set_term(study, next, TERM_RALLY, 1);
        return next + 1;
    }
    if (stay->terms[TERM_VOLLEY_ANY] == 0)
        return next;
    if (outlook->scarce) {
        *next++ = *stay;
        for (Term term = TERM_VOLLEY; term < TERM_AIM; term++)
            set_term(study, stay, term, 0);
        stay->merit -= study->plan.kind == PLAN_HUNT ? study->plan.pressure : 0;
    }
    next[-1].action = frontier_shot_of(outlook, study->id);
    return next;
}

/* By the side's orders, which the sentry does not heed. */
static bool is_allowed(const PieceStudy *study, Action action)
{
    const Outlook *outlook = study->outlook;
    if (outlook->rooted)
        return true;
    if (action != bare_action(END))
        return frontier_obeys(outlook->setup, outlook->position, action);
    return frontier_may_stay(outlook->setup, outlook->position, study->id);
}

int frontier_fixed_choices(const PieceStudy *study, PieceChoice choices[MOST_FIXED_CHOICES])
{
    const Outlook *outlook = study->outlook;
    const Position *position = outlook->position;
    PieceChoice *next = choices;
    if (position->phase == PHASE_RETREAT) {
        next = add_retreats(study, next);
    } else if (position->phase == PHASE_ADVANCE) {
        next = add_stand(study, bare_action(HOLD), study->home, next);
        next = add_stand(study, bare_action(ADVANCE), front_of(outlook->setup, position, study->id), next);
    } else {
        next = add_staying(study, next);
        if (position->phase == PHASE_MOVE && (outlook->fresh & slot_bit(study->id)) && !outlook->rooted)
            next = add_leaving(study, next);
    }
    for (PieceChoice *choice = choices; outlook->setup->tasks && choice < next; choice++)
        choice->merit = is_allowed(study, choice->action) ? choice->merit : FORBIDDEN;
    return (int)(next - choices);
}

static int legal_stops(const PieceStudy *study, Stop stops[MOST_SQUARES])
{
    const Outlook *outlook = study->outlook;
    const Position *position = outlook->position;
    if (position->phase == PHASE_DEPLOY)
        return frontier_settings(outlook->setup, position, study->id, stops);
    if (position->phase != PHASE_MOVE || !(outlook->fresh & slot_bit(study->id)))
        return 0;
    if (!outlook->rooted)
        return frontier_stops(outlook->setup, position, study->id, stops);
    unsigned facings = ending_facings(outlook->setup, position, study->id, study->home) &
                       ~enemies_beside(outlook->setup, position, outlook->side, study->home);
    stops[0] = (Stop){(uint16_t)study->home, (uint16_t)facings};
    return facings != 0;
}

int frontier_study_stops(const PieceStudy *study, Stop stops[MOST_SQUARES])
{
    int count = legal_stops(study, stops);
    if (count && study->outlook->setup->tasks && !study->outlook->rooted)
        frontier_narrow_stops(study->outlook->setup, study->outlook->position, study->id, stops, &count);
    return count;
}

Action frontier_study_action(const PieceStudy *study, Square to, int facing)
{
    return action_of(study->outlook->position->phase == PHASE_DEPLOY ? SET : MOVE, study->home, to, facing);
}

Action frontier_shot_of(const Outlook *outlook, int id)
{
    const Position *position = outlook->position;
    float values[2 * MOST_PIECES];
    for (Slots set = position->standing[enemy_of(outlook->side)]; set; set = rest_of(set)) {
        int enemy = first_id(enemy_of(outlook->side), set);
        values[enemy] = target_value(outlook, enemy);
    }
    Shot shot =
        frontier_best_shot(outlook->setup, position, fighter_of(outlook->setup, position, id), values);
    return shot.target == NO_PIECE
               ? bare_action(END)
               : action_of(SHOOT, position->pieces[id].square, position->pieces[shot.target].square, 0);
}

/* Those nearest the enemy go first, to clear the way; a column for an exit goes from its head; and guns and
   escorts go last, when they can see where their friends will be. */
static int precedence(const Outlook *outlook, int id)
{
    const Setup *setup = outlook->setup;
    const Piece *piece = &outlook->position->pieces[id];
    const TroopProfile *profile = profile_of(setup, outlook->position, id);
    const BattleTask *task = task_of(setup, outlook->position, id);
    if (task && task->kind == TASK_ESCORT)
        return 3000;
    if (is_baggage(profile)) {
        int way = frontier_best_exit(setup, outlook->side, piece->troop, piece->square, outlook->turns);
        return 1000 + (way < 0 ? 0 : profile->distances->to_exit[way][piece->square]);
    }
    if (profile->gun)
        return 2000;
    return 8 * nearest_enemy(setup, outlook->position, id).distance + lesser(profile->rank, 7);
}

int frontier_marching_order(const Outlook *outlook, uint8_t ids[MOST_PIECES])
{
    const Position *position = outlook->position;
    if (position->phase == PHASE_RETREAT || position->phase == PHASE_ADVANCE) {
        ids[0] = position->phase == PHASE_RETREAT ? position->strike.target : position->subject;
        return 1;
    }
    int keys[MOST_PIECES];
    int count = 0;
    for (Slots set = outlook->fresh | (outlook->scarce ? rallying_pieces(position) : 0); set;
         set = rest_of(set)) {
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

/* A search's candidates: the veteran's own choice, then each kind of move, by how little merit it gives up.
 */
#include <float.h>

#include "games/frontier/ai/tactics.h"
#include "games/frontier/ai/veteran.h"
#include "games/frontier/rules/legal.h"
#include "games/frontier/show/advice.h"

typedef enum MoveKind {
    KIND_ATTACK,
    KIND_OCCUPY,
    KIND_FORWARD,
    KIND_BACK,
    KIND_TURN,
    KIND_LEAVE,
    MOVE_KINDS
} MoveKind;

/* One piece's best few moves of each kind. */
typedef struct BestMoves {
    Shortlist of[MOVE_KINDS];
    float best; /* of them all, and of staying */
} BestMoves;

static MoveKind kind_of(const PieceStudy *study, Square square)
{
    if (square == study->home)
        return KIND_TURN;
    if (study->outlook->setup->ground[square].objective)
        return KIND_OCCUPY;
    float progress = progress_of(&study->goal, square) + progress_of(&study->target, square);
    return progress > 0 ? KIND_FORWARD : KIND_BACK;
}

static void note(BestMoves *moves, MoveKind kind, Action action, float merit)
{
    shortlist_offer(&moves->of[kind], action, merit);
    moves->best = larger(moves->best, merit);
}

/* Each attack is an kind of its own; of the other facings, only the best is. */
static void note_stop(const PieceStudy *study, Stop stop, BestMoves *moves)
{
    const Outlook *outlook = study->outlook;
    unsigned attacks = study->may_fight ? enemies_beside(study->outlook->setup, outlook->position,
                                                         outlook->side, stop.square)
                                        : 0;
    Merit merit;
    int quiet = -1;
    frontier_merit(study, stop.square, stop.facings, &merit);
    for (uint64_t set = stop.facings; set; set = rest_of(set)) {
        int facing = first_of(set);
        if (has(attacks, facing))
            note(moves, KIND_ATTACK, frontier_study_action(study, stop.square, facing), merit.total[facing]);
        else if (quiet < 0 || merit.total[facing] > merit.total[quiet])
            quiet = facing;
    }
    if (quiet >= 0)
        note(moves, kind_of(study, stop.square), frontier_study_action(study, stop.square, quiet),
             merit.total[quiet]);
}

static void find_best_moves(Outlook *outlook, int id, BestMoves *moves)
{
    PieceStudy study;
    frontier_study(&study, outlook, id);
    Stop stops[MOST_SQUARES];
    int count = frontier_study_stops(&study, stops);
    moves->best = frontier_staying_merit(&study);
    for (int kind = 0; kind < MOVE_KINDS; kind++)
        shortlist_start(&moves->of[kind], 4);
    for (int i = 0; i < count; i++)
        note_stop(&study, stops[i], moves);
    int points = study.may_fight ? leaving_points(outlook->setup, outlook->position, id) : -1;
    if (points >= 0)
        note(moves, KIND_LEAVE, action_of(LEAVE, study.home, NOWHERE, 0),
             frontier_leaving_merit(&study, points, NULL));
}

/* The piece that the veteran would move now will not be thought of again, so its moves come first. A piece
   that it would move later gets its hearing then, and one that it would leave standing gets one here. */
static void offer_moves(Outlook *outlook, Action chosen, Shortlist *list)
{
    static const float promise[MOVE_KINDS] = {
        [KIND_ATTACK] = 0.3F, [KIND_OCCUPY] = 0.3F, [KIND_LEAVE] = 0.3F, [KIND_TURN] = -0.05F};
    const Position *position = outlook->position;
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        bool in_hand = position->pieces[id].square == decision_of(chosen).from;
        BestMoves moves;
        find_best_moves(outlook, id, &moves);
        for (int kind = 0; kind < MOVE_KINDS; kind++) {
            if (kind == KIND_TURN && !in_hand && !troop_of(outlook->setup, position, id)->range)
                continue;
            for (int rank = 0; rank < moves.of[kind].count; rank++) {
                RatedAction choice = moves.of[kind].choices[rank];
                float regret = saturate(moves.best - choice.merit, 6);
                float repeat = (float)rank * (in_hand ? 0.2F : 0.35F);
                shortlist_offer(list, choice.action, promise[kind] - regret - repeat + (in_hand ? 0.55F : 0));
            }
        }
    }
}

static void offer_shots(const Outlook *outlook, Action chosen, Shortlist *list)
{
    const Position *position = outlook->position;
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        Gun gun = gun_of(outlook->setup, position, id);
        Aim aims[6];
        int capacity = gun.square == decision_of(chosen).from ? COUNT_OF(aims) : 1;
        int count = frontier_aims(outlook->setup, position, id, gun, outlook->values, aims, capacity);
        for (int i = 0; i < count && aims[i].gain > aims[0].gain / 2; i++)
            shortlist_offer(list, action_of(FIRE, gun.square, aims[i].target, 0), aims[i].gain);
    }
}

static void offer_battles(const Outlook *outlook, Shortlist *list)
{
    const Position *position = outlook->position;
    for (Slots set = frontier_leaders(outlook->setup, position); set; set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        shortlist_offer(list, action_of(ATTACK, position->pieces[id].square, NOWHERE, 0),
                        frontier_attack_gain(outlook, id));
    }
}

size_t frontier_candidates(const Scenario *scenario, const State *state, Action *actions, size_t capacity)
{
    const Setup *setup = setup_of(scenario);
    const Position *position = position_of(state);
    if (position->phase == PHASE_RETREAT) {
        actions[0] = first_retreat(scenario, state);
        return 1;
    }
    Shortlist list;
    shortlist_start(&list, capacity);
    Action chosen = frontier_veteran(scenario, state, &(Rng){0});
    shortlist_offer(&list, chosen, FLT_MAX);
    Outlook outlook;
    frontier_outlook(&outlook, setup, position, &frontier_networks.policy);
    if (position->phase == PHASE_ADVANCE) {
        shortlist_offer(&list, bare_action(ADVANCE), 0);
        shortlist_offer(&list, bare_action(HOLD), 0);
    } else if (position->phase == PHASE_FIRE) {
        offer_shots(&outlook, chosen, &list);
    } else {
        if (frontier_legal(setup, position, bare_action(END)))
            shortlist_offer(&list, bare_action(END), 0.35F);
        if (position->phase == PHASE_BATTLE)
            offer_battles(&outlook, &list);
        else
            offer_moves(&outlook, chosen, &list);
    }
    return shortlist_actions(&list, actions);
}

/* A search's candidates: the veteran's own choice, then each kind of move, by how little merit it gives up.
 */
#include <float.h>

#include "games/frontier/ai/tactics.h"
#include "games/frontier/ai/veteran.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/shooting.h"
#include "games/frontier/show/advice.h"

typedef enum MoveKind {
    KIND_ATTACK,
    KIND_OCCUPY,
    KIND_FORWARD,
    KIND_BACK,
    KIND_TURN,
    KIND_OTHER, /* to shoot, rally or leave */
    MOVE_KINDS
} MoveKind;

/* One piece's best few moves of each kind. */
typedef struct BestMoves {
    Shortlist of[MOVE_KINDS];
    float best;        /* of them all, and of staying */
    float staying;     /* the merit of no move */
    float most_regret; /* a move that gives up more merit than this forsakes a binding plan */
} BestMoves;

static MoveKind kind_of(const PieceStudy *study, Square square)
{
    if (square == study->home)
        return KIND_TURN;
    if (posts_at(study->outlook->setup, square))
        return KIND_OCCUPY;
    float progress = progress_of(&study->goal, square) + progress_of(&study->target, square);
    return progress > 0 ? KIND_FORWARD : KIND_BACK;
}

static void note(BestMoves *moves, MoveKind kind, Action action, float merit)
{
    shortlist_offer(&moves->of[kind], action, merit);
    moves->best = larger(moves->best, merit);
}

/* Each attack is a kind of its own; of the other facings, only the best is. */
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
    PieceChoice fixed[MOST_FIXED_CHOICES];
    int fixed_count = frontier_fixed_choices(&study, fixed);
    moves->best = moves->staying = fixed[0].merit;
    moves->most_regret = study.plan.binding ? study.plan.pressure / 8 : FLT_MAX;
    for (int kind = 0; kind < MOVE_KINDS; kind++)
        shortlist_start(&moves->of[kind], 4);
    for (int i = 0; i < count; i++)
        note_stop(&study, stops[i], moves);
    for (int i = 0; i < fixed_count; i++)
        if (fixed[i].action != bare_action(END) && fixed[i].merit > FORBIDDEN)
            note(moves, KIND_OTHER, fixed[i].action, fixed[i].merit);
}

/* The piece that the veteran would move now will not be thought of again, so its moves come first. A piece
   that it would move later gets its hearing then, and one that it would leave standing gets one here.
   Says whether a piece has yet to move by a plan that binds it. */
static bool offer_moves(Outlook *outlook, Action chosen, Shortlist *list)
{
    static const float promise[MOVE_KINDS] = {
        [KIND_ATTACK] = 0.3F, [KIND_OCCUPY] = 0.3F, [KIND_OTHER] = 0.3F, [KIND_TURN] = -0.05F};
    const Position *position = outlook->position;
    bool bound = false;
    Slots pinned = position->phase == PHASE_MOVE ? rallying_pieces(position) : 0;
    for (Slots set = position->fresh | pinned; set; set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        bool in_hand = position->pieces[id].square == decision_of(chosen).from;
        BestMoves moves;
        find_best_moves(outlook, id, &moves);
        bound |= in_hand ? moves.most_regret < FLT_MAX : moves.best - moves.staying > moves.most_regret;
        for (int kind = 0; kind < MOVE_KINDS; kind++) {
            if (kind == KIND_TURN && !in_hand && !profile_of(outlook->setup, position, id)->range)
                continue;
            for (int rank = 0; rank < moves.of[kind].count; rank++) {
                RatedAction choice = moves.of[kind].choices[rank];
                if (moves.best - choice.merit > moves.most_regret)
                    break;
                float regret = saturate(moves.best - choice.merit, 6);
                float repeat = (float)rank * (in_hand ? 0.2F : 0.35F);
                shortlist_offer(list, choice.action, promise[kind] - regret - repeat + (in_hand ? 0.55F : 0));
            }
        }
    }
    return bound;
}

/* The other targets of a piece that is about to shoot. */
static void offer_targets(const Outlook *outlook, Square from, Shortlist *list)
{
    const Position *position = outlook->position;
    for (Slots set = frontier_targets(outlook->setup, position, piece_at(position, from)); set;
         set = rest_of(set))
        shortlist_offer(
            list, action_of(SHOOT, from, position->pieces[first_id(enemy_of(outlook->side), set)].square, 0),
            0.7F);
}

static void offer_aims(const Outlook *outlook, Action chosen, Shortlist *list)
{
    const Position *position = outlook->position;
    float values[2 * MOST_PIECES];
    frontier_value_gun_hits(outlook, values);
    for (Slots set = position->fresh; set; set = rest_of(set)) {
        int id = first_id(outlook->side, set);
        Gun gun = gun_of(outlook->setup, position, id);
        Aim aims[6];
        int capacity = gun.square == decision_of(chosen).from ? COUNT_OF(aims) : 1;
        int count = frontier_aims(outlook->setup, position, id, gun, values, aims, capacity);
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
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    Shortlist list;
    shortlist_start(&list, capacity);
    Action chosen = frontier_veteran(scenario, state, &(Rng){0});
    shortlist_offer(&list, chosen, FLT_MAX);
    Outlook outlook;
    frontier_outlook(&outlook, setup, position, &networks_for(setup)->policy);
    Decision decision = decision_of(chosen);
    bool may_end = frontier_legal(setup, position, bare_action(END));
    if (position->phase == PHASE_ADVANCE || position->phase == PHASE_RETREAT) {
        Action all[MOST_FACINGS + 1];
        for (size_t i = 0, count = frontier_list(scenario, state, all); i < count; i++)
            shortlist_offer(&list, all[i], 0);
    } else if (position->phase == PHASE_FIRE) {
        offer_aims(&outlook, chosen, &list);
        may_end = false;
    } else if (position->phase == PHASE_BATTLE) {
        offer_battles(&outlook, &list);
    } else {
        if (decision.verb == SHOOT)
            offer_targets(&outlook, decision.from, &list);
        /* What costs nothing is done first, so there is no other move to weigh against it. */
        if (frontier_free_order(&outlook) != bare_action(END) || offer_moves(&outlook, chosen, &list))
            may_end = false;
    }
    if (may_end)
        shortlist_offer(&list, bare_action(END), 0.35F);
    return frontier_obey(scenario, state, actions, shortlist_actions(&list, actions));
}

/* The veteran itself. Where a piece's best few orders are close in merit and may matter, it looks ahead from
 * each. */
#include <float.h>

#include "games/frontier/ai/lines.h"
#include "games/frontier/ai/tactics.h"
#include "games/frontier/ai/veteran.h"

/* How many orders are compared, and how much merit one may give up. */
typedef struct Breadth {
    int orders;
    float margin;
} Breadth;

/* The last turns have short lines that end in sure results, so they are searched more widely. */
static const Breadth USUAL = {3, 14}, NARROW = {3, 9}, WIDE = {MOST_LINES, 30};
/* Among more pieces than these it takes too long: to play the enemy's reply, to look ahead where paths have
   to be searched for, and to look ahead at all. */
enum { MOST_FOR_A_REPLY = 12, MOST_WITH_PATHS = 32, MOST_WITH_ROUTES = 64 };
/* The merit that a whole win counts for, and how many times that in the side's last turn. */
static const float WIN = 640, LAST_TURN = 5;

static bool worth_looking_ahead(const PieceStudy *study)
{
    const Outlook *outlook = study->outlook;
    bool routes = move_table_of(outlook->setup, outlook->position, study->id)->has_routes;
    return !study->plan.binding &&
           piece_count(outlook->position) <= (routes ? MOST_WITH_ROUTES : MOST_WITH_PATHS) &&
           is_at_the_front(outlook, study->id);
}

static Action best_line(const Outlook *outlook, Slots done, const Shortlist *list, float margin)
{
    const Position *position = outlook->position;
    Action actions[MOST_LINES];
    float chances[MOST_LINES];
    int count = (int)shortlist_actions(list, actions);
    while (count > 1 && list->choices[count - 1].merit <= list->choices[0].merit - margin)
        count--;
    if (count == 1)
        return actions[0];
    bool last = outlook->turns == 1;
    bool reply = last && outlook->enemy_turns && piece_count(position) <= MOST_FOR_A_REPLY;
    frontier_weigh_lines(outlook, done, reply, actions, count, chances);
    RatedAction best = {actions[0], -FLT_MAX};
    for (int i = 0; i < count; i++) {
        float merit = list->choices[i].merit + WIN * (last ? LAST_TURN : 1) * chances[i];
        if (merit > best.merit)
            best = (RatedAction){actions[i], merit};
    }
    return best.action;
}

/* A piece that stays is thought of again after each of its friends' moves, so it gets no look of its own
   until it is the last, or the game is nearly over. */
static Action order_piece(Outlook *outlook, int id, Slots done, bool last, Rng *rng)
{
    PieceStudy study;
    Shortlist list;
    bool late = outlook->turns <= LAST_TURNS;
    Breadth breadth = late ? WIDE : is_long_battle(outlook) ? NARROW : USUAL;
    list.choices[0] = (RatedAction){bare_action(END), 0};
    frontier_study(&study, outlook, id);
    shortlist_start(&list, worth_looking_ahead(&study) ? (size_t)breadth.orders : 1);
    frontier_list_choices(&study, &list, rng);
    if (list.count <= 1 || (list.choices[0].action == bare_action(END) && !last && !late))
        return list.choices[0].action;
    return best_line(outlook, done, &list, breadth.margin);
}

Action frontier_veteran(const Scenario *scenario, const State *state, Rng *rng)
{
    const Setup *setup = setup_in(scenario, state);
    const Position *position = position_of(state);
    bool moving = position->phase == PHASE_MOVE && position->fresh;
    if (!moving && !(position->phase == PHASE_ADVANCE && setup->board_tables->plain))
        return frontier_playout(scenario, state, rng);
    Outlook outlook;
    uint8_t ids[MOST_PIECES];
    frontier_outlook(&outlook, setup, position, &networks_for(setup)->policy);
    if (outlook.scarce)
        return frontier_playout(scenario, state, rng);
    Action action = frontier_free_order(&outlook);
    Slots done = 0;
    for (int i = 0, count = frontier_marching_order(&outlook, ids); i < count && action == bare_action(END);
         i++) {
        done |= slot_bit(ids[i]);
        action = order_piece(&outlook, ids[i], done, i == count - 1, rng);
    }
    return action;
}

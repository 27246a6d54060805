/* Finds the best of some actions by trying them. Each is made into a plan for the turn, as far as the first
   roll. All the plans get a glance: one set of play-outs to the end of the turn. The most promising are then
   played out for several turns, again and again on the same dice, and the worse half keeps dropping out, so
   that most of the effort goes where the choice is close. */
#ifndef AGENTS_RACE_H
#define AGENTS_RACE_H

#include "agents/playout.h"
#include "agents/room.h"

enum { MOST_PLANS = 64, MOST_PLAYOUTS = 200 * SET_SIZE };

typedef struct Plan {
    Action action; /* its first */
    uint64_t hash; /* of the position that it leads to */
    Playout start; /* which stands there */

    int glances;
    double glanced; /* the sum of the side's chances in them */

    int count;                    /* of full play-outs */
    float terms[MOST_FEATURES];   /* the sum of each, for the side */
    float chances[MOST_PLAYOUTS]; /* the side's, in each */
} Plan;

typedef enum Heat { HEAT_GLANCING, HEAT_QUALIFYING, HEAT_HALVING } Heat;

/* Start from {0}. */
typedef struct Race {
    Frame frame;
    uint64_t seed;
    Action actions[MOST_PLANS];
    int action_count, actions_tried;

    Memo *memo;
    Room plan_room, state_room;
    Plan *plans;               /* twice MOST_PLANS: this decision's, and those left from the last one */
    Plan *running[MOST_PLANS]; /* the favourite, which never drops out, and then its rivals */
    int running_count;
    int entered; /* those in `running`, with any that wait to qualify */
    Heat heat;
    int level;            /* the play-outs that each plan still running must reach */
    double cut, cut_step; /* the progress at which the next half drops out, and the half after */

    Playout playout;
    bool drafting; /* it is drawing up a plan */
    Plan *working; /* the plan that it is playing out, or NULL */
    int turns;     /* of that play-out, that are done */
    double sum;    /* of the side's chances after each, by their weights */
    double weight; /* that is left for the turns to come */
} Race;

/* The first action is the favourite, and wins unless another is clearly better. A race with the same seed as
   the last must be in the same turn of the same game, and takes over its play-outs. False if memory runs out.
 */
bool race_begin(Race *race, const Frame *frame, uint64_t seed, const Action *actions, int count);
/* Takes one node. `progress` runs from 0 to 1 as the decision's share is spent. False when it is over. */
bool race_step(Race *race, double progress);
void race_free(Race *race);

/* The favourite and then the game's candidates, each once. Gives how many, up to MOST_PLANS. */
int race_shortlist(const Frame *frame, Action favourite, Action *actions);

/* How much better one plan did than another, in the play-outs that both have had. */
typedef struct Lead {
    double mean, error; /* the standard error */
    int count;
} Lead;

Lead plan_lead(const Plan *plan, const Plan *other);
double plan_chance(const Plan *plan);

/* NULL if no plan has been drawn up yet. */
const Plan *race_winner(const Race *race);
/* The favourite if it lost, and else its best rival. NULL if none has been played out. */
const Plan *race_runner_up(const Race *race);

#endif

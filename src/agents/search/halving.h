/* Successive halving: finds the best of some actions by play-outs. Each is made into a plan for the turn, as
   far as the first roll. All the plans are screened by one set of play-outs to the end of the turn. The most
   promising are admitted to play-outs of several turns, and the worse half keeps dropping out, so that most
   of the effort goes where the choice is close. */
#ifndef AGENTS_SEARCH_HALVING_H
#define AGENTS_SEARCH_HALVING_H

#include "agents/search/buffer.h"
#include "agents/search/playout.h"

enum { MOST_PLANS = 64, MOST_PLAYOUTS = 200 * SET_SIZE };

typedef struct TurnPlan {
    Action action; /* its first */
    uint64_t hash; /* of the position that it leads to */
    Playout start; /* which stands there */

    int screenings;
    double screened; /* the sum of the side's chances in them */

    int count;                    /* of full play-outs */
    float terms[MOST_FEATURES];   /* the sum of each, for the side */
    float chances[MOST_PLAYOUTS]; /* the side's, in each */
} TurnPlan;

typedef enum HalvingStage { HALVING_SCREENING, HALVING_ADMITTING, HALVING_ROUNDS } HalvingStage;

/* Start from {0}. */
typedef struct Halving {
    Frame frame;
    uint64_t seed;
    Action actions[MOST_PLANS];
    int action_count, actions_tried;

    PlayoutCache *cache;
    Buffer plan_memory, state_memory;
    TurnPlan *plans;               /* twice MOST_PLANS: this decision's, and those left from the last one */
    TurnPlan *running[MOST_PLANS]; /* the favourite, which never drops out, and then its rivals */
    int running_count;
    int entered; /* those in `running`, with any that wait to be admitted */
    HalvingStage stage;
    int level;            /* the play-outs that each plan still running must reach */
    double cut, cut_step; /* the progress at which the next half drops out, and the half after */

    Playout playout;
    bool drafting;     /* it is drawing up a plan */
    TurnPlan *working; /* the plan that it is playing out, or NULL */
    int turns;         /* of that play-out, that are done */
    double sum;        /* of the side's chances after each, by their weights */
    double weight;     /* that is left for the turns to come */
} Halving;

/* The first action is the favourite, and wins unless another is clearly better. A run with the same seed as
   the last must be in the same turn of the same game, and takes over its play-outs. False if memory runs out.
 */
bool halving_begin(Halving *halving, const Frame *frame, uint64_t seed, const Action *actions, int count);
/* Takes one node. `progress` runs from 0 to 1 as the decision's share is spent. False when it is over. */
bool halving_step(Halving *halving, double progress);
void halving_free(Halving *halving);

/* The favourite and then the game's candidates, each once. Gives how many, up to MOST_PLANS. */
int list_candidates(const Frame *frame, Action favourite, Action *actions);

/* How much better one plan did than another, in the play-outs that both have had. */
typedef struct Lead {
    double mean, error; /* the standard error */
    int count;
} Lead;

Lead plan_lead(const TurnPlan *plan, const TurnPlan *other);
double plan_chance(const TurnPlan *plan);

/* NULL if no plan has been drawn up yet. */
const TurnPlan *halving_winner(const Halving *halving);
/* The favourite if it lost, and else its best rival. NULL if none has been played out. */
const TurnPlan *halving_runner_up(const Halving *halving);

#endif

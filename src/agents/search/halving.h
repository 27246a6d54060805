/* Successive halving: finds the best of some actions by play-outs. Each is made into a plan for the turn, as
   far as the first roll. All the plans are screened by one set of play-outs to the end of the turn. The most
   promising are admitted to play-outs of several turns, and the worse half keeps dropping out, so that most
   of the effort goes where the choice is close.

   It orders its work in batches of jobs, and looks at none until the batch is done. So with a given allowance
   of nodes it chooses the same, whoever does the jobs. */
#ifndef AGENTS_SEARCH_HALVING_H
#define AGENTS_SEARCH_HALVING_H

#include "agents/search/queue.h"

enum { MOST_PLANS = 64, MOST_SETS = 400 };

typedef struct TurnPlan {
    Action action; /* its first */
    int rank;      /* of that among the actions given */
    uint64_t hash; /* of the position that it leads to */

    bool screened;
    double screening; /* the side's mean chance at the end of the turn */

    int count;                           /* of full play-outs */
    float terms[MOST_FEATURES];          /* the sum of each, for the side */
    float chances[MOST_SETS * SET_SIZE]; /* the side's, in each */
} TurnPlan;

typedef enum HalvingStage { HALVING_DRAFTING, HALVING_SCREENING, HALVING_ROUNDS, HALVING_OVER } HalvingStage;

/* Start from {0}. */
typedef struct Halving {
    Frame frame;
    uint64_t seed;
    Action actions[MOST_PLANS];
    int action_count, actions_tried;
    int most_sets; /* for one plan; the caller may lower it once it has begun */

    Buffer plan_memory;
    TurnPlan *plans;               /* twice MOST_PLANS: this decision's, and those left from the last one */
    TurnPlan *running[MOST_PLANS]; /* the favourite, which never drops out, and then its rivals */
    int running_count;
    HalvingStage stage;
    int level; /* the sets of play-outs that each plan still running must reach */

    JobQueue queue;
    int64_t nodes;    /* of this decision's finished batches */
    double set_nodes; /* what a set of full play-outs takes, or 0 until that is known */
} Halving;

/* The first action is the favourite, and wins unless another is clearly better. A run with the same seed as
   the last must be in the same turn of the same game, and takes over its play-outs. False if memory runs out.
 */
bool halving_begin(Halving *halving, const Frame *frame, uint64_t seed, const Action *actions, int count);
/* Each thread works for up to `slice` nodes. `allowance` is how many the decision may take in all. Gives the
   nodes worked, whose batch may be unfinished. */
int halving_work(Halving *halving, double allowance, int slice);
void halving_free(Halving *halving);

/* For the caller's own play-outs, between slices. NULL before it has ever begun. */
static inline PlayoutCache *halving_cache(const Halving *halving)
{
    return halving->queue.runners[0].cache;
}

/* The favourite and then the game's candidates, each once. Gives how many, up to MOST_PLANS. */
int list_candidates(const Frame *frame, Action favourite, Action *actions);

/* How much better one plan did than another, in the play-outs that both have had. */
typedef struct Lead {
    double mean, error; /* the standard error */
    int count;
} Lead;

Lead plan_lead(const TurnPlan *plan, const TurnPlan *other);
double plan_chance(const TurnPlan *plan);

/* What a rival may be expected to gain over the favourite, on all the evidence so far. */
double halving_gain(const Halving *halving, const TurnPlan *rival);
/* NULL if no plan has been drawn up yet. */
const TurnPlan *halving_winner(const Halving *halving);
/* The favourite if it lost, and else its best rival. NULL if there is none. */
const TurnPlan *halving_runner_up(const Halving *halving);

#endif

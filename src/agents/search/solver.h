/* Solves a game's end exactly, a node at a time: expectiminimax with Star1 pruning (alpha-beta bounds carried
   through the dice), killer moves and a transposition table. */
#ifndef AGENTS_SEARCH_SOLVER_H
#define AGENTS_SEARCH_SOLVER_H

#include "agents/search/buffer.h"
#include "agents/search/transposition.h"

enum { SOLVER_DEPTH = 160 };

typedef enum SolverStatus { SOLVER_WORKING, SOLVER_SOLVED, SOLVER_TOO_LARGE } SolverStatus;

/* A position on the line that is being searched. Chances are red's. */
typedef struct Ply {
    State *state;
    uint64_t hash;
    double alpha, beta; /* a value outside these need only be known to be so */
    void *branches;     /* actions, or the dice's outcomes */
    size_t count, next;
    double value;  /* the best so far; for dice, the sum so far */
    double unseen; /* the chance of the outcomes still to come */
    size_t mark;   /* how much of the stack was used before it */
} Ply;

/* Start from {0}. */
typedef struct Solver {
    const Scenario *scenario;
    SolverStatus status;
    Action best;   /* once solved: the first of the best actions */
    double chance; /* red's */

    TranspositionTable table;
    Buffer stack, actions;
    size_t used;
    Ply line[SOLVER_DEPTH];
    int depth;
    Action killers[SOLVER_DEPTH]; /* the last best action at each depth, which is tried first */
} Solver;

/* The number of ways in which the game might go on, judging by one likely line, or `most` if that is less.
   A game with battles inside it always gives `most`. */
double solver_estimate(Solver *solver, const Frame *frame, double most);

/* `favourite` wins ties. False if memory runs out. */
bool solver_begin(Solver *solver, const Frame *frame, Action favourite);
/* Tries one branch, and gives the work that it took: 1, and more if it had to list a new position's. */
int solver_step(Solver *solver);
/* Empties the table, as must be done before another scenario. */
void solver_forget(Solver *solver);
void solver_free(Solver *solver);

#endif
